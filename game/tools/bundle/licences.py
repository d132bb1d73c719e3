"""The licences of all that is in a bundle, as one text."""

import re
import sys
import tomllib
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import PurePath

from game import __version__
from game.tools.bundle.packing import CHECKOUT, EXTRAS

INTRODUCTION = """\
Spellendoos is made with the work of others. These are its own licence and theirs.
The downloads for different systems do not all hold every library that is named here."""
_LICENCE_FILE = r"(licen[cs]e|copying|lgpl|ofl)(\.\w+)?"
_OWN_AND_BOOTSTRAP = r"game|_?pyi.*|_sysconfigdata.*"


class NoLicenceError(Exception):
    """Something would be shipped without its licence."""


def licence_text(modules: Iterable[str], libraries: Iterable[str]) -> str:
    """`modules` are the names of the Python modules in the bundle, and `libraries` the places of its native ones."""
    own = f"Spellendoos {__version__}", (CHECKOUT / "LICENSE").read_text(encoding="utf-8")
    sections = [own, *_packages(modules), *_parts(libraries)]
    rule, titles = "=" * 100, "\n".join(f"- {title}" for title, _ in sections)
    texts = (f"{rule}\n{title}\n{rule}\n\n{text.strip()}" for title, text in sections)
    return "\n\n".join([INTRODUCTION, titles, *texts]) + "\n"


def _packages(modules: Iterable[str]) -> Iterator[tuple[str, str]]:
    owners, names = metadata.packages_distributions(), {"pyinstaller"}  # its loader is the program's file
    for top in sorted({module.partition(".")[0] for module in modules} - sys.stdlib_module_names):
        if not re.fullmatch(_OWN_AND_BOOTSTRAP, top):
            if top not in owners:
                raise NoLicenceError(f"the module {top} belongs to no installed package, so its licence is unknown")
            names.update(owners[top])
    for name in sorted(names, key=str.lower):
        package = metadata.distribution(name)
        files = [file for file in package.files or () if re.fullmatch(_LICENCE_FILE, file.name, re.IGNORECASE)]
        if not files:
            raise NoLicenceError(f"the package {name} has no licence file")
        texts = dict.fromkeys(file.read_binary().decode(errors="replace").replace("\r", "") for file in files)
        yield f"{name} {package.version}", "\n\n".join(texts)


def _parts(libraries: Iterable[str]) -> Iterator[tuple[str, str]]:
    parts = tomllib.loads((EXTRAS / "licences.toml").read_text(encoding="utf-8"))["part"]
    claimed = tuple(start for part in parts for start in part["libraries"])
    names = (PurePath(place).name for place in libraries)
    if unknown := [name for name in names if not name.lower().removeprefix("lib").startswith(claimed)]:
        raise NoLicenceError(f"assets/bundle/licences.toml has no licence for {', '.join(unknown)}")
    for part in parts:
        texts = ((EXTRAS / "licences" / f"{name}.txt").read_text(encoding="utf-8") for name in part.get("texts", ()))
        yield part["name"], "\n\n".join([part.get("note", ""), *texts])
