"""Molen and Grote Molen: alpha-beta over pieces, room to move, and mills that are about to close."""

from functools import lru_cache
from typing import NamedTuple

from game.ai.bitboards import REMEMBERED, Layout, bits
from game.ai.effort import Effort
from game.ai.memory import remembered
from game.ai.search import PIECE, WIN, GridModel, Node, fading, score_moves, search_move
from game.ai.weighing import Weighing
from game.rules.core import Move
from game.rules.mills import Mills, MillState, RowVariant

FLYING = 3  # the pieces with which a side flies, and below which it has lost

ROOM = 8  # for each free point that a side can slide to
FLIGHT = 90  # instead, for a side that flies, so that there is no hurry to take its fourth piece
JUNCTION = 2  # for each line that leaves one of its pieces
MILL = 8  # for each piece in a mill
OPEN_PAIR = 10  # for each free point that would complete a row
THREAT = 15  # a mill that it can close, but that can still be stopped
SURE_MILL = 65  # one that cannot be stopped
MILL_NOW = 85  # one that the side to move closes


class SideShape(NamedTuple):
    """What follows from one side's pieces alone. A search meets the same few again and again."""

    gaps: int  # the points that would complete a row
    closers: int  # those of them that a piece from outside the row can slide to
    milled: int  # the pieces that stand in a mill
    reach: int  # the points next to a piece
    pieces: int
    worth: int


class MillModel(GridModel[MillState]):
    """A node is: own pieces, the other's, own hand, the other's hand, quiet plies."""

    repetition_draws = True

    def __init__(self, variant: RowVariant) -> None:
        self.layout = Layout(variant.grid)
        self._rows = [self.layout.mask(row) for row in variant.rows]
        self._neighbours = self.layout.neighbours()
        self._worth = {bit: PIECE + JUNCTION * near.bit_count() for bit, near in self._neighbours.items()}
        self._placing_takes, self._protect_mills = variant.placing_takes, variant.protect_mills
        self._limit = variant.quiet_limit
        self._shape = lru_cache(maxsize=REMEMBERED)(self._measure)

    def _measure(self, side: int) -> SideShape:
        gaps = closers = milled = reach = worth = 0
        absent, neighbours = ~side, self._neighbours
        for row in self._rows:
            missing = row & absent
            if not missing:
                milled |= row
            elif missing in neighbours:
                gaps |= missing
                if neighbours[missing] & side & ~row:
                    closers |= missing
        for piece in bits(side):
            reach |= neighbours[piece]
            worth += self._worth[piece]
        return SideShape(gaps, closers, milled, reach, side.bit_count(), worth + MILL * milled.bit_count() // 3)

    def node(self, state: MillState) -> Node:
        return *self.layout.sides(state), state.hands[state.seat], state.hands[1 - state.seat], state.quiet

    def children(self, node: Node) -> list[Node]:
        own, other, hand, other_hand, quiet = node
        shape = self._shape(own)
        if shape.pieces + hand < FLYING or quiet >= self._limit:
            return []
        free = self.layout.board ^ own ^ other
        if hand:
            hand, quiet = hand - 1, 0
            closing = shape.gaps & free if self._placing_takes and other else 0
            mills = [own | end for end in bits(closing)]
            plain = [own | end for end in bits(free ^ closing)]
        else:
            quiet += 1
            mills, plain = self._slides(own, free, shape)
        children: list[Node] = [(other, after, other_hand, hand, quiet) for after in plain]
        if mills:
            loose = other & ~self._shape(other).milled if self._protect_mills else 0
            victims = bits(loose or other) or (0,)  # in a written position all of them may still be in hand
            children += [(other ^ victim, after, other_hand, hand, 0) for after in mills for victim in victims]
        return children

    def _slides(self, own: int, free: int, shape: SideShape) -> tuple[list[int], list[int]]:
        """The side's pieces after each slide or flight: those that close a mill, and the others."""
        mills, plain = [], []
        flies, gaps, neighbours = shape.pieces == FLYING, shape.gaps, self._neighbours
        for start in bits(own):
            rest = own ^ start
            for end in bits(free if flies else free & neighbours[start]):
                if end & gaps and end & self._shape(rest).gaps:
                    mills.append(rest | end)
                else:
                    plain.append(rest | end)
        return mills, plain

    def evaluate(self, node: Node) -> int:
        own, other, hand, other_hand, quiet = node
        gaps, closers, _, reach, pieces, worth = self._shape(own)
        other_gaps, other_closers, _, other_reach, other_pieces, other_worth = self._shape(other)
        free = self.layout.board ^ own ^ other
        anywhere, other_anywhere = hand or pieces == FLYING, other_hand or other_pieces == FLYING
        if pieces + hand < FLYING or not (anywhere or reach & free):
            return -WIN
        if quiet >= self._limit:
            return 0
        score = worth - other_worth + PIECE * (hand - other_hand)
        score += FLIGHT if pieces + hand == FLYING else ROOM * (reach & free).bit_count()
        score -= FLIGHT if other_pieces + other_hand == FLYING else ROOM * (other_reach & free).bit_count()
        score += OPEN_PAIR * ((gaps & free).bit_count() - (other_gaps & free).bit_count())
        if hand and not self._placing_takes:
            return score + THREAT * ((closers & free).bit_count() - (other_closers & free).bit_count())
        threats = free & (other_gaps if other_anywhere else other_closers)
        if free & (gaps if anywhere else closers):
            score += MILL_NOW if other_pieces + other_hand > FLYING else 10 * PIECE
            threats &= threats - 1  # the piece that it takes undoes one
        if threats:
            unstoppable = threats & (threats - 1) or not (anywhere or threats & reach)
            score -= SURE_MILL if unstoppable else THREAT
        return fading(score, quiet, self._limit) if quiet else score


model_of = remembered(1)(MillModel)


def choose(rules: Mills, state: MillState, effort: Effort) -> Move:
    return search_move(model_of(rules.variant), rules, state, effort)


def weigh(rules: Mills, state: MillState, effort: Effort) -> Weighing:
    return score_moves(model_of(rules.variant), rules, state, effort)
