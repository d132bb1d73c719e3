"""Who keeps a match: what is saved and scored after each step, and how it starts again."""

from game.play.match import Match
from game.storage.store import Store


class Keeper:
    """It keeps nothing, as befits a lesson, a replay and the attract loop."""

    counts = False  # as a game that somebody has played
    first_result_stands = False  # so nothing can be taken back once the match has ended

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

    @property
    def saved(self) -> bool:
        return self.store.keeps_saves

    def keep(self, match: Match) -> None:
        if match.outcome:
            self.store.record(match)
            self.store.forget(match.slot)
        else:
            self.store.save(match)

    def restart(self, match: Match, seed: int, *, rotate: bool = False) -> Match:
        self.store.forget(match.slot)
        return super().restart(match, seed, rotate=rotate)
