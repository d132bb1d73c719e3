"""The first screen: every game on a card, and the way to everything else."""

from functools import cache, partial

from pygame import FRect, Surface

from game.resources import LANGUAGES
from game.rules.catalog import GAMES, Game
from game.scenes.menu.cards import Demo, Pictures, card
from game.scenes.menu.shelves import GAP, HEADING, arrange
from game.scenes.page import FOOTER, Page, confirm, logo
from game.scenes.scene import Services
from game.ui.canvas import Canvas
from game.ui.intents import DIRECTIONS, Action, Intent
from game.ui.layout import ACROSS, At, Edges, Layers, Row, Space, Widget, preferably, share
from game.ui.palette import GOLD
from game.ui.scroller import Scroller
from game.ui.widgets import FINGER, Button, Drawing, Label, Picture, Tile, Title
from game.ui.window import TITLE

SHELVES_TOP = 192


class Menu(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.installation = services.installation
        self.games = [game for game in GAMES.values() if game.id in self.installation.games]
        self.pictures = Pictures()
        self.scroller = Scroller()
        self._demo: Demo | None = None
        self._unfinished: list[str] = []

    def enter(self, canvas: Canvas) -> None:
        self.canvas, self._demo = canvas, None
        frame = self.frame
        self.shelves = arrange(self.games, frame.x, frame.w)
        self.window = FRect(0, SHELVES_TOP, canvas.box.w, canvas.box.h - SHELVES_TOP - FOOTER + 8)
        self.scroller.set_range(self.shelves.last_stop(self.window.h))
        self.first_focus = next(iter(self.shelves.cards))
        self._unfinished = self.services.store.unfinished()
        self._cards = {game.id: self._card(game) for game in self.games}
        super().enter(canvas)

    def compose(self) -> Widget:
        down = self.window.y - self.scroller.offset
        headings = [At(box.move(8, down), self._heading(group)) for group, box in self.shelves.headings.items()]
        cards = [At(box.move(0, down), self._cards[game_id]) for game_id, box in self.shelves.cards.items()]
        title = Title(TITLE, 76, "left", width=max(290, self.frame.w - 1300))
        top = Row(Picture(logo, width=96), 8, title, 12, Space(), self._bar(), height=96)
        tabs = Row(*map(self._tab, self.shelves.headings), gap=GAP, height=68)
        scroll_bar = Drawing(self.scroller.draw, width=10, margin=Edges(top=6 + HEADING, right=-24, bottom=GAP - 8))
        return Layers(*headings, *cards, self.framed(12, top, 10, tabs, Row(Space(), 24, scroll_bar)))

    def _heading(self, group: str) -> Widget:
        return Label(self.texts(f"groups.{group}"), 30, "title", GOLD, "left", within=self.window)

    def _card(self, game: Game) -> Widget:
        def face(focused: bool) -> Widget:
            picture = Picture(partial(self._picture, game))
            return card(self.services, game, picture, unfinished=game.id in self._unfinished, focused=focused)

        return Tile(cache(face), partial(self.routes.setup, game), key=game.id, within=self.window)

    def _tab(self, group: str) -> Widget:
        style, action = "lit" if group == self._group else "glass", partial(self._go_to_group, group)
        return Button(self.texts(f"groups.{group}"), action, style=style, size=28, key=f"group:{group}")

    def _bar(self) -> Widget:
        """The place of Continue stays free when there is nothing to go on with."""
        texts, routes, allowed, wide = self.texts, self.routes, self.installation, share(2.9)
        buttons: list[Widget] = [Space(width=wide)]
        if self._unfinished:
            resume = partial(routes.resume, self._unfinished[0])
            buttons = [Button(texts("menu.continue"), resume, "play", "primary", 30, width=wide)]
        if "solo" in allowed.games:
            buttons.append(Button(texts("menu.puzzles"), routes.puzzles, "puzzle", size=30, width=wide))
        if allowed.nights:
            buttons.append(Button(texts("menu.night"), routes.night, "party", size=30, width=wide))
        if allowed.scores:
            buttons.append(Button("", routes.scores, "chart"))
        if allowed.machine_settings:
            buttons.append(Button("", routes.settings, "gear"))
        else:
            buttons.append(Button("", self._switch_language, "globe"))
        if allowed.quitting:
            buttons.append(Button("", self.back, "power"))
        width = preferably(100 * sum(button.wants[ACROSS].share for button in buttons))
        return Row(*buttons, gap=10, width=width, height=FINGER, margin=Edges(top=4))

    def _switch_language(self) -> None:
        language = LANGUAGES[(LANGUAGES.index(self.texts.language) + 1) % len(LANGUAGES)]
        self.services.change_setting("language", language)

    @property
    def _focused_game(self) -> Game | None:
        return GAMES.get(self.form.cursor.at or "")

    @property
    def _group(self) -> str | None:
        return self._focused_game.group if self._focused_game else None

    def _picture(self, game: Game, size: tuple[int, int]) -> Surface | None:
        demo = self._demo
        return demo.picture if demo and demo.game is game and demo.begun else self.pictures.get(game.id, size)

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
        if len(self.pictures.ready) < len(self.games):
            self._demo = None  # which may have the size of the pictures before
            return self.pictures.make_next(sorted(self.shelves.cards, key=self._distance_from_view)) or changed
        game = None if self.services.calm else self._focused_game
        if game is not (self._demo.game if self._demo else None):
            self._demo = Demo(game, self.pictures.ready[game.id].size) if game else None
            changed = True
        return bool(self._demo and self._demo.update(seconds)) or changed

    def _distance_from_view(self, game_id: str) -> float:
        return abs(self.shelves.cards[game_id].y - self.scroller.goal)
