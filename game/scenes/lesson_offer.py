"""The question whether to learn a game first."""

from __future__ import annotations

from functools import partial

from game.rules.catalog import Game
from game.scenes.names import game_name
from game.scenes.page import Answer, Dialog
from game.scenes.scene import Services


def offer_lesson(services: Services, game: Game) -> None:
    """Ask once for each game, the first time that it is opened."""
    texts, offered = services.texts, services.settings.lessons_offered
    if game.id not in offered:
        services.store.change_settings(lessons_offered=offered | {game.id})
        learn = Answer("lesson.learn", partial(services.routes.lesson, game), "lesson", "primary")
        message = texts("lesson.offer", game=game_name(texts, game))
        services.scenes.push(Dialog(services, texts("lesson.new"), message, [learn, Answer("lesson.skip")]))
