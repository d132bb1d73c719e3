"""The table of a night's round, and its result. Points go by the scheduled seats, and the first result stands."""

from __future__ import annotations

from collections.abc import Sequence

from game.modes.night_keeping import count_result
from game.play.match import Match
from game.play.night import Round
from game.scenes.names import seat_name
from game.scenes.page import Answer
from game.scenes.scene import Scene, Services
from game.scenes.table.play import PlayTable
from game.scenes.table.result import ResultPage
from game.scenes.table.tools import ToolButton
from game.ui.intents import Action, Intent

_HURRYING = (Action.PRESS, Action.CONFIRM)


class NightTable(PlayTable):
    """A match whose night is gone is still played out, for the scores alone."""

    def __init__(self, services: Services, match: Match) -> None:
        super().__init__(services, match)
        self.counted: Round | None = None

    def tools(self) -> Sequence[ToolButton]:
        return [tool._replace(enabled=tool.enabled and not self.match.outcome) for tool in super().tools()]

    def changed(self) -> None:
        self.services.store.save(self.match)
        if self.match.outcome:
            self.counted = self.counted or count_result(self.services.store, self.match)

    def handle(self, intent: Intent) -> None:
        """The points are given with the last move, so there is no undo or pause while that is being shown."""
        if not self.match.outcome or intent.action in _HURRYING:
            super().handle(intent)

    def restart(self, *, rotate: bool = False) -> None:
        """The round from its start, as scheduled: whoever left the table has his seat again."""
        night, seed = self.services.store.night, self.services.new_seed()
        scheduled = night.next_match(seed) if night and night.awaits(self.match) else None
        table = NightTable(self.services, scheduled or self.match.again(rotate=False, seed=seed))
        table.changed()
        self.scenes.pop_to(self)
        self.scenes.pop()
        self.scenes.push(table)

    def result(self) -> Scene:
        return RoundResult(self.services, self, self.counted)


class RoundResult(ResultPage):
    def __init__(self, services: Services, table: NightTable, counted: Round | None) -> None:
        super().__init__(services, table)
        self._counted = counted

    def answers(self) -> Sequence[Answer]:
        night = self.services.store.night
        onward = "ui.go_on" if night is None else "night.to_podium" if night.finished else "night.to_scoreboard"
        replay = [answer for answer in self.looking_back() if answer.text != "result.undo"]
        return [Answer(onward, self.back, "trophy", "primary"), *replay]

    def words(self) -> tuple[str, str]:
        headline, reason = super().words()
        return headline, f"{reason}\n{self._points()}"

    def _points(self) -> str:
        if self._counted is None or not (points := max(self._counted.points)):
            return self.texts("night.no_points")
        if self.winner is None:
            return self.texts("night.points_each", n=points)
        return self.texts("night.points_for", n=points, name=seat_name(self.texts, self.match, self.winner))

    def back(self) -> None:
        self.scenes.home()
        if self.services.store.night:
            self.routes.night()
