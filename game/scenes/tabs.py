"""A page with tabs, which Tab and the shoulder buttons step through."""

from collections.abc import Sequence

from game.scenes.page import Page
from game.ui.intents import Action, Intent


class TabbedPage(Page):
    tabs: Sequence[str]
    tab: str

    def open_tab(self, tab: str) -> None:
        self.tab = tab

    def handle(self, intent: Intent) -> None:
        if intent.action in (Action.NEXT, Action.PREVIOUS):
            step = 1 if intent.action == Action.NEXT else -1
            self.open_tab(self.tabs[(self.tabs.index(self.tab) + step) % len(self.tabs)])
            self.services.sound.play("menu")
            self.refresh()
        else:
            super().handle(intent)

    def prompts(self) -> list[tuple[Action, str]]:
        return [*super().prompts(), (Action.NEXT, "scores.next_tab")]
