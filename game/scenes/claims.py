"""Pads that have claimed a player. A seat is not a device: without claims, any device moves for anyone."""

from collections.abc import Hashable

from game.play.match import Match, Player
from game.play.people import person
from game.scenes.scene import Services
from game.ui.intents import Device


def _identity(services: Services, player: Player) -> Hashable:
    """A person stays himself in another colour, or under a new name. One without a name has only his colour."""
    if not (player.human and player.name):
        return player
    profile = services.store.people.of(player)
    return person(player.name) if profile.guest else (profile.id,)


def pad_of(services: Services, player: Player) -> Device | None:
    claims = services.claims.items()
    return next((pad for pad, owner in claims if _identity(services, owner) == _identity(services, player)), None)


def give_pad(services: Services, pad: Device | None, player: Player) -> None:
    """In place of any that he has."""
    if had := pad_of(services, player):
        del services.claims[had]
    if pad:
        services.claims[pad] = player


def toggle_claim(services: Services, pad: Device, player: Player) -> None:
    """Give a player this pad, or take it away if he has it."""
    give_pad(services, None if pad_of(services, player) == pad else pad, player)


def acts_for(services: Services, match: Match, device: Device, seat: int) -> bool:
    """A claimed pad acts for its own player only, and no other pad does. Keys, mouse and touch are anyone's."""
    if device.kind != "pad":
        return True
    pads = [pad_of(services, player) for player in match.players]
    return pads[seat] == device if device in pads else pads[seat] not in services.devices.pads


def person_behind(services: Services, match: Match, device: Device) -> int | None:
    """The seat that a device speaks for: of the people it may act for, the one whose turn it is or comes first."""
    order = [(match.state.seat + step) % match.rules.seats for step in range(match.rules.seats)]
    people = (seat for seat in order if match.players[seat].human)
    return next((seat for seat in people if acts_for(services, match, device, seat)), None)
