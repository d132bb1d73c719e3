"""A table paints and shows only what has changed. No frame may differ from one drawn straight on a blank surface."""

from contextlib import nullcontext
from random import Random

import pygame
import pytest

from game.app.stack import FADE_SECONDS
from game.play.match import Match
from game.rules.catalog import GAMES
from game.ui.canvas import Canvas
from game.ui.window import Window
from tests.driver import Keys

STEP = 0.05


@pytest.fixture(autouse=True)
def screen(monkeypatch):
    """Gives each window a `screen`, which gets only what is sent to it."""
    flip = Window.flip

    def sending(window, changes=None):
        flip(window, changes)
        if changes is None:
            window.screen = window.surface.copy()
        for box in changes or ():
            window.screen.blit(window.surface, box, box)

    monkeypatch.setattr(Window, "flip", sending)


def assert_drawn_in_full(box):
    blank = Canvas(pygame.Surface(box.app.canvas.size, 0, box.app.window.surface))
    blank.collage = nullcontext
    box.scenes.draw(blank)
    assert pygame.image.tobytes(box.app.window.screen, "RGB") == pygame.image.tobytes(blank.surface, "RGB")


def watch(box, seconds):
    for _ in range(round(seconds / STEP)):
        box.app.tick(STEP)
        assert_drawn_in_full(box)


@pytest.mark.parametrize("game", ["dammen", "solo", "molen", "hindernis", "ganzenbord", "tricktrack", "ur"])
def test_play_leaves_no_traces(open_box, game):
    box, random = open_box(pace="normal"), Random(1)
    table = box.show_match(game)
    for _ in range(14):
        watch(box, 0.4)
        if table.entry:
            picker = table.entry.picker
            table.picked(table.entry.pick(random.choice(picker.candidates()).picks[len(picker.picked)]))
            box.app.draw()
    assert table.match.index > 1


def test_a_lesson_and_a_replay_leave_no_traces(open_box):
    box, match = open_box(pace="normal"), Match(GAMES["dammen"])
    match.play("32-28")
    for route, subject in ((box.services.routes.lesson, match.game), (box.services.routes.replay, match)):
        box.open(route, subject)
        watch(box, 1)
        Keys(box).press("a")
        watch(box, 1)


@pytest.mark.parametrize("calm", [False, True])
def test_a_dialog_leaves_no_traces(open_box, calm):
    box = open_box(reduced_motion=calm)
    table = box.sit("ur")
    for key in ("start", "b"):
        watch(box, 2 * FADE_SECONDS)
        Keys(box).press(key)
    watch(box, 2 * FADE_SECONDS)
    assert box.scene is table


def test_a_window_that_was_resized_and_put_back_within_a_frame_is_painted_whole(box):
    box.sit("dammen")
    watch(box, 2 * FADE_SECONDS)
    box.app.window.surface.fill("black")
    pygame.event.post(pygame.event.Event(pygame.WINDOWSIZECHANGED, x=800, y=480))
    watch(box, STEP)
