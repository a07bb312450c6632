"""Adding walls and openings to a map, so that no two lie on top of each other."""

import math
from collections.abc import Iterable, Iterator, Sequence

from tablekeep.geometry.model import Door, Point, Wall
from tablekeep.table.model.drawings import project_onto_segment
from tablekeep.table.model.wall_lines import (
    MIN_LENGTH_SQUARES,
    index_walls,
    locate_segment,
)


def get_distance(segment: Wall | Door, point: Point) -> float:
    return math.dist(point, project_onto_segment(segment.start, segment.end, point))


def cut_walls(walls: Iterable[Wall], cuts: Iterable[Wall | Door]) -> tuple[Wall, ...]:
    """Return `walls`, in order, without the parts that lie along any of `cuts`."""
    cut_lines = index_walls(Wall(cut.start, cut.end) for cut in cuts)

    def list_parts(wall: Wall) -> Iterator[Wall]:
        if math.dist(wall.start, wall.end) < MIN_LENGTH_SQUARES:
            return
        line, (low, high) = locate_segment(wall.start, wall.end)
        intervals = cut_lines[line.key][1] if line.key in cut_lines else ()
        overlaps = [(start, stop) for start, stop in intervals if start < high and stop > low]
        if not overlaps:
            yield wall
            return
        for start, stop in (*overlaps, (high, high)):
            if start - low >= MIN_LENGTH_SQUARES:
                yield Wall(line.get_point(low), line.get_point(start), wall.kind)
            low = stop

    return tuple(part for wall in walls for part in list_parts(wall))


def find_opening(walls: Sequence[Wall], wall: Wall, point: Point) -> tuple[Point, Point]:
    """Return the ends of an opening one square wide in `wall`, or its continuation, at `point`."""
    line, _ = locate_segment(wall.start, wall.end)
    position = project_onto_segment(wall.start, wall.end, point)[line.is_steep]
    runs = index_walls(Wall(other.start, other.end) for other in walls)[line.key][1]
    low, high = min(runs, key=lambda run: max(run[0] - position, position - run[1]))
    width = 1 / math.hypot(1, line.slope)
    # On a wall that follows the grid, the opening must fill a square's side to be passable.
    start = math.floor(position) if abs(line.slope) < 0.05 else position - width / 2
    start = max(low, min(start, high - width))
    return line.get_point(start), line.get_point(min(start + width, high))
