"""The solver's opinion of the editor's draft."""

from game.ai.solo import Par, Verdict, best_par, solve
from game.ai.worker import Job, Thinker, WorkerError
from game.play.draft import Draft

CHECK_SECONDS, PAR_SECONDS = 15.0, 60.0


class Checker:
    """First whether it can be solved, then in how few moves. What it finds goes into the draft."""

    def __init__(self, worker: Thinker, draft: Draft) -> None:
        self._worker, self._draft = worker, draft
        self._sketch = draft.sketch  # what the job and the failure are about
        self._job: Job[Verdict] | Job[Par | None] | None = None
        self._failure = ""

    @property
    def busy(self) -> bool:
        return self._job is not None

    @property
    def status(self) -> str:
        level = self._draft.level
        if level is None:
            return "too_few"
        if self.busy:
            return "refining" if level.solution else "checking"
        if level.solution:
            return "proved" if level.par_proved else "solvable"
        return self._failure if self._failure and self._sketch == self._draft.sketch else "unchecked"

    def start(self) -> None:
        self._sketch, self._failure = self._draft.sketch, ""
        self._job = self._worker.submit(solve, self._draft.level, (), CHECK_SECONDS, deadline=CHECK_SECONDS)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def update(self) -> bool:
        """True if the status has changed. An answer about an earlier sketch is dropped."""
        if self._job and self._sketch != self._draft.sketch:
            self.stop()
            return True
        if not (self._job and self._job.done):
            return False
        job, self._job = self._job, None
        try:
            self._take(job.result)
        except WorkerError:
            self._failure = "unknown"
        return True

    def _take(self, answer: Verdict | Par | None) -> None:
        if isinstance(answer, Par):
            self._draft.learn(answer.jumps, proved=answer.proved)
        elif answer and answer.status == "solvable":
            self._draft.learn(answer.jumps)
            self._job = self._worker.submit(best_par, self._draft.level, deadline=PAR_SECONDS)
        elif answer:
            self._failure = answer.status
