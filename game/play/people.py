"""When two names are one person, and how two people with one name are told apart."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterable
from functools import cache

from game.resources import ASSETS, LANGUAGES


@cache
def _numbered() -> re.Pattern[str]:
    """The name that a person without one is given, in every language."""
    files = (ASSETS / "text" / language / "setup.toml" for language in LANGUAGES)
    forms = (tomllib.loads(path.read_text(encoding="utf-8"))["player"] for path in files)
    patterns = ("([1-9][0-9]?)".join(map(re.escape, form.split("{n}"))) for form in forms)
    return re.compile("|".join(patterns), re.IGNORECASE)


def player_number(name: str) -> int | None:
    """The 1 of "Speler 1" and of "Player 1"."""
    found = _numbered().fullmatch(name)
    return int(found[found.lastindex or 0]) if found else None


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
