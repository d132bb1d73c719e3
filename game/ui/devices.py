"""Turns the events of keyboard, mouse, touch screen and pads into intents."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import pygame

from game.ui.echoes import Echoes
from game.ui.intents import DIRECTIONS, KEYBOARD, MOUSE, Action, Device, Intent
from game.ui.keyboard import Keyboard, makes_text, place_of
from game.ui.pad_controls import Layout, control_for
from game.ui.pads import CONTROLLER_EVENTS, JOYSTICK_EVENTS, Pad, Pads
from game.ui.pointers import Stir, Touch

REPEAT_DELAY, REPEAT_INTERVAL = 0.38, 0.11  # seconds
REPEATING = frozenset({*DIRECTIONS, Action.PREVIOUS, Action.NEXT})

_KEYBOARD_EVENTS = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT)
_MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
_MOUSE_BUTTONS = {pygame.BUTTON_LEFT: Action.PRESS, pygame.BUTTON_RIGHT: Action.BACK}
_WHEEL_BUTTONS = (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)  # each notch also arrives as a wheel event


@dataclass
class _Held:
    control: int | str  # a key, or a control of a pad
    action: Action
    wait: float = REPEAT_DELAY


class Devices:
    """Every input device behind one door: give it each event, and the time of each frame."""

    def __init__(self) -> None:
        self.last = KEYBOARD  # the device last really used
        self.typing = False  # whether keys make text
        self.bindings: dict[str, dict[str, str]] = {}  # pad model -> control -> action name; changed in place
        self._keyboard = Keyboard()
        self._pads = Pads()
        self._echoes = Echoes()
        self._touch = Touch()
        self._held: dict[Device, _Held] = {}
        self._listener: Callable[[Device, str], object] | None = None
        self._command_key: int | None = None  # still down since before the typing began
        self._mouse_stir = Stir()
        self._scale = 1.0

    @property
    def pads(self) -> list[Device]:
        return [pad.device for pad in self._pads.open.values()]

    def start(self) -> None:
        """Opens the pads that are there already, without PLUGGED. The other devices work without this."""
        with suppress(pygame.error):
            self._pads.start()
            self._pads.scan()

    def close(self) -> None:
        self._held.clear()
        self._pads.stop()

    def translate(self, event: pygame.Event, scale: float, size: tuple[int, int]) -> list[Intent]:
        """`scale` is surface pixels per window point, and `size` is that of the surface."""
        self._scale = scale
        match event.type:
            case kind if kind in _KEYBOARD_EVENTS or (kind in _MOUSE_EVENTS and not getattr(event, "touch", False)):
                return self._keys_and_mouse(self._echoes.admit(event, self._pads.open.values()))
            case pygame.KEYMAPCHANGED:
                intents = self._keys_and_mouse(self._echoes.flush())
                self._keyboard.read_layout()
                return intents
            case pygame.FINGERDOWN | pygame.FINGERMOTION | pygame.FINGERUP:
                return self._used(self._touch.translate(event, size))
            case pygame.JOYDEVICEADDED:
                return [Intent(Action.PLUGGED, pad.device) for pad in self._pads.scan()]
            case pygame.JOYDEVICEREMOVED:
                return self._unplug(event.instance_id)
            case pygame.WINDOWFOCUSLOST:
                intents = self._keys_and_mouse(self._echoes.flush())
                self._held.clear()
                return intents + self._touch.break_off()
            case kind if kind in CONTROLLER_EVENTS or kind in JOYSTICK_EVENTS:
                pad = self._pads.open.get(event.instance_id)
                return self._used(self._pad(pad, event)) if pad else []
        return []

    def update(self, seconds: float) -> list[Intent]:
        """Ends a frame, with the keys and clicks that proved to be no echo, the repeats, and a palm's end."""
        real = self._echoes.update(seconds, self._pads.open.values(), pointing=self.last == MOUSE)
        intents = self._keys_and_mouse(real)
        self._mouse_stir.update(seconds)
        for pad in self._pads.open.values():
            pad.update(seconds)
        return intents + self._repeats(seconds) + self._touch.update(seconds)

    def label(self, action: Action, device: Device) -> str | None:
        """The caption of the key or button for a prompt, if the device has one for this action."""
        if device == KEYBOARD:
            return self._keyboard.caption(action)
        pad = self._pads.find(device)
        control = pad and control_for(self._layout(pad), action)
        return (pad.controls.captions[control] or None) if pad and control else None

    def listen(self, callback: Callable[[Device, str], object] | None) -> None:
        """The next control pressed on any pad goes to `callback`, once, and makes no intent."""
        self._listener = callback
        self._held.clear()

    def bind(self, device: Device, control: str, action: Action) -> None:
        """Gives a control a meaning, on all pads of this model. If it had one, the two controls swap."""
        if pad := self._pads.find(device):
            self.bindings[pad.model] = pad.controls.rebound(self.bindings.get(pad.model, {}), control, action)

    def reset_bindings(self, device: Device) -> None:
        if pad := self._pads.find(device):
            self.bindings.pop(pad.model, None)

    def lookalikes(self, device: Device) -> list[Device]:
        """The pads that this one may really be, if several of its model were away when it came back."""
        return self._pads.lookalikes(device)

    def identify(self, device: Device, really: Device) -> None:
        """Settles which of its lookalikes a pad is."""
        self._pads.identify(device, really)
        self._held.clear()
        if self.last == device:
            self.last = really

    def _used(self, intents: list[Intent]) -> list[Intent]:
        if intents:
            self.last = intents[-1].device
            if self.last != MOUSE:
                self._mouse_stir.put_down()
        return intents

    def _press(self, device: Device, control: int | str, action: Action) -> Intent:
        """Any new press ends the repeating of the one before it."""
        self._held.pop(device, None)
        if action in REPEATING:
            self._held[device] = _Held(control, action)
        return Intent(action, device)

    def _release(self, device: Device, control: int | str) -> None:
        if device in self._held and self._held[device].control == control:
            del self._held[device]

    def _repeats(self, seconds: float) -> list[Intent]:
        """At most one per device, however long the frame took."""
        repeats = []
        for device, held in self._held.items():
            held.wait -= seconds
            if held.wait <= 0:
                held.wait = max(held.wait + REPEAT_INTERVAL, REPEAT_INTERVAL / 2)
                repeats.append(Intent(held.action, device, repeat=True))
        return repeats

    def _keys_and_mouse(self, events: list[pygame.Event]) -> list[Intent]:
        intents = []
        for event in events:
            intents += self._used(self._key(event)) if event.type in _KEYBOARD_EVENTS else self._mouse(event)
        return intents

    def _key(self, event: pygame.Event) -> list[Intent]:
        if event.type == pygame.TEXTINPUT:
            wanted = self.typing and self._command_key is None  # the space that opens a text field is not its text
            return [Intent(Action.TYPE, KEYBOARD, text=event.text)] if wanted else []
        key = place_of(event) or event.key  # the place stays the same if the layout changes while it is down
        if event.type == pygame.KEYUP:
            self._release(KEYBOARD, key)
            if key == self._command_key:
                self._command_key = None
            return []
        self._command_key = None if self.typing else key
        if self.typing and event.key == pygame.K_BACKSPACE:
            return [self._press(KEYBOARD, key, Action.ERASE)]
        if self.typing and makes_text(event):
            return []
        return [self._press(KEYBOARD, key, self._keyboard.action(event))]

    def _mouse(self, event: pygame.Event) -> list[Intent]:
        if event.type == pygame.MOUSEWHEEL:
            # SDL adds a touchpad's fractions up in `y`. pygame drops the events in between, so `precise_y` falls short.
            position = _scaled(pygame.mouse.get_pos(), self._scale)
            return self._used([Intent(Action.SCROLL, MOUSE, position, amount=-event.y)] if event.y else [])
        position = _scaled(event.pos, self._scale)
        if event.type == pygame.MOUSEMOTION:
            return self._used([Intent(Action.POINT, MOUSE, position)] if self._mouse_stir.moves(event.pos) else [])
        if event.type == pygame.MOUSEBUTTONUP:
            return [Intent(Action.RELEASE, MOUSE, position)] if event.button == pygame.BUTTON_LEFT else []
        if event.button in _WHEEL_BUTTONS:
            return []
        self._mouse_stir.use(event.pos)
        return self._used([Intent(_MOUSE_BUTTONS.get(event.button, Action.OTHER), MOUSE, position)])

    def _pad(self, pad: Pad, event: pygame.Event) -> list[Intent]:
        before = set(pad.down)
        pad.read(event)
        for control in before - pad.down:
            self._release(pad.device, control)
        intents = []
        for control in pad.down - before:
            if not self._listener and self._echoes.is_mouse(pad, control, pointing=self.last == MOUSE):
                continue
            counts = self._echoes.counts(pad, control)
            if self._listener and counts:
                listener, self._listener = self._listener, None
                listener(pad.device, control)
            else:
                action = self._layout(pad).get(control, Action.OTHER) if counts else Action.OTHER
                intents.append(self._press(pad.device, control, action))
        return intents

    def _unplug(self, instance_id: int) -> list[Intent]:
        pad = self._pads.remove(instance_id)
        if pad is None:
            return []
        self._held.pop(pad.device, None)
        if self.last == pad.device:
            self.last = next(iter(self.pads), KEYBOARD)
        return [Intent(Action.UNPLUGGED, pad.device)]

    def _layout(self, pad: Pad) -> Layout:
        return pad.controls.layout(self.bindings.get(pad.model, {}))


def _scaled(point: tuple[float, float], scale: float) -> tuple[float, float]:
    return point[0] * scale, point[1] * scale
