"""The last turns in words, and how the rivals take them."""

from itertools import pairwise
from random import Random

import pytest

from game.play.match import Match, Player
from game.play.recap import MOST_TURNS, Recap
from game.play.rule_sets import named_sets
from game.play.sample import play_randomly
from game.play.temper import QUIET_TURNS, mood, quip
from game.rules.catalog import GAMES, read_options
from game.scenes.table.story import sentence
from game.ui.texts import Texts

PAIR = [Player("Anna"), Player("Olaf", 5)]
NAMED_SETS = [(game.id, each.options) for game in GAMES.values() if game.luck for each in named_sets(game)[1:]]


def played(game, position, moves, **options):
    counted = {"players": "2"} if len(GAMES[game].player_counts) > 1 else {}
    match = Match(GAMES[game], counted | options, PAIR, seed=1, position=position)
    match.play_all(moves.split())
    return match


def turns_of(match):
    return Recap().turns(match, match.state)


def told(match, turns):
    return [sentence(Texts("en"), match, turn) for turn in turns]


@pytest.mark.parametrize(
    ("game", "position", "moves", "words", "moods"),
    [
        ("ganzenbord", "10:18|3:18", "roll:3+4", "Anna threw 7: to 17", "calm calm"),
        ("ganzenbord", "28:18|3:18", "roll:1+2", "Anna threw 3: in the well, paid 2", "worried calm"),
        ("ganzenbord", "0:18|3:18", "roll:2+4 cross", "Anna threw 6: crossed the bridge, paid 2", "calm calm"),
        ("ganzenbord", "10:18|13:18", "roll:1+2", "Anna threw 3: to 13, Olaf had to go to 10", "calm worried"),
        ("ganzenbord", "20:18|3:18", "roll:1+2", "Anna threw 3: a goose, to 26", "pleased calm"),
        ("ganzenbord", "31:16|3:18 wait=2,0", "pass", "Anna was still in the well", "worried calm"),
        ("dammen", "32,50|28,19,1", "32x14:28,19", "Anna took 2", "pleased worried"),
        ("slagdam", "32,50|28,19,1", "32x14:28,19", "Anna took 2", "worried pleased"),
        ("dammen", "7|20", "7-1", "Anna got a king", "pleased calm"),
        ("molen", "a1,d1|a7,d7 hand=7,7", "@g1xa7", "Anna made a mill and took a piece", "pleased worried"),
        (
            "hindernis",
            "2|11",
            "roll:6 2-8 roll:3 8-11",
            "Anna threw 6 and 3: 9 steps, knocked Olaf back",
            "pleased worried",
        ),
        ("hindernis", None, "roll:5 roll:2 @5", "Anna put an obstacle down", "calm calm"),
        ("verlies-je-hoofd-niet", None, "roll:5 roll:2 1-6", "Anna threw 5: 5 steps", "calm calm"),
        ("tricktrack", None, "roll:3+5 0/3 0/5", "Anna threw 3 and 5: 2 pieces in", "calm calm"),
        (
            "tricktrack",
            "7" + ",9" * 14 + "|12",
            "roll:2+5 7/5 12/2",
            "Anna threw 2 and 5: knocked Olaf back, 7 steps",
            "pleased worried",
        ),
    ],
)
def test_a_turn_is_told_and_felt(game, position, moves, words, moods):
    match = played(game, position, moves)
    turns = turns_of(match)
    assert told(match, turns)[0] == words
    assert [mood(match, turns, seat) for seat in (0, 1)] == moods.split()


@pytest.mark.parametrize(
    ("game", "position", "moves", "words", "moods"),
    [
        ("halma-dam swap=yes", "28|22,23,17,19", "28-23", "Anna swapped places", "calm calm"),
        ("belegering prisoners=yes", "15,14|5,26", "15-10", "Anna took a prisoner", "pleased worried"),
        ("hindernis enter=tries", "|21", "roll:2 pass", "Anna threw 2: no six", "calm calm"),
        ("hindernis enter=tries", "|21", "roll:2 pass roll:6", "Anna threw 2 and 6", "calm calm"),
        ("hindernis enter=tries", "|21", "roll:2 pass roll:6 in", "Anna threw 2 and 6: a new pawn", "calm calm"),
        ("hindernis finish=exact", "40|21", "roll:5 pass", "Anna threw 5: too many", "calm calm"),
        ("hindernis safe_start=yes", "18|21", "roll:3 pass", "Anna threw 3: could not move", "calm calm"),
        ("ganzenbord chips=no", "0:0|3:0", "roll:2+4", "Anna threw 6: crossed the bridge", "pleased calm"),
        ("ganzenbord chips=no", "39:0|3:0", "roll:1+2", "Anna threw 3: lost in the maze, to 39", "worried calm"),
        ("ganzenbord chips=no wait=short", "49:0|3:0", "roll:1+2", "Anna threw 3: in prison", "worried calm"),
        ("ganzenbord wait=short", "31:9|3:9 wait=3,0", "pass", "Anna was still in the well", "worried calm"),
        ("ganzenbord wait=short", "31:9|3:9 wait=4,0", "pass", "Anna has finished waiting", "pleased calm"),
        ("ganzenbord chips=no finish=easy", "61:0|3:0", "roll:5+6", "Anna threw 11: to 63", "calm calm"),
    ],
)
def test_so_is_one_by_house_rules(game, position, moves, words, moods):
    name, *options = game.split()
    match = played(name, position, moves, **read_options(options))
    turns = turns_of(match)
    assert (told(match, turns)[0], [mood(match, turns, seat) for seat in (0, 1)]) == (words, moods.split())


@pytest.mark.parametrize(("game", "options"), [*((game, {}) for game in GAMES), *NAMED_SETS], ids=str)
def test_every_game_is_told_in_both_languages(game, options):
    match, recap, random = Match(GAMES[game], options, seed=3), Recap(), Random(3)
    match.players = [player._replace(level=1 + seat) for seat, player in enumerate(match.players)]
    while match.index < 80 and not match.outcome:
        seat = match.state.seat
        turns = recap.turns(play_randomly(match, 1, random), match.state)
        assert (turns[0].seat, turns[0].end, len(turns) <= MOST_TURNS) == (seat, match.index, True)
        assert turns[0].notes or match.line[-1].odds
        said = quip(match, turns)
        for texts in (Texts("nl"), Texts("en")):
            assert sentence(texts, match, turns[0])
            assert not said or said.key in texts


def test_it_keeps_to_what_was_shown_and_follows_another_line():
    match, recap = played("ganzenbord", "10:18|1:18", "roll:3+4 roll:1+2"), Recap()
    assert told(match, recap.turns(match, match.states[1])) == ["Anna threw 7: to 17"]
    assert told(match, recap.turns(match, match.state)) == ["Olaf threw 3: to 4", "Anna threw 7: to 17"]
    match.go_to(1)
    match.play("roll:1+1")
    assert told(match, recap.turns(match, match.state)) == ["Olaf threw 2: to 3", "Anna threw 7: to 17"]
    match.go_to(0)
    assert recap.turns(match, match.state) == []


def test_a_feeling_lasts_until_the_next_turn_and_the_end_outweighs_it():
    match = played("dammen", "32,50|28,1", "32x23:28")
    assert [mood(match, turns_of(match), 1, thinking=True), mood(match, turns_of(match), 0)] == ["worried", "pleased"]
    match.play("1-6")
    assert [mood(match, turns_of(match), seat) for seat in (0, 1)] == ["pleased", "calm"]
    assert mood(match, turns_of(match), 0, thinking=True) == "thinking"
    match.resign(0)
    assert [mood(match, turns_of(match), seat, over=True) for seat in (0, 1)] == ["lost", "won"]


def test_only_rivals_speak_and_only_now_and_then():
    match = Match(GAMES["ganzenbord"], {}, [Player("Anna"), Player("Bram"), Player("", 1), Player("", 4)], seed=5)
    recap, random, said = Recap(), Random(5), []
    while not match.outcome:
        if word := quip(match, recap.turns(play_randomly(match, 1, random), match.state)):
            said.append(word)
    assert {(word.seat, word.key.split(".")[1]) for word in said} == {(2, "1"), (3, "4")}
    assert min(later.step - word.step for word, later in pairwise(said)) > QUIET_TURNS
