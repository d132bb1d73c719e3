"""All that it takes to have a match again: for a save, a history, a replay or a problem."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from game.play.handicap import Handicap
from game.play.match import Match, Player
from game.play.purpose import Purpose, purpose_entries
from game.rules.catalog import GAMES, Options
from game.rules.core import Outcome


class MatchRecord(NamedTuple):
    """A snapshot in plain values: cheap to take, and safe to hand to another thread or process."""

    game: str
    options: Options
    players: tuple[Player, ...]
    handicaps: tuple[Handicap, ...]
    seed: int
    position: str | None
    script: tuple[str, ...]
    moves: tuple[str, ...]
    undone: tuple[str, ...]
    ending: Outcome | None
    id: str
    begun: datetime | None
    slot: str
    purpose: Purpose
    extra: Mapping[str, str]  # what the match's context holds besides its purpose
    played_on: frozenset[int] = frozenset()  # only a game from a PDN file has any, and a save does not hold them

    @classmethod
    def of(cls, match: Match) -> MatchRecord:
        line, known = tuple(move.text for move in match.line), purpose_entries(match.purpose)
        return cls(
            game=match.game.id,
            options=dict(match.options),
            players=tuple(match.players),
            handicaps=match.handicaps,
            seed=match.seed,
            position=match.position,
            script=match.script,
            moves=line[: match.index],
            undone=line[match.index :],
            ending=match.ending,
            id=match.id,
            begun=match.begun,
            slot=match.slot,
            purpose=match.purpose,
            extra={key: text for key, text in match.context.items() if known.get(key) != text},
            played_on=match.played_on,
        )

    @property
    def context(self) -> dict[str, str]:
        return {**purpose_entries(self.purpose), **self.extra}

    def replay(self) -> Match:
        """A new object for the same match, standing where it stood."""
        match = Match(
            GAMES[self.game],
            self.options,
            self.players,
            seed=self.seed,
            position=self.position,
            script=self.script,
            handicaps=self.handicaps,
        )
        match.played_on = self.played_on
        match.play_all(self.moves + self.undone)
        match.go_to(len(self.moves))
        match.id, match.begun, match.ending = self.id, self.begun, self.ending
        match.slot, match.context = self.slot, self.context
        return match
