"""What the rivals at a table show and say, going by what the table has shown."""

from game.play.recap import Recap, Turn
from game.play.temper import Quip, mood, quip
from game.scenes.table.table import Table

BUBBLE_SECONDS = 5


class Mime:
    def __init__(self, table: Table) -> None:
        self._table, self._recap = table, Recap()
        self._said: Quip | None = None
        self._seconds_left = 0.0

    @property
    def turns(self) -> list[Turn]:
        return self._recap.turns(self._table.match, self._table.shown)

    @property
    def over(self) -> bool:
        return self._table.resting and self._table.match.outcome is not None

    def moods(self) -> list[str]:
        table, match, turns = self._table, self._table.match, self.turns
        thinker = table.shown.seat if table.resting and table.movers.thinking else None
        return [mood(match, turns, seat, thinking=seat == thinker, over=self.over) for seat in range(match.rules.seats)]

    @property
    def saying(self) -> Quip | None:
        """A word stays for a while, though play goes on. It goes when its cause is undone."""
        match = self._table.match
        if (new := quip(match, self.turns)) and new != self._said:
            self._said, self._seconds_left = new, BUBBLE_SECONDS
        if self.over or (self._said and self._said.step > match.index):
            self._said, self._seconds_left = None, 0
        return self._said if self._seconds_left > 0 else None

    def update(self, seconds: float) -> bool:
        """True when a word has had its time."""
        spent = 0 < self._seconds_left <= seconds
        self._seconds_left -= seconds
        if spent:
            self._table.refresh()
        return spent
