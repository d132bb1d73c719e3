"""A shower of emblems for a winner."""

from random import Random

from pygame import FRect, Vector2

from game.boards.view.effects import Particle, Particles
from game.ui.art.icons import icon
from game.ui.canvas import Canvas
from game.ui.palette import PAINTS

PIECES = 70


def confetti(canvas: Canvas, area: FRect) -> Particles:
    """Shot up from the two lower corners of `area`. All is still again within three seconds."""
    shower, random, box = Particles(), Random(), canvas.pixels(area)
    paints = [paint for name, paint in PAINTS.items() if name != "black"]
    for number in range(PIECES):
        paint, side = paints[number % len(paints)], 1 if number % 2 else -1
        image = icon(paint.emblem, max(4, round(34 * canvas.unit)), paint.body)
        start = Vector2(box.centerx - side * box.w / 2, box.bottom)
        velocity = Vector2(side * box.w * random.uniform(0.1, 0.5), -box.h * random.uniform(0.95, 1.5))
        size, spin = random.uniform(0.6, 1.1), random.uniform(-300, 300)
        life, delay = random.uniform(1.7, 2.2), random.uniform(0, 0.5)
        shower.alive.append(Particle(image, start, life, velocity, box.h * 1.2, (size, size), spin, age=-delay))
    return shower
