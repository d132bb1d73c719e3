"""Every board has room for all that its game can name, from every side, and paints at any size."""

from collections import Counter
from functools import cache
from itertools import combinations, product
from math import dist
from random import Random

import pygame
import pytest

from game.boards.catalog import board_for
from game.boards.painter import BoardPainter
from game.boards.shapes import around
from game.rules.catalog import GAMES, PAWN_COLOURS
from game.rules.core import CHOICE
from game.rules.picture import Notice, Piece, Travel, changes, hand, tray
from game.ui.art import materials
from game.ui.art.pieces import SHAPES
from game.ui.palette import PAINTS

PLIES = 100
FULL_SOLO = "/".join(["o" * 13] * 6 + ["oooooo.oooooo"] + ["o" * 13] * 6)
SOLO_BOARDS = ("o", "oo.", "o/o/.", "--oo./--o--/--.--", "oooo/o.oo/oooo/oooo", "o" * 12 + ".", FULL_SOLO)
PAINTED = [game.id for game in GAMES.values() if game.board != "goose"]  # the spiral has tests of its own


def variants():
    """Each game as it comes, and with each other choice of each option."""
    for game in map(GAMES.get, PAINTED):
        yield game.id, ()
        for option in game.options:
            yield from ((game.id, ((option.name, choice),)) for choice in option.choices[1:])
    yield from (("solo", (("board", board),)) for board in SOLO_BOARDS)
    yield "dammen", (("fen", "W:WK1-30:BK50"),)


def board_of(game_id, options=(), facing=0):
    rules = GAMES[game_id].rules(dict(options))
    return board_for(GAMES[game_id], rules, PAWN_COLOURS[: rules.seats], facing)


def places_in(event):
    named = [piece.place for change in changes(event) for piece in change]
    if isinstance(event, Travel):
        named += event.route + event.over
    return named + list(event.places if isinstance(event, Notice) else ())


@cache
def played(game_id, options):
    """The places named in some random play, and each piece seen with the most that shared its place."""
    rules, chance = GAMES[game_id].rules(dict(options)), Random(1)
    state, places, crowds = rules.start(), set(), Counter()
    for _ in range(PLIES):
        picture = rules.picture(state)
        counts = Counter(piece.place for piece in picture)
        crowds |= {piece: counts[piece.place] for piece in picture}
        if not (legal := rules.legal(state)):
            break
        move = chance.choice(legal)
        places.update(pick for other in legal for pick in other.picks if not pick.startswith(CHOICE))
        places.update(place for event in rules.events(state, move) for place in places_in(event))
        state = rules.apply(state, move)
    return places | {piece.place for piece in crowds}, crowds


def slots(board, piece, count):
    return [board.slot(piece, index, count) for index in range(count)]


@pytest.mark.parametrize(("game_id", "options"), list(variants()), ids=lambda value: str(value)[:40])
def test_every_place_has_its_own_spot_and_every_piece_lies_on_the_table(game_id, options):
    places, crowds = played(game_id, options)
    for facing in range(board_of(game_id, options).rules.seats):
        board = board_of(game_id, options, facing)
        table = pygame.FRect((0, 0), board.size)
        assert places <= set(board.spots)
        assert table.contains(board.face)
        assert bool(board.dice_area and table.contains(board.dice_area)) == bool(board.rules.possible_throws)
        boxes = [around(centre, *size).inflate(-0.1, -0.1) for centre, size in board.spots.values()]
        assert all(box.collidelistall(boxes) == [index] for index, box in enumerate(boxes))
        for piece, count in crowds.items():
            shape, colour, width = board.skin(piece)
            assert shape in SHAPES
            assert colour in PAINTS
            assert all(table.contains(around(slot, width)) for slot in slots(board, piece, count))


@pytest.mark.parametrize("game_id", PAINTED)
def test_the_seat_that_a_board_faces_has_its_pieces_at_the_bottom(game_id):
    rules = GAMES[game_id].rules()
    for facing in range(rules.seats):
        board = board_of(game_id, facing=facing)
        own = [piece for piece in rules.picture(rules.start()) if piece.owner == facing]
        depth = sum(board.spots[piece.place].centre[1] for piece in own) / len(own)
        if board.can_turn:
            assert depth >= board.face.centery
        else:
            assert board.spots == board_of(game_id).spots


@pytest.mark.parametrize(
    ("game_id", "piece", "most"),
    [
        ("dammen", Piece(tray(0), 1, "man"), 20),
        ("wolven-en-schapen", Piece(tray(1), 0, "sheep"), 18),
        ("molen", Piece(hand(1), 1, "man"), 9),
        ("tricktrack", Piece(hand(0), 0, "man"), 15),
        ("tricktrack", Piece("7", 0, "man"), 5),
        ("hindernis", Piece(hand(2), 2, "pawn"), 4),
        ("solo", Piece(tray(0), 0, "man"), 31),
    ],
)
def test_pieces_stay_where_they_are_when_others_join_them(game_id, piece, most):
    board = board_of(game_id)
    full = slots(board, piece, most)
    assert len(set(full)) == most
    assert all(slots(board, piece, count) == full[:count] for count in range(most))


def test_fifteen_discs_fit_on_one_tricktrack_point():
    board = board_of("tricktrack")
    for place in ("1", "24"):
        centre, size = board.spots[place]
        assert all(around(centre, *size).collidepoint(slot) for slot in slots(board, Piece(place, 0, "man"), 15))


@pytest.mark.parametrize("options", [(), (("board", FULL_SOLO),)], ids=["round", "square"])
def test_jumped_discs_lie_clear_of_each_other_and_of_the_hollows(options):
    board, jumped = board_of("solo", options), Piece(tray(0), 0, "man")
    width, discs = board.skin(jumped).width, slots(board, jumped, board.rules.army[0] - 1)
    assert min(dist(a, b) for a, b in combinations(discs, 2)) > 0.85 * width
    assert min(dist(a, b) for a, b in product(discs, board.points())) > (width + board.piece_width) / 2


@pytest.mark.parametrize("game_id", PAINTED)
def test_a_board_is_painted_under_all_its_places_and_the_same_each_time(display, game_id):
    board, scale = board_of(game_id), 0.12
    painted = board.paint(scale)
    assert painted.size == (round(board.size[0] * scale), round(board.size[1] * scale))
    assert all(painted.get_at((x * scale, y * scale)).a > 250 for (x, y), _ in board.spots.values())
    assert pygame.image.tobytes(board.paint(scale), "RGBA") == pygame.image.tobytes(painted, "RGBA")
    numbered = pygame.image.tobytes(board.paint(scale, numbers=True), "RGBA")
    assert (numbered == pygame.image.tobytes(painted, "RGBA")) == (game_id == "tricktrack")  # it always has its numbers


def test_a_bare_board_leaves_out_its_trays(display):
    board = board_of("molen")
    x, y = board.spots[hand(0)].centre
    assert [board.paint(0.2, bare=bare).get_at((x * 0.2, y * 0.2)).a for bare in (False, True)] == [255, 0]


def test_no_two_games_have_the_same_board(display):
    cards = {pygame.image.tobytes(board_of(game_id).paint(0.12, bare=True), "RGBA") for game_id in PAINTED}
    assert len(cards) == len(PAINTED)


@pytest.mark.parametrize("size", [(1, 1), (3, 40), (201, 97)])
def test_materials_come_in_the_size_asked(display, size):
    made = [
        materials.felt(size),
        materials.wood(size, materials.OAK, upright=True),
        materials.slab(size, materials.OAK, 30),
        materials.frame(size, materials.OAK, 12, 30),
        materials.tray(size, materials.OAK, 30),
    ]
    assert {surface.size for surface in made} == {size}


@pytest.mark.parametrize("scale", [0.5, 1, 2])
def test_the_quick_way_to_stand_a_rectangle_looks_like_the_general_one(display, scale):
    box = pygame.FRect(30, 30, 300, 200)
    general, quick = BoardPainter((380, 290), scale), BoardPainter((380, 290), scale)
    top = materials.slab(general.pixels(box).size, materials.OAK, 24 * scale, scale)
    for painter in (general, quick):
        painter.surface.fill("white")
    general.stand(top, box)
    quick.stand_rectangle(top, box, 24)
    first, second = (pygame.image.tobytes(painter.surface, "RGB") for painter in (general, quick))
    assert max(abs(a - b) for a, b in zip(first, second, strict=True)) <= 16


def test_a_slab_has_round_corners_and_a_soft_shadow(display):
    slab = materials.slab((120, 80), materials.OAK, 20)
    assert (slab.get_at((0, 0)).a, slab.get_at((60, 0)).a) == (0, 255)
    shadow = materials.shadow(slab, 9, 0.5)
    fading = [shadow.get_at((x, shadow.height // 2)).a for x in range(shadow.width // 2)]
    assert fading == sorted(fading)
    assert fading[0] == 0
    assert fading[-1] == pytest.approx(128, abs=6)
    assert len(set(fading)) > 8
