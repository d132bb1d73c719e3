"""Where the shipped data lives: inside the package when installed, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
LANGUAGES = ("nl", "en")  # each has a folder in assets/text
LEVELS = _ROOT / "levels"
SOUNDS = ASSETS / "sounds"
