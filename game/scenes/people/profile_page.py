"""A page about one person."""

from game.play.profile import Profile
from game.scenes.page import Page
from game.scenes.people.tiles import profile_name
from game.scenes.scene import Services
from game.ui.canvas import Canvas


class ProfilePage(Page):
    """It closes when its person has been deleted, here or by another copy of the program."""

    def __init__(self, services: Services, profile: Profile) -> None:
        super().__init__(services)
        self.people, self._as_opened = services.store.people, profile

    @property
    def profile(self) -> Profile:
        return self.people.profiles.by_id(self._as_opened.id) or self._as_opened

    @property
    def name(self) -> str:
        return profile_name(self.texts, self.profile)

    def enter(self, canvas: Canvas) -> None:
        super().enter(canvas)
        if self.people.profiles.by_id(self._as_opened.id) is None:
            self.scenes.pop()
