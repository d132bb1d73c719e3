"""Why a move is good, as far as its events tell."""

from collections.abc import Sequence

from game.rules.picture import RESERVE, Capture, Crown, Event, Note, Notice, Travel, off

_NOTICES = {
    "notice.three_in_a_row": "hint.three_in_a_row",
    "notice.mill": "hint.mill",
    "notice.swap": "hint.swap",
    "notice.prisoner": "hint.prisoner",
    "notice.home": "hint.home",
    "notice.throw_again": "hint.throw_again",
}


def reason(seat: int, events: Sequence[Event]) -> Note:
    """The most telling thing that a move of `seat` does."""
    for event in events:
        if isinstance(event, Notice) and event.note.key in _NOTICES:
            return Note(_NOTICES[event.note.key], n=event.note.n)
    victims = [event for event in events if isinstance(event, Capture) and event.piece.owner != seat]
    if victims:
        return Note("hint.takes", n=len(victims))
    if any(isinstance(event, Crown) for event in events):
        return Note("hint.crowns")
    ends = {event.route[-1] for event in events if isinstance(event, Travel)}
    return Note("hint.bears_off" if off(seat) in ends else "hint.obstacle" if RESERVE in ends else "hint.good")
