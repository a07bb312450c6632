"""The nearest segment in every direction from the origin, among segments that may cross or overlap.

Points are complex numbers. The segments' ends divide the circle into sectors. A line is stored as
the `normal` for which `(normal * p).real` is 1 on it. For a direction `p`, that product is the
line's inverse distance, so the nearest line in a sector has the greatest product.

An angle here is a pseudo-angle in (-2, 2]: it has the order of `atan2`, and costs a third as much.
On a small map the time goes into numpy's cost per call, so this code keeps calls few.
"""

from typing import NamedTuple

import numpy as np

from tablekeep.geometry.segments import Floats, Indices, Vectors, expand_ranges

FULL_TURN = 4
_MAX_PAIR_COUNT = 100_000
_MAX_PAIRS_PER_RAY = 8
_ANGLE_TOLERANCE = 1e-10
_DEPTH_TOLERANCE = 1 - 1e-11


class Envelope(NamedTuple):
    """Pieces of segments, in order of angle. Piece `i` starts at `angles[i]`.

    It is the part of segment `indices[i]` from `starts[i]` to `previous_ends[i + 1]`.
    """

    angles: Floats
    indices: Indices
    normals: Vectors
    starts: Vectors
    previous_ends: Vectors


def compute_angles(vectors: Vectors) -> Floats:
    """Return the pseudo-angle of each vector, none of which may be zero."""
    x, y = vectors.real, vectors.imag
    angles: Floats = np.copysign(1.0 - x / (np.abs(x) + np.abs(y)), y)
    angles[angles < _ANGLE_TOLERANCE - 2] = 2.0
    return angles


def compute_envelope(rays: Vectors, links: Indices, units: Vectors, heights: Floats) -> Envelope:
    """Return the envelope of segments of which none is edge-on, and the first four are a frame.

    Segment `i` runs from `rays[links[0, i]]` to `rays[links[1, i]]`. On its line,
    `(units[i] * p).real` is `heights[i]`, which is positive if it runs towards greater angles.
    """
    normals = units * np.reciprocal(heights)
    is_forward = heights > 0.0
    sector_count = 0
    while True:
        angles, directions, ranks = _sort_rays(rays)
        previous_sector_count, sector_count = sector_count, len(angles)
        next_directions = np.concatenate((directions[1:], directions[:1]))

        # Each segment is paired with each sector that it spans.
        sector_numbers, bounds = np.arange(sector_count), ranks.take(links)
        first, second = bounds[0], bounds[1]
        first_sectors = np.where(is_forward, first, second)
        counts = sector_numbers.take(first + second - first_sectors - first_sectors, mode="wrap")
        offsets = np.add.accumulate(counts)
        if offsets[-1] > _MAX_PAIR_COUNT + _MAX_PAIRS_PER_RAY * len(rays):
            return _merge_halves(rays.take(links), units, heights)
        owners, sectors = expand_ranges(first_sectors, counts, offsets)
        sectors = sector_numbers.take(sectors, mode="wrap")
        pair_normals = normals.take(owners)
        start_products, end_products = directions.take(sectors), next_directions.take(sectors)
        start_products *= pair_normals
        end_products *= pair_normals
        at_start, at_end = start_products.real, end_products.real

        # A segment that is nearest at both boundaries of a sector is nearest all through it.
        start_maxima = _compute_maxima(at_start, sectors, sector_count)
        end_maxima = _compute_maxima(at_end, sectors, sector_count)
        pairs = (at_start >= (start_maxima * _DEPTH_TOLERANCE).take(sectors)).nonzero()[0]
        pairs = pairs[at_end[pairs] >= (end_maxima * _DEPTH_TOLERANCE)[sectors[pairs]]]
        nearest = np.empty(sector_count, dtype=np.intp)
        nearest.fill(-1)
        nearest[sectors[pairs]] = pairs
        unresolved = (nearest < 0).nonzero()[0]
        if not len(unresolved):
            break
        if sector_count <= previous_sector_count:
            # What crossings remain are within `_ANGLE_TOLERANCE` of a boundary.
            nearest[unresolved] = _find_maxima(at_start + at_end, sectors, sector_count)[unresolved]
            break

        # Elsewhere, split the sector where the nearest segments at its two boundaries cross.
        first = _find_maxima(at_start, sectors, sector_count)[unresolved]
        second = _find_maxima(at_end, sectors, sector_count)[unresolved]
        crossing_rays = (at_end[second] - at_end[first]) * directions[unresolved]
        crossing_rays += (at_start[first] - at_start[second]) * next_directions[unresolved]
        rays = np.concatenate((rays, crossing_rays / np.abs(crossing_rays)))

    indices = owners[nearest]
    firsts = (indices != np.concatenate((indices[-1:], indices[:-1]))).nonzero()[0]
    indices, directions = indices[firsts], directions[firsts]
    return Envelope(
        angles[firsts],
        indices,
        normals[indices],
        directions / at_start[nearest[firsts]],
        directions / at_end[nearest[firsts - 1]],
    )


def _merge_halves(ends: Vectors, units: Vectors, heights: Floats) -> Envelope:
    """Divide and conquer, which bounds the memory that many long, overlapping segments take."""
    rays, links, indices = [], [], []
    ray_count = 0
    for half in np.array_split(np.arange(4, len(units)), 2):
        subset = np.concatenate((np.arange(4), half))
        subset_links = np.arange(2 * len(subset)).reshape(2, -1)
        part = compute_envelope(
            ends[:, subset].ravel(), subset_links, units[subset], heights[subset]
        )
        piece_numbers = np.arange(len(part.starts)) + ray_count
        ray_count += len(part.starts)
        rays.append(part.starts)
        links.append(np.stack((piece_numbers, np.roll(piece_numbers, -1))))
        indices.append(subset[part.indices])
    # A piece keeps its segment's line, but runs towards greater angles.
    owners = np.concatenate(indices)
    signs = np.sign(heights[owners])
    merged = compute_envelope(
        np.concatenate(rays), np.hstack(links), units[owners] * signs, heights[owners] * signs
    )
    return merged._replace(indices=owners[merged.indices])


def _sort_rays(rays: Vectors) -> tuple[Floats, Vectors, Indices]:
    """Return the distinct angles in order, a ray for each, and the rank of each ray's angle."""
    angles = compute_angles(rays)
    # A radix sort on 16 bits, then a merge sort of the nearly sorted result, beats one quicksort.
    order = (angles * 16_000.0).astype(np.int16).argsort(kind="stable")
    order = order[angles[order].argsort(kind="stable")]
    angles = angles[order]
    is_distinct = np.empty(len(rays), dtype=bool)
    np.greater(angles[1:] - angles[:-1], _ANGLE_TOLERANCE, out=is_distinct[1:])
    is_distinct[0] = False
    ranks = np.empty(len(rays), dtype=np.intp)
    ranks[order] = np.add.accumulate(is_distinct.astype(np.intp))
    is_distinct[0] = True
    distinct = is_distinct.nonzero()[0]
    return angles[distinct], rays[order[distinct]], ranks


def _compute_maxima(values: Floats, groups: Indices, group_count: int) -> Floats:
    """Return the greatest value in each group, which must be positive."""
    maxima = np.zeros(group_count)
    np.maximum.at(maxima, groups, values)
    return maxima


def _find_maxima(values: Floats, groups: Indices, group_count: int) -> Indices:
    """As `_compute_maxima`, but return indices into `values`."""
    indices = (values == _compute_maxima(values, groups, group_count).take(groups)).nonzero()[0]
    result = np.zeros(group_count, dtype=np.intp)
    result[groups[indices]] = indices
    return result
