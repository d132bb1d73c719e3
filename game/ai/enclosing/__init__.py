"""Go-dam, Wolf en Schapen and Belegering. They share a board and nothing else, so each has its own module."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from game.ai.effort import Effort
from game.ai.enclosing import go, siege, wolf
from game.rules.core import AnyRules, Move, State
from game.rules.enclosing import GoDraughts, Siege, WolfAndSheep

_PLAYERS: dict[type, Callable[[Any, Any, Effort], Move]] = {
    GoDraughts: go.choose,
    Siege: siege.choose,
    WolfAndSheep: wolf.choose,
}


def choose(rules: AnyRules, state: State, effort: Effort) -> Move:
    return _PLAYERS[type(rules)](rules, state, effort)
