"""Why one move is worse than another, or good, as far as the events of their best lines tell. Else there is no reason.

A line is a move in its notation, and the best play after it.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from game.play.deeds import LONG_LEAP
from game.rules.core import AnyRules, State
from game.rules.crossing import Crossing
from game.rules.draughts import Giveaway
from game.rules.picture import Capture, Crown, Event, Notice, Piece, Travel, off

_TOLD_ENDINGS = ("end.three_in_a_row", "end.wolf_behind", "end.fox_behind", "end.pen_filled")
_NOTICED = {"notice.mill": "mill", "notice.throw_again": "again", "notice.home": "home"}
MORE_RISK = 0.15  # the share of the throws by which a move has to be the more dangerous


class Reason(NamedTuple):
    key: str  # into the texts
    seat: int | None = None  # fills {name}
    n: int = 0
    back: int = 0  # the pieces that are taken in return


class _Course:
    """What happens in a line."""

    def __init__(self, rules: AnyRules, state: State, line: Sequence[str]) -> None:
        self.lost: list[list[Piece]] = [[] for _ in range(rules.seats)]
        self.deeds: Counter[tuple[str, int]] = Counter()  # by name and seat
        self.leaps: list[int] = []  # the jumps in each move
        self.early_mills: set[int] = set()  # the seats that close one with their first move
        for text in line:
            move = rules.find(state, text)
            self._note(state.seat, rules.events(state, move))
            if len(self.leaps) <= 2 and self.deeds["mill", state.seat]:
                self.early_mills.add(state.seat)
            state = rules.apply(state, move)
        self.end, self.outcome = state, rules.outcome(state)

    def _note(self, seat: int, events: Sequence[Event]) -> None:
        self.leaps.append(sum(len(e.route) for e in events if isinstance(e, Travel) and e.gait == "jump"))
        for event in events:
            if isinstance(event, Capture) and event.piece.owner is not None:
                self.lost[event.piece.owner].append(event.piece)
            elif isinstance(event, Crown):
                self.deeds["king", seat] += 1
            elif isinstance(event, Notice) and event.note.key in _NOTICED:
                self.deeds[_NOTICED[event.note.key], seat] += 1
            elif isinstance(event, Travel) and event.route[-1] == off(seat):
                self.deeds["home", seat] += 1

    def won_by(self, seat: int) -> bool:
        return self.outcome is not None and self.outcome.winner == seat

    def gain(self, seat: int) -> int:
        """In pieces, in a game for two."""
        return len(self.lost[1 - seat]) - len(self.lost[seat])

    def lead(self, deed: str, seat: int) -> int:
        return self.deeds[deed, seat] - self.deeds[deed, 1 - seat]


def why_worse(rules: AnyRules, state: State, played: Sequence[str], better: Sequence[str]) -> Reason | None:
    seat, ours, best = state.seat, _Course(rules, state, played), _Course(rules, state, better)
    allowed = _allowed_with_dice if rules.possible_throws else _allowed
    missed = [gain._replace(key=f"why.misses.{gain.key}") for gain in _gains(rules, seat, best, ours)]
    missed_win = (reason for reason in missed if reason.key.endswith("win"))
    return next(chain(_defeat(seat, ours, best), missed_win, allowed(rules, seat, ours, best), missed), None)


def why_good(rules: AnyRules, state: State, line: Sequence[str]) -> Reason | None:
    gains = _gains(rules, state.seat, _Course(rules, state, line), _Course(rules, state, ()))
    return next((gain._replace(key=f"why.gains.{gain.key}") for gain in gains), None)


def _defeat(seat: int, ours: _Course, best: _Course) -> Iterator[Reason]:
    if ours.outcome and (winner := ours.outcome.winner) not in (None, seat) and not best.won_by(1 - seat):
        ending = ours.outcome.reason.removeprefix("end.") if ours.outcome.reason in _TOLD_ENDINGS else "win"
        yield Reason(f"why.lets.{ending}", winner)
    elif ours.outcome and ours.outcome.winner is None and not best.outcome:
        yield Reason("why.lets.draw")


def _haul(course: _Course, taker: int) -> Reason:
    """Its key is only the last part of one."""
    victims, back = course.lost[1 - taker], len(course.lost[taker])
    kind = victims[0].kind if victims[0].kind in ("goose", "sheep") else "trade" if back else "piece"
    return Reason(kind, taker, len(victims), back)


def _gains(rules: AnyRules, seat: int, course: _Course, other: _Course) -> Iterator[Reason]:
    """What the seat gets in one line and not in the other. The keys are only the last parts."""
    if course.won_by(seat) and not other.won_by(seat):
        yield Reason("win" if rules.possible_throws or len(course.leaps) == 1 else "forced_win")
    if rules.possible_throws:
        rivals = (rival for rival in range(rules.seats) if rival != seat)
        yield from (Reason("knock", rival) for rival in rivals if len(course.lost[rival]) > len(other.lost[rival]))
        yield from (Reason(deed) for deed in ("again", "home") if course.deeds[deed, seat] > other.deeds[deed, seat])
    elif isinstance(rules, Crossing):
        if course.leaps[0] > max([1, *other.leaps[:1]]):
            yield Reason("leap", n=course.leaps[0])
    elif isinstance(rules, Giveaway):
        if -course.gain(seat) > max(1, 1 - other.gain(seat)):  # one piece more or less decides nothing there
            yield Reason("rid", n=len(course.lost[seat]))
    else:
        if course.lead("mill", seat) > max(0, other.lead("mill", seat)):
            yield Reason("mill" if seat in course.early_mills else "mill_later")
        if course.gain(seat) > max(0, other.gain(seat)):
            yield _haul(course, seat)
        if course.lead("king", seat) > max(0, other.lead("king", seat)):
            yield Reason("king")


def _allowed(rules: AnyRules, seat: int, ours: _Course, best: _Course) -> Iterator[Reason]:
    """What the other gets is what he gains. Only his long jump is told apart, because it is the answer."""
    if isinstance(rules, Crossing):
        if ours.leaps[1:] and ours.leaps[1] > max([LONG_LEAP - 1, *best.leaps[1:2]]):
            yield Reason("why.lets.leap", 1 - seat, ours.leaps[1])
        return
    for gain in _gains(rules, 1 - seat, ours, best):
        yield gain._replace(key=f"why.lets.{gain.key}", seat=1 - seat)


def _allowed_with_dice(rules: AnyRules, seat: int, ours: _Course, best: _Course) -> Iterator[Reason]:
    if len(ours.lost[seat]) > len(best.lost[seat]):
        yield Reason("why.lets.own_back")
    if any(_gains(rules, seat, best, ours)) or any(end.outcome or end.end.seat == seat for end in (ours, best)):
        return
    for rival in range(rules.seats):
        if rival != seat and rules.must_throw(ours.end) and rules.must_throw(best.end):
            risk, other_risk = (_risk(rules, replace(course.end, seat=rival), seat) for course in (ours, best))
            if risk - other_risk >= MORE_RISK:
                yield Reason("why.lets.knock", rival, round(100 * risk))


def _risk(rules: AnyRules, state: State, victim: int) -> float:
    """The share of the throws with which the seat can hit a piece of `victim`."""

    def can_hit(now: State) -> bool:
        for move in () if rules.outcome(now) or rules.must_throw(now) or now.seat != state.seat else rules.moves(now):
            hits = (isinstance(event, Capture) and event.piece.owner == victim for event in rules.events(now, move))
            if any(hits) or (move.dice and can_hit(rules.apply(now, move))):
                return True
        return False

    throws = rules.possible_throws
    return sum(throw.odds for throw in throws if can_hit(rules.apply(state, throw))) / sum(t.odds for t in throws)
