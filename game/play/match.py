"""A match: the only owner of the move list and the dice."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from random import Random
from typing import NamedTuple

from game.play.handicap import NO_HANDICAP, Handicap, handicapped, is_helped
from game.play.purpose import SET_UP, Purpose, purpose_entries, read_purpose
from game.rules.catalog import PAWN_COLOURS, Game, Options
from game.rules.core import Move, Outcome, State, find_move
from game.rules.picture import Event, Place
from game.rules.written import RulesError

HUMAN = 0
LEVELS = (1, 2, 3, 4, 5)
USUAL_LEVEL = 2  # of the opponent that a person alone gets
RESIGNED, AGREED_DRAW, GAVE_UP = "end.resigned", "end.agreed_draw", "end.gave_up"


class Player(NamedTuple):
    name: str = ""  # empty: called after the side, colour or level
    level: int = HUMAN  # or a computer's level
    colour: str = ""  # one of PAWN_COLOURS, in games without fixed sides

    @property
    def human(self) -> bool:
        return self.level == HUMAN


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(6))


class Match:
    """A game between players, with its history. Undo moves an index, so what was undone can be redone.

    The n-th throw of a match depends on the seed and on n alone. So undo never re-rolls, and no choice of a player,
    human or computer, changes the throws to come.
    """

    def __init__(
        self,
        game: Game,
        options: Options | None = None,
        players: Sequence[Player] = (),
        *,
        seed: int | None = None,
        position: str | None = None,
        script: Sequence[str] = (),
        handicaps: Sequence[Handicap] = (),
    ) -> None:
        """`position` is a written position to start from, `script` fixes the first throws; `handicaps` go by seat."""
        self.game = game
        self.options = game.settle(options or {})
        self.rules = game.rules(self.options)
        if players and len(players) != self.rules.seats:
            raise RulesError(f"this game of {game.id} has {self.rules.seats} seats, not {len(players)}")
        self.handicaps = tuple(handicaps) or (NO_HANDICAP,) * self.rules.seats
        self.rules = handicapped(self.rules, self.handicaps)
        self.players = _with_colours(players or [Player()] * self.rules.seats)
        self.seed = fresh_seed() if seed is None else seed
        self.id = os.urandom(8).hex()  # so that a result is scored once
        self.begun: datetime | None = datetime.now(UTC).replace(microsecond=0)  # None: its save has no date
        self.slot = game.id  # the unfinished match that it replaces when it is saved
        self.context: dict[str, str] = {}  # its purpose and any other texts; saved along
        self.ending: Outcome | None = None  # a resignation or an agreed draw
        self.index = 0  # how many steps of `line` have been played
        self.line: list[Move] = []  # the steps played, then those undone
        self.states: list[State] = [self.rules.position(position) if position else self.rules.start()]
        self.position, self.script = position or None, tuple(script)
        self.played_on: frozenset[int] = frozenset()  # after so many steps, a draw by rule was not claimed
        self._judged: tuple[State, Outcome | None, Sequence[Move]] | None = None

    @property
    def purpose(self) -> Purpose:
        """What it is played for. That is kept in `context`, whose other entries stay as they are."""
        return read_purpose(self.game, self.context)

    @purpose.setter
    def purpose(self, purpose: Purpose) -> None:
        for key in purpose_entries(self.purpose):
            del self.context[key]
        self.context.update(purpose_entries(purpose))

    @property
    def state(self) -> State:
        return self.states[self.index]

    @property
    def moves(self) -> list[Move]:
        """The steps played so far, throws included."""
        return self.line[: self.index]

    def _judge(self) -> tuple[State, Outcome | None, Sequence[Move]]:
        if self._judged is None or self._judged[0] is not self.state:
            self._judged = self.state, self.rules.outcome(self.state), self.rules.legal(self.state)
        return self._judged

    @property
    def outcome(self) -> Outcome | None:
        return self.ending or self._judge()[1]

    @property
    def legal(self) -> Sequence[Move]:
        return () if self.ending else self._judge()[2]

    @property
    def must_throw(self) -> bool:
        return bool(self.legal) and self.rules.must_throw(self.state)

    @property
    def player(self) -> Player:
        """Who decides or throws."""
        return self.players[self.state.seat]

    @property
    def is_set_up(self) -> bool:
        """Whether it began from a position that a player put on the board."""
        return SET_UP in self.context

    def is_helped(self, seat: int) -> bool:
        """Whether the handicaps leave this seat better off than another."""
        return any(is_helped(self.rules, self.handicaps[seat], other) for other in self.handicaps)

    def may_undo(self, seat: int) -> bool:
        return self.players[seat].human and self.handicaps[seat].undo

    def next_throw(self) -> Move:
        """What the dice will show. Only the table may ask, at the moment of throwing."""
        number = sum(bool(move.odds) for move in self.moves)
        if number < len(self.script):
            return self.rules.find(self.state, self.script[number])
        faces = [throw for throw in self.legal for _ in range(throw.odds)]
        return faces[int(Random(f"{self.seed}:{number}").random() * len(faces))]

    def play(self, text: str, route: tuple[Place, ...] = ()) -> list[Event]:
        """Play a move or throw, and tell what it did. A step other than the one undone drops the rest of the line.

        `route` says which way a capture went that has several.
        """
        move = find_move(self.legal, text)
        events = self.rules.events(self.state, move._replace(picks=route) if route in move.routes else move)
        if self.line[self.index : self.index + 1] != [move]:
            state = self.rules.apply(self.state, move)
            self.states[self.index + 1 :] = [self.rules.past_draw(state) if self.index + 1 in self.played_on else state]
            self.line[self.index :] = [move]
        self.index += 1
        return events

    def play_all(self, texts: Iterable[str]) -> None:
        for text in texts:
            self.play(text)

    def go_to(self, index: int) -> None:
        """Stand after `index` steps of the line. This also takes back a resignation or an agreed draw."""
        self.index, self.ending = max(0, min(index, len(self.line))), None

    def _is_decision(self, index: int) -> bool:
        """Whether a person was asked to act there: a forced pass goes on alone."""
        state = self.states[index]
        return self.players[state.seat].human and [move.text for move in self.rules.legal(state)] != ["pass"]

    def _is_choice(self, index: int) -> bool:
        state = self.states[index]
        return self._is_decision(index) and not self.rules.must_throw(state) and len(self.rules.legal(state)) > 1

    def undo_point(self, *, choices_only: bool = False) -> int | None:
        """The last step at which somebody who may undo acted; `choices_only` skips moves that play themselves."""
        if self.ending:
            return self.index
        for index in reversed(range(self.index)):
            if not self.may_undo(self.states[index].seat):
                continue
            if self._is_decision(index) and (
                not choices_only or self._is_choice(index) or self.rules.must_throw(self.states[index])
            ):
                return index
        return None

    def redo_point(self) -> int | None:
        """The next step of the undone line at which a person acts, or its end."""
        if self.index == len(self.line):
            return None
        return next((i for i in range(self.index + 1, len(self.line)) if self._is_decision(i)), len(self.line))

    def resign(self, seat: int) -> None:
        """Give up a game of one or two seats. With more, a computer takes the seat over instead."""
        self.ending = Outcome(1 - seat, RESIGNED) if self.rules.seats == 2 else Outcome(None, GAVE_UP)

    def agree_draw(self) -> None:
        self.ending = Outcome(None, AGREED_DRAW)

    def hand_over(self, seat: int, level: int) -> None:
        """Let a computer play on for someone who leaves."""
        self.players[seat] = self.players[seat]._replace(name="", level=level)

    def again(self, *, rotate: bool, seed: int | None = None) -> Match:
        """A fresh match from the same start; with `rotate`, everyone moves up one seat, with his handicap."""
        shift = int(rotate)
        players = self.players[shift:] + self.players[:shift]
        handicaps = self.handicaps[shift:] + self.handicaps[:shift]
        match = Match(
            self.game, self.options, players, seed=seed, position=self.position, script=self.script, handicaps=handicaps
        )
        match.slot, match.context = self.slot, dict(self.context)
        return match


def _with_colours(players: Sequence[Player]) -> list[Player]:
    """Give each player without a colour the first that is free."""
    free = (colour for colour in PAWN_COLOURS if colour not in {player.colour for player in players})
    return [player if player.colour else player._replace(colour=next(free)) for player in players]
