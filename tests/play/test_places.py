import pytest

from game.play.match import Match
from game.play.places import places
from game.rules.catalog import GAMES

HOME = "h1,h2,h3,h4"


@pytest.mark.parametrize(
    ("game", "position", "expected"),
    [
        ("ganzenbord", "12:20|63:0|52:9|40:1 wait=0,0,2,0", (4, 1, 2, 3)),
        ("ganzenbord", "0:9|0:3|63:0|7:1", (3, 3, 1, 2)),
        ("verlies-je-hoofd-niet", f"38,39,40|h4|{HOME}|31", (3, 2, 1, 4)),  # one home beats three nearly there
        ("hindernis", f"5|15|{HOME}|34", (2, 2, 1, 4)),  # each counts from his own start
        ("wolf-en-schapen", "6|50", (2, 1)),
        ("solo", "d4", (1,)),
        ("solo", "d4,d7", (2,)),
    ],
)
def test_the_others_rank_by_how_far_they_have_come(game, position, expected):
    assert places(Match(GAMES[game], position=position)) == expected


def test_who_resigns_is_second_however_far_ahead_and_a_draw_is_shared():
    match = Match(GAMES["ganzenbord"], {"players": "2"}, position="60:9|3:9")
    with pytest.raises(ValueError, match="until it is over"):
        places(match)
    match.resign(0)
    assert places(match) == (2, 1)
    match.agree_draw()
    assert places(match) == (1, 1)
