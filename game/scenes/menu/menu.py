"""The first screen: every game on a card, and the way to everything else."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from pygame import FRect, Surface

from game.resources import LANGUAGES
from game.rules.catalog import GAMES, Game
from game.scenes.menu.cards import Card, Demo, Pictures, picture_box
from game.scenes.menu.shelves import GAP, HEADING, arrange
from game.scenes.page import FOOTER, Page, confirm, draw_prompts
from game.scenes.scene import Services
from game.ui.art import svg
from game.ui.canvas import Canvas, columns
from game.ui.intents import DIRECTIONS, Action, Intent
from game.ui.layout import Widget, placed
from game.ui.palette import GOLD
from game.ui.scroller import Scroller
from game.ui.widgets import FINGER, Button, Drawing, Title
from game.ui.window import TITLE

TABS_TOP, TABS_HEIGHT, SHELVES_TOP = 118, 68, 192


@lru_cache(maxsize=1)
def _logo(pixels: int) -> Surface:
    return svg.load("logo", (pixels, pixels))


class Menu(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.installation = services.installation
        self.games = [game for game in GAMES.values() if game.id in self.installation.games]
        self.pictures = Pictures()
        self.scroller = Scroller()
        self._demo: Demo | None = None
        self._unfinished: list[str] = []
        self._shown = False

    def enter(self, canvas: Canvas) -> None:
        self.canvas, self._demo = canvas, None
        frame = self.frame
        self.shelves = arrange(self.games, frame.x, frame.w)
        self.window = FRect(0, SHELVES_TOP, canvas.box.w, canvas.box.h - SHELVES_TOP - FOOTER + 8)
        self.scroller.set_range(self.shelves.last_stop(self.window.h))
        self.first_focus = next(iter(self.shelves.cards))
        self.pictures.resize(canvas.pixels(picture_box(self.shelves.cards[self.first_focus])))
        self._unfinished = self.services.store.unfinished()
        super().enter(canvas)

    def _on_shelf(self, box: FRect) -> FRect:
        return box.move(0, self.window.y - self.scroller.offset)

    def compose(self) -> Iterator[Widget]:
        for game_id, box in self.shelves.cards.items():
            game, unfinished = GAMES[game_id], game_id in self._unfinished
            picture, action = partial(self._picture, game), partial(self.routes.setup, game)
            options, place = self.installation.first_options(game), self._on_shelf(box)
            yield placed(
                place, Card(game, options, self.texts, picture, unfinished, action, key=game_id, within=self.window)
            )
        frame = self.frame
        yield placed(
            FRect(frame.x, 12, 96, 96),
            Drawing(lambda canvas, box: canvas.image(_logo(canvas.pixels(box).w), box.center)),
        )
        width = max(290, frame.w - 1300)
        yield placed(FRect(frame.x + 104, 12, width, 96), Title(TITLE, 76, "left"))
        yield from self._bar(FRect(frame.x + 116 + width, 20, frame.w - 116 - width, FINGER))
        groups = list(self.shelves.headings)
        tabs = columns(FRect(frame.x, TABS_TOP, frame.w, TABS_HEIGHT), *[1] * len(groups), gap=GAP)
        for group, box in zip(groups, tabs, strict=True):
            style = "lit" if group == self._group else "glass"
            action = partial(self._go_to_group, group)
            yield placed(box, Button(self.texts(f"groups.{group}"), action, style=style, size=28, key=f"group:{group}"))

    def _bar(self, row: FRect) -> Iterator[Widget]:
        """The place of Continue stays free when there is nothing to go on with."""
        routes, allowed = self.routes, self.installation
        wide: list[tuple[str, str, Callable[[], object]]] = []
        small: list[tuple[str, Callable[[], object]]] = []
        newest = next(iter(self._unfinished), "")
        wide.append(("menu.continue", "play", partial(routes.resume, newest)))
        if any(game.group == "puzzle" for game in self.games):
            wide.append(("menu.puzzles", "puzzle", routes.puzzles))
        if allowed.nights:
            wide.append(("menu.night", "party", routes.night))
        if allowed.scores:
            small.append(("chart", routes.scores))
        small.append(("gear", routes.settings) if allowed.machine_settings else ("globe", self._switch_language))
        if allowed.quitting:
            small.append(("power", self.back))
        width = min(row.w, 290 * len(wide) + 100 * len(small))
        boxes = columns(FRect(row.right - width, row.y, width, row.h), *[2.9] * len(wide), *[1] * len(small), gap=10)
        for (key, icon, action), box in zip(wide, boxes, strict=False):
            if newest or key != "menu.continue":
                yield placed(box, Button(self.texts(key), action, icon, "primary" if icon == "play" else "button", 30))
        for (icon, action), box in zip(small, boxes[len(wide) :], strict=True):
            yield placed(box, Button("", action, icon))

    def _switch_language(self) -> None:
        language = LANGUAGES[(LANGUAGES.index(self.texts.language) + 1) % len(LANGUAGES)]
        self.services.change_setting("language", language)

    @property
    def _focused_game(self) -> Game | None:
        return GAMES.get(self.form.cursor.at or "")

    @property
    def _group(self) -> str | None:
        return self._focused_game.group if self._focused_game else None

    def _picture(self, game: Game) -> Surface | None:
        demo = self._demo
        return demo.picture if demo and demo.game is game and demo.begun else self.pictures.ready.get(game.id)

    def _go_to_group(self, group: str) -> None:
        self.form.cursor.at = next(game.id for game in self.games if game.group == group)
        self.scroller.go_to(self.shelves.headings[group].y)

    def prompts(self) -> list[tuple[Action, str]]:
        return [(Action.CONFIRM, "ui.choose"), (Action.NEXT, "menu.next_group"), (Action.RULES, "pause.rules")]

    def back(self) -> None:
        if self.installation.quitting:
            confirm(self.services, "confirm.quit", self.scenes.quit)

    def handle(self, intent: Intent) -> None:
        action, groups = intent.action, list(self.shelves.headings)
        if self.scroller.handle(intent, self.canvas, self.window):
            self.form.pressed = None
        elif action in (Action.NEXT, Action.PREVIOUS):
            step = 1 if action == Action.NEXT else -1
            self._go_to_group(groups[(groups.index(self._group) + step) % len(groups) if self._group else 0])
            self.services.sound.play("menu")
        elif action == Action.RULES and self._focused_game:
            self.routes.rules(self._focused_game)
        elif action in DIRECTIONS:
            self._steer(intent)
        else:
            super().handle(intent)
        self.refresh()

    def _steer(self, intent: Intent) -> None:
        """Left and right run on through all the cards; up and down try the shelves before the bar above them."""
        cards, cursor = self.shelves.cards, self.form.cursor
        dx, dy = DIRECTIONS[intent.action]
        if cursor.at in cards and (cursor.cycle(list(cards), dx) if dx else cursor.move(cards, (dx, dy))):
            self.services.sound.play("menu")
        else:
            self.scroller.go_to(0 if dy <= 0 or cursor.at not in cards else self.scroller.goal, at_once=True)
            self.refresh()
            self.form.handle(intent, self.canvas)
        if cursor.at in cards:
            self.scroller.reveal(cards[cursor.at].y - HEADING, cards[cursor.at].bottom + GAP, self.window.h)

    def update(self, seconds: float) -> bool:
        changed = self.scroller.update(seconds, at_once=self.services.calm)
        if changed:
            self.refresh()
        missing = [game_id for game_id in self.shelves.cards if game_id not in self.pictures.ready]
        if missing and self._shown:
            self.pictures.make(GAMES[min(missing, key=self._distance_from_view)])
            return True
        game = None if self.services.calm or missing else self._focused_game
        if game is not (self._demo.game if self._demo else None):
            self._demo = Demo(game, self.pictures.ready[game.id].size) if game else None
            changed = True
        return bool(self._demo and self._demo.update(seconds)) or changed

    def _distance_from_view(self, game_id: str) -> float:
        return abs(self.shelves.cards[game_id].y - self.scroller.goal)

    def draw(self, canvas: Canvas) -> None:
        self._shown = True
        self.draw_background(canvas)
        with canvas.clipped(self.window):
            for group, box in self.shelves.headings.items():
                canvas.text(
                    self.texts(f"groups.{group}"), self._on_shelf(box).move(8, 0), 30, face="title", colour=GOLD
                )
        self.scroller.draw(
            canvas, FRect(self.frame.right + 14, self.window.y + HEADING, 10, self.window.h - HEADING - GAP)
        )
        self.form.draw(canvas, show_focus=self.services.devices.last.kind != "touch")
        draw_prompts(self.services, canvas, self.prompts(), self.frame.x)
