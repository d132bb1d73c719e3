"""A match again, with a coach beside it."""

from game.modes.review import Review
from game.scenes.review.commands import GRAPH, ReviewCommands
from game.scenes.review.panel import ReviewPanel
from game.scenes.table.aids import watching_aids
from game.scenes.table.movers import Playback
from game.scenes.table.parts import Parts
from game.scenes.table.table import Table


def review_parts(table: Table) -> Parts:
    playback = Playback(table.match, running=False)
    review = Review(table.services.worker, table.services.store, table.match)
    commands = ReviewCommands(table, playback, review)
    table.first_focus = GRAPH
    return Parts(playback, commands, ReviewPanel(table, review, commands), aids=watching_aids(table))
