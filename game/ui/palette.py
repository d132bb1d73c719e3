"""The colours of the box."""

from typing import NamedTuple

INK = "#f4efe2"  # text on the felt
MUTED = "#a9cbc4"
DIM = "#4b7775"  # what is yet to be earned
DARK_INK = "#2b1a0e"  # text on gold or paper
GOLD = "#ffc94d"
ALERT = "#ff8f73"
PAPER = "#f6ecd2"
NIGHT = "#06222a"


class Paint(NamedTuple):
    """A player's colour in three tones, and the emblem that tells it apart without colour."""

    light: str
    body: str
    dark: str
    emblem: str


PAINTS = {
    "red": Paint("#ff9a8c", "#de2f2f", "#7d1114", "heart"),
    "blue": Paint("#9cc8ff", "#2873dd", "#12357c", "moon"),
    "yellow": Paint("#fff2a8", "#f5bb1d", "#96660a", "star"),
    "green": Paint("#a5efa6", "#2fa84a", "#12562a", "clover"),
    "purple": Paint("#dcb0ff", "#8f48d0", "#451c70", "diamond"),
    "orange": Paint("#ffd0a0", "#f47b20", "#8f3c08", "triangle"),
    "white": Paint("#fffdf4", "#efe3c4", "#a8946a", "ring"),
    "black": Paint("#77778a", "#2a2a34", "#0c0c12", "dot"),
}
