"""What docs/architecture.md says of the code as a whole, and `lint-imports` cannot check."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import game

ROOT = Path(game.__file__).parents[1]
SOURCES = {path: path.read_text(encoding="utf-8") for path in (ROOT / "game").rglob("*.py")}
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(text)
    for path, text in SOURCES.items()
}


def imported_by(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "imports are absolute"
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else node.module for name in names)


def test_no_module_is_in_a_circle_of_imports_not_even_with_its_own_package():
    imports = {module: MODULES.keys() & imported_by(tree) for module, tree in MODULES.items()}
    assert "game.app.loop" in imports["game.cli.screenshot"]  # a lazy one
    assert len(list(TopologicalSorter(imports).static_order())) == len(SOURCES)


def test_no_class_name_stands_twice():
    names = Counter(node.name for tree in MODULES.values() for node in tree.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_no_file_has_400_lines():
    assert [path.name for path, text in SOURCES.items() if text.count("\n") >= 400] == []
