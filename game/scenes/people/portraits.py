"""A person's portrait and colour."""

from collections.abc import Callable
from functools import partial

from game.play.profile import PORTRAITS, Profile
from game.rules.catalog import PAWN_COLOURS
from game.scenes.avatars import Avatar
from game.scenes.faces import Portrait, profile_face
from game.scenes.page import Page
from game.scenes.people.tiles import profile_name
from game.scenes.scene import Services
from game.ui.layout import Layers, Row, Widget, at_most, roomiest_grid, share
from game.ui.widgets import Button, Plate, Tile


class PortraitPage(Page):
    """Every choice holds at once. `done` follows however the page is left."""

    def __init__(self, services: Services, profile: Profile, done: Callable[[], object] | None) -> None:
        super().__init__(services)
        self._profile, self._done = profile, done
        self.first_focus = f"portrait:{profile.portrait}"

    def compose(self) -> Widget:
        profile = self._profile
        faces = [
            self._tile("portrait", name, Portrait(profile_face(profile._replace(portrait=name)), 180, margin=(8, 8)))
            for name in PORTRAITS
        ]
        colours = [self._tile("colour", colour, Avatar(("pawn", colour), 80)) for colour in PAWN_COLOURS]
        done = Button(self.texts("ui.done"), self.back, "check", "primary", 40, key="done", width=share(2.5))
        title = self.texts("people.which_face", name=profile_name(self.texts, profile))
        foot = Row(*colours, 20, done, gap=12, width=at_most(1360), height=100)
        return self.titled(title, roomiest_grid(faces, 1), 20, foot)

    def _tile(self, field: str, value: str, picture: Widget) -> Widget:
        plate = Plate("gold" if getattr(self._profile, field) == value else "glass", 22)
        return Tile(Layers(plate, picture), partial(self._choose, field, value), key=f"{field}:{value}")

    def _choose(self, field: str, value: str) -> None:
        people = self.services.store.people
        people.update(self._profile, **{field: value})
        self._profile = people.profiles.by_id(self._profile.id) or self._profile

    def back(self) -> None:
        super().back()
        if self._done:
            self._done()
