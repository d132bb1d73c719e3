"""The setup of one game. Its defaults, or the last setup, start a game in one press."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial

from pygame import FRect, Surface

from game.boards.view.still import still
from game.play.match import Match, Player
from game.rules.catalog import Game, Option
from game.scenes.avatars import side_look
from game.scenes.menu.cards import draw_facts, sample_match
from game.scenes.names import game_name
from game.scenes.page import Page, confirm
from game.scenes.scene import Services
from game.scenes.setup.roster import Roster, Side
from game.storage.store import Setup
from game.ui.canvas import Canvas, columns, rows
from game.ui.intents import Action, Device, Intent
from game.ui.layout import Widget, placed
from game.ui.palette import MUTED
from game.ui.widgets import FINGER, Button, Drawing, Label, Stepper

PLAYERS = "players"  # the option that sets the number of seats


def default_players(seats: int, level: int) -> tuple[Player, ...]:
    """A person alone gets computer opponents."""
    return (Player(), *[Player(level=level)] * (seats - 1))


class SetupPage(Page):
    first_focus = "start"

    def __init__(self, services: Services, game: Game) -> None:
        super().__init__(services)
        self.game = game
        last = services.store.last_setup(game.id)
        self.options = game.settle(last.options if last else services.installation.first_options(game))
        self._rules = game.rules(self.options)
        seats = self._rules.seats
        self.roster = Roster(services, (last and last.players) or default_players(seats, services.installation.level))
        self.roster.resize(seats)
        self.by_lots = last.by_lots if last else True
        self.first = 0  # the row that takes the first seat, unless lots decide
        self._picture: Surface | None = None
        self._as_opened = self._setup

    @property
    def _setup(self) -> Setup:
        """What is on the screen."""
        listed = self.roster.players
        return Setup(dict(self.options), (*listed[self.first :], *listed[: self.first]), self.by_lots)

    @property
    def _way_on(self) -> str:
        """The gold button: whoever has changed the setup means to play what is on the screen."""
        return "continue" if self.unfinished and self._setup == self._as_opened else "start"

    def enter(self, canvas: Canvas) -> None:
        self.unfinished = self.game.id in self.services.store.unfinished()
        self.first_focus = self._way_on
        super().enter(canvas)

    def handle(self, intent: Intent) -> None:
        if intent.action == Action.RULES:
            self.routes.rules(self.game)
        elif intent.action == Action.PAUSE and intent.device.kind == "pad":
            self.form.live[self._way_on].activate(None)
        self.roster.handle(intent, self.form.cursor.at)
        super().handle(intent)

    @property
    def pad_owners(self) -> Mapping[Device, str]:
        return self.roster.pad_owners

    def prompts(self) -> list[tuple[Action, str]]:
        return [*super().prompts(), *self.roster.prompts()]

    def compose(self) -> Iterator[Widget]:
        yield from self.header(game_name(self.texts, self.game))
        body = self.body
        width = min(1060, body.w - 500)
        yield from self._choices(FRect(body.right - width, body.y, width, body.h))
        yield from self._about(FRect(body.x, body.y, body.w - width - 40, body.h))

    def _about(self, box: FRect) -> Iterator[Widget]:
        texts, game = self.texts, self.game
        yield placed(FRect(box.x, box.y, box.w, box.h - 270), Drawing(self._draw_picture))
        yield placed(
            FRect(box.x, box.bottom - 262, box.w, 90), Label(texts(f"games.{game.id}.pitch"), 34, align="centre")
        )
        facts = box.centerx, box.bottom - 144
        yield placed(box, Drawing(lambda canvas, _: draw_facts(canvas, texts, game, facts, self.options)))
        rules, lesson = columns(FRect(box.x, box.bottom - 100, box.w, 100), 1, 1)
        yield placed(rules, Button(texts("pause.rules"), partial(self.routes.rules, game), "book", size=30))
        yield placed(lesson, Button(texts("setup.lesson"), partial(self.routes.lesson, game), "lesson", size=30))

    def _draw_picture(self, canvas: Canvas, box: FRect) -> None:
        size = canvas.pixels(box).size
        if self._picture is None or self._picture.size != size:
            self._picture = still(sample_match(self.game, self.options), size)
        canvas.image(self._picture, box.center)

    def _choices(self, box: FRect) -> Iterator[Widget]:
        """Two players face each other on cards; more get a row each."""
        options = [option for option in self.game.options if option.choices]
        seated, duel = len(self.roster.players), self.game.player_counts == (2,)
        order, room = not self.game.sides, FRect(box.x, box.y, box.w, box.h - 156)
        if duel:
            cards = FRect(room.topleft, (room.w, min(600, room.h - (order + len(options)) * (FINGER + 14))))
            for row, card in enumerate(columns(cards, 1, 1, gap=20)):
                yield from self.roster.card(row, card, self._side(row))
            room = FRect(room.x, cards.bottom + 14, room.w, room.bottom - cards.bottom - 14)
        listed = 0 if duel or seated == 1 else seated
        boxes = iter(rows(room, listed + order + len(options), 10, FINGER + 8))
        yield from (self._option(option, next(boxes)) for option in options if option.name == PLAYERS)
        for row in range(listed):
            yield from self.roster.row(row, next(boxes))
        if order and self._rules.throws_for_start:
            label, value = self.texts("setup.starter"), self.texts("setup.by_dice")
            yield placed(next(boxes), Stepper(label, value, self._toggle_lots, key="order", enabled=False))
        elif order:
            value = self.texts("setup.lots" if self.by_lots else "setup.as_listed")
            yield placed(next(boxes), Stepper(self.texts("setup.order"), value, self._toggle_lots, key="order"))
        yield from (self._option(option, next(boxes)) for option in options if option.name != PLAYERS)
        if seated == 1:
            yield placed(FRect(box.x, box.y + 120, box.w, 240), Label(self.texts("setup.solo"), 38, align="centre"))
            puzzles = FRect(box.centerx - 240, box.y + 390, 480, 100)
            yield placed(puzzles, Button(self.texts("menu.puzzles"), self.routes.puzzles, "puzzle"))
        yield placed(FRect(box.x, box.bottom - 148, box.w, 40), Label(self._help(), 27, colour=MUTED, align="centre"))
        yield from self._start_buttons(FRect(box.x, box.bottom - 100, box.w, 100))

    def _start_buttons(self, box: FRect) -> Iterator[Widget]:
        if not self.unfinished:
            yield placed(box, Button(self.texts("setup.start"), self.start, "play", "primary", 42, key="start"))
            return
        resume, new = columns(box, 1, 1)
        styles = {"continue": "button", "start": "button", self._way_on: "primary"}
        yield placed(
            resume, Button(self.texts("setup.continue"), self._resume, "play", styles["continue"], 38, key="continue")
        )
        ask = partial(confirm, self.services, "confirm.replace", self._replace, game=game_name(self.texts, self.game))
        yield placed(new, Button(self.texts("setup.new"), ask, "restart", styles["start"], 38, key="start"))

    def _help(self) -> str:
        focus = self.form.cursor.at or ""
        if focus.startswith("who"):
            return self.texts(
                f"setup.about_level{self.roster.players[int(focus[3:]) % len(self.roster.players)].level}"
            )
        if focus == "start" and self.unfinished:
            return self.texts("setup.replaces")
        return self.texts(f"options.{focus}.help") if focus in self.options else ""

    def _option(self, option: Option, box: FRect) -> Widget:
        value = self.options[option.name]
        caption = value if value.isdigit() else self.texts(f"options.{option.name}.{value}")
        label = self.texts(f"options.{option.name}.label")
        return placed(box, Stepper(label, caption, partial(self._step_option, option), key=option.name))

    def _step_option(self, option: Option, step: int) -> None:
        choices = sorted(option.choices, key=int) if option.default.isdigit() else option.choices
        self.options[option.name] = choices[(choices.index(self.options[option.name]) + step) % len(choices)]
        self._rules = self.game.rules(self.options)
        self.roster.resize(self._rules.seats)
        self._picture = None

    def _side(self, row: int) -> Side | None:
        if not self.game.sides:
            return None
        side, step = self.game.sides[row - self.first], partial(self._step_side, row)
        if self.by_lots:
            return Side(tuple(map(side_look, self.game.sides)), self.texts("setup.side_by_lots"), step)
        return Side((side_look(side),), self.texts(f"sides.{side}"), step)

    def _step_side(self, row: int, step: int) -> None:
        """Round through: by lots, the first side, the second side."""
        choice = ((0 if self.by_lots else 1 + (row - self.first) % 2) + step) % 3
        self.by_lots, self.first = choice == 0, (row - choice + 1) % 2 if choice else 0

    def _toggle_lots(self, step: int) -> None:
        self.by_lots = not self.by_lots

    def _resume(self) -> None:
        self.scenes.pop()
        self.routes.resume(self.game.id)

    def _replace(self) -> None:
        self.services.store.forget(self.game.id)
        self.start()

    def start(self) -> None:
        services = self.services
        services.store.remember_setup(self.game.id, self._setup)
        people = self.roster.sit_down()
        drawing = self.by_lots and len(people) > 1 and not self._rules.throws_for_start
        seated = services.random.sample(people, len(people)) if drawing else people[self.first :] + people[: self.first]
        match = Match(self.game, self.options, seated, seed=services.new_seed())
        self.scenes.pop()
        if drawing:
            self.routes.lots(match, people)
        else:
            self.routes.table(match)
