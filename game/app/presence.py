"""Whether somebody is there, what is left of a press that only said so, and whether the pointer shows."""

import pygame

from game.ui.intents import MOUSE, NOWHERE, Action, Device, Intent

POINTER_SECONDS = 4  # for which the pointer stays after the mouse was last used


def is_by_a_person(intent: Intent) -> bool:
    """A jammed key, a loose plug and a press that was broken off are nobody."""
    return not (intent.repeat or intent.position == NOWHERE or intent.action in (Action.PLUGGED, Action.UNPLUGGED))


class Presence:
    def __init__(self) -> None:
        self.away = 0.0  # seconds without input, not counting those spent waiting for the program
        self._spent: dict[Device, Action] = {}  # the presses that may still be held
        self._pointer_left = 0.0
        pygame.mouse.set_visible(False)

    def notice(self, intent: Intent) -> bool:
        """True if a person did this."""
        if not is_by_a_person(intent):
            return False
        self.away = 0
        self._pointer_left = POINTER_SECONDS if intent.device == MOUSE else 0
        return True

    def spend(self, intent: Intent) -> None:
        """This press has done its work: its dragging, its release and its repeats must do nothing."""
        self._spent[intent.device] = intent.action

    def is_spent(self, intent: Intent) -> bool:
        """To be asked once for every intent: any but the rest of a spent press ends that press."""
        press = self._spent.get(intent.device)
        if press and (intent.repeat or (press == Action.PRESS and intent.action == Action.POINT)):
            return True
        self._spent.pop(intent.device, None)
        return press == Action.PRESS and intent.action == Action.RELEASE

    def update(self, seconds: float, *, waiting: bool) -> None:
        self.away += 0 if waiting else seconds
        self._pointer_left -= seconds
        if pygame.mouse.get_visible() != (self._pointer_left > 0):
            pygame.mouse.set_visible(self._pointer_left > 0)
