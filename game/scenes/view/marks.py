"""What the board points out to the players. Each kind of mark has its own shape, so that none depends on colour."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Surface, Vector2

from game.rules.picture import Piece, Place, Travel
from game.scenes.view.tableau import Tableau
from game.ui.art import svg
from game.ui.palette import ALERT, GOLD, INK

MARK_WIDTHS = 1.42  # a mark's picture, in widths of a piece
LARGEST_PIECE = 150  # on a board of giant pieces the marks stop growing
TALL = 1.2  # times as high as wide
TRAIL_STEP = 0.55  # from chevron to chevron, in widths of a piece
TRAIL, HINT = "#d9f3ff", "#7dffb0"
_ON_EMPTY_PLACES = ("target", "advised", "left")  # the other marks lie around a piece


@lru_cache(maxsize=48)
def mark(name: str, pixels: int, colour: str) -> Surface:
    return svg.load(f"marks/{name}", (pixels, pixels), colour=colour)


@lru_cache(maxsize=96)
def _chevron(pixels: int, colour: str, degrees: int) -> Surface:
    return pygame.transform.rotozoom(mark("chevron", 2 * pixels, colour), degrees, 0.5)


@dataclass
class Marks:
    mover: Piece | None = None  # a piece of the seat to move: it gives marks on empty places their size
    movable: Sequence[Place] = ()
    held: Place | None = None  # where the piece in the fingers came from
    targets: Sequence[Place] = ()
    victims: Sequence[Place] = ()
    pointed: Sequence[Place] = ()  # what a lesson or a hint is about
    cursor: Place | None = None
    last: Travel | None = None
    hint: Sequence[Travel] = ()
    alarm: float = 0  # falls from 1 to 0 after a refusal, while what can be picked pulses


class MarkPainter:
    def __init__(self, tableau: Tableau, marks: Marks, surface: Surface) -> None:
        self._tableau, self._marks, self._surface = tableau, marks, surface
        self._pulse = 1 + 0.2 * abs(math.sin(marks.alarm * math.pi * 3))

    def under_pieces(self) -> None:
        marks = self._marks
        if last := marks.last:
            self._stamp("landed", last.piece.at(last.route[-1]), TRAIL)
            if self._on_board(last.piece):
                self._stamp("left", last.piece, TRAIL, arriving=True)
                self._trail(last, TRAIL, 0.38, played=True)
        if marks.held:
            self._stamp("movable", self._piece(marks.held, own=True), GOLD, arriving=True, zoom=self._pulse)
        for place in marks.movable:
            self._stamp("movable", self._piece(place), GOLD, zoom=self._pulse)
        for place in marks.pointed:
            self._stamp("pointed", self._piece(place), HINT, zoom=1.12)

    def over_pieces(self) -> None:
        marks = self._marks
        for place in marks.movable:
            self._point_at(self._piece(place))
        for place in marks.targets:
            self._stamp("target", self._piece(place, own=True), GOLD, arriving=True, zoom=self._pulse)
        for place in marks.victims:
            self._stamp("victim", self._piece(place), ALERT, zoom=self._pulse)
        for travel in marks.hint:
            self._trail(travel, HINT, 0.46, played=False)
            if travel.route[-1] not in marks.pointed:
                self._stamp("advised", travel.piece.at(travel.route[-1]), HINT, arriving=True)
        if marks.cursor:
            arriving = marks.cursor in marks.targets
            self._stamp("cursor", self._piece(marks.cursor, own=arriving), INK, arriving=arriving)

    def _point_at(self, piece: Piece) -> None:
        """A tall piece hides the ring at its foot, so it also gets a pointer over its head."""
        outline = self._tableau.outline(piece)
        if outline.h > TALL * outline.w:
            image = mark("pointer", round(self._width(piece) * MARK_WIDTHS), GOLD)
            self._surface.blit(
                image, image.get_rect(center=(outline.centerx, outline.y - image.height * 0.12 * self._pulse))
            )

    def _on_board(self, piece: Piece) -> bool:
        return self._tableau.board.face.collidepoint(self._tableau.board.spots[piece.place].centre)

    def _piece(self, place: Place, *, own: bool = False) -> Piece:
        standing = None if own else self._tableau.top(place)
        return standing or (self._marks.mover or self._tableau.pieces[0]).at(place)

    def _width(self, piece: Piece) -> float:
        return min(LARGEST_PIECE, self._tableau.board.skin(piece).width) * self._tableau.scale

    def _stamp(self, name: str, piece: Piece, colour: str, *, arriving: bool = False, zoom: float = 1) -> None:
        tableau = self._tableau
        point = tableau.landing(piece) if arriving else tableau.top_point(piece)
        if tableau.visible(point):
            width = self._width(piece) if name in _ON_EMPTY_PLACES else tableau.board.skin(piece).width * tableau.scale
            image = mark(name, round(width * MARK_WIDTHS), colour)
            if zoom != 1:
                image = pygame.transform.smoothscale_by(image, zoom)
            self._surface.blit(image, image.get_rect(center=tableau.to_pixels(point)))

    def _trail(self, travel: Travel, colour: str, size: float, *, played: bool) -> None:
        """Chevrons along a route, clear of the pieces at its ends. A piece that skims is shown the straight way."""
        tableau = self._tableau
        route = travel.route[-1:] if travel.gait == "skim" else travel.route
        stops = [travel.piece, *(travel.piece.at(place) for place in route)]
        standing = stops[-1] if played else stops[0]
        points = [tableau.top_point(stop) if stop is standing else tableau.landing(stop) for stop in stops]
        width = min(tableau.board.skin(stops[-1]).width, 90)
        for start, end in pairwise(points):
            if not (length := start.distance_to(end)):
                continue
            count, step = max(1, round(length / width / TRAIL_STEP) - 2), (end - start) / length * width * TRAIL_STEP
            degrees = round(step.angle_to(Vector2(1, 0)) / 5) * 5
            image = _chevron(max(6, round(width * size * tableau.scale)), colour, degrees)
            for number in range(count):
                if tableau.visible(point := (start + end) / 2 + step * (number - (count - 1) / 2)):
                    self._surface.blit(image, image.get_rect(center=tableau.to_pixels(point)))
