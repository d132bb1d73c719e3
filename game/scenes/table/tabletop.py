"""The cloth with a match's board on it, turned toward a player, with the last move, the dice and the news."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence

from pygame import FRect, Surface

from game.play.match import Match
from game.rules.picture import Event, Notice, Travel
from game.scenes.names import say
from game.scenes.page import cloth
from game.scenes.scene import Services
from game.scenes.table.toast import Toast
from game.scenes.view.board_view import BoardView
from game.scenes.view.marks import Marks
from game.scenes.view.moments import moment_for
from game.scenes.view.still import view_of
from game.ui.canvas import LEAST_HEIGHT, Canvas
from game.ui.tween import clamp

EDGE = 24
WIDEST = 2000


class Tabletop:
    def __init__(self, services: Services, match: Match, on_notice: Callable[[Notice], object]) -> None:
        self._services, self._match, self._on_notice = services, match, on_notice
        humans = [seat for seat, player in enumerate(match.players) if player.human]
        self.facing = humans[0] if len(humans) == 1 else 0
        self._made_for: tuple[tuple[int, int], int, bool] | None = None
        self._backdrop: Surface | None = None
        self.toast: Toast | None = None
        self._last: Travel | None = None

    def arrange(self, box: FRect) -> None:
        """Share the canvas out between the board's `area` and the `panel` beside it."""
        width = min(box.w, WIDEST)
        left, panel = (box.w - width) / 2, clamp(width - 1380, 480, 540)
        self.panel = FRect(
            left + width - panel - EDGE, (box.h - LEAST_HEIGHT) / 2 + EDGE, panel, LEAST_HEIGHT - 2 * EDGE
        )
        self.area = FRect(left + EDGE / 2, EDGE, width - panel - 2.5 * EDGE, box.h - 2 * EDGE)

    def lay_out(self, canvas: Canvas) -> None:
        """Paint the board anew if the size, the turning or the numbers have changed."""
        self._canvas = canvas
        self.arrange(canvas.box)
        wanted = canvas.size, self.facing, self._services.settings.numbers
        if wanted == self._made_for:
            return
        self._made_for, self.toast = wanted, None
        self.view: BoardView = view_of(self._match, FRect(canvas.pixels(self.area)), facing=self.facing)
        self.view.sound, self.view.on_notice = self._services.sound.play, self._announce
        self._backdrop = cloth(canvas.size).copy()
        self.view.paint_board(self._backdrop, numbers=self._services.settings.numbers)
        self.view.warm_up()
        self.show(glide=False)

    def close(self) -> None:
        self._backdrop, self._made_for = None, None

    def turn_to(self, seat: int) -> None:
        if self.view.board.can_turn and seat != self.facing:
            self.facing = seat
            self._services.scenes.refresh()

    def show(self, *, glide: bool) -> None:
        """Show the match as it stands, with its last throw."""
        match = self._match
        self.view.show(match.rules.picture(match.state), glide=glide)
        thrown = next((move.dice for move in reversed(match.moves) if move.odds), ())
        untouched = next((throw.dice for throw in reversed(match.rules.possible_throws)), ())
        self.view.show_dice(thrown or match.rules.unplayed_dice(match.states[0]) or untouched)
        self.toast = None

    def play(self, events: Sequence[Event]) -> None:
        if any(isinstance(event, Travel) for event in events):
            self._last = None
        self.view.play(events)

    def rest(self) -> None:
        """The animation has ended: mark the last move, dim the dice that are used, and face whoever is to act."""
        match = self._match
        self._last = self._last_travel()
        dice, unplayed = self.view.dice, match.rules.unplayed_dice(match.state)
        used = Counter(dice) - Counter(unplayed) if unplayed else Counter()
        self.view.spent_dice = [dice.index(die) for die in used]
        if self._services.settings.face_player and match.player.human and not match.outcome:
            self.turn_to(match.state.seat)

    def _last_travel(self) -> Travel | None:
        """The whole way that the piece went which moved last."""
        match = self._match
        for index in reversed(range(max(0, match.index - 12), match.index)):
            events = match.rules.events(match.states[index], match.line[index])
            if travels := [event for event in events if isinstance(event, Travel)]:
                legs = [travel for travel in travels if travel.piece.owner == travels[0].piece.owner]
                return legs[0]._replace(route=tuple(place for leg in legs for place in leg.route))
        return None

    def _announce(self, notice: Notice) -> None:
        """The card keeps to the half of the board that the news is not about, or else to the top edge."""
        canvas, area = self._canvas, self.area
        spots = [canvas.units(self.view.tableau.spot(place).center) for place in notice.places]
        side = 1 if spots and spots[0][1] < area.centery else -1
        centre = area.centerx, area.centery + side * min(area.h, 1032) * (0.28 if spots else 0.45)
        text = say(self._services.texts, self._match, notice.note)
        self.toast = Toast(text, moment_for(notice.note.key).picture, centre, calm=self._services.calm)
        self._on_notice(notice)

    def update(self, seconds: float, speed: float) -> bool:
        self.view.calm = self._services.calm
        changed = self.view.update(seconds, speed)
        if self.toast:
            changed |= self.toast.update(seconds)
            self.toast = None if self.toast.gone else self.toast
        return changed

    def draw(self, canvas: Canvas, marks: Marks) -> None:
        if self._backdrop:
            canvas.surface.blit(self._backdrop)
        marks.last = None if self.view.busy else self._last
        self.view.draw(canvas.surface, marks)
        if self.toast:
            self.toast.draw(canvas)
