"""The shipped campaign, and the tool that keeps it in order."""

from itertools import islice

import pytest

from game.ai.solo import best_par, decide
from game.ai.solo.odds import difficulty
from game.play.level import Level
from game.resources import FIRST_LANGUAGES, LEVELS, topic
from game.rules.solo import CLASSIC, PIECE, chains
from game.storage.levels import campaign, level_text, read_level
from game.tools import solo_levels
from game.tools.solo_levels import CHAPTER_SIZE, GRADE_PREFIX, campaign_files, figure
from tests.ai.solo_play import solves

FILES = campaign_files(LEVELS)
BY_ID = {entry.id: entry.level for chapter in campaign() for entry in chapter.levels}
QUICK = 20  # the first levels are small enough to measure again


def noted_difficulty(path):
    return float(path.read_text("utf-8").splitlines()[0].removeprefix(GRADE_PREFIX))


def test_every_file_is_a_level_with_an_id_of_its_own():
    assert len(BY_ID) == len(list(LEVELS.glob("[0-9]*/*.toml"))) >= 100
    assert all(len(chapter.levels) <= CHAPTER_SIZE for chapter in campaign())


def test_every_solution_wins_within_par():
    assert [name for name, level in BY_ID.items() if not solves(level, level.solution)] == []
    assert [name for name, level in BY_ID.items() if chains(level.solution) != level.par] == []


def test_no_two_levels_have_the_same_figure():
    assert len({figure(level) for level in BY_ID.values()}) == len(BY_ID)


def test_turning_mirroring_shifting_or_another_finish_keeps_a_figure():
    same = [Level({}, "oo./..o"), Level({}, "o../.oo", "a1"), Level({}, "..../.o../..o./..o.")]
    assert len(set(map(figure, same))) == 1
    assert figure(Level({}, "oo.o")) != figure(same[0])


@pytest.mark.parametrize("language", FIRST_LANGUAGES)
def test_levels_and_chapters_have_names(language):
    assert len({level.names[language] for level in BY_ID.values()} - {""}) == len(BY_ID)
    assert set(topic(language, "chapters")) == {f"chapters.{chapter.id}" for chapter in campaign()}


def test_the_campaign_climbs_from_three_pieces_to_beyond_the_classic_game():
    order = list(BY_ID)
    assert BY_ID[order[0]].board.count(PIECE) == 3
    landmarks = ["cross", "plus", "fireplace", "pyramid", "arrow", "diamond", "classic", "great-cross"]
    assert [name for name in order if name in landmarks] == landmarks
    assert {len(level.rules().grid.names) for level in BY_ID.values()} >= {16, 25, 33, 37, 39, 41, 45}


def test_the_classic_game():
    classic = BY_ID["classic"]
    assert (classic.board, classic.finish, classic.par, classic.par_proved) == (CLASSIC, "", 18, True)


def test_the_order_is_that_of_the_measurements():
    noted = list(map(noted_difficulty, FILES))
    assert noted == sorted(noted)
    assert [difficulty(read_level(path)) for path in FILES[:QUICK]] == pytest.approx(noted[:QUICK], abs=0.05)


def test_the_first_pars_can_be_proved_again():
    for level in islice(BY_ID.values(), QUICK):
        par = best_par(level._replace(solution=()))
        assert (par.moves, par.proved) == (level.par, level.par_proved)


def test_the_tool_solves_grades_and_orders_new_files(tmp_path):
    chapter = tmp_path / "01-start"
    chapter.mkdir()
    for name, slug in (("01-hard", "cross"), ("easy", "block")):
        bare = BY_ID[slug]._replace(par=None, par_proved=False, solution=())
        (chapter / f"{name}.toml").write_text(level_text(bare), "utf-8")
        solo_levels.improve_par(chapter / f"{name}.toml", solo_levels.PAR_NODES)
    solo_levels.grade(tmp_path)
    pars = {path.name: read_level(path).par for path in campaign_files(tmp_path)}
    assert pars == {"01-easy.toml": 2, "02-hard.toml": 5}


def test_the_tool_proposes_solvable_figures():
    assert [decide(level).status for level in islice(solo_levels.proposals(LEVELS, 0), 2)] == ["solvable"] * 2
