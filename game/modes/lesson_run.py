"""How far a learner has come in a lesson, and what may be played there."""

from collections import deque
from collections.abc import Sequence

from game.play.lesson import Step, lesson_for
from game.play.match import Match
from game.rules.captures import following
from game.rules.catalog import Game
from game.rules.core import Move
from game.rules.picture import Place


class LessonRun:
    def __init__(self, game: Game) -> None:
        self._game, self.lesson = game, lesson_for(game)
        self.number = 0
        self.replies: deque[str] | None = None  # once the learner has done the step: what still plays itself
        self.match = self._set_up()

    def _set_up(self) -> Match:
        return Match(self._game, self.lesson.options, position=self.step.position)

    @property
    def done(self) -> bool:
        return self.number == len(self.lesson.steps)

    @property
    def step(self) -> Step:
        return self.lesson.steps[min(self.number, len(self.lesson.steps) - 1)]

    @property
    def open(self) -> bool:
        """Whether the step is still to be done."""
        return not self.done and self.replies is None

    @property
    def reading(self) -> bool:
        return self.done or (self.open and not self.step.moves)

    @property
    def offered(self) -> list[Move]:
        return [move for move in self.match.legal if self.open and move.text in self.step.moves]

    def is_legal(self, picks: Sequence[Place]) -> bool:
        """Whether the rules would take these picks, whatever the lesson asks for."""
        *before, last = picks
        return any(last == move.picks[0] or last in following(move, tuple(before)) for move in self.match.legal)

    def do_step(self) -> None:
        self.replies = deque(self.step.replies)

    def next_reply(self) -> Move | None:
        return self.match.rules.find(self.match.state, self.replies.popleft()) if self.replies else None

    def next_step(self) -> None:
        """A step with a position of its own has a new `match`."""
        self.number, self.replies = self.number + 1, None
        if not self.done and self.step.position is not None:
            self.match = self._set_up()
