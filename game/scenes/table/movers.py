"""The usual movers: people and computers in their seats, and a line of moves that is known already."""

from collections.abc import Sequence

from game.modes.thought import Thought
from game.play.match import Match, Player
from game.rules.core import PASS, Move, State
from game.scenes.table.parts import Movers
from game.scenes.table.table import Table


class Seats(Movers):
    """`seconds` caps the computers' thinking time."""

    def __init__(self, table: Table, seconds: float | None = None) -> None:
        self._table, self._services, self._seconds = table, table.services, seconds
        self._thought: Thought | None = None
        self._last_choice: tuple[State, object, int | None] | None = None  # for a state and its circumstances

    @property
    def thinking(self) -> bool:
        return self._thought is not None

    @property
    def keeps_people_waiting(self) -> bool:
        match = self._table.match
        return not match.outcome and not match.player.human and any(player.human for player in match.players)

    def _enters(self, player: Player, only_move: Move) -> bool:
        return player.human and only_move != PASS and not self._services.helpers(player).auto_move

    def _last_choice_in(self, match: Match) -> int | None:
        """The bar asks at every press, and the answer takes the legal moves of earlier states."""
        known, circumstances = self._last_choice, (match.index, match.ending, tuple(match.players))
        if not known or known[0] is not match.state or known[1] != circumstances:
            known = self._last_choice = match.state, circumstances, match.undo_point(choices_only=True)
        return known[2]

    def undo_point(self, match: Match) -> int | None:
        """Between the last choice or throw and now, people had only one move. Some enter that themselves."""
        point = self._last_choice_in(match)
        for index in reversed(range(0 if point is None else point + 1, match.index)):
            seat = match.states[index].seat
            if match.may_undo(seat) and self._enters(match.players[seat], match.line[index]):
                return index
        return point

    def offered(self) -> Sequence[Move]:
        match = self._table.match
        asked = self._enters(match.player, match.legal[0]) if len(match.legal) == 1 else match.player.human
        return match.legal if asked else ()

    def entering(self, move: Move) -> Move:
        match = self._table.match
        return match.next_throw() if match.must_throw else move

    def prepare(self) -> None:
        """A computer starts to think while the last move is still being shown."""
        match, services = self._table.match, self._services
        if self._thought and self._thought.state is not match.state:
            self.interrupt()
        if self._thought is None and len(match.legal) > 1 and not match.must_throw and not match.player.human:
            seed = hash((match.seed, match.index, 1))  # its own generator, which says nothing of the dice
            self._thought = Thought(services.worker, services.store, match, match.player.level, seed, self._seconds)

    def automatic(self) -> Move | None:
        match = self._table.match
        if match.must_throw:
            return match.next_throw()
        if len(match.legal) == 1:
            return match.legal[0]
        return self._thought.move() if self._thought else None

    def interrupt(self) -> None:
        if self._thought:
            self._thought.cancel()
        self._thought = None


class Playback(Movers):
    """While it is `running`, the steps of the match's line that lie ahead play themselves."""

    def __init__(self, match: Match, *, running: bool) -> None:
        self._match, self.running = match, running

    def prepare(self) -> None:
        self.running &= self._match.index < len(self._match.line)

    def automatic(self) -> Move | None:
        return self._match.line[self._match.index] if self.running else None
