"""What a player sees, read from the pixels of the window. No test holds a picture: each compares two of this run."""

import math

import pygame
import pytest

from game.rules.catalog import GAMES
from game.ui.palette import PAINTS
from tests.driver import Keys, Mouse

SIZE = (960, 540)
NOTICEABLE = 12  # the distance between two colours, in steps of red, green and blue


def picture(box):
    box.app.draw()
    return box.app.window.surface.copy()


def colour_of(surface, area):
    return pygame.transform.average_color(surface, pygame.Rect(area))[:3]


def share_changed(before, after, area):
    """How much of an area looks different."""
    parts = [surface.subsurface(pygame.Rect(area)) for surface in (before, after)]
    alike = pygame.mask.from_threshold(parts[0], (0, 0, 0), (NOTICEABLE,) * 3 + (255,), parts[1])
    return 1 - alike.count() / math.prod(parts[0].size)


def body_of(table, piece):
    return table.tabletop.view.tableau.outline(piece).scale_by(0.4)


def standing(table):
    """The pieces of the rules' own picture that nothing can hide: each is alone on its place."""
    pieces = table.match.rules.picture(table.match.state)
    return [piece for piece in pieces if sum(other.place == piece.place for other in pieces) == 1]


@pytest.fixture
def box(open_box):
    box = open_box(SIZE, show_moves=False)
    Mouse(box).tap((1, 1))  # so that no cursor shows
    return box


@pytest.mark.parametrize("game", GAMES)
def test_every_piece_of_the_position_is_on_the_screen(box, game):
    table = box.sit(game)
    pieces = table.match.rules.picture(table.match.state)
    bodies = {piece.place: body_of(table, piece) for piece in pieces}
    with_pieces = picture(box)
    table.tabletop.view.show([])
    without = picture(box)
    assert bodies
    assert [place for place, body in bodies.items() if share_changed(with_pieces, without, body) < 0.3] == []


@pytest.mark.parametrize("game", [game.id for game in GAMES.values() if game.sides == ("white", "black")])
def test_the_white_discs_are_light_and_the_black_ones_dark(box, game):
    table = box.sit(game)
    for _ in range(2):  # in some games the first pieces are still to come on
        Mouse(box).enter(table.match.legal[0].picks if not table.match.must_throw else ("choice:throw",))
        box.settle()
    seen, shades = picture(box), {0: [], 1: []}
    for piece in table.match.rules.picture(table.match.state):
        if piece.owner is not None:
            shades[piece.owner].append(sum(colour_of(seen, body_of(table, piece))) / 3)
    assert min(shades[0]) > 150
    assert max(shades[1]) < 110


def test_a_pawn_has_the_colour_of_its_player(box):
    table = box.sit("verlies-je-hoofd-niet")
    seen, colours = picture(box), [player.colour for player in table.match.players]
    hues = {name: pygame.Color(PAINTS[name].body).hsva[0] for name in colours}
    for piece in table.match.rules.picture(table.match.state):
        hue = pygame.Color(colour_of(seen, body_of(table, piece))).hsva[0]
        assert min(hues, key=lambda name: abs((hues[name] - hue + 180) % 360 - 180)) == colours[piece.owner]


def test_a_move_takes_the_piece_from_one_square_to_the_other(box):
    table = box.sit("dammen")
    before, bodies = picture(box), {piece.place: body_of(table, piece) for piece in standing(table)}
    Mouse(box).enter(("32", "28"))
    box.settle()
    Mouse(box).tap((1, 1))
    after, arrived = picture(box), next(body_of(table, piece) for piece in standing(table) if piece.place == "28")
    assert math.dist(colour_of(after, arrived), colour_of(before, bodies["32"])) < NOTICEABLE
    assert [place for place, body in bodies.items() if share_changed(before, after, body) > 0.5] == ["32"]


def test_the_squares_that_a_lifted_piece_can_go_to_are_marked(box):
    box.store.change_settings(show_moves=True)
    table = box.sit("dammen")
    before = picture(box)
    Mouse(box).pick("32")
    box.wait(1)
    after, spot = picture(box), table.tabletop.view.tableau.spot
    free = [str(number) for number in range(21, 31)]
    assert [place for place in free if share_changed(before, after, spot(place).scale_by(0.5)) > 0.1] == ["27", "28"]


def test_a_hint_shows_on_the_board(box):
    table = box.sit("dammen", position="46,50|5")
    before = picture(box)
    Keys(box).press("y")
    box.wait(1)
    Mouse(box).tap((1, 1))
    after, spot = picture(box), table.tabletop.view.tableau.spot
    ends = [move.picks[-1] for move in table.match.legal]
    assert len([end for end in ends if share_changed(before, after, spot(end).scale_by(0.6)) > 0.1]) == 1


def test_different_throws_look_different(box):
    seen = []
    for throw in ("roll:1+2", "roll:5+6"):
        box.scenes.home()
        table = box.sit("ganzenbord", script=[throw])
        Mouse(box).pick("choice:throw")
        box.settle()
        seen.append(picture(box))
    assert share_changed(*seen, table.tabletop.view.tableau.box(table.tabletop.view.board.dice_area)) > 0.01


def test_every_card_of_the_menu_shows_a_board_of_its_own(box):
    box.app.draw()
    box.wait(2)
    seen, canvas = picture(box), box.app.canvas
    cards = [card for key, card in box.scene.form.live.items() if key in GAMES and card.within.contains(card.box)]
    boards = [canvas.pixels(card.box.scale_by(0.3).move(0, -card.box.h / 5)) for card in cards]
    bare = colour_of(seen, canvas.pixels(cards[-1].box.scale_by(0.04).move(-cards[-1].box.w * 0.45, 0)))
    assert len(boards) > 5
    assert all(math.dist(colour_of(seen, board), bare) > 4 * NOTICEABLE for board in boards)
    assert len({colour_of(seen, board) for board in boards}) == len(boards)
