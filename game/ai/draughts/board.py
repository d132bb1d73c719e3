"""Bitboards and the moves on them.

A spare bit after every ten squares makes each diagonal step a shift by 5 or 6, and a step off the side lands on a spare
bit. A square is its bit throughout.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from game.ai.bitboards import each_bit
from game.ai.draughts.features import BLACK_TO_MOVE, EMPTY_CODE, PIECE_CODES, POINTS
from game.rules.draughts import FAR_ROW, FORWARD, king_rays
from game.rules.gridgame import EMPTY, KINGS, MEN
from game.rules.grids import DARK_SQUARES, DIAGONALS, XY

SQUARES = tuple(1 << point + point // 10 for point in POINTS)
BOARD = sum(SQUARES)

# A product with one of these lays four copies of a bitboard side by side, each shifted along one diagonal. So
# `own * FROM & foe * OVER & empty * ONTO` finds every short jump in five operations instead of sixteen.
_LANE, _MARGIN = 66, 12
FROM, OVER, ONTO = (
    sum(1 << _MARGIN + lane * _LANE - distance * shift for lane, shift in enumerate((6, 5, -5, -6)))
    for distance in range(3)
)

_CACHED_STEP_SETS = _CACHED_CAPTURES = 4096
LONG_CAPTURE = 4  # victims from which two routes can meet again
_MOST_STAGES = 3000  # of a king's long captures; of a larger tree the search makes do with those found by then
_CODES = [[dict(zip(SQUARES, codes, strict=True)) for codes in kinds] for kinds in PIECE_CODES]  # [seat][king][square]
_CROWNING = tuple(sum(SQUARES[point] for point in row) for row in FAR_ROW)
_TURN = (BLACK_TO_MOVE, -BLACK_TO_MOVE)
_SHORT_JUMPS = {
    SQUARES[point]: [(SQUARES[over], SQUARES[onto]) for over, onto in DARK_SQUARES.jumps(point, DIAGONALS)]
    for point in POINTS
}

Change: TypeAlias = tuple[int, int, int, int]  # a move: what it flips in own, foe and kings, and adds to the code
_Found: TypeAlias = list[tuple[int, int, int, int]]  # of captures: number of victims, start, end, victims


class Position(NamedTuple):
    own: int  # the pieces of the seat to move
    foe: int
    kings: int  # of both
    code: int
    seat: int

    @classmethod
    def of(cls, cells: str, seat: int) -> Position:
        sides, kings, code = [0, 0], 0, EMPTY_CODE + seat * BLACK_TO_MOVE
        for square, mark in zip(SQUARES, cells, strict=True):
            if mark != EMPTY:
                owner, king = MEN.index(mark.lower()), mark in KINGS
                sides[owner] |= square
                kings |= square if king else 0
                code += _CODES[owner][king][square]
        return cls(sides[seat], sides[1 - seat], kings, code, seat)

    def after(self, change: Change) -> Position:
        moved, victims, crowns, gain = change
        return Position(self.foe ^ victims, self.own ^ moved, self.kings ^ crowns, self.code + gain, 1 - self.seat)

    def quiet_after(self, change: Change, quiet: int) -> int:
        """The count of king moves without a capture, one move later."""
        moved, victims, _, _ = change
        return quiet + 1 if moved & self.kings and not victims else 0


def _change(seat: int, start: int, end: int, victims: int, kings: int) -> Change:
    men, crowned = _CODES[seat]
    if start & kings:
        crowns, gain = start ^ end, crowned[end] - crowned[start]
    elif end & _CROWNING[seat]:
        crowns, gain = end, crowned[end] - men[start]
    else:
        crowns, gain = 0, men[end] - men[start]
    foe_men, foe_kings = _CODES[1 - seat]
    left = victims
    while left:
        victim = left & -left
        gain -= foe_kings[victim] if victim & kings else foe_men[victim]
        left ^= victim
    return start ^ end, victims, crowns ^ victims & kings, gain + _TURN[seat]


def _man_jumps(start: int, at: int, prey: int, empty: int, count: int, victims: int, found: _Found) -> None:
    """Add every way to complete a man's capture. Victims are neither prey nor empty, so they block."""
    complete = True
    for over, onto in _SHORT_JUMPS[at]:
        if over & prey and onto & empty:
            complete = False
            _man_jumps(start, onto, prey ^ over, empty, count + 1, victims | over, found)
    if complete:
        found.append((count, start, at, victims))


def _first_jump(start: int, over: int, onto: int) -> tuple[int, int, list[tuple[int, int]], list[Change]]:
    """A jump's start and victim, the jumps that may follow it, and each seat's move if none does."""
    onward = [jump for jump in _SHORT_JUMPS[onto] if jump[0] != over]
    return start, over, onward, [_change(seat, start, onto, over, 0) for seat in (0, 1)]


_FIRST_JUMPS = {  # by the length of their bit among the short jumps
    (start * FROM & over * OVER & onto * ONTO).bit_length(): _first_jump(start, over, onto)
    for start, jumps in _SHORT_JUMPS.items()
    for over, onto in jumps
}
_known_change = lru_cache(_CACHED_CAPTURES)(_change)


def men_captures(foe: int, empty: int, seat: int, jumps: int) -> list[Change]:
    """As `Mover.captures` on a board without kings, but quicker, since most captures are a single jump."""
    singles = []
    found: _Found = []
    while jumps:
        length = jumps.bit_length()
        jumps ^= 1 << length - 1
        start, victim, onward, changes = _FIRST_JUMPS[length]
        for over, onto in onward:
            if over & foe and onto & empty:
                _man_jumps(start, onto, foe ^ victim ^ over, empty | start, 2, victim | over, found)
        singles.append(changes[seat])
    if not found:
        return singles
    if len(found) == 1:
        _, start, end, victims = found[0]
        return [_known_change(seat, start, end, victims, 0)]
    most = max(found)[0]
    return [_known_change(seat, start, end, victims, 0) for n, start, end, victims in set(found) if n == most]


def change_for(position: Position, start: int, end: int, victims: Iterable[int]) -> Change:
    """A move that is given in the points of the rules."""
    return _change(position.seat, SQUARES[start], SQUARES[end], sum(SQUARES[v] for v in victims), position.kings)


class Mover:
    """Generates the moves of one variant. Steps are numbers into `changes`, so that ordering them is cheap."""

    def __init__(self, king_ways: tuple[XY, ...]) -> None:
        rays_from = king_rays(DARK_SQUARES, king_ways)
        self._rays = {SQUARES[point]: [[SQUARES[end] for end in ray] for ray in rays_from[point]] for point in POINTS}
        # For each ray: the squares that could hold a victim, and each with the squares behind it.
        self._sights = {
            square: [(sum(ray[:-1]), [(over, ray[i + 1 :]) for i, over in enumerate(ray[:-1])]) for ray in rays]
            for square, rays in self._rays.items()
        }
        self.changes: list[Change] = []
        self._man_steps = [[self._man_stepper(seat, way) for way in FORWARD[seat]] for seat in (0, 1)]
        self.first_king_step = len(self.changes)
        self._king_steps = [{square: self._slides(seat, square) for square in SQUARES} for seat in (0, 1)]

    def _number(self, change: Change) -> int:
        self.changes.append(change)
        return len(self.changes) - 1

    def _man_stepper(self, seat: int, way: XY) -> Callable[[int], list[int]]:
        """A function from the men that can step in one direction to those steps. The same sets keep coming back."""
        steps = {
            SQUARES[start]: self._number(_change(seat, SQUARES[start], SQUARES[end], 0, 0))
            for start in POINTS
            for end in DARK_SQUARES.neighbours(start, (way,))
        }
        return lru_cache(_CACHED_STEP_SETS)(lambda men: [steps[square] for square in each_bit(men)])

    def _slides(self, seat: int, start: int) -> list[list[tuple[int, int]]]:
        return [[(end, self._number(_change(seat, start, end, 0, start))) for end in ray] for ray in self._rays[start]]

    def steps(self, own: int, kings: int, empty: int, seat: int) -> list[int]:
        """A new list of the moves that capture nothing."""
        left, right = self._man_steps[seat]
        kings &= own
        men = own ^ kings
        if seat:
            steps = left(men & empty >> 5) + right(men & empty >> 6)
        else:
            steps = left(men & empty << 6) + right(men & empty << 5)
        while kings:
            king = kings & -kings
            kings ^= king
            for ray in self._king_steps[seat][king]:
                for end, step in ray:
                    if not end & empty:
                        break
                    steps.append(step)
        return steps

    def king_can_capture(self, kings: int, prey: int, empty: int) -> bool:
        while kings:
            king = kings & -kings
            kings ^= king
            for sight, ray in self._sights[king]:
                if sight & prey:
                    for over, behind in ray:
                        if not over & empty:
                            if over & prey and behind[0] & empty:
                                return True
                            break
        return False

    def _king_jumps(
        self, start: int, at: int, prey: int, empty: int, count: int, victims: int, found: _Found, seen: set[int]
    ) -> None:
        if count >= LONG_CAPTURE:
            stage = victims << _LANE | at
            if stage in seen or len(seen) > _MOST_STAGES:
                return
            seen.add(stage)
        complete = True
        for sight, ray in self._sights[at]:
            if not sight & prey:
                continue
            for over, behind in ray:
                if not over & empty:
                    for onto in behind if over & prey else ():
                        if not onto & empty:
                            break
                        complete = False
                        self._king_jumps(start, onto, prey ^ over, empty, count + 1, victims | over, found, seen)
                    break
        if complete and count:
            found.append((count, start, at, victims))

    def captures(self, own: int, foe: int, kings: int, empty: int, seat: int, jumps: int) -> list[Change]:
        """The longest captures, given the short `jumps` that begin one."""
        found: _Found = []
        while jumps:
            bit = jumps.bit_length() - 1
            jumps ^= 1 << bit
            start = 1 << (bit - _MARGIN) % _LANE
            if not start & kings:
                _man_jumps(start, start, foe, empty | start, 0, 0, found)
        if own & kings:
            for start in each_bit(own & kings):
                self._king_jumps(start, start, foe, empty | start, 0, 0, found, set())
        if len(found) == 1:
            _, start, end, victims = found[0]
            return [_change(seat, start, end, victims, kings)]
        most = max(found)[0] if found else 0
        return [_change(seat, start, end, victims, kings) for n, start, end, victims in set(found) if n == most]

    def legal(self, position: Position) -> list[Change]:
        own, foe, kings, _, seat = position
        empty = BOARD ^ own ^ foe
        captures = self.captures(own, foe, kings, empty, seat, own * FROM & foe * OVER & empty * ONTO)
        return captures or [self.changes[step] for step in self.steps(own, kings, empty, seat)]
