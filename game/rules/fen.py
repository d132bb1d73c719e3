"""Draughts positions in the FEN of Portable Draughts Notation, such as `W:W31-50:B1-20` or `B:W27,K28:BK25`."""

import re

from game.rules.gridgame import KINGS, SIDES
from game.rules.written import RulesError, quoted, whole_number

COLOURS = ("W", "B")
LONGEST_FEN = 1000  # characters; a board full of kings takes 200
_TAG = r"\[\s*FEN(.*)\]"
_QUOTES = "\"'“”„‘’"
_COUNTER = r"[HF][0-9]+"  # the half-move clock and the move number, which some programs add


def plain_fen(fen: str) -> str:
    """The position alone, without what other programs write around and in it."""
    if len(fen) > LONGEST_FEN:
        raise RulesError(f"the FEN is too long: {len(fen)} characters, where the limit is {LONGEST_FEN}")
    text = fen.strip().upper()
    if tag := re.fullmatch(_TAG, text, re.DOTALL):
        text = tag[1]
    text = re.sub(rf"\s+(?={_COUNTER})", ":", re.sub(r":\s+", ":", text.replace("–", "-")))
    text = re.sub(r"(?<=[0-9])\s+(?=[0-9K])", ",", text)  # a space between two squares does not join them
    turn, *fields = "".join(text.split()).strip(_QUOTES).removesuffix(".").split(":")
    sides = [field.removesuffix(".").removesuffix(",") for field in fields if not re.fullmatch(_COUNTER, field)]
    if len(sides) > len(COLOURS) and sides[0] == turn:
        del sides[0]
    turn = COLOURS[0] if turn == "?" else turn
    if turn not in COLOURS or sorted(side[:1] for side in sides) != sorted(COLOURS):
        example = "W:W31-50:B1-20 (who moves, white's squares, black's squares)"
        raise RulesError(f"a FEN looks like {example}, not {quoted(fen)}")
    return ":".join((turn, *sides))


def read_fen(fen: str) -> tuple[int, list[list[str]]]:
    """The seat to move, and each seat's squares with a `K` before a king."""
    turn, *sides = plain_fen(fen).split(":")
    lists = {side[0]: side[1:] for side in sides}
    return COLOURS.index(turn), [_squares(lists[colour]) for colour in COLOURS]


def write_fen(cells: str, seat: int) -> str:
    """Square by square, as not every program reads a range."""
    sides = (
        ",".join(f"{'K' * (mark in KINGS)}{square}" for square, mark in enumerate(cells, 1) if mark in side)
        for side in SIDES
    )
    return ":".join((COLOURS[seat], *map(str.__add__, COLOURS, sides)))


def _squares(text: str) -> list[str]:
    squares = []
    for item in text.split(",") if text else ():
        prefix = "K" if item.startswith("K") else ""
        first, dash, last = item.removeprefix("K").partition("-")
        low = whole_number(first, 1, 50, "a square in a FEN")
        high = whole_number(last, low, 50, f"the end of the range {item[:12]}") if dash else low
        squares += [f"{prefix}{square}" for square in range(low, high + 1)]
    return squares
