"""Who sits down, what a match earns, and what is suggested next."""

import pytest

from game.modes.honours import Honour
from game.modes.keeping import MatchKeeper
from game.modes.next_up import related_game, stronger_rivals
from game.modes.seating import Queue, seated
from game.play.match import Match, Player
from game.rules.catalog import GAMES
from game.storage.store import Store
from tests.storage.samples import resigned

ANNA, BRAM, CAS, DIRK = (Player(name, colour="red") for name in ("Anna", "Bram", "Cas", "Dirk"))


def who(players):
    return [player.name or player.level for player in players]


@pytest.mark.parametrize(
    ("game", "people", "last", "expected"),
    [
        ("ganzenbord", [ANNA], [], ["Anna", 2, 2, 2]),
        ("ganzenbord", [ANNA, BRAM, CAS], [DIRK, Player(level=4)], ["Anna", "Bram", "Cas"]),
        ("ganzenbord", [ANNA, BRAM], [BRAM, Player(level=4), ANNA], ["Bram", 4, "Anna"]),
        ("molen", [ANNA], [Player(level=5, colour="red"), BRAM], [5, "Anna"]),
        ("molen", [ANNA], [BRAM, CAS], ["Anna", 2]),
    ],
)
def test_people_take_the_seats_with_a_colour_each(game, people, last, expected):
    players = seated(GAMES[game], people, last, 2)
    assert (who(players), len({player.colour for player in players})) == (expected, len(expected))
    assert next(player for player in players if player.human).colour == "red"


def test_the_winner_stays_and_everybody_gets_a_turn():
    queue, table, challengers = Queue(), [BRAM, ANNA], []
    for _ in range(4):
        match = resigned("molen", table, 0)
        queue.note(match)
        table = queue.winner_stays(match, [ANNA, BRAM, CAS, DIRK])
        challengers.append(who(table))
    assert challengers == [[name, "Anna"] for name in ("Cas", "Dirk", "Bram", "Cas")]
    assert queue.winner_stays(resigned("molen", [ANNA, BRAM], 0), [ANNA, BRAM]) == []


@pytest.mark.parametrize(("level", "loser", "expected"), [(2, 1, ["Anna", 3]), (2, 0, []), (5, 1, [])])
def test_the_next_rival_follows_a_win(level, loser, expected):
    assert who(stronger_rivals(resigned("molen", [ANNA, Player(level=level)], loser))) == expected


def test_a_related_game_seats_everybody_and_was_not_just_played():
    four, six = (Match(GAMES["ganzenbord"], {"players": count}) for count in "46")
    assert related_game(four, list(GAMES), ["verlies-je-hoofd-niet"]).id == "hindernis"
    assert related_game(six, list(GAMES), []).group == "dice"
    assert related_game(four, ["ganzenbord"], []) is None


def test_honours_are_earned_once_whatever_is_undone_or_played_again():
    store = Store(None)
    store.people.add("Anna")
    match, keeper = Match(GAMES["kleine-molen"], None, [ANNA, Player(level=3)]), MatchKeeper(store)
    moves = ["@d3", "@d5", "@c3", "@e5", "@e3"]
    match.play_all(moves)
    for _ in range(2):
        keeper.keep(match)
        assert keeper.honours == [Honour(0, medal=3), Honour(0, feat="quick-row")]
    match.go_to(4)
    keeper.keep(match)
    match.play("@e3")
    keeper.keep(match)
    assert (keeper.honours, keeper.replayed_ending) == ((), True)
    again, keeper = match.again(rotate=False), MatchKeeper(store)
    again.play_all(moves)
    keeper.keep(again)
    store.history.look()
    assert (keeper.honours, keeper.replayed_ending, len(store.history.matches)) == ((), False, 2)
    assert (store.people.known[0].feats, store.people.guest.feats) == ({"quick-row"}, set())
