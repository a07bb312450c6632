"""Arrays of line segments, and the test of whether a line touches one."""

from collections.abc import Sequence
from functools import cached_property
from math import hypot

import numpy as np
from numpy.typing import NDArray

from tablekeep.geometry.model import MAX_COORDINATE, TOLERANCE, Door, MapError, Point, Wall

Floats = NDArray[np.float64]
Vectors = NDArray[np.complex128]
Booleans = NDArray[np.bool_]
Indices = NDArray[np.intp]

_MAX_SCALAR_TESTS = 60
"""Up to this many segments, a Python loop is faster than numpy's fixed cost."""
_MAX_MATRIX_CELLS = 200_000


class Segments:
    """`coordinates` has the rows x1, y1, x2 and y2, and a column for each segment."""

    def __init__(self, coordinates: Floats) -> None:
        self.coordinates = coordinates

    @classmethod
    def from_ends(cls, ends: Vectors) -> "Segments":
        return cls(np.stack((ends[0].real, ends[0].imag, ends[1].real, ends[1].imag)))

    def __len__(self) -> int:
        return self.coordinates.shape[1]

    @cached_property
    def bounds(self) -> Floats:
        """Rows of left, top, -right and -bottom, so that one comparison tests all four."""
        starts, ends = self.coordinates[:2], self.coordinates[2:]
        bounds: Floats = np.concatenate((np.minimum(starts, ends), -np.maximum(starts, ends)))
        return bounds - TOLERANCE

    @cached_property
    def ends(self) -> Vectors:
        """A row of starts and a row of ends, as complex numbers."""
        return self.coordinates[::2] + 1j * self.coordinates[1::2]

    def join_segments(self, other: "Segments") -> "Segments":
        return Segments(np.concatenate((self.coordinates, other.coordinates), axis=1))

    def find_in_box(self, left: float, top: float, right: float, bottom: float) -> Indices:
        """Return the indices of the segments whose bounding boxes touch the given box."""
        overlaps = self.bounds <= np.array((right, bottom, -left, -top))[:, None]
        indices: Indices = np.logical_and.reduce(overlaps).nonzero()[0]
        return indices

    def is_touched(self, a: Point, b: Point) -> bool:
        """Return whether the line from `a` to `b`, ends included, touches any segment."""
        if not len(self):
            return False
        (ax, ay), (bx, by) = a, b
        indices = self.find_in_box(min(ax, bx), min(ay, by), max(ax, bx), max(ay, by))
        nearby = self.coordinates.take(indices, axis=1)
        dx, dy = bx - ax, by - ay
        margin = TOLERANCE * hypot(dx, dy)
        if len(indices) > _MAX_SCALAR_TESTS:
            sides = dx * (nearby[1::2] - ay) - dy * (nearby[::2] - ax)
            nearby = nearby[:, _straddles_zero(sides[0], sides[1], margin)]
        for x1, y1, x2, y2 in nearby.T.tolist():
            first, second = dx * (y1 - ay) - dy * (x1 - ax), dx * (y2 - ay) - dy * (x2 - ax)
            if (first > margin and second > margin) or (first < -margin and second < -margin):
                continue
            sx, sy = x2 - x1, y2 - y1
            first, second = sx * (ay - y1) - sy * (ax - x1), sx * (by - y1) - sy * (bx - x1)
            segment_margin = TOLERANCE * hypot(sx, sy)
            if min(first, second) <= segment_margin and max(first, second) >= -segment_margin:
                return True
        return False

    def list_touched(self, a: Point, targets: Floats) -> Booleans:
        """As `is_touched`, for the line from `a` to each row of `targets`."""
        x1, y1, x2, y2 = self.coordinates - np.array((*a, *a))[:, None]
        results = np.zeros(len(targets), dtype=bool)
        chunk_size = _MAX_MATRIX_CELLS // (len(self) + 1) + 1
        for offset in range(0, len(targets), chunk_size):
            dx, dy = (targets[offset : offset + chunk_size] - a).T[:, :, None]
            margins = TOLERANCE * np.hypot(dx, dy)
            rows, columns = _straddles_zero(dx * y1 - dy * x1, dx * y2 - dy * x2, margins).nonzero()
            dx, dy = dx[rows, 0], dy[rows, 0]
            px, py, qx, qy = x1[columns], y1[columns], x2[columns], y2[columns]
            sx, sy = qx - px, qy - py
            side = sy * px - sx * py
            touches = _straddles_zero(side, side + sx * dy - sy * dx, TOLERANCE * np.hypot(sx, sy))
            for delta, first, second in ((dx, px, qx), (dy, py, qy)):
                touches &= np.minimum(first, second) <= np.maximum(delta, 0) + TOLERANCE
                touches &= np.maximum(first, second) >= np.minimum(delta, 0) - TOLERANCE
            results[offset + rows[touches]] = True
        return results


def build_segments(items: Sequence[Wall | Door]) -> Segments:
    """Return the segments of `items`, without those of no length. Raises `MapError`."""
    try:
        values = [value for item in items for value in (*item.start, *item.end)]
        coordinates = np.array(values, dtype=np.float64).reshape(len(items), 4).T
    except (TypeError, ValueError, OverflowError):
        raise MapError(
            "Each wall and door must have two numbers as `start` and as `end`."
        ) from None
    is_valid = (np.abs(coordinates) <= MAX_COORDINATE).all(axis=0)
    if not is_valid.all():
        item = items[int(is_valid.argmin())]
        raise MapError(
            f"The segment from {item.start} to {item.end} has a coordinate that is not a number "
            f"from -{MAX_COORDINATE:,} to {MAX_COORDINATE:,}."
        )
    x1, y1, x2, y2 = coordinates
    return Segments(np.ascontiguousarray(coordinates[:, np.hypot(x2 - x1, y2 - y1) > TOLERANCE]))


def expand_ranges(starts: Indices, counts: Indices, offsets: Indices) -> tuple[Indices, Indices]:
    """Return `(owners, values)`: the values of every `range(start, start + count)`.

    `offsets` is the cumulative sum of `counts`.
    """
    owners = np.arange(len(counts)).repeat(counts)
    values = (starts + counts - offsets).take(owners)
    values += np.arange(len(owners))
    return owners, values


def _straddles_zero(first: Floats, second: Floats, margin: Floats | float) -> Booleans:
    return (np.minimum(first, second) <= margin) & (np.maximum(first, second) >= -margin)
