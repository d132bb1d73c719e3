from random import Random

import pytest

from game.ai.search import PIECE
from game.bench.chances import ENOUGH, Forecast, bands_of, run
from game.tools.fit_curves import Sample, fit


def games_rated(chance, won, games=ENOUGH):
    return [[Forecast(chance, float(number < won * games))] for number in range(games)]


def test_a_band_tells_a_miss_once_it_has_enough_games():
    games = games_rated(0.7, 0.7) + games_rated(0.3, 0.5) + games_rated(1, 0, ENOUGH - 1)
    assert list(map(str, bands_of(games))) == ["(0)", "30: 50 (50) MISS", "(0)", "70: 70 (50)", "(49)"]


def test_the_benchmark_prints_a_row_for_each_game(capsys):
    run(["ganzenbord"], games=3)
    assert [line.split()[1] for line in capsys.readouterr().out.splitlines()[2:4]] == ["ganzenbord", "all"]


def test_a_curve_is_fitted_to_the_results(monkeypatch):
    monkeypatch.setattr("game.tools.fit_curves.BENDS", (0.1, 0.8))
    random, setting, chances = Random(1), [1, *[0] * 7], {-PIECE: 0.2, 0: 0.5, PIECE: 0.8}
    curve = fit([Sample(score, setting, float(random.random() < chances[score])) for score in list(chances) * 700])
    assert {score: curve.chance(score, setting) for score in chances} == pytest.approx(chances, abs=0.04)
