"""Go-dam, Wolf en Schapen and Belegering."""

import pytest

from tests.rules.position import Position, span


def test_go_dam_steps_any_way_and_never_jumps():
    assert Position("go-dam", "28|23").legal == {"28-22", "28-32", "28-33"}


def test_pieces_cut_off_from_the_main_force_are_captured_even_if_they_can_move():
    assert Position("go-dam", "20,29,34,40|1,2,3,25,30").play("29-24").show == "20,24,34,40|1,2,3"


def test_the_main_force_is_the_largest_group_not_the_largest_region():
    assert Position("go-dam", "20,29,34,40|1,25,30").play("29-24").show == "20,24,34,40|25,30"


def test_regions_that_tie_for_the_most_are_all_safe():
    assert Position("go-dam", "20,29,34,40|1,2,25,30").play("29-24").show == "20,24,34,40|1,2,25,30"


def test_only_the_movers_enemy_is_captured():
    assert Position("go-dam", "46,28,29|41,1").play("28-22").show == "22,29,46|1,41"


@pytest.mark.parametrize(
    ("written", "move", "outcome"),
    [
        ("28|1,2", "28-23", (1, "end.captured_more")),
        ("28|1", "28-23", (0, "end.more_across")),
        ("28|1", "28-33", (None, "end.counted_equal")),
    ],
)
def test_go_dam_is_counted_after_sixty_moves_without_a_capture(written, move, outcome):
    assert Position("go-dam", written + " quiet=58").play(move).outcome is None
    assert Position("go-dam", written + " quiet=59").play(move).outcome == outcome


def test_a_capture_restarts_the_go_dam_count():
    assert Position("go-dam", "14|1,2,5 quiet=59").play("14-10").outcome is None


def test_go_dam_is_counted_when_the_player_to_move_is_stuck():
    assert Position("go-dam", "14|5").play("14-10").outcome == (0, "end.more_across")


def test_the_wolf_opens_on_the_top_row_and_then_the_sheep_move():
    game = Position("wolf-en-schapen")
    assert (game.seat, game.legal) == (1, {"@1", "@2", "@3", "@4", "@5"})
    assert game.refusal("28") == "refusal.wolf_on_top_row"
    assert game.play("@3").seat == 0


def test_sheep_step_forward_and_the_wolf_any_way_without_jumping():
    assert Position("wolf-en-schapen", "33|28").legal == {"33-29"}
    assert Position("wolf-en-schapen", "33|28").refusal("33 39") == "refusal.not_backward"
    assert Position("wolf-en-schapen", "33|28 turn=1").legal == {"28-22", "28-23", "28-32"}


def test_the_sheep_win_by_shutting_the_wolf_in():
    assert Position("wolf-en-schapen", "14|5").play("14-10").outcome == (0, "end.shut_in")


@pytest.mark.parametrize(("written", "move"), [("21,35|28 turn=1", "28-32"), ("21,35|28", "35-30")])
def test_the_wolf_wins_once_he_is_level_with_the_last_sheep_whoever_moved(written, move):
    game = Position("wolf-en-schapen", written)
    assert game.outcome is None
    assert game.play(move).outcome == (1, "end.wolf_behind")


def test_the_wolf_wins_when_the_sheep_cannot_move():
    assert Position("wolf-en-schapen", "36|27 turn=1").play("27-31").outcome == (1, "end.shut_in")


def test_a_siege_starts_with_three_rows_each():
    assert Position("belegering").show == f"{span(36, 50)}|{span(1, 15)}"


def test_siege_jumps_chain_and_capture_nothing():
    assert Position("belegering", "46|41,32").play("46-28").show == "28|32,41"


def test_a_besieged_player_loses_even_on_the_last_move():
    assert Position("belegering", "10,19|5 quiet=79").play("19-14").outcome == (0, "end.shut_in")


@pytest.mark.parametrize(
    ("written", "moves", "outcome"),
    [
        ("46|1", "46-41 1-7", (0, "end.more_freedom")),  # Black has four moves now, but had two on his turn
        ("41|7", "41-46 7-1", (1, "end.more_freedom")),
        ("46|7", "46-41 7-1", (None, "end.counted_equal")),
    ],
)
def test_after_eighty_moves_more_freedom_wins(written, moves, outcome):
    assert Position("belegering", written + " quiet=77").play(moves).outcome is None
    assert Position("belegering", written + " quiet=78").play(moves).outcome == outcome
