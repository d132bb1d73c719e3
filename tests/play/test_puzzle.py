"""What an attempt earns, and which levels are open."""

import pytest

from game.play.campaign import AHEAD, Journey
from game.play.level import Level
from game.play.match import Match
from game.play.purpose import Source
from game.play.puzzle import Attempt, Puzzle, Stars
from game.rules.catalog import GAMES

CHAINED, APART = ("a1-c1", "c1-e1"), ("a1-c1", "d1-b1")
ROW = Level({}, "oo.o.", par=1)


def attempt_at(level, jumps=()):
    attempt = Attempt(Puzzle(level, Source.FILE), Match(GAMES["solo"], level.options))
    attempt.match.play_all(jumps)
    return attempt


@pytest.mark.parametrize(
    ("level", "jumps", "stars"),
    [
        (ROW, CHAINED, Stars(True, True, True)),
        (ROW, APART, Stars(True, True, False)),
        (ROW, CHAINED[:1], Stars()),
        (ROW._replace(finish="e1"), APART, Stars()),
        (ROW._replace(par=None), APART, Stars(True, True, True)),
        (ROW._replace(par=None, solution=CHAINED), APART, Stars(True, True, False)),
    ],
)
def test_stars(level, jumps, stars):
    assert attempt_at(level, jumps).stars == stars


def test_help_outlasts_undo_but_not_a_fresh_start():
    attempt = attempt_at(ROW, CHAINED[:1])
    attempt.take_help()
    attempt.match.go_to(0)
    attempt.match.play_all(CHAINED)
    assert attempt.stars == Stars(True, False, True)
    assert not attempt.afresh().helped


def test_only_a_finish_by_the_player_earns_stars():
    attempt = attempt_at(ROW, CHAINED)
    attempt.solver_jumps()
    attempt.take_help()
    assert attempt.stars == Stars()
    attempt.player_jumps()
    assert attempt.stars == Stars(True, False, True)


CHAPTERS = [list("abcdefghij"), [*"klmnopq", "classic", *"rs"]]


def test_a_newcomer_has_several_levels_each_chapter_and_the_classic_game():
    journey = Journey(CHAPTERS, ["levels/own.toml"])
    assert journey.open == {*"abcde", "k", "classic"}
    assert journey.next == "a"


def test_a_hard_level_can_be_left_behind():
    journey = Journey(CHAPTERS, "acd")
    assert (journey.next, len(journey.open & set("efghij"))) == ("e", AHEAD)
    assert journey.after("s") == "b"


def test_the_classic_game_does_not_move_the_player_along():
    assert Journey(CHAPTERS, ["a", "classic"]).next == "b"


def test_at_the_end_there_is_no_next():
    assert Journey(CHAPTERS, CHAPTERS[0] + CHAPTERS[1]).next is None
