"""Painting only what has changed must give the picture that painting all of it gives."""

from random import Random

import pygame
import pytest
from pygame import Surface

from game.ui.art.collage import Collage
from game.ui.canvas import Canvas

SIZE = (60, 40)
STAIN = pygame.Color("magenta")


def tile(colour, size=(12, 9)):
    picture = Surface(size, pygame.SRCALPHA)
    picture.fill(colour)
    return picture


GROUND, RED = tile("#204030", SIZE), tile("#ff000080")
TILES = [RED, tile("#00ff0060", (25, 4)), tile("#0000ff", (5, 20))]


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def draw(canvas, *pictures):
    with canvas.collage():
        canvas.target.blit(GROUND)
        canvas.target.fblits(pictures)


@pytest.mark.parametrize("seed", range(10))
def test_pictures_may_come_go_double_and_change_their_order(seed):
    random, canvas, pictures = Random(seed), Canvas(Surface(SIZE)), []
    for _ in range(150):
        fresh = random.choice(TILES), (random.randrange(-15, 65), random.randrange(-15, 45))
        pictures.insert(random.randint(0, len(pictures)), random.choice([fresh, fresh, fresh, *pictures[:2]]))
        pictures.insert(random.randrange(len(pictures)), pictures.pop())
        pictures = [picture for picture in pictures if random.random() > 0.08]
        draw(canvas, *pictures)
        whole = Surface(SIZE)
        whole.fblits([(GROUND, (0, 0)), *pictures])
        assert pixels(canvas.surface) == pixels(whole)


def test_a_corner_between_pixels_falls_where_it_does_on_a_surface():
    collage, gathered, direct = Collage(), Surface(SIZE), Surface(SIZE)
    for target in (collage, direct):
        target.blit(RED, pygame.Vector2(20.7, -2.7))
    collage.paint(gathered)
    assert pixels(gathered) == pixels(direct)


def test_what_has_not_changed_is_left_alone_until_the_canvas_forgets_it():
    canvas = Canvas(Surface(SIZE))
    draw(canvas, (RED, (0, 0)))
    canvas.surface.set_at((50, 30), STAIN)
    draw(canvas, (RED, (3, 3)))
    assert canvas.surface.get_at((50, 30)) == STAIN
    canvas.forget_collage()
    draw(canvas, (RED, (3, 3)))
    assert canvas.surface.get_at((50, 30)) != STAIN


def test_the_canvas_tells_where_collages_have_changed_it():
    canvas = Canvas(Surface(SIZE))
    draw(canvas, (RED, (0, 0)))
    assert canvas.take_changes() is None
    draw(canvas, (RED, (-3, 3)))
    draw(canvas, (RED, (-3, 3)), (RED, (55, 20)), (RED, (70, 0)))
    assert canvas.take_changes() == [(0, 0, 12, 12), (55, 20, 5, 9)]
    assert canvas.take_changes() == []
    canvas.forget_collage()
    assert [canvas.take_changes(), canvas.take_changes()] == [None, None]


def test_another_surface_is_painted_whole():
    canvas = Canvas(Surface(SIZE))
    draw(canvas)
    canvas.surface = Surface(SIZE)
    draw(canvas)
    assert pixels(canvas.surface) == pixels(GROUND)


def test_after_a_fault_pictures_go_on_the_surface_again():
    canvas = Canvas(Surface(SIZE))
    with pytest.raises(ZeroDivisionError), canvas.collage():
        raise ZeroDivisionError
    assert canvas.target is canvas.surface
