"""Converts the signs of an `AsciiMap` to terrain fills."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterator, Mapping
from itertools import product

from tablekeep.geometry.model import Square
from tablekeep.rules.map import ascii_map
from tablekeep.rules.map.ascii_map import AsciiMap
from tablekeep.rules.map.terrain import FLOOR_STYLES, TerrainStyle
from tablekeep.table.model.drawings import MapDrawing, Point

GridOffset = tuple[int, int]

RIGHT, DOWN = (1, 0), (0, 1)
_WALL_SIGNS = frozenset((ascii_map.WALL, ascii_map.SECRET_DOOR))
_OPENING_SIGNS = frozenset((ascii_map.DOOR, ascii_map.LOCKED_DOOR, ascii_map.WINDOW))
_STYLES_BY_SIGN: Mapping[str, TerrainStyle] = {
    ascii_map.WATER: "water",
    ascii_map.DANGER: "danger",
    ascii_map.PLANTS: "plant",
    ascii_map.PIT: "shadow",
    ascii_map.WOOD: "door",
}
_ROUNDED_STYLES = frozenset(("water", "danger", "plant", "shadow"))


def draw_terrain(source_map: AsciiMap) -> Iterator[MapDrawing]:
    """Yield the fills of the floors, of what lies on them, and of the walls."""
    squares_by_style = _group_floors(source_map)
    for square in source_map.signs:
        if style := _get_style(source_map, square):
            squares_by_style[style].add(square)
    for style, squares in squares_by_style.items():
        runs = list(find_runs(squares, RIGHT))
        if style in _ROUNDED_STYLES:
            runs += (*find_runs(squares, DOWN), *_find_bevels(squares))
        yield from (MapDrawing(run, style=style, is_fill=True) for run in runs)


def _get_style(source_map: AsciiMap, square: Square) -> TerrainStyle | None:
    """Return the style of what is on the floor of `square`."""
    sign, legend = source_map.signs[square], source_map.legend
    if sign in _WALL_SIGNS:
        style = legend.get(ascii_map.WALL, "wall")
        return "pillar" if style == "wall" and _is_pillar(source_map, square) else style
    if sign == ascii_map.LIGHT:
        return "brazier"
    sign = infer_terrain(source_map, square)
    object_style = legend.get(sign, _STYLES_BY_SIGN.get(sign))
    return None if object_style in FLOOR_STYLES else object_style


def _is_pillar(source_map: AsciiMap, square: Square) -> bool:
    signs = [
        source_map.signs.get(_offset_square(square, (dx, dy)))
        for dx, dy in product((-1, 0, 1), repeat=2)
    ]
    solid_signs = [sign for sign in signs if sign in _WALL_SIGNS or sign in _OPENING_SIGNS]
    return solid_signs == [ascii_map.WALL]


def _group_floors(source_map: AsciiMap) -> defaultdict[TerrainStyle, set[Square]]:
    """Return the squares of each floor style. A square with another sign has the nearest floor.

    Walls and secret doors all have the floor of `FLOOR`, which reveals nothing behind them.
    """
    signs, legend = source_map.signs, source_map.legend
    default_style = legend.get(ascii_map.FLOOR)
    styles = {
        square: legend.get(sign)
        for square, sign in signs.items()
        if sign == ascii_map.FLOOR or legend.get(sign) in FLOOR_STYLES
    }
    queue = deque(styles)
    while queue:
        square = queue.popleft()
        for offset in (RIGHT, DOWN, (-1, 0), (0, -1)):
            neighbour = _offset_square(square, offset)
            if neighbour not in styles and signs.get(neighbour, ascii_map.WALL) not in _WALL_SIGNS:
                styles[neighbour] = styles[square]
                if signs[neighbour] not in _OPENING_SIGNS:
                    queue.append(neighbour)
    squares_by_style: defaultdict[TerrainStyle, set[Square]] = defaultdict(set)
    for square in signs:
        if style := styles.get(square, default_style):
            squares_by_style[style].add(square)
    return squares_by_style


def infer_terrain(source_map: AsciiMap, square: Square) -> str:
    """Return the terrain sign of `square`.

    Under a marker it is the terrain on both sides, so that no gap reveals a hidden creature.
    """
    legend = source_map.legend

    def find_next_sign(offset: GridOffset) -> str:
        current = square
        while True:
            sign = source_map.signs.get(current, ascii_map.FLOOR)
            if sign in legend or not (sign.isalnum() or sign == ascii_map.START):
                return sign
            current = _offset_square(current, offset)

    for x, y in (RIGHT, DOWN):
        sign = find_next_sign((x, y))
        if sign == source_map.signs[square]:
            return sign
        is_terrain = sign in _STYLES_BY_SIGN or (sign.isalnum() and sign in legend)
        if is_terrain and sign == find_next_sign((-x, -y)):
            return sign
    return ascii_map.FLOOR


def find_runs(squares: Collection[Square], offset: GridOffset) -> Iterator[tuple[Point, Point]]:
    """Yield the centres of the first and last square of each unbroken run along `offset`."""
    for first in sorted(squares):
        if _offset_square(first, (-offset[0], -offset[1])) not in squares:
            last = first
            while _offset_square(last, offset) in squares:
                last = _offset_square(last, offset)
            yield first.get_centre(), last.get_centre()


def _find_bevels(squares: Collection[Square]) -> Iterator[tuple[Point, Point]]:
    """Yield a diagonal stroke across each inside corner, to smooth stepped edges."""
    for square, delta_x in product(sorted(squares), (-1, 1)):
        diagonal = _offset_square(square, (delta_x, 1))
        has_side, has_below = (
            _offset_square(square, offset) in squares for offset in ((delta_x, 0), DOWN)
        )
        if diagonal in squares and has_side != has_below:
            yield square.get_centre(), diagonal.get_centre()


def _offset_square(square: Square, offset: GridOffset) -> Square:
    return Square(square.x + offset[0], square.y + offset[1])
