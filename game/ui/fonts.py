"""The three typefaces, and single lines of text as surfaces."""

from __future__ import annotations

from functools import lru_cache
from typing import Literal, TypeAlias

import font_fredoka_one
import font_source_sans_pro
import pygame

Face: TypeAlias = Literal["title", "text", "bold"]

_FILES = {
    "title": font_fredoka_one.font_files["FredokaOne"],
    "text": font_source_sans_pro.font_files_ttf["SourceSansPro"],
    "bold": font_source_sans_pro.font_files_ttf["SourceSansProSemibold"],
}


@lru_cache(maxsize=48)
def font(face: Face, pixels: int) -> pygame.font.Font:
    return pygame.font.Font(_FILES[face], max(1, pixels))


@lru_cache(maxsize=256)
def line(text: str, face: Face, pixels: int, colour: str) -> pygame.Surface:
    """One rendered line. The surface is shared: do not draw on it."""
    return font(face, pixels).render(text, True, colour)
