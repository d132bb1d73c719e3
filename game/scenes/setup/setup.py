"""The setup of one game. Its defaults, or the last setup, start a game in one press."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from pygame import Surface

from game.boards.view.still import still
from game.modes.seating import seated
from game.play.match import Match, Player
from game.play.people import is_own_name
from game.play.rule_sets import PLAYERS
from game.rules.catalog import Game, Option, Options
from game.scenes.avatars import side_look
from game.scenes.learning import learning_buttons
from game.scenes.menu.cards import facts, sample_match
from game.scenes.names import game_name
from game.scenes.page import confirm
from game.scenes.people.asking import puzzler_button
from game.scenes.scene import Services
from game.scenes.setup.roster import Roster, RosterPage, Side
from game.storage.store import Setup
from game.ui.canvas import Canvas
from game.ui.intents import Action, Intent
from game.ui.layout import FILL, Column, Edges, Layers, Row, Size, Widget, at_most, grid, preferably
from game.ui.palette import MUTED
from game.ui.widgets import FINGER, Button, Label, Picture, Stepper


def default_players(seats: int, level: int) -> tuple[Player, ...]:
    """A person alone gets computer opponents."""
    return (Player(), *[Player(level=level)] * (seats - 1))


def _names(players: Sequence[Player]) -> set[str]:
    return {player.name for player in players if player.human and is_own_name(player.name)}


def _picture_of(game: Game, options: Options) -> Callable[[tuple[int, int]], Surface]:
    return lru_cache(maxsize=1)(partial(still, sample_match(game, options)))


class SetupPage(RosterPage):
    first_focus = "start"

    def __init__(self, services: Services, game: Game, people: Sequence[Player] = ()) -> None:
        """With `people`, they take the places of those in the last setup."""
        super().__init__(services)
        self.game = game
        last = services.store.last_setup(game.id)
        self.options = services.options_for(game)
        level, players = services.installation.level, last.players if last else ()
        if people:
            players = tuple(seated(game, people, players, level))
            self.options |= {PLAYERS: str(len(players))} if PLAYERS in self.options else {}
        self._rules = game.rules(self.options)
        self.roster = Roster(services, players or default_players(self._rules.seats, level))
        self.roster.resize(self._rules.seats)
        self.by_lots = last.by_lots if last else True
        self.first = 0  # the row that takes the first seat, unless lots decide
        self._picture = _picture_of(game, self.options)
        others = people and last and _names(last.players) != _names(people)
        self._as_opened = None if others else self._setup  # other people have not come for the unfinished match
        self.unfinished = game.id in services.store.unfinished()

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
        if self.form.cursor.at == "lesson":  # after which the game is next
            self.form.cursor.at = None
        super().enter(canvas)

    def handle(self, intent: Intent) -> None:
        if intent.action == Action.RULES:
            self.routes.rules(self.game, self.options)
        elif intent.action == Action.PAUSE and intent.device.kind == "pad":
            self.form.live[self._way_on].activate(None)
        super().handle(intent)

    def compose(self) -> Widget:
        texts, game = self.texts, self.game
        note = Label(self._help(), 27, colour=MUTED, height=40, margin=(0, 8))
        choices = Column(self._choices(), note, Row(*self._start_buttons(), gap=12, height=100), width=preferably(1060))
        about = Column(
            Picture(self._picture, margin=Edges(bottom=8)),
            Label(texts(f"games.{game.id}.pitch"), 34, height=90),
            Layers(facts(texts, game, self.options), height=56, margin=Edges(bottom=16)),
            learning_buttons(self.services, game, self.options, height=100),
            width=Size(least=460),
        )
        return self.titled(game_name(texts, game), Row(choices, about, gap=40, backwards=True))

    def _choices(self) -> Widget:
        """Two players face each other on cards; more get a row each."""
        texts, seats = self.texts, range(len(self.roster.players))
        if len(seats) == 1:
            puzzles = Button(texts("menu.puzzles"), self.routes.puzzles, "puzzle", width=480, height=100)
            who = puzzler_button(self.services, 100, named_width=480)
            return Column(120, Label(texts("setup.solo"), 38, height=240), 30, puzzles, 14, who, height=FILL)
        options = {option.name: self._option(option) for option in self.game.options if option.choices}
        count = [options.pop(PLAYERS)] if PLAYERS in options else []
        rules = [*([] if self.game.sides else [self._order()]), *options.values()]
        if self.game.player_counts != (2,):
            rows = [*count, *map(self.roster.row, seats), *rules]
            return grid(rows, 1, gap=10, row=at_most(FINGER + 8), height=FILL)
        cards = Row(*(self.roster.card(row, self._side(row)) for row in seats), gap=20, height=preferably(600))
        least = Size(least=len(rules) * (FINGER + 14) - 14)
        return Column(cards, 14, grid(rules, 1, gap=10, row=at_most(FINGER + 8), height=least), height=FILL)

    def _order(self) -> Widget:
        texts = self.texts
        if self._rules.throws_for_start:
            label, value = texts("setup.starter"), texts("setup.by_dice")
            return Stepper(label, value, self._toggle_lots, key="order", enabled=False)
        value = texts("setup.lots" if self.by_lots else "setup.as_listed")
        return Stepper(texts("setup.order"), value, self._toggle_lots, key="order")

    def _start_buttons(self) -> list[Widget]:
        if not self.unfinished:
            return [Button(self.texts("setup.start"), self.start, "play", "primary", 42, key="start")]
        styles = {"continue": "button", "start": "button", self._way_on: "primary"}
        ask = partial(confirm, self.services, "confirm.replace", self._replace, game=game_name(self.texts, self.game))
        return [
            Button(self.texts("setup.continue"), self._resume, "play", styles["continue"], 38, key="continue"),
            Button(self.texts("setup.new"), ask, "restart", styles["start"], 38, key="start"),
        ]

    def _help(self) -> str:
        focus = self.form.cursor.at or ""
        if focus.startswith("who"):
            player = self.roster.players[int(focus[3:]) % len(self.roster.players)]
            return self.texts("setup.about_person" if player.human else f"rivals.{player.level}.about")
        if focus == "start" and self.unfinished:
            return self.texts("setup.replaces")
        return self.texts(f"options.{focus}.help") if focus in self.options else ""

    def _option(self, option: Option) -> Widget:
        value = self.options[option.name]
        caption = value if value.isdigit() else self.texts(f"options.{option.name}.{value}")
        label = self.texts(f"options.{option.name}.label")
        return Stepper(label, caption, partial(self._step_option, option), key=option.name)

    def _step_option(self, option: Option, step: int) -> None:
        choices = sorted(option.choices, key=int) if option.default.isdigit() else option.choices
        self.options[option.name] = choices[(choices.index(self.options[option.name]) + step) % len(choices)]
        self._rules = self.game.rules(self.options)
        self.roster.resize(self._rules.seats)
        self._picture = _picture_of(self.game, self.options)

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
        order = services.random.sample(people, len(people)) if drawing else people[self.first :] + people[: self.first]
        match = Match(self.game, self.options, order, seed=services.new_seed())
        self.scenes.pop()
        if drawing:
            self.routes.lots(match, people)
        else:
            self.routes.table(match)
