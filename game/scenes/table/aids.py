"""Which aids the table of a real match gets."""

from game.rules.enclosing import GoDraughts, Siege
from game.rules.goose import Goose
from game.rules.ludo import Ludo
from game.scenes.table.blunder_check import BlunderCheck
from game.scenes.table.danger import DangerSigns
from game.scenes.table.parts import Part
from game.scenes.table.square_guide import SquareGuide
from game.scenes.table.table import Table
from game.scenes.table.tries import SixTries
from game.scenes.table.walking import Walking


def match_aids(table: Table, *, warns: bool = True) -> tuple[Part, ...]:
    """Ganzenbord's one choice cannot be a blunder."""
    rules, check = table.match.rules, [BlunderCheck(table)] if warns and table.match.rules.seats > 1 else []
    if isinstance(rules, Goose):
        return Walking(table), SquareGuide(table, rules)
    if isinstance(rules, GoDraughts | Siege):
        return DangerSigns(table, rules), *check
    return *watching_aids(table), Walking(table), *check


def watching_aids(table: Table) -> tuple[Part, ...]:
    """Those that a replay and a lesson have too."""
    return (SixTries(table),) if isinstance(table.match.rules, Ludo) else ()
