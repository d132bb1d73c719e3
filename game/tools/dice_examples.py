"""Self-play in the dice games, turned into targets for TD(lambda). Needs numpy, which the game itself does not."""

from collections.abc import Iterator, Sequence
from itertools import chain, cycle
from random import Random
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.ai.chance import DiceModel
from game.rules.core import AnyRules

AnyModel: TypeAlias = DiceModel[Any, Any]
ModelledGame: TypeAlias = tuple[AnyRules, AnyModel]
Floats: TypeAlias = NDArray[np.float32]

LONGEST_GAME = 3000  # throws


class Method(NamedTuple):
    trace: float  # lambda
    all_throws: bool = True  # learn from the mean over all throws: slower, but free of luck
    sloppiness: Sequence[float] = (0.0,)  # each seat draws one for a game: its share of random moves


class Example(NamedTuple):
    """A position, and the chances that the evaluation should have given it."""

    views: list[list[int]]
    chances: Sequence[float]


class _Throw(NamedTuple):
    node: Any
    estimate: Sequence[float]  # the chances one throw later
    reached: Sequence[float] | None  # the chances after the play that was made, unless that was a random one


def _opening(rules: AnyRules, random: Random) -> Any:
    """The first position after the opening throws and the set-up."""
    state = rules.start()
    while rules.must_throw(state):
        state = rules.apply(state, random.choice(rules.possible_throws))
    while not rules.must_throw(state):
        state = rules.apply(state, random.choice(rules.moves(state)))
    return state


def _self_play(rules: AnyRules, model: AnyModel, method: Method, random: Random) -> Iterator[_Throw]:
    node, seats = model.node(_opening(rules, random)), range(rules.seats)
    sloppiness = [random.choice(method.sloppiness) for _ in seats]
    throws, shares = list(model.throws), list(model.throws.values())
    for _ in range(LONGEST_GAME):
        if model.winner(node) is not None:
            return
        (dice,), seat = random.choices(throws, shares), node[-1]
        best = {each: model.best(model.plays(node, each), seat) for each in (throws if method.all_throws else [dice])}
        play, reached = best[dice]
        estimate = reached
        if method.all_throws:
            estimate = [sum([model.throws[each] * best[each][1][n] for each in throws]) for n in seats]
        made = random.choice(model.plays(node, dice)) if random.random() < sloppiness[seat] else play
        yield _Throw(node, estimate, reached if made == play else None)
        node = made


def examples(rules: AnyRules, model: AnyModel, method: Method, random: Random) -> list[Example]:
    """One game. A position's target is its estimate, corrected by a share of the error of the next position."""
    learned: list[Example] = []
    for node, target, reached in reversed(list(_self_play(rules, model, method, random))):
        if learned and reached:
            later = learned[-1].chances
            target = [now + method.trace * (new - old) for now, new, old in zip(target, later, reached, strict=True)]
        learned.append(Example(model.views(node), target))
    return learned


def play_round(games: Sequence[ModelledGame], method: Method, positions: int, random: Random) -> list[Example]:
    """Whole games by each of the rules, with its model, in turn, until there are so many examples."""
    batch: list[Example] = []
    turns = cycle(random.sample(games, len(games)))
    while len(batch) < positions:
        batch += examples(*next(turns), method, random)
    return batch


def tally(views: Sequence[list[int]], features: int) -> Floats:
    """A row for each view, with how often it holds each feature."""
    cells = np.repeat(np.arange(len(views)) * features, list(map(len, views))) + np.fromiter(chain(*views), int)
    return np.bincount(cells, minlength=len(views) * features).reshape(-1, features).astype(np.float32)
