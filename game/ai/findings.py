"""The worker's jobs for a review: a quick look at many positions, and a close look at one."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ai.analysis import Prospect, chances_before_throw, prospects
from game.ai.effort import Effort
from game.ai.players import best_move
from game.ai.weighing import Chances
from game.ai.worker import rules_for
from game.rules.catalog import Options, find_game
from game.rules.core import AnyRules, State

LEVEL = 5
REPLY_SHARE, LINE_SHARE = 0.25, 0.06  # of a close look's time: for the answer to a move, and for each move after it
SHORTEST_LINE, LONGEST_LINE = 6, 30

Line = tuple[str, ...]  # a move, and the best play after it


class Finding(NamedTuple):
    """What is known of one position."""

    chances: Chances  # with the best play
    prospects: Sequence[Prospect] = ()  # none before a throw, and at the end
    lines: Sequence[Line] = ()  # after a close look: that of the best move, and then that of any other that was played

    def after(self, move: str) -> Chances:
        return next(prospect.chances for prospect in self.prospects if prospect.move == move)

    def loss(self, seat: int, move: str) -> float:
        return self.chances[seat] - self.after(move)[seat]


def survey(
    game_id: str, options: Options, states: Sequence[State], seconds: float, *, cancelled: Callable[[], bool]
) -> list[Finding]:
    """Each position gets so many `seconds`."""
    game, rules, findings = find_game(game_id), rules_for(game_id, options), []
    for state in states:
        if rules.must_throw(state):
            findings.append(Finding(chances_before_throw(game, rules, state)))
        else:
            found = prospects(game, options, rules, state, Effort(LEVEL, seconds=seconds, cancelled=cancelled))
            findings.append(Finding(found[0].chances, found))
    return findings


def examine(
    game_id: str,
    options: Options,
    state: State,
    played: str | None,
    known: Finding | None,
    seconds: float,
    *,
    cancelled: Callable[[], bool],
) -> list[Finding]:
    """As a survey of one position, unless that is `known`, and with lines. Those take about as long again."""
    game, rules = find_game(game_id), rules_for(game_id, options)
    finding = known or survey(game_id, options, [state], seconds, cancelled=cancelled)[0]

    def line_from(first: str) -> Line:
        """It only reaches a win that the search has seen: any other would come from the haste of its moves."""
        moves, decided = [rules.find(state, first)], max(finding.after(first)) == 1
        now = rules.apply(state, moves[0])
        while _goes_on(rules, now, [bool(move.victims) for move in moves], to_the_end=decided):
            share = REPLY_SHARE if len(moves) == 1 else LINE_SHARE
            moves.append(
                best_move(game, rules, now, Effort(LEVEL, seconds=seconds * share, seed=0, cancelled=cancelled))
            )
            now = rules.apply(now, moves[-1])
        unforeseen = len(moves) > 1 and rules.outcome(now) and not decided
        return tuple(move.text for move in (moves[:-1] if unforeseen else moves))

    firsts = dict.fromkeys(filter(None, (finding.prospects[0].move, played)))
    return [finding._replace(lines=[line_from(first) for first in firsts])]


def _goes_on(rules: AnyRules, state: State, captures: Sequence[bool], *, to_the_end: bool) -> bool:
    """A line ends at the next throw or, without dice, once an exchange has run its course."""
    if rules.outcome(state) or rules.must_throw(state) or len(captures) >= LONGEST_LINE:
        return False
    return to_the_end or len(captures) < SHORTEST_LINE or any(captures[-2:])
