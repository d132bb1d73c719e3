"""What goes into a bundle that PyInstaller cannot see for itself, and what stays out that it would take."""

import re
from pathlib import Path, PurePath

import font_fredoka_one
import font_source_sans_pro

import game
from game.resources import ASSETS, LANGUAGES, LEVELS

UNUSED_MODULES = (
    *("game.tools", "numpy", "draughts", "pyspiel", "PIL", "setuptools", "pkg_resources", "pytz", "tzdata"),
    *("pygame.camera", "pygame.freetype", "pygame._freetype", "pygame.midi", "pygame.pypm"),
    *("_ssl", "_hashlib", "_sqlite3", "_uuid", "readline", "tkinter", "unittest", "pydoc"),
)
_UNUSED_FILES = (
    r"game/assets/bundle/.*",
    r".*\.otf",
    r"pygame/freesansbold\.ttf",  # the default font
    r"(.*/)?portmidi\.dll",
    r"ucrtbase\.dll|api-ms-win-.*",  # Windows 10 has them
    r"lib(stdc\+\+|gcc_s)\.so.*",  # every Linux has them, and its graphics drivers may need newer ones than ours
)


def own_modules() -> list[str]:
    """Subcommands, boards and computer players are imported by name."""
    package = Path(game.__file__).parent
    paths = (path.relative_to(package.parent).with_suffix("") for path in package.rglob("*.py"))
    names = (".".join(path.parts).removesuffix(".__init__") for path in paths if path.name != "__main__")
    return sorted(name for name in names if not name.startswith("game.tools"))


def data_folders() -> list[tuple[str, str]]:
    """Each folder, and its place in the bundle."""
    fonts = [(font.font_directory, f"{font.__name__}/files") for font in (font_fredoka_one, font_source_sans_pro)]
    return [(str(ASSETS), "game/assets"), (str(LEVELS), "game/levels"), *fonts]


def is_used(place: str) -> bool:
    """Of Babel's thousand languages, only those of the box stay."""
    path = PurePath(place)
    if path.parent.name == "locale-data":
        return path.stem in ("root", *LANGUAGES, *(language.partition("_")[0] for language in LANGUAGES))
    return not any(re.fullmatch(unused, path.as_posix(), re.IGNORECASE) for unused in _UNUSED_FILES)
