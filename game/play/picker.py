"""Entering a move pick by pick, alike for every game and every device."""

from __future__ import annotations

from collections.abc import Sequence

from game.rules.core import CHOICE, AnyRules, Move, State
from game.rules.picture import Note, Place

Picks = tuple[Place, ...]

IN_FINGERS = Note("prompt.where_to")  # the answer to picking the only piece that can move, which is held already
_PICK_A_PIECE = ("prompt.move", "prompt.move_by")


class Picker:
    """Narrows the legal moves as a person picks places and buttons.

    A capture is entered hop by hop, or straight to its last square wherever that leaves no doubt. No move's picks are
    the beginning of another's (a chain of plain jumps is entered by its two ends), so nobody has to say when to stop.
    """

    def __init__(self, rules: AnyRules, state: State, moves: Sequence[Move], holding: Place | None = None) -> None:
        """The only piece that can move, or else the piece at `holding`, starts in the player's fingers."""
        self._rules, self._state = rules, state
        self._entries = {picks: move._replace(picks=picks) for move in moves for picks in move.routes or (move.picks,)}
        firsts = {picks[0] for picks in self._entries if not picks[0].startswith(CHOICE)}
        self._pieces = {picks[0] for picks in self._entries if len(picks) > 1 and self._entries[picks].start >= 0}
        self._resting: Picks = tuple(firsts) if len(firsts) == 1 and firsts == self._pieces else ()
        self.picked: Picks = (holding,) if holding in self._pieces else self._resting

    def _after(self, picked: Picks) -> dict[Place, Move | None]:
        """Each pick that may follow, with the move that it completes."""
        depth = len(picked)
        ahead = [(picks, move) for picks, move in self._entries.items() if picks[:depth] == picked]
        following = {picks[depth]: move if len(picks) == depth + 1 else None for picks, move in ahead}
        ends: dict[Place, dict[str, Move]] = {}
        for picks, move in ahead:
            if picked and move.routes and picks[-1] not in following and picks[-1] != picked[-1]:
                ends.setdefault(picks[-1], {}).setdefault(move.text, move)
        return following | {end: next(iter(moves.values())) for end, moves in ends.items() if len(moves) == 1}

    @property
    def targets(self) -> list[Place]:
        """What carries the move on from here."""
        return list(self._after(self.picked))

    @property
    def starts(self) -> list[Place]:
        """What begins a move. Until a piece is on its way, a person may switch to any of these."""
        return list(self._after(())) if len(self.picked) <= self._first_depth else []

    @property
    def _first_depth(self) -> int:
        return 1 if self.picked and self.picked[0] in self._pieces else 0

    @property
    def selected(self) -> Place | None:
        """The piece in the player's fingers."""
        return self.picked[0] if self._first_depth else None

    @property
    def choices(self) -> list[Place]:
        """The buttons that may be picked."""
        return [pick for pick in dict.fromkeys(self.targets + self.starts) if pick.startswith(CHOICE)]

    def reach(self, start: Place) -> list[Place]:
        """Where the piece at `start` could go."""
        return list(self._after((start,))) if start in self._pieces else []

    def candidates(self) -> list[Move]:
        """The moves that the picks so far can still become, once for each route."""
        depth = len(self.picked)
        return [move for picks, move in self._entries.items() if picks[:depth] == self.picked]

    def pick(self, target: Place) -> Move | Note | None:
        """Take one pick. The result is the finished move, the reason for a refusal, or None if more must follow.

        The `picks` of the finished move are those of the route that was taken.
        """
        if target in self.targets:
            picked = self.picked
        elif self.picked and target == self.picked[-1]:
            return None if self.back() else IN_FINGERS
        elif target in self.starts:
            picked = ()
        else:
            return self.refusal(target)
        move = self._after(picked)[target]
        self.picked = () if move else (*picked, target)
        return move

    def refusal(self, target: Place) -> Note:
        """Why `target` does not carry the move on."""
        return self._rules.refusal(self._state, self.picked, target)

    def back(self) -> bool:
        """Take the last pick back; False if there was none."""
        if self.picked == self._resting:
            return False
        self.picked = self.picked[:-1] or self._resting
        return True

    def prompt(self) -> Note:
        """A piece that began in the fingers keeps the turn's own prompt, if that says more than "pick a piece"."""
        first = self._rules.prompt(self._state)
        if not self.picked or (self.picked == self._resting and first.key not in _PICK_A_PIECE):
            return first
        return self._rules.prompt_after(self._state, self.picked)
