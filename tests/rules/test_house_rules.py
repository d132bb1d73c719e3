"""The options that the leaflet does not have."""

import pytest

from game.rules.catalog import GAMES
from game.rules.written import RulesError
from tests.rules.position import Position, span
from tests.rules.test_goose import goose
from tests.rules.test_ludo import hindernis, race


@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.options], ids=lambda game: game.id)
def test_options_from_before_the_house_rules_still_make_the_same_game(game):
    old = {option.name: option.default for option in game.options if not option.house}
    assert game.make(old).variant == game.rules().variant


def test_a_blocked_player_may_swap_forward_or_still_step_back():
    blocked = "16|11,7"
    assert Position("halma-dam", blocked).legal == {"16-21"}
    game = Position("halma-dam", blocked, swap="yes")
    assert game.legal == {"16-21", "16-11"}
    assert game.rules.prompt(game.state).key == "prompt.swap"
    assert game.play("16-11").show == "11|7,16"


def test_a_swap_is_refused_with_its_reason():
    assert Position("halma-dam", "16,50|11,7", swap="yes").refusal("50 11") == "refusal.occupied"
    assert Position("halma-dam", "16,50|11,7", swap="yes").refusal("16 11") == "refusal.swap_when_blocked"
    assert Position("halma-dam", "16|11,7,21,27", swap="yes").refusal("16 21") == "refusal.swap_forward"


def test_a_player_passes_only_without_a_swap():
    assert Position("hoekdam", "46|41,37").legal == {"pass"}
    assert Position("hoekdam", "46|41,37", swap="yes").legal == {"46-41"}


def test_a_swap_that_helps_the_opponent_is_progress_too():
    game = Position("halma-dam", "16|11,7 quiet=39", swap="yes").play("16-11")
    assert (game.state.quiet, game.outcome) == (0, None)


@pytest.mark.parametrize(
    ("goals", "position", "winner"),
    [("7 11", "11|7 turn=0", 0), ("7 11", "11|7 turn=1", 1), ("1 11", "11|7 turn=0", 1)],
)
def test_a_swap_that_fills_both_camps_wins_for_its_maker_and_one_camp_for_its_owner(goals, position, winner):
    game = Position("halma-dam", swap="yes")
    game.rules = game.rules.varied(camps=tuple(map(game.rules.grid.named, reversed(goals.split()))))
    game.state = game.rules.position(position)
    swap = game.rules.step(*(game.state.held(seat)[0] for seat in (game.seat, 1 - game.seat)))
    assert game.rules.outcome(game.rules.apply(game.state, swap)) == (winner, "end.camp_filled")


def siege(written):
    return Position("belegering", written, prisoners="yes")


def test_a_piece_that_is_shut_in_beside_the_mover_is_taken():
    assert Position("belegering", "10,19|5,1").play("19-14").show == "10,14|1,5"
    game = siege("10,19|5,1 quiet=59").play("19-14")
    assert (game.show, game.state.taken, game.state.quiet, game.outcome) == ("10,14|1", (1, 0), 0, None)


def test_a_piece_that_only_its_own_side_shuts_in_is_not_taken():
    assert siege("50|5,10").play("50-44").show == "44|5,10"


def test_all_prisoners_are_judged_before_any_is_lifted():
    assert siege("3,4,5,9,15,19,20,23,25,50|10,14,1").play("50-44").state.taken == (2, 0)


@pytest.mark.parametrize(
    ("position", "move", "outcome"),
    [
        ("10,19|5,1 taken=2,2", "19-14", (0, "end.third_prisoner")),
        ("10,19|5", "19-14", (0, "end.shut_in")),
        ("28,29|5 taken=0,1 quiet=59", "28-22", (1, "end.more_prisoners")),
        ("28,29|5 taken=1,1 quiet=59", "28-22", (0, "end.as_many_prisoners")),
        ("28,29|5 quiet=58", "28-22", None),
    ],
)
def test_how_a_siege_with_prisoners_ends(position, move, outcome):
    assert siege(position).play(move).outcome == outcome


def test_three_tries_for_a_six_each_with_its_pass():
    game, throwers = race("h4|25", enter="tries"), []
    for _ in range(3):
        assert game.play("roll:2").legal == {"pass"}
        throwers.append(game.play("pass").thrower)
    assert throwers == [0, 0, 1]
    assert game.play("roll:1 25-26 roll:1 pass roll:1 pass roll:6 in roll:1 1-2").thrower == 1


def test_a_pawn_that_could_still_move_up_leaves_only_one_try():
    assert race("h3|25", enter="tries").play("roll:5 pass").thrower == 1


def test_in_with_any_throw_but_only_a_six_throws_again():
    assert [race("|25", enter="any").play(f"roll:{die} in").thrower for die in (2, 6)] == [1, 0]


@pytest.mark.parametrize(
    ("finish", "moves"), [("bounce", {"39-h1"}), ("exact", {"pass"}), ("easy", {"39-h3", "h2-h3"})]
)
def test_a_throw_past_the_goal(finish, moves):
    assert race("39,h2,h4|25 dice=6", pieces=3, finish=finish).legal == moves


def test_a_pawn_is_safe_on_its_own_start_square_only():
    assert race("18,2|21 dice=3", safe_start="yes").legal == {"2-5"}
    assert race("18,2|21 dice=3", safe_start="yes").refusal("18") == "refusal.safe_start"
    assert race("|1 dice=6", safe_start="yes").play("in").show == "1|"


@pytest.mark.parametrize(
    ("options", "moves", "refusal"),
    [
        ({"must_enter": "yes"}, {"in"}, "refusal.must_enter"),
        ({"must_knock": "yes"}, {"4-10"}, "refusal.must_knock"),
        ({"must_enter": "yes", "must_knock": "yes"}, {"in"}, "refusal.must_enter"),
    ],
)
def test_duties_leave_only_their_moves_and_say_so(options, moves, refusal):
    game = race("4,12|10 dice=6", **options)
    assert (game.legal, game.refusal("12")) == (moves, refusal)
    assert game.rules.prompt(game.state).key == refusal.replace("refusal", "prompt")


def test_coming_in_can_be_the_knock_but_an_own_pawn_or_an_obstacle_cannot():
    assert race("4|1 dice=6", must_knock="yes").legal == {"in"}
    assert race("4,7|25 dice=3", must_knock="yes", knock_own="yes").legal == {"4-7", "7-10"}
    assert hindernis("4,9|25|7,30 dice=3", must_knock="yes").legal == {"4-7", "9-12"}


def test_without_chips_nobody_pays_and_the_bridge_leads_on():
    game = goose(chips="no", bump_fee="yes").play("roll:2+4")
    assert (game.show, game.thrower) == ("12:0|0:0", 1)
    assert (game.play("roll:1+5").show, game.state.pot) == ("0:0|12:0", 0)
    with pytest.raises(RulesError, match="chips must be a number from 0 to 0"):
        goose("3:18|0:18", chips="no")


@pytest.mark.parametrize(("square", "throw"), [(60, "roll:3+4"), (52, "roll:3+4"), (60, "roll:1+2")])
def test_reaching_or_passing_the_last_square_wins_also_by_a_goose(square, throw):
    game = goose(f"{square}:18|0:18", finish="easy").play(throw)
    assert (game.show, game.outcome.winner) == ("63:22|0:18", 0)


def test_a_short_wait_ends_after_two_passes_or_a_rescue():
    game = goose("28:18|0:18", wait="short").play("roll:1+2 roll:1+1 pass roll:1+1")
    assert game.legal == {"pass"}
    assert game.play("pass roll:2+2").thrower == 0
    rescued = goose("28:18|29:18", wait="short", bump_fee="yes").play("roll:1+2 roll:1+1")
    assert (rescued.show, rescued.thrower) == ("29:16|31:16", 0)


def test_tricktrack_with_five_pieces_moves_on_once_they_are_in():
    assert "5/2" in Position("tricktrack", f"{span(1, 5)}| dice=2+2", pieces=5).legal
    assert Position("tricktrack", f"{span(1, 5)}| dice=2+2", pieces=9).legal == {"0/2"}
