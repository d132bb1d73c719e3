"""What is on the table, and the events that change it.

A *place* is a board point by its name in the notation (`31`, `d4`) or one of the named places below. Events are the
only source of animation and sound; applied to the picture before a move, they give the picture after it.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

Place: TypeAlias = str
Kind: TypeAlias = Literal["man", "king", "sheep", "wolf", "goose", "fox", "pawn", "barrier", "obstacle", "chip"]
Gait: TypeAlias = Literal["slide", "jump", "walk", "skim", "fly", "swap"]

POT: Place = "pot"
RESERVE: Place = "reserve"  # obstacles that wait to be placed


def hand(seat: int) -> Place:
    """Where a seat's pieces wait to enter."""
    return f"hand:{seat}"


def tray(seat: int) -> Place:
    """Where the pieces lie that a seat has captured."""
    return f"tray:{seat}"


def off(seat: int) -> Place:
    """Where a seat's pieces lie that have finished the race."""
    return f"off:{seat}"


def purse(seat: int) -> Place:
    """Where a seat's chips lie."""
    return f"purse:{seat}"


def own_square(seat: int, name: str) -> Place:
    """A square of which every seat has its own: an end square of the track, a lane square of Ur."""
    return f"{name}:{seat}"


class Note(NamedTuple):
    """Something to tell the players: a key into the texts, and what fills its blanks."""

    key: str
    seat: int | None = None  # fills {name}
    n: int = 0  # fills {n}, and chooses between singular and plural


FREE, SHORT = "_free", "_short"  # how a note's key ends when a house rule leaves out the price, or shortens the wait


def plain_key(key: str) -> str:
    """The key that tells of the same thing by the leaflet's rules."""
    return key.removesuffix(FREE).removesuffix(SHORT)


class Piece(NamedTuple):
    place: Place
    owner: int | None
    kind: Kind

    def at(self, place: Place) -> Piece:
        return self._replace(place=place)


class Thrown(NamedTuple):
    seat: int
    dice: tuple[int, ...]


class Travel(NamedTuple):
    """A piece visits each place of `route` in turn; on a jump, `over` holds the victim of each hop.

    A swap is two of these in a row, the mover's first, and they happen at once.
    """

    piece: Piece
    route: tuple[Place, ...]
    gait: Gait
    over: tuple[Place, ...] = ()


class Capture(NamedTuple):
    """A piece is taken off the board, or knocked back to its owner's hand."""

    piece: Piece
    becomes: Piece


class Besieged(NamedTuple):
    """A piece has nowhere to go. Each of its `ways` is a neighbour and, if it might jump that, the landing behind."""

    piece: Piece
    ways: tuple[tuple[Place, ...], ...]


class Crown(NamedTuple):
    piece: Piece


class Pay(NamedTuple):
    source: Place
    target: Place
    chips: int


class Notice(NamedTuple):
    """A moment worth a word, and the places that it is about."""

    note: Note
    places: tuple[Place, ...] = ()


Event: TypeAlias = Thrown | Travel | Besieged | Capture | Crown | Pay | Notice


def changes(event: Event) -> list[tuple[Piece, Piece]]:
    """Each piece that an event changes, before and after."""
    match event:
        case Travel(piece, route):
            return [(piece, piece.at(route[-1]))]
        case Capture(piece, becomes):
            return [(piece, becomes)]
        case Crown(piece):
            return [(piece, piece._replace(kind="king"))]
        case Pay(source, target, chips):
            return [(Piece(source, None, "chip"), Piece(target, None, "chip"))] * chips
    return []


def whole_way(events: Iterable[Event]) -> Travel | None:
    """All the way that the piece goes which moves first, such as from goose to goose."""
    travels = [event for event in events if isinstance(event, Travel)]
    legs = [travel for travel in travels if travel.piece.owner == travels[0].piece.owner]
    return legs[0]._replace(route=tuple(place for leg in legs for place in leg.route)) if legs else None


def after(picture: Iterable[Piece], events: Iterable[Event]) -> list[Piece]:
    """The picture once the events have happened."""
    pieces = list(picture)
    for event in events:
        for old, new in changes(event):
            pieces.remove(old)
            pieces.append(new)
    return pieces
