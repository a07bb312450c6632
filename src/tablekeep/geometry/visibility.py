"""The visibility polygon of a point.

Clusters of segments join the envelope in batches, nearest first, and those behind it are
culled in between.
"""

from math import inf, sqrt
from typing import NamedTuple

import numpy as np

from tablekeep.geometry.clusters import build_clusters
from tablekeep.geometry.envelope import FULL_TURN, Envelope, compute_angles, compute_envelope
from tablekeep.geometry.model import TOLERANCE, Point
from tablekeep.geometry.segments import Booleans, Floats, Indices, Segments, Vectors

_FRAME_SIDE_COUNT = 4
_AMBIGUITY_MARGIN = 1e-6
_FIRST_BATCH_SIZE = 600
_BATCH_GROWTH = 4
_MAX_BATCH_FACTOR = 2
"""A batch grows by up to this factor if that makes it the last one."""
_BIN_COUNT = 512
_BIN_EDGES = np.linspace(-2, 2, _BIN_COUNT + 1)
_LEVELS = np.log2(np.arange(1, _BIN_COUNT // 2 + 3)).astype(np.intp)


class View(NamedTuple):
    """What is in sight from `origin`, to which `envelope` is relative.

    `boundary_indices` selects the columns of `ends` that block a line from `origin` first.
    """

    origin: Point
    envelope: Envelope
    ends: Vectors
    boundary_indices: Indices

    def get_boundary(self) -> Vectors:
        return self.ends.take(np.unique(self.boundary_indices), axis=1)

    def list_vertices(self) -> list[Point]:
        starts, ends = self.envelope.starts, self.envelope.previous_ends
        vertices = np.empty(2 * len(starts), dtype=np.complex128)
        vertices[::2], vertices[1::2] = ends, starts
        is_kept = np.empty(len(vertices), dtype=bool)
        is_kept[::2], is_kept[1::2] = np.abs(ends - starts) > TOLERANCE, True
        coordinates = (vertices[is_kept] + complex(*self.origin)).view(np.float64)
        # Rounding gives back the walls' own coordinates, and `abs` turns -0.0 into 0.0.
        values = iter((np.abs(np.rint(coordinates * 1e11)) / 1e11).tolist())
        return list(zip(values, values, strict=True))

    def list_in_sight(self, points: Floats) -> Booleans:
        """Return whether the line from `origin` to each row of `points` touches no segment.

        The points must be strictly inside the map, and the view must have no radius.
        """
        offsets = points[:, 0] + 1j * points[:, 1] - complex(*self.origin)
        angles = compute_angles(np.where(offsets == 0, 1, offsets))
        normals = self.envelope.normals[self.envelope.angles.searchsorted(angles, "right") - 1]
        depths = (normals * offsets).real
        is_visible: Booleans = depths < 1
        # The envelope cannot decide a line that grazes a segment's end, or ends on a segment.
        boundary = self.get_boundary()
        end_angles = np.sort(compute_angles(boundary.ravel() - complex(*self.origin)))
        end_angles = np.concatenate((end_angles - FULL_TURN, end_angles))
        is_ambiguous = end_angles.searchsorted(angles + _AMBIGUITY_MARGIN) > (
            end_angles.searchsorted(angles - _AMBIGUITY_MARGIN)
        )
        is_ambiguous = is_ambiguous & is_visible | (np.abs(depths - 1) < _AMBIGUITY_MARGIN)
        if is_ambiguous.any():
            is_touched = Segments.from_ends(boundary).list_touched(
                self.origin, points[is_ambiguous]
            )
            is_visible[is_ambiguous] = ~is_touched
        return is_visible


class Occluders:
    """The opaque segments of a map of `width` by `height` squares."""

    def __init__(self, segments: Segments, width: int, height: int) -> None:
        self._width, self._height = width, height
        ends = np.concatenate((_build_frame(0, 0, width, height), segments.ends), axis=1)
        deltas = ends[1] - ends[0]
        # Each segment's start, end and unit, as in `compute_envelope`. The frame is first.
        self._table: Vectors = np.vstack((ends, deltas.conj() * (1j / np.abs(deltas))))
        self._clusters = build_clusters(ends, _FRAME_SIDE_COUNT)

    def compute_view(self, origin: Point, radius: float | None) -> View | None:
        """Return the view from `origin`, strictly inside the map, or None if it is on a segment."""
        clusters, segment_count = self._clusters, self._table.shape[1]
        offsets = clusters.centres - complex(*origin)
        distances = np.abs(offsets) - clusters.radii
        orientations = clusters.orientations * (distances > 0)
        if radius is None and segment_count <= _MAX_BATCH_FACTOR * _FIRST_BATCH_SIZE:
            return _build_view(origin, self._table, orientations.repeat(clusters.counts))

        (x, y), reach = origin, inf if radius is None else radius
        left, right = max(x - reach, 0), min(x + reach, self._width)
        top, bottom = max(y - reach, 0), min(y + reach, self._height)
        frame = _build_frame(left, top, right, bottom)
        # Cluster 0 is the frame, which every batch has.
        pending = (distances[1:] <= reach * sqrt(2)).nonzero()[0] + 1
        kept = np.arange(_FRAME_SIDE_COUNT)
        batch_size = 1 + _FIRST_BATCH_SIZE * len(distances) // segment_count
        while True:
            batch, pending = pending, pending[:0]
            if len(batch) > _MAX_BATCH_FACTOR * batch_size:
                order = distances.take(batch).argpartition(batch_size)
                batch, pending = batch.take(order[:batch_size]), batch.take(order[batch_size:])
            owners, indices = clusters.list_segments(batch)
            indices = np.concatenate((kept, indices))
            table = self._table.take(indices, axis=1)
            table[:2, :_FRAME_SIDE_COUNT] = frame
            signs = np.concatenate((np.zeros(len(kept)), orientations.take(batch).take(owners)))
            view = _build_view(origin, table, signs)
            if view and len(pending):
                pending = _cull_clusters(pending, offsets, distances, clusters.radii, view.envelope)
            if view is None or not len(pending):
                return view
            is_kept = np.zeros(len(indices), dtype=bool)
            is_kept[:_FRAME_SIDE_COUNT] = is_kept[view.boundary_indices] = True
            kept, batch_size = indices[is_kept], _BATCH_GROWTH * batch_size


def _build_frame(left: float, top: float, right: float, bottom: float) -> Vectors:
    corners = (left + top * 1j, right + top * 1j, right + bottom * 1j, left + bottom * 1j)
    return np.array((corners, corners[1:] + corners[:1]))


def _build_view(origin: Point, table: Vectors, orientations: Floats) -> View | None:
    """`orientations` is nonzero for the segments of a convex loop that `origin` is outside."""
    offset, ends, units = complex(*origin), table[:2], table[2]
    heights = ((ends[0] - offset) * units).real
    is_edge_on = np.abs(heights) <= TOLERANCE
    if len(edge_on := is_edge_on.nonzero()[0]):
        positions = ((ends.take(edge_on, axis=1) - offset) * units.take(edge_on)).imag
        if np.count_nonzero((positions[0] <= TOLERANCE) & (positions[1] >= -TOLERANCE)):
            return None
    # The far side of a convex loop is hidden by its near side.
    facing = ((orientations * heights <= 0) > is_edge_on).nonzero()[0]
    rays = (ends.take(facing, axis=1) - offset).ravel()
    links = np.arange(len(rays)).reshape(2, -1)
    envelope = compute_envelope(rays, links, units.take(facing), heights.take(facing))
    # An edge-on segment hides no area, but blocks the lines that run along it.
    return View(origin, envelope, ends, np.concatenate((facing.take(envelope.indices), edge_on)))


def _cull_clusters(
    pending: Indices, offsets: Vectors, distances: Floats, radii: Floats, envelope: Envelope
) -> Indices:
    """Return those of `pending` that may reach inside `envelope`, by an angular depth buffer."""
    ends = np.concatenate((envelope.previous_ends[1:], envelope.previous_ends[:1]))
    depths = np.maximum(np.abs(envelope.starts), np.abs(ends))
    pending = pending[distances.take(pending) <= depths.max()]
    if not len(pending):
        return pending
    # Row `k` of `table` holds the greatest depth in 2 ** k bins from each bin, over two turns.
    pieces = envelope.angles.searchsorted(_BIN_EDGES)
    depths = np.concatenate((depths[-1:], depths))
    table = np.zeros((_LEVELS[-1] + 1, 2, _BIN_COUNT))
    table[0] = np.maximum(np.maximum.reduceat(depths, pieces)[:-1], depths[pieces[1:]])
    table = table.reshape(-1, 2 * _BIN_COUNT)
    for level in range(len(table) - 1):
        row, width = table[level], 1 << level
        np.maximum(row[:-width], row[width:], out=table[level + 1, :-width])

    distances, radii, offsets = distances.take(pending), radii.take(pending), offsets.take(pending)
    # A cluster that is nearer than its radius is always kept, and its centre may have no angle.
    is_near = distances < radii
    offsets[is_near] = 1
    # A pseudo-angle changes no faster than the angle, and asin(r / (d + r)) is below r / d.
    spreads = radii / np.maximum(distances, radii) * (_BIN_COUNT / FULL_TURN)
    low = (compute_angles(offsets) + 2) * (_BIN_COUNT / FULL_TURN) - spreads
    low[low < 0] += _BIN_COUNT
    low, high = low.astype(np.intp), (low + 2 * spreads).astype(np.intp)
    levels = _LEVELS.take(high - low)
    rows = levels * (2 * _BIN_COUNT)
    reach = np.maximum(table.take(rows + low), table.take(rows + high + 1 - (1 << levels)))
    exposed: Indices = pending[(distances <= reach) | is_near]
    return exposed
