"""A step of the match whose walk is shown square by square, as a person asks for it."""

from collections.abc import Sequence

from game.rules.picture import Event, Piece, Place, Travel


class HandWalk:
    """Hands out the events of a step bit by bit. Only the first walk is by hand: not that from goose to goose."""

    def __init__(self, events: Sequence[Event], travel: Travel) -> None:
        first = events.index(travel)
        self.shown = list(events[:first])  # what has been handed out; it begins with the throw
        self.route, self.count = travel.route, 0
        self.piece: Piece = travel.piece  # where it has got to
        self._after = events[first + 1 :]

    @property
    def ahead(self) -> tuple[Place, ...]:
        return self.route[self.count :]

    def hop(self) -> Travel:
        hop = Travel(self.piece, self.ahead[:1], "walk")
        self.piece, self.count = self.piece.at(self.ahead[0]), self.count + 1
        self.shown.append(hop)
        return hop

    def rest(self) -> list[Event]:
        """What is left of the walk, and all that comes of it."""
        return [Travel(self.piece, self.ahead, "walk"), *self._after] if self.ahead else list(self._after)


def hand_walk(events: Sequence[Event]) -> HandWalk | None:
    """None if nothing walks in these events."""
    walks = (event for event in events if isinstance(event, Travel) and event.gait == "walk")
    return next((HandWalk(events, travel) for travel in walks), None)
