"""How many minutes a game takes between people, from the table that `game.tools.lengths` measures."""

import tomllib
from collections.abc import Mapping
from functools import cache
from math import prod
from typing import Any

from game.resources import ASSETS
from game.rules.catalog import Game, Options

PATH = ASSETS / "data" / "lengths.toml"
DEFAULTS = "defaults"  # the name of the options that differ in nothing from them
EXACT_UP_TO, ROUNDED_TO = 15, 5  # minutes; a longer estimate is not that precise


@cache
def _table() -> dict[str, Any]:
    return tomllib.loads(PATH.read_text(encoding="utf-8"))


def changes(game: Game, options: Options) -> list[str]:
    """NAME=VALUE for each option that does not have its default."""
    values = ((option, options.get(option.name, option.default)) for option in game.options)
    return [f"{option.name}={value}" for option, value in values if value != option.default]


def name_of(game: Game, options: Options) -> str:
    """What the table calls these options."""
    return " ".join(changes(game, options)) or DEFAULTS


def modelled(factors: Mapping[str, float], changed: list[str]) -> float | None:
    """The product of the factors of the defaults, of each change and of each pair; None for an unknown change."""
    if not factors.keys() >= {DEFAULTS, *changed}:
        return None
    return prod(factor for name, factor in factors.items() if name == DEFAULTS or set(name.split()) <= set(changed))


def known_minutes(game: Game, options: Options) -> float | None:
    """As measured for these options, or else by the game's model; None if the table has neither."""
    entry = _table().get(game.id, {})
    if measured := entry.get("measured", {}).get(name_of(game, options)):
        return float(measured["minutes"])
    return modelled(entry.get("factors", {}), changes(game, options))


def minutes(game: Game, options: Options) -> float:
    """The mean at normal pace, with a person in every seat. What the table lacks has the catalog's guess."""
    return known_minutes(game, options) or game.minutes_with(options)


def rounded(estimate: float) -> int:
    """Minutes as they are shown."""
    return max(1, round(estimate)) if estimate <= EXACT_UP_TO else ROUNDED_TO * round(estimate / ROUNDED_TO)
