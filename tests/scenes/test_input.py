"""Layouts, families of pad, echoes and touchpads, as the screens show and take them."""

import ctypes
import struct

import pygame
import pytest

from game.bench.soak_devices import tap_key
from game.bench.virtual_pad import DUALSENSE, STEAM_DECK, SWITCH_PRO
from game.play.match import Match, Player
from game.rules.catalog import GAMES
from game.ui import fonts, sdl
from game.ui.canvas import Canvas
from game.ui.scroller import NOTCH
from tests.driver import Keys, Pad, layout_faults
from tests.ui.layouts import switch_to

SDL_MOUSEWHEEL, EVENT_BYTES = 0x403, 56


def test_the_prompts_are_drawn_anew_when_the_layout_is_switched(box, monkeypatch):
    box.sit("dammen")
    box.until(lambda: not box.app.tick(0.1))
    assert "Z" in box.words()
    pygame.event.post(switch_to("russian", monkeypatch))
    assert box.app.tick(0.1)
    assert "Я" in box.words()


@pytest.mark.parametrize(
    ("product", "at_table", "in_settings"),
    [(DUALSENSE, {"□", "△", "R2", "Options"}, "Create"), (SWITCH_PRO, {"X", "Y", "ZR", "+"}, "−")],
)
def test_the_screens_show_a_pads_own_buttons(box, product, at_table, in_settings):
    pad = Pad(box, product=product)
    pad.use("gear")
    pad.use("pad")
    assert f"Rules:  {in_settings}" in box.words()
    assert layout_faults(box) == []
    box.sit("dammen")
    assert at_table <= set(box.words())
    assert layout_faults(box) == []
    pad.close()


def test_the_symbols_are_drawn_in_a_sentence_and_are_no_letters_for_a_name(box):
    def picture(text):
        canvas = Canvas(pygame.Surface((720, 540)))
        canvas.text(text, canvas.box, 40)
        return pygame.image.tobytes(canvas.surface, "RGB")

    marks = (fonts.CROSS, fonts.CIRCLE, fonts.SQUARE, fonts.TRIANGLE, fonts.UNKNOWN, fonts.with_gaps(fonts.CROSS))
    assert len({picture(f"Press {mark} now") for mark in marks}) == len(marks)
    assert not fonts.can_draw(fonts.CIRCLE)


@pytest.mark.parametrize("frames_between", [0, 2])
def test_the_echo_of_a_claimed_pad_does_not_move_for_another_seat(box, frames_between):
    deck, other = Pad(box, product=STEAM_DECK), Pad(box)
    table = box.sit("dammen", players=[Player("Anna"), Player("Bo")])
    box.services.claims.update(zip(box.services.devices.pads, reversed(table.match.players), strict=True))
    deck.look()
    tap_key(pygame.K_RETURN)
    for _ in range(frames_between):
        box.tick()
    deck.press("a")
    box.wait(0.5)
    assert table.entry.picker.picked == ()
    Keys(box).press("a")
    box.wait(0.5)
    assert table.entry.picker.picked != ()
    deck.close()
    other.close()


def scroll_slowly(box, notches):
    """SDL's own events for a touchpad: an eighth of a notch each, and a whole one in `y` whenever they add up to it."""
    sign = -1 if notches > 0 else 1
    for step in range(1, 8 * abs(notches) + 1):
        whole = sign if step % 8 == 0 else 0
        event = struct.pack("4I2iI2f", SDL_MOUSEWHEEL, 0, 0, 0, 0, whole, 0, 0, sign / 8)
        sdl.library().SDL_PushEvent(ctypes.create_string_buffer(event, EVENT_BYTES))
        box.tick()


def test_slow_scrolling_adds_up_in_the_menu(box):
    scroll_slowly(box, 3)
    scroll_slowly(box, -1)
    assert box.scene.scroller.goal == 2 * NOTCH


def test_slow_scrolling_steps_through_a_replay(box):
    match = Match(GAMES["dammen"], seed=1)
    for _ in range(4):
        match.play(match.legal[0].text)
    replay = box.open(box.services.routes.replay, match)
    Keys(box).press("lb")
    scroll_slowly(box, 3)
    scroll_slowly(box, -1)
    assert replay.match.index == 2
