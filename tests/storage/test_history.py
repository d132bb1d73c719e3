"""Every finished match with a person in it is kept once, and can be listed and replayed."""

import shutil
from datetime import UTC, datetime

import pytest

from game.cli import check
from game.modes.past import Duel, head_to_head, matches_of
from game.play.match import Player
from game.play.record import MatchRecord
from game.storage.history import History, PastMatch
from game.storage.saves import save_text
from tests.storage.samples import FORMAT_2, PAIR, new_match, play_on, resigned

(SAMPLE,) = (FORMAT_2 / "history").iterdir()


def listed(store):
    store.history.look()
    store.history.read_on(60)
    return store.history.matches


def test_the_sample_is_listed_for_the_person_it_was_merged_into(filled, open_store, monkeypatch):
    shutil.copytree(SAMPLE.parent, filled / "history")
    store = open_store()
    assert store.history.load(SAMPLE.name).outcome.winner == 0
    monkeypatch.delattr(History, "load")  # listing it must not need the rules
    ended = datetime(2025, 12, 31, 18, 32, 40, tzinfo=UTC)
    assert listed(store) == [PastMatch(SAMPLE.name, "kleine-molen", ended, ("0c11aa78", 3), (1, 2))]
    assert [len(matches_of(profile, listed(store))) for profile in store.people.known] == [0, 1]


def test_a_guests_match_is_kept_as_a_save_and_the_computers_own_is_not(tmp_path, open_store, restart, capsys):
    store, match = open_store(), play_on(new_match("ganzenbord", players=()), 10_000)
    store.record(match)
    store.record(resigned("ur", [Player(level=1)] * 2, 0))
    at_once = listed(store)
    store = restart(store)
    (past,), (path,) = listed(store), (tmp_path / "history").iterdir()
    assert ([past], past.seats, past.places[match.outcome.winner]) == (at_once, ("guest",) * 4, 1)
    assert (store.history.load(past.file).moves, check.run(path)) == (match.moves, 0)
    assert f"result: seat {match.outcome.winner} won" in capsys.readouterr().out


def test_the_first_result_stands_also_where_a_kill_kept_it_out_of_the_scores(tmp_path, open_store):
    store, match = open_store(), resigned("molen", PAIR, 0)
    match.id = "../../any text"
    store.record(match)
    store.close()
    (first,) = (tmp_path / "history").iterdir()
    first.rename(first.with_name(f"1999{first.name[4:]}"))
    (tmp_path / "scores.toml").unlink()
    store = open_store()
    match.resign(1)
    store.record(match)
    store.flush()
    assert [past.places for past in listed(store)] == [(2, 1)]


def test_two_copies_see_each_others_matches(open_store):
    one, other = open_store(), open_store()
    for store, game in ((one, "ur"), (other, "molen")):
        listed(store)
        store.record(resigned(game, PAIR, 0))
        store.flush()
    assert {past.game for past in listed(one)} == {past.game for past in listed(other)} == {"ur", "molen"}


@pytest.mark.parametrize(
    ("old", "new"), [("\n", "\r\n"), ('places = "1 2"', 'places = "1 2 3"'), ("2025-12-31T", "2025-13-31T")]
)
def test_an_edited_file_is_still_listed(old, new, filled, open_store):
    (filled / "history").mkdir()
    (filled / "history" / "a.toml").write_bytes(SAMPLE.read_text(encoding="utf-8").replace(old, new).encode())
    store = open_store()
    assert [past.places for past in matches_of(store.people.known[1], listed(store))] == [(1, 2)]


def test_files_put_there_by_hand_go_by_their_names_and_a_damaged_one_is_set_aside(tmp_path, open_store):
    store, folder = open_store(), tmp_path / "history"
    anna = store.people.add("Anna")
    folder.mkdir()
    for name, match in (("over", resigned("ur", PAIR, 1)), ("unfinished", new_match())):
        (folder / f"{name}.toml").write_text(save_text(MatchRecord.of(match), finished=False), encoding="utf-8")
    (folder / "cut.toml").write_bytes(SAMPLE.read_bytes()[:70])
    assert [(past.file, past.seats) for past in listed(store)] == [("over.toml", (anna.id, "guest"))]
    store.flush()
    assert [notice.file for notice in store.take_notices()] == ["history/cut.toml"]
    assert (folder / "cut.toml.damaged").exists()


def test_a_slow_disk_is_read_bit_by_bit(tmp_path, open_store):
    (tmp_path / "history").mkdir()
    for name in "ab":
        shutil.copy(SAMPLE, tmp_path / "history" / f"{name}.toml")
    history = open_store().history
    history.look()
    history.read_on(-1)
    assert ([past.file for past in history.matches], history.complete) == (["b.toml"], False)


def test_head_to_head_goes_by_places_and_counts_a_match_once(filled, open_store):
    people = open_store().people
    zoe, bram = people.known
    tables = [
        ((zoe.id, bram.id), (1, 2)),
        ((zoe.id, "0c11aa78", 2, 2), (2, 2, 1, 4)),
        ((zoe.id, "deleted"), (2, 1)),
        ((bram.id, "guest"), (1, 2)),
    ]
    matches = [PastMatch("", "ganzenbord", datetime.now(UTC), *table) for table in tables]
    assert head_to_head(zoe, matches, people.profiles) == {bram.id: Duel(1, 1, 0), 2: Duel(0, 0, 1)}
