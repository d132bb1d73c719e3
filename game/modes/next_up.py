"""What the result of a match suggests trying next."""

from collections.abc import Sequence

from game.modes.choosing import related
from game.play.match import LEVELS, Match, Player
from game.rules.catalog import Game

JUST_PLAYED = 3  # so many of the latest games are no news


def stronger_rivals(match: Match) -> list[Player]:
    """The same table with the next rival, after a person has beaten one; else nobody."""
    winner = match.outcome.winner if match.outcome else None
    beaten = max(player.level for player in match.players)
    if winner is None or not match.players[winner].human or beaten not in LEVELS[:-1]:
        return []
    return [player if player.human else Player("", beaten + 1, player.colour) for player in match.players]


def related_game(match: Match, games: Sequence[str], recent: Sequence[str]) -> Game | None:
    """The closest relative that seats these people and was not just played."""
    people = sum(player.human for player in match.players)
    fitting = [game for game in related(match.game, games) if game.player_counts[-1] >= max(2, people)]
    relatives = fitting or [game for game in related(match.game, games) if game.player_counts[-1] > 1]
    return min(relatives, key=lambda game: game.id in recent[:JUST_PLAYED], default=None)
