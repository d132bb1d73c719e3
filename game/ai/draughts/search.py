"""Alpha-beta for draughts: iterative deepening, principal variation search, a table, history and reductions.

A position travels as loose integers and the methods are few and flat, because calls and objects are what costs time in
Python. `ply` starts at the seat to move, so its lowest bit is always the seat.
"""

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from math import log

from game.ai.draughts.board import BOARD, FROM, LONG_CAPTURE, ONTO, OVER, Change, Position, men_captures
from game.ai.draughts.evaluation import DraughtsModel
from game.ai.effort import OutOfBudget, never

PLY = 1000  # what a win loses for each ply that it lies further off; more than any whim of a lower level
WIN = 1000 * PLY
DECIDED = WIN // 2
MAX_DEPTH = 60
UNLIMITED = sys.maxsize

_NODES_PER_LOOK = 256  # at the clock
_TABLE_LIMIT = 200_000  # entries; a search of 1.4 s stays well below it
_JUDGED_LIMIT = 40_000
_EXACT, _AT_LEAST, _AT_MOST = range(3)
_SETTLED = 3  # the depth from which a score says enough about the next one
_FEW = 3  # so few pieces may have no good move left, whatever the score says
_MEMORY, _FORGETTING = 4096, 4  # a step's history moves towards plus or minus the first, by one part in 2 ** the second
_LATE = 31  # later steps than this one are all reduced alike


def _reduction(depth: int, rank: int) -> int:
    """How much less deeply to try the step that has `rank` steps before it."""
    return min(depth - 2, int(0.6 + log(depth) * log(rank) / 2)) if depth > 2 and rank > 1 else 0


_REDUCTIONS = [[_reduction(depth, rank) for rank in range(_LATE + 1)] for depth in range(MAX_DEPTH + 1)]


class DraughtsSearch:
    """One search from one position.

    `earlier` holds the codes of the positions that could come again, `quiet` is the count of king moves without a
    capture, and `ending` is the number of plies that a count against a lone king still allows.
    """

    def __init__(
        self,
        model: DraughtsModel,
        position: Position,
        earlier: Iterable[int] = (),
        quiet: int = 0,
        ending: int | None = None,
        expired: Callable[[], bool] = never,
    ) -> None:
        self.nodes = 0  # calls of `_visit`
        self.depth = 0  # of the last complete iteration
        self.score = 0  # of the best move
        self._model = model
        self._giveaway, self._quiet_limit = model.variant.giveaway, model.variant.quiet_limit
        self._mover = model.mover
        self._evaluate = model.score
        self._root = position
        self._quiet = quiet
        self._seen = {position.code, *earlier}
        self._last_ply = UNLIMITED if ending is None else position.seat + ending
        self._stand_depth, self._stand_margin = model.pruning.stand_depth, model.pruning.stand_margin
        self._probe_depth, self._probe_margin = model.pruning.probe_depth, model.pruning.probe_margin
        self._threat_margin = model.pruning.threat_margin
        self._expired = expired
        self._node_limit = UNLIMITED
        self._next_look = _NODES_PER_LOOK
        self._table: dict[int, tuple[int, int, int, int]] = {}  # code: depth, bound, score, best step
        self._judged: dict[int, int] = {}  # code: score, of positions without kings
        self._history = [0] * len(model.mover.changes)

    def best(self, whims: Mapping[Change, int], depth: int = MAX_DEPTH, nodes: int = UNLIMITED) -> Change:
        """The best of the moves in `whims`, each of which has its whim added to its score.

        The first iteration does not count against `nodes`. With a depth of 0 no reply is looked at.
        """
        moves = sorted(whims, key=lambda move: self._glance(move) + whims[move], reverse=True)
        with suppress(OutOfBudget):
            while self.depth < depth and WIN - abs(self.score) > self.depth * PLY:
                self._iterate(moves, whims)
                self.depth += 1
                self._node_limit = nodes
                self._look()
        return moves[0]

    def scores(self, moves: Sequence[Change]) -> list[int]:
        """The score of every move, all at one depth. The first iteration is never broken off."""
        children = [
            (*self._root.after(move)[:4], self._root.seat + 1, self._root.quiet_after(move, self._quiet))
            for move in moves
        ]
        scores, expired, self._expired = [0] * len(moves), self._expired, never
        with suppress(OutOfBudget):
            while self.depth < MAX_DEPTH and min(map(abs, scores)) <= DECIDED:
                scores = [
                    score if abs(score) > DECIDED else -self._visit(*child, self.depth, -WIN, WIN)
                    for child, score in zip(children, scores, strict=True)
                ]
                self.depth, self._expired = self.depth + 1, expired
                self._look()
        return scores

    def _glance(self, move: Change) -> int:
        after = self._root.after(move)
        return -self._evaluate(after.code, after.seat)

    def _iterate(self, moves: list[Change], whims: Mapping[Change, int]) -> None:
        """Search one ply deeper. A better move goes to the front at once, so a broken-off iteration counts too."""
        alpha, window = -WIN, self._model.pruning.window
        for rank, move in enumerate(moves[:]):
            own, foe, kings, code, _ = self._root.after(move)
            quiet = self._root.quiet_after(move, self._quiet)
            child, whim = (own, foe, kings, code, self._root.seat + 1, quiet), whims[move]
            if rank:
                reduced = self.depth - min(1, _reduction(self.depth, rank))
                if whim - self._visit(*child, reduced, whim - alpha - 1, whim - alpha) <= alpha:
                    continue
            if window and self.depth >= _SETTLED:
                expected = alpha if rank else self.score + whim
                low, high = max(alpha, expected - window), expected + window
                score = whim - self._visit(*child, self.depth, whim - high, whim - low)
                if score >= high:
                    moves.insert(0, moves.pop(moves.index(move)))
                if score >= high or (score <= low and not rank):
                    score = whim - self._visit(*child, self.depth, -WIN, WIN)
                    alpha = -WIN
            else:
                score = whim - self._visit(*child, self.depth, -WIN, whim - alpha)
            if score > alpha:
                alpha, self.score = score, score - whim
                moves.insert(0, moves.pop(moves.index(move)))

    def _look(self) -> None:
        if self.nodes >= self._node_limit or self._expired():
            raise OutOfBudget
        self._next_look = min(self.nodes + _NODES_PER_LOOK, self._node_limit)
        if len(self._table) > _TABLE_LIMIT:
            self._table.clear()
        if len(self._judged) > _JUDGED_LIMIT:
            self._judged.clear()

    def _visit(
        self, own: int, foe: int, kings: int, code: int, ply: int, quiet: int, depth: int, alpha: int, beta: int
    ) -> int:
        """The score for the seat to move. Captures are always played out, and at the horizon mostly one threat too."""
        self.nodes += 1
        if self.nodes >= self._next_look:
            self._look()
        empty = BOARD ^ own ^ foe
        landings = empty * ONTO
        jumps = own * FROM & foe * OVER & landings
        if kings:
            if ply >= self._last_ply or (quiet and (code in self._seen or quiet >= self._quiet_limit)):
                return 0 if self._mover.legal(Position(own, foe, kings, code, ply & 1)) else self._no_move(ply)
            capturing = jumps or self._mover.king_can_capture(own & kings, foe, empty)
            if capturing and (captures := self._mover.captures(own, foe, kings, empty, ply & 1, jumps)):
                if captures[0][1].bit_count() > LONG_CAPTURE and self._expired():  # it may have taken long
                    raise OutOfBudget
                return self._capture(own, foe, kings, code, ply, depth, alpha, beta, captures)
        elif jumps:
            captures = men_captures(foe, empty, ply & 1, jumps)
            if len(captures) > 1:
                return self._capture(own, foe, kings, code, ply, depth, alpha, beta, captures)
            moved, victims, crowns, gain = captures[0]
            return -self._visit(foe ^ victims, own ^ moved, crowns, code + gain, ply + 1, 0, depth, -beta, -alpha)
        if not own:
            return self._no_move(ply)
        threatened = 0 <= depth <= self._stand_depth and foe * FROM & own * OVER & landings
        if (not depth and self._threat_margin) if threatened else depth <= self._stand_depth:
            if kings:
                score = self._model.score_with_kings(own, foe, kings, code, ply & 1, quiet)
            elif (known := self._judged.get(code)) is not None:
                score = known
            else:
                score = self._judged[code] = self._evaluate(code, ply & 1)
            if depth <= 0 and not threatened:
                return score
            margin = self._threat_margin if threatened else self._stand_margin * depth
            if score - margin >= beta > -DECIDED and own.bit_count() > _FEW:
                return score
        return self._expand(own, foe, kings, code, ply, quiet, depth, alpha, beta)

    def _no_move(self, ply: int) -> int:
        return WIN - ply * PLY if self._giveaway else ply * PLY - WIN

    def _capture(
        self,
        own: int,
        foe: int,
        kings: int,
        code: int,
        ply: int,
        depth: int,
        alpha: int,
        beta: int,
        captures: list[Change],
    ) -> int:
        """A capture without a choice costs no depth, so that a combination is seen to its end."""
        if depth > 0 and len(captures) > 1:
            depth -= 1
        best = -WIN
        for moved, victims, crowns, gain in captures:
            score = -self._visit(
                foe ^ victims, own ^ moved, kings ^ crowns, code + gain, ply + 1, 0, depth, -beta, -alpha
            )
            if score > best:
                if score >= beta:
                    return score
                best = score
                if score > alpha:
                    alpha = score
        return best

    def _expand(
        self, own: int, foe: int, kings: int, code: int, ply: int, quiet: int, depth: int, alpha: int, beta: int
    ) -> int:
        """A position without captures: ask the table, try a shallow search, and else order the steps and try them."""
        first = -1
        if entry := self._table.get(code):
            known_depth, bound, score, first = entry
            if known_depth >= depth and (bound == _EXACT or (score >= beta if bound == _AT_LEAST else score <= alpha)):
                return score
        if depth >= self._probe_depth and beta - alpha == 1 and -DECIDED < beta < DECIDED:
            high = beta + self._probe_margin * depth
            if self._expand(own, foe, kings, code, ply, quiet, depth * 2 // 5, high - 1, high) >= high:
                return beta
            first = self._table[code][3] if first < 0 and code in self._table else first
        steps = self._mover.steps(own, kings, BOARD ^ own ^ foe, ply & 1)
        if not steps:
            return self._no_move(ply)
        steps.sort(key=self._history.__getitem__, reverse=True)
        if first >= 0:
            steps.remove(first)
            steps.insert(0, first)
        if not kings:
            return self._try_steps(own, foe, kings, code, ply, quiet, depth, alpha, beta, steps)
        self._seen.add(code)
        score = self._try_steps(own, foe, kings, code, ply, quiet, depth, alpha, beta, steps)
        self._seen.discard(code)
        return score

    def _try_steps(
        self,
        own: int,
        foe: int,
        kings: int,
        code: int,
        ply: int,
        quiet: int,
        depth: int,
        alpha: int,
        beta: int,
        steps: list[int],
    ) -> int:
        """Every step after the first is tried with a closed window, and the later it comes the less deeply."""
        changes, first_king_step, history = self._mover.changes, self._mover.first_king_step, self._history
        reductions = _REDUCTIONS[depth]
        best, best_step, bound, deeper = -WIN, steps[0], _AT_MOST, depth - 1
        ply += 1
        for rank, step in enumerate(steps):
            moved, _, crowns, gain = changes[step]
            mine, crowned, coded = own ^ moved, kings ^ crowns, code + gain
            count = quiet + 1 if step >= first_king_step else 0
            if rank and depth > 1:
                less = reductions[rank if rank < _LATE else _LATE]
                score = -self._visit(foe, mine, crowned, coded, ply, count, deeper - less, -alpha - 1, -alpha)
                if score > alpha and (less or score < beta):
                    score = -self._visit(foe, mine, crowned, coded, ply, count, deeper, -beta, -alpha)
            else:
                score = -self._visit(foe, mine, crowned, coded, ply, count, deeper, -beta, -alpha)
            if score > best:
                best = score
                if score >= beta:
                    best_step, bound = step, _AT_LEAST
                    history[step] += (_MEMORY - history[step]) >> _FORGETTING
                    for failed in steps[:rank]:
                        history[failed] -= (_MEMORY + history[failed]) >> _FORGETTING
                    break
                if score > alpha:
                    alpha, best_step, bound = score, step, _EXACT
        # The score of a win depends on the ply at which it was found, so only its move is kept.
        self._table[code] = depth if -DECIDED < best < DECIDED else -1, bound, best, best_step
        return best
