"""Mistakes, faults and answers where nobody reads the program's output."""

import os
import sys

import pytest

from game import __version__
from game.cli import flags, main, no_console
from game.storage.log import LOG
from tests.storage.samples import FORMAT_1


@pytest.fixture
def boxes(monkeypatch, tmp_path):
    """The messages that are shown."""
    shown = []
    monkeypatch.setattr(no_console, "message_box", lambda message, error: shown.append(message))
    monkeypatch.setattr("game.storage.store.default_folder", lambda: tmp_path / "usual")
    return shown


@pytest.fixture
def windowed(monkeypatch):
    """Runs the program as Windows runs one without a console."""

    def run(*arguments):
        with monkeypatch.context() as patch:
            for stream in ("stdin", "stdout", "stderr"):
                patch.setattr(sys, stream, None)
            return main(list(map(str, arguments)))

    return run


def test_a_mistake_is_shown_in_the_language_asked_for_and_gets_one_line_in_the_log(boxes, windowed, tmp_path):
    assert windowed("--size", "big", "--lang", "nl", "--data-dir", tmp_path) == 2
    (message,) = boxes
    assert all(part in message for part in ("kan niet verder", "'big'", str(tmp_path / LOG)))
    assert ["'big'" in line for line in (tmp_path / LOG).read_text(encoding="utf-8").split("\n") if line] == [
        False,
        True,
    ]


def test_a_data_folder_that_takes_no_log_leaves_it_to_the_usual_one(boxes, windowed, tmp_path):
    (tmp_path / "file").touch()
    assert windowed("--data-dir", tmp_path / "file") == 2
    assert "must be a folder" in (tmp_path / "usual" / LOG).read_text(encoding="utf-8")
    assert "usual" in boxes[0]


@pytest.mark.parametrize("broken", ["game.ui.window.Window.__init__", "game.ui.texts.Texts.__init__"])
def test_a_fault_at_the_start_is_told_even_without_the_texts(boxes, windowed, tmp_path, monkeypatch, broken):
    monkeypatch.setattr(broken, lambda *_, **__: 1 / 0)
    assert windowed("--data-dir", tmp_path) == 1
    assert "ZeroDivisionError" in boxes[0]
    assert "Traceback" in (tmp_path / LOG).read_text(encoding="utf-8")


def test_what_a_command_prints_is_shown(boxes, windowed, tmp_path):
    with pytest.raises(SystemExit):
        windowed("--version")
    assert [windowed("check", path) for path in (FORMAT_1 / "counts.toml", tmp_path / "none")] == [0, 1]
    assert windowed("engine") == 2
    wanted = (__version__, "kind: counts", "no such file", "spellendoos-console.exe")
    assert all(part in message for part, message in zip(wanted, boxes, strict=True))


def test_with_a_console_there_is_no_box_and_no_log(boxes, tmp_path):
    assert main(["--size", "big", "--data-dir", str(tmp_path)]) == 2
    assert (boxes, list(tmp_path.iterdir())) == ([], [])


@pytest.mark.parametrize(
    ("arguments", "shown"), [("--size big", 1), ("--kiosk --size big", 0), ("screenshot --size big", 0)]
)
def test_a_bundle_under_a_desktop_shows_a_box_unless_a_service_may_be_waiting(
    boxes, tmp_path, monkeypatch, arguments, shown
):
    monkeypatch.setattr(no_console, "FROZEN", True)
    (tmp_path / "session").write_text("earlier lines\n")
    with (tmp_path / "session").open("a") as session_log:
        monkeypatch.setattr(sys, "stderr", session_log)
        assert main([*arguments.split(), "--data-dir", str(tmp_path)]) == 2
    assert (len(boxes), (tmp_path / LOG).exists()) == (shown, True)
    assert "'big'" in (tmp_path / "session").read_text()


def test_a_script_that_reads_a_bundles_errors_is_never_kept_waiting(tmp_path, monkeypatch):
    monkeypatch.setattr(no_console, "FROZEN", True)
    reading, writing = os.pipe()
    with os.fdopen(reading), os.fdopen(writing, "w") as pipe, (tmp_path / "errors").open("w") as file:
        for stream in (pipe, file):
            monkeypatch.setattr(sys, "stderr", stream)
            assert not no_console.is_unread()


@pytest.mark.parametrize(("encoding", "shown"), [("utf-8", "Zoë/??: gone"), ("ascii", "Zo?/??: gone")])
def test_a_letter_that_x_cannot_show_does_not_cost_the_cause(encoding, shown):
    assert no_console.fit_for_x("Zoë/Жя: gone", encoding) == shown


def test_the_commands_that_are_told_from_files_are_all_that_there_are():
    with pytest.raises(flags.UsageError) as refusal:
        flags.parse(["dance"])
    assert str(refusal.value).replace("'", "").endswith(f"(choose from {', '.join(flags.COMMANDS)})")
