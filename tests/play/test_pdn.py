"""Reading and writing PDN. Every case is made up, after the ways in which real files differ."""

import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.play.handicap import Handicap
from game.play.match import Match, Player
from game.play.pdn.faults import PdnError
from game.play.pdn.reading import match_of, read_line
from game.play.pdn.splitting import games_in, scan
from game.play.pdn.tags import RECORDED
from game.play.pdn.writing import pdn_text
from game.play.record import MatchRecord
from game.rules.catalog import GAMES

OPENING = ["32-28", "19-23", "28x19:23", "14x23:19"]
PLAIN = "1. 32-28 19-23 2. 28x19 14x23"
TWO_WAYS = '[FEN "W:WK47:B42,29,19,31,14"]'  # 47x36 takes either 19 or 14
SHUFFLE = '[FEN "W:WK46,36,45:BK4,6,15"]' + " 46-41 4-9 41-46 9-4" * 20


def opened(text):
    [game] = games_in(text)
    return match_of(game, read_line(game))


def verdicts(text):
    """For each game its number of plies, or its fault and the line of that."""
    found = []
    for game in games_in(text):
        try:
            found.append(len(read_line(game).moves))
        except PdnError as error:
            found.append(error.remark[:2])
    return found


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        "1.32-28 19-23 2.28x19 14x23*",
        "32-28 19-23 28x19 14x23 1-1",
        "01. 32 - 28 19- 23\n7. 28x\n19 2... 14X23 .\x1a",
        "1 32-28, 19-23 2 28:19 - 14-23 ½-½",
        "1. 32–28 19‑23 2. 28×19 14х23 2 - 0",
        "1. 3228 1923 2. 2819 1423",
        "1. 32-28!? 19-23(?) 2. 28x19* $7 14x23!* +- 0-0",
        '{1-0 [Event "x"]\n[Site "y"] ( } 1. 32-28 {a {b} 2-0} 19-23 {a { b} 2. 28x19 {[%clk 0:01]} 14x23 0-2 {end}',
        "% 1. 31-26 {\n1. 32-28 ; 2-0 (\n19-23 [diagram] 2. 28x19 [%clk 1:00] 14x23",
        "1. 32-28 (1. 99-1 {)} (1... words 1-0) *) 19-23 () 2. 28x19 14x23 1/2-1/2 *",
        f'Our club, 2025-2026\n\n[Result "4-6"][FEN ""]\n{{first}}[GameType "20,W,10,10,N2,0"] {PLAIN} 4-6',
        f'Round 3, 13-01-1996, 1996-01-13, 13.01.1996\n[Event "a"] {PLAIN} 2:0',
        f'[Result "4-6"] {PLAIN} 04 - 06',
        f'[Result "remise"] {PLAIN} remise\n',
        f'[Result "1+ 1-"] {PLAIN} 1+ 1-',
        f"{PLAIN} 5-5",
        f"{PLAIN} * (2. ... 13x24)",
        "1. 32-28 * 19-23 * 2. 28x19 ⩲ 14x23 +/- ⁉",
        f'[GameType "99"][FEN "W:W31-50:B1-20:H0:F1"] {PLAIN}',
        f'/FEN "W:W31-50:B1-20"/ {PLAIN}',
        f"{'(' * 2000}{')' * 2000} {PLAIN}",
    ],
    ids=lambda text: text[:20],
)
def test_every_spelling_gives_the_same_moves(text):
    assert [move.text for move in opened(text).line] == OPENING


@pytest.mark.parametrize(
    ("tag", "name"),
    [
        (r'[White "de \"Dam\" \\ 1-0 {"]', r'de "Dam" \ 1-0 {'),
        ('[White "Jan "de Dam" [jr] Smit"]', 'Jan "de Dam" [jr] Smit'),
        ('[White "C:\\"]', "C:\\"),
        ('[ white  " Jan\n Smit " ]', "Jan Smit"),
        ("[White “Jan”]", "Jan"),
        ("[White Jan]", "Jan"),
        ('[White "Jan]', "Jan"),
        ('[White "?"]', ""),
    ],
)
def test_a_name_is_read_however_it_is_quoted(tag, name):
    match = opened(f'{tag}\n[Black "Els"]\n{PLAIN}')
    assert ([player.name for player in match.players], match.index) == ([name, "Els"], 4)


@pytest.mark.parametrize(
    ("text", "plies"),
    [
        ("32-28 * 32-28 19-23 1-0 33-28", [1, 2, 1]),
        ('[Event "a"] 32-28 [Site "b"] 32-28 19-23', [1, 2]),
        ('[Event "a"]\n[Round "1"]\n\n[Event "b"] 1. 2-0 [Event "c"] 1. - - *', [0, 0, 0]),
        ('[FEN "W:WK1:B9"] 1. 1-12 9-14 2. 12-1 1-1', [3]),
        ('[FEN "W:WK2:B7,8,17,18"] 1. 2x2 1-1 [Result "2-2"][FEN "W:WK2:B7,8,17,18"] 1. 2x2', [1, 1]),
        ("* 1-0 {nothing} here", []),
        ("1.32-28*1.32-28* 1... 19-23* 1. 3228", [1, 2, 1]),
    ],
)
def test_games_are_told_apart_with_or_without_tags_and_results(text, plies):
    assert verdicts(text) == plies


@pytest.mark.parametrize(
    ("bad", "fault"),
    [
        ("1. 32-28 {\n} 19-25", ("illegal", 3)),
        ("1. 32-99 oops", ("illegal", 2)),
        ("1. 32-28-23", ("illegal", 2)),
        ("1. 32-28 19-23\n2. 31-26", ("must_capture", 3)),
        ('[FEN "W:W28:B23"] 28x19 1-6', ("after_the_end", 2)),
        ("1. 32-28\n\n19 23", ("unknown_word", 4)),
        ("1. 32-28 )", ("unknown_word", 2)),
        ("1. c3-d4", ("lettered", 2)),
        ('[GameType "21"] 1. 11-15', ("other_game", 2)),
        ('[GameType "20,W,8,8,N2,0"]', ("other_game", 2)),
        ('[Variant "Frisian"]', ("other_game", 2)),
        ('[FEN "W:W3:B9"]\n*', ("bad_position", 2)),
        ('[FEN "W:W51:B9"]\n*', ("bad_fen", 2)),
        ("1. 32-28 19-0", ("illegal", 2)),
        ('1. 32-28 /FEN "W:W28:B9"/', ("setup", 2)),
        ("1. 32-28\n{never closed 1-0", ("open_comment", 3)),
        ("1. 32-28\n(19-23\n(18-23) 1-0", ("open_variation", 3)),
    ],
)
def test_a_fault_has_its_line_and_the_next_game_is_read(bad, fault):
    assert verdicts(f'[Event "a"]\n{bad}\n[Event "b"] {{fine}} {PLAIN}') == [fault, 4]


def test_another_game_is_refused_by_its_name():
    with pytest.raises(PdnError, match=r"line 1: .*Russian \(GameType 25\)"):
        opened('[GameType "25"] 1. c3-d4')


@pytest.mark.parametrize("tags", ['[GameType "98"]', '[GameType "20"][Variant "antidraughts"]'])
def test_antidraughts_is_slagdam(tags):
    assert opened(tags + PLAIN).game.id == "slagdam"


@pytest.mark.parametrize("start", ['[FEN "B:W32:B19."] 1.', '[FEN "?:W32:B19"]', '[FEN "W:W32:B19"] 1. ...'])
def test_black_begins_by_the_fen_or_by_the_first_move(start):
    assert opened(f"{start} 19-24 2. 32-28").options == {"fen": "B:W32:B19"}


@pytest.mark.parametrize(
    ("moves", "left", "doubt"),
    [
        ("47x38x24x13x36", 14, False),
        ("47x33x20x9x36", 19, False),
        ("47x20x36", 19, False),
        ("47x36x42x29x14x31", 19, False),
        ("47x36 14-20", 14, False),
        ("47x36 19-24", 19, False),
        ("47x36", 14, True),
    ],
)
def test_which_capture_is_meant_follows_from_its_squares_or_the_next_moves_or_else_is_doubted(moves, left, doubt):
    [game] = games_in(f"{TWO_WAYS} {moves}")
    line = read_line(game)
    assert (match_of(game, line).states[1].held(1), bool(line.doubt)) == ([left - 1], doubt)


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        (f"{PLAIN} 2-0", (0, RECORDED)),
        (f'[Result "0-1"] {PLAIN} *', (1, RECORDED)),
        (f'[Result "*"] {PLAIN} 1/2-1/2', (None, RECORDED)),
        (f"{PLAIN} 0-0", None),
        ('[FEN "W:W28:B23"] 28x19 1-0', (0, "end.all_captured")),
    ],
)
def test_the_result_is_the_files_unless_the_board_tells_it(text, outcome):
    assert opened(text).outcome == outcome


@pytest.mark.parametrize("text", [SHUFFLE, SHUFFLE.replace(",36,45", "").replace(",6,15", "")], ids=["thrice", "kings"])
def test_a_game_that_goes_on_past_a_draw_is_whole_also_from_its_record(text):
    record = MatchRecord.of(opened(text))
    match = record._replace(moves=(), undone=record.moves).replay()
    assert len(match.line) == 80
    assert [state for state in match.states[:-1] if match.rules.outcome(state)] == []


def test_a_game_that_stops_at_a_draw_ends_with_it():
    assert opened(" ".join(SHUFFLE.split()[:10])).outcome == (None, "end.repetition")


def test_a_scan_pauses_in_an_endless_game_and_reading_can_be_cut_short():
    *pauses, game = scan(PLAIN + " {}" * 200)
    assert pauses == [None] * 5
    with pytest.raises(PdnError, match="too long"):
        read_line(game, most_words=100)


def test_a_match_is_written_with_its_tags_its_start_and_its_result():
    match = Match(GAMES["slagdam"], {"fen": "B:WK46,32:B19"}, [Player('Jan "J" \\\n'), Player(level=3)])
    match.begun = None
    match.play_all(["19-24", "32-28", "24-30"])
    match.go_to(2)
    match.resign(0)
    assert pdn_text(match).splitlines() == [
        *('[Event "Spellendoos"]', '[Site "?"]', '[Date "????.??.??"]', '[Round "?"]', r'[White "Jan \"J\" \\ "]'),
        *('[Black "Spellendoos 3"]', '[Result "0-1"]', '[GameType "20"]', '[Variant "Antidraughts"]', '[SetUp "1"]'),
        *('[FEN "B:W32,K46:B19"]', '[PlyCount "2"]', "", "1. ... 19-24 2. 32-28 0-1"),
    ]


def test_a_game_that_was_read_is_written_with_its_occasion():
    tags = '[Event "Open"]\n[Site "Urk"]\n[Date "2001.??.??"]\n[Round "3"]\n'
    assert pdn_text(opened(tags + PLAIN)).startswith(tags)


def random_match(random, name=""):
    game = GAMES[random.choice(["dammen", "engels-dammen", "slagdam"])]
    white, *black = random.sample(range(6, 46), 14)
    start = random.choice(
        [
            {"handicaps": [Handicap(random.randrange(3)), Handicap()]},
            {"options": {"fen": f"{random.choice('WB')}:WK{white},50:B{','.join(map(str, black))}"}},
        ]
    )
    match = Match(game, players=[Player(name), Player("Els")], **start)
    for _ in range(random.randrange(25)):
        match.play_all(random.choice(match.legal).text for _ in match.legal[:1])
    if not match.outcome:
        random.choice([lambda: match.resign(1), match.agree_draw, lambda: None])()
    return match


NAMES = st.lists(st.sampled_from([*'"\\[]{}();%*\n\r\u2028 aë', "1-0", '[FEN "W:W6:B7"]', " 31-26 "]), max_size=5)


@settings(max_examples=20)
@given(st.integers(), NAMES.map("".join))
def test_what_is_written_is_read_back_and_a_name_stays_text(seed, name):
    match = random_match(Random(seed), f"a{name}z")
    back = opened(pdn_text(match))
    assert (back.game, back.states) == (match.game, match.states)
    assert (back.outcome and back.outcome[:1]) == (match.outcome and match.outcome[:1])
    assert [player.name for player in back.players] == [" ".join(f"a{name}z".split()), "Els"]


@settings(max_examples=20)
@given(st.integers())
def test_comments_marks_and_variations_between_the_words_change_nothing(seed):
    random = Random(seed)
    match = random_match(random)
    tags, moves = pdn_text(match).split("\n\n")
    noise = [" ", "\n", "\t{1-0 (}", " $1 ", "!? ", " (1. 31-26 {)} (2-0)) ", " % [\n", " ; *\n"]
    assert opened(tags + re.sub(r"\s", lambda _: random.choice(noise), moves)).states == match.states


@settings(max_examples=20)
@given(st.integers())
def test_a_mangled_game_is_read_or_refused_on_one_of_its_lines_and_spares_the_game_before_it(seed):
    random = Random(seed)
    marks = list(pdn_text(random_match(random)))
    for _ in range(random.randint(1, 6)):
        at = random.randrange(len(marks))
        marks[at : at + random.randrange(3)] = random.choice([*'"\\[]{}()/%*-x.0159٣²\n', "", "/FEN ", "1-1"])
    first, *others = verdicts(text := f"{PLAIN} *\n" + "".join(marks))
    assert first == 4
    assert all(isinstance(found, int) or 2 <= found[1] <= text.count("\n") + 1 for found in others)
