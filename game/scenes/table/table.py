"""The turn flow that play, lessons, replays, puzzles and the attract loop share.

A step is committed to the match first and animated afterwards. Until the animation ends the panel goes on showing the
state before it, so that nothing gives a throw away.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.boards.view.marks import Marks
from game.play.match import Match
from game.play.picker import IN_FINGERS, Picker
from game.rules.core import CHOICE, PASS, THROW, Move, State
from game.rules.picture import Note, Notice, Place
from game.scenes.claims import acts_for
from game.scenes.names import choice_caption, game_name, say, seat_name
from game.scenes.page import Page
from game.scenes.scene import Services
from game.scenes.table.haste import Haste
from game.scenes.table.move_entry import MoveEntry, Picked
from game.scenes.table.panel import CARD_GAP, CARD_HEIGHT, Guidance, player_cards
from game.scenes.table.tabletop import Tabletop
from game.scenes.table.thought import Thought
from game.scenes.table.tools import ToolButton
from game.ui.canvas import Canvas, columns
from game.ui.form import draw_focus
from game.ui.intents import DIRECTIONS, Action, Intent
from game.ui.layout import Widget, placed
from game.ui.palette import ALERT, GOLD, MUTED
from game.ui.widgets import Button, Label, Title

HURRY = 6  # how much faster an animation goes once someone presses during it
ALARM_SECONDS = 1.1
# How long the table waits before a step that plays itself, at normal pace.
BEFORE_THROW, BEFORE_DICE_MOVE, BEFORE_MOVE, BEFORE_RESULT = 0.15, 0.04, 0.4, 0.5
_POINTER = (Action.POINT, Action.PRESS, Action.RELEASE)
_BOARD_ACTIONS = (*_POINTER, *DIRECTIONS, Action.CONFIRM, Action.PREVIOUS, Action.NEXT)


class Table(Page):
    """Modes differ by overriding the methods under "What a mode decides"."""

    thinking_seconds: float | None = None  # a cap on the computers' thinking time

    def __init__(self, services: Services, match: Match) -> None:
        super().__init__(services)
        self.match = match
        self.tabletop = Tabletop(services, match, self._tell)
        self.shown: State = match.state  # what the panel speaks of
        self.entry: MoveEntry | None = None  # while a person is to act
        self.remark, self.remark_colour = "", MUTED
        self._resting = False  # the animation of the last step has ended
        self._hurried = False
        self._haste = Haste()
        self._news_for: int | None = None  # the seat whose turn the remark is about
        self._wait = 0.0
        self._alarm = 0.0
        self._thought: Thought | None = None
        self._last_picks: dict[int, Place] = {}

    # What a mode decides

    def title(self) -> str:
        return game_name(self.texts, self.match.game)

    def tools(self) -> Sequence[ToolButton]:
        """The buttons at the foot of the panel. Each also answers to its action on keys and pads."""
        return ()

    def offered(self) -> Sequence[Move]:
        """What a person may enter now. With nothing, the table asks `automatic` for the next step."""
        match = self.match
        alone = self.services.settings.auto_move and len(match.legal) == 1
        return () if not match.player.human or alone or list(match.legal) == [PASS] else match.legal

    def automatic(self) -> Move | None:
        """The step that plays itself, once it is known."""
        match = self.match
        if match.must_throw:
            return match.next_throw()
        if len(match.legal) == 1:
            return match.legal[0]
        return self._thought.move() if self._thought else None

    def entered(self, move: Move) -> None:
        """A person has entered a move, or asked for a throw."""
        self.play(self.match.next_throw() if self.match.must_throw else move)

    def changed(self) -> None:
        """The match has another state: a step was played, undone or redone."""

    def finished(self) -> None:
        """The match is over and its last move has been shown. Asked every frame from then on."""

    def guidance(self) -> tuple[str, str]:
        """The headline and the instruction."""
        match, seat = self.match, self.shown.seat
        if self._resting and match.outcome:
            return self.texts("table.over"), ""
        headline = self.texts("table.turn", name=seat_name(self.texts, match, seat))
        if self.entry:
            return headline, say(self.texts, match, self.entry.picker.prompt())
        return headline, self.texts("table.thinking") if self._resting and self._thought else ""

    def mark(self, marks: Marks) -> None:
        """Add the mode's own marks to the board."""

    def panel(self, box: FRect) -> Iterator[Widget]:
        """What stands between the title and the buttons."""
        match = self.match
        cards = FRect(box.topleft, (box.w, min(box.h - 250, match.rules.seats * (CARD_HEIGHT + CARD_GAP) - CARD_GAP)))
        over = self._resting and match.outcome is not None
        yield from player_cards(self.services, match, self.shown, cards, None if over else self.shown.seat)
        if standing := match.rules.standing(self.shown):
            line = FRect(box.x, cards.bottom + 2, box.w, 46)
            yield placed(line, Label(say(self.texts, match, standing), 30, "bold", GOLD, "centre"))
        rest = FRect(box.x, cards.bottom + 50, box.w, min(330, box.bottom - cards.bottom - 50))
        yield placed(rest, Guidance(*self.guidance(), self.remark, self.remark_colour))

    # The flow

    def play(self, move: Move) -> None:
        """Commit a legal step and start its animation."""
        match = self.match
        self.interrupt()
        self._last_picks[match.state.seat] = move.picks[-1]
        if self.remark_colour != MUTED or move.odds:
            self.remark = ""
        self.tabletop.play(match.play(move.text, move.picks))
        self._resting = False
        self.think()
        self.changed()
        self.refresh()

    def go_to(self, index: int) -> None:
        """Jump to another point of the match's line, as undo and redo do."""
        self.interrupt()
        self.match.go_to(index)
        self.tabletop.show(glide=True)
        self.shown, self.remark, self._resting = self.match.state, "", False
        self.changed()
        self.refresh()

    def set_match(self, match: Match) -> None:
        """Go on with another match at this table."""
        self.interrupt()
        self.match, self.shown, self.remark, self._resting = match, match.state, "", False
        self.tabletop = Tabletop(self.services, match, self._tell)
        self.tabletop.lay_out(self.canvas)
        self.scenes.refresh()

    def interrupt(self) -> None:
        """Stop the computer's thinking and the person's picking."""
        if self._thought:
            self._thought.cancel()
        self._thought, self.entry, self._alarm = None, None, 0

    def tell(self, text: str, colour: str = MUTED) -> None:
        self.remark, self.remark_colour, self._news_for = text, colour, None
        self.refresh()

    def refuse(self, text: str) -> None:
        """Say why not, and make what can be picked pulse."""
        self.services.sound.play("refusal")
        self._alarm = 1
        self.tell(text, ALERT)

    def _tell(self, notice: Notice) -> None:
        """The panel says whom news is about, and keeps it until it is another's turn."""
        text, seat = say(self.texts, self.match, notice.note), notice.note.seat
        name = "" if seat is None else seat_name(self.texts, self.match, seat)
        self.tell(text if name in text else self.texts("table.news", name=name, text=text))
        self._news_for = self.shown.seat if seat is None else seat

    def think(self) -> None:
        """A computer starts to think while the last move is still being shown."""
        match = self.match
        if self._thought is None and len(match.legal) > 1 and not match.must_throw and not match.player.human:
            seed = hash((match.seed, match.index, 1))  # its own generator, which says nothing of the dice
            self._thought = Thought(self.services, match, match.player.level, seed, self.thinking_seconds)

    def _picker(self) -> Picker | None:
        match, offered = self.match, self.offered()
        holding = match.rules.carries_on(match.line[match.index - 1]) if match.index else None
        return Picker(match.rules, match.state, offered, holding) if offered else None

    def _come_to_rest(self) -> None:
        match = self.match
        self.shown, self._resting, self._hurried = match.state, True, False
        self.tabletop.rest()
        self.think()
        if self._news_for not in (None, match.state.seat):
            self.remark, self._news_for = "", None
        if picker := self._picker():
            near = self._last_picks.get(match.state.seat)
            self.entry = MoveEntry(match, picker, self.tabletop.view, self.services.sound.play, near)
        if match.outcome:
            self._wait = BEFORE_RESULT
        else:
            dice = bool(match.rules.possible_throws)
            self._wait = BEFORE_THROW if match.must_throw else BEFORE_DICE_MOVE if dice else BEFORE_MOVE
        self.refresh()

    def update(self, seconds: float) -> bool:
        speed = self.services.speed
        changed = self.tabletop.update(seconds, speed * (HURRY if self._hurried else 1)) or self._alarm > 0
        self._alarm = max(0.0, self._alarm - seconds / ALARM_SECONDS)
        if self.tabletop.view.busy:
            return True
        if not self._resting:
            self._come_to_rest()
            changed = True
        self._wait = 0 if speed == float("inf") else self._wait - seconds * speed
        if self.entry or self._wait > 0:
            return changed
        if self.match.outcome:
            self.finished()
        elif move := self.automatic():
            self.play(move)
            return True
        return changed

    @property
    def asking(self) -> bool:
        """Whether a person is to act, also while the table is paused."""
        return not self.tabletop.view.busy and bool(self.offered())

    @property
    def keeps_people_waiting(self) -> bool:
        match = self.match
        return not match.outcome and not match.player.human and any(player.human for player in match.players)

    # Input

    def handle(self, intent: Intent) -> None:
        action = intent.action
        button = self.form.key_at(self.canvas.units(intent.position)) if action == Action.PRESS else None
        if button and button.startswith(CHOICE) and self._haste.doubles_a_step(intent, button, self.match):
            return
        if action in _POINTER and self.form.handle(intent, self.canvas) and action != Action.POINT:
            if action == Action.RELEASE and self.entry:
                self.entry.handle(intent)  # a piece that is dropped on a button goes back
            return
        picked = self.entry and self.entry.picker.picked
        if action == Action.BACK:
            if not (self.entry and self.entry.back()):
                self.back()
        elif tool := next((tool for tool in self.tools() if tool.shortcut == action), None):
            self.services.sound.play("select" if tool.enabled else "refusal")
            if tool.enabled:
                tool.action()
        elif action in _BOARD_ACTIONS:
            self._handle_on_board(intent)
        if self.entry and self.entry.picker.picked != picked and self.remark_colour == ALERT:
            self.remark = ""  # the refusal has been heeded
        if action != Action.POINT and not self.scenes.changing:
            self.refresh()

    def _handle_on_board(self, intent: Intent) -> None:
        match, pressing = self.match, intent.action in (Action.PRESS, Action.CONFIRM)
        allowed = acts_for(self.services, match, intent.device, match.state.seat)
        if allowed and self._counts(intent) and self.entry:
            if intent.action != Action.POINT:
                self.tabletop.toast = None  # the card must not hide what a person is picking
            self.picked(self.entry.handle(intent))
        elif self.entry is None:
            self._hurried |= pressing and self.tabletop.view.busy
        elif pressing and not allowed:
            self.refuse(self.texts("table.other_pad", name=seat_name(self.texts, match, self.shown.seat)))

    def _counts(self, intent: Intent) -> bool:
        """Whether an intent is for the person to act. One that counts during an animation ends that first."""
        if self.entry:
            cursor = self.entry.cursor.at
            return self._haste.counts(intent, self.match, self.entry.picker, self.tabletop.view, cursor, early=False)
        picker = None if self._resting or self.tabletop.about_to_turn else self._picker()
        if picker is None or not self._haste.counts(intent, self.match, picker, self.tabletop.view, None, early=True):
            return False
        self.tabletop.view.finish()
        self._come_to_rest()
        return True

    def picked(self, result: Picked) -> None:
        if result == IN_FINGERS:
            self._alarm = 1
        elif isinstance(result, Note):
            self.refuse(say(self.texts, self.match, result))
        elif result is not None:
            self.entered(result)

    def _choose(self, choice: Place) -> None:
        if self.entry:
            self.picked(self.entry.pick(choice))
            self.refresh()

    # The screen

    def enter(self, canvas: Canvas) -> None:
        self.tabletop.lay_out(canvas)
        self._resting = False
        super().enter(canvas)

    def leave(self) -> None:
        self.interrupt()
        self.tabletop.view.let_go()

    def close(self) -> None:
        super().close()
        self.tabletop.close()

    def prompts(self) -> list[tuple[Action, str]]:
        return []

    def compose(self) -> Iterator[Widget]:
        column = self.tabletop.panel
        yield placed(FRect(column.x - 10, column.y, column.w + 20, 96), Title(self.title(), 72))
        yield from self.panel(FRect(column.x, column.y + 102, column.w, column.h - 346))
        yield from self.buttons(FRect(column.x, column.bottom - 232, column.w, 96))
        tools = self.tools()
        row = FRect(column.x, column.bottom - 124, column.w, 124)
        for tool, box in zip(tools, columns(row, *[1] * len(tools), gap=8), strict=True):
            yield tool.widget(self.services, box)

    def buttons(self, row: FRect) -> Iterator[Widget]:
        """The picks that are no places: throw, pass, and the like."""
        if self.entry is None:
            return
        choices = self.entry.picker.choices
        boxes = dict(zip(choices, columns(row, *[1] * len(choices)), strict=True))
        self.entry.buttons = {choice: FRect(self.canvas.pixels(box)) for choice, box in boxes.items()}
        for choice, box in boxes.items():
            caption, icon = choice_caption(self.texts, choice), "dice" * (choice == THROW)
            style = "button" if choice in PASS.picks else "primary"  # passing by choice is seldom the way on
            yield placed(box, Button(caption, partial(self._choose, choice), icon, style, 36, key=choice))

    @property
    def _pointing(self) -> bool:
        return self.services.devices.last.kind in ("mouse", "touch")

    def marks(self) -> Marks:
        marks = Marks(alarm=0 if self.services.calm else self._alarm)
        if self.entry:
            helpers = self.services.settings.show_moves or self._alarm > 0
            self.entry.mark(marks, helpers=helpers, refused=self._alarm > 0, pointer=self._pointing)
        self.mark(marks)
        if self.entry:  # what has been picked needs no more pointing at
            marks.pointed = [place for place in marks.pointed if place not in self.entry.picker.picked]
        return marks

    def draw(self, canvas: Canvas) -> None:
        self.tabletop.draw(canvas, self.marks())
        self.form.draw(canvas, show_focus=False)
        if self.entry and not self._pointing and (button := self.form.live.get(self.entry.cursor.at or "")):
            draw_focus(canvas, button)
