"""How strong the levels are: each against the one below, and the ends of the ladder against simple play."""

from collections.abc import Iterable
from functools import partial
from itertools import pairwise

from game.bench.arena import GAMES_A_SEAT, OPENING_PLIES, ContestResult, contest
from game.bench.tables import ALL, Heading, print_head, print_row, rows_of
from game.play.match import LEVELS
from game.play.rule_sets import LEAFLET
from game.rules.catalog import GAMES

LADDER_SCALE = 0.02
DICE_GAMES_A_SEAT = 250  # luck hides the difference between two levels in fewer
MS = 25

SOLVED = ("wolf-en-schapen", "kleine-molen", "boter-kaas-en-eieren")
SOLVED_OPENING = 1  # more random plies would decide these games before the players begin

RUNGS = tuple((high, low) for low, high in pairwise(LEVELS))
TOP_AND_BOTTOM = (LEVELS[-1], LEVELS[0])
CONTESTED = tuple(game.id for game in GAMES.values() if max(game.player_counts) > 1)
CAPTURING = tuple(
    game.id for game in GAMES.values() if game.family in ("draughts", "hunts", "mills", "ludo", "tricktrack", "ur")
)
DUELS = tuple(game.id for game in GAMES.values() if game.player_counts == (2,))


def _for_two(row: Heading) -> dict[str, str]:
    """The options that seat two players, so that an even match scores 50%."""
    return row.options | ({"players": "2"} if len(row.game.player_counts) > 1 else {})


def ladder(ids: Iterable[str] = CONTESTED, *, rules: str = ALL, games: int | None = None, jobs: int = 1) -> None:
    """Print each level's score against the one below, both seats together.

    Where neighbouring levels are bound to be close, in dice games and solved games, the highest also plays the lowest.
    """
    print_head(["Game", *(f"{high} against {low}" for high, low in (*RUNGS, TOP_AND_BOTTOM))])
    for row in rows_of(ids, rules):
        dice, solved = bool(row.game.rules().possible_throws), row.game.id in SOLVED
        play = partial(
            contest,
            row.game.id,
            games=games or (DICE_GAMES_A_SEAT if dice else GAMES_A_SEAT),
            options=_for_two(row),
            scale=LADDER_SCALE,
            opening=SOLVED_OPENING if solved else OPENING_PLIES,
            jobs=jobs,
        )
        pairs = (*RUNGS, TOP_AND_BOTTOM) if dice or solved else RUNGS
        totals = [play(f"cpu{high}", f"cpu{low}").total for high, low in pairs]
        print_row([row, *totals] if TOP_AND_BOTTOM in pairs else [row, *totals, ""])


def _from_the_start(row: Heading, level: int, opponent: str, games: int, jobs: int) -> ContestResult:
    """No random opening is needed, as these opponents vary the games."""
    options = _for_two(row)
    return contest(row.game.id, f"cpu{level}", opponent, games=games, options=options, ms=MS, opening=0, jobs=jobs)


def against_random(ids: Iterable[str] = DUELS, *, rules: str = ALL, games: int = GAMES_A_SEAT, jobs: int = 1) -> None:
    """Print the highest level's score in each seat."""
    print_head(["Game", "Seat 0", "Seat 1"])
    for row in rows_of(ids, rules):
        print_row([row, *_from_the_start(row, LEVELS[-1], "random", games, jobs).seats])


def against_grabber(ids: Iterable[str] = CAPTURING, *, games: int = GAMES_A_SEAT, jobs: int = 1) -> None:
    """Print the scores of the highest and the lowest level against a player who captures whatever he can."""
    print_head(["Game", *(f"Level {level}" for level in TOP_AND_BOTTOM)])
    for row in rows_of(ids, LEAFLET):
        results = [_from_the_start(row, level, "grabber", games, jobs) for level in TOP_AND_BOTTOM]
        print_row([row, *(result.total for result in results)])
