"""The club notation of the draughts games."""

from game.play.match import Match
from game.play.notation import club_step, has_club_notation, move_number, numbered_steps
from game.rules.catalog import GAMES

TWO_WAYS = "W:WK47:B42,29,19,31,14"  # the king gets to 36 over 19, or over 14


def played(moves, fen="W:W31-50:B1-20"):
    match = Match(GAMES["dammen"], {"fen": fen})
    match.play_all(moves.split())
    return match


def test_the_three_draughts_games_have_it():
    assert [name for name, game in GAMES.items() if has_club_notation(game)] == ["dammen", "engels-dammen", "slagdam"]


def test_a_number_stands_before_whites_move_and_a_capture_has_its_two_ends():
    assert " ".join(numbered_steps(played("32-28 19-23 28x19:23"))) == "1. 32-28 19-23 2. 28x19"


def test_dots_stand_for_white_when_black_begins():
    match = played("19-23 32-28 23x32:28", "B:W31-50:B1-20")
    assert " ".join(numbered_steps(match)) == "1. ... 19-23 2. 32-28 23x32"
    assert [move_number(match, index) for index in range(3)] == [1, 2, 2]


def test_a_step_that_was_undone_can_be_named():
    match = played("32-28 19-23 28x19:23")
    match.go_to(1)
    assert (club_step(match, 2), move_number(match, 2), list(numbered_steps(match))) == ("28x19", 2, ["1. 32-28"])


def test_only_captures_that_share_both_ends_have_their_route():
    steps = [club_step(played(move.text, TWO_WAYS), 0) for move in played("", TWO_WAYS).legal]
    assert sorted(steps) == ["47x38x20x9x36", "47x38x24x13x36"]


def test_two_routes_over_the_same_men_are_one_capture():
    assert club_step(played("38x38:22,23,32,33", "W:W38:B22,23,32,33"), 0) == "38x38"


def test_a_round_that_can_go_either_way_sets_out_downward():
    assert club_step(played("30x30:18,24,28,34", "W:WK30:B18,24,28,32,34"), 0) == "30x39x22x13x30"
