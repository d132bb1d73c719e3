"""The helper that shows a person which of his pieces are in danger, in the games where that is hard to see."""

from collections.abc import Sequence
from typing import Any

from game.boards.view.marks import DANGER, Marks
from game.rules.core import State
from game.rules.enclosing import GoDraughts, Siege
from game.rules.picture import Place
from game.scenes.table.parts import Command, Part
from game.scenes.table.switches import helper_switch
from game.scenes.table.table import Table


class DangerSigns(Part):
    def __init__(self, table: Table, rules: GoDraughts | Siege) -> None:
        self._table, self._rules = table, rules
        self._seen: State | None = None  # in the frame before
        self._judged: State | None = None
        self._places: list[Place] = []

    def switches(self, seat: int | None) -> Sequence[Command]:
        return [helper_switch(self._table, seat, "danger", "warning")]

    def interrupt(self) -> None:
        self._judged, self._places = None, []
        if self._table.remark_colour == DANGER:
            self._table.remark = ""

    def update(self, seconds: float) -> bool:
        """The work is done while the last move is shown: the frames that begin and end that have enough to do."""
        table, match = self._table, self._table.match
        settled, self._seen = self._seen is match.state, match.state
        if (settled or table.entry) and self._judged is not match.state:
            wanted = match.player.human and table.services.helpers(match.player).danger
            self._judged, self._places = match.state, self._endangered(match.state) if wanted else []
        if explain := bool(table.entry and self._places and not table.remark):  # any other remark goes first
            table.tell(table.texts(self._rules.danger, n=len(self._places)), DANGER)
        return explain

    def _endangered(self, state: Any) -> list[Place]:
        return [self._rules.grid.names[point] for point in self._rules.endangered(state)]

    def mark(self, marks: Marks) -> None:
        if self._table.entry and self._judged is self._table.match.state:
            marks.endangered = self._places
