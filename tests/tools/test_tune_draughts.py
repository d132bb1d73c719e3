"""The tool that fits the draughts weights."""

import pickle

from game.ai.draughts.board import Position
from game.ai.draughts.evaluation import UNIT, DraughtsModel, read_weights, table_scorer, write_weights
from game.rules.draughts import Draughts
from game.tools import tune_draughts
from game.tools.draughts_fit import Fit, Played, material


def position(fen):
    state = Draughts(fen).start()
    return Position.of(state.cells, state.seat)


def test_the_fit_learns_what_wins_and_carries_it_over_to_the_other_side():
    centre, edge, centre_for_black = map(position, ("W:W28:B1", "W:W26:B1", "W:W50:B23"))
    fit = Fit(material(0, 0))
    fit.add([Played([centre], 1), Played([edge], 0)] * 50, DraughtsModel(Draughts().variant, table_scorer(fit.weights)))
    fit.improve(1)
    score = table_scorer(fit.weights)
    assert score(centre.code, 0) > UNIT / 2 > -UNIT / 2 > score(edge.code, 0)
    assert score(centre_for_black.code, 0) < 0


def test_tuning_keeps_its_games_and_gives_weights_that_can_be_stored(tmp_path, monkeypatch):
    monkeypatch.setattr("game.tools.draughts_fit.SOLVER_STEPS", 2)
    monkeypatch.setattr(tune_draughts, "STEPS_A_ROUND", 1)
    weights = tune_draughts.tune(Draughts("W:W41-50:B1-10"), 2, tmp_path / "games")
    assert len(pickle.loads((tmp_path / "games").read_bytes())) == 2
    write_weights(tmp_path / "weights", weights)
    assert list(read_weights(tmp_path / "weights")) == weights
