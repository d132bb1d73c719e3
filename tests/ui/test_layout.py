"""Rows, columns and grids."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import FRect

from game.ui.layout import (
    FILL,
    At,
    Column,
    Edges,
    Fitted,
    Layers,
    Row,
    Size,
    Widget,
    at_most,
    grid,
    roomiest_grid,
    share,
)
from game.ui.widgets import Plate


def boxes(layout, width=100, height=100):
    return [tuple(round(edge, 2) for edge in widget.box) for widget in layout.place(FRect(0, 0, width, height))]


def test_fixed_children_come_first_and_the_others_share_the_rest():
    row = Row(Widget(width=20), Widget(), Widget(width=share(2)), gap=10)
    assert boxes(row) == [(0, 0, 20, 100), (30, 0, 20, 100), (60, 0, 40, 100)]


def test_a_number_is_space_and_none_is_nothing():
    assert boxes(Column(10, Widget(), None, 30)) == [(0, 10, 100, 60)]


def test_what_one_may_not_take_goes_to_the_others():
    column = Column(Widget(height=at_most(10)), Widget(), Widget(height=Size(least=60)))
    assert [box[3] for box in boxes(column)] == [10, 30, 60]


def test_a_sheet_is_as_large_as_its_contents_and_stands_in_the_middle():
    sheet = Plate(child=Column(Widget(width=40, height=10), Widget(width=20, height=10), gap=4, margin=(5, 3)))
    assert boxes(sheet) == [(25, 35, 50, 30), (30, 38, 40, 10), (40, 52, 20, 10)]


@pytest.mark.parametrize(("align", "left"), [("left", 0), ("centre", 40), ("right", 80)])
def test_spare_room_goes_where_align_says(align, left):
    assert boxes(Row(Widget(width=20), align=align, width=FILL)) == [(left, 0, 20, 100)]


def test_backwards_keeps_the_order_of_the_focus():
    assert boxes(Row(Widget(width=30), Widget(), backwards=True)) == [(70, 0, 30, 100), (0, 0, 70, 100)]


def test_margins_layers_and_boxes_from_elsewhere():
    layers = Layers(
        Widget(margin=Edges(1, 2, 3, 4)), At(FRect(5, 6, 7, 8), Widget()), Fitted(lambda box: Widget(width=box.h / 2))
    )
    assert boxes(layers) == [(1, 2, 96, 94), (5, 6, 7, 8), (25, 0, 50, 100)]


def test_the_last_row_of_a_grid_keeps_the_size_of_the_cells():
    assert boxes(grid([Widget(), None, Widget()], 2, gap=10)) == [(0, 0, 45, 45), (0, 55, 45, 45)]


@pytest.mark.parametrize(
    ("count", "size", "across"), [(21, (1840, 688), 7), (22, (1840, 688), 8), (21, (1360, 2168), 4)]
)
def test_a_grid_finds_its_columns_for_any_number_and_either_way_up(count, size, across):
    cells = boxes(roomiest_grid([Widget() for _ in range(count)], 0.85), *size)
    assert (len(cells), len({box[0] for box in cells})) == (count, across)


@given(st.lists(st.tuples(st.integers(0, 50), st.integers(0, 200), st.integers(1, 5)), min_size=1, max_size=6))
def test_a_row_keeps_every_limit_and_wastes_no_room(limits):
    sizes = [Size(least, least + more, weight) for least, more, weight in limits]
    widths = [box[2] for box in boxes(Row(*(Widget(width=size) for size in sizes)), width=300)]
    assert all(size.least <= width <= size.most for size, width in zip(sizes, widths, strict=True))
    assert sum(widths) == pytest.approx(min(300, sum(size.most for size in sizes)), abs=0.1)
