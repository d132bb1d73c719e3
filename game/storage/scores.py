"""Wins, draws and losses, and the tally of all throws."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import reduce
from types import MappingProxyType
from typing import Any, NamedTuple

from game.play.match import HUMAN, LEVELS, Match, Player
from game.play.people import person, told_apart
from game.rules.core import ONE_DIE, TETRAHEDRA, TWO_DICE, Move, State
from game.storage.kind import LARGE, Kind
from game.storage.toml_table import TomlTable

DICE: Mapping[str, Sequence[Move]] = {"one_die": ONE_DIE, "two_dice": TWO_DICE, "tetrahedra": TETRAHEDRA}
REMEMBERED = 5  # matches for each slot, so that a long-saved match outlasts any number of other games


class Record(NamedTuple):
    wins: int = 0
    draws: int = 0
    losses: int = 0
    level_beaten: int = HUMAN  # the highest computer level

    def plus(self, other: Record) -> Record:
        level = max(self.level_beaten, other.level_beaten)
        return Record(self.wins + other.wins, self.draws + other.draws, self.losses + other.losses, level)


class Counted(NamedTuple):
    """How much of one match the scores already hold."""

    slot: str
    throws: int = 0
    scored: bool = False


class Scores(NamedTuple):
    records: Mapping[tuple[str, str], Record] = MappingProxyType({})  # by name and game id
    throws: Mapping[str, Mapping[str, int]] = MappingProxyType({})  # by kind of dice, then by face such as "2+5"
    counted: Mapping[str, Counted] = MappingProxyType({})  # by match id, newest last

    @property
    def names(self) -> list[str]:
        """Everyone with a result, most wins first. An unnamed person is ""."""
        wins: Counter[str | int] = Counter()
        for (name, _), record in self.records.items():
            wins[person(name)] += record.wins
        return sorted(self._spellings.values(), key=lambda name: (-wins[person(name)], name))

    @property
    def _spellings(self) -> dict[str | int, str]:
        """Each person's name as it stands first: "Speler 1" and "Player 1" may both be in the file."""
        return {person(name): name for name, _ in reversed(list(self.records))}

    def games_of(self, name: str) -> dict[str, Record]:
        games: dict[str, Record] = {}
        wanted = person(name)
        for (who, game), record in self.records.items():
            if person(who) == wanted:
                games[game] = games.get(game, Record()).plus(record)
        return games

    def total(self, name: str) -> Record:
        return reduce(Record.plus, self.games_of(name).values(), Record())

    def tally(self, dice: str) -> list[tuple[Move, int]]:
        """Every possible throw of one kind of `DICE`, with its `dice` and `odds`, and how often it fell."""
        return [(throw, self.throws.get(dice, {}).get(_face(throw), 0)) for throw in DICE[dice]]

    def of_match(self, match_id: str, slot: str) -> Counted:
        return self.counted.get(match_id, Counted(slot))

    def with_throws(self, match_id: str, slot: str, dice: str, thrown: Sequence[Move]) -> Scores:
        """`thrown` is all throws of a match. Undo never changes them, so their number tells which are new."""
        counted = self.of_match(match_id, slot)
        if len(thrown) <= counted.throws:
            return self
        tally = Counter(self.throws.get(dice, {}))
        tally.update(map(_face, thrown[counted.throws :]))
        scores = self._replace(throws={**self.throws, dice: dict(tally)})
        return scores._remember(match_id, counted._replace(throws=len(thrown)))

    def with_result(
        self, match_id: str, slot: str, game: str, players: Sequence[Player], winner: int | None, helped: bool = False
    ) -> Scores:
        """A winner who was `helped` by a handicap has won, but has beaten no level."""
        counted = self.of_match(match_id, slot)
        if counted.scored:
            return self
        records, spellings = dict(self.records), self._spellings
        names = told_apart(player.name if player.human else "" for player in players)
        for seat, (player, name) in enumerate(zip(players, names, strict=True)):
            if player.human:
                key = spellings.get(person(name), name), game
                records[key] = records.get(key, Record()).plus(_result(players, seat, winner, helped))
        return self._replace(records=records)._remember(match_id, counted._replace(scored=True))

    def renamed(self, names: Mapping[str, str]) -> Scores:
        """With the results of each old name added to those of its new one."""
        new_names = {person(old): new for old, new in names.items()}
        records: dict[tuple[str, str], Record] = {}
        for (name, game), record in self.records.items():
            key = new_names.get(person(name), name), game
            records[key] = records.get(key, Record()).plus(record)
        return self._replace(records=records)

    def without(self, names: Collection[str]) -> Scores:
        return self._replace(records={key: record for key, record in self.records.items() if key[0] not in names})

    def _remember(self, match_id: str, counted: Counted) -> Scores:
        kept = dict(self.counted)
        kept.pop(match_id, None)
        kept[match_id] = counted
        for old in [key for key, other in kept.items() if other.slot == counted.slot][:-REMEMBERED]:
            del kept[old]
        return self._replace(counted=kept)


class ThrowFinder:
    """Lists the throws of a match, looking only at the new steps while the match goes on from the last call."""

    def __init__(self) -> None:
        self._last: State | None = None
        self._steps = 0
        self._thrown: tuple[Move, ...] = ()

    def __call__(self, match: Match) -> tuple[Move, ...]:
        if self._steps > len(match.line) or match.states[self._steps] is not self._last:
            self._steps, self._thrown = 0, ()
        self._thrown += tuple(move for move in match.line[self._steps :] if move.odds)
        self._steps, self._last = len(match.line), match.states[-1]
        return self._thrown


def _face(throw: Move) -> str:
    return throw.text.partition(":")[2]


def _result(players: Sequence[Player], seat: int, winner: int | None, helped: bool) -> Record:
    if winner == seat:
        return Record(wins=1, level_beaten=HUMAN if helped else max(player.level for player in players))
    return Record(draws=1) if winner is None and len(players) > 1 else Record(losses=1)


def _read(table: TomlTable) -> Scores:
    records: dict[tuple[str, str], Record] = {}
    for row in table.tables("results", ("name", "game", *Record._fields)):
        key = row.text("name"), row.text("game").lower()
        level = row.number("level_beaten", HUMAN, high=LEVELS[-1])
        record = Record(row.number("wins", 0), row.number("draws", 0), row.number("losses", 0), level)
        records[key] = records.get(key, Record()).plus(record)
    throws = table.table("throws").allow(DICE)
    for dice in throws.lower_keys():
        throws.table(dice).allow([_face(throw) for throw in DICE[dice]])
    counted = {
        row.text("id"): Counted(row.text("slot").lower(), row.number("throws", 0), row.flag("scored"))
        for row in table.tables("counted", ("id", *Counted._fields))
    }
    return Scores(records, {dice: throws.count_table(dice) for dice in throws.lower_keys()}, counted)


def scores_values(scores: Scores) -> dict[str, Any]:
    return {
        "results": [
            {"name": name, "game": game, **record._asdict()} for (name, game), record in scores.records.items()
        ],
        "counted": [{"id": match_id, **counted._asdict()} for match_id, counted in scores.counted.items()],
        "throws": {dice: dict(sorted(tally.items())) for dice, tally in scores.throws.items()},
    }


SCORES = Kind("scores", ("results", "counted", "throws"), _read, LARGE)
