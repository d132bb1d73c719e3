"""The row of the menu that narrows the cards down: a switch for each wish."""

from collections.abc import Callable
from functools import partial

from game.modes.choosing import Chooser, Wish
from game.scenes.menu.chip import BESIDE_THE_WORDS, LETTERS, Chip, words_width
from game.ui.canvas import Canvas
from game.ui.layout import Row, Size, Widget
from game.ui.palette import GOLD
from game.ui.texts import Texts

SWITCH_HEIGHT, WIDEST_SWITCH, STEP_WIDTH = 68, 280, 60
ICONS = {
    Wish.PLAYERS: "people",
    Wish.SHORT: "clock",
    Wish.YOUNG: "teddy",
    Wish.LUCK: "dice",
    Wish.THINKING: "hint",
    Wish.FAVOURITES: "heart",
    Wish.RECENT: "restart",
}


def wish_row(texts: Texts, canvas: Canvas, chooser: Chooser, changed: Callable[[], object], pictures: bool) -> Widget:
    """Those that are on are gold. No switch moves, whatever is pressed."""

    def chip(key: str, text: str, icon: str, action: Callable[[], object], on: bool, width: Size | float) -> Widget:
        def press() -> None:
            action()
            changed()

        style, tint = ("gold", "") if on else ("glass", GOLD)
        return Chip(text, press, icon if pictures else "", style, tint, key=key, width=width)

    def switch(name: str, icon: str, action: Callable[[], object], on: bool) -> Widget:
        text, longest = (texts(f"menu.wish.{name}", n=n) for n in (chooser.players, chooser.counts[-1]))
        width = Size(most=WIDEST_SWITCH, share=words_width(canvas, longest, LETTERS) + BESIDE_THE_WORDS)
        return chip(f"wish:{name}", text, icon, action, on, width)

    def step(icon: str, by: int) -> Widget:
        return chip(f"players:{icon}", "", icon, partial(chooser.step_players, by), False, STEP_WIDTH)

    row: list[Widget | float] = [switch("all", "tiles", chooser.clear, not chooser.wishes)]
    for wish in chooser.offered:
        button = switch(wish.value, ICONS[wish], partial(chooser.toggle, wish), wish in chooser.wishes)
        row += [8, step("minus", -1), 2, button, 2, step("plus", 1)] if wish == Wish.PLAYERS else [8, button]
    return Row(*row, height=SWITCH_HEIGHT)
