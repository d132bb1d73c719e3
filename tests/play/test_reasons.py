"""A reason is told from what happens in the lines, and there is none where nothing does."""

import pytest

from game.play.reasons import Reason, why_good, why_worse
from game.rules.catalog import GAMES


def lines_from(game_id, position, *lines):
    rules = GAMES[game_id].rules()
    return rules, rules.position(position), *(line.split() for line in lines)


@pytest.mark.parametrize(
    ("game_id", "position", "played", "better", "reason"),
    [
        ("dammen", "32,50|1,22", "32-28 22x33:28", "50-44 1-6", Reason("why.lets.piece", 1, 1)),
        ("dammen", "32|22", "32-28 22x33:28", "32-27", Reason("why.lets.win", 1)),
        ("dammen", "6,50|5,15", "50-44 5-10", "6-1 5-10", Reason("why.misses.king")),
        ("dammen", "32,50|1,22", "50-44 1-6", "50-45 1-7", None),
        ("dammen", "32,38,42,50|1,22", "32-28 22x33:28 38x29:33", "50-44 1-6", None),  # one for one
        ("slagdam", "32,50|1,22", "32-28 22x33:28", "50-44 1-6", None),  # where losing pieces is the aim
        ("molen", "a1,g7|d5,d6 hand=7,7", "@b4 @d7xb4", "@d7 @b4", Reason("why.lets.mill", 1)),
        ("molen", "a1,g7|d5 hand=7,7", "@b4 @d6 @f2 @d7xb4", "@d6 @b4", Reason("why.lets.mill_later", 1)),
        ("slagdam", "32,50|1,14,23", "50-44 23-28 32x23:28 14-19 23x14:19", "50-45", Reason("why.lets.rid", 1, 2)),
        ("molen", "a1,a4|d5,g7 hand=7,7", "@b2 @a7", "@a7xd5 @b4", Reason("why.misses.mill")),
        ("boter-kaas-en-eieren", "c3,e4|d4,d5 hand=1,1", "@c4 @d3", "@d3 @c4", Reason("why.lets.three_in_a_row", 1)),
        ("ur", "1,4|6 dice=2", "1-3", "4-6", Reason("why.misses.knock", 1)),
    ],
)
def test_why_a_move_is_worse(game_id, position, played, better, reason):
    assert why_worse(*lines_from(game_id, position, played, better)) == reason


def test_why_a_move_is_good():
    assert why_good(*lines_from("dammen", "32|28", "32x23:28")) == Reason("why.gains.win")
    assert why_good(*lines_from("dammen", "32,50|1,22", "50-44 1-6")) is None
