"""What can be wrong with one game of a PDN file."""

from typing import NamedTuple

from game.resources import ENGLISH, topic
from game.rules.written import QUOTED_LENGTH


class PdnRemark(NamedTuple):
    """Its text is `club.pdn.CAUSE`, with the blank {word}."""

    cause: str
    line: int
    word: str = ""

    @property
    def key(self) -> str:
        return f"club.pdn.{self.cause}"

    @property
    def short_word(self) -> str:
        word = " ".join(self.word[: QUOTED_LENGTH + 1].split())
        return word if len(self.word) <= QUOTED_LENGTH else word[:QUOTED_LENGTH] + "..."

    def __str__(self) -> str:
        cause = topic(ENGLISH, "club")[self.key].format(word=self.short_word)
        return f"line {self.line}: " + cause.replace("‘", "'").replace("’", "'")


class PdnError(ValueError):
    """A game that cannot be read. The other games of its file may be sound."""

    def __init__(self, cause: str, line: int, word: str = "") -> None:
        self.remark = PdnRemark(cause, line, word)
        super().__init__(self.remark)
