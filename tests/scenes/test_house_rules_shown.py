"""What the table shows and says under the house rules."""

from collections import Counter
from itertools import product

import pygame
import pytest
from pygame import FRect

from game.boards.catalog import board_for
from game.boards.view.marks import HINT
from game.boards.view.still import diagram, view_of
from game.play.match import Match, Player
from game.rules.catalog import GAMES, PAWN_COLOURS, read_options
from game.rules.core import THROW
from game.rules.goose_squares import square_rule
from game.rules.picture import POT, Besieged, purse, tray
from game.scenes.table.square_card import CARD_SIZE, SquareCard
from game.ui.texts import Texts
from game.ui.widgets import Label
from tests.driver import Finger, Keys, layout_faults

PAIR = [Player("Anna"), Player("Bas")]
TRACK, TWO = "verlies-je-hoofd-niet", {"players": "2"}
BLOCKED = "28,1|22,23,17,19"  # 28 can neither step nor jump forward
SIEGE = "22,17,33,39,32,42|28,23,1"  # 42-37 closes the last way out of 28


def blocked():
    return Match(GAMES["halma-dam"], {"swap": "yes"}, PAIR, position=BLOCKED)


def watched(match):
    """A view, and the sounds that it makes."""
    view, sounds = view_of(match, FRect(0, 0, 400, 400)), []
    view.sound = lambda name, pitch: sounds.append(name)
    return view, sounds


def frames(view):
    """The act of each frame, until the animation is over."""
    while view.busy:
        view.update(0.02)
        if view._act:
            yield view._act


def shows(view, match):
    return Counter(view.tableau.pieces) == Counter(match.rules.picture(match.state))


def test_two_pieces_go_round_each_other_in_a_swap_and_when_it_is_undone(display):
    match = blocked()
    view, sounds = watched(match)
    for undone in (False, True):
        if undone:
            match.go_to(0)
            view.show(match.rules.picture(match.state), glide=True)
        else:
            view.play(match.play("28-23"))
        pairs = [flyers for act in frames(view) if (flyers := act.flyers())]
        assert len(pairs) > 10
        assert min(one.point.distance_to(other.point) for one, other in pairs) > 0.9 * view.board.piece_width
        assert shows(view, match)
    assert sounds == ["swap", "land"]


def test_a_dragged_piece_comes_down_where_it_was_dropped(display):
    match = blocked()
    view, _ = watched(match)
    view.hold(match.rules.piece(match.state, match.rules.grid.point("28")))
    view.drag(view.tableau.spot("23").center)
    view.play(match.play("28-23"))
    own = [act.flyers()[-1].point for act in frames(view) if act.flyers()]
    assert max(point.distance_to(view.board.spots["23"].centre) for point in own) < 1
    assert shows(view, match)


def test_a_swap_is_entered_with_every_device(box, person):
    table = box.table(blocked())
    box.settle()
    assert "You cannot get nearer, so you may swap places" in box.words()
    person.pick("28")
    assert sorted(table.marks().victims) == ["22", "23"]
    person.pick("23")
    box.settle()
    assert (table.match.rules.show(table.match.state), "Anna swapped places" in box.words()) == (
        "1,23|17,19,22,28",
        True,
    )


def test_a_piece_to_swap_with_is_not_marked_as_a_victim_and_can_be_dropped_on(box):
    table, finger = box.table(blocked()), Finger(box)
    box.settle()
    finger.pick("28")
    pictures = set()
    for swaps in (False, True):
        table.tabletop.view.board.swaps = swaps
        box.app.draw()
        pictures.add(pygame.image.tobytes(box.app.canvas.surface.subsurface(table.box_of("22")), "RGB"))
    assert len(pictures) == 2
    finger.drag(finger.where("28"), finger.where("22"))
    assert [move.text for move in table.match.moves] == ["28-22"]


@pytest.mark.parametrize(
    ("position", "target", "words"),
    [
        ("28,46|22,23,17,19", "23", "You may swap only when no piece can get nearer"),
        ("28,1|22,23,17,19,33", "33", "A swap has to bring your piece nearer"),
    ],
)
def test_a_swap_that_is_not_allowed_says_why(box, position, target, words):
    box.sit("halma-dam", {"swap": "yes"}, PAIR, position=position)
    Finger(box).enter(("28", target))
    assert words in box.words()


def test_the_diagram_of_a_swap_points_both_ways(display):
    match = blocked()
    surface = diagram(match, (300, 300), "28-23", numbers=False)
    assert len(pygame.mask.from_threshold(surface, HINT, (9, 9, 9)).connected_components(5)) == 4  # shafts and heads


@pytest.mark.parametrize("calm", [False, True])
def test_a_prisoner_finds_every_way_barred_and_is_caged_before_it_leaves(display, calm):
    match = Match(GAMES["belegering"], {"prisoners": "yes"}, position=SIEGE)
    view, sounds = watched(match)
    view.calm, events = calm, match.play("42-37")
    (siege,) = (event for event in events if isinstance(event, Besieged))
    assert sorted(siege.ways) == [("22", "17"), ("23",), ("32", "37"), ("33", "39")]  # nobody jumps his own
    view.play(events)
    seen = [(act.signs(), act.flyers()[0].point) for act in frames(view) if act.signs()]
    signs = {view.board.square_at(tuple(sign.point)): sign.name for sign in seen[-1][0]}
    assert signs == dict.fromkeys(["22", "17", "23", "32", "37", "33", "39"], "barred") | {"28": "cage"}
    assert (len({tuple(point) for _, point in seen}) == 1) == calm
    assert sounds[-2:] == ["prison", "capture"]
    assert (view.tableau.top(tray(0)).owner, shows(view, match)) == (1, True)


def test_a_skipped_siege_ends_with_its_prisoners_in_the_tray(display):
    match = Match(GAMES["belegering"], {"prisoners": "yes"}, position="9,13,14,19,20|4,5,10,15,50")
    view, sounds = watched(match)
    view.play(match.play("20-24"))
    view.update(0.5)
    view.draw(display.get_surface())
    view.finish()
    assert (match.state.taken[0] > 1, shows(view, match), "prison" in sounds) == (True, True, False)


def test_a_piece_that_can_be_taken_prisoner_has_a_sign(box):
    table = box.sit("belegering", {"prisoners": "yes"}, PAIR, position=SIEGE + " turn=1 taken=0,2")
    box.tick()
    assert table.marks().endangered == ["28"]
    assert {"Look out: the piece with the warning sign can be taken prisoner"} < set(box.words())
    assert any(text.startswith("2 prisoners") for text in box.words())


def test_each_try_for_a_six_is_counted_also_after_undo(box):
    table = box.sit(TRACK, TWO | {"enter": "tries"}, PAIR, position="|21", script=["roll:2", "roll:4", "roll:6"])
    keys = Keys(box)
    for number in (1, 2, 3):
        assert (f"Try {number} of 3" in box.words(), table.tabletop.toast) == (True, None)
        table.choose(THROW)
        box.settle()
    assert {"Try 3 of 3", "Anna threw 2, 4 and 6"} < set(box.words())
    assert (table.parts[0]._thrown(table.shown), layout_faults(box)) == ([2, 4, 6], [])
    keys.press("a")
    box.settle()
    assert not any(text.startswith("Try") for text in box.words())
    table.go_to(2)
    assert "Try 2 of 3" in box.words()


@pytest.mark.parametrize(
    ("option", "position", "pick", "words"),
    [
        ("safe_start=yes", "18,5,9|21 dice=3", "18", "The pawn there is safe on its start square"),
        ("must_knock=yes", "18,5|21 dice=3", "5", "Another pawn can knock one off: that comes first"),
        ("must_enter=yes", "18,5|21 dice=6", "5", "You can bring in a new pawn: that comes first"),
        ("finish=exact", "40,5|21 dice=5", "40", "That pawn needs a lower throw"),
    ],
)
def test_a_refusal_names_the_house_rule(box, option, position, pick, words):
    box.sit(TRACK, TWO | read_options([option]), PAIR, position=position)
    Finger(box).pick(pick)
    assert words in box.words()


@pytest.mark.parametrize(
    ("option", "position", "key", "place"),
    [
        ("safe_start=yes", "18|21 dice=3", "pass.safe_start", "21"),
        ("finish=exact", "40|21 dice=5", "pass.too_high", "40"),
    ],
)
def test_so_does_a_pass(option, position, key, place):
    (notice,) = Match(GAMES[TRACK], TWO | read_options([option]), position=position).play("pass")
    assert (notice.note.key, notice.places) == (key, (place,))


def test_only_the_start_squares_of_players_are_marked_as_safe(display):
    game, scale, painted = GAMES[TRACK], 0.3, []
    for safe in ("no", "yes"):
        board = board_for(game, game.rules(TWO | {"safe_start": safe}), PAWN_COLOURS[:2])
        surface = board.paint(scale)
        boxes = {start: FRect([side * scale for side in board.bounds(start)]) for start in ("1", "11", "21", "31")}
        painted.append({start: pygame.image.tobytes(surface.subsurface(box), "RGB") for start, box in boxes.items()})
    assert [start for start in painted[0] if painted[0][start] != painted[1][start]] == ["1", "21"]


def test_without_chips_the_board_has_no_purses_or_pot(display):
    game = GAMES["ganzenbord"]
    board = board_for(game, game.rules({"chips": "no"}), PAWN_COLOURS[:4])
    assert not {POT, purse(0)} & set(board.spots)
    surface, shelf = board.paint(0.1), round(board.dice_area.centery * 0.1)
    drawn = [x for x in range(surface.width) if surface.get_at((x, shelf)).a > 20]
    assert board.dice_area.left * 0.1 - 1 <= min(drawn) < max(drawn) <= board.dice_area.right * 0.1 + 1


@pytest.mark.parametrize(
    ("chips", "finish", "wait"), list(product(("yes", "no"), ("bounce", "easy"), ("rescue", "short")))
)
def test_the_square_cards_tell_the_rules_in_force(chips, finish, wait):
    rules = GAMES["ganzenbord"].rules({"chips": chips, "finish": finish, "wait": wait, "bump_fee": "yes"})
    said = {}
    for number in (1, 6, 19, 31, 42, 52, 58, 63):
        card = SquareCard(Texts("en"), square_rule(rules, number), "red", "blue", 4).compose()
        said[number] = " ".join(part.text for part in card.place(FRect((0, 0), CARD_SIZE)) if isinstance(part, Label))
    assert {"chip" in words for words in said.values()} == {chips == "yes"}
    assert ("count back" in said[63]) == (finish == "bounce")
    assert {"two turns" in said[number] for number in (31, 52)} == {wait == "short"}
