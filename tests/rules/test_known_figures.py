"""Published counts and values, which random play cannot vouch for."""

import pytest

from game.rules.catalog import GAMES
from game.rules.solo import chains
from game.rules.ur import UrState
from tests.rules.position import Position

KINGS_FEN = "B:BK17,K24:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46"
WOLDOUBY_FEN = "W:B12,13,14,16,18,19,21,23,24,26:W25,27,28,30,32,33,34,35,37,38"
BERGHOLT_SOLUTION = (
    "d6-d4 f5-d5 e7-e5 e4-e6 e2-e4 g3-e3 d3-f3 g5-g3 g3-e3 c5-e5 a5-c5 b3-d3 d3-f3 f3-f5 f5-d5 d5-b5 "
    "c1-c3 c4-c2 e1-c1 c1-c3 a3-a5 a5-c5 c7-e7 e7-e5 e5-e3 c6-c4 c4-c2 c2-e2 e2-e4 e4-c4 b4-d4"
)


def perft(rules, depth):
    """How many lines of play there are of each length up to the depth."""
    states, counts = [rules.start()], []
    for left in reversed(range(depth)):
        lines = [(state, move) for state in states for move in rules.moves(state)]
        counts.append(len(lines))
        states = [rules.apply(*line) for line in lines] if left else []
    return counts


@pytest.mark.parametrize(
    ("game_id", "options", "counts"),
    [
        ("dammen", {}, [9, 81, 658, 4265, 27117]),
        ("dammen", {"fen": KINGS_FEN}, [14, 55, 1168, 5432]),
        ("dammen", {"fen": WOLDOUBY_FEN}, [6, 12, 30, 73, 215, 590, 1944, 6269]),
        ("molen", {}, [24, 552, 12144]),
    ],
)
def test_perft(game_id, options, counts):
    assert perft(GAMES[game_id].rules(options), len(counts)) == counts


def test_solo_positions_up_to_symmetry():
    rules = GAMES["solo"].rules()
    images = [[(x, y), (6 - x, y), (x, 6 - y), (6 - x, 6 - y)] for x, y in rules.grid.xy]
    symmetries = list(
        zip(*([rules.grid.at[xy] for x, y in four for xy in ((x, y), (y, x))] for four in images), strict=True)
    )
    states, counts = [rules.start()], []
    for _ in range(8):
        reached = {rules.apply(state, move) for state in states for move in rules.moves(state)}
        states = {min("".join([s.cells[p] for p in order]) for order in symmetries): s for s in reached}.values()
        counts.append(len(states))
    assert counts == [1, 2, 8, 39, 171, 719, 2757, 9751]


def test_the_shortest_solo_solution_counts_as_18_moves():
    assert Position("solo").play(BERGHOLT_SOLUTION).outcome == (0, "end.solved")
    assert chains(BERGHOLT_SOLUTION.split()) == 18


def ur_turns(rules):
    """By the thrower's and the enemy's pieces: each throw's chance, where its moves lead and if he throws again."""
    turns, waiting = {}, [rules.start().pieces]
    while waiting:
        pieces = waiting.pop()
        if pieces in turns or rules.outcome(state := UrState(pieces=pieces)):
            continue
        turns[pieces] = []
        for throw in rules.possible_throws:
            thrown = rules.apply(state, throw)
            following = [rules.apply(thrown, move) for move in rules.moves(thrown)]
            turns[pieces].append((throw.odds / 16, [((new.own, new.enemy), new.seat == 0) for new in following]))
            waiting += [(new.own, new.enemy) for new in following]
    return turns


def test_the_value_of_ur_with_two_pieces_by_the_museums_rules():
    rules = GAMES["ur"].rules({"rules": "finkel", "pieces": "2"})
    turns = ur_turns(rules)
    order = sorted(turns, key=lambda pieces: -sum(map(sum, pieces)))
    index = {pieces: number for number, pieces in enumerate(order)}
    lost = len(order)  # stands for every finished game: its thrower has lost
    numbered = [
        [(chance, [(index.get(new, lost), again) for new, again in moves]) for chance, moves in turns[pieces]]
        for pieces in order
    ]
    values, change = [0.5] * lost + [0.0], 1.0
    while change > 1e-6:
        change = 0.0
        for number, throws in enumerate(numbered):
            value = 0.0
            for chance, moves in throws:
                value += chance * max([values[new] if again else 1 - values[new] for new, again in moves])
            change, values[number] = max(change, abs(value - values[number])), value
    assert values[index[rules.start().pieces]] == pytest.approx(0.51857, abs=1e-5)
