"""The features of the two track games, and their weights. `game.tools.train_track` fits them.

Each game has a set of weights for the leaflet's rules. In Verlies je hoofd niet, each house rule in force adds a set of
corrections to it. Hindernis has none: its games are so long that the fit is mostly noise, and it plays worse with them.
"""

import json
from collections.abc import Mapping, Sequence
from itertools import accumulate
from pathlib import Path
from textwrap import indent

from game.resources import ASSETS
from game.rules.ludo import DEEPEST, SIX, TRACK, LudoVariant

CORRECTIONS = ASSETS / "data" / "track-house-rules.json"
MOST = 4  # seats, and pawns a seat
SIZES = {
    # For each of these, a weight for every number of pawns that have yet to finish:
    "unfinished": MOST,
    "waiting": MOST,  # each pawn that waits
    "step": MOST,  # each step made by a pawn under way
    "stalled": MOST,  # every pawn on the track has an obstacle within one throw
    "obstacle": MOST,  # each obstacle ahead of each pawn
    "wait": MOST,  # each seat that throws first
    # For these, as many as are noted:
    "late_step": 1,  # each step made in the second half of the track
    "ending": DEEPEST - TRACK + SIX,  # a pawn on each of the last squares
    "runners": MOST,  # so many pawns are on the track
    "crowded": 2,  # a pawn is within one throw of its fellow, without and with `knock_own`
    "gap": SIX + 1,  # an obstacle is so many steps ahead; the last is for up to two sixes
    "hunted": 3,  # a pursuer is near while another seat is to throw, near while its own seat is, or far
    "hunted_step": 3,  # the same, for each step that the pawn would lose
    # These occur only with a house rule:
    "on_start": 2,  # a pawn is on its own start square, without and with a fellow that waits
    "trying": 1,  # the seat has three tries for a six
    "missed": 1,  # each of them that it has used up
    "ambushed": 2,  # a rival who needs no six or has three tries can enter on the pawn's square; as for `hunted`
    "ambushed_step": 2,
}
FIRST = dict(zip(SIZES, accumulate(SIZES.values(), initial=0), strict=False))
FEATURES = sum(SIZES.values())

# The field of the variant and its value, by the name of the corrections.
HOUSE_RULES = {
    "enter=tries": ("enter", "tries"),
    "enter=any": ("enter", "any"),
    "finish=exact": ("finish", "exact"),
    "finish=easy": ("finish", "easy"),
    "safe_start=yes": ("safe_start", True),
    "must_enter=yes": ("must_enter", True),
    "must_knock=yes": ("must_knock", True),
}


def house_rules(variant: LudoVariant) -> list[str]:
    return [name for name, (field, value) in HOUSE_RULES.items() if getattr(variant, field) == value]


def weights_file(variant: LudoVariant) -> Path:
    return ASSETS / "data" / ("hindernis.json" if variant.obstacles else "verlies-je-hoofd-niet.json")


def _written(weights: Sequence[float]) -> str:
    lines = [f'  "{name}": {json.dumps(weights[first:][: SIZES[name]])}' for name, first in FIRST.items()]
    return "{\n" + ",\n".join(lines) + "\n}"


def write_weights(path: Path, weights: Sequence[float]) -> None:
    path.write_text(_written(weights) + "\n", encoding="utf-8")


def write_corrections(path: Path, corrections: Mapping[str, Sequence[float]]) -> None:
    sets = ",\n".join(f'"{name}": {_written(weights)}' for name, weights in corrections.items())
    path.write_text("{\n" + indent(sets, "  ") + "\n}\n", encoding="utf-8")


def shipped_weights(variant: LudoVariant) -> list[float]:
    """Those of the game, with the corrections for the variant's house rules."""
    sets = [json.loads(weights_file(variant).read_text(encoding="utf-8"))]
    if not variant.obstacles and (names := house_rules(variant)):
        corrections = json.loads(CORRECTIONS.read_text(encoding="utf-8"))
        sets += [corrections[name] for name in names]
    return [sum(parts) for name in SIZES for parts in zip(*(each[name] for each in sets), strict=True)]
