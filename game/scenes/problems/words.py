"""What a problem asks, in the words of its game."""

from game.modes.problem_book import ProblemBook
from game.modes.problem_run import ProblemRun
from game.play.problem import Problem
from game.rules.catalog import GAMES
from game.scenes.names import game_name, side_name
from game.ui.texts import Texts


def _in_its_words(texts: Texts, topic: str, run: ProblemRun) -> str:
    """The text for this side of this game, or else for the game, for its family, or for any."""
    game = run.match.game
    own_side = [f"{game.id}_{side}" for side in game.sides[run.seat :][:1]]
    keys = (f"problems.{topic}.{name}" for name in (*own_side, game.id, game.family, "any"))
    return texts(next(key for key in keys if key in texts), side=side_name(texts, run.match, run.seat))


def aim(texts: Texts, run: ProblemRun) -> str:
    return _in_its_words(texts, run.problem.goal, run)


def achievement(texts: Texts, run: ProblemRun) -> str:
    """What a gain has brought."""
    return _in_its_words(texts, "gained", run)


def idea(texts: Texts, run: ProblemRun) -> str:
    if run.moves_made + 1 == run.problem.length:
        return texts("problems.last_move")
    return _in_its_words(texts, run.theme, run)


def grade_name(texts: Texts, grade: int) -> str:
    return texts(f"problems.grade.{grade}.name")


def problem_name(texts: Texts, book: ProblemBook, problem: Problem) -> str:
    return texts("problems.name", game=game_name(texts, GAMES[problem.game_id]), n=book.number(problem))
