"""A face, and a face as something to choose. They are plain values, which a route can carry."""

from collections.abc import Callable
from typing import NamedTuple


class Face(NamedTuple):
    picture: str  # within the art; a rival's is the layer of its mood
    colour: str


class Choice(NamedTuple):
    key: str
    picture: Face | str  # or an icon
    caption: str
    action: Callable[[], object]
