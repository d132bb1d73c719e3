"""Molen with protected mills: level 5 against OpenSpiel's C++ MCTS bot, with our rules as the referee.

Each side has 100 ms a move. OpenSpiel makes a removal an action of its own, and its bot gets another 100 ms for that,
where level 5 chooses both in one search. The bot goes by the wall clock, so run this on an idle machine. OpenSpiel
stops a game after 200 plies; one that lasts so long counts as a draw.
"""

from importlib.util import find_spec

from game.ai.effort import Effort
from game.bench.arena import contest
from game.play.match import LEVELS, Match
from game.rules.core import Move
from game.rules.grids import MILL_FIGURE

MS = 100
EXPLORATION = 2.0  # with one random rollout a leaf and the solver on, as in OpenSpiel's own example
NO_LIMIT = 1_000_000  # simulations and megabytes: only the time limits the bot
NOT_INSTALLED = "The match against OpenSpiel needs open_spiel. Install it with: uv sync --group peers"

_READING_ORDER = sorted(MILL_FIGURE.points, key=lambda point: (-MILL_FIGURE.xy[point][1], MILL_FIGURE.xy[point][0]))


def actions(move: Move) -> list[int]:
    """A move as OpenSpiel numbers it: a point for a placement or removal, and after those each pair of points."""
    number, points = _READING_ORDER.index, len(_READING_ORDER)
    first = number(move.end) + (points * (1 + number(move.start)) if move.start >= 0 else 0)
    return [first, *map(number, move.victims)]


def mcts(match: Match, effort: Effort) -> Move | None:
    """The bot's move, or none if OpenSpiel has stopped the game."""
    import pyspiel

    game = pyspiel.load_game("nine_mens_morris")
    state = game.new_initial_state()
    for action in (action for move in match.moves for action in actions(move)):
        if not state.is_terminal():
            state.apply_action(action)
    seed = effort.random.getrandbits(31)
    rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
    bot = pyspiel.MCTSBot(
        game, rollouts, EXPLORATION, NO_LIMIT, NO_LIMIT, True, seed, False, max_wall_clock_time=effort.seconds
    )
    moves = {tuple(actions(move)): move for move in match.legal}
    chosen: tuple[int, ...] = ()
    while chosen not in moves and not state.is_terminal():
        chosen += (bot.step(state),)
        state.apply_action(chosen[-1])
    return moves.get(chosen)


def run(games: int = 40, jobs: int = 1) -> None:
    """Play the match, half of the games with each colour, and print its figures."""
    if games <= 0 or games % 2:
        raise ValueError(f"games must be an even number above 0, as each opening is played twice, not {games}")
    if find_spec("pyspiel") is None:
        print(NOT_INSTALLED)
        return
    result = contest(
        "molen", f"cpu{LEVELS[-1]}", mcts, games=games // 2, options={"protect_mills": "yes"}, ms=MS, jobs=jobs
    )
    print(f"molen protect_mills=yes: level 5 against OpenSpiel's MCTS, {MS} ms a move, {games} games\n{result}")
