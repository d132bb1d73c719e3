"""What is kept of an attempt at a puzzle."""

from collections.abc import Callable
from datetime import date

from game.modes.keeping import MatchKeeper
from game.modes.puzzles import SLOT, SOLO, keeps_results, puzzle_of, unfinished
from game.play.match import Match
from game.play.purpose import Source
from game.play.puzzle import Attempt
from game.storage.store import Store


class PuzzleKeeper(MatchKeeper):
    """The editor's test play is not kept; its solutions go to `solved`. Whoever is puzzling takes the seat."""

    def __init__(self, store: Store, match: Match, solved: Callable[[tuple[str, ...]], object] | None = None) -> None:
        super().__init__(store)
        self.puzzle, self._solved = puzzle_of(match), solved
        self.trial = self.puzzle.source == Source.TRIAL
        if not store.people.puzzler.guest or not store.people.of(match.players[0]).guest:
            match.players[0] = match.players[0]._replace(name=store.people.puzzler.name)
        saved = unfinished(store) if match.slot == SLOT and not self.trial else None
        # The other unfinished puzzle, with jumps in it, that keeping this one would replace.
        self.displaced = saved.puzzle if saved and saved.match.id != match.id and saved.match.line else None

    @property
    def saved(self) -> bool:
        return super().saved and not self.trial

    def keep(self, match: Match) -> None:
        """Save an attempt that goes on, or keep the result of one that has ended."""
        attempt = Attempt(self.puzzle, match)
        if self._solved and attempt.solved:
            self._solved(attempt.jumps)
        if not match.outcome:
            self.count(match)
        if self.trial or not (match.line or attempt.helped):
            return
        if match.outcome:
            self.store.forget(match.slot)
            self._record(attempt)
        else:
            self.store.save(match)

    def _record(self, attempt: Attempt) -> None:
        """Only plain Solo is on the scoreboard. Any other puzzle joins the history once it is solved."""
        if attempt.match.slot == SOLO.id and not attempt.shown:
            self.count(attempt.match)
        elif attempt.stars.solved:
            self.store.history.add(attempt.match)
        if attempt.stars.solved and keeps_results(self.puzzle):
            result = attempt.moves, attempt.helped, attempt.within_par
            if self.puzzle.source == Source.DAILY:
                self.store.record_daily(date.fromisoformat(self.puzzle.id), *result)
            else:
                self.store.record_level(self.puzzle.id, *result)

    def has_result(self, match: Match) -> bool:
        """Whether it is on the scoreboard already, so that no other ending would count."""
        return self.store.scores.of_match(match.id, match.slot).scored

    def afresh(self, match: Match) -> Match:
        """A new attempt, without the help of the last."""
        if not (self.trial or self.displaced):  # or the slot is still another puzzle's
            self.store.forget(match.slot)
        fresh = Attempt(self.puzzle, match).afresh().match
        self.count(fresh)
        return fresh
