"""What `check` says of a file of problems, and where a person's solved problems are kept."""

from datetime import date

import pytest

from game.cli.check import run
from game.storage.kiosk import KIOSK
from game.storage.progress import Best
from game.storage.store import Store

GOOD = '[[problem]]\nid = "a"\nmoves = "@d4 @c4 @c3 @d3"\ngoal = "win"\nsolution = "@e5"\n'


def checked(tmp_path, capsys, text, name="kleine-molen.toml"):
    (tmp_path / name).write_text(text, encoding="utf-8")
    status, said = run(tmp_path / name), capsys.readouterr()
    return status, said.out + said.err


def test_check_lists_the_problems(tmp_path, capsys):
    listed = "kind: problems\ngame: kleine-molen\nproblems: 1\na: win in 1, key @e5\n"
    assert checked(tmp_path, capsys, GOOD) == (0, listed)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (GOOD + GOOD, "7: two problems have the id 'a'"),
        (GOOD.replace("@c3", "@c4"), "3: move 3 of 'moves', '@c4', is not legal"),
        (GOOD.replace("@e5", "@e4"), "5: the solution does not end in a win"),
        (GOOD.replace("@e5", "@e5 @e4"), "move 2 of 'solution', '@e4', comes after the end of the game"),
        (GOOD.replace("@e5", "@e4").replace("win", "gain"), "does not end in a gain"),
        (GOOD.replace("win", "winn"), "did you mean 'win'?"),
        (GOOD.replace('goal = "win"', ""), "the key 'goal' is missing"),
        (GOOD + 'options = { colour = "red" }', "colour"),
        (GOOD.replace("[[problem]]", "[[problems]]"), "did you mean 'problem'?"),
        (GOOD.replace("[[problem]]", "[problem]"), "double brackets"),
        ('kind = "problems"', "there is no problem in the file"),
    ],
)
def test_check_names_the_fault(tmp_path, capsys, text, cause):
    status, said = checked(tmp_path, capsys, text)
    assert status == 1
    assert cause in said


def test_the_file_is_named_after_its_game(tmp_path, capsys):
    assert "did you mean 'kleine-molen'?" in checked(tmp_path, capsys, GOOD, "kleine molen.toml")[1]


def test_a_kiosk_file_that_turns_them_off_is_no_file_of_problems(tmp_path, capsys):
    assert checked(tmp_path, capsys, "problems = false", "stand.toml")[1].startswith(f"kind: {KIOSK.name}\n")


def test_stars_follow_a_person_through_a_new_name_and_a_merger_and_go_with_him(tmp_path):
    store, day = Store(tmp_path), date(2026, 3, 5)
    anna, bram = store.people.add("Anna"), store.people.add("Bram")
    for person in (anna, bram):
        store.people.set_puzzler(person)
        store.record_problem(person.name, Best.of(2, False, True), day)
    assert list(store.problem_progress.levels) == ["Bram"]
    assert store.people.rename(anna, "Annie")
    store.people.merge(anna, bram)
    store.people.set_puzzler(anna)
    store.close()

    store = Store(tmp_path)
    assert set(store.problem_progress.levels) == {"Anna", "Bram"}
    assert (store.problem_progress.streak(day), store.progress.levels) == (1, {})
    assert store.people.delete(anna)
    assert store.problem_progress.levels == {}
    store.close()
    assert list(tmp_path.glob("solved/*.toml")) == []
