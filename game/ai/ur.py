"""The computer player for Ur, with a network for each set of rules."""

from functools import lru_cache

from game.ai.chance import Dice, search_move, weigh_moves
from game.ai.effort import Effort
from game.ai.memory import remembered
from game.ai.network import Network, shipped
from game.ai.race import CACHED_SIDES, ON, Node, RaceModel
from game.ai.solved_tables import read_table
from game.ai.ur_table import WHOLE, sides, table_name
from game.ai.weighing import Chances, Weighing, of_two
from game.rules.core import Move
from game.rules.race import HAND, RaceVariant
from game.rules.ur import DOUBLE, OFF, OPENING_THROW, SAFE, SHARED, Ur, UrState

MOST_PIECES = 7  # that the networks know; a further piece counts as the last of these
# The features of a side: a piece on each square, then each piece in hand, then each piece that is not yet off.
_IN_HAND, _IN_PLAY = OFF - 1, OFF - 1 + MOST_PIECES


class UrModel(RaceModel[UrState]):
    finish = OFF
    features = 2 * (_IN_PLAY + MOST_PIECES)

    def __init__(self, variant: RaceVariant, network: Network) -> None:
        self._finkel, self._rosettes = variant.finkel, variant.rosettes
        self._steps = lru_cache(CACHED_SIDES)(self._find_steps)
        super().__init__(variant, network)

    def stack_features(self, square: int, count: int) -> list[int]:
        """Counting the pieces in play, and not those that are off, lets one network serve any number of pieces."""
        if square == HAND:
            return [_IN_HAND + min(piece, MOST_PIECES - 1) for piece in range(count)]
        if square == OFF:
            return [_IN_PLAY + min(piece, MOST_PIECES - 1) for piece in range(self.variant.pieces - count)]
        return [square - 1] * count

    def _find_steps(self, own: int, roll: int) -> list[tuple[int, int]]:
        """The start and end of each move that the side's own pieces allow."""
        counts = self.counts(own)
        starts = [square for square in range(OFF) if counts[square]]
        if not roll:
            return [] if self._finkel else [(start, HAND) for start in starts if start != HAND and start not in SHARED]
        steps = [(start, OFF - abs(OFF - start - roll)) for start in starts if start + roll <= OFF or not self._finkel]
        return [(start, end) for start, end in steps if end == OFF or not counts[end]]

    def plays(self, node: Node, dice: Dice) -> list[Node]:
        own, enemy, seat = node
        roll = dice[0]
        plays, may_pass = [], True
        for start, end in self._steps(own, roll):
            hit = end in SHARED and enemy & ON[end]
            if hit and end == SAFE:
                continue
            may_pass = may_pass and start + roll > OFF
            moved, other = own - ON[start] + ON[end], enemy - ON[end] + ON[HAND] if hit else enemy
            doubles = start < end == DOUBLE and not self._finkel
            if doubles and (ons := [on for origin, on in self._steps(moved, roll) if origin == DOUBLE]):
                plays += [(other, moved, 1 - seat), self._landed(moved - ON[DOUBLE] + ON[ons[0]], other, seat, ons[0])]
            else:
                plays.append(self._landed(moved, other, seat, end))
        return [*plays, (enemy, own, 1 - seat)] if may_pass else plays

    def _landed(self, own: int, enemy: int, seat: int, square: int) -> Node:
        return (own, enemy, seat) if square in self._rosettes else (enemy, own, 1 - seat)


class SolvedUrModel(UrModel):
    """Exact where the table reaches."""

    def __init__(self, variant: RaceVariant, network: Network) -> None:
        super().__init__(variant, network)
        self._table = read_table(table_name(variant))
        self._numbers = {side: number for number, side in enumerate(sides(variant))}

    def chances(self, node: Node) -> Chances:
        own, enemy, seat = node
        if own in self._numbers and enemy in self._numbers:
            return of_two(seat, self._table[self._numbers[own] * len(self._numbers) + self._numbers[enemy]] / WHOLE)
        return super().chances(node)


@remembered(1)
def model_of(variant: RaceVariant) -> UrModel:
    return UrModel(variant, shipped(table_name(variant)))


@remembered(1)
def solved_model_of(variant: RaceVariant) -> UrModel:
    return SolvedUrModel(variant, shipped(table_name(variant)))


def choose(rules: Ur, state: UrState, effort: Effort) -> Move:
    return search_move(model_of(rules.variant), rules, state, effort)


def standing(rules: Ur, state: UrState) -> Chances:
    """During the opening throws, the seat that throws now is only the likelier one to begin."""
    model = solved_model_of(rules.variant)
    chances = model.chances(model.node(state))
    if not state.opening:
        return chances
    begins = 1 / (2 - model.throws[(OPENING_THROW,)])
    return of_two(state.seat, begins * chances[state.seat] + (1 - begins) * chances[1 - state.seat])


def weigh(rules: Ur, state: UrState, effort: Effort) -> Weighing:
    return weigh_moves(solved_model_of(rules.variant), rules, state, effort)
