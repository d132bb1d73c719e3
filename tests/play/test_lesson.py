"""Every lesson is played through the rules, along every move that it accepts."""

import shutil
from types import SimpleNamespace

import pytest

from game.play import manual
from game.play.lesson import lesson_for
from game.resources import FIRST_LANGUAGES
from game.rules.catalog import GAMES
from game.rules.gridgame import GridGame
from game.ui.texts import Texts

LONGEST_TEXT = 150

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def guided(lesson):
    return [step for step in lesson.steps if not step.task]


def places(rules, state):
    """What a step can point at: any point of a grid, or else a piece or where one can go."""
    if isinstance(rules, GridGame):
        return set(rules.grid.names)
    return {piece.place for piece in rules.picture(state)} | {
        pick for move in rules.legal(state) for pick in move.picks
    }


def endings(rules, state, steps, learner=0):
    """For each way through the steps: the last state, and the seat that the learner played last."""
    if not steps:
        yield state, learner
        return
    step, *later = steps
    state = rules.position(step.position) if step.position else state
    assert rules.outcome(state) is None, step.text
    assert set(step.marks) <= places(rules, state), step.text
    for line in [(move, *step.replies) for move in step.moves] or [step.replies]:
        reached = state
        for text in line:
            reached = rules.apply(reached, rules.find(reached, text))
        assert not (later and rules.outcome(reached)), step.text
        yield from endings(rules, reached, later, state.seat)


@each_game
def test_every_way_through_a_lesson_is_legal_and_ends_with_the_learner_winning(game):
    lesson = lesson_for(game)
    rules = game.rules(lesson.options)
    assert {
        rules.outcome(state).winner == learner for state, learner in endings(rules, rules.start(), guided(lesson))
    } == {True}


@each_game
def test_a_lesson_is_a_few_short_steps_in_both_languages(game):
    steps = lesson_for(game).steps
    assert 5 <= len(steps) <= 8
    for step in steps:
        assert all(0 < len(Texts(language)(step.text)) <= LONGEST_TEXT for language in FIRST_LANGUAGES), step.text


@each_game
def test_a_step_that_asks_for_a_throw_fixes_what_it_shows(game):
    for step in lesson_for(game).steps:
        assert len(step.moves) == 1 or not any(move.startswith("roll:") for move in step.moves)


@each_game
def test_the_last_guided_step_accepts_every_move_that_wins_at_once(game):
    lesson = lesson_for(game)
    rules, (*earlier, last) = game.rules(lesson.options), guided(lesson)
    reached = [state for state, _ in endings(rules, rules.start(), earlier)]
    for state in [rules.position(last.position)] if last.position else reached:
        outcomes = {move.text: rules.outcome(rules.apply(state, move)) for move in rules.legal(state) if not move.odds}
        assert {text for text, end in outcomes.items() if end and end.winner == state.seat} <= set(last.moves)


def test_a_lesson_that_is_like_another_changes_steps_and_adds_them_before_the_task(tmp_path, monkeypatch):
    parent = lesson_for(GAMES["halma-dam"])
    shutil.copytree(manual.ASSETS / "lessons", tmp_path / "lessons")
    own = 'like = "halma-dam"\nstep.jump.text = "variant.jump"\nstep.bye.text = "variant.bye"'
    (tmp_path / "lessons" / "variant.toml").write_text(own, encoding="utf-8")
    monkeypatch.setattr(manual, "ASSETS", tmp_path)
    options, steps = lesson_for(SimpleNamespace(id="variant"))
    first, jump, *later, task = parent.steps
    assert options == {"pieces": "10"}
    assert steps[:-2] == (first, jump._replace(text="lessons/variant.jump"), *later)
    assert (steps[-2].text, steps[-1]) == ("lessons/variant.bye", task)
