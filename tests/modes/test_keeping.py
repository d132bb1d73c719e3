"""What a match, a round and a puzzle keep."""

from random import Random

import pytest

from game.modes.keeping import Keeper, MatchKeeper
from game.modes.night_keeping import RoundKeeper
from game.modes.puzzle_keeping import PuzzleKeeper
from game.modes.puzzles import best_of, loose_puzzle, match_for
from game.play.level import Level
from game.play.match import Match, Player
from game.play.night import Night
from game.play.purpose import Source
from game.play.puzzle import Puzzle
from game.play.sample import play_randomly
from game.rules.catalog import GAMES
from game.storage.store import Store

PLAYERS = [Player("Anna"), Player("Bram")]
ROW, SOLUTION = Level({}, "oo.o."), ("a1-c1", "c1-e1")


@pytest.fixture
def store():
    return Store(None)


def begun():
    return play_randomly(Match(GAMES["dammen"], {}, PLAYERS, seed=1), 3, Random(1))


def test_a_match_is_saved_until_it_is_scored(store):
    keeper, match = MatchKeeper(store), begun()
    keeper.keep(match)
    assert (store.load("dammen").moves, store.scores.names) == (match.moves, [])
    match.resign(0)
    keeper.keep(match)
    assert (store.unfinished(), store.scores.total("Bram").wins) == ([], 1)


def test_a_rematch_takes_the_place_of_the_save(store):
    keeper, match = MatchKeeper(store), begun()
    keeper.keep(match)
    fresh = keeper.restart(match, 7, rotate=True)
    assert (store.unfinished(), fresh.index, fresh.seed, fresh.players[0].name) == ([], 0, 7, "Bram")


def test_only_what_is_written_to_disk_is_called_saved(tmp_path):
    keepers = Keeper(), MatchKeeper(Store(None)), MatchKeeper(Store(tmp_path))
    assert [keeper.saved for keeper in keepers] == [False, False, True]


def test_the_first_result_of_a_round_stands(store):
    store.save_night(Night(PLAYERS, ["dammen", "molen"]))
    keeper, match = RoundKeeper(store), store.night.next_match()
    for loser in (0, 1):
        match.resign(loser)
        keeper.keep(match)
    assert (keeper.counted.points, [round_.points for round_ in store.night.played]) == ((0, 2), [(0, 2)])


def test_a_round_starts_again_with_the_scheduled_seats(store):
    store.save_night(Night([*PLAYERS, Player("Cas")], ["ganzenbord"]))
    match = store.night.next_match()
    match.hand_over(0, 3)
    fresh = RoundKeeper(store).restart(match, 1)
    assert all(player.human for player in fresh.players)
    assert store.load("night").id == fresh.id


def test_a_puzzle_is_saved_and_then_earns_its_stars(store):
    match = match_for(loose_puzzle(ROW))
    keeper = PuzzleKeeper(store, match)
    for jump, unfinished, solved in zip(SOLUTION, (["puzzle"], []), (False, True), strict=True):
        match.play(jump)
        keeper.keep(match)
        assert (store.unfinished(), best_of(store, keeper.puzzle).solved) == (unfinished, solved)


def test_a_test_play_keeps_nothing_and_hands_on_its_solution(store):
    match, solutions = match_for(Puzzle(ROW, Source.TRIAL)), []
    keeper = PuzzleKeeper(store, match, solutions.append)
    for jump in SOLUTION:
        match.play(jump)
        keeper.keep(match)
        assert (store.unfinished(), store.progress.levels) == ([], {})
    assert solutions == [SOLUTION]


def test_starting_a_puzzle_afresh_spares_the_one_that_it_would_displace(store):
    first, second = match_for(loose_puzzle(ROW)), match_for(loose_puzzle(Level({}, "oo.")))
    first.play(SOLUTION[0])
    PuzzleKeeper(store, first).keep(first)
    keeper = PuzzleKeeper(store, second)
    keeper.afresh(second)
    assert (keeper.displaced.level.board, store.load("puzzle").id) == (ROW.board, first.id)
