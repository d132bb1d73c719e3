"""Dammen, Engels dammen and Slagdam: international draughts and two variants on the same board.

Victims stay on the board until the move ends, the longest capture is compulsory, and a man is crowned only where his
move ends.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from game.rules.core import Move, Outcome, countdown
from game.rules.fen import read_fen
from game.rules.gridgame import EMPTY, KINGS, MEN, SIDES, GridGame, GridState, marked, moved, next_turn
from game.rules.grids import DARK_SQUARES, DIAGONALS, DOWN_DIAGONALS, UP_DIAGONALS, XY
from game.rules.picture import Crown, Event, Note
from game.rules.written import RulesError, Written

START_FEN = "W:W31-50:B1-20"
FORWARD = (UP_DIAGONALS, DOWN_DIAGONALS)
FAR_ROW = (range(5), range(45, 50))
ROWS_AND_COLUMNS: tuple[XY, ...] = ((0, 2), (-2, 0), (2, 0), (0, -2))  # from dark square to dark square
LONE_KING_PLIES = {1: 10, 2: 10, 3: 32}  # by the number of pieces that a lone king faces

_Jumps = tuple[tuple[int, ...], tuple[int, ...]]  # a route and its victims


@dataclass(frozen=True, slots=True, kw_only=True)
class DraughtsState(GridState):
    ending: int | None = None  # plies left in an ending against a lone king


class Draughts(GridGame[DraughtsState]):
    """Dammen."""

    grid = DARK_SQUARES
    quiet_limit = 50
    king_ways = DIAGONALS
    counts_endings = True
    giveaway = False

    def __init__(self, fen: str = START_FEN) -> None:
        points = self.grid.points
        self._king_rays = [[ray for way in self.king_ways if (ray := self.grid.ray(p, way))] for p in points]
        self._man_rays = [self.grid.jumps(point, DIAGONALS) for point in points]
        self._start = self._state(*read_fen(fen))
        self.army = (self._start.count(0), self._start.count(1))

    def _state(self, seat: int, groups: Sequence[Sequence[str]]) -> DraughtsState:
        cells = self.read_cells(groups, kings=True)
        for side, row in enumerate(FAR_ROW):
            for point in row:
                if cells[point] == MEN[side]:
                    raise RulesError(f"the man on {point + 1} stands on his far row; write K{point + 1} for a king")
        return self._count_ending(DraughtsState(cells=cells, seat=seat))

    def start(self) -> DraughtsState:
        return self._start

    def read(self, written: Written) -> DraughtsState:
        """Fields: `turn`, and `quiet` for the king moves without a capture."""
        return replace(self._state(written.seat, written.groups), quiet=written.number("quiet", 0))

    def moves(self, state: DraughtsState) -> list[Move]:
        found = self._all_jumps(state)
        if found:
            most = max(len(victims) for _, victims in found)
            return self.captures(jumps for jumps in found if len(jumps[1]) == most)
        return [self.step(start, end) for start in state.held(state.seat) for end in self._reach(state, start)]

    def _reach(self, state: DraughtsState, start: int) -> Iterator[int]:
        if state.cells[start] in MEN:
            yield from (end for end in self.grid.neighbours(start, FORWARD[state.seat]) if state.cells[end] == EMPTY)
            return
        for ray in self._king_rays[start]:
            for end in ray:
                if state.cells[end] != EMPTY:
                    break
                yield end

    def _all_jumps(self, state: DraughtsState) -> list[_Jumps]:
        found: list[_Jumps] = []
        for start in state.held(state.seat):
            lifted = state.cells[:start] + EMPTY + state.cells[start + 1 :]
            self._jump_on(lifted, SIDES[1 - state.seat], state.cells[start] in KINGS, (start,), (), found)
        return found

    def _jump_on(
        self, cells: str, enemy: str, king: bool, route: tuple[int, ...], victims: tuple[int, ...], found: list[_Jumps]
    ) -> None:
        """Add every way to complete a capture that has come this far."""
        complete = True
        for ray in self._king_rays[route[-1]] if king else self._man_rays[route[-1]]:
            gap = 0
            while king and gap < len(ray) - 1 and cells[ray[gap]] == EMPTY:
                gap += 1
            victim = ray[gap]
            if cells[victim] not in enemy or victim in victims:
                continue
            for landing in ray[gap + 1 :]:
                if cells[landing] != EMPTY:
                    break
                complete = False
                self._jump_on(cells, enemy, king, (*route, landing), (*victims, victim), found)
        if complete and victims:
            found.append((route, victims))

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
        if self.counts_endings and all(king in state.cells for king in KINGS):
            fewer, more = sorted((state.count(0), state.count(1)))
            if fewer == 1 and more in LONE_KING_PLIES:
                counts.append(LONE_KING_PLIES[more])
        return replace(state, ending=min(counts)) if counts else state

    def outcome(self, state: DraughtsState) -> Outcome | None:
        if not self.moves(state):
            shut_in = state.count(state.seat) > 0
            if self.giveaway:
                return Outcome(state.seat, "end.shut_in_wins" if shut_in else "end.gave_all_away")
            return Outcome(1 - state.seat, "end.shut_in" if shut_in else "end.all_captured")
        if state.ending == 0:
            return Outcome(None, "end.lone_king")
        return self.quiet_draw(state)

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
        return countdown("standing.draw_in", min(state.ending, self.quiet_limit - state.quiet)) or super().standing(
            state
        )

    def refusal(self, state: DraughtsState, picked: Sequence[str], target: str) -> Note:
        note = super().refusal(state, picked, target)
        if note.key in ("refusal.must_capture", "refusal.capture_on"):
            routes = [[self.grid.names[point] for point in route] for route, _ in self._all_jumps(state)]
            if any(route[0] == target or route[: len(picked) + 1] == [*picked, target] for route in routes):
                return Note("refusal.capture_most", n=len(self.moves(state)[0].victims))
        elif note.key == "refusal.unreachable" and self.goes_back(picked, target, state.seat):
            return Note("refusal.not_backward") if state.cells[self.grid.point(picked[0])] in MEN else note
        return note


class EnglishDraughts(Draughts):
    """Engels dammen: kings also move and capture along rows and columns."""

    king_ways = DIAGONALS + ROWS_AND_COLUMNS
    counts_endings = False


class Giveaway(Draughts):
    """Slagdam: whoever cannot move wins."""

    counts_endings = False
    giveaway = True
