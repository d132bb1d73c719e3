"""Why a piece is taken prisoner: it tries every way out, each is barred, and a cage comes down on it."""

from collections.abc import Sequence
from functools import partial

from pygame import Vector2

from game.boards.view.acts import Act, Stage
from game.boards.view.signs import Sign
from game.boards.view.tableau import Flyer
from game.rules.picture import Besieged, Place
from game.ui.palette import GOLD
from game.ui.tween import arc, clamp, mix, overshoot

TRY_SECONDS, FALL_SECONDS, CAGED_SECONDS = 0.17, 0.22, 0.5
LUNGE = 0.3  # of the way to a neighbour
SIGN_RED = "#d9261c"


class Caging(Act):
    """All the prisoners of one move at once. With `calm` they stand still, and the signs tell it alone."""

    def __init__(self, stage: Stage, prisoners: Sequence[Besieged], *, calm: bool) -> None:
        tries = max(len(prisoner.ways) for prisoner in prisoners)
        self._falls = tries * TRY_SECONDS
        super().__init__(self._falls + FALL_SECONDS + CAGED_SECONDS)
        self._tableau, self._prisoners, self._calm = stage.tableau, prisoners, calm
        for prisoner in prisoners:
            stage.tableau.lift(prisoner.piece)
            self.cue(self.seconds, partial(stage.tableau.put, prisoner.piece))
        for number in range(tries):
            self.cue((number + 0.5) * TRY_SECONDS, partial(stage.sound, "step", -number))
        self.cue(self._falls, partial(stage.sound, "prison", 0))

    def _point(self, place: Place) -> Vector2:
        return Vector2(self._tableau.board.spots[place].centre)

    def flyers(self) -> list[Flyer]:
        number, t = divmod(self.time / TRY_SECONDS, 1)
        flyers = []
        for piece, ways in self._prisoners:
            point = self._point(piece.place)
            if number < len(ways) and not self._calm:
                point = point.lerp(self._point(ways[int(number)][0]), LUNGE * arc(t))
            flyers.append(Flyer(self._tableau.board.skin(piece), point, 0))
        return flyers

    def signs(self) -> list[Sign]:
        signs, caged = [], {prisoner.piece.place for prisoner in self._prisoners}
        for piece, ways in self._prisoners:
            width = self._tableau.board.skin(piece).width
            for number, way in enumerate(ways):
                if (t := self.time / TRY_SECONDS - number - 0.5) > 0:
                    zoom = 1 if self._calm else mix(0.4, 1, overshoot(t))
                    points = (self._point(place) for place in way if place not in caged)
                    signs += [Sign("barred", SIGN_RED, point, width, zoom) for point in points]
            if (t := clamp((self.time - self._falls) / FALL_SECONDS)) > 0:
                drop = Vector2(0, 0 if self._calm else -1.6 * width * (1 - t * t))
                signs.append(Sign("cage", GOLD, self._point(piece.place) + drop, width, opacity=clamp(3 * t)))
        return signs
