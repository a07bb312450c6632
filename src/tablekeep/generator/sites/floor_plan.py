"""Gives each room of a `RoomGraph` its squares, and each edge a passage."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate
from random import Random

from tablekeep.generator.sites.graph import SIDE_OFFSETS, Cell, LayoutError, RoomGraph
from tablekeep.generator.sites.kinds import KindSpec, RoomShape
from tablekeep.generator.sites.model import ConnectionKind, Rectangle, RoomRole
from tablekeep.geometry.model import Square

_MIN_ROOM_SIDE = 5
_MIN_GOAL_SIDE = 7
_SECRET_ROOM_SIDE = 4
_DOOR_KINDS: dict[RoomRole, ConnectionKind] = {
    "secret": "secret",
    "goal": "locked",
    "avoidable": "door",
}
"""In order of precedence."""


@dataclass(frozen=True)
class Passage:
    cells: tuple[Cell, Cell]
    kind: ConnectionKind
    lane: tuple[Square, ...]
    """A straight line of squares from the first room to the second. A door is on the first."""
    squares: frozenset[Square]
    threshold: Rectangle


@dataclass(frozen=True)
class FloorPlan:
    rooms: dict[Cell, frozenset[Square]]
    passages: list[Passage]


def build_floor_plan(graph: RoomGraph, spec: KindSpec, rng: Random) -> FloorPlan:
    """Return a plan with a margin at the top and left. Raise `LayoutError` if a passage fails."""
    rooms = {}
    for cell, box in _allocate_cells(graph, spec, rng).items():
        role = graph.roles[cell]
        if role == "secret":
            room_box = _fit_secret_room(box, cell, graph.list_neighbours(cell)[0])
        else:
            min_side = _MIN_GOAL_SIDE if role == "goal" else _MIN_ROOM_SIDE
            room_box = _inset_box(box, min_side + ("irregular" in spec.shapes), spec.max_inset, rng)
        shape = "rectangle" if role == "secret" else rng.choice(spec.shapes)
        rooms[cell] = _carve_room(room_box, shape, rng)
    plan = FloorPlan(rooms, [])
    open_edges = _choose_open_edges(graph, spec, rng)
    for first, second in graph.edges:
        cells = first, second
        kind: ConnectionKind = "open" if cells in open_edges else "door"
        for role, door_kind in _DOOR_KINDS.items():
            if role in (graph.roles[first], graph.roles[second]):
                # A secret door is flush with the wall of the room from which it is found.
                is_reversed = (graph.roles[second] == role) != (role == "secret")
                kind, cells = door_kind, ((second, first) if is_reversed else cells)
                break
        plan.passages.append(_carve_passage(plan, cells, kind, spec, rng))
    return plan


def _choose_open_edges(graph: RoomGraph, spec: KindSpec, rng: Random) -> set[tuple[Cell, Cell]]:
    """Return the edges without a door. They join no lair to another, or to the entrance."""
    separated = {*graph.lairs, graph.get_cell("entrance")}
    components = {cell: {cell} for cell in graph.roles}
    open_edges = set()
    for first, second in rng.sample(graph.edges, len(graph.edges)):
        merged = components[first] | components[second]
        needs_door = graph.roles[first] in _DOOR_KINDS or graph.roles[second] in _DOOR_KINDS
        if (
            not needs_door
            and len(merged & separated) <= 1
            and rng.random() >= spec.door_probability
        ):
            components |= dict.fromkeys(merged, merged)
            open_edges.add((first, second))
    return open_edges


def get_margin(spec: KindSpec) -> int:
    """Return the number of squares between the outermost rooms and the edge of the map."""
    return 2 if spec.surroundings == "solid" else 4


def expand_squares(squares: Iterable[Square]) -> set[Square]:
    """Return `squares` and their eight neighbours."""
    return {Square(x + dx, y + dy) for x, y in squares for dx in (-1, 0, 1) for dy in (-1, 0, 1)}


def count_sides_in(square: Square, squares: Collection[Square]) -> int:
    return sum((square.x + dx, square.y + dy) in squares for dx, dy in SIDE_OFFSETS)


def _allocate_cells(graph: RoomGraph, spec: KindSpec, rng: Random) -> dict[Cell, Rectangle]:
    """Return each cell's interior. Cells are one square apart, and rows are staggered."""
    grid, goal = Rectangle.from_squares(graph.roles), graph.get_cell("goal")

    def choose_sides(first: int, count: int, goal_index: int) -> list[int]:
        return [
            spec.cell_sides[1] + 1 if index == goal_index else rng.randint(*spec.cell_sides)
            for index in range(first, first + count)
        ]

    widths, heights = (
        choose_sides(grid.x, grid.width, goal.x),
        choose_sides(grid.y, grid.height, goal.y),
    )
    lefts, tops = (
        list(accumulate((side + 1 for side in sides), initial=get_margin(spec)))
        for sides in (widths, heights)
    )
    shifts = [rng.randint(0, 2) for _ in heights]
    indexes = {cell: (cell.x - grid.x, cell.y - grid.y) for cell in graph.roles}
    return {
        cell: Rectangle(lefts[column] + shifts[row], tops[row], widths[column], heights[row])
        for cell, (column, row) in indexes.items()
    }


def _inset_box(box: Rectangle, min_side: int, max_inset: int, rng: Random) -> Rectangle:
    dx, dy = (rng.randint(0, max(0, min(max_inset, side - min_side))) for side in box[2:])
    x, y = box.x + rng.randint(0, dx), box.y + rng.randint(0, dy)
    return Rectangle(x, y, box.width - dx, box.height - dy)


def _fit_secret_room(box: Rectangle, cell: Cell, parent: Cell) -> Rectangle:
    """Return a small box at the middle of the side of `box` that faces `parent`."""
    side = _SECRET_ROOM_SIDE
    x = box.x + (box.width - side) * (parent.x - cell.x + 1) // 2
    y = box.y + (box.height - side) * (parent.y - cell.y + 1) // 2
    return Rectangle(x, y, side, side)


def _carve_room(box: Rectangle, shape: RoomShape, rng: Random) -> frozenset[Square]:
    """Return the squares of `box` without its corners, which `shape` cuts off."""
    squares = set(box.list_squares())
    max_cut = (min(box.width, box.height) - 3) // 2
    right, bottom = box.x + box.width - 1, box.y + box.height - 1
    for corner_x, corner_y in ((box.x, box.y), (right, box.y), (box.x, bottom), (right, bottom)):
        cut_x = cut_y = 0 if shape == "rectangle" else min(2, max_cut)
        if shape == "irregular":
            cut_x, cut_y = (rng.randint(1, side // 2) for side in box[2:])
        for square in box.list_squares() if cut_x else ():
            dx, dy = abs(square.x - corner_x), abs(square.y - corner_y)
            is_in_corner = dx < cut_x and dy < cut_y
            if is_in_corner and (shape == "cross" or dx * cut_y + dy * cut_x < cut_x * cut_y):
                squares.discard(square)
    return frozenset(square for square in squares if count_sides_in(square, squares) > 1)


def _carve_passage(
    plan: FloorPlan, cells: tuple[Cell, Cell], kind: ConnectionKind, spec: KindSpec, rng: Random
) -> Passage:
    """Return a passage that touches nothing but its two rooms, as near their middles as it can."""
    first_room = plan.rooms[cells[0]]
    others = expand_squares(
        square
        for squares in (
            *(room for cell, room in plan.rooms.items() if cell not in cells),
            *(passage.squares for passage in plan.passages),
        )
        for square in squares
    )
    beside_first_room = expand_squares(first_room)
    axis = int(cells[0].x == cells[1].x)
    lanes = dict(_iterate_lanes(plan, cells, axis))
    room_positions = {square[axis] for cell in cells for square in plan.rooms[cell]}
    middle = sum(lanes) / max(1, len(lanes)) + rng.uniform(-1, 1)
    for index in sorted(lanes, key=lambda index: abs(index - middle)):
        lane, parallel_lane = lanes[index], lanes.get(index + 1, ())
        squares = set(lane)
        if kind == "open":
            if not parallel_lane:
                continue
            squares.update(parallel_lane)
            if spec.has_rough_passages:
                bulges = (*lanes.get(index - 1, ())[:2], *lanes.get(index + 2, ())[-2:])
                squares.update(s for s in bulges if s not in others and count_sides_in(s, squares))
            position = next(s[axis] for s in lane if s[axis] not in room_positions)
            threshold = Rectangle.from_squares(s for s in squares if s[axis] == position)
        else:
            door = lane[0]
            jambs = {Square(door.x + k * axis, door.y + k * (1 - axis)) for k in (-1, 1)}
            if not jambs.isdisjoint(first_room | plan.rooms[cells[1]]):
                continue
            if kind != "secret" and len(lane) > 2:
                squares.update(s for s in parallel_lane if s not in beside_first_room)
            threshold = Rectangle(*door, 1, 1)
        if squares.isdisjoint(others):
            return Passage(cells, kind, lane, frozenset(squares), threshold)
    raise LayoutError


def _iterate_lanes(
    plan: FloorPlan, cells: tuple[Cell, Cell], axis: int
) -> Iterator[tuple[int, tuple[Square, ...]]]:
    """Yield each row (`axis` 0) or column (1) that meets both rooms, with its squares between."""
    step = cells[1][axis] - cells[0][axis]
    first, second = (plan.rooms[cell] for cell in cells)
    for index in sorted({s[1 - axis] for s in first} & {s[1 - axis] for s in second}):
        start = max(s[axis] * step for s in first if s[1 - axis] == index)
        stop = min(s[axis] * step for s in second if s[1 - axis] == index)
        positions = (position * step for position in range(start + 1, stop))
        yield index, tuple(Square(index, p) if axis else Square(p, index) for p in positions)
