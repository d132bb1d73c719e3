"""The end of a night. Everyone has a step of his own, and those who share a place stand equally high."""

from collections import deque
from collections.abc import Sequence

from pygame import FRect, Surface, Vector2

from game.boards.view.effects import Particles
from game.modes.night_keeping import replace_night
from game.play.night import Night, Standing
from game.scenes.faces import draw_face, face_of
from game.scenes.night.words import guests, listing
from game.scenes.page import Page, cloth
from game.scenes.scene import Services
from game.scenes.table.confetti import confetti
from game.ui.art import svg
from game.ui.art.materials import slab
from game.ui.canvas import Canvas
from game.ui.layout import FILL, Column, Row, Space, Widget, at_most
from game.ui.palette import DARK_INK, GOLD, INK
from game.ui.tween import ease_out
from game.ui.widgets import Button, Drawing, Title

HEIGHTS = (370, 300, 240, 180, 180, 180)  # of the steps, by place
METALS = (("#fff0b0", "#e9a21f"), ("#ffffff", "#a3afba"), ("#f7c9a0", "#b56a32"))
WOOD, STAGE_WOOD = "#8a5429", "#5a331a"
WIDEST_STEP, STAGE_HEIGHT = 330, 30
RAYS, RAYS_SIZE = 14, 1100
RISE_SECONDS, STAGGER_SECONDS = 0.6, 0.15
RISEN_SECONDS = 0.8


def line_up(standings: Sequence[Standing]) -> list[Standing]:
    """From left to right: the winners in the middle, and the others to either side in turn."""
    line = deque(standing for standing in standings if standing.place == 1)
    for number, standing in enumerate(standings[len(line) :]):
        (line.append if number % 2 else line.appendleft)(standing)
    return list(line)


def _rays(pixels: float) -> Surface:
    """A burst of light, for behind the winners."""
    ends = [Vector2(50, 0).rotate(180 * edge / RAYS) + Vector2(50) for edge in range(2 * RAYS)]
    path = "".join(f"M50 50L{a.x} {a.y}L{b.x} {b.y}z" for a, b in zip(ends[::2], ends[1::2], strict=True))
    return svg.render(
        '<svg width="100" height="100"><radialGradient id="r" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="49">'
        f'<stop offset="0" stop-color="{GOLD}" stop-opacity="0.34"/>'
        f'<stop offset="1" stop-color="{GOLD}" stop-opacity="0"/>'
        f'</radialGradient><path d="{path}" fill="url(#r)"/></svg>',
        (pixels, pixels),
    )


class Podium(Page):
    """Going back leaves the night as it is, so the podium can be shown again."""

    first_focus = "done"
    unseen_seconds = RISEN_SECONDS  # a press meant for the result before it must not clear the podium

    def __init__(self, services: Services, night: Night) -> None:
        super().__init__(services)
        self.night = night
        self.line = line_up(night.standings())
        self._time = RISEN_SECONDS if services.calm else 0.0
        self._shower: Particles | None = None
        self._steps = [Space(height=HEIGHTS[standing.place - 1]) for standing in self.line]
        self._stage = Drawing(self._draw_podium, height=STAGE_HEIGHT)

    def enter(self, canvas: Canvas) -> None:
        super().enter(canvas)
        unit, steps = canvas.unit, [step.box for step in self._steps]
        self._floor = slab(canvas.pixels(self._stage.box).size, STAGE_WOOD, 10 * unit, unit)
        self._block = slab(canvas.pixels(FRect(0, 0, steps[0].w, HEIGHTS[0] + 30)).size, WOOD, 16 * unit, unit)
        self._medals = [svg.load("medal", (104 * unit, 104 * unit), light=light, dark=dark) for light, dark in METALS]
        self._backdrop = cloth(canvas.size).copy()
        winners = [step for step, standing in zip(steps, self.line, strict=True) if standing.place == 1]
        Canvas(self._backdrop).image(_rays(RAYS_SIZE * unit), winners[0].unionall(winners).move(0, -90).midtop)
        if self._shower is None:
            self.services.sound.play("win")
            self._shower = Particles() if self.services.calm else confetti(canvas, canvas.box)

    def update(self, seconds: float) -> bool:
        rising, self._time = self._time < RISEN_SECONDS, self._time + seconds * max(1, self.services.speed)
        return bool(self._shower and self._shower.update(seconds)) or rising

    def _headline(self) -> str:
        players = guests(self.texts, self.night)
        names = [players[standing.number].name for standing in self.line if standing.place == 1]
        if len(names) == len(players):
            return self.texts("night.all_win")
        return self.texts("night.winners", n=len(names), names=listing(self.texts, names))

    def compose(self) -> Widget:
        steps = Row(*(Column(step, align="bottom", height=FILL) for step in self._steps), gap=6, margin=(30, 0))
        podium = Column(steps, self._stage, width=at_most(WIDEST_STEP * len(self.line) + 60))
        again = Button(self.texts("night.again"), self._again, "restart", size=36, key="again")
        done = Button(self.texts("ui.done"), self._done, "check", "primary", 36, key="done")
        headline = Title(self._headline(), 84, height=130)
        return self.framed(16, headline, podium, 30, Row(again, done, gap=20, width=960, height=100))

    def _draw_podium(self, canvas: Canvas, stage: FRect) -> None:
        with canvas.clipped(FRect(0, 0, canvas.box.w, stage.y + 2)):
            for standing, step in zip(self.line, self._steps, strict=True):
                delay = STAGGER_SECONDS * (standing.place == 1)
                sunk = 1 - ease_out((self._time - delay) / RISE_SECONDS)
                self._draw_step(canvas, standing, step.box.move(0, sunk * step.box.h))
        canvas.image(self._floor, stage.center)

    def _draw_step(self, canvas: Canvas, standing: Standing, step: FRect) -> None:
        player, wins = guests(self.texts, self.night)[standing.number], standing.place == 1
        canvas.surface.blit(self._block, canvas.pixels(step))
        size = 190 if wins else 150
        face = face_of(self.services, player, "won" if wins else "lost")
        draw_face(canvas, face, (step.centerx, step.y - size * 0.48), size)
        name = FRect(step.x + 4, step.y - size - (130 if wins else 66), step.w - 8, 66)
        canvas.text(player.name, name, 48 if wins else 36, face="bold", align="centre")
        if wins and player.human:  # a rival brings his own crown
            canvas.icon("crown", (step.centerx, step.y - size - 22), 84, GOLD)
        medal, honoured = FRect(step.centerx - 52, step.y + 14, 104, 100), standing.place <= len(METALS)
        if honoured:
            canvas.image(self._medals[standing.place - 1], (medal.centerx, medal.centery + 2))
        canvas.text(str(standing.place), medal, 56, face="title", colour=DARK_INK if honoured else INK, align="centre")
        points = FRect(step.x + 8, medal.bottom + 8, step.w - 16, 44)
        canvas.text(self.texts("night.total", n=standing.points), points, 34, face="bold", align="centre")

    def draw_background(self, canvas: Canvas) -> None:
        canvas.surface.blit(self._backdrop)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._shower:
            self._shower.draw(canvas.surface)

    def _done(self) -> None:
        replace_night(self.services.store, None)
        self.scenes.home()

    def _again(self) -> None:
        self._done()
        players = [player if player.human else player._replace(name="") for player in self.night.players]
        self.routes.night_players(players)
