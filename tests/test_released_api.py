"""What version 1.0.0 offered to programs is still there: additions pass, a removal or a new name fails.

`fixtures/api-1.0.0.txt` has a line for each module's names, for each function or method with its parameters, and for
each class with its attributes. `PYTHONPATH=. python PATH/TO/test_released_api.py` prints it in a release's checkout.
"""

import ast
import inspect
import pkgutil
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

import game.rules
from game.ai.effort import Effort
from game.play.match import Match
from game.rules.catalog import GAMES
from game.rules.grids import CROSS
from game.rules.written import Written

FIXTURE = Path(__file__).parent / "fixtures" / "api-1.0.0.txt"
EMPTY = inspect.Parameter.empty


def samples():
    """An object of every class that sets attributes on its instances."""
    return [*(game.rules() for game in GAMES.values()), Match(GAMES["ur"]), Effort(1), Written("1|2", 2), CROSS]


def parameters(function):
    """Each parameter as `name` or `name=default`; with a `*` before it if it can only be given by name."""
    words = []
    for each in inspect.signature(function).parameters.values():
        mark = {each.KEYWORD_ONLY: "*", each.VAR_POSITIONAL: "...", each.VAR_KEYWORD: "**"}.get(each.kind, "")
        default = "" if each.default is EMPTY else "=" + getattr(each.default, "__name__", repr(each.default))
        words.append(mark + each.name + default.replace(" ", ""))
    return words


def public(names):
    return sorted({name for name in names if not name.startswith("_")})


def defined_in(module):
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            yield from (name.id for target in targets for name in ast.walk(target) if isinstance(name, ast.Name))


def describe_class(path, kind):
    members = public(vars(kind))
    if bases := [f"{base.__module__}:{base.__name__}" for base in kind.__bases__ if base.__module__[:5] == "game."]:
        yield path, "extends", *bases
    if members:
        yield path, "has", *members
    if attributes := public(name for each in samples() if type(each) is kind for name in vars(each)):
        yield path, "sets", *attributes
    if "__init__" in vars(kind) or hasattr(kind, "_fields"):
        yield path, "takes", *parameters(kind)
    for name in members:
        if inspect.isfunction(method := getattr(kind, name)):
            yield f"{path}.{name}", "takes", *parameters(method)


def describe():
    rules = [f"game.rules.{each.name}" for each in pkgutil.iter_modules(game.rules.__path__)]
    for module in map(import_module, [*rules, "game.play.match", "game.ai.players", "game.ai.effort"]):
        names = public(defined_in(module))
        yield module.__name__, "has", *names
        for name in names:
            value, path = getattr(module, name), f"{module.__name__}:{name}"
            if inspect.isclass(value) and value.__module__ == module.__name__:
                yield from describe_class(path, value)
            elif inspect.isfunction(value):
                yield path, "takes", *parameters(value)


def find(path):
    module, _, inside = path.partition(":")
    return reduce(getattr, inside.split(".") if inside else [], import_module(module))


def broken_parameters(released, present):
    """The released parameters that moved, went or changed their default, and new ones that a call has to give."""
    by_name = {word.lstrip("*") for word in present}
    gone = [
        word
        for place, word in enumerate(released)
        if (word.lstrip("*") not in by_name if word.startswith("*") else present[place : place + 1] != [word])
    ]
    known = {word.lstrip("*") for word in released}
    optional = ("**", "...")
    return gone + [w for w in present if w.lstrip("*") not in known and "=" not in w and not w.startswith(optional)]


def broken(line):
    """The words of a line of the fixture that no longer hold."""
    path, verb, *words = line.split()
    try:
        thing = find(path)
    except (ImportError, AttributeError):
        return [path]
    if verb == "takes":
        return broken_parameters(words, parameters(thing))
    if verb == "extends":
        return [word for word in words if not issubclass(thing, find(word))]
    if verb == "sets":
        thing = next(each for each in samples() if type(each) is thing)
    return [word for word in words if not hasattr(thing, word)]


def test_all_that_was_released_is_still_there():
    lines = FIXTURE.read_text(encoding="utf-8").splitlines()
    assert len(lines) > 300
    assert {line: words for line in lines if (words := broken(line))} == {}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("game.rules.chess has Board", ["game.rules.chess"]),
        ("game.rules.ur has OFF ON", ["ON"]),
        ("game.rules.ur:Ur.jump takes self", ["game.rules.ur:Ur.jump"]),
        ("game.rules.ur:Ur sets finkel murray", ["murray"]),
        ("game.rules.ur:Ur extends game.rules.ludo:Ludo", ["game.rules.ludo:Ludo"]),
        ("game.rules.ur:Ur takes *pieces=5", ["*pieces=5"]),
        ("game.rules.ur:Ur takes pieces=7", ["pieces=7"]),
        ("game.rules.ur:Ur takes *pieces=7", []),  # `finkel` would be an addition
        ("game.rules.core:Outcome takes reason winner", ["reason", "winner"]),
        ("game.rules.core:Outcome takes winner", ["reason"]),
    ],
)
def test_each_kind_of_break_is_seen(line, words):
    assert broken(line) == words


if __name__ == "__main__":
    for words in describe():
        print(*words)
