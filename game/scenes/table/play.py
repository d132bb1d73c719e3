"""A match that counts: it is saved after every step, can be undone, gives hints, and is scored."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from game.boards.view.marks import HINT, Marks
from game.play.advice import reason
from game.play.match import Match
from game.rules.core import CHOICE, Move
from game.rules.picture import whole_way
from game.scenes.claims import pad_of
from game.scenes.names import choice_name, say, seat_name
from game.scenes.scene import Scene, Services
from game.scenes.table.pause import Pause
from game.scenes.table.result import ResultPage
from game.scenes.table.table import Table
from game.scenes.table.thought import Thought
from game.scenes.table.tools import ToolButton
from game.ui.intents import Action, Device, Intent

HINT_LEVEL, HINT_SECONDS = 5, 0.8


class PlayTable(Table):
    def __init__(self, services: Services, match: Match) -> None:
        super().__init__(services, match)
        self.hinted: Move | None = None
        self._hint: Thought | None = None

    def tools(self) -> Sequence[ToolButton]:
        return (
            ToolButton("undo", "table.undo", Action.UNDO, self.undo, self.undo_point() is not None),
            ToolButton("redo", "table.redo", Action.REDO, self.redo, self.match.redo_point() is not None),
            ToolButton("hint", "table.hint", Action.HINT, self.ask_hint, self.asking),
            ToolButton("book", "table.rules", Action.RULES, self.show_rules),
            ToolButton("pause", "table.pause", Action.PAUSE, self.back),
        )

    def back(self) -> None:
        self.pause()

    def pause(self, unplugged: Device | None = None) -> None:
        self.scenes.push(Pause(self.services, self, unplugged=unplugged))

    @property
    def saved(self) -> bool:
        """Whether the match will still be there after a restart."""
        return self.services.store.keeps_saves

    @property
    def pad_owners(self) -> Mapping[Device, str]:
        pads = ((pad_of(self.services, player), seat) for seat, player in enumerate(self.match.players))
        return {pad: seat_name(self.texts, self.match, seat) for pad, seat in pads if pad}

    def show_rules(self) -> None:
        self.routes.rules(self.match.game)

    def handle(self, intent: Intent) -> None:
        if intent.action == Action.UNPLUGGED:
            self.pause(intent.device)
        else:
            super().handle(intent)

    def undo_point(self) -> int | None:
        return self.match.undo_point(choices_only=self.services.settings.auto_move)

    def undo(self) -> None:
        if (index := self.undo_point()) is not None:
            self.go_to(index)

    def redo(self) -> None:
        if (index := self.match.redo_point()) is not None:
            self.go_to(index)

    def restart(self, *, rotate: bool = False) -> None:
        """A rematch is a fresh start: a new match at a new table."""
        self.services.store.forget(self.match.slot)
        self.scenes.pop_to(self)
        self.scenes.pop()
        self.routes.table(self.match.again(rotate=rotate, seed=self.services.new_seed()))

    def changed(self) -> None:
        """A result is kept at once, so that quitting during the last animation loses nothing."""
        store = self.services.store
        if self.match.outcome:
            store.record(self.match)
            store.forget(self.match.slot)
        else:
            store.save(self.match)

    def finished(self) -> None:
        if self.match.ending or self.match.index:
            self.changed()  # a save may hold a match that had ended
        self.scenes.push(self.result())

    def result(self) -> Scene:
        return ResultPage(self.services, self)

    def ask_hint(self) -> None:
        match = self.match
        if match.must_throw:
            self.tell(self.texts("hint.throw"), HINT)
        elif not (self._hint or self.hinted or match.outcome):
            self._hint = Thought(self.services, match, HINT_LEVEL, match.index, HINT_SECONDS)
            self.tell(self.texts("hint.thinking"), HINT)

    def show_hint(self, move: Move) -> None:
        self.hinted = move
        if self.entry:
            self.entry.point_to(move)
        self.services.sound.play("notice")
        self.tell(self.advice(move), HINT)

    def advice(self, move: Move) -> str:
        match = self.match
        if move.picks[-1].startswith(CHOICE):
            return self.texts("hint.button", button=choice_name(self.texts, move.picks[-1]))
        return say(self.texts, match, reason(match.state.seat, match.rules.events(match.state, move)))

    def interrupt(self) -> None:
        super().interrupt()
        if self._hint:
            self._hint.cancel()
        self._hint = self.hinted = None
        if self.remark_colour == HINT:
            self.remark = ""

    def update(self, seconds: float) -> bool:
        if self._hint and (move := self._hint.move()):
            self._hint = None
            self.show_hint(move)
            return True
        return super().update(seconds)

    def mark(self, marks: Marks) -> None:
        if self.hinted:
            events = self.match.rules.events(self.match.state, self.hinted)
            marks.hint = whole_way(events)
            marks.pointed = [pick for pick in self.hinted.picks if self.tabletop.view.tableau.top(pick)]
