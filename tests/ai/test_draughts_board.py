"""The search's own move generator and position code, against the rules and the published perft figures."""

from random import Random

import pytest

from game.ai.draughts.board import BOARD, FROM, ONTO, OVER, Position, men_captures
from game.ai.draughts.evaluation import model_of
from game.ai.draughts.features import CODE_BYTES, SIZES, VIEWS
from game.rules.draughts import START_FEN, Draughts
from tests.ai.variants import CASES, of_families

KINGS_FEN = "B:BK17,K24:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46"
WOLDOUBY_FEN = "W:B12,13,14,16,18,19,21,23,24,26:W25,27,28,30,32,33,34,35,37,38"
CIRCLE_FEN = "W:W38:B22,23,32,33"  # the man ends where he began


def position_of(state):
    return Position.of(state.cells, state.seat)


def indices(position, seat):
    return VIEWS[seat].unpack_from(position.code.to_bytes(CODE_BYTES, "little"))


def perft(mover, position, depth):
    moves = mover.legal(position)
    return len(moves) if depth == 1 else sum(perft(mover, position.after(move), depth - 1) for move in moves)


@pytest.mark.parametrize(
    ("fen", "depth", "count"), [(START_FEN, 5, 27117), (KINGS_FEN, 4, 5432), (WOLDOUBY_FEN, 8, 6269)]
)
def test_perft(fen, depth, count):
    assert perft(model_of(Draughts().variant).mover, position_of(Draughts(fen).start()), depth) == count


@pytest.mark.parametrize("name", of_families("draughts"))
@pytest.mark.parametrize("fen", [START_FEN, KINGS_FEN, CIRCLE_FEN, "W:WK46,K48,K50,31-35:BK1,K3,K5,16-20"])
def test_moves_lead_to_the_same_positions_as_in_the_rules(name, fen):
    rules = Draughts(fen).varied(**CASES[name][1].variant._asdict())
    mover, random = model_of(rules.variant).mover, Random(1)
    state = rules.start()
    while moves := rules.legal(state):
        position = position_of(state)
        following = [rules.apply(state, move) for move in moves]
        assert sorted(map(position.after, mover.legal(position))) == sorted(map(position_of, following))
        state = random.choice(following)


def test_the_quick_captures_of_men_are_the_usual_ones():
    mover, random = model_of(Draughts().variant).mover, Random(1)
    boards = ["".join(random.choices("..wb", k=50)) for _ in range(100)] + [Draughts(CIRCLE_FEN).start().cells]
    for position in (Position.of(cells, seat) for cells in boards for seat in (0, 1)):
        empty = BOARD ^ position.own ^ position.foe
        if jumps := position.own * FROM & position.foe * OVER & empty * ONTO:
            assert sorted(men_captures(position.foe, empty, position.seat, jumps)) == sorted(mover.legal(position))


def test_a_code_tells_positions_apart():
    boards = ["." * point + mark + "." * (49 - point) for point in range(50) for mark in "wWbB"]
    assert len({Position.of(cells, seat).code for cells in boards for seat in (0, 1)}) == 2 * len(boards)


def test_both_seats_see_the_board_alike():
    cells = Draughts(KINGS_FEN).start().cells
    turned = cells[::-1].translate(str.maketrans("wWbB", "bBwW"))
    assert indices(Position.of(cells, 0), 0) == indices(Position.of(turned, 1), 1) != indices(Position.of(cells, 1), 1)


@pytest.mark.parametrize("cells", [mark * 50 for mark in ".wWbB"] + ["w" * 25 + "b" * 25, "b" * 25 + "w" * 25])
def test_indices_stay_within_their_tables_on_any_board(cells):
    for seat in (0, 1):
        assert all(index < size for index, size in zip(indices(Position.of(cells, seat), seat), SIZES, strict=True))
