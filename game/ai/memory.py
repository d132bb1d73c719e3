"""What the computer players remember. It is kept for one game at a time, so that a process stays small for weeks."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar, cast

F = TypeVar("F", bound=Callable[..., object])

_clearers: list[Callable[[], None]] = []


def remembered(answers: int) -> Callable[[F], F]:
    """As `lru_cache`, until another game is played. It is for the functions of a module, not for those of an object."""

    def decorate(function: F) -> F:
        cached = lru_cache(answers)(function)
        _clearers.append(cached.cache_clear)
        return cast(F, cached)

    return decorate


@lru_cache(maxsize=1)
def turn_to(game_id: str) -> None:
    """Forget everything, unless this is the same game as the last time."""
    for clear in _clearers:
        clear()
