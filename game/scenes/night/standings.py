"""The standings on the scoreboard: the last round's points are counted up, and then the rows change places."""

from __future__ import annotations

from pygame import FRect

from game.play.night import Night, Standing
from game.scenes.avatars import draw_avatar
from game.scenes.claims import pad_of
from game.scenes.night.words import guests
from game.scenes.scene import Services
from game.ui.canvas import Canvas, centred, rows
from game.ui.palette import DARK_INK, GOLD, INK, MUTED
from game.ui.tween import clamp, mix, smooth

WAIT_SECONDS, COUNT_SECONDS, SORT_SECONDS = 0.45, 0.75, 0.55
SECONDS = WAIT_SECONDS + COUNT_SECONDS + SORT_SECONDS


class Standings:
    def __init__(self, services: Services, night: Night) -> None:
        self._services, self._night = services, night
        self._before, self._now = night.standings(max(0, len(night.played) - 1)), night.standings()
        self._old = {standing.number: standing for standing in self._before}
        self._time = 0.0 if night.played and not services.calm else SECONDS

    def points(self, standing: Standing) -> int:
        """As far as they have been counted."""
        counted = clamp((self._time - WAIT_SECONDS) / COUNT_SECONDS)
        return round(mix(self._old[standing.number].points, standing.points, counted))

    def update(self, seconds: float) -> bool:
        if self._time >= SECONDS:
            return False
        before = sum(map(self.points, self._now))
        self._time += seconds * self._services.speed
        if sum(map(self.points, self._now)) > before:
            self._services.sound.play("star")
        return True

    def draw(self, canvas: Canvas, box: FRect) -> None:
        boxes = rows(box, len(self._now), 10)
        sorting = smooth((self._time - WAIT_SECONDS - COUNT_SECONDS) / SORT_SECONDS)
        for standing, row in reversed(list(zip(self._now, boxes, strict=True))):
            old = self._old[standing.number]
            moved = row.move(0, (boxes[self._before.index(old)].y - row.y) * (1 - sorting))
            self._draw_row(canvas, moved, standing if sorting else old._replace(points=self.points(standing)))

    def _draw_row(self, canvas: Canvas, row: FRect, standing: Standing) -> None:
        texts, number = self._services.texts, standing.number
        player, leads = guests(texts, self._night)[number], standing.place == 1 and standing.points > 0
        canvas.plate(row, "lit" if leads else "card", 22)
        if leads:
            canvas.icon("crown", (row.x + 46, row.centery), 46, GOLD)
        elif self._night.played:
            place = FRect(row.x + 16, row.y, 60, row.h)
            canvas.text(str(standing.place), place, 40, face="title", colour=MUTED, align="centre")
        size, edge = min(row.h - 18, row.w / 5), row.x + (84 if self._night.played else 28)
        draw_avatar(canvas, ("pawn", player.colour), (edge + size * 0.35, row.centery), size)
        left, scale = edge + 16 + size * 0.7, min(1.5, 0.6 + row.h / 220)
        words = FRect(left, row.centery - 41 * scale, row.right - 196 - left, 48 * scale)
        filled = canvas.text(player.name, words.inflate(-44, 0).move(-22, 0), 36 * scale, face="bold")
        if pad_of(self._services, self._night.players[number]):
            canvas.icon("pad", (filled.right + 28, filled.centery), 34, MUTED)
        record = texts("night.record", wins=standing.wins, n=standing.played) if standing.played else ""
        line = FRect(left, words.bottom, words.w, 32 * max(1, scale))
        canvas.text(record or texts("night.yet_to_play"), line, 24 * max(1, scale * 0.85), colour=MUTED)
        self._draw_points(canvas, FRect(row.right - 190, row.y, 174, row.h), standing, GOLD if leads else INK)

    def _draw_points(self, canvas: Canvas, box: FRect, standing: Standing, colour: str) -> None:
        total = FRect(box.x + 76, box.y, box.w - 76, box.h)
        canvas.text(str(standing.points), total, min(96, box.h * 0.66), face="title", colour=colour, align="centre")
        if gained := standing.points - self._old[standing.number].points:
            badge = centred(FRect(box.x, box.y, 68, box.h), 68, 44)
            canvas.plate(badge, "gold", 22)
            canvas.text(f"+{gained}", badge, 28, face="bold", colour=DARK_INK, align="centre")
