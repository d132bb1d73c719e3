import sys
from collections import Counter
from datetime import date, timedelta
from subprocess import run

import pytest

from game.play.match import Player
from game.play.night import Night
from game.rules.catalog import GAMES
from game.storage import disk
from game.storage.progress import Best
from game.storage.scores import REMEMBERED, Record
from game.storage.settings import Settings
from game.storage.store import Setup, Store
from tests.storage.samples import ROOT, facts, from_a_position, new_match, play_on, resigned

ANNA, BRAM = Player("Anna"), Player("Bram")
ODD_NAME = "Zoë \"''' {0} \\n \x00\x1b\x7f\r\nfinished = true\n[a] 李"


def throws_in(store):
    return Counter({f"roll:{face}": n for tally in store.scores.throws.values() for face, n in tally.items()})


def throws_of(match):
    return Counter(move.text for move in match.line if move.odds)


@pytest.mark.parametrize("begin", [new_match, from_a_position])
@pytest.mark.parametrize("game", GAMES)
def test_loading_equals_playing(game, begin, open_store, restart):
    store = open_store()
    match = play_on(begin(game), 40, store)
    match.go_to(match.index - 3)
    match.context["A key of my own"] = ODD_NAME
    store.save(match)
    assert facts(store.load(game)) == facts(match)
    assert facts(restart(store).load(game)) == facts(match)


@pytest.mark.parametrize("end", [lambda match: match.resign(0), lambda match: match.agree_draw()])
def test_a_finished_match_loads_but_is_not_listed(end, open_store, restart):
    store, match = open_store(), new_match()
    end(match)
    store.save(match)
    assert store.unfinished() == []
    store = restart(store)
    assert (store.unfinished(), store.load("ur").outcome) == ([], match.outcome)


def test_a_save_is_a_snapshot(open_store, restart):
    store = open_store()
    match = play_on(new_match(), 5, store)
    play_on(match, 5).hand_over(0, 3)
    match.context["late"] = "yes"
    loaded = restart(store).load("ur")
    assert (loaded.index, loaded.players[0].human, loaded.context) == (5, True, {})


def test_unfinished_matches_are_listed_newest_first(open_store, restart):
    store = open_store()
    for game in ("ur", "molen", "dammen", "tricktrack", "ur"):
        store.save(new_match(game))
    store.forget("dammen")
    assert store.unfinished() == ["ur", "tricktrack", "molen"]
    store = restart(store)
    assert store.unfinished() == ["ur", "tricktrack", "molen"]
    store.save(store.load("molen"))
    store.forget("ur")
    assert restart(store).unfinished() == ["molen", "tricktrack"]


def test_many_steps_are_gathered_into_one_write(open_store, monkeypatch):
    written = []
    monkeypatch.setattr(disk, "write_whole", lambda path, data: written.append(path.name))
    monkeypatch.setattr("time.monotonic", lambda: 0.0)
    store = open_store()
    play_on(new_match(), 100, store)
    store.flush()
    assert sorted(written) == ["scores.toml", "ur.toml"]


def test_a_slot_is_never_a_path():
    with pytest.raises(ValueError, match="no slot"):
        Store(None).forget("../settings")


def test_opening_reads_only_the_settings_and_writes_nothing(filled):
    script = """
import pathlib, sys, threading
from game.storage.store import Store
folder = pathlib.Path(sys.argv[1])
sys.addaudithook(lambda event, args: event == "open" and print(pathlib.Path(args[0]).name))
Store(folder)
print(*(name in sys.modules for name in ("tomli_w", "filelock", "pygame")), threading.active_count())
"""
    result = run([sys.executable, "-c", script, filled], cwd=ROOT, capture_output=True, text=True, check=True)
    assert result.stdout.splitlines() == ["settings.toml", "False False False 1"]


def test_without_a_folder_everything_is_kept_in_memory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    store = Store(None)
    match = play_on(new_match(), 9, store)
    store.change_settings(volume=2)
    store.count_play("ur")
    store.close()
    assert facts(store.load("ur")) == facts(match)
    assert (store.settings.volume, store.counts, store.unfinished()) == (2, {"ur": 1}, ["ur"])
    assert list(tmp_path.iterdir()) == []


def test_names_stay_plain_text(open_store, restart):
    store, players = open_store(), (Player(ODD_NAME), BRAM)
    store.change_settings(names=[ODD_NAME], bindings={ODD_NAME: {"A": "UP", "a": "DOWN"}})
    store.remember_setup("ur", Setup({}, players))
    store.save(new_match("ur", players))
    store.record(resigned("molen", players, loser=1))
    store.save_night(Night(players, ["ur"]))
    store = restart(store)
    assert (store.settings.names, store.settings.bindings) == ((ODD_NAME,), {ODD_NAME: {"A": "UP", "a": "DOWN"}})
    assert store.last_setup("ur").players == store.night.players == players
    assert (store.unfinished(), store.load("ur").players[0].name) == (["night", "ur"], ODD_NAME)
    assert store.scores.names == [ODD_NAME, "Bram"]


@pytest.mark.parametrize("change", [{"volume": 11}, {"pace": "warp"}, {"muted": 1}, {"colour": "red"}])
def test_a_setting_that_could_not_be_read_back_is_refused(change):
    store = Store(None)
    with pytest.raises((ValueError, TypeError), match=next(iter(change))):
        store.change_settings(**change)
    assert store.settings == Settings()


def test_a_setup_with_options_that_the_game_lacks_is_not_offered(open_store, restart):
    store = open_store()
    store.remember_setup("ur", Setup({"pieces": "99"}, (ANNA, BRAM)))
    store.remember_setup("dammen", Setup({"fen": "W:WK4:B13"}, (ANNA, BRAM)))
    store = restart(store)
    assert (store.last_setup("ur"), store.last_setup("molen")) == (None, None)
    assert store.last_setup("dammen").options == {"fen": "W:WK4:B13"}


def test_results_are_scored_once_and_for_people_only(open_store, restart):
    store = open_store()
    won = resigned("molen", [ANNA, Player("Robot", 4)], loser=1)
    drawn = new_match("molen", [ANNA, Player()])
    store.record(drawn)  # not over yet
    drawn.agree_draw()
    lost, easy = resigned("molen", [ANNA, Player(level=5)], 0), resigned("molen", [Player(level=1), ANNA], 0)
    for match in (won, won, drawn, lost, easy, resigned("solo", [ANNA], 0)):
        store.record(match)
    store = restart(store)
    store.record(won)
    assert store.scores.records == {
        ("Anna", "molen"): Record(2, 1, 1, level_beaten=4),
        ("", "molen"): Record(draws=1),
        ("Anna", "solo"): Record(losses=1),
    }
    assert store.scores.total("Anna") == Record(2, 1, 2, 4)


@pytest.mark.parametrize(
    ("game", "dice"), [("ur", "tetrahedra"), ("tricktrack", "two_dice"), ("verlies-je-hoofd-niet", "one_die")]
)
def test_each_throw_counts_once_through_undo_and_reload(game, dice, open_store, restart):
    store = open_store()
    match = play_on(new_match(game), 30, store)
    match.go_to(4)
    store.save(match)
    store = restart(store)
    match = play_on(store.load(game), 40, store, seed=2)
    match.go_to(9)
    play_on(match, 70, store, seed=3)
    store.record(match)
    store = restart(store)
    assert throws_in(store) == throws_of(match)
    assert sum(count for _, count in store.scores.tally(dice)) == throws_of(match).total() > 0


def test_throws_of_abandoned_matches_count_and_a_waiting_match_is_not_counted_again(open_store):
    store = open_store()
    matches = [play_on(new_match("tricktrack"), 9, store)]
    matches += [play_on(new_match("ur"), 9, store) for _ in range(REMEMBERED + 3)]
    store.forget("ur")
    store.save(store.load("tricktrack"))
    assert throws_in(store) == sum(map(throws_of, matches), Counter())
    assert len(store.scores.counted) == REMEMBERED + 1


def test_throws_that_a_kill_kept_out_of_the_tally_count_when_the_match_goes_on(open_store, tmp_path):
    store = open_store()
    match = play_on(new_match(), 20, store)
    store.close()
    (tmp_path / "scores.toml").unlink()
    store = open_store()
    store.save(store.load("ur"))
    assert throws_in(store) == throws_of(match)


def test_stars_add_up_over_attempts(open_store, restart):
    store = open_store()
    store.record_level("kruis", 5, hints_used=2, within_par=True)
    assert store.progress.best("kruis").stars == 2
    store.record_level("kruis", 8, hints_used=0, within_par=False)
    progress = restart(store).progress
    assert (progress.best("kruis"), progress.best("other").stars) == (Best(True, True, True, 5), 0)


@pytest.mark.parametrize(
    ("days_ago", "streak"), [((), 0), ((0,), 1), ((1, 2), 2), ((0, 1, 3), 2), ((2, 3), 0), ((-1,), 0)]
)
def test_streak(days_ago, streak):
    store, today = Store(None), date(2025, 1, 1)
    for days in days_ago:
        store.record_daily(today - timedelta(days), 9, 0, True)
    assert store.progress.streak(today) == streak


def test_a_night_survives_a_restart_with_its_match(open_store, restart):
    store, night = open_store(), Night([ANNA, BRAM, Player("Cas", 2)], ["molen", "ganzenbord"])
    first = night.next_match()
    first.resign(1)
    night.record(first)
    store.save_night(night)
    play_on(night.next_match(), 3, store)
    store = restart(store)
    assert (store.night.rounds, store.night.standings()) == (night.rounds, night.standings())
    assert store.night.awaits(store.load("night"))
    store.save_night(None)
    assert store.night is None
    assert restart(store).night is None
