"""The row of a setup in which one press chooses a set of rules, and what it says of each."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.modes.rule_choice import RuleChoice
from game.play.lengths import minutes, rounded
from game.play.rule_sets import OURS, RuleSet, rule_options
from game.rules.catalog import Option
from game.ui.art.plates import LIP
from game.ui.layout import Column, Edges, Fitted, Layers, Row, Widget, pinned
from game.ui.palette import DARK_INK, GOLD, INK, MUTED
from game.ui.texts import Texts
from game.ui.widgets import Icon, Label, Plate, Tile

HEIGHT, GAP = 142, 8
ONE_LINE = 250  # from this width a tile's name needs no second line
LISTED = 2  # of the family's own rules; the others are counted
_ICONS = {
    "leaflet": "book",
    "swap": "swap",
    "quick": "bolt",
    "little_ones": "teddy",
    "mens_erger_je_niet": "pawn_falling",
    "prisoners": "cage",
    "museum": "rosette",
    OURS: "home",
}


def rule_tiles(texts: Texts, choice: RuleChoice, adjust: Callable[[], object]) -> Widget:
    tiles = [
        Tile(_set_face(texts, choice, rule_set), partial(choice.choose, rule_set), key=f"set:{rule_set.id}")
        for rule_set in choice.sets
    ]
    face = Plate("button", 20, _contents("gear", texts("setup.adjust"), "", INK, LIP))
    return Row(*tiles, Tile(face, adjust, sinks=True, key="adjust"), gap=GAP, height=HEIGHT)


def _set_face(texts: Texts, choice: RuleChoice, rule_set: RuleSet) -> Widget:
    chosen = rule_set.id == choice.chosen
    length = texts("ui.minutes", n=rounded(minutes(choice.game, {**choice.options, **rule_set.options})))
    contents = _contents(_ICONS[rule_set.id], texts(f"rule_sets.{rule_set.id}.name"), length, GOLD if chosen else INK)
    if not chosen:
        return Plate("card", 20, contents)
    tick = Plate("gold", 16, Icon("check", 22, DARK_INK), width=32, height=32, margin=(7, 7))
    return Layers(Plate("lit", 20, contents), pinned(tick, "left"))


def _contents(icon: str, name: str, length: str, colour: str, lip: float = 0) -> Widget:
    def fitted(box: FRect) -> Widget:
        wide = box.w >= ONE_LINE
        return Column(
            Icon(icon, 46 if wide else 34, colour, height=56 if wide else 38),
            Label(name, 30 if wide else 24, "bold", colour, height=40 if wide else 62),
            Label(length, 24, colour=MUTED, height=30) if length else None,
        )

    return Fitted(fitted, margin=Edges(3, 6, 3, 4 + lip))


def about_set(texts: Texts, choice: RuleChoice, set_id: str) -> str:
    """The family's own set is told by what it changes."""
    if set_id != OURS:
        for_family = f"rule_sets.{set_id}.{choice.game.family}"
        return texts(for_family if for_family in texts else f"rule_sets.{set_id}.about")
    ours = choice.options if choice.chosen == OURS else choice.ours  # rules that are being adjusted are not noted yet
    changed = [option for option in rule_options(choice.game) if ours[option.name] != option.default]
    told = [
        f"{option_label(texts, option)}: {value_caption(texts, option, ours[option.name])}"
        for option in changed[:LISTED]
    ]
    others = [texts("setup.more_rules", n=len(changed) - LISTED)] if len(changed) > LISTED else []
    return "  ·  ".join(told + others)


def option_label(texts: Texts, option: Option) -> str:
    return texts(f"options.{option.name}.label")


def value_caption(texts: Texts, option: Option, value: str) -> str:
    return value if value.isdigit() else texts(f"options.{option.name}.{value}")
