"""The problems of one game, grade by grade."""

from functools import partial
from math import ceil

from game.modes.problem_book import ProblemBook
from game.play.problem import GRADES, Problem
from game.rules.catalog import Game
from game.scenes.names import game_name
from game.scenes.page import Page
from game.scenes.problems.words import grade_name
from game.scenes.puzzles.art import stars
from game.scenes.puzzles.plates import stars_corner
from game.scenes.scene import Services
from game.storage.progress import Progress
from game.ui.layout import FILL, Column, Edges, Row, Size, Widget, grid
from game.ui.palette import GOLD, INK, MUTED
from game.ui.widgets import Label, Plate, Tile, Title

LEAST_SHELF = 116
ACROSS = 12  # problems in a row
TILE, GAP = 120, 8  # the height that a tile would like, and the room between two


class ProblemGrades(Page):
    def __init__(self, services: Services, game: Game) -> None:
        super().__init__(services)
        self._game, self._problems = game, ProblemBook([game.id]).problems
        unsolved = (problem for problem in self._problems if not self._progress.best(problem.id).solved)
        self.first_focus = f"problem:{next(unsolved, self._problems[0]).id}"

    @property
    def _progress(self) -> Progress:
        return self.services.store.problem_progress

    def compose(self) -> Widget:
        corner = stars_corner(self.services, [self._progress.best(problem.id) for problem in self._problems])
        shelves = Column(*map(self._shelf, GRADES), gap=12, height=FILL)
        return self.titled(game_name(self.texts, self._game), shelves, 6, corner=corner)

    def _shelf(self, grade: int) -> Widget | None:
        tiles = [self._tile(number, each) for number, each in enumerate(self._problems, 1) if each.grade == grade]
        if not tiles:
            return None
        words = Column(
            Title(grade_name(self.texts, grade), 40, "left", height=54),
            Label(self.texts(f"problems.grade.{grade}.moves"), 26, "text", MUTED, "left", height=36),
            width=220,
        )
        rows = ceil(len(tiles) / ACROSS)
        contents = Row(22, words, 8, grid(tiles, ACROSS, gap=GAP), margin=Edges(0, 12, 12, 12), height=FILL)
        return Plate("glass", 24, contents, height=Size(LEAST_SHELF, rows * (TILE + GAP) + 16, rows))

    def _tile(self, number: int, problem: Problem) -> Widget:
        best = self._progress.best(problem.id)
        label = Label(str(number), 36, "title", GOLD if best.solved else INK)
        earned = Row(stars(best, 21), align="centre", width=FILL, height=24)
        face = Plate("card" if best.solved else "button", 18, Column(2, label, earned, 12, height=FILL))
        return Tile(face, partial(self.routes.problem, problem), sinks=True, key=f"problem:{problem.id}")
