"""Game pads and arcade sticks: which are plugged in, and which of their controls are down."""

from itertools import count

import pygame
from pygame._sdl2 import controller

from game.ui import sdl
from game.ui.intents import DIRECTIONS, Device
from game.ui.pad_controls import STICK_AXES, arcade_controls, mapped_controls
from game.ui.pad_families import Make

PRESSED_BEYOND, RELEASED_WITHIN = 0.55, 0.35  # of an axis's travel; the gap keeps a trembling thumb from stuttering
LEANING_BEYOND = 0.15
CENTRED_SECONDS = 0.6  # an axis that stays in the middle for this long rests there
CONTROLLER_AXIS_RANGE = 32767

CONTROLLER_EVENTS = frozenset({pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION})
JOYSTICK_EVENTS = frozenset({pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYAXISMOTION, pygame.JOYHATMOTION})


class Pad:
    """One open pad. SDL closes it when this object goes."""

    def __init__(self, index: int, joystick: pygame.joystick.JoystickType, device: Device) -> None:
        self.device = device
        self.model = model_of(joystick)
        self.down: set[str] = set()
        self._joystick = joystick
        self._controller = controller.Controller(index) if controller.is_controller(index) else None
        self.make: Make | None = None  # of a pad that SDL has a mapping for
        self._axes: dict[int, float] = {}
        self._resting: dict[int, str] = {}  # the end at which a trigger or an unwired axis lies when left alone
        self._centred: dict[int, float] = {}  # for how long such an axis has been in the middle
        if self._controller is None:
            buttons, axes, hats = joystick.get_numbuttons(), joystick.get_numaxes(), joystick.get_numhats()
            self.controls = arcade_controls(buttons, axes, hats)
            for axis in range(axes):
                self._rests_at(axis, joystick.get_axis(axis))
        else:
            self.make = _make(index, joystick, self._controller)
            self.controls = mapped_controls(self.make.family, swapped=self.make.swapped)

    def read(self, event: pygame.Event) -> None:
        """Brings `down` up to date. A mapped pad reports everything twice; only its controller events count."""
        if (event.type in CONTROLLER_EVENTS) != (self._controller is not None):
            return
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN | pygame.JOYBUTTONDOWN:
                self.down.add(f"button{event.button}")
            case pygame.CONTROLLERBUTTONUP | pygame.JOYBUTTONUP:
                self.down.discard(f"button{event.button}")
            case pygame.CONTROLLERAXISMOTION:
                self._move(event.axis, event.value / CONTROLLER_AXIS_RANGE)
            case pygame.JOYAXISMOTION:
                if event.axis not in self._axes:
                    self._rests_at(event.axis, event.value)  # before any motion, SDL reports where the axis lay
                self._move(event.axis, event.value)
            case pygame.JOYHATMOTION:
                x, y = event.value
                pushed = [action for action, (dx, dy) in DIRECTIONS.items() if dx * x - dy * y > 0]
                self._choose(f"hat{event.hat}", [f"hat{event.hat}{action.name.lower()}" for action in pushed])

    def update(self, seconds: float) -> None:
        """Frees an axis that only seemed to rest at an end, because someone held it while plugging in."""
        for axis in list(self._resting):
            in_the_middle = abs(self._axes.get(axis, 1)) < RELEASED_WITHIN
            self._centred[axis] = self._centred.get(axis, 0) + seconds if in_the_middle else 0
            if self._centred[axis] >= CENTRED_SECONDS:
                del self._resting[axis]

    def leans(self, control: str) -> bool:
        """Whether an axis has left the middle that way, if only too little to be down."""
        return any(_half(axis, value) == control and abs(value) > LEANING_BEYOND for axis, value in self._axes.items())

    def _rests_at(self, axis: int, value: float) -> None:
        if abs(value) > PRESSED_BEYOND:
            self._resting[axis] = _half(axis, value)

    def _move(self, axis: int, value: float) -> None:
        self._axes[axis] = value
        together = STICK_AXES if axis in STICK_AXES else (axis,)
        travel = {_half(each, self._axes.get(each, 0)): abs(self._axes.get(each, 0)) for each in together}
        pushed = [
            half
            for half in sorted(travel, key=travel.__getitem__, reverse=True)
            if travel[half] > (RELEASED_WITHIN if half in self.down else PRESSED_BEYOND)
            and half not in self._resting.values()
        ]
        self._choose(tuple(f"axis{each}{sign}" for each in together for sign in "-+"), pushed)

    def _choose(self, prefix: str | tuple[str, ...], pushed: list[str]) -> None:
        """A stick or hat points one way at a time: on a diagonal, the way that it pointed already."""
        if self.down.isdisjoint(pushed):
            self.down = {control for control in self.down if not control.startswith(prefix)}.union(pushed[:1])


class Pads:
    """The pads that are plugged in, by SDL's instance id, and the names of those that may return."""

    def __init__(self) -> None:
        self.open: dict[int, Pad] = {}
        self._away: list[tuple[str, Device]] = []  # model and name; in the order of leaving
        self._unsure: dict[str, list[Device]] = {}  # by model: the names that may have been mixed up

    def start(self) -> None:
        pygame.joystick.init()
        controller.init()

    def stop(self) -> None:
        self.open.clear()
        controller.quit()
        pygame.joystick.quit()

    def scan(self) -> list[Pad]:
        """Opens the pads that are new. The index in an "added" event may be stale or doubled, so it is not used."""
        new = []
        for index in range(pygame.joystick.get_count() if controller.get_init() else 0):
            try:
                joystick = pygame.Joystick(index)
                if joystick.get_instance_id() not in self.open:
                    new.append(Pad(index, joystick, self._name(model_of(joystick))))
                    self.open[joystick.get_instance_id()] = new[-1]
            except pygame.error:
                continue  # gone again, or not ours to open
        return new

    def remove(self, instance_id: int) -> Pad | None:
        pad = self.open.pop(instance_id, None)
        if pad:
            self._away.append((pad.model, pad.device))
        return pad

    def find(self, device: Device) -> Pad | None:
        return next((pad for pad in self.open.values() if pad.device == device), None)

    def lookalikes(self, device: Device) -> list[Device]:
        return next((list(names) for names in self._unsure.values() if device in names), [])

    def identify(self, device: Device, really: Device) -> None:
        """The pad that has the name `device` gets `really`, from whichever pad had that, plugged in or away."""
        swap = {device: really, really: device}
        for pad in self.open.values():
            pad.device = swap.get(pad.device, pad.device)
        self._away = [(model, swap.get(name, name)) for model, name in self._away]
        left = {model: [name for name in names if name != really] for model, names in self._unsure.items()}
        self._unsure = {model: names for model, names in left.items() if len(names) > 1}

    def _name(self, model: str) -> Device:
        """Pads of one model cannot be told apart. Where several are away, the first to leave is only a guess."""
        if away := [device for away_model, device in self._away if away_model == model]:
            if len(away) > 1:
                self._unsure[model] = list(dict.fromkeys([*self._unsure.get(model, ()), *away]))
            self._away.remove((model, away[0]))
            return away[0]
        names = (Device("pad", f"{model} #{number}") for number in count(1))
        return next(device for device in names if not self.find(device))


def model_of(joystick: pygame.joystick.JoystickType) -> str:
    return " ".join((joystick.get_name() or "").split()) or joystick.get_guid()


def _make(index: int, joystick: pygame.joystick.JoystickType, mapped: controller.Controller) -> Make:
    library = sdl.library()
    sdl_type = library.SDL_GameControllerTypeForIndex(index) if library else 0
    return Make(model_of(joystick), bytes.fromhex(joystick.get_guid()), sdl_type, mapped.get_mapping().get("hint", ""))


def _half(axis: int, value: float) -> str:
    return f"axis{axis}{'-' if value < 0 else '+'}"
