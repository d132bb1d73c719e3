"""A person's helper as a command of the pause menu, which is where guests and a kiosk's visitors find it."""

from functools import partial

from game.scenes.names import seat_name
from game.scenes.table.parts import Command
from game.scenes.table.table import Table


def helper_switch(table: Table, seat: int | None, helper: str, icon: str) -> Command:
    """Without a person's `seat` it is dimmed. It names nobody for a guest, as all guests share their helpers."""
    services, player = table.services, table.match.players[seat or 0]
    on = seat is not None and getattr(services.helpers(player), helper)
    caption = table.texts(f"helping.{helper}.{'on' if on else 'off'}")
    if seat is not None and not services.store.people.of(player).guest:
        caption = table.texts("helping.whose", switch=caption, name=seat_name(table.texts, table.match, seat))
    return Command(helper, caption, icon, partial(services.change_helper, player, helper, not on), seat is not None)
