from random import Random

import pytest

from game.ai.effort import Effort
from game.bench import spiel
from tests.ai.duels import set_up


def test_the_peer_has_the_same_moves_as_we_do():
    pyspiel = pytest.importorskip("pyspiel")
    match, random = set_up("molen protect_mills=yes"), Random(0)
    state = pyspiel.load_game("nine_mens_morris").new_initial_state()
    while not (match.outcome or state.is_terminal()):
        assert {spiel.actions(move)[0] for move in match.legal} == set(state.legal_actions())
        move = random.choice(match.legal)
        for action in spiel.actions(move):
            assert action in state.legal_actions()
            state.apply_action(action)
        match.play(move.text)
    assert any(move.victims for move in match.moves)


def test_the_peer_answers_with_one_of_our_moves():
    pytest.importorskip("pyspiel")
    match = set_up("molen protect_mills=yes")
    match.play_all(["@a1", "@a7", "@d1", "@d6"])
    assert spiel.mcts(match, Effort(5, seconds=0.02, seed=0)) in match.legal


def test_a_missing_peer_is_named(monkeypatch, capsys):
    monkeypatch.setattr(spiel, "find_spec", lambda name: None)
    spiel.run()
    assert "uv sync --group peers" in capsys.readouterr().out


def test_the_games_come_in_pairs():
    with pytest.raises(ValueError, match="even number"):
        spiel.run(games=3)
