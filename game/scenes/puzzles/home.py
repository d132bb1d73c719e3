"""The entrance of the puzzle mode: the campaign's map, and beside it every other way to a puzzle."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from functools import partial

from pygame import FRect

from game.modes.puzzle_keeping import DIFFICULTIES, campaign_puzzles, journey, unfinished
from game.play.campaign import AHEAD, CLASSIC_ID
from game.play.level import Level
from game.play.puzzle import Puzzle, Stars
from game.scenes.puzzles import opening
from game.scenes.puzzles.art import draw_star, draw_stars, stars_of
from game.scenes.puzzles.level_map import ChapterTab, Stop, Trail, stops
from game.scenes.puzzles.words import chapter_name, puzzle_name
from game.scenes.scene import Services
from game.storage.levels import campaign
from game.storage.progress import Best
from game.ui.art.plates import STYLES
from game.ui.canvas import Canvas, Point, columns, rows
from game.ui.intents import Action, Intent
from game.ui.layout import Widget, placed
from game.ui.palette import ALERT, GOLD, MUTED
from game.ui.tween import clamp
from game.ui.widgets import FINGER, Button, Drawing, Label, Plate, Stepper, Title

GAP = 14
USUAL_DIFFICULTY = 2
EMBLEM = 112


@dataclass
class Entrance(Widget):
    """A wide card that leads to a puzzle."""

    emblem: Callable[[Canvas, Point], object]
    title: str
    detail: str
    action: Callable[[], object]
    best: Best | None = None
    style: str = "button"

    def draw(self, canvas: Canvas, focused: bool, pressed: bool) -> None:
        box, ink = self.box.move(0, 3 * pressed), STYLES[self.style].ink
        canvas.plate(box, self.style, 22)
        self.emblem(canvas, (box.x + 12 + EMBLEM / 2, box.centery - 3))
        top = box.centery - (44 if self.best is None else 63)
        line = FRect(box.x + EMBLEM + 24, top, box.w - EMBLEM - 34, 44)
        canvas.text(self.title, line, 33, face="bold", colour=ink)
        canvas.text(self.detail, FRect(line.x, line.bottom, line.w, 36), 27, colour=ink)
        if self.best is not None:
            draw_stars(canvas, (line.x + 50, line.bottom + 55), 31, stars_of(self.best))

    def activate(self, position: Point | None) -> None:
        self.action()


class PuzzleHome(opening.PuzzlePage):
    first_focus = "go_on"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.puzzles = campaign_puzzles()
        self.chapter = 0
        self.difficulty = USUAL_DIFFICULTY
        self._followed: str | None = None
        self._refused = False

    def enter(self, canvas: Canvas) -> None:
        """The map follows the player on to a new chapter."""
        store = self.services.store
        self.journey, self.today = journey(store), date.today()
        saved = unfinished(store)
        self._unfinished = saved.puzzle if saved and saved.match.index else None
        if self._followed != self.journey.next:
            self._followed = self.journey.next
            ids = [[entry.id for entry in chapter.levels] for chapter in campaign()]
            self.chapter = next((n for n, levels in enumerate(ids) if self._followed in levels), self.chapter)
        super().enter(canvas)

    def update(self, seconds: float) -> bool:
        if new_day := self.today != date.today():
            self.today = date.today()
            self.refresh()
        return super().update(seconds) or new_day

    def prompts(self) -> list[tuple[Action, str]]:
        return [*super().prompts(), (Action.NEXT, "puzzles.chapter")]

    def handle(self, intent: Intent) -> None:
        self._refused &= intent.action == Action.POINT
        if intent.action in (Action.NEXT, Action.PREVIOUS) and campaign():
            self.services.sound.play("menu")
            self._turn_to((self.chapter + (1 if intent.action == Action.NEXT else -1)) % len(campaign()))
            self.refresh()
        else:
            super().handle(intent)

    def _turn_to(self, chapter: int) -> None:
        self.chapter = chapter
        self.thumbnails.forget_orders()

    def _open(self, puzzle: Puzzle) -> None:
        if puzzle.id in self.journey.open:
            opening.play(self.services, puzzle)
        else:
            self.services.sound.play("refusal")
            self._refused = True

    def _change_difficulty(self, step: int) -> None:
        self.difficulty = DIFFICULTIES[(DIFFICULTIES.index(self.difficulty) + step) % len(DIFFICULTIES)]

    def compose(self) -> Iterator[Widget]:
        yield from self.header(self.texts("puzzles.title"))
        body, frame = self.body, self.frame
        yield placed(FRect(frame.right - 250, 34, 250, 76), Drawing(self._draw_total))
        side = clamp(body.w * 0.27, 410, 470)
        yield from self._entrances(FRect(body.x, body.y, side, body.h - 6))
        if campaign():
            yield from self._map(FRect(body.x + side + 24, body.y, body.w - side - 24, body.h - 6))

    def _draw_total(self, canvas: Canvas, box: FRect) -> None:
        earned = sum(self.services.store.progress.best(level).stars for level in self.puzzles)
        total = self.texts("puzzles.out_of", n=earned, total=len(Stars._fields) * len(self.puzzles))
        canvas.plate(box, "glass", box.h / 2)
        draw_star(canvas, (box.x + 44, box.centery), 44, lit=True)
        canvas.text(total, FRect(box.x + 72, box.y, box.w - 90, box.h), 32, face="bold", align="centre")

    def _entrances(self, column: FRect) -> Iterator[Widget]:
        services, texts = self.services, self.texts
        *cards, rest = rows(column, 5, GAP)[:4]
        yield self._go_on(cards[0])
        yield self._daily(cards[1])
        if classic := self.puzzles.get(CLASSIC_ID):
            best, detail = services.store.progress.best(CLASSIC_ID), texts("puzzles.classic_detail")
            action = partial(opening.play, services, classic)
            yield placed(
                cards[2],
                Entrance(self._board(classic.level), texts("puzzles.classic"), detail, action, best, key="classic"),
            )
        random = FRect(rest.topleft, (rest.w, 2 * FINGER + 50))
        button, dial = rows(random.inflate(-28, -28), 2, 10)
        yield placed(random, Plate())
        yield placed(
            button, Button(texts("puzzles.random"), lambda: opening.play_random(services, self.difficulty), "shuffle")
        )
        yield placed(
            dial, Stepper("", texts(f"puzzles.difficulty.{self.difficulty}"), self._change_difficulty, key="difficulty")
        )
        if services.installation.own_levels:
            own = FRect(column.x, random.bottom + GAP, column.w, column.bottom - random.bottom - GAP)
            yield placed(own, Button(texts("puzzles.own"), self.routes.own_puzzles, "pencil"))

    def _board(self, level: Level) -> Callable[[Canvas, Point], None]:
        return lambda canvas, centre: self.thumbnails.draw(canvas, level, centre, EMBLEM)

    def _go_on(self, box: FRect) -> Widget:
        puzzle = self._unfinished or self.puzzles.get(self.journey.next or "")
        if puzzle is None:
            return placed(box, Title(self.texts("puzzles.all_solved"), 48))
        title = "resume" if self._unfinished else "go_on" if self.journey.solved else "begin"
        words = self.texts(f"puzzles.{title}"), puzzle_name(self.texts, puzzle)
        action = partial(opening.play, self.services, puzzle)
        return placed(box, Entrance(self._board(puzzle.level), *words, action, style="primary", key="go_on"))

    def _daily(self, box: FRect) -> Widget:
        progress, texts = self.services.store.progress, self.texts
        streak = progress.streak(self.today)
        detail = texts("puzzles.streak", n=streak) if streak else texts.date(self.today)

        def emblem(canvas: Canvas, centre: Point) -> None:
            canvas.icon("flame" if streak else "calendar", centre, EMBLEM * 0.72, GOLD)

        def action() -> None:
            opening.play_daily(self.services, date.today())

        return placed(
            box, Entrance(emblem, texts("puzzles.daily"), detail, action, progress.daily(self.today), key="daily")
        )

    def _map(self, box: FRect) -> Iterator[Widget]:
        texts, chapter = self.texts, campaign()[self.chapter]
        yield from self._tabs(FRect(box.topleft, (box.w, FINGER)))
        sheet = FRect(box.x, box.y + FINGER + GAP, box.w, box.h - FINGER - GAP)
        yield placed(sheet, Plate("glass", 28))
        name, note = columns(FRect(sheet.x + 30, sheet.y + 8, sheet.w - 60, 68), 1, 1)
        yield placed(name, Title(chapter_name(texts, chapter.id), 46, "left"))
        solved = [entry.id in self.journey.solved for entry in chapter.levels]
        if self._refused:
            yield placed(note, Label(texts("puzzles.locked", n=AHEAD), 28, "bold", ALERT, "right"))
        else:
            yield placed(
                note, Label(texts("puzzles.solved_count", n=sum(solved), total=len(solved)), 28, "text", MUTED, "right")
            )
        field = FRect(sheet.x, name.bottom, sheet.w, sheet.bottom - name.bottom - 14)
        boxes = stops(field, len(chapter.levels))
        yield placed(field, Trail(boxes, solved))
        for entry, stop in zip(chapter.levels, boxes, strict=True):
            yield self._stop(self.puzzles[entry.id], stop)

    def _stop(self, puzzle: Puzzle, box: FRect) -> Widget:
        way = self.journey
        return placed(
            box,
            Stop(
                puzzle.level,
                puzzle_name(self.texts, puzzle),
                self.services.store.progress.best(puzzle.id),
                self.thumbnails,
                partial(self._open, puzzle),
                number=way.order.index(puzzle.id) + 1,
                locked=puzzle.id not in way.open,
                next=puzzle.id == self._followed,
                key=f"level:{puzzle.id}",
            ),
        )

    def _tabs(self, row: FRect) -> Iterator[Widget]:
        for index, box in enumerate(columns(row, *[1] * len(campaign()), gap=8)):
            levels = campaign()[index].levels
            share = sum(entry.id in self.journey.solved for entry in levels) / len(levels)
            action = partial(self._turn_to, index)
            yield placed(box, ChapterTab(index + 1, share, index == self.chapter, action, key=f"chapter:{index + 1}"))
