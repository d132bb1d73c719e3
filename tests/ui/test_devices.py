import pygame
import pytest
from pygame import Event

from game.ui.devices import REPEAT_DELAY, Devices
from game.ui.intents import KEYBOARD, MOUSE, NOWHERE, TOUCH, Action, Intent
from game.ui.pointers import LONGEST_HOLD, RESTING_SECONDS

pytestmark = pytest.mark.usefixtures("display")

SHIFT, CTRL, ALT = pygame.KMOD_LSHIFT, pygame.KMOD_RCTRL, pygame.KMOD_LALT
FOCUS_LOST = Event(pygame.WINDOWFOCUSLOST)


@pytest.fixture
def devices():
    return Devices()


def feed(devices, *events):
    return [intent for event in events for intent in devices.translate(event, 2, (1000, 500))]


def actions(devices, *events):
    return [intent.action for intent in feed(devices, *events)]


def down(name, mod=0):
    return key_event(pygame.KEYDOWN, name, mod)


def up(name):
    return key_event(pygame.KEYUP, name, 0)


def key_event(kind, name, mod):
    return Event(kind, key=getattr(pygame, f"K_{name}"), scancode=getattr(pygame, f"KSCAN_{name.upper()}"), mod=mod)


def text(typed):
    return Event(pygame.TEXTINPUT, text=typed)


def finger(kind, number=1, x=0.5):
    return Event(getattr(pygame, f"FINGER{kind}"), touch_id=7, finger_id=number, x=x, y=0.2)


def mouse(kind, pos=(10, 20), button=1, touch=False):
    return Event(getattr(pygame, f"MOUSE{kind}"), pos=pos, button=button, touch=touch)


def hold(devices, seconds):
    return [intent for _ in range(round(seconds * 60)) for intent in devices.update(1 / 60)]


@pytest.mark.parametrize(
    ("action", "keys"),
    [
        (Action.UP, [down("UP"), down("w"), down("w", pygame.KMOD_CAPS | pygame.KMOD_NUM)]),
        (Action.DOWN, [down("DOWN"), down("s")]),
        (Action.LEFT, [down("LEFT"), down("a")]),
        (Action.RIGHT, [down("RIGHT"), down("d")]),
        (Action.CONFIRM, [down("RETURN"), down("SPACE"), down("KP_ENTER")]),
        (Action.BACK, [down("ESCAPE"), down("BACKSPACE")]),
        (Action.PAUSE, [down("p")]),
        (Action.NEXT, [down("TAB"), down("PAGEDOWN")]),
        (Action.PREVIOUS, [down("TAB", SHIFT), down("PAGEUP")]),
        (Action.UNDO, [down("z"), down("u"), down("z", CTRL)]),
        (Action.REDO, [down("y"), down("y", CTRL), down("z", CTRL | SHIFT)]),
        (Action.HINT, [down("h")]),
        (Action.RULES, [down("r"), down("F1")]),
        (Action.FULLSCREEN, [down("F11"), down("RETURN", ALT)]),
        (Action.OTHER, [down("q"), down("LSHIFT"), down("TAB", ALT), down("s", CTRL)]),
    ],
)
def test_keys_have_their_meanings(devices, action, keys):
    assert feed(devices, *keys) == [Intent(action, KEYBOARD)] * len(keys)


@pytest.mark.parametrize(("key", "action"), [("LEFT", Action.LEFT), ("TAB", Action.NEXT)])
def test_a_held_key_repeats_after_a_delay(devices, key, action):
    feed(devices, down(key))
    assert hold(devices, 0.3) == []
    assert hold(devices, 1) == [Intent(action, KEYBOARD, repeat=True)] * 9


@pytest.mark.parametrize("ending", [up("LEFT"), FOCUS_LOST, down("RETURN"), down("z")])
def test_repeating_ends_and_other_keys_do_not_repeat(devices, ending):
    feed(devices, down("LEFT"), ending)
    assert hold(devices, 1) == []


def test_the_newest_direction_repeats_and_a_clock_jump_gives_no_burst(devices):
    feed(devices, down("LEFT"), down("UP"), up("LEFT"))
    assert devices.update(3600) == [Intent(Action.UP, KEYBOARD, repeat=True)]
    assert devices.update(1 / 60) == []


def test_typing_makes_text_of_characters_only(devices):
    assert feed(devices, text("w")) == []
    devices.typing = True
    typed = feed(devices, down("w"), text("W"), down("SPACE"), text(" "), down("KP_7"), text("7"), text("ë"))
    assert typed == [Intent(Action.TYPE, KEYBOARD, text=character) for character in "W 7ë"]
    assert devices.update(REPEAT_DELAY) == []
    keys = map(down, ("BACKSPACE", "LEFT", "RETURN", "ESCAPE"))
    assert actions(devices, *keys) == [Action.ERASE, Action.LEFT, Action.CONFIRM, Action.BACK]


def test_the_key_that_opens_a_text_field_is_not_typed_into_it(devices):
    feed(devices, down("SPACE"))
    devices.typing = True
    assert feed(devices, text(" "), text(" "), up("SPACE")) == []
    assert actions(devices, text("é")) == [Action.TYPE]


def test_the_mouse_speaks_in_surface_pixels(devices):
    clicks = [mouse(kind, button=button) for button in (1, 3, 4) for kind in ("BUTTONDOWN", "BUTTONUP")]
    meant = (Action.POINT, Action.PRESS, Action.RELEASE, Action.BACK)
    feed(devices, mouse("MOTION", (50, 50)))
    assert feed(devices, mouse("MOTION"), *clicks) == [Intent(action, MOUSE, (20, 40)) for action in meant]


def test_the_wheel_scrolls_down_for_positive_amounts(devices):
    turns = feed(devices, *(Event(pygame.MOUSEWHEEL, x=0, y=y, precise_y=y) for y in (-2, 0, 1)))
    assert [(turn.action, turn.amount) for turn in turns] == [(Action.SCROLL, 2), (Action.SCROLL, -1)]


def test_a_nudged_mouse_is_not_the_device_last_used(devices):
    feed(devices, finger("DOWN"), mouse("MOTION", (10, 20)), mouse("MOTION", (12, 21)))
    assert devices.last == TOUCH
    feed(devices, mouse("MOTION", (40, 21)))
    assert devices.last == MOUSE
    feed(devices, down("q"), mouse("MOTION", (41, 21)))
    assert devices.last == KEYBOARD


def test_one_tap_is_one_press_and_one_release(devices):
    echoes = [mouse(kind, touch=True) for kind in ("MOTION", "BUTTONDOWN", "BUTTONUP")]
    second = [finger(kind, 2) for kind in ("DOWN", "MOTION", "UP")]
    assert feed(devices, finger("DOWN"), *echoes, finger("MOTION", x=0.6), *second, finger("UP", x=0.6)) == [
        Intent(Action.PRESS, TOUCH, (500, 100)),
        Intent(Action.POINT, TOUCH, (600, 100)),
        Intent(Action.RELEASE, TOUCH, (600, 100)),
    ]


@pytest.mark.parametrize(("number", "wait"), [(1, 0), (2, RESTING_SECONDS)])
def test_a_lost_finger_is_released_where_it_activates_nothing(devices, number, wait):
    feed(devices, finger("DOWN"))
    devices.update(wait)
    assert feed(devices, finger("DOWN", number), finger("UP", number)) == [
        Intent(Action.RELEASE, TOUCH, NOWHERE),
        Intent(Action.PRESS, TOUCH, (500, 100)),
        Intent(Action.RELEASE, TOUCH, (500, 100)),
    ]


def tremble(devices, seconds):
    """Finger 1 moves by a pixel, ten times a second."""
    return [
        intent
        for step in range(round(10 * seconds))
        for intent in feed(devices, finger("MOTION", x=0.5 + step % 2 / 1000)) + devices.update(0.1)
    ]


@pytest.mark.parametrize("seconds", [0, 0.1, 0.5, 3, 60])
def test_a_trembling_palm_does_not_block_a_tap(devices, seconds):
    feed(devices, finger("DOWN"))
    tremble(devices, seconds)
    for _ in range(3):
        tap = feed(devices, finger("DOWN", 2, x=0.9), finger("MOTION", x=0.501), finger("UP", 2, x=0.9))
        assert tap[-2:] == [Intent(Action.PRESS, TOUCH, (900, 100)), Intent(Action.RELEASE, TOUCH, (900, 100))]


def test_a_drag_works_beside_a_palm_that_has_only_just_landed(devices):
    feed(devices, finger("DOWN"), finger("DOWN", 2, x=0.9))
    tremble(devices, 0.4)
    drag = feed(devices, finger("MOTION", 2, x=0.8), finger("UP", 2, x=0.7))
    assert [(intent.action, intent.position[0]) for intent in drag[1:]] == [
        *((Action.PRESS, 900), (Action.POINT, 800), (Action.RELEASE, 700))
    ]


def test_a_palm_is_nobody_and_lifting_it_activates_nothing(devices):
    feed(devices, finger("DOWN"))
    assert tremble(devices, LONGEST_HOLD + 1) == [Intent(Action.RELEASE, TOUCH, NOWHERE)]
    assert feed(devices, finger("UP")) == []


def test_a_piece_can_be_held_in_the_middle_of_a_drag(devices):
    feed(devices, finger("DOWN", x=0.2), finger("MOTION"))
    tremble(devices, 3 * LONGEST_HOLD)
    assert feed(devices, finger("UP")) == [Intent(Action.RELEASE, TOUCH, (500, 100))]


@pytest.mark.parametrize("seconds", [0.2, 10])
def test_a_mouse_that_creeps_is_nobody_however_far_it_gets(devices, seconds):
    feed(devices, mouse("BUTTONDOWN"), mouse("BUTTONUP"))
    devices.update(2)
    for x in range(11, 100):
        assert feed(devices, mouse("MOTION", (x, 20))) + devices.update(seconds) == []


def test_losing_the_focus_breaks_off_a_touch(devices):
    feed(devices, finger("DOWN"))
    assert feed(devices, FOCUS_LOST, finger("UP")) == [Intent(Action.RELEASE, TOUCH, NOWHERE)]


def test_only_keys_and_buttons_have_labels(devices):
    assert [devices.label(action, KEYBOARD) for action in (Action.CONFIRM, Action.BACK, Action.UNDO)] == [
        "Enter",
        "Esc",
        "Z",
    ]
    assert devices.label(Action.CONFIRM, TOUCH) is devices.label(Action.CONFIRM, MOUSE) is None
