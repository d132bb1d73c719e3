"""Where the cards lie: groups side by side where they fit, in rows that scroll."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules.catalog import Game

CARD_HEIGHT, LEAST_CARD_WIDTH = 343, 290
SNUG_COLUMNS, LEAST_SNUG_WIDTH = 6, 262  # the groups fill six columns, which is worth narrower cards on a 16:10 screen
HEADING, GAP = 42, 12
ROW = HEADING + CARD_HEIGHT + GAP


class Shelves(NamedTuple):
    """Boxes from the top of the first shelf."""

    headings: dict[str, FRect]
    cards: dict[str, FRect]
    height: float

    def last_stop(self, window: float) -> float:
        """How far the shelves scroll in a window of that height: to a whole row, so that no sliver of one shows."""
        return math.ceil(max(0, self.height - window) / ROW) * ROW


def _columns(width: float) -> int:
    roomy, snug = (int((width + GAP) // (card + GAP)) for card in (LEAST_CARD_WIDTH, LEAST_SNUG_WIDTH))
    return max(roomy, SNUG_COLUMNS) if snug >= SNUG_COLUMNS else roomy


def arrange(groups: Mapping[str, Sequence[Game]], left: float, width: float) -> Shelves:
    across = _columns(width)
    pitch = (width + GAP) / across
    headings, cards = {}, {}
    column, y = across, -CARD_HEIGHT - GAP
    for group, members in groups.items():
        if column + len(members) > across:
            column, y = 0, y + ROW
        span = min(across, len(members)) * pitch - GAP
        headings[group] = FRect(left + column * pitch, y - HEADING, span, HEADING)
        for game in members:
            if column == across:
                column, y = 0, y + ROW  # room for a group that joins this row
            cards[game.id] = FRect(left + column * pitch, y, pitch - GAP, CARD_HEIGHT)
            column += 1
    return Shelves(headings, cards, y + CARD_HEIGHT + GAP)
