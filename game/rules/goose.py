"""Ganzenbord: a spiral of 63 squares, two dice, and a pot of chips for the first to land exactly on the last."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple

from game.rules.core import CHOICE, PASS, TWO_DICE, Move, Outcome, Rules, State, variant_of
from game.rules.picture import FREE, POT, SHORT, Event, Gait, Note, Notice, Pay, Piece, Place, Thrown, Travel, purse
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
    TWO_PASSES = 3  # with `wait=short`: until released, or for two more passes
    ONE_PASS = 4

    @property
    def held(self) -> bool:
        """Whether the player is in the well or the prison."""
        return self >= Wait.UNTIL_RELEASED


_PASSES_LEFT = {Wait.TWO_PASSES: 2, Wait.ONE_PASS: 1}
_AFTER_A_PASS = {Wait.ONE_TURN: Wait.NO, Wait.TWO_PASSES: Wait.ONE_PASS, Wait.ONE_PASS: Wait.NO}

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


def key_ending(price: int, wait: Wait) -> str:
    """What the keys of a mishap's texts end in: nothing, unless a house rule has changed it."""
    return (SHORT if wait == Wait.TWO_PASSES else "") + ("" if price else FREE)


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
    chips: bool = True
    finish: str = "bounce"  # or easy
    wait: str = "rescue"  # or short

    def mishap(self, square: int) -> tuple[str, int, Wait, int]:
        """A line of `MISHAPS` as these rules have it."""
        key, price, wait, end = MISHAPS[square]
        return key, price if self.chips else 0, Wait.TWO_PASSES if wait.held and self.wait == "short" else wait, end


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
            self.waits[self.seat] = _AFTER_A_PASS.get(self.waits[self.seat], self.waits[self.seat])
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
        """Walk, turning round or stopping on the last square; the result is the direction of travel afterwards."""
        route = [self.here]
        for _ in range(min(steps, LAST - self.here) if self.variant.finish == "easy" else steps):
            direction = -1 if route[-1] == LAST else direction
            route.append(max(START, route[-1] + direction))
        self._go(self.seat, route[1:], "walk")
        return direction

    def _land(self) -> None:
        if self.here == BRIDGE and not self.variant.chips:
            self._tell("notice.bridge_free", self.seat)
            self._leave_bridge(CROSS)
        elif self.here == BRIDGE:
            self.choosing = self.chips[self.seat] >= CROSS_TOLL
            self._tell("notice.bridge" if self.choosing else "notice.bridge_poor", self.seat)
            if not self.choosing:
                self._leave_bridge(STAY)
        elif self.here in MISHAPS:
            key, price, wait, end = self.variant.mishap(self.here)
            self.waits[self.seat] = wait
            self._tell(key + key_ending(price, wait), self.seat)
            self._pay(self.seat, price)
            if end != self.here:
                self._go(self.seat, [end], "fly")
        elif self.here == LAST and self.variant.chips:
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
                released = self.waits[other].held
                self._tell("notice.released" if released else "notice.displaced", other, self.origin)
                self._go(other, [self.origin], "fly")
                self.waits[other] = Wait.NO
                if self.variant.bump_fee and not released:
                    self._pay(other, BUMP_FEE)

    def _next_seat(self) -> None:
        self.seat = (self.seat + 1) % len(self.squares)
        if all(wait.held for wait in self.waits):
            self.waits[self.seat] = Wait.NO
            self._tell("notice.all_stuck", self.seat)


def waiting_note(state: GooseState) -> Note:
    key, passes = HOLDS[state.squares[state.seat]][0], _PASSES_LEFT.get(state.waits[state.seat], 0)
    return Note(key + SHORT if passes else key, state.seat, passes)


class Goose(Rules[GooseState]):
    variant = variant_of(GooseVariant)
    possible_throws = TWO_DICE

    def __init__(self, *, players: int = 4, bump_fee: bool = False) -> None:
        self.seats = players
        self.bump_fee = bump_fee

    def start(self) -> GooseState:
        n, (chips, stake) = self.seats, (CHIPS, STAKE) if self.variant.chips else (0, 0)
        return GooseState(squares=(START,) * n, chips=(chips - stake,) * n, waits=(Wait.NO,) * n, pot=stake * n)

    def read(self, written: Written) -> GooseState:
        """Each seat is `SQUARE:CHIPS`, or `SQUARE` with the chips that it starts with. The other chips are in the pot.

        Fields: `turn`, and `wait=0,2` (a `Wait`).
        """
        pairs = ["".join(group).partition(":") for group in written.groups[: self.seats]]
        squares = tuple(whole_number(square, START, LAST, "a square") for square, _, _ in pairs)
        most = CHIPS if self.variant.chips else 0
        chips = tuple(
            whole_number(count or str(self.start().chips[0]), 0, most, "a seat's chips") for _, _, count in pairs
        )
        last = max(Wait) if self.variant.wait == "short" else Wait.UNTIL_RELEASED
        waits = tuple(map(Wait, written.numbers("wait", (0,) * self.seats, last)))
        if len(waits) != self.seats:
            raise RulesError("wait needs a number for each seat")
        if any(wait and square not in HOLDS for wait, square in zip(waits, squares, strict=True)):
            raise RulesError("a player only waits at the inn, in the well or in prison")
        pot = most * self.seats - sum(chips)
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
        if LAST not in state.squares:
            return None
        if not self.variant.chips:
            return Outcome(state.squares.index(LAST), "end.first_there")
        reason = "end.first_with_pot" if self.variant.finish == "easy" else "end.last_square"
        return Outcome(state.squares.index(LAST), reason)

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
        where = Note(HOLDS[square][1] if state.waits[seat] else "figure.square", n=square)
        return [where, Note("figure.chips", n=state.chips[seat])] if self.variant.chips else [where]

    def headway(self, state: GooseState, seat: int) -> tuple[int, ...]:
        return (state.squares[seat],)

    def standing(self, state: GooseState) -> Note | None:
        return Note("standing.pot", n=state.pot) if self.variant.chips else None

    def refusal(self, state: GooseState, picked: Sequence[Place], target: Place) -> Note:
        return self.prompt(state)
