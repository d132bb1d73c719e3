import pytest

from game.ai.effort import Effort
from game.bench.dice import greedy, run_track, run_ur
from tests.ai.duels import set_up


@pytest.mark.parametrize(
    ("position", "move"),
    [("2,3,10|5 dice=2", "3-5"), ("2,3,10|6 dice=2", "2-4"), ("2,6,10|9 dice=2", "6-8"), ("3,10|6 dice=2", "10-12")],
)
def test_greedy_takes_a_capture_then_a_rosette_then_the_foremost_piece(position, move):
    assert greedy(set_up("ur rules=finkel", position), Effort(5)).text == move


@pytest.mark.parametrize(("run", "seats"), [(run_ur, 2), (run_track, 4)])
def test_a_benchmark_reports_every_seat_and_its_error(run, seats, capsys):
    run(games=1)
    report = capsys.readouterr().out
    assert report.count("seat ") == seats
    assert "standard error" in report
