"""How each notice of the rules sounds and looks."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.picture import Event, Notice, Place, plain_key
from game.ui.palette import GOLD, INK

WATER, SHADE = "#8fd4ff", "#cfd6dc"


class Moment(NamedTuple):
    sound: str = "notice"  # or none
    seconds: float = 0.75  # how long play waits for it at normal pace
    picture: str = ""  # an illustration in assets/art
    spark: str = ""  # the icon that flies out of its places
    colour: str = GOLD
    weight: float = 1  # of the sparks; negative ones rise
    row: bool = False  # its places lie in a row, which is marked
    card: bool = True  # it is told on a card over the board, as well as in the panel


FORCED_PASS = Moment(seconds=0.85)

MOMENTS = {
    "notice.mill": Moment("mill", 0.55, spark="sparkle", row=True),
    "notice.three_in_a_row": Moment("mill", 0.6, spark="sparkle", row=True),
    "notice.cut_off": Moment("knock", 0.6, spark="cross", colour=INK),
    "notice.swap": Moment("", 0.2, spark="sparkle"),
    "notice.prisoner": Moment("", 0),  # it is read while the siege is shown
    "notice.home": Moment("star", 0.3, spark="star"),
    "notice.throw_again": Moment("star", 0.35, spark="sparkle"),
    "notice.passes": Moment(seconds=0.3),
    "notice.goose": Moment("goose", 0.4, "goose/goose", "feather", INK, 0.3),
    "notice.goose_back": Moment("goose", 0.4, "goose/goose", "feather", INK, 0.3),
    "notice.lucky_start": Moment("goose", 0.5, "goose/goose_flying", "feather", INK, 0.3),
    "notice.bridge": Moment("bridge", 0.3, "goose/bridge", "drop", WATER),
    "notice.bridge_poor": Moment("bridge", 0.7, "goose/bridge", "drop", WATER),
    "notice.inn": Moment("inn", 0.7, "goose/inn", "note", GOLD, -0.3),
    "notice.well": Moment("well", 0.7, "goose/well", "drop", WATER, 1.4),
    "notice.maze": Moment("maze", 0.7, "goose/maze", "question", INK, -0.2),
    "notice.prison": Moment("prison", 0.7, "goose/prison", "lock", SHADE, 1.6),
    "notice.death": Moment("death", 0.9, "goose/death", "skull", SHADE, -0.4),
    "notice.displaced": Moment("knock", 0.35, spark="star"),
    "notice.released": Moment("star", 0.5, spark="sparkle"),
    "notice.pot": Moment("star", 0.4, spark="star"),
    "pass.try_again": Moment("back", 0.3, card=False),
    "pass.safe_start": Moment(seconds=1.1, spark="shield", weight=-0.3),
    "pass.inn": Moment(seconds=1.4, picture="goose/inn", spark="zzz", colour=INK, weight=-0.3),
    "pass.well": Moment(seconds=1.4, picture="goose/well"),
    "pass.prison": Moment(seconds=1.4, picture="goose/prison"),
}


def moment_for(key: str) -> Moment:
    return MOMENTS.get(plain_key(key), FORCED_PASS if key.startswith("pass.") else Moment())


def row_of(events: Iterable[Event]) -> tuple[Place, ...]:
    """The mill or the three in a row that these events make."""
    return next((event.places for event in events if isinstance(event, Notice) and moment_for(event.note.key).row), ())
