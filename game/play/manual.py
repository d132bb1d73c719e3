"""The rules pages of each game, from `assets/rules/ID.toml`. docs/languages.md describes the files."""

from types import MappingProxyType
from typing import Literal, NamedTuple

from game.play.outline import Table, Values, holds, in_force, outline, outline_file, values_of
from game.rules.catalog import Game, Options

# A ruling fills a gap in the box's leaflet. A house rule is in force because an option differs from the leaflet.
Mark = Literal["ruling", "house_rule"]


class Paragraph(NamedTuple):
    text: str  # a key into the texts
    mark: Mark | None
    when: str  # the condition on the options under which it is shown


class Diagram(NamedTuple):
    options: Options
    position: str | None = None  # a written position; None for the start
    move: str | None = None  # a legal move or throw to show in it
    numbers: bool = False  # whether the squares have their names, because the text uses them


class RulesPage(NamedTuple):
    title: str  # a key into the texts
    paragraphs: tuple[Paragraph, ...]
    diagram: Diagram | None


def pages(game: Game, options: Options = MappingProxyType({})) -> list[RulesPage]:
    """The rules as they are with these options."""
    values, chosen = values_of("rules", game, options), in_force(game, options)
    return [
        RulesPage(f"rules/{table['title']}", _paragraphs(game, table, values), _diagram(table, chosen))
        for table in outline("rules", game, "page", values)[1]
    ]


def all_rules(game: Game) -> list[RulesPage]:
    """Every paragraph that some choice of options shows, without the diagrams."""
    values = {**values_of("rules", game, {}), **{option.name: option.choices for option in game.options}}
    tables = outline("rules", game, "page", values)[1]
    return [RulesPage(f"rules/{table['title']}", _paragraphs(game, table, values), None) for table in tables]


def _diagram(table: Table, options: Options) -> Diagram | None:
    drawn = table.get("diagram")
    return None if drawn is None else Diagram(**drawn | {"options": {**options, **drawn.get("options", {})}})


def _paragraphs(game: Game, table: Table, values: Values) -> tuple[Paragraph, ...]:
    leaflet, paragraphs = values_of("rules", game, {}), []
    for line in table["paragraphs"]:
        text, _, condition = line.partition(" when ")
        when = f"{table.get('when', '')} {condition}".strip()
        if holds(condition, values):
            file, _, name = text.partition(".")
            ruling: Mark | None = "ruling" if name in outline_file("rules", file).get("rulings", ()) else None
            paragraphs.append(Paragraph(f"rules/{text}", ruling if holds(when, leaflet) else "house_rule", when))
    return tuple(paragraphs)
