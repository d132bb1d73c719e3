"""The ways to a game's rules and lesson, before it is played."""

from functools import partial

from game.rules.catalog import Game
from game.scenes.names import game_name
from game.scenes.page import Answer, Dialog
from game.scenes.scene import Services
from game.ui.layout import Row, Widget
from game.ui.widgets import Button


def offer_lesson(services: Services, game: Game) -> None:
    """Ask once for each game, the first time that it is opened."""
    texts, offered = services.texts, services.settings.lessons_offered
    if game.id not in offered:
        services.store.change_settings(lessons_offered=offered | {game.id})
        learn = Answer("lesson.learn", partial(services.routes.lesson, game), "lesson", "primary")
        message = texts("lesson.offer", game=game_name(texts, game))
        services.scenes.push(Dialog(services, texts("lesson.new"), message, [learn, Answer("lesson.skip")]))


def learning_buttons(services: Services, game: Game, *, height: float) -> Widget:
    rules = Button(services.texts("pause.rules"), partial(services.routes.rules, game), "book", size=30)
    lesson = Button(services.texts("setup.lesson"), partial(services.routes.lesson, game), "lesson", size=30)
    return Row(rules, lesson, gap=12, height=height)
