"""The dice games in few presses, and dice that are thrown by hand."""

import pytest
from pygame import Vector2

from game.boards.view.dice_hand import DiceHand
from game.rules.catalog import GAMES
from game.ui.intents import NOWHERE, TOUCH, Action, Intent
from tests.driver import Finger, Mouse

DICE_GAMES = [game.id for game in GAMES.values() if game.rules().possible_throws]
FIVE, SPREAD = {"pieces": "5"}, "2,2,9,12,12|14,14,20,21 dice=3+5"


def played(table):
    return [move.text for move in table.match.line[: table.match.index]]


def dice_of(table):
    view = table.tabletop.view
    return Vector2(view.tableau.box(view.board.dice_area).center)


@pytest.mark.parametrize(
    ("game", "position", "piece", "move"),
    [
        ("verlies-je-hoofd-niet", "5,9|11|21|31 dice=3", "5", "5-8"),
        ("verlies-je-hoofd-niet", "5|11|21|31 dice=3", "5", "5-8"),
        ("hindernis", "5,9|11|21|31|3 dice=1", "9", "9-10"),
        ("ur", "6,9| dice=1", "6", "6-7"),
        ("tricktrack", "2" + ",9" * 14 + "|14,14,17,17 dice=3+5", "9", "9/3"),
    ],
)
def test_a_piece_with_one_destination_moves_with_one_press(box, person, game, position, piece, move):
    table = box.sit(game, position=position)
    (wanted,) = (legal for legal in table.match.legal if legal.text == move)
    person.pick(wanted.picks[1] if table.entry.cursor.at == wanted.picks[1] else piece)
    assert played(table)[0] == move


def test_a_piece_in_a_game_without_dice_is_only_picked_up(box):
    table = box.sit("dammen")
    Mouse(box).pick("35")
    assert (played(table), table.entry.picker.selected) == ([], "35")


def test_a_tap_on_the_destination_out_of_habit_moves_no_other_piece(box):
    table = box.sit("tricktrack", FIVE, position="9,12,12,12,12|14,14,15,15,20 dice=3+5")
    mouse = Mouse(box, hasty=True)
    box.wait(1)
    mouse.pick("die:0")
    box.wait(0.5)
    mouse.pick("9")
    box.wait(0.5)
    mouse.pick("12")
    assert played(table) == ["9/3"]
    box.wait(1.1)
    mouse.pick("12")
    assert played(table) == ["9/3", "12/5"]


def test_a_sum_is_entered_undone_and_redone_in_one_go(box, person):
    table = box.sit("tricktrack", FIVE, position=SPREAD)
    person.enter(("2", "10"))
    assert played(table) == ["2/3", "5/5"]
    box.settle()
    table.undo()
    assert played(table) == []
    table.redo()
    assert played(table) == ["2/3", "5/5"]


def test_a_die_is_chosen_by_pressing_it(box, person):
    table = box.sit("tricktrack", FIVE, position=SPREAD)
    person.pick("die:1")
    person.pick("12")
    assert played(table) == ["12/5"]


def test_of_a_double_the_die_that_was_pressed_is_spent(box):
    table = box.sit("tricktrack", FIVE, position="2,2,9,12,12| dice=4+4")
    Mouse(box).enter(("die:1", "12"))
    box.settle()
    assert (played(table), list(table.entry.picker.dice)) == (["12/4"], ["die:0"])


def test_both_moves_of_the_last_turn_stay_marked(box):
    table = box.sit("tricktrack", FIVE, position=SPREAD)
    for picks in (("12", "17"), ("2", "5"), ("choice:throw",)):
        Mouse(box).enter(picks)
        box.settle()
    marks = table.marks()
    table.tabletop.draw(box.app.canvas, marks)
    assert [(way.piece.place, way.route[-1]) for way in marks.last] == [("12", "17"), ("2", "5")]


@pytest.mark.parametrize("game", DICE_GAMES)
def test_no_gesture_changes_the_number(box, game):
    throws = []
    for pointer, way in ((Mouse, (0, 0)), (Mouse, (300, -20)), (Finger, (-30, 90))):
        table = box.sit(game)
        pointer(box).drag(dice_of(table), dice_of(table) + way)
        throws.append(played(table)[0])
        box.scenes.home()
    assert throws == [box.show_match(game).match.next_throw().text] * 3


def test_dice_are_thrown_when_the_hand_lets_go_and_end_where_they_belong(box):
    box.store.change_settings(pace="normal")
    table, finger = box.sit("ganzenbord"), Finger(box)
    view, start = table.tabletop.view, dice_of(table)
    lay = view.die_box(0)
    finger.down(start)
    finger.move(start - Vector2(60, 40))
    box.tick()
    assert played(table) == []
    assert tuple(view.hand.offset * view.tableau.scale) == pytest.approx((-60, -40), abs=1)
    finger.up(start - Vector2(60, 40))
    box.tick()
    assert len(played(table)) == 1
    box.settle()
    assert (view.die_box(0), view.hand.holding) == (lay, False)


def test_a_touch_that_is_broken_off_throws_nothing(box):
    table = box.sit("ur")
    Finger(box).down(dice_of(table))
    box.tick()
    table.handle(Intent(Action.RELEASE, TOUCH, NOWHERE))
    assert (played(table), table.tabletop.view.hand.holding) == ([], False)


def test_the_end_of_a_gesture_gives_the_direction_and_the_force(box):
    board = box.sit("tricktrack").tabletop.view.board

    def swing(step, rest=0):
        hand, start = DiceHand(board.dice_area, board.face), Vector2(board.dice_area.center)
        hand.take(start)
        for frame in range(10 + rest):
            hand.update(1 / 60)
            hand.move(start + Vector2(step) * min(frame + 1, 10))
        return hand.toss().swing

    gentle, hard, stopped = swing((8, 0)), swing((0, -40)), swing((0, -40), rest=12)
    assert [gentle.heading, hard.heading, stopped.heading] == [0, -90, None]
    assert stopped.force == 0 < gentle.force < hard.force
