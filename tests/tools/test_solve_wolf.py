from zipfile import ZipFile

from game.ai.enclosing.wolf_table import PATH, doomed, rank
from game.tools.solve_wolf import solve, write


def test_the_shipped_table_begins_with_what_the_solver_finds(tmp_path):
    solved = solve(squares=21)
    assert any(solved.values())
    for place, sheep in list(enumerate(solved))[::50]:
        assert (rank(sheep), doomed(sheep)) == (place, solved[sheep])
    write(solved, tmp_path / "table.zip")
    with ZipFile(tmp_path / "table.zip") as written, ZipFile(PATH) as shipped:
        assert written.read("0") == shipped.read("0")
