"""The tool that measures the games' minutes, and its model."""

import sys
import tomllib
from itertools import product

import pytest

from game.play.lengths import PATH, modelled
from game.rules.catalog import GAMES
from game.tools import lengths
from game.tools.lengths_fit import fit


def test_one_game_is_measured_anew_and_the_others_stay(tmp_path, monkeypatch):
    out, game = tmp_path / "lengths.toml", "kleine-molen"
    out.write_bytes(PATH.read_bytes())
    monkeypatch.setattr(lengths, "FEWEST_GAMES", 3)
    monkeypatch.setattr(lengths, "MOST_GAMES", 3)
    monkeypatch.setattr(sys, "argv", ["lengths", game, "--out", str(out)])
    lengths.main()
    new, old = (tomllib.loads(path.read_text(encoding="utf-8")) for path in (out, PATH))
    rows = new.pop(game)["measured"]
    assert list(rows) == list(old.pop(game)["measured"])
    assert all(row["games"] == 3 and 0 < row["table"] < row["minutes"] for row in rows.values())
    assert new == old


def test_a_new_named_set_is_measured_alone(monkeypatch):
    monkeypatch.setattr(lengths, "MOST_GAMES", 2)
    known = {"defaults": {"minutes": 1}, "rules=finkel": {"minutes": 2}}
    entry = lengths.with_new_sets(GAMES["ur"], {"measured": known, "factors": {"defaults": 3}}, [].append)
    assert entry["measured"].pop("pieces=3")["games"] == 2
    assert entry == {"measured": known, "factors": {"defaults": 3}}


def test_an_unknown_game_is_refused(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["lengths", "chess"])
    with pytest.raises(SystemExit, match="2"):
        lengths.main()
    assert "there is no game 'chess'" in capsys.readouterr().err


def test_with_too_many_combinations_the_named_sets_are_measured_and_the_rest_modelled(monkeypatch):
    for name, value in {"FEWEST_GAMES": 2, "MOST_GAMES": 2, "MOST_COMBINATIONS": 4, "HELD_OUT": 0}.items():
        monkeypatch.setattr(lengths, name, value)
    lines = []
    entry = lengths.measure(GAMES["ur"], lines.append)
    assert list(entry["measured"]) == ["defaults", "pieces=3", "rules=finkel"]
    assert 0 < modelled(entry["factors"], ["pieces=2"]) < modelled(entry["factors"], ["pieces=5"])
    assert "off on those 3" in lines[-1]


def test_the_model_finds_means_and_what_two_options_do_together():
    means = {(): 10, ("a=1",): 20, ("b=1",): 5, ("a=1", "b=1"): 30}
    factors = fit([(changed, means[changed] * luck) for changed, luck in product(means, [0.4, 1.6] * 1000)])
    assert [modelled(factors, list(changed)) for changed in means] == pytest.approx(list(means.values()), rel=0.02)
