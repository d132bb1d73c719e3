"""A pad without hardware, on SDL's virtual joystick: its events take the same road as those of a real one."""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import pygame

from game.ui.sdl import library

BUTTONS = ("a", "b", "x", "y", "back", "guide", "start", "ls", "rs", "lb", "rb", "up", "down", "left", "right")
AXES = ("leftx", "lefty", "rightx", "righty", "lt", "rt")
HAT_BITS = {"up": 1, "right": 2, "down": 4, "left": 8}
UNKNOWN_TYPE, CONTROLLER_TYPE = 0, 1
AXIS_RANGE = 32767


class Product(NamedTuple):
    """What a pad says that it is: its name, and its USB vendor and product. Without a name SDL gives it one."""

    name: str = ""
    vendor: int = 0
    product: int = 0


NAMELESS = Product()
DUALSENSE = Product("DualSense Wireless Controller", 0x054C, 0x0CE6)
SWITCH_PRO = Product("Nintendo Switch Pro Controller", 0x057E, 0x2009)
STEAM_DECK = Product("Steam Deck", 0x28DE, 0x1205)


class _Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc, version 1."""

    _fields_ = (
        *((name, ctypes.c_uint16) for name in ("version", "type", "axes", "buttons", "hats", "vendor", "product")),
        ("padding", ctypes.c_uint16),
        ("masks", ctypes.c_uint32 * 2),
        ("name", ctypes.c_char_p),
        ("callbacks", ctypes.c_void_p * 7),
    )


class NoVirtualPadError(Exception):
    """This installation of pygame cannot make one."""


@cache
def sdl() -> ctypes.CDLL:
    found = library()
    if found is None:
        raise NoVirtualPadError("pygame's SDL library cannot be found")
    found.SDL_JoystickOpen.restype = ctypes.c_void_p
    return found


class VirtualPad:
    """Plugged in when made, so start `Devices` first. Each call puts its events in pygame's queue at once.

    Let `Devices` see the "added" event before the first press: until then the pad is not open.

    Buttons and axes go by number or, on a mapped pad, by their names in BUTTONS and AXES. `resting` gives the axes
    that do not lie in the middle when the pad is plugged in. As a context manager it unplugs itself.
    """

    def __init__(
        self,
        mapped: bool = True,
        *,
        buttons: int = 15,
        axes: int = 6,
        hats: int = 0,
        resting: Mapping[int, float] | None = None,
        product: Product = NAMELESS,
    ) -> None:
        kind = CONTROLLER_TYPE if mapped else UNKNOWN_TYPE
        self._description = _Description(1, kind, axes, buttons, hats, product.vendor, product.product)
        self._description.name = product.name.encode() or None
        self._resting = resting or {}
        self._handle: ctypes.c_void_p | None = None
        self.plug()

    def __enter__(self) -> VirtualPad:
        return self

    def __exit__(self, *_: object) -> None:
        self.unplug()

    def plug(self) -> None:
        sdl().SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")  # a hidden window never has the focus
        index = sdl().SDL_JoystickAttachVirtualEx(ctypes.byref(self._description))
        assert index >= 0, pygame.get_error()
        self._handle = ctypes.c_void_p(sdl().SDL_JoystickOpen(index))
        self.instance_id = sdl().SDL_JoystickInstanceID(self._handle)
        for axis, value in self._resting.items():
            sdl().SDL_JoystickSetVirtualAxis(self._handle, axis, round(value * AXIS_RANGE))
        sdl().SDL_JoystickUpdate()

    def unplug(self) -> None:
        """Does nothing if the pad is out already, or SDL has let go of all pads."""
        for index in range(sdl().SDL_NumJoysticks() if self._handle else 0):
            if sdl().SDL_JoystickGetDeviceInstanceID(index) == self.instance_id:
                sdl().SDL_JoystickDetachVirtual(index)
                sdl().SDL_JoystickClose(self._handle)
                break
        self._handle = None

    def press(self, button: str | int) -> None:
        self._set(sdl().SDL_JoystickSetVirtualButton, _number(button, BUTTONS), 1)

    def release(self, button: str | int) -> None:
        self._set(sdl().SDL_JoystickSetVirtualButton, _number(button, BUTTONS), 0)

    def tap(self, button: str | int) -> None:
        self.press(button)
        self.release(button)

    def axis(self, axis: str | int, value: float) -> None:
        """`value` runs from -1 to 1; a trigger rests at -1."""
        self._set(sdl().SDL_JoystickSetVirtualAxis, _number(axis, AXES), round(value * AXIS_RANGE))

    def hat(self, *ways: str) -> None:
        """Pushes the first hat "up", "down", "left" or "right"; two ways make a diagonal, and none lets go."""
        self._set(sdl().SDL_JoystickSetVirtualHat, 0, sum(HAT_BITS[way] for way in ways))

    def _set(self, setter: Callable[..., int], number: int, value: int) -> None:
        assert self._handle, "the pad is not plugged in"
        status = setter(self._handle, number, value)
        assert status == 0, pygame.get_error()
        sdl().SDL_JoystickUpdate()


def _number(control: str | int, names: Sequence[str]) -> int:
    return names.index(control) if isinstance(control, str) else control
