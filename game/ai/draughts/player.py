"""The five levels, and the way from a state of the rules to a search and back."""

from collections.abc import Callable
from typing import NamedTuple

from game.ai.draughts.board import Position, change_for
from game.ai.draughts.evaluation import DraughtsModel, model_of
from game.ai.draughts.network import best_model_of
from game.ai.draughts.search import MAX_DEPTH, UNLIMITED, DraughtsSearch
from game.ai.effort import Effort
from game.ai.weighing import Scored
from game.rules.core import Move
from game.rules.draughts import Draughts, DraughtsState, DraughtsVariant

OPENING_PIECES = 38  # with at least so many on the board, every level varies its play
OPENING_WHIM = 8


class DraughtsSkill(NamedTuple):
    depth: int
    nodes: int
    whim: int  # the most that a liking for a move adds to its score
    careless: float  # how often it plays what looks good without asking what the reply is
    model: Callable[[DraughtsVariant], DraughtsModel] = model_of


SKILLS = {
    1: DraughtsSkill(depth=1, nodes=100, whim=600, careless=0.96),
    2: DraughtsSkill(depth=1, nodes=400, whim=120, careless=0.25),
    3: DraughtsSkill(depth=3, nodes=2500, whim=50, careless=0),
    4: DraughtsSkill(depth=6, nodes=20_000, whim=0, careless=0),
    5: DraughtsSkill(depth=MAX_DEPTH, nodes=UNLIMITED, whim=0, careless=0, model=best_model_of),
}


def choose(rules: Draughts, state: DraughtsState, effort: Effort) -> Move:
    return analyse(rules, state, effort)[0]


def analyse(rules: Draughts, state: DraughtsState, effort: Effort) -> tuple[Move, DraughtsSearch]:
    """The move, and the finished search with its figures."""
    skill = SKILLS[effort.level]
    model = skill.model(rules.variant)
    position = Position.of(state.cells, state.seat)
    earlier = [Position.of(cells, seat).code for cells, seat in state.earlier]
    search = DraughtsSearch(model, position, earlier, state.quiet, state.ending, effort.expired)
    moves = {change_for(position, move.start, move.end, move.victims): move for move in rules.moves(state)}
    opening = (position.own | position.foe).bit_count() >= OPENING_PIECES
    most = max(skill.whim, OPENING_WHIM) if opening else skill.whim
    # The mover's order decides what a seed plays. In a huge tree of captures it may miss moves: the rules add those.
    in_order = dict.fromkeys([*model.mover.legal(position), *moves])
    whims = {change: effort.random.randint(0, most) for change in in_order if change in moves}
    depth = 0 if effort.random.random() < skill.careless else skill.depth
    return moves[search.best(whims, depth, int(skill.nodes * effort.scale))], search


def weigh(rules: Draughts, state: DraughtsState, effort: Effort) -> Scored:
    """Of the positions played, only one that stood twice is a draw."""
    position = Position.of(state.cells, state.seat)
    twice = [Position.of(*earlier).code for earlier in state.earlier if state.earlier.count(earlier) > 1]
    search = DraughtsSearch(best_model_of(rules.variant), position, twice, state.quiet, state.ending, effort.expired)
    scores = search.scores([change_for(position, move.start, move.end, move.victims) for move in rules.moves(state)])
    return Scored(scores, search.depth)
