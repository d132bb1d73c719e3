"""Belegering: alpha-beta over freedom, which is estimated on the way and counted exactly at the end."""

from __future__ import annotations

from game.ai.bitboards import SQUARES, Leaper, bits
from game.ai.effort import Effort
from game.ai.search import WIN, GridModel, Node, search_move, verdict
from game.rules.core import Move
from game.rules.enclosing import Siege, SiegeState

BOARD = SQUARES.board
EDGE = SQUARES.mask(SQUARES.grid.where(lambda x, y: x in (0, 9) or y in (0, 9)))
_ends = Leaper(SQUARES).ends

MOVE = 12
CLOSING = 68  # the ply from which whole chains of jumps are counted; earlier ones do not last
ON_EDGE = 12  # against each piece there, as it will never have more than two ways


def _outlets(side: int, enemy: int, free: int) -> int:
    """A side's steps and first jumps. In one direction a piece has at most one of the two."""
    return (
        ((side | side << 5 & enemy) << 5 & free).bit_count()
        + ((side | side << 6 & enemy) << 6 & free).bit_count()
        + ((side | side >> 5 & enemy) >> 5 & free).bit_count()
        + ((side | side >> 6 & enemy) >> 6 & free).bit_count()
    )


def _freedom(side: int, enemy: int, free: int) -> int:
    return sum([_ends(start, enemy, free).bit_count() for start in bits(side)])


class SiegeModel(GridModel[SiegeState]):
    """A node is: own pieces, the other's, the other's freedom if this is the count (else 0), plies played."""

    layout = SQUARES
    haze = 2.0  # the last move is worth so much that only larger errors tell the levels apart

    def __init__(self, state: SiegeState) -> None:
        self._measure = _freedom if state.quiet >= CLOSING else _outlets

    def node(self, state: SiegeState) -> Node:
        return *SQUARES.sides(state), state.freedom[1 - state.seat] * (state.quiet >= Siege.quiet_limit), state.quiet

    def children(self, node: Node) -> list[Node]:
        own, other, _, plies = node
        if plies >= Siege.quiet_limit:
            return []
        free = BOARD ^ own ^ other
        afters = [own ^ start ^ end for start in bits(own) for end in bits(_ends(start, other, free))]
        plies += 1
        freedom = len(afters) * (plies == Siege.quiet_limit)
        return [(other, after, freedom, plies) for after in afters]

    def evaluate(self, node: Node) -> int:
        own, other, other_freedom, plies = node
        free = BOARD ^ own ^ other
        if plies >= Siege.quiet_limit:
            freedom = _freedom(own, other, free)
            return verdict(freedom - other_freedom) if freedom else -WIN
        moves = self._measure(own, other, free)
        if not moves:
            return -WIN
        on_edge = (own & EDGE).bit_count() - (other & EDGE).bit_count()
        return MOVE * (moves - self._measure(other, own, free)) - ON_EDGE * on_edge


def choose(rules: Siege, state: SiegeState, effort: Effort) -> Move:
    return search_move(SiegeModel(state), rules, state, effort)
