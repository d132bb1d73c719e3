"""The cards of Ganzenbord's squares, walking by hand, the danger signs, and helpers that differ between people."""

from collections import Counter

import pygame
import pytest

from game.boards.goose_spiral import squares
from game.play.match import Player
from game.rules.core import THROW
from tests.driver import Finger, Keys, Mouse, Pad, layout_faults

TWO = {"players": "2"}
ANNA, BAS = Player("Anna"), Player("Bas")


def played(table):
    return [move.text for move in table.match.moves]


def square(table, number):
    """By its number, away from where a pawn stands."""
    return tuple(table.tabletop.view.tableau.to_pixels(squares()[number - 1].label))


def pawn(table, seat):
    return next(piece for piece in table.tabletop.view.tableau.pieces if piece.owner == seat)


def shows_the_match(table):
    return Counter(table.tabletop.view.tableau.pieces) == Counter(table.match.rules.picture(table.match.state))


def give(box, player, helper, on=True):
    box.store.people.add(player.name)
    box.services.change_helper(player, helper, on)


def test_a_tap_on_a_square_tells_and_one_on_the_own_pawn_throws(box):
    table, finger = box.sit("ganzenbord", TWO | {"bump_fee": "yes"}, position="3:18|8:18"), Finger(box)
    view = table.tabletop.view
    assert [view.square_at(square(table, number)) for number in range(1, 63)] == list(map(str, range(1, 63)))
    finger.tap(square(table, 42))
    assert "Lost! Pay 2 chips and go back to 39." in box.words()
    assert [way.route for way in table.marks().ways] == [("39",)]
    finger.tap(view.tableau.outline(pawn(table, 1)).center)
    assert any("They pay 1 chip" in text for text in box.words())
    assert played(table) == []
    finger.tap(view.tableau.outline(pawn(table, 0)).center)
    assert (len(played(table)), table.marks().framed) == (1, ())


@pytest.mark.parametrize("language", ["nl", "en"])
def test_keys_walk_the_squares_and_every_card_fits(open_box, language):
    box = open_box(language=language)
    table, keys = box.sit("ganzenbord", TWO, script=["roll:1+5"]), Keys(box)
    for number in range(64):
        keys.press("right" if number < 6 else "rb")
        assert table.marks().framed == [str(number)]
        if number in (0, 1, 5, 6, 19, 26, 31, 42, 52, 58, 63):
            assert layout_faults(box) == []
    keys.press("a")
    keys.press("right")  # at the bridge the directions choose
    keys.press("a")
    assert played(table) == ["roll:1+5", "cross"]


def test_a_square_tells_while_a_computer_moves(open_box):
    box = open_box(pace="normal")
    table = box.show_match("ganzenbord", TWO, [Player(level=1), Player()], script=["roll:1+2"])
    box.wait(0.4)
    Mouse(box).tap(square(table, 19))
    box.settle()
    assert "Pay 2 chips and miss a turn." in box.words()


def walking(box, position, throw, other=BAS):
    give(box, ANNA, "walk")
    table = box.sit("ganzenbord", TWO, [ANNA, other], position=position, script=[throw, "roll:1+1"])
    table.choose(THROW)
    box.until(lambda: table.marks().targets)
    return table


def test_a_child_counts_back_from_the_last_square_and_then_the_goose_takes_over(box, person):
    table, stood = walking(box, "60:18|1:18", "roll:3+4"), []
    assert table.match.state.squares == (52, 1)  # in the match at once
    for count in range(1, 8):
        person.press("a") if hasattr(person, "press") else person.pick(table.marks().targets[0])
        stood.append(int(pawn(table, 0).place))
        assert str(count) in box.words()
    assert stood == [61, 62, 63, 62, 61, 60, 59]
    box.settle()
    assert (played(table), shows_the_match(table)) == (["roll:3+4"], True)


def test_quick_taps_all_count_but_one_too_many_does_not_throw(box):
    table, keys = walking(box, "1:18|20:18", "roll:1+2"), Keys(box, hasty=True)
    for _ in range(12):
        keys.press("a")
        box.wait(0.2)
    assert (pawn(table, 0).place, played(table)) == ("4", ["roll:1+2"])
    box.wait(0.7)
    keys.press("a")
    assert len(played(table)) == 2
    assert table.tabletop.walk is None  # Bas does not walk by hand


def test_taps_on_one_spot_and_a_drag_walk_but_a_tap_elsewhere_does_not(box):
    table, finger = walking(box, "1:18|20:18", "roll:4+5"), Finger(box)
    finger.tap(square(table, 25))
    assert pawn(table, 0).place == "1"
    for _ in range(4):
        finger.tap(square(table, 2))
        finger.hasty = True
    assert pawn(table, 0).place == "5"
    finger.down(square(table, 5))
    for number in (6, 6, 7, 9):
        finger.move(square(table, number))
        box.tick()
    assert pawn(table, 0).place == "9"


def test_a_walk_outlasts_pause_and_resize_and_ends_with_undo_or_its_switch(box):
    table, keys = walking(box, "1:18|20:18", "roll:1+2", Player(level=1)), Keys(box)
    keys.press("a")
    keys.press("start")
    keys.press("b")
    view = table.tabletop.view
    box.app.window.resize((480, 360))
    pygame.event.post(pygame.event.Event(pygame.WINDOWSIZECHANGED, x=480, y=360))
    box.until(lambda: table.tabletop.view is not view)
    box.wait(1)
    assert (pawn(table, 0).place, table.marks().targets, played(table)) == ("2", ("3",), ["roll:1+2"])
    assert not table.keeps_people_waiting  # or a kiosk would wait for ever
    keys.press("x")
    box.settle()
    assert (played(table), shows_the_match(table)) == ([], True)
    keys.press("a")
    keys.press("start")
    Mouse(box).use("walk")
    keys.press("b")
    box.settle()
    assert (played(table), shows_the_match(table)) == (["roll:1+2", "roll:1+1"], True)


def test_the_pad_of_the_next_person_does_not_walk_and_the_pause_menu_is_the_walkers(box):
    table, pad = walking(box, "1:18|20:18", "roll:1+2"), Pad(box)
    box.services.claims[next(iter(box.services.devices.pads))] = table.match.players[1]
    pad.press("a")
    assert (pawn(table, 0).place, len(played(table))) == ("1", 1)
    box.services.claims[next(iter(box.services.devices.pads))] = table.match.players[0]
    pad.press("a")
    pad.close()
    assert pawn(table, 0).place == "2"
    table.commands.back()
    Keys(box).press("down")
    assert "Walk by hand: on (Anna)" in box.words()


@pytest.mark.parametrize(("game", "position"), [("verlies-je-hoofd-niet", "2|5"), ("ur", "off,5|off,8")])
def test_a_move_that_plays_itself_is_walked_too(box, game, position):
    give(box, ANNA, "walk")
    give(box, ANNA, "auto_move")
    options = TWO if game != "ur" else {"pieces": "2"}
    table, keys = box.sit(game, options, [ANNA, BAS], position=position, script=["roll:2"]), Keys(box)
    keys.press("a")
    box.until(lambda: table.tabletop.walk and table.marks().targets)
    keys.press("a")
    assert table.tabletop.walk.count == 1
    keys.press("a")
    box.settle()
    assert (len(played(table)), shows_the_match(table)) == (2, True)


def test_danger_is_shown_to_the_mover_until_he_switches_it_off(box):
    table, mouse = box.sit("go-dam", position="5,46,47|14,1,2"), Mouse(box)
    box.tick()
    assert table.marks().endangered == ["5"]
    assert "Look out: the piece with the warning sign can be cut off" in box.words()
    mouse.use("pause")
    mouse.use("danger")
    mouse.use("play")
    box.wait(0.1)
    assert (table.marks().endangered, table.remark) == ([], "")


def test_helpers_are_personal_and_undo_returns_to_what_somebody_entered(box):
    give(box, ANNA, "auto_move")
    give(box, ANNA, "show_moves", False)
    table, mouse = box.sit("dammen", {"fen": "W:W33,39,44:B1,22"}, [ANNA, BAS]), Mouse(box)
    assert not table.marks().movable
    mouse.enter(("33", "28"))
    box.settle()
    assert table.marks().targets == ["33"]  # Bas has one move, and is asked for it
    mouse.pick("33")
    box.settle()
    assert played(table) == ["33-28", "22x33:28", "39x28:33"]
    Keys(box).press("x")
    assert played(table) == ["33-28"]
