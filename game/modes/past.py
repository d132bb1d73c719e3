"""One person's part of the history."""

from collections.abc import Iterable
from typing import NamedTuple

from game.play.profile import Profile
from game.storage.history import PastMatch
from game.storage.profiles import Profiles


class Duel(NamedTuple):
    """How often a person ended ahead of one other player, level with him, and behind him."""

    ahead: int = 0
    level: int = 0
    behind: int = 0


def matches_of(profile: Profile, matches: Iterable[PastMatch]) -> list[PastMatch]:
    ids = frozenset(profile.ids)
    return [past for past in matches if not ids.isdisjoint(past.seats)]


def place_of(profile: Profile, past: PastMatch) -> int:
    """The best, if the profile had several seats, as guests can."""
    return min(place for seat, place in zip(past.seats, past.places, strict=True) if seat in profile.ids)


def head_to_head(profile: Profile, matches: Iterable[PastMatch], profiles: Profiles) -> dict[str | int, Duel]:
    """By a profile's id or a rival's level, the most met first. A match counts once for each, by his best seat."""
    owners: dict[str | int, str] = {each: other.id for other in (*profiles.known, profiles.guest) for each in other.ids}
    owners |= dict.fromkeys(profile.ids, profile.id)  # also if he has just been deleted
    duels: dict[str | int, Duel] = {}
    for past in matches_of(profile, matches):
        best: dict[str | int, int] = {}
        for seat, place in zip(past.seats, past.places, strict=True):
            if other := seat if isinstance(seat, int) else owners.get(seat):  # or he has been deleted
                best[other] = min(place, best.get(other, place))
        own = best.pop(profile.id)
        for other, place in best.items():
            ahead, level, behind = duels.get(other, Duel())
            duels[other] = Duel(ahead + (own < place), level + (own == place), behind + (own > place))
    return dict(sorted(duels.items(), key=lambda item: -sum(item[1])))
