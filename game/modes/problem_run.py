"""One go at a problem: what may be played, what the defender answers, and what the solver has earned."""

from datetime import date

from game.ai.proof.lines import ProofAnswer, judge
from game.ai.worker import Job, Thinker, WorkerError
from game.play.match import LEVELS, Match, Player
from game.play.problem import Problem, ProblemTheme, theme_of
from game.rules.catalog import GAMES
from game.rules.core import Move
from game.storage.log import log_fault
from game.storage.progress import Best
from game.storage.store import Store


class ProblemRun:
    """The match has the whole game. It begins one move before the problem, so that the solver sees that move."""

    def __init__(self, worker: Thinker, store: Store, problem: Problem, day: date | None = None) -> None:
        """`day` is given for the problem of that day."""
        self._worker, self._store, self.problem, self.day = worker, store, problem, day
        self.match = Match(GAMES[problem.game_id], problem.options)
        self.match.play_all(problem.moves)
        self.seat, self.start = self.match.state.seat, self.match.index
        players = self.match.players
        players[self.seat] = players[self.seat]._replace(name=store.people.puzzler.name)
        players[1 - self.seat] = Player(level=LEVELS[-1], colour=players[1 - self.seat].colour)
        self.match.go_to(self.start - 1)
        self.misses = 0
        self.helped = self.solved = False
        self.unjudged = False  # the move that is taken back got no answer from the worker
        self._line = problem.moves + problem.solution  # a way to the goal that is known
        self._refuted: tuple[str, ...] | None = None  # the way to a wrong move, and the reply to it
        self._job: Job[ProofAnswer] | None = None

    @property
    def _played(self) -> tuple[str, ...]:
        return tuple(move.text for move in self.match.moves)

    @property
    def _on_line(self) -> bool:
        return self._line[: self.match.index] == self._played

    @property
    def asking(self) -> bool:
        """Whether the solver is to move."""
        match = self.match
        return self.start <= match.index < len(self._line) and match.state.seat == self.seat and self._on_line

    @property
    def judging(self) -> bool:
        return not self._on_line and self._refuted is None

    @property
    def refuted(self) -> bool:
        """Whether a wrong move is on the board, with the reply to it."""
        return self._refuted == self._played

    @property
    def moves_made(self) -> int:
        """The solver's good moves."""
        return max(0, self._last_good_point() - self.start + 1) // 2

    @property
    def key(self) -> Move:
        """While the solver is to move: a move that does the job."""
        return self._next_of(self._line)

    @property
    def theme(self) -> ProblemTheme:
        """Of `key`."""
        return theme_of(self.match.rules, self.match.state, self._line[self.match.index :])

    @property
    def result(self) -> Best:
        """The par is a solution without a wrong move."""
        return Best.of(self.moves_made + self.misses, self.helped, not self.misses)

    def _next_of(self, line: tuple[str, ...]) -> Move:
        return self.match.rules.find(self.match.state, line[self.match.index])

    def _last_good_point(self) -> int:
        differences = (index for index, text in enumerate(self._played) if text != self._line[index])
        return next(differences, self.match.index)

    def reply(self) -> Move | None:
        """The move that plays itself now, if there is one and it is known."""
        line = self._line if self._on_line else self._refuted or ()
        return self._next_of(line) if self.match.index < len(line) and not self.asking else None

    def follow(self) -> None:
        """Call this every frame: it has a new move judged, and keeps the result as soon as there is one."""
        if self.judging:
            self._ask()
        if self._played == self._line and not self.solved:
            self.solved = True
            self._store.record_problem(self.problem.id, self.result, self.day)
            if not self.match.outcome:
                self.match.resign(1 - self.seat)

    def _ask(self) -> None:
        played = self._played
        if self._job is None or self._job.cancelled:
            self._job = self._worker.submit(judge, self.problem, played[self.start :])
        if not self._job.done:
            return
        job, self._job = self._job, None
        try:
            holds, line = job.result
        except WorkerError as error:
            log_fault(self._store.folder, error, self.match)
            self._refuted, self.unjudged = played, True
            return
        if holds:
            self._line = played + line
        else:
            self._refuted, self.unjudged = played + line, False
            self.misses += 1

    def take_back(self) -> int:
        """The point of the match to return to from a wrong move. The good moves before it stand."""
        self._refuted = None
        return self._last_good_point()

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
