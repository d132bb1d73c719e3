"""What the search dares to skip. That depends on how far the evaluation can be trusted."""

import sys
from typing import NamedTuple

NEVER = sys.maxsize


class Pruning(NamedTuple):
    stand_depth: int = 2  # so near the horizon, a position is not searched if it leads beta by ...
    stand_margin: int = 45  # ... this much a ply
    probe_depth: int = 3  # from this depth, a shallow search is trusted if it beats beta by ...
    probe_margin: int = 12  # ... this much a ply
    threat_margin: int = 0  # if set: at the horizon, a threat is not played out with such a lead over beta
    window: int = 0  # if set: a move at the root is first searched within so much of the score that is expected


WITH_TABLES = Pruning()
WITH_NETWORK = Pruning(stand_depth=3, stand_margin=27, probe_margin=25, threat_margin=22, window=22)
IN_GIVEAWAY = Pruning(stand_depth=0, probe_depth=NEVER)  # having to move is often what loses, whatever the lead
