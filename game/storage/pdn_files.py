"""PDN files on the disk: telling one, reading its text, and adding one to the data folder."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.storage.disk import free_path
from game.storage.kind import naming
from game.storage.reading import KB, FileError, decode, read_bytes

PDN_FOLDER, SUFFIX = "pdn", ".pdn"
LIMIT_MB = 20
_BEGINNING = re.compile(r'(?m)^[ \t]*+(?:\[[A-Za-z]++ ++"|1\.[ .]*+[0-9]{1,2} ?[-x] ?[0-9])')


class HugePdnError(FileError):
    """A PDN file that is over the limit."""


class PdnFile(NamedTuple):
    name: str
    text: str


def is_pdn(path: Path) -> bool:
    """By its name or, unless that says TOML, by a tag or a first move near its beginning."""
    if path.suffix.lower() == SUFFIX:
        return True
    with suppress(FileError):
        beginning = read_bytes(path, 4 * KB).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe").decode("latin-1")
        return ".toml" not in path.name.lower() and _BEGINNING.search(beginning) is not None
    return False


def read_pdn(path: Path) -> PdnFile:
    """A letter from an unknown code page costs a name its accent, and not the file its games."""
    limit = LIMIT_MB * KB * KB
    with naming(path):
        data = read_bytes(path, limit)
        if len(data) > limit:
            raise HugePdnError(f"the file is too large: the limit is {LIMIT_MB} MB")
        return PdnFile(path.name, decode(data, errors="replace"))


def add_pdn(folder: Path, stem: str, text: str) -> Path:
    """A new file in the data `folder`, with a number behind its name if it needs one. Raises OSError."""
    (folder / PDN_FOLDER).mkdir(parents=True, exist_ok=True)
    path = free_path(folder / PDN_FOLDER / f"{stem}{SUFFIX}")
    file = path.open("xb")
    try:
        with file:
            file.write(text.encode())
    except OSError:
        path.unlink()
        raise
    return path
