"""A match that branches off from a reviewed one: to practise in, or to show a line. Nothing keeps it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai.findings import Finding
from game.modes.review import MISTAKE, SLIP
from game.play.match import Match, Player
from game.play.record import MatchRecord

SPARRING_LEVEL = 3  # of the computer that takes another person's seat


class Retry(NamedTuple):
    """The task to find something better than the move of the game."""

    finding: Finding
    lost: float  # by that move

    def accepts(self, loss: float) -> bool:
        return loss < min(MISTAKE, max(SLIP, self.lost / 2))


def learner(match: Match) -> int:
    """Who is to move or, if that is a computer, the first person."""
    people = [seat for seat, player in enumerate(match.players) if player.human]
    return people[0] if people and not match.player.human else match.state.seat


def _branch(match: Match, ahead: Sequence[str] = ()) -> MatchRecord:
    return MatchRecord.of(match)._replace(undone=tuple(ahead), ending=None)


def line_match(match: Match, line: Sequence[str]) -> Match:
    """The match as it stands, with this line ahead of it."""
    return _branch(match, line).replay()


def practice_match(match: Match) -> Match:
    """The match as it stands, with the same throws to come. The learner plays computers, with hints and undo."""
    own, players = learner(match), []
    for seat, player in enumerate(match.players):
        if player.human == (seat == own):
            players.append(player)
        else:
            players.append(Player(colour=player.colour) if seat == own else Player("", SPARRING_LEVEL, player.colour))
    handicaps = tuple(handicap._replace(hints=True, undo=True) for handicap in match.handicaps)
    return _branch(match)._replace(players=tuple(players), handicaps=handicaps).replay()
