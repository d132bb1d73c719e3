"""The names in a download, and the way from a frozen folder to its archive and back."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

import game
from game.resources import ASSETS

CHECKOUT = Path(game.__file__).parents[1]
DIST, EXTRAS = CHECKOUT / "dist", ASSETS / "bundle"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
NAME = "spellendoos" if SYSTEM == "linux" else "Spellendoos"
PROGRAM = f"{NAME}.exe" if SYSTEM == "windows" else NAME
CONSOLE_TWIN, APP = "spellendoos-console.exe", "Spellendoos.app"
ICON, LICENCES = "spellendoos.png", "LICENCES.txt"


def download_name() -> str:
    machine = platform.machine().lower()
    processor = {"amd64": "x86_64", "aarch64": "arm64"}.get(machine, machine)
    return f"spellendoos-{game.__version__}-{SYSTEM}-{processor}.{'tar.gz' if SYSTEM == 'linux' else 'zip'}"


def pack(frozen: Path, work: Path, out: Path) -> Path:
    """`work` has the icon and the licences."""
    out.mkdir(parents=True, exist_ok=True)
    download = out / download_name()
    if SYSTEM == "macos":  # only its own tool keeps an app's links and signature
        shutil.rmtree(out / APP, ignore_errors=True)
        subprocess.run(["ditto", frozen, out / APP], check=True)
        subprocess.run(["ditto", "-c", "-k", "--keepParent", frozen, download], check=True)
        return download
    shutil.copy(work / LICENCES, frozen)
    shutil.copy(EXTRAS / f"README-{SYSTEM}.txt", frozen / "README.txt")
    if SYSTEM == "windows":
        shutil.make_archive(str(download.with_suffix("")), "zip", frozen.parent, frozen.name)
        return download
    shutil.copy(work / ICON, frozen)
    Path(shutil.copy(EXTRAS / "spellendoos.desktop", frozen)).chmod(0o755)  # or a desktop will not trust it
    shutil.make_archive(str(download).removesuffix(".tar.gz"), "gztar", frozen.parent, frozen.name, owner="root")
    return download


def unpack(download: Path, folder: Path) -> tuple[Path, Path]:
    """The result is the program to double-click, and the one for a console."""
    if SYSTEM == "macos":
        subprocess.run(["ditto", "-x", "-k", download, folder], check=True)
        program = folder / APP / "Contents" / "MacOS" / PROGRAM
    else:
        shutil.unpack_archive(download, folder)
        program = folder / NAME / PROGRAM
    return program, program.with_name(CONSOLE_TWIN) if SYSTEM == "windows" else program
