"""The last turns in words and pictures, and under them the latest remark or a rival's word."""

from collections.abc import Sequence

from pygame import FRect

from game.play.match import Match
from game.play.recap import Turn
from game.rules.goose import Goose
from game.scenes.avatars import seat_look
from game.scenes.faces import Face, Portrait, face_of
from game.scenes.names import say, seat_name
from game.scenes.table.table import Table
from game.scenes.table.tokens import CHIP, dice_tokens, heap
from game.ui import typeset
from game.ui.canvas import SMALLEST_TEXT, Canvas
from game.ui.fonts import Face as Typeface
from game.ui.layout import FILL, Column, Row, Widget
from game.ui.palette import DARK_INK, INK, MUTED
from game.ui.texts import Texts
from game.ui.widgets import Icon, Label, Plate

FACE, TOKEN, MOST_DICE = 32, 28, 3
REMARK_TEXT, SPEAKER = 28, 76
GAP, PADDING = 6, 3


def _listed(texts: Texts, words: Sequence[str]) -> str:
    return texts("recap.and", first=", ".join(words[:-1]), last=words[-1]) if len(words) > 1 else words[0]


def sentence(texts: Texts, match: Match, turn: Turn) -> str:
    name, deeds = seat_name(texts, match, turn.seat), [say(texts, match, note) for note in turn.notes]
    if not turn.throws:
        return texts("recap.did", name=name, deeds=_listed(texts, deeds))
    summed = isinstance(match.rules, Goose)
    dice = _listed(texts, [str(die) for throw in turn.throws for die in ([sum(throw)] if summed else throw)])
    return texts("recap.threw_and" if deeds else "recap.threw", name=name, dice=dice, deeds=", ".join(deeds))


def _height(canvas: Canvas, text: str, size: float, face: Typeface, width: float) -> float:
    """What a text needs at its full size."""
    pixels = round(size * canvas.unit)
    lines = typeset.wrap(typeset.plain(text), face, pixels, round(width * canvas.unit) - 1)
    return (len(lines) * pixels * typeset.LEADING + 1) / canvas.unit


def _pictures(match: Match, turn: Turn) -> Widget:
    dice = [die for throw in turn.throws for die in throw][-MOST_DICE:]
    looks = [CHIP] * turn.chips + [seat_look(match, piece.owner) for piece in turn.taken if piece.owner is not None]
    parts = [*([heap(looks, TOKEN)] if looks else []), *([dice_tokens(match.rules, dice, TOKEN)] if dice else [])]
    return Row(*parts, gap=4)


def _rows(table: Table, turns: Sequence[Turn], width: float, room: float) -> list[Widget]:
    """As many turns as there is room for."""
    match, rows = table.match, list[Widget]()
    size = 28 if not match.rules.possible_throws else 26 if match.rules.seats == 2 else SMALLEST_TEXT
    for turn in turns:
        text, pictures = sentence(table.texts, match, turn), _pictures(match, turn)
        words = width - FACE - 2 * GAP - pictures.wants[0].least
        height = max(FACE, _height(table.canvas, text, size, "text", words)) + 2
        if (room := room - height) < 0:
            break
        face = Portrait(face_of(table.services, match.players[turn.seat]), FACE, width=FACE)
        label = Label(text, size, "text", MUTED if rows else INK, "left", width=words)
        rows.append(Row(face, label, pictures, gap=GAP, height=height))
    return rows


def remark_plate(table: Table, box: FRect) -> Widget:
    height = _height(table.canvas, table.remark, REMARK_TEXT, "bold", box.w - 28) + 16
    words = Label(table.remark, REMARK_TEXT, "bold", table.remark_colour, margin=(14, 6))
    return Plate("card", 20, words, height=min(box.h, height))


def bubble(face: Face, text: str) -> Widget:
    words = Plate("paper", 26, Label(text, 28, "bold", DARK_INK, margin=(16, 4)))
    tail = Icon("tail", 26, "#f4e8c8", width=12)
    return Row(Portrait(face, SPEAKER, width=SPEAKER), Row(words, -4, tail, 6, backwards=True), height=SPEAKER)


def story(table: Table, turns: Sequence[Turn], message: Widget | None, box: FRect) -> Widget:
    """The newest turn is at the top, so a message takes the place of the oldest and nothing moves."""
    room = box.h - (message.wants[1].least + GAP if message else 0)
    rows = _rows(table, turns, box.w - 20, room - 2 * PADDING)
    if not turns and room > 2 * FACE:
        rows = [Label(table.texts("recap.nothing_yet"), 26, colour=MUTED)]
    past = Plate("glass", 20, Column(*rows, margin=(10, PADDING), height=FILL), height=room) if rows else max(0, room)
    return Column(past, message, gap=GAP, align="bottom", height=FILL)
