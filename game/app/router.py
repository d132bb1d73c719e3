"""The one place that knows every screen. Each is imported when first asked for, so that the menu is up sooner."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from game.modes.night_plan import NightPlan
from game.play.match import Match, Player
from game.play.night import SLOT as NIGHT_SLOT
from game.play.record import MatchRecord
from game.rules.catalog import Game
from game.scenes.learning import offer_lesson
from game.scenes.scene import Services
from game.storage.levels import Entry

if TYPE_CHECKING:
    from game.scenes.table.parts import Parts


class Router:
    """The `ScreenRoutes` of the box."""

    def __init__(self, services: Services) -> None:
        self._services, self._push = services, services.scenes.push

    def setup(self, game: Game) -> None:
        from game.scenes.setup.setup import SetupPage

        self._push(SetupPage(self._services, game))
        offer_lesson(self._services, game)

    def company(self) -> None:
        self.scores()

    def name_entry(
        self, title: str, name: str, done: Callable[[str], object], known: Sequence[str] = (), taken: Sequence[str] = ()
    ) -> None:
        from game.scenes.name_entry import NameEntry

        self._push(NameEntry(self._services, title, name, done, known, taken))

    def lots(self, match: Match, listed: Sequence[Player]) -> None:
        from game.scenes.setup.lots import Lots

        self._push(Lots(self._services, match, listed))

    def table(self, match: Match) -> None:
        """The table that a new or saved match is played at."""
        if match.slot == NIGHT_SLOT:
            from game.scenes.night.round import round_parts

            self._table(match, round_parts)
        elif match.game.id == "solo" and match.player.human:
            self.puzzle(match)
        else:
            from game.scenes.table.play import match_parts

            self._table(match, match_parts)

    def puzzle(self, match: Match, solved: Callable[[tuple[str, ...]], object] | None = None) -> None:
        """`solved` gets the jumps of a solution."""
        from game.scenes.puzzles.play import puzzle_parts

        self._table(match, partial(puzzle_parts, solved=solved))

    def replay(self, match: Match) -> None:
        from game.scenes.replay import replay_parts

        record = MatchRecord.of(match)
        self._table(record._replace(moves=(), undone=record.moves, ending=None).replay(), replay_parts)

    def lesson(self, game: Game) -> None:
        from game.modes.lesson_run import LessonRun
        from game.scenes.lesson import lesson_parts

        run = LessonRun(game)
        self._table(run.match, partial(lesson_parts, run))

    def _table(self, match: Match, parts: Callable[..., Parts]) -> None:
        from game.scenes.table.table import Table

        self._push(Table(self._services, match, parts))

    def resume(self, slot: str) -> None:
        """Go on with a saved match. If it cannot be read, the store tells the player why."""
        match, night = self._services.store.load(slot), self._services.store.night
        if slot == NIGHT_SLOT and night and not (match and night.awaits(match) and not match.outcome):
            self.night()
        elif match:
            self.table(match)
        else:
            self._services.scenes.refresh()

    def rules(self, game: Game) -> None:
        from game.scenes.rules_pages import RulesPages

        self._push(RulesPages(self._services, game))

    def night(self) -> None:
        """The setup of a new night, or the scoreboard or podium of the one under way."""
        from game.modes.night_keeping import catch_up
        from game.scenes.night.podium import Podium
        from game.scenes.night.scoreboard import Scoreboard

        services, night = self._services, self._services.store.night
        if night is None:
            self.night_players(())
            return
        unfinished = catch_up(services.store, night)
        self._push(Podium(services, night) if night.finished else Scoreboard(services, night, unfinished))

    def night_players(self, players: Sequence[Player]) -> None:
        from game.scenes.night.players import PlayersPage

        self._push(PlayersPage(self._services, players))

    def night_games(self, plan: NightPlan, begin: Callable[[], object]) -> Callable[[], None]:
        """The way to one page, which stays as it was left, so that a step back loses nothing."""
        from game.scenes.night.games import GamesPage

        return partial(self._push, GamesPage(self._services, plan, begin))

    def puzzles(self) -> None:
        from game.scenes.puzzles.home import PuzzleHome

        self._push(PuzzleHome(self._services))

    def daily_puzzle(self) -> None:
        from game.scenes.puzzles.opening import play_daily

        play_daily(self._services, date.today())

    def own_puzzles(self) -> None:
        from game.scenes.puzzles.own import OwnPuzzles

        self._push(OwnPuzzles(self._services))

    def editor(self, entry: Entry | None) -> None:
        from game.scenes.puzzles.editor import Editor

        self._push(Editor(self._services, entry))

    def scores(self) -> None:
        from game.scenes.scores.scores import ScoresPage

        self._push(ScoresPage(self._services))

    def settings(self) -> None:
        from game.scenes.settings import SettingsPage

        self._push(SettingsPage(self._services))
