"""Verlies je hoofd niet and Hindernis: a race around the cross-shaped track.

A pawn's *progress* is 0 while it waits, 1 to 40 on the track counted from its own start, and 41 to 44 on its end
squares. Obstacles stand on *squares*, numbered 1 to 40 for everyone.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.rules.core import ONE_DIE, PASS, Move, Outcome, Rules, State, variant_of
from game.rules.picture import RESERVE, Capture, Event, Note, Notice, Piece, Place, Thrown, Travel, hand, own_square
from game.rules.written import RulesError, Written, whole_number

WAITING, TRACK, DEEPEST = 0, 40, 44
START_SQUARES = (1, 11, 21, 31)
SIX = 6
TRIES = 3  # at a six, with `enter=tries`


@dataclass(frozen=True, slots=True, kw_only=True)
class LudoState(State):
    pawns: tuple[tuple[int, ...], ...]  # each seat's progress, sorted
    obstacles: frozenset[int] = frozenset()
    die: int = 0  # the throw to play, or 0 when the seat has to throw
    contenders: tuple[int, ...] = ()  # who still throws for the first turn
    bids: tuple[int, ...] = ()  # what they have thrown in this round
    to_set_up: int = 0  # obstacles to place before the first move
    carrying: bool = False  # the seat has hit an obstacle and must place it again
    misses: int = 0  # its tries at a six so far


def goal(pawns: Sequence[int]) -> int:
    """The deepest end square that holds no finished pawn."""
    square = DEEPEST
    while square > TRACK and square in pawns:
        square -= 1
    return square


def all_idle(pawns: Sequence[int]) -> bool:
    """Whether every pawn waits or has finished."""
    return all(pawn == WAITING or pawn > goal(pawns) for pawn in pawns)


def path(pawns: Sequence[int], start: int, die: int, *, enter: str = "six", finish: str = "bounce") -> list[int]:
    """The progress at each step of a pawn's move; empty if the throw does not move it."""
    turn = goal(pawns)
    if start == WAITING:
        return [1] if die == SIX or enter == "any" else []
    if finish == "easy":
        return list(range(start + 1, min(start + die, turn) + 1))
    if start + die > turn and (start > TRACK or finish == "exact"):
        return []
    return [turn - abs(turn - start - step) for step in range(1, die + 1)]


class LudoVariant(NamedTuple):
    seats: int
    starts: tuple[int, ...]  # each seat's start square
    pieces: int
    knock_own: bool
    obstacles: int
    possible_throws: Sequence[Move]
    enter: str = "six"  # or tries, any
    finish: str = "bounce"  # or exact, easy
    safe_start: bool = False
    must_enter: bool = False
    must_knock: bool = False

    def path(self, pawns: Sequence[int], start: int, die: int) -> list[int]:
        return path(pawns, start, die, enter=self.enter, finish=self.finish)

    def square(self, seat: int, progress: int) -> int | None:
        return (self.starts[seat] + progress - 2) % TRACK + 1 if WAITING < progress <= TRACK else None


class Ludo(Rules[LudoState]):
    variant = variant_of(LudoVariant)
    possible_throws = ONE_DIE
    throws_for_start = True

    def __init__(self, *, players: int = 4, pieces: int = 4, knock_own: bool = False, obstacles: bool = False) -> None:
        self.seats = players
        self.pieces = pieces
        self.knock_own = knock_own
        self.obstacles = players if obstacles else 0
        self.starts = START_SQUARES[::2] if players == 2 else START_SQUARES[:players]

    def start(self) -> LudoState:
        pawns = (*[WAITING] * (self.variant.pieces - 1), 1)
        return LudoState(pawns=(pawns,) * self.seats, contenders=tuple(range(self.seats)))

    def read(self, written: Written) -> LudoState:
        """Fields: `turn`, and `dice` for a throw that is still to play. The opening throws are over."""
        pawns = []
        for seat, names in enumerate(written.groups[: self.seats]):
            if len(names) > self.variant.pieces:
                raise RulesError(f"a seat has only {self.variant.pieces} pawns")
            placed = [self._progress(seat, name) for name in names]
            pawns.append(tuple(sorted(placed + [WAITING] * (self.variant.pieces - len(placed)))))
        squares = [name for group in written.groups[self.seats :] for name in group]
        obstacles = frozenset(whole_number(name, 1, TRACK, "an obstacle's square") for name in squares)
        return LudoState(pawns=tuple(pawns), obstacles=obstacles, seat=written.seat, die=written.number("dice", 0, SIX))

    def check_playable(self, state: LudoState) -> None:
        if state.obstacles and not self.variant.obstacles:
            raise RulesError("this game has no obstacles")
        if len(state.obstacles) > (room := TRACK - len(START_SQUARES) - self.seats * self.variant.pieces):
            raise RulesError(f"the track has room for {room} obstacles, not {len(state.obstacles)}")

    def _progress(self, seat: int, name: str) -> int:
        if name.startswith("h"):
            return TRACK + whole_number(name[1:], 1, DEEPEST - TRACK, "an end square")
        return (whole_number(name, 1, TRACK, "a square") - self.variant.starts[seat]) % TRACK + 1

    def square(self, seat: int, progress: int) -> int | None:
        """The track square that a pawn stands on, if it is on the track."""
        return self.variant.square(seat, progress)

    def _name(self, seat: int, progress: int) -> str:
        return str(self.square(seat, progress) or f"h{progress - TRACK}")

    def place(self, seat: int, progress: int) -> Place:
        if progress == WAITING:
            return hand(seat)
        return self._name(seat, progress) if progress <= TRACK else own_square(seat, self._name(seat, progress))

    def _on_track(self, state: LudoState) -> dict[int, tuple[int, int]]:
        """The seat and progress of the pawn on each occupied track square."""
        return {
            square: (seat, progress)
            for seat, pawns in enumerate(state.pawns)
            for progress in pawns
            if (square := self.square(seat, progress))
        }

    def must_throw(self, state: LudoState) -> bool:
        return not state.die

    def placing(self, state: LudoState) -> bool:
        return state.carrying or state.to_set_up > 0

    def unplayed_dice(self, state: LudoState) -> tuple[int, ...]:
        return (state.die,) if state.die and not state.carrying else ()

    def _hindrance(self, state: LudoState, start: int) -> str | None:
        """The key of the reason why a pawn cannot play the throw, if there is one."""
        pawns = state.pawns[state.seat]
        steps = self.variant.path(pawns, start, state.die)
        if not steps:
            if start == WAITING:
                return "refusal.needs_six"
            return "refusal.finished" if start > goal(pawns) else "refusal.exact_throw"
        if any(self.square(state.seat, step) in state.obstacles for step in steps[:-1]):
            return "refusal.obstacle"
        end = steps[-1]
        if end != start and end in pawns and not (self.variant.knock_own and start != WAITING and end <= TRACK):
            return "refusal.own_piece"
        if self.variant.safe_start and (square := self.square(state.seat, end)):
            _, progress = self._on_track(state).get(square, (None, None))
            return "refusal.safe_start" if progress == 1 else None
        return None

    def moves(self, state: LudoState) -> list[Move]:
        if self.placing(state):
            taken = {*START_SQUARES, *state.obstacles, *self._on_track(state)}
            return [Move(f"@{n}", (str(n),), end=n) for n in range(1, TRACK + 1) if n not in taken]
        return self._compelled(state, self._pawn_moves(state)) or [PASS]

    def _pawn_moves(self, state: LudoState) -> list[Move]:
        seat, pawns, moves = state.seat, state.pawns[state.seat], []
        for start in sorted(set(pawns)):
            if not self._hindrance(state, start):
                end = self.variant.path(pawns, start, state.die)[-1]
                text = "in" if start == WAITING else f"{self._name(seat, start)}-{self._name(seat, end)}"
                moves.append(Move(text, (self.place(seat, start), self.place(seat, end)), start, end))
        return moves

    def _compelled(self, state: LudoState, moves: list[Move]) -> list[Move]:
        """What `must_enter` and `must_knock` leave of the moves."""
        if self.variant.must_enter and moves and moves[0].start == WAITING:
            return moves[:1]
        if self.variant.must_knock:
            knocked = [(move, self._knocked(state, move)) for move in moves]
            return [move for move, pawn in knocked if pawn and pawn[0] != state.seat] or moves
        return moves

    def _duty(self, state: LudoState) -> str | None:
        """The option, `must_enter` or `must_knock`, that bars a move which the throw would allow."""
        moves = self._pawn_moves(state)
        if self._compelled(state, moves) == moves:
            return None
        return "must_enter" if self.variant.must_enter and moves[0].start == WAITING else "must_knock"

    def tries_left(self, state: LudoState) -> int:
        """With `enter=tries`: how often the seat may still throw for a six, the throw in hand included."""
        trying = self.variant.enter == "tries" and all_idle(state.pawns[state.seat])
        return TRIES - state.misses if trying else 0

    def _knocked(self, state: LudoState, move: Move) -> tuple[int, int] | None:
        """The seat and progress of the pawn that a move knocks off."""
        square = self.square(state.seat, move.end)
        return self._on_track(state).get(square) if square and move.start != move.end else None

    def apply(self, state: LudoState, move: Move) -> LudoState:
        if self.must_throw(state):
            return self._bid(state, move.dice[0]) if state.contenders else replace(state, die=move.dice[0])
        if self.placing(state):
            state = replace(state, obstacles=state.obstacles | {move.end})
            if state.to_set_up:
                return replace(state, to_set_up=state.to_set_up - 1, seat=(state.seat + 1) % self.seats)
        elif move != PASS:
            state = replace(state, pawns=self._pawns_after(state, move))
            if (square := self.square(state.seat, move.end)) in state.obstacles:
                return replace(state, obstacles=state.obstacles - {square}, carrying=True)
        elif state.die != SIX and self.tries_left(state) > 1:
            return replace(state, die=0, misses=state.misses + 1)
        return replace(state, die=0, carrying=False, misses=0, seat=(state.seat + (state.die != SIX)) % self.seats)

    def _pawns_after(self, state: LudoState, move: Move) -> tuple[tuple[int, ...], ...]:
        pawns = [list(own) for own in state.pawns]
        if knocked := self._knocked(state, move):
            seat, progress = knocked
            pawns[seat][pawns[seat].index(progress)] = WAITING
        own = pawns[state.seat]
        own[own.index(move.start)] = move.end
        return tuple(tuple(sorted(own)) for own in pawns)

    def _bid(self, state: LudoState, die: int) -> LudoState:
        """One of the opening throws. The highest begins and plays it; those tied for highest throw again."""
        bids = (*state.bids, die)
        if len(bids) < len(state.contenders):
            return replace(state, bids=bids, seat=state.contenders[len(bids)])
        best = tuple(seat for seat, bid in zip(state.contenders, bids, strict=True) if bid == max(bids))
        if len(best) > 1:
            return replace(state, bids=(), contenders=best, seat=best[0])
        return replace(state, bids=(), contenders=(), seat=best[0], die=max(bids), to_set_up=self.variant.obstacles)

    def finished(self, state: LudoState, seat: int) -> int:
        return DEEPEST - goal(state.pawns[seat])

    def outcome(self, state: LudoState) -> Outcome | None:
        for seat in range(self.seats):
            if self.finished(state, seat) == self.variant.pieces:
                return Outcome(seat, "end.all_home")
        return None

    def show(self, state: LudoState) -> str:
        groups = [[self._name(seat, p) for p in pawns if p != WAITING] for seat, pawns in enumerate(state.pawns)]
        if self.variant.obstacles:
            groups.append([str(square) for square in sorted(state.obstacles)])
        return "|".join(map(",".join, groups))

    def _pawn(self, seat: int, progress: int) -> Piece:
        return Piece(self.place(seat, progress), seat, "pawn")

    def picture(self, state: LudoState) -> list[Piece]:
        places = [*map(str, sorted(state.obstacles)), *[RESERVE] * (self.variant.obstacles - len(state.obstacles))]
        pawns = [self._pawn(seat, progress) for seat, own in enumerate(state.pawns) for progress in own]
        return pawns + [Piece(place, None, "obstacle") for place in places]

    def events(self, state: LudoState, move: Move) -> list[Event]:
        seat = state.seat
        if self.must_throw(state):
            return [Thrown(seat, move.dice), *self._opening_news(state, self.apply(state, move))]
        if self.placing(state):
            return [Travel(Piece(RESERVE, None, "obstacle"), move.picks, "fly")]
        if move == PASS:
            return [self._why_pass(state)]
        route = tuple(self.place(seat, step) for step in self.variant.path(state.pawns[seat], move.start, state.die))
        events: list[Event] = [Travel(self._pawn(seat, move.start), route, "fly" if move.start == WAITING else "walk")]
        if knocked := self._knocked(state, move):
            events.append(Capture(self._pawn(*knocked), self._pawn(knocked[0], WAITING)))
        new = self.apply(state, move)
        if new.carrying:
            events.append(Travel(Piece(route[-1], None, "obstacle"), (RESERVE,), "fly"))
        if self.finished(new, seat) > self.finished(state, seat):
            events.append(Notice(Note("notice.home", seat), route[-1:]))
        return events

    def _why_pass(self, state: LudoState) -> Notice:
        """Where a house rule is what holds a pawn back, the notice names it."""
        seat, pawns = state.seat, state.pawns[state.seat]
        for pawn in reversed(pawns):
            hindrance = self._hindrance(state, pawn)
            if hindrance == "refusal.safe_start":
                end = self.variant.path(pawns, pawn, state.die)[-1]
                return Notice(Note("pass.safe_start", seat), (self.place(seat, end),))
            if hindrance == "refusal.exact_throw" and self.variant.finish == "exact":
                return Notice(Note("pass.too_high", seat, state.die), (self.place(seat, pawn),))
        return Notice(self.prompt(state))

    def _opening_news(self, state: LudoState, new: LudoState) -> list[Event]:
        if not state.contenders or new.bids:
            return []
        return [Notice(Note("notice.tied") if new.contenders else Note("notice.begins_with", new.seat, new.die))]

    def prompt(self, state: LudoState) -> Note:
        tries = self.tries_left(state)
        if self.must_throw(state):
            if tries:
                return Note("prompt.try_for_six", n=tries)
            return Note("prompt.throw_highest" if state.contenders else "prompt.throw_die")
        if self.placing(state):
            return Note("prompt.place_obstacle")
        if (moves := self.moves(state)) != [PASS]:
            return Note(self._what_to_move(state, moves), n=state.die)
        if state.die != SIX and all_idle(state.pawns[state.seat]):
            return Note("pass.try_again", state.seat, tries - 1) if tries > 1 else Note("pass.needs_six", state.seat)
        return Note("pass.no_move_with", state.seat, state.die)

    def _what_to_move(self, state: LudoState, moves: Sequence[Move]) -> str:
        if duty := self._duty(state):
            return "prompt.must_enter" if duty == "must_enter" else "prompt.must_knock"
        if moves[0].start != WAITING:
            return "prompt.move_by"
        if len(moves) == 1:
            return "prompt.bring_in_only"
        return "prompt.bring_in_or_move" if self.variant.enter == "any" else "prompt.bring_in"

    def figures(self, state: LudoState, seat: int) -> list[Note]:
        if seat in state.contenders[: len(state.bids)]:
            return [Note("figure.threw", n=state.bids[state.contenders.index(seat)])]
        waiting = state.pawns[seat].count(WAITING)
        return [Note("figure.home", n=self.finished(state, seat)), Note("figure.waiting", n=waiting)]

    def headway(self, state: LudoState, seat: int) -> tuple[int, ...]:
        return self.finished(state, seat), sum(state.pawns[seat])

    def refusal(self, state: LudoState, picked: Sequence[Place], target: Place) -> Note:
        if self.placing(state):
            return Note("refusal.obstacle_here")
        for pawn in state.pawns[state.seat]:
            if self.place(state.seat, pawn) == target and (key := self._hindrance(state, pawn)):
                return Note(key)
        barred = set(self._pawn_moves(state)) - set(self.moves(state))
        if any(move.picks[0] == target for move in barred):
            return Note("refusal.must_enter" if self._duty(state) == "must_enter" else "refusal.must_knock")
        return Note("refusal.wrong_distance") if picked else super().refusal(state, picked, target)
