"""A line of moves again, step by step, with its move list. A review adds its coach to this."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.play.notation import club_step, has_club_notation, move_number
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
from game.ui.layout import Column, Edges, Fitted, Row, Space, Widget, grid
from game.ui.palette import GOLD, INK, MUTED
from game.ui.texts import Texts
from game.ui.widgets import Label, Plate, Tile

ROW_HEIGHT, CARD_HEIGHT, LOW_CARD = 50, 78, 50
LONGEST_MOVE = 12  # letters; the route of a long capture is cut in the middle
_STEPS = {Action.LEFT: -1, Action.UP: -1, Action.RIGHT: 1, Action.DOWN: 1}


def replay_parts(table: Table) -> Parts:
    playback = Playback(table.match, running=False)
    commands = ReplayCommands(table, playback)
    return Parts(playback, commands, ReplayPanel(table, commands.jump), aids=watching_aids(table))


def step_caption(texts: Texts, move: Move) -> str:
    if move.odds:
        return texts("replay.throw", dice=" + ".join(map(str, move.dice)))
    if move.picks[0].startswith(CHOICE):
        return choice_name(texts, move.picks[0])
    return move.text.replace(":", ": ").replace(",", ", ")


class ReplayCommands(Commands):
    def __init__(self, table: Table, playback: Playback) -> None:
        self._table, self._match, self._playback = table, table.match, playback

    def bar(self) -> Sequence[Command]:
        texts, end = self._table.texts, len(self._match.line)
        begun, more = self._match.index > 0, self._match.index < end
        toggle, icon = ("stop", "pause") if self._playback.running else ("play", "play")
        return (
            Command("first", texts("replay.first"), "first", partial(self.jump, 0), begun, Action.PREVIOUS),
            Command("previous", texts("replay.back"), "left", partial(self.step, -1), begun, Action.LEFT),
            Command(toggle, texts(f"replay.{toggle}"), icon, self.toggle, more, Action.CONFIRM),
            Command("next", texts("replay.on"), "right", partial(self.step, 1), more, Action.RIGHT),
            Command("last", texts("replay.last"), "last", partial(self.jump, end), more, Action.NEXT),
            Command("close", texts("replay.close"), "cross", self._table.back, shortcut=Action.BACK),
        )

    def handle(self, intent: Intent) -> bool:
        if intent.action in _STEPS:
            self.step(_STEPS[intent.action])
        elif intent.action == Action.SCROLL:
            self.jump(self._match.index + intent.amount)
        return intent.action in (*_STEPS, Action.SCROLL)

    def toggle(self) -> None:
        self._playback.running = not self._playback.running and self._match.index < len(self._match.line)
        self._table.refresh()

    def jump(self, index: int) -> None:
        self._playback.running = False
        self._table.go_to(index)

    def step(self, step: int) -> None:
        match, self._playback.running = self._match, False
        if step < 0:
            self._table.go_to(match.index - 1)
        elif match.index < len(match.line):
            self._table.tabletop.view.finish()
            self._table.play(match.line[match.index])


class ReplayPanel(SidePanel):
    marks_next_step = False  # in the move list, rather than the last one

    def __init__(self, table: Table, jump: Callable[[int], object]) -> None:
        super().__init__(table)
        self._match, self._jump = table.match, jump

    def middle(self) -> Widget:
        height = CARD_HEIGHT if self._match.rules.seats <= 4 else LOW_CARD
        cards = player_cards(self.table, height, None, self.mime.moods())
        return Column(cards, self.caption(), self.move_list(), gap=4)

    def caption(self) -> Widget:
        count = self.texts("replay.step", n=self._match.index, total=len(self._match.line))
        return Label(count, 30, "bold", GOLD, height=46)

    def move_list(self) -> Widget:
        return Plate(child=Fitted(self._rows, margin=(6, 4)))

    def step_sign(self, index: int) -> tuple[str, str]:
        """What stands after a step, and its colour."""
        return "", INK if index < self._match.index else MUTED

    @property
    def _marked(self) -> int:
        return self._match.index - (not self.marks_next_step)

    def _rows(self, box: FRect) -> Widget:
        """In the draughts games a row has White's step and Black's."""
        match, club = self._match, has_club_notation(self._match.game)
        wide, lead = (2, match.states[0].seat) if club else (1, 0)
        room, total = max(1, int(box.h // ROW_HEIGHT)), (len(match.line) + lead + wide - 1) // wide
        first = max(0, min((self._marked + lead) // wide - room // 2, total - room))
        make = self._club_row if club else self._plain_row
        return grid([make(row * wide - lead) if row < total else None for row in range(first, first + room)], 1, gap=0)

    def _club_row(self, first: int) -> Widget:
        number = Label(f"{move_number(self._match, first)}.", 26, "text", MUTED, "right", width=58)
        return Row(number, 8, self._club_cell(first), self._club_cell(first + 1))

    def _club_cell(self, index: int) -> Widget:
        if not 0 <= index < len(self._match.line):
            return Label("...", 28, "bold", MUTED, "left", margin=Edges(left=12)) if index < 0 else Space()
        text = club_step(self._match, index)
        if len(text) > LONGEST_MOVE:
            text = f"{text.partition('x')[0]}x…x{text.rpartition('x')[2]}"
        return self._tile(index, Row(12, self._label(index, text)))

    def _plain_row(self, index: int) -> Widget:
        match = self._match
        row = Row(
            Label(str(index + 1), 26, "text", MUTED, "right", width=70, margin=Edges(left=4)),
            Portrait(face_of(self.table.services, match.players[match.states[index].seat]), 40, width=64),
            self._label(index, step_caption(self.texts, match.line[index])),
            10,
        )
        return self._tile(index, row)

    def _label(self, index: int, text: str) -> Widget:
        sign, colour = self.step_sign(index)
        return Label(f"{text} {sign}".rstrip(), 28, "bold", colour, "left")

    def _tile(self, index: int, row: Widget) -> Widget:
        face = Plate("lit", 16, row) if index == self._marked else row
        return Tile(face, partial(self._jump, index + (not self.marks_next_step)), key=f"step{index}")
