"""A problem: a position from a real game, in which exactly one move forces a win or a gain."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from game.rules.catalog import Options, find_game
from game.rules.core import AnyRules, State
from game.rules.gridgame import GridState
from game.rules.picture import Capture

ProblemGoal: TypeAlias = Literal["win", "gain"]
ProblemTheme: TypeAlias = Literal["capture", "sacrifice", "quiet"]

GOALS: tuple[ProblemGoal, ...] = ("win", "gain")
GRADES = (1, 2, 3, 4)  # the solver's moves; the last is for that many or more


def grade_of(plies: int) -> int:
    return min((plies + 1) // 2, GRADES[-1])


def played(rules: AnyRules, state: State, moves: Iterable[str]) -> GridState:
    """The state after some moves, given in their notation."""
    for text in moves:
        state = rules.apply(state, rules.find(state, text))
    assert isinstance(state, GridState)
    return state


class Problem(NamedTuple):
    id: str  # under which its progress is kept
    game_id: str
    options: Options
    moves: tuple[str, ...]  # from the start of the game to the problem
    goal: ProblemGoal
    solution: tuple[str, ...]  # both sides' moves, against the toughest defence

    @property
    def length(self) -> int:
        """The moves that the solver has for it."""
        return (len(self.solution) + 1) // 2

    @property
    def grade(self) -> int:
        return grade_of(len(self.solution))

    def rules(self) -> AnyRules:
        return find_game(self.game_id).rules(self.options)

    def start(self) -> GridState:
        rules = self.rules()
        return played(rules, rules.start(), self.moves)


def theme_of(rules: AnyRules, state: State, line: Iterable[str]) -> ProblemTheme:
    """What the first move of a line does: it takes, it lets the other take, or neither."""
    themes: tuple[ProblemTheme, ...] = ("capture", "sacrifice")
    for theme, text in zip(themes, line, strict=False):
        move = rules.find(state, text)
        if any(isinstance(event, Capture) for event in rules.events(state, move)):
            return theme
        state = rules.apply(state, move)
    return "quiet"
