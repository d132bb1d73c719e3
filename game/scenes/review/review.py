"""A match again, with a coach beside it."""

from game.modes.review import Review
from game.play.match import Match
from game.scenes.review.commands import GRAPH, ReviewCommands
from game.scenes.review.panel import ReviewPanel
from game.scenes.table.aids import watching_aids
from game.scenes.table.movers import Playback
from game.scenes.table.parts import Parts
from game.scenes.table.table import Table


def review_parts(played: Match, table: Table) -> Parts:
    """The table has a copy of the match that was `played`, which knows nothing of a resignation."""
    playback = Playback(table.match, running=False)
    review = Review(table.services.worker, table.services.store, table.match, played)
    commands = ReviewCommands(table, playback, review)
    table.first_focus = GRAPH
    return Parts(playback, commands, ReviewPanel(table, review, commands), aids=watching_aids(table))
