"""The way into a games night, at whatever point it stands."""

from __future__ import annotations

from game.modes.night_keeping import catch_up
from game.scenes.night.players import PlayersPage
from game.scenes.night.podium import Podium
from game.scenes.night.scoreboard import Scoreboard
from game.scenes.scene import Scene, Services


def night_scene(services: Services) -> Scene:
    """The setup of a new night, or the scoreboard or podium of the one under way."""
    night = services.store.night
    if night is None:
        return PlayersPage(services)
    unfinished = catch_up(services.store, night)
    return Podium(services, night) if night.finished else Scoreboard(services, night, unfinished)
