"""Every name can be shown, and one name is one person."""

import pygame
import pytest

from game.play.match import Player
from game.scenes.name_entry import NameEntry
from game.storage.scores import Record, Scores
from game.ui import fonts
from game.ui.art import plates
from tests.driver import Keys, Mouse, layout_faults
from tests.storage.samples import resigned


def shapes(picture):
    return len(pygame.mask.from_surface(picture).connected_components())


@pytest.mark.parametrize("letter", "řğОляΩễ")
def test_a_letter_that_the_title_font_lacks_is_drawn_all_the_same(display, letter):
    assert shapes(plates.gilded(f"I {letter}", 60)) > shapes(plates.gilded("I", 60))
    assert fonts.can_draw(letter)


def test_a_title_keeps_its_own_font_where_that_has_the_letters(display):
    assert fonts.font_for("Zoë…", "title", 40) is fonts.font("title", 40)


def test_a_stored_letter_that_nothing_can_draw_gets_a_mark(display):
    assert fonts.drawable("Zoe\u0308 李\0") == "Zoë ??"


def name_entry(box, row):
    Mouse(box).use(f"name{row}")
    if box.store.people.known:
        Mouse(box).use("new")
    assert isinstance(box.scene, NameEntry)
    return box.scene


@pytest.mark.parametrize("letter", ["李", "\U0001f3b2", "\u05d0", "\u3164"])
def test_a_letter_that_nothing_can_draw_is_refused_with_the_reason(box, letter):
    Mouse(box).use("dammen")
    entry = name_entry(box, 0)
    Keys(box).type("Оля" + letter)
    assert entry.name == "Оля"
    assert ("The box cannot show that letter" in box.words(), layout_faults(box)) == (True, [])


@pytest.mark.parametrize(("first", "second"), [("Anna", "anna"), ("", "Speler 1")])
def test_a_name_that_is_taken_is_refused(box, first, second):
    box.services.routes.night()
    box.tick()
    for row, name in enumerate((first, second)):
        entry = name_entry(box, row)
        Keys(box).type(name)
        Keys(box).press("a")
        if "done" in box.scene.buttons:
            Mouse(box).use("done")
    assert box.scene is entry
    assert "Somebody else is called that already" in box.words()


def test_namesakes_from_a_file_are_told_apart_in_the_result_and_the_scores(box):
    table = box.sit("dammen", None, [Player("Anna"), Player("Anna")])
    table.match.resign(0)
    table.leave()
    table.keeper.keep(table.match)
    box.until(lambda: box.scene is not table)
    assert {"Anna (2) wins!", "Anna gave up."} <= set(box.words())
    assert box.store.scores.records == {("Anna", "dammen"): Record(losses=1), ("Anna (2)", "dammen"): Record(wins=1)}


def test_a_player_without_a_name_is_one_person_in_both_languages(box):
    for name in ("Speler 1", "Player 1"):
        box.store.record(resigned("molen", [Player(name), Player(level=1)], 1))
    assert box.store.scores.records == {("Speler 1", "molen"): Record(wins=2, level_beaten=1)}
    box.services.routes.scores()
    box.tick()
    assert ("Player 1" in box.words(), "Speler 1" in box.words()) == (True, False)


def test_the_rows_of_both_languages_in_an_older_file_add_up():
    scores = Scores({("Speler 1", "ur"): Record(wins=1), ("Player 1", "ur"): Record(2, 0, 1, 4)})
    assert (scores.names, scores.games_of("Speler 1")) == (["Speler 1"], {"ur": Record(3, 0, 1, 4)})
