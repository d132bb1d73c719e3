"""Solo."""

import pytest

from tests.rules.position import Position


def test_the_four_first_jumps():
    assert Position("solo").legal == {"b4-d4", "d2-d4", "d6-d4", "f4-d4"}


def test_one_piece_left_anywhere_wins():
    assert Position("solo", "c1,d1").play("c1-e1").outcome == (0, "end.solved")


def test_pieces_that_only_touch_diagonally_have_lost():
    assert Position("solo", "c3,d2,d3").play("d2-d4").outcome == (None, "end.no_jumps")


@pytest.mark.parametrize(("move", "outcome"), [("b1-d1", (0, "end.solved")), ("c1-a1", (None, "end.wrong_finish"))])
def test_a_puzzle_may_ask_for_a_finishing_point(move, outcome):
    assert Position("solo", board=".oo.", finish="d1").play(move).outcome == outcome


@pytest.mark.parametrize(("picks", "reason"), [("c1", "cannot_jump"), ("d4", "pick_piece")])
def test_refusals(picks, reason):
    assert Position("solo").refusal(picks) == f"refusal.{reason}"


def test_a_piece_cannot_slide():
    assert Position("solo", "d3,d4").refusal("d3 c3") == "refusal.jump_only"
