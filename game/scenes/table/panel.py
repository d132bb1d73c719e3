"""The usual column beside the board: a title, the players and what to do now, and the bar of commands."""

from functools import partial

from pygame import FRect

from game.rules.core import PASS, THROW
from game.rules.picture import Place
from game.scenes.names import choice_caption, game_name, say, seat_name
from game.scenes.page import draw_key_cap, key_cap_width
from game.scenes.table.cards import CARD_GAP, guidance, player_cards
from game.scenes.table.parts import Command, Panel
from game.scenes.table.table import Table
from game.ui.canvas import Canvas
from game.ui.layout import FILL, Column, Layers, Row, Widget, at_most
from game.ui.palette import GOLD, MUTED
from game.ui.widgets import Button, Drawing, Label, Title

CARD_HEIGHT, ALL_CARDS = 112, 444  # a card's height, and the most that all may take with their gaps
BUTTONS_HEIGHT = 96


class SidePanel(Panel):
    def __init__(self, table: Table) -> None:
        self.table, self.texts = table, table.texts

    def column(self) -> Widget:
        commands = self.table.commands.bar()
        bar = Row(*(self._tool(command, alone=len(commands) == 1) for command in commands), gap=8, height=124)
        return Column(Title(self.title(), 72, height=96, margin=(-10, 0)), 6, self.middle(), 12, bar)

    def title(self) -> str:
        return game_name(self.texts, self.table.match.game)

    def middle(self) -> Widget:
        table, match = self.table, self.table.match
        over, standing = table.resting and match.outcome is not None, match.rules.standing(table.shown)
        height = min(CARD_HEIGHT, ALL_CARDS / match.rules.seats - CARD_GAP)
        turn = (
            self.texts("table.over")
            if over
            else self.texts("table.turn", name=seat_name(self.texts, match, table.shown.seat))
        )
        players = Column(
            player_cards(table, height, None if over else table.shown.seat),
            Label(say(self.texts, match, standing) if standing else "", 30, "bold", GOLD, height=46, margin=(0, 2)),
            Layers(guidance(turn, self.prompt(), table.remark, table.remark_colour), height=at_most(330)),
            height=FILL,
        )
        return Column(players, 12, self.choices())

    def prompt(self) -> str:
        table = self.table
        if table.entry:
            return say(self.texts, table.match, table.entry.picker.prompt())
        thinking = table.resting and table.movers.thinking and not table.match.outcome
        return self.texts("table.thinking") if thinking else ""

    def choices(self) -> Widget:
        """The picks that are no places: throw, pass, and the like."""
        choices = self.table.entry.picker.choices if self.table.entry else []
        return Row(*map(self._choice, choices), gap=12, height=BUTTONS_HEIGHT)

    def _choice(self, choice: Place) -> Widget:
        caption, icon = choice_caption(self.texts, choice), "dice" if choice == THROW else ""
        style = "button" if choice in PASS.picks else "primary"  # passing by choice is seldom the way on
        return Button(caption, partial(self.table.choose, choice), icon, style, 36, key=choice)

    def _tool(self, command: Command, *, alone: bool) -> Widget:
        """Under the button stands its key or pad button; for a pointer or finger, its name if that is not on it."""
        devices = self.table.services.devices

        def draw_caption(canvas: Canvas, box: FRect) -> None:
            if devices.last.kind in ("mouse", "touch"):
                canvas.text("" if alone else command.caption, box, 24, colour=MUTED, align="centre")
            elif command.shortcut and (cap := devices.label(command.shortcut, devices.last)):
                width = key_cap_width(canvas, cap, room=box.w - 6)
                draw_key_cap(canvas, cap, box.centerx - width / 2, box.centery + 3, room=width)

        button = (command if alone else command._replace(caption="")).button()
        return Column(button, Drawing(draw_caption, height=36, margin=(-3, 0)))
