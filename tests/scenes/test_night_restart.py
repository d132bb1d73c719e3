"""A night survives a restart at any moment: no result is lost, and none is counted twice."""

import pytest

from game.play.match import Player
from game.play.night import Night
from game.scenes.menu.menu import Menu
from game.scenes.night.podium import Podium
from game.scenes.night.scoreboard import Scoreboard
from game.scenes.table.result import ResultPage
from tests.driver import Mouse
from tests.scenes.nights import QUICK, begin, points, win, with_results

NIGHT, SCORES, SAVE = "night.toml", "scores.toml", "saves/night.toml"


@pytest.fixture
def restart(open_box, tmp_path):
    """Starts the program on a folder, with the files as the run before it has written them."""
    runs = []

    def start(*keys):
        for run in runs:
            run.store.close()
        runs.append(open_box(folder=tmp_path))
        for key in keys:
            Mouse(runs[-1]).use(key)
        return runs[-1]

    return start


def one_move_in(box, players=3):
    begin(box, with_results(players, [QUICK]))
    Mouse(box).use("play")
    box.scene.play(box.scene.match.legal[0])
    box.store.flush()
    return box.scene.match


def leave_result(box):
    box.until(lambda: isinstance(box.scene, ResultPage))
    box.wait(0.6)
    Mouse(box).use("onward")


@pytest.mark.parametrize("way", [["play"], ["party", "play"]], ids=["from the menu", "from the scoreboard"])
def test_an_unfinished_round_goes_on(restart, way):
    match = one_move_in(restart())
    box = restart(*way)
    assert (box.scene.match.id, box.scene.match.moves) == (match.id, match.moves)
    win(box)
    leave_result(box)
    assert [type(scene) for scene in box.scenes.stack] == [Menu, Scoreboard]
    assert "Round 2 of 3" in restart("party").words()


@pytest.mark.parametrize("unwritten", [[], [NIGHT], [SCORES], [NIGHT, SCORES], [SAVE]], ids=str)
def test_a_kill_after_the_last_move_counts_the_result_once(restart, tmp_path, unwritten):
    box = restart()
    match = one_move_in(box)
    before = {path: path.read_bytes() for name in unwritten if (path := tmp_path / name).exists()}
    win(box)
    box.store.close()
    for name in unwritten:
        (tmp_path / name).unlink()
    for path, data in before.items():
        path.write_bytes(data)
    winner = match.players[match.outcome.winner].name
    for _ in range(2):
        store = restart("party").store
        assert points(store.night) == {"A": 0, "B": 0, "C": 0} | {winner: 2}
        assert store.scores.total(winner).wins == 1
        assert store.unfinished() == ["night"]  # it has more rounds


def test_the_podium_stays_until_it_is_cleared(restart):
    box = restart()
    one_move_in(box, players=2)
    win(box)
    assert isinstance(restart("party").scene, Podium)
    restart("party", "done")
    assert restart().store.night is None


def test_a_round_whose_night_is_gone_is_played_out_for_the_scores(restart, tmp_path):
    one_move_in(restart())
    (tmp_path / NIGHT).unlink()
    box = restart("play")
    win(box)
    leave_result(box)
    assert isinstance(box.scene, Menu)
    assert sorted(box.store.scores.names) == ["A", "B"]


def test_a_file_without_names_and_colours_is_shown(restart):
    begin(restart(), Night([Player(), Player(level=1)], [QUICK]))
    assert {"Red", "Pip"} <= set(restart("party").words())
