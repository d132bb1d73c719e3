"""The start, and the pages about people, in a box with years of play in it."""

import tempfile
from pathlib import Path
from random import Random
from statistics import median

from game.bench.speed import FULL_HD, MENU, STARTS, probe, start_up
from game.modes.honours import count_match
from game.play.match import LEVELS, Match, Player
from game.play.night import NIGHT_GAMES
from game.play.sample import play_randomly
from game.rules.catalog import GAMES
from game.storage.store import Store

PROFILES, MATCHES = 50, 2000
LONGEST = 5000  # steps


def fill(folder: Path, profiles: int = PROFILES, matches: int = MATCHES) -> None:
    """One random match of each game, over and over with other players. The first person is in every one."""
    random, store = Random(1), Store(folder)
    first, *others = (Player(store.people.add(f"Person {number}").name) for number in range(1, profiles + 1))
    rivals = [Player(level=level) for level in LEVELS]
    played = [play_randomly(Match(GAMES[game], seed=1), LONGEST, random) for game in NIGHT_GAMES[:matches]]
    for number in range(matches):
        match = played[number % len(played)]
        table = [first, *random.sample([*others, *rivals], match.rules.seats - 1)]
        match.id, match.players = f"{number:016x}", random.sample(table, len(table))
        count_match(store, match)
    store.people.set_company(store.people.known[:4])
    store.close()


def run() -> None:
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        fill(Path(full))
        starts = [(start_up(MENU, empty), start_up(MENU, full)) for _ in range(STARTS)]
        pages = probe("pages", FULL_HD, full)
    bare, filled = (1000 * median(times) for times in zip(*starts, strict=True))
    print(f"| With {MATCHES} matches and {PROFILES} profiles | Measured | Target |\n|---|---|---|")
    print(f"| Process start to the menu's first frame | {filled:.0f} ms | as with an empty folder: {bare:.0f} ms |")
    for page, milliseconds in pages.items():
        print(f"| {page} | {milliseconds:.0f} ms | 200 ms |")
