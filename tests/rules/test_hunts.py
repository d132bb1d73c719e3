"""Wolven en Schapen and Vos en Ganzen."""

import pytest

from tests.rules.position import Position

WOLVES, FOX = "wolven-en-schapen", "vos-en-ganzen"
FLOCK = "a3,a4,a5,c1,d1,e1,g3,g4,g5"  # enough to keep either game going, and out of the way


def test_the_flock_moves_first():
    wolves, fox = Position(WOLVES), Position(FOX)
    assert (wolves.seat, wolves.state.count(0), wolves.show.split("|")[1]) == (0, 24, "c7,e7")
    assert (fox.seat, fox.show) == (0, "a3,a4,b3,b4,c1,c2,c3,d1,d2,d3,e1,e2,e3,f3,f4,g3,g4|d4")


@pytest.mark.parametrize(
    ("game_id", "options", "ends"),
    [(WOLVES, {}, "c4 d5 e4"), (FOX, {}, "c4 c5 d5 e4 e5"), (FOX, {"geese_back": "yes"}, "c3 c4 c5 d3 d5 e3 e4 e5")],
)
def test_how_the_flock_steps(game_id, options, ends):
    assert Position(game_id, f"{FLOCK},d4|d7", **options).legal_from("d4") == {f"d4-{end}" for end in ends.split()}


def test_the_flock_never_jumps_and_is_told_that_it_cannot_go_back():
    game = Position(WOLVES, f"{FLOCK},d4|d5")
    assert game.legal_from("d4") == {"d4-c4", "d4-e4"}
    assert game.refusal("d4 d3") == "refusal.not_backward"


def test_a_hunter_steps_along_any_line():
    assert Position(FOX, f"{FLOCK}|c7 turn=1").legal == {"c7-c6", "c7-d6", "c7-d7"}


def test_when_one_wolf_can_capture_nothing_else_is_legal():
    game = Position(WOLVES, f"{FLOCK},c6|c7,e7 turn=1")
    assert game.legal == {"c7xc5:c6"}
    assert game.refusal("e7") == "refusal.must_capture"


def test_a_capture_goes_on_but_need_not_be_the_longest():
    assert Position(FOX, f"{FLOCK},c6,d7,c4|c7 turn=1").legal == {"c7xc3:c4,c6", "c7xe7:d7"}


def test_a_hunter_may_come_back_to_the_point_that_he_left():
    assert Position(FOX, f"{FLOCK},c6,d5,e6,d7|c7 turn=1").legal == {"c7xc7:c6,d5,d7,e6"}


def test_the_sheep_win_by_filling_the_pen():
    game = Position(WOLVES, "c5,c6,c7,d4,d6,d7,e5,e6,e7|c1,e1")
    assert game.play("d4-d5").outcome == (0, "end.pen_filled")


def test_the_wolves_win_with_the_sixteenth_sheep():
    assert Position(WOLVES, f"{FLOCK},c6|c7,e7 turn=1").play("c7xc5:c6").outcome is None
    assert Position(WOLVES, f"{FLOCK[3:]},c6|c7,e7 turn=1").play("c7xc5:c6").outcome == (1, "end.too_few_sheep")


def test_the_sheep_win_when_neither_wolf_can_move():
    game = Position(WOLVES, "c1,d1,e1,c5,c6,d4,d6,e5,e6,e7|c7,d7")
    assert game.play("d4-d5").outcome == (0, "end.shut_in")


def test_a_flock_that_cannot_move_loses():
    game = Position(WOLVES, "a5,b5,c5,c6,c7,d6,d7,e6,e7|d5,e4 turn=1")
    assert game.play("e4-e5").outcome == (1, "end.shut_in")


def test_the_geese_win_by_shutting_the_fox_in():
    assert Position(FOX, "c5,c6,d5,d6,d7,e5,e6|c7").play("e6-e7").outcome == (0, "end.shut_in")


def test_the_fox_wins_when_fewer_than_four_geese_are_left():
    assert Position(FOX, "a3,c1,d1,e1,c6|c7 turn=1").play("c7xc5:c6").outcome is None
    assert Position(FOX, "c1,d1,e1,c6|c7 turn=1").play("c7xc5:c6").outcome == (1, "end.too_few_geese")


@pytest.mark.parametrize(("turn", "move"), [(0, "a4-a5"), (1, "d4-d3")])
def test_the_fox_wins_below_every_goose_unless_geese_may_go_back(turn, move):
    written = f"a4,c7,d7,e7|d4 turn={turn}"
    assert Position(FOX, written).outcome is None
    assert Position(FOX, written).play(move).outcome == (1, "end.fox_behind")
    assert Position(FOX, written, geese_back="yes").play(move).outcome is None


@pytest.mark.parametrize("game_id", [WOLVES, FOX])
def test_repetition_is_a_draw(game_id):
    game = Position(game_id, f"{FLOCK}|d7").play("a3-b3 d7-c7 b3-a3 c7-d7 " * 2)
    assert game.outcome == (None, "end.repetition")


@pytest.mark.parametrize("game_id", [WOLVES, FOX])
def test_sixty_moves_without_a_capture_or_a_climb_are_a_draw(game_id):
    assert Position(game_id, f"{FLOCK}|d7 quiet=58").play("a3-b3").outcome is None
    assert Position(game_id, f"{FLOCK}|d7 quiet=59").play("a3-b3").outcome == (None, "end.no_progress")
    assert Position(game_id, f"{FLOCK}|d7 quiet=59").play("c1-c2").outcome is None


def test_climbing_is_no_progress_for_geese_that_may_go_back():
    game = Position(FOX, f"{FLOCK}|d7 quiet=59", geese_back="yes")
    assert game.play("c1-c2").outcome == (None, "end.no_progress")
