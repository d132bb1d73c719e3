import pytest

from game.rules.core import Outcome
from tests.ai.duels import at_random, computer, play_out, set_up


def out_of_the_way(match):
    """Any move that stays out of the computer's goal."""
    return next((move for move in match.legal if move.end not in match.rules.camps[match.state.seat]), match.legal[0])


@pytest.mark.parametrize("level", [1, 5])
@pytest.mark.parametrize(
    ("name", "bystander"), [("hoekdam", "1"), ("halma-dam", "46"), ("halma-dam pieces=10", "26"), ("gold-rush", "a3")]
)
def test_it_fills_the_goal_when_not_blocked(name, bystander, level):
    start = set_up(name)
    camp = start.rules.show(start.state).split("|")[0].split(",")
    if bystander in camp:  # the pieces change places, as there is no quiet spot between the camps
        camp[camp.index(bystander)] = "26"
    match = set_up(name, ",".join(camp) + "|" + bystander)
    assert play_out(match, computer(level, looks=5), out_of_the_way) == Outcome(0, "end.camp_filled")


def test_the_last_piece_walks_round_to_a_hole_at_the_far_side():
    match = set_up("halma-dam pieces=10", "1,2,3,4,5,7,8,9,10,15|46")
    assert play_out(match, computer(2), out_of_the_way) == Outcome(0, "end.camp_filled")
    assert match.index <= 2 * 9


@pytest.mark.parametrize("name", ["hoekdam", "gold-rush"])
def test_it_empties_its_camp_and_wins_against_a_dawdler(name):
    match = set_up(name)
    assert play_out(match, at_random(), computer(3)).winner == 1
    assert match.rules.in_camp(match.state, 1, 1) == 0


def test_it_lets_the_count_fall_when_ahead_and_puts_it_off_when_behind():
    ahead = set_up("gold-rush", "a3,b5|d7,g3 quiet=39")
    ahead.play(computer(5)(ahead).text)
    assert ahead.outcome == Outcome(0, "end.fewer_at_home")
    behind = set_up("gold-rush", "d1,e1|a3,g3 quiet=39")
    behind.play(computer(5)(behind).text)
    assert behind.state.quiet == 0
