"""How far a learner has come in a lesson, and what may be played there."""

from collections import deque
from collections.abc import Sequence

from game.play.goals import WholeTurn, judge
from game.play.lesson import POINT, Step, Task, lesson_for
from game.play.match import Match
from game.rules.captures import following
from game.rules.catalog import Game, Options
from game.rules.core import Move
from game.rules.goose import LAST
from game.rules.picture import Place, whole_way

MISSES_BEFORE_HINT = 2


class LessonRun:
    def __init__(self, game: Game, options: Options) -> None:
        self._game, self.lesson = game, lesson_for(game, options)
        self.number = 0
        self.replies: deque[str] | None = None  # once the learner has done the step: what still plays itself
        self.missed = False  # the try at the task that is on the board has failed
        self.misses = 0
        self.match = self._set_up()

    def _set_up(self) -> Match:
        return Match(self._game, {**self.lesson.options, **self.step.options}, position=self.step.position)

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
        return self.done or (self.open and not self.step.moves and not self.step.task)

    @property
    def task(self) -> Task | None:
        return None if self.done else self.step.task

    @property
    def asked_throw(self) -> Move | None:
        """The throw of which the learner has to point out the end."""
        task, match = self.task, self.match
        return match.rules.find(match.states[0], task.throw) if task and task.goal == POINT else None

    @property
    def offered(self) -> list[Move]:
        """In a task that is every legal move, or the throw once for each square that can be pointed at."""
        if not self.open:
            return []
        if throw := self.asked_throw:
            return [throw._replace(picks=(str(square),)) for square in range(1, LAST + 1)]
        return [move for move in self.match.legal if self.task or move.text in self.step.moves]

    @property
    def answers(self) -> list[Move]:
        """Those of the offered moves with which the task can still be done."""
        return [move for move in self.offered if self._can_succeed(move)]

    @property
    def hint_on_offer(self) -> bool:
        return self.task is not None and self.misses >= MISSES_BEFORE_HINT

    def _turn_with(self, move: Move) -> WholeTurn:
        match = self.match
        return WholeTurn(match.rules, tuple(match.moves), tuple(match.states[: match.index + 1])).then(move)

    def _can_succeed(self, move: Move) -> bool:
        task, turn = self.task, self._turn_with(move)
        assert task is not None
        if task.goal == POINT:
            way = whole_way(turn.events)
            return way is not None and move.picks == way.route[-1:]
        return any(judge(ending, task.goal, task.at_least)[0] for ending in turn.endings())

    def is_legal(self, picks: Sequence[Place]) -> bool:
        """Whether the rules would take these picks, whatever the lesson asks for."""
        *before, last = picks
        return any(last == move.picks[0] or last in following(move, tuple(before)) for move in self.match.legal)

    def enter(self, move: Move) -> Move | None:
        """The learner has chosen an offered move. The result is what to play: a wrong guess would show the answer."""
        task = self.task
        if task is None:
            self.do_step()
        elif task.goal == POINT:
            self._end_try(self._can_succeed(move), ())
            return None if self.missed else move
        elif (turn := self._turn_with(move)).over:
            self._end_try(*judge(turn, task.goal, task.at_least))
        return move

    def _end_try(self, met: bool, reply: Sequence[Move]) -> None:
        self.missed, self.misses = not met, self.misses + (not met)
        self.replies = deque(move.text for move in reply)

    def try_again(self) -> None:
        self.match.go_to(0)
        self.replies, self.missed = None, False

    def do_step(self) -> None:
        self.replies = deque(self.step.replies)

    def next_reply(self) -> Move | None:
        return self.match.rules.find(self.match.state, self.replies.popleft()) if self.replies else None

    def next_step(self) -> None:
        """A step with a position of its own has a new `match`."""
        self.number, self.replies = self.number + 1, None
        if not self.done and self.step.position is not None:
            self.match = self._set_up()
