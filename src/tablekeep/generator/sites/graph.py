"""Arranges a site's rooms on a coarse grid, and chooses which of them are connected."""

from collections import deque
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random

from tablekeep.generator.sites.model import Rectangle, RoomRole
from tablekeep.geometry.model import Square

Cell = Square
"""A column and a row of the coarse grid."""

SIDE_OFFSETS = (1, 0), (0, 1), (-1, 0), (0, -1)
_MAX_GRID_SIDE = 5
# In both loops the party enters at the first cell and leaves at the third.
_SHORT_LOOP = (0, 0), (1, 0), (1, 1), (0, 1)
_LONG_LOOP = (0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1)
_MIN_ROOMS_FOR_LONG_LOOP = 8


@dataclass
class RoomGraph:
    roles: dict[Cell, RoomRole]
    edges: list[tuple[Cell, Cell]]
    lairs: set[Cell] = field(default_factory=set)

    def get_cell(self, role: RoomRole) -> Cell:
        return next(cell for cell, other in self.roles.items() if other == role)

    def list_neighbours(self, cell: Cell) -> list[Cell]:
        return [b if a == cell else a for a, b in self.edges if cell in (a, b)]

    def find_paths(
        self, start: Cell, excluded: tuple[RoomRole, ...] = ()
    ) -> dict[Cell, list[Cell]]:
        """Return a shortest path to each cell, nearest first, through no `excluded` role."""
        paths, queue = {start: [start]}, deque([start])
        while queue:
            cell = queue.popleft()
            for neighbour in self.list_neighbours(cell):
                if neighbour not in paths and self.roles[neighbour] not in excluded:
                    paths[neighbour] = [*paths[cell], neighbour]
                    queue.append(neighbour)
        return paths

    def find_route(self) -> list[Cell]:
        """Return a walk from the entrance via the key to the goal, round the avoidable room."""
        entrance, key, goal = self.get_cell("entrance"), self.get_cell("key"), self.get_cell("goal")
        to_key = self.find_paths(entrance, ("avoidable", "goal"))[key]
        return to_key + self.find_paths(key, ("avoidable",))[goal][1:]


class LayoutError(Exception):
    """The random choices so far admit no valid layout."""


def build_room_graph(room_count: int, rng: Random) -> RoomGraph:
    """Return `room_count` rooms and a secret one. The avoidable room is on a loop."""
    is_long = room_count >= _MIN_ROOMS_FOR_LONG_LOOP and rng.random() < 0.6
    sign_x, sign_y, is_transposed = rng.choice((-1, 1)), rng.choice((-1, 1)), rng.random() < 0.5
    loop = [
        Cell(y * sign_y, x * sign_x) if is_transposed else Cell(x * sign_x, y * sign_y)
        for x, y in (_LONG_LOOP if is_long else _SHORT_LOOP)
    ]
    graph = RoomGraph(dict.fromkeys(loop, "ordinary"), list(pairwise((*loop, loop[0]))))
    entrance, goal = loop[0], loop[2]
    graph.roles[loop[1]] = "avoidable"
    if len(graph.roles) < room_count:
        goal = _attach_room(graph, [goal], rng)
    if len(graph.roles) + 1 < room_count and rng.random() < 0.5:
        goal = _attach_room(graph, [goal], rng)
    if len(graph.roles) < room_count and rng.random() < 0.6:
        entrance = _attach_room(graph, [entrance], rng)
    graph.roles[entrance], graph.roles[goal] = "entrance", "goal"

    def list_ordinary_cells() -> list[Cell]:
        return [cell for cell, role in graph.roles.items() if role == "ordinary"]

    while len(graph.roles) < room_count:
        _attach_room(graph, list_ordinary_cells(), rng)
    dead_ends = [cell for cell in list_ordinary_cells() if len(graph.list_neighbours(cell)) == 1]
    graph.roles[rng.choice(dead_ends or loop[3:])] = "key"
    graph.roles[_attach_room(graph, graph.find_route()[1:-1], rng)] = "secret"
    ordinary = [cell for cell in graph.find_paths(entrance) if graph.roles[cell] == "ordinary"]
    graph.lairs = {graph.get_cell("key"), loop[1], goal, *ordinary[1::2]}
    return graph


def _attach_room(graph: RoomGraph, parents: list[Cell], rng: Random) -> Cell:
    """Add an ordinary room beside one of `parents`, preferring to keep the grid small."""
    candidates, weights = [], []
    for parent in parents:
        for dx, dy in SIDE_OFFSETS:
            cell = Cell(parent.x + dx, parent.y + dy)
            box = Rectangle.from_squares((*graph.roles, cell))
            if cell not in graph.roles and max(box.width, box.height) <= _MAX_GRID_SIDE:
                candidates.append((parent, cell))
                weights.append((box.width + box.height) ** -12)
    if not candidates:
        raise LayoutError
    [(parent, cell)] = rng.choices(candidates, weights)
    graph.roles[cell] = "ordinary"
    graph.edges.append((parent, cell))
    return cell
