"""How the player left the window. It has a file of its own, as earlier versions would refuse it in the settings."""

from typing import NamedTuple

from game.storage.kind import Kind
from game.storage.toml_table import TomlTable

LONGEST_SIDE = 100_000


class WindowShape(NamedTuple):
    width: int = 0  # of the window while it is neither maximised nor fullscreen; 0: the usual size
    height: int = 0
    maximised: bool = False

    @property
    def size(self) -> tuple[int, int] | None:
        return (self.width, self.height) if self.width and self.height else None


def _read(table: TomlTable) -> WindowShape:
    width, height = (table.number(side, 0, high=LONGEST_SIDE) for side in ("width", "height"))
    return WindowShape(width, height, table.flag("maximised"))


WINDOW = Kind("window", WindowShape._fields, _read)
