"""The tables that benchmarks print, with a row for each game and set of rules."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.play.rule_sets import LEAFLET, named_sets
from game.rules.catalog import Game, find_game

HOUSE, ALL = "house", "all"
RULES = (LEAFLET, HOUSE, ALL)  # which rows a table can be asked for


class Heading(NamedTuple):
    game: Game
    options: dict[str, str]  # only those that differ from the leaflet

    def __str__(self) -> str:
        return " ".join([self.game.id, *(f"{name}={value}" for name, value in self.options.items())])


def rows_of(ids: Iterable[str], rules: str = ALL) -> list[Heading]:
    """Each game by the leaflet, by each of its other named sets, or both."""
    rows = []
    for game in map(find_game, ids):
        leaflet, *others = named_sets(game)
        for _, options in {LEAFLET: [leaflet], HOUSE: others, ALL: [leaflet, *others]}[rules]:
            changed = {name: value for name, value in options.items() if value != leaflet.options[name]}
            rows.append(Heading(game, changed))
    return rows


def print_row(cells: Iterable[object]) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_head(titles: Sequence[str]) -> None:
    print_row(titles)
    print("|" + "---|" * len(titles))
