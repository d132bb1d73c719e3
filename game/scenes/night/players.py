"""The first step of a new night: who takes part."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from pygame import FRect

from game.modes.night_keeping import replace_night
from game.modes.night_plan import NightPlan
from game.play.match import Player
from game.play.night import FEWEST_PLAYERS, MOST_PLAYERS, Night
from game.scenes.night.words import with_name
from game.scenes.page import Page
from game.scenes.scene import Services
from game.scenes.setup.roster import Roster
from game.ui.canvas import centred, rows
from game.ui.intents import Action, Device, Intent
from game.ui.layout import Widget, placed
from game.ui.palette import MUTED
from game.ui.widgets import FINGER, Button, Label, Stepper

WIDTH = 1160


class PlayersPage(Page):
    first_focus = "count"

    def __init__(self, services: Services, players: Sequence[Player]) -> None:
        super().__init__(services)
        self.roster = Roster(services, players or [Player()] * FEWEST_PLAYERS)
        self._plan = NightPlan(services.random)  # kept, so that a step back loses no choice

    def handle(self, intent: Intent) -> None:
        self.roster.handle(intent, self.form.cursor.at)
        super().handle(intent)

    @property
    def pad_owners(self) -> Mapping[Device, str]:
        return self.roster.pad_owners

    def prompts(self) -> list[tuple[Action, str]]:
        return [*super().prompts(), *self.roster.prompts()]

    def compose(self) -> Iterator[Widget]:
        texts, count = self.texts, len(self.roster.players)
        yield from self.header(texts("menu.night"))
        box = centred(self.body, WIDTH, self.body.h)
        yield placed(FRect(box.x, box.y - 16, box.w, 56), Label(texts("night.pitch"), 32, colour=MUTED, align="centre"))
        top, *seats = rows(FRect(box.x, box.y + 56, box.w, box.h - 176), 1 + MOST_PLAYERS, 12, FINGER + 8)
        yield placed(top, Stepper(texts("night.how_many"), str(count), self._resize, key="count"))
        for row in range(count):
            yield from self.roster.row(row, seats[row])
        for row in range(count, MOST_PLAYERS)[:1]:
            yield placed(
                seats[row], Button(texts("night.add"), lambda: self._resize(1), "plus", "glass", 30, key="add")
            )
        onward = FRect(box.x, box.bottom - 100, box.w, 100)
        yield placed(onward, Button(texts("night.to_games"), self._go_on, "right", "primary", 40, key="games"))

    def _resize(self, step: int) -> None:
        counts = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
        self.roster.resize(counts[(counts.index(len(self.roster.players)) + step) % len(counts)])

    def _go_on(self) -> None:
        self._plan.set_players(len(self.roster.players))
        self.routes.night_games(self._plan, self._begin)

    def _begin(self) -> None:
        players = [with_name(self.texts, player) for player in self.roster.sit_down()]
        replace_night(self.services.store, Night(players, self._plan.picks.values()))
        self.scenes.home()
        self.routes.night()
