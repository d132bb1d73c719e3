from collections import Counter
from math import ceil
from random import Random

import pytest

from game.play.lengths import minutes
from game.play.match import Player
from game.play.night import CHANGEOVER, NIGHT_GAMES, Night, Pick, estimate, suggest
from game.rules.catalog import GAMES
from game.rules.core import Outcome

COUNTS = range(2, 7)


def people(count):
    return [Player(name) for name in "ABCDEFG"[:count]]


def finish(night, winner):
    match = night.next_match()
    match.ending = Outcome(winner, "end.resigned")
    night.record(match)
    return match


def table(night):
    return [(row.place, row.player.name, row.points) for row in night.standings()]


@pytest.mark.parametrize("count", COUNTS)
def test_everybody_plays_every_game_equally_often(count):
    night = Night(people(count), NIGHT_GAMES)
    for game in NIGHT_GAMES:
        plays = Counter(player for round_ in night.rounds if round_.game == game for player in round_.seats)
        assert (len(plays), len(set(plays.values()))) == (count, 1)
    for round_ in night.rounds:
        match = finish(night, 0)
        assert len({player.name for player in match.players}) == min(count, max(GAMES[round_.game].player_counts))
        assert (match.game.id, match.slot) == (round_.game, "night")
    assert (night.finished, night.next_match(), night.minutes_left) == (True, None, 0)


@pytest.mark.parametrize("count", COUNTS)
def test_sides_stay_balanced_and_everybody_meets(count):
    night, begun, met = Night(people(count), ["molen"] * 8), Counter(), set()
    for first, second in (round_.seats for round_ in night.rounds):
        begun.update({first: 1, second: -1})
        met.add(frozenset((first, second)))
        assert max(map(abs, begun.values())) <= 1
    assert not any(begun.values())
    assert len(met) == count * (count - 1) // 2


def test_five_players_each_get_every_seat_of_a_four_seat_game():
    rounds = Night(people(5), ["hindernis"]).rounds
    assert len(rounds) == 5
    assert len({place for round_ in rounds for place in enumerate(round_.seats)}) == 20


def test_points_and_shared_places():
    night = Night(people(3), ["molen", "ganzenbord"])
    assert [round_.seats for round_ in night.rounds] == [(0, 1), (2, 0), (1, 2), (0, 1, 2)]
    finish(night, 1)
    assert table(night) == [(1, "B", 2), (2, "A", 0), (2, "C", 0)]
    finish(night, None)
    finish(night, 1)
    finish(night, 0)
    assert table(night) == [(1, "A", 4), (1, "C", 4), (3, "B", 3)]
    assert [(row.wins, row.played) for row in night.standings()] == [(1, 3)] * 3
    assert [round_.winner for round_ in night.rounds] == [1, None, 2, 0]


def test_a_round_is_recorded_once_and_only_from_its_own_finished_match():
    night = Night(people(2), ["molen", "molen"])
    night.record(night.next_match())
    night.record(finish(Night(people(2), ["molen"]), 0))
    assert night.current == 0
    match = finish(night, 0)
    match.resign(0)
    night.record(match)
    assert (night.current, table(night)) == (1, [(1, "A", 2), (2, "B", 0)])


def test_a_computer_earns_points_for_itself_but_not_for_someone_who_left():
    night = Night([*people(2), Player("Robot", 3)], ["ganzenbord", "ganzenbord"])
    match = night.next_match()
    match.hand_over(0, 5)
    match.ending = Outcome(0, "end.resigned")
    night.record(match)
    finish(night, night.rounds[1].seats.index(2))
    assert table(night) == [(1, "Robot", 4), (2, "B", 2), (3, "A", 1)]


@pytest.mark.parametrize(
    ("second_place", "position", "leaver", "points"),
    [
        (1, "10:5|63:5|40:5|20:5", None, (0, 3, 1, 0)),
        (1, "0:5|63:5|0:5|0:5", 2, (1, 3, 0, 1)),
        (1, "10:5|63:5|40:5|20:5", 2, (0, 3, 0, 0)),
        (1, "10:5|63:5", None, (0, 2)),
        (0, "10:5|63:5|40:5|20:5", None, (0, 3, 0, 0)),
    ],
)
def test_second_place_earns_a_point_at_a_table_of_three_or_more(second_place, position, leaver, points):
    night = Night(people(len(points)), ["ganzenbord"])
    if not second_place:
        night = Night.resume(night.id, night.players, night.rounds)
    match = night.next_match()
    match.states = [match.rules.position(position)]
    if leaver is not None:
        match.hand_over(leaver, 3)
    night.record(match)
    assert (night.rounds[0].points, night.rounds[0].winner) == (points, 1)
    assert sum(row.wins for row in night.standings()) == 1


@pytest.mark.parametrize(
    ("count", "games", "cause"),
    [
        (1, ["ur"], "2 to 6"),
        (7, ["ur"], "2 to 6"),
        (2, [], "one game"),
        (2, ["solo"], "several"),
        (2, ["x"], "no game"),
    ],
)
def test_an_impossible_night_is_refused(count, games, cause):
    with pytest.raises(ValueError, match=cause):
        Night(people(count), games)


def test_the_estimate_counts_rounds_and_short_options():
    mills = minutes(GAMES["molen"], {}) + CHANGEOVER
    assert (estimate(2, ["molen"]), estimate(5, ["molen"])) == (ceil(mills), ceil(5 * mills))
    games = [Pick("hindernis", short=True), "ganzenbord"]
    night = Night(people(4), games)
    both = minutes(GAMES["hindernis"], GAMES["hindernis"].short_options) + minutes(GAMES["ganzenbord"], {})
    assert night.minutes_left == estimate(4, games) == ceil(both + 2 * CHANGEOVER)
    assert night.next_match().options["pieces"] == "2"


def test_rounds_have_the_familys_rules_without_their_players_and_defaults():
    track = GAMES["hindernis"].settle({"players": "2", "knock_own": "yes", "finish": "exact"})
    night = Night(people(3), [Pick("hindernis", rules=track), Pick("ur", True, {"rules": "finkel", "pieces": "5"})])
    assert night.rounds[0].options == {"players": "3", "knock_own": "yes", "finish": "exact"}
    assert night.rounds[1].options == {"rules": "finkel", "pieces": "3"}


@pytest.mark.parametrize(("pieces", "shorter"), [("7", True), ("3", False), ("2", False)])
def test_a_short_form_has_to_be_shorter_than_the_familys_rules(pieces, shorter):
    assert Pick("ur", rules={"pieces": pieces}).has_short_form(2) == shorter


def test_a_suggestion_has_the_familys_rules_and_plans_with_them():
    rules = {"ur": {"pieces": "2"}}
    picks = [pick for seed in range(20) for pick in suggest(2, 15, Random(seed), rules) if pick.game == "ur"]
    assert picks
    assert all(pick == Pick("ur", False, rules["ur"]) for pick in picks)
    assert estimate(2, picks[:1]) < estimate(2, ["ur"]) / 2


@pytest.mark.parametrize("count", COUNTS)
@pytest.mark.parametrize("time", [30, 60, 120])
def test_suggestions_fit_the_time_and_vary(count, time):
    nights = [suggest(count, time, Random(seed)) for seed in range(5)]
    for picks in nights:
        assert time / 2 <= estimate(count, picks) <= time
        assert len({pick.game for pick in picks}) == len(picks)
        assert len({GAMES[pick.game].group for pick in picks}) >= 2
    assert any(picks != nights[0] for picks in nights)
    assert nights[0] == suggest(count, time, Random(0))


def test_with_no_time_at_all_the_quickest_game_is_suggested():
    assert [estimate(6, [pick]) for pick in suggest(6, 0, Random(1))] == [
        min(estimate(6, [each]) for each in NIGHT_GAMES)
    ]
