import pytest

from game.ai.effort import Effort
from game.bench import arena
from game.bench.arena import Tally, contest
from game.cli import main
from game.rules.written import RulesError
from tests.ai.duels import set_up


def command(*words):
    return main(["match", *words])


def test_a_draw_counts_half():
    assert str(Tally(wins=2, draws=1, losses=1)) == "+2 =1 -1 (62.5%)"


def test_results_are_the_contestants_in_each_seat():
    result = contest("kleine-molen", "cpu5", "cpu5", games=2, opening=0)
    assert result.seats == (Tally(wins=2), Tally(losses=2))
    assert result.total == Tally(2, 0, 2)


@pytest.mark.parametrize("game_id", ["molen", "ur"])
def test_every_seat_gets_the_same_openings_and_dice(game_id):
    starts = []

    def spy(match, effort):
        starts.append((match.seed, tuple(match.moves)))

    assert contest(game_id, spy, spy, games=2).total == Tally(draws=4)
    assert starts[0] == starts[1] != starts[2] == starts[3]


def test_the_contestant_takes_each_of_more_seats():
    result = contest("ganzenbord", "random", "random", games=1, options={"players": "3"})
    assert [sum(tally) for tally in result.seats] == [1, 1, 1]


def test_several_jobs_give_the_same_games():
    alone, shared = (contest("kleine-molen", "random", "grabber", games=6, jobs=jobs).seats for jobs in (1, 2))
    assert alone == shared


def test_the_grabber_takes_the_most():
    match = set_up("vos-en-ganzen", "c1,d1,e1,c2,d2,e2,e4,c4,c5|d4 turn=1")
    taken = {len(arena.grabber(match, Effort(1, seed=seed)).victims) for seed in range(8)}
    assert {len(move.victims) for move in match.legal} == {1, 2}
    assert taken == {2}


@pytest.mark.parametrize(
    ("game_id", "player", "settings", "message"),
    [
        ("solo", "cpu1", {}, "one player"),
        ("molen", "cpu6", {}, "no player 'cpu6'"),
        ("molen", "cpu1", {"games": 0}, "games must be more than 0"),
        ("molen", "cpu1", {"ms": float("nan")}, "ms must be more than 0"),
        ("molen", "cpu1", {"options": {"pieces": "3"}}, "no option 'pieces'"),
    ],
)
def test_a_match_that_cannot_be_played_says_why(game_id, player, settings, message):
    with pytest.raises(RulesError, match=message):
        contest(game_id, player, "random", **settings)


def test_the_command_prints_a_result_or_an_error(capsys):
    assert command("kleine-molen", "cpu5", "random", "centre_first=yes", "--games", "1", "--opening", "0") == 0
    assert "seat 0: +1 =0 -0 (100.0%)" in capsys.readouterr().out
    assert command("schaak", "cpu5", "random") == 2
    assert "no game 'schaak'" in capsys.readouterr().err
