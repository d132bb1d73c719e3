"""One press on a pad that also arrives as a key or a click, as on a Steam Deck in desktop mode. It counts once.

The pad's press is the one that counts, for only that says whose it is. So keys and clicks wait for it: until the end of
the frame beside an ordinary pad, and a few frames beside one that is Valve's or has been seen to echo.
"""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TypeAlias

import pygame

from game.ui.intents import Device
from game.ui.keyboard import key_of
from game.ui.pads import Pad

ECHO_FRAMES, ECHO_SECONDS = 2, 0.045  # a press and its echo lie within either of these

Source: TypeAlias = int | str  # a key, or a button of the mouse
_LEFT_CLICK, _RIGHT_CLICK = f"mouse{pygame.BUTTON_LEFT}", f"mouse{pygame.BUTTON_RIGHT}"
_BUTTON_ECHOES: dict[str, Source] = {  # Steam's desktop layout
    "button0": pygame.K_RETURN,
    "button1": pygame.K_ESCAPE,
    "button3": pygame.K_SPACE,
    "button4": pygame.K_TAB,
    "button6": pygame.K_ESCAPE,
    "button11": pygame.K_UP,
    "button12": pygame.K_DOWN,
    "button13": pygame.K_LEFT,
    "button14": pygame.K_RIGHT,
}
_AXIS_ECHOES: dict[str, Source] = {
    "axis0-": pygame.K_LEFT,
    "axis0+": pygame.K_RIGHT,
    "axis1-": pygame.K_UP,
    "axis1+": pygame.K_DOWN,
    "axis4+": _RIGHT_CLICK,
    "axis5+": _LEFT_CLICK,
}
_ECHOES = _BUTTON_ECHOES | _AXIS_ECHOES
_WORKS_THE_MOUSE = ("axis2", "axis3", "axis4", "axis5")  # the right stick and the triggers
_DOWN, _UP = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN), (pygame.KEYUP, pygame.MOUSEBUTTONUP)


@dataclass(eq=False, kw_only=True)
class _Recent:
    frames: int = 0  # that have ended since
    seconds: float = 0

    def age(self, seconds: float) -> None:
        """The seconds of its own frame passed before it came."""
        self.seconds += seconds if self.frames else 0
        self.frames += 1

    @property
    def over(self) -> bool:
        return self.frames > ECHO_FRAMES and self.seconds >= ECHO_SECONDS


@dataclass(eq=False)
class _PadPress(_Recent):
    pad: Pad
    control: str


@dataclass(eq=False)
class _Arrival(_Recent):
    event: pygame.Event
    pressed: Source | None
    is_echo: bool = False


class Echoes:
    """`pointing` says that the mouse is the device in use. A trigger is then its button, and the click counts."""

    def __init__(self) -> None:
        self._waiting: list[_Arrival] = []
        self._counted: list[_Arrival] = []  # presses that went through, of which the pad's half may yet come
        self._pad_presses: list[_PadPress] = []  # of which the echo may yet come
        self._dropped: set[Source] = set()  # echoes that are still down
        self._last_key: Source | None = None
        self._echoing: dict[Device, bool] = {}  # as the pad's latest presses have shown

    def admit(self, event: pygame.Event, pads: Collection[Pad]) -> list[pygame.Event]:
        """Takes an event of keyboard or mouse. It comes back at once if there is no pad, and else from `update`."""
        self._waiting.append(_Arrival(event, _source(event) if event.type in _DOWN else None))
        return [] if any(pad.make for pad in pads) else self.flush()

    def is_mouse(self, pad: Pad, control: str, *, pointing: bool) -> bool:
        """Whether a control is working the mouse now, and so means nothing of its own."""
        if not (pointing and control.startswith(_WORKS_THE_MOUSE)):
            return False
        return self._echoes(pad) or self._follows_its_echo(pad, control)

    def counts(self, pad: Pad, control: str) -> bool:
        """Takes a press on a pad. False if its echo came first, and has been counted in its place."""
        if self._follows_its_echo(pad, control):
            return False
        if pad.make:
            self._pad_presses.append(_PadPress(pad, control))
        return True

    def update(self, seconds: float, pads: Collection[Pad], *, pointing: bool) -> list[pygame.Event]:
        """Ends a frame. The result is the events that have waited long enough, in their order and without echoes."""
        for recent in (*self._waiting, *self._counted, *self._pad_presses):
            recent.age(seconds)
        patient = any(self._echoes(pad) or (pad.make and pad.make.by_valve) for pad in pads)
        undecided = []
        for index, arrival in enumerate(self._waiting):
            meant_as_click = pointing and arrival.event.type == pygame.MOUSEBUTTONDOWN
            if arrival.pressed is not None and not arrival.is_echo and not meant_as_click:
                arrival.is_echo = self._is_echo(arrival.pressed, pads)
                if patient and not arrival.is_echo and not arrival.over:
                    undecided.append(index)
        events = self._let_through(min(undecided, default=len(self._waiting)))
        self._forget_the_old()
        return events

    def flush(self) -> list[pygame.Event]:
        return self._let_through(len(self._waiting))

    def _echoes(self, pad: Pad) -> bool:
        return pad.make is not None and self._echoing.get(pad.device, pad.make.by_valve)

    def _follows_its_echo(self, pad: Pad, control: str) -> bool:
        for arrival in self._counted:
            if pad.make and arrival.pressed == _ECHOES.get(control):
                self._counted.remove(arrival)
                self._echoing[pad.device] = True
                return True
        return False

    def _is_echo(self, source: Source, pads: Collection[Pad]) -> bool:
        """On a pad that echoes, a stick may send its key before it is far enough over to count here, and a button
        that is not listed may send any key.
        """
        for press in self._pad_presses:
            if _ECHOES.get(press.control) == source:
                self._pad_presses.remove(press)
                self._echoing[press.pad.device] = True
                return True
        axes = [control for control, echo in _AXIS_ECHOES.items() if echo == source]
        if any(self._echoes(pad) and pad.leans(control) for pad in pads for control in axes):
            return True
        for press in self._pad_presses:
            if self._echoes(press.pad) and press.control not in _ECHOES:
                self._pad_presses.remove(press)
                return True
        return False

    def _let_through(self, count: int) -> list[pygame.Event]:
        due, self._waiting = self._waiting[:count], self._waiting[count:]
        return [arrival.event for arrival in due if self._passes(arrival)]

    def _passes(self, arrival: _Arrival) -> bool:
        """The text and the release of an echo go with it."""
        event = arrival.event
        if event.type == pygame.KEYDOWN:
            self._last_key = arrival.pressed
        if arrival.pressed is not None and arrival.is_echo:
            self._dropped.add(arrival.pressed)
            return False
        if arrival.pressed is not None:
            self._dropped.discard(arrival.pressed)
            self._counted.append(arrival)
        elif event.type in _UP and _source(event) in self._dropped:
            self._dropped.remove(_source(event))
            return event.type == pygame.KEYUP  # which does nothing but end a repeat
        return not (event.type == pygame.TEXTINPUT and self._last_key in self._dropped)

    def _forget_the_old(self) -> None:
        """A pad stops being one that echoes with the first listed button that comes alone."""
        for press in self._pad_presses:
            if press.control in _BUTTON_ECHOES and self._echoes(press.pad):
                if press.control in press.pad.down:  # a button that also has a long press may send its key on release
                    press.frames, press.seconds = 0, 0
                elif press.over:
                    self._echoing[press.pad.device] = False
        self._pad_presses = [press for press in self._pad_presses if not press.over]
        self._counted = [arrival for arrival in self._counted if not arrival.over]


def _source(event: pygame.Event) -> Source:
    return key_of(event) if event.type in (pygame.KEYDOWN, pygame.KEYUP) else f"mouse{event.button}"
