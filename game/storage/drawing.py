"""A Solo board as people draw it in a level file. It is read as it was meant, or refused with the cause."""

from collections.abc import Callable, Iterable
from itertools import takewhile
from math import gcd
from typing import TypeAlias

from game.rules.solo import FREE, LARGEST, NO_POINT, PIECE

MarksByCell: TypeAlias = dict[tuple[int, int], str]  # by column, and row from the top; a space is no mark

TAB_WIDTHS = (4, 8, 2)
DISC, RING = "●", "○"  # a piece and a free point, as books print them
WIDEST_DRAWING = 8 * LARGEST  # characters or lines, with the spaces between the points
FEW_POINTS = 4  # a larger board that is full of pieces has its free points drawn in another way
LEGEND = f"{PIECE!r} is a piece, {FREE!r} a free point, {NO_POINT!r} or a space no point"


class DrawingError(ValueError):
    """The message is the cause, and `row` the row that it is about, if any."""

    def __init__(self, cause: str, row: str = "") -> None:
        super().__init__(cause)
        self.row = row


def read_drawing(text: str, *, by_editor: bool, solvable: Callable[[str], bool]) -> str:
    """The board, as `Solo` takes it.

    Gaps that run between all the points are spacing, unless the board is `solvable` with them. What the editor wrote
    is taken as it stands, and `by_editor` says that the rest of the file does not rule that out.
    """
    rows = _rows(text)
    marks = _marks(rows)
    if not marks or (by_editor and text.strip("\n") == _board(marks).replace("/", "\n")):
        return _within_limits(_board(marks), rows)
    spaced = any(" " in row.strip() or not row for row in rows)
    literal, close = _board(marks), _closed_up(marks) if spaced else marks
    if close != marks and literal.count(PIECE) == 1 and literal.count(FREE) > LARGEST:  # drawn the other way round
        raise DrawingError(f"the board has too few pieces to jump; {LEGEND}")
    if close != marks and _in_one_line(marks) and _fits(literal) and DISC not in text and solvable(literal):
        return literal
    board = _within_limits(_board(close), rows)
    _refuse_misreading(close, spaced=spaced)
    return board


def _rows(text: str) -> list[str]:
    written = "\n".join(row.rstrip() for row in text.replace("\xa0", " ").split("\n"))
    lines = written.strip("\n").split("\n")
    if len(lines) > WIDEST_DRAWING:
        raise _too_large(len(lines), "rows")
    rows = _without_indent(lines)
    if len(longest := max(rows, key=len)) > WIDEST_DRAWING:
        raise _too_large(len(longest), "columns", longest)
    return rows


def _without_indent(rows: list[str]) -> list[str]:
    """Only what all rows share is an indent: any further space is a place without a point."""
    indents = {_indent(row) for row in rows if row}
    if any(len({indent.expandtabs(width) for indent in indents}) == 1 for width in TAB_WIDTHS):
        return [row.lstrip(" \t") for row in rows]  # tabs may stand for spaces where all rows line up
    shared = len(list(takewhile(lambda column: len(set(column)) == 1, zip(*indents, strict=False))))
    return [row[shared:] for row in rows]


def _indent(row: str) -> str:
    return row[: len(row) - len(row.lstrip(" \t"))]


def _marks(rows: list[str]) -> MarksByCell:
    meanings = {PIECE: PIECE, DISC: PIECE, FREE: FREE, RING: FREE, NO_POINT: NO_POINT}
    for row in rows:
        if unknown := next((mark for mark in row if mark != " " and mark.lower() not in meanings), None):
            raise DrawingError(f"the board has the unknown mark {unknown!r}; {LEGEND}", row)
    drawn = "".join(rows).lower()
    if (DISC in drawn and PIECE in drawn) or (RING in drawn and (PIECE in drawn or FREE in drawn)):
        raise DrawingError(f"the board mixes two ways of drawing; use {PIECE!r} and {FREE!r}, or {DISC!r} and {RING!r}")
    if drawn.count(DISC) <= 1 < drawn.count(RING):
        raise DrawingError(f"the board has too few pieces to jump; {DISC!r} is a piece, and {RING!r} a free point")
    return {(x, y): meanings[mark.lower()] for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != " "}


def _board(marks: MarksByCell) -> str:
    width, height = (max((cell[axis] for cell in marks), default=0) + 1 for axis in (0, 1))
    return "/".join("".join(marks.get((x, y), NO_POINT) for x in range(width)) for y in range(height))


def _points(marks: MarksByCell) -> set[tuple[int, int]]:
    return {cell for cell, mark in marks.items() if mark != NO_POINT}


def _in_one_line(marks: MarksByCell) -> bool:
    """Whether the pieces share a row or a column: between spaced points, no others can ever meet."""
    pieces = [cell for cell, mark in marks.items() if mark == PIECE]
    lines = ({cell[axis] for cell in pieces} for axis in (0, 1))
    return any(len(line) == 1 for line in lines)


def _pitch(positions: Iterable[int]) -> int:
    first, *rest = positions
    return gcd(*(position - first for position in rest)) or 1


def _closed_up(marks: MarksByCell) -> MarksByCell:
    """Without the spacing between columns and rows. Dashes may fill the corners, spacing and all."""
    points = _points(marks) or set(marks)
    across = _pitch(x for x, _ in marks)
    right = max(x for x, _ in marks)
    dashed = {y for (x, y), mark in marks.items() if (x - 1, y) in points and mark == NO_POINT}
    if across == 1 and all((right, y) in marks for y in dashed):
        across = _pitch(x for x, _ in points)
    down, column = _pitch(y for _, y in marks), min(points)[0] % across
    return {(x // across, y // down): mark for (x, y), mark in marks.items() if x % across == column}


def _refuse_misreading(marks: MarksByCell, *, spaced: bool) -> None:
    """Each of these could not be solved as it stands, and was drawn with something else in mind."""
    points, pieces = _points(marks), [cell for cell, mark in marks.items() if mark == PIECE]
    if len(pieces) == len(points) > FEW_POINTS:
        raise DrawingError(f"the board has no free point; {LEGEND}")
    if _connected(points, pieces):
        return
    if spaced:
        raise DrawingError(
            "spaces or blank lines cut the board in parts; put them evenly between all the points, or leave them out "
            "(a triangular board is not possible)"
        )
    alone = [(x, y) for x, y in points if not {(x - 1, y), (x + 1, y)} & points]
    if 2 * len(alone) > len(points):
        raise DrawingError(f"the points do not touch; leave out the lines between them: {LEGEND}")


def _beside(cell: tuple[int, int]) -> set[tuple[int, int]]:
    x, y = cell
    return {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}


def _connected(points: set[tuple[int, int]], pieces: list[tuple[int, int]]) -> bool:
    reached, edge = set(pieces[:1]), set(pieces[:1])
    while edge:
        edge = {other for cell in edge for other in _beside(cell) & points} - reached
        reached |= edge
    return reached.issuperset(pieces)


def _fits(board: str) -> bool:
    rows = board.split("/")
    return max(len(rows), len(rows[0])) <= LARGEST


def _within_limits(board: str, drawn: list[str]) -> str:
    rows = board.split("/")
    if len(rows) > LARGEST:
        raise _too_large(len(rows), "rows")
    if len(rows[0]) > LARGEST:
        raise _too_large(len(rows[0]), "columns", max(drawn, key=len))
    return board


def _too_large(count: int, what: str, row: str = "") -> DrawingError:
    return DrawingError(f"the board has {count} {what}; a board is at most {LARGEST} x {LARGEST}", row)
