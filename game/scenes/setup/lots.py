"""The drawing of lots: the players' cards are shuffled and dealt to the seats."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from pygame import FRect, Vector2

from game.play.match import Match, Player
from game.scenes.avatars import draw_avatar, seat_look
from game.scenes.names import seat_name, side_name
from game.scenes.page import Page
from game.scenes.scene import Services
from game.ui.canvas import Canvas, centred
from game.ui.intents import Action, Intent
from game.ui.layout import Widget, placed
from game.ui.palette import GOLD, MUTED
from game.ui.tween import clamp, overshoot, smooth
from game.ui.widgets import Drawing, Title

SHUFFLE_SECONDS, REVEAL_SECONDS, READING_SECONDS = 1.1, 0.3, 1.3


class Lots(Page):
    """The lots have been drawn already: `match` has the players in their seats, and `listed` as they were set up."""

    def __init__(self, services: Services, match: Match, listed: Sequence[Player]) -> None:
        super().__init__(services)
        self.match = match
        self._rows = [listed.index(player) for player in match.players]
        self._time = SHUFFLE_SECONDS + REVEAL_SECONDS if services.calm else 0.0
        if not services.calm:
            services.sound.play("throw")

    def compose(self) -> Iterator[Widget]:
        box = self.canvas.box
        yield placed(FRect(box.x, box.centery - 420, box.w, 130), Title(self.texts("setup.lots"), 92))
        yield placed(box, Drawing(self._draw_cards))

    def prompts(self) -> list[tuple[Action, str]]:
        return [(Action.CONFIRM, "ui.go_on")]

    def _draw_cards(self, canvas: Canvas, box: FRect) -> None:
        count, t = len(self._rows), clamp(self._time / SHUFFLE_SECONDS)
        pitch = min(380, (box.w - 60) / count)
        swirl = math.sin(math.pi * t)
        for seat, row in enumerate(self._rows):
            place = row + (seat - row) * smooth(t) - (count - 1) / 2
            ring = Vector2(170, 0).rotate(360 * (row / count + 1.5 * t))
            offset = Vector2(place * pitch, 0).lerp((ring.x * 1.6, ring.y * 0.4), smooth(1.6 * swirl))
            self._draw_card(canvas, seat, centred(box, pitch - 20, 400).move(offset.x, offset.y + 30))

    def _draw_card(self, canvas: Canvas, seat: int, card: FRect) -> None:
        match, texts = self.match, self.texts
        shown = (self._time - SHUFFLE_SECONDS) / REVEAL_SECONDS
        starts = seat == match.state.seat
        canvas.plate(card, "lit" if shown > 0 and starts else "sheet", 28)
        name = FRect(card.x + 10, card.y + 16, card.w - 20, 90)
        canvas.text(seat_name(texts, match, seat), name, 40, face="bold", align="centre")
        if shown <= 0:
            canvas.icon("question", card.center, 100, MUTED)
            return
        draw_avatar(canvas, seat_look(match, seat), card.center, 10 * round(6 + 9 * overshoot(shown)))
        role = side_name(texts, match, seat) if match.game.sides else texts(f"setup.turn{seat + 1}")
        role += "\n" + texts("setup.begins") if starts and match.game.sides else ""
        words = FRect(card.x + 10, card.bottom - 106, card.w - 20, 90)
        canvas.text(role, words, 34, face="bold", colour=GOLD, align="centre")

    def handle(self, intent: Intent) -> None:
        if intent.action in (Action.CONFIRM, Action.RELEASE, Action.BACK):
            self._begin()

    def _begin(self) -> None:
        self.scenes.pop()
        self.routes.table(self.match)

    def update(self, seconds: float) -> bool:
        before = self._time
        self._time += seconds * min(self.services.speed, 2)
        if before < SHUFFLE_SECONDS <= self._time:
            self.services.sound.play("star")
        if self._time > SHUFFLE_SECONDS + REVEAL_SECONDS + READING_SECONDS:
            self._begin()
        return before < SHUFFLE_SECONDS + REVEAL_SECONDS
