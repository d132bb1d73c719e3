"""The games of a PDN file as a list on a screen needs them: found a few at a time, and read only when they show."""

from functools import lru_cache
from itertools import islice

from game.play.pdn.faults import PdnError, PdnRemark
from game.play.pdn.reading import PdnLine, read_line
from game.play.pdn.splitting import PdnGame, scan

STEPS_A_FRAME = 60  # of a scan; some 8 ms
MOST_GAMES = 100_000  # 20 MB of the shortest real ones
MOST_WORDS = 10_000  # moves, numbers and comments of a game that is shown, with those of its variations


class PdnShelf:
    def __init__(self, text: str) -> None:
        self.games: list[PdnGame] = []
        self.complete = self.overflows = False
        self._scan = scan(text)
        self.line = lru_cache(maxsize=32)(self._line)

    def read_on(self) -> None:
        steps = list(islice(self._scan, STEPS_A_FRAME))
        self.games += filter(None, steps)
        self.overflows = len(self.games) > MOST_GAMES
        self.complete = self.overflows or len(steps) < STEPS_A_FRAME
        del self.games[MOST_GAMES:]

    def _line(self, number: int) -> PdnLine | PdnRemark:
        """The moves of the game with this number, or why it cannot be opened."""
        try:
            return read_line(self.games[number - 1], MOST_WORDS)
        except PdnError as error:
            return error.remark
