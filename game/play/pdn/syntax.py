"""The words of PDN as real files spell them, which is more freely than the standard does.

No pattern takes more than linear time over a text: what is not closed is passed over once, and not searched again.
"""

import re

_HEADER = r'\[ *+\w++ ++"'
# A comment may have a comment in it. One that lacks its brace ends where the next game begins.
COMMENT = rf"\{{(?:[^{{}}]++|\{{[^{{}}]*+\}})*+\}}|\{{(?:[^}}\n]++|\n(?!{_HEADER}))*+\}}?|[%;][^\n]*+"

_NAME = r"\[[ \t]*+[A-Za-z]\w*+[ \t]*+"
_ESCAPED_VALUE = r'"(?:[^"\\]++|\\[\s\S])*+"\s*+\]'
_VALUE_WITH_STRAY_QUOTES = rf'"(?:(?!{_HEADER})[^\n])*?"[ \t]*+\]'
_BROKEN_VALUE = r'["“”„][^\]\n]*+\]?'
_BARE_VALUE = r"(?<=[ \t])[^\]\n]*+\]?"  # only at the start of a line: among the moves it is a remark
TAG = rf"{_NAME}(?:{_ESCAPED_VALUE}|{_VALUE_WITH_STRAY_QUOTES}|{_BROKEN_VALUE})|(?<![^\n]){_NAME}{_BARE_VALUE}"
REMARK = r"\[[^\]\n]*+\]?"

_DASHES = r"\-‐‑–—−"
_DASH, _CROSS = f"[{_DASHES}]", "[xX×хХ:]"
_SQUARE = r"[0-9]{1,2}+(?![0-9])"
# `32-28 - 19-23` is two moves, so only the first dash may have spaces around it.
_NUMERIC = rf"{_SQUARE}\s*+(?:{_DASH}|{_CROSS})\s*+{_SQUARE}(?:(?:{_DASH}|\s*+{_CROSS}\s*+){_SQUARE})*+"
MOVE = rf"(?<![0-9]){_NUMERIC}"
LETTERED_MOVE = r"(?<![A-Za-z])[a-l][0-9]{1,2}[-x:]?[a-l][0-9]"

_SCORES = (("1", "0"), ("0", "[012]"), ("2", "0"), ("1", "1"), ("1/2", "1/2"), ("½", "½"), ("0[.,]5", "0[.,]5"))
_SCORE = "|".join(f"{white} ?{_DASH} ?{black}" for white, black in _SCORES)
# A star ends a game, or says that a move is forced. The next move's number tells which, or else a space before it.
_FIRST_NUMBER = r"\s*+0?1\.(?!\s*+[.…])"
_LATER_NUMBER = rf"\s*+(?:{_NUMERIC}[\s!?*]*+)?(?!0?1\.)[0-9]{{1,3}}\."
_LAST_STAR = rf"\*(?={_FIRST_NUMBER})|(?<![0-9!?])\*(?!{_LATER_NUMBER})"
RESULT = rf"(?<![0-9/x:{_DASHES}])(?:{_SCORE})(?![0-9/])|{_LAST_STAR}"

ANNOTATION = rf"\$[0-9]++|/(?=[-+=])|[\s!?‼⁇⁈⁉*+=#±∓⩱⩲∞□.,…\x1a\ufeff{_DASHES}]++"
MOVE_NUMBER = rf"[0-9]++(?:\s*+(?=[.…])|\s++(?={_NUMERIC}))"

_TAG_PARTS = re.compile(r"\[[ \t]*+(\w++)(.*)", re.DOTALL)


def tag_parts(tag: str) -> tuple[str, str]:
    """The name in lower case and the value, of a text that matches `TAG`."""
    name, rest = _TAG_PARTS.findall(tag)[0]
    value = re.sub(r'\A["“”„]|["“”]\Z', "", rest.removesuffix("]").strip())
    return name.lower(), " ".join(re.sub(r'\\(["\\])', r"\1", value).split())
