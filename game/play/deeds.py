"""What one step did, as a family would tell it, and whom it did good or harm."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from game.rules.core import AnyRules, Move, State
from game.rules.draughts import Giveaway
from game.rules.goose import CROSS, START, STAY, Goose
from game.rules.picture import (
    POT,
    RESERVE,
    SHORT,
    Capture,
    Crown,
    Event,
    Note,
    Notice,
    Pay,
    Piece,
    Travel,
    hand,
    off,
    plain_key,
    purse,
)

Fortune: TypeAlias = Literal["took", "hit", "lucky", "unlucky", "stuck"]

LONG_LEAP = 3  # so many jumps in one move are something to be pleased with

# A notice's deed, and what it means to the seat that it is about. A notice that is not here is not retold.
_NOTICES: dict[str, tuple[str, Fortune | None]] = {
    "notice.mill": ("mill", "lucky"),
    "notice.three_in_a_row": ("three_in_a_row", "lucky"),
    "notice.swap": ("swapped", None),  # which often takes both pieces forward
    "notice.home": ("home", "lucky"),
    "notice.throw_again": ("again", None),
    "notice.tied": ("tied", None),
    "notice.begins": ("begins", None),
    "notice.begins_with": ("begins", None),
    "notice.passes": ("passed", None),
    "notice.die_lost": ("die_lost", None),
    "notice.lucky_start": ("lucky_start", "lucky"),
    "notice.goose": ("goose", "lucky"),
    "notice.goose_back": ("goose_back", "unlucky"),
    "notice.bridge": ("bridge", None),
    "notice.bridge_poor": ("bridge", None),
    "notice.bridge_free": ("crossed", "lucky"),
    "notice.inn": ("inn", "unlucky"),
    "notice.well": ("well", "unlucky"),
    "notice.maze": ("maze", "unlucky"),
    "notice.prison": ("prison", "unlucky"),
    "notice.death": ("death", "unlucky"),
    "notice.pot": ("pot", "lucky"),
    "notice.displaced": ("displaced", None),  # which may be forwards or backwards
    "notice.released": ("released", "lucky"),
    "notice.all_stuck": ("released", "lucky"),
    "pass.inn": ("at_inn", "stuck"),
    "pass.well": ("in_well", "stuck"),
    "pass.prison": ("in_prison", "stuck"),
    "pass.needs_six": ("no_six", None),
    "pass.try_again": ("no_six", None),
    "pass.too_high": ("too_high", None),
    "pass.safe_start": ("no_move", None),
    "pass.no_move": ("no_move", None),
    "pass.no_move_with": ("no_move", None),
}
_NAMED_SQUARES = {f"recap.{name}" for name in ("bridge", "inn", "well", "prison", "death", "pot", "crossed", "stayed")}
_ARRIVALS = {"figure.across": "across", "figure.in_pen": "penned"}  # figures that count pieces at their goal


class Deeds(NamedTuple):
    notes: list[Note]  # what is worth telling
    plain: list[Note]  # the mere moving, to be told if nothing else is
    taken: list[Piece]
    chips: int  # what the seat that acted has paid
    fortunes: dict[int, Fortune]


def deeds_of(rules: AnyRules, state: State, move: Move, after: State) -> Deeds:
    seat, events = state.seat, rules.events(state, move)
    paid = sum(event.chips for event in events if isinstance(event, Pay) and event[:2] == (purse(seat), POT))
    deeds = Deeds([], [], [event.piece for event in events if isinstance(event, Capture)], paid, {})
    for event in events:
        if isinstance(event, Notice) and (deed := _deed_of(event.note)):
            name, fortune = deed
            _add(deeds, name, seat if event.note.seat is None else event.note.seat, event.note.n, fortune)
    travels = [event for event in events if isinstance(event, Travel)]
    if isinstance(rules, Goose):
        _along_the_spiral(deeds, seat, move, travels)
        return deeds
    if deeds.taken:
        _captures(deeds, rules, seat, events)
    for travel in travels:
        (_run if rules.possible_throws else _shift)(deeds, seat, travel)
    if any(isinstance(event, Crown) for event in events):
        _add(deeds, "crowned", seat, fortune="lucky")
    before = {figure.key: figure.n for figure in rules.figures(state, seat)}
    for figure in rules.figures(after, seat):
        if figure.key in _ARRIVALS and figure.n > before.get(figure.key, 0):
            _add(deeds, _ARRIVALS[figure.key], seat, fortune="lucky")
    return deeds


def _deed_of(note: Note) -> tuple[str, Fortune | None] | None:
    if note.key.endswith(SHORT) and note.n == 1:  # the last pass of a short wait
        return "waited_out", "lucky"
    return _NOTICES.get(note.key) or _NOTICES.get(plain_key(note.key))


def _add(deeds: Deeds, name: str, seat: int, n: int = 0, fortune: Fortune | None = None) -> None:
    deeds.notes.append(Note(f"recap.{name}", seat, n))
    if fortune:
        deeds.fortunes[seat] = fortune


def _along_the_spiral(deeds: Deeds, seat: int, move: Move, travels: Sequence[Travel]) -> None:
    """Where the pawn ended and what that cost come before what it did to others."""
    others = [note for note in deeds.notes if note.seat != seat]
    deeds.notes[:] = [note for note in deeds.notes if note.seat == seat]
    if move in (STAY, CROSS):
        _add(deeds, "stayed" if move == STAY else "crossed", seat)
    ends = [int(travel.route[-1]) for travel in travels if travel.piece.owner == seat]
    if ends and not _NAMED_SQUARES & {note.key for note in deeds.notes}:
        _add(deeds, "to", seat, ends[-1])
    if deeds.chips:
        _add(deeds, "paid", seat, deeds.chips)
    deeds.notes.extend(
        note._replace(key="recap.to_start") if note.key == "recap.displaced" and note.n == START else note
        for note in others
    )
    for travel in travels:
        if (other := travel.piece.owner) is not None and other not in (seat, *deeds.fortunes):
            deeds.fortunes[other] = "unlucky" if int(travel.route[-1]) < int(travel.piece.place) else "lucky"


def _captures(deeds: Deeds, rules: AnyRules, seat: int, events: Sequence[Event]) -> None:
    victim, count = deeds.taken[0], len(deeds.taken)
    assert victim.owner is not None
    notices = {event.note.key for event in events if isinstance(event, Notice)}
    if rules.seats == 1:
        _add(deeds, "jumped_one", seat)
    elif victim.owner == seat:
        _add(deeds, "own_back", seat, fortune="unlucky")
    else:
        if rules.possible_throws:
            _add(deeds, "knocked", victim.owner, count)
        elif victim.kind in ("sheep", "goose"):
            _add(deeds, f"caught_{victim.kind}", seat, count)
        elif "notice.prisoner" in notices:
            _add(deeds, "prisoners", seat, count)
        else:
            _add(deeds, "cut_off" if "notice.cut_off" in notices else "removed" if notices else "took", seat, count)
        to_lose = isinstance(rules, Giveaway)  # whose players want to be rid of their pieces
        deeds.fortunes.update(
            {seat: "unlucky", victim.owner: "lucky"} if to_lose else {seat: "took", victim.owner: "hit"}
        )


def _run(deeds: Deeds, seat: int, travel: Travel) -> None:
    """A move with the dice."""
    piece, end = travel.piece, travel.route[-1]
    kind = "man" if piece.kind == "man" else "pawn"
    if piece.kind == "obstacle":
        _add(deeds, "lifted_obstacle" if end == RESERVE else "put_obstacle", seat)
    elif end == off(seat):
        _add(deeds, f"off_{kind}", seat, 1, "lucky")
    elif piece.place == hand(seat):
        _add(deeds, f"entered_{kind}", seat, 1)
    else:
        deeds.plain.append(Note("recap.steps", seat, len(travel.route)))


def _shift(deeds: Deeds, seat: int, travel: Travel) -> None:
    """A move on a grid."""
    piece, hops = travel.piece, len(travel.route)
    if travel.gait == "jump":
        deeds.plain.append(Note("recap.jumped", seat, hops))
        if hops >= LONG_LEAP and not travel.over:
            deeds.fortunes[seat] = "lucky"
    elif piece.place == hand(seat):
        deeds.plain.append(Note(f"recap.placed.{piece.kind}", seat))
    else:
        deeds.plain.append(Note("recap.flew" if travel.gait == "fly" else f"recap.moved.{piece.kind}", seat))
