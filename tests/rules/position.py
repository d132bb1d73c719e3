"""A position that tests can play on and ask about in the notation."""

from game.play.picker import Picker
from game.rules.catalog import GAMES


class Position:
    """A game at its start, or at a written position."""

    def __init__(self, game_id, written=None, **options):
        self.rules = GAMES[game_id].rules({name: str(value) for name, value in options.items()})
        self.state = self.rules.position(written) if written else self.rules.start()

    def play(self, moves):
        """Play moves and throws, with spaces between them."""
        for text in moves.split():
            self.state = self.rules.apply(self.state, self.rules.find(self.state, text))
        return self

    def wander(self, plies):
        """Play on without ending the game early, offering a capture or reaching a position twice."""
        seen = set()
        for left in reversed(range(plies)):
            seen.add((self.show, self.seat))
            following = (self.rules.apply(self.state, move) for move in self.rules.legal(self.state))
            self.state = next(
                state
                for state in following
                if (self.rules.show(state), state.seat) not in seen
                and not any(move.victims for move in self.rules.moves(state))
                and not (left and self.rules.outcome(state))
            )
        return self

    @property
    def legal(self):
        return {move.text for move in self.rules.legal(self.state)}

    def legal_from(self, start):
        """The legal moves whose first pick is this place."""
        return {move.text for move in self.rules.legal(self.state) if move.picks[0] == start}

    @property
    def show(self):
        return self.rules.show(self.state)

    @property
    def seat(self):
        return self.state.seat

    @property
    def thrower(self):
        """The seat that has to throw, if one has."""
        return self.seat if self.rules.must_throw(self.state) else None

    @property
    def outcome(self):
        return self.rules.outcome(self.state)

    def refusal(self, picks):
        """Why the last of these picks is refused to a person who makes them in turn."""
        picker = Picker(self.rules, self.state, self.rules.legal(self.state))
        *accepted, refused = picks.split()
        for pick in accepted:
            assert picker.picked == (pick,) or picker.pick(pick) is None
        return picker.pick(refused).key


def span(first, last):
    """The squares from `first` to `last`, as a written position lists them."""
    return ",".join(map(str, range(first, last + 1)))
