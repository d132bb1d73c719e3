"""The moves of the three draughts games as club players write them: `1. 32-28 19-23 2. 28x19`."""

from collections.abc import Iterator
from functools import partial

from game.play.match import Match
from game.rules.captures import following
from game.rules.catalog import Game
from game.rules.core import AnyRules, Move, State
from game.rules.grids import DARK_SQUARES
from game.rules.picture import Place

_WAYS = ((False, False), (True, False), (True, True), (False, True))  # to the right? upward?


def has_club_notation(game: Game) -> bool:
    return game.family == "draughts"


def club_move(rules: AnyRules, state: State, move: Move) -> str:
    """A capture has its route only if another legal capture has the same two ends."""
    if not move.victims:
        return move.text
    alike = sum((other.start, other.end) == (move.start, move.end) for other in rules.moves(state))
    return "x".join(_route(move) if alike > 1 else (move.picks[0], move.picks[-1]))


def _route(move: Move) -> tuple[Place, ...]:
    """Any route would do by the standard, which only asks for the nearest landings. py-draughts reads just this one."""
    route = move.picks[:1]
    while landings := following(move, route):
        route = (*route, min(landings, key=partial(_way_and_distance, route[-1])))
    return route


def _way_and_distance(start: Place, end: Place) -> tuple[int, int]:
    (x, y), (to_x, to_y) = (DARK_SQUARES.xy[DARK_SQUARES.point(place)] for place in (start, end))
    return _WAYS.index((to_x > x, to_y > y)), abs(to_x - x) + abs(to_y - y)


def club_step(match: Match, index: int) -> str:
    """Step `index` of the line, from 0, whether it has been played or undone."""
    return club_move(match.rules, match.states[index], match.line[index])


def move_number(match: Match, index: int) -> int:
    """White's step and Black's answer have one number."""
    return (index + match.states[0].seat) // 2 + 1


def numbered_steps(match: Match) -> Iterator[str]:
    """The played steps: `1. 32-28`, `19-23`, `2. 28x19`. If Black begins, the first is like `1. ... 19-23`."""
    for index in range(match.index):
        step, number = club_step(match, index), move_number(match, index)
        if match.states[index].seat == 0:
            yield f"{number}. {step}"
        else:
            yield step if index else f"{number}. ... {step}"
