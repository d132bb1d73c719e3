"""What docs/architecture.md says of the code as a whole, and `lint-imports` cannot check."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

import game

SOURCES = {path: path.read_text(encoding="utf-8") for path in Path(game.__file__).parent.rglob("*.py")}


def test_no_module_is_in_a_circle_of_imports_not_even_with_its_own_package():
    graph = grimp.build_graph("game", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(SOURCES)


def test_no_class_name_stands_twice():
    trees = map(ast.parse, SOURCES.values())
    names = Counter(node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_no_file_has_400_lines():
    assert [path.name for path, text in SOURCES.items() if text.count("\n") >= 400] == []
