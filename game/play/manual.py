"""The rules pages of each game, from `assets/rules/ID.toml`.

A file is a list of `[[page]]` tables, each with a `title`, an optional `diagram` and `[[page.paragraph]]` tables. Every
text has its languages side by side. A page or paragraph with `use = "FILE.NAME"` is the table NAME of
`assets/rules/shared/FILE.toml`; whatever else it states replaces that part of the shared table.
"""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from game.resources import ASSETS
from game.rules.catalog import Game, Options


class Paragraph(NamedTuple):
    text: Mapping[str, str]  # by language
    ruling: bool  # it fills a gap in the box's leaflet


class Diagram(NamedTuple):
    options: Options
    position: str | None  # a written position; None for the start
    move: str | None  # a legal move or throw to show in it
    numbers: bool  # whether the squares have their names, because the text uses them


class Page(NamedTuple):
    title: Mapping[str, str]  # by language
    paragraphs: tuple[Paragraph, ...]
    diagram: Diagram | None


def pages(game: Game) -> list[Page]:
    return [_page(_with_shared(table)) for table in _read(game.id)["page"]]


@cache
def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((ASSETS / "rules" / f"{name}.toml").read_text(encoding="utf-8"))


def _with_shared(table: Mapping[str, Any]) -> dict[str, Any]:
    """A copy of the table, completed with the shared one that it uses."""
    own = dict(table)
    if "use" not in own:
        return own
    file, _, name = own.pop("use").partition(".")
    return {**_read(f"shared/{file}")[name], **own}


def _page(table: Mapping[str, Any]) -> Page:
    paragraphs = tuple(_paragraph(_with_shared(paragraph)) for paragraph in table["paragraph"])
    return Page(table["title"], paragraphs, _diagram(table["diagram"]) if "diagram" in table else None)


def _paragraph(table: Mapping[str, Any]) -> Paragraph:
    return Paragraph({key: text for key, text in table.items() if key != "ruling"}, table.get("ruling", False))


def _diagram(table: Mapping[str, Any]) -> Diagram:
    return Diagram(table.get("options", {}), table.get("position"), table.get("move"), table.get("numbers", False))
