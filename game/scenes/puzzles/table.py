"""The table of every match of Solo: par and stars, and a solver that hints, warns, rewinds and shows the way."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.boards.view.marks import HINT
from game.modes.coach import NOWHERE, Coach
from game.modes.puzzle_keeping import displaced_by, drop, keep, puzzle_of
from game.play.match import Match
from game.play.puzzle import Attempt, Source
from game.rules.core import Move
from game.rules.picture import Note, Place
from game.scenes.names import say
from game.scenes.page import Answer, confirm
from game.scenes.puzzles import opening
from game.scenes.puzzles.panel import FIGURES_HEIGHT, ShortcutButton, figures
from game.scenes.puzzles.pause import PuzzlePause
from game.scenes.puzzles.result import PuzzleResult
from game.scenes.puzzles.words import puzzle_name
from game.scenes.scene import Scene, Services
from game.scenes.table.move_entry import Picked
from game.scenes.table.panel import Guidance
from game.scenes.table.play import PlayTable
from game.scenes.table.tools import ToolButton
from game.ui.canvas import columns
from game.ui.intents import Action, Device, Intent
from game.ui.layout import Widget, placed
from game.ui.palette import ALERT, MUTED
from game.ui.widgets import Button

WARNING_SECONDS, ANSWER_SECONDS = 2.0, 8.0  # how long the solver may think unasked, and when asked
SHOWING_SECONDS = 0.45  # the least time for a jump that is shown, so that it can be followed at any pace
READING_SECONDS = 0.6  # asking again before a hint can have been seen is a double tap, and no wish to be shown
CLEARANCE = 28  # more room between Restart and Undo
_STOPPERS = (Action.CONFIRM, Action.BACK, Action.HINT)


class PuzzleTable(PlayTable):
    def __init__(
        self, services: Services, match: Match, solved: Callable[[tuple[str, ...]], object] | None = None
    ) -> None:
        super().__init__(services, match)
        self._solved = solved
        self.puzzle = puzzle_of(match)
        self.coach = Coach(services.worker, self.puzzle.level)
        self.showing = False  # the solver plays
        self._wish: Callable[[], bool] | None = None  # tried every frame, until the solver's answer lets it come true
        self._told_hopeless = False
        self._since_jump = self._since_hint = 0.0
        self.own_jumps = 0  # how many had been made when the solver last took over
        self._displaced = displaced_by(services.store, self.attempt)

    @property
    def attempt(self) -> Attempt:
        return Attempt(self.puzzle, self.match)

    @property
    def hopeless(self) -> bool:
        """As far as the player may know: by the warning, or from having asked."""
        told = self.services.settings.solo_warning or self._told_hopeless
        return told and self.coach.hopeless(self.attempt.jumps)

    @property
    def can_rewind(self) -> bool:
        return self.hopeless and not self.coach.hopeless(())

    @property
    def saved(self) -> bool:
        return super().saved and self.puzzle.source != Source.TRIAL

    @property
    def way_out(self) -> Answer:
        text, icon = ("to_editor", "pencil") if self.puzzle.source == Source.TRIAL else ("to_puzzles", "puzzle")
        return Answer(f"puzzles.{text}", lambda: opening.leave(self.services, self), icon)

    # Playing

    def offered(self) -> Sequence[Move]:
        """Even the only jump is the player's own to find."""
        return () if self.showing else self.match.legal

    def undo_point(self) -> int | None:
        return self.match.undo_point()

    @property
    def _jumper(self) -> Place | None:
        """Where the piece stands that jumped last."""
        return self.match.moves[-1].picks[-1] if self.match.index else None

    def picked(self, result: Picked) -> None:
        """Whoever taps the piece that has just jumped puts it down, yet may well mean to jump on with it."""
        if isinstance(result, Note) and self.entry:
            picks = self._jumper, *self.entry.refused
            result = next((move for move in self.match.legal if move.picks == picks), result)
        super().picked(result)

    def entered(self, move: Move) -> None:
        if self._has_room(partial(self.entered, move)):
            self.attempt.player_jumps()
            super().entered(move)

    def _has_room(self, retry: Callable[[], object]) -> bool:
        """The first jump or hint takes the place of another unfinished puzzle, so that is asked first."""

        def make_room() -> None:
            self._displaced = None
            retry()

        if self._displaced:
            name = puzzle_name(self.texts, self._displaced.puzzle)
            confirm(self.services, "confirm.other_puzzle", make_room, name=name)
        return self._displaced is None

    def go_to(self, index: int) -> None:
        self.showing = False
        super().go_to(index)

    def ask_restart(self) -> None:
        if self.attempt.restart_drops_jumps:
            confirm(self.services, "confirm.restart", self.restart)
        else:
            self.restart()

    def restart(self, *, rotate: bool = False) -> None:
        """A new attempt, without the help of the last. If there was none, redo brings the jumps back."""
        self.scenes.pop_to(self)
        self.showing = self._told_hopeless = False
        if self.attempt.helped or self.match.outcome:
            if not self._displaced:  # the slot is still another puzzle's
                drop(self.services.store, self.attempt)
            self.set_match(self.attempt.afresh().match)
        else:
            self.go_to(0)
        if self.match.line:
            self.tell(self.texts("puzzles.restarted"))

    def changed(self) -> None:
        self._told_hopeless &= self.coach.hopeless(self.attempt.jumps)
        keep(self.services.store, self.attempt)
        if self._solved and self.attempt.solved:
            self._solved(self.attempt.jumps)

    def finished(self) -> None:
        if self._wish is None:
            super().finished()

    def result(self) -> Scene:
        return PuzzleResult(self.services, self)

    # Help

    def ask_hint(self) -> None:
        """The hint button always does the next helpful thing."""
        if self.can_rewind:
            self.rewind()
        elif self.hinted:
            if self._since_hint >= READING_SECONDS:
                self.show_me()
        elif not self.match.outcome:
            self._ask(lambda: self._once_solvable(lambda: self.show_hint(self._next_jump())))

    def show_me(self) -> None:
        self._ask(lambda: self._once_solvable(self._take_over))

    def rewind(self) -> None:
        self._ask(self._try_rewind)

    def stop_showing(self) -> None:
        self.go_to(self.match.index)

    def _ask(self, wish: Callable[[], bool]) -> None:
        if self._has_room(partial(self._ask, wish)):
            self._wish = wish
            self.tell(self.texts("puzzles.thinking"), HINT)

    def _once_solvable(self, action: Callable[[], object]) -> bool:
        verdict = self.coach.verdict(self.attempt.jumps, ANSWER_SECONDS)
        if verdict is None:
            return False
        if verdict.status == "unknown":
            self._give_up("puzzles.dont_know")
            return True
        self.attempt.take_help()
        self._told_hopeless = verdict.status == "unsolvable"
        self.changed()
        if self._told_hopeless:
            self.services.sound.play("notice")
            self.tell("")
        else:
            action()
        return True

    def _give_up(self, text: str) -> None:
        self.coach.stop()  # so that asking again is a new try
        self.tell(self.texts(text))

    def _next_jump(self) -> Move:
        return self.match.rules.find(self.match.state, self.coach.rest_of_solution(self.attempt.jumps)[0])

    def advice(self, move: Move) -> str:
        return self.texts("puzzles.hint")

    def _take_over(self) -> None:
        self.go_to(self.match.index)
        self.showing, self._since_jump, self.own_jumps = True, 0, self.match.index

    def automatic(self) -> Move | None:
        if not self.showing or self._since_jump < SHOWING_SECONDS:
            return None
        self._since_jump = 0
        self.attempt.solver_jumps()
        return self._next_jump()

    def _try_rewind(self) -> bool:
        kept = self.coach.rewind_point(self.attempt.jumps, ANSWER_SECONDS)
        if kept == NOWHERE:
            self._give_up("puzzles.no_way_back")
        elif kept is not None:
            taken_back = self.match.index - kept
            self.attempt.take_help()
            self.go_to(kept)
            self.tell(self.texts("puzzles.rewound", n=taken_back), HINT)
        return kept is not None

    def _consult(self) -> bool:
        """Whether the solver has brought news."""
        if self._wish:
            granted = not self.tabletop.view.busy and self._wish()
            self._wish = None if granted else self._wish
            return granted
        if not self.services.settings.solo_warning or self.match.outcome or self.hopeless:
            return False
        self.coach.verdict(self.attempt.jumps, WARNING_SECONDS)
        return self.hopeless

    def interrupt(self) -> None:
        super().interrupt()
        self.coach.stop()
        self._wish = None

    def update(self, seconds: float) -> bool:
        self._since_jump += seconds
        self._since_hint = self._since_hint + seconds if self.hinted else 0
        changed = super().update(seconds)
        if news := self._consult():
            self.refresh()
        return changed or news

    @property
    def keeps_people_waiting(self) -> bool:
        return self.showing or self._wish is not None

    # Input

    def tools(self) -> Sequence[ToolButton]:
        free = not (self.showing or self.match.outcome)
        return [tool._replace(enabled=free) if tool.shortcut == Action.HINT else tool for tool in super().tools()]

    def pause(self, unplugged: Device | None = None) -> None:
        self.scenes.push(PuzzlePause(self.services, self, unplugged=unplugged))

    def handle(self, intent: Intent) -> None:
        if self.showing and intent.action in _STOPPERS:
            self.stop_showing()
        else:
            super().handle(intent)

    def leave(self) -> None:
        super().leave()
        self.showing = False

    # The screen

    def title(self) -> str:
        return puzzle_name(self.texts, self.puzzle)

    def guidance(self) -> tuple[str, str]:
        texts = self.texts
        goal = texts("puzzles.goal_finish" if self.puzzle.level.finish else "puzzles.goal")
        if self.showing:
            return goal, texts("puzzles.showing")
        if self.entry is None:
            return goal, ""
        if self._jumper and self.entry.picker.selected == self._jumper:
            button = self._cap(Action.BACK) if len(self.entry.picker.starts) > 1 else None
            return goal, texts("puzzles.jump_on_or_not", button=button) if button else texts("puzzles.jump_on")
        return goal, say(texts, self.match, self.entry.picker.prompt())

    def _news(self) -> tuple[str, str]:
        if self.remark:
            return self.remark, self.remark_colour
        if self.hopeless:
            return self.texts("puzzles.hopeless" if self.can_rewind else "puzzles.impossible"), ALERT
        return self.texts("puzzles.helped") if self.attempt.helped else "", MUTED

    def panel(self, box: FRect) -> Iterator[Widget]:
        yield from figures(self.services, self.attempt, box)
        rest = FRect(box.x, box.y + FIGURES_HEIGHT, box.w, box.h - FIGURES_HEIGHT - CLEARANCE)
        yield placed(rest, Guidance(*self.guidance(), *self._news()))

    def _cap(self, action: Action) -> str | None:
        devices = self.services.devices
        return devices.label(action, devices.last) if devices.last.kind in ("keyboard", "pad") else None

    def buttons(self, row: FRect) -> Iterator[Widget]:
        texts, row = self.texts, row.move(0, -CLEARANCE)
        if self.showing:
            cap = self._cap(Action.CONFIRM)
            yield placed(
                row, ShortcutButton(texts("puzzles.stop"), self.stop_showing, "pause", "primary", cap=cap, key="stop")
            )
            return
        left, right = columns(row, 1, 1.15, gap=8)
        begun = bool(self.match.index or self.attempt.helped)
        yield placed(left, Button(texts("puzzles.restart"), self.ask_restart, "restart", size=28, enabled=begun))
        cap = self._cap(Action.HINT) if self.can_rewind or self.hinted else None
        if self.can_rewind:
            yield placed(right, ShortcutButton(texts("puzzles.rewind"), self.rewind, "first", "primary", 28, cap=cap))
        else:
            possible = not (self.match.outcome or self.hopeless)
            yield placed(
                right, ShortcutButton(texts("puzzles.show"), self.show_me, "eye", size=28, cap=cap, enabled=possible)
            )
