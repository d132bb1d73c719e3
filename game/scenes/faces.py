"""The faces of people and rivals, each on a disc in its player's colour, and the rivals' medals."""

from dataclasses import dataclass
from string import Template

from pygame import Surface

from game.play.match import Player
from game.play.profile import Profile
from game.scenes.face_choice import Face
from game.scenes.scene import Services
from game.ui.art import svg
from game.ui.canvas import Canvas, Point, picture_cache
from game.ui.layout import Widget
from game.ui.palette import PAINTS

__all__ = ["Face", "Medal", "Portrait", "draw_face", "face_of", "profile_face", "rival_face"]

RIVALS = ("chick", "rabbit", "hedgehog", "cat", "owl")  # by level
METALS = (
    ("#d9b98c", "#7a5228"),  # wood
    ("#ffc49a", "#c0582a"),  # copper
    ("#ffffff", "#8797a6"),  # silver
    ("#fff0b0", "#e09a12"),  # gold
    ("#e6ffff", "#35a9e0"),  # diamond
)


def profile_face(profile: Profile) -> Face:
    return Face(f"faces/{profile.portrait}", "white" if profile.guest else profile.colour)


def rival_face(level: int, colour: str = "white", mood: str = "calm") -> Face:
    return Face(f"rivals/{RIVALS[level - 1]}-{mood}", colour)


def face_of(services: Services, player: Player, mood: str = "calm") -> Face:
    if player.human:
        face = profile_face(services.store.people.of(player))
        return face._replace(colour=player.colour or face.colour)
    return rival_face(player.level, player.colour or "white", mood)


def _head(picture: str) -> str:
    animal, has_mood, _ = picture.partition("-")
    return (svg.contents(animal) if has_mood else "") + svg.contents(picture)


@picture_cache(48)
def _portrait(face: Face, pixels: int) -> Surface:
    disc = Template(svg.contents("faces/disc")).substitute(PAINTS[face.colour]._asdict())
    return svg.render(f'<svg viewBox="0 0 100 100">{disc}{_head(face.picture)}</svg>', (pixels, pixels))


@picture_cache(16)
def _medal(level: int, pixels: int) -> Surface:
    light, dark = METALS[level - 1]
    head = _head(rival_face(level).picture)
    return svg.load("rival_medal", (pixels, pixels), light=light, dark=dark, head=head)


def draw_face(canvas: Canvas, face: Face, centre: Point, size: float) -> None:
    canvas.image(_portrait(face, max(2, round(size * canvas.unit))), centre)


@dataclass(eq=False, repr=False)
class Portrait(Widget):
    """It is no larger than its box."""

    face: Face
    size: float

    def draw(self, canvas: Canvas, focused: bool, pressed: bool) -> None:
        draw_face(canvas, self.face, self.box.center, min(self.size, *self.box.size))


@dataclass(eq=False, repr=False)
class Medal(Widget):
    """For beating the rival of `level`, whose head is on it. It is no larger than its box."""

    level: int
    size: float

    def draw(self, canvas: Canvas, focused: bool, pressed: bool) -> None:
        size = min(self.size, *self.box.size)
        canvas.image(_medal(self.level, max(2, round(size * canvas.unit))), self.box.center)
