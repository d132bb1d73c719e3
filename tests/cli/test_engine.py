import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from game.cli.engine import Engine
from game.rules.catalog import GAMES

ROOT = Path(__file__).parents[2]


def ask(*lines):
    engine = Engine()
    return [engine.answer(line) for line in lines]


def test_a_short_conversation():
    assert ask("new dammen fen=W:W32:B28", "status", "legal", "play 32x23:28", "show", "status", "legal") == [
        *("ok", "turn 0", "32x23:28", "ok", "23|", "won 0", ""),
    ]
    assert ask("games")[0].split() == list(GAMES)
    assert ask("new ur", "status")[1] == "throw 0"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "unknown command"),
        ("dance", "'dance'"),
        ("new", "needs a game"),
        ("new schaak", "'schaak'"),
        ("new ur pieces=4", "one of 7, 5, 3, 2"),
        ("new ur pieces", "NAME=VALUE"),
        ("new molen colour=red", "'colour'"),
        ("new dammen fen=W:W31,31:B1", "31 twice"),
        ("new solo level=no such file.toml", "no such file.toml"),
        ("new solo level=a\0b", "no such file"),
        ("play 31-22", "'31-22'"),
        ("play", "one move"),
        ("status now", "no arguments"),
        ("best", "needs a level"),
        ("best 6", "from 1 to 5"),
        ("best 3 ms=soon", "'soon'"),
        ("best 3 seed=x", "'x'"),
        ("best 3 depth=4", "'depth'"),
        ("analyse ms=soon", "'soon'"),
        ("analyse seed=1", "knows ms, not 'seed'"),
    ],
)
def test_an_error_names_its_cause_and_changes_nothing(line, cause):
    _, _, before, reply, after = ask("new dammen", "play 32-28", "show", line, "show")
    assert reply.startswith("error ")
    assert cause in reply
    assert after == before


def test_there_is_no_best_move_without_a_decision():
    assert ask("best 1")[0].startswith("error no game yet")
    assert ask("new ur", "best 1")[1] == "error the dice have to be thrown first"
    assert ask("new dammen fen=W:W:B1", "best 1")[1] == "error the game is over"


@pytest.mark.parametrize("game", GAMES)
def test_every_level_answers_with_a_legal_move_and_does_not_play_it(game):
    engine, random = Engine(), Random(1)
    engine.answer(f"new {game}")
    for level in range(1, 6):
        while engine.answer("status").startswith("throw"):
            engine.answer("play " + random.choice(engine.answer("legal").split()))
        legal, move = engine.answer("legal"), engine.answer(f"best {level} ms={2000 if game == 'solo' else 2} seed=-1")
        assert move in legal.split()
        assert engine.answer("legal") == legal
        engine.answer(f"play {move}")


def test_solo_says_none_when_no_jump_keeps_it_solvable(tmp_path):
    level = tmp_path / "my level.toml"
    level.write_text('name = "Rij"\nboard = ".oo.o"\n', encoding="utf-8")
    assert ask(f"new solo level={level}", "best 1", "play c1-a1", "best 5", "status") == [
        *("ok", "b1-d1", "ok", "none", "lost"),
    ]


def test_the_real_process_answers_each_line_without_pygame_and_ends_with_its_input():
    code = (
        "import sys; from game.cli import main; status = main(['engine']); sys.exit(status or 'pygame' in sys.modules)"
    )
    lines = b"new molen\r\n\xff\xfe\nbest 2 ms=5\nstatus"
    done = subprocess.run([sys.executable, "-c", code], input=lines, capture_output=True, cwd=ROOT, check=True)
    replies = done.stdout.decode().splitlines()
    assert [reply[:2] for reply in replies[:2]] + [replies[2][0], *replies[3:]] == ["ok", "er", "@", "turn 0"]


def test_the_conversation_in_the_manual():
    example = (ROOT / "docs" / "protocol.md").read_text(encoding="utf-8").split("```")[1].splitlines()[1:]
    assert ask(*(line.removeprefix("> ") for line in example[::2])) == example[1::2]


def test_the_path_of_a_level_keeps_its_spaces(tmp_path):
    path = tmp_path / "two  spaces.toml"
    path.write_text('name = "a"\nboard = "oo."')
    assert ask(f"new  solo level={path} \r\n", "legal") == ["ok", "a1-c1"]


def test_a_fen_may_be_written_as_other_programs_do():
    assert ask('new dammen fen=[FEN "B:B:W27, K28 : BK25:H0:F1"]', "show", "status") == ["ok", "27,K28|K25", "turn 1"]


def test_dice_and_victims_may_come_in_any_order():
    assert ask("new tricktrack", "play roll:5+3", "legal") == ask("new tricktrack", "play roll:3+5", "legal")
    assert ask("new dammen fen=W:W32:B28,19,1", "play 32x14:28,19", "show") == ["ok", "ok", "14|1"]
    assert ask("new tricktrack", "play roll:5+3+3")[1].startswith("error")


@pytest.mark.parametrize("line", ["{}", "new {}", "new ur {}", "new ur rules={}", "play {}", "new solo level={}"])
def test_an_error_is_short_however_long_its_line(line):
    reply = ask("new ur", line.format("x" * 10_000))[1]
    assert reply.startswith("error")
    assert len(reply) < 520


def test_a_line_over_the_limit_is_refused_before_it_ends_and_the_next_is_answered():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "main.py", "engine"], cwd=ROOT, **pipes) as engine:
        engine.stdin.write(b"x" * 20_000)
        engine.stdin.flush()
        assert engine.stdout.readline() == b"error the line is too long: the limit is 16 KB\n"
        assert engine.communicate(b"x" * 2_000_000 + b"\nnew ur\n")[0] == b"ok\n"


def test_analyse_gives_each_move_with_its_chance_the_best_first():
    assert ask("new boter-kaas-en-eieren", "analyse")[-1].split() == [
        "@d4=1.000",
        *(f"@{corner}=0.500" for corner in ("c3", "c5", "e3", "e5")),
        *(f"@{edge}=0.000" for edge in ("c4", "d3", "d5", "e4")),
    ]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([], "no game"),
        (["new ur"], "thrown first"),
        (["new solo"], "no opponent"),
        (["new dammen fen=W:W32:B28", "play 32x23:28"], "is over"),
    ],
)
def test_analyse_needs_a_choice(lines, cause):
    answer = ask(*lines, "analyse")[-1]
    assert answer.startswith("error")
    assert cause in answer
