"""Rule sets and handicaps, from the setup to the table and the result."""

import pytest

from game.play.handicap import Handicap
from game.play.match import Match, Player
from game.play.rule_sets import rules_in
from game.rules.catalog import GAMES
from game.scenes.claims import give_pad
from game.scenes.setup.rule_tiles import about_set
from game.scenes.setup.setup import SetupPage
from game.scenes.table.table import Table
from game.storage.store import Setup
from tests.driver import Keys, Mouse, Pad

PEOPLE = (Player("Pa"), Player("Noor"))
STRICT = Handicap(hints=False, undo=False)


def setup_of(box, game, people=()):
    box.scenes.home()
    return box.show(SetupPage(box.services, GAMES[game], people))


def use(person, keys):
    for key in keys.split():
        person.use(key)


def test_one_press_chooses_a_set(box, person):
    setup_of(box, "hindernis")
    use(person, "set:mens_erger_je_niet start")
    changed = {"enter": "tries", "must_enter": "yes", "knock_own": "yes", "finish": "exact"}
    assert box.scene.match.options == GAMES["hindernis"].settle(changed)


def test_a_crossing_game_starts_on_swapping_also_after_an_old_setup_until_the_leaflet_is_chosen(box):
    assert setup_of(box, "gold-rush").choice.chosen == "swap"
    box.store.remember_setup("halma-dam", Setup({"pieces": "20"}, PEOPLE))
    assert setup_of(box, "halma-dam").choice.chosen == "swap"
    Mouse(box).use("set:leaflet")
    assert setup_of(box, "halma-dam").options["swap"] == "no"
    assert box.store.last_setup("halma-dam").players == PEOPLE


def test_ours_outlasts_another_set_and_a_restart_without_a_game_being_played(open_box, tmp_path):
    box = open_box(folder=tmp_path)
    assert "set:ours" not in setup_of(box, "ur").buttons
    use(Keys(box), "adjust rules pieces check set:quick")
    box.store.flush()
    box = open_box(folder=tmp_path)
    page = setup_of(box, "ur")
    assert page.choice.chosen == "quick"
    Mouse(box).use("set:ours")
    assert page.options == box.services.options_for(GAMES["ur"]) == {"pieces": "2", "rules": "finkel"}
    assert "Pieces per player: 2  ·  Rules: British Museum" in box.words()


def test_the_setup_behind_the_first_adjustment_tells_what_it_changes(box):
    page = setup_of(box, "ur")
    use(Mouse(box), "adjust pieces")
    assert page.choice.options["pieces"] in about_set(box.services.texts, page.choice, page.choice.chosen)


def test_adjusting_to_a_named_set_leaves_ours_alone(box):
    game, ours = GAMES["ganzenbord"], {"bump_fee": "yes"}
    box.store.remember_setup(game.id, Setup({}, (), ours=ours))
    page = setup_of(box, game.id)
    use(Keys(box), "adjust finish wait check")
    assert (page.choice.chosen, page.choice.ours) == ("quick", rules_in(game, ours))


def test_the_setup_says_that_the_unfinished_match_has_other_rules(box):
    mouse, line = Mouse(box), "The unfinished game keeps its own rules: British Museum."
    box.store.save(Match(GAMES["ur"], {"rules": "finkel"}))
    setup_of(box, "ur")
    assert line in box.words()
    mouse.use("set:museum")
    setup_of(box, "ur")
    assert line not in box.words()


def test_without_chips_there_is_no_fee_to_set(box):
    setup = setup_of(box, "ganzenbord")
    use(Keys(box), "adjust bump_fee chips")
    assert (setup.options["bump_fee"], "bump_fee" in box.scene.form.live) == ("no", False)


def test_a_handicap_goes_with_its_player_through_the_lots(box, person):
    setup_of(box, "dammen", PEOPLE)
    use(person, "handicap men0 hints0 check start")
    box.until(lambda: isinstance(box.scene, Table))
    match = box.scene.match
    seat = [player.name for player in match.players].index("Pa")
    fewer = match.handicaps[seat].men_fewer
    assert fewer in (1, 10)  # a pointer in the middle of the row steps back
    assert (match.state.count(seat), match.state.count(1 - seat)) == (20 - fewer, 20)
    assert not match.handicaps[seat].hints
    assert f"−{fewer}" in box.words()


def test_a_handicap_is_kept_for_the_same_people_only(box):
    box.store.remember_setup("dammen", Setup({}, PEOPLE, handicaps=(Handicap(5), Handicap())))
    roster = setup_of(box, "dammen", PEOPLE[::-1]).roster
    assert {player.name: roster.handicap(row).men_fewer for row, player in enumerate(roster.players)} == {
        "Pa": 5,
        "Noor": 0,
    }
    assert not setup_of(box, "dammen", (Player("Oma"), Player("Noor"))).roster.has_handicap


def test_hints_and_undo_are_for_the_seat_that_may(box):
    table, keys = box.sit("dammen", {}, PEOPLE, handicaps=(STRICT, Handicap())), Keys(box)
    keys.press("y")
    assert (table.remark, table.helper.hinted) == ("As agreed, Pa plays without hints", None)
    keys.enter(("32", "28"))
    box.settle()
    assert ("undo" in table.buttons, "hint" in table.buttons) == (False, True)
    keys.press("x")
    assert (table.match.index, table.remark) == (1, "As agreed, Pa plays without undo")
    for move in (("19", "24"), ("37", "32")):
        keys.enter(move)
        box.settle()
    keys.press("x")
    assert table.match.index == 1


def test_the_pad_of_a_player_without_undo_takes_nothing_back(box):
    table, pad = box.sit("dammen", {}, PEOPLE, handicaps=(Handicap(), STRICT)), Pad(box)
    give_pad(box.services, next(iter(box.services.devices.pads)), PEOPLE[1])
    Mouse(box).enter(("32", "28"))
    box.settle()
    pad.press("x")
    assert (table.match.index, table.remark) == (1, "As agreed, Noor plays without undo")
    pad.press("start")
    assert "undo" not in box.scene.buttons
    pad.close()


@pytest.mark.parametrize(("handicaps", "told"), [((Handicap(), Handicap(3)), True), ((Handicap(3), Handicap()), False)])
def test_the_result_names_the_handicap_and_says_why_there_is_no_medal(box, handicaps, told):
    table = box.sit("dammen", {}, (Player("Noor"), Player(level=3)), handicaps=handicaps)
    table.match.resign(1)
    table.entry = None
    box.until(lambda: box.scene is not table)
    words = " ".join(box.words())
    assert "Dammen  ·  with a handicap" in words
    assert ("Noor had a head start, so no medal was at stake." in words) == told
    assert ("Eef had a head start." in words) != told
