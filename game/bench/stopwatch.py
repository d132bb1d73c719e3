"""How long one game takes with a person in every seat: the table's own time, and an allowance for the people.

Seeded computers make the moves. The animation is that of a real board view, frame by frame at normal pace.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from pygame import FRect

from game.ai.effort import Effort
from game.ai.players import best_move
from game.app.loop import FRAMES_A_SECOND, App
from game.boards.view.board_view import BoardView
from game.boards.view.still import view_of
from game.play.match import USUAL_LEVEL, Match
from game.rules.catalog import Game, Options
from game.rules.core import PASS, AnyRules, Move, State
from game.rules.picture import Event
from game.scenes.table.table import BEFORE_DICE_MOVE, BEFORE_MOVE, BEFORE_RESULT, Table

# The allowance: the seconds that a person takes once the table is at rest. They are assumed, not measured.
THROW = 3.0  # with noticing whose turn it is
ONLY_MOVE = 2.0
DICE_CHOICE = 4.0  # in Tricktrack, for each die
THOUGHT = 10.0  # a choice in a game without dice

LEVEL = USUAL_LEVEL
FRAME = 1 / FRAMES_A_SECOND
AREA = FRect(0, 0, 1080, 1080)


class PlayedStep(NamedTuple):
    state: State
    move: Move
    choices: int


class Timing(NamedTuple):
    """In seconds."""

    table: float  # animation, and the waits before a pass and before the result
    people: float

    @property
    def minutes(self) -> float:
        return (self.table + self.people) / 60


def played(game: Game, rules: AnyRules, seed: int) -> list[PlayedStep]:
    """A whole game. The computers' clock stands still, so that it is the same on every machine."""
    random, state, steps = Random(seed), rules.start(), []
    while not rules.outcome(state):
        legal = rules.legal(state)
        if rules.must_throw(state):
            move = random.choices(legal, [throw.odds for throw in legal])[0]
        elif len(legal) == 1:
            move = legal[0]
        else:
            move = best_move(game, rules, state, Effort(LEVEL, seed=random.getrandbits(48), clock=lambda: 0.0))
        steps.append(PlayedStep(state, move, len(legal)))
        state = rules.apply(state, move)
    return steps


def allowance(step: PlayedStep, *, dice: bool) -> float:
    """A forced pass plays itself, and takes nothing of a person."""
    if step.move.odds:
        return THROW
    if step.choices > 1:
        return DICE_CHOICE if dice else THOUGHT
    return 0.0 if step.move == PASS else ONLY_MOVE


class Stopwatch:
    """For one game, under any options. The same events come again and again, and are watched only once."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._watched: dict[tuple[Event, ...], float] = {}

    def time(self, options: Options, seed: int) -> Timing:
        match = Match(self.game, options)
        rules, view, dice = match.rules, view_of(match, AREA), bool(match.rules.possible_throws)
        table, people = BEFORE_RESULT, 0.0
        for step in played(self.game, rules, seed):
            taken = allowance(step, dice=dice)
            wait = 0 if taken else BEFORE_DICE_MOVE if dice else BEFORE_MOVE
            table, people = table + wait + self._animation(view, rules, step), people + taken
        return Timing(table, people)

    def _animation(self, view: BoardView, rules: AnyRules, step: PlayedStep) -> float:
        events = tuple(rules.events(step.state, step.move))
        if events not in self._watched:
            view.calm = True  # which leaves out the sparks, and takes as long
            view.show(rules.picture(step.state))
            view.play(events)
            frames = 0
            while view.busy:
                view.update(FRAME)
                frames += 1
            self._watched[events] = frames * FRAME
        return self._watched[events]


def at_the_table(app: App, game: Game, options: Options, steps: Sequence[PlayedStep]) -> float:
    """The seconds that the program takes over these steps, up to the result, if people enter each move at once."""
    match = Match(game, options, script=[step.move.text for step in steps if step.move.odds])
    app.scenes.home()
    app.services.routes.table(match)
    app.tick(0, draw=False)
    frames = 0
    while isinstance(table := app.scenes.top, Table):
        if table.entry:
            table.enter_move(steps[match.index].move)
        app.tick(FRAME, draw=False)
        frames += 1
    return frames * FRAME
