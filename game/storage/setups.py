"""How each game was last set up."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

from game.play.match import Player
from game.rules.catalog import GAMES
from game.storage.kind import Kind
from game.storage.seats import player_rows, read_options, read_players
from game.storage.toml_table import TomlTable


class Setup(NamedTuple):
    options: Mapping[str, str]
    players: tuple[Player, ...]
    by_lots: bool = False  # lots decide who begins


Setups: TypeAlias = Mapping[str, Setup]  # by game id


def _read(table: TomlTable) -> Setups:
    games = table.table("setups")
    rows = {game: games.table(game).allow(Setup._fields) for game in games.lower_keys()}
    return {
        game: Setup(read_options(row, GAMES.get(game)), read_players(row, "players"), row.flag("by_lots"))
        for game, row in rows.items()
    }


def setups_values(setups: Setups) -> dict[str, Any]:
    rows = {
        game: {"by_lots": setup.by_lots, "players": player_rows(setup.players), "options": dict(setup.options)}
        for game, setup in setups.items()
    }
    return {"setups": rows}


SETUPS = Kind("setups", ("setups",), _read)
