import pytest

from game.bench import turbo


def test_the_match_says_so_when_the_peer_is_missing(monkeypatch, capsys):
    monkeypatch.setattr(turbo, "find_spec", lambda name: None)
    turbo.run()
    assert "needs py-draughts" in capsys.readouterr().out


def test_the_match_needs_games():
    with pytest.raises(ValueError, match="more than 0"):
        turbo.run(games=0)
