"""The list of players being set up: name, person or computer, colour, and a pad of one's own."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

from pygame import FRect

from game.play.handicap import NO_HANDICAP, Handicap, any_handicap
from game.play.match import HUMAN, LEVELS, Player
from game.play.people import alike, told_apart
from game.play.profile import Profile
from game.rules.catalog import PAWN_COLOURS
from game.scenes.avatars import Look, draw_avatar
from game.scenes.claims import give_pad, pad_of
from game.scenes.face_choice import Choice
from game.scenes.faces import Face, draw_face, face_of, rival_face
from game.scenes.handicap_marks import handicap_marks
from game.scenes.names import rival_name, rival_with_level, shown_name
from game.scenes.page import Page
from game.scenes.people.asking import choose_person
from game.scenes.scene import Services
from game.ui.canvas import Canvas
from game.ui.intents import Action, Device, Intent
from game.ui.layout import Column, Layers, Row, Widget, grid, pinned, share
from game.ui.widgets import FINGER, Button, Drawing, Plate, Stepper


class Side(NamedTuple):
    """What a player plays with, and how to change it."""

    looks: tuple[Look, ...]  # both sides, while lots have to decide
    caption: str
    step: Callable[[int], object]


class Roster:
    def __init__(self, services: Services, players: Sequence[Player]) -> None:
        self._services, self._texts = services, services.texts
        self.players: list[Player] = []
        for player in players:
            self._add(player)
        claimed = ((row, pad_of(services, self.named(row))) for row in range(len(self.players)))
        self.pads: dict[int, Device] = {row: pad for row, pad in claimed if pad}
        self.handicaps: dict[int, Handicap] = {}  # by row

    def _add(self, player: Player) -> None:
        free = [colour for colour in PAWN_COLOURS if all(other.colour != colour for other in self.players)]
        self.players.append(player if player.colour in free else player._replace(colour=free[0]))

    def resize(self, size: int) -> None:
        """New players are like the last one: people join people, and computers join computers."""
        del self.players[size:]
        self.pads = {row: pad for row, pad in self.pads.items() if row < size}
        self.handicaps = {row: handicap for row, handicap in self.handicaps.items() if row < size}
        while len(self.players) < size:
            self._add(Player(level=self.players[-1].level))

    def named(self, row: int) -> Player:
        """A player as he will sit down: a person without a name gets a number, and no two have one name."""
        names = [player.name for player in self.players]
        for place, player in enumerate(self.players):
            if player.human and not player.name:
                numbered = (self._texts("setup.player", n=number) for number in count(place + 1))
                names[place] = next(name for name in numbered if not any(alike(name, other) for other in names))
        return self.players[row]._replace(name=told_apart(names)[row])

    def shown_name(self, row: int) -> str:
        return shown_name(self._texts, self.named(row).name) if self.players[row].human else self._rival(row)

    def handicap(self, row: int) -> Handicap:
        """A computer has only men to give."""
        handicap = self.handicaps.get(row, NO_HANDICAP)
        return handicap if self.players[row].human else Handicap(handicap.men_fewer)

    @property
    def has_handicap(self) -> bool:
        return any_handicap([self.handicap(row) for row in range(len(self.players))])

    def sit_down(self) -> list[Player]:
        """The players with their names settled. Their pads are theirs from now on, and they join the company."""
        players, people = [self.named(row) for row in range(len(self.players))], self._services.store.people
        for row, player in enumerate(players):
            give_pad(self._services, self.pads.get(row), player)
        if len(players) > 1:  # Solo has its puzzler
            people.join_company([people.of(player) for player in players if player.human])
        return players

    def claim(self, pad: Device, focus: str | None) -> None:
        """A pad claims the person in focus, or else the first without a pad; asking again lets go."""
        people = [row for row, player in enumerate(self.players) if player.human]
        had = [row for row in self.pads if self.pads[row] == pad]
        free = sorted((row for row in people if row not in self.pads), key=lambda row: focus != f"name{row}")
        if had:
            del self.pads[had[0]]
        elif free:
            self.pads[free[0]] = pad
        self._services.sound.play("back" if had else "select" if free else "refusal")

    def row(self, row: int) -> Widget:
        """The widgets of one player, side by side."""
        parts = zip(self._widgets(row, None), (0.55, 2.5, 2.5, 2.1), strict=True)
        return Row(*(Layers(part, width=share(weight)) for part, weight in parts), gap=10)

    def card(self, row: int, side: Side | None) -> Widget:
        """The same, one under the other on a card. `side` replaces the choice of a colour."""
        picture, *choices = self._widgets(row, side)
        picture = Layers(picture, pinned(handicap_marks(self.handicap(row)), "left"))
        return Plate(child=Column(picture, 8, grid(choices, 1, gap=10, row=FINGER), margin=(18, 14)))

    def _widgets(self, row: int, side: Side | None) -> list[Widget]:
        texts, player = self._texts, self.players[row]
        side = side or Side((("pawn", player.colour),), texts(f"sides.{player.colour}"), partial(self._recolour, row))
        if player.human:
            editable = self._services.installation.people
            name, icon = self.shown_name(row), "pencil" if editable else "person"
            icon, choose = "pad" if row in self.pads else icon, partial(self._choose, row)
            named = Button(name, choose, icon, size=30, key=f"name{row}", enabled=editable)
        else:
            named = Button(self.shown_name(row), partial(self._choose_rival, row), size=30, key=f"rival{row}")
        who = texts("setup.person") if player.human else texts("setup.rival", n=player.level)
        return [
            Drawing(partial(_draw_player, face_of(self._services, player), side.looks)),
            named,
            Stepper("", who, partial(self._relevel, row), key=f"who{row}"),
            Stepper("", side.caption, side.step, key=f"side{row}"),
        ]

    def _rival(self, row: int) -> str:
        """The eldest has a full name."""
        texts, player = self._texts, self.players[row]
        name, full = rival_name(texts, player, self.players), texts(f"rivals.{player.level}.full")
        return shown_name(texts, player.name) or (full if name in full else name)

    def _choose_rival(self, row: int) -> None:
        texts, player = self._texts, self.players[row]
        choices = [
            Choice(
                f"level:{level}",
                rival_face(level, player.colour),
                rival_with_level(texts, level),
                partial(self._relevel, row, level - player.level),
            )
            for level in LEVELS
        ]
        title, note = texts("setup.which_rival"), texts("setup.rivals")
        self._services.routes.choose_face(title, note, choices, f"level:{player.level}")

    def _choose(self, row: int) -> None:
        def seat(profile: Profile) -> None:
            self.players[row] = self.players[row]._replace(name=profile.name)
            if not profile.guest:
                self._give_colour(row, profile.colour)
                if (pad := pad_of(self._services, self.players[row])) and pad not in self.pads.values():
                    self.pads[row] = pad

        taken = [self.named(other).name for other in range(len(self.players)) if other != row]
        now = self._services.store.people.of(self.players[row])
        choose_person(self._services, self._texts("setup.who_is", n=row + 1), now, seat, taken)

    def _relevel(self, row: int, step: int) -> None:
        level = (self.players[row].level + step) % (len(LEVELS) + 1)
        self.players[row] = self.players[row]._replace(level=level, name="")
        if level != HUMAN:
            self.pads.pop(row, None)

    def _recolour(self, row: int, step: int) -> None:
        self._give_colour(row, PAWN_COLOURS[(PAWN_COLOURS.index(self.players[row].colour) + step) % len(PAWN_COLOURS)])

    def _give_colour(self, row: int, new: str) -> None:
        """Whoever has that colour gets the old one in return."""
        old = self.players[row].colour
        swap = {old: new, new: old}
        self.players = [player._replace(colour=swap.get(player.colour, player.colour)) for player in self.players]


class RosterPage(Page):
    """A page on which pads can claim the players of its roster."""

    roster: Roster

    def handle(self, intent: Intent) -> None:
        if intent.action == Action.HINT and intent.device.kind == "pad":
            self.roster.claim(intent.device, self.form.cursor.at)
        super().handle(intent)

    @property
    def pad_owners(self) -> Mapping[Device, str]:
        return {pad: self.roster.shown_name(row) for row, pad in self.roster.pads.items()}

    def prompts(self) -> list[tuple[Action, str]]:
        return super().prompts() + ([(Action.HINT, "setup.claim")] if self.services.devices.last.kind == "pad" else [])


def _draw_player(face: Face, looks: Sequence[Look], canvas: Canvas, box: FRect) -> None:
    """The face and, where there is room, the piece beside it: both sides' while lots have to decide."""
    size = min(box.w, box.h - 4, 220)
    draw_face(canvas, face, box.center, size)
    if box.w >= 1.6 * size:
        for look, side in zip(looks, (1, -1), strict=False):
            draw_avatar(canvas, look, (box.centerx + side * size * 0.62, box.centery + size * 0.28), size * 0.4)
