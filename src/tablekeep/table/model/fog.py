"""A map's fog mask, with one cell for each square."""

import re
from collections.abc import Iterable
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple, TypeAlias

Fog: TypeAlias = tuple[str, ...]  # noqa: UP040 - mypy 1.10 lacks `type`
"""One string for each row of squares, made of `HIDDEN` and `CLEAR`. Empty if there is no fog."""

HIDDEN, CLEAR = "#", "."


class Rectangle(NamedTuple):
    """A half-open rectangle: `right` and `bottom` are excluded."""

    left: int
    top: int
    right: int
    bottom: int


def make_full_fog(width: int, height: int) -> Fog:
    return (HIDDEN * width,) * height


def is_fogged(fog: Fog, x: int, y: int) -> bool:
    """Return whether the square is under fog. With any fog, so is every square off the map."""
    return bool(fog) and not (0 <= y < len(fog) and 0 <= x < len(fog[y]) and fog[y][x] == CLEAR)


def set_fog_area(fog: Fog, width: int, height: int, area: Rectangle, cell: str) -> Fog:
    """Return `fog` with `area`, which must lie within the map, set to `HIDDEN` or `CLEAR`."""
    run = cell * (area.right - area.left)
    rows = tuple(
        row[: area.left] + run + row[area.right :] if area.top <= y < area.bottom else row
        for y, row in enumerate(fog or (CLEAR * width,) * height)
    )
    return rows if any(HIDDEN in row for row in rows) else ()


def resize_fog(fog: Fog, width: int, height: int) -> Fog:
    """Return `fog` cropped or padded to this size. If there is any fog, new squares are hidden."""
    rows = (*fog, *make_full_fog(width, height))[:height] if fog else ()
    return tuple(row.ljust(width, HIDDEN)[:width] for row in rows)


@lru_cache(maxsize=512)
def fog_to_rectangles(fog: Fog) -> tuple[Rectangle, ...]:
    """Return non-overlapping rectangles that cover exactly the hidden squares."""
    matches = ((y, run) for y, row in enumerate(fog) for run in re.finditer(f"[^{CLEAR}]+", row))
    return _merge_runs([y, *run.span()] for y, run in matches)


def squares_to_rectangles(squares: Iterable[tuple[int, int]]) -> tuple[Rectangle, ...]:
    """Return non-overlapping rectangles that cover exactly `squares`, which must be distinct."""
    runs: list[list[int]] = []
    run = [-1, 0, 0]
    for x, y in sorted(squares, key=itemgetter(1, 0)):
        if y != run[0] or x != run[2]:
            runs.append(run := [y, x, x])
        run[2] += 1
    return _merge_runs(runs)


def _merge_runs(runs: Iterable[list[int]]) -> tuple[Rectangle, ...]:
    """Merge `[y, left, right]` runs, in row-major order, with equal runs in the rows above."""
    tops: dict[tuple[int, int, int], int] = {}
    for y, left, right in runs:
        tops[left, right, y + 1] = tops.pop((left, right, y), y)
    return tuple(
        [Rectangle(left, top, right, bottom) for (left, right, bottom), top in tops.items()]
    )
