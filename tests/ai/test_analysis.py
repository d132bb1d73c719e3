"""The chance after each move: there is one under any rules, and it is exact where a game is solved."""

from itertools import product
from random import Random

import pytest

from game.ai.analysis import chances_before_throw, prospects
from game.ai.curves import DOUBT, _shipped, circumstances, curve_name, curve_of
from game.ai.effort import Effort
from game.ai.search import PIECE
from game.bench.rated_play import SOLVED, curve_rows
from game.play.match import Match
from game.play.sample import play_randomly, random_step
from game.rules.catalog import GAMES
from game.tools.fit_curves import FITTED

RIVALLED = [game for game in GAMES.values() if game.player_counts != (1,)]


def found(match):
    return prospects(match.game, match.options, match.rules, match.state, Effort(5, seconds=0))


def own(match):
    return {move: chances[match.state.seat] for move, chances in found(match)}


def each_option(game):
    return [{}, *({option.name: value} for option in game.options for value in option.choices[1:])]


@pytest.mark.parametrize("game", RIVALLED, ids=lambda game: game.id)
def test_every_move_has_a_chance_under_every_option(game):
    for options in each_option(game):
        match, random = Match(game, options, seed=1), Random(1)
        while match.index < 4 or match.outcome or match.must_throw:
            match = Match(game, options, seed=random.getrandbits(16)) if match.outcome else match
            match.play(random_step(match, random))
        chances = own(match)
        assert chances.keys() == {move.text for move in match.legal}
        assert list(chances.values()) == sorted(chances.values(), reverse=True)
        for _, shares in found(match):
            assert sum(shares) == pytest.approx(1, abs=0.01)
            assert min(shares) >= 0


@pytest.mark.parametrize("game_id", SOLVED)
def test_in_a_solved_game_a_move_is_worth_what_the_best_answer_leaves(game_id):
    """Down to the end of the game, so that the values rest on real results."""
    random, seen = Random(3), set()
    for _ in range(4):
        match = Match(GAMES[game_id])
        while not match.outcome:
            seat, move = match.state.seat, random_step(match, random)
            chance = own(match)[move]
            match.play(move)
            if match.outcome:
                assert chance == {seat: 1, None: 0.5}.get(match.outcome.winner, 0)
            else:
                best = max(own(match).values())
                assert chance == (best if match.state.seat == seat else 1 - best)
            seen.add(chance)
    assert {0, 1} <= seen <= {0, 0.5, 1}


@pytest.mark.parametrize(("rules", "chance"), [("finkel", 0.51857), ("leaflet", 0.50418)])
def test_ur_with_two_pieces_gives_the_first_player_his_known_chance(rules, chance):
    match = Match(GAMES["ur"], {"pieces": "2", "rules": rules})
    assert chances_before_throw(match.game, match.rules, match.state)[0] == pytest.approx(chance, abs=1e-4)


@pytest.mark.parametrize(("game_id", "options"), [("ur", {"pieces": "2"}), ("ganzenbord", {"players": "3"})])
def test_a_solved_dice_game_is_worth_the_mean_of_its_throws(game_id, options):
    def worth(match):
        if match.outcome:
            return float(match.outcome.winner == 0)
        if match.must_throw:
            return chances_before_throw(match.game, match.rules, match.state)[0]
        return found(match)[0].chances[0]

    for steps in range(10, 22):
        match = play_randomly(Match(GAMES[game_id], options, seed=steps), steps, Random(steps))
        if not match.outcome and match.must_throw:
            here, after, throws = match.index, 0, match.legal
            for throw in throws:
                match.play(throw.text)
                after += throw.odds * worth(match)
                match.go_to(here)
            assert worth(match) == pytest.approx(after / sum(throw.odds for throw in throws), abs=0.002)


def test_a_win_that_the_search_sees_is_certain_and_a_lost_piece_is_the_worst():
    assert own(Match(GAMES["dammen"], {"fen": "W:W32:B28"})) == {"32x23:28": 1}
    chances = own(Match(GAMES["dammen"], {"fen": "W:W32,45-50:B22,1-6"}))
    assert min(chances, key=chances.get) == "32-28"


def test_a_game_that_has_been_fitted_has_a_curve_for_each_of_its_options():
    fitted = {name.split()[0] for name in _shipped()}
    assert _shipped().keys() == {curve_name(*row) for row in curve_rows(fitted)}


@pytest.mark.parametrize("row", curve_rows(FITTED), ids=str)
def test_a_higher_score_is_a_better_chance_and_never_a_certain_one(row):
    rules, curve = row.game.rules(row.options), curve_of(*row)
    for depth, seat in product((3, 4), (0, 1)):
        state = play_randomly(Match(*row), 6 + seat, Random(1)).state
        chances = [curve.chance(lead * PIECE, circumstances(rules, state, depth)) for lead in range(-30, 31)]
        assert chances == sorted(chances)
        assert DOUBT <= chances[0] < chances[-1] <= 1 - DOUBT


def test_a_draughts_ending_is_one_also_when_the_game_begins_with_it():
    fen = "W:W32,33:B18,19"
    set_up, reached = Match(GAMES["dammen"], {"fen": fen}), Match(GAMES["dammen"], position="32,33|18,19")
    assert circumstances(set_up.rules, set_up.state, 1) == circumstances(reached.rules, reached.state, 1)
