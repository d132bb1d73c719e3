"""Pads that have claimed a player. A seat is not a device: without claims, any device moves for anyone."""

from game.play.match import Match, Player
from game.scenes.scene import Services
from game.ui.intents import Device


def pad_of(services: Services, player: Player) -> Device | None:
    return next((pad for pad, claimed in services.claims.items() if claimed == player), None)


def toggle_claim(services: Services, pad: Device, player: Player) -> None:
    """Give a player this pad, or take it away if he has it."""
    had = pad_of(services, player)
    if had:
        del services.claims[had]
    if had != pad:
        services.claims[pad] = player


def acts_for(services: Services, match: Match, device: Device, seat: int) -> bool:
    """A claimed pad acts for its own player only, and no other pad does. Keys, mouse and touch are anyone's."""
    if device.kind != "pad":
        return True
    if services.claims.get(device) in match.players:
        return services.claims[device] == match.players[seat]
    return pad_of(services, match.players[seat]) not in services.devices.pads


def person_behind(services: Services, match: Match, device: Device) -> int | None:
    """The seat that a device speaks for: of the people it may act for, the one whose turn it is or comes first."""
    order = [(match.state.seat + step) % match.rules.seats for step in range(match.rules.seats)]
    people = (seat for seat in order if match.players[seat].human)
    return next((seat for seat in people if acts_for(services, match, device, seat)), None)
