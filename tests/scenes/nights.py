"""Nights at a chosen point, for the tests of their screens."""

from random import Random

from game.play.match import RESIGNED, Player
from game.play.night import Night
from game.rules.catalog import PAWN_COLOURS
from game.rules.core import Outcome

QUICK = "kleine-molen"


def with_results(players, games, winners=()):
    """`players` may be a number of people, who are called A, B, and so on. `winners` has a seat for each round."""
    if isinstance(players, int):
        players = [Player(name, 0, colour) for name, colour in zip("ABCDEF"[:players], PAWN_COLOURS, strict=False)]
    night = Night(players, games)
    for winner in winners:
        match = night.next_match()
        match.ending = Outcome(winner, RESIGNED)
        night.record(match)
    return night


def begin(box, night):
    box.store.save_night(night)
    box.store.forget("night")
    box.scenes.home()
    box.services.routes.night()
    box.tick()
    return night


def win(box):
    """Play the match on the table up to its last move, without a frame passing."""
    table, random = box.scene, Random(1)
    while not table.match.outcome:
        table.play(random.choice(table.match.legal))
    assert table.match.outcome.winner is not None
    return table


def points(night):
    return {standing.player.name: standing.points for standing in night.standings()}
