"""What players, games and notes are called on the screen."""

from game.play.match import Match
from game.play.people import player_number, told_apart
from game.rules.catalog import Game
from game.rules.core import CHOICE
from game.rules.picture import Note, Place
from game.ui.texts import Texts
from game.ui.typeset import plain


def game_name(texts: Texts, game: Game) -> str:
    return texts(f"games.{game.id}.name")


def player_count(texts: Texts, game: Game) -> str:
    fewest, most = game.player_counts[0], game.player_counts[-1]
    return str(most) if fewest == most else texts("ui.range", low=fewest, high=most)


def side_name(texts: Texts, match: Match, seat: int) -> str:
    """The side that a seat plays, or its colour."""
    sides = match.game.sides
    return texts(f"sides.{sides[seat] if sides else match.players[seat].colour}")


def shown_name(texts: Texts, name: str) -> str:
    """A stored name. That of a person who gave none follows the language."""
    number = player_number(name)
    return texts("setup.player", n=number) if number else plain(name)


def seat_name(texts: Texts, match: Match, seat: int) -> str:
    """A player's own name. Without one, the only computer is called that, and anyone else after side or colour."""
    computers = sum(not player.human for player in match.players)
    names = []
    for number, player in enumerate(match.players[: seat + 1]):
        nameless = texts("ui.computer") if not player.human and computers == 1 else side_name(texts, match, number)
        names.append(shown_name(texts, player.name) or nameless)
    return told_apart(names)[seat]


def choice_caption(texts: Texts, choice: Place) -> str:
    """What a button says. Its price, if it has one, is on a second line."""
    return texts("choice." + choice.removeprefix(CHOICE))


def choice_name(texts: Texts, choice: Place) -> str:
    return choice_caption(texts, choice).partition("\n")[0]


def say(texts: Texts, match: Match, note: Note) -> str:
    return texts(note.key, n=note.n, name="" if note.seat is None else seat_name(texts, match, note.seat))


def verdict(texts: Texts, match: Match) -> tuple[str, str]:
    """The headline and the reason of a finished match."""
    assert match.outcome is not None
    winner, reason = match.outcome
    if match.rules.seats == 1:
        return texts("result.lost" if winner is None else "result.solved"), texts(reason)
    if winner is None:
        return texts("result.draw"), texts(reason)
    name, loser = seat_name(texts, match, winner), seat_name(texts, match, (winner + 1) % match.rules.seats)
    return texts("result.won", name=name), texts(reason, name=name, loser=loser)
