"""A set of numbers in which one bit can be added to millions of members at a stroke."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

_PAGE = 1 << 12


@cache
def _without(bit: int) -> int:
    """The page that holds every number in which `bit` is clear."""
    return int(("0" * bit + "1" * bit) * (_PAGE // (2 * bit)), 2)


class BitSets:
    """Its members are sets of bits. They are kept by the page: one long integer, with a bit for each number on it."""

    def __init__(self, pages: dict[int, int] | None = None) -> None:
        self._pages = pages or {}  # by their lowest number

    @classmethod
    def of_nothing(cls) -> BitSets:
        """Its one member has no bits."""
        return cls({0: 1})

    def gaining(self, bit: int) -> BitSets:
        """The members that lack `bit`, each with it."""
        if bit >= _PAGE:
            return BitSets({first | bit: page for first, page in self._pages.items() if not first & bit})
        lacking = _without(bit)
        return BitSets({first: kept << bit for first, page in self._pages.items() if (kept := page & lacking)})

    def update(self, other: BitSets) -> None:
        pages = self._pages
        for first, page in other._pages.items():
            pages[first] = pages[first] | page if first in pages else page

    def having(self, bits: int) -> Iterator[int]:
        """The members that have all of `bits`."""
        low, high = bits % _PAGE, bits - bits % _PAGE
        lacking = 0
        for bit in (1 << place for place in range(low.bit_length()) if low >> place & 1):
            lacking |= _without(bit)
        for first, page in self._pages.items():
            left = page & ~lacking if first & high == high else 0
            while left:
                last = left.bit_length() - 1
                left ^= 1 << last
                yield first + last

    def __contains__(self, member: int) -> bool:
        return bool(self._pages.get(member - member % _PAGE, 0) >> member % _PAGE & 1)

    def __bool__(self) -> bool:
        return bool(self._pages)
