from random import Random

import pygame
import pytest

from game.bench.virtual_pad import BUTTONS, VirtualPad
from game.storage.settings import PAD_ACTIONS
from game.ui.devices import Devices
from game.ui.intents import DIRECTIONS, KEYBOARD, Action, Device, Intent
from game.ui.pad_controls import ESSENTIAL
from game.ui.pads import CENTRED_SECONDS

MODEL = "Virtual Controller"
FIRST, SECOND = Device("pad", f"{MODEL} #1"), Device("pad", f"{MODEL} #2")
MEANINGS = {
    "a": Action.CONFIRM,
    "b": Action.BACK,
    "x": Action.UNDO,
    "y": Action.HINT,
    "ls": Action.OTHER,
    "lb": Action.PREVIOUS,
    "rb": Action.NEXT,
    "start": Action.PAUSE,
    "back": Action.RULES,
    "up": Action.UP,
    "down": Action.DOWN,
    "left": Action.LEFT,
    "right": Action.RIGHT,
}


@pytest.fixture
def devices(display):
    devices = Devices()
    devices.start()
    pygame.event.clear()
    yield devices
    devices.close()


@pytest.fixture
def plug(devices):
    pads = []

    def plug(*args, **shape):
        pads.append(VirtualPad(*args, **shape))
        assert actions(devices) == [Action.PLUGGED]
        return pads[-1]

    yield plug
    for pad in pads:
        pad.unplug()


def intents(devices):
    return [intent for event in pygame.event.get() for intent in devices.translate(event, 1, (64, 64))]


def actions(devices):
    return [intent.action for intent in intents(devices)]


def tapped(devices, pad, *buttons):
    for button in buttons:
        pad.tap(button)
    return actions(devices)


def moved(devices, pad, axis, *values):
    for value in values:
        pad.axis(axis, value)
    return actions(devices)


def test_each_press_on_a_mapped_pad_is_one_intent(devices, plug):
    pad = plug()
    assert devices.last == KEYBOARD
    assert tapped(devices, pad, *MEANINGS) == list(MEANINGS.values())
    assert moved(devices, pad, "rt", 0.5, 1, -1, 1) == [Action.REDO] * 2
    assert devices.last == FIRST
    shown = (Action.CONFIRM, Action.PREVIOUS, Action.REDO, Action.FULLSCREEN)
    assert [devices.label(action, FIRST) for action in shown] == ["A", "LB", "RT", None]


@pytest.mark.parametrize("mapped", [True, False])
def test_the_stick_has_a_dead_zone_and_does_not_stutter(devices, plug, mapped):
    pad = plug(mapped)
    assert moved(devices, pad, 0, 0.2, -0.45, 0.5) == []
    assert devices.last == KEYBOARD
    assert moved(devices, pad, 0, 0.6, 0.5, 0.6, 0.4, 1) == [Action.RIGHT]
    assert moved(devices, pad, 0, 0.1, 0.7, -1) == [Action.RIGHT, Action.LEFT]
    assert moved(devices, pad, 1, -0.8) == []
    assert moved(devices, pad, 0, 0) == [Action.UP]


def test_each_pad_repeats_until_it_is_let_go_or_unplugged(devices, plug):
    first, second = plug(), plug()
    first.press("rb")
    second.axis("lefty", 1)
    intents(devices)
    assert devices.update(1) == [Intent(Action.NEXT, FIRST, repeat=True), Intent(Action.DOWN, SECOND, repeat=True)]
    first.release("rb")
    first.press("a")
    second.unplug()
    assert intents(devices) == [Intent(Action.CONFIRM, FIRST), Intent(Action.UNPLUGGED, SECOND)]
    assert devices.update(1) == []


def test_a_pad_that_returns_has_its_old_name(devices, plug):
    first, second = plug(), plug()
    for pad, name in ((first, FIRST), (second, SECOND), (first, FIRST)):
        pad.unplug()
        pad.plug()
        assert intents(devices) == [Intent(Action.UNPLUGGED, name), Intent(Action.PLUGGED, name)]
        pad.tap("a")
        assert intents(devices) == [Intent(Action.CONFIRM, name)]
    first.unplug()
    second.unplug()
    intents(devices)
    assert (devices.pads, devices.last) == ([], KEYBOARD)
    second.plug()
    assert intents(devices) == [Intent(Action.PLUGGED, FIRST)]
    assert devices.lookalikes(FIRST) == [FIRST, SECOND]
    devices.identify(FIRST, SECOND)
    first.plug()
    assert intents(devices) == [Intent(Action.PLUGGED, FIRST)]
    assert (devices.lookalikes(FIRST), tapped(devices, second, "a"), devices.last) == ([], [Action.CONFIRM], SECOND)


def test_doubled_and_stray_events_are_harmless(devices, plug):
    pad = plug()
    pygame.event.post(pygame.Event(pygame.JOYDEVICEADDED, device_index=0))
    pygame.event.post(pygame.Event(pygame.JOYDEVICEADDED, device_index=9))
    pygame.event.post(pygame.Event(pygame.JOYDEVICEREMOVED, instance_id=-5))
    pygame.event.post(pygame.Event(pygame.JOYBUTTONDOWN, instance_id=-5, button=0))
    assert tapped(devices, pad, "a") == [Action.CONFIRM]
    assert devices.pads == [FIRST]


def test_an_arcade_stick_works_with_a_hat(devices, plug):
    pad = plug(mapped=False, buttons=10, axes=0, hats=1)
    for ways in (["up"], ["up", "left"], ["left"], [], ["down"], ["right"]):
        pad.hat(*ways)
    assert actions(devices) == [Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT]
    assert tapped(devices, pad, 0, 1, 9) == [Action.CONFIRM, Action.BACK, Action.PAUSE]
    assert devices.label(Action.BACK, devices.last) == "2"


@pytest.mark.parametrize(("buttons", "axes"), [(6, 0), (16, 4)])
def test_an_arcade_stick_works_with_buttons_for_directions(devices, plug, buttons, axes):
    pad = plug(mapped=False, buttons=buttons, axes=axes)
    assert tapped(devices, pad, 0, *range(buttons - 4, buttons)) == [Action.CONFIRM, *DIRECTIONS]


def test_an_axis_that_rests_at_an_end_is_not_held(devices, plug):
    pad = plug(mapped=False, resting={0: -1, 2: 1})
    assert devices.update(5) == []
    assert moved(devices, pad, 1, 1, 0) == [Action.DOWN]
    assert moved(devices, pad, 2, 0.5, -1, 0.5, 1) == [Action.OTHER]


def test_a_stick_that_was_held_while_plugging_in_recovers(devices, plug):
    pad = plug(mapped=False, resting={0: -1})
    assert moved(devices, pad, 0, 0) == []
    devices.update(CENTRED_SECONDS)
    assert moved(devices, pad, 0, -1) == [Action.LEFT]


def test_listening_takes_one_control_and_makes_no_intent_of_it(devices, plug):
    pad, caught = plug(), []
    devices.listen(lambda *control: caught.append(control))
    assert moved(devices, pad, "lefty", -1) == devices.update(1) == []
    assert tapped(devices, pad, "a") == [Action.CONFIRM]
    devices.listen(lambda *control: caught.append(control))
    devices.listen(None)
    assert tapped(devices, pad, "b") == [Action.BACK]
    assert caught == [(FIRST, "axis1-")]


def test_binding_swaps_two_controls_and_can_be_reset(devices, plug):
    pad = plug()
    devices.bind(FIRST, "button0", Action.BACK)
    assert devices.bindings == {MODEL: {"button0": "back", "button1": "confirm"}}
    assert tapped(devices, pad, "a", "b") == [Action.BACK, Action.CONFIRM]
    devices.bind(FIRST, "axis4+", Action.HINT)
    assert [devices.label(action, FIRST) for action in (Action.CONFIRM, Action.HINT)] == ["B", "LT"]
    devices.reset_bindings(FIRST)
    assert (devices.bindings, tapped(devices, pad, "a")) == ({}, [Action.CONFIRM])


def test_the_only_confirm_button_is_not_given_away(devices, plug):
    pad = plug(mapped=False, buttons=2, axes=2)
    devices.bind(devices.pads[0], "button0", Action.HINT)
    assert tapped(devices, pad, 0) == [Action.CONFIRM]


def test_no_run_of_bindings_leaves_a_pad_unable_to_work_a_menu(devices, plug):
    pad, rng = plug(), Random(1)
    for _ in range(200):
        button, action = BUTTONS.index(rng.choice([*MEANINGS])), rng.choice([*MEANINGS.values()])
        if action is not Action.OTHER:
            devices.bind(FIRST, f"button{button}", action)
            assert tapped(devices, pad, button) == [action]
            assert all(devices.label(essential, FIRST) for essential in ESSENTIAL)


def test_stored_bindings_that_make_no_sense_are_ignored(devices, plug):
    pad = plug()
    devices.bindings = {MODEL: {"button2": "pause", "button3": "dance", "button1": "unplugged", "pedal": "back"}}
    assert tapped(devices, pad, "x", "y", "b") == [Action.PAUSE, Action.HINT, Action.BACK]
    devices.bindings = {MODEL: {"button0": "hint", "button99": "confirm"}}
    assert tapped(devices, pad, "a") == [Action.CONFIRM]


@pytest.mark.parametrize("control", ["button2", "button 2", "Button 2"])
def test_a_binding_may_be_typed_with_spaces_and_capitals(devices, plug, control):
    pad = plug()
    for action in PAD_ACTIONS:
        devices.bindings = {"Virtual Controller": {control: action.upper()}}
        assert tapped(devices, pad, "x") == [Action[action.upper()]]
