"""Who keeps a match: what is saved and scored after each step, and how it starts again."""

from collections.abc import Sequence

from game.modes.honours import Honour, count_match
from game.play.match import Match
from game.storage.store import Store


class Keeper:
    """It keeps nothing, as befits a lesson, a replay and the attract loop."""

    counts = False  # as a game that somebody has played
    first_result_stands = False  # so nothing can be taken back once the match has ended
    honours: Sequence[Honour] = ()  # that the match has earned by ending as it now stands
    replayed_ending = False  # it had ended before, and that result is the one that counts

    @property
    def saved(self) -> bool:
        """Whether the match will still be there after a restart of the program."""
        return False

    def keep(self, match: Match) -> None:
        """The match has another state: a step was played, undone or redone."""

    def restart(self, match: Match, seed: int, *, rotate: bool = False) -> Match:
        """The match that takes this one's place. With `rotate`, everyone moves up one seat."""
        return match.again(rotate=rotate, seed=seed)


class MatchKeeper(Keeper):
    """A result is kept at once, so that quitting during the last animation loses nothing."""

    counts = True

    def __init__(self, store: Store) -> None:
        self.store = store
        self._ended = False

    def count(self, match: Match) -> None:
        """Call this for every state of the match: only its coming to an end is counted."""
        if match.outcome and not self._ended:
            honours = count_match(self.store, match)
            self.honours, self.replayed_ending = honours or (), honours is None
        elif not match.outcome:
            self.honours = ()
        self._ended = match.outcome is not None

    @property
    def saved(self) -> bool:
        return self.store.keeps_saves

    def keep(self, match: Match) -> None:
        self.count(match)
        if match.outcome:
            self.store.forget(match.slot)
        else:
            self.store.save(match)

    def restart(self, match: Match, seed: int, *, rotate: bool = False) -> Match:
        self.store.forget(match.slot)
        return super().restart(match, seed, rotate=rotate)
