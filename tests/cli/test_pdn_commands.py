"""`check FILE.pdn`, `export SAVE` and `--open`."""

import pytest

from game.cli import main
from game.cli.flags import parse
from game.play.match import Match, Player
from game.play.record import MatchRecord
from game.rules.catalog import GAMES
from game.storage.saves import save_text

GAME = '[White "Zoë"]\n[Black "Els"]\n\n1. 32-28 19-23\n2. 28x19 2-0\n\n'


@pytest.fixture
def run(tmp_path, capsys):
    def command(word, data, name="games.pdn"):
        (tmp_path / name).write_bytes(data)
        return main([word, str(tmp_path / name)]), *capsys.readouterr()

    return command


def save_of(game, *moves):
    match = Match(GAMES[game], players=[Player("Zoë"), Player("Els")])
    match.play_all(moves)
    return save_text(MatchRecord.of(match), finished=False).encode()


@pytest.mark.parametrize(
    ("encoding", "line_end", "name"),
    [("utf-8", "\n", "a.PDN"), ("utf-8-sig", "\r\n", "a"), ("utf-16", "\r\r\n", "a.txt"), ("cp1252", "\r", "a.pdn")],
)
def test_check_gives_each_game_a_line_and_names_a_bad_move(run, encoding, line_end, name):
    text = GAME + GAME.replace("28x19", "28x17") + GAME
    status, out, err = run("check", text.replace("\n", line_end).encode(encoding), name)
    fault = "line 11: '28x17' is not a legal move: the longest capture is compulsory"
    assert out.splitlines() == [
        "game 1: 3 plies; Zoë - Els; 2-0",
        f"game 2: {fault}",
        "game 3: 3 plies; Zoë - Els; 2-0",
    ]
    assert (status, err.partition(f"{name}: ")[2]) == (1, f"game 2, {fault} (1 of 3 games cannot be read)\n")


def test_a_letter_of_another_code_page_or_a_control_character_costs_no_game(run):
    assert run("check", b'[White "M\x81ller\x1b"] 32-28') == (0, "game 1: 1 plies; M\ufffdller\\x1b - ?\n", "")


@pytest.mark.parametrize(("data", "cause"), [(b"", "no game"), (b"PK\0\0\0\0", "not a text file")])
def test_a_file_without_games_is_refused(run, data, cause):
    status, out, err = run("check", data)
    assert (status, out, cause in err) == (1, "", True)


def test_a_file_over_the_limit_is_refused(tmp_path, capsys):
    with (tmp_path / "all.pdn").open("wb") as file:
        file.truncate(20 * 1024 * 1024 + 1)
    assert main(["check", str(tmp_path / "all.pdn")]) == 1
    assert "the limit is 20 MB" in capsys.readouterr().err


@pytest.mark.parametrize(("game", "warned"), [("dammen", False), ("slagdam", False), ("engels-dammen", True)])
def test_export_prints_what_check_reads_and_warns_where_others_may_not(run, game, warned):
    status, out, err = run("export", save_of(game, "32-28", "19-23"), "save.toml")
    assert (status, out.splitlines()[-1], bool(err), "GameType" not in out) == (0, "1. 32-28 19-23 *", warned, warned)
    assert run("check", out.encode())[1].startswith("game 1: 2 plies; Zoë - Els")


def test_export_refuses_another_game(run):
    status, out, err = run("export", save_of("molen"), "save.toml")
    assert (status, out, err.endswith("this is a game of molen\n")) == (2, "", True)


def test_open_is_as_a_file_in_the_place_of_a_command_and_not_for_a_kiosk(capsys):
    assert parse(["--open", "a.pdn"]).dropped == parse(["a.pdn"]).dropped
    assert (main(["--kiosk", "--open", "a.pdn"]), main(["--open", "a.pdn", "engine"])) == (2, 2)
    assert "a kiosk opens no file" in capsys.readouterr().err
