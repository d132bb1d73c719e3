"""Each game without dice as a tree of positions, in the quickest form that there is for it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from game.ai import hunts, mills
from game.ai.crossing import CrossingModel
from game.ai.draughts.board import BOARD, FROM, ONTO, OVER, Mover, Position
from game.ai.enclosing.go import GoModel
from game.ai.enclosing.prisoners import PrisonersModel
from game.ai.enclosing.wolf import WolfModel
from game.ai.search import WIN, GridModel, Node
from game.rules.core import AnyRules
from game.rules.crossing import Crossing
from game.rules.draughts import Draughts, DraughtsVariant
from game.rules.enclosing import GoDraughts, Siege, WolfAndSheep
from game.rules.gridgame import GridState
from game.rules.hunts import Hunt
from game.rules.mills import Mills

N = TypeVar("N")


class ProofTree(ABC, Generic[N]):
    """Every figure is for the side to move. A tree need not know of draws by repetition."""

    exchanges = False  # both sides must capture when they can, so that a move may win a piece by giving one

    @abstractmethod
    def node(self, state: GridState) -> N: ...

    @abstractmethod
    def children(self, node: N) -> Sequence[N]:
        """The position after each legal move; none when the game is over."""

    @abstractmethod
    def result(self, node: N) -> int:
        """1 if the game is over and won, -1 if it is lost, and else 0."""

    @abstractmethod
    def pieces(self, node: N) -> tuple[int, int]:
        """Those of the side to move and of the other, hands included."""

    def king_lead(self, node: N) -> int:
        return 0

    def captures(self, node: N) -> Sequence[N]:
        prey = self.pieces(node)[1]
        return [child for child in self.children(node) if self.pieces(child)[0] < prey]

    def estimate(self, node: N) -> int:
        """Only decides which move is tried first."""
        return 0


class RulesTree(ProofTree[GridState]):
    """Straight from the rules: right for any game, and quick enough for a small one."""

    def __init__(self, rules: AnyRules) -> None:
        self._rules = rules

    def node(self, state: GridState) -> GridState:
        return state

    def children(self, node: GridState) -> list[GridState]:
        return [self._rules.apply(node, move) for move in self._rules.legal(node)]

    def result(self, node: GridState) -> int:
        outcome = self._rules.outcome(node)
        return 0 if outcome is None or outcome.winner is None else 1 if outcome.winner == node.seat else -1

    def pieces(self, node: GridState) -> tuple[int, int]:
        return node.count(node.seat), node.count(1 - node.seat)


class ModelTree(ProofTree[Node]):
    """From the model of a computer player."""

    def __init__(self, model: GridModel[Any]) -> None:
        self._model = model

    def node(self, state: GridState) -> Node:
        return self._model.node(state)

    def children(self, node: Node) -> list[Node]:
        return self._model.children(node)

    def result(self, node: Node) -> int:
        score = self._model.evaluate(node)
        return score // WIN if abs(score) == WIN and not self.children(node) else 0

    def pieces(self, node: Node) -> tuple[int, int]:
        return node[0].bit_count(), node[1].bit_count()

    def estimate(self, node: Node) -> int:
        return self._model.evaluate(node)


class MillTree(ModelTree):
    def pieces(self, node: Node) -> tuple[int, int]:
        own, other, hand, other_hand, _ = node
        return own.bit_count() + hand, other.bit_count() + other_hand


class DraughtsTree(ProofTree[Position]):
    exchanges = True

    def __init__(self, variant: DraughtsVariant) -> None:
        self._mover = Mover(variant.king_ways)
        self._without_a_move = 1 if variant.giveaway else -1

    def node(self, state: GridState) -> Position:
        return Position.of(state.cells, state.seat)

    def children(self, node: Position) -> list[Position]:
        return [node.after(change) for change in self._mover.legal(node)]

    def result(self, node: Position) -> int:
        own, foe, kings, _, seat = node
        can_move = self._mover.steps(own, kings, BOARD ^ own ^ foe, seat) or self.captures(node)
        return 0 if can_move else self._without_a_move

    def pieces(self, node: Position) -> tuple[int, int]:
        return node.own.bit_count(), node.foe.bit_count()

    def king_lead(self, node: Position) -> int:
        return (node.own & node.kings).bit_count() - (node.foe & node.kings).bit_count()

    def captures(self, node: Position) -> list[Position]:
        own, foe, kings, _, seat = node
        empty = BOARD ^ own ^ foe
        jumps = own * FROM & foe * OVER & empty * ONTO
        if not (jumps or own & kings):
            return []
        return [node.after(change) for change in self._mover.captures(own, foe, kings, empty, seat, jumps)]

    def estimate(self, node: Position) -> int:
        """A move that offers a piece is a poor defence, except in Slagdam."""
        return -self._without_a_move * len(self.captures(node))


def tree_of(rules: AnyRules, state: Any) -> ProofTree[Any]:
    """The tree for positions that follow from `state`."""
    match rules:
        case Draughts():
            return DraughtsTree(rules.variant)
        case Mills():
            return MillTree(mills.model_of(rules.variant))
        case Hunt():
            return ModelTree(hunts.model_of(rules.variant, state.seat))
        case Crossing():
            return ModelTree(CrossingModel(rules.variant, state))
        case GoDraughts():
            return ModelTree(GoModel(rules.variant))
        case WolfAndSheep():
            return ModelTree(WolfModel())
        case Siege() if rules.variant.prisoners:
            return ModelTree(PrisonersModel(rules.variant))
    return RulesTree(rules)
