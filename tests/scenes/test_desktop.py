"""The box as one window among others: its size, its memory of that, and the screen saver."""

import os

import pygame
import pytest
from pygame import Rect

from game.app.desktop import SCREEN_SAVER_SECONDS, SHAPE_SECONDS, ScreenSaver
from game.app.kiosk_loop import KioskApp
from game.cli import main
from game.storage.kiosk import KioskConfig
from game.storage.store import Store
from game.storage.window_shape import WindowShape
from game.ui import screen, sdl
from game.ui.intents import KEYBOARD, Action, Intent
from game.ui.window import _MAXIMISED, _MINIMISED, Window
from tests.driver import Keys


@pytest.fixture
def laptop(monkeypatch):
    """1600x900, with a task bar as at 150%."""
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    monkeypatch.setattr(screen, "desktop", lambda: Rect(0, 0, 1600, 900))
    monkeypatch.setattr(screen, "_free_area", lambda: Rect(0, 0, 1600, 828))


@pytest.mark.parametrize(
    ("asked", "remembered", "size"),
    [
        (None, None, (1344, 756)),
        (None, (1000, 700), (1000, 700)),
        (None, (2560, 1440), (1385, 779)),
        (None, (900, 1600), (438, 779)),
        (None, (3, 90_000), (320, 779)),
        ((800, 480), (1000, 700), (800, 480)),
        ((3840, 2160), None, (1385, 779)),
    ],
)
def test_a_window_fits_with_its_title_bar_above_the_task_bar(laptop, asked, remembered, size):
    assert screen.size_that_fits(asked, remembered) == size
    window = Rect(screen.position_for(size), size)
    assert Rect(0, 45, 1600, 828 - 45).contains(window)


def test_on_x_the_position_is_the_frames_so_the_title_bar_pushes_nothing_off_the_screen(laptop, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    width, height = size = screen.size_that_fits((3000, 2000), None)
    assert Rect(0, 0, 1600, 828).contains(screen.position_for(size), (width + 8, height + 45))


def test_a_size_that_is_asked_for_stands_if_the_screen_has_the_pixels(laptop):
    assert screen.size_that_fits((1600, 900), None) == (1600, 900)


def test_sdl_counts_in_pixels_and_passes_on_the_click_that_gives_focus(box):
    assert sdl.library().SDL_GetHintBoolean(b"SDL_MOUSE_FOCUS_CLICKTHROUGH", 0)
    assert os.environ["SDL_WINDOWS_DPI_AWARENESS"] == "permonitorv2"
    assert "SDL_WINDOWS_DPI_SCALING" not in os.environ


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Starts the program as far as its first frame; the result is its window's size and whether it is maximised."""
    seen = []

    def run(app):
        app.tick(0)
        seen.append((app.window.surface.size, app.window.maximised))
        app.close()
        app.window.close()

    def start_with(*flags):
        assert main(["--data-dir", str(tmp_path), *flags]) == 0
        return seen.pop()

    monkeypatch.setattr("game.app.loop.App.run", run)
    return start_with


def test_the_window_comes_back_as_it_was_left_unless_a_flag_says_otherwise(open_box, tmp_path, start):
    box = open_box(folder=tmp_path)
    box.app.window.resize((900, 500))
    box.wait(2 * SHAPE_SECONDS)
    box.store.flush()
    assert start("--size", "700x480") == ((700, 480), False)
    assert start() == ((900, 500), False)


def test_a_window_that_nobody_changed_writes_nothing(tmp_path, start):
    start()
    assert list(tmp_path.iterdir()) == []


def test_a_maximised_window_is_maximised_again(tmp_path, start):
    store = Store(tmp_path)
    store.remember_window(WindowShape(900, 500, True))
    store.close()
    assert start() == ((900, 500), True)


def test_a_kiosk_covers_the_desktop_also_where_it_cannot_go_fullscreen(start, monkeypatch):
    monkeypatch.setattr(Window, "_ask", lambda window, fullscreen: None)
    assert start("--kiosk")[0] == pygame.display.get_desktop_sizes()[0]


def test_maximised_minimised_and_fullscreen_leave_the_normal_size_alone(box, monkeypatch):
    def become(flags, size):
        monkeypatch.setattr(Window, "_flags", lambda window: flags)
        box.app.window.resize(size)
        box.wait(2 * SHAPE_SECONDS)
        return box.store.window

    assert become(0, (900, 500)) == (900, 500, False)
    assert become(_MAXIMISED, (1024, 700)) == (900, 500, True)
    assert become(_MINIMISED, (1024, 701)) == (900, 500, True)
    assert become(0, (1024, 700)) == (900, 500, True)
    for _ in range(2):
        Keys(box).key(pygame.K_F11)
        assert become(0 if box.app.window.fullscreen else _MAXIMISED, box.app.window.surface.size) == (900, 500, True)


def test_the_screen_saver_may_come_after_ten_minutes_and_goes_at_any_input(box, person):
    box.app._screen_saver.update(599)
    box.tick()
    assert not pygame.display.get_allow_screensaver()
    box.wait(1)
    assert pygame.display.get_allow_screensaver()
    person.use("molen")
    assert not pygame.display.get_allow_screensaver()


def test_a_jammed_key_does_not_hold_the_screen_saver_off(box):
    saver = ScreenSaver(box.app.window)
    for _ in range(2):
        saver.notice(Intent(Action.UP, KEYBOARD, repeat=True))
        saver.update(SCREEN_SAVER_SECONDS / 2)
    assert pygame.display.get_allow_screensaver()
    pygame.display.set_allow_screensaver(False)


def test_a_kiosk_holds_the_screen_saver_off_for_good(open_box, monkeypatch):
    monkeypatch.setattr("game.app.desktop.SCREEN_SAVER_SECONDS", 0)
    pygame.display.set_allow_screensaver(False)
    open_box(app=lambda *arguments, **more: KioskApp(*arguments, config=KioskConfig(), **more)).wait(1)
    assert not pygame.display.get_allow_screensaver()
