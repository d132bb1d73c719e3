"""The plates of a panel: the players with their figures, and what to do now."""

from pygame import FRect

from game.scenes.avatars import Avatar, seat_look
from game.scenes.claims import pad_of
from game.scenes.names import say, seat_name
from game.scenes.table.table import Table
from game.ui.layout import FILL, Column, Edges, Fitted, Row, Widget, at_most
from game.ui.palette import GOLD, INK, MUTED
from game.ui.widgets import Icon, Label, Plate

CARD_GAP = 8


def player_card(table: Table, seat: int, height: float, *, on_turn: bool) -> Widget:
    """Beside the name stands a computer's level, or a claimed pad."""
    texts, match, player = table.texts, table.match, table.match.players[seat]
    badge: list[Widget | float] = [2]
    if pad_of(table.services, player) or not player.human:
        level = Label("" if player.human else str(player.level), 26, "bold", MUTED, "left", width=24)
        badge = [Icon("pad" if player.human else "computer", 30, MUTED, width=40), level]
    name = Row(Label(seat_name(texts, match, seat), 36, "bold", align="left"), *badge, height=min(46, height - 37))
    figures = "  ·  ".join(say(texts, match, note) for note in match.rules.figures(table.shown, seat))
    spare = 0 if height < 90 else 4
    words = Column(spare, name, Label(figures, 28, "text", INK if on_turn else MUTED, "left", height=31 + spare))
    pointer = Icon("play", 28, GOLD, width=30, margin=Edges(left=-30)) if on_turn else None
    size = min(72, height - 14)
    contents = Row(pointer, 16, Avatar(seat_look(match, seat), size, width=size), 14, words, 10)
    return Plate("lit" if on_turn else "glass", 20, contents, height=height)


def player_cards(table: Table, height: float, on_turn: int | None) -> Widget:
    seats = range(table.match.rules.seats)
    return Column(*(player_card(table, seat, height, on_turn=seat == on_turn) for seat in seats), gap=CARD_GAP)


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
