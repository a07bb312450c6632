"""Writes a furnished floor plan as a typed map."""

from collections.abc import Iterator, Mapping
from random import Random
from string import ascii_letters

from tablekeep.generator.sites.floor_plan import FloorPlan, expand_squares, get_margin
from tablekeep.generator.sites.furniture import Furniture
from tablekeep.generator.sites.graph import SIDE_OFFSETS, Cell, RoomGraph
from tablekeep.generator.sites.kinds import KindSpec, RoomTemplate
from tablekeep.generator.sites.model import Rectangle
from tablekeep.geometry.model import Square
from tablekeep.rules.adventure.maps import LightSpec, MapSpec
from tablekeep.rules.map import ascii_map
from tablekeep.rules.map.terrain import TerrainStyle

_DOOR_SIGNS = {
    "door": ascii_map.DOOR,
    "locked": ascii_map.LOCKED_DOOR,
    "secret": ascii_map.SECRET_DOOR,
}
_LIGHTS: Mapping[TerrainStyle, tuple[int, str]] = {
    "brazier": (5, "#ffd9a0"),
    "campfire": (6, "#ffc27a"),
    "crystals": (4, "#9fd4ff"),
    "mushrooms": (4, "#a8ffd0"),
    "stairs": (5, "#e6efff"),
}
"""The radius and colour of what glows."""
_GARDEN_TREE_PROBABILITY = 0.08


class _SignGrid:
    """The signs of a map, with a legend that grows as styles are used."""

    def __init__(self, bounds: Rectangle, spec: KindSpec) -> None:
        self.bounds = bounds
        self.signs = dict.fromkeys(bounds.list_squares(), ascii_map.WALL)
        self.legend: dict[str, TerrainStyle] = {
            ascii_map.FLOOR: spec.floor,
            ascii_map.WALL: spec.wall,
        }
        self._signs_by_style: dict[TerrainStyle, str] = {
            spec.floor: ascii_map.FLOOR,
            "water": ascii_map.WATER,
            "shadow": ascii_map.PIT,
            "plant": ascii_map.PLANTS,
        }

    def set_style(self, square: Square, style: TerrainStyle) -> None:
        if style not in self._signs_by_style:
            marks = style[0] + style[0].upper() + style + ascii_letters
            mark = next(mark for mark in marks if mark not in self.legend)
            self._signs_by_style[style], self.legend[mark] = mark, style
        self.signs[square] = self._signs_by_style[style]

    def format_rows(self) -> str:
        text, width = "".join(self.signs.values()), self.bounds.width
        return "\n".join(text[start : start + width] for start in range(0, len(text), width))


def build_typed_map(
    graph: RoomGraph,
    plan: FloorPlan,
    rooms: Mapping[Cell, tuple[RoomTemplate, Furniture]],
    starts: tuple[Square, ...],
    spec: KindSpec,
    rng: Random,
) -> MapSpec:
    """Return the map without room keys. Players know only what they have seen of it."""
    interior = {square for squares in plan.rooms.values() for square in squares}
    interior.update(square for passage in plan.passages for square in passage.squares)
    box, margin = Rectangle.from_squares(interior), get_margin(spec)
    grid = _SignGrid(Rectangle(0, 0, box.x + box.width + margin, box.y + box.height + margin), spec)
    for passage in plan.passages:
        for square in passage.squares:
            grid.set_style(square, spec.floor)
        if passage.kind != "open":
            grid.signs[passage.lane[0]] = _DOOR_SIGNS[passage.kind]
    for cell, (template, furniture) in rooms.items():
        for square in sorted(plan.rooms[cell] - furniture.pillars):
            grid.set_style(square, furniture.objects.get(square, template.floor or spec.floor))
    if spec.passage:
        for square in _iterate_passage_squares(plan, rooms):
            grid.set_style(square, spec.passage)
    if spec.surroundings != "solid":
        exterior = _add_surroundings(grid, interior, spec, rng)
        for cell, role in graph.roles.items():
            if spec.surroundings == "garden" and role != "secret" and cell not in graph.lairs:
                _add_windows(grid, Rectangle.from_squares(plan.rooms[cell]), exterior)
    return MapSpec(
        rows=grid.format_rows(),
        legend=grid.legend,
        fog=True,
        lighting=spec.lighting,
        starts=starts,
        lights=tuple(
            LightSpec(at=(square.get_centre(),), radius=_LIGHTS[style][0], colour=_LIGHTS[style][1])
            for _, furniture in rooms.values()
            for square, style in _list_light_sources(furniture)
            if spec.lighting != "bright" or style != "stairs"
        ),
    )


def _list_light_sources(furniture: Furniture) -> list[tuple[Square, TerrainStyle]]:
    """Return at most two, since each light adds to the cost of computing sight."""
    return [item for item in furniture.objects.items() if item[1] in _LIGHTS][-2:]


def _iterate_passage_squares(
    plan: FloorPlan, rooms: Mapping[Cell, tuple[RoomTemplate, Furniture]]
) -> Iterator[Square]:
    """Yield the lane of each open passage, and the square at each of its ends if that is clear."""
    clear_squares = {
        square
        for _, furniture in rooms.values()
        for square in furniture.free_squares
        if square not in furniture.objects
    }
    for passage in plan.passages:
        if passage.kind == "open":
            (x1, y1), (x2, y2) = passage.cells
            first, last = passage.lane[0], passage.lane[-1]
            ends = (
                Square(first.x - x2 + x1, first.y - y2 + y1),
                Square(last.x + x2 - x1, last.y + y2 - y1),
            )
            yield from (*passage.lane, *(end for end in ends if end in clear_squares))


def _add_surroundings(
    grid: _SignGrid, interior: set[Square], spec: KindSpec, rng: Random
) -> set[Square]:
    """Replace everything beyond the outer walls with grounds, and return those squares."""
    building = expand_squares(interior)
    bank = expand_squares(building)
    moat = expand_squares(bank)
    exterior = [square for square in grid.signs if square not in building]
    for square in exterior:
        style: TerrainStyle = "grass"
        if spec.surroundings == "moat" and square in moat:
            style = "water"
        elif square not in bank and rng.random() < _GARDEN_TREE_PROBABILITY:
            style = "tree"
        grid.set_style(square, style)
    return set(exterior)


def _add_windows(grid: _SignGrid, room: Rectangle, exterior: set[Square]) -> None:
    """Add a window to the middle of each outer wall of a rectangular room."""
    for dx, dy in SIDE_OFFSETS:
        x = {-1: room.x - 1, 0: room.x + room.width // 2, 1: room.x + room.width}[dx]
        y = {-1: room.y - 1, 0: room.y + room.height // 2, 1: room.y + room.height}[dy]
        if all((x + dx + k * dy, y + dy + k * dx) in exterior for k in (-1, 0, 1)):
            grid.signs[Square(x, y)] = ascii_map.WINDOW
