"""The computer player for Ganzenbord, whose only decision is the one at the bridge.

`game.tools.dice_bridge` solves the game for two and for three players. Crossing gives the better chance to finish first
in every position but one kind, so that rule is all that is needed here. It is used for more players too. With
`finish=easy` or `wait=short` that exception falls away.
"""

from game.ai.effort import Effort
from game.ai.goose_table import chances
from game.ai.weighing import Chances, Weighing
from game.rules.core import Move
from game.rules.goose import BRIDGE, CROSS, STAY, Goose, GooseState, GooseVariant

THRIFT = {1: 0.6, 2: 0.35, 3: 0.15, 4: 0.05, 5: 0.0}  # how often each level stays only to save a chip
POOR_SQUARE = 3  # the worst that a rival can be sent back to from the bridge


def staying_pays(variant: GooseVariant, state: GooseState) -> bool:
    """Whether staying sends the only rival who is not stuck back to the poor square."""
    if variant.finish == "easy" or variant.wait == "short":
        return False
    rivals = [square for seat, square in enumerate(state.squares) if seat != state.seat and not state.waits[seat].held]
    return state.came_from == POOR_SQUARE and rivals == [BRIDGE]


def choose(rules: Goose, state: GooseState, effort: Effort) -> Move:
    return STAY if effort.random.random() < THRIFT[effort.level] or staying_pays(rules.variant, state) else CROSS


def standing(rules: Goose, state: GooseState) -> Chances:
    return chances(rules.variant, state)


def weigh(rules: Goose, state: GooseState, effort: Effort) -> Weighing:
    return [standing(rules, rules.apply(state, move)) for move in rules.moves(state)]
