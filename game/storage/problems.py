"""Problem files: one for each game, which is named after it."""

from collections.abc import Iterable
from functools import cache, partial
from pathlib import Path

from game.play.problem import GOALS, Problem
from game.resources import LEVELS
from game.rules.catalog import GAMES, Game
from game.rules.core import AnyRules, State
from game.rules.gridgame import GridState
from game.rules.picture import tray
from game.rules.written import RulesError
from game.storage.disk import names_in
from game.storage.kind import Kind, naming, toml_text
from game.storage.reading import FileError
from game.storage.toml_table import TomlTable, advice, quote

PROBLEMS = LEVELS / "problems"
_KEYS = ("id", "options", "moves", "goal", "solution")
_SUITED = [game.id for game in GAMES.values() if not game.luck and game.player_counts == (2,)]


def holds_problems(table: TomlTable) -> bool:
    """Also under a heading that is a little wrong, so that the refusal can say what it should be."""
    if "kind" in table:
        return table.text("kind").strip().lower() == "problems"
    return any(isinstance(table.raw(key, ""), list | dict) for key in ("problem", "problems"))


def problems_kind(path: Path, *, replay: bool = True) -> Kind[tuple[Problem, ...]]:
    """How to read the file at `path`. With `replay`, its moves go through the rules."""
    if (game_id := path.stem.lower()) not in _SUITED:
        wanted = "a file of problems is named after its game, which has two players and no dice"
        raise FileError(f"{wanted}; {advice(game_id, _SUITED)}")
    return Kind("problems", ("problem",), partial(_read, GAMES[game_id], replay), format_optional=True)


def read_problems(path: Path, *, replay: bool = True) -> tuple[Problem, ...]:
    with naming(path):
        return problems_kind(path, replay=replay).from_file(path)


def games_with_problems(folder: Path = PROBLEMS) -> list[str]:
    """In the order of the catalog. No file is read for it."""
    names = names_in(folder)
    return [game_id for game_id in _SUITED if f"{game_id}.toml" in names]


@cache
def shipped_problems(game_id: str) -> tuple[Problem, ...]:
    """Empty if the file cannot be read. The moves are not replayed here, as that takes long."""
    try:
        return read_problems(PROBLEMS / f"{game_id}.toml", replay=False)
    except FileError:
        return ()


def problems_text(problems: Iterable[Problem]) -> str:
    return "\n".join(map(_problem_text, problems))


def _problem_text(problem: Problem) -> str:
    options = ", ".join(toml_text(problem.options).splitlines())
    rest = {"moves": " ".join(problem.moves), "goal": problem.goal, "solution": " ".join(problem.solution)}
    head = "[[problem]]\n" + toml_text({"id": problem.id})
    return head + (f"options = {{ {options} }}\n" if options else "") + toml_text(rest)


def _read(game: Game, replay: bool, table: TomlTable) -> tuple[Problem, ...]:
    if isinstance(table.raw("problem", ""), dict):
        raise table.error("problem", "each problem begins with a line [[problem]], with double brackets")
    problems: dict[str, Problem] = {}
    for row in table.tables("problem", _KEYS):
        problem = _read_problem(game, row)
        if problem.id in problems:
            raise row.error("id", f"two problems have the id {quote(problem.id)}")
        if replay:
            _check(problem, row)
        problems[problem.id] = problem
    if not problems:
        raise table.error("problem", "there is no problem in the file: each begins with a line [[problem]]")
    return tuple(problems.values())


def _read_problem(game: Game, row: TomlTable) -> Problem:
    options = {name.lower(): value for name, value in row.text_table("options").items()}
    try:
        game.settle(options)
    except RulesError as error:
        raise row.error("options", str(error)) from None
    for key in ("id", "solution"):
        if not row.text(key).strip():
            raise row.error(key, f"{key!r} is empty")
    moves, solution = (tuple(row.text(key).lower().split()) for key in ("moves", "solution"))
    goal = GOALS[GOALS.index(row.word("goal", GOALS))]
    return Problem(row.text("id").strip(), game.id, options, moves, goal, solution)


def _check(problem: Problem, row: TomlTable) -> None:
    """That the solution is legal and ends well. That it cannot be prevented is for the prover to say."""
    try:
        rules = problem.rules()
    except RulesError as error:
        raise row.error("options", str(error)) from None
    start = _play(rules, rules.start(), row, "moves", problem.moves)
    end, seat = _play(rules, start, row, "solution", problem.solution), start.seat
    if len(rules.legal(start)) < 2:
        raise row.error("moves", "after 'moves' there is only one legal move, so there is nothing to find")
    outcome = rules.outcome(end)
    won = outcome is not None and outcome.winner == seat
    if problem.goal == "win" and not won:
        raise row.error("solution", "the solution does not end in a win for the side that begins it")
    if not won and _lead(rules, end, seat) <= _lead(rules, start, seat):
        raise row.error("solution", "the solution does not end in a gain for the side that begins it")


def _play(rules: AnyRules, state: State, row: TomlTable, key: str, moves: Iterable[str]) -> GridState:
    for number, text in enumerate(moves, 1):
        try:
            state = rules.apply(state, rules.find(state, text))
        except RulesError:
            cause = "is not legal" if rules.legal(state) else "comes after the end of the game"
            raise row.error(key, f"move {number} of {key!r}, {quote(text)}, {cause}") from None
    assert isinstance(state, GridState)
    return state


def _lead(rules: AnyRules, state: State, seat: int) -> int:
    """The pieces that a seat has captured, less those that it has lost."""
    trays = [piece.place for piece in rules.picture(state)]
    return trays.count(tray(seat)) - trays.count(tray(1 - seat))
