"""Iterative-deepening alpha-beta for two players without dice, and the five levels that are made of it.

A family describes its game as a `GridModel`. The search adds principal-variation windows, a transposition table,
history ordering, reductions for late moves and the rule of repetition.
"""

import gc
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from math import inf
from typing import Generic, NamedTuple, TypeAlias

from game.ai.bitboards import Layout
from game.ai.effort import Effort, OutOfBudget
from game.ai.weighing import Scored
from game.rules.core import Move
from game.rules.gridgame import G, GridGame

# A position: the bitboards of the side to move and of the other, what else the game needs, and last the quiet plies.
Node: TypeAlias = tuple[int, ...]

PIECE = 100  # what an evaluation gives for a piece or, where nothing is captured, for a like advantage
WIN = 1_000_000
PLY = 1_000  # a win is worth this much less for each ply that it takes: more than a level ever misjudges
DECIDED = WIN // 2
DRAW_SHYNESS = 4 * PIECE  # what the leader would give to avoid a third repetition
DEEPEST = 60
NODES_A_LOOK = 32  # between two looks at the clock
THINKING_SHARE = 0.97  # of the time; freeing the tables takes the rest
SHORTEST_CYCLE = 4  # plies before a position can stand again
EARLY_MOVES = 3  # the moves after these are first searched less deep
REDUCE_FROM = 3  # the least depth at which that is done


class GridSkill(NamedTuple):
    depth: int
    nodes: float  # at full scale
    blur: float  # the standard deviation of its error in judging a move


SKILLS = {
    1: GridSkill(depth=1, nodes=500, blur=50),
    2: GridSkill(depth=2, nodes=5_000, blur=30),
    3: GridSkill(depth=3, nodes=12_000, blur=18),
    4: GridSkill(depth=5, nodes=32_000, blur=10),
    5: GridSkill(depth=DEEPEST, nodes=inf, blur=0.5),
}


class GridModel(ABC, Generic[G]):
    """A game in the form in which it is searched. Scores are for the side to move."""

    layout: Layout
    repetition_draws = False
    haste = 0.0  # the share of a move's immediate gain that counts extra, against putting off what can wait
    haze = 1.0  # multiplies the errors of every level
    careless: Sequence[float] = (0.8, 0.25, 0.08, 0.02, 0)  # by level: the share of moves that ignore the reply

    def node(self, state: G) -> Node:
        """Unless a game needs more: own pieces, the other's, the seat, quiet plies."""
        return *self.layout.sides(state), state.seat, state.quiet

    @abstractmethod
    def children(self, node: Node) -> list[Node]:
        """The position after each legal move; none when the game is over."""

    @abstractmethod
    def evaluate(self, node: Node) -> int:
        """An estimate or, when the game is over, `WIN`, 0 or `-WIN`."""

    def glance(self, node: Node) -> int:
        """What a player sees who does not think about the next move."""
        return PIECE * (node[0].bit_count() - node[1].bit_count())

    def move_between(self, node: Node, child: Node, moves: Sequence[Move]) -> Move:
        """The one of the rules' moves that leads from `node` to `child`."""
        bit = (*self.layout.bit, 0)  # so that point -1, the hand, is no bit
        return next(
            move
            for move in moves
            if bit[move.start] ^ bit[move.end] == node[0] ^ child[1]
            and (not move.victims or self.layout.mask(move.victims) == node[1] ^ child[0])
        )


def verdict(lead: int) -> int:
    """The score of a game that ends in a count."""
    return WIN * ((lead > 0) - (lead < 0))


def fading(score: int, quiet: int, limit: int) -> int:
    """A lead shrinks to half as the draw for lack of progress nears, so that the leader presses on."""
    return score * (2 * limit - quiet) // (2 * limit)


class _Entry(NamedTuple):
    depth: int
    low: int  # the bounds on the value
    high: int
    best: Node


class AlphaBeta(Generic[G]):
    """The thinking about one move."""

    def __init__(self, model: GridModel[G], state: G, effort: Effort) -> None:
        self.root = model.node(state)
        self.nodes = 0
        self._model = model
        self._effort = effort
        self._skill = SKILLS[effort.level]
        self._next_look = inf
        # A table for each ply keeps the distance of a win exact. Little is lost, as nodes count their quiet plies.
        self._tables: defaultdict[int, dict[Node, _Entry]] = defaultdict(dict)
        self._history: tuple[dict[int, int], dict[int, int]] = ({}, {})  # how well each side's moves have done
        earlier = state.earlier if model.repetition_draws else ()
        stood = Counter(model.node(replace(state, cells=cells, seat=seat))[:-1] for cells, seat in earlier)
        self._seen = {self.root[:-1], *stood}  # the search takes a return to any of these for a draw
        self._seen_twice = {position for position, times in stood.items() if times > 1}

    def best(self, children: Sequence[Node]) -> Node:
        """The one of these children of the root that the level plays. One ply is searched however short the time."""
        model, random, skill = self._model, self._effort.random, self._skill
        values = {child: -self._value(child, 0, -WIN, WIN, 1) for child in random.sample(children, len(children))}
        shy = bool(self._seen_twice) and model.evaluate(self.root) > 0
        biases = {child: self._bias(child, shy) for child in values}
        ranking = sorted(values, key=lambda child: values[child] + biases[child], reverse=True)
        if values[ranking[0]] > DECIDED or len(ranking) == 1:
            return ranking[0]
        if random.random() < model.careless[self._effort.level - 1]:
            return max(biases, key=lambda child: biases[child] - model.glance(child))
        self._next_look = 0
        with suppress(OutOfBudget):
            for depth in range(2, skill.depth + 1):
                if abs(self._promote_best(ranking, biases, depth)) > DECIDED:
                    break
        return ranking[0]

    def scores(self, children: Sequence[Node]) -> Scored:
        """The value of every child at one depth. Of the positions played, only one that stood twice is a draw."""
        self._seen = {self.root[:-1], *self._seen_twice}
        scored = Scored([-self._value(child, 0, -WIN, WIN, 1) for child in children], 1)
        self._next_look = 0
        with suppress(OutOfBudget):
            while scored.depth < DEEPEST and min(map(abs, scored.scores)) <= DECIDED:
                values = [
                    value if abs(value) > DECIDED else -self._value(child, scored.depth, -WIN, WIN, 1)
                    for child, value in zip(children, scored.scores, strict=True)
                ]
                scored = Scored(values, scored.depth + 1)
        return scored

    def _bias(self, child: Node, shy: bool) -> int:
        """What is added to a move's value: the level's error, its haste, and a leader's dislike of a draw."""
        model = self._model
        error = self._effort.random.gauss(0, self._skill.blur * model.haze)
        bias = round(error - model.haste * model.glance(child))
        return bias - DRAW_SHYNESS if shy and self._allows_draw(child) else bias

    def _allows_draw(self, child: Node) -> bool:
        """Whether a position stands for the third time after this move, or can after the reply."""
        return any(node[:-1] in self._seen_twice for node in (child, *self._model.children(child)))

    def _promote_best(self, ranking: list[Node], biases: dict[Node, int], depth: int) -> int:
        """Move each child that beats those before it to the front, so that an unfinished pass counts too."""
        first, *others = ranking
        best = biases[first] - self._value(first, depth - 1, -WIN, WIN, 1)
        for child in others:
            to_beat = best - biases[child]
            if -self._value(child, depth - 1, -to_beat - 1, -to_beat, 1) > to_beat:
                value = -self._value(child, depth - 1, -WIN, -to_beat, 1)
                if value > to_beat:
                    best = value + biases[child]
                    ranking.remove(child)
                    ranking.insert(0, child)
        return best

    def _value(self, node: Node, depth: int, alpha: int, beta: int, ply: int) -> int:
        """The value of a node if it lies between `alpha` and `beta`, and else a bound on it."""
        self.nodes += 1
        if self.nodes >= self._next_look:
            self._look_at_budget()
        model = self._model
        if model.repetition_draws and node[-1] >= SHORTEST_CYCLE and node[:-1] in self._seen:
            return 0
        if depth > 0:
            entry = self._tables[ply].get(node)
            if entry and entry.depth >= depth:
                if entry.low >= beta or entry.low == entry.high:
                    return entry.low
                if entry.high <= alpha:
                    return entry.high
            if children := model.children(node):
                self._order(node, children, entry, ply)
                return self._best_value(node, children, depth, alpha, beta, ply)
        value = model.evaluate(node)
        return value if -WIN < value < WIN else value // WIN * (WIN - ply * PLY)

    def _look_at_budget(self) -> None:
        effort = self._effort
        late = effort.elapsed() >= effort.seconds * THINKING_SHARE
        if late or effort.cancelled() or self.nodes >= self._skill.nodes * effort.scale:
            raise OutOfBudget
        self._next_look = self.nodes + NODES_A_LOOK

    def _order(self, node: Node, children: list[Node], entry: _Entry | None, ply: int) -> None:
        """First the move that was best here before, then captures, then moves that did well elsewhere."""
        own, other, merit = node[0], node[1], self._history[ply & 1].get
        children.sort(key=lambda child: merit(own ^ child[1], 0) + (child[0] != other) * WIN, reverse=True)
        if entry:
            children.remove(entry.best)
            children.insert(0, entry.best)

    def _best_value(self, node: Node, children: list[Node], depth: int, alpha: int, beta: int, ply: int) -> int:
        value_of, position, floor = self._value, node[:-1], alpha
        below = depth - (len(children) > 1 or ply >= DEEPEST)  # a forced move costs no depth
        self._seen.add(position)
        best, best_child = -WIN, children[0]
        for index, child in enumerate(children):
            if index == 0 or below == 0:
                value = -value_of(child, below, -beta, -alpha, ply + 1)
            else:
                late = index >= EARLY_MOVES and depth >= REDUCE_FROM and child[0] == node[1]
                value = -value_of(child, below - late, -alpha - 1, -alpha, ply + 1)
                if value > alpha and (late or value < beta):
                    value = -value_of(child, below, -beta, -alpha, ply + 1)
            if value > best:
                best, best_child = value, child
                if value > alpha:
                    alpha = value
                    if alpha >= beta:
                        break
        self._seen.discard(position)
        if best > floor:
            history, move = self._history[ply & 1], node[0] ^ best_child[1]
            history[move] = history.get(move, 0) + depth * depth
        low, high = best if best > floor else -WIN, best if best < beta else WIN
        self._tables[ply][node] = _Entry(depth, low, high, best_child)
        return best


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A search makes many tuples and no cycles: collecting would free nothing, and take longer than a short search."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_collector_paused()
def search_move(model: GridModel[G], rules: GridGame[G], state: G, effort: Effort, among: Sequence[Node] = ()) -> Move:
    """The move that the effort's level plays. `among` limits it to those that lead to these nodes."""
    moves = rules.moves(state)
    search = AlphaBeta(model, state, effort)
    return model.move_between(search.root, search.best(among or model.children(search.root)), moves)


@_collector_paused()
def score_moves(model: GridModel[G], rules: GridGame[G], state: G, effort: Effort) -> Scored:
    return AlphaBeta(model, state, effort).scores([model.node(rules.apply(state, move)) for move in rules.moves(state)])
