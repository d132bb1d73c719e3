"""PyInstaller's recipe: one folder, which starts sooner than one file that has to unpack itself every time."""

import os
import sys
from pathlib import Path

import PyInstaller.__main__
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

from game import __version__
from game.tools.bundle import contents
from game.tools.bundle.licences import licence_text
from game.tools.bundle.packing import APP, CHECKOUT, CONSOLE_TWIN, ICON, LICENCES, NAME, PROGRAM

ICON_PIXELS = 1024 if sys.platform == "darwin" else 256
_MAC_FACTS = {
    "NSHighResolutionCapable": True,
    "LSApplicationCategoryType": "public.app-category.board-games",
    "CFBundleDocumentTypes": [  # so that files can be dropped on its icon, without claiming them
        {"CFBundleTypeExtensions": ["toml"], "CFBundleTypeRole": "Viewer", "LSHandlerRank": "Alternate"}
    ],
}


def freeze(work: Path) -> Path:
    """The result is the frozen program's folder. The icon and the licences are left in `work`."""
    _draw_icon(work / ICON)
    spec = work / "spellendoos.spec"  # PyInstaller's classes work only while it runs such a file
    spec.write_text(f"from {__name__} import build\nbuild(SPECPATH)\n", encoding="utf-8")
    places = ["--workpath", str(work / "build"), "--distpath", str(work)]
    PyInstaller.__main__.run([str(spec), "--log-level", "WARN", *places])
    return work / (APP if sys.platform == "darwin" else NAME)


def build(folder: str) -> None:
    work = Path(folder)
    found = Analysis(
        [str(CHECKOUT / "main.py")],
        pathex=[str(CHECKOUT)],
        hiddenimports=contents.own_modules(),
        excludes=list(contents.UNUSED_MODULES),
        datas=contents.data_folders(),
    )
    binaries = [entry for entry in found.binaries if contents.is_used(entry[0])]
    data = [entry for entry in found.datas if contents.is_used(entry[0])]
    libraries = [name for name, _, kind in binaries if kind == "BINARY"]
    (work / LICENCES).write_text(licence_text([name for name, _, _ in found.pure], libraries), encoding="utf-8")
    modules, icon = PYZ(found.pure), None if sys.platform == "linux" else str(work / ICON)
    consoles = {PROGRAM: False, CONSOLE_TWIN: True} if sys.platform == "win32" else {PROGRAM: False}
    programs = [
        EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
        for name, console in consoles.items()
    ]
    if sys.platform == "darwin":  # an app is signed as a whole, so nothing can be added afterwards
        whole = COLLECT(*programs, binaries, data, [(LICENCES, str(work / LICENCES), "DATA")], name=NAME)
        BUNDLE(whole, name=APP, icon=icon, bundle_identifier="spellendoos", version=__version__, info_plist=_MAC_FACTS)
    else:
        COLLECT(*programs, binaries, data, name=NAME)


def _draw_icon(path: Path) -> None:
    """PyInstaller turns it into the formats of Windows and macOS."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    from game.resources import ASSETS

    logo = pygame.image.load_sized_svg(ASSETS / "art" / "logo.svg", (ICON_PIXELS, ICON_PIXELS))
    icon = pygame.Surface((ICON_PIXELS, ICON_PIXELS), pygame.SRCALPHA)
    icon.blit(logo, logo.get_rect(center=icon.get_rect().center))
    pygame.image.save(icon, path)
