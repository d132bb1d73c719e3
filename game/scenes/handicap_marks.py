"""A player's handicap in a few small signs: how many men he gives, and the helps that are struck out."""

from game.play.handicap import Handicap
from game.ui.layout import Layers, Row, Widget
from game.ui.palette import DARK_INK
from game.ui.widgets import Icon, Label, Plate

SIZE = 36


def handicap_marks(handicap: Handicap) -> Widget:
    """They take no room if there is none."""
    marks = [_struck_out(icon) for icon, allowed in (("hint", handicap.hints), ("undo", handicap.undo)) if not allowed]
    if handicap.men_fewer:
        marks.insert(0, Label(f"−{handicap.men_fewer}", 26, "bold", DARK_INK, width=54))
    if not marks:
        return Row(width=0, height=SIZE)
    return Plate("paper", SIZE / 2, Row(*marks, margin=(3, 0)), height=SIZE, margin=(3, 0))


def _struck_out(icon: str) -> Widget:
    return Layers(Icon(icon, 23, DARK_INK), Icon("forbidden", 33, "#c9533f"), width=34)
