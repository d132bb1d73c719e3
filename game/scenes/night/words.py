"""How a night speaks of its players and its time."""

from collections.abc import Sequence

from game.play.lengths import rounded
from game.play.match import Player
from game.play.night import Night
from game.play.people import told_apart
from game.rules.catalog import PAWN_COLOURS
from game.scenes.names import rival_name, shown_name
from game.ui.texts import Texts

HOUR = 60


def with_names(texts: Texts, players: Sequence[Player]) -> list[Player]:
    """A rival keeps one name all night. A person without one goes by his colour, since sides change between rounds."""

    def name(player: Player) -> str:
        return texts(f"sides.{player.colour}") if player.human else rival_name(texts, player, players)

    return [player._replace(name=player.name or name(player)) for player in players]


def guests(texts: Texts, night: Night) -> list[Player]:
    """The players as they are shown: a night's file may leave out names and colours."""
    pairs = zip(night.players, PAWN_COLOURS, strict=False)
    players = with_names(texts, [player._replace(colour=player.colour or colour) for player, colour in pairs])
    names = told_apart(shown_name(texts, player.name) for player in players)
    return [player._replace(name=name) for player, name in zip(players, names, strict=True)]


def listing(texts: Texts, names: Sequence[str]) -> str:
    return texts("night.and", some=", ".join(names[:-1]), last=names[-1]) if len(names) > 1 else names[0]


def duration(texts: Texts, minutes: int) -> str:
    hours, rest = divmod(rounded(minutes), HOUR)
    parts = (texts(key, n=number) for key, number in (("night.hours", hours), ("ui.minutes", rest)) if number)
    return " ".join(parts)
