from unittest.mock import patch

from game.bench.strength import CONTESTED, DUELS, against_grabber, against_random, ladder
from game.bench.tables import rows_of


def table(capsys):
    head, _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in capsys.readouterr().out.splitlines())
    return [dict(zip(head, row, strict=True)) for row in rows]


def test_the_ladder_sets_the_top_against_the_bottom_only_where_levels_are_close(monkeypatch, capsys):
    monkeypatch.setattr("game.bench.strength.LADDER_SCALE", 0.0001)
    ladder(["kleine-molen", "grote-molen"], games=1)
    solved, searched = table(capsys)
    assert list(solved) == ["Game", "2 against 1", "3 against 2", "4 against 3", "5 against 4", "5 against 1"]
    assert solved["5 against 1"].endswith("%)")
    assert searched["5 against 4"].endswith("%)")
    assert searched["5 against 1"] == ""


def test_random_play_is_met_in_each_seat(capsys):
    against_random(["boter-kaas-en-eieren"], games=3)
    (row,) = table(capsys)
    assert list(row) == ["Game", "Seat 0", "Seat 1"]
    assert row["Seat 0"] == "+3 =0 -0 (100.0%)"


def test_the_number_of_games_holds_for_dice_games_too(capsys):
    ladder(["ganzenbord"], rules="leaflet", games=3)
    (row,) = table(capsys)
    assert sum(int(count[1:]) for count in row["5 against 1"].split()[:3]) == 6


def test_the_grabber_meets_both_ends_of_the_ladder(capsys):
    against_grabber(["kleine-molen"], games=1)
    (row,) = table(capsys)
    assert list(row) == ["Game", "Level 5", "Level 1"]
    assert row["Level 5"].startswith("+2")


def test_which_games_are_measured():
    assert [game_id in CONTESTED for game_id in ("dammen", "ganzenbord", "solo")] == [True, True, False]
    assert [game_id in DUELS for game_id in ("dammen", "ganzenbord", "solo")] == [True, False, False]


def test_a_game_has_a_row_for_each_named_set_of_rules():
    house = ["halma-dam swap=yes", "halma-dam pieces=10 swap=yes"]
    assert list(map(str, rows_of(["halma-dam", "dammen"]))) == ["halma-dam", *house, "dammen"]
    assert list(map(str, rows_of(["halma-dam", "dammen"], "house"))) == house
    assert list(map(str, rows_of(["halma-dam", "dammen"], "leaflet"))) == ["halma-dam", "dammen"]


def test_a_row_is_played_by_its_own_rules():
    with patch("game.bench.strength.contest") as contest:
        against_random(["belegering"])
        ladder(["hindernis"], rules="house")
    played = [call.kwargs["options"] for call in contest.call_args_list]
    assert played[:2] == [{}, {"prisoners": "yes"}]
    assert {"players": "2", "pieces": "2", "finish": "easy"} in played
    assert {"players": "2"} not in played
