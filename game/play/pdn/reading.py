"""From one game of a PDN file to a match: every move is checked by the rules."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple

from game.play.match import Match, Player
from game.play.pdn.faults import PdnError, PdnRemark
from game.play.pdn.main_line import MainLine, Ply
from game.play.pdn.splitting import PdnGame
from game.play.pdn.tags import OCCASION, day_of, ending_of, game_of, told
from game.rules.catalog import Game
from game.rules.core import Move
from game.rules.draughts import START_FEN, Draughts, DraughtsState
from game.rules.fen import COLOURS, plain_fen, read_fen
from game.rules.written import RulesError

MOST_READINGS = 8  # that are followed side by side, where captures can be read in several ways


class PdnLine(NamedTuple):
    """A game that has been found sound."""

    game: Game
    fen: str
    moves: list[str]  # in the notation of a match
    played_on: frozenset[int]  # as in a match
    doubt: PdnRemark | None  # a capture that can be read in several ways, even with the moves after it


class _Reading(NamedTuple):
    """One way to read the moves so far."""

    state: DraughtsState
    fen: str
    steps: _Steps | None = None
    doubt: PdnRemark | None = None


class _Steps:
    """A list from back to front, so that readings share their past."""

    __slots__ = ("before", "move", "played_on")

    def __init__(self, before: _Steps | None, move: str, played_on: bool) -> None:
        self.before, self.move, self.played_on = before, move, played_on  # the last: this move came after a draw


def read_line(game: PdnGame, most_words: int | None = None) -> PdnLine:
    """Raises PdnError. Many programs write only the ends of a capture, so that the later moves must tell its way."""
    kind, main_line = game_of(game), MainLine(game, most_words)
    plies = iter(main_line)
    first = list(islice(plies, 1))
    rules, readings = _usual_rules(kind), list(_starts(kind, main_line))
    for ply in chain(first, plies):
        readings = _after(rules, readings, ply)
    steps, last = [], readings[0].steps
    while last:
        steps.append(last)
        last = last.before
    steps.reverse()
    played_on = frozenset(index for index, step in enumerate(steps) if step.played_on)
    doubt = readings[0].doubt if len(readings) > 1 else None
    return PdnLine(kind, readings[0].fen, [step.move for step in steps], played_on, doubt)


@lru_cache(maxsize=3)
def _usual_rules(game: Game) -> Draughts:
    rules = game.rules()
    assert isinstance(rules, Draughts)
    return rules


def _starts(game: Game, main_line: MainLine) -> Iterator[_Reading]:
    """Where the FEN does not know whose turn it is, or the first move is Black's, that move decides."""
    written = main_line.fen.strip() or START_FEN
    try:
        read_fen(fen := plain_fen(written))
    except RulesError:
        raise PdnError("bad_fen", main_line.fen_line, written) from None
    try:
        state = _usual_rules(game).from_fen(fen)
    except RulesError:
        raise PdnError("bad_position", main_line.fen_line) from None
    yield _Reading(state, fen)
    if state.seat == 0 and (main_line.skips_white or "?" in written):
        yield _Reading(replace(state, seat=1), COLOURS[1] + fen[1:])


def _after(rules: Draughts, readings: Sequence[_Reading], ply: Ply) -> list[_Reading]:
    following: list[_Reading] = []
    for state, fen, steps, doubt in readings:
        played_on = rules.draw_by_rule(state) is not None
        before = rules.past_draw(state) if played_on else state
        moves = _meant(rules, before, ply.squares)
        if len(moves) > 1 and (len(readings) == 1 or not doubt):
            doubt = PdnRemark("several_ways", ply.line, ply.text)
        for move in moves:
            following.append(_Reading(rules.apply(before, move), fen, _Steps(steps, move.text, played_on), doubt))
    if not following:
        raise PdnError(_why_not(rules, readings[0].state), ply.line, ply.text)
    return following[:MOST_READINGS]


def _meant(rules: Draughts, state: DraughtsState, squares: Sequence[int]) -> list[Move]:
    """A capture may also be written with some of its landings, or with its victims behind its two ends."""
    if not all(1 <= square <= len(state.cells) for square in squares):
        return []
    points = [square - 1 for square in squares]
    moves = rules.moves_between(state, points[0], points[-1])
    if len(points) == 2:
        return moves
    route = tuple(map(str, squares))
    return (
        [move for move in moves if route in move.routes]
        or [move for move in moves if move.routes and _passes(move.picks[1:-1], route[1:-1])]
        or [move for move in rules.moves_between(state, *points[:2]) if list(move.victims) == sorted(points[2:])]
    )


def _passes(landings: Sequence[str], some: Sequence[str]) -> bool:
    rest = iter(landings)
    return all(place in rest for place in some)


def _why_not(rules: Draughts, state: DraughtsState) -> str:
    moves = rules.moves(state)
    return "after_the_end" if not moves else "must_capture" if moves[0].victims else "illegal"


def match_of(game: PdnGame, line: PdnLine) -> Match:
    """It stands after its last move, with the result that the file gives it."""
    match = Match(line.game, {"fen": line.fen}, [Player(told(game, side)) for side in ("white", "black")], seed=0)
    match.played_on, match.begun = line.played_on, day_of(game)
    match.context = {name: told(game, name) for name in OCCASION if told(game, name)}
    match.play_all(line.moves)
    ending, outcome = ending_of(game), match.outcome
    if ending and (outcome is None or outcome.winner != ending.winner):
        match.ending = ending
    return match
