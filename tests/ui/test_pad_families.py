from random import Random

import pygame
import pytest

from game.bench.virtual_pad import DUALSENSE, SWITCH_PRO, Product, VirtualPad
from game.ui import sdl
from game.ui.devices import Devices
from game.ui.intents import Action
from game.ui.pad_controls import mapped_controls
from game.ui.pad_families import LABELS_HINT, SNES, SWITCH, Make

FACE = (Action.CONFIRM, Action.BACK, Action.UNDO, Action.HINT)
SHOWN = (*FACE, Action.PREVIOUS, Action.NEXT, Action.REDO, Action.RULES, Action.PAUSE)
XBOX_CAPTIONS, SWITCH_CAPTIONS = "A B X Y LB RB RT Back Start", "A B X Y L R ZR − +"
PS3_CAPTIONS, PS4_CAPTIONS, PS5_CAPTIONS = (
    f"✕ ○ □ △ L1 R1 R2 {middle}" for middle in ("Select Start", "Share Options", "Create Options")
)
BY_LETTER, BY_PLACE = f"{LABELS_HINT}:=1", f"!{LABELS_HINT}:=1"


@pytest.fixture
def devices(display, monkeypatch):
    monkeypatch.delenv(LABELS_HINT, raising=False)
    devices = Devices()
    devices.start()
    pygame.event.clear()
    yield devices
    devices.close()


def actions(devices):
    return [intent.action for event in pygame.event.get() for intent in devices.translate(event, 1, (64, 64))]


def captions(devices):
    actions(devices)
    return " ".join(devices.label(action, devices.pads[0]) or "none" for action in SHOWN)


def face_buttons(devices, pad):
    """What the pad's first four buttons do."""
    actions(devices)
    for button in range(4):
        pad.tap(button)
    return tuple(actions(devices))


@pytest.mark.parametrize("with_sdl", [True, False])
@pytest.mark.parametrize(
    ("product", "expected"),
    [
        (Product("Pad", 0x054C, 0x0268), PS3_CAPTIONS),
        (Product("Pad", 0x054C, 0x09CC), PS4_CAPTIONS),
        (Product("Wireless Controller", 0x054C, 0x0CE6), PS5_CAPTIONS),
        (Product("Pad", 0x057E, 0x2009), SWITCH_CAPTIONS),
        (Product("Pad", 0x057E, 0x2007), "X A Y B SL SR none none +"),
        (Product("Wireless Controller", 0x045E, 0x0B13), XBOX_CAPTIONS),
        (Product("Wireless Controller"), PS4_CAPTIONS),
        (Product("Xbox Wireless Controller"), XBOX_CAPTIONS),
        (Product("8BitDo Ultimate Wireless Controller"), XBOX_CAPTIONS),
        (Product("DualSense Wireless Controller"), PS5_CAPTIONS),
        (Product("PLAYSTATION(R)3 Controller"), PS3_CAPTIONS),
        (Product("Pro Controller"), SWITCH_CAPTIONS),
    ],
)
def test_a_pad_shows_what_is_printed_on_it(devices, monkeypatch, product, expected, with_sdl):
    if not with_sdl:
        monkeypatch.setattr(sdl, "library", lambda: None)
    with VirtualPad(product=product):
        assert captions(devices) == expected


@pytest.mark.parametrize(("ids", "expected"), [((0x1532, 0x1000), PS4_CAPTIONS), ((0x0F0D, 0x00C1), SWITCH_CAPTIONS)])
def test_sdl_knows_the_pads_of_other_makers(devices, ids, expected):
    with VirtualPad(product=Product("Pad", *ids)):
        assert captions(devices) == expected


@pytest.mark.parametrize("product", [DUALSENSE, SWITCH_PRO])
def test_cross_confirms_and_so_does_an_a_that_arrives_by_its_letter(devices, product):
    with VirtualPad(product=product) as pad:
        assert face_buttons(devices, pad) == FACE


@pytest.mark.parametrize(
    ("name", "mapping"),
    [("By letter", f"a:b1,b:b0,x:b3,y:b2,hint:{BY_LETTER}"), ("By place", f"a:b0,b:b1,x:b2,y:b3,hint:{BY_PLACE}")],
)
def test_the_right_hand_button_confirms_with_either_of_sdls_mappings(devices, name, mapping):
    """The pad's own buttons are bottom, right, left, top."""
    with VirtualPad(product=SWITCH_PRO._replace(name=name)) as pad:
        guid = pygame.Joystick(pygame.joystick.get_count() - 1).get_guid()
        sdl.library().SDL_SetHint(LABELS_HINT.encode(), b"0" if "!" in mapping else b"1")
        sdl.library().SDL_GameControllerAddMapping(f"{guid},{name},{mapping},".encode())
        sdl.library().SDL_ResetHint(LABELS_HINT.encode())
        assert face_buttons(devices, pad) == (Action.BACK, Action.CONFIRM, Action.HINT, Action.UNDO)
        assert captions(devices) == SWITCH_CAPTIONS


@pytest.mark.parametrize(
    ("guid", "hint", "variable", "swapped"),
    [
        ("030000007e0500000920000000006803", "", "1", False),  # HIDAPI
        ("030000007e0500000920000000006803", "", "0", True),
        ("050000007e0500000920000001800000", BY_LETTER, "1", False),  # Linux's own driver
        ("050000007e0500000920000001800000", BY_PLACE, "0", True),
        ("030000007e0500000920000000000000", "", "1", True),  # a mapping without the hint
        ("050000007e0500000920000000006d04", "", "1", False),  # macOS
        ("03000000de280000ff11000001000000", "", "1", False),  # passed on by Steam
    ],
)
def test_a_nintendo_pad_is_only_swapped_if_nobody_else_has(monkeypatch, guid, hint, variable, swapped):
    monkeypatch.setenv(LABELS_HINT, variable)
    make = Make("Nintendo Switch Pro Controller", bytes.fromhex(guid), hint=hint)
    assert (make.family, make.swapped) == (SWITCH, swapped)


def test_a_mapping_that_goes_by_letter_shows_a_nintendo_layout():
    assert Make("8BitDo SN30 Pro", bytes.fromhex("03000000c82d00000160000011010000"), hint=BY_LETTER).family == SNES


@pytest.mark.parametrize(
    "stored",
    [
        {"button0": "back", "button1": "confirm"},
        {"button1": "pause", "button6": "back"},
        {"button0": "hint", "button3": "confirm"},
    ],
)
def test_bindings_of_version_1_0_0_keep_every_button_as_it_was(stored):
    then, now = (mapped_controls(SWITCH, swapped=swapped) for swapped in (False, True))
    assert now.layout(stored) == then.layout(stored)


def test_a_new_binding_on_a_swapped_pad_changes_two_buttons_at_most():
    controls, random, changes = mapped_controls(SWITCH, swapped=True), Random(1), {}
    for _ in range(200):
        before, control, action = (
            controls.layout(changes),
            f"button{random.choice((0, 1, 2, 3, 6))}",
            random.choice(FACE),
        )
        changes = controls.rebound(changes, control, action)
        after = controls.layout(changes)
        assert after[control] is action
        assert sum(after[other] is not before[other] for other in before) <= 2
