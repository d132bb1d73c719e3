"""Sparks and ripples. They only decorate: nothing waits for them, and reduced motion leaves them out."""

from dataclasses import dataclass
from random import Random

import pygame
from pygame import Surface, Vector2

from game.boards.view.marks import mark
from game.boards.view.tableau import Tableau
from game.rules.picture import Place
from game.ui.art.collage import Target
from game.ui.art.icons import icon
from game.ui.tween import ease_out, mix


@dataclass
class Particle:
    """In pixels and seconds."""

    image: Surface
    position: Vector2
    life: float
    velocity: Vector2
    gravity: float = 0
    zoom: tuple[float, float] = (1, 1)  # at birth and at the end
    spin: float = 0
    opacity: float = 1
    age: float = 0  # negative while it waits


class Particles:
    def __init__(self) -> None:
        self.alive: list[Particle] = []

    def update(self, seconds: float) -> bool:
        moving = bool(self.alive)
        for particle in self.alive:
            particle.age += seconds
            if particle.age > 0:
                particle.velocity.y += particle.gravity * seconds
                particle.position += particle.velocity * seconds
        self.alive = [particle for particle in self.alive if particle.age < particle.life]
        return moving

    def draw(self, surface: Target) -> None:
        for particle in self.alive:
            if (t := particle.age / particle.life) >= 0:
                zoom = mix(*particle.zoom, ease_out(t))
                if particle.spin:
                    image = pygame.transform.rotozoom(particle.image, particle.spin * particle.age, zoom)
                else:
                    image = pygame.transform.scale_by(particle.image, zoom)
                image.set_alpha(round(255 * particle.opacity * min(1.0, 2 * (1 - t))))
                surface.blit(image, image.get_rect(center=particle.position))


class Effects(Particles):
    """Particles at the places of a board."""

    def __init__(self, tableau: Tableau) -> None:
        super().__init__()
        self.enabled = True
        self._tableau = tableau
        self._random = Random()

    def _at(self, place: Place) -> tuple[Vector2, float] | None:
        """The topmost piece of a place, and its width, in pixels."""
        tableau = self._tableau
        if not self.enabled or tableau.bare or (piece := tableau.top(place)) is None:
            return None
        return tableau.to_pixels(tableau.top_point(piece)), min(110, tableau.board.skin(piece).width) * tableau.scale

    def ripple(self, place: Place, colour: str, *, strength: float = 1) -> None:
        if found := self._at(place):
            centre, width = found
            image = mark("ripple", round(width * 1.6), colour)
            zoom = (0.65, 0.75 + 0.55 * strength)
            self.alive.append(Particle(image, centre, 0.2 + 0.25 * strength, Vector2(), zoom=zoom, opacity=strength))

    def burst(self, place: Place, shape: str, colour: str, count: int, *, weight: float = 1) -> None:
        """Icons that fly out of a piece; with a negative `weight` they drift upward."""
        if found := self._at(place):
            centre, width = found
            image, uniform = icon(shape, max(4, round(width * 0.45)), colour), self._random.uniform
            for number in range(count):
                velocity = Vector2(width * uniform(1.3, 2.4), 0).rotate(360 * (number + uniform(0, 0.7)) / count)
                velocity.y -= width * 0.9
                zoom, spin = (0.3, uniform(0.6, 1)), uniform(-200, 200) * weight
                life = uniform(0.55, 0.85)
                self.alive.append(Particle(image, centre.copy(), life, velocity, width * 4 * weight, zoom, spin))
