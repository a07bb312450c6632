"""Walls as intervals on infinite lines, a form that does not depend on how they were split."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from tablekeep.geometry.model import Point, Wall, WallKind
from tablekeep.table.model.drawings import touches_clear_square
from tablekeep.table.model.fog import Fog

Interval: TypeAlias = tuple[float, float]  # noqa: UP040 - mypy 1.10 lacks `type`
Intervals: TypeAlias = tuple[Interval, ...]  # noqa: UP040 - mypy 1.10 lacks `type`
"""Sorted and disjoint."""

MIN_LENGTH_SQUARES = 1e-4
# Common coordinates must not fall on a rounding boundary, where float noise would decide.
_ROUNDING_BIAS = 0.137


class WallLine(NamedTuple):
    """The line `minor = slope * major + offset`. The major axis is y if `is_steep`, and else x."""

    is_steep: bool
    slope: float
    offset: float
    kind: WallKind

    @property
    def key(self) -> str:
        slope = math.floor(self.slope * 1e5 + _ROUNDING_BIAS)
        offset = math.floor(self.offset * 1e4 + _ROUNDING_BIAS)
        return f"{'w' * (self.kind == 'window')}{'xy'[self.is_steep]}{slope},{offset}"

    def get_point(self, major: float) -> Point:
        minor = self.slope * major + self.offset
        return (minor, major) if self.is_steep else (major, minor)

    def create_wall(self, interval: Interval) -> Wall:
        """Return the wall on `interval`, rounded so that float noise does not show."""
        start, end = (
            (round(round(x, 7), 4) + 0.0, round(round(y, 7), 4) + 0.0)
            for x, y in map(self.get_point, interval)
        )
        return Wall(start, end, self.kind)

    def clip_to_fog(self, intervals: Intervals, fog: Fog) -> Intervals:
        """Return the parts of `intervals` that lie in or on the edge of a clear square."""
        return merge_intervals(
            piece
            for interval in intervals
            for piece in pairwise(self._list_grid_crossings(*interval))
            if touches_clear_square(self.get_point(sum(piece) / 2), fog)
        )

    def _list_grid_crossings(self, low: float, high: float) -> list[float]:
        first, last = sorted((self.slope * low + self.offset, self.slope * high + self.offset))
        minor_lines = range(math.floor(first) + 1, math.ceil(last))
        return sorted(
            {
                low,
                high,
                *range(math.floor(low) + 1, math.ceil(high)),
                *((minor - self.offset) / self.slope for minor in minor_lines),
            }
        )


def locate_segment(start: Point, end: Point, kind: WallKind = "wall") -> tuple[WallLine, Interval]:
    """Return the line of a segment, which must have a length, and its interval on that line."""
    (x1, y1), (x2, y2) = start, end
    if is_steep := abs(y2 - y1) > abs(x2 - x1) * 1.00137:
        x1, y1, x2, y2 = y1, x1, y2, x2
    slope = (y2 - y1) / (x2 - x1)
    return WallLine(is_steep, slope, y1 - slope * x1, kind), ((x1, x2) if x1 < x2 else (x2, x1))


def index_walls(walls: Iterable[Wall]) -> dict[str, tuple[WallLine, Intervals]]:
    """Return each line that has walls, and what they cover of it, by the line's key."""
    lines: dict[str, WallLine] = {}
    intervals = defaultdict(list)
    for wall in walls:
        if math.dist(wall.start, wall.end) >= MIN_LENGTH_SQUARES:
            line, interval = locate_segment(wall.start, wall.end, wall.kind)
            lines.setdefault(key := line.key, line)
            intervals[key].append(interval)
    return {key: (line, merge_intervals(intervals[key])) for key, line in lines.items()}


def merge_intervals(intervals: Iterable[Interval]) -> Intervals:
    merged: list[Interval] = []
    for low, high in sorted(intervals):
        if merged and low <= merged[-1][1] + MIN_LENGTH_SQUARES:
            merged[-1] = merged[-1][0], max(high, merged[-1][1])
        else:
            merged.append((low, high))
    return tuple(
        (round(low, 7), round(high, 7)) for low, high in merged if high - low >= MIN_LENGTH_SQUARES
    )


def intersect_intervals(first: Intervals, second: Intervals) -> Iterator[Interval]:
    first_index = second_index = 0
    while first_index < len(first) and second_index < len(second):
        (low, high), (other_low, other_high) = first[first_index], second[second_index]
        if min(high, other_high) - max(low, other_low) >= MIN_LENGTH_SQUARES:
            yield max(low, other_low), min(high, other_high)
        if high < other_high:
            first_index += 1
        else:
            second_index += 1
