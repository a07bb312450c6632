"""The near sides of pillars and trees, which players' maps show as solid instead of as holes.

These cells are behind a wall, so they are only for display. They reveal no pixel, drawing or path.
"""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from tablekeep.geometry.model import Point
from tablekeep.geometry.segments import Booleans, Floats
from tablekeep.table.sight.raster import EMPTY_PATCH, MaskPatch, rasterize_outlines

MAX_OBSTACLE_WIDTH_SQUARES = 3
MIN_FACE_DEPTH_SQUARES, MAX_FACE_DEPTH_SQUARES = 0.375, 0.75
_OVERLAP_SQUARES = 0.2
"""A face starts more than a cell's diagonal before its wall, to include the cells on the wall."""
_EDGE_SAMPLE_FRACTIONS = np.array([0.1, 0.9])[:, None, None]


def rasterize_faces(
    polygon: Floats,
    is_radial: Booleans,
    origin: Point,
    list_discernible: Callable[[Floats], Booleans] | None,
) -> MaskPatch:
    """Return the cells along each edge of a visibility polygon that belongs to an obstacle.

    `is_radial` marks the sides of shadows. Without daylight, `list_discernible` tests points.
    """
    offsets = polygon - origin
    distances = np.hypot(offsets[:, 0], offsets[:, 1])
    depths = _find_face_depths(offsets, distances, is_radial)
    firsts = depths.nonzero()[0]
    if list_discernible and len(firsts):
        starts, ends = polygon[firsts], polygon.take(firsts + 1, axis=0, mode="wrap")
        samples = (starts + (ends - starts) * _EDGE_SAMPLE_FRACTIONS).reshape(-1, 2)
        depths[firsts] *= list_discernible(samples).reshape(2, -1).all(axis=0)
        firsts = depths.nonzero()[0]
    if not len(firsts):
        return EMPTY_PATCH
    # The first axis is the near and the far side of a face, and the second is an edge's two ends.
    ends = np.array((firsts, (firsts + 1) % len(polygon)))
    reaches = distances[ends]
    reaches = np.array((np.maximum(reaches - _OVERLAP_SQUARES, 0), reaches + depths[firsts]))
    corners = origin + offsets[ends] * (reaches / distances[ends])[..., None]
    # A face is closed at each end that no other edge continues.
    flanks = corners[:, depths[np.array((firsts - 1, ends[1]))] == 0]
    return rasterize_outlines(
        np.concatenate((*corners[:, 0], flanks[0])), np.concatenate((*corners[:, 1], flanks[1]))
    )


def _find_face_depths(offsets: Floats, distances: Floats, is_radial: Booleans) -> Floats:
    """Return how deep a face lies behind each edge, or 0 if the edge is not an obstacle's.

    An obstacle is a narrow run of edges with a longer view on both sides. That test reads only the
    polygon, so the result does not depend on any unseen wall.
    """
    count, shadow_edges = len(offsets), is_radial.nonzero()[0].tolist()
    # Two turns, so that a face can span the first vertex.
    depths = np.zeros(2 * count)
    xs, ys, ranges = (values.tolist() * 2 for values in (*offsets.T, distances))
    for before, after in pairwise([*shadow_edges, *(index + count for index in shadow_edges[:1])]):
        gap = min(ranges[before] - ranges[before + 1], ranges[(after + 1) % count] - ranges[after])
        if gap <= 0:
            continue
        face_xs, face_ys = xs[before + 1 : after + 1], ys[before + 1 : after + 1]
        width = max(max(face_xs) - min(face_xs), max(face_ys) - min(face_ys))
        if width <= MAX_OBSTACLE_WIDTH_SQUARES:
            depth = max(width, MIN_FACE_DEPTH_SQUARES)
            depths[before + 1 : after] = min(depth, MAX_FACE_DEPTH_SQUARES, gap / 2)
    return depths[:count] + depths[count:]
