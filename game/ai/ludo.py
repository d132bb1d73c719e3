"""The computer player for Verlies je hoofd niet and Hindernis, with a network for each.

The network rates each seat on its own: how far its pawns are, who can hit them, and what stands in their way.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import exp
from typing import NamedTuple, TypeAlias

from game.ai.chance import Dice, Model, search_move
from game.ai.effort import Effort
from game.ai.network import Network, shipped
from game.rules.core import Move
from game.rules.ludo import DEEPEST, SIX, START_SQUARES, TRACK, WAITING, Ludo, LudoState, goal, path

Pawns: TypeAlias = tuple[int, ...]
Node: TypeAlias = tuple[tuple[Pawns, ...], int, int]  # all pawns, a bit for each obstacle's square, the seat to throw
# What matters for a pawn on the track: its progress, the byte of its pursuers, the steps to the next obstacle (0 for
# none), the number of obstacles ahead, and whether its seat is to throw.
_Plight: TypeAlias = tuple[int, int, int, int, bool]

CACHED = 1 << 14
MOST = 4  # seats, and pawns a seat
_NEAR, _FAR = 1, 16  # in a square's byte: a pawn that reaches it with one throw, and one that is up to two sixes behind
_STRETCH = 5  # squares of the track that share a feature
_STRETCHES = TRACK // _STRETCH
_GAPS = 2 * SIX  # longer distances to an obstacle share a feature

# The first feature of each kind, from the sizes of the kinds.
(_PROGRESS, _ADVANCE, _TO_FINISH, _WAITING, _CROWDED, _TURN, _HUNTED, _FOLLOWED, _GAP, _OBSTACLES, _FEATURES) = (
    accumulate((DEEPEST, _STRETCHES, MOST, MOST, 2, MOST * MOST, 2 * _STRETCHES, _STRETCHES, _GAPS, MOST), initial=0)
)


class _Step(NamedTuple):
    pawns: Pawns  # the seat's own, afterwards
    passed: int  # a bit for each square on the way
    square: int  # where it lands; 0 off the track


class _Team(NamedTuple):
    """What follows from one seat's pawns alone."""

    features: list[int]
    signal: int
    reach: int  # a byte for each square
    runners: list[tuple[int, int, int]]  # of each pawn on the track: progress, square, a bit for each square ahead
    squares: dict[int, int]  # the progress of the pawn on each square


def _plight_features(plight: _Plight) -> list[int]:
    progress, pursuers, gap, obstacles, to_throw = plight
    stretch = (progress - 1) // _STRETCH
    far, near = divmod(pursuers, _FAR)
    features = [_HUNTED + 2 * stretch + to_throw] * near + [_FOLLOWED + stretch] * far
    return [*features, _GAP + min(gap, _GAPS) - 1, _OBSTACLES + min(obstacles, MOST) - 1] if gap else features


def _sent_back(pawns: Pawns, progress: int) -> Pawns:
    index = pawns.index(progress)
    return (WAITING, *pawns[:index], *pawns[index + 1 :])


class LudoModel(Model[LudoState, Node]):
    features = _FEATURES
    rules: Ludo

    def __init__(self, rules: Ludo, network: Network) -> None:
        super().__init__(rules)
        self._network = network
        self._seats = range(rules.seats)
        self._squares = [[rules.square(seat, progress) or 0 for progress in range(DEEPEST + 1)] for seat in self._seats]
        self._home = tuple(range(DEEPEST - rules.pieces + 1, DEEPEST + 1))
        self._turns = [_TURN + MOST * (rules.seats - 1) + wait for wait in self._seats]
        self._turn_signals = [network.signal([turn]) for turn in self._turns]
        self._team = lru_cache(CACHED)(self._find_team)
        self._steps = lru_cache(CACHED)(self._find_steps)
        self._plight_signal = lru_cache(CACHED)(lambda plight: network.signal(_plight_features(plight)))

    def node(self, state: LudoState) -> Node:
        return state.pawns, sum(1 << square for square in state.obstacles), state.seat

    def winner(self, node: Node) -> int | None:
        return node[0].index(self._home) if self._home in node[0] else None

    def ends(self, state: LudoState) -> Sequence[Node]:
        if state.carrying:
            pawns, obstacles, seat = self.node(state)
            following = (seat + (state.die != SIX)) % len(pawns)
            return [(pawns, obstacles | spot, following) for spot in self._spots(pawns, obstacles, seat)]
        return [self.node(state)]  # while the obstacles are set up, the first throw is left aside

    def _find_steps(self, seat: int, pawns: Pawns, die: int) -> list[_Step]:
        """The moves that a seat's own pawns allow."""
        squares, steps = self._squares[seat], []
        for start in sorted(set(pawns)):
            if not (route := path(pawns, start, die)):
                continue
            end, others = route[-1], list(pawns)
            others.remove(start)
            if end in others:
                if not self.rules.knock_own or start == WAITING or end > TRACK:
                    continue
                others[others.index(end)] = WAITING
            passed = sum({1 << squares[progress] for progress in route[:-1]})
            steps.append(_Step(tuple(sorted([*others, end])), passed, squares[end]))
        return steps

    def plays(self, node: Node, dice: Dice) -> list[Node]:
        """An obstacle that is hit goes to each of `_spots`."""
        pawns, obstacles, seat = node
        following = (seat + (dice[0] != SIX)) % len(pawns)
        plays: list[Node] = []
        for own, passed, square in self._steps(seat, pawns[seat], dice[0]):
            if passed & obstacles:
                continue
            teams = list(pawns)
            teams[seat] = own
            for other in self._seats:
                if other != seat and (victim := self._team(other, pawns[other]).squares.get(square)):
                    teams[other] = _sent_back(pawns[other], victim)
            after, rest = tuple(teams), obstacles & ~(1 << square)
            spots = [0] if rest == obstacles else self._spots(after, rest, seat)
            plays += [(after, rest | spot, following) for spot in spots]
        return plays or [(pawns, obstacles, following)]

    def _spots(self, pawns: tuple[Pawns, ...], obstacles: int, seat: int) -> list[int]:
        """The bits of the squares that a look ahead tries for an obstacle: the first free one before each rival."""
        teams = [self._team(other, own) for other, own in enumerate(pawns)]
        taken = set(START_SQUARES).union(*(team.squares for team in teams))
        spots = set()
        for other, team in enumerate(teams):
            for square in [] if other == seat else team.squares or [self.rules.starts[other]]:
                while square in taken or obstacles >> square & 1:
                    square = square % TRACK + 1
                spots.add(1 << square)
        return sorted(spots)

    def _find_team(self, seat: int, pawns: Pawns) -> _Team:
        squares, last = self._squares[seat], goal(pawns)
        on_track = [progress for progress in pawns if squares[progress]]
        reach = _NEAR << 8 * squares[1] if WAITING in pawns else 0
        for progress in on_track:
            for step, square in enumerate(squares[progress + 1 : TRACK + 1][: 2 * SIX], 1):
                reach += (_NEAR if step <= SIX else _FAR) << 8 * square
        under_way = [progress for progress in pawns if WAITING < progress <= last]
        waiting = pawns.count(WAITING)
        crowded = sum(0 < ahead - behind <= SIX for behind in on_track for ahead in on_track)
        features = [
            *(_PROGRESS + progress - 1 for progress in under_way),
            *(_ADVANCE + stretch for progress in under_way for stretch in range((progress - 1) // _STRETCH)),
            *range(_TO_FINISH, _TO_FINISH + waiting + len(under_way)),
            *range(_WAITING, _WAITING + waiting),
            *[_CROWDED + self.rules.knock_own] * crowded,
        ]
        runners = [(n, squares[n], sum(1 << square for square in squares[n + 1 : TRACK + 1])) for n in on_track]
        return _Team(features, self._network.signal(features), reach, runners, {squares[n]: n for n in on_track})

    def _plights(self, team: _Team, reach: int, obstacles: int, to_throw: bool) -> list[_Plight]:
        """`reach` is that of all teams together."""
        pursuers = (reach - team.reach).to_bytes(TRACK + 1, "little")
        plights = []
        for progress, square, ahead in team.runners:
            gap = 0
            if in_the_way := obstacles & ahead:
                onward = (in_the_way | in_the_way << TRACK) >> square + 1
                gap = (onward & -onward).bit_length()
            if gap or pursuers[square]:
                plights.append((progress, pursuers[square], gap, in_the_way.bit_count(), to_throw))
        return plights

    def _survey(self, node: Node) -> list[tuple[_Team, list[_Plight], int]]:
        """For each seat: its team, the plights of its pawns, and how many seats throw before it."""
        pawns, obstacles, thrower = node
        teams = list(map(self._team, self._seats, pawns))
        reach = sum([team.reach for team in teams])
        return [
            (team, self._plights(team, reach, obstacles, seat == thrower), (seat - thrower) % len(teams))
            for seat, team in enumerate(teams)
        ]

    def chances(self, node: Node) -> Sequence[float]:
        if self._home in node[0]:
            return [float(pawns == self._home) for pawns in node[0]]
        strengths = [
            exp(self._network.output(sum(map(self._plight_signal, plights), team.signal + self._turn_signals[wait])))
            for team, plights, wait in self._survey(node)
        ]
        total = sum(strengths)
        return [strength / total for strength in strengths]

    def views(self, node: Node) -> list[list[int]]:
        return [
            [*team.features, self._turns[wait], *(feature for each in plights for feature in _plight_features(each))]
            for team, plights, wait in self._survey(node)
        ]


@lru_cache(maxsize=2)
def _model(players: int, pieces: int, knock_own: bool, obstacles: bool) -> LudoModel:
    rules = Ludo(players=players, pieces=pieces, knock_own=knock_own, obstacles=obstacles)
    return LudoModel(rules, shipped("hindernis" if obstacles else "verlies-je-hoofd-niet"))


def choose(rules: Ludo, state: LudoState, effort: Effort) -> Move:
    return search_move(_model(rules.seats, rules.pieces, rules.knock_own, bool(rules.obstacles)), state, effort)
