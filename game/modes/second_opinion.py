"""What the moves of one turn lose, for a person who is about to make them or has just tried them."""

from collections.abc import Sequence

from game.ai.findings import Finding, survey
from game.ai.worker import Thinker
from game.modes.errand import Errand
from game.play.match import Match
from game.rules.core import Move, State
from game.storage.store import Store

SECONDS = 0.3


class SecondOpinion:
    """It is about the turn that begins in `state`. Without the `finding` for that, the worker begins on it at once."""

    def __init__(self, worker: Thinker, store: Store, match: Match, state: State, finding: Finding | None) -> None:
        self._question, self._rules, self.state = (worker, store, match), match.rules, state
        self._findings = {state: finding} if finding else {}
        self._errands: dict[State, Errand[list[Finding]]] = {}
        self._finding(state)

    def _finding(self, state: State) -> Finding | None:
        if state not in self._findings:
            if state not in self._errands:
                self._errands[state] = Errand(*self._question, survey, [state], SECONDS)
            if answer := self._errands[state].answer():
                self._findings[state] = answer[0]
        return self._findings.get(state)

    def chances(self, steps: Sequence[Move]) -> tuple[float, float] | None:
        """The seat's chance with the best play, and that after these steps. None until the worker knows."""
        state, seat, loss = self.state, self.state.seat, 0.0
        for step in steps:
            if (finding := self._finding(state)) is None:
                return None
            loss += finding.loss(seat, step.text)
            state = self._rules.apply(state, step)
        best = self._findings[self.state].chances[seat]
        return best, max(0, best - loss)
