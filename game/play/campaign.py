"""The way through the Solo campaign: which levels are open, and which comes next."""

from collections.abc import Iterable, Sequence

CLASSIC_ID = "classic"
AHEAD = 5  # levels that each solved one opens


class Journey:
    """`chapters` holds the ids of the levels, and `solved` those that are solved, the newest last."""

    def __init__(self, chapters: Sequence[Sequence[str]], solved: Iterable[str]) -> None:
        self.order = [level for chapter in chapters for level in chapter]
        self.solved = [level for level in solved if level in self.order]
        self.open = {CLASSIC_ID, *self.order[:AHEAD], *(chapter[0] for chapter in chapters)}
        for index in map(self.order.index, self.solved):
            self.open.update(self.order[index : index + AHEAD + 1])

    def after(self, level: str) -> str | None:
        """The first open level from there on that is still to be solved, round the end if need be."""
        index = self.order.index(level) if level in self.order else -1
        ahead = (other for other in self.order[index + 1 :] + self.order[: index + 1] if other != level)
        return next((other for other in ahead if other in self.open and other not in self.solved), None)

    @property
    def next(self) -> str | None:
        """Where to go on. The classic game is played out of turn, so it does not move the player along."""
        return self.after(next((level for level in reversed(self.solved) if level != CLASSIC_ID), ""))
