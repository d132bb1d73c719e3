"""A saved match. It holds no position: loading replays the moves through the rules."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from game.play.match import AGREED_DRAW, GAVE_UP, RESIGNED, Match, Player
from game.play.night import SLOT as NIGHT_SLOT
from game.rules.catalog import GAMES
from game.rules.core import Move, Outcome
from game.rules.written import RulesError
from game.storage.kind import LARGE, Kind, moves_text, toml_text
from game.storage.seats import player_rows, read_game, read_players
from game.storage.toml_table import MOST, TomlTable, quote

SLOTS = (*GAMES, NIGHT_SLOT, "puzzle")
ENDINGS = {"resigned": RESIGNED, "agreed_draw": AGREED_DRAW, "gave_up": GAVE_UP}


class Save(NamedTuple):
    """A snapshot that is cheap to take, and safe to write on another thread."""

    game: str
    options: Mapping[str, str]
    players: tuple[Player, ...]
    seed: int
    id: str
    slot: str
    context: Mapping[str, str]
    ending: Outcome | None
    finished: bool
    line: Sequence[Move]
    played: int  # how much of the line; the rest was undone

    @classmethod
    def of(cls, match: Match, *, finished: bool) -> Save:
        setup = match.game.id, dict(match.options), tuple(match.players), match.seed
        return cls(
            *setup, match.id, match.slot, dict(match.context), match.ending, finished, match.line[:], match.index
        )

    def replay(self) -> Match:
        match = Match(GAMES[self.game], self.options, self.players, seed=self.seed)
        match.play_all(move.text for move in self.line)
        match.go_to(self.played)
        match.id, match.slot, match.context, match.ending = self.id, self.slot, dict(self.context), self.ending
        return match


def save_text(save: Save) -> str:
    texts = list(map(attrgetter("text"), save.line))
    head = {"game": save.game, "slot": save.slot, "id": save.id, "seed": save.seed, "finished": save.finished}
    tables: dict[str, Any] = {"seats": player_rows(save.players), "options": save.options, "context": save.context}
    if save.ending:
        reason = next(name for name, key in ENDINGS.items() if key == save.ending.reason)
        tables["ending"] = {"reason": reason} | ({} if save.ending.winner is None else {"winner": save.ending.winner})
    undone = moves_text("undone", texts[save.played :]) if save.played < len(texts) else ""
    rest = toml_text({key: value for key, value in tables.items() if value})
    return SAVE.text(head) + moves_text("moves", texts[: save.played]) + undone + rest


def looks_finished(text: str) -> bool:
    """For listing saves without parsing them."""
    return re.search(r"(?im)^[ \t]*+finished[ \t]*+=[ \t]*+true", text) is not None


def _read(table: TomlTable) -> Match:
    game, options, seats = read_game(table)
    players = read_players(table, "seats")
    if len(players) != seats:
        raise table.error("seats", f"this game of {game.id} has {seats} seats, not {len(players)}")
    match = Match(game, options, players, seed=table.number("seed", low=-MOST))
    match.id, match.slot = table.text("id"), table.word("slot", SLOTS, game.id)
    match.context = table.text_table("context")
    table.flag("finished")  # only checked: the moves and the ending tell
    _play(match, table, "moves")
    _play(match, table, "undone")
    match.go_to(len(table.raw("moves")))
    match.ending = _read_ending(table.table("ending"), seats) if "ending" in table else None
    return match


def _play(match: Match, table: TomlTable, key: str) -> None:
    for number, written in enumerate(table.texts(key), 1):
        try:
            match.play(written.strip().lower())
        except RulesError:
            cause = "is not legal" if match.legal else "comes after the end of the game"
            raise table.move_error(key, number, f"step {number} of {key!r}, {quote(written)}, {cause}") from None


def _read_ending(table: TomlTable, seats: int) -> Outcome:
    table.allow(("reason", "winner"))
    winner = table.number("winner", high=seats - 1) if "winner" in table else None
    reason = table.word("reason", ENDINGS)
    if ENDINGS[reason] == RESIGNED and (seats != 2 or winner is None):
        raise table.error("reason", "a game that was resigned has two seats and a 'winner'")
    if ENDINGS[reason] != RESIGNED and winner is not None:
        raise table.error("winner", f"a game that ended with {reason!r} has no 'winner'")
    return Outcome(winner, ENDINGS[reason])


_KEYS = ("game", "slot", "id", "seed", "finished", "moves", "undone", "seats", "options", "context", "ending")
SAVE = Kind("save", _KEYS, _read, LARGE)
