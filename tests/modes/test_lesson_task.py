"""The task that ends a lesson accepts exactly the turns that do what its text asks."""

import pytest

from game.modes.lesson_run import LessonRun
from game.rules.catalog import GAMES
from tests.taught_options import tried

# Every way to do each task. A mill may take any piece, so its victim is left out.
SOLUTIONS = {
    "dammen": {"21x3:8,17"},
    "engels-dammen": {"22x42:32"},
    "slagdam": {"27-22"},
    "hoekdam": {"39-10"},
    "halma-dam": {"37-19"},
    "go-dam": {"27-22"},
    "wolf-en-schapen": {"28-23"},
    "belegering": {"32-27"},
    "solo": {"b5-d5 d5-f5 e3-e5 e5-g5", "b5-d5 d5-f5 e3-e5 f5-d5"},
    "wolven-en-schapen": {"d2-d3"},
    "vos-en-ganzen": {"e5xe1:c2,d1,d4"},
    "kleine-molen": {"d3-c3"},
    "grote-molen": {f"d6-d5x{victim}" for victim in ("c2", "c4", "d3", "e5", "f4")},
    "gold-rush": {"d2-d6"},
    "boter-kaas-en-eieren": {"c4-c3"},
    "verlies-je-hoofd-niet": {"9-14"},
    "hindernis": {"8-12 @18", "8-12 @19", "8-12 @20"},
    "molen": {f"c4-b4x{victim}" for victim in ("a7", "d2", "d6", "f4")},
    "tricktrack": {"7/2 11/5", "11/5 7/2"},
    "ur": {"4-7"},
}

# Where an option sets another task.
OTHER_SOLUTIONS = {
    ("halma-dam", "pieces", "15"): {"34-12"},
    ("halma-dam", "pieces", "10"): {"34-3"},
    ("belegering", "prisoners", "yes"): {"32-27"},
    ("grote-molen", "board", "classic"): SOLUTIONS["molen"],
    ("verlies-je-hoofd-niet", "must_knock", "yes"): {"30-35"},
}


def at_task(game, **options):
    run = LessonRun(game, options)
    while not run.task:
        run.next_step()
    return run


def tries(run, line=()):
    """Each whole turn that the learner can enter, and whether it is accepted."""

    def enter(moves):
        run.try_again()
        for move in moves:
            run.match.play(run.enter(move).text)

    enter(line)
    if not run.open:
        accepted = not run.missed
        while reply := run.next_reply():
            run.match.play(reply.text)
        yield " ".join(move.text for move in line), accepted
        return
    assert run.offered == list(run.match.legal)
    for move in run.offered:
        yield from tries(run, (*line, move))


@pytest.mark.parametrize("game", [game for game in GAMES if game != "ganzenbord"])
def test_a_task_is_a_real_choice_and_accepts_every_solution_and_nothing_else(game):
    for options in tried(GAMES[game]):
        run = at_task(GAMES[game], **options)
        *guided, task = run.lesson.steps
        assert task.task
        assert task.position not in [None, *(step.position for step in guided)]
        assert not task.marks
        choices, answers = len(run.offered), {move.text for move in run.answers}
        assert choices >= max(4, 3 * len(answers))
        solutions = {line for line, accepted in tries(run) if accepted}
        others = [OTHER_SOLUTIONS[key] for pair in options.items() if (key := (game, *pair)) in OTHER_SOLUTIONS]
        assert solutions == (others[0] if others else SOLUTIONS.get(game, solutions)), options
        assert answers == {line.split()[0] for line in solutions} != set()


def test_in_ganzenbord_only_the_square_beyond_the_goose_is_right_and_a_wrong_one_plays_nothing():
    for options in tried(GAMES["ganzenbord"]):
        run, played = at_task(GAMES["ganzenbord"], **options), {}
        for guess in run.offered:
            played[guess.picks[0]] = run.enter(guess)
            run.try_again()
        assert {square: move.text for square, move in played.items() if move} == {"34": "roll:3+4"}
        assert (len(played), run.misses) == (63, 62)


def test_a_variant_judges_the_task_that_it_inherits_by_its_own_rules():
    parent = GAMES["halma-dam"]
    variant = parent._replace(make=lambda options: parent.make(options).varied(jumps_own=True))
    assert {move.text for move in at_task(variant, pieces="10").answers} > {"34-3"}
