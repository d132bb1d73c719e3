"""What a finished match earns its people: medals and feats."""

from typing import NamedTuple

from game.play.feats import earned
from game.play.match import Match
from game.storage.store import Store


class Honour(NamedTuple):
    seat: int
    medal: int = 0  # the level of the rival that was beaten
    feat: str = ""  # or a feat's id


def count_match(store: Store, match: Match) -> list[Honour] | None:
    """Score a finished match, and give the honours that are new. None if it had a result already, which stands.

    A position that was set up may be as easy as anybody likes, so such a match leaves no trace.
    """
    if match.is_set_up:
        return []
    if store.scores.of_match(match.id, match.slot).scored:
        store.record(match)
        return None
    people, game = store.people, match.game.id
    profiles = {seat: people.of(player) for seat, player in enumerate(match.players) if player.human}
    before = {seat: people.medal(profile, game) for seat, profile in profiles.items()}
    feats = []
    for seat, ids in earned(match).items():
        if new := [feat for feat in ids if feat not in profiles[seat].feats]:
            people.add_feats(profiles[seat], new)  # before the score: a kill between the two then costs no feat
            feats += [Honour(seat, feat=feat) for feat in new]
    store.record(match)
    winner = match.outcome.winner if match.outcome else None
    if winner is not None and winner in profiles and (medal := people.medal(profiles[winner], game)) > before[winner]:
        return [Honour(winner, medal), *feats]
    return feats
