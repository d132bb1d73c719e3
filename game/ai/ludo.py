"""The computer player for Verlies je hoofd niet and Hindernis.

A seat's strength is a sum of weights: for how far its pawns are, who can hit them, and what stands in their way.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, starmap
from math import exp
from typing import NamedTuple, TypeAlias

from game.ai.chance import Dice, DiceModel, search_move, weigh_moves
from game.ai.effort import Effort
from game.ai.ludo_weights import FIRST, SIZES, house_rules, shipped_weights
from game.ai.memory import remembered
from game.ai.weighing import Chances, Weighing
from game.rules.core import Move, Rules
from game.rules.ludo import (
    DEEPEST,
    SIX,
    START_SQUARES,
    TRACK,
    TRIES,
    WAITING,
    Ludo,
    LudoState,
    LudoVariant,
    all_idle,
    goal,
)

Pawns: TypeAlias = tuple[int, ...]
# All pawns, a bit for each obstacle's square, the misses of the seat to throw at its tries for a six, and that seat.
Node: TypeAlias = tuple[tuple[Pawns, ...], int, int, int]
_Move: TypeAlias = tuple[tuple[Pawns, ...], int]  # all pawns after a legal move, and the square where it lands
_Plight: TypeAlias = tuple[int, int, int, bool]  # the arguments of `_plight_features`

CACHED = 1 << 14
# In a square's byte: a pawn that reaches it with one throw, one that is up to two sixes behind, and one that enters
# there more easily than by a single throw for a six.
_NEAR, _FAR, _AMBUSH = 1, 8, 64


class _Step(NamedTuple):
    pawns: Pawns  # the seat's own, afterwards
    passed: int  # a bit for each square on the way
    square: int  # where it lands; 0 off the track
    enters: bool


class _Team(NamedTuple):
    """What follows from one seat's pawns alone."""

    features: list[int]
    strength: float
    stage: int  # how many pawns have yet to finish, less one
    reach: int  # a byte for each square
    runners: list[tuple[int, int, int]]  # of each pawn on the track: progress, square, a bit for each square ahead
    squares: dict[int, int]  # the progress of the pawn on each square


def _plight_features(progress: int, pursuers: int, gap: int, to_throw: bool) -> list[int]:
    """Of a pawn on the track. `pursuers` is its square's byte, and `gap` the steps to the next obstacle, or 0."""
    ambushes, on_track = divmod(pursuers, _AMBUSH)
    far, near = divmod(on_track, _FAR)
    kinds = [int(to_throw)] * near + [2] * far
    features = [FIRST["hunted"] + kind for kind in kinds] + [FIRST["hunted_step"] + kind for kind in kinds] * progress
    if ambushes:
        features += [FIRST["ambushed"] + to_throw, *[FIRST["ambushed_step"] + to_throw] * progress]
    return [*features, FIRST["gap"] + min(gap - 1, SIX)] if 0 < gap <= 2 * SIX else features


def _sent_back(pawns: Pawns, progress: int) -> Pawns:
    index = pawns.index(progress)
    return (WAITING, *pawns[:index], *pawns[index + 1 :])


class LudoModel(DiceModel[LudoState, Node]):
    def __init__(self, variant: LudoVariant, weights: Sequence[float]) -> None:
        super().__init__(variant.possible_throws)
        self.variant = variant
        self.haze = 0.25 if variant.obstacles else 0.6  # in so long a game one move changes the chances little
        self._weights = weights
        self._house_rules = bool(house_rules(variant))
        self._sheltered = 1 if variant.safe_start else None  # the progress at which no pawn is knocked off
        self._seats = range(variant.seats)
        self._squares = [[variant.square(seat, n) or 0 for n in range(DEEPEST + 1)] for seat in self._seats]
        self._home = tuple(range(DEEPEST - variant.pieces + 1, DEEPEST + 1))
        self._team = lru_cache(CACHED)(self._find_team)
        self._steps = lru_cache(CACHED)(self._find_steps)
        self._plight_strength = lru_cache(CACHED)(lambda plight: self._strength(_plight_features(*plight)))

    def _strength(self, features: Iterable[int]) -> float:
        return sum(map(self._weights.__getitem__, features))

    def node(self, state: LudoState) -> Node:
        return state.pawns, sum(1 << square for square in state.obstacles), state.misses, state.seat

    def winner(self, node: Node) -> int | None:
        return node[0].index(self._home) if self._home in node[0] else None

    def ends(self, rules: Rules[LudoState], state: LudoState) -> Sequence[Node]:
        if state.carrying:
            pawns, obstacles, _, seat = self.node(state)
            following = (seat + (state.die != SIX)) % len(pawns)
            return [(pawns, obstacles | spot, 0, following) for spot in self._spots(pawns, obstacles, seat)]
        return [self.node(state)]  # while the obstacles are set up, the first throw is left aside

    def _find_steps(self, seat: int, pawns: Pawns, die: int) -> list[_Step]:
        """The moves that a seat's own pawns allow."""
        squares, steps = self._squares[seat], []
        for start in sorted(set(pawns)):
            if not (route := self.variant.path(pawns, start, die)):
                continue
            end, others = route[-1], list(pawns)
            others.remove(start)
            if end in others:
                if not self.variant.knock_own or start == WAITING or end > TRACK:
                    continue
                others[others.index(end)] = WAITING
            passed = sum({1 << squares[progress] for progress in route[:-1]})
            steps.append(_Step(tuple(sorted([*others, end])), passed, squares[end], start == WAITING))
        return steps

    def plays(self, node: Node, dice: Dice) -> list[Node]:
        """An obstacle that is hit goes to each of `_spots`."""
        pawns, obstacles, misses, seat = node
        following = (seat + (dice[0] != SIX)) % len(pawns)
        plays: list[Node] = []
        for after, square in self._moves(pawns, obstacles, seat, dice[0]):
            rest = obstacles & ~(1 << square)
            spots = [0] if rest == obstacles else self._spots(after, rest, seat)
            plays += [(after, rest | spot, 0, following) for spot in spots]
        if not plays and self.variant.enter == "tries" and misses < TRIES - 1 and all_idle(pawns[seat]):
            return [(pawns, obstacles, misses + 1, seat)]
        return plays or [(pawns, obstacles, 0, following)]

    def _moves(self, pawns: tuple[Pawns, ...], obstacles: int, seat: int, die: int) -> list[_Move]:
        variant = self.variant
        moves: list[_Move] = []
        knocks: list[_Move] = []
        for own, passed, square, enters in self._steps(seat, pawns[seat], die):
            if passed & obstacles:
                continue
            teams, victim = list(pawns), None
            teams[seat] = own
            for other in self._seats:
                if other != seat and (victim := self._team(other, pawns[other]).squares.get(square)):
                    teams[other] = _sent_back(pawns[other], victim)
                    break
            if victim and victim == self._sheltered:
                continue
            if enters and variant.must_enter:
                return [(tuple(teams), square)]
            (knocks if victim and variant.must_knock else moves).append((tuple(teams), square))
        return knocks or moves

    def _spots(self, pawns: tuple[Pawns, ...], obstacles: int, seat: int) -> list[int]:
        """The bits of the squares that a look ahead tries for an obstacle: the first free one before each rival."""
        teams = [self._team(other, own) for other, own in enumerate(pawns)]
        taken = set(START_SQUARES).union(*(team.squares for team in teams))
        spots = set()
        for other, team in enumerate(teams):
            for square in [] if other == seat else team.squares or [self.variant.starts[other]]:
                while square in taken or obstacles >> square & 1:
                    square = square % TRACK + 1
                spots.add(1 << square)
        return sorted(spots)

    def _find_team(self, seat: int, pawns: Pawns) -> _Team:
        squares, last = self._squares[seat], goal(pawns)
        on_track = [progress for progress in pawns if squares[progress]]
        trying = self.variant.enter == "tries" and all_idle(pawns)
        entering = _NEAR + _AMBUSH * (trying or self.variant.enter == "any")
        reach = entering << 8 * squares[1] if WAITING in pawns else 0
        for progress in on_track:
            for step, square in enumerate(squares[progress + 1 : TRACK + 1][: 2 * SIX], 1):
                reach += (_NEAR if step <= SIX else _FAR) << 8 * square
        under_way = [progress for progress in pawns if WAITING < progress <= last]
        stage = pawns.count(WAITING) + len(under_way) - 1
        crowded = sum(0 < ahead - behind <= SIX for behind in on_track for ahead in on_track)
        features = [
            FIRST["unfinished"] + stage,
            *[FIRST["waiting"] + stage] * pawns.count(WAITING),
            *[FIRST["step"] + stage] * sum(under_way),
            *[FIRST["late_step"]] * sum(max(0, progress - TRACK // 2) for progress in under_way),
            *(FIRST["ending"] + last - progress for progress in under_way if last - progress < SIZES["ending"]),
            *range(FIRST["runners"], FIRST["runners"] + len(on_track)),
            *[FIRST["crowded"] + self.variant.knock_own] * crowded,
            *[FIRST["on_start"] + (WAITING in pawns)] * (self._house_rules and 1 in pawns),
            *[FIRST["trying"]] * trying,
        ]
        runners = [(n, squares[n], sum(1 << square for square in squares[n + 1 : TRACK + 1])) for n in on_track]
        return _Team(features, self._strength(features), stage, reach, runners, {squares[n]: n for n in on_track})

    def _survey(self, node: Node) -> Iterator[tuple[_Team, list[_Plight], list[int]]]:
        """For each seat: its team, the plights of its pawns, and its other features."""
        pawns, obstacles, misses, thrower = node
        teams = list(map(self._team, self._seats, pawns))
        reach = sum([team.reach for team in teams])
        for seat, team in enumerate(teams):
            pursuers = (reach - team.reach).to_bytes(TRACK + 1, "little")
            plights, stalled = [], bool(team.runners)
            features = [FIRST["wait"] + team.stage] * ((seat - thrower) % len(teams))
            if misses and seat == thrower:
                features += [FIRST["missed"]] * misses
            for progress, square, ahead in team.runners:
                gap = 0
                if in_the_way := obstacles & ahead:
                    onward = (in_the_way | in_the_way << TRACK) >> square + 1
                    gap = (onward & -onward).bit_length()
                    features += [FIRST["obstacle"] + team.stage] * in_the_way.bit_count()
                stalled = stalled and 0 < gap <= SIX
                hunters = 0 if progress == self._sheltered else pursuers[square]
                if gap or hunters:
                    plights.append((progress, hunters, gap, seat == thrower))
            yield team, plights, [*features, FIRST["stalled"] + team.stage] if stalled else features

    def chances(self, node: Node) -> Sequence[float]:
        if self._home in node[0]:
            return [float(pawns == self._home) for pawns in node[0]]
        odds = [
            exp(team.strength + sum(map(self._plight_strength, plights)) + self._strength(features))
            for team, plights, features in self._survey(node)
        ]
        total = sum(odds)
        return [share / total for share in odds]

    def views(self, node: Node) -> list[list[int]]:
        return [
            [*team.features, *features, *chain(*starmap(_plight_features, plights))]
            for team, plights, features in self._survey(node)
        ]


@remembered(1)
def model_of(variant: LudoVariant) -> LudoModel:
    return LudoModel(variant, shipped_weights(variant))


def choose(rules: Ludo, state: LudoState, effort: Effort) -> Move:
    return search_move(model_of(rules.variant), rules, state, effort)


def standing(rules: Ludo, state: LudoState) -> Chances:
    model = model_of(rules.variant)
    return model.chances(model.node(state))


def weigh(rules: Ludo, state: LudoState, effort: Effort) -> Weighing:
    return weigh_moves(model_of(rules.variant), rules, state, effort)
