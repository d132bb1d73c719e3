"""A press that arrives twice, as on a Steam Deck in desktop mode."""

import pygame
import pytest

from game.bench.soak_devices import place_of, post
from game.bench.virtual_pad import NAMELESS, STEAM_DECK, VirtualPad
from game.ui.devices import Devices
from game.ui.intents import KEYBOARD, MOUSE, Action

DESKTOP_LAYOUT = [
    ("a", pygame.K_RETURN, Action.CONFIRM),
    ("b", pygame.K_ESCAPE, Action.BACK),
    ("y", pygame.K_SPACE, Action.HINT),
    ("start", pygame.K_ESCAPE, Action.PAUSE),
    ("back", pygame.K_TAB, Action.RULES),
    ("left", pygame.K_LEFT, Action.LEFT),
]


class Desk:
    """A pad, a keyboard and a mouse, and all that they have meant."""

    def __init__(self, product):
        self.devices, self.intents = Devices(), []
        self.devices.start()
        self.pad = VirtualPad(product=product)
        self.frames(1)
        self.intents.clear()

    def frames(self, count, seconds=1 / 60):
        for _ in range(count):
            for event in pygame.event.get():
                self.intents += self.devices.translate(event, 1, (64, 64))
            self.intents += self.devices.update(seconds)

    def key(self, key, *, hold=False):
        for kind in (pygame.KEYDOWN,) if hold else (pygame.KEYDOWN, pygame.KEYUP):
            post(kind, key=key, scancode=place_of(key), mod=0)

    def click(self):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            post(kind, pos=(5, 5), button=pygame.BUTTON_LEFT)

    def both(self, on_pad, echo, later, seconds=1 / 60):
        """The echo comes so many frames `later`; a negative number puts it first, and so does 0, as in SDL."""
        first, second = (on_pad, echo) if later > 0 else (echo, on_pad)
        first()
        self.frames(abs(later), seconds)
        second()
        self.frames(10)

    def meant(self):
        meant, self.intents = [(intent.action, intent.device.kind) for intent in self.intents], []
        return meant


@pytest.fixture
def desk_with(display):
    desks = []

    def make(product):
        desks.append(Desk(product))
        return desks[-1]

    yield make
    for desk in desks:
        desk.pad.unplug()
        desk.devices.close()


@pytest.fixture
def deck(desk_with):
    return desk_with(STEAM_DECK)


@pytest.fixture
def ordinary(desk_with):
    return desk_with(NAMELESS)


@pytest.mark.parametrize("seconds", [1 / 60, 0.1])
@pytest.mark.parametrize("later", [-2, -1, 0, 1, 2])
def test_a_press_counts_once_and_as_the_pads(deck, later, seconds):
    for button, key, action in DESKTOP_LAYOUT:
        deck.both(lambda button=button: deck.pad.tap(button), lambda key=key: deck.key(key), later, seconds)
        assert (deck.meant(), deck.devices.last.kind) == ([(action, "pad")], "pad")


@pytest.mark.parametrize("later", [-2, 0, 2])
def test_any_other_pad_that_echoes_counts_once_too_and_is_known_from_then_on(ordinary, later):
    press = (lambda: ordinary.pad.tap("y"), lambda: ordinary.key(pygame.K_SPACE), later)
    ordinary.both(*press)
    assert len([action for action, _ in ordinary.meant() if action is not Action.OTHER]) == 1
    assert ordinary.devices.last.kind == "pad"
    ordinary.both(*press)
    assert ordinary.meant() == [(Action.HINT, "pad")]


@pytest.mark.parametrize("product", [STEAM_DECK, NAMELESS])
@pytest.mark.parametrize("later", [-2, 0, 2])
def test_a_held_direction_repeats_at_the_single_rate(desk_with, product, later):
    desk = desk_with(product)
    desk.both(lambda: desk.pad.press("left"), lambda: desk.key(pygame.K_LEFT, hold=True), later)
    desk.frames(30)
    desk.meant()
    desk.frames(66)
    assert ([action for action, _ in desk.meant()], desk.devices.last.kind) == ([Action.LEFT] * 10, "pad")


@pytest.mark.parametrize("key", [pygame.K_RIGHT, pygame.K_d])
def test_a_stick_may_send_its_key_long_before_it_counts(deck, key):
    deck.pad.axis("leftx", 0.3)
    deck.both(lambda: deck.pad.axis("leftx", 1), lambda: deck.key(key, hold=True), -10)
    assert deck.meant() == [(Action.RIGHT, "pad")]


def test_a_button_may_send_its_key_when_it_is_let_go(deck):
    deck.pad.press("start")
    deck.frames(12)
    deck.both(lambda: deck.pad.release("start"), lambda: deck.key(pygame.K_ESCAPE), 1)
    assert deck.meant() == [(Action.PAUSE, "pad")]


def test_a_button_that_is_not_listed_may_send_any_key(deck):
    deck.both(lambda: deck.pad.tap("rb"), lambda: deck.key(pygame.K_LALT), 1)
    assert deck.meant() == [(Action.NEXT, "pad")]


@pytest.mark.parametrize("later", [-2, 0, 2])
def test_a_trigger_is_the_pads_unless_the_pointer_is_in_use(deck, later):
    deck.both(lambda: deck.pad.axis("rt", 1), deck.click, later)
    assert deck.meant() == [(Action.REDO, "pad")]
    deck.pad.axis("rt", -1)
    for x in (10, 50):
        post(pygame.MOUSEMOTION, pos=(x, 5))
    deck.frames(1)
    deck.both(lambda: deck.pad.axis("rt", 1), deck.click, later)
    assert deck.meant() == [(Action.POINT, "mouse"), (Action.PRESS, "mouse"), (Action.RELEASE, "mouse")]
    assert deck.devices.last == MOUSE


def test_an_echo_types_nothing_and_a_real_keyboard_keeps_its_order(deck):
    deck.devices.typing = True
    deck.pad.tap("y")
    for letter in " ab":
        deck.key(ord(letter), hold=True)
        post(pygame.TEXTINPUT, text=letter)
    deck.key(pygame.K_RETURN)
    deck.frames(4)
    assert [intent.text or intent.action for intent in deck.intents] == [Action.HINT, "a", "b", Action.CONFIRM]


def test_the_echo_of_a_button_that_is_being_assigned_does_nothing(deck):
    caught = []
    deck.devices.listen(lambda _, control: caught.append(control))
    deck.both(lambda: deck.pad.tap("b"), lambda: deck.key(pygame.K_ESCAPE), -1)
    assert (caught, deck.meant()) == (["button1"], [])


def test_a_key_that_waits_does_not_repeat_for_ever_once_the_focus_is_lost(deck):
    deck.key(pygame.K_LEFT, hold=True)
    post(pygame.WINDOWFOCUSLOST)
    deck.frames(60)
    assert deck.meant() == [(Action.LEFT, "keyboard")]


def test_beside_an_ordinary_pad_a_key_counts_in_its_own_frame(ordinary):
    ordinary.key(pygame.K_RETURN)
    ordinary.frames(1)
    assert (ordinary.meant(), ordinary.devices.last) == ([(Action.CONFIRM, "keyboard")], KEYBOARD)


@pytest.mark.parametrize(
    ("button", "key", "later"),
    [
        ("a", pygame.K_SPACE, 0),
        ("left", pygame.K_RIGHT, 0),
        ("rb", pygame.K_TAB, 1),
        ("a", pygame.K_RETURN, 5),
        ("a", pygame.K_RETURN, -5),
    ],
)
def test_two_people_both_count(ordinary, button, key, later):
    ordinary.both(lambda: ordinary.pad.press(button), lambda: ordinary.key(key), later)
    assert sorted(kind for action, kind in ordinary.meant() if action is not Action.OTHER) == ["keyboard", "pad"]


def test_a_coincidence_does_not_slow_the_keyboard_for_long(ordinary):
    ordinary.both(lambda: ordinary.pad.tap("a"), lambda: ordinary.key(pygame.K_RETURN), 0)
    ordinary.pad.tap("a")
    ordinary.frames(10)
    ordinary.key(pygame.K_RETURN)
    ordinary.frames(1)
    assert ordinary.meant()[-1] == (Action.CONFIRM, "keyboard")
