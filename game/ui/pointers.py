"""What tells a person from a palm that rests on the screen, or a mouse that creeps."""

import math

import pygame

from game.ui.canvas import Point
from game.ui.intents import NOWHERE, TOUCH, Action, Intent

SLACK = 8  # points that a pointer may tremble or creep within `STIR_SECONDS`; on a large touch screen, 1% of its width
STIR_SECONDS = 1.0
RESTING_SECONDS = 0.3  # a contact that has lain still for this long gives way to a new one
TAP_SECONDS = 0.5
LONGEST_HOLD, HOLD_SLACKS = 4.0, 4  # a contact that lies this long, so near to where it landed, is no press


class Stir:
    """Whether somebody is moving a pointer: small motions count only just after a real one."""

    def __init__(self, position: Point | None = None, slack: float = SLACK) -> None:
        self.still = math.inf  # seconds since the last real motion
        self._slack = slack
        self._position = self._anchor = position
        self._anchored = 0.0

    def moves(self, position: Point) -> bool:
        self._position, self._anchor = position, self._anchor or position
        if math.dist(self._anchor, position) > self._slack:
            self.use(position)
        return self.still < STIR_SECONDS

    def use(self, position: Point) -> None:
        self._position = self._anchor = position
        self.still = self._anchored = 0

    def put_down(self) -> None:
        """Another device is in use."""
        self.still, self._anchor = math.inf, self._position

    def update(self, seconds: float) -> None:
        self.still += seconds
        self._anchored += seconds
        if self._anchored > STIR_SECONDS:
            self._anchor, self._anchored = self._position, 0


class _Contact:
    def __init__(self, finger: int, position: Point, slack: float) -> None:
        self.finger, self.start, self.position = finger, position, position
        self.age, self.stir, self._slack = 0.0, Stir(position, slack), slack

    @property
    def resting(self) -> bool:
        return min(self.age, self.stir.still) >= RESTING_SECONDS

    @property
    def dragging(self) -> bool:
        return self.stir.still < RESTING_SECONDS

    @property
    def left_lying(self) -> bool:
        stayed = math.dist(self.start, self.position) < HOLD_SLACKS * self._slack
        return stayed and min(self.age, self.stir.still) > LONGEST_HOLD


class Touch:
    """Follows one contact at a time. Of two that land together, the one that taps or drags is the finger."""

    def __init__(self) -> None:
        self._followed: _Contact | None = None
        self._waiting: dict[int, _Contact] = {}  # those that landed while the followed one was in use

    def translate(self, event: pygame.Event, size: tuple[int, int]) -> list[Intent]:
        finger, position, followed = event.finger_id, (event.x * size[0], event.y * size[1]), self._followed
        if event.type == pygame.FINGERDOWN:
            contact = _Contact(finger, position, max(SLACK, max(size) / 100))
            if followed is None or followed.finger == finger or followed.resting:
                return self._follow(contact)
            self._waiting[finger] = contact
            return []
        lifted = event.type == pygame.FINGERUP
        if followed and followed.finger == finger:
            return self._go_on(followed, position, lifted=lifted)
        if followed is None or finger not in self._waiting:
            return []
        contact = self._waiting.pop(finger) if lifted else self._waiting[finger]
        tapped = lifted and contact.age < TAP_SECONDS and not followed.dragging
        if tapped or (contact.stir.moves(position) and followed.resting):
            return self._follow(contact) + self._go_on(contact, position, lifted=lifted)
        return []

    def _follow(self, contact: _Contact) -> list[Intent]:
        ended = self.break_off()
        self._followed = contact
        return [*ended, Intent(Action.PRESS, TOUCH, contact.start)]

    def _go_on(self, contact: _Contact, position: Point, *, lifted: bool) -> list[Intent]:
        if lifted:
            self._followed, self._waiting = None, {}
            return [Intent(Action.RELEASE, TOUCH, position)]
        contact.position = position
        return [Intent(Action.POINT, TOUCH, position)] if contact.stir.moves(position) else []

    def update(self, seconds: float) -> list[Intent]:
        if self._followed is None:
            return []
        for contact in (self._followed, *self._waiting.values()):
            contact.age += seconds
            contact.stir.update(seconds)
        return self.break_off() if self._followed.left_lying else []

    def break_off(self) -> list[Intent]:
        followed, self._followed, self._waiting = self._followed, None, {}
        return [] if followed is None else [Intent(Action.RELEASE, TOUCH, NOWHERE)]
