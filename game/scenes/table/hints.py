"""Who helps: a move that is shown on the board, and the computer that finds it."""

from abc import ABC, abstractmethod

from game.boards.view.marks import HINT, Marks
from game.modes.thought import Thought
from game.play.advice import reason
from game.rules.core import CHOICE, Move
from game.rules.picture import whole_way
from game.scenes.names import choice_name, say
from game.scenes.table.parts import Part
from game.scenes.table.table import Table

HINT_LEVEL, HINT_SECONDS = 5, 0.8


class Hints(Part, ABC):
    def __init__(self, table: Table) -> None:
        self.table, self.texts = table, table.texts
        self.hinted: Move | None = None

    @property
    def possible(self) -> bool:
        return self.table.asking

    @abstractmethod
    def ask(self) -> None: ...

    def show(self, move: Move, advice: str) -> None:
        self.hinted = move
        if self.table.entry:
            self.table.entry.point_to(move)
        self.table.services.sound.play("notice")
        self.table.tell(advice, HINT)

    def interrupt(self) -> None:
        self.hinted = None
        if self.table.remark_colour == HINT:
            self.table.remark = ""

    def mark(self, marks: Marks) -> None:
        if self.hinted:
            match, tableau = self.table.match, self.table.tabletop.view.tableau
            marks.hint = whole_way(match.rules.events(match.state, self.hinted))
            marks.pointed = [pick for pick in self.hinted.picks if tableau.top(pick)]


class ComputerHints(Hints):
    _thought: Thought | None = None

    @property
    def possible(self) -> bool:
        match = self.table.match
        return super().possible and match.handicaps[match.state.seat].hints

    def ask(self) -> None:
        match, services = self.table.match, self.table.services
        if match.must_throw:
            self.table.tell(self.texts("hint.throw"), HINT)
        elif not (self._thought or self.hinted or match.outcome):
            self._thought = Thought(services.worker, services.store, match, HINT_LEVEL, match.index, HINT_SECONDS)
            self.table.tell(self.texts("hint.thinking"), HINT)

    def update(self, seconds: float) -> bool:
        move = self._thought.move() if self._thought else None
        if move:
            self._thought = None
            self.show(move, self._advice(move))
        return move is not None

    def _advice(self, move: Move) -> str:
        match = self.table.match
        if move.picks[-1].startswith(CHOICE):
            return self.texts("hint.button", button=choice_name(self.texts, move.picks[-1]))
        return say(self.texts, match, reason(match.state.seat, match.rules.events(match.state, move)))

    def interrupt(self) -> None:
        super().interrupt()
        if self._thought:
            self._thought.cancel()
        self._thought = None
