"""The rules pages are complete, fit a screen, and show positions and moves that the rules accept."""

import pytest

from game.play.manual import pages
from game.play.match import Match
from game.resources import FIRST_LANGUAGES
from game.rules.catalog import GAMES
from game.tools import rules_doc
from game.ui.texts import Texts

LONGEST_PAGE = 550

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@each_game
def test_a_game_has_a_few_short_pages_in_both_languages(game):
    assert 3 <= len(pages(game)) <= 5
    for page in pages(game):
        for texts in map(Texts, FIRST_LANGUAGES):
            assert 0 < sum(len(texts(paragraph.text)) for paragraph in page.paragraphs) <= LONGEST_PAGE, page.title


@each_game
def test_most_pages_have_a_diagram_and_its_move_is_legal(game):
    diagrams = [page.diagram for page in pages(game) if page.diagram]
    assert 2 * len(diagrams) > len(pages(game))
    for diagram in diagrams:
        match = Match(game, diagram.options, position=diagram.position)
        assert diagram.move in (None, *(move.text for move in match.legal))


def test_a_game_that_is_like_another_changes_and_drops_pages_by_name():
    (goal, *middle, _), (own_goal, *rest) = pages(GAMES["dammen"]), pages(GAMES["slagdam"])
    assert rest == middle
    assert own_goal.title == goal.title
    assert own_goal.paragraphs[0].text == "rules/slagdam.goal"


def test_a_game_can_give_another_games_page_its_own_diagram():
    plain, with_obstacles = pages(GAMES["verlies-je-hoofd-niet"])[-1], pages(GAMES["hindernis"])[-1]
    assert plain.paragraphs == with_obstacles.paragraphs
    assert plain.diagram != with_obstacles.diagram


def test_rulings_are_marked():
    capturing = pages(GAMES["dammen"])[2]
    assert [paragraph.ruling for paragraph in capturing.paragraphs] == [False, False, True]


def test_the_rules_document_is_up_to_date():
    assert rules_doc.PATH.read_text(encoding="utf-8") == rules_doc.document(), "run: python -m game.tools.rules_doc"
