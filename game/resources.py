"""The shipped data, which lives inside the package when installed and beside it in a checkout."""

import sys
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

FROZEN: bool = getattr(sys, "frozen", False)  # a bundle, rather than a program that Python runs
_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
LEVELS = _ROOT / "levels"
SOUNDS = ASSETS / "sounds"
ENGLISH = "en"  # stands in for whatever another language lacks
FIRST_LANGUAGES = ("nl", ENGLISH)
_FOLDERS = {path.name for path in ASSETS.glob("text/*") if path.is_dir()}
LANGUAGES = (*FIRST_LANGUAGES, *sorted(_FOLDERS.difference(FIRST_LANGUAGES)))


@cache
def topic(language: str, name: str) -> dict[str, str]:
    """The texts of `assets/text/LANGUAGE/NAME.toml` by their whole key; none if the language lacks that file."""
    path = ASSETS / "text" / language / f"{name}.toml"
    return _flatten(name, tomllib.loads(path.read_text(encoding="utf-8-sig"))) if path.exists() else {}


def _flatten(key: str, value: Any) -> dict[str, str]:
    if not isinstance(value, dict):
        return {key: value}
    return {whole: text for name, part in value.items() for whole, text in _flatten(f"{key}.{name}", part).items()}
