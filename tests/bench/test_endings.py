from unittest.mock import patch

from game.bench.arena import Ending, self_play
from game.cli import main


def test_equal_computers_play_different_games_to_an_end():
    endings = self_play("gold-rush", {"swap": "yes"}, 1, games=3)
    assert len({ending.plies for ending in endings}) > 1
    assert "end.camp_filled" in [ending.reason for ending in endings]


def test_the_endings_are_counted_for_each_set_of_rules(capsys):
    endings = [Ending("end.more_prisoners", 90), *(Ending("end.third_prisoner", plies) for plies in (40, 50, 60))]
    with patch("game.bench.endings.self_play", return_value=endings) as played:
        assert main(["bench", "endings", "--only", "belegering", "--games", "4", "--level", "2"]) == 0
    assert [call.args[1:] for call in played.call_args_list] == [({}, 2), ({"prisoners": "yes"}, 2)]
    last = capsys.readouterr().out.splitlines()[-1]
    assert last == "| belegering prisoners=yes | third_prisoner 3 (75%), more_prisoners 1 (25%) | 50 | 90 |"
