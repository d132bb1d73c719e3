"""The contract that the rules of every game keep."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, NamedTuple, Self, TypeAlias, TypeVar, cast

from game.rules.picture import Event, Note, Piece, Place
from game.rules.written import RulesError, Written, quoted

CHOICE = "choice:"  # prefix of a pick that is a button, not a place
THROW: Place = CHOICE + "throw"
WARN_AT = 20  # plies before a draw or a count from which the players see a countdown


class Move(NamedTuple):
    """One step of a game: a decision, or a throw of the dice.

    `start`, `end` and `victims` are in the family's own numbering, with -1 for "from the hand" or "nowhere".
    """

    text: str  # the notation, alike in play, saves and the engine protocol
    picks: tuple[Place, ...]  # what a person picks, in order, to enter it
    start: int = -1
    end: int = -1
    victims: tuple[int, ...] = ()
    routes: Sequence[tuple[Place, ...]] = ()  # of a capture by jumping: every route, `picks` included
    dice: tuple[int, ...] = ()  # of a throw: what it shows; of a Tricktrack move: the die that it uses
    odds: int = 0  # of a throw: its weight among the possible throws


PASS = Move("pass", (CHOICE + "pass",))


def _throw(odds: int, *dice: int) -> Move:
    return Move("roll:" + "+".join(map(str, dice)), (THROW,), dice=dice, odds=odds)


ONE_DIE = tuple(_throw(1, face) for face in range(1, 7))
TWO_DICE = tuple(_throw(1 if low == high else 2, low, high) for low in range(1, 7) for high in range(low, 7))
TETRAHEDRA = tuple(_throw(odds, marks) for marks, odds in enumerate((1, 4, 6, 4, 1)))


class Outcome(NamedTuple):
    """How a game ended. Without a winner it is a draw or, for one player, a loss."""

    winner: int | None
    reason: str  # a key into the texts


@dataclass(frozen=True, slots=True, kw_only=True)
class State:
    """A frozen snapshot that holds all that the rules need, draw counters included."""

    seat: int = 0  # who decides or throws


S = TypeVar("S", bound=State)
V = TypeVar("V", bound=NamedTuple)


def _frozen(value: object) -> object:
    if isinstance(value, list) or type(value) is tuple:
        return tuple(map(_frozen, value))
    return frozenset(value) if isinstance(value, set) else value


def variant_of(kind: type[V]) -> cached_property[V]:
    """A family's `Rules.variant`. Each field is the rules' attribute of that name, or else has its default."""

    def gather(rules: object) -> V:
        given = {name: _frozen(getattr(rules, name)) for name in kind._fields if hasattr(rules, name)}
        return cast(Callable[..., V], kind)(**given)

    return cached_property(gather)


class Rules(ABC, Generic[S]):
    """One game with its options settled. Instances hold no position: every method takes a state.

    Each family has a `variant`: one frozen value with all in which its games differ, read by rules and search alike.
    """

    seats = 2
    possible_throws: Sequence[Move] = ()
    throws_for_start = False  # the dice decide who begins, so no lots need to

    def __setattr__(self, name: str, value: Any) -> None:
        """Keeps `variant` and the attributes in step, whichever is set."""
        vars(self).pop("variant", None)
        if name == "variant":
            vars(self).update(value._asdict())
        else:
            super().__setattr__(name, value)

    def varied(self, **fields: Any) -> Self:
        """These rules with other values for some fields of `variant`."""
        rules: Any = copy(self)
        rules.variant = rules.variant._replace(**fields)
        return cast(Self, rules)

    @abstractmethod
    def start(self) -> S: ...

    @abstractmethod
    def read(self, written: Written) -> S:
        """The state that a written position describes."""

    @abstractmethod
    def moves(self, state: S) -> Sequence[Move]:
        """What the seat may decide, given that the game goes on and that it need not throw."""

    @abstractmethod
    def apply(self, state: S, move: Move) -> S:
        """The state after a legal move or throw."""

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None: ...

    @abstractmethod
    def show(self, state: S) -> str:
        """The pieces as the engine protocol lists them."""

    @abstractmethod
    def picture(self, state: S) -> list[Piece]:
        """Every piece on the table, those in hands and trays included."""

    @abstractmethod
    def events(self, state: S, move: Move) -> list[Event]:
        """What a move does, in order. Apart from `apply`, so that a search does not pay for it."""

    @abstractmethod
    def prompt(self, state: S) -> Note:
        """What the seat has to do now or, if it can only pass, why."""

    def prompt_after(self, state: S, picked: Sequence[Place]) -> Note:
        """What to pick next, once a move has been begun."""
        return Note("prompt.where_to" if len(picked) == 1 else "prompt.jump_on")

    def carries_on(self, move: Move) -> Place | None:
        """The piece that stays in the player's fingers after this move, in case it can move again."""
        return None

    def must_throw(self, state: S) -> bool:
        return False

    def unplayed_dice(self, state: S) -> tuple[int, ...]:
        """What is left to play of the last throw."""
        return ()

    def figures(self, state: S, seat: int) -> list[Note]:
        """The game's own figures for one seat."""
        return []

    def headway(self, state: S, seat: int) -> tuple[int, ...]:
        """How far a seat has come, to rank those who did not win: more is better. By default all stand equal."""
        return ()

    def standing(self, state: S) -> Note | None:
        """A figure for the whole table: the pot, or a countdown when a draw or a count is near."""
        return None

    def refusal(self, state: S, picked: Sequence[Place], target: Place) -> Note:
        """Why `target` may not be picked after `picked`."""
        owners = {piece.owner for piece in self.picture(state) if piece.place == target}
        if state.seat in owners:
            return Note("refusal.stuck")
        if picked:
            return Note("refusal.occupied" if owners else "refusal.unreachable")
        return Note("refusal.not_yours" if owners else "refusal.pick_piece")

    def past_draw(self, state: S) -> S:
        """The same position for players who go on after a draw by rule. Only the draughts games allow that."""
        return state

    def check_playable(self, state: S) -> None:
        """Raise RulesError for a written position that the rules can read, but a table cannot play."""

    def legal(self, state: S) -> Sequence[Move]:
        """Every legal move or possible throw; none when the game is over."""
        if self.outcome(state):
            return ()
        return self.possible_throws if self.must_throw(state) else self.moves(state)

    def find(self, state: S, text: str) -> Move:
        """The legal move with this notation."""
        return find_move(self.legal(state), text)

    def position(self, text: str) -> S:
        """A state from its written form (see `game.rules.written`)."""
        written = Written(text, self.seats)
        state = self.read(written)
        written.check_all_read()
        return state


AnyRules: TypeAlias = Rules[Any]


def find_move(legal: Sequence[Move], text: str) -> Move:
    """The move with this notation. Dice and victims, which follow its colon, may come in any order."""
    for move in legal:
        if move.text == text:
            return move
    for move in legal if ":" in text else ():
        if _unordered(move.text) == _unordered(text):
            return move
    raise RulesError(f"{quoted(text)} is not a legal move" + ("" if legal else ": the game is over"))


def _unordered(text: str) -> tuple[str, list[str]]:
    head, _, tail = text.partition(":")
    return head, sorted(tail.split("+" if head == "roll" else ","))


def countdown(key: str, plies: int) -> Note | None:
    """A note that counts down, once the end is near."""
    return Note(key, n=plies) if plies <= WARN_AT else None
