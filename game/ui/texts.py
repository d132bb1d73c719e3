"""Everything that a player reads, from `assets/text/LANGUAGE/TOPIC.toml`.

The key `menu.title` is the entry `title` of `menu.toml`; a topic is read when it is first needed. A text has blanks
such as `{name}`. Where the number `{n}` changes the wording, the entry is a table with `one` and `other`.
"""

from __future__ import annotations

import os
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from game.resources import ASSETS, LANGUAGES


def _flatten(table: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}.{name}")
        else:
            yield f"{prefix}.{name}", value


@cache
def topic(language: str, name: str) -> dict[str, str]:
    """All texts of one file, by their whole key."""
    with (ASSETS / "text" / language / f"{name}.toml").open("rb") as file:
        return dict(_flatten(tomllib.load(file), name))


def system_language() -> str:
    """Dutch where the system speaks Dutch, else English."""
    variables = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    wishes = next(filter(None, variables), None) or _desktop_languages()
    spoken = (wish[:2].lower() for wish in wishes.split(":"))
    return next((language for language in spoken if language in LANGUAGES), "en")


def _desktop_languages() -> str:
    """Windows and macOS set no variables."""
    import pygame.system

    return ":".join(wish["language"] for wish in pygame.system.get_pref_locales())


class Texts:
    """The texts in the language of the moment."""

    def __init__(self, language: str) -> None:
        self.language = language

    def __call__(self, key: str, **blanks: object) -> str:
        """What fills a blank stays plain text, braces and all."""
        texts = topic(self.language, key.partition(".")[0])
        if key not in texts:
            key += ".one" if blanks.get("n") == 1 else ".other"
        return texts[key].format_map(blanks)

    def __contains__(self, key: str) -> bool:
        return key in topic(self.language, key.partition(".")[0])
