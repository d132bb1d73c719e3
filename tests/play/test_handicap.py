"""What a handicap changes in a match, and whom it helps."""

import pytest

from game.modes.honours import count_match
from game.play.handicap import Handicap
from game.play.match import Match, Player
from game.play.record import MatchRecord
from game.rules.catalog import GAMES
from game.rules.written import RulesError
from game.storage.store import Store
from tests.rules.position import span

PEOPLE = (Player("Pa"), Player("Noor"))
NONE, STRICT = Handicap(), Handicap(hints=False, undo=False)


def match_with(*handicaps, game="dammen", players=PEOPLE):
    return Match(GAMES[game], {}, players, handicaps=handicaps)


def test_the_foremost_men_stay_in_the_box_and_do_not_count_as_captured():
    match = match_with(Handicap(3), Handicap(10))
    assert match.rules.show(match.state) == f"{span(34, 50)}|{span(1, 10)}"
    assert len(match.rules.picture(match.state)) == 27
    assert GAMES["dammen"].rules().start().count(0) == 20


def test_it_follows_its_player_to_the_other_seat_and_into_a_record():
    again = MatchRecord.of(match_with(Handicap(5, hints=False), NONE).again(rotate=True)).replay()
    assert (again.players[1].name, again.handicaps[1], again.state.count(1)) == ("Pa", Handicap(5, False), 15)


@pytest.mark.parametrize(
    ("game", "handicaps", "cause"),
    [
        ("dammen", [Handicap(11), NONE], "up to 10 men fewer"),
        ("dammen", [Handicap(-1), NONE], "up to 10 men fewer"),
        ("molen", [Handicap(1), NONE], "only in the draughts games"),
        ("molen", [NONE], "2 seats"),
    ],
)
def test_an_impossible_handicap_is_refused(game, handicaps, cause):
    with pytest.raises(RulesError, match=cause):
        match_with(*handicaps, game=game)


@pytest.mark.parametrize(
    ("game", "handicaps", "helped"),
    [
        ("dammen", (Handicap(2), NONE), [False, True]),
        ("slagdam", (Handicap(2), NONE), [True, False]),
        ("dammen", (Handicap(4), Handicap(4)), [False, False]),
        ("dammen", (Handicap(2), Handicap(undo=False)), [True, True]),
        ("molen", (Handicap(hints=False), NONE), [False, True]),
    ],
)
def test_who_is_helped(game, handicaps, helped):
    assert [match_with(*handicaps, game=game).is_helped(seat) for seat in (0, 1)] == helped


def test_undo_goes_back_to_the_last_move_of_somebody_who_may():
    match = match_with(STRICT, NONE)
    points = []
    for move in ("32-28", "19-24", "37-32"):
        match.play(move)
        points.append(match.undo_point())
    assert points == [None, 1, 1]


@pytest.mark.parametrize(
    ("handicaps", "medal"), [((NONE, Handicap(1)), 0), ((Handicap(1), NONE), 4), ((STRICT, NONE), 4)]
)
def test_a_winner_who_was_helped_gets_the_win_but_no_medal(handicaps, medal):
    store = Store(None)
    store.people.add("Noor")
    match = match_with(*handicaps, players=(Player("Noor"), Player(level=4)))
    match.resign(1)
    assert [honour.medal for honour in count_match(store, match)] == ([medal] if medal else [])
    assert store.scores.total("Noor") == (1, 0, 0, medal)


def test_the_history_knows_a_handicap_before_and_after_a_restart(tmp_path):
    store = Store(tmp_path)
    for handicaps in ((), (STRICT, NONE)):
        match = match_with(*handicaps, game="molen" if handicaps else "dammen")
        match.resign(0)
        store.record(match)
    for reader in (store, Store(tmp_path)):
        reader.history.look()
        reader.history.read_on(60)
        assert {past.game: past.handicap for past in reader.history.matches} == {"dammen": False, "molen": True}
        reader.close()
