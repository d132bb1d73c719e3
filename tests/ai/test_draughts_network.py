"""The network of Dammen: its sums in one integer, against the same sums made one by one."""

from random import Random

import pytest

from game.ai.draughts.board import Position
from game.ai.draughts.evaluation import model_of, table_scorer
from game.ai.draughts.network import NETWORK_FILE, POINT, TABLE_STEP, best_model_of, read_network
from game.ai.draughts.player import SKILLS
from game.rules.draughts import Draughts, EnglishDraughts, Giveaway


def score(cells, seat=0):
    return best_model_of(Draughts().variant).score(Position.of(cells, seat).code, seat)


def test_no_lane_overflows_even_on_a_lopsided_board():
    (tables, units), random = read_network(NETWORK_FILE), Random(0)
    of_tables = table_scorer(tables)
    for marks in (
        "..wb",
        "...wbWB",
        "...ww",
        "...bb",
        "...WW",
        "...BB",
        "...WB",
        "...wW",
        "...bB",
        "." * 20 + "wB",
    ) * 4:
        cells = "".join(random.choices(marks, k=50))
        rows = [units["wWbB".index(mark) * 50 + point] for point, mark in enumerate(cells) if mark != "."]
        hidden = [max(0, sum(column)) for column in zip(units[-1], *rows, strict=True)]
        grains = TABLE_STEP * of_tables(Position.of(cells, 0).code, 0) + sum(hidden[1::2]) - sum(hidden[::2])
        assert score(cells) == score(cells[::-1].translate(str.maketrans("wWbB", "bBwW")), 1) == round(grains / POINT)


def test_a_man_is_worth_about_a_hundred():
    cells = Draughts().start().cells
    losses = [score(cells) - score(cells[:point] + "." + cells[point + 1 :]) for point in range(30, 50)]
    assert 70 < sum(losses) / len(losses) < 140


@pytest.mark.parametrize("kind", [Draughts, EnglishDraughts, Giveaway])
def test_only_level_five_of_dammen_has_it(kind):
    variant = kind().variant
    levels = [level for level, skill in SKILLS.items() if skill.model(variant) is not model_of(variant)]
    assert levels == ([5] if kind is Draughts else [])
