from hypothesis import given, settings
from hypothesis import strategies as st
from pygame import FRect

from game.ui.cursor import Cursor
from game.ui.intents import DIRECTIONS

DARK_SQUARES = [(x, y) for y in range(10) for x in range(10) if (x + y) % 2]


def boxes(squares):
    return {(x, y): FRect(80 * x, 80 * y, 80, 80) for x, y in squares}


def step(targets, start, direction):
    cursor = Cursor()
    cursor.at = start
    cursor.move(targets, direction)
    return cursor.at


@settings(max_examples=150)
@given(st.lists(st.sampled_from(DARK_SQUARES), min_size=2, max_size=20, unique=True))
def test_the_directions_reach_every_one_of_some_scattered_squares(squares):
    targets, reached = boxes(squares), squares[:1]
    for square in reached:
        reached += {step(targets, square, way) for way in DIRECTIONS.values()} - set(reached)
    assert len(reached) == len(squares)


def test_a_square_in_line_goes_before_a_nearer_one_to_the_side():
    assert step(boxes([(0, 9), (1, 8), (2, 9)]), (0, 9), (1, 0)) == (2, 9)


def test_the_opposite_press_undoes_a_step():
    targets, cursor = boxes([(0, 9), (3, 6), (3, 8)]), Cursor()
    cursor.at = (0, 9)
    assert (cursor.move(targets, (0, -1)), cursor.move(targets, (0, 1)), cursor.at) == (True, True, (0, 9))
    assert not cursor.move(targets, (-1, 0))
