"""Who moves in a problem, and the hints: first the idea, then the piece, then the move."""

from collections.abc import Sequence

from game.boards.view.marks import HINT, Marks
from game.modes.problem_run import ProblemRun
from game.rules.core import Move
from game.rules.picture import Place
from game.scenes.problems.words import idea
from game.scenes.table.hints import Hints
from game.scenes.table.parts import Movers
from game.scenes.table.table import Table
from game.ui.intents import Action, Intent
from game.ui.palette import GOLD

PAUSE_AFTER_MISS = 2.2  # seconds to see why a move fails
MISSES_BEFORE_OFFER = 2  # of a hint


class ProblemMovers(Movers):
    def __init__(self, table: Table, run: ProblemRun) -> None:
        self._table, self._run = table, run
        self._paused = 0.0
        self._praised = 0  # good moves

    @property
    def thinking(self) -> bool:
        return self._run.judging

    @property
    def keeps_people_waiting(self) -> bool:
        return not self._run.asking

    def offered(self) -> Sequence[Move]:
        return self._run.match.legal if self._run.asking else ()

    def automatic(self) -> Move | None:
        return self._run.reply()

    def interrupt(self) -> None:
        self._run.stop()
        self._paused = 0

    def handle(self, intent: Intent) -> bool:
        """A press cuts the pause after a wrong move short."""
        if spent := bool(self._paused) and intent.action in (Action.CONFIRM, Action.UNDO):
            self._take_back()
        return spent

    def update(self, seconds: float) -> bool:
        table, run, judging = self._table, self._run, self._run.judging
        run.follow()
        if judging != run.judging:
            table.refresh()
        if run.refuted and table.resting:
            return self._show_miss(seconds)
        if praise := run.asking and table.resting and run.moves_made > self._praised:
            self._praised = run.moves_made
            table.tell(table.texts("problems.good"), GOLD)
        return praise or judging != run.judging

    def _show_miss(self, seconds: float) -> bool:
        table, run = self._table, self._run
        if begun := not self._paused:
            table.tell(table.texts("problems.unjudged" if run.unjudged else "problems.miss"), GOLD)
        self._paused += seconds * min(table.services.speed, 1.5)
        if over := self._paused >= PAUSE_AFTER_MISS:
            self._take_back()
        return begun or over

    def _take_back(self) -> None:
        table, run = self._table, self._run
        table.go_to(run.take_back())
        table.services.sound.play("back")
        offer = run.misses >= MISSES_BEFORE_OFFER and not run.helped
        table.tell(table.texts("problems.hint_offer" if offer else "problems.try_again"), GOLD)


class ProblemHints(Hints):
    """What has been told about a position stays told after a wrong move."""

    def __init__(self, table: Table, run: ProblemRun) -> None:
        super().__init__(table)
        self._run = run
        self._given: dict[int, int] = {}  # by the index of the match
        self._piece: Place | None = None

    @property
    def following(self) -> str:
        """What the next hint gives away. The piece is left out where there is none to choose."""
        run = self._run
        several = run.asking and run.key.start >= 0 and len({move.start for move in run.match.legal}) > 1
        steps = ("idea", "piece", "move") if several else ("idea", "move")
        return steps[min(self._given.get(run.match.index, 0), len(steps) - 1)]

    def ask(self) -> None:
        table, run, step = self.table, self._run, self.following
        run.helped = True
        self._given[run.match.index] = self._given.get(run.match.index, 0) + 1
        if step == "move":
            self.show(run.key, self.texts("problems.this_move"))
            return
        self._piece = run.key.picks[0] if step == "piece" else None
        table.services.sound.play("notice")
        table.tell(self.texts("problems.this_piece") if self._piece else idea(self.texts, run), HINT)

    def interrupt(self) -> None:
        super().interrupt()
        self._piece = None

    def mark(self, marks: Marks) -> None:
        if self._piece:
            marks.pointed = [self._piece]
        super().mark(marks)
