"""The games of a night that is being set up: picked one by one, or left to the box."""

from collections.abc import Mapping
from random import Random

from game.play.night import FEWEST_PLAYERS, MOST_GAMES, Pick, suggest
from game.rules.catalog import Options

TIMES = (15, 30, 45, 60, 90, 120, 180)  # minutes
USUAL_TIME = 60
TRIES = 10  # at a suggestion that differs from the last


class NightPlan:
    def __init__(self, random: Random, rules: Mapping[str, Options]) -> None:
        """`rules` has the family's, by game."""
        self.picks: dict[str, Pick] = {}  # by game, in the order of play
        self.players, self.minutes = FEWEST_PLAYERS, USUAL_TIME
        self.suggested = False  # the picks are the box's own, so they follow the players and the time
        self._random, self._rules = random, rules

    def pick_of(self, game: str) -> Pick:
        """As it has been picked, or would be."""
        return self.picks.get(game) or Pick(game, rules=self._rules.get(game, {}))

    def has_room_for(self, game: str) -> bool:
        return game in self.picks or len(self.picks) < MOST_GAMES

    def can_shorten(self, game: str) -> bool:
        pick = self.pick_of(game)
        return game in self.picks and not pick.short and pick.has_short_form(self.players)

    def toggle(self, game: str) -> None:
        """Round through: picked, picked in its short form if it has one, not picked."""
        self.suggested = False
        if game not in self.picks:
            self.picks[game] = self.pick_of(game)
        elif self.can_shorten(game):
            self.picks[game] = self.picks[game]._replace(short=True)
        else:
            del self.picks[game]

    def clear(self) -> None:
        self.picks, self.suggested = {}, False

    def set_players(self, players: int) -> None:
        changed, self.players = players != self.players, players
        if changed and self.suggested:
            self.suggest()
        for game, pick in self.picks.items():
            self.picks[game] = pick._replace(short=pick.short and pick.has_short_form(players))

    def step_time(self, step: int) -> None:
        self.minutes = TIMES[(TIMES.index(self.minutes) + step) % len(TIMES)]
        if self.suggested:
            self.suggest()

    def suggest(self) -> None:
        before, self.suggested = self.picks, True
        for _ in range(TRIES):
            self.picks = {pick.game: pick for pick in suggest(self.players, self.minutes, self._random, self._rules)}
            if self.picks != before:
                return
