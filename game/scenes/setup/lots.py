"""The drawing of lots: the players' cards are shuffled and dealt to the seats."""

import math
from collections.abc import Sequence

from pygame import FRect, Vector2

from game.play.match import Match, Player
from game.scenes.avatars import Avatar, seat_look
from game.scenes.faces import Portrait, face_of
from game.scenes.names import seat_name, side_name
from game.scenes.page import Page
from game.scenes.scene import Services
from game.ui.canvas import Canvas, centred
from game.ui.intents import Action, Intent
from game.ui.layout import Column, Edges, Layers, Widget
from game.ui.palette import GOLD, MUTED
from game.ui.tween import clamp, overshoot, smooth
from game.ui.widgets import Drawing, Icon, Label, Plate, Title, draw_layout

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

    def compose(self) -> Widget:
        title = Title(self.texts("setup.lots"), 92, height=130, margin=Edges(bottom=710))
        return Layers(title, Drawing(self._draw_cards))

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
            draw_layout(canvas, self._card(seat), centred(box, pitch - 20, 540).move(offset.x, offset.y + 30))

    def _card(self, seat: int) -> Widget:
        match, texts = self.match, self.texts
        shown, starts = (self._time - SHUFFLE_SECONDS) / REVEAL_SECONDS, seat == match.state.seat
        picture: Widget = Icon("question", 100, MUTED)
        role = ""
        if shown > 0:
            picture = Avatar(seat_look(match, seat), 10 * round(5 + 6 * overshoot(shown)))
            role = side_name(texts, match, seat) if match.game.sides else texts(f"setup.turn{seat + 1}")
            role += "\n" + texts("setup.begins") if starts and match.game.sides else ""
        name = Label(seat_name(texts, match, seat), 40, "bold", height=90)
        face = Portrait(face_of(self.services, match.players[seat]), 170, height=170)
        contents = Column(face, name, picture, Label(role, 34, "bold", GOLD, height=90), margin=(10, 16))
        return Plate("lit" if shown > 0 and starts else "sheet", 28, contents)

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
