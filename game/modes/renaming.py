"""Renaming, merging and deleting a person, in every file that has the name."""

from collections.abc import Sequence

from game.play.match import Player
from game.play.profile import Profile
from game.rules.catalog import GAMES
from game.storage.store import Store


def rename_person(store: Store, profile: Profile, name: str) -> None:
    if store.people.rename(profile, name):
        _replace_names(store, profile.names, name)


def merge_people(store: Store, kept: Profile, other: Profile) -> None:
    store.people.merge(kept, other)
    _replace_names(store, other.names, kept.name)


def delete_person(store: Store, profile: Profile) -> None:
    """A guest takes his seat in the games that are under way."""
    if store.people.delete(profile):
        _replace_names(store, profile.names, "")
        if not set(profile.names).isdisjoint(store.settings.names):
            store.change_settings(names=tuple(name for name in store.settings.names if name not in profile.names))


def _replace_names(store: Store, old: Sequence[str], new: str) -> None:
    """So that whoever is given an old name later does not inherit a seat."""

    def renamed(players: Sequence[Player]) -> list[Player]:
        if new and any(player.name == new for player in players):  # two who are one now played each other
            return list(players)
        return [player._replace(name=new) if player.human and player.name in old else player for player in players]

    for game_id in GAMES:
        if (setup := store.last_setup(game_id)) and (players := tuple(renamed(setup.players))) != setup.players:
            store.remember_setup(game_id, setup._replace(players=players))
    if (night := store.night) and (players := tuple(renamed(night.players))) != night.players:
        night.players = players
        store.save_night(night)
    saving = False  # once one is saved, the newer ones are too, so that they stay the newer
    for match in filter(None, map(store.load, reversed(store.unfinished()))):
        seated = renamed(match.players)
        if saving := saving or seated != match.players:
            match.players = seated
            store.save(match)
