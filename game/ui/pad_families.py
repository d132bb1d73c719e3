"""What is printed on the buttons of a pad that SDL has a mapping for.

SDL 2 numbers the four buttons of a Nintendo pad in one of two ways. Its own USB and Bluetooth drivers (HIDAPI) and the
mappings that name `LABELS_HINT` go by the letters, unless that hint is turned off: `button0` is A, on the right. Any
other mapping goes by the places of an Xbox pad: `button0` is B, at the bottom. The game leaves the hint as it is,
because stored bindings hold these numbers.
"""

import os
import re
from typing import NamedTuple

from game.ui.fonts import CIRCLE, CROSS, SQUARE, TRIANGLE

LABELS_HINT = "SDL_GAMECONTROLLER_USE_BUTTON_LABELS"
MICROSOFT_VENDOR, SONY_VENDOR, NINTENDO_VENDOR, VALVE_VENDOR = 0x045E, 0x054C, 0x057E, 0x28DE
_HIDAPI, _VIRTUAL, _APPLE = b"h", b"v", b"m"  # how SDL's drivers sign a GUID


class Family(NamedTuple):
    """Pairs are left and right. A button that a family lacks has no caption."""

    face: tuple[str, str, str, str]  # the buttons that confirm, go back, undo and give a hint
    shoulders: tuple[str, str]
    triggers: tuple[str, str]
    sticks: tuple[str, str]  # when pressed in
    middle: tuple[str, str]
    home: str = "Home"
    confirms_on_the_right: bool = False


XBOX = Family(("A", "B", "X", "Y"), ("LB", "RB"), ("LT", "RT"), ("LS", "RS"), ("Back", "Start"))
PS3 = Family((CROSS, CIRCLE, SQUARE, TRIANGLE), ("L1", "R1"), ("L2", "R2"), ("L3", "R3"), ("Select", "Start"), "PS")
PS4 = PS3._replace(middle=("Share", "Options"))
PS5 = PS3._replace(middle=("Create", "Options"))
SWITCH = XBOX._replace(shoulders=("L", "R"), triggers=("ZL", "ZR"), middle=("−", "+"), confirms_on_the_right=True)
SNES = SWITCH._replace(middle=("Select", "Start"))
# One Joy-Con is held sideways, which turns its four buttons by a quarter.
_JOY_CON = SWITCH._replace(shoulders=("SL", "SR"), triggers=("", ""))
LEFT_JOY_CON = _JOY_CON._replace(face=("→", "↓", "↑", "←"), middle=("", "−"))
RIGHT_JOY_CON = _JOY_CON._replace(face=("X", "A", "Y", "B"), middle=("", "+"))

_BY_SDL_TYPE = {1: XBOX, 2: XBOX, 3: PS3, 4: PS4, 5: SWITCH, 7: PS5, 11: LEFT_JOY_CON, 12: RIGHT_JOY_CON, 13: SWITCH}
_BY_PRODUCT = {
    (SONY_VENDOR, 0x0268): PS3,
    (SONY_VENDOR, 0x0CE6): PS5,
    (SONY_VENDOR, 0x0DF2): PS5,
    (NINTENDO_VENDOR, 0x2006): LEFT_JOY_CON,
    (NINTENDO_VENDOR, 0x2007): RIGHT_JOY_CON,
    (NINTENDO_VENDOR, 0x2017): SNES,
}
_BY_VENDOR = {MICROSOFT_VENDOR: XBOX, SONY_VENDOR: PS4, NINTENDO_VENDOR: SWITCH}
_BY_NAME = {  # the first that matches
    r"x-?box": XBOX,
    r"dualsense|\bps5\b": PS5,
    r"dualshock ?4|\bps4\b|^wireless controller$": PS4,
    r"dualshock|playstation|\bps[123]\b": PS3,
    r"\bsnes\b": SNES,
    r"nintendo|\bswitch\b|joy-con|^(lic )?pro controller$": SWITCH,
}


class Make(NamedTuple):
    """All that SDL tells about what a pad is."""

    name: str
    guid: bytes
    sdl_type: int = 0  # an SDL_GameControllerType; 0 is unknown
    hint: str = ""  # the condition on which SDL chose its mapping; one that begins with "!" is negated

    @property
    def ids(self) -> tuple[int, int]:
        """The USB vendor and product. The GUID of a pad without them has its name in that place."""
        if any(self.guid[6:8] + self.guid[10:12]):
            return 0, 0
        return int.from_bytes(self.guid[4:6], "little"), int.from_bytes(self.guid[8:10], "little")

    @property
    def by_valve(self) -> bool:
        return self.ids[0] == VALVE_VENDOR

    @property
    def family(self) -> Family:
        named = (family for pattern, family in _BY_NAME.items() if re.search(pattern, self.name, re.IGNORECASE))
        return (
            _BY_SDL_TYPE.get(self.sdl_type)
            or _BY_PRODUCT.get(self.ids)
            or _BY_VENDOR.get(self.ids[0])
            or next(named, SNES if LABELS_HINT in self.hint else XBOX)
        )

    @property
    def swapped(self) -> bool:
        """Whether A arrives as SDL's B, and X as its Y. Steam and macOS pass a pad's buttons on by their letters."""
        driver = self.guid[14:15]
        if not self.family.confirms_on_the_right or self.by_valve or driver == _APPLE:
            return False
        if LABELS_HINT in self.hint:
            return self.hint.startswith("!")
        return driver not in (_HIDAPI, _VIRTUAL) or os.environ.get(LABELS_HINT, "1").lower() in ("0", "false")
