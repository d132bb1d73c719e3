"""Verlies je hoofd niet and Hindernis."""

import pytest

from tests.rules.position import Position


def race(written=None, players=2, **options):
    return Position("verlies-je-hoofd-niet", written, players=players, **options)


def hindernis(written=None, players=2, **options):
    return Position("hindernis", written, players=players, **options)


@pytest.mark.parametrize(("players", "pawns"), [(2, "1|21"), (3, "1|11|21"), (4, "1|11|21|31")])
def test_everyone_begins_with_one_pawn_on_the_start_square(players, pawns):
    assert race(players=players).show == pawns


def test_the_highest_opening_throw_begins_and_is_played():
    game = race(players=3).play("roll:2 roll:5 roll:3")
    assert (game.seat, game.legal) == (1, {"11-16"})


def test_only_those_tied_for_highest_throw_again():
    game = race(players=4).play("roll:2 roll:5 roll:3 roll:5")
    assert game.thrower == 1
    assert game.play("roll:1").thrower == 3
    assert game.play("roll:2").legal == {"31-33"}


def test_a_six_may_bring_a_pawn_in_and_gives_another_throw():
    assert race("5|21 dice=6").legal == {"in", "5-11"}
    assert race("5|21 dice=6").play("in").thrower == 0
    assert race("5|21 dice=5").play("5-10").thrower == 1


def test_the_prompt_mentions_a_new_pawn_only_when_one_can_come_in():
    games = race("|21 dice=6"), race("2|21 dice=6"), race("2|21 dice=3", enter="any"), race("1|21 dice=6")
    prompts = [game.rules.prompt(game.state).key.removeprefix("prompt.") for game in games]
    assert prompts == ["bring_in_only", "bring_in", "bring_in_or_move", "move_by"]


def test_a_six_that_cannot_be_played_still_gives_another_throw():
    assert race("h1,h4|21 dice=6", pieces=2).play("pass").thrower == 0


@pytest.mark.parametrize("knock_own", ["no", "yes"])
def test_no_pawn_comes_in_onto_an_own_pawn(knock_own):
    assert race("1|21 dice=6", knock_own=knock_own).legal == {"1-7"}


def test_landing_on_a_pawn_knocks_it_off_even_on_its_start_square():
    assert race("18|19,21 dice=3").play("18-21").show == "21|19"
    assert race("|1 dice=6").play("in").show == "1|"


def test_an_own_pawn_is_knocked_off_only_with_the_option():
    assert race("5,8|21 dice=3").legal == {"8-11"}
    assert race("5,8|21 dice=3", knock_own="yes").play("5-8").show == "8|21"


def test_each_seat_turns_in_after_its_own_fortieth_square():
    assert race("1|19,39 turn=1 dice=3").legal == {"19-h2", "39-2"}


@pytest.mark.parametrize(
    ("pawns", "die", "move"),
    [("40", 4, "40-h4"), ("40", 6, "40-h2"), ("40,h4", 5, "40-h1"), ("40,h2,h3,h4", 5, "40-37")],
)
def test_a_pawn_from_the_track_counts_back_from_the_goal(pawns, die, move):
    assert race(f"{pawns}|21 dice={die}").legal_from("40") == {move}


def test_counting_back_to_the_same_square_knocks_nothing_off():
    assert race("40,h3,h4|21 dice=4", knock_own="yes").play("40-40").show == "40,h3,h4|21"


def test_counting_back_onto_an_enemy_knocks_it_off():
    assert race("40,h3,h4|39 dice=5").play("40-39").show == "39,h3,h4|"


def test_a_pawn_on_an_end_square_never_counts_back():
    assert race("h2|21 dice=2").legal == {"h2-h4"}
    assert race("h2|21 dice=3").legal == {"pass"}


def test_an_end_square_is_never_shared_but_may_be_passed():
    assert race("40,h2|21 dice=2", knock_own="yes").legal == {"h2-h4"}
    assert race("40,h2|21 dice=3").legal == {"40-h3"}


@pytest.mark.parametrize("game", [race, hindernis])
def test_the_last_pawn_home_wins_and_may_finish_those_before_it(game):
    assert game("40,h2,h3,h4|21 dice=1").play("40-h1").outcome == (0, "end.all_home")
    assert game("40,h3|21 dice=4", pieces=2).play("40-h4").outcome == (0, "end.all_home")
    assert game("40,h2|21 dice=4", pieces=2).play("40-h4").outcome is None


def test_obstacles_are_placed_from_the_starter_on_who_then_plays_his_throw():
    game = hindernis(players=3).play("roll:2 roll:5 roll:3")
    assert [game.seat, game.play("@5").seat, game.play("@25").seat, game.play("@35").seat] == [1, 2, 0, 1]
    assert game.legal == {"11-16"}


def test_an_obstacle_must_be_hit_exactly():
    assert hindernis("5|21|8,30 dice=4").legal == {"pass"}
    assert hindernis("5|21|8,30 dice=3").legal == {"5-8"}


def test_a_hit_obstacle_goes_on_any_empty_square_but_the_four_starts():
    game = hindernis("5|24|8,30 dice=3").play("5-8")
    assert {f"@{square}" for square in range(1, 41)} - game.legal == {"@1", "@11", "@21", "@31", "@8", "@24", "@30"}
    assert game.refusal("11") == "refusal.obstacle_here"
    assert (game.play("@17").show, game.thrower) == ("8|24|17,30", 1)


def test_a_six_that_hits_an_obstacle_gives_its_throw_after_the_placing():
    assert hindernis("2|21|8,30 dice=6").play("2-8 @17").thrower == 0


def test_an_obstacle_cannot_be_passed_counting_back_either():
    assert hindernis("40,h2,h3,h4|21|39,30 dice=3").legal == {"40-39"}
    assert hindernis("40,h2,h3,h4|21|39,30 dice=4").legal == {"pass"}


@pytest.mark.parametrize(
    ("pawns", "picks", "reason"),
    [
        ("5", "hand:0", "needs_six"),
        ("5,h4", "h4:0", "finished"),
        ("5,h2", "h2:0", "exact_throw"),
        ("5,8", "5", "own_piece"),
        ("5,28", "28", "obstacle"),
        ("5", "5 7", "wrong_distance"),
    ],
)
def test_refusals(pawns, picks, reason):
    assert hindernis(f"{pawns}|21|30,35 dice=3").refusal(picks) == f"refusal.{reason}"
