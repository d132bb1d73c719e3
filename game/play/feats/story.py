"""A finished match as one seat lived it: what the feats are judged from."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import Generic, NamedTuple, TypeVar

from game.play.match import Match
from game.rules.core import AnyRules, Move, State
from game.rules.picture import Event, Notice, plain_key

S = TypeVar("S", bound=State)


class StoryStep(Generic[S]):
    """One step. Its events are worked out once, and only if a feat asks: a match can have thousands of steps."""

    def __init__(self, rules: AnyRules, before: S, move: Move, after: S) -> None:
        self._rules, self.before, self.move, self.after = rules, before, move, after

    @cached_property
    def events(self) -> list[Event]:
        return self._rules.events(self.before, self.move)

    def notices(self, *keys: str) -> int:
        """How many of its notices have one of these keys, whatever a house rule adds to it."""
        return sum(isinstance(event, Notice) and plain_key(event.note.key) in keys for event in self.events)


class Story(NamedTuple, Generic[S]):
    rules: AnyRules
    seat: int
    steps: Sequence[StoryStep[S]]  # everybody's
    own: Sequence[StoryStep[S]]  # those that this seat threw or chose
    end: S
    won: str  # the reason of its win on the board; empty after a loss, a draw or somebody's resignation

    @property
    def others(self) -> Iterator[StoryStep[S]]:
        return (step for step in self.steps if step.before.seat != self.seat)

    @property
    def turns(self) -> Iterator[list[StoryStep[S]]]:
        """Its own steps, in runs that nobody else came between."""
        runs = groupby(self.steps, key=lambda step: step.before.seat)
        return (list(run) for seat, run in runs if seat == self.seat)


def stories(match: Match) -> Iterator[Story[State]]:
    """One for each person at the table. What was undone is no part of it."""
    rules, states, outcome = match.rules, match.states, match.outcome
    steps = [StoryStep(rules, states[index], move, states[index + 1]) for index, move in enumerate(match.moves)]
    for seat, player in enumerate(match.players):
        if player.human:
            won = outcome.reason if outcome and outcome.winner == seat and not match.ending else ""
            yield Story(rules, seat, steps, [step for step in steps if step.before.seat == seat], match.state, won)
