"""The soak's hardware: it puts the events of keyboard, mouse, touch screen and pads in pygame's queue."""

import os
from collections import Counter
from contextlib import suppress
from random import Random

import pygame

from game.bench.virtual_pad import AXES, BUTTONS, HAT_BITS, NoVirtualPadError, VirtualPad
from game.ui.canvas import Point
from game.ui.intents import Action
from game.ui.window import Window

KEY_AND_BUTTON = {
    Action.UP: (pygame.K_UP, "up"),
    Action.DOWN: (pygame.K_DOWN, "down"),
    Action.LEFT: (pygame.K_LEFT, "left"),
    Action.RIGHT: (pygame.K_RIGHT, "right"),
    Action.CONFIRM: (pygame.K_RETURN, "a"),
    Action.BACK: (pygame.K_ESCAPE, "b"),
    Action.NEXT: (pygame.K_TAB, "rb"),
    Action.HINT: (pygame.K_h, "y"),
}
NOISY_KEYS = (
    *(key for key, _ in KEY_AND_BUTTON.values()),
    *map(ord, "adprsuwyz 1\b"),
    *(pygame.K_PAGEUP, pygame.K_F1, pygame.K_F4, pygame.K_F11, pygame.K_LSHIFT),
)
MODIFIERS = (0,) * 9 + (pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT)
TEXTS = ("a", "Zoë", " ", "7", "{n}", '"\\', "W" * 20, "\U0001f3b2", "\u0301", "\u200b", "\u05d0")
SIZES = ((640, 400), (800, 480), (640, 480), (720, 405), (480, 640))
MISHAPS = ("resize", "unplug", "unplug twins", "unplug twins", "audio lost", "output will not open", "palm", "close")
PALM, LONGEST_REST = 9, 2000  # its number among the fingers, and the frames for which it may lie
# SDL's disk driver lists an output, and cannot open it if its file cannot be made.
WORKING_OUTPUT, DEAD_OUTPUT = "dummy", "disk"


def post(kind: int, **fields: object) -> None:
    pygame.event.post(pygame.event.Event(kind, fields))


class Hardware:
    """`kind` is the device that `press` and `point` use. Make it after `Devices.start`."""

    def __init__(self, window: Window, random: Random) -> None:
        self.kind = "keyboard"
        self.kinds = ["keyboard", "mouse", "touch"]
        self.tally: Counter[str] = Counter()
        self._window, self._random = window, random
        self._pads: list[VirtualPad] = []  # one that SDL has a mapping for, a plain stick, and a twin of the first
        self._palm, self._palm_frames = (0.0, 0.0), 0
        os.environ["SDL_DISKAUDIOFILE"] = f"{os.devnull}/nowhere"
        with suppress(NoVirtualPadError):
            self._pads = [VirtualPad(), VirtualPad(mapped=False, buttons=10, axes=2, hats=1), VirtualPad()]
            self.kinds.append("pad")

    @property
    def points(self) -> bool:
        return self.kind in ("mouse", "touch")

    def press(self, action: Action) -> None:
        """With the pad if that is the device in use, and else with a key."""
        key, button = KEY_AND_BUTTON[action]
        self.tally["pad" if self.kind == "pad" else "keyboard"] += 1
        if self.kind == "pad":
            self._pads[0].tap(button)
        else:
            post(pygame.KEYDOWN, key=key, mod=0)
            post(pygame.KEYUP, key=key, mod=0)

    def type(self, text: str) -> None:
        post(pygame.TEXTINPUT, text=text)

    def point(self, action: Action, position: Point, *, finger: int = 1, button: int = pygame.BUTTON_LEFT) -> None:
        """PRESS, POINT or RELEASE. As in SDL, a touch also arrives as a mouse event."""
        as_finger, as_mouse = {
            Action.PRESS: (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN),
            Action.POINT: (pygame.FINGERMOTION, pygame.MOUSEMOTION),
            Action.RELEASE: (pygame.FINGERUP, pygame.MOUSEBUTTONUP),
        }[action]
        touch, (width, height) = self.kind == "touch", self._window.surface.size
        self.tally[self.kind] += action == Action.PRESS
        if touch:
            post(as_finger, finger_id=finger, x=position[0] / width, y=position[1] / height)
        post(as_mouse, pos=position, button=button, touch=touch)

    def stroke(self, *positions: Point) -> None:
        """A tap at one position, or a drag along several."""
        self.point(Action.PRESS, positions[0])
        for position in positions[1:]:
            self.point(Action.POINT, position)
        self.point(Action.RELEASE, positions[-1])

    def anywhere(self) -> Point:
        width, height = self._window.surface.size
        return self._random.uniform(-0.02, 1.02) * width, self._random.uniform(-0.02, 1.02) * height

    def noise(self) -> None:
        """One event of any device, with no regard for what went before."""
        self.kind = self._random.choice(self.kinds)
        {"keyboard": self._key_noise, "pad": self._pad_noise}.get(self.kind, self._pointer_noise)()

    def _key_noise(self) -> None:
        choice = self._random.choice
        self.tally["keyboard"] += 1
        if self._random.random() < 0.15:
            self.type(choice(TEXTS))
        else:
            post(choice((pygame.KEYDOWN, pygame.KEYDOWN, pygame.KEYUP)), key=choice(NOISY_KEYS), mod=choice(MODIFIERS))

    def _pointer_noise(self) -> None:
        choice, roll = self._random.choice, self._random.random()
        if roll < 0.3:
            self.stroke(*(self.anywhere() for _ in range(choice((1, 1, 3)))))
        elif roll < 0.4 and self.kind == "mouse":
            post(pygame.MOUSEWHEEL, y=choice((-9, -1, 1, 9)))
        else:
            action = choice((Action.PRESS, Action.POINT, Action.RELEASE))
            self.point(action, self.anywhere(), finger=choice((1, 2)), button=choice((1, 1, 1, 2, 3)))

    def _pad_noise(self) -> None:
        random, (pad, stick, _) = self._random, self._pads
        self.tally["pad"] += 1
        match random.randrange(5):
            case 0:
                random.choice((pad.press, pad.release))(random.choice(BUTTONS))
            case 1:
                pad.tap(random.choice(BUTTONS))
            case 2:
                pad.axis(random.choice(AXES), random.uniform(-1, 1))
            case 3:
                stick.tap(random.randrange(10))
            case _:
                stick.hat(*random.sample(list(HAT_BITS), random.randrange(3)))

    def let_go(self) -> None:
        """Whatever the noise has left pressed."""
        if self._pads:
            pad, stick, _ = self._pads
            for button in BUTTONS:
                pad.release(button)
            for axis in AXES:
                pad.axis(axis, -1 if axis in ("lt", "rt") else 0)
            stick.hat()
        post(pygame.WINDOWFOCUSLOST)

    def mishap(self) -> None:
        """The window changes size or is asked to close, pads lose their plugs for a moment, the speakers go and may
        not come back, or a palm comes to rest on the screen.
        """
        mishap = self._random.choice(MISHAPS)
        if mishap == "resize":
            self._window.set_fullscreen(False)
            self._window.resize(self._random.choice(SIZES))
        elif mishap == "unplug" and self._pads:
            self._replug([self._random.choice(self._pads)])
        elif mishap == "unplug twins" and self._pads:
            self._replug(self._pads[::2])
        elif mishap in ("audio lost", "output will not open"):
            os.environ["SDL_AUDIODRIVER"] = WORKING_OUTPUT if mishap == "audio lost" else DEAD_OUTPUT
            post(pygame.AUDIODEVICEREMOVED, which=0, iscapture=False)
        elif mishap == "palm" and not self._palm_frames:
            self._palm, self._palm_frames = self.anywhere(), self._random.randint(1, LONGEST_REST)
            self._post_palm(pygame.FINGERDOWN)
        elif mishap == "close":
            post(pygame.QUIT)
        else:
            return
        self.tally[mishap] += 1

    def _replug(self, pads: list[VirtualPad]) -> None:
        for pad in pads:
            pad.unplug()
        for pad in pads:
            pad.plug()

    def tremble(self) -> None:
        """Once a frame: a palm that lies on the screen moves by a pixel, and is lifted in the end."""
        if self._palm_frames:
            self._palm_frames -= 1
            self._post_palm(pygame.FINGERMOTION if self._palm_frames else pygame.FINGERUP)

    def _post_palm(self, kind: int) -> None:
        (x, y), (width, height) = self._palm, self._window.surface.size
        post(kind, finger_id=PALM, x=(x + self._palm_frames % 2) / width, y=y / height)

    def close(self) -> None:
        os.environ["SDL_AUDIODRIVER"] = WORKING_OUTPUT
        for pad in self._pads:
            pad.unplug()
