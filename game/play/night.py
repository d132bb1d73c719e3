"""Spellenavond: a few games for two to six players, with a schedule, points and standings."""

from __future__ import annotations

import math
import os
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations, permutations
from random import Random
from types import MappingProxyType
from typing import NamedTuple

from game.play import lengths
from game.play.match import Match, Player
from game.play.places import places
from game.play.purpose import ForNight
from game.play.rule_sets import PLAYERS, rule_options
from game.rules.catalog import GAMES, Options, find_game

SLOT = "night"
FEWEST_PLAYERS, MOST_PLAYERS = 2, 6
DRAW, WIN, BIG_WIN = 1, 2, 3  # points; a big win is one against two or more
SECOND_PLACE = 1  # points, at a table of three or more
CHANGEOVER = 1  # minutes between rounds
SHORTER = 0.9  # a short form has to take less than this part of the time; a smaller gain may be the measurement's error
MOST_GAMES, WISHED_GAMES = 8, 3
NIGHT_GAMES = tuple(game.id for game in GAMES.values() if max(game.player_counts) >= FEWEST_PLAYERS)


class Pick(NamedTuple):
    """A game on the night's list."""

    game: str
    short: bool = False  # with its short options on top of the rules
    rules: Options = MappingProxyType({})  # the family's; the night sets the number of players itself

    def options(self, player_count: int) -> dict[str, str]:
        """Those of its rounds. Defaults are left out, so that a version without some option can open the night."""
        game = GAMES[self.game]
        chosen = {**self.rules, **(game.short_options if self.short else {})}
        changed = (each.name for each in rule_options(game) if chosen.get(each.name, each.default) != each.default)
        seats = {PLAYERS: str(_table_size(self.game, player_count))} if len(game.player_counts) > 1 else {}
        return {name: chosen[name] for name in changed} | seats

    def has_short_form(self, player_count: int) -> bool:
        """The family's own rules may be as short already, or shorter."""
        short, whole = (_pick_minutes(self._replace(short=short), player_count) for short in (True, False))
        return short < SHORTER * whole


class Round(NamedTuple):
    game: str
    options: Options
    seats: tuple[int, ...]  # who sits where, as places in the night's list of players
    points: tuple[int, ...] = ()  # for each seat, once it has been played

    @property
    def winner(self) -> int | None:
        """As a place in the night's list of players."""
        return next((player for player, points in zip(self.seats, self.points, strict=False) if points >= WIN), None)

    @property
    def minutes(self) -> float:
        return _round_minutes(self.game, self.options)


class Standing(NamedTuple):
    place: int  # from 1; equal points share a place
    player: Player
    points: int
    wins: int
    played: int
    number: int  # the player's place in the night's list


class Night:
    """Everybody plays each game equally often, so everybody can earn the same points."""

    def __init__(self, players: Sequence[Player], games: Iterable[Pick | str]) -> None:
        if not FEWEST_PLAYERS <= len(players) <= MOST_PLAYERS:
            raise ValueError(f"a night has {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {len(players)}")
        self.id = os.urandom(8).hex()
        self.players = tuple(players)
        self.second_place = SECOND_PLACE  # or 0, in a night that an earlier version began
        self.rounds: list[Round] = []
        for pick in map(_as_pick, games):
            options = pick.options(len(players))
            tables = _fairest_tables(len(players), _table_size(pick.game, len(players)), self.rounds)
            self.rounds += [Round(pick.game, options, seats) for seats in tables]
        if not self.rounds:
            raise ValueError("a night needs at least one game")

    @classmethod
    def resume(cls, night_id: str, players: Sequence[Player], rounds: Iterable[Round], second_place: int = 0) -> Night:
        """A night whose schedule has been made already."""
        night = cls.__new__(cls)
        night.id, night.players, night.rounds = night_id, tuple(players), list(rounds)
        night.second_place = second_place
        return night

    @property
    def current(self) -> int | None:
        """The place in `rounds` of the round to play now."""
        return next((index for index, round_ in enumerate(self.rounds) if not round_.points), None)

    @property
    def finished(self) -> bool:
        return self.current is None

    @property
    def minutes_left(self) -> int:
        return math.ceil(sum(round_.minutes for round_ in self.rounds if not round_.points))

    def next_match(self, seed: int | None = None) -> Match | None:
        """A fresh match for the round to play now."""
        if (index := self.current) is None:
            return None
        round_ = self.rounds[index]
        players = [self.players[player] for player in round_.seats]
        match = Match(GAMES[round_.game], round_.options, players, seed=seed)
        match.slot, match.purpose = SLOT, ForNight(self.id, index)
        return match

    def awaits(self, match: Match) -> bool:
        """Whether a match, a loaded one for instance, is that of the round to play now."""
        return self.current is not None and self.round_claimed_by(match) == self.current

    def round_claimed_by(self, match: Match) -> int | None:
        """The place in `rounds` of the round that a match says it is."""
        claim = match.purpose
        if isinstance(claim, ForNight) and claim.night == self.id and claim.round < len(self.rounds):
            return claim.round
        return None

    def record(self, match: Match) -> None:
        """Give the points of a finished match. A round's first result stands."""
        if (index := self.current) is None or match.outcome is None or not self.awaits(match):
            return
        round_, drawn = self.rounds[index], match.outcome.winner is None
        prizes = {1: WIN} if len(round_.seats) == FEWEST_PLAYERS else {1: BIG_WIN, 2: self.second_place}
        points = []
        for seat, (player, place) in enumerate(zip(round_.seats, places(match), strict=True)):
            left = self.players[player].human and not match.players[seat].human  # a computer played on for them
            points.append(0 if left else DRAW if drawn else prizes.get(place, 0))
        self.rounds[index] = round_._replace(points=tuple(points))

    @property
    def played(self) -> list[Round]:
        return [round_ for round_ in self.rounds if round_.points]

    def cut_short(self) -> None:
        """End the night on the points so far."""
        self.rounds = self.played

    def standings(self, after: int | None = None) -> list[Standing]:
        """Best first: now, or as they were `after` that many rounds."""
        earned: list[list[int]] = [[] for _ in self.players]
        for round_ in self.played[:after]:
            for player, points in zip(round_.seats, round_.points, strict=False):
                earned[player].append(points)
        standings = [
            Standing(
                place=1 + sum(sum(other) > sum(own) for other in earned),
                player=player,
                points=sum(own),
                wins=sum(points >= WIN for points in own),
                played=len(own),
                number=number,
            )
            for number, (player, own) in enumerate(zip(self.players, earned, strict=True))
        ]
        return sorted(standings, key=lambda standing: standing.place)


def estimate(player_count: int, games: Iterable[Pick | str]) -> int:
    """Roughly how many minutes a night of these games takes."""
    return math.ceil(sum(_pick_minutes(_as_pick(pick), player_count) for pick in games))


def suggest(player_count: int, minutes: int, rng: Random, rules: Mapping[str, Options] | None = None) -> list[Pick]:
    """Varied games that fit the time; the quickest game if none does. `rules` has the family's, by game."""
    shuffled = rng.sample(NIGHT_GAMES, len(NIGHT_GAMES))
    candidates = {game: Pick(game, rules=(rules or {}).get(game, {})) for game in shuffled}
    picks: list[Pick] = []
    while len(picks) < MOST_GAMES:
        left = minutes - estimate(player_count, picks)
        share = left / max(1, WISHED_GAMES - len(picks))  # so that one long game does not take the whole night
        offers = (pick._replace(short=_needs_shortening(pick, player_count, share)) for pick in candidates.values())
        fitting = [pick for pick in offers if _pick_minutes(pick, player_count) <= left]
        if not fitting:
            break
        picks.append(min(fitting, key=lambda pick: _objections(pick, picks, player_count, share)))
        del candidates[picks[-1].game]
    return picks or [min(candidates.values(), key=lambda pick: _pick_minutes(pick, player_count))]


def _needs_shortening(pick: Pick, player_count: int, minutes: float) -> bool:
    return pick.has_short_form(player_count) and _pick_minutes(pick, player_count) > minutes


def _objections(pick: Pick, chosen: Sequence[Pick], player_count: int, share: float) -> tuple[int, ...]:
    """The same family of games again, too long, the same shelf again, and people who have to watch."""
    game, others = GAMES[pick.game], [GAMES[other.game] for other in chosen]
    return (
        sum(other.family == game.family for other in others),
        math.ceil(_pick_minutes(pick, player_count) / share),
        sum(other.group == game.group for other in others),
        player_count > _table_size(pick.game, player_count),
    )


def _as_pick(game: Pick | str) -> Pick:
    pick = Pick(game) if isinstance(game, str) else game
    if find_game(pick.game).id not in NIGHT_GAMES:
        raise ValueError(f"{pick.game} is not a game for several players")
    return pick


def _table_size(game: str, player_count: int) -> int:
    return max(count for count in GAMES[game].player_counts if count <= player_count)


def _round_minutes(game: str, options: Options) -> float:
    return lengths.minutes(GAMES[game], options) + CHANGEOVER


def _pick_minutes(pick: Pick, player_count: int) -> float:
    rounds = len(_tables(range(player_count), _table_size(pick.game, player_count)))
    return rounds * _round_minutes(pick.game, pick.options(player_count))


def _tables(order: Sequence[int], size: int) -> list[tuple[int, ...]]:
    """Deal the players round and round to tables of `size`, until all have played equally often."""
    dealt = tuple(order) * (size // math.gcd(len(order), size))
    return [dealt[start : start + size] for start in range(0, len(dealt), size)]


def _fairest_tables(player_count: int, size: int, earlier: Sequence[Round]) -> list[tuple[int, ...]]:
    """The deal that best evens out who sits where and, after that, who meets whom, given the earlier rounds."""
    alike = [round_.seats for round_ in earlier if len(round_.seats) == size]
    sat = Counter(place for seats in alike for place in enumerate(seats))
    met = Counter(pair for seats in alike for pair in permutations(seats, 2))

    def repeats(tables: Sequence[tuple[int, ...]]) -> tuple[int, int]:
        return (
            sum(sat.get(place, 0) for seats in tables for place in enumerate(seats)),
            sum(met.get(pair, 0) for seats in tables for pair in combinations(seats, 2)),
        )

    return min((_tables(order, size) for order in permutations(range(player_count))), key=repeats)
