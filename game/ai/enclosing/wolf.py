"""Wolf en Schapen: alpha-beta over the wolf's room and the sheep's line, and at level 5 the solved table."""

from game.ai.bitboards import SQUARE_ROWS, SQUARES, around, bits, spread
from game.ai.effort import Effort
from game.ai.enclosing.wolf_table import FLOCK, doomed
from game.ai.search import WIN, GridModel, Node, score_moves, search_move
from game.ai.weighing import Weighing, of_two
from game.rules.core import Move
from game.rules.enclosing import SHEEP, WOLF, WolfAndSheep
from game.rules.gridgame import GridState
from game.rules.grids import UP_DIAGONALS

BOARD = SQUARES.board
STEPS = (SQUARES.neighbours(UP_DIAGONALS), SQUARES.neighbours())  # for each seat
ROW = SQUARES.table(y for _, y in SQUARES.grid.xy)
IN_FRONT_OF = {bit: sum(SQUARE_ROWS[row + 1 :]) for bit, row in ROW.items()} | {0: 0}

KNOWS = {1: 0.0, 2: 0.0, 3: 0.5, 4: 0.9, 5: 1.0}  # the share of its moves in which a level looks in the table

OPEN_WAY = 150  # the wolf could walk past the sheep if they stood still
WOLF_ROOM = 4  # for each square that he can walk to
WOLF_AWAY = 10  # for each row between him and the hindmost sheep
RAGGED = 15  # for each row between the hindmost sheep and the foremost


def in_front(sheep: int) -> int:
    """The squares on which the wolf has not yet got behind the sheep."""
    return IN_FRONT_OF[sheep & -sheep]


class WolfModel(GridModel[GridState]):
    """A node is: own pieces, the other's, the seat, and 0, as no plies are counted."""

    layout = SQUARES

    def children(self, node: Node) -> list[Node]:
        own, other, seat, _ = node
        sheep, wolf = (other, own) if seat == WOLF else (own, other)
        free = BOARD ^ own ^ other
        if wolf and not wolf & in_front(sheep):
            return []
        if seat == WOLF and not wolf:
            return [(sheep, square, SHEEP, 0) for square in bits(SQUARE_ROWS[-1] & free)]
        steps = STEPS[seat]
        return [(other, own ^ start ^ end, 1 - seat, 0) for start in bits(own) for end in bits(steps[start] & free)]

    def evaluate(self, node: Node) -> int:
        own, other, seat, _ = node
        sheep, wolf, sign = (other, own, -1) if seat == WOLF else (own, other, 1)
        free, front = BOARD ^ own ^ other, in_front(sheep)
        if wolf and not wolf & front:
            return -sign * WIN
        if own and not (around(own) if seat == WOLF else own << 5 | own << 6) & free:
            return -WIN
        room, rear = spread(wolf, free, BOARD), ROW[sheep & -sheep]
        score = WOLF_AWAY * (ROW.get(wolf & -wolf, 9) - rear) - RAGGED * (ROW[bits(sheep)[-1]] - rear)
        return sign * (score - WOLF_ROOM * (room & front).bit_count() - OPEN_WAY * bool(room & ~front))

    def sheep_win(self, node: Node) -> bool:
        """The result with best play."""
        own, other, seat, _ = node
        if seat == WOLF:
            return bool(own & doomed(other)) if own else all(map(self.sheep_win, self.children(node)))
        return any(map(self.sheep_win, self.children(node)))


def choose(rules: WolfAndSheep, state: GridState, effort: Effort) -> Move:
    """The table says which moves win, and the search picks among them; in a lost position, among all."""
    model = WolfModel()
    winning = []
    if (state.count(SHEEP), state.count(WOLF)) == (FLOCK, 1) and effort.random.random() < KNOWS[effort.level]:
        children = model.children(model.node(state))
        winning = [child for child in children if model.sheep_win(child) == (state.seat == SHEEP)]
    return search_move(model, rules, state, effort, winning)


def weigh(rules: WolfAndSheep, state: GridState, effort: Effort) -> Weighing:
    model = WolfModel()
    if state.count(SHEEP) != FLOCK or state.count(WOLF) > 1:
        return score_moves(model, rules, state, effort)
    return [of_two(SHEEP, float(model.sheep_win(model.node(rules.apply(state, move))))) for move in rules.moves(state)]
