"""A games night in a file. It holds the whole schedule, so a later version goes on with the same one."""

from __future__ import annotations

from typing import Any

from game.play.night import BIG_WIN, FEWEST_PLAYERS, MOST_PLAYERS, Night, Round
from game.storage.kind import Kind
from game.storage.seats import player_rows, read_game, read_players
from game.storage.table import Table


def night_text(night: Night) -> str:
    return NIGHT.text(
        {"id": night.id, "players": player_rows(night.players), "rounds": [_row(round_) for round_ in night.rounds]}
    )


def _row(round_: Round) -> dict[str, Any]:
    row = {"game": round_.game, "seats": round_.seats, "points": round_.points, "options": dict(round_.options)}
    return {key: value for key, value in row.items() if value}


def _read(table: Table) -> Night:
    players = read_players(table, "players")
    if not FEWEST_PLAYERS <= len(players) <= MOST_PLAYERS:
        raise table.error("players", f"a night has {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {len(players)}")
    rounds = [_read_round(row, len(players)) for row in table.tables("rounds", Round._fields)]
    if not rounds:
        raise table.error("rounds", "the night has no rounds")
    return Night.resume(table.text("id"), players, rounds)


def _read_round(row: Table, players: int) -> Round:
    game, options, count = read_game(row)
    seats, points = row.numbers("seats", 0, players - 1), row.numbers("points", 0, BIG_WIN)
    if not len(seats) == len(set(seats)) == count:
        raise row.error("seats", f"'seats' must hold {count} different players for this game of {game.id}")
    if len(points) not in (0, count):
        raise row.error("points", f"'points' must hold a number for each of the {count} seats")
    return Round(game.id, options, seats, points)


NIGHT = Kind("night", ("id", "players", "rounds"), _read)
