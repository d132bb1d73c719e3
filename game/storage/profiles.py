"""The people whom the box knows, and who of them is playing. One file holds them all, so a merge is one write."""

from __future__ import annotations

import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any, NamedTuple

from game.play.people import alike, is_own_name
from game.play.profile import GUEST, PORTRAITS, Helpers, Profile
from game.rules.catalog import PAWN_COLOURS
from game.storage.kind import LARGE, Kind
from game.storage.toml_table import TomlTable, quote

MOST_PLAYING = 12
_ID = "[a-z0-9]{1,32}"  # it is also the name of a file
_OF_GUESTS = ("helpers", "favourites", "feats", "solo")


class Profiles(NamedTuple):
    known: tuple[Profile, ...] = ()
    guest: Profile = Profile(GUEST)
    playing: tuple[str, ...] = ()  # ids; the guest's once for each guest
    last_active: datetime | None = None  # when they last said so, or sat down to a game
    puzzler: str = GUEST
    recent: tuple[str, ...] = ()  # game ids, newest first
    new: bool = False  # there is no file yet, and the people in the scores have not been met

    def by_id(self, profile_id: str) -> Profile | None:
        return next((profile for profile in (*self.known, self.guest) if profile_id in profile.ids), None)

    def by_name(self, name: str) -> Profile:
        """A name that nobody has or had is a guest's."""
        now = (profile for profile in self.known if profile.name == name)
        before = (profile for profile in self.known if name in profile.former_names)
        return next(now, None) or next(before, self.guest)

    def changed(self, profile_id: str, change: Callable[[Profile], Profile]) -> Profiles:
        """Nothing changes if the profile has gone meanwhile."""
        profile = self.by_id(profile_id)
        if profile is self.guest:
            return self._replace(guest=change(self.guest))
        return self._replace(known=tuple(change(each) if each is profile else each for each in self.known))

    def with_person(self, profile_id: str, name: str) -> Profiles:
        """A newcomer gets the least used colour and portrait. If that name is there already, they are one."""
        if self.by_id(profile_id):
            return self
        if namesake := next((profile for profile in self.known if alike(profile.name, name)), None):
            return self.changed(namesake.id, lambda profile: profile.plus(Profile(profile_id, name)))
        portrait = _least_used(PORTRAITS[::-1], (profile.portrait for profile in self.known))  # costumes fit anybody
        colour = _least_used(PAWN_COLOURS, (profile.colour for profile in self.known))
        return self._replace(known=(*self._freeing(name).known, Profile(profile_id, name, portrait, colour)))

    def with_name(self, profile_id: str, name: str) -> Profiles:
        if any(profile.name == name for profile in self.known):
            return self
        return self._freeing(name).changed(profile_id, lambda profile: profile.renamed(name))

    def _freeing(self, name: str) -> Profiles:
        def freed(profile: Profile) -> Profile:
            return profile._replace(former_names=tuple(former for former in profile.former_names if former != name))

        return self._replace(known=tuple(map(freed, self.known)))

    def without(self, profile_id: str) -> Profiles:
        return self._replace(known=tuple(profile for profile in self.known if profile.id != profile_id))

    def merging(self, kept_id: str, other_id: str) -> Profiles:
        kept, other = self.by_id(kept_id), self.by_id(other_id)
        if not kept or not other or kept is other:
            return self
        return self.without(other.id).changed(kept.id, lambda profile: profile.plus(other))

    def with_guests_solo(self, profile_id: str, fresh_file: str) -> Profiles:
        """The files of progress stay as they are, and only change hands."""
        if self.by_id(profile_id) is None or self.guest.solo == (fresh_file,):
            return self
        files = self.guest.solo_files
        claimed = self.changed(profile_id, lambda profile: profile._replace(solo=(*profile.solo_files, *files)))
        return claimed._replace(guest=self.guest._replace(solo=(fresh_file,)))

    def meeting(self, names: Iterable[str]) -> Profiles:
        """The first profiles, for these names of the scores. Any copy of the program gives them the same ids."""
        if not self.new:
            return self
        profiles = self._replace(new=False)
        for name in filter(is_own_name, names):
            profile_id = f"{zlib.crc32(name.encode(errors='replace')):08x}"
            while profiles.by_id(profile_id):
                profile_id += "0"
            profiles = profiles.with_person(profile_id, name)
        return profiles


def _least_used(choices: tuple[str, ...], used: Iterable[str]) -> str:
    return min(choices, key=Counter(used).__getitem__)


def _ids(table: TomlTable, key: str, written: Iterable[str]) -> tuple[str, ...]:
    ids = tuple(text.strip().lower() for text in written)
    for text in ids:
        if not re.fullmatch(_ID, text):
            raise table.error(key, f"{quote(text)} is no id: that has 1 to 32 of the letters a to z and digits", text)
    return ids


def _read_earned(row: TomlTable, profile: Profile) -> Profile:
    """What people and guests both have."""
    helpers = row.table("helpers").allow(Helpers._fields)
    return profile._replace(
        helpers={name: helpers.flag(name) for name in helpers.lower_keys()},
        favourites=frozenset(game.lower() for game in row.texts("favourites")),
        feats=frozenset(feat.lower() for feat in row.texts("feats")),
        solo=_ids(row, "solo", row.texts("solo")),
    )


def _read_person(row: TomlTable) -> Profile:
    if not is_own_name(name := row.text("name")):
        raise row.error("name", f"'name' cannot be {quote(name)}: that is what a guest is called")
    profile = Profile(
        id=_ids(row, "id", [row.text("id")])[0],
        name=name,
        portrait=row.word("portrait", PORTRAITS, PORTRAITS[0]),
        colour=row.word("colour", PAWN_COLOURS, PAWN_COLOURS[0]),
        former_names=tuple(filter(is_own_name, row.texts("former_names"))),
        merged=_ids(row, "merged", row.texts("merged")),
    )
    return _read_earned(row, profile)


def _read(table: TomlTable) -> Profiles:
    known: dict[str, Profile] = {}
    ids = {GUEST}
    for row in table.tables("people", Profile._fields):
        profile = _read_person(row)
        if profile.name in known:
            raise row.error("name", f"two people are called {quote(profile.name)}")
        if taken := ids.intersection(profile.ids):
            raise row.error("id", f"the id {quote(min(taken))} is somebody else's")
        known[profile.name] = profile
        ids.update(profile.ids)
    if len(playing := _ids(table, "playing", table.texts("playing"))) > MOST_PLAYING:
        raise table.error("playing", f"'playing' lists {len(playing)} people; the most is {MOST_PLAYING}")
    return Profiles(
        known=tuple(known.values()),
        guest=_read_earned(table.table("guest").allow(_OF_GUESTS), Profile(GUEST)),
        playing=playing,
        last_active=table.moment("last_active") if "last_active" in table else None,
        puzzler=_ids(table, "puzzler", [table.text("puzzler", GUEST)])[0],
        recent=tuple(dict.fromkeys(game.lower() for game in table.texts("recent"))),
    )


def _row(profile: Profile, keys: Iterable[str]) -> dict[str, Any]:
    values = profile._asdict() | {
        "helpers": dict(profile.helpers),
        "favourites": sorted(profile.favourites),
        "feats": sorted(profile.feats),
    }
    return {key: values[key] for key in keys if values[key]}


def profiles_values(profiles: Profiles) -> dict[str, Any]:
    values = {key: getattr(profiles, key) for key in ("playing", "last_active", "puzzler", "recent")}
    values["guest"] = _row(profiles.guest, _OF_GUESTS)
    values["people"] = [_row(profile, Profile._fields) for profile in profiles.known]
    return {key: value for key, value in values.items() if value}


PROFILES = Kind("profiles", ("people", "guest", "playing", "last_active", "puzzler", "recent"), _read, LARGE)
