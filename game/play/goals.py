"""What the task of a lesson can ask for. A goal is judged by the rules, so every way to reach it counts."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.rules.core import AnyRules, Move, State
from game.rules.picture import Capture, Crown, Event, Piece


class WholeTurn(NamedTuple):
    """What one seat plays, until another is to act or it has to throw again."""

    rules: AnyRules
    moves: tuple[Move, ...]
    states: tuple[State, ...]  # before each move, and after the last

    @property
    def seat(self) -> int:
        return self.states[0].seat

    @property
    def over(self) -> bool:
        rules, state = self.rules, self.states[-1]
        return bool(self.moves) and bool(state.seat != self.seat or rules.outcome(state) or rules.must_throw(state))

    @property
    def winner(self) -> int | None:
        outcome = self.rules.outcome(self.states[-1])
        return outcome.winner if outcome else None

    @property
    def events(self) -> list[Event]:
        steps = zip(self.states, self.moves, strict=False)
        return [event for state, move in steps for event in self.rules.events(state, move)]

    @property
    def victims(self) -> list[Piece]:
        return [event.piece for event in self.events if isinstance(event, Capture) and event.piece.owner != self.seat]

    def then(self, move: Move) -> "WholeTurn":
        return WholeTurn(self.rules, (*self.moves, move), (*self.states, self.rules.apply(self.states[-1], move)))

    def endings(self) -> Iterator["WholeTurn"]:
        """Every way to finish this turn."""
        if self.over:
            yield self
        else:
            for move in self.rules.legal(self.states[-1]):
                yield from self.then(move).endings()

    def replies(self) -> Iterator["WholeTurn"]:
        """Every turn that can follow, with every throw."""
        return WholeTurn(self.rules, (), self.states[-1:]).endings()


def _places(turn: WholeTurn, state: State) -> list[str]:
    return [piece.place for piece in turn.rules.picture(state) if piece.owner == turn.seat]


def _enters_camp(turn: WholeTurn) -> bool:
    camp = {piece.place for piece in turn.rules.picture(turn.rules.start()) if piece.owner == 1 - turn.seat}
    before, after = (camp.intersection(_places(turn, state)) for state in (turn.states[0], turn.states[-1]))
    return len(after) > len(before)


GoalTest = Callable[[WholeTurn, int], bool]  # the number is the task's `at_least`

# What the learner's own turn has to do.
DEEDS: dict[str, GoalTest] = {
    "win": lambda turn, _: turn.winner == turn.seat,
    "capture": lambda turn, at_least: len(turn.victims) >= at_least,
    "capture_king": lambda turn, _: any(piece.kind == "king" for piece in turn.victims),
    "crown": lambda turn, _: any(isinstance(event, Crown) for event in turn.events),
    "enter_camp": lambda turn, _: _enters_camp(turn),
    "pair_up": lambda turn, _: 1 not in Counter(_places(turn, turn.states[-1])).values(),
}

# What has to hold for every reply.
GUARDS: dict[str, GoalTest] = {
    "stop_win": lambda reply, _: reply.winner != reply.seat,
    "stop_capture": lambda reply, _: not reply.victims,
    "give_away": lambda reply, at_least: len(reply.victims) >= at_least,
}


def judge(turn: WholeTurn, goal: str, at_least: int) -> tuple[bool, tuple[Move, ...]]:
    """Whether a finished turn meets the goal, and the reply that shows it, if the goal is about the reply."""
    if goal in DEEDS:
        return DEEDS[goal](turn, at_least), ()
    if turn.rules.outcome(turn.states[-1]):
        return turn.winner == turn.seat, ()
    replies = list(turn.replies())
    spoilers = [reply for reply in replies if not GUARDS[goal](reply, at_least)]
    return (False, spoilers[0].moves) if spoilers else (True, replies[0].moves if goal == "give_away" else ())
