"""The task that ends a lesson, at the table: a miss, another try, and the hint."""

from game.rules.catalog import GAMES
from tests.driver import Finger, Keys, Mouse, Pad, layout_faults


def open_task(box, game):
    table = box.open(box.services.routes.lesson, GAMES[game])
    run = table.movers.run
    while not run.task:
        run.next_step()
    table.set_match(run.match)
    box.settle()
    return table, run


def test_a_miss_is_played_answered_and_taken_back_and_two_earn_a_hint(box):
    (table, run), pad = open_task(box, "boter-kaas-en-eieren"), Pad(box)
    for remark in (run.task.miss, "lesson.hint_offer"):
        pad.press("y")
        assert "hint" not in table.form.live
        assert not table.marks().hint
        pad.enter(("e3", "e4"))
        box.until(lambda: table.remark == box.services.texts(run.task.miss) and table.match.outcome)
        assert [move.text for move in table.match.moves] == ["e3-e4", "d3-c3"]
        box.settle()
        assert (table.match.index, table.remark) == (0, box.services.texts(remark))
    assert layout_faults(box) == []
    pad.press("y")
    assert table.marks().hint.route == ("c3",)
    pad.press("a")
    pad.press("a")
    box.until(lambda: run.done)
    pad.close()


def test_a_hint_takes_back_a_try_that_can_no_longer_succeed(box):
    (table, run), mouse = open_task(box, "solo"), Mouse(box)
    run.misses = 2
    mouse.enter(("e4", "e6"))
    box.settle()
    mouse.use("hint")
    box.until(lambda: table.marks().hint)
    assert (table.match.index, table.marks().hint.route) == (0, ("d5",))


def test_a_refused_pick_is_no_miss_and_shows_where_the_piece_can_go(box):
    (table, run), mouse = open_task(box, "verlies-je-hoofd-niet"), Mouse(box)
    assert not table.marks().victims
    mouse.drag(mouse.where("9"), mouse.where("12"))
    assert (run.misses, table.marks().victims) == (0, ["14"])


def test_in_ganzenbord_the_dice_lie_ready_and_a_square_is_pointed_out(box):
    (table, run), finger, keys = open_task(box, "ganzenbord"), Finger(box), Keys(box)
    assert table.tabletop.view.dice == (3, 4)
    for square in ("27", "26"):
        finger.pick(square)
        box.settle()
    assert (table.match.index, run.misses, table.tabletop.view.dice) == (0, 2, (3, 4))
    keys.press("y")
    keys.press("a")
    box.until(lambda: run.done)
    assert table.match.state.squares[0] == 34


def test_in_ganzenbord_a_frame_counts_along_the_track_from_the_pawn(box):
    (table, run), keys = open_task(box, "ganzenbord"), Keys(box)
    keys.press("lb")
    assert table.marks().framed == ["19"]
    for square in range(20, 35):
        keys.press("rb")
        assert table.marks().framed == [str(square)]
    keys.press("a")
    box.until(lambda: run.done)
    assert run.misses == 0
