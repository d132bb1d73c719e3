"""Players, handicaps and options, as saves, setups and the games night write them."""

from collections.abc import Iterable, Sequence
from typing import Any

from game.play.handicap import MOST_MEN_FEWER, Handicap, any_handicap
from game.play.match import HUMAN, LEVELS, Player
from game.rules.catalog import GAMES, PAWN_COLOURS, Game
from game.rules.written import RulesError
from game.storage.toml_table import TomlTable

_COLOURS = ("", *PAWN_COLOURS)


def read_players(table: TomlTable, key: str) -> tuple[Player, ...]:
    rows = table.tables(key, Player._fields)
    if len(rows) > len(PAWN_COLOURS):
        raise table.error(key, f"{key!r} lists {len(rows)} players; no game has more than {len(PAWN_COLOURS)}")
    return tuple(
        Player(row.text("name", ""), row.number("level", HUMAN, high=LEVELS[-1]), row.word("colour", _COLOURS, ""))
        for row in rows
    )


def player_rows(players: Iterable[Player]) -> list[dict[str, Any]]:
    return [player._asdict() for player in players]


def read_handicaps(table: TomlTable, players: int) -> tuple[Handicap, ...]:
    """None, or one for each player."""
    rows = table.tables("handicaps", Handicap._fields)
    if len(rows) not in (0, players):
        raise table.error("handicaps", f"'handicaps' must hold one for each of the {players} players, not {len(rows)}")
    return tuple(
        Handicap(row.number("men_fewer", 0, high=MOST_MEN_FEWER), row.flag("hints", True), row.flag("undo", True))
        for row in rows
    )


def handicap_rows(handicaps: Sequence[Handicap]) -> list[dict[str, Any]]:
    return [handicap._asdict() for handicap in handicaps] if any_handicap(handicaps) else []


def read_options(table: TomlTable, game: Game | None, key: str = "options") -> dict[str, str]:
    """A table of options, unchecked. Capitals are kept only where the default has them, as a FEN does."""
    options = table.table(key)
    small = {option.name for option in game.options if option.default == option.default.lower()} if game else set()
    return {name: options.text(name).lower() if name in small else options.text(name) for name in options.lower_keys()}


def read_game(table: TomlTable) -> tuple[Game, dict[str, str], int]:
    """`game` and `options`, checked by the rules, and the number of seats that they make."""
    game = GAMES[table.word("game", GAMES)]
    options = read_options(table, game)
    try:
        return game, options, game.rules(options).seats
    except RulesError as error:
        raise table.error("options", str(error)) from None
