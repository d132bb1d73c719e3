"""A finished match again, step by step, with its move list."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.rules.core import CHOICE, Move
from game.scenes.faces import Portrait, face_of
from game.scenes.names import choice_name
from game.scenes.table.aids import watching_aids
from game.scenes.table.cards import player_cards
from game.scenes.table.movers import Playback
from game.scenes.table.panel import SidePanel
from game.scenes.table.parts import Command, Commands, Parts
from game.scenes.table.table import Table
from game.ui.intents import Action, Intent
from game.ui.layout import Column, Edges, Fitted, Row, Widget, grid
from game.ui.palette import GOLD, INK, MUTED
from game.ui.widgets import Label, Plate, Tile

ROW_HEIGHT, CARD_HEIGHT, LOW_CARD = 60, 78, 50
_STEPS = {Action.LEFT: -1, Action.UP: -1, Action.RIGHT: 1, Action.DOWN: 1}


def replay_parts(table: Table) -> Parts:
    playback = Playback(table.match, running=False)
    commands = ReplayCommands(table, playback)
    return Parts(playback, commands, ReplayPanel(table, commands.jump), aids=watching_aids(table))


class ReplayCommands(Commands):
    def __init__(self, table: Table, playback: Playback) -> None:
        self._table, self._match, self._playback = table, table.match, playback

    def bar(self) -> Sequence[Command]:
        texts, end = self._table.texts, len(self._match.line)
        begun, more = self._match.index > 0, self._match.index < end
        toggle, icon = ("stop", "pause") if self._playback.running else ("play", "play")
        return (
            Command("first", texts("replay.first"), "first", partial(self.jump, 0), begun, Action.PREVIOUS),
            Command("previous", texts("replay.back"), "left", partial(self._step, -1), begun, Action.LEFT),
            Command(toggle, texts(f"replay.{toggle}"), icon, self._toggle, more, Action.CONFIRM),
            Command("next", texts("replay.on"), "right", partial(self._step, 1), more, Action.RIGHT),
            Command("last", texts("replay.last"), "last", partial(self.jump, end), more, Action.NEXT),
            Command("close", texts("replay.close"), "cross", self._table.back, shortcut=Action.BACK),
        )

    def handle(self, intent: Intent) -> bool:
        if intent.action in _STEPS:
            self._step(_STEPS[intent.action])
        elif intent.action == Action.SCROLL:
            self.jump(self._match.index + intent.amount)
        return intent.action in (*_STEPS, Action.SCROLL)

    def _toggle(self) -> None:
        self._playback.running = not self._playback.running
        self._table.refresh()

    def jump(self, index: int) -> None:
        self._playback.running = False
        self._table.go_to(index)

    def _step(self, step: int) -> None:
        match, self._playback.running = self._match, False
        if step < 0:
            self._table.go_to(match.index - 1)
        elif match.index < len(match.line):
            self._table.tabletop.view.finish()
            self._table.play(match.line[match.index])


class ReplayPanel(SidePanel):
    def __init__(self, table: Table, jump: Callable[[int], object]) -> None:
        super().__init__(table)
        self._match, self._jump = table.match, jump

    def middle(self) -> Widget:
        count = self.texts("replay.step", n=self._match.index, total=len(self._match.line))
        steps = Plate(child=Fitted(self._steps, margin=(6, 6)))
        height = CARD_HEIGHT if self._match.rules.seats <= 4 else LOW_CARD
        cards = player_cards(self.table, height, None, self.mime.moods())
        return Column(cards, Label(count, 30, "bold", GOLD, height=46), steps, gap=4)

    def _steps(self, box: FRect) -> Widget:
        room, total = int(box.h // ROW_HEIGHT), len(self._match.line)
        first = max(0, min(self._match.index - 1 - room // 2, total - room))
        return grid([self._step(index) if index < total else None for index in range(first, first + room)], 1, gap=0)

    def _step(self, index: int) -> Widget:
        match = self._match
        row = Row(
            Label(str(index + 1), 26, "text", MUTED, "right", width=70, margin=Edges(left=4)),
            Portrait(face_of(self.table.services, match.players[match.states[index].seat]), 46, width=72),
            Label(self._caption(match.line[index]), 30, "bold", INK if index < match.index else MUTED, "left"),
            10,
        )
        face = Plate("lit", 16, row) if index == match.index - 1 else row
        return Tile(face, partial(self._jump, index + 1), key=f"step{index}")

    def _caption(self, move: Move) -> str:
        if move.odds:
            return self.texts("replay.throw", dice=" + ".join(map(str, move.dice)))
        if move.picks[0].startswith(CHOICE):
            return choice_name(self.texts, move.picks[0])
        return move.text.replace(":", ": ").replace(",", ", ")
