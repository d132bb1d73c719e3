"""The ways on from the result of a plain match: the winner stays, the next rival, or a related game."""

from collections.abc import Sequence
from functools import partial

from game.modes.next_up import related_game, stronger_rivals
from game.play.handicap import Handicap, any_handicap
from game.play.match import Match, Player
from game.scenes.names import game_name, rival_name, shown_name
from game.scenes.people.asking import as_players
from game.scenes.table.parts import Command
from game.scenes.table.table import Table


def next_table(table: Table) -> Command | None:
    """The same game with other players, if there is a reason for that."""
    services, texts, match = table.services, table.texts, table.match
    if players := services.queue.winner_stays(match, as_players(services, services.store.people.company)):
        text = "result.winner_stays" if len(players) == 2 else "result.winner_stays_crowd"
        caption = texts(text, name=shown_name(texts, players[0].name))
        return Command("winner_stays", caption, "people", partial(_play, table, players))
    if players := stronger_rivals(match):
        level = max(player.level for player in players)
        caption = texts("result.next_rival", rival=rival_name(texts, Player(level=level), ()), n=level)
        icon = "handshake" if any_handicap(match.handicaps) else "medal"  # the handicap stays
        return Command("next_rival", caption, icon, partial(_play_stronger, table, players))
    return None


def other_game(table: Table) -> Command | None:
    services = table.services
    game = related_game(table.match, services.installation.games, services.store.people.recent)
    if game is None:
        return None

    def go() -> None:
        table.scenes.home()
        table.routes.setup(game)

    return Command("other_game", table.texts("result.try", game=game_name(table.texts, game)), "sparkle", go)


def _play_stronger(table: Table, players: list[Player]) -> None:
    """The game's setup moves up to that rival too."""
    store, game, level = table.services.store, table.match.game, max(player.level for player in players)
    if last := store.last_setup(game.id):
        stronger = (player if player.human else player._replace(level=level) for player in last.players)
        store.remember_setup(game.id, last._replace(players=tuple(stronger)))
    _play(table, players, table.match.handicaps)


def _play(table: Table, players: list[Player], handicaps: Sequence[Handicap] = ()) -> None:
    match, seed = table.match, table.services.new_seed()
    table.scenes.pop_to(table.scenes.below(table))
    table.routes.table(Match(match.game, match.options, players, seed=seed, handicaps=handicaps))
