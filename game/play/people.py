"""When two names are one person, and how two people with one name are told apart."""

import re
from collections.abc import Iterable
from functools import lru_cache

from game.resources import LANGUAGES, topic


@lru_cache(maxsize=256)
def player_number(name: str) -> int | None:
    """The 1 of "Speler 1" and of "Player 1": the name that a person without one is given, in every language."""
    for language in LANGUAGES:
        form = topic(language, "setup").get("setup.player")
        if form and (found := re.fullmatch(re.escape(form).replace(r"\{n\}", "([1-9][0-9]?)"), name, re.IGNORECASE)):
            return int(found[1])
    return None


def is_own_name(name: str) -> bool:
    """No name and "Speler 1" are what any guest is called."""
    return bool(name.strip()) and not player_number(name)


def person(name: str) -> str | int:
    """The same for two names that are one person on the scoreboard."""
    return player_number(name) or name


def alike(name: str, other: str) -> bool:
    """Whether two people at one table could be mixed up."""
    return person(name) == person(other) or name.casefold() == other.casefold()


def told_apart(names: Iterable[str]) -> list[str]:
    """Whoever has the name of somebody before him gets a number. No name stays no name."""
    distinct: list[str] = []
    for name in names:
        free, number = name, 1
        while name and any(alike(free, other) for other in distinct):
            number += 1
            free = f"{name} ({number})"
        distinct.append(free)
    return distinct
