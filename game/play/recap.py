"""The last turns of a match, for someone who has looked away. A turn is all of one seat's steps in a row."""

from collections.abc import Iterable
from typing import NamedTuple

from game.play.deeds import Fortune, deeds_of
from game.play.match import Match
from game.rules.core import State
from game.rules.picture import Note, Piece

MOST_TURNS = 8

_COUNTS = ("recap.steps", "recap.knocked", "recap.entered_", "recap.off_")  # whose figures add up within a turn
_AFTERTHOUGHTS = ("recap.again", "recap.die_lost")  # told last
_IDLE = ("recap.no_move", "recap.no_six", "recap.too_high")  # told only if the turn had nothing else
_OUTDONE = {  # a deed, and those that leave no need to tell it
    "recap.bridge": {"recap.stayed", "recap.crossed"},
    "recap.lifted_obstacle": {"recap.put_obstacle"},
}


class Turn(NamedTuple):
    seat: int
    end: int  # how many steps of the match had been played after it
    throws: tuple[tuple[int, ...], ...]
    notes: tuple[Note, ...]  # what came of it; none while only the dice have spoken
    taken: tuple[Piece, ...]
    chips: int  # paid
    fortunes: dict[int, Fortune]  # how each seat that it touched fared last
    fresh: dict[int, Fortune]  # the same, of its last step alone


class Recap:
    """It remembers the turns that it told last, each by the very state that it ended in."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[State, Turn]] = {}

    def turns(self, match: Match, shown: State) -> list[Turn]:
        """The turns that led to `shown`, newest first. The newest may be under way."""
        end = next((index for index in range(match.index, 0, -1) if match.states[index] is shown), 0)
        known, self._known = self._known, {}
        while end and len(self._known) < MOST_TURNS:
            start, state = _start_of_turn(match, end), match.states[end]
            self._known[end] = (
                known[end] if end in known and known[end][0] is state else (state, _turn(match, start, end))
            )
            end = start
        return [turn for _, turn in self._known.values()]


def _start_of_turn(match: Match, end: int) -> int:
    """For a player alone, each step is a turn."""
    start = end - 1
    while start and match.rules.seats > 1 and match.states[start - 1].seat == match.states[start].seat:
        start -= 1
    return start


def _turn(match: Match, start: int, end: int) -> Turn:
    steps = [deeds_of(match.rules, match.states[i], match.line[i], match.states[i + 1]) for i in range(start, end)]
    throws = tuple(move.dice for move in match.line[start:end] if move.odds)
    if not throws and any(move.start >= 0 for move in match.line[start:end]):  # such as the throw that won the start
        throws = tuple(filter(None, [match.rules.unplayed_dice(match.states[start])]))
    if match.rules.possible_throws:  # each die counts: if one only walked, the steps of them all are told
        walked = any(step.plain and not step.notes for step in steps)
        notes = [note for step in steps for note in step.notes + (step.plain if walked else [])]
    else:
        notes = [note for step in steps for note in step.notes] or steps[-1].plain
    if match.line[end - 1].odds:  # an earlier miss says nothing of the throw that is still to play
        notes = [note for note in notes if note.key not in _IDLE]
    if not notes and not throws:  # in a game whose events are of no kind that is retold
        notes = [Note("recap.played")]
    return Turn(
        match.states[start].seat,
        end,
        throws,
        _summed_up(notes),
        tuple(piece for step in steps for piece in step.taken),
        sum(step.chips for step in steps),
        {seat: fortune for step in steps for seat, fortune in step.fortunes.items()},
        steps[-1].fortunes,
    )


def _summed_up(notes: Iterable[Note]) -> tuple[Note, ...]:
    """Each kind of deed once."""
    told: dict[tuple[str, int | None], Note] = {}
    for note in notes:
        earlier = told.get((note.key, note.seat))
        told[note.key, note.seat] = (
            note._replace(n=earlier.n + note.n) if earlier and note.key.startswith(_COUNTS) else note
        )
    keys = {key for key, _ in told}
    kept = [note for note in told.values() if not keys & _OUTDONE.get(note.key, set())]
    kept = [note for note in kept if note.key not in _IDLE] or kept[-1:]
    return tuple(sorted(kept, key=lambda note: note.key in _AFTERTHOUGHTS))
