"""Ganzenbord. A seat is written SQUARE:CHIPS."""

import pytest

from tests.rules.position import Position


def goose(written=None, **options):
    return Position("ganzenbord", written, players=written.count("|") + 1 if written else 2, **options)


def test_everyone_pays_the_stake_before_the_first_throw():
    assert (goose().show, goose().state.pot) == ("0:18|0:18", 4)


@pytest.mark.parametrize(
    ("before", "dice", "after"),
    [
        pytest.param("0:18", "1+2", "3:18", id="the dice are added"),
        pytest.param("0:18", "2+3", "10:18", id="a goose repeats the throw"),
        pytest.param("1:18", "1+3", "13:18", id="goose after goose"),
        pytest.param("0:18", "4+5", "53:18", id="4 and 5 from the start"),
        pytest.param("0:18", "3+6", "26:18", id="3 and 6 from the start"),
        pytest.param("1:18", "4+5", "10:18", id="4 and 5 from elsewhere"),
        pytest.param("60:18", "2+3", "61:18", id="the surplus is counted back"),
        pytest.param("60:18", "3+4", "52:17", id="a goose carries backward, into prison"),
        pytest.param("60:18", "4+4", "0:16", id="back onto death"),
        pytest.param("51:18", "4+4", "51:18", id="the same goose forward and backward"),
        pytest.param("16:18", "1+2", "19:16", id="the inn"),
        pytest.param("28:18", "1+2", "31:16", id="the well"),
        pytest.param("35:18", "3+4", "39:16", id="the maze"),
        pytest.param("16:1", "1+2", "19:0", id="who is short pays what he has"),
    ],
)
def test_where_a_throw_ends_and_what_it_costs(before, dice, after):
    assert goose(f"{before}|0:18").play(f"roll:{dice}").show == f"{after}|0:18"


def test_the_lucky_throws_hold_again_after_death():
    assert goose("55:18|0:18").play("roll:1+2 roll:1+1 roll:4+5").show == "53:16|2:18"


@pytest.mark.parametrize(("choice", "after"), [("stay", "6:17|0:18"), ("cross", "12:16|0:18")])
def test_the_bridge_is_a_choice(choice, after):
    game = goose().play("roll:2+4")
    assert (game.show, game.legal) == ("6:18|0:18", {"stay", "cross"})
    assert (game.play(choice).show, game.thrower) == (after, 1)


def test_with_fewer_than_two_chips_one_stays_on_the_bridge_unasked():
    assert goose("0:2|0:18").play("roll:2+4").legal == {"stay", "cross"}
    game = goose("0:1|0:18").play("roll:2+4")
    assert (game.show, game.thrower) == ("6:0|0:18", 1)


def test_the_inn_costs_one_turn():
    game = goose("16:18|0:18").play("roll:1+2 roll:1+1")
    assert game.legal == {"pass"}
    assert game.play("pass roll:1+1").thrower == 0


@pytest.mark.parametrize("square", [31, 52])
def test_the_well_and_the_prison_hold_a_player_until_another_lands_there(square):
    game = goose(f"{square - 3}:18|{square - 5}:18").play("roll:1+2 roll:1+1 pass roll:1+2")
    assert (game.state.squares, game.thrower) == ((square - 3, square), 0)
    assert game.play("roll:1+1").legal == {"pass"}


def test_when_everyone_is_stuck_the_next_player_is_released():
    assert goose("28:18|52:18 wait=0,2").play("roll:1+2").thrower == 1
    assert goose("28:18|52:18|0:18 wait=0,2,0").play("roll:1+2").legal == {"pass"}


def test_an_occupant_is_sent_to_where_the_turn_began_and_suffers_nothing_there():
    game = goose("19:18|22:18").play("roll:1+2")
    assert (game.show, game.thrower) == ("22:18|19:18", 1)


def test_being_displaced_ends_the_wait_at_the_inn():
    assert goose("16:18|19:18 wait=0,1").play("roll:1+2").thrower == 1


def test_only_the_final_square_displaces():
    assert goose("2:18|6:18|12:18").play("roll:2+2 cross").show == "12:16|6:18|2:18"
    assert goose("35:18|39:18").play("roll:3+4").show == "39:16|35:18"


def test_the_optional_fee_spares_a_player_who_is_released():
    assert goose("19:18|22:18", bump_fee="yes").play("roll:1+2").show == "22:18|19:17"
    assert goose("28:18|31:18 wait=0,2", bump_fee="yes").play("roll:1+2").show == "31:16|28:18"


@pytest.mark.parametrize(("square", "dice"), [(60, "1+2"), (55, "2+2")])
def test_landing_exactly_on_63_wins_the_pot(square, dice):
    game = goose(f"{square}:10|7:15").play(f"roll:{dice}")
    assert (game.outcome, game.show) == ((0, "end.last_square"), "63:25|7:15")
