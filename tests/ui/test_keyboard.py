import pygame
import pytest
from pygame import Event

from game.ui import keyboard, sdl
from game.ui.devices import Devices
from game.ui.intents import KEYBOARD, Action
from tests.ui.layouts import LAYOUTS, switch_to

pytestmark = pytest.mark.usefixtures("display")

COMMANDS = (Action.UNDO, Action.REDO, Action.HINT, Action.RULES, Action.PAUSE)
WASD = (pygame.KSCAN_W, pygame.KSCAN_A, pygame.KSCAN_S, pygame.KSCAN_D)
CTRL, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT


class Typist:
    def __init__(self, layout):
        self.devices, self.layout = Devices(), LAYOUTS[layout]

    def send(self, kind, **fields):
        return [intent.action for intent in self.devices.translate(Event(kind, fields), 1, (64, 64))]

    def at(self, place, mod=0):
        return self.send(pygame.KEYDOWN, key=self.layout[place], scancode=place, mod=mod)

    def press(self, printed, mod=0):
        if printed in ("F1", "F2", "F3"):
            key, place = (getattr(pygame, f"{prefix}_{printed}") for prefix in ("K", "KSCAN"))
            return self.send(pygame.KEYDOWN, key=key, scancode=place, mod=mod)
        return self.at(next(place for place, key in self.layout.items() if key == ord(printed.lower())), mod)

    @property
    def captions(self):
        return " ".join(self.devices.label(action, KEYBOARD) for action in COMMANDS)


@pytest.fixture
def typist_on(monkeypatch):
    def make(layout):
        switch_to(layout, monkeypatch)
        return Typist(layout)

    return make


@pytest.mark.parametrize("layout", LAYOUTS)
def test_movement_goes_by_place_and_moves_nothing_while_a_name_is_typed(typist_on, layout):
    typist = typist_on(layout)
    assert [typist.at(place) for place in WASD] == [[Action.UP], [Action.LEFT], [Action.DOWN], [Action.RIGHT]]
    typist.devices.typing = True
    assert {action for place in typist.layout for action in typist.at(place)} <= {Action.OTHER}
    assert typist.send(pygame.TEXTINPUT, text="ж") == [Action.TYPE]


@pytest.mark.parametrize(
    ("layout", "captions"),
    [
        *((layout, "Z Y H R P") for layout in ("qwerty", "qwertz", "dvorak", "turkish q", "turkish f")),
        ("russian on windows", "Z Y H R P"),
        ("azerty", "W Y H R P"),
        ("colemak", "Z Y H F1 P"),
        ("workman", "Z Y F2 R P"),
        ("dead keys", "F3 Y H R P"),
        ("greek", "Ζ Υ Η Ρ Π"),
        ("russian", "Я Н Р К З"),
    ],
)
def test_every_command_is_on_the_key_that_its_prompt_shows_from_the_start(typist_on, layout, captions):
    typist = typist_on(layout)
    assert typist.captions == captions
    assert [typist.press(printed) for printed in captions.split()] == [[action] for action in COMMANDS]


def test_a_script_that_the_fonts_lack_shows_the_latin_letters_of_the_same_keys(typist_on):
    typist = typist_on("hebrew")
    assert typist.captions == "Z Y H R P"
    assert [typist.at(getattr(pygame, f"KSCAN_{letter}")) for letter in "ZYHRP"] == [[action] for action in COMMANDS]


@pytest.mark.parametrize(
    ("layout", "undo", "redo"),
    [
        *((layout, "z", "y") for layout in ("azerty", "qwertz", "dvorak", "colemak", "turkish f")),
        ("greek", "ζ", "υ"),
        ("russian", "я", "н"),
        ("russian on windows", "z", "y"),
    ],
)
def test_ctrl_z_y_and_v_are_where_people_expect_them_and_nowhere_else(typist_on, layout, undo, redo):
    typist = typist_on(layout)
    pressed = typist.press(undo, CTRL) + typist.press(redo, CTRL) + typist.press(undo, CTRL | SHIFT)
    assert pressed == [Action.UNDO, Action.REDO, Action.REDO]
    assert sum(typist.at(place, CTRL) != [Action.OTHER] for place in typist.layout) == 3
    assert typist.press({"greek": "ω", "russian": "м"}.get(layout, "v"), CTRL) == [Action.PASTE]


def test_a_key_that_is_let_go_after_a_change_of_layout_stops_repeating(typist_on, monkeypatch):
    typist = typist_on("qwerty")
    typist.at(pygame.KSCAN_W)
    typist.send(switch_to("russian", monkeypatch).type)
    typist.send(pygame.KEYUP, key=ord("ц"), scancode=pygame.KSCAN_W)
    assert (typist.devices.update(1), typist.captions) == ([], "Я Н Р К З")


def test_sdl_is_asked_for_the_layout():
    assert keyboard.system_layout().items() >= LAYOUTS["qwerty"].items()


@pytest.mark.parametrize(("layout", "undo"), [("azerty", "W"), ("qwertz", "Z"), ("russian", "Я")])
def test_without_sdl_the_layout_is_learned_from_the_presses(monkeypatch, layout, undo):
    monkeypatch.setattr(sdl, "library", lambda: None)
    typist = Typist(layout)
    assert (typist.press(undo), typist.captions[0]) == ([Action.UNDO], undo)
