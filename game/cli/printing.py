"""Lines for a console, with words in them that come from somebody's file."""

from collections.abc import Iterable
from typing import TextIO


def write_lines(lines: Iterable[str], stream: TextIO) -> None:
    """Escape control characters, and whatever the console cannot show."""
    encoding = stream.encoding or "utf-8"
    for line in lines:
        plain = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)
        print(plain.encode(encoding, "backslashreplace").decode(encoding), file=stream)
