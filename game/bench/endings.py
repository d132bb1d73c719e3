"""How games between equal computers end: at the goal that the rules set, or by a count of idle moves."""

from collections import Counter
from collections.abc import Iterable
from statistics import median_low

from game.bench.arena import self_play
from game.bench.tables import ALL, print_head, print_row, rows_of

BLOCKING_PAYS = ("hoekdam", "halma-dam", "gold-rush", "belegering")  # by the leaflet


def run(
    ids: Iterable[str] = BLOCKING_PAYS,
    *,
    rules: str = ALL,
    games: int = 100,
    level: int = 3,
    seed: int = 0,
    jobs: int = 1,
) -> None:
    """Print how many games ended for each reason, the commonest first, and how long they were."""
    print_head(["Game", "Endings", "Median plies", "Most plies"])
    for row in rows_of(ids, rules):
        endings = self_play(row.game.id, row.options, level, games=games, seed=seed, jobs=jobs)
        reasons = Counter(ending.reason.removeprefix("end.") for ending in endings)
        tally = ", ".join(f"{reason} {times} ({times / games:.0%})" for reason, times in reasons.most_common())
        plies = [ending.plies for ending in endings]
        print_row([row, tally, median_low(plies), max(plies)])
