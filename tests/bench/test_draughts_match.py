import pytest

from game.bench import dame, draughts_match, turbo


@pytest.mark.parametrize(("bench", "package"), [(turbo, "py-draughts"), (dame, "dame-rs")])
def test_the_match_says_so_when_the_peer_is_missing(monkeypatch, capsys, bench, package):
    monkeypatch.setattr(draughts_match, "find_spec", lambda name: None)
    bench.run()
    assert f"needs {package}" in capsys.readouterr().out


def test_the_match_needs_games():
    with pytest.raises(ValueError, match="more than 0"):
        turbo.run(games=0)
