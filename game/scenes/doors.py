"""The ways from one part of the box to another.

Each part is imported when its door is first opened: the menu is up sooner, and the parts need not know each other.
"""

from __future__ import annotations

from game.play.match import Match
from game.rules.catalog import Game
from game.scenes.scene import Scene, Services


def table_for(services: Services, match: Match) -> Scene:
    """The table that a new or saved match is played at."""
    if match.slot == "night":
        from game.scenes.night.table import NightTable

        return NightTable(services, match)
    if match.rules.seats == 1 and match.player.human:
        from game.scenes.puzzles.table import PuzzleTable

        return PuzzleTable(services, match)
    from game.scenes.table.play import PlayTable

    return PlayTable(services, match)


def resume(services: Services, slot: str) -> None:
    """Go on with a saved match. If it cannot be read, the store tells the player why."""
    match, night = services.store.load(slot), services.store.night
    if slot == "night" and night and not (match and night.awaits(match) and not match.outcome):
        open_night(services)  # its scoreboard, or its podium
    elif match:
        services.scenes.push(table_for(services, match))
    else:
        services.scenes.refresh()


def open_game(services: Services, game: Game) -> None:
    from game.scenes.lesson import offer_lesson
    from game.scenes.setup.setup import SetupPage

    services.scenes.push(SetupPage(services, game))
    offer_lesson(services, game)


def open_lesson(services: Services, game: Game) -> None:
    from game.scenes.lesson import LessonTable

    services.scenes.push(LessonTable(services, game))


def open_rules(services: Services, game: Game) -> None:
    from game.scenes.rules_pages import RulesPages

    services.scenes.push(RulesPages(services, game))


def open_puzzles(services: Services) -> None:
    from game.scenes.puzzles.home import PuzzleHome

    services.scenes.push(PuzzleHome(services))


def open_night(services: Services) -> None:
    from game.scenes.night.home import night_scene

    services.scenes.push(night_scene(services))


def open_scores(services: Services) -> None:
    from game.scenes.scores.scores import ScoresPage

    services.scenes.push(ScoresPage(services))


def open_settings(services: Services) -> None:
    from game.scenes.settings import SettingsPage

    services.scenes.push(SettingsPage(services))
