"""What the tags of a game say: which game it is, who played it and when, and how it ended."""

import re
from datetime import UTC, datetime

from game.play.pdn.faults import PdnError
from game.play.pdn.splitting import PdnGame
from game.rules.catalog import GAMES, Game
from game.rules.core import Outcome

RECORDED = "club.recorded"  # the reason of a result that only the file knows
INTERNATIONAL = "20"
VARIANTS = {"slagdam": "Antidraughts", "engels-dammen": "Engels dammen"}  # the first as lidraughts calls it
_TYPES = {INTERNATIONAL: "dammen", "98": "slagdam", "99": "dammen"}  # lidraughts has 99 for a start from a FEN
OCCASION = ("Event", "Site", "Date", "Round")  # kept in a match's context under these names
LONGEST_VALUE = 80  # characters
_OTHER_TYPES = {
    "0": "Chess",
    "21": "English",
    "22": "Italian",
    "23": "Pool",
    "24": "Spanish",
    "25": "Russian",
    "26": "Brazilian",
    "27": "Canadian",
    "28": "Portuguese",
    "29": "Czech",
    "30": "Turkish",
    "31": "Thai",
    "40": "Frisian",
    "41": "Spantsiretti",
    "50": "Othello",
}
_OTHER_VARIANTS = ("Frysk", "Breakthrough", "American", *_OTHER_TYPES.values())


def told(game: PdnGame, name: str) -> str:
    """A tag's value, or nothing where it only says that it is not known."""
    value = game.tags.get(name.lower(), "")[:LONGEST_VALUE]
    return value if value.strip("?.-* ") else ""


def players_of(game: PdnGame, dash: str) -> str:
    """Nothing for a game that names neither, such as a composed problem."""
    names = [told(game, side) for side in ("white", "black")]
    return f" {dash} ".join(name or "?" for name in names) if any(names) else ""


def game_of(game: PdnGame) -> Game:
    """Without a word about it, a game is Dammen."""
    number, *details = (part.strip() for part in (told(game, "gametype") or INTERNATIONAL).split(","))
    if number not in _TYPES or details[1:3] not in ([], ["10", "10"]):
        name = f"{_OTHER_TYPES.get(number, '')} (GameType {game.tags['gametype']})".lstrip()
        raise PdnError("other_game", game.tag_lines["gametype"], name)
    variant = told(game, "variant").lower()
    if variant.startswith(tuple(name.lower() for name in _OTHER_VARIANTS)):
        raise PdnError("other_game", game.tag_lines["variant"], game.tags["variant"])
    named = (known for known, name in VARIANTS.items() if variant in (known, name.lower()))
    return GAMES[next(named, _TYPES[number])]


def ending_of(game: PdnGame) -> Outcome | None:
    """PDN does not say why a game ended. Whoever has more points has won; `0-0` is no result."""
    score = re.sub("1/2|½|0[.,]5", "1", told(game, "result"))
    found = re.fullmatch(r"([0-9]{1,2}) ?\W ?([0-9]{1,2})", score)
    white, black = map(int, found.groups()) if found else (0, 0)
    if white == black:
        return Outcome(None, RECORDED) if white else None
    return Outcome(int(black > white), RECORDED)


def day_of(game: PdnGame) -> datetime | None:
    """Only a whole date with the year first can mean one thing. It counts as noon in UTC."""
    try:
        return datetime.strptime(re.sub("[-/]", ".", told(game, "date")), "%Y.%m.%d").replace(hour=12, tzinfo=UTC)
    except ValueError:
        return None
