"""The column beside the board: the players and their figures, and what to do now."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import FRect

from game.play.match import Match
from game.rules.core import State
from game.scenes.avatars import Look, draw_avatar, seat_look
from game.scenes.claims import pad_of
from game.scenes.names import say, seat_name
from game.scenes.scene import Services
from game.ui.canvas import Canvas, rows
from game.ui.layout import Widget, placed
from game.ui.palette import GOLD, INK, MUTED

CARD_HEIGHT, CARD_GAP = 112, 8


@dataclass
class PlayerCard(Widget):
    look: Look
    name: str
    figures: str
    badge: tuple[str, str]  # an icon and a few marks: the computer's level, or a claimed pad
    on_turn: bool

    def draw(self, canvas: Canvas, focused: bool, pressed: bool) -> None:
        box = self.box
        canvas.plate(box, "lit" if self.on_turn else "glass")
        size = min(72, box.h - 14)
        draw_avatar(canvas, self.look, (box.x + 16 + size / 2, box.centery), size)
        if self.on_turn:
            canvas.icon("play", (box.x - 15, box.centery), 28, GOLD)
        left, name_height = box.x + size + 30, min(46, box.h - 37)
        top = box.centery - (name_height + 31) / 2
        name = FRect(left, top, box.right - left - (74 if self.badge[0] else 12), name_height)
        canvas.text(self.name, name, 36, face="bold")
        figures = FRect(left, name.bottom, box.right - left - 10, 31 if box.h < 90 else 35)
        canvas.text(self.figures, figures, 28, colour=INK if self.on_turn else MUTED)
        if self.badge[0]:
            canvas.icon(self.badge[0], (box.right - 54, name.centery), 30, MUTED)
            canvas.text(self.badge[1], FRect(box.right - 34, name.y, 24, name.h), 26, face="bold", colour=MUTED)


def player_card(services: Services, match: Match, state: State, seat: int, box: FRect, *, on_turn: bool) -> Widget:
    texts, player = services.texts, match.players[seat]
    figures = "  ·  ".join(say(texts, match, note) for note in match.rules.figures(state, seat))
    badge = ("pad" if pad_of(services, player) else "", "") if player.human else ("computer", str(player.level))
    return placed(box, PlayerCard(seat_look(match, seat), seat_name(texts, match, seat), figures, badge, on_turn))


def player_cards(services: Services, match: Match, state: State, box: FRect, on_turn: int | None) -> Iterator[Widget]:
    for seat, row in enumerate(rows(box, match.rules.seats, CARD_GAP, CARD_HEIGHT)):
        yield player_card(services, match, state, seat, row, on_turn=seat == on_turn)


@dataclass
class Guidance(Widget):
    """Whose turn it is, what to do, and under that a refusal, a hint or the latest news."""

    headline: str
    prompt: str
    remark: str = ""
    remark_colour: str = MUTED

    def draw(self, canvas: Canvas, focused: bool, pressed: bool) -> None:
        canvas.plate(self.box)
        inner = self.box.inflate(-36, -16)
        roomy = inner.h > 230
        head = FRect(inner.x, inner.y + 12 * roomy, inner.w, 84 if roomy else 46)
        share = min(110, (inner.bottom - head.bottom) / 2)
        canvas.text(self.headline, head, 38, face="bold", colour=GOLD, align="centre")
        canvas.text(self.prompt, FRect(inner.x, head.bottom, inner.w, share), 33, align="centre")
        remark = FRect(inner.x, head.bottom + share, inner.w, share)
        canvas.text(self.remark, remark, 30, face="bold", colour=self.remark_colour, align="centre")
