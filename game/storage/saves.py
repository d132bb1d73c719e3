"""A saved match. Loading replays its moves through the rules, from where it began."""

import re

from game.play.handicap import handicapped
from game.play.match import AGREED_DRAW, GAVE_UP, RESIGNED, Match
from game.play.night import SLOT as NIGHT_SLOT
from game.play.record import MatchRecord
from game.rules.catalog import GAMES
from game.rules.core import AnyRules, Outcome, find_move
from game.rules.written import RulesError
from game.storage.kind import LARGE, Kind, moves_text, toml_text
from game.storage.seats import handicap_rows, player_rows, read_game, read_handicaps, read_players
from game.storage.toml_table import MOST, TomlTable, quote

SLOTS = (*GAMES, NIGHT_SLOT, "puzzle")
ENDINGS = {"resigned": RESIGNED, "agreed_draw": AGREED_DRAW, "gave_up": GAVE_UP}
_START = ("begun", "position", "script")
_SINCE_FORMAT_2 = (*_START, "handicaps")


def save_text(record: MatchRecord, *, finished: bool) -> str:
    """In format 1 if that can hold it, so that a match from an earlier version stays open to that version."""
    head = {"game": record.game, "slot": record.slot, "id": record.id, "seed": record.seed, "finished": finished}
    start = {key: value for key in _START if (value := getattr(record, key))}
    house_rules = {option.name: option.default for option in GAMES[record.game].options if option.house}
    options = {name: value for name, value in record.options.items() if house_rules.get(name) != value}
    handicaps = handicap_rows(record.handicaps)
    head["format"] = SAVE.format if start or handicaps or house_rules.keys() & options else 1
    seats = player_rows(record.players)
    tables = {"seats": seats, "handicaps": handicaps, "options": options, "context": record.context}
    if ending := record.ending:
        reason = next(name for name, key in ENDINGS.items() if key == ending.reason)
        tables["ending"] = {"reason": reason} | ({} if ending.winner is None else {"winner": ending.winner})
    undone = moves_text("undone", record.undone) if record.undone else ""
    rest = toml_text({key: value for key, value in tables.items() if value})
    return SAVE.text(head | start) + moves_text("moves", record.moves) + undone + rest


def looks_finished(text: str) -> bool:
    """For listing saves without parsing them."""
    return re.search(r"(?im)^[ \t]*+finished[ \t]*+=[ \t]*+true", text) is not None


def _read(table: TomlTable) -> Match:
    for key in _SINCE_FORMAT_2:
        if key in table and table.number("format") < 2:
            raise table.error(key, f"a save with {key!r} needs format = 2")
    game, options, seats = read_game(table)
    players = read_players(table, "seats")
    if len(players) != seats:
        raise table.error("seats", f"this game of {game.id} has {seats} seats, not {len(players)}")
    seed, position = table.number("seed", low=-MOST), " ".join(table.text("position", "").split())
    if handicaps := read_handicaps(table, seats):
        try:
            handicapped(game.rules(options), handicaps)
        except RulesError as error:
            raise table.error("handicaps", str(error)) from None
    try:
        match = Match(game, options, players, seed=seed, position=position, handicaps=handicaps)
        match.rules.check_playable(match.state)
    except RulesError as error:
        raise table.error("position", f"'position' cannot be used: {error}") from None
    match.script = _read_script(table, match.rules)
    match.begun = table.moment("begun") if "begun" in table else None
    match.id, match.slot = table.text("id"), table.word("slot", SLOTS, game.id)
    match.context = table.text_table("context")
    table.flag("finished")  # only checked: the moves and the ending tell
    _play(match, table, "moves")
    _play(match, table, "undone")
    match.go_to(len(table.raw("moves")))
    match.ending = _read_ending(table.table("ending"), seats) if "ending" in table else None
    return match


def _read_script(table: TomlTable, rules: AnyRules) -> tuple[str, ...]:
    throws = []
    for number, written in enumerate(table.texts("script"), 1):
        try:
            throws.append(find_move(rules.possible_throws, written.strip().lower()).text)
        except RulesError:
            cause = f"throw {number} of 'script', {quote(written)}, is not a throw of this game"
            raise table.move_error("script", number, cause) from None
    return tuple(throws)


def _play(match: Match, table: TomlTable, key: str) -> None:
    for number, written in enumerate(table.texts(key), 1):
        try:
            match.play(written.strip().lower())
        except RulesError:
            cause = "is not legal" if match.legal else "comes after the end of the game"
            raise table.move_error(key, number, f"step {number} of {key!r}, {quote(written)}, {cause}") from None


def _read_ending(table: TomlTable, seats: int) -> Outcome:
    table.allow(("reason", "winner"))
    winner = table.number("winner", high=seats - 1) if "winner" in table else None
    reason = table.word("reason", ENDINGS)
    if ENDINGS[reason] == RESIGNED and (seats != 2 or winner is None):
        raise table.error("reason", "a game that was resigned has two seats and a 'winner'")
    if ENDINGS[reason] != RESIGNED and winner is not None:
        raise table.error("winner", f"a game that ended with {reason!r} has no 'winner'")
    return Outcome(winner, ENDINGS[reason])


_KEYS = ("game", "slot", "id", "seed", "finished", "moves", "undone", "seats", "options", "context", "ending")
SAVE = Kind("save", _KEYS + _SINCE_FORMAT_2, _read, LARGE, format=2)
