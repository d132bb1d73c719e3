"""The animations that events become. An act begins when it is made, and leaves the tableau as the event says."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from pygame import Vector2

from game.boards.view.effects import Effects
from game.boards.view.signs import Sign
from game.boards.view.tableau import Flyer, Tableau
from game.rules.picture import Gait, Piece, Travel
from game.ui.palette import GOLD, PAPER
from game.ui.tween import arc, clamp, mix, smooth

THROW_SECONDS, READING_SECONDS = 0.72, 0.1
LONGEST: dict[Gait, float] = {"walk": 0.85, "skim": 0.46}  # with the throw, these keep a dice turn under two seconds
SWERVE = 0.5  # in widths: how far each of two pieces that change places keeps to its right


class Stage(NamedTuple):
    """What an act works with."""

    tableau: Tableau
    effects: Effects
    sound: Callable[[str, int], object]


class Act:
    """Takes `seconds` at normal pace, and does each of its cues when its time has come."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.time = 0.0
        self._cues: list[tuple[float, Callable[[], object]]] = []

    def cue(self, time: float, action: Callable[[], object]) -> None:
        self._cues.append((time, action))
        self._cues.sort(key=lambda cue: cue[0])

    def advance(self, seconds: float) -> float:
        """Let time pass; the result is what is left of it once the act is over."""
        left = max(0.0, self.time + seconds - self.seconds)
        self.time = min(self.seconds, self.time + seconds)
        while self._cues and (self._cues[0][0] <= self.time or self.over):
            self._cues.pop(0)[1]()
        return left

    @property
    def over(self) -> bool:
        return self.time >= self.seconds

    def flyers(self) -> list[Flyer]:
        return []

    def signs(self) -> list[Sign]:
        return []


class Stride(NamedTuple):
    seconds: float  # for a hop of about one square
    height: float
    sound: str


STRIDES: dict[Gait, Stride] = {
    "slide": Stride(0.34, 0.7, "step"),
    "jump": Stride(0.33, 1.9, "jump"),
    "walk": Stride(0.14, 0.7, "step"),
    "skim": Stride(0.075, 0.4, "tick"),
    "fly": Stride(0.34, 1.8, "step"),
}


def _set_down(stage: Stage, *pieces: Piece) -> None:
    for piece in pieces:
        stage.tableau.put(piece)
        stage.effects.ripple(piece.place, PAPER, strength=0.5)
    stage.sound("land", 0)


class Walk(Act):
    """One piece, hop by hop along its route. It may start from a player's fingers, `done` hops on its way."""

    def __init__(self, stage: Stage, travel: Travel, held: Flyer | None = None, done: int = 0) -> None:
        tableau, piece = stage.tableau, travel.piece
        self._held_height = held.height if held else 0.0
        self._stride = stride = STRIDES[travel.gait]
        done = min(done, len(travel.route) - 1)
        stops = [piece.at(place) for place in travel.route[done:]]
        start = tableau.lift(piece)
        self._points = [held.point if held else start, *map(tableau.landing, stops)]
        self._skin = tableau.board.skin(stops[-1])
        self._size = (held.skin if held else tableau.board.skin(piece)).width / self._skin.width
        spans = [self._span(a.distance_to(b) / self._skin.width) for a, b in pairwise(self._points)]
        squeeze = min(1.0, LONGEST.get(travel.gait, math.inf) / sum(spans))
        self._times = [sum(spans[:hop]) * squeeze for hop in range(len(spans) + 1)]
        super().__init__(self._times[-1])
        for hop, time in enumerate(self._times[1:-1]):
            self.cue(time, partial(stage.sound, stride.sound, hop))
        for victim, (began, ended) in zip(travel.over[done:], pairwise(self._times), strict=False):
            self.cue((began + ended) / 2, partial(stage.effects.ripple, victim, GOLD))
        self.cue(self.seconds, partial(_set_down, stage, stops[-1]))

    def _span(self, widths: float) -> float:
        """Far hops take longer, but not in proportion."""
        return self._stride.seconds * clamp(math.sqrt(widths / 1.5), 0.35, 1.7)

    def flyers(self) -> list[Flyer]:
        hop = sum(time <= self.time for time in self._times[1:-1])
        t = (self.time - self._times[hop]) / (self._times[hop + 1] - self._times[hop])
        start, end = self._points[hop : hop + 2]
        reach = clamp(start.distance_to(end) / self._skin.width)
        height = self._stride.height * reach * arc(t) + (self._held_height * (1 - t * t) if hop == 0 else 0)
        size = mix(self._size, 1, self.time / self.seconds)
        return [Flyer(self._skin, start.lerp(end, clamp(mix(t, smooth(t), 0.6))), height, size)]


def _passing(start: Vector2, end: Vector2, t: float, width: float) -> Vector2:
    """On the way from `start` to `end`, round a piece that comes the other way."""
    aside = (end - start).rotate(90).clamp_magnitude(SWERVE * width) if start != end else Vector2()
    return start.lerp(end, smooth(t)) + aside * math.sin(math.pi * smooth(t))


class Swapping(Act):
    """Two pieces go round each other. The mover's is the higher, and may start from a player's fingers."""

    def __init__(self, stage: Stage, own: Travel, other: Travel, held: Flyer | None = None) -> None:
        super().__init__(0.6)
        tableau = stage.tableau
        self._skins = tableau.board.skin(own.piece), tableau.board.skin(other.piece)
        self._here, self._there = tableau.lift(own.piece), tableau.lift(other.piece)
        self._start, self._held_height = (held.point, held.height) if held else (self._here, 0.0)
        stage.sound("swap", 0)
        self.cue(self.seconds, partial(_set_down, stage, *(way.piece.at(way.route[-1]) for way in (own, other))))

    def flyers(self) -> list[Flyer]:
        t, (own, other) = self.time / self.seconds, self._skins
        height = max(1.2 * arc(t), self._held_height * (1 - t**3))
        return [
            Flyer(other, _passing(self._there, self._here, t, other.width), 0.3 * arc(t)),
            Flyer(own, _passing(self._start, self._there, t, own.width), height),
        ]


class Flights(Act):
    """Pieces that fly to other places, one shortly after the other: captures, chips, and a move taken back."""

    def __init__(
        self,
        stage: Stage,
        changes: Sequence[tuple[Piece, Piece]],
        *,
        seconds: float,
        stagger: float = 0,
        height: float,
        tumble: float = 0,
        sound: str = "",
    ) -> None:
        tableau = stage.tableau
        stagger = min(stagger, 0.7 / len(changes))
        super().__init__(seconds + stagger * (len(changes) - 1))
        self._tableau, self._flight, self._height, self._tumble = tableau, seconds, height, tumble
        self._airborne: dict[int, tuple[Piece, Piece, Vector2, Vector2, float]] = {}
        for number, (old, new) in enumerate(changes):
            leaves = number * stagger
            self.cue(leaves, partial(self._take_off, number, old, new, leaves))
            self.cue(leaves + seconds, partial(self._land, number))
            if sound and number < 5:
                self.cue(leaves, partial(stage.sound, sound, number))
        self._arrivals = Counter(new.place for _, new in changes)
        self._ways = {(old.place, new.place) for old, new in changes}

    def _take_off(self, number: int, old: Piece, new: Piece, time: float) -> None:
        ahead = sum(flight[1].place == new.place for flight in self._airborne.values())
        start = self._tableau.lift(old)
        self._airborne[number] = old, new, start, self._tableau.landing(new, ahead, self._arrivals[new.place]), time

    def _land(self, number: int) -> None:
        piece = self._airborne.pop(number)[1]
        self._arrivals[piece.place] -= 1
        self._tableau.put(piece)

    def flyers(self) -> list[Flyer]:
        flyers = []
        for old, new, start, end, began in self._airborne.values():
            t = clamp((self.time - began) / self._flight)
            skin = self._tableau.board.skin(old)
            size = mix(1, self._tableau.board.skin(new).width / skin.width, smooth(t))
            oncoming = (new.place, old.place) in self._ways
            point = _passing(start, end, t, skin.width) if oncoming else start.lerp(end, smooth(t))
            flyers.append(Flyer(skin, point, self._height * arc(t), size, self._tumble * smooth(t)))
        return flyers


class Crowning(Act):
    """A second disc comes down on the first."""

    FALL = 0.42

    def __init__(self, stage: Stage, man: Piece, king: Piece) -> None:
        super().__init__(self.FALL + 0.3)
        self._skin, self._point = stage.tableau.board.skin(man), stage.tableau.top_point(man)
        self.cue(self.FALL, partial(self._crown, stage, man, king))

    def _crown(self, stage: Stage, man: Piece, king: Piece) -> None:
        stage.tableau.lift(man)
        stage.tableau.put(king)
        stage.effects.ripple(king.place, GOLD)
        stage.effects.burst(king.place, "sparkle", GOLD, 12)
        stage.sound("crown", 0)

    def flyers(self) -> list[Flyer]:
        t = self.time / self.FALL
        return [Flyer(self._skin, self._point, mix(5, 0.4, t * t), opacity=clamp(3 * t))] if t < 1 else []


def differences(old: Sequence[Piece], new: Sequence[Piece]) -> list[tuple[Piece, Piece]]:
    """Pair each piece that has to go with a place where a piece of its owner has to come."""
    coming = list((Counter(new) - Counter(old)).elements())
    pairs = []
    for piece in (Counter(old) - Counter(new)).elements():
        if fitting := [other for other in coming if other.owner == piece.owner]:
            pairs.append((piece, fitting[0]))
            coming.remove(fitting[0])
    return pairs
