"""Wolven en Schapen and Vos en Ganzen: alpha-beta that plays out forced captures before it judges a position.

The geese go by the room that the fox has left, the sheep by their way into the pen and the wolves' hold on it.
"""

from abc import abstractmethod
from collections.abc import Sequence
from functools import lru_cache

from game.ai.bitboards import REMEMBERED, Layout, bits
from game.ai.effort import Effort
from game.ai.memory import remembered
from game.ai.search import PIECE, WIN, GridModel, Node, fading, score_moves, search_move
from game.ai.weighing import Weighing
from game.rules.core import Move
from game.rules.gridgame import GridState
from game.rules.grids import CROSS
from game.rules.hunts import FLOCK, HUNTER, UP_OR_SIDEWAYS, Hunt, HuntVariant

ROW = 8  # bits to a row: one more than the board is wide, so that a shift never wraps round
LAYOUT = Layout(CROSS, lambda x, y: x + ROW * y)
BOARD = LAYOUT.board
NEIGHBOURS = LAYOUT.neighbours()
JUMPS = LAYOUT.jumps()
STARS = LAYOUT.mask(point for point in CROSS.points if len(CROSS.links[point]) == 8)
UP_TO_ROW_OF = LAYOUT.table((1 << ROW * (y + 1)) - 1 for _, y in CROSS.xy)

SHOULDER = 6  # for each two of the flock that stand side by side, and so cover each other

FOX_ROW = 25  # against the fox, for each row that he has been driven up
FOX_ROOM = 20  # for each point that the fox can walk to
FOX_STEP = 6  # and for each that he reaches at once
FOX_BEHIND = 10  # for each goose that has passed him for good
OPEN_WAY = 200  # he could walk behind them all
GOOSE_ROW = (0, 40, 70, 92, 106, 110, 106)  # the rear closes up before the front moves on

SHEEP_STEP = 6  # for each step nearer to the back of the pen
PENNED = (0, 0, 0, 0, 10, 35, 60)  # by row
WOLF_IN_PEN = 40
WOLF_STEP = 12


def _leaps(point: int, flock: int, free: int, seen: set[tuple[int, int]]) -> list[tuple[int, int]]:
    """Each way to capture on from `point` that is not among those `seen`: where it ends, and what is left of the flock.

    Jumps cover even distances, so none lands where a victim stood, and victims can be lifted at once.
    """
    found, complete = [], True
    for over, end in JUMPS[point]:
        if over & flock and end & free:
            complete = False
            if (end, flock ^ over) not in seen:
                seen.add((end, flock ^ over))
                found += _leaps(end, flock ^ over, free, seen)
    return [(point, flock)] if complete and seen else found


@remembered(REMEMBERED)
def _near(hunters: int) -> int:
    near = 0
    for hunter in bits(hunters):
        near |= NEIGHBOURS[hunter]
    return near


def _room(points: int, free: int) -> int:
    """All that can be reached from `points` by steps. Each diagonal line has a star at one end."""
    while True:
        stars = points & STARS
        across = points << 1 | points >> 1
        grown = across | points << ROW | points >> ROW | (across << ROW | across >> ROW) & STARS
        beside = stars << 1 | stars >> 1
        grown = points | (grown | beside << ROW | beside >> ROW) & free
        if grown == points:
            return points
        points = grown


class HuntModel(GridModel[GridState]):
    """A node is: own pieces, the other's, the seat, quiet plies."""

    layout = LAYOUT
    repetition_draws = True
    hopeless: tuple[int, int]  # for each seat: the flock's score, in pieces, at which it is content with a draw
    lapses: tuple[Sequence[float], Sequence[float]]  # `careless` for each seat

    def __init__(self, variant: HuntVariant, seat: int | None) -> None:
        """`seat` is who thinks, if not an onlooker. The sides are too unlike to share one idea of a level game."""
        self._level = PIECE * (self.even(variant) if seat is None else self.hopeless[seat])
        self.careless = self.lapses[seat or 0]
        self._retreats, self._limit = variant.flock_retreats, variant.quiet_limit
        self._pen = LAYOUT.mask(variant.pen)
        self._too_few = variant.army[FLOCK] - variant.captures_to_win
        self._flock_steps = LAYOUT.neighbours(variant.flock_ways)
        self._goes_straight = set(UP_OR_SIDEWAYS) <= set(variant.flock_ways)
        self._worth = LAYOUT.table(PIECE + self.place_worth(point) for point in CROSS.points)
        self._flock_worth = lru_cache(maxsize=REMEMBERED)(self._add_worth)

    @abstractmethod
    def even(self, variant: HuntVariant) -> int:
        """The flock's score, in pieces, at which both sides have about the same chance."""

    @abstractmethod
    def place_worth(self, point: int) -> int:
        """What a member of the flock gains by standing there."""

    @abstractmethod
    def goal(self, flock: int, hunters: int) -> int:
        """For the flock: `WIN` or `-WIN` if this hunt's own goal has been reached, and else 0."""

    @abstractmethod
    def hunters_worth(self, flock: int, hunters: int, free: int) -> int: ...

    def _add_worth(self, flock: int) -> int:
        pairs = (flock & flock >> 1).bit_count() + (flock & flock >> ROW).bit_count()
        return sum(map(self._worth.__getitem__, bits(flock))) + SHOULDER * pairs

    def _won(self, flock: int, hunters: int) -> int:
        return self.goal(flock, hunters) or (-WIN if flock.bit_count() <= self._too_few else 0)

    def _captures(self, hunters: int, flock: int, free: int) -> list[Node]:
        return [
            (left, hunters ^ start | end, FLOCK, 0)
            for start in bits(hunters)
            for end, left in _leaps(start, flock, free | start, set())
        ]

    def children(self, node: Node) -> list[Node]:
        own, other, seat, quiet = node
        if quiet >= self._limit or (self._won(other, own) if seat else self._won(own, other)):
            return []
        free, quiet = BOARD ^ own ^ other, quiet + 1
        if seat == HUNTER:
            return list(dict.fromkeys(self._captures(own, other, free))) or [
                (other, own ^ start ^ end, FLOCK, quiet)
                for start in bits(own)
                for end in bits(NEIGHBOURS[start] & free)
            ]
        steps, retreats = self._flock_steps, self._retreats
        return [
            (other, own ^ start ^ end, HUNTER, quiet if retreats or end & UP_TO_ROW_OF[start] else 0)
            for start in bits(own)
            for end in bits(steps[start] & free)
        ]

    def evaluate(self, node: Node) -> int:
        own, other, seat, quiet = node
        flock, hunters, sign = (other, own, -1) if seat == HUNTER else (own, other, 1)
        if won := self._won(flock, hunters):
            return sign * won
        free = BOARD ^ own ^ other
        captures = self._captures(own, other, free) if seat == HUNTER else None
        if not (captures or (_near(own) & free if seat == HUNTER else self._flock_can_move(own, free))):
            return -WIN
        if quiet >= self._limit:
            return 0
        if captures:
            return max(-self.evaluate(child) for child in captures)
        score = self._flock_worth(flock) - self.hunters_worth(flock, hunters, free) - self._level
        return sign * fading(score, quiet, self._limit)

    def _flock_can_move(self, flock: int, free: int) -> bool:
        if self._goes_straight and (flock << 1 | flock >> 1 | flock << ROW) & free:
            return True
        return any(self._flock_steps[start] & free for start in bits(flock))


class FoxModel(HuntModel):
    hopeless = (7, 20)
    # One gap in their line loses the game, so the geese slip less often than the fox, or they would never close in.
    haze = 0.5
    lapses = ((0.8, 0.06, 0.01, 0.005, 0), (0.95, 0.6, 0.18, 0.06, 0))

    def even(self, variant: HuntVariant) -> int:
        return 9 if variant.flock_retreats else 21

    def place_worth(self, point: int) -> int:
        return 0 if self._retreats else GOOSE_ROW[CROSS.xy[point][1]]

    def goal(self, flock: int, hunters: int) -> int:
        return 0 if self._retreats or not hunters or flock & UP_TO_ROW_OF[hunters & -hunters] else -WIN

    def hunters_worth(self, flock: int, hunters: int, free: int) -> int:
        room = _room(hunters, free)
        worth = FOX_ROOM * room.bit_count() + FOX_STEP * (_near(hunters) & free).bit_count()
        if self._retreats or not hunters:
            return worth
        fox = hunters & -hunters
        worth += FOX_BEHIND * (flock & ~UP_TO_ROW_OF[fox]).bit_count() - FOX_ROW * (fox.bit_length() // ROW)
        return worth if flock & UP_TO_ROW_OF[room & -room] else worth + OPEN_WAY


class PenModel(HuntModel):
    hopeless = (11, 24)
    # So large a flock forgives a few errors and collapses under many, so the levels lie closer around that point.
    haze = 1.5
    lapses = ((0.8, 0.14, 0.1, 0.065, 0), (0.9, 0.25, 0.1, 0.05, 0))

    def even(self, variant: HuntVariant) -> int:
        return 20

    def place_worth(self, point: int) -> int:
        x, y = CROSS.xy[point]
        return SHEEP_STEP * (y - max(0, abs(x - 3) - 1)) + (PENNED[y] if LAYOUT.bit[point] & self._pen else 0)

    def goal(self, flock: int, hunters: int) -> int:
        return WIN if flock & self._pen == self._pen else 0

    def hunters_worth(self, flock: int, hunters: int, free: int) -> int:
        return WOLF_IN_PEN * (hunters & self._pen).bit_count() + WOLF_STEP * (_near(hunters) & free).bit_count()


@remembered(2)
def model_of(variant: HuntVariant, seat: int | None) -> HuntModel:
    return (PenModel if variant.pen else FoxModel)(variant, seat)


def choose(rules: Hunt, state: GridState, effort: Effort) -> Move:
    return search_move(model_of(rules.variant, state.seat), rules, state, effort)


def weigh(rules: Hunt, state: GridState, effort: Effort) -> Weighing:
    return score_moves(model_of(rules.variant, None), rules, state, effort)
