"""Turns the events of keyboard, mouse, touch screen and pads into intents."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import pygame

from game.ui.intents import DIRECTIONS, KEYBOARD, MOUSE, Action, Device, Intent
from game.ui.pads import ARROWS, CONTROLLER_EVENTS, JOYSTICK_EVENTS, Layout, Pad, Pads, control_for
from game.ui.pointers import Stir, Touch

REPEAT_DELAY, REPEAT_INTERVAL = 0.38, 0.11  # seconds
REPEATING = frozenset({*DIRECTIONS, Action.PREVIOUS, Action.NEXT})

_KEYS_BY_ACTION = {
    Action.UP: (pygame.K_UP, pygame.K_w),
    Action.DOWN: (pygame.K_DOWN, pygame.K_s),
    Action.LEFT: (pygame.K_LEFT, pygame.K_a),
    Action.RIGHT: (pygame.K_RIGHT, pygame.K_d),
    Action.CONFIRM: (pygame.K_RETURN, pygame.K_SPACE, pygame.K_KP_ENTER),
    Action.BACK: (pygame.K_ESCAPE, pygame.K_BACKSPACE),
    Action.PAUSE: (pygame.K_p,),
    Action.PREVIOUS: (pygame.K_PAGEUP,),
    Action.NEXT: (pygame.K_TAB, pygame.K_PAGEDOWN),
    Action.UNDO: (pygame.K_z, pygame.K_u),
    Action.REDO: (pygame.K_y,),
    Action.HINT: (pygame.K_h,),
    Action.RULES: (pygame.K_r, pygame.K_F1),
    Action.FULLSCREEN: (pygame.K_F11,),
}
_KEYS = {key: action for action, keys in _KEYS_BY_ACTION.items() for key in keys}
_KEY_CAPTIONS = ARROWS | {
    Action.CONFIRM: "Enter",
    Action.BACK: "Esc",
    Action.PAUSE: "P",
    Action.PREVIOUS: "PgUp",
    Action.NEXT: "Tab",
    Action.UNDO: "Z",
    Action.REDO: "Y",
    Action.HINT: "H",
    Action.RULES: "R",
    Action.FULLSCREEN: "F11",
    Action.ERASE: "Backspace",
}
_MOUSE_BUTTONS = {pygame.BUTTON_LEFT: Action.PRESS, pygame.BUTTON_RIGHT: Action.BACK}
_WHEEL_BUTTONS = (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)  # each notch also arrives as a wheel event
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
_NOT_A_CHARACTER = 1 << 30  # SDL sets this bit in the codes of arrows, function keys and the keypad
_KEYPAD_CHARACTERS = range(pygame.K_KP1, pygame.K_KP_PERIOD + 1)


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
        self._pads = Pads()
        self._touch = Touch()
        self._held: dict[Device, _Held] = {}
        self._listener: Callable[[Device, str], object] | None = None
        self._command_key: int | None = None  # still down since before the typing began
        self._mouse_stir = Stir()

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
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP | pygame.TEXTINPUT:
                return self._used(self._keyboard(event))
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP | pygame.MOUSEWHEEL:
                return [] if getattr(event, "touch", False) else self._mouse(event, scale)
            case pygame.FINGERDOWN | pygame.FINGERMOTION | pygame.FINGERUP:
                return self._used(self._touch.translate(event, size))
            case pygame.JOYDEVICEADDED:
                return [Intent(Action.PLUGGED, pad.device) for pad in self._pads.scan()]
            case pygame.JOYDEVICEREMOVED:
                return self._unplug(event.instance_id)
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
                return self._touch.break_off()
            case kind if kind in CONTROLLER_EVENTS or kind in JOYSTICK_EVENTS:
                pad = self._pads.open.get(event.instance_id)
                return self._used(self._pad(pad, event)) if pad else []
        return []

    def update(self, seconds: float) -> list[Intent]:
        """The repeats that are due: at most one per device, however long the frame took. And a palm's end."""
        self._mouse_stir.update(seconds)
        for pad in self._pads.open.values():
            pad.update(seconds)
        repeats = []
        for device, held in self._held.items():
            held.wait -= seconds
            if held.wait <= 0:
                held.wait = max(held.wait + REPEAT_INTERVAL, REPEAT_INTERVAL / 2)
                repeats.append(Intent(held.action, device, repeat=True))
        return repeats + self._touch.update(seconds)

    def label(self, action: Action, device: Device) -> str | None:
        """The caption of the key or button for a prompt, if the device has one for this action."""
        if device == KEYBOARD:
            return _KEY_CAPTIONS.get(action)
        pad = self._pads.find(device)
        control = pad and control_for(self._layout(pad), action)
        return pad.caption(control) if pad and control else None

    def listen(self, callback: Callable[[Device, str], object] | None) -> None:
        """The next control pressed on any pad goes to `callback`, once, and makes no intent."""
        self._listener = callback
        self._held.clear()

    def bind(self, device: Device, control: str, action: Action) -> None:
        """Gives a control a meaning, on all pads of this model. If it had one, the two controls swap."""
        if pad := self._pads.find(device):
            self.bindings[pad.model] = pad.rebound(self.bindings.get(pad.model, {}), control, action)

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

    def _keyboard(self, event: pygame.Event) -> list[Intent]:
        if event.type == pygame.TEXTINPUT:
            wanted = self.typing and self._command_key is None  # the space that opens a text field is not its text
            return [Intent(Action.TYPE, KEYBOARD, text=event.text)] if wanted else []
        if event.type == pygame.KEYUP:
            self._release(KEYBOARD, event.key)
            if event.key == self._command_key:
                self._command_key = None
            return []
        self._command_key = None if self.typing else event.key
        if self.typing and event.key == pygame.K_BACKSPACE:
            return [self._press(KEYBOARD, event.key, Action.ERASE)]
        if self.typing and _makes_text(event.key):
            return []
        return [self._press(KEYBOARD, event.key, _key_action(event.key, getattr(event, "mod", 0)))]

    def _mouse(self, event: pygame.Event, scale: float) -> list[Intent]:
        if event.type == pygame.MOUSEWHEEL:
            notches = -getattr(event, "precise_y", event.y)
            position = _scaled(pygame.mouse.get_pos(), scale)
            return self._used([Intent(Action.SCROLL, MOUSE, position, amount=notches)] if notches else [])
        position = _scaled(event.pos, scale)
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
            if self._listener:
                listener, self._listener = self._listener, None
                listener(pad.device, control)
            else:
                intents.append(self._press(pad.device, control, self._layout(pad).get(control, Action.OTHER)))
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
        return pad.layout(self.bindings.get(pad.model, {}))


def _key_action(key: int, modifiers: int) -> Action:
    shifted = modifiers & pygame.KMOD_SHIFT
    if modifiers & pygame.KMOD_ALT:
        return Action.FULLSCREEN if key in (pygame.K_RETURN, pygame.K_KP_ENTER) else Action.OTHER
    if modifiers & _COMMAND:
        shortcuts = {pygame.K_z: Action.REDO if shifted else Action.UNDO, pygame.K_y: Action.REDO}
        return shortcuts.get(key, Action.OTHER)
    if shifted and key == pygame.K_TAB:
        return Action.PREVIOUS
    return _KEYS.get(key, Action.OTHER)


def _makes_text(key: int) -> bool:
    return key in _KEYPAD_CHARACTERS or (pygame.K_SPACE <= key < _NOT_A_CHARACTER and key != pygame.K_DELETE)


def _scaled(point: tuple[float, float], scale: float) -> tuple[float, float]:
    return point[0] * scale, point[1] * scale
