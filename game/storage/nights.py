"""A games night in a file. It holds the whole schedule, so a later version goes on with the same one."""

from typing import Any

from game.play.match import Match
from game.play.night import BIG_WIN, FEWEST_PLAYERS, MOST_PLAYERS, SECOND_PLACE, Night, Round
from game.storage.kind import Kind
from game.storage.seats import player_rows, read_game, read_players
from game.storage.toml_table import TomlTable

NIGHT_FILE = "night.toml"


def night_text(night: Night) -> str:
    """In format 1 if that can hold it, so that a night from an earlier version stays open to that version."""
    scoring = {"second_place": night.second_place} if night.second_place else {"format": 1}
    rounds = [_row(round_) for round_ in night.rounds]
    return NIGHT.text({"id": night.id, **scoring, "players": player_rows(night.players), "rounds": rounds})


def _row(round_: Round) -> dict[str, Any]:
    row = {"game": round_.game, "seats": round_.seats, "points": round_.points, "options": dict(round_.options)}
    return {key: value for key, value in row.items() if value}


def _read(table: TomlTable) -> Night:
    if "second_place" in table and table.number("format") < 2:
        raise table.error("second_place", "a night with 'second_place' needs format = 2")
    players = read_players(table, "players")
    if not FEWEST_PLAYERS <= len(players) <= MOST_PLAYERS:
        raise table.error("players", f"a night has {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {len(players)}")
    rounds = [_read_round(row, len(players)) for row in table.tables("rounds", Round._fields)]
    if not rounds:
        raise table.error("rounds", "the night has no rounds")
    return Night.resume(table.text("id"), players, rounds, table.number("second_place", 0, high=SECOND_PLACE))


def _read_round(row: TomlTable, players: int) -> Round:
    game, options, count = read_game(row)
    if count < FEWEST_PLAYERS:
        raise row.error("game", f"{game.id} is not a game for several players")
    seats, points = row.numbers("seats", 0, players - 1), row.numbers("points", 0, BIG_WIN)
    if not len(seats) == len(set(seats)) == count:
        raise row.error("seats", f"'seats' must hold {count} different players for this game of {game.id}")
    if len(points) not in (0, count):
        raise row.error("points", f"'points' must hold a number for each of the {count} seats")
    return Round(game.id, options, seats, points)


def check_round(save: TomlTable, match: Match, night: Night | None) -> None:
    """A save that claims to be a round of this night has to be that round's game."""
    if night and (index := night.round_claimed_by(match)) is not None:
        round_ = night.rounds[index]
        if (match.game.id, match.rules.seats) != (round_.game, len(round_.seats)):
            found, scheduled = f"{match.game.id} for {match.rules.seats}", f"{round_.game} for {len(round_.seats)}"
            raise save.error("game", f"this is {found}, but in {NIGHT_FILE} its round is {scheduled}")


NIGHT = Kind("night", ("id", "second_place", "players", "rounds"), _read, format=2)
