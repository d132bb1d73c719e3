"""Draughts positions in the FEN of Portable Draughts Notation, such as `W:W31-50:B1-20` or `B:W27,K28:BK25`."""

from __future__ import annotations

from game.rules.written import RulesError, whole_number

COLOURS = ("W", "B")


def read_fen(fen: str) -> tuple[int, list[list[str]]]:
    """The seat to move, and each seat's squares with a `K` before a king."""
    turn, *sides = "".join(fen.upper().split()).strip('"').removesuffix(".").split(":")
    if turn not in COLOURS or sorted(side[:1] for side in sides) != sorted(COLOURS):
        raise RulesError(f"a FEN looks like W:W31-50:B1-20 (who moves, white's squares, black's squares), not {fen!r}")
    lists = {side[0]: side[1:] for side in sides}
    return COLOURS.index(turn), [_squares(lists[colour]) for colour in COLOURS]


def _squares(text: str) -> list[str]:
    squares = []
    for item in text.split(",") if text else ():
        prefix = "K" if item.startswith("K") else ""
        first, dash, last = item.removeprefix("K").partition("-")
        low = whole_number(first, 1, 50, "a square in a FEN")
        high = whole_number(last, low, 50, f"the end of the range {item}") if dash else low
        squares += [f"{prefix}{square}" for square in range(low, high + 1)]
    return squares
