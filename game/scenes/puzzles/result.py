"""The end of a puzzle: its stars one by one, and the way on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.boards.view.effects import Particles
from game.modes.puzzle_keeping import campaign_puzzles, journey
from game.play.puzzle import Source
from game.scenes.page import Answer
from game.scenes.puzzles import opening
from game.scenes.puzzles.art import draw_disc, draw_star
from game.scenes.scene import Services
from game.scenes.table.result import ResultPage
from game.ui.canvas import Canvas, rows
from game.ui.layout import Widget, placed
from game.ui.palette import GOLD, INK, MUTED
from game.ui.tween import overshoot
from game.ui.widgets import FINGER, Button, Drawing, Label, Plate, Title

if TYPE_CHECKING:
    from game.scenes.puzzles.table import PuzzleTable

STAR_SECONDS, POP_SECONDS = 0.5, 0.35  # from one star to the next, and for one to spring up
STAR_PLACES = ((-136, 14, 104), (0, -8, 136), (136, 14, 104))  # from the middle, and the size
POP_SIZES = 12  # a star grows in so many steps, each a picture of its own


class PuzzleResult(ResultPage):
    table: PuzzleTable

    def __init__(self, services: Services, table: PuzzleTable) -> None:
        super().__init__(services, table)
        self.attempt = table.attempt
        self.stars = self.attempt.stars
        self._earned = [index for index, earned in enumerate(self.stars) if earned]
        self._end = len(self._earned) * STAR_SECONDS + POP_SECONDS
        self._age = self._end if services.calm else 0.0
        if self.attempt.solved and not self.stars.solved:
            self.shower = Particles()  # no fanfare for the solver

    def growth(self, star: int) -> float:
        """Below 0 until a star appears, and 1 or more once it has come to rest."""
        if star not in self._earned:
            return -1
        return (self._age - (self._earned.index(star) + 1) * STAR_SECONDS) / POP_SECONDS

    def update(self, seconds: float) -> bool:
        waiting, moving = [star for star in self._earned if self.growth(star) < 0], self._age < self._end
        self._age = min(self._end, self._age + seconds * min(self.services.speed, 2))
        for star in waiting:
            if self.growth(star) >= 0:
                self.services.sound.play("star", 2 * star)
        return super().update(seconds) or moving

    def answers(self) -> Sequence[Answer]:
        table = self.table
        again = Answer("result.again" if self.stars.solved else "pause.restart", table.ask_restart, "restart")
        if self.stars.solved:
            answers = [*self._onward(), table.way_out, again, *self.looking_back()[:1]]
        elif self.attempt.solved:
            answers = [again._replace(text="puzzles.try_yourself"), *self._onward(), table.way_out]
            if table.own_jumps:
                answers.append(Answer("puzzles.to_own_jumps", self._to_own_jumps, "undo"))
        else:
            rewind = [Answer("puzzles.rewind", self._rewind, "first")] * (not table.coach.hopeless(()))
            answers = [*self.looking_back()[1:], *rewind * bool(self.match.index), again, table.way_out]
        return [answers[0]._replace(style="primary"), *answers[1:]]

    def _onward(self) -> list[Answer]:
        services, puzzle = self.services, self.attempt.puzzle
        if puzzle.source == Source.RANDOM:
            return [
                Answer("puzzles.another", partial(opening.play_random, services, int(puzzle.id), self.table), "play")
            ]
        if puzzle.source == Source.CAMPAIGN and (following := journey(services.store).after(puzzle.id)):
            action = partial(opening.play, services, campaign_puzzles()[following], self.table)
            return [Answer("puzzles.next", action, "play")]
        return []

    def _to_own_jumps(self) -> None:
        self.scenes.pop()
        self.table.go_to(self.table.own_jumps)

    def _rewind(self) -> None:
        self.scenes.pop()
        self.table.rewind()

    def back(self) -> None:
        opening.leave(self.services, self.table)

    def words(self) -> tuple[str, str]:
        texts, puzzle = self.texts, self.attempt.puzzle
        headline, reason = super().words()
        if not self.attempt.solved:
            return headline, reason
        if not self.stars.solved:
            return texts("puzzles.shown"), texts("puzzles.shown_reason")
        if puzzle.source == Source.DAILY:
            reason = texts("puzzles.streak", n=self.services.store.progress.streak(date.fromisoformat(puzzle.id)))
        return texts("puzzles.perfect") if all(self.stars) else headline, reason

    def star_captions(self) -> list[str]:
        texts, attempt, par = self.texts, self.attempt, self.attempt.puzzle.par
        against_par = "puzzles.star.par" if self.stars.within_par else "puzzles.star.over_par"
        return [
            texts("puzzles.star.solved", n=attempt.moves),
            texts("puzzles.star.alone" if self.stars.without_help else "puzzles.star.helped"),
            texts(against_par, n=par) if par else texts("puzzles.star.no_par"),
        ]

    def draw_emblem(self, canvas: Canvas, box: FRect) -> None:
        for star, (across, down, size) in enumerate(STAR_PLACES):
            centre = box.centerx + across, box.centery + down
            draw_star(canvas, centre, size, lit=False)
            if (grown := round(overshoot(self.growth(star)) * POP_SIZES) / POP_SIZES) > 0:
                draw_star(canvas, centre, size * grown, lit=True)

    def _draw_captions(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box)
        for star, (caption, row) in enumerate(
            zip(self.star_captions(), rows(box.inflate(-28, -16), 3, 0), strict=True)
        ):
            lit = self.growth(star) >= 0
            canvas.icon("star" if lit else "star_outline", (row.x + 20, row.centery), 34, GOLD if lit else MUTED)
            canvas.text(caption, FRect(row.x + 50, row.y, row.w - 50, row.h), 28, colour=INK if lit else MUTED)

    def _draw_left_over(self, canvas: Canvas, box: FRect) -> None:
        draw_disc(canvas, (box.centerx, box.y + 56), 84)
        words = FRect(box.x, box.y + 112, box.w, 48)
        canvas.text(
            self.texts("puzzles.left", n=self.attempt.pieces), words, 32, face="bold", colour=GOLD, align="centre"
        )

    def compose(self) -> Iterator[Widget]:
        column, answers = self.table.tabletop.panel, self.answers()
        inner, (headline, reason) = column.inflate(-56, -56), self.words()
        x, y, width = inner.x, inner.y, inner.w
        yield placed(column, Plate("sheet", 32))
        yield placed(FRect(x, y, width, 44), Label(self.table.title(), 32, "bold", MUTED, "centre"))
        yield placed(FRect(x, y + 56, width, 160), Drawing(self.draw_emblem))
        yield placed(FRect(x, y + 220, width, 90), Title(headline, 64))
        yield placed(FRect(x, y + 310, width, 80), Label(reason, 28, align="centre"))
        if self.stars.solved:
            yield placed(FRect(x, y + 396, width, 172), Drawing(self._draw_captions))
        elif not self.attempt.solved:
            yield placed(FRect(x, y + 396, width, 172), Drawing(self._draw_left_over))
        height = len(answers) * (FINGER + 14) - 12
        for answer, box in zip(
            answers, rows(FRect(x, inner.bottom - height, width, height), len(answers)), strict=True
        ):
            yield placed(
                box, Button(self.texts(answer.text), answer.action or self.back, answer.icon, answer.style, 30)
            )
