"""A person whom the box knows."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

GUEST = "guest"  # the id and the portrait of the one profile that all guests share
PORTRAITS = (
    *("girl", "boy", "mum", "dad", "grandma", "grandpa", "toddler", "teen", "curls", "scarf"),
    *("pirate", "princess", "knight", "astronaut", "wizard", "farmer", "sailor", "cook", "robot", "dragon"),
)


class Helpers(NamedTuple):
    show_moves: bool = True
    auto_move: bool = False
    solo_warning: bool = True
    danger: bool = True  # marks on the pieces that are in danger
    walk: bool = False  # the pawn is walked by hand, square by square
    blunder_check: bool = False  # "are you sure?" before a blunder


class Profile(NamedTuple):
    """Matches and scores name a person; the history and the Solo progress go by `id`, which never changes."""

    id: str
    name: str = ""
    portrait: str = GUEST
    colour: str = "red"
    helpers: Mapping[str, bool] = MappingProxyType({})  # those that this person has set; the others are as for all
    favourites: frozenset[str] = frozenset()  # game ids
    feats: frozenset[str] = frozenset()
    former_names: tuple[str, ...] = ()  # which an unfinished match may still have
    merged: tuple[str, ...] = ()  # the ids of the profiles that have become this one
    solo: tuple[str, ...] = ()  # the files of Solo progress, if not just the one named after `id`

    @property
    def guest(self) -> bool:
        return self.id == GUEST

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, *self.former_names

    @property
    def ids(self) -> tuple[str, ...]:
        return self.id, *self.merged

    @property
    def solo_files(self) -> tuple[str, ...]:
        """Their stars count together, and new ones go to the first."""
        return self.solo or (self.id,)

    def renamed(self, name: str) -> Profile:
        return self._replace(name=name, former_names=tuple(former for former in self.names if former != name))

    def plus(self, other: Profile) -> Profile:
        """This person, with all that the other has earned."""
        return self._replace(
            favourites=self.favourites | other.favourites,
            feats=self.feats | other.feats,
            former_names=(*self.former_names, *(name for name in other.names if name not in self.names)),
            merged=(*self.merged, *other.ids),
            solo=(*self.solo_files, *other.solo_files),
        )
