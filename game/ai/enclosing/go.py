"""Go-dam: alpha-beta with flood fills for the captures. It keeps its pieces linked and pushes them over the middle."""

from game.ai.bitboards import REMEMBERED, SQUARE_ROWS, SQUARES, around, bits, spread
from game.ai.effort import Effort
from game.ai.memory import remembered
from game.ai.search import PIECE, GridModel, Node, search_move, verdict
from game.rules.core import Move
from game.rules.enclosing import GoDraughts, GoVariant
from game.rules.gridgame import GridState

BOARD = SQUARES.board
NEIGHBOURS = SQUARES.neighbours()
FAR_HALF = (sum(SQUARE_ROWS[5:]), sum(SQUARE_ROWS[:5]))  # for each seat

CAPTURE = 2 * PIECE
ADVANCE = (0, 4, 8, 12, 17, 37, 40, 40, 40, 40)  # by row from a seat's own side; the far half breaks a tie
DETACHED = 10  # for each piece that no chain of its own links to the main force
CORNERED = 40  # and for each that would be cut off if the enemy held every free square next to him
_WORTH = tuple(SQUARES.table(CAPTURE + ADVANCE[9 - y if seat else y] for _, y in SQUARES.grid.xy) for seat in (0, 1))


def _main_force(side: int, room: int) -> int:
    """The side's pieces in the regions of `room` that hold the most of them."""
    main = most = 0
    while side and side.bit_count() >= most:
        force = side & spread(side & -side, room, side)
        side ^= force
        size = force.bit_count()
        if size >= most:
            main, most = force | main * (size == most), size
    return main


@remembered(REMEMBERED)
def _core(side: int) -> int:
    """The largest chain of a side's pieces, which no move of the enemy can split."""
    main = _main_force(side, side)
    return spread(main & -main, main, main)


@remembered(REMEMBERED)
def _shape(side: int, seat: int) -> tuple[int, int, int]:
    """What a side's pieces are worth by themselves, their core, and the squares next to them."""
    core = _core(side)
    worth = sum(map(_WORTH[seat].__getitem__, bits(side))) - DETACHED * (side ^ core).bit_count()
    return worth, core, around(side)


class GoModel(GridModel[GridState]):
    """A node is: own pieces, the other's, the seat, quiet plies."""

    layout = SQUARES
    haze = 1.5  # two walls that meet without a slip tend to draw

    def __init__(self, variant: GoVariant) -> None:
        self._army, self._limit = variant.army, variant.quiet_limit

    def children(self, node: Node) -> list[Node]:
        own, other, seat, quiet = node
        if quiet >= self._limit:
            return []
        free, core = BOARD ^ own ^ other, _core(other)
        # While the enemy is linked within this zone, a move that ends outside it cuts nothing off.
        zone = spread(core, other | around(other ^ core) & free, other)
        if other & ~zone:
            zone = BOARD
        children: list[Node] = []
        for start in bits(own & around(free)):
            for end in bits(NEIGHBOURS[start] & free):
                after, left = own ^ start ^ end, other
                if end & zone and other & ~spread(core, BOARD ^ after, other):
                    left = _main_force(other, BOARD ^ after)
                children.append((left, after, 1 - seat, quiet + 1 if left == other else 0))
        return children

    def evaluate(self, node: Node) -> int:
        own, other, seat, quiet = node
        worth, core, near = _shape(own, seat)
        free = BOARD ^ own ^ other
        if quiet >= self._limit or not near & free:
            across = (own & FAR_HALF[seat]).bit_count() - (other & FAR_HALF[1 - seat]).bit_count()
            return verdict(own.bit_count() - self._army[seat] - other.bit_count() + self._army[1 - seat] or across)
        other_worth, other_core, other_near = _shape(other, 1 - seat)
        cornered = own & ~spread(core, own | free & ~other_near, own)
        other_cornered = other & ~spread(other_core, other | free & ~near, other)
        return worth - other_worth + CORNERED * (other_cornered.bit_count() - cornered.bit_count() // 2)


def choose(rules: GoDraughts, state: GridState, effort: Effort) -> Move:
    return search_move(GoModel(rules.variant), rules, state, effort)
