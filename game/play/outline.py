"""The files of `assets/rules/` and `assets/lessons/`, read for certain options. docs/languages.md describes them."""

import tomllib
from collections.abc import Collection, Mapping
from functools import cache
from typing import Any

from game.resources import ASSETS
from game.rules.catalog import GAMES, Game, Options, read_options

Table = dict[str, Any]
Values = Mapping[str, Collection[str]]  # what each option can be: one value, where it is in force


@cache
def outline_file(folder: str, name: str) -> Table:
    return tomllib.loads((ASSETS / folder / f"{name}.toml").read_text(encoding="utf-8"))


def in_force(game: Game, options: Options) -> dict[str, str]:
    """The options that a player chooses. A written start, such as a puzzle's board, has no say in what is taught."""
    return {option.name: options.get(option.name, option.default) for option in game.options if option.choices}


def values_of(folder: str, game: Game, options: Options) -> Values:
    """A game that lacks an option of the game that it is `like` has that option's default."""
    parent = outline_file(folder, game.id).get("like")
    inherited = values_of(folder, GAMES[parent], {}) if parent else {}
    return {**inherited, **{name: (value,) for name, value in in_force(game, options).items()}}


def holds(condition: str, values: Values) -> bool:
    """A condition is such as `enter=six,tries must_enter=yes`. An empty one always holds."""
    wanted = read_options(condition.split())
    return all(any(value in values[name] for value in wanted[name].split(",")) for name in wanted)


def _varied(table: Table, values: Values) -> Table:
    for condition, changes in table.get("with", {}).items():
        if holds(condition, values):
            table = table | changes
    return table


def _whole(folder: str, name: str, part: str, values: Values) -> tuple[Options, dict[str, Table]]:
    own = _varied(outline_file(folder, name), values)
    options, old = _whole(folder, own["like"], part, values) if "like" in own else ({}, {})
    new = {key: _varied(table, values) for key, table in own.get(part, {}).items()}
    parts = {key: old.get(key, {}) | new.get(key, {}) for key in own.get("order", old | new)}
    return own.get("options", options), parts


def outline(folder: str, game: Game, part: str, values: Values) -> tuple[Options, list[Table]]:
    """The `options` of a game's file, and those of its tables `[PART.NAME]` that apply, in their `order`."""
    options, parts = _whole(folder, game.id, part, values)
    return options, [table for table in parts.values() if holds(table.get("when", ""), values)]
