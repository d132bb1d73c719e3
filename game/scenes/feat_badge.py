"""A feat's picture."""

from game.play.feats import Feat
from game.ui.layout import Widget
from game.ui.palette import DARK_INK, DIM
from game.ui.widgets import Icon, Plate


def feat_badge(feat: Feat, size: float, *, earned: bool = True) -> Widget:
    icon = Icon(feat.icon, size * 0.62, DARK_INK if earned else DIM)
    return Plate("gold" if earned else "disabled", size / 2, icon, width=size, height=size)
