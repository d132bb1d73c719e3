"""Wolven en Schapen and Vos en Ganzen: a flock against hunters on the cross.

Capturing is compulsory and goes on while it can, but need not be the longest.
"""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from game.rules.captures import CaptureTree
from game.rules.core import Move, Outcome, variant_of
from game.rules.gridgame import EMPTY, MEN, GridGame, GridState, moved, next_turn
from game.rules.grids import ANY_WAY, BOTTOM_SQUARE, CROSS, TOP_SQUARE, UP_DIAGONALS, XY
from game.rules.picture import Note

FLOCK, HUNTER = 0, 1
UP_OR_SIDEWAYS: tuple[XY, ...] = ((0, 1), (-1, 0), (1, 0))


class HuntVariant(NamedTuple):
    army: tuple[int, int]
    flock_ways: tuple[XY, ...]
    flock_retreats: bool
    captures_to_win: int
    quiet_limit: int
    pen: frozenset[int] = frozenset()  # what the flock has to fill, if that is its goal


class Hunt(GridGame[GridState]):
    variant = variant_of(HuntVariant)
    grid = CROSS
    prey = (FLOCK,)
    quiet_limit = 60
    flock_ways: Sequence[XY]
    flock_retreats = False
    captures_to_win: int

    def moves(self, state: GridState) -> list[Move]:
        if state.seat == FLOCK:
            return self.steps(state, self.variant.flock_ways)
        return list(_captures(self, state.cells)) or self.steps(state, ANY_WAY)

    def _hops(self, cells: str, start: int, point: int) -> Iterator[tuple[int, int]]:
        """Each prey beside a point, with the point behind it, for the hunter who has set out from `start`."""
        for over, end in self.grid.jumps(point):
            if cells[over] == MEN[FLOCK] and (cells[end] == EMPTY or end == start):
                yield over, end

    def apply(self, state: GridState, move: Move) -> GridState:
        climbs = state.seat == FLOCK and self.grid.xy[move.end][1] > self.grid.xy[move.start][1]
        for_good = climbs and not self.variant.flock_retreats
        return next_turn(state, moved(state, move), progress=bool(move.victims) or for_good)

    @abstractmethod
    def goal_reached(self, state: GridState) -> Outcome | None:
        """The ways to win that are this hunt's own."""

    def outcome(self, state: GridState) -> Outcome | None:
        if outcome := self.goal_reached(state):
            return outcome
        return self.quiet_draw(state) if self.moves(state) else Outcome(1 - state.seat, "end.shut_in")

    def prompt(self, state: GridState) -> Note:
        return Note("prompt.hunt" if self.moves(state)[0].victims else "prompt.move")

    def figures(self, state: GridState, seat: int) -> list[Note]:
        if seat == FLOCK:
            return [Note("figure.pieces", n=state.count(FLOCK))]
        lost, needed = self.lost(state, FLOCK), self.variant.captures_to_win
        return [Note("figure.captured", n=lost), Note("figure.to_capture", n=max(0, needed - lost))]

    def refusal(self, state: GridState, picked: Sequence[str], target: str) -> Note:
        note = super().refusal(state, picked, target)
        held_forward = state.seat == FLOCK and not self.variant.flock_retreats
        if note.key == "refusal.unreachable" and held_forward and self.goes_back(picked, target, FLOCK):
            return Note("refusal.not_backward")
        return note


@lru_cache(maxsize=4)
def _captures(rules: Hunt, cells: str) -> list[Move]:
    """The outcome, the prompt and undo all ask for the same."""
    moves = []
    for start in (point for point, mark in enumerate(cells) if mark == MEN[HUNTER]):
        moves += CaptureTree(start, partial(rules._hops, cells, start), rules.grid.names, longest_only=False).moves()
    return moves


class WolvesAndSheep(Hunt):
    """Wolven en Schapen: the sheep fill the pen, or the wolves take sixteen of them."""

    kinds = ("sheep", "wolf")
    army = (24, 2)
    flock_ways = UP_OR_SIDEWAYS
    captures_to_win = 16
    pen = TOP_SQUARE

    def start(self) -> GridState:
        return GridState(cells=self.cells_of(set(self.grid.points) - self.pen, self.grid.named("c7 e7")))

    def penned(self, state: GridState) -> int:
        return sum(state.cells[point] == MEN[FLOCK] for point in self.variant.pen)

    def goal_reached(self, state: GridState) -> Outcome | None:
        if self.penned(state) == len(self.variant.pen):
            return Outcome(FLOCK, "end.pen_filled")
        return Outcome(HUNTER, "end.too_few_sheep") if self.lost(state, FLOCK) >= self.variant.captures_to_win else None

    def figures(self, state: GridState, seat: int) -> list[Note]:
        penned = [Note("figure.in_pen", n=self.penned(state))] if seat == FLOCK else []
        return super().figures(state, seat) + penned


class FoxAndGeese(Hunt):
    """Vos en Ganzen: the geese shut the fox in, or he leaves fewer than four of them."""

    kinds = ("goose", "fox")
    army = (17, 1)
    captures_to_win = 14

    def __init__(self, geese_back: bool = False) -> None:
        self.flock_retreats = geese_back
        self.flock_ways = ANY_WAY if geese_back else UP_OR_SIDEWAYS + UP_DIAGONALS

    def start(self) -> GridState:
        geese = BOTTOM_SQUARE | self.grid.named("a3 b3 a4 b4 f3 g3 f4 g4")
        return GridState(cells=self.cells_of(geese, self.grid.named("d4")))

    def goal_reached(self, state: GridState) -> Outcome | None:
        if self.lost(state, FLOCK) >= self.variant.captures_to_win:
            return Outcome(HUNTER, "end.too_few_geese")
        lowest_goose = min(self.grid.xy[point][1] for point in state.held(FLOCK))
        behind = any(self.grid.xy[fox][1] < lowest_goose for fox in state.held(HUNTER))
        return Outcome(HUNTER, "end.fox_behind") if behind and not self.variant.flock_retreats else None
