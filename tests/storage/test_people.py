"""Profiles: where they come from, what follows a person, and what a kill or a second copy does to them."""

import shutil
from datetime import date, timedelta

import pytest

from game.modes.renaming import delete_person, merge_people, rename_person
from game.play.match import Player
from game.play.night import Night
from game.storage import disk
from game.storage import people as people_module
from game.storage.profiles import PROFILES
from game.storage.reading import FileError
from game.storage.scores import Record
from game.storage.store import Setup, Store
from tests.storage.samples import ZOE, new_match, resigned, sample

RIVAL = Player(level=2)


def names(profiles):
    return [profile.name for profile in profiles]


def win(store, name, game="molen"):
    store.record(resigned(game, [Player(name), RIVAL], 1))


@pytest.fixture
def released(filled):
    """A folder as version 1.0.0 left it."""
    (filled / "profiles.toml").unlink()
    shutil.rmtree(filled / "progress")
    return filled


def test_the_people_in_old_scores_become_profiles_and_no_old_file_changes(released, open_store, restart):
    before = {path: path.read_bytes() for path in released.rglob("*.toml")}
    store = open_store()
    assert names(store.people.known) == ["Bram", ZOE]
    store = restart(store)
    assert names(PROFILES.from_file(released / "profiles.toml").known) == ["Bram", ZOE]
    assert store.people.records(store.people.known[0]) == {"dammen": Record(wins=1, level_beaten=4)}
    assert store.people.records(store.people.guest) == {"molen": Record(draws=1)}
    assert store.progress.stars > 0 == store.progress_of(store.people.known[0]).stars
    assert {path: path.read_bytes() for path in before} == before


def test_a_first_start_that_was_cut_off_is_done_again_with_the_same_people(released, open_store, restart):
    (released / disk.TEMPORARY).write_text(sample("profiles.toml")[:90], encoding="utf-8")
    one, other = open_store(), open_store()
    assert one.people.known == other.people.known
    other.people.update(other.people.known[0], portrait="cook")
    one.close()
    assert [(each.name, each.portrait) for each in restart(other).people.known] == [("Bram", "cook"), (ZOE, "robot")]
    assert not (released / disk.TEMPORARY).exists()


def test_whoever_was_deleted_does_not_come_back(released, open_store, restart):
    store = open_store()
    store.remember_setup("ur", Setup({}, (Player("Bram"), RIVAL)))
    store.people.set_puzzler(store.people.known[0])
    store.record_level("kruis", 5, 0, True)
    store.flush()
    for profile in store.people.known:
        delete_person(store, profile)
    store = restart(store)
    assert (store.people.known, store.last_setup("ur").players[0].name) == ([], "")
    assert (store.people.records(store.people.add("Bram")), list((released / "progress").iterdir())) == ({}, [])


def test_results_follow_a_new_name_and_a_namesake_starts_afresh(open_store, restart):
    store = open_store()
    anna = store.people.add("Anna")
    win(store, "Anna")
    rename_person(store, anna, "Annie")
    win(store, "Anna")  # a match that was begun before
    store.people.add("Anna")
    people = restart(store).people
    assert [people.records(each) for each in people.known] == [{"molen": Record(2, 0, 0, 2)}, {}]


def test_a_rename_that_a_kill_kept_out_of_the_scores_loses_no_result(tmp_path, open_store):
    store = open_store()
    anna = store.people.add("Anna")
    win(store, "Anna")
    store.flush()
    unrenamed = (tmp_path / "scores.toml").read_bytes()
    rename_person(store, anna, "Annie")
    store.close()
    (tmp_path / "scores.toml").write_bytes(unrenamed)
    people = open_store().people
    people.add("Anna")
    assert [people.medal(each, "molen") for each in people.known] == [2, 0]


def test_games_under_way_follow_a_rename_or_a_delete_and_keep_their_order(open_store, restart):
    store = open_store()
    oma, bram = store.people.add("Oma"), store.people.add("Bram")
    for game, name in (("molen", "Oma"), ("ur", "Bram"), ("dammen", "Cas")):
        store.save(new_match(game, [Player(name), RIVAL]))
    store.save_night(Night([Player("Oma"), Player("Bram")], ["ur"]))
    rename_person(store, oma, "Oma Els")
    delete_person(store, bram)
    store = restart(store)
    slots = [slot for slot in store.unfinished() if slot != "night"]
    assert [store.load(slot).players[0].name for slot in slots] == ["Cas", "", "Oma Els"]
    assert names(store.night.players) == ["Oma Els", ""]


def test_names_that_differ_only_in_capitals_are_one_person():
    store = Store(None)
    store._scores.change(lambda scores: scores._replace(records={(name, "ur"): Record(1) for name in ("An", "an")}))
    (profile,) = store.people.known
    assert store.people.records(profile) == {"ur": Record(2)}


def test_a_copy_with_an_old_view_takes_nothing_from_the_others_people(open_store, restart):
    one = open_store()
    anna, ana = one.people.add("Anna"), one.people.add("Ana")
    win(one, "Anna")
    one.people.set_puzzler(ana)
    one.record_level("kruis", 5, 0, True)
    one.flush()
    other = open_store()
    assert len(other.people.known) == 2
    merge_people(one, anna, ana)
    one.people.add("Annie")
    one.close()
    delete_person(other, ana)
    rename_person(other, anna, "Annie")
    store = restart(other)
    earned = [(store.progress_of(each).stars, store.people.medal(each, "molen")) for each in store.people.known]
    assert earned == [(3, 2), (0, 0)]


def test_a_merge_brings_everything_together(open_store, restart):
    store = open_store()
    for name, game, level in (("Opa", "molen", "a"), ("Jan", "ur", "b")):
        profile = store.people.add(name)
        win(store, name, game)
        store.people.add_feats(profile, [game])
        store.people.set_puzzler(profile)
        store.record_level(level, 5, 0, True)
    store.people.set_company(store.people.known)
    merge_people(store, *store.people.known)
    store = restart(store)
    (opa,) = store.people.known
    assert (set(store.people.records(opa)), opa.feats) == ({"molen", "ur"}, {"molen", "ur"})
    assert (store.people.company, store.people.puzzler, set(store.progress.levels)) == ([opa], opa, {"a", "b"})


def test_the_guests_stars_and_results_can_be_claimed(released, open_store, restart):
    store = open_store()
    old, (bram, zoe) = store.progress, store.people.known
    store.people.claim_guests_solo(bram)
    store.people.claim_results(bram, "")
    store.record_daily(date(2030, 1, 1), 4, 0, True)
    store = restart(store)
    bram, zoe = store.people.known
    assert (store.progress_of(bram), store.progress.stars, store.progress_of(zoe).stars) == (old, 3, 0)
    assert (set(store.people.records(bram)), store.people.unclaimed_names) == ({"dammen", "molen"}, [])


def test_two_copies_keep_each_others_people(open_store, restart):
    one, other = open_store(), open_store()
    for store, name, feat in ((one, "Anna", "a"), (other, "Bram", "b"), (other, "Anna", "c")):
        store.people.add_feats(store.people.add(name), [feat])
    one.close()
    assert {each.name: each.feats for each in restart(other).people.known} == {"Anna": {"a", "c"}, "Bram": {"b"}}


def test_the_evening_lasts_while_games_are_played(open_store, restart, monkeypatch):
    store, start = open_store(), people_module.now()
    company = [store.people.add("Anna"), store.people.guest, store.people.guest]
    store.people.set_company(company)
    for hours, expected in ((4, company), (8, company), (14, []), (15, [])):
        monkeypatch.setattr(people_module, "now", lambda hours=hours: start + timedelta(hours=hours))
        store = restart(store)
        assert (store.people.company, store.people.last_company) == (expected, company)
        store.people.note_game("ur")


def test_guests_among_themselves_start_no_evening():
    people = Store(None).people
    people.join_company([people.guest, people.guest])
    assert people.company == []
    people.join_company([people.add("Anna"), people.guest])
    people.join_company([people.guest, people.add("Bram")])
    assert names(people.company) == ["Anna", "", "Bram"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('id = "3fa91c02"', 'id = "../x"', "line 13: '../x' is no id"),
        ('"b7d04e55", "0c11aa78"', '"a/b"', "'a/b' is no id"),
        ('id = "3fa91c02"', 'id = "0c11aa78"', "the id '0c11aa78' is somebody else's"),
        ('name = "Bram"', 'name = "Player 2"', "that is what a guest is called"),
        ('name = "Zoë \\"Z\\" {x}"', 'name = "Bram"', "two people are called 'Bram'"),
        ('"pirate"', '"piraat"', "did you mean 'pirate'"),
        ("walk = true", "wolk = true", "did you mean 'walk'"),
    ],
)
def test_a_mistake_in_the_profiles_is_named(old, new, cause):
    with pytest.raises(FileError, match=cause):
        PROFILES.from_bytes(sample("profiles.toml").replace(old, new).encode())
