"""Levels and saves that are dropped on the window or on the program."""

import shutil

import pygame
import pytest

from game.app.kiosk_loop import KioskApp
from game.cli import main
from game.modes.puzzles import match_for, puzzle_of
from game.play.match import Player
from game.play.night import Night
from game.play.purpose import Source
from game.play.puzzle import Puzzle
from game.play.record import MatchRecord
from game.scenes.menu.menu import Menu
from game.scenes.replay import ReplayPanel
from game.storage.kiosk import KioskConfig
from game.storage.levels import read_level
from game.storage.saves import save_text
from tests.driver import Mouse, layout_faults
from tests.storage.samples import FORMAT_1, FORMAT_2, PAIR, new_match, play_on, resigned

LEVEL = FORMAT_1 / "levels/kruis.toml"


def drop(box, *paths):
    for path in paths:
        pygame.event.post(pygame.event.Event(pygame.DROPFILE, file=str(path)))
    box.tick()
    return box.scene


@pytest.fixture
def file_of(tmp_path):
    def write(match):
        path = tmp_path / "van Zoë.toml"
        path.write_text(save_text(MatchRecord.of(match), finished=bool(match.outcome)), encoding="utf-8")
        return path

    return write


def test_a_level_opens_over_whatever_was_open_and_that_stays_saved(box):
    table = box.sit("molen")
    Mouse(box).enter(table.match.legal[0].picks)
    assert drop(box, LEVEL, FORMAT_1 / "saves/ur.toml").match.options == read_level(LEVEL).options
    assert (len(box.scenes.stack), box.store.load("molen").index) == (2, 1)


@pytest.mark.parametrize("path", [*FORMAT_1.glob("saves/*"), *FORMAT_2.glob("saves/*")], ids=lambda path: path.stem)
def test_every_sample_save_opens(box, path):
    assert f'id = "{drop(box, path).match.id}"' in path.read_text(encoding="utf-8")


def test_a_save_goes_on_in_its_games_slot_and_its_file_stays_as_it_is(box, file_of):
    match = play_on(new_match("molen", PAIR), 4)
    match.slot = "dammen"
    path = file_of(match)
    before, table = path.read_bytes(), drop(box, path)
    box.settle()
    Mouse(box).enter(table.match.legal[0].picks)
    assert (box.store.unfinished(), box.store.load("molen").index, path.read_bytes()) == (["molen"], 5, before)


def test_a_save_is_kept_before_anybody_has_moved(box, file_of):
    match = play_on(new_match("molen", PAIR), 4)
    drop(box, file_of(match))
    assert (box.store.unfinished(), box.store.load("molen").id) == (["molen"], match.id)


@pytest.mark.parametrize("same_match", [True, False])
def test_a_save_asks_before_it_drops_an_unfinished_game(box, person, file_of, same_match):
    here = play_on(new_match("molen", PAIR), 2)
    path = file_of(here if same_match else play_on(new_match("molen", PAIR), 2))
    play_on(here, 3, box.store)
    assert "Molen" in drop(box, path).message
    person.use("ui.cancel")
    assert (type(box.scene), box.store.load("molen").index) == (Menu, 5)
    drop(box, path)
    person.use("dropped.replace.yes")
    assert box.scene.match.index == box.store.load("molen").index == 2


def test_the_boxs_own_save_opens_without_a_question(box, file_of):
    match = play_on(new_match("molen", PAIR), 2, box.store)
    assert drop(box, file_of(match)).match.id == match.id


def test_a_finished_match_is_replayed_and_costs_nothing(box, file_of):
    here = play_on(new_match("molen", PAIR), 2, box.store)
    assert isinstance(drop(box, file_of(resigned("molen", PAIR, 0))).panel, ReplayPanel)
    box.wait(1)
    assert (box.store.load("molen").id, dict(box.store.scores.records)) == (here.id, {})


def test_a_round_of_another_night_is_a_plain_match_and_that_of_this_night_goes_on(box, file_of):
    ours, theirs = Night(PAIR, ["molen"]), Night((Player("Cas"), Player("Daan")), ["molen"])
    box.store.save_night(ours)
    round_ = play_on(ours.next_match(1), 2, box.store)
    match = drop(box, file_of(theirs.next_match(1))).match
    assert (match.slot, match.purpose) == ("molen", None)
    assert ours.awaits(drop(box, file_of(round_)).match)


def test_somebody_elses_own_puzzle_cannot_earn_the_stars_of_one_here(box, file_of):
    level = read_level(LEVEL)
    mine = box.store.save_level(level._replace(finish="", solution=(), par=None))
    theirs = play_on(match_for(Puzzle(level, Source.OWN, mine.id)), 1)
    assert puzzle_of(drop(box, file_of(theirs)).match).source == Source.FILE
    own = play_on(match_for(Puzzle(mine.level, Source.OWN, mine.id)), 1, box.store)
    assert puzzle_of(drop(box, file_of(own)).match).id == mine.id


def test_unsaved_work_is_asked_about(box, monkeypatch):
    monkeypatch.setattr(Menu, "unsaved_work", True)
    drop(box, LEVEL)
    Mouse(box).use("dropped.unsaved.yes")
    assert box.scene.match.game.id == "solo"


@pytest.mark.parametrize("language", ["nl", "en"])
@pytest.mark.parametrize(
    ("content", "key"),
    [
        (None, "unreadable"),
        (b"\x89PNG\0\0\1\xd8\xd8", "unknown"),
        (b'format = 9\nkind = "save"', "newer"),
        (b'format = 1\nkind = "scores"', "other_kind"),
        (b'board = "oo."\nfinish = nowhere', "mistake"),
    ],
)
def test_any_other_file_gets_a_message_that_fits_and_names_it(open_box, tmp_path, language, content, key):
    box, path = open_box(language=language), tmp_path / f"één {'lange ' * 20}naam.toml"
    if content:
        path.write_bytes(content)
    message = drop(box, path).message
    assert "één lange" in message
    assert box.services.texts(f"dropped.{key}", file="|", line="|", cause="|").split("|")[1] in message
    assert layout_faults(box) == []


def test_a_file_of_another_program_is_not_explained_as_toml(box):
    message = "‘test_dropped_files.py’ is not a Spellendoos puzzle or saved game, nor a PDN file."
    assert drop(box, __file__).message == message


def test_a_kiosk_opens_nothing(open_box):
    box = open_box(app=lambda *arguments, **more: KioskApp(*arguments, config=KioskConfig(), **more))
    before = box.scene
    assert drop(box, LEVEL) is before


@pytest.mark.parametrize(("name", "game"), [("levels/kruis.toml", "solo"), ("saves/ur.toml", "ur")])
def test_a_file_that_is_dropped_on_the_program_opens(tmp_path, monkeypatch, name, game):
    opened = []
    monkeypatch.setattr("game.app.loop.App.run", lambda app: (app.tick(0), opened.append(app.scenes.top), app.close()))
    path = shutil.copy(FORMAT_1 / name, tmp_path / "van Zoë")
    assert main([str(path), "--size", "320x240", "--data-dir", str(tmp_path / "data")]) == 0
    assert opened[0].match.game.id == game
