"""The goal and the players beside a problem."""

from game.modes.problem_book import ProblemBook
from game.modes.problem_run import ProblemRun
from game.scenes.problems.words import aim, grade_name
from game.scenes.puzzles.art import stars
from game.scenes.table.cards import guidance, player_cards
from game.scenes.table.panel import SidePanel
from game.scenes.table.table import Table
from game.ui.layout import FILL, Column, Row, Widget
from game.ui.palette import DARK_INK, MUTED, PAINTS
from game.ui.widgets import Icon, Label, Plate


class ProblemPanel(SidePanel):
    def __init__(self, table: Table, run: ProblemRun, book: ProblemBook) -> None:
        super().__init__(table)
        self._run, self._number = run, book.number(run.problem)

    def update(self, seconds: float) -> bool:
        """The defender keeps a straight face, as his mood would give things away."""
        return False

    def middle(self) -> Widget:
        table, texts, run = self.table, self.texts, self._run
        name = texts("problems.daily") if run.day else texts("problems.number", n=self._number)
        about = Label(f"{name}  ·  {grade_name(texts, run.problem.grade)}", 28, "bold", MUTED, "left")
        best = stars(table.services.store.problem_progress.best(run.problem.id), 32)
        headline = texts("problems.your_move") if table.entry else ""
        what_now = guidance(headline, self.prompt(), table.remark, table.remark_colour)
        choices = self.choices() if table.entry and table.entry.picker.choices else None
        cards = player_cards(table, 84, table.shown.seat)
        return Column(Row(8, about, best, 8, height=44), self._goal(), cards, what_now, choices, gap=10)

    def _goal(self) -> Widget:
        """Under the words is a mark for each move, which is ticked off once it is made."""
        texts, run = self.texts, self._run
        made = [Icon("check", 40, PAINTS["green"].dark, width=50) for _ in range(run.moves_made)]
        to_go = [Icon("ring", 32, DARK_INK, width=50) for _ in range(run.problem.length - run.moves_made)]
        words = Column(
            Label(aim(texts, run), 46, "title", DARK_INK, height=116),
            Label(texts("problems.within", n=run.problem.length), 36, "bold", DARK_INK, height=48),
            Row(*made, *to_go, align="centre", width=FILL, height=56),
            margin=(22, 12),
        )
        return Plate("paper", 28, words)
