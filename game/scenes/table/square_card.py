"""The card of a square of Ganzenbord: its picture, a few words, and what it does in pictures alone."""

from functools import partial

from pygame import FRect, Surface

from game.boards.goose_print import picture_of
from game.rules.goose import START, Wait
from game.rules.goose_squares import Fate, SquareRule
from game.rules.picture import FREE
from game.scenes.avatars import Avatar
from game.ui.art import svg
from game.ui.canvas import Canvas, centred, picture_cache
from game.ui.layout import FILL, Column, Layers, Row, Widget
from game.ui.palette import DARK_INK, GOLD, INK
from game.ui.texts import Texts
from game.ui.widgets import Drawing, Icon, Label, Picture, Plate

CARD_SIZE = (780, 340)
_PICTURE, _STRIP = 180, 104
_RED = "#b81f28"


@picture_cache(8)
def _art(name: str, size: tuple[int, int]) -> Surface:
    return svg.load(name, size)


def _picture(name: str, width: float, height: float = 84) -> Widget:
    return Picture(partial(_art, name), width=width, height=height)


def _icon(name: str, size: float = 64, colour: str = INK) -> Widget:
    return Icon(name, size, colour, width=size + 6)


def _arrow(name: str = "arrow") -> Widget:
    return _icon(name, 42, GOLD)


def _chips(count: int) -> Widget:
    return Row(*(Avatar(("chip", "yellow"), 46, width=46) for _ in range(count)))


def _pot() -> Widget:
    return _picture("goose/pot", 110)


def _no_throw() -> Widget:
    return Layers(_icon("dice", 58), Icon("forbidden", 96, "#ff5a4a"), width=100)


def _square(number: int) -> Widget:
    """Its number as on the board; the start has none."""

    def draw(canvas: Canvas, box: FRect) -> None:
        canvas.plate(centred(box, 70, 70), "paper", 35)
        canvas.text(str(number), box, 40, face="title", colour=_RED, align="centre")

    return _picture("goose/start", 170) if number == START else Drawing(draw, width=76)


def _dice(dice: tuple[int, ...], size: float = 76) -> Widget:
    return Row(*(_picture(f"boards/parts/die-{die}", size, size) for die in dice), gap=-size / 6)


class SquareCard:
    """`colour` is that of the pawn that it speaks to, `other` that of somebody else, and `pot` the chips in it."""

    def __init__(self, texts: Texts, rule: SquareRule, colour: str, other: str, pot: int) -> None:
        self._texts, self._rule, self._colour, self._other, self._pot = texts, rule, colour, other, pot

    def compose(self) -> Widget:
        rule = self._rule
        dice = rule.flights[0][0] if rule.kind == "lucky" else ()
        picture = _dice(dice, 104) if dice else _picture(picture_of(rule.number), _PICTURE, _PICTURE)
        title = self._texts(f"squares.{rule.kind}.name", n=rule.number)
        words = Column(
            Label(title, 42, "title", _RED, "left", height=56),
            Label(self._words(), 30, "bold", DARK_INK, "left", top=True),
        )
        strips = [
            Plate("card", 22, Row(*pictures, gap=4, align="centre", width=FILL, height=FILL))
            for pictures in self._strips()
        ]
        above = Row(Layers(picture, width=_PICTURE + 10), 16, words, height=FILL)
        contents = Column(above, 8, Row(*strips, gap=12, height=_STRIP), width=FILL, height=FILL, margin=(14, 12))
        return Plate("sheet", 36, Plate("paper", 28, contents, margin=(9, 9)))

    def _words(self) -> str:
        rule, texts = self._rule, self._texts
        if rule.kind == "plain" and rule.bump_fee:
            return texts("squares.plain.with_fee", chips=texts("squares.chips", n=rule.bump_fee))
        blanks: dict[str, object] = {"pot": texts("squares.chips", n=self._pot)}
        for fate, (chips, end) in zip(rule.fates, (("chips", "end"), ("or_chips", "or_end")), strict=False):
            blanks |= {chips: texts("squares.chips", n=fate.price), end: fate.end}
        flights = (texts("squares.flight", low=low, high=high, end=end) for (low, high), end in rule.flights)
        return texts(f"squares.{rule.kind}.text{rule.ending}", flights=" ".join(flights), **blanks)

    def _pawn(self, *, other: bool = False) -> Widget:
        return Avatar(("pawn", self._other if other else self._colour), 80, width=54)

    def _strips(self) -> list[list[Widget]]:
        """A row of pictures for each thing that happens or, at the bridge and the start, that may."""
        rule = self._rule
        if rule.kind == "start":
            return [[_dice(dice), _arrow(), self._pawn(), _square(end)] for dice, end in rule.flights]
        if rule.kind == "lucky":
            return [[_square(START), _dice(dice), _arrow(), self._pawn(), _square(end)] for dice, end in rule.flights]
        if rule.kind == "goose":
            throw = partial(_icon, "dice")
            return [[throw(), _arrow(), _picture("goose/goose", 88), throw(), _arrow(), self._pawn()]]
        if rule.kind == "last":
            winnings = [] if rule.ending.endswith(FREE) else [[_pot(), _arrow(), _chips(3), self._pawn()]]
            return [[self._pawn(), _icon("trophy", colour=GOLD)], *winnings]
        if rule.kind == "plain":
            making_way = [self._pawn(), _arrow(), self._pawn(other=True), _icon("undo", 48, GOLD)]
            return [[self._pawn(), _icon("check")], [*making_way, *([_chips(rule.bump_fee)] if rule.bump_fee else [])]]
        if len(rule.fates) > 1:
            return [[_chips(fate.price), *self._outcome(fate)] for fate in rule.fates]
        fate = rule.fates[0]
        return [*([[_chips(fate.price), _arrow(), _pot()]] if fate.price else []), self._outcome(fate)]

    def _outcome(self, fate: Fate) -> list[Widget]:
        if fate.wait == Wait.ONE_TURN:
            return [self._pawn(), _icon("zzz", 48), _no_throw()]
        if fate.wait == Wait.TWO_PASSES:
            return [self._pawn(), _icon("lock", 56), _no_throw(), _no_throw()]
        if fate.wait == Wait.UNTIL_RELEASED:
            return [self._pawn(), _icon("lock", 56), _icon("clock", 56), _arrow("arrow_back"), self._pawn(other=True)]
        if fate.end == self._rule.number:
            return [self._pawn(), _square(fate.end)]
        if fate.end < self._rule.number:
            return [_square(fate.end), _arrow("arrow_back"), self._pawn()]
        return [self._pawn(), _arrow(), _square(fate.end)]
