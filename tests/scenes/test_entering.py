"""Every legal move can be entered with every device."""

from random import Random

import pytest

from game.play.match import Match
from game.play.sample import play_randomly
from game.rules.catalog import GAMES
from game.rules.core import PASS
from tests.driver import Finger, Keys, Mouse

ALL_OFF_BUT_TWO = "23,23" + ",off" * 13


def enter_every_move(box, person, table):
    match, index = table.match, table.match.index
    for move in list(match.legal):
        for picks in move.routes or [move.picks]:
            person.enter(picks)
            assert match.line[index].text == move.text
            box.scenes.pop_to(table)
            table.go_to(index)
            box.tick()
            box.settle()


@pytest.mark.parametrize(
    ("game", "position", "before", "moves"),
    [
        ("dammen", "K4|13,20,32,37", [], "4x15:13,20,32 4x15:13,20,37"),
        ("dammen", "K2|7,8,17,18", [], "2x2:7,8,17,18"),
        ("tricktrack", f"{ALL_OFF_BUT_TWO}| dice=3+6", [], "23/3 23/6"),
        ("tricktrack", "| dice=3+5", [], "0/3 0/5"),
        ("ganzenbord", "0:18|0:18|0:18|0:18", ["roll:1+5"], "stay cross"),
        ("hindernis", "1|11|21|31|3 dice=2", ["1-3"], "@2 @40"),
        ("verlies-je-hoofd-niet", "40,h4,h3,h2|11|21|31 dice=2", [], "40-40"),
        ("verlies-je-hoofd-niet", "5|11|21|31 dice=6", [], "in 5-11"),
        ("ur", "3,13,7| dice=0", [], "x3 x13"),
        ("ur", "10| dice=2", ["10-12"], "12-14 pass"),
        ("molen", "a1,d1,g4,b2|a7,d7,c3,e5", [], "g4-g1xa7 g4-f4"),
    ],
)
def test_the_awkward_moves(box, person, game, position, before, moves):
    match = Match(GAMES[game], position=position)
    match.play_all(before)
    assert set(moves.split()) <= {move.text for move in match.legal}
    table = box.table(match)
    box.settle()
    enter_every_move(box, person, table)


def decision_in(game, steps):
    """A position from random play in which a person has to choose."""
    for seed in range(100):
        match = play_randomly(Match(game, seed=seed), steps + seed % 3, Random(seed))
        if match.legal and not match.must_throw and list(match.legal) != [PASS]:
            return match
    raise AssertionError("no decision found")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_move_of_a_sampled_position(box, game):
    """Also with the directions alone, as on a stick without shoulder buttons; a pad and keys share that code."""

    class Stick(Keys):
        def pick(self, pick):
            self.steer(self.box.scene.entry.cursor, pick)
            self.press("a")

    box.store.change_settings(solo_warning=False)
    table = box.table(decision_in(game, 2 if game.minutes <= 10 else 22))
    box.settle()
    for person in (Mouse(box), Finger(box), Stick(box)):
        enter_every_move(box, person, table)


@pytest.mark.parametrize("pointer", [Mouse, Finger])
def test_dragging(box, pointer):
    table, person = box.sit("dammen"), pointer(box)
    person.drag(person.where("32"), person.where("22"))
    assert (table.match.index, table.remark) == (0, box.services.texts("refusal.unreachable"))
    person.drag(person.where("32"), box.app.canvas.pixels(table.form.live["pause"].box).center)
    assert (box.scene, table.match.index) == (table, 0)
    person.drag(person.where("33"), person.where("28"))
    assert [move.text for move in table.match.moves] == ["33-28"]
