"""How strong the levels are: each against the one below, and the ends of the ladder against simple play."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise

from game.bench.arena import GAMES_A_SEAT, OPENING_PLIES, ContestResult, contest
from game.play.match import LEVELS
from game.rules.catalog import GAMES, Game, find_game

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


def _print_row(cells: Iterable[object]) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def _print_head(titles: Sequence[str]) -> None:
    _print_row(titles)
    print("|" + "---|" * len(titles))


def _for_two(game: Game) -> dict[str, str]:
    """The options that seat two players, so that an even match scores 50%."""
    return {"players": "2"} if len(game.player_counts) > 1 else {}


def ladder(ids: Iterable[str] = CONTESTED, *, games: int | None = None, jobs: int = 1) -> None:
    """Print each level's score against the one below, both seats together.

    Where neighbouring levels are bound to be close, in dice games and solved games, the highest also plays the lowest.
    """
    _print_head(["Game", *(f"{high} against {low}" for high, low in (*RUNGS, TOP_AND_BOTTOM))])
    for game in map(find_game, ids):
        dice, solved = bool(game.rules().possible_throws), game.id in SOLVED
        play = partial(
            contest,
            game.id,
            games=games or (DICE_GAMES_A_SEAT if dice else GAMES_A_SEAT),
            options=_for_two(game),
            scale=LADDER_SCALE,
            opening=SOLVED_OPENING if solved else OPENING_PLIES,
            jobs=jobs,
        )
        pairs = (*RUNGS, TOP_AND_BOTTOM) if dice or solved else RUNGS
        totals = [play(f"cpu{high}", f"cpu{low}").total for high, low in pairs]
        _print_row([game.id, *totals] if TOP_AND_BOTTOM in pairs else [game.id, *totals, ""])


def _from_the_start(game: Game, level: int, opponent: str, games: int, jobs: int) -> ContestResult:
    """No random opening is needed, as these opponents vary the games."""
    return contest(game.id, f"cpu{level}", opponent, games=games, options=_for_two(game), ms=MS, opening=0, jobs=jobs)


def against_random(ids: Iterable[str] = DUELS, *, games: int = GAMES_A_SEAT, jobs: int = 1) -> None:
    """Print the highest level's score in each seat."""
    _print_head(["Game", "Seat 0", "Seat 1"])
    for game in map(find_game, ids):
        _print_row([game.id, *_from_the_start(game, LEVELS[-1], "random", games, jobs).seats])


def against_grabber(ids: Iterable[str] = CAPTURING, *, games: int = GAMES_A_SEAT, jobs: int = 1) -> None:
    """Print the scores of the highest and the lowest level against a player who captures whatever he can."""
    _print_head(["Game", *(f"Level {level}" for level in TOP_AND_BOTTOM)])
    for game in map(find_game, ids):
        results = [_from_the_start(game, level, "grabber", games, jobs) for level in TOP_AND_BOTTOM]
        _print_row([game.id, *(result.total for result in results)])
