"""Belegering: alpha-beta over freedom, which is estimated on the way and counted exactly at the end."""

from game.ai.bitboards import SQUARES, Leaper, bits
from game.ai.effort import Effort
from game.ai.memory import remembered
from game.ai.search import WIN, GridModel, Node, search_move, verdict
from game.rules.core import Move
from game.rules.enclosing import Siege, SiegeState
from game.rules.grids import DIAGONALS
from game.rules.leaping import LeapingVariant

EDGE = SQUARES.mask(SQUARES.grid.where(lambda x, y: x in (0, 9) or y in (0, 9)))
_leaper = remembered(2)(Leaper)

MOVE = 12
CLOSING = 12  # the last plies, in which whole chains of jumps are counted; earlier ones do not last
ON_EDGE = 12  # against each piece there, as it will never have more than two ways


def _outlets(side: int, enemy: int, free: int, seat: int) -> int:
    """A side's steps and first jumps over the enemy. In one direction a piece has at most one of the two."""
    return (
        ((side | side << 5 & enemy) << 5 & free).bit_count()
        + ((side | side << 6 & enemy) << 6 & free).bit_count()
        + ((side | side >> 5 & enemy) >> 5 & free).bit_count()
        + ((side | side >> 6 & enemy) >> 6 & free).bit_count()
    )


class Besieging(GridModel[SiegeState]):
    """The moves of Belegering, with or without prisoners."""

    layout = SQUARES

    def __init__(self, variant: LeapingVariant) -> None:
        self._ends = [_leaper(SQUARES, ways).ends for ways in variant.ways]
        self._board = SQUARES.board ^ SQUARES.mask(variant.barrier)
        self._jumps_own, self._limit = variant.jumps_own, variant.quiet_limit
        # Whether pieces go every way and jump only the enemy, so that shifts of a whole side find their moves.
        self._plain = not variant.jumps_own and all(set(DIAGONALS) <= set(ways) for ways in variant.ways)

    def _freedom(self, side: int, enemy: int, free: int, seat: int) -> int:
        ends, jumpable = self._ends[seat], enemy | side if self._jumps_own else enemy
        return sum([ends(start, jumpable, free).bit_count() for start in bits(side)])

    def _leaps(self, own: int, other: int, seat: int) -> list[int]:
        """The seat's pieces after each of its moves."""
        ends, jumpable, free = self._ends[seat], other | own if self._jumps_own else other, self._board ^ own ^ other
        return [own ^ start ^ end for start in bits(own) for end in bits(ends(start, jumpable, free))]


class SiegeModel(Besieging):
    """A node is: own pieces, the other's, the seat, the other's freedom if this is the count (else 0), plies played."""

    haze = 2.0  # the last move is worth so much that only larger errors tell the levels apart

    def __init__(self, variant: LeapingVariant, state: SiegeState) -> None:
        super().__init__(variant)
        self._measure = _outlets if self._plain and state.quiet < self._limit - CLOSING else self._freedom

    def node(self, state: SiegeState) -> Node:
        freedom = state.freedom[1 - state.seat] if state.quiet >= self._limit else 0
        return *SQUARES.sides(state), state.seat, freedom, state.quiet

    def children(self, node: Node) -> list[Node]:
        own, other, seat, _, plies = node
        if plies >= self._limit:
            return []
        afters = self._leaps(own, other, seat)
        seat, plies = 1 - seat, plies + 1
        freedom = len(afters) if plies == self._limit else 0
        return [(other, after, seat, freedom, plies) for after in afters]

    def evaluate(self, node: Node) -> int:
        own, other, seat, other_freedom, plies = node
        free = self._board ^ own ^ other
        if plies >= self._limit:
            freedom = self._freedom(own, other, free, seat)
            return verdict(freedom - other_freedom) if freedom else -WIN
        moves = self._measure(own, other, free, seat)
        if not moves:
            return -WIN
        on_edge = (own & EDGE).bit_count() - (other & EDGE).bit_count()
        return MOVE * (moves - self._measure(other, own, free, 1 - seat)) - ON_EDGE * on_edge


def choose(rules: Siege, state: SiegeState, effort: Effort) -> Move:
    return search_move(SiegeModel(rules.variant, state), rules, state, effort)
