"""People may edit a save's position: whatever the rules accept of it can be drawn and played."""

from contextlib import suppress
from random import Random

import pytest

from game.ai.effort import Effort
from game.ai.players import best_move
from game.boards.catalog import board_for
from game.play.match import Match
from game.play.record import MatchRecord
from game.rules.catalog import GAMES, PAWN_COLOURS
from game.rules.picture import changes
from game.rules.written import RulesError
from game.storage.reading import FileError
from game.storage.saves import SAVE, save_text

POSITIONS, SOLVED_POSITIONS = 8, 1  # of each game; three in a row is solved anew for an odd position
LAST_SQUARES = {"ludo": 40, "tricktrack": 24, "ur": 14}


def on_a_grid(game, rules, random):
    free = random.sample(rules.grid.names, len(rules.grid.names))
    for _ in range(rules.seats):
        count = random.choice((0, 1, 2, 3, 5, 9))
        group, free = free[:count], free[count:]
        yield [f"K{name}" if game.family == "draughts" and not 5 < int(name) < 46 else name for name in group]


def on_a_track(game, rules, random):
    squares = [str(square) for square in range(1, LAST_SQUARES[game.family] + 1)]
    ends = ["h1", "h2", "h3", "h4"] if game.family == "ludo" else ["off"]
    for _ in range(rules.seats):
        yield random.choices(squares + 3 * ends, k=random.randint(0, rules.pieces))
    if game.family == "ludo":
        yield random.sample(squares, random.choice((0, 0, 4, 20, 40)))


def random_position(game, rules, random):
    fields = [f"turn={random.randrange(rules.seats)}"]
    if game.family in LAST_SQUARES:
        groups = on_a_track(game, rules, random)
        fields.append(f"dice={random.randint(0, 4)}")
    elif game.family == "goose":
        groups = [[f"{random.randint(0, 63)}:{random.randint(0, 20)}"] for _ in range(rules.seats)]
    else:
        groups = on_a_grid(game, rules, random)
    if game.family in ("rows", "mills"):
        fields.append(f"hand={random.randint(0, 1)},{random.randint(0, 1)}")
    return " ".join(["|".join(map(",".join, groups)), *fields])


def assert_playable(game, rules, text):
    state, spots = rules.position(text), board_for(game, rules, PAWN_COLOURS).spots
    rules.check_playable(state)
    assert {piece.place for piece in rules.picture(state)} <= spots.keys(), text
    assert rules.legal(state) or rules.outcome(state), text
    if rules.legal(state) and not rules.must_throw(state):
        move = best_move(game, rules, state, Effort(1, seconds=0, seed=0))
        assert move in rules.legal(state), text
        assert all(new.place in spots for event in rules.events(state, move) for _, new in changes(event)), text


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_random_position_is_refused_or_can_be_played(game):
    rules, random, played = game.rules(), Random(game.id), 0
    for _ in range(SOLVED_POSITIONS if game.family == "rows" else POSITIONS):
        with suppress(RulesError):
            assert_playable(game, rules, random_position(game, rules, random))
            played += 1
    assert played


@pytest.mark.parametrize(
    ("game_id", "text"),
    [
        ("kleine-molen", "|"),
        ("boter-kaas-en-eieren", "d4|"),
        ("boter-kaas-en-eieren", "c4,e3,d5,c3,d4|c5,e4,d3,e5 hand=1,1"),  # no point is free
        ("molen", "a1,d3,g4,g7,c5,f2,d6,d1,d5,g1,d7,c4,e3,b6,e5,d2,b4,c3,a7,f4| hand=0,8"),  # mills, nothing to take
        ("vos-en-ganzen", "c1,d1,e1,c2,d2|"),
        ("wolven-en-schapen", "c1,d1,e1,c2,d2,e2,c3,d3,e3|d7"),
        ("wolf-en-schapen", "28|16,37,45 turn=1"),  # some of the wolves are behind the sheep
        ("gold-rush", "c3,e5,c1,d4,e3,g4,f3,e6,e4|"),  # on the barrier
        ("solo", "d6,e5,c6,a4,f5,f3,a3,d7,g4,c7,e4,e2,e7,b4,a5,c1,d2,b5,e6,d4,b3,e1,g3,d3,g5,c2,d5,e3,d1,c4,c5"),
    ],
)
def test_a_position_that_play_cannot_reach_can_be_played(game_id, text):
    assert_playable(GAMES[game_id], GAMES[game_id].rules(), text)


@pytest.mark.parametrize(
    ("game_id", "options", "text", "cause"),
    [
        ("verlies-je-hoofd-niet", {}, "1|11|21|31|5", "this game has no obstacles"),
        ("hindernis", {}, "||||" + ",".join(map(str, range(1, 41))), "room for 20 obstacles, not 40"),
        ("dammen", {"fen": "W:W31:B"}, "28|22", "a side that has none in the option 'fen'"),
    ],
)
def test_a_save_with_a_position_that_cannot_be_played_names_the_cause(game_id, options, text, cause):
    record = MatchRecord.of(Match(GAMES[game_id], options))._replace(position=text)
    with pytest.raises(FileError, match=f"'position' cannot be used: .*{cause}"):
        SAVE.from_bytes(save_text(record, finished=False).encode())
