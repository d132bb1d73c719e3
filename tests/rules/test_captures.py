"""Captures with a vast number of routes: each stage is explored once, and every route can still be taken."""

from random import Random

import pytest

from game.ai.effort import Effort
from game.ai.players import best_move
from game.play.match import Match
from game.play.picker import Picker
from game.rules import captures
from game.rules.bit_sets import BitSets
from game.rules.catalog import GAMES
from game.rules.gridgame import GridState

THICKET = "W:WK5:B2,6,7,8,9,15,18,19,24,27,29,30,31,33,35,38,42,K50"


def by_every_route(rules, state):
    """The plain way, which tries each route to its end."""
    cells, grid, found = state.cells, rules.grid, []

    def jump_on(route, victims):
        onward = []
        for way in rules.king_ways:
            ray = grid.ray(route[-1], way)
            taken = [at for at, point in enumerate(ray) if cells[point] != "." and point != route[0]] + [len(ray)]
            if len(taken) > 1 and cells[ray[taken[0]]] in "bB" and ray[taken[0]] not in victims:
                onward += [(landing, ray[taken[0]]) for landing in ray[taken[0] + 1 : taken[1]]]
        for landing, victim in onward:
            jump_on((*route, landing), (*victims, victim))
        if victims and not onward:
            found.append((route, victims))

    for king in state.held(0):
        jump_on((king,), ())
    most = max((len(victims) for _, victims in found), default=0)
    return rules.captures(jumps for jumps in found if len(jumps[1]) == most)


@pytest.mark.parametrize("few", [0, captures.FEW_STAGES])
@pytest.mark.parametrize("game", ["dammen", "engels-dammen"])
def test_the_moves_and_their_routes_are_those_of_trying_every_route(game, few, monkeypatch):
    monkeypatch.setattr(captures, "FEW_STAGES", few)
    random, with_several_routes = Random(1), 0
    for _ in range(60):
        squares = [str(square) for square in random.sample(range(6, 46), 13)]
        rules = GAMES[game].rules({"fen": f"W:WK{squares[0]},K{squares[1]}:B{','.join(squares[2:])}"})
        if expected := by_every_route(rules, rules.start()):
            moves = rules.moves(rules.start())
            assert moves == expected
            for move, plain in zip(moves, expected, strict=True):
                assert (len(move.routes), move.routes[-1]) == (len(plain.routes), plain.routes[-1])
                assert plain.routes[-1] in move.routes
                assert plain.routes[-1][:-1] not in move.routes
                with_several_routes += len(plain.routes) > 1
    assert with_several_routes > 5


def test_a_thicket_has_its_routes_without_listing_them():
    match = Match(GAMES["engels-dammen"], {"fen": THICKET})
    assert (len(match.legal), sum(len(move.routes) for move in match.legal)) == (23, 9526)
    assert all(isinstance(move.routes, captures.Routes) for move in match.legal)


def test_any_route_through_a_thicket_can_be_entered_hop_by_hop_and_is_shown():
    match, random, routes = Match(GAMES["engels-dammen"], {"fen": THICKET}), Random(1), set()
    for _ in range(20):
        picker, route, move = Picker(match.rules, match.state, match.legal), ("5",), None
        while move is None:
            hops = [hop for each in match.legal for hop in captures.following(each, route)]
            route += (random.choice(hops),)
            move = picker.pick(route[-1])
        assert move.picks == route
        assert match.play(move.text, route)[0].route == route[1:]
        match.go_to(0)
        routes.add(route)
    assert len(routes) > 15


@pytest.mark.parametrize("level", [1, 5])
@pytest.mark.parametrize("fen", [THICKET, "B" + THICKET[1:]])
def test_the_computer_finds_a_move_in_a_thicket_and_before_one(fen, level):
    match = Match(GAMES["engels-dammen"], {"fen": fen})
    assert best_move(match.game, match.rules, match.state, Effort(level, seconds=0.05)) in match.legal


def test_a_fox_among_loose_geese_explores_each_stage_once():
    rules = GAMES["vos-en-ganzen"].rules()
    geese = [point for point in rules.grid.points if any(n % 2 == 0 for n in rules.grid.xy[point])][:22]
    moves = rules.moves(GridState(cells=rules.cells_of(geese, rules.grid.named("d4")), seat=1))
    assert len({move.text for move in moves}) == len(moves) < sum(len(move.routes) for move in moves)


def test_bit_sets_behave_as_plain_sets_across_pages():
    random, packed, plain = Random(1), BitSets.of_nothing(), {0}
    for _ in range(12):
        bit = 1 << random.randrange(8, 17)
        packed.update(packed.gaining(bit))
        plain |= {member | bit for member in plain}
    wanted = max(plain) & 0b1_0110_1100_0000_0000
    assert set(packed.having(0)) == plain
    assert set(packed.having(wanted)) == {member for member in plain if member & wanted == wanted}
    assert (max(plain) in packed, 1 in packed) == (True, False)
