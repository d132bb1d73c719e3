"""What each square of Ganzenbord does to whoever lands on it, read from the tables that the rules play by."""

from typing import NamedTuple

from game.rules.goose import (
    BRIDGE,
    BUMP_FEE,
    CROSS_TOLL,
    GEESE,
    LAST,
    LUCKY_STARTS,
    MISHAPS,
    OVER_THE_BRIDGE,
    START,
    STAY_TOLL,
    Goose,
    Wait,
    key_ending,
)
from game.rules.picture import FREE


class Fate(NamedTuple):
    """One way in which a turn ends."""

    end: int  # the square
    price: int = 0
    wait: Wait = Wait.NO


class SquareRule(NamedTuple):
    number: int
    kind: str  # start, plain, lucky, goose, bridge, last, or the name of a mishap
    fates: tuple[Fate, ...] = ()  # of several, the player chooses one; a goose has none, as the turn goes on
    flights: tuple[tuple[tuple[int, ...], int], ...] = ()  # throws that fly from the start, each with its square
    bump_fee: int = 0  # on a plain square: what he pays who has to make way there
    ending: str = ""  # of the key of its text, where a house rule has changed it


def square_rule(rules: Goose, number: int) -> SquareRule:
    if number == START:
        return SquareRule(number, "start", flights=tuple(sorted(LUCKY_STARTS.items())))
    if number in GEESE:
        return SquareRule(number, "goose")
    variant = rules.variant
    if number == BRIDGE and not variant.chips:
        return SquareRule(number, "bridge", (Fate(OVER_THE_BRIDGE),), ending=FREE)
    if number == BRIDGE:
        return SquareRule(number, "bridge", (Fate(BRIDGE, STAY_TOLL), Fate(OVER_THE_BRIDGE, CROSS_TOLL)))
    if number in MISHAPS:
        notice, price, wait, end = variant.mishap(number)
        return SquareRule(number, notice.rpartition(".")[2], (Fate(end, price, wait),), ending=key_ending(price, wait))
    stays = (Fate(number),)
    if number == LAST:
        ending = ("_easy" if variant.finish == "easy" else "") + ("" if variant.chips else FREE)
        return SquareRule(number, "last", stays, ending=ending)
    if flights := tuple(flight for flight in LUCKY_STARTS.items() if flight[1] == number):
        return SquareRule(number, "lucky", stays, flights)
    return SquareRule(number, "plain", stays, bump_fee=BUMP_FEE if variant.bump_fee and variant.chips else 0)
