"""Dammen, Engels dammen and Slagdam: international draughts and two variants on the same board.

Victims stay on the board until the move ends, the longest capture is compulsory, and a man is crowned only where his
move ends.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import NamedTuple, Self

from game.rules.captures import CaptureTree
from game.rules.core import Move, Outcome, countdown, variant_of
from game.rules.fen import read_fen
from game.rules.gridgame import EMPTY, KINGS, MEN, SIDES, GridGame, GridState, marked, moved, next_turn
from game.rules.grids import DARK_SQUARES, DIAGONALS, DOWN_DIAGONALS, UP_DIAGONALS, XY, Grid
from game.rules.picture import Crown, Event, Note
from game.rules.written import RulesError, Written

START_FEN = "W:W31-50:B1-20"
FORWARD = (UP_DIAGONALS, DOWN_DIAGONALS)
FAR_ROW = (range(5), range(45, 50))
ROWS_AND_COLUMNS: tuple[XY, ...] = ((0, 2), (-2, 0), (2, 0), (0, -2))  # from dark square to dark square
LONE_KING_PLIES = {1: 10, 2: 10, 3: 32}  # by the number of pieces that a lone king faces

_Rays = Sequence[Sequence[Sequence[int]]]  # for each point, the points along each way from it


@dataclass(frozen=True, slots=True, kw_only=True)
class DraughtsState(GridState):
    ending: int | None = None  # plies left in an ending against a lone king


class DraughtsVariant(NamedTuple):
    king_ways: tuple[XY, ...]
    counts_endings: bool  # against a lone king
    giveaway: bool
    quiet_limit: int


class Draughts(GridGame[DraughtsState]):
    """Dammen."""

    variant = variant_of(DraughtsVariant)
    grid = DARK_SQUARES
    quiet_limit = 50
    king_ways = DIAGONALS
    counts_endings = True
    giveaway = False

    def __init__(self, fen: str = START_FEN) -> None:
        self._man_rays = [self.grid.jumps(point, DIAGONALS) for point in self.grid.points]
        self._start = self._state(*read_fen(fen))
        self.army = (self._start.count(0), self._start.count(1))

    def _state(self, seat: int, groups: Sequence[Sequence[str]]) -> DraughtsState:
        cells = self.read_cells(groups, kings=True)
        for side, row in enumerate(FAR_ROW):
            for point in row:
                if cells[point] == MEN[side]:
                    raise RulesError(f"the man on {point + 1} stands on his far row; write K{point + 1} for a king")
        return DraughtsState(cells=cells, seat=seat)

    def with_fewer_men(self, fewer: Sequence[int]) -> Self:
        """These rules, where each seat starts without so many of its foremost men."""
        cells = self._start.cells
        for seat, count in enumerate(fewer):
            men = sorted((point for point, mark in enumerate(cells) if mark == MEN[seat]), reverse=seat == 1)
            if count and count >= len(men):
                raise RulesError(f"a side with {len(men)} men cannot start with {count} fewer")
            cells = marked(cells, dict.fromkeys(men[:count], EMPTY))
        rules = copy(self)
        rules._start = replace(self._start, cells=cells)
        rules.army = (rules._start.count(0), rules._start.count(1))
        return rules

    def start(self) -> DraughtsState:
        return self._count_ending(self._start)

    def from_fen(self, fen: str) -> DraughtsState:
        return self._count_ending(self._state(*read_fen(fen)))

    def read(self, written: Written) -> DraughtsState:
        """Fields: `turn`, and `quiet` for the king moves without a capture."""
        return self._count_ending(replace(self._state(written.seat, written.groups), quiet=written.number("quiet", 0)))

    def check_playable(self, state: DraughtsState) -> None:
        if any(state.count(seat) and not pieces for seat, pieces in enumerate(self.army)):
            raise RulesError("the position gives pieces to a side that has none in the option 'fen'")

    def moves(self, state: DraughtsState) -> list[Move]:
        _, captures = _captures(self, state.cells, state.seat)
        if captures:
            return list(captures)
        return [self.step(start, end) for start in state.held(state.seat) for end in self._reach(state, start)]

    def moves_between(self, state: DraughtsState, start: int, end: int) -> list[Move]:
        """Those of `moves` with these two ends, found without listing the others."""
        _, captures = _captures(self, state.cells, state.seat)
        if captures:
            return [move for move in captures if (move.start, move.end) == (start, end)]
        possible = state.cells[start] in SIDES[state.seat] and end in self._reach(state, start)
        return [self.step(start, end)] if possible else []

    def _reach(self, state: DraughtsState, start: int) -> Iterator[int]:
        if state.cells[start] in MEN:
            yield from (end for end in self.grid.neighbours(start, FORWARD[state.seat]) if state.cells[end] == EMPTY)
            return
        for ray in king_rays(self.grid, self.variant.king_ways)[start]:
            for end in ray:
                if state.cells[end] != EMPTY:
                    break
                yield end

    def _trees(self, cells: str, seat: int) -> list[CaptureTree]:
        """One for each piece that can capture."""
        trees = []
        for start in (point for point, mark in enumerate(cells) if mark in SIDES[seat]):
            if cells[start] in MEN and not _can_jump(cells, SIDES[1 - seat], self._man_rays[start]):
                continue
            rays = king_rays(self.grid, self.variant.king_ways) if cells[start] in KINGS else self._man_rays
            hops = partial(_hops, cells[:start] + EMPTY + cells[start + 1 :], SIDES[1 - seat], rays)
            if any(hops(start)):
                trees.append(CaptureTree(start, hops, self.grid.names, longest_only=True))
        return trees

    def _crowns(self, state: DraughtsState, move: Move) -> bool:
        return state.cells[move.start] in MEN and move.end in FAR_ROW[state.seat]

    def apply(self, state: DraughtsState, move: Move) -> DraughtsState:
        cells = moved(state, move)
        if self._crowns(state, move):
            cells = marked(cells, {move.end: KINGS[state.seat]})
        progress = bool(move.victims) or state.cells[move.start] in MEN
        return self._count_ending(next_turn(state, cells, progress=progress))

    def _count_ending(self, state: DraughtsState) -> DraughtsState:
        """Run the counts against a lone king. They never restart, so only the one that runs out first matters."""
        counts = [] if state.ending is None else [state.ending - 1]
        if self.variant.counts_endings and all(king in state.cells for king in KINGS):
            fewer, more = sorted((state.count(0), state.count(1)))
            if fewer == 1 and more in LONE_KING_PLIES:
                counts.append(LONE_KING_PLIES[more])
        return replace(state, ending=min(counts)) if counts else state

    def outcome(self, state: DraughtsState) -> Outcome | None:
        if not self.moves(state):
            shut_in = state.count(state.seat) > 0
            if self.variant.giveaway:
                return Outcome(state.seat, "end.shut_in_wins" if shut_in else "end.gave_all_away")
            return Outcome(1 - state.seat, "end.shut_in" if shut_in else "end.all_captured")
        return self.draw_by_rule(state)

    def draw_by_rule(self, state: DraughtsState) -> Outcome | None:
        return Outcome(None, "end.lone_king") if state.ending == 0 else self.quiet_draw(state)

    def past_draw(self, state: DraughtsState) -> DraughtsState:
        return self._count_ending(replace(state, quiet=0, earlier=(), ending=None))

    def events(self, state: DraughtsState, move: Move) -> list[Event]:
        events = super().events(state, move)
        if self._crowns(state, move):
            events.append(Crown(self.piece(state, move.start).at(self.grid.names[move.end])))
        return events

    def prompt(self, state: DraughtsState) -> Note:
        victims = len(self.moves(state)[0].victims)
        return Note("prompt.capture", n=victims) if victims else Note("prompt.move")

    def figures(self, state: DraughtsState, seat: int) -> list[Note]:
        return [Note("figure.pieces", n=state.count(seat)), Note("figure.captured", n=self.lost(state, 1 - seat))]

    def standing(self, state: DraughtsState) -> Note | None:
        if state.ending is None:
            return super().standing(state)
        plies = min(state.ending, self.variant.quiet_limit - state.quiet)
        return countdown("standing.draw_in", plies) or super().standing(state)

    def refusal(self, state: DraughtsState, picked: Sequence[str], target: str) -> Note:
        note = super().refusal(state, picked, target)
        if note.key in ("refusal.must_capture", "refusal.capture_on"):
            trees, _ = _captures(self, state.cells, state.seat)
            if any(_is_shorter_capture(tree, picked, target) for tree in trees):
                return Note("refusal.capture_most", n=len(self.moves(state)[0].victims))
        elif note.key == "refusal.unreachable" and self.goes_back(picked, target, state.seat):
            return Note("refusal.not_backward") if state.cells[self.grid.point(picked[0])] in MEN else note
        return note


@lru_cache(maxsize=4)
def king_rays(grid: Grid, ways: tuple[XY, ...]) -> _Rays:
    return [[ray for way in ways if (ray := grid.ray(point, way))] for point in grid.points]


def _can_jump(cells: str, enemy: str, jumps: Sequence[Sequence[int]]) -> bool:
    """A quick look, as most men have nothing to capture."""
    for over, landing in jumps:  # noqa: SIM110 (twice as fast as `any`)
        if cells[over] in enemy and cells[landing] == EMPTY:
            return True
    return False


def _hops(cells: str, enemy: str, rays: _Rays, point: int) -> Iterator[tuple[int, int]]:
    """Each victim in sight of a point, with each free point behind it. A man's rays are two points long."""
    for ray in rays[point]:
        gap = 0
        while gap < len(ray) - 1 and cells[ray[gap]] == EMPTY:
            gap += 1
        for landing in ray[gap + 1 :] if cells[ray[gap]] in enemy else ():
            if cells[landing] != EMPTY:
                break
            yield ray[gap], landing


@lru_cache(maxsize=4)
def _captures(rules: Draughts, cells: str, seat: int) -> tuple[list[CaptureTree], list[Move]]:
    """All that can capture, and the longest captures. The outcome, the prompt and undo all ask for the same."""
    trees = rules._trees(cells, seat)
    most = max((tree.most for tree in trees), default=0)
    return trees, [move for tree in trees if tree.most == most for move in tree.moves()]


def _is_shorter_capture(tree: CaptureTree, picked: Sequence[str], target: str) -> bool:
    """Whether a refused pick is a piece that can capture, its next hop, or the end of one of its captures."""
    if target == tree.origin or tree.stage_after((*picked, target)) is not None:
        return True
    return list(picked) == [tree.origin] and tree.can_end_on(target)


class EnglishDraughts(Draughts):
    """Engels dammen: kings also move and capture along rows and columns."""

    king_ways = DIAGONALS + ROWS_AND_COLUMNS
    counts_endings = False


class Giveaway(Draughts):
    """Slagdam: whoever cannot move wins."""

    counts_endings = False
    giveaway = True
