"""The controls that a pad has: their captions, what they mean, and how a player changes that.

A *control* is one thing that is down or not: `button3`, `axis1-`, `hat0up`. A pad that SDL has a mapping for uses
SDL's fixed controller numbers (`button0` is an Xbox pad's A); any other stick uses its own.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from game.ui.intents import ARROWS, DIRECTIONS, Action
from game.ui.pad_families import Family

Layout: TypeAlias = dict[str, Action]  # of two controls with one meaning, prompts show the first

STICK_AXES = (0, 1)
BUTTONS_WITH_DPAD = 15  # a stick without a hat that has this many buttons reports its d-pad as the last four

ESSENTIAL = frozenset({Action.CONFIRM, *DIRECTIONS})
_STICK: Layout = {"axis1-": Action.UP, "axis1+": Action.DOWN, "axis0-": Action.LEFT, "axis0+": Action.RIGHT}
_HAT: Layout = {f"hat0{action.name.lower()}": action for action in DIRECTIONS}
_DPAD: Layout = {"button11": Action.UP, "button12": Action.DOWN, "button13": Action.LEFT, "button14": Action.RIGHT}
_FACE: Layout = {"button0": Action.CONFIRM, "button1": Action.BACK, "button2": Action.UNDO, "button3": Action.HINT}
_SWAPPED_FACE = ("button1", "button0", "button3", "button2")
_AROUND_THE_FACE: Layout = {
    "button4": Action.RULES,
    "button6": Action.PAUSE,
    "button9": Action.PREVIOUS,
    "button10": Action.NEXT,
    "axis5+": Action.REDO,
}
_RIGHT_STICK = {"axis2-": "RS←", "axis2+": "RS→", "axis3-": "RS↑", "axis3+": "RS↓"}
_MAPPED_BUTTONS, _MAPPED_AXES = 21, 6
_ARCADE_BUTTONS = (
    *(Action.CONFIRM, Action.BACK, Action.UNDO, Action.HINT, Action.PREVIOUS, Action.NEXT),
    *(Action.RULES, Action.PAUSE, Action.REDO, Action.PAUSE),  # Start is the eighth or the tenth button
)
_ASSIGNABLE = {action.name.lower(): action for action in (*DIRECTIONS, *_ARCADE_BUTTONS, Action.OTHER)}


@dataclass(frozen=True)
class Controls:
    """A player's `changes` are the bindings as they are stored: control -> action name.

    On a `swapped` pad, changes that name one of the four face buttons count from SDL's order for all four. Those of
    version 1.0.0 were made from that order, and could otherwise lose the button that goes back or confirms.
    """

    captions: dict[str, str]
    defaults: Layout
    swapped: bool = False

    def layout(self, changes: Mapping[str, str]) -> Layout:
        """The defaults with a player's changes, unless those would leave the pad unable to work a menu.

        The changes may have been typed, with capitals and spaces.
        """
        typed = (("".join(control.lower().split()), name.strip().lower()) for control, name in changes.items())
        known = {
            control: _ASSIGNABLE[name] for control, name in typed if control in self.captions and name in _ASSIGNABLE
        }
        defaults = self.defaults | _FACE if self.swapped and known.keys() & _FACE else self.defaults
        layout = known | {control: action for control, action in defaults.items() if control not in known}
        lost = ESSENTIAL.intersection(defaults.values()).difference(layout.values())
        return self.defaults if lost else layout

    def rebound(self, changes: Mapping[str, str], control: str, action: Action) -> dict[str, str]:
        """The changes once `control` means `action`. The control that had this meaning gets the one that came free."""
        layout = self.layout(changes)
        freed = layout.get(control, Action.OTHER)
        former = control_for(layout, action)
        last_of_its_kind = freed in ESSENTIAL and list(layout.values()).count(freed) == 1
        if freed is action or (former is None and last_of_its_kind):
            return dict(changes)
        new = {control: action} | ({former: freed} if former and freed is not Action.OTHER else {})
        new |= {other: meaning for other, meaning in layout.items() if other not in new}
        changed = {other for other, meaning in new.items() if meaning is not self.defaults.get(other, Action.OTHER)}
        if self.swapped and changed & _FACE.keys():
            changed |= _FACE.keys()
        return {other: meaning.name.lower() for other, meaning in new.items() if other in changed}


def mapped_controls(family: Family, *, swapped: bool) -> Controls:
    face = _SWAPPED_FACE if swapped else tuple(_FACE)
    printed = {
        face: family.face,
        ("button4", "button6"): family.middle,
        ("button5",): (family.home,),
        ("button7", "button8"): family.sticks,
        ("button9", "button10"): family.shoulders,
        ("axis4+", "axis5+"): family.triggers,
    }
    captions = _numbered(_MAPPED_BUTTONS, _MAPPED_AXES, 0) | _RIGHT_STICK
    captions |= {control: ARROWS[way] for control, way in _DPAD.items()}
    for controls, names in printed.items():
        captions.update(zip(controls, names, strict=True))
    defaults = dict(zip(face, _FACE.values(), strict=True)) | _AROUND_THE_FACE | _DPAD | _STICK
    return Controls(captions, defaults, swapped)


def arcade_controls(buttons: int, axes: int, hats: int) -> Controls:
    has_stick = axes >= len(STICK_AXES)
    layout = {f"button{button}": action for button, action in enumerate(_ARCADE_BUTTONS[:buttons])}
    if not hats and buttons > len(DIRECTIONS) and (buttons >= BUTTONS_WITH_DPAD or not has_stick):
        layout |= {f"button{button}": way for button, way in enumerate(DIRECTIONS, buttons - len(DIRECTIONS))}
    return Controls(_numbered(buttons, axes, hats), (_HAT if hats else {}) | (_STICK if has_stick else {}) | layout)


def control_for(layout: Layout, action: Action) -> str | None:
    return next((control for control, meaning in layout.items() if meaning is action), None)


def _numbered(buttons: int, axes: int, hats: int) -> dict[str, str]:
    """Every control of a stick. Its buttons and axes are numbered from 1, as they are on the casing."""
    captions = {f"button{button}": str(button + 1) for button in range(buttons)}
    for control, number in ((f"axis{axis}{sign}", f"{axis + 1}{sign}") for axis in range(axes) for sign in "-+"):
        captions[control] = ARROWS[_STICK[control]] if control in _STICK else number
    return captions | {f"hat{hat}{way.name.lower()}": ARROWS[way] for hat in range(hats) for way in DIRECTIONS}
