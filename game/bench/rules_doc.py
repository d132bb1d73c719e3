"""Write `docs/rules.md` from the rules pages that players read: `python -m game.bench.rules_doc`."""

from __future__ import annotations

from collections.abc import Iterator

from game.play.manual import pages
from game.resources import ASSETS, ENGLISH
from game.rules.catalog import GAMES, Game, Option
from game.ui.texts import Texts

PATH = ASSETS.parent / "docs" / "rules.md"

INTRODUCTION = """\
# The rules of the 21 games

This page is generated from `assets/rules/` and `assets/text/en/rules/`, the game's rules pages. Edit those, then run
`python -m game.bench.rules_doc`.

Games 1 to 20 follow the leaflet of a Dutch games box, and Ur a separate Dutch rule sheet. Several differ from the
well-known game of a similar name. Where those sources are silent, unclear or cut off, Spellendoos decides: such a
decision is a **ruling**, and it is marked here and on screen.

In every game, seats count from 0 and take turns in that order, moving is compulsory unless the rules offer a pass, and
a win goes before a draw or a count that falls on the same move. A *move* is one player's move (a ply).
"""

NOTATION = """\
## Notation

Play, saves, lessons and the engine protocol all write moves in the same way.

| Board | Its places |
|---|---|
| A | Dark squares 1-50 in reading order as White (seat 0) sees them: 1-5 is Black's back row, 46-50 White's |
| B, D | Columns a-g from the left, rows 1-7 from the bottom; `d4` is the centre |
| C | Track squares 1-40 clockwise, with start squares 1, 11, 21 and 31; each seat's end squares `h1` to `h4` |
| E | Squares 1-63; the start is 0 |
| F | Points 1-24; the hand is 0 |
| Ur | Each seat's path 1-14, then `off`; the hand is 0 |

| Move | Example |
|---|---|
| A step, a chain of jumps that captures nothing, a Solo jump | `32-28`, `d2-d4`, `39-h2`, `13-off` |
| A capture by jumping: start, end, and the victims in ascending order | `4x15:13,20,32`, `d4xd2:d3` |
| Placing a piece, the wolf or an obstacle | `@d4`, `@3`, `@17` |
| Closing a mill and taking a piece | `@d2xa1`, `d2-d3xa1` |
| A throw, with the lower die first | `roll:4`, `roll:3+5` |
| Bringing a pawn onto the track | `in` |
| The choice at Ganzenbord's bridge | `stay`, `cross` |
| Tricktrack: the point, then the die | `0/3`, `19/6` |
| Ur: taking a pawn back after a 0 | `x3` |
| Passing | `pass` |

Capturing routes with the same start, end and victims are one move.
"""

FREE_TEXT_OPTIONS = {
    "fen": "The starting position as a PDN FEN, such as `B:W27,K28:BK25`. Naming a square twice, or putting a man on "
    "his far row, is an error.",
    "board": "The rows from the top, with `/` between them: `o` is a piece, `.` a free point and `-` no point.",
    "finish": "The point on which the last piece must end, such as `d4`. By default any point will do.",
}

_texts = Texts(ENGLISH)


def document() -> str:
    sections = ["\n".join(_section(game)) for game in GAMES.values()]
    return "\n".join([INTRODUCTION, "\n".join(_contents()), NOTATION, *sections])


def _name(game: Game) -> str:
    return _texts(f"games.{game.id}.name")


def _contents() -> Iterator[str]:
    yield "| Board and number | Game | Id | Players |\n|---|---|---|---|"
    for game in GAMES.values():
        anchor = _name(game).lower().replace(",", "").replace(" ", "-")
        players = ", ".join(map(str, game.player_counts))
        yield f"| {game.code} | [{_name(game)}](#{anchor}) | `{game.id}` | {players} |"
    yield ""


def _section(game: Game) -> Iterator[str]:
    yield f"## {_name(game)}\n"
    for page in pages(game):
        yield f"### {_texts(page.title)}\n"
        for text, ruling in page.paragraphs:
            yield f"**Ruling.** {_texts(text)}\n" if ruling else f"{_texts(text)}\n"
    if game.options:
        yield "| Option | Values, default first | Meaning |\n|---|---|---|"
        yield from map(_option_row, game.options)
        yield ""


def _option_row(option: Option) -> str:
    values = ", ".join(f"`{value}`" for value in option.choices or (option.default,) if value)
    if not option.choices:
        return f"| `{option.name}` | {values or 'none'} | {FREE_TEXT_OPTIONS[option.name]} |"
    label, explanation = (_texts(f"options.{option.name}.{part}") for part in ("label", "help"))
    return f"| `{option.name}` | {values} | {label}. {explanation} |"


if __name__ == "__main__":
    PATH.write_text(document(), encoding="utf-8")
