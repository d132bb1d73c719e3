from collections import Counter
from random import Random

import pytest

from game.play.advice import reason
from game.play.match import Match, Player
from game.play.sample import play_randomly
from game.rules.catalog import GAMES
from game.rules.picture import Note, Travel
from game.rules.written import RulesError


def throws(match):
    return [move.text for move in match.moves if move.odds]


def test_an_illegal_move_changes_nothing():
    match = Match(GAMES["dammen"])
    with pytest.raises(RulesError, match="'31-22' is not a legal move"):
        match.play("31-22")
    assert (match.index, match.state) == (0, match.rules.start())


def test_the_throws_depend_on_the_seed_alone():
    first, second, other = (
        throws(play_randomly(Match(GAMES["tricktrack"], seed=seed), 150, Random(choices)))
        for seed, choices in ((7, 1), (7, 2), (8, 1))
    )
    assert first[:40] == second[:40] != other[:40]


def test_a_seed_gives_the_same_throws_in_every_version():
    """A save holds the seed, so the throws still to come are part of its format."""
    match = play_randomly(Match(GAMES["ganzenbord"], seed=1), 4, Random(0))
    assert throws(match) == ["roll:3+6", "roll:3+6", "roll:1+3", "roll:1+4"]


def test_undo_never_rerolls_even_after_another_move():
    match = Match(GAMES["tricktrack"], seed=5)
    match.play("roll:2+5")
    coming = []
    for first in match.legal:
        match.go_to(1)
        match.play(first.text)
        match.play(match.legal[0].text)
        coming.append(match.next_throw())
    assert len(coming) == 2
    assert coming[0] == coming[1]


def test_the_dice_follow_their_odds():
    seen = Counter(Match(GAMES["ur"], seed=seed).next_throw().dice[0] for seed in range(3200))
    assert [round(seen[marks] / 200) for marks in range(5)] == [1, 4, 6, 4, 1]


def test_undo_against_a_computer_goes_to_the_last_human_decision():
    match = Match(GAMES["dammen"], players=[Player(), Player(level=3)])
    match.play_all(["32-28", "17-21", "37-32", "21-26"])
    assert match.undo_point() == 2
    match.go_to(0)
    assert (match.undo_point(), match.redo_point()) == (None, 2)


def test_undo_steps_over_a_forced_pass():
    match = Match(GAMES["ganzenbord"], {"players": "2"}, position="19:16|10:18 turn=1 wait=1,0")
    match.play_all(["roll:1+2", "pass"])
    assert match.undo_point() == 0


def test_another_move_drops_what_was_undone_and_the_same_move_keeps_it():
    match = Match(GAMES["dammen"])
    match.play_all(["32-28", "17-21"])
    match.go_to(0)
    match.play("32-28")
    assert match.redo_point() == 2
    match.go_to(0)
    match.play("31-26")
    assert match.redo_point() is None


def test_a_resignation_ends_the_match_until_it_is_undone():
    match = Match(GAMES["molen"])
    match.resign(0)
    assert (match.outcome.winner, match.legal) == (1, ())
    match.go_to(match.undo_point())
    assert match.outcome is None


def test_a_rematch_swaps_the_sides_and_starts_afresh():
    match = Match(GAMES["dammen"], players=[Player("Zoë"), Player("Bo")])
    match.play("32-28")
    again = match.again(rotate=True)
    assert [player.name for player in again.players] == ["Bo", "Zoë"]
    assert (again.line, again.state) == ([], match.rules.start())
    assert again.id != match.id


def test_a_capture_is_shown_along_the_route_that_was_picked():
    for route in (("2", "11", "22", "13", "2"), ("2", "13", "22", "11", "2")):
        events = Match(GAMES["dammen"], {"fen": "W:WK2:B7,8,17,18"}).play("2x2:7,8,17,18", route)
        assert [event.route for event in events if isinstance(event, Travel)] == [route[1:]]


@pytest.mark.parametrize(
    ("game", "position", "move", "why"),
    [
        ("dammen", "32|28,19,1", "32x14:19,28", Note("hint.takes", n=2)),
        ("dammen", "6|45", "6-1", Note("hint.crowns")),
        ("dammen", "32|1", "32-28", Note("hint.good")),
        ("molen", "a1,d1|a7,d7 hand=7,7", "@g1xa7", Note("hint.mill")),
        ("tricktrack", "24,24,24,24,24,24,24,24,24,24,24,24,24,24,24| dice=1+1", "24/1", Note("hint.bears_off")),
        ("ur", "3| dice=0", "x3", Note("hint.good")),
    ],
)
def test_the_reason_of_a_hint_comes_from_the_events(game, position, move, why):
    assert reason(0, Match(GAMES[game], position=position).play(move)) == why
