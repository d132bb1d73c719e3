"""Go-dam, Wolf en Schapen and Belegering: three ways to close the opponent in on the draughts board."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.rules.core import Move, Outcome, countdown, variant_of
from game.rules.gridgame import EMPTY, MEN, GridGame, GridState, counted, marked, moved
from game.rules.grids import DARK_SQUARES, DIAGONALS, UP_DIAGONALS
from game.rules.leaping import Leaping
from game.rules.picture import Besieged, Event, Note, Notice
from game.rules.written import RulesError, Written

SHEEP, WOLF = 0, 1
PRISONERS_TO_WIN = 3


class GoVariant(NamedTuple):
    army: tuple[int, int]
    quiet_limit: int


class GoDraughts(GridGame[GridState]):
    """Go-dam: enemy pieces that are cut off from their main force are captured."""

    variant = variant_of(GoVariant)
    grid = DARK_SQUARES
    army = (20, 20)
    danger = "danger.cut_off"  # a key into the texts: what threatens the `endangered`
    quiet_limit = 60

    def start(self) -> GridState:
        return GridState(cells=self.cells_of(range(30, 50), range(20)))

    def moves(self, state: GridState) -> list[Move]:
        return self.steps(state, DIAGONALS)

    def cut_off(self, state: GridState, move: Move) -> list[int]:
        """The enemy pieces that a move leaves outside every region that holds the most of them."""
        new = replace(state, cells=moved(state, move))
        walls, unsorted = frozenset(new.held(state.seat)), set(new.held(1 - state.seat))
        forces = []
        while unsorted:
            forces.append(unsorted.intersection(self.grid.distances(min(unsorted), walls)))
            unsorted -= forces[-1]
        most = max(map(len, forces), default=0)
        return sorted(point for force in forces if len(force) < most for point in force)

    def endangered(self, state: GridState) -> list[int]:
        """The seat's pieces that the opponent could capture with one move, if it were his turn."""
        turned = replace(state, seat=1 - state.seat)
        return sorted({victim for reply in self.moves(turned) for victim in self.cut_off(turned, reply)})

    def apply(self, state: GridState, move: Move) -> GridState:
        victims = self.cut_off(state, move)
        cells = marked(moved(state, move), dict.fromkeys(victims, EMPTY))
        return GridState(cells=cells, seat=1 - state.seat, quiet=0 if victims else state.quiet + 1)

    def across(self, state: GridState, seat: int) -> int:
        """A seat's pieces on the opponent's half."""
        return (state.cells[25:] if seat else state.cells[:25]).count(MEN[seat])

    def outcome(self, state: GridState) -> Outcome | None:
        if state.quiet < self.variant.quiet_limit and self.moves(state):
            return None
        captured = [self.lost(state, 1), self.lost(state, 0)]
        across = [self.across(state, 0), self.across(state, 1)]
        return counted(max, {"end.captured_more": captured, "end.more_across": across})

    def events(self, state: GridState, move: Move) -> list[Event]:
        events = super().events(state, move)
        if victims := self.cut_off(state, move):
            places = tuple(self.grid.names[victim] for victim in victims)
            events += [Notice(Note("notice.cut_off", state.seat, len(victims)), places), *self.removals(state, victims)]
        return events

    def prompt(self, state: GridState) -> Note:
        return Note("prompt.move")

    def figures(self, state: GridState, seat: int) -> list[Note]:
        return [
            Note("figure.captured", n=self.lost(state, 1 - seat)),
            Note("figure.across", n=self.across(state, seat)),
        ]

    def standing(self, state: GridState) -> Note | None:
        return countdown("standing.count_in", self.variant.quiet_limit - state.quiet)


class WolfVariant(NamedTuple):
    sheep: int = 5


class WolfAndSheep(GridGame[GridState]):
    """Wolf en Schapen: five sheep try to shut in a wolf, who tries to get behind them."""

    variant = variant_of(WolfVariant)
    grid = DARK_SQUARES
    kinds = ("sheep", "wolf")

    def start(self) -> GridState:
        return GridState(cells=self.cells_of(range(50 - self.variant.sheep, 50)), seat=WOLF)

    def in_hand(self, state: GridState, seat: int) -> int:
        return int(seat == WOLF and not state.count(WOLF))

    def moves(self, state: GridState) -> list[Move]:
        if self.in_hand(state, state.seat):
            return [self.placement(point) for point in range(5) if state.cells[point] == EMPTY]
        return self.steps(state, DIAGONALS if state.seat == WOLF else UP_DIAGONALS)

    def apply(self, state: GridState, move: Move) -> GridState:
        return GridState(cells=moved(state, move), seat=1 - state.seat)

    def _rows_to_pass(self, state: GridState) -> int:
        """How many rows the wolf stands in front of the hindmost sheep."""
        wolf = max((self.grid.xy[point][1] for point in state.held(WOLF)), default=9)
        return wolf - min((self.grid.xy[point][1] for point in state.held(SHEEP)), default=9)

    def outcome(self, state: GridState) -> Outcome | None:
        if self._rows_to_pass(state) <= 0:
            return Outcome(WOLF, "end.wolf_behind")
        return None if self.moves(state) else Outcome(1 - state.seat, "end.shut_in")

    def prompt(self, state: GridState) -> Note:
        return Note("prompt.place_wolf" if self.in_hand(state, state.seat) else "prompt.move")

    def figures(self, state: GridState, seat: int) -> list[Note]:
        if seat == WOLF:
            return [Note("figure.rows_to_pass", n=max(0, self._rows_to_pass(state)))]
        return [Note("figure.pieces", n=state.count(SHEEP))]

    def refusal(self, state: GridState, picked: Sequence[str], target: str) -> Note:
        if self.in_hand(state, state.seat):
            return Note("refusal.wolf_on_top_row")
        note = super().refusal(state, picked, target)
        if note.key == "refusal.unreachable" and state.seat == SHEEP and self.goes_back(picked, target, SHEEP):
            return Note("refusal.not_backward")
        return note


@dataclass(frozen=True, slots=True, kw_only=True)
class SiegeState(GridState):
    """`quiet` counts every ply since the last prisoner."""

    freedom: tuple[int, ...] = (0, 0)  # each seat's legal moves when the turn last came to it
    taken: tuple[int, ...] = (0, 0)  # the prisoners that each seat has made


class Siege(Leaping[SiegeState]):
    """Belegering: leave the opponent without a move, or with less freedom after 80 plies.

    With the house rule `prisoners`, a besieged piece is taken, and the third wins.
    """

    grid = DARK_SQUARES
    quiet_limit = 80
    danger = "danger.shut_in"

    def __init__(self, *, prisoners: bool = False) -> None:
        self.prisoners = prisoners
        if prisoners:
            self.quiet_limit, self.danger = 60, "danger.prisoner"

    def start(self) -> SiegeState:
        return self._measured(SiegeState(cells=self.cells_of(range(35, 50), range(15))))

    def read(self, written: Written) -> SiegeState:
        """With prisoners there is also the field `taken=2,0`."""
        state = self._measured(super().read(written))
        taken = written.numbers("taken", state.taken, PRISONERS_TO_WIN) if self.variant.prisoners else state.taken
        if len(taken) != self.seats:
            raise RulesError("taken needs a number for each seat")
        return replace(state, taken=taken)

    def _measured(self, state: SiegeState) -> SiegeState:
        return replace(state, freedom=tuple(len(self.leaps(replace(state, seat=seat))) for seat in (0, 1)))

    def moves(self, state: SiegeState) -> list[Move]:
        return self.leaps(state)

    def _besieged(self, state: SiegeState, point: int) -> bool:
        """Whether a piece of the seat stands next to an enemy, and can neither step nor jump."""
        around = self.grid.neighbours(point, self.variant.ways[state.seat])
        if any(self._free(state, neighbour) for neighbour in around):
            return False
        return any(state.cells[other] == MEN[1 - state.seat] for other in around) and not self.chains(state, point)

    def endangered(self, state: SiegeState) -> list[int]:
        """The seat's pieces that the opponent could leave besieged with one move, if it were his turn.

        Where it is not taken prisoner, such a piece still adds nothing to the freedom that decides the game.
        """
        turned = replace(state, seat=1 - state.seat)
        replied = [replace(state, cells=moved(turned, reply)) for reply in self.moves(turned)]
        return [point for point in state.held(state.seat) if any(self._besieged(new, point) for new in replied)]

    def prisoners_of(self, state: SiegeState, move: Move) -> list[int]:
        """The enemy pieces that a move takes. All are judged before any is lifted."""
        if not self.variant.prisoners:
            return []
        new = replace(state, cells=moved(state, move), seat=1 - state.seat)
        return [point for point in new.held(new.seat) if self._besieged(new, point)]

    def lost(self, state: SiegeState, seat: int) -> int:
        return state.taken[1 - seat]

    def apply(self, state: SiegeState, move: Move) -> SiegeState:
        new = replace(state, cells=moved(state, move), seat=1 - state.seat, quiet=state.quiet + 1)
        if prisoners := self.prisoners_of(state, move):
            taken = list(state.taken)
            taken[state.seat] += len(prisoners)
            new = replace(new, cells=marked(new.cells, dict.fromkeys(prisoners, EMPTY)), quiet=0, taken=tuple(taken))
        freedom = list(state.freedom)
        freedom[new.seat] = len(self.leaps(new))
        return replace(new, freedom=tuple(freedom))

    def outcome(self, state: SiegeState) -> Outcome | None:
        if max(state.taken) >= PRISONERS_TO_WIN:
            return Outcome(state.taken.index(max(state.taken)), "end.third_prisoner")
        if not state.freedom[state.seat]:
            return Outcome(1 - state.seat, "end.shut_in")
        if state.quiet < self.variant.quiet_limit:
            return None
        if self.variant.prisoners:
            return counted(max, {"end.more_prisoners": state.taken, "end.as_many_prisoners": state.freedom})
        return counted(max, {"end.more_freedom": state.freedom})

    def events(self, state: SiegeState, move: Move) -> list[Event]:
        events = super().events(state, move)
        if prisoners := self.prisoners_of(state, move):
            places = tuple(self.grid.names[point] for point in prisoners)
            events.append(Notice(Note("notice.prisoner", state.seat, len(prisoners)), places))
            new = replace(state, cells=moved(state, move), seat=1 - state.seat)
            events += [self._siege_of(new, point) for point in prisoners]
        return events + self.removals(state, prisoners)

    def _siege_of(self, state: SiegeState, point: int) -> Besieged:
        """The points that keep a piece of the seat in."""
        ways, names = self.variant.ways[state.seat], self.grid.names
        jumps = self.grid.jumps(point, ways)
        behind = {over: (names[end],) for over, end in jumps if state.cells[over] == MEN[1 - state.seat]}
        barred = ((names[near], *behind.get(near, ())) for near in self.grid.neighbours(point, ways))
        return Besieged(self.piece(state, point), tuple(barred))

    def prompt(self, state: SiegeState) -> Note:
        return Note("prompt.leap")

    def figures(self, state: SiegeState, seat: int) -> list[Note]:
        taken = [Note("figure.prisoners", n=state.taken[seat])] if self.variant.prisoners else []
        return [*taken, Note("figure.freedom", n=state.freedom[seat])]

    def standing(self, state: SiegeState) -> Note | None:
        plies = self.variant.quiet_limit - state.quiet
        return countdown("standing.count_in", plies) if self.variant.prisoners else Note("standing.count_in", n=plies)
