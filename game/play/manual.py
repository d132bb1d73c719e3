"""The rules pages of each game, from `assets/rules/ID.toml`. docs/languages.md describes the files."""

import tomllib
from functools import cache
from types import MappingProxyType
from typing import Any, NamedTuple

from game.resources import ASSETS
from game.rules.catalog import Game, Options


class Paragraph(NamedTuple):
    text: str  # a key into the texts
    ruling: bool  # it fills a gap in the box's leaflet


class Diagram(NamedTuple):
    options: Options = MappingProxyType({})
    position: str | None = None  # a written position; None for the start
    move: str | None = None  # a legal move or throw to show in it
    numbers: bool = False  # whether the squares have their names, because the text uses them


class RulesPage(NamedTuple):
    title: str  # a key into the texts
    paragraphs: tuple[Paragraph, ...]
    diagram: Diagram | None


def pages(game: Game) -> list[RulesPage]:
    return [_page(table) for table in outline("rules", game.id, "page")["page"].values()]


@cache
def outline(folder: str, name: str, part: str) -> dict[str, Any]:
    """A file of pages or steps, laid over the one that it is `like`. Its tables `[PART.NAME]` come in their `order`."""
    own = tomllib.loads((ASSETS / folder / f"{name}.toml").read_text(encoding="utf-8"))
    parent = outline(folder, own["like"], part) if "like" in own else {}
    old, new = parent.get(part, {}), own.get(part, {})
    parts = {key: old.get(key, {}) | new.get(key, {}) for key in own.get("order", old | new)}
    return own | {part: parts, "options": own.get("options", parent.get("options", {}))}


def _page(table: dict[str, Any]) -> RulesPage:
    diagram = Diagram(**table["diagram"]) if "diagram" in table else None
    return RulesPage(f"rules/{table['title']}", tuple(map(_paragraph, table["paragraphs"])), diagram)


def _paragraph(text: str) -> Paragraph:
    file, _, name = text.partition(".")
    return Paragraph(f"rules/{text}", name in outline("rules", file, "page").get("rulings", ()))
