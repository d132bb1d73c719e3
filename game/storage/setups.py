"""How each game was last set up."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from game.play.handicap import Handicap
from game.play.match import Player
from game.rules.catalog import GAMES, Game
from game.storage.kind import Kind
from game.storage.seats import handicap_rows, player_rows, read_handicaps, read_options, read_players
from game.storage.toml_table import TomlTable


class Setup(NamedTuple):
    options: Mapping[str, str]
    players: tuple[Player, ...]
    by_lots: bool = False  # lots decide who begins
    ours: Mapping[str, str] = MappingProxyType({})  # the family's own rules, also while another set is chosen
    handicaps: tuple[Handicap, ...] = ()  # none, or one for each player


Setups: TypeAlias = Mapping[str, Setup]  # by game id
_SINCE_FORMAT_2 = ("ours", "handicaps")


def _read(table: TomlTable) -> Setups:
    games, version = table.table("setups"), table.number("format")
    return {game: _read_setup(games.table(game), GAMES.get(game), version) for game in games.lower_keys()}


def _read_setup(row: TomlTable, game: Game | None, version: int) -> Setup:
    row.allow(Setup._fields)
    for key in _SINCE_FORMAT_2:
        if key in row and version < 2:
            raise row.error(key, f"a setup with {key!r} needs format = 2")
    players = read_players(row, "players")
    ours, handicaps = read_options(row, game, "ours"), read_handicaps(row, len(players))
    return Setup(read_options(row, game), players, row.flag("by_lots"), ours, handicaps)


def setups_values(setups: Setups) -> dict[str, Any]:
    """In format 1 if that can hold them, so that the file stays open to an earlier version."""
    rows = {game: _row(setup) for game, setup in setups.items()}
    newer = any(key in row for row in rows.values() for key in _SINCE_FORMAT_2)
    return {"format": SETUPS.format if newer else 1, "setups": rows}


def _row(setup: Setup) -> dict[str, Any]:
    row = {"by_lots": setup.by_lots, "players": player_rows(setup.players), "options": dict(setup.options)}
    newer = {"ours": dict(setup.ours), "handicaps": handicap_rows(setup.handicaps)}
    return row | {key: value for key, value in newer.items() if value}


SETUPS = Kind("setups", ("setups",), _read, format=2)
