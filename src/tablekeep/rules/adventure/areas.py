"""Squares and areas of a map, as a file locates events, containers and pins."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Annotated

from pydantic import BeforeValidator, Field, WithJsonSchema

from tablekeep.geometry.model import MAX_MAP_SIDE_SQUARES, Point, Square

MAX_RECTANGLES = 2000
AREA_HINT = "Give a mark of the map, or rectangles such as [[4, 2, 3, 1]]: x, y, width, height."
_WHOLE_NUMBER_PATTERN = re.compile(r"\d{1,8}(\.0+)?")

Rectangle = tuple[int, int, int, int]
"""The column and row of its top left square, from 0, and its width and height in squares."""


def parse_area(raw_value: object) -> str | tuple[Rectangle, ...]:
    """Return a map mark or rectangles. `[x, y]` is one square, and one rectangle needs no list.

    Rectangles can also be text, such as "4,2 7,0,3,1".
    """
    if isinstance(raw_value, str) and "," in raw_value:
        raw_value = split_coordinates(raw_value)
    if isinstance(raw_value, str | int) and not isinstance(raw_value, bool):
        if len(mark := str(raw_value).strip()) != 1 or not mark.isalnum():
            raise ValueError(f"“{mark[:40]}” is not one letter or digit. {AREA_HINT}")
        return mark
    if not isinstance(raw_value, list | tuple):
        raise ValueError(AREA_HINT)
    items = [raw_value] if raw_value and isinstance(raw_value[0], int | str) else raw_value
    if len(items) > MAX_RECTANGLES:
        raise ValueError(f"There are {len(items):,} rectangles; the limit is {MAX_RECTANGLES}.")
    return tuple(map(_parse_rectangle, items))


def split_coordinates(text: str) -> list[list[str]]:
    """Split "4,2 (7, 0)" into `[["4", "2"], ["7", "0"]]`."""
    compact_text = " ".join(re.sub("[()]", " ", text).split())
    return [group.split(",") for group in re.sub(" ?, ?", ",", compact_text).split()]


def _parse_square(raw_value: object) -> object:
    groups: list[object] = [raw_value]
    if isinstance(raw_value, str):
        groups = [*split_coordinates(raw_value)]
    if len(groups) != 1 or not isinstance(groups[0], list | tuple) or len(groups[0]) != 2:
        raise ValueError(
            f"Give a column and a row, such as [3, 1]. The value was “{str(raw_value)[:40]}”."
        )
    return groups[0]


def _parse_rectangle(item: object) -> Rectangle:
    if not isinstance(item, list | tuple) or len(item) not in (2, 4):
        raise ValueError(AREA_HINT)
    item = [int(float(n)) if _WHOLE_NUMBER_PATTERN.fullmatch(str(n)) else n for n in item]
    x, y, width, height = (*item, 1, 1)[:4]
    is_valid = all(type(n) is int and 0 <= n <= MAX_MAP_SIDE_SQUARES + 1 for n in item)
    if not (is_valid and width and height):
        raise ValueError(f"{str(list(item))[:60]} is not a rectangle on a map. {AREA_HINT}")
    return x, y, width, height


def build_area(squares: Iterable[tuple[int, int]]) -> tuple[Rectangle, ...]:
    """Return rectangles that cover exactly `squares`."""
    runs: list[Rectangle] = []
    for y, x in sorted({(y, x) for x, y in squares}):
        if runs and runs[-1][1] == y and runs[-1][0] + runs[-1][2] == x:
            runs[-1] = (runs[-1][0], y, runs[-1][2] + 1, 1)
        else:
            runs.append((x, y, 1, 1))
    by_next_row: dict[tuple[int, int, int], Rectangle] = {}
    for x, y, width, _ in runs:
        _, top, _, height = by_next_row.pop((x, y, width), (x, y, width, 0))
        by_next_row[x, y + 1, width] = (x, top, width, height + 1)
    return tuple(sorted(by_next_row.values()))


def list_area_squares(area: Iterable[Rectangle]) -> list[Square]:
    """Return each square of `area` once, in row-major order."""
    rows = sorted(_rasterize_area(area).items())
    return [Square(x, y) for y, mask in rows for x in range(mask.bit_length()) if mask >> x & 1]


def find_nearest_indexes(area: Iterable[Rectangle], points: Sequence[Point]) -> list[int]:
    """Return the indexes of the `points` in `area` or else, within one square, nearest to it."""
    masks_by_row = _rasterize_area(area)

    def measure_distance(point_x: float, point_y: float) -> float:
        offsets = (
            (max(x - point_x, 0, point_x - x - 1), max(y - point_y, 0, point_y - y - 1))
            for y in range(math.floor(point_y) - 2, math.floor(point_y) + 3)
            if y in masks_by_row
            for x in range(max(0, math.floor(point_x) - 2), math.floor(point_x) + 3)
            if masks_by_row[y] >> x & 1
        )
        return round(min((math.hypot(*offset) for offset in offsets), default=math.inf), 6)

    distances = [measure_distance(*point) for point in points]
    limit = min([*distances, 1])
    return [index for index, distance in enumerate(distances) if distance <= limit]


def _rasterize_area(area: Iterable[Rectangle]) -> dict[int, int]:
    """Return, by row, a mask in which bit `x` is set if the square in column `x` is in `area`."""
    masks_by_row: defaultdict[int, int] = defaultdict(int)
    for x, y, width, height in area:
        mask = ((1 << width) - 1) << x
        for row in range(y, y + height):
            masks_by_row[row] |= mask
    return masks_by_row


_Coordinate = Annotated[int, Field(ge=0, le=9999)]
SquareSpec = Annotated[
    tuple[_Coordinate, _Coordinate],
    BeforeValidator(_parse_square),
    WithJsonSchema({"type": ["string", "array"]}),
]
"""A column and a row from 0, as `[x, y]` or "x,y"."""
AreaSpec = Annotated[
    str | tuple[Rectangle, ...],
    BeforeValidator(parse_area),
    WithJsonSchema({"type": ["string", "integer", "array"]}),
]
