"""The second step of a new night: which games, picked from their boards or left to the box."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.modes.night_plan import NightPlan
from game.play.night import MOST_GAMES, NIGHT_GAMES, Pick, estimate
from game.rules.catalog import GAMES
from game.scenes.menu.cards import Pictures
from game.scenes.names import game_name
from game.scenes.night.words import duration
from game.scenes.page import Page
from game.scenes.scene import Services
from game.ui.canvas import Canvas, columns, rows
from game.ui.intents import Action, Intent
from game.ui.layout import Widget, placed
from game.ui.palette import DARK_INK, GOLD, INK, MUTED
from game.ui.widgets import Button, Drawing, Label, Stepper

ACROSS, DOWN = 7, 3
ONE_LINE_FROM = 250  # the width of a tile that holds every name on one line


def _name_box(tile: FRect) -> FRect:
    height = 34 if tile.w >= ONE_LINE_FROM else 60
    return FRect(tile.x + 6, tile.bottom - 37 - height, tile.w - 12, height)


def _picture_box(tile: FRect) -> FRect:
    return FRect(tile.x + 8, tile.y + 6, tile.w - 16, _name_box(tile).y - tile.y - 6)


class GamesPage(Page):
    first_focus = "suggest"

    def __init__(self, services: Services, plan: NightPlan, begin: Callable[[], object]) -> None:
        super().__init__(services)
        self.plan, self._begin = plan, begin
        self._pictures = Pictures()

    def _tiles(self) -> list[FRect]:
        grid = FRect(self.body.x, self.body.y - 8, self.body.w, self.body.h - 188)
        return [tile for row in rows(grid, DOWN) for tile in columns(row, *[1] * ACROSS)]

    def enter(self, canvas: Canvas) -> None:
        super().enter(canvas)
        self._pictures.resize(canvas.pixels(_picture_box(self._tiles()[0])))

    def update(self, seconds: float) -> bool:
        missing = next((game for game in NIGHT_GAMES if game not in self._pictures.ready), None)
        if missing:
            self._pictures.make(GAMES[missing])
        return missing is not None

    def handle(self, intent: Intent) -> None:
        if intent.action == Action.RULES and (game := GAMES.get(self.form.cursor.at or "")):
            self.routes.rules(game)
        else:
            super().handle(intent)

    def prompts(self) -> list[tuple[Action, str]]:
        return super().prompts() + [(Action.RULES, "pause.rules")] * (self.form.cursor.at in GAMES)

    def compose(self) -> Iterator[Widget]:
        texts, body, tiles = self.texts, self.body, self._tiles()
        yield from self.header(texts("night.which_games"))
        for game, tile in zip(NIGHT_GAMES, tiles, strict=False):
            yield placed(tile, Drawing(partial(self._draw_tile, game), partial(self._toggle, game), key=game))
        yield placed(tiles[-1], Drawing(self._draw_clear, self.plan.clear, key="clear", enabled=bool(self.plan.picks)))
        yield placed(FRect(body.x, body.bottom - 192, body.w, 44), Label(self._summary(), 34, "bold", GOLD, "centre"))
        yield placed(
            FRect(body.x, body.bottom - 150, body.w, 38), Label(self._help(), 27, colour=MUTED, align="centre")
        )
        time, pick, start = columns(FRect(body.x, body.bottom - 100, body.w, 100), 1, 1.1, 1.1, gap=16)
        available = texts("night.time", time=duration(texts, self.plan.minutes))
        yield placed(time, Stepper("", available, self.plan.step_time, key="time"))
        caption = texts("night.suggest_again" if self.plan.suggested else "night.suggest")
        yield placed(pick, Button(caption, self.plan.suggest, "shuffle", key="suggest"))
        yield placed(
            start,
            Button(texts("night.begin"), self._begin, "play", "primary", key="start", enabled=bool(self.plan.picks)),
        )

    def _summary(self) -> str:
        if not self.plan.picks:
            return self.texts("night.none_picked")
        time = duration(self.texts, estimate(self.plan.players, self.plan.picks.values()))
        return self.texts("night.summary", n=len(self.plan.picks), players=self.plan.players, time=time)

    def _help(self) -> str:
        game = self.form.cursor.at or ""
        if game not in GAMES:
            return self.texts("night.fair")
        if self.plan.can_shorten(game):
            return self.texts("night.can_be_short")
        if not self.plan.has_room_for(game):
            return self.texts("night.full", n=MOST_GAMES)
        return self.texts(f"games.{game}.pitch")

    def _draw_tile(self, game: str, canvas: Canvas, tile: FRect) -> None:
        texts, picked, pick = self.texts, game in self.plan.picks, self.plan.picks.get(game, Pick(game))
        canvas.plate(tile, "lit" if picked else "card")
        if picture := self._pictures.ready.get(game):
            canvas.image(picture, _picture_box(tile).center)
        name, words = game_name(texts, GAMES[game]), _name_box(tile)
        canvas.text(name, words, 26, face="bold", colour=GOLD if picked else INK, align="centre")
        time = duration(texts, estimate(self.plan.players, [pick]))
        time = texts("night.short", time=time) if pick.short else time
        canvas.text(time, FRect(words.x, words.bottom, words.w, 30), 24, colour=MUTED, align="centre")
        if picked:
            badge = FRect(tile.x + 8, tile.y + 8, 52, 52)
            canvas.plate(badge, "gold", 26)
            canvas.text(
                str(list(self.plan.picks).index(game) + 1), badge, 32, face="title", colour=DARK_INK, align="centre"
            )

    def _draw_clear(self, canvas: Canvas, tile: FRect) -> None:
        if self.plan.picks:
            canvas.plate(tile, "glass")
            canvas.icon("trash", (tile.centerx, tile.centery - 30), 64, MUTED)
            words = FRect(tile.x + 6, tile.centery + 16, tile.w - 12, 64)
            canvas.text(self.texts("night.clear"), words, 26, face="bold", colour=MUTED, align="centre")

    def _toggle(self, game: str) -> None:
        if self.plan.has_room_for(game):
            self.plan.toggle(game)
        else:
            self.services.sound.play("refusal")
