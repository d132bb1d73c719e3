"""A position while it is being set up."""

import pytest

from game.modes.honours import count_match
from game.play.handicap import Handicap
from game.play.match import Match, Player
from game.play.position_draft import PositionDraft
from game.rules.catalog import GAMES
from game.rules.picture import Note
from game.storage.store import Store


@pytest.fixture
def draft():
    players, handicaps = [Player("Anna"), Player(level=5)], [Handicap(2, hints=False), Handicap()]
    return PositionDraft(Match(GAMES["dammen"], players=players, handicaps=handicaps))


@pytest.mark.parametrize(
    ("fen", "note"),
    [
        ("W:W3:B9", Note("club.fault.far_row", n=3)),
        ("W:W28:B", Note("club.fault.no_pieces", 1, 20)),
        ("W:W30-50:B1", Note("club.fault.too_many", 0, 20)),
        ("B:W41,47:B36", Note("club.fault.no_move", 1)),
    ],
)
def test_a_position_that_cannot_be_played_is_taken_and_says_why(draft, fen, note):
    assert (draft.paste(fen), draft.fault.note) == (None, note)


@pytest.mark.parametrize(("text", "key"), [("hello", "no_fen"), ("W:W51:B1", "no_fen"), ("W:W28:BK28", "twice")])
def test_what_is_no_position_changes_nothing(draft, text, key):
    assert (draft.paste(text).note.key, draft.changed) == (f"club.fault.{key}", False)


def test_undo_and_redo_go_through_the_changes(draft):
    draft.paste('[FEN "B:W28:BK9."]')
    draft.clear()
    draft.step(-1)
    assert (draft.fen, draft.can_step(1)) == ("B:W28:BK9", True)
    draft.pass_turn()
    draft.step(1)
    assert (draft.fen, draft.can_step(1)) == ("W:W28:BK9", False)


def test_the_men_of_a_handicap_are_taken_off_once_and_the_rest_of_it_follows_its_player(draft):
    draft.order.reverse()
    match = draft.match(seed=1)
    assert (match.state.count(0), match.players[1].name, match.handicaps[1]) == (18, "Anna", Handicap(hints=False))


@pytest.mark.parametrize("counts", [False, True])
def test_a_win_from_the_editor_does_not_count_but_one_from_the_option_fen_does(draft, counts):
    store = Store(None)
    draft.paste("W:W7:B12")
    match = Match(GAMES["dammen"], {"fen": draft.fen}, [Player("Anna"), Player()]) if counts else draft.match(seed=1)
    match = match.again(rotate=True)
    match.play(match.legal[0].text)
    match.resign(1)
    count_match(store, match)
    store.history.look()
    assert (bool(store.scores.records), bool(store.history.matches)) == (counts, counts)
