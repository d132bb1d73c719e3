"""Keeps a night, the match of its round and the scores in step.

They are three files, and a kill can come between any two writes. So a finished match is written first and stays in
its slot, and the other two are brought up to date from it. Both take a match's result only once.
"""

from game.modes.honours import count_match
from game.modes.keeping import MatchKeeper
from game.play.match import Match
from game.play.night import SLOT, Night, Round
from game.storage.store import Store


def count_result(store: Store, match: Match) -> Round | None:
    """Count a finished match. The result is its round with the points, unless the night had no use for it."""
    count_match(store, match)
    night = store.night
    if night is None or not night.awaits(match):
        return None
    night.record(match)
    store.save_night(night)
    return night.played[-1]


def catch_up(store: Store, night: Night) -> Match | None:
    """Count what a kill left uncounted. The result is the unfinished match of the round to play now."""
    match = store.load(SLOT)
    if match is None:
        return None
    if match.outcome:
        count_result(store, match)
        return None
    if night.awaits(match):
        return match
    store.forget(SLOT)
    return None


def replace_night(store: Store, night: Night | None) -> None:
    """Keep this night or none, without a round under way."""
    store.save_night(night)
    store.forget(SLOT)


class RoundKeeper(MatchKeeper):
    """Points go by the scheduled seats. A match whose night is gone is still played out, for the scores alone."""

    first_result_stands = True
    counted: Round | None = None

    def keep(self, match: Match) -> None:
        self.store.save(match)
        self.count(match)
        if match.outcome:
            self.counted = self.counted or count_result(self.store, match)

    def restart(self, match: Match, seed: int, *, rotate: bool = False) -> Match:
        """The round from its start, as scheduled: whoever left the table has his seat again."""
        night = self.store.night
        scheduled = night.next_match(seed) if night and night.awaits(match) else None
        fresh = scheduled or match.again(rotate=False, seed=seed)
        self.store.save(fresh)
        return fresh
