"""Ganzenbord: a spiral of 63 squares, two dice, and a pot of chips for the first to land exactly on the last."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple

from game.rules.core import CHOICE, PASS, TWO_DICE, Move, Outcome, Rules, State, variant_of
from game.rules.picture import POT, Event, Gait, Note, Notice, Pay, Piece, Place, Thrown, Travel, purse
from game.rules.written import RulesError, Written, whole_number

START, LAST = 0, 63
BRIDGE, OVER_THE_BRIDGE = 6, 12
MAZE, OUT_OF_THE_MAZE = 42, 39
INN, WELL, PRISON, DEATH = 19, 31, 52, 58
GEESE = frozenset({5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59})
LUCKY_STARTS: dict[tuple[int, ...], int] = {(4, 5): 53, (3, 6): 26}
CHIPS, STAKE = 20, 2
STAY, CROSS = Move("stay", (CHOICE + "stay",)), Move("cross", (CHOICE + "cross",))
STAY_TOLL, CROSS_TOLL, BUMP_FEE = 1, 2, 1


class Wait(IntEnum):
    NO = 0
    ONE_TURN = 1
    UNTIL_RELEASED = 2


# The squares that cost something: the notice, the price, the wait, and the square on which the turn ends.
MISHAPS = {
    INN: ("notice.inn", STAKE, Wait.ONE_TURN, INN),
    WELL: ("notice.well", STAKE, Wait.UNTIL_RELEASED, WELL),
    MAZE: ("notice.maze", STAKE, Wait.NO, OUT_OF_THE_MAZE),
    PRISON: ("notice.prison", 1, Wait.UNTIL_RELEASED, PRISON),
    DEATH: ("notice.death", STAKE, Wait.NO, START),
}

# The squares on which a player waits: why he passes, and what his card says.
HOLDS = {INN: ("pass.inn", "figure.inn"), WELL: ("pass.well", "figure.well"), PRISON: ("pass.prison", "figure.prison")}


@dataclass(frozen=True, slots=True, kw_only=True)
class GooseState(State):
    squares: tuple[int, ...]
    chips: tuple[int, ...]
    waits: tuple[Wait, ...]
    pot: int
    came_from: int | None = None  # where the turn began, while the seat chooses at the bridge


class GooseVariant(NamedTuple):
    seats: int
    bump_fee: bool


class _Turn:
    """One step being worked out. The new state and the events come from the same walk, so they cannot differ."""

    def __init__(self, state: GooseState, move: Move, variant: GooseVariant) -> None:
        self.seat, self.pot, self.variant = state.seat, state.pot, variant
        self.squares, self.chips, self.waits = list(state.squares), list(state.chips), list(state.waits)
        self.origin = state.squares[self.seat] if state.came_from is None else state.came_from
        self.events: list[Event] = []
        self.choosing = False
        if move.dice:
            self._throw(move.dice)
        elif move == PASS:
            self.events.append(Notice(waiting_note(state), (str(self.here),)))
            if self.waits[self.seat] == Wait.ONE_TURN:
                self.waits[self.seat] = Wait.NO
        else:
            self._leave_bridge(move)
        if not self.choosing:
            self._displace()
            self._next_seat()

    @property
    def here(self) -> int:
        return self.squares[self.seat]

    def state(self) -> GooseState:
        return GooseState(
            seat=self.seat,
            squares=tuple(self.squares),
            chips=tuple(self.chips),
            waits=tuple(self.waits),
            pot=self.pot,
            came_from=self.origin if self.choosing else None,
        )

    def _go(self, seat: int, route: Sequence[int], gait: Gait) -> None:
        self.events.append(Travel(Piece(str(self.squares[seat]), seat, "pawn"), tuple(map(str, route)), gait))
        self.squares[seat] = route[-1]

    def _tell(self, key: str, seat: int, n: int = 0) -> None:
        self.events.append(Notice(Note(key, seat, n), (str(self.squares[seat]),)))

    def _pay(self, seat: int, price: int) -> None:
        if chips := min(price, self.chips[seat]):
            self.chips[seat] -= chips
            self.pot += chips
            self.events.append(Pay(purse(seat), POT, chips))

    def _throw(self, dice: tuple[int, ...]) -> None:
        self.events.append(Thrown(self.seat, dice))
        if self.here == START and dice in LUCKY_STARTS:
            self._go(self.seat, [LUCKY_STARTS[dice]], "fly")
            self._tell("notice.lucky_start", self.seat, self.here)
        else:
            direction = self._walk(sum(dice), 1)
            while self.here in GEESE:
                self._tell("notice.goose" if direction > 0 else "notice.goose_back", self.seat, sum(dice))
                direction = self._walk(sum(dice), direction)
        self._land()

    def _walk(self, steps: int, direction: int) -> int:
        """Walk, turning round on the last square; the result is the direction of travel afterwards."""
        route = [self.here]
        for _ in range(steps):
            direction = -1 if route[-1] == LAST else direction
            route.append(max(START, route[-1] + direction))
        self._go(self.seat, route[1:], "walk")
        return direction

    def _land(self) -> None:
        if self.here == BRIDGE:
            self.choosing = self.chips[self.seat] >= CROSS_TOLL
            self._tell("notice.bridge" if self.choosing else "notice.bridge_poor", self.seat)
            if not self.choosing:
                self._leave_bridge(STAY)
        elif self.here in MISHAPS:
            key, price, self.waits[self.seat], end = MISHAPS[self.here]
            self._tell(key, self.seat)
            self._pay(self.seat, price)
            if end != self.here:
                self._go(self.seat, [end], "fly")
        elif self.here == LAST:
            self._tell("notice.pot", self.seat, self.pot)
            self.events.append(Pay(POT, purse(self.seat), self.pot))
            self.chips[self.seat] += self.pot
            self.pot = 0

    def _leave_bridge(self, choice: Move) -> None:
        self._pay(self.seat, CROSS_TOLL if choice == CROSS else STAY_TOLL)
        if choice == CROSS:
            self._go(self.seat, [OVER_THE_BRIDGE], "fly")

    def _displace(self) -> None:
        for other, square in enumerate(self.squares):
            if other != self.seat and square == self.here != START:
                released = self.waits[other] == Wait.UNTIL_RELEASED
                self._tell("notice.released" if released else "notice.displaced", other, self.origin)
                self._go(other, [self.origin], "fly")
                self.waits[other] = Wait.NO
                if self.variant.bump_fee and not released:
                    self._pay(other, BUMP_FEE)

    def _next_seat(self) -> None:
        self.seat = (self.seat + 1) % len(self.squares)
        if all(wait == Wait.UNTIL_RELEASED for wait in self.waits):
            self.waits[self.seat] = Wait.NO
            self._tell("notice.all_stuck", self.seat)


def waiting_note(state: GooseState) -> Note:
    return Note(HOLDS[state.squares[state.seat]][0], state.seat)


class Goose(Rules[GooseState]):
    variant = variant_of(GooseVariant)
    possible_throws = TWO_DICE

    def __init__(self, *, players: int = 4, bump_fee: bool = False) -> None:
        self.seats = players
        self.bump_fee = bump_fee

    def start(self) -> GooseState:
        n = self.seats
        return GooseState(squares=(START,) * n, chips=(CHIPS - STAKE,) * n, waits=(Wait.NO,) * n, pot=STAKE * n)

    def read(self, written: Written) -> GooseState:
        """Each seat is `SQUARE:CHIPS`, with the other chips in the pot. Fields: `turn`, and `wait=0,2` (a `Wait`)."""
        pairs = ["".join(group).partition(":") for group in written.groups[: self.seats]]
        squares = tuple(whole_number(square, START, LAST, "a square") for square, _, _ in pairs)
        chips = tuple(whole_number(count, 0, CHIPS, "a seat's chips") for _, _, count in pairs)
        waits = tuple(map(Wait, written.numbers("wait", (0,) * self.seats, max(Wait))))
        if len(waits) != self.seats:
            raise RulesError("wait needs a number for each seat")
        if any(wait and square not in HOLDS for wait, square in zip(waits, squares, strict=True)):
            raise RulesError("a player only waits at the inn, in the well or in prison")
        pot = CHIPS * self.seats - sum(chips)
        return replace(self.start(), seat=written.seat, squares=squares, chips=chips, waits=waits, pot=pot)

    def must_throw(self, state: GooseState) -> bool:
        return state.came_from is None and state.waits[state.seat] == Wait.NO

    def moves(self, state: GooseState) -> list[Move]:
        return [PASS] if state.came_from is None else [STAY, CROSS]

    def apply(self, state: GooseState, move: Move) -> GooseState:
        return _Turn(state, move, self.variant).state()

    def events(self, state: GooseState, move: Move) -> list[Event]:
        return _Turn(state, move, self.variant).events

    def outcome(self, state: GooseState) -> Outcome | None:
        return Outcome(state.squares.index(LAST), "end.last_square") if LAST in state.squares else None

    def show(self, state: GooseState) -> str:
        return "|".join(f"{square}:{chips}" for square, chips in zip(state.squares, state.chips, strict=True))

    def picture(self, state: GooseState) -> list[Piece]:
        pieces = [Piece(POT, None, "chip")] * state.pot
        for seat, (square, chips) in enumerate(zip(state.squares, state.chips, strict=True)):
            pieces += [Piece(str(square), seat, "pawn"), *[Piece(purse(seat), None, "chip")] * chips]
        return pieces

    def prompt(self, state: GooseState) -> Note:
        if self.must_throw(state):
            return Note("prompt.throw_dice")
        return waiting_note(state) if state.came_from is None else Note("prompt.bridge")

    def figures(self, state: GooseState, seat: int) -> list[Note]:
        square = state.squares[seat]
        return [
            Note(HOLDS[square][1] if state.waits[seat] else "figure.square", n=square),
            Note("figure.chips", n=state.chips[seat]),
        ]

    def headway(self, state: GooseState, seat: int) -> tuple[int, ...]:
        return (state.squares[seat],)

    def standing(self, state: GooseState) -> Note:
        return Note("standing.pot", n=state.pot)

    def refusal(self, state: GooseState, picked: Sequence[Place], target: Place) -> Note:
        return self.prompt(state)
