"""The stopwatch agrees with the real table, and gives people their allowance."""

import pytest

from game.bench import stopwatch
from game.bench.stopwatch import Stopwatch, at_the_table, played
from game.rules.catalog import GAMES


@pytest.mark.parametrize(("game", "options"), [("kleine-molen", {}), ("ur", {"pieces": "2"})])
def test_it_times_a_game_as_the_real_table_does(open_box, game, options):
    game = GAMES[game]
    real = at_the_table(open_box(pace="normal").app, game, options, played(game, game.rules(options), 3))
    assert Stopwatch(game).time(options, 3).table == pytest.approx(real, rel=0.01)


def test_people_get_time_for_each_throw_move_and_choice_but_not_for_a_pass(monkeypatch):
    for name, seconds in {"THROW": 10_000, "ONLY_MOVE": 100, "DICE_CHOICE": 1}.items():
        monkeypatch.setattr(stopwatch, name, seconds)
    game, options = GAMES["ur"], {"pieces": "2"}
    steps = played(game, game.rules(options), 3)
    moves = [step for step in steps if not step.move.odds and step.move.text != "pass"]
    throws, choices = sum(bool(step.move.odds) for step in steps), sum(step.choices > 1 for step in moves)
    assert 0 < choices < len(moves) < len(steps) - throws
    assert Stopwatch(game).time(options, 3).people == 10_000 * throws + 100 * (len(moves) - choices) + choices
