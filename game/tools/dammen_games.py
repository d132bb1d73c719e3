"""Thousands of games of Dammen in step, played by a narrow search. All scores are log-odds for the side to move."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np

from game.ai.draughts.board import Position
from game.rules.draughts import Draughts
from game.tools.dammen_boards import Boards, Row, captures, steps, turned

Judge: TypeAlias = Callable[[Boards], Row]  # scores positions that have no capture

LOST = -12.0
HOPELESS = 6.0  # the score at which a game is given up
QUIET_PLIES = 8  # king moves after which a game is called off
WINNING_LEAD, LEADER_WINS = 3, 0.9  # in a game that is called off: the pieces ahead, and the chance that they give
DRAWN_PIECES = 3  # with a king and at most so many pieces each, a game is called off at once
LAMBDA = 0.85
OPENING_PLIES = 10
WHIMS_IN_OPENING, WHIMS_LATER = 0.7, 0.08  # how often a random move is considered
WHIM_COST = 0.6  # the mean of what such a move may lose

_START = np.array(Position.of(Draughts().start().cells, 0)[:3], np.uint64)[:, None]


class Examples(NamedTuple):
    boards: Boards
    chances: Row


def chance(scores: Row) -> Row:
    chances: Row = 1 / (1 + np.exp(-scores))
    return chances


def _best(scores: Row, parents: Row, count: int) -> Row:
    best = np.full(count, LOST, np.float32)
    np.maximum.at(best, parents, scores)
    return best


def _leading(scores: Row, parents: Row, width: int) -> Row:
    """The places of each parent's best few scores."""
    order = np.argsort(parents * (-4 * LOST) - scores)
    parents = parents[order]
    leading = np.ones(len(order), bool)
    leading[width:] = parents[width:] != parents[:-width]
    return order[leading]


def search(judge: Judge, boards: Boards, widths: tuple[int, ...]) -> Row:
    """Look a step ahead for each width, going on with only so many moves. Captures are played out and cost no step."""
    layers, leaves = [], []
    while boards.shape[1]:
        children, parents = captures(boards)
        quiet = boards[0] != 0
        quiet[parents] = False
        layers.append((quiet, parents))
        leaves.append(boards.compress(quiet, 1))
        boards = children
    scores = np.zeros(0, np.float32)
    if layers:
        found = _after_steps(judge, np.hstack(leaves), widths) if widths else judge(np.hstack(leaves))
        parts = np.split(found, np.cumsum([leaf.shape[1] for leaf in leaves[:-1]], dtype=int))
        for (quiet, parents), part in zip(layers[::-1], parts[::-1], strict=True):
            scores = _best(-scores, parents, len(quiet))
            scores[quiet] = part
    return scores


def _after_steps(judge: Judge, boards: Boards, widths: tuple[int, ...]) -> Row:
    children, parents = steps(boards)
    scores = -search(judge, children, ())
    if len(widths) > 1:
        kept = _leading(scores, parents, widths[0])
        scores, parents = -search(judge, children.take(kept, 1), widths[1:]), parents[kept]
    return _best(scores, parents, boards.shape[1])


class _Moment(NamedTuple):
    boards: Boards
    quiet: Row  # whether there was nothing to capture
    best: Row  # the chance after the best move
    played: Row  # and after the move that was played
    over: Row


class Games:
    """Games against itself. One that ends makes way for a new one."""

    def __init__(self, count: int, random: np.random.Generator) -> None:
        self.finished = 0
        self._random = random
        self._boards = _START.repeat(count, 1)
        self._plies, self._quiet = np.zeros((2, count), int)

    def play(self, judge: Judge, widths: tuple[int, ...], plies: int) -> Examples:
        """The positions without a capture, each with its lambda-return. What a random move lost does not count."""
        turns = [self._turn(judge, widths) for _ in range(plies)]
        following, boards, chances = turns[-1].played, [], []
        for turn in reversed(turns):
            returns = turn.best + LAMBDA * np.where(turn.over, 0, following - turn.played)
            boards.append(turn.boards.compress(turn.quiet, 1))
            chances.append(returns[turn.quiet])
            following = 1 - returns
        return Examples(np.hstack(boards), np.hstack(chances))

    def _turn(self, judge: Judge, widths: tuple[int, ...]) -> _Moment:
        boards, count = self._boards, len(self._plies)
        taken, takers = captures(boards)
        quiet = np.bincount(takers, minlength=count) == 0
        stepped, steppers = steps(boards.compress(quiet, 1))
        children, parents = np.hstack([taken, stepped]), np.hstack([takers, np.flatnonzero(quiet)[steppers]])
        moves, scores, best = self._choose(judge, children, parents, widths)
        movers, after, played = parents[moves], boards.copy(), best.copy()
        after[:, movers], played[movers] = children[:, moves], scores
        pieces = np.bitwise_count([boards[0], boards[1]]).astype(int)
        king_moved = boards[0] & boards[2] & ~turned(after)[0] != 0
        self._quiet = np.where(quiet & king_moved, self._quiet + 1, 0)
        bare = (pieces <= DRAWN_PIECES).all(0) & (boards[:2] & boards[2] != 0).all(0)
        decided, called_off = np.abs(best) > HOPELESS, (self._quiet >= QUIET_PLIES) | bare & quiet
        lead = pieces[0] - pieces[1]
        verdict = 0.5 + (LEADER_WINS - 0.5) * np.sign(lead) * (np.abs(lead) >= WINNING_LEAD)
        over = decided | called_off
        self._boards = np.where(over, _START, after)
        self._plies, self._quiet = np.where(over, 0, [self._plies + 1, self._quiet])
        self.finished += int(over.sum())
        result = np.where(decided, best > 0, np.where(called_off, verdict, chance(best))).astype(np.float32)
        return _Moment(boards, quiet, result, chance(played), over)

    def _choose(self, judge: Judge, children: Boards, parents: Row, widths: tuple[int, ...]) -> tuple[Row, Row, Row]:
        """The children that are played and their scores, and the best score in each game."""
        random, count = self._random, len(self._plies)
        tried = _leading(-search(judge, children, ()), parents, widths[0])
        whimsical = random.random(count) < np.where(self._plies < OPENING_PLIES, WHIMS_IN_OPENING, WHIMS_LATER)
        whims = np.flatnonzero(whimsical[parents])
        whims = whims[_leading(random.random(len(whims)), parents[whims], 1)]
        liking = np.hstack([np.zeros(len(tried)), np.minimum(random.exponential(WHIM_COST, len(whims)), HOPELESS)])
        tried = np.hstack([tried, whims])
        scores = -search(judge, children.take(tried, 1), widths[1:])
        chosen = _leading(scores + liking, parents[tried], 1)
        return tried[chosen], scores[chosen], _best(scores, parents[tried], count)
