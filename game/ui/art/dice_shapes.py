"""The two kinds of dice as solids: a sharp core, with a ball rolled all over it to round the edges.

The table is the plane z = 0, with x to the right, y towards the viewer and z up. A cube is 1 wide.
"""

from itertools import combinations, product
from typing import NamedTuple

from pygame import Vector3

UP = Vector3(0, 0, 1)


class DieFace(NamedTuple):
    normal: Vector3
    corners: tuple[int, ...]  # in order round the face


class Edge(NamedTuple):
    ends: tuple[int, ...]
    faces: tuple[int, int]


class Shape(NamedTuple):
    corners: tuple[Vector3, ...]  # of the core
    faces: tuple[DieFace, ...]
    edges: tuple[Edge, ...]
    rounding: float  # the radius of the ball
    tilt: float  # degrees by which the eye leans towards the players, to see this shape at its best

    @property
    def reach(self) -> float:
        """The radius of the sphere that holds the die, however it is turned."""
        return self.corners[0].length() + self.rounding

    @property
    def resting_height(self) -> float:
        """Of the middle, when the die lies on a face."""
        return max(map(self.faces[0].normal.dot, self.corners)) + self.rounding

    def seen(self, vector: Vector3) -> Vector3:
        """From the table to the eye: x and y as on the screen, z towards the eye."""
        return vector.rotate_x(self.tilt)


def _shape(corners: list[Vector3], normals: list[Vector3], rounding: float, tilt: float) -> Shape:
    faces = tuple(_face(corners, normal) for normal in normals)
    edges = tuple(
        Edge(ends, (one, other))
        for one, other in combinations(range(len(faces)), 2)
        if (ends := tuple(corner for corner in faces[one].corners if corner in faces[other].corners))
    )
    return Shape(tuple(corners), faces, edges, rounding, tilt)


def _face(corners: list[Vector3], normal: Vector3) -> DieFace:
    own = [index for index, corner in enumerate(corners) if corner.dot(normal) > 0]
    across = corners[own[0]].cross(normal)
    along = normal.cross(across)
    own.sort(key=lambda index: Vector3(corners[index].dot(across), corners[index].dot(along), 0).as_spherical()[2])
    return DieFace(normal, tuple(own))


def _cube(rounding: float, tilt: float) -> Shape:
    """Face n - 1 has n pips."""
    low = [Vector3(0, 0, 1), Vector3(0, 1, 0), Vector3(1, 0, 0)]
    corners = [Vector3(signs) * (0.5 - rounding) for signs in product((-1, 1), repeat=3)]
    return _shape(corners, low + [-normal for normal in reversed(low)], rounding, tilt)


def _tetrahedron(core: float, rounding: float, tilt: float) -> Shape:
    """Face n lies opposite corner n."""
    ways = [Vector3(signs).normalize() for signs in ((1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1))]
    return _shape([way * core for way in ways], [-way for way in ways], rounding, tilt)


CUBE = _cube(rounding=0.15, tilt=20)
TETRAHEDRON = _tetrahedron(core=0.7, rounding=0.05, tilt=8)
WHITE_CORNERS, PLAIN_CORNERS = (0, 1), (2, 3)

_DIAGONAL, _OTHER_DIAGONAL = ((-1, -1), (1, 1)), ((-1, 1), (1, -1))
PIPS = (  # per face of the cube, on a grid from -1 to 1
    ((0, 0),),
    _DIAGONAL,
    (*_DIAGONAL, (0, 0)),
    (*_DIAGONAL, *_OTHER_DIAGONAL),
    (*_DIAGONAL, *_OTHER_DIAGONAL, (0, 0)),
    (*_DIAGONAL, *_OTHER_DIAGONAL, (-1, 0), (1, 0)),
)
