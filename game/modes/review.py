"""What a review knows of a match: the chances at every step, what each move lost, and where the game turned.

First every position gets a quick look, from the first to the last. Then the worst moves get a close one, which
confirms or clears them, until the turning points stand. After that no figure changes: what the player looks at only
gets its lines.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import Literal, NamedTuple, TypeAlias

from game.ai.analysis import final_chances
from game.ai.findings import Finding, examine, survey
from game.ai.weighing import Chances
from game.ai.worker import Thinker
from game.modes.errand import Errand
from game.play.match import Match
from game.play.reasons import Reason, why_good, why_worse
from game.storage.store import Store

Grade: TypeAlias = Literal[
    "forced", "hopeless", "best", "good", "slip", "mistake", "blunder", "praised", "throw", "lucky", "unlucky"
]

SLIP, MISTAKE, BLUNDER = 0.03, 0.10, 0.20  # the least chance that each loses
FAULTS = ("slip", "mistake", "blunder")
AS_GOOD = 0.005  # a move that loses less is as good as the best
HOPELESS = 0.015  # with less chance than this, no move is called good
SWING = 0.10  # what a throw has to change to be called lucky or unlucky
TURNING_POINTS, MOST_EXAMINED = 3, 8
OF_A_COMPUTER = 0.5  # how much its moves count beside those of a person, who is the one to learn

QUICK_SECONDS, CLOSE_SECONDS = 0.06, 0.3  # for one position
SURVEY_SECONDS = 8.0  # the most for all quick looks together
AT_ONCE = 0.2  # seconds of quick looks in one job


def points(chance: float) -> int:
    return round(100 * chance)


def grade_of(loss: float) -> Grade:
    """By the whole points that are shown."""
    limits: dict[Grade, float] = {"blunder": BLUNDER, "mistake": MISTAKE, "slip": SLIP}
    usual: Grade = "best" if loss < AS_GOOD else "good"
    return next((grade for grade, least in limits.items() if points(loss) >= points(least)), usual)


class Account(NamedTuple):
    """One seat's game, as far as it has been looked at."""

    luck: float  # what all throws together did to its chance
    cost: float  # what its choices lost
    mistakes: int
    blunders: int


class Review:
    """An index is a position of the line, and also the step that was made from it.

    `match` stands where the player is looking, and `played` at the end, with its result.
    """

    def __init__(self, worker: Thinker, store: Store, match: Match, played: Match) -> None:
        self._worker, self._store, self.match, self.played = worker, store, match, played
        self.findings: list[Finding] = []
        self.losses: list[float] = []  # of each step; none for a throw
        self.graph: list[Chances] = []
        self.moments: list[int] | None = None  # the turning points and then the praised move, once they stand
        self.praised: int | None = None
        self.weightiest: int | None = None  # of the moments
        self._errand: tuple[int, Errand[list[Finding]]] | None = None  # and the index at which its findings begin
        self._examined: list[int] = []
        self._reasons: dict[int, Reason | None] = {}
        self._outcome = match.rules.outcome(match.states[-1])
        self._open = match.states[:-1] if self._outcome else match.states
        decisions = sum(not match.rules.must_throw(state) for state in self._open)
        self._seconds = min(QUICK_SECONDS, SURVEY_SECONDS / max(1, decisions))
        self._take(0, [])

    # Finding out

    def update(self) -> bool:
        """Call it every frame. True if more is known."""
        news = False
        if self._errand and (findings := self._errand[1].answer()) is not None:
            self._take(self._errand[0], findings)
            self._errand, news = None, True
        if self._errand is None:
            news |= self._ask()
        return news

    def _take(self, first: int, findings: Sequence[Finding]) -> None:
        match = self.match
        self.findings[first : first + len(findings)] = findings
        if self._outcome and len(self.findings) == len(self._open):
            self.findings.append(Finding(final_chances(self._outcome, match.rules.seats)))
        self.graph[first:] = map(self._chances_at, range(first, len(self.findings)))
        before = max(0, first - 1)
        self.losses[before:] = map(self._loss, range(before, len(self.graph) - 1))

    def _loss(self, index: int) -> float:
        """A search can be wrong, so a fault takes two: that before the move, and that of the position after it."""
        shortfall, drop = self.shortfall(index), max(0, -self.swing(index))
        return drop if shortfall >= max(SLIP, drop / 2) else min(shortfall, drop)

    def _chances_at(self, index: int) -> Chances:
        """Before a throw they are those of the move that led there, so that every change is a choice or a throw."""
        if index and not self.findings[index].prospects and self.findings[index - 1].prospects:
            return self.findings[index - 1].after(self.match.line[index - 1].text)
        return self.findings[index].chances

    def _ask(self) -> bool:
        """Start the next job, if any. True if the turning points have come to stand instead."""
        match, first = self.match, len(self.findings)
        question = self._worker, self._store, match
        if first < len(self._open):
            states = self._open[first : first + max(1, round(AT_ONCE / self._seconds))]
            self._errand = first, Errand(*question, survey, states, self._seconds)
        elif (index := self._to_examine()) is not None:
            played = match.line[index].text if index < len(match.line) else None
            known = self.findings[index] if self.moments is not None and played else None
            self._examined.append(index)
            self._errand = index, Errand(*question, examine, match.states[index], played, known, CLOSE_SECONDS)
        elif self.moments is None:
            self._settle()
            return True
        return False

    def _to_examine(self) -> int | None:
        if self.moments is not None:
            index = self.match.index
            curious = index == len(self.losses) or self.grade(index) in (*FAULTS, "praised")
            return index if curious and self.has_choice(index) and index not in self._examined else None
        confirmed = [self._weight(index) * self.losses[index] for index in self._turning_points()]
        to_beat = min(confirmed) if len(confirmed) == TURNING_POINTS else 0
        suspects = {index: self._suspicion(index) for index in self._choices() if index not in self._examined}
        worst = max(suspects, key=suspects.__getitem__, default=None)
        if worst is not None and suspects[worst] > to_beat and len(self._examined) < MOST_EXAMINED:
            return worst
        finest = self._finest()
        return None if finest in self._examined or len(self._examined) > MOST_EXAMINED + 1 else finest

    def _choices(self) -> list[int]:
        return [index for index in range(len(self.losses)) if self.has_choice(index)]

    def _weight(self, index: int) -> float:
        return 1 if self.match.players[self.seat(index)].human else OF_A_COMPUTER

    def _suspicion(self, index: int) -> float:
        """A quick look may only see a mistake one step later."""
        drop = -self.swing(index)
        return self._weight(index) * drop if grade_of(drop) in FAULTS else 0

    def _turning_points(self) -> list[int]:
        faults = (index for index in self._examined if self.grade(index) in FAULTS)
        return sorted(faults, key=lambda index: -self._weight(index) * self.losses[index])[:TURNING_POINTS]

    def _finest(self) -> int | None:
        """The best move that stood out the most from the others. To take a piece is seldom hard to find."""
        merits = {}
        for index in self._choices():
            mends_a_fault = index and self.seat(index - 1) == self.seat(index) and self.grade(index - 1) in FAULTS
            holds = self.shortfall(index) < AS_GOOD and self.swing(index) > -SLIP and not mends_a_fault
            if holds and (lead := self.lead(index)) >= SLIP:
                plainness = 4 if self.match.line[index].victims else 1
                merits[index] = self._weight(index) ** 4 * (lead + self.margin(index)) / plainness
        return max(merits, key=merits.__getitem__, default=None)

    def _settle(self) -> None:
        """A throw that changed much goes before any slip but the worst."""
        faults = self._turning_points()
        serious = [index for index in faults if index == faults[0] or self.grade(index) != "slip"]
        throws = [index for index in range(len(self.losses)) if self.grade(index) in ("lucky", "unlucky")]
        throws.sort(key=lambda index: -abs(self.swing(index)))
        turned = list(dict.fromkeys([*serious, *throws, *faults]))[:TURNING_POINTS]
        self.praised = self._finest()
        self.moments = sorted(turned) + ([] if self.praised is None else [self.praised])
        self.weightiest = turned[0] if turned else self.praised

    # What is known

    @property
    def at_the_result(self) -> bool:
        return self.match.index == len(self.match.line) and self.played.outcome is not None

    def seat(self, index: int) -> int:
        return self.match.states[index].seat

    def has_choice(self, index: int) -> bool:
        return index < len(self.findings) and len(self.findings[index].prospects) > 1

    def _played_chance(self, index: int) -> float:
        return self.findings[index].after(self.match.line[index].text)[self.seat(index)]

    def shortfall(self, index: int) -> float:
        """By how much the search before a move found it worse than the best."""
        return self.findings[index].loss(self.seat(index), self.match.line[index].text) if self.has_choice(index) else 0

    def _other_chances(self, index: int) -> list[float]:
        played = self.match.line[index].text
        return [chances[self.seat(index)] for move, chances in self.findings[index].prospects if move != played]

    def margin(self, index: int) -> float:
        """By how much the move that was played beats every other."""
        return self._played_chance(index) - max(self._other_chances(index))

    def only_way(self, index: int) -> bool:
        """Whether every other move loses for certain."""
        return max(self._other_chances(index)) == 0

    def lead(self, index: int) -> float:
        """By how much it beats them on average."""
        return self._played_chance(index) - fmean(self._other_chances(index))

    def swing(self, index: int) -> float:
        """What a step did to the chance of the seat that made it."""
        return self.graph[index + 1][self.seat(index)] - self.graph[index][self.seat(index)]

    def grade(self, index: int) -> Grade | None:
        """None at the end of the line, and where the review has not come yet."""
        if index + 1 >= len(self.graph):
            return None
        if self.match.line[index].odds:
            swing = self.swing(index)
            return "throw" if abs(swing) < SWING else "lucky" if swing > 0 else "unlucky"
        if not self.has_choice(index):
            return "forced"
        if self.graph[index][self.seat(index)] < HOPELESS:
            return "hopeless"
        grade = "praised" if index == self.praised else grade_of(self.losses[index])
        return "good" if grade == "best" and self.shortfall(index) >= AS_GOOD else grade

    def reason(self, index: int) -> Reason | None:
        """Why a fault is one, or the praised move is good. It takes a close look."""
        if index not in self._reasons and self.findings[index].lines:
            self._reasons[index] = self._find_reason(index)
        return self._reasons.get(index)

    def _find_reason(self, index: int) -> Reason | None:
        rules, state, finding = self.match.rules, self.match.states[index], self.findings[index]
        best, played = finding.lines[0], finding.lines[-1]
        if self.grade(index) not in FAULTS:
            return why_good(rules, state, played)
        if (reason := why_worse(rules, state, played, best)) or rules.possible_throws:
            return reason
        if finding.after(played[0])[state.seat] == 0:
            return Reason("why.lets.forced_win", 1 - state.seat)
        return Reason("why.misses.forced_win") if finding.chances[state.seat] == 1 else None

    def accounts(self) -> list[Account]:
        seats = range(self.match.rules.seats)
        luck, losses = [0.0 for _ in seats], [list[float]() for _ in seats]
        for index, (before, after) in enumerate(zip(self.graph, self.graph[1:], strict=False)):
            if self.match.line[index].odds:
                luck = [so_far + new - old for so_far, new, old in zip(luck, after, before, strict=True)]
            elif self.losses[index]:
                losses[self.seat(index)].append(self.losses[index])
        grades = [list(map(grade_of, own)) for own in losses]
        return [Account(luck[s], sum(losses[s]), grades[s].count("mistake"), grades[s].count("blunder")) for s in seats]
