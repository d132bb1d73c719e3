"""The people round the box: their profiles, with their rows of the scores and their progress.

Results stay in the scores under a person's name, where version 1.0.0 keeps them too. A profile also answers to its
former names, so whichever of the two files a kill leaves unwritten, no result loses its person.
"""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any

from game.play.match import HUMAN, Player
from game.play.profile import Profile
from game.storage.folder import Folder, Shared
from game.storage.profiles import MOST_PLAYING, PROFILES, Profiles, profiles_values
from game.storage.progress import ProgressFiles
from game.storage.scores import Record, Scores
from game.storage.writer import SOON

EVENING = timedelta(hours=5)  # without a game, after which the box asks anew who is playing


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def _fresh_id() -> str:
    return os.urandom(4).hex()


class People:
    """The profiles are read on first use. If there are none yet, the people in the scores become the first."""

    def __init__(self, folder: Folder, scores: Shared[Scores], progress: ProgressFiles, solved: ProgressFiles) -> None:
        self._file = Shared(folder, PROFILES, Profiles(new=True), profiles_values)
        self._scores, self._progress, self._solved = scores, progress, solved
        self._records: tuple[Scores, Profiles, dict[str, dict[str, Record]]] | None = None

    def meet(self) -> None:
        """Make the first profiles. Any other change would end the chance, so this goes before each."""
        if self._file.value.new and self._scores.value.records:
            names = self._scores.value.names
            self._file.change(lambda profiles: profiles.meeting(names), delay=0)

    @property
    def profiles(self) -> Profiles:
        self.meet()
        return self._file.value

    def _change(self, change: Callable[[Profiles], Profiles], topic: str | None = None, delay: float = SOON) -> None:
        self.meet()
        self._file.change(lambda profiles: change(profiles)._replace(new=False), topic=topic, delay=delay)

    # Who there is

    @property
    def known(self) -> list[Profile]:
        return list(self.profiles.known)

    @property
    def guest(self) -> Profile:
        return self.profiles.guest

    def of(self, player: Player) -> Profile:
        return self.profiles.by_name(player.name)

    def add(self, name: str) -> Profile:
        """The profile of that name, new unless there is one."""
        if all(profile.name != name for profile in self.known):
            self.gather_results()
            profile_id = _fresh_id()
            self._change(lambda profiles: profiles.with_person(profile_id, name))
        return self.profiles.by_name(name)

    def update(self, profile: Profile, **fields: Any) -> None:
        self._edit(profile, lambda old: old._replace(**fields))

    def set_helper(self, profile: Profile, name: str, on: bool) -> None:
        self._edit(profile, lambda old: old._replace(helpers={**old.helpers, name: on}))

    def set_favourite(self, profile: Profile, game_id: str, on: bool) -> None:
        added = {game_id} if on else set()
        self._edit(profile, lambda old: old._replace(favourites=old.favourites - {game_id} | added))

    def add_feats(self, profile: Profile, feats: Iterable[str]) -> None:
        earned = frozenset(feats)
        self._edit(profile, lambda old: old._replace(feats=old.feats | earned), delay=0)

    def _edit(self, profile: Profile, change: Callable[[Profile], Profile], delay: float = SOON) -> None:
        self._change(lambda profiles: profiles.changed(profile.id, change), delay=delay)

    def rename(self, profile: Profile, name: str) -> bool:
        """False if another copy of the program has taken that name, or this person, meanwhile."""
        if not self._as_stored(profile) or any(other.name == name for other in self.known):
            return False
        self.gather_results()
        self._change(lambda profiles: profiles.with_name(profile.id, name))
        self.gather_results()
        return True

    def merge(self, kept: Profile, other: Profile) -> None:
        self._file.refresh()
        self._change(lambda profiles: profiles.merging(kept.id, other.id))
        self.gather_results()

    def delete(self, profile: Profile) -> bool:
        """With its results and stars. Its matches stay in the history, for they are the other players' too.

        The results go first, or a kill would leave them to the guests. False if the profile had gone already.
        """
        if not (present := self._as_stored(profile)):
            return False
        self._scores.change(lambda scores: scores.without(present.names), delay=0)
        self._change(lambda profiles: profiles.without(profile.id))
        self._progress.remove(present.solo_files)
        self._solved.remove(present.ids)
        return True

    def _as_stored(self, profile: Profile) -> Profile | None:
        """As the file has it now. What reaches into other files must not go by an old view of this one."""
        self._file.refresh()
        return next((other for other in self.known if other.id == profile.id), None)

    # Who is playing

    @property
    def last_company(self) -> list[Profile]:
        company: list[Profile] = []
        for profile in filter(None, map(self.profiles.by_id, self.profiles.playing)):
            if profile.guest or profile not in company:
                company.append(profile)
        return company

    @property
    def company(self) -> list[Profile]:
        """Who is playing this evening, with the guest's profile once for each guest. Nobody, until that is asked."""
        active = self.profiles.last_active
        return self.last_company if active and abs(now() - active) < EVENING else []

    def set_company(self, company: Sequence[Profile]) -> None:
        """Solo goes with them: whoever puzzled last goes on if he is there."""
        ids, moment = tuple(profile.id for profile in company[:MOST_PLAYING]), now()
        self._change(lambda profiles: profiles._replace(playing=ids, last_active=moment), "company")
        if company and self.puzzler.id not in ids:
            self.set_puzzler(company[0])

    def join_company(self, seated: Sequence[Profile]) -> None:
        """Whoever sits down is playing this evening. Guests among themselves start no evening."""
        company = self.company
        joining = Counter(profile.id for profile in seated) - Counter(profile.id for profile in company)
        if joining and (company or not all(profile.guest for profile in seated)):
            self.set_company([*company, *filter(None, map(self.profiles.by_id, joining.elements()))])

    @property
    def puzzler(self) -> Profile:
        """Whose stars Solo and the problems show and earn."""
        return self.profiles.by_id(self.profiles.puzzler) or self.guest

    def set_puzzler(self, profile: Profile) -> None:
        self._change(lambda profiles: profiles._replace(puzzler=profile.id), "puzzler")

    @property
    def recent(self) -> tuple[str, ...]:
        return self.profiles.recent

    def note_game(self, game_id: str) -> None:
        """A game is being played, so the evening goes on."""
        evening = {"last_active": now()} if self.company else {}

        def played(profiles: Profiles) -> Profiles:
            changes: dict[str, Any] = {"recent": tuple(dict.fromkeys((game_id, *profiles.recent))), **evening}
            return profiles._replace(**changes)

        self._change(played)

    # What they have earned

    def records(self, profile: Profile) -> dict[str, Record]:
        """By game id. The guest has all the results that are nobody's."""
        scores, profiles = self._scores.value, self.profiles
        if not self._records or self._records[0] is not scores or self._records[1].known is not profiles.known:
            owners = {name: profiles.by_name(name).id for name in {name for name, _ in scores.records}}
            tables: dict[str, dict[str, Record]] = {}
            for (name, game), record in scores.records.items():
                games = tables.setdefault(owners[name], {})
                games[game] = games[game].plus(record) if game in games else record
            self._records = scores, profiles, tables
        return self._records[2].get(profile.id, {})

    def medal(self, profile: Profile, game_id: str) -> int:
        """The level of the strongest rival beaten; 0 for none."""
        record = self.records(profile).get(game_id)
        return record.level_beaten if record else HUMAN

    @property
    def unclaimed_names(self) -> list[str]:
        """Those in the scores that are nobody's, such as "Speler 1"."""
        return [name for name in self._scores.value.names if self.profiles.by_name(name).guest]

    def claim_results(self, profile: Profile, name: str) -> None:
        self._scores.change(lambda scores: scores.renamed({name: profile.name}))

    def claim_guests_solo(self, profile: Profile) -> None:
        fresh_file = _fresh_id()
        self._change(lambda profiles: profiles.with_guests_solo(profile.id, fresh_file))

    def gather_results(self) -> None:
        """Bring the results under former names to the present ones."""
        present = {former: profile.name for profile in self.known for former in profile.former_names}
        if any(name in present for name, _ in self._scores.value.records):
            self._scores.change(lambda scores: scores.renamed(present))
