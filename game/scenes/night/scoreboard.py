"""Between two rounds: the standings, and the round that comes next."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.boards.view.still import still
from game.modes.night_keeping import replace_night
from game.play.match import Match
from game.play.night import BIG_WIN, DRAW, FEWEST_PLAYERS, WIN, Night
from game.rules.catalog import GAMES
from game.scenes.avatars import draw_avatar, side_look
from game.scenes.claims import pad_of
from game.scenes.lesson_offer import offer_lesson
from game.scenes.menu.cards import sample_match
from game.scenes.names import game_name
from game.scenes.night.standings import Standings
from game.scenes.night.words import duration, guests, listing
from game.scenes.page import Page, confirm
from game.scenes.scene import Services
from game.ui.canvas import Canvas, centred, columns, rows
from game.ui.intents import Action, Device, Intent
from game.ui.layout import Widget, placed
from game.ui.palette import GOLD, MUTED, PAINTS
from game.ui.widgets import FINGER, Button, Drawing, Label, Plate, Title


class Scoreboard(Page):
    """`unfinished` is the match of the round to play now, if that has been begun."""

    first_focus = "play"

    def __init__(self, services: Services, night: Night, unfinished: Match | None) -> None:
        super().__init__(services)
        assert night.current is not None
        self.night, self.unfinished = night, unfinished
        self.round, *self._later = night.rounds[night.current :]
        self.game = GAMES[self.round.game]
        self.standings = Standings(services, night)

    def enter(self, canvas: Canvas) -> None:
        self.canvas = canvas
        match = self.unfinished or sample_match(self.game, self.round.options)
        if not self.unfinished:
            match.players = [guests(self.texts, self.night)[number] for number in self.round.seats]
        self._picture = still(match, canvas.pixels(self._picture_box).size)
        super().enter(canvas)

    def update(self, seconds: float) -> bool:
        return self.standings.update(seconds)

    def handle(self, intent: Intent) -> None:
        if intent.action == Action.RULES:
            self.routes.rules(self.game)
        elif intent.action == Action.HINT and intent.device.kind == "pad":
            self._pass_on(intent.device)
        super().handle(intent)

    def _pass_on(self, pad: Device) -> None:
        """Claims do not outlast a restart. Each press gives a pad to the next person without one, then to nobody."""
        services = self.services
        had = services.claims.pop(pad, None)
        free = [player for player in self.night.players if player.human and not pad_of(services, player)]
        if following := free[free.index(had) + 1 :] if had and had in free else free:
            services.claims[pad] = following[0]
        services.sound.play("select" if following else "back")

    def prompts(self) -> list[tuple[Action, str]]:
        claim = [(Action.HINT, "setup.claim")] * (self.services.devices.last.kind == "pad")
        return [*super().prompts(), (Action.RULES, "pause.rules"), *claim]

    @property
    def _halves(self) -> list[FRect]:
        return columns(self.body, 1, 1, gap=32)

    @property
    def _picture_box(self) -> FRect:
        sheet = self._halves[1]
        return FRect(sheet.x + 28, sheet.y + 140, sheet.w - 56, sheet.h - 560)

    def compose(self) -> Iterator[Widget]:
        yield from self.header(self.texts("menu.night"))
        left, right = self._halves
        yield from self._so_far(left)
        yield from self._next_round(right)

    def _so_far(self, box: FRect) -> Iterator[Widget]:
        texts = self.texts
        table = FRect(box.x, box.y, box.w, box.h - 300)
        yield placed(table, Drawing(self.standings.draw))
        crowded = any(len(round_.seats) > FEWEST_PLAYERS for round_ in self.night.rounds)
        points = texts("night.points_crowded" if crowded else "night.points", win=WIN, big_win=BIG_WIN, draw=DRAW)
        yield placed(FRect(box.x, table.bottom + 6, box.w, 66), Label(points, 26, colour=MUTED, align="centre"))
        programme = FRect(box.x, table.bottom + 78, box.w, 124)
        yield placed(programme, Plate())
        yield placed(FRect(box.x + 20, programme.y + 8, box.w - 40, 38), Drawing(self._draw_rounds))
        yield placed(FRect(box.x + 20, programme.y + 48, box.w - 40, 70), Label(self._programme(), 27, align="centre"))
        stop = FRect(box.x, box.bottom - FINGER, box.w, FINGER)
        question = "night.stop" if self.night.played else "night.call_off"
        ask = partial(confirm, self.services, question, self._stop)
        yield placed(stop, Button(texts("night.stop.button"), ask, "flag", size=30, key="stop"))

    def _draw_rounds(self, canvas: Canvas, box: FRect) -> None:
        """A mark for each round: the emblem of its winner once it has been played."""
        rounds, players = self.night.rounds, guests(self.texts, self.night)
        pitch = min(box.h + 6, box.w / len(rounds))
        for index, round_ in enumerate(rounds):
            icon, colour = ("play", GOLD) if index == self.night.current else ("ring", MUTED)
            if round_.winner is not None:
                paint = PAINTS[players[round_.winner].colour]
                icon, colour = paint.emblem, paint.light
            elif round_.points:
                icon = "minus"
            canvas.icon(icon, (box.centerx + (index - (len(rounds) - 1) / 2) * pitch, box.centery), pitch * 0.7, colour)

    def _programme(self) -> str:
        texts = self.texts
        games = dict.fromkeys(round_.game for round_ in self._later if round_.game != self.game.id)
        names = [game_name(texts, GAMES[game]) for game in games]
        names[1:] = [texts("night.more_games", n=len(names) - 1)] * (len(names) > 1)
        later = texts("night.later", games=listing(texts, names)) if names else texts("night.last_game")
        return f"{later}\n{texts('night.time_left', time=duration(texts, self.night.minutes_left))}"

    def _next_round(self, sheet: FRect) -> Iterator[Widget]:
        texts, inner = self.texts, sheet.inflate(-56, -48)
        total = len(self.night.rounds)
        count = texts("night.round", n=total - len(self._later), total=total)
        yield placed(sheet, Plate("sheet", 32))
        yield placed(FRect(inner.x, inner.y - 4, inner.w, 42), Label(count, 30, "bold", MUTED, "centre"))
        yield placed(FRect(inner.x, inner.y + 36, inner.w, 78), Title(game_name(texts, self.game), 58))
        yield placed(self._picture_box, Drawing(lambda canvas, box: canvas.image(self._picture, box.center)))
        yield placed(FRect(inner.x, inner.bottom - 392, inner.w, 124), Drawing(self._draw_seats))
        yield placed(
            FRect(inner.x, inner.bottom - 264, inner.w, 64), Label(self._watching(), 26, colour=MUTED, align="centre")
        )
        rules, lesson = columns(FRect(inner.x, inner.bottom - 194, inner.w, FINGER), 1, 1)
        yield placed(rules, Button(texts("pause.rules"), partial(self.routes.rules, self.game), "book", size=30))
        yield placed(lesson, Button(texts("setup.lesson"), partial(self.routes.lesson, self.game), "lesson", size=30))
        caption = texts("setup.continue" if self.unfinished else "setup.start")
        play = FRect(inner.x, inner.bottom - 96, inner.w, 96)
        yield placed(play, Button(caption, self._play, "play", "primary", 40, key="play"))

    def _draw_seats(self, canvas: Canvas, box: FRect) -> None:
        """Two players face each other; more stand in two columns, in their order of play."""
        players = [guests(self.texts, self.night)[number] for number in self.round.seats]
        looks = [side_look(side) for side in self.game.sides] or [("pawn", player.colour) for player in players]
        if len(players) == FEWEST_PLAYERS:
            versus = FRect(box.centerx - 60, box.y + 16, 120, 48)
            canvas.text(self.texts("night.versus"), versus, 32, face="title", colour=GOLD, align="centre")
            for player, look, half in zip(players, looks, columns(box, 1, 1), strict=True):
                draw_avatar(canvas, look, (half.centerx, half.y + 40), 76)
                canvas.text(player.name, FRect(half.x, half.y + 80, half.w, 44), 34, face="bold", align="centre")
            return
        cells = [cell for row in rows(box, (len(players) + 1) // 2, 2) for cell in columns(row, 1, 1)]
        for player, look, cell in zip(players, looks, cells, strict=False):
            cell = centred(cell, min(cell.w, 340), cell.h)
            draw_avatar(canvas, look, (cell.x + 20, cell.centery), min(cell.h, 52))
            canvas.text(player.name, FRect(cell.x + 46, cell.y, cell.w - 46, cell.h), 30, face="bold")

    def _watching(self) -> str:
        players = enumerate(guests(self.texts, self.night))
        names = [player.name for number, player in players if number not in self.round.seats]
        if not names:
            return self.texts(f"games.{self.game.id}.pitch")
        return self.texts("night.watching", n=len(names), names=listing(self.texts, names))

    def _play(self) -> None:
        match = self.unfinished or self.night.next_match(self.services.new_seed())
        assert match is not None
        self.services.store.save(match)
        self.scenes.pop()
        self.routes.table(match)
        if any(player.human for player in match.players):
            offer_lesson(self.services, self.game)

    def _stop(self) -> None:
        self.night.cut_short()
        replace_night(self.services.store, self.night if self.night.rounds else None)
        self.scenes.home()
        if self.night.rounds:
            self.routes.night()
