"""Entering a move pick by pick, alike for every game and every device."""

from collections.abc import Mapping, Sequence

from game.rules.captures import by_way_of, following
from game.rules.core import CHOICE, AnyRules, Move, State
from game.rules.picture import Event, Note, Place, Travel, whole_way

Picks = tuple[Place, ...]

IN_FINGERS = Note("prompt.where_to")  # the answer to picking the only piece that can move, which is held already
MOST_WAYS = 3  # so many captures with one end can be shown together
DICE: Picks = ("die:0", "die:1")  # the dice as they lie, where one can be picked
_PICK_A_PIECE = ("prompt.move", "prompt.move_by", "prompt.play_die")


class Picker:
    """Narrows the legal moves as a person picks places and buttons.

    A capture is entered hop by hop, or straight to its last square. Where several end there, the picker asks which,
    and takes the first pick that tells them apart. No move's picks are the beginning of another's (a chain of plain
    jumps is entered by its two ends), so nobody has to say when to stop.
    """

    def __init__(self, rules: AnyRules, state: State, moves: Sequence[Move], holding: Place | None = None) -> None:
        """The only piece that can move, or else the piece at `holding`, starts in the player's fingers."""
        self._rules, self._state, self._moves = rules, state, moves
        firsts = {move.picks[0] for move in moves if not move.picks[0].startswith(CHOICE)}
        self._pieces = {move.picks[0] for move in moves if len(move.picks) > 1 and move.start >= 0}
        self._resting: Picks = tuple(firsts) if len(firsts) == 1 and firsts == self._pieces else ()
        self.picked: Picks = (holding,) if holding in self._pieces else self._resting
        self.end: Place | None = None  # has been picked, and is the last square of several captures
        self.dice: Mapping[Place, int] = {}  # those of `DICE` that may be picked, with what they show
        self.chosen: Place | None = None  # the one of them that is to be played
        self._known: dict[tuple[Picks, Place | None], dict[Place, list[Move]]] = {}

    def _after(self, picked: Picks, end: Place | None = None) -> dict[Place, list[Move]]:
        """Each pick that may follow, with the moves that it leaves."""
        if (picked, end) not in self._known:
            moves = self._ahead(picked, end)
            hops: dict[Place, list[Move]] = {}
            shortcuts: dict[Place, list[Move]] = {}
            for move in moves:
                for place in following(move, picked):
                    hops.setdefault(place, []).append(move)
                if picked and move.routes and not end and move.picks[-1] != picked[-1]:
                    shortcuts.setdefault(move.picks[-1], []).append(move)
            if end:
                shortcuts = self._telltales(picked, moves)
            self._known[picked, end] = hops | {place: left for place, left in shortcuts.items() if place not in hops}
        return self._known[picked, end]

    def _ahead(self, picked: Picks, end: Place | None) -> list[Move]:
        return [move for move in self._moves if end in (None, move.picks[-1]) and following(move, picked)]

    def steps(self, move: Move) -> Sequence[Move]:
        """The steps of the match that a finished move stands for."""
        return (move,)

    def events(self, move: Move) -> list[Event]:
        return self._rules.events(self._state, move)

    def _way(self, move: Move, picked: Picks) -> Travel:
        way = whole_way(self.events(by_way_of(move, picked)))
        assert way is not None
        return way

    def _telltales(self, picked: Picks, moves: Sequence[Move]) -> dict[Place, list[Move]]:
        """The landings and victims that belong to just one of the captures that are shown."""
        owners: dict[Place, list[Move]] = {}
        for move in moves if len(moves) <= MOST_WAYS else ():
            way = self._way(move, picked)
            for place in dict.fromkeys((*way.route, *way.over)):
                owners.setdefault(place, []).append(move)
        return {place: left for place, left in owners.items() if len(left) == 1 and place not in picked}

    @property
    def ways(self) -> list[Travel]:
        """The captures that the picker asks about, unless they are too many to show."""
        moves = self._ahead(self.picked, self.end) if self.end else []
        return [self._way(move, self.picked) for move in moves] if len(moves) <= MOST_WAYS else []

    @property
    def targets(self) -> list[Place]:
        """What carries the move on from here."""
        return list(self._after(self.picked, self.end))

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

    def at_once(self, start: Place | None) -> Move | None:
        """In a dice game, the move of a piece that has one destination: one press on the piece makes it.

        If either of two dice would bear it off, the other then does the same whichever is left.
        """
        if not self._rules.possible_throws or start not in self._pieces or start not in self.starts:
            return None
        if self.picked and start != self.selected and start in self.targets:  # another piece is to go there
            return None
        ends = list(self._after((start,)).values())
        return ends[0][0] if len(ends) == 1 else None

    def candidates(self) -> list[Move]:
        """The moves that the picks so far can still become, each by a route that begins with those picks."""
        return [by_way_of(move, self.picked) for move in self._ahead(self.picked, self.end)]

    def _before(self, target: Place) -> tuple[Picks, Place | None] | None:
        """The picks and the end that `target` would follow, or None if it cannot be picked."""
        if target in self.targets:
            return self.picked, self.end
        return ((), None) if target in self.starts and self.picked[-1:] != (target,) else None

    def completed_by(self, target: Place) -> Move | None:
        """The move that picking `target` would finish. Its `picks` are those of the route that was taken."""
        if (before := self._before(target)) is None:
            return None
        picked, end = before
        move, *others = self._after(picked, end)[target]
        if target not in following(move, picked):
            return None if others else by_way_of(move, picked)
        if len(move.picks) == len(picked) + 1 or (end and not others):
            return by_way_of(move, (*picked, target))
        return None

    def pick(self, target: Place) -> Move | Note | None:
        """Take one pick. The result is the finished move, the reason for a refusal, or None if more must follow."""
        if (before := self._before(target)) is None:
            if self.picked[-1:] == (target,):
                return None if self.back() else IN_FINGERS
            return self.refusal(target)
        picked, end = before
        if move := self.completed_by(target):
            self.picked, self.end = (), None
        elif target in following(self._after(picked, end)[target][0], picked):
            self.picked, self.end = (*picked, target), end
        else:
            self.end = target
        return move

    def tried(self, target: Place) -> Picks:
        """The picks of the move that a person means by picking `target`."""
        return *self.picked, target

    def refusal(self, target: Place) -> Note:
        """Why `target` does not carry the move on."""
        if self.end:
            return Note("refusal.which_way")
        return self._rules.refusal(self._state, self.picked, target)

    def back(self) -> bool:
        """Take the last pick back; False if there was none."""
        if self.end:
            self.end = None
            return True
        if self.picked == self._resting:
            return False
        self.picked = self.picked[:-1] or self._resting
        return True

    def prompt(self) -> Note:
        """A piece that began in the fingers keeps the turn's own prompt, if that says more than "pick a piece"."""
        if self.end:
            return Note("prompt.which_way", n=len(self._ahead(self.picked, self.end)))
        first = self._rules.prompt(self._state)
        if not self.picked or (self.picked == self._resting and first.key not in _PICK_A_PIECE):
            return first
        return self._rules.prompt_after(self._state, self.picked)
