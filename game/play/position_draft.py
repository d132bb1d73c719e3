"""A draughts position while it is being set up: anything may stand anywhere, until it is to be played."""

from typing import NamedTuple

from game.play.match import Match
from game.play.purpose import SET_UP
from game.rules.draughts import FAR_ROW, START_FEN, DraughtsState
from game.rules.fen import read_fen, write_fen
from game.rules.gridgame import EMPTY, KINGS, MEN, marked
from game.rules.picture import Note
from game.rules.written import RulesError

MOST_PIECES = 20  # of one side
_EMPTY_BOARD = EMPTY * 50


class PositionFault(NamedTuple):
    note: Note  # its `seat` is the side that it is about
    place: str = ""


class PositionDraft:
    """It begins as the start of `match`, and is for that game, its options and its players."""

    def __init__(self, match: Match) -> None:
        start = match.states[0]
        assert isinstance(start, DraughtsState)
        self._match = match
        self._states = [DraughtsState(cells=start.cells, seat=start.seat)]
        self._index = 0  # undo moves it
        self.order = [0, 1]  # who of the match's players gets each seat

    @property
    def state(self) -> DraughtsState:
        return self._states[self._index]

    @property
    def fen(self) -> str:
        return write_fen(self.state.cells, self.state.seat)

    @property
    def changed(self) -> bool:
        return self.state.cells not in (self._states[0].cells, _EMPTY_BOARD)

    def _become(self, cells: str, seat: int) -> None:
        if (state := DraughtsState(cells=cells, seat=seat)) != self.state:
            self._index += 1
            self._states[self._index :] = [state]

    def can_step(self, step: int) -> bool:
        return 0 <= self._index + step < len(self._states)

    def step(self, step: int) -> None:
        """Undo with -1, and redo with 1."""
        self._index += step if self.can_step(step) else 0

    def mark_for(self, place: str, piece: str) -> str:
        """What a place gets from a hand with this piece: the same piece again takes it away."""
        return EMPTY if self.state.cells[int(place) - 1] == piece else piece

    def put(self, place: str, mark: str) -> None:
        self._become(marked(self.state.cells, {int(place) - 1: mark}), self.state.seat)

    def pass_turn(self) -> None:
        self._become(self.state.cells, 1 - self.state.seat)

    def clear(self) -> None:
        self._become(_EMPTY_BOARD, self.state.seat)

    def reset(self) -> None:
        self.paste(START_FEN)

    def paste(self, fen: str) -> PositionFault | None:
        """Take a FEN, also of a position that has to be put right. With a fault nothing has changed."""
        try:
            seat, sides = read_fen(fen)
        except RulesError:
            return PositionFault(Note("club.fault.no_fen"))
        marks: dict[int, str] = {}
        for side, squares in enumerate(sides):
            for name in squares:
                if (point := int(name.removeprefix("K")) - 1) in marks:
                    return PositionFault(Note("club.fault.twice", n=point + 1))
                marks[point] = (KINGS if name.startswith("K") else MEN)[side]
        self._become(marked(_EMPTY_BOARD, marks), seat)
        return None

    @property
    def fault(self) -> PositionFault | None:
        """Why it cannot be played."""
        state = self.state
        for seat, row in enumerate(FAR_ROW):
            for square in (point + 1 for point in row if state.cells[point] == MEN[seat]):
                return PositionFault(Note("club.fault.far_row", n=square), str(square))
        for seat in range(len(MEN)):
            if not 0 < state.count(seat) <= MOST_PIECES:
                cause = "too_many" if state.count(seat) else "no_pieces"
                return PositionFault(Note(f"club.fault.{cause}", n=MOST_PIECES, seat=seat))
        return None if self._match.rules.moves(state) else PositionFault(Note("club.fault.no_move", seat=state.seat))

    def match(self, seed: int) -> Match:
        """Only without a `fault`. Men that a handicap gives are off the board already."""
        match = self._match
        players = [match.players[seat] for seat in self.order]
        handicaps = [match.handicaps[seat]._replace(men_fewer=0) for seat in self.order]
        made = Match(match.game, {**match.options, "fen": self.fen}, players, seed=seed, handicaps=handicaps)
        made.context[SET_UP] = "yes"
        return made
