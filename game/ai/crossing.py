"""Hoekdam, Halma-Dam and Gold Rush: alpha-beta over the steps that each side still needs.

On the way over, that is each piece's distance, with a surcharge for stragglers, who get shut in or lose the count.
Distance alone stalls at the end, when the last holes of the goal lie beside or behind pieces that have arrived. So
from there on each piece outside is paired with a hole. Some step always shortens the sum over those pairs, because a
piece that stands in the way can go ahead and leave its own place to the one behind it.
"""

from functools import lru_cache

from game.ai.bitboards import REMEMBERED, Layout, Leaper, bits
from game.ai.effort import Effort
from game.ai.memory import remembered
from game.ai.search import WIN, GridModel, Node, score_moves, search_move, verdict
from game.ai.weighing import Weighing
from game.rules.core import Move
from game.rules.crossing import Crossing, CrossingState
from game.rules.leaping import LeapingVariant

STEP = 30  # a piece costs this for each step of its distance, and the square of that distance on top
AT_HOME = 50  # for each piece still in its own camp
LAST_PIECES = 6  # outside the goal, from which on they are paired with holes
STALLED = 4  # quiet plies, after which that begins sooner:
LAST_PIECES_STALLED = 9
CLEAR_SIGHT = 0.15  # of a level's usual errors, at the end or when stalled: even a beginner then finds the way
PAIRED_EXACTLY = 5  # with more pieces outside, the closest pairs are taken first


class Course:
    """One seat's way across the board."""

    def __init__(self, variant: LeapingVariant, seat: int) -> None:
        self.layout = layout = Layout(variant.grid)
        self.camp, self.goal = layout.mask(variant.camps[seat]), layout.mask(variant.camps[1 - seat])
        self.leaper = Leaper(layout, variant.ways[seat])
        self.distance = layout.table(variant.distance[seat])
        near = layout.neighbours(variant.ways[seat])
        self.ahead = {
            bit: sum(p for p in bits(near[bit]) if self.distance[p] < far) for bit, far in self.distance.items()
        }
        self._steps = {bit: self._steps_from(point, variant, seat) for point, bit in enumerate(layout.bit)}
        self._surcharge = {bit: far * far + (AT_HOME if bit & self.camp else 0) for bit, far in self.distance.items()}
        self._price = {bit: STEP * far + self._surcharge[bit] for bit, far in self.distance.items()}
        self._paired = lru_cache(maxsize=REMEMBERED)(self._pair)
        self.cost_afar = lru_cache(maxsize=REMEMBERED)(self._cost_afar)
        self.cost_near = lru_cache(maxsize=REMEMBERED)(self._cost_near)

    def _steps_from(self, start: int, variant: LeapingVariant, seat: int) -> dict[int, int]:
        """The steps over an empty board to each point of the goal; more than any route has if there is no way."""
        steps, bit = variant.grid.distances(start, variant.barrier, variant.ways[seat]), self.layout.bit
        return {bit[hole]: steps.get(hole, len(bit)) for hole in variant.camps[1 - seat]}

    def _pair(self, outside: int, holes: int) -> int:
        """The steps that bring these pieces to these holes."""
        if not (outside and holes):
            return 0
        if outside.bit_count() > PAIRED_EXACTLY:
            steps, piece, hole = min((self._steps[p][h], p, h) for p in bits(outside) for h in bits(holes))
            return steps + self._paired(outside ^ piece, holes ^ hole)
        piece = outside & -outside
        steps_to, choices = self._steps[piece], bits(holes)
        if len(choices) > PAIRED_EXACTLY:  # a side that lacks pieces: the others cannot take all the nearest holes
            choices = tuple(sorted(choices, key=steps_to.__getitem__)[: outside.bit_count()])
        return min([steps_to[hole] + self._paired(outside ^ piece, holes ^ hole) for hole in choices])

    def _cost_afar(self, side: int) -> int:
        return sum(map(self._price.__getitem__, bits(side)))

    def _cost_near(self, side: int) -> int:
        outside = side & ~self.goal
        surcharge = sum(self._surcharge[piece] for piece in bits(side & self.camp))
        return STEP * self._paired(outside, self.goal & ~side) + surcharge

    def standing(self, side: int) -> tuple[int, int]:
        """What the count goes by: the pieces in their own camp, then the steps to go."""
        to_go = sum(self.distance[bit] for bit in bits(side)) - sum(self.distance[bit] for bit in bits(self.goal))
        return (side & self.camp).bit_count(), to_go


_course = remembered(2)(Course)


class CrossingModel(GridModel[CrossingState]):
    """A node is: own pieces, the other's, the seat, how far each of them is above its lowest figure, quiet plies."""

    haste = 0.25

    def __init__(self, variant: LeapingVariant, state: CrossingState) -> None:
        """The measure of each side is chosen once, for `state`, so that all scores of a search can be compared."""
        self._courses = [_course(variant, seat) for seat in (0, 1)]
        self.layout = self._courses[0].layout
        self._jumps_own, self._swap, self._limit = variant.jumps_own, variant.swap, variant.quiet_limit
        self._board = self.layout.board ^ self.layout.mask(variant.barrier)
        outside = [len(set(state.held(seat)) - variant.camps[1 - seat]) for seat in (0, 1)]
        few = LAST_PIECES_STALLED if state.quiet >= STALLED else LAST_PIECES
        if outside[state.seat] <= few or state.quiet >= STALLED:
            self.haze = CLEAR_SIGHT
        self._costs = [
            course.cost_near if left <= few else course.cost_afar
            for course, left in zip(self._courses, outside, strict=True)
        ]

    def node(self, state: CrossingState) -> Node:
        sides = dict(zip((state.seat, 1 - state.seat), self.layout.sides(state), strict=True))
        above = (self._courses[seat].standing(side)[1] - state.lowest[seat] for seat, side in sides.items())
        return *sides.values(), state.seat, *above, state.quiet

    def children(self, node: Node) -> list[Node]:
        own, other, seat, above, other_above, quiet = node
        course = self._courses[seat]
        if not (course.camp & ~other and course.goal & ~own) or quiet >= self._limit:
            return []
        free, jumpable = self._board & ~(own | other), other | own if self._jumps_own else other
        distance, ends = course.distance, course.leaper.ends
        leaps = [
            (above + distance[end] - distance[start], own ^ start ^ end)
            for start in bits(own)
            for end in bits(ends(start, jumpable, free))
        ]
        leaps.sort()
        swaps = self._swaps(node) if self._swap and not (leaps and leaps[0][0] < above) else []
        seat, quiet = 1 - seat, quiet + 1
        return swaps + [
            (other, after, seat, other_above, 0, 0) if left < 0 else (other, after, seat, other_above, left, quiet)
            for left, after in (leaps if leaps or swaps else [(above, own)])
        ]

    def _swaps(self, node: Node) -> list[Node]:
        """The positions after each swap of a side that is blocked. Either side may reach a new lowest figure by it."""
        own, other, seat, above, other_above, quiet = node
        course, theirs = self._courses[seat], self._courses[1 - seat].distance
        swaps: list[Node] = []
        for start in bits(own):
            for end in bits(course.ahead[start] & other):
                left = above + course.distance[end] - course.distance[start]
                other_left = other_above + theirs[start] - theirs[end]
                plies = 0 if left < 0 or other_left < 0 else quiet + 1
                swaps.append(
                    (other ^ start ^ end, own ^ start ^ end, 1 - seat, max(other_left, 0), max(left, 0), plies)
                )
        return swaps

    def evaluate(self, node: Node) -> int:
        own, other, seat, _, _, quiet = node
        if not self._courses[seat].camp & ~other:
            return -WIN
        if not self._courses[seat].goal & ~own:  # by the other's swap
            return WIN
        if quiet >= self._limit:
            mine, theirs = self._courses[seat].standing(own), self._courses[1 - seat].standing(other)
            return verdict((theirs > mine) - (theirs < mine))
        return self.glance(node)

    def glance(self, node: Node) -> int:
        return self._costs[1 - node[2]](node[1]) - self._costs[node[2]](node[0])


def choose(rules: Crossing, state: CrossingState, effort: Effort) -> Move:
    return search_move(CrossingModel(rules.variant, state), rules, state, effort)


def weigh(rules: Crossing, state: CrossingState, effort: Effort) -> Weighing:
    return score_moves(CrossingModel(rules.variant, state), rules, state, effort)
