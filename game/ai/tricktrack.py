"""The computer player for Tricktrack. It weighs whole turns, and then plays the first die of the best."""

from collections.abc import Sequence

from game.ai.chance import Dice, search_move, weigh_moves
from game.ai.effort import Effort
from game.ai.memory import remembered
from game.ai.network import shipped
from game.ai.race import ON, Node, RaceModel
from game.ai.weighing import Chances, Weighing
from game.rules.core import Move, Rules
from game.rules.race import HAND, RaceVariant
from game.rules.tricktrack import HOME, OFF, Tricktrack, TricktrackState

QUARTER = 6  # points
SHORT = 9  # the most pieces of a short game
_TALL = 4  # pieces on a point beyond this many share a feature

# The features of a side: the height of each point; the pieces in hand and off; and, so that neighbouring points learn
# from each other, the pieces, lone pieces and closed points of each quarter. The last is always there.
_IN_HAND = (OFF - 1) * _TALL
_OFF = _IN_HAND + Tricktrack.pieces
_QUARTERS = _OFF + Tricktrack.pieces
_PIECE, _LONE, _CLOSED = range(_QUARTERS, _QUARTERS + 12, 4)
_CONSTANT = _CLOSED + 4

_OUTSIDE = ON[HOME] - 1  # the part of a side that is not yet home
_Step = tuple[int, int, int]  # both sides after one die, and where the piece landed


class TricktrackModel(RaceModel[TricktrackState]):
    finish = OFF
    features = 2 * (_CONSTANT + 1)
    haze = 0.28  # among so many ways to play a throw, the largest error would win every time

    def stack_features(self, square: int, count: int) -> list[int]:
        """The network knows one number of pieces: those that a variant has fewer count as borne off."""
        if square == HAND:
            return [_CONSTANT, *range(_IN_HAND, _OFF)[:count]]
        if square == OFF:
            return list(range(_OFF, _QUARTERS - self.variant.pieces + count))
        quarter = (square - 1) // QUARTER
        heights = [(square - 1) * _TALL + min(height, _TALL - 1) for height in range(count)]
        kind = _CLOSED if count > 1 else _LONE
        return [*heights, *[_PIECE + quarter] * count, kind + quarter] if count else []

    def _steps(self, own: int, enemy: int, die: int, moved_to: int | None = None) -> list[_Step]:
        """Each way to play one die, the other left aside."""
        counts, theirs = self.counts(own), self.counts(enemy)
        starts = [HAND] if counts[HAND] else [square for square in range(OFF) if counts[square]]
        home = not own & _OUTSIDE
        steps = []
        for start in starts:
            end = start + die
            if home and start == moved_to and counts[start] == 1:
                continue
            if end >= OFF:
                if home and (end == OFF or start == starts[0]):
                    steps.append((own - ON[start] + ON[OFF], enemy, OFF))
            elif theirs[end] < 2:
                steps.append((own - ON[start] + ON[end], enemy - ON[end] + ON[HAND] if theirs[end] else enemy, end))
        return steps

    def plays(self, node: Node, dice: Dice) -> list[Node]:
        own, enemy, seat = node
        low, high = dice
        following = 1 - seat
        both: dict[Node, None] = {}
        single: list[_Step] = []
        for first, second in [(high, low)] if low == high else [(high, low), (low, high)]:
            steps = self._steps(own, enemy, first)
            single = single or steps
            for halfway, other, moved_to in steps:
                for moved, left, _ in self._steps(halfway, other, second, moved_to):
                    both[left, moved, following] = None
        return list(both) or [(left, moved, following) for moved, left, _ in single] or [(enemy, own, following)]

    def ends(self, rules: Rules[TricktrackState], state: TricktrackState) -> Sequence[Node]:
        if len(state.dice) != 1:
            return super().ends(rules, state)
        own, enemy, seat = self.node(state)
        return [(left, moved, 1 - seat) for moved, left, _ in self._steps(own, enemy, state.dice[0], state.moved_to)]


def network_name(variant: RaceVariant) -> str:
    """A short game has a network of its own: the full game never has so many pieces off while both sides enter."""
    return "tricktrack-short" if variant.pieces <= SHORT else "tricktrack"


@remembered(1)
def model_of(variant: RaceVariant) -> TricktrackModel:
    return TricktrackModel(variant, shipped(network_name(variant)))


def choose(rules: Tricktrack, state: TricktrackState, effort: Effort) -> Move:
    return search_move(model_of(rules.variant), rules, state, effort)


def standing(rules: Tricktrack, state: TricktrackState) -> Chances:
    model = model_of(rules.variant)
    return model.chances(model.node(state))


def weigh(rules: Tricktrack, state: TricktrackState, effort: Effort) -> Weighing:
    return weigh_moves(model_of(rules.variant), rules, state, effort)
