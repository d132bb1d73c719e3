"""The attract loop: a game or puzzle plays itself beside an invitation, for half a minute each.

Against burn-in, each number has the board, the panel and the invitation in other places than the last, the invitation
sways, and the whole screen goes dark between two numbers.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from pygame import FRect, Surface

from game.modes.programme import Programme
from game.play.match import Match
from game.resources import LANGUAGES
from game.rules.core import Move
from game.scenes.names import verdict
from game.scenes.page import illustration
from game.scenes.scene import Services
from game.scenes.table.panel import CARD_GAP, player_cards
from game.scenes.table.table import Table
from game.scenes.table.tabletop import Tabletop
from game.ui.canvas import Canvas, centred, columns
from game.ui.layout import Widget, placed
from game.ui.palette import GOLD, MUTED
from game.ui.texts import Texts
from game.ui.tween import clamp
from game.ui.widgets import Drawing, Label, Title

NUMBER_SECONDS, RESULT_SECONDS, DUSK_SECONDS = 32, 4, 0.4
EDGE, PLAY = 20, 36  # the margin, and how far the whole picture wanders within it from number to number
WIDEST, PANEL_WIDTH, CARD_HEIGHT = 1740, 440, 92
BANNER_SIZE, SWAY, SWAY_SECONDS = (1300, 150), 30, 13
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))  # steps of this round a circle never come back to one place


class Stage(Tabletop):
    """The four ways to share the screen between board, panel and banner, in turn."""

    def __init__(self, services: Services, match: Match, index: int) -> None:
        super().__init__(services, match, lambda notice: None)
        self._index = index

    def arrange(self, box: FRect) -> None:
        index, margin, angle = self._index, 2 * EDGE + PLAY, self._index * GOLDEN_ANGLE
        whole = centred(box, min(box.w, WIDEST) - margin, box.h - margin)
        whole.move_ip(PLAY / 2 * math.cos(angle), PLAY / 2 * math.sin(angle))
        self.banner = centred(whole, *BANNER_SIZE)
        rest = FRect(whole.topleft, (whole.w, whole.h - self.banner.h - EDGE))
        if index // 2 % 2:
            self.banner.bottom = whole.bottom
        else:
            self.banner.top, rest.bottom = whole.top, whole.bottom
        width = rest.w - PANEL_WIDTH - 2 * EDGE
        if index % 2:
            self.panel, self.area = columns(rest, PANEL_WIDTH, width, gap=2 * EDGE)
        else:
            self.area, self.panel = columns(rest, width, PANEL_WIDTH, gap=2 * EDGE)


class Attract(Table):
    """One number of the programme. It is no `PlayTable`, so it is neither saved, scored nor counted."""

    thinking_seconds = 0.1

    def __init__(self, services: Services, programme: Programme) -> None:
        self._programme, self.number = programme, programme.next()
        super().__init__(services, self.number.match)
        self.tabletop = self._stage = Stage(services, self.match, self.number.place)
        self._age, self._end = 0.0, float(NUMBER_SECONDS)
        first = (self.number.place + 1) // 2 % len(LANGUAGES)
        self._invitations = [Texts(language) for language in LANGUAGES[first:] + LANGUAGES[:first]]

    def offered(self) -> Sequence[Move]:
        return ()

    def automatic(self) -> Move | None:
        match, level = self.match, self.number.level
        return match.rules.find(match.state, level.solution[match.index]) if level else super().automatic()

    def finished(self) -> None:
        if self._end > self._age + RESULT_SECONDS:
            self._end = self._age + RESULT_SECONDS
            self.tell(verdict(self.texts, self.match)[0])

    def update(self, seconds: float) -> bool:
        self._age += seconds
        if self._age >= self._end:
            self.scenes.replace(Attract(self.services, self._programme))  # type: ignore[attr-defined]
        else:
            super().update(seconds)
        return True

    def compose(self) -> Iterator[Widget]:
        texts, match, level = self.texts, self.match, self.number.level
        cards = match.rules.seats * (CARD_HEIGHT + CARD_GAP) - CARD_GAP
        column = centred(self._stage.panel, PANEL_WIDTH, cards + 470)
        yield placed(FRect(column.x, column.y, column.w, 130), Drawing(_draw_logo))
        yield placed(FRect(column.x, column.y + 134, column.w, 130), Title(self.title(), 68))
        about = level.name(texts.language) if level else texts(f"games.{match.game.id}.pitch")
        yield placed(
            FRect(column.x, column.y + 264, column.w, 100), Label(about, 34, colour=MUTED, align="centre", top=True)
        )
        seats = FRect(column.x, column.y + 376, column.w, cards)
        yield from player_cards(self.services, match, self.shown, seats, None if self.remark else self.shown.seat)
        yield placed(FRect(column.x, seats.bottom + 10, column.w, 84), Label(self.remark, 44, "title", GOLD, "centre"))
        yield placed(self._stage.banner, Drawing(self._draw_invitation))

    def _draw_invitation(self, canvas: Canvas, box: FRect) -> None:
        box = box.move(SWAY * math.sin(math.tau * self._age / SWAY_SECONDS), 0)
        canvas.plate(box, "lit", box.h / 2)
        left, middle, right = columns(box.inflate(-60, -20), 5, 1, 5, gap=0)
        for texts, half in zip(self._invitations, (left, right), strict=True):
            canvas.title(texts("kiosk.invitation"), FRect(half.x, half.y, half.w, 84), 66)
            canvas.text(texts("kiosk.how"), FRect(half.x, half.y + 84, half.w, 42), 30, face="bold", align="centre")
        canvas.icon("touch", (middle.centerx, middle.centery + 8 - 16 * abs(math.sin(2.6 * self._age))), 88, GOLD)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if darkness := clamp(1 - (self._end - self._age) / DUSK_SECONDS):
            dusk = Surface(canvas.size, 0, canvas.surface)
            dusk.set_alpha(round(254 * darkness))
            canvas.surface.blit(dusk)


def _draw_logo(canvas: Canvas, box: FRect) -> None:
    canvas.image(illustration("logo", canvas.pixels(box).h), box.center)
