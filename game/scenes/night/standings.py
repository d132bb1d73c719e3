"""The standings on the scoreboard: the last round's points are counted up, and then the rows change places."""

from pygame import FRect

from game.play.night import Night, Standing
from game.scenes.claims import pad_of
from game.scenes.faces import Portrait, face_of
from game.scenes.night.words import guests
from game.scenes.scene import Services
from game.ui.canvas import Canvas
from game.ui.layout import FILL, Column, Edges, Layers, Row, Widget, at_most
from game.ui.palette import DARK_INK, GOLD, INK, MUTED
from game.ui.tween import clamp, mix, smooth
from game.ui.widgets import Icon, Label, Plate, draw_layout

WAIT_SECONDS, COUNT_SECONDS, SORT_SECONDS = 0.45, 0.75, 0.55
SECONDS = WAIT_SECONDS + COUNT_SECONDS + SORT_SECONDS
GAP = 10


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
        pitch = (box.h + GAP) / len(self._now)
        sorting = smooth((self._time - WAIT_SECONDS - COUNT_SECONDS) / SORT_SECONDS)
        for rank, standing in reversed(list(enumerate(self._now))):
            old = self._old[standing.number]
            row = FRect(box.x, box.y + pitch * mix(self._before.index(old), rank, sorting), box.w, pitch - GAP)
            shown = standing if sorting else old._replace(points=self.points(standing))
            draw_layout(canvas, self._row(canvas, shown, row), row)

    def _row(self, canvas: Canvas, standing: Standing, box: FRect) -> Widget:
        """The fewer the players, the higher the rows and the larger all that is on them."""
        player = guests(self._services.texts, self._night)[standing.number]
        leads, size = standing.place == 1 and standing.points > 0, min(box.h - 18, box.w / 5)
        place = Icon("crown", 46, GOLD) if leads else Label(str(standing.place), 40, "title", MUTED)
        gained = standing.points - self._old[standing.number].points
        badge = Plate("gold", 22, Label(f"+{gained}", 28, "bold", DARK_INK), width=68, height=44)
        contents = Row(
            Row(16, place, 8, width=84) if self._night.played else 28,
            Portrait(face_of(self._services, player), size, width=size, margin=Edges(right=16)),
            self._words(canvas, standing, player.name, min(1.5, 0.6 + box.h / 220)),
            Layers(badge if gained else None, width=80, margin=Edges(right=2)),
            Label(str(standing.points), min(96, box.h * 0.66), "title", GOLD if leads else INK, width=98),
            16,
        )
        return Plate("lit" if leads else "card", 22, contents)

    def _words(self, canvas: Canvas, standing: Standing, name: str, scale: float) -> Widget:
        texts, has_pad = self._services.texts, pad_of(self._services, self._night.players[standing.number])
        named = Label(name, 36 * scale, "bold", align="left", width=at_most(canvas.width_of(name, 36 * scale, "bold")))
        pad = Icon("pad", 34, MUTED, width=44, margin=Edges(left=4)) if has_pad else 44
        record = texts("night.record", wins=standing.wins, n=standing.played) if standing.played else ""
        line = Label(
            record or texts("night.yet_to_play"),
            24 * max(1, scale * 0.85),
            "text",
            MUTED,
            "left",
            height=32 * max(1, scale),
        )
        return Column(Row(named, pad, width=FILL, height=48 * scale), line, 2 * scale)
