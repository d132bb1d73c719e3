"""Files that a virus scanner or a backup has open. Only on Windows is that real: elsewhere it is acted."""

import errno
import os
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.storage import disk, held, writer
from game.storage.folder import HELD, FileNotice
from game.storage.recognise import read_any
from tests.storage.samples import USES, facts, new_match, play_on
from tests.waiting import wait_until


def refusal(path):
    return PermissionError(errno.EACCES, "in use by another process", str(path))


@pytest.fixture
def holding(monkeypatch):
    """Gives a context in which another program has a file open, and with `reading=False` lets nobody read it."""
    kept = {}

    def guard(name):
        real = getattr(Path, name)

        def guarded(path, *arguments, **keywords):
            touched = kept.keys() & {path, *arguments}
            if touched and not (name == "open" and kept[path]):
                raise refusal(path)
            return real(path, *arguments, **keywords)

        monkeypatch.setattr(Path, name, guarded)

    @contextmanager
    def acted(path, reading=True):
        kept[path] = reading
        yield
        del kept[path]

    @contextmanager
    def really(path, reading=True):
        import _winapi

        share_read = 1 if reading else 0
        handle = _winapi.CreateFile(str(path), _winapi.GENERIC_READ, share_read, 0, _winapi.OPEN_EXISTING, 0, 0)
        yield
        _winapi.CloseHandle(handle)

    monkeypatch.setattr(held, "PAUSE", 0.005)
    monkeypatch.setattr(writer, "AGAIN", 0.01)
    if sys.platform == "win32":
        return really
    monkeypatch.setattr(held, "POSSIBLE", True)
    for name in ("replace", "rename", "unlink", "open"):
        guard(name)
    return acted


def stand_ins(folder):
    return list(folder.rglob(f"*{held.STAND_IN}"))


def test_a_file_that_is_held_for_a_moment_is_written_at_the_next_try(tmp_path, holding, monkeypatch):
    path = tmp_path / "file.toml"
    path.write_bytes(b"old")
    hold = holding(path)
    hold.__enter__()
    monkeypatch.setattr(held.time, "sleep", lambda _: hold.__exit__(None, None, None))
    assert disk.put_in_place(path, b"new")
    assert (path.read_bytes(), stand_ins(tmp_path)) == (b"new", [])


@pytest.mark.parametrize("reading", [True, False])
@pytest.mark.parametrize("name", USES)
def test_a_change_reaches_its_file_by_itself_once_that_is_let_go(name, reading, filled, open_store, holding):
    read, change = USES[name]
    store, before = open_store(), (filled / name).read_bytes()
    read(store)
    with holding(filled / name, reading):
        change(store)
        store.flush()
        assert (store.take_notices(), store.keeps_saves) == ([], True)
    wait_until(lambda: not stand_ins(filled))
    store.flush()  # on Windows a file cannot be read until its renaming has ended
    assert (filled / name).read_bytes() != before
    assert read_any(filled / name)[1]


def test_nothing_is_lost_or_counted_twice_if_files_are_held_from_one_run_into_the_next(
    filled, open_store, restart, holding
):
    store, match = open_store(), new_match()
    with holding(filled / "counts.toml"), holding(filled / "saves/ur.toml"):
        for _ in range(2):
            play_on(match, 3, store)
            store.count_play("ur")
            store = restart(store)
            assert facts(store.load("ur")) == facts(match)
        assert store.unfinished()[0] == "ur"
    store.change_settings(volume=1)
    store.flush()
    assert stand_ins(filled) == []
    assert read_any(filled / "counts.toml")[1]["ur"] == 4
    assert facts(read_any(filled / "saves/ur.toml")[1]) == facts(match)


def test_what_is_removed_while_it_is_held_stays_away(filled, open_store, restart, holding):
    store = open_store()
    with holding(filled / "saves/ur.toml"), holding(filled / "levels/kruis.toml"):
        store.forget("ur")
        store.delete_level("levels/kruis.toml")
        store = restart(store)
        assert ("ur" in store.unfinished(), store.load("ur"), store.own_levels()) == (False, None, [])
    store.change_settings(volume=1)
    store.flush()
    assert not [*filled.rglob("ur.*"), *filled.rglob("kruis.*")]


def test_a_stand_in_gives_way_to_what_an_earlier_version_wrote_since(filled, open_store, restart):
    stale = held.stand_in(filled / "counts.toml")
    stale.write_text('format = 1\nkind = "counts"\n[plays]\nur = 1\n')
    os.utime(stale, (1e9, 1e9))
    store = open_store()
    store.count_play("ur")
    assert restart(store).counts["ur"] == 3
    assert not stale.exists()


def test_a_file_that_could_not_be_read_at_the_start_gets_its_changes_later(filled, open_store, holding):
    with holding(filled / "counts.toml", reading=False):
        store = open_store()
        store.count_play("ur")
        store.flush()
    wait_until(lambda: read_any(filled / "counts.toml")[1] == {"ur": 3, "dammen": 1})


def test_the_player_is_told_only_if_the_stand_in_is_held_too(filled, open_store, holding):
    path, store = filled / "counts.toml", open_store()
    with holding(path), holding(Path(shutil.copy(path, held.stand_in(path)))):
        store.count_play("ur")
        store.flush()
        assert (store.take_notices(), store.keeps_saves) == ([FileNotice(HELD, "counts.toml")], False)
    wait_until(lambda: read_any(path)[1]["ur"] == 3 and store.keeps_saves)
