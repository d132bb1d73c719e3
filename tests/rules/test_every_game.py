"""What must hold in every game of the catalog, with each value of each option, along a seeded random game."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from game.rules.catalog import GAMES
from game.rules.core import PASS
from game.rules.picture import Notice, after
from game.ui.texts import LANGUAGES, Texts

LONGEST_GAME = 20_000
SAMPLES = 40  # positions of each game that get the dearer checks

VARIANTS = [
    (game, options)
    for game in GAMES.values()
    for options in [{}, *({option.name: value} for option in game.options for value in option.choices[1:])]
]


class Played:
    """One random game: each state with the step that was taken from it, and the last state."""

    def __init__(self, game, options):
        self.rules, self.random = game.rules(options), Random(f"{game.id} {options}")
        self.steps, self.last = [], self.rules.start()
        while len(self.steps) < LONGEST_GAME and (legal := self.rules.legal(self.last)):
            [move] = self.random.choices(legal, [move.odds or 1 for move in legal])
            self.steps.append((self.last, move))
            self.last = self.rules.apply(self.last, move)

    def sample(self, size=SAMPLES):
        """Some steps, always with the first and the last."""
        return [self.steps[0], *self.random.sample(self.steps, min(size, len(self.steps))), self.steps[-1]]


@pytest.fixture(scope="module", params=VARIANTS, ids=lambda v: " ".join([v[0].id, *map("=".join, v[1].items())]))
def game_played(request):
    return Played(*request.param)


@pytest.fixture
def played(game_played):
    """The game, with a sample that does not depend on which tests ran before."""
    game_played.random.seed(0)
    return game_played


def assert_can_be_said(note):
    """A note names a player only if it has a seat."""
    name = {} if note.seat is None else {"name": "Zoë"}
    assert all(Texts(language)(note.key, n=note.n, **name) for language in LANGUAGES)


def test_play_runs_out_of_moves_only_at_a_result_that_can_be_told(played):
    winner, reason = played.rules.outcome(played.last)
    assert winner in (None, *range(played.rules.seats))
    names = {} if winner is None else {"name": "Zoë"} | ({"loser": "Sem"} if played.rules.seats == 2 else {})
    assert all(Texts(language)(reason, **names) for language in LANGUAGES)


def test_moves_survive_their_text_form(played):
    for state, move in played.sample():
        texts = [move.text for move in played.rules.legal(state)]
        assert len(set(texts)) == len(texts) == len(" ".join(texts).split())
        assert played.rules.find(state, move.text) == move


def test_throws_have_fair_odds_and_decisions_have_none(played):
    fair = {6: {Fraction(1, 6)}, 21: {Fraction(1, 36), Fraction(2, 36)}, 5: {Fraction(n, 16) for n in (1, 4, 6)}}
    for state, _ in played.sample():
        odds = [move.odds for move in played.rules.legal(state)]
        if played.rules.must_throw(state):
            assert {Fraction(weight, sum(odds)) for weight in odds} == fair[len(odds)]
        else:
            assert not any(odds)


def test_events_turn_the_old_picture_into_the_new_one(played):
    rules = played.rules
    for state, move in played.sample(4 * SAMPLES):
        events = rules.events(state, move)
        assert Counter(after(rules.picture(state), events)) == Counter(rules.picture(rules.apply(state, move)))
        for notice in (event for event in events if isinstance(event, Notice)):
            assert_can_be_said(notice.note)


def test_the_picks_of_no_move_begin_those_of_another(played):
    for state, _ in played.sample():
        if not played.rules.must_throw(state):
            entries = [picks for move in played.rules.legal(state) for picks in move.routes or [move.picks]]
            assert len(set(entries)) == len(entries)
            assert not {picks[:length] for picks in entries for length in range(len(picks))} & set(entries)


def test_a_shown_position_can_be_read_back(played):
    rules = played.rules
    for state, _ in played.sample():
        assert rules.show(rules.position(rules.show(state))) == rules.show(state)


def test_prompts_and_figures_can_be_said(played):
    rules = played.rules
    for state, move in played.sample():
        prompt = rules.prompt(state)
        assert prompt.key.startswith("pass.") == (list(rules.legal(state)) == [PASS])
        notes = [prompt, *(rules.prompt_after(state, move.picks[:length]) for length in range(1, len(move.picks)))]
        for shown in (state, rules.apply(state, move)):
            notes += [note for seat in range(rules.seats) for note in rules.figures(shown, seat)]
            notes.append(rules.standing(shown))
        for note in filter(None, notes):
            assert_can_be_said(note)


def test_any_pick_can_be_refused_with_a_reason(played):
    rules = played.rules
    places = {pick for _, move in played.steps for pick in move.picks}
    places = sorted(places | {piece.place for piece in rules.picture(played.last)})
    for state, move in played.sample(4):
        for length in range(len(move.picks)):
            for target in ("nowhere", *played.random.sample(places, min(12, len(places)))):
                assert_can_be_said(rules.refusal(state, move.picks[:length], target))
