"""Games of level 5 against itself, with the positions that are to be rated. The curves are fitted and tried on these.

So that there are leads of every size, a game begins with random plies and some play of a low level. Options without
a curve of their own are drawn for each game.
"""

import time
from collections.abc import Iterable, Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from game.ai.analysis import final_chances
from game.ai.curves import OWN_CURVE
from game.ai.effort import Effort
from game.ai.weighing import Chances
from game.bench.arena import OPENING_PLIES, computer, opened
from game.bench.tables import Heading
from game.play.match import LEVELS, Match
from game.rules.catalog import find_game
from game.rules.core import State

SOLVED = ("wolf-en-schapen", "kleine-molen", "boter-kaas-en-eieren")
MOVE_SECONDS, DICE_MOVE_SECONDS, RATING_SECONDS = 0.008, 0.0, 0.03
LOOSE_LEVELS, LOOSE_PLIES = (2, 3), (0, 0, 8, 16, 30, 50)
RATED = 10  # positions of a game


class RatedGame(NamedTuple):
    match: Match
    positions: list[State]  # in which level 5 had a choice
    result: Chances


def curve_rows(ids: Iterable[str]) -> list[Heading]:
    """A row for each curve of these games."""
    rows = []
    for game in map(find_game, ids):
        own = {option.name: option.choices for option in game.options if option.name in OWN_CURVE}
        rows += [Heading(game, dict(zip(own, values, strict=True))) for values in product(*own.values())]
    return rows


def level_five(seconds: float, seed: int | None = None) -> Effort:
    return Effort(LEVELS[-1], seconds=seconds, seed=seed, clock=time.process_time)


def _play(row: Heading, random: Random) -> RatedGame:
    options = {option.name: random.choice(option.choices) for option in row.game.options if option.choices}
    match = opened(row.game.id, options | row.options, random.getrandbits(48), OPENING_PLIES)
    loose_until = match.index + random.choice(LOOSE_PLIES)
    loose_levels = [random.choice(LOOSE_LEVELS) for _ in match.players]
    positions = []
    while not (outcome := match.outcome):
        move = match.next_throw() if match.must_throw else match.legal[0]
        if len(match.legal) > 1 and not match.must_throw:
            effort = level_five(DICE_MOVE_SECONDS if row.game.luck else MOVE_SECONDS, random.getrandbits(48))
            if match.index < loose_until:
                effort.level = loose_levels[match.state.seat]
            else:
                positions.append(match.state)
            move = computer(match, effort)
        match.play(move.text)
    rated = random.sample(positions, min(RATED, len(positions)))
    return RatedGame(match, rated, final_chances(outcome, match.rules.seats))


def rated_games(row: Heading, numbers: Iterable[int], purpose: str) -> Iterator[RatedGame]:
    """Another `purpose` gives other games."""
    return (_play(row, Random(f"{purpose}/{row}/{number}")) for number in numbers)
