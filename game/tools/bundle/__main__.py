"""`python -m game.tools.bundle`: build this system's download into `dist/`."""

import argparse
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from game.tools.bundle import packing
from game.tools.bundle.licences import NoLicenceError

LARGEST = 40_000_000  # bytes


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m game.tools.bundle", description="Build this system's download.")
    parser.add_argument("--out", type=Path, default=packing.DIST, metavar="FOLDER", help="default: dist")
    out = parser.parse_args().out
    if not (find_spec("PyInstaller") and (packing.CHECKOUT / "main.py").exists()):
        sys.exit("In a clone, run: uv run --group bundle python -m game.tools.bundle")

    from game.tools.bundle.freezing import freeze

    with TemporaryDirectory(prefix="spellendoos-") as work:
        try:
            download = packing.pack(freeze(Path(work)), Path(work), out)
        except NoLicenceError as error:
            sys.exit(str(error))
    size = download.stat().st_size
    print(f"{download}: {size / 1e6:.1f} MB")
    if size > LARGEST:
        sys.exit(f"That is over the limit of {LARGEST / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
