"""Clear-cut choices in the dice games, and what sets the levels apart."""

from functools import partial

import pytest

from game.ai.effort import Effort
from game.ai.players import best_move
from game.bench.arena import grabber
from game.play.match import LEVELS
from tests.ai.duels import computer, play_out, set_up


def decide(match, level=5, seed=0):
    effort = Effort(level, seed=seed, clock=lambda: 0)
    return best_move(match.game, match.rules, match.state, effort).text


def off(count):
    return "off," * count


CHOICES = {
    "ur takes a piece that is far on": ("ur rules=finkel", "2,9|11 dice=2", "9-11"),
    "ur takes the middle rosette": ("ur rules=finkel", "2,6|3 dice=2", "6-8"),
    "ur keeps the middle rosette": ("ur rules=finkel", "8,1|3,4 dice=1", "0-1 1-2"),
    "ur gives up the piece that has come least far": ("ur", "1,13|6 dice=0", "x1"),
    "ur turns back to take the last rival": ("ur pieces=3", "14|off,off,12 dice=4", "14-12"),
    "ur does not turn back for nothing": ("ur pieces=2", "off,14|9,10 dice=4", "pass"),
    "the track knocks off a pawn that is nearly home": ("verlies-je-hoofd-niet players=2", "5,15|18 dice=3", "15-18"),
    "the track brings a hunted pawn home": ("verlies-je-hoofd-niet players=2", "5,40|37 dice=4", "40-h4"),
    "the track spares its own pawn": ("verlies-je-hoofd-niet players=2 knock_own=yes", "30,33|5 dice=3", "33-36"),
    "the track keeps off the start of a rival who enters with any throw": (
        "verlies-je-hoofd-niet players=2 enter=any",
        "18,30| dice=3",
        "30-33",
    ),
    "tricktrack hits a piece that is nearly home": ("tricktrack", f"{off(12)}3,3,15|{off(14)}18 dice=3", "15/3"),
}


@pytest.mark.parametrize(("name", "position", "good"), CHOICES.values(), ids=CHOICES)
def test_level_5_finds_the_obvious(name, position, good):
    match = set_up(name, position)
    assert len(match.legal) > 1
    assert decide(match) in good.split()


def test_ur_doubles_to_bring_a_piece_off():
    match = set_up("ur", "9|10,7 dice=3")
    match.play("9-12")
    assert decide(match) == "12-off"


def test_tricktrack_plays_the_first_die_for_the_sake_of_the_second():
    match = set_up("tricktrack", f"{off(11)}2,2,2,10|{off(12)}11,11,17 dice=1+6")
    for _ in range(2):
        match.play(decide(match))
    assert [move.text for move in match.moves] == ["10/6", "16/1"]


def test_an_obstacle_goes_in_the_way_of_the_rival_alone():
    match = set_up("hindernis players=2 pieces=2", "28,h4|10,h4|30,3 dice=2")
    match.play("28-30")
    assert int(decide(match).removeprefix("@")) in range(12, 21)


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_misses_a_win(level):
    match = set_up("tricktrack", f"{off(13)}19,24|{off(14)}24 dice=1+6")
    for seed in range(5):
        match.go_to(0)
        while match.state.seat == 0:
            match.play(decide(match, level, seed))
        assert match.outcome.winner == 0


@pytest.mark.parametrize("name", ["tricktrack", "ur", "ur rules=finkel"])
def test_a_shipped_network_beats_a_player_who_only_captures(name):
    """A network that was trained too briefly still beats random play, and loses nearly all of these games."""
    wins = 0
    for seed in range(4):
        match, effort = set_up(name), Effort(1, seed=seed)
        match.seed = seed
        wins += play_out(match, computer(4, seed=seed), partial(grabber, effort=effort)).winner == 0
    assert wins >= 3


def test_lower_levels_err_more_often():
    match = set_up("ur rules=finkel", "8,1|3,4 dice=1")
    errors = [sum(decide(match, level, seed) == "8-9" for seed in range(60)) for level in LEVELS[:-1]]
    assert errors == sorted(errors, reverse=True)
    assert errors[0] > 15 > errors[-1]


@pytest.mark.parametrize(
    ("position", "choice"),
    [
        ("3:9|20:9|0:9", "cross"),
        ("3:9|6:9|20:9", "cross"),
        ("3:9|6:9|52:9 wait=0,0,2", "stay"),
    ],
)
def test_the_bridge_with_three_players(position, choice):
    match = set_up("ganzenbord players=3", position)
    match.play("roll:1+2")
    assert decide(match) == choice


def test_lower_levels_save_their_chips_at_the_bridge():
    match = set_up("ganzenbord")
    match.play("roll:3+3")
    stays = [sum(decide(match, level, seed) == "stay" for seed in range(100)) for level in LEVELS]
    assert stays == sorted(set(stays), reverse=True)
    assert stays[-1] == 0
