"""The pieces, the icons, and the illustrated Ganzenbord."""

import re
from itertools import combinations, pairwise
from math import dist

import pygame
import pytest

from game.boards import shapes
from game.boards.goose import GooseBoard
from game.boards.goose_print import BADGE_NUMBER_SIZE, NUMBER_SIZE, _track
from game.boards.goose_spiral import squares
from game.boards.painter import BoardPainter
from game.resources import ASSETS
from game.rules.goose import CHIPS, LAST, Goose
from game.rules.picture import POT, Piece, purse
from game.ui import fonts
from game.ui.art.icons import icon
from game.ui.art.pieces import SHAPES, sprite
from game.ui.palette import PAINTS

pytestmark = pytest.mark.usefixtures("display")

ART = ASSETS / "art"
ICONS = sorted(file.stem for file in (ART / "icons").glob("*.svg"))
SEATS = range(2, 7)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def board_for(seats):
    return GooseBoard(Goose(players=seats), list(PAINTS)[:seats])


def standing(board, piece):
    """The solid pixels of a piece on the board, and their top left corner."""
    skin = board.skin(piece)
    art = sprite(skin.shape, skin.colour, round(skin.width))
    return pygame.mask.from_surface(art.image), pygame.Vector2(board.slot(piece, 0, 1)) - art.anchor


def test_no_picture_uses_what_the_renderer_silently_ignores():
    ignored = re.compile(r"<(filter|text|clipPath|mask|use|pattern)\b|rgba\(|currentColor")
    assert [file.name for file in ART.rglob("*.svg") if ignored.search(file.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("width", [9, 40, 91])
def test_a_piece_has_its_width_and_stands_on_its_shadow(shape, width):
    art = sprite(shape, "red", width)
    assert art.image.width in (width, width + 1)
    assert art.image.get_bounding_rect().width >= 0.85 * width
    assert art.image.get_at(art.anchor).a > 250
    foot = art.image.get_bounding_rect(128).bottom - 1 - art.anchor[1]
    assert art.shadow.get_at((art.shadow_anchor[0], art.shadow_anchor[1] + foot)).a > 64
    assert pygame.mask.from_surface(art.shadow, 20).centroid()[0] >= art.shadow_anchor[0]


def test_every_shape_looks_different():
    assert len({pixels(sprite(shape, "white", 40).image) for shape in SHAPES}) == len(SHAPES)


def test_a_fixed_look_ignores_the_colour():
    assert sprite("wolf", "red", 40) is sprite("wolf", "white", 40)


def test_each_pawn_carries_the_emblem_of_its_colour():
    for colour, paint in PAINTS.items():
        chest = sprite("pawn", colour, 100).image.subsurface(29, 92, 42, 42).copy()
        emblem = pygame.mask.from_surface(icon(paint.emblem, 42, "#ffffff"), 250)
        ink = pygame.mask.from_threshold(chest, chest.get_at(emblem.outline()[0]), (6, 6, 6))
        assert ink.overlap_area(emblem, (0, 0)) > 0.9 * max(ink.count(), emblem.count()), colour


@pytest.mark.parametrize("size", [17, 24, 59])
def test_icons_are_square_distinct_and_in_their_colour(size):
    drawn = [icon(name, size, "#ff0000") for name in ICONS]
    assert {picture.size for picture in drawn} == {(size, size)}
    assert {pygame.transform.average_color(picture, consider_alpha=True)[1:3] for picture in drawn} == {(0, 0)}
    assert min(pygame.mask.from_surface(picture).count() for picture in drawn) > 0.07 * size * size
    assert len(set(map(pixels, drawn))) == len(ICONS)


def worst_difference(one, other):
    """In the opacity of a pixel."""
    return max(abs(a - b) for a, b in zip(pixels(one)[3::4], pixels(other)[3::4], strict=True))


@pytest.mark.parametrize("side", [80, 81])
def test_a_disc_from_four_quarters_is_the_disc_in_one_piece(side):
    painter, box = BoardPainter((side, side), 1), pygame.FRect(0, 0, side, side)
    plank = painter.wood(box, "#a5643a")
    whole = painter.cut(plank, shapes.circle(side / 2 - 1, "#ffffff", box.center), box)
    assert worst_difference(painter.cut_round(plank, side / 2 - 1), whole) < 80


@pytest.mark.parametrize("end", [(90, 50), (10, 50), (50, 10), (20, 80)])
@pytest.mark.parametrize("scale", [0.2, 1])
def test_a_line_in_its_own_box_is_not_cut_off(end, scale):
    boxed, whole = BoardPainter((100, 100), scale), BoardPainter((100, 100), scale)
    boxed.line((50, 50), end, "#ffffff", 9)
    whole.draw(shapes.stroke(shapes.through(((50, 50), end)), "#ffffff", 9), pygame.FRect(0, 0, 100, 100))
    assert worst_difference(boxed.surface, whole.surface) < 8


@pytest.mark.parametrize("seats", SEATS)
def test_the_ganzenbord_has_every_place_and_nothing_overlaps(seats):
    board = board_for(seats)
    beside = [POT, *map(purse, range(seats))]
    assert set(board.spots) == {*map(str, range(LAST + 1)), *beside}
    boxes = [
        pygame.FRect((0, 0), board.spots[place].size).move_to(center=board.spots[place].centre) for place in beside
    ]
    boxes += [board.face, board.dice_area]
    assert all(pygame.FRect((0, 0), board.size).contains(box) for box in boxes)
    assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))


def test_the_spiral_runs_in_even_steps_and_never_meets_itself():
    board = board_for(2)
    centres = [board.spots[str(number)].centre for number in range(1, LAST + 1)]
    assert all(board.face.collidepoint(centre) for centre in centres)
    assert max(dist(*step) for step in pairwise(centres)) < 130
    assert min(dist(*pair) for pair in combinations(centres, 2)) > 60


@pytest.mark.parametrize("scale", [0.2, 1, 2])
def test_no_stretch_of_the_track_is_cut_off_by_its_box(scale):
    painter = BoardPainter((1, 1), scale)
    for body, box in _track(True):
        wider = box.inflate(100, 100)
        ink = painter.drawing(body, wider).get_bounding_rect().move(painter.pixels(wider).topleft)
        assert ink.width and painter.pixels(box).contains(ink)


def test_no_pawn_hides_a_number():
    board = board_for(2)
    pawns = {square.number: standing(board, Piece(str(square.number), 0, "pawn")) for square in squares()}
    hidden = []
    for square in squares():
        size = NUMBER_SIZE if square.plain else BADGE_NUMBER_SIZE
        assert size >= 24
        box = fonts.line(str(square.number), "title", size, "#000000").get_bounding_rect().move_to(center=square.label)
        number = pygame.Mask(box.size, fill=True)
        hidden += [(square.number, by) for by, (pawn, at) in pawns.items() if pawn.overlap(number, box.topleft - at)]
    assert hidden == []


@pytest.mark.parametrize("seats", SEATS)
def test_all_the_chips_fit_in_the_pot_or_in_one_purse(seats):
    board, most = board_for(seats), seats * CHIPS
    for place in (POT, purse(seats - 1)):
        chip, (centre, size) = Piece(place, None, "chip"), board.spots[place]
        floor = pygame.FRect((0, 0), size).move_to(center=centre).inflate([-board.skin(chip).width] * 2)
        slots = [board.slot(chip, index, most) for index in range(most)]
        assert all(floor.collidepoint(slot) for slot in slots)
        assert len(set(slots)) == most
        assert slots == [board.slot(chip, index, index + 1) for index in range(most)]


def test_six_pawns_wait_at_the_start_each_in_its_own_place():
    board = board_for(6)
    places = [board.slot(Piece("0", seat, "pawn"), seat, 6) for seat in range(6)]
    assert min(dist(*pair) for pair in combinations(places, 2)) > 45
    assert board.slot(Piece("0", 5, "pawn"), 0, 1) == places[5]


@pytest.mark.parametrize("scale", [0.12, 0.5])
@pytest.mark.parametrize("bare", [False, True])
def test_a_bare_ganzenbord_leaves_out_the_pot(scale, bare):
    board = board_for(6)
    table = board.paint(scale, bare=bare)
    assert table.size == (round(1300 * scale), round(1020 * scale))
    assert table.get_at(pygame.Vector2(board.face.center) * scale).a == 255
    assert (table.get_at(pygame.Vector2(board.spots[POT].centre) * scale).a == 0) == bare
