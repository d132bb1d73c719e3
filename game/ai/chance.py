"""Expectimax for the dice games, and the five levels that are made of it.

A family describes its game as a `DiceModel`, whose evaluation is each seat's chance to win. The search averages over
all throws, and lets the thrower make the move that the evaluation likes best for him. That suits any number of seats.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from math import log
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from game.ai.effort import Effort, OutOfBudget
from game.ai.weighing import Chances
from game.rules.core import Move, Rules, S

Dice: TypeAlias = tuple[int, ...]
N = TypeVar("N", bound=tuple[Any, ...])  # a node: a position in which a seat, the last item, has to throw

PATIENCE = 0.3  # the most seconds for one decision at full scale: a turn may hold several
JUDGED_A_LOOK = 32  # positions between two looks at the clock
CANDIDATES = 6  # the most that are searched one throw deep; for two throws it is half of this, and so on
MARGIN = 0.25  # in log-odds: what is so far behind the best is not searched; it shrinks in the same way
FOLLOWED = 2  # of the ways in which a move's turn can end, when every move is weighed
_SLIVER = 1e-15  # keeps the odds of a decided game finite


class DiceSkill(NamedTuple):
    depth: int  # throws that it looks ahead
    blur: float  # the standard deviation of its error in judging a move, in log-odds
    hasty: float  # the share of its moves in which it just runs with its foremost piece


SKILLS = {
    1: DiceSkill(depth=0, blur=0.6, hasty=0.35),
    2: DiceSkill(depth=0, blur=0.35, hasty=0.12),
    3: DiceSkill(depth=0, blur=0.18, hasty=0.03),
    4: DiceSkill(depth=0, blur=0.08, hasty=0),
    5: DiceSkill(depth=3, blur=0, hasty=0),
}


class DiceModel(ABC, Generic[S, N]):
    """A game in the form in which it is searched and learned."""

    haze = 1.0  # multiplies the blur of every level

    def __init__(self, throws: Sequence[Move]) -> None:
        total = sum(throw.odds for throw in throws)
        self.throws = {throw.dice: throw.odds / total for throw in throws}

    @abstractmethod
    def node(self, state: S) -> N: ...

    @abstractmethod
    def plays(self, node: N, dice: Dice) -> Sequence[N]:
        """Where each way to play a throw ends, passing included."""

    @abstractmethod
    def winner(self, node: N) -> int | None: ...

    @abstractmethod
    def chances(self, node: N) -> Sequence[float]:
        """Each seat's chance to win: the softmax of the strengths of its `views`, or 1 and 0 after the end."""

    @abstractmethod
    def views(self, node: N) -> list[list[int]]:
        """The features that count for each seat."""

    def ends(self, rules: Rules[S], state: S) -> Sequence[N]:
        """Where the throw that is being played can end."""
        if rules.must_throw(state) or rules.outcome(state):
            return [self.node(state)]
        return [end for move in rules.moves(state) for end in self.ends(rules, rules.apply(state, move))]

    def best(self, plays: Sequence[N], seat: int) -> tuple[N, Sequence[float]]:
        """The play that looks best for a seat, and everyone's chances after it."""
        best, best_chances = plays[0], self.chances(plays[0])
        for play in plays[1:]:
            chances = self.chances(play)
            if chances[seat] > best_chances[seat]:
                best, best_chances = play, chances
        return best, best_chances


def log_odds(chance: float) -> float:
    return log((chance + _SLIVER) / (max(0, 1 - chance) + _SLIVER))


def misjudged(chance: float, effort: Effort, haze: float) -> float:
    """The log-odds of a chance as the effort's level sees them."""
    return log_odds(chance) + effort.random.gauss(0, SKILLS[effort.level].blur * haze)


class Expectimax(Generic[S, N]):
    """One seat's thinking about one decision."""

    def __init__(self, model: DiceModel[S, N], seat: int, effort: Effort) -> None:
        self._model = model
        self._seat = seat
        self._effort = effort
        self._unwatched = JUDGED_A_LOOK

    def best(self, scores: dict[N, float]) -> N:
        """The best of these nodes, given a first score for each. The deeper it looks, the fewer it keeps."""
        with suppress(OutOfBudget):
            for depth in range(1, SKILLS[self._effort.level].depth + 1):
                ranking = sorted(scores, key=scores.__getitem__, reverse=True)[: CANDIDATES // depth]
                close = [node for node in ranking if scores[node] > scores[ranking[0]] - MARGIN / depth]
                if len(close) == 1:
                    break
                scores = {node: log_odds(self.chances(node, depth)[self._seat]) for node in close}
        return max(scores, key=scores.__getitem__)

    def chances(self, node: N, depth: int) -> Chances:
        """Each seat's chance to win, averaged over the next `depth` throws."""
        model = self._model
        if model.winner(node) is not None:
            return model.chances(node)
        weighted = []
        for dice, share in model.throws.items():
            plays = model.plays(node, dice)
            self._watch_clock(len(plays))
            play, chances = model.best(plays, node[-1])
            weighted.append([share * chance for chance in (self.chances(play, depth - 1) if depth > 1 else chances)])
        return list(map(sum, zip(*weighted, strict=True)))

    def _watch_clock(self, positions: int) -> None:
        self._unwatched += positions
        if self._unwatched >= JUDGED_A_LOOK:
            self._unwatched = 0
            if self._effort.expired() or self._effort.elapsed() >= PATIENCE * self._effort.scale:
                raise OutOfBudget


def search_move(model: DiceModel[S, N], rules: Rules[S], state: S, effort: Effort) -> Move:
    """The move that the effort's level plays. Every way to play the throw is judged, however short the time."""
    seat, moves = state.seat, rules.moves(state)
    first_moves = {end: move for move in moves for end in model.ends(rules, rules.apply(state, move))}
    for end, move in first_moves.items():
        if model.winner(end) == seat:
            return move
    forward = [move for move in moves if 0 <= move.start < move.end]
    if forward and effort.random.random() < SKILLS[effort.level].hasty:
        return max(forward, key=lambda move: move.start)
    scores = {end: misjudged(model.chances(end)[seat], effort, model.haze) for end in first_moves}
    return first_moves[Expectimax(model, seat, effort).best(scores)]


def weigh_moves(model: DiceModel[S, N], rules: Rules[S], state: S, effort: Effort) -> list[Chances]:
    """Everyone's chances after each move, all judged equally many throws deep."""
    seat, search = state.seat, Expectimax(model, state.seat, effort)
    ends = [model.ends(rules, rules.apply(state, move)) for move in rules.moves(state)]
    judged = {end: model.chances(end) for each in ends for end in each}
    ends = [sorted(dict.fromkeys(each), key=lambda end: -judged[end][seat])[:FOLLOWED] for each in ends]
    followed = dict.fromkeys(end for each in ends for end in each)
    with suppress(OutOfBudget):
        for depth in range(1, SKILLS[effort.level].depth + 1):
            judged = {end: search.chances(end, depth) for end in followed}
    return [max((judged[end] for end in each), key=lambda chances: chances[seat]) for each in ends]
