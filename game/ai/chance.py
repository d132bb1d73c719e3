"""What the computer players of the dice games share."""

from __future__ import annotations

from game.ai.effort import Effort
from game.rules.core import AnyRules, Move, State
from game.rules.picture import Capture


def choose(rules: AnyRules, state: State, effort: Effort) -> Move:
    """A capture if there is one, and else the move that gets furthest."""

    def merit(move: Move) -> tuple[int, int, float]:
        haul = sum(isinstance(e, Capture) and e.piece.owner != state.seat for e in rules.events(state, move))
        return haul, move.end, effort.random.random()

    return max(rules.moves(state), key=merit)
