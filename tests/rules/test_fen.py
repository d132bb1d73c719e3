"""Starting a draughts game from a PDN FEN."""

import pytest

from game.rules.written import RulesError
from tests.rules.position import Position, span


@pytest.mark.parametrize(
    ("fen", "seat", "pieces"),
    [
        ("W:W31-50:B1-20", 0, f"{span(31, 50)}|{span(1, 20)}"),
        ("B:W27,K28:BK25", 1, "27,K28|K25"),
        ("B:BK25:WK1-2", 1, "K1,K2|K25"),
        ('"w:w27, 28:b3."', 0, "27,28|3"),
        ("W:W:B3", 0, "|3"),
        ("B:B:W33", 1, "33|"),
        ("B:W27,K28:BK25:H0:F1", 1, "27,K28|K25"),
        ('[FEN "B:W27,K28:BK25."]', 1, "27,K28|K25"),
        ("W:W31–32,:B1,2 H0 F1", 0, "31,32|1,2"),
        ("?:W27:B3", 0, "27|3"),
        ("B:B:W27:B3", 1, "27|3"),
        ("W:W:W27:B3:H12:F40.", 0, "27|3"),
        (" B : W 27, K 28 : B K25 ", 1, "27,K28|K25"),
        ("W:W27 K28:B1 2", 0, "27,K28|1,2"),
    ],
)
def test_a_fen_gives_the_pieces_and_the_turn(fen, seat, pieces):
    game = Position("dammen", fen=fen)
    assert (game.seat, game.show) == (seat, pieces)


@pytest.mark.parametrize("game_id", ["dammen", "engels-dammen", "slagdam"])
@pytest.mark.parametrize(
    ("fen", "cause"),
    [
        ("W:W31,31:B1", "31 twice"),
        ("W:W20-31:BK20", "20 twice"),
        ("W:W3:B20", "the man on 3 stands on his far row"),
        ("W:W31:B48", "the man on 48 stands on his far row"),
        ("W:W51:B1", "from 1 to 50, not '51'"),
        ("W:W0:B1", "from 1 to 50, not '0'"),
        ("W:W31,,32:B1", "from 1 to 50, not ''"),
        ("W:W40-31:B1", "the end of the range 40-31"),
        ("X:W31:B1", "a FEN looks like"),
        ("W:W31:W32", "a FEN looks like"),
        ("W:W31", "a FEN looks like"),
        ("W:B:W31:B1", "a FEN looks like"),
        pytest.param("W:W" + "6-45," * 200_000 + ":B1", "too long: 1000006 characters, .* limit is 1000$", id="huge"),
        ("", "a FEN looks like"),
    ],
)
def test_a_bad_fen_is_refused_with_its_cause(game_id, fen, cause):
    with pytest.raises(RulesError, match=cause):
        Position(game_id, fen=fen)
