"""The cards of the menu: a picture of each board, and a few moves played on the one in focus."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from pygame import SRCALPHA, FRect, Rect, Surface

from game.boards.view.still import still, view_of
from game.play.match import Match
from game.play.sample import play_randomly, random_step
from game.rules.catalog import Game, Options
from game.scenes.names import game_name, player_count
from game.ui.canvas import Canvas, Point
from game.ui.fonts import Face
from game.ui.layout import Widget
from game.ui.palette import DARK_INK, GOLD, INK, MUTED
from game.ui.texts import Texts

PICTURE_HEIGHT = 192
DEMO_DELAY, DEMO_PAUSE, DEMO_MOVES = 0.35, 0.12, 6


def sample_match(game: Game, options: Options | None = None) -> Match:
    """A game a little under way. Where a side starts off the board, it is played further."""
    match = Match(game, options, seed=3)
    steps = 70 if match.rules.possible_throws else 0 if all(match.rules.show(match.state).split("|")) else 4
    return play_randomly(match, min(steps, 10) if game.minutes <= 10 else steps, Random(3))


def picture_box(card: FRect) -> FRect:
    return FRect(card.x + 8, card.y + 8, card.w - 16, PICTURE_HEIGHT)


class Demo:
    """A few moves on one card. Then it stands still again, so that a menu left alone costs nothing."""

    def __init__(self, game: Game, size: tuple[int, int]) -> None:
        self.game = game
        self.picture = Surface(size, SRCALPHA)
        self._match, self._random = sample_match(game), Random()
        self._view = view_of(self._match, FRect((0, 0), size).scale_by(0.95), bare=True)
        self._board: Surface | None = None
        self._wait, self._moves = DEMO_DELAY, 0

    @property
    def begun(self) -> bool:
        return self._board is not None

    def update(self, seconds: float) -> bool:
        moved = self._view.update(seconds, 1.2)
        if not self._view.busy and self._moves < DEMO_MOVES and not self._match.outcome:
            self._wait -= seconds
            if self._wait <= 0:
                self._step()
                moved = True
        if moved and self._board:
            self.picture = self._board.copy()
            self._view.draw(self.picture)
        return moved

    def _step(self) -> None:
        if self._board is None:
            self._board = self.picture.copy()
            self._view.paint_board(self._board)
        self._view.play(self._match.play(random_step(self._match, self._random)))
        self._moves += self._view.busy
        self._wait = DEMO_PAUSE * self._view.busy


class Pictures:
    """The boards on the cards. They are drawn one a frame, so that the menu is up at once."""

    def __init__(self) -> None:
        self.ready: dict[str, Surface] = {}
        self._size = (0, 0)

    def resize(self, box: Rect) -> None:
        if box.size != self._size:
            self.ready, self._size = {}, box.size

    def make(self, game: Game) -> None:
        self.ready[game.id] = still(sample_match(game), self._size)


@dataclass
class Card(Widget):
    game: Game
    options: Options  # those that its setup begins with
    texts: Texts
    picture: Callable[[], Surface | None]
    unfinished: bool
    action: Callable[[], object]

    def draw(self, canvas: Canvas, focused: bool, pressed: bool) -> None:
        box, texts = self.box, self.texts
        canvas.plate(box, "lit" if focused else "card", 22)
        if picture := self.picture():
            canvas.image(picture, picture_box(box).center)
        if self.unfinished:
            canvas.plate(FRect(box.right - 56, box.y + 10, 46, 46), "gold", 23)
            canvas.icon("play", (box.right - 32, box.y + 33), 24, DARK_INK)
        words = FRect(box.x + 10, box.y + PICTURE_HEIGHT + 6, box.w - 20, 40)
        name = game_name(texts, self.game)
        face: Face = "title" if canvas.width_of(name, 24, "title") <= words.w else "bold"
        canvas.text(name, words, 31, face=face, colour=GOLD if focused else INK, align="centre")
        canvas.text(texts(f"games.{self.game.id}.pitch"), FRect(words.x, words.bottom, words.w, 60), 24, align="centre")
        draw_facts(canvas, texts, self.game, (box.centerx, box.bottom - 23), self.options)

    def activate(self, position: Point | None) -> None:
        self.action()


def draw_facts(canvas: Canvas, texts: Texts, game: Game, centre: Point, options: Options) -> None:
    """The number of players and the rough duration."""
    x, y = centre
    canvas.icon("people" if game.player_counts[-1] > 1 else "person", (x - 88, y), 26, MUTED)
    canvas.text(player_count(texts, game), FRect(x - 68, y - 16, 60, 32), 24, face="bold", colour=MUTED)
    canvas.icon("clock", (x + 10, y), 24, MUTED)
    minutes = round(game.minutes_with(options))
    canvas.text(texts("ui.minutes", n=minutes), FRect(x + 30, y - 16, 96, 32), 24, face="bold", colour=MUTED)
