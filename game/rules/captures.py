"""The ways in which one piece can capture by jumping.

A king among loose men can have millions of routes, but few *stages*: a point together with the victims so far. Each
stage is explored once, and the routes are read from the stages when somebody asks for them.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import Any, TypeAlias

from game.rules.bit_sets import BitSets
from game.rules.core import Move
from game.rules.picture import Place

Route: TypeAlias = tuple[Place, ...]
Hops: TypeAlias = Callable[[int], Iterable[tuple[int, int]]]  # from a point: each victim, and a landing behind it
Stage: TypeAlias = tuple[int, int]  # a point, and a bit for each victim so far
_Layer: TypeAlias = dict[int, BitSets]  # the stages with one number of victims: for each point, the victims' bits

FEW_STAGES = 100  # on the way to a piece's moves; up to here their routes are plain tuples


class CaptureTree:
    """Victims stay on the board until the move ends, so the hops from a point are the same all through a capture.

    A capture goes on while it can. With `longest_only`, the shorter ones are no moves.
    """

    def __init__(self, start: int, hops: Hops, names: Sequence[Place], *, longest_only: bool) -> None:
        self.origin = names[start]
        self._start, self._names, self._longest_only = start, names, longest_only
        self._hops: dict[int, dict[int, list[int]]] = {}  # from each point in reach: a victim's bit, and the landings
        self._bits: dict[int, int] = {}  # of the victims in reach
        points = [start]
        for point in points:
            self._hops[point] = {}
            for victim, landing in hops(point):
                bit = self._bits.setdefault(victim, 1 << len(self._bits))
                self._hops[point].setdefault(bit, []).append(landing)
                if landing not in points:
                    points.append(landing)
        self._layers = self._explore()
        self.most = len(self._layers) - 1  # victims of the longest capture

    def _explore(self) -> list[_Layer]:
        layers = []
        layer: _Layer = {self._start: BitSets.of_nothing()}
        while layer:
            layers.append(layer)
            layer = defaultdict(BitSets)
            for point, arrived in layers[-1].items():
                for victim, landings in self._hops[point].items():
                    if jumped := arrived.gaining(victim):
                        for landing in landings:
                            layer[landing].update(jumped)
        return layers

    def _after(self, stage: Stage) -> list[Stage]:
        point, victims = stage
        open_hops = ((victim, landings) for victim, landings in self._hops[point].items() if not victims & victim)
        return [(landing, victims | victim) for victim, landings in open_hops for landing in landings]

    def _ends_on(self, point: int, layers: Iterable[_Layer]) -> list[Stage]:
        """The stages on a point at which all that could be jumped from there has been jumped."""
        in_sight = sum(self._hops[point])
        return [(point, victims) for layer in layers if point in layer for victims in layer[point].having(in_sight)]

    def can_end_on(self, place: Place) -> bool:
        """Whether a capture can end there, the longest or not."""
        return any(self._ends_on(point, self._layers[1:]) for point in self._hops if self._names[point] == place)

    @cached_property
    def _ends(self) -> list[Stage]:
        """The last stage of each move."""
        layers = self._layers[-1:] if self._longest_only else self._layers[1:]
        return [end for point in self._hops for end in self._ends_on(point, layers)]

    @cached_property
    def _leads_to(self) -> dict[Stage, int]:
        """For each stage on the way to any of `_ends`: a bit for each of those that it leads to."""
        arrivals = defaultdict(list)
        for point, hops in self._hops.items():
            for victim, landings in hops.items():
                for landing in landings:
                    arrivals[landing].append((victim, point))
        leads: list[dict[Stage, int]] = [defaultdict(int) for _ in self._layers]
        for number, end in enumerate(self._ends):
            leads[end[1].bit_count()][end] = 1 << number
        for count in reversed(range(self.most)):
            for (landing, victims), ends in leads[count + 1].items():
                for victim, point in arrivals[landing]:
                    if victims & victim and victims ^ victim in self._layers[count].get(point, ()):
                        leads[count][point, victims ^ victim] |= ends
        return {stage: ends for layer in leads for stage, ends in layer.items()}

    def _first_routes(self, stage: Stage, wanted: int, route: Route) -> Iterator[tuple[int, Route]]:
        """The number of each `wanted` end with its first route, in the order of those routes."""
        following = self._after(stage)
        if not following:
            yield wanted.bit_length() - 1, route
        for after in following:
            if ends := wanted & self._leads_to.get(after, 0):
                wanted ^= ends
                yield from self._first_routes(after, ends, (*route, self._names[after[0]]))

    def moves(self) -> list[Move]:
        """Routes with the same end and victims are one move."""
        if not self.most:
            return []
        names, moves = self._names, []
        few = len(self._leads_to) <= FEW_STAGES
        for number, picks in self._first_routes((self._start, 0), (1 << len(self._ends)) - 1, (self.origin,)):
            end, bits = self._ends[number]
            victims = tuple(sorted(victim for victim, bit in self._bits.items() if bits & bit))
            text = f"{self.origin}x{names[end]}:" + ",".join(names[victim] for victim in victims)
            routes = Routes(self, number, picks)
            moves.append(Move(text, picks, self._start, end, victims, tuple(iter(routes)) if few else routes))
        return moves

    def stage_after(self, places: Sequence[Place]) -> Stage | None:
        """Where a route has come that begins with these places, if any capture begins so, the longest or not."""
        if not places or places[0] != self.origin:
            return None
        stage = self._start, 0
        for place in places[1:]:
            following = [after for after in self._after(stage) if self._names[after[0]] == place]
            if not following:
                return None
            stage = following[0]
        return stage

    def onward(self, stage: Stage | None, end: int) -> dict[Place, Stage]:
        """The landings after a stage that lead on to the end with that number, with their stages."""
        following = self._after(stage) if stage else ()
        return {self._names[after[0]]: after for after in following if self._leads_to.get(after, 0) >> end & 1}


class Routes(Sequence[Route]):
    """Every route of one capture. It reads like a tuple of them, but holds none."""

    def __init__(self, tree: CaptureTree, end: int, first: Route) -> None:
        self._tree, self._end, self._first = tree, end, first

    def following(self, picked: Route) -> list[Place]:
        """The places that come after `picked` in these routes."""
        if not picked:
            return [self._first[0]]
        return list(self._tree.onward(self._tree.stage_after(picked), self._end))

    def _from(self, picked: Route) -> Iterator[Route]:
        if len(picked) == len(self._first):
            yield picked
            return
        for place in self.following(picked):
            yield from self._from((*picked, place))

    def __iter__(self) -> Iterator[Route]:
        return self._from(self._first[:1])

    def __len__(self) -> int:
        ways = Counter([self._tree.stage_after(self._first[:1])])
        for _ in self._first[1:]:
            before, ways = ways, Counter()
            for stage, count in before.items():
                ways.update(dict.fromkeys(self._tree.onward(stage, self._end).values(), count))
        return ways.total()

    def __bool__(self) -> bool:
        return True

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return tuple(self)[index]
        return next(islice(self, range(len(self))[index], None))

    def __contains__(self, route: object) -> bool:
        return isinstance(route, tuple) and len(route) == len(self._first) and route[-1] in self.following(route[:-1])

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Routes):
            return (self._first, self._tree._hops) == (other._first, other._tree._hops)
        return isinstance(other, tuple) and len(other) == len(self) and other == tuple(self)

    def __hash__(self) -> int:
        return hash(self._first)


def following(move: Move, picked: Route) -> list[Place]:
    """The picks that can come after `picked` in entering a move, by any of its routes."""
    if isinstance(move.routes, Routes):
        return move.routes.following(picked)
    depth = len(picked)
    routes = (route for route in move.routes or (move.picks,) if route[:depth] == picked and len(route) > depth)
    return list(dict.fromkeys(route[depth] for route in routes))


def by_way_of(move: Move, picked: Route) -> Move:
    """The move, with as its picks the first of its routes that begins with `picked`."""
    while picked != move.picks[: len(picked)] and len(picked) < len(move.picks):
        picked = (*picked, following(move, picked)[0])
    return move._replace(picks=picked) if len(picked) == len(move.picks) else move
