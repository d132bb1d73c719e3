"""Belegering with prisoners: alpha-beta over the prisoners taken, and over pieces that are running out of ways."""

from game.ai.bitboards import SQUARES, around, bits
from game.ai.effort import Effort
from game.ai.enclosing.siege import Besieging
from game.ai.search import WIN, Node, search_move, verdict
from game.rules.core import Move
from game.rules.enclosing import PRISONERS_TO_WIN, Siege, SiegeState
from game.rules.leaping import LeapingVariant

PRISONER = 300
ONE_WAY = 40  # against each piece beside an enemy that has one step or jump left
TWO_WAYS = 12


def _ways_out(enemy: int, free: int) -> tuple[int, int, int, int]:
    """For each direction, the squares from which a piece can step that way, or jump the enemy."""
    return (
        (free | free >> 5 & enemy) >> 5,
        (free | free >> 6 & enemy) >> 6,
        (free | free << 5 & enemy) << 5,
        (free | free << 6 & enemy) << 6,
    )


def _pressure(side: int, enemy: int, free: int) -> int:
    a, b, c, d = _ways_out(enemy, free)
    front = side & around(enemy)
    two = a & b | c & d | (a | b) & (c | d)
    three = a & b & (c | d) | c & d & (a | b)
    return ONE_WAY * (front & ~two).bit_count() + TWO_WAYS * (front & ~three).bit_count()


class PrisonersModel(Besieging):
    """A node is: own pieces, the other's, the seat, the prisoners that each has taken, the other's freedom if this is
    the count (else 0), quiet plies.
    """

    def __init__(self, variant: LeapingVariant) -> None:
        super().__init__(variant)
        self._neighbours = [SQUARES.neighbours(ways) for ways in variant.ways]

    def _besieged(self, side: int, enemy: int, seat: int) -> int:
        """The side's pieces that stand next to an enemy, and can neither step nor jump."""
        free = self._board ^ side ^ enemy
        front = side & around(enemy)
        if self._plain:
            a, b, c, d = _ways_out(enemy, free)
            return front & ~(a | b | c | d)
        ends, near, jumpable = self._ends[seat], self._neighbours[seat], enemy | side if self._jumps_own else enemy
        return sum(piece for piece in bits(front) if near[piece] & enemy and not ends(piece, jumpable, free))

    def node(self, state: SiegeState) -> Node:
        seat, taken = state.seat, state.taken
        freedom = state.freedom[1 - seat] if state.quiet >= self._limit else 0
        return *SQUARES.sides(state), seat, taken[seat], taken[1 - seat], freedom, state.quiet

    def children(self, node: Node) -> list[Node]:
        own, other, seat, taken, lost, _, quiet = node
        if quiet >= self._limit or max(taken, lost) >= PRISONERS_TO_WIN:
            return []
        afters = self._leaps(own, other, seat)
        seat, quiet = 1 - seat, quiet + 1
        freedom = len(afters) if quiet == self._limit else 0
        return [
            (other ^ held, after, seat, lost, taken + held.bit_count(), 0, 0)
            if (held := self._besieged(other, after, seat))
            else (other, after, seat, lost, taken, freedom, quiet)
            for after in afters
        ]

    def evaluate(self, node: Node) -> int:
        own, other, seat, taken, lost, other_freedom, quiet = node
        if max(taken, lost) >= PRISONERS_TO_WIN:
            return verdict(taken - lost)
        free = self._board ^ own ^ other
        if not (self._plain and own & around(free)) and not self._freedom(own, other, free, seat):
            return -WIN
        if quiet >= self._limit:
            return verdict(taken - lost or self._freedom(own, other, free, seat) - other_freedom)
        return PRISONER * (taken - lost) + _pressure(other, own, free) - _pressure(own, other, free)


def choose(rules: Siege, state: SiegeState, effort: Effort) -> Move:
    return search_move(PrisonersModel(rules.variant), rules, state, effort)
