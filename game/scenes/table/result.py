"""The result of a match, beside its final position."""

from collections.abc import Callable, Sequence

from game.boards.view.effects import Particles
from game.boards.view.marks import Marks
from game.scenes.avatars import Avatar, seat_look
from game.scenes.names import game_name, verdict
from game.scenes.page import Page, sheet
from game.scenes.table.confetti import confetti
from game.scenes.table.parts import Command
from game.scenes.table.table import Table
from game.ui.canvas import Canvas
from game.ui.intents import Action, Intent
from game.ui.layout import FILL, Column, Edges, Layers, Row, Space, Widget, at_most, grid
from game.ui.palette import GOLD, MUTED
from game.ui.widgets import FINGER, Icon, Label, Title


class ResultPage(Page):
    """The first of the `commands` that is there has the focus, and `leave` is what going back does."""

    unseen_seconds = 0.5  # a press that was meant to hurry the last move must not start a rematch

    def __init__(
        self, table: Table, commands: Sequence[Command | None], leave: Callable[[], object], note: str = ""
    ) -> None:
        super().__init__(table.services)
        assert table.match.outcome is not None
        self.table, self.match, self.winner = table, table.match, table.match.outcome.winner
        self._commands, self._leave, self._note = [command for command in commands if command], leave, note
        self.shower: Particles | None = None

    def back(self) -> None:
        self._leave()

    def compose(self) -> Widget:
        contents = sheet(Layers(self.contents(), margin=(28, 28)), height=FILL)
        return self.table.panel.arrange(self.canvas.box, Space(), contents)

    def contents(self) -> Widget:
        headline, reason = verdict(self.texts, self.match)
        return Column(
            Label(game_name(self.texts, self.match.game), 32, "bold", MUTED, height=44),
            Layers(self._emblem(), height=210, margin=Edges(top=6)),
            Title(headline, 60, height=150, margin=(0, 4)),
            Label(f"{reason}\n{self._note}".rstrip(), 32, top=True, height=130, margin=Edges(bottom=4)),
            self.command_buttons(FINGER + 4, 14),
        )

    def command_buttons(self, height: float, gap: float) -> Widget:
        first, *others = self._commands
        buttons = [first.button("primary", 30), *(command.button(size=30) for command in others)]
        return Column(grid(buttons, 1, gap=gap, row=at_most(height)), align="bottom", height=FILL)

    def _emblem(self) -> Widget:
        if self.winner is None:
            return Row(*(Avatar(seat_look(self.match, seat), 112, width=140) for seat in range(self.match.rules.seats)))
        winner = Avatar(seat_look(self.match, self.winner), 124, margin=Edges(top=68))
        return Layers(winner, Icon("crown", 76, GOLD, margin=Edges(bottom=124)))

    def prompts(self) -> list[tuple[Action, str]]:
        return []

    def enter(self, canvas: Canvas) -> None:
        self.table.lay_out(canvas)
        super().enter(canvas)
        if self.shower is None:
            players = self.match.players
            cheer = self.winner is not None and (players[self.winner].human or not any(p.human for p in players))
            self.services.sound.play("win" if cheer else "draw" if self.winner is None and len(players) > 1 else "lose")
            showering = cheer and not self.services.calm
            self.shower = confetti(canvas, self.table.tabletop.area) if showering else Particles()

    def handle(self, intent: Intent) -> None:
        if command := next((command for command in self._commands if command.shortcut == intent.action), None):
            command.action()
        else:
            super().handle(intent)

    def update(self, seconds: float) -> bool:
        falling = bool(self.shower and self.shower.update(seconds))
        return self.table.tabletop.update(seconds, self.services.speed) or falling

    def draw_background(self, canvas: Canvas) -> None:
        self.table.tabletop.draw(canvas, Marks())
        if self.shower:
            self.shower.draw(canvas.surface)
