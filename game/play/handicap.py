"""What a stronger player gives up, so that everybody at the table can try his best."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.catalog import Game
from game.rules.core import AnyRules
from game.rules.draughts import Draughts
from game.rules.written import RulesError

MOST_MEN_FEWER = 10


class Handicap(NamedTuple):
    men_fewer: int = 0  # in the draughts games
    hints: bool = True
    undo: bool = True


NO_HANDICAP = Handicap()


def gives_men(game: Game) -> bool:
    return game.family == "draughts"


def any_handicap(handicaps: Sequence[Handicap]) -> bool:
    return any(handicap != NO_HANDICAP for handicap in handicaps)


def fewer_men_help(rules: AnyRules) -> bool:
    """Whoever has to lose all his men is the better for starting with fewer."""
    return isinstance(rules, Draughts) and rules.variant.giveaway


def is_helped(rules: AnyRules, own: Handicap, other: Handicap) -> bool:
    """Whether a seat is better off than another in any way."""
    by_men = own.men_fewer > other.men_fewer if fewer_men_help(rules) else own.men_fewer < other.men_fewer
    return by_men or own.hints > other.hints or own.undo > other.undo


def handicapped(rules: AnyRules, handicaps: Sequence[Handicap]) -> AnyRules:
    """The rules whose start lacks the men that are given."""
    if len(handicaps) != rules.seats:
        raise RulesError(f"this game has {rules.seats} seats, so it needs as many handicaps, not {len(handicaps)}")
    fewer = [handicap.men_fewer for handicap in handicaps]
    if not any(fewer):
        return rules
    if not isinstance(rules, Draughts):
        raise RulesError("only in the draughts games can a side start with fewer men")
    if not all(0 <= men <= MOST_MEN_FEWER for men in fewer):
        raise RulesError(f"a side starts with up to {MOST_MEN_FEWER} men fewer")
    return rules.with_fewer_men(fewer)
