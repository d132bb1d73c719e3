"""The plates of a panel: the players with their faces and figures, and what to do now."""

from collections.abc import Sequence

from pygame import FRect

from game.rules.picture import Note
from game.scenes.avatars import Avatar, Look, seat_look
from game.scenes.claims import pad_of
from game.scenes.faces import Portrait, face_of
from game.scenes.handicap_marks import handicap_marks
from game.scenes.names import say, seat_name
from game.scenes.table.table import Table
from game.scenes.table.tokens import CHIP
from game.ui.layout import FILL, Column, Edges, Fitted, Margin, Row, Widget, at_most
from game.ui.palette import DARK_INK, GOLD, INK, MUTED
from game.ui.widgets import Icon, Label, Plate

CARD_GAP = 5
TWO_LINES = 70  # a lower card has one line, with pictures for the words of its figures
_HOLDS = {"figure.inn": "zzz", "figure.well": "drop", "figure.prison": "lock"}


def level_badge(level: int, margin: Margin = (0, 0)) -> Widget:
    contents = Row(Icon("star", 24, DARK_INK, width=28), Label(str(level), 26, "bold", DARK_INK), margin=(8, 0))
    return Plate("gold", 17, contents, width=62, height=34, margin=margin)


def player_card(table: Table, seat: int, height: float, *, on_turn: bool, mood: str = "calm") -> Widget:
    """Beside the name stand a handicap, and a computer's level or a claimed pad."""
    texts, match, player = table.texts, table.match, table.match.players[seat]
    look, colour = seat_look(match, seat), INK if on_turn else MUTED
    figures = match.rules.figures(table.shown, seat)
    badge = None if player.human else level_badge(player.level)
    if pad_of(table.services, player):
        badge = Icon("pad", 30, MUTED, width=36)
    badge = Row(handicap_marks(match.handicaps[seat]), badge)
    name = Label(seat_name(texts, match, seat), 28 if height < 90 else 34, "bold", align="left")
    if height < TWO_LINES:
        size = height - 6
        words: Widget = Row(name, badge, *(_pictured(figure, look, colour) for figure in figures), gap=2)
    else:
        size, letters = min(84, height - 8), 24 if height < 90 else 28
        said = "  ·  ".join(say(texts, match, note) for note in figures)
        above = Row(name, badge, height=34 if height < 90 else 42)
        below = Label(said, letters, "text", colour, "left", height=letters + 6)
        piece = Avatar(look, 42, width=42, margin=Edges(left=-34, top=size - 42))  # at the foot of the face
        words = Row(piece, 6, Column(above, below, align="centre", height=FILL))
    face = Portrait(face_of(table.services, player, mood), size, width=size)
    pointer = Icon("play", 28, GOLD, width=30, margin=Edges(left=-30)) if on_turn else None
    return Plate("lit" if on_turn else "glass", 20, Row(pointer, 8, face, 10, words, 8), height=height)


def _pictured(figure: Note, look: Look, colour: str) -> Widget:
    picture: Widget = Avatar(CHIP if figure.key == "figure.chips" else look, 28, width=28)
    if figure.key in _HOLDS:
        picture = Icon(_HOLDS[figure.key], 26, GOLD, width=28)
    return Row(picture, 3, Label(str(figure.n), 26, "bold", colour, "left", width=33))


def player_cards(table: Table, height: float, on_turn: int | None, moods: Sequence[str] = ()) -> Widget:
    seats = enumerate(moods or ["calm"] * table.match.rules.seats)
    cards = (player_card(table, seat, height, on_turn=seat == on_turn, mood=mood) for seat, mood in seats)
    return Column(*cards, gap=CARD_GAP)


def guidance(headline: str, prompt: str, remark: str, remark_colour: str) -> Widget:
    """Whose turn it is, what to do, and under that a refusal, a hint or the latest news."""

    def lines(box: FRect) -> Widget:
        above, height = (12, 84) if box.h > 230 else (0, 46)
        return Column(
            Label(headline, 38, "bold", GOLD, height=height, margin=Edges(top=above)),
            Label(prompt, 33, height=at_most(110)),
            Label(remark, 30, "bold", remark_colour, height=at_most(110)),
            height=FILL,
        )

    return Plate("glass", 20, Fitted(lines, margin=(18, 8)))
