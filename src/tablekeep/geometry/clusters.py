"""Groups consecutive, connected segments, so that a view can cull a whole pillar or arc at once."""

from typing import NamedTuple

import numpy as np

from tablekeep.geometry.segments import Floats, Indices, Vectors, expand_ranges

_MAX_CHAIN_SEGMENTS = 8
_MAX_LOOP_SEGMENTS = 32
_RADIUS_MARGIN = 1e-5


class Clusters(NamedTuple):
    """Cluster `i` has `counts[i]` segments from `firsts[i]`, inside a circle.

    `orientations[i]` is 1 or -1 if they form a convex loop, by the sign of its turns, and else 0.
    """

    firsts: Indices
    counts: Indices
    centres: Vectors
    radii: Floats
    orientations: Floats

    def list_segments(self, indices: Indices) -> tuple[Indices, Indices]:
        """Return for each segment of these clusters its position in `indices`, and its index."""
        counts = self.counts.take(indices)
        return expand_ranges(self.firsts.take(indices), counts, np.add.accumulate(counts))


def build_clusters(ends: Vectors, frame_size: int) -> Clusters:
    """`ends` has a row of starts and a row of ends. Its first `frame_size` columns are a loop."""
    starts, stops = ends
    segment_count = len(starts)
    is_first = np.append(True, starts[1:] != stops[:-1])
    is_first[frame_size : frame_size + 1] = True
    chain_firsts = is_first.nonzero()[0]
    chain_counts = np.diff(chain_firsts, append=segment_count)
    chain_lasts = chain_firsts + chain_counts - 1
    is_loop = (starts[chain_firsts] == stops[chain_lasts]) & (chain_counts <= _MAX_LOOP_SEGMENTS)

    # A loop is convex if it turns one way only, and once around.
    deltas = stops - starts
    successors = np.arange(1, segment_count + 1)
    successors[chain_lasts] = chain_firsts
    turns = np.angle(deltas[successors] * deltas.conj())
    total_turns = np.add.reduceat(turns, chain_firsts)
    is_convex = is_loop & (np.add.reduceat(np.abs(turns), chain_firsts) < 2 * np.pi + 1e-12)
    is_convex &= np.maximum.reduceat(np.abs(turns), chain_firsts) < 3
    orientations = (np.sign(total_turns) * is_convex).repeat(chain_counts)

    positions = np.arange(segment_count) - chain_firsts.repeat(chain_counts)
    sizes = np.where(is_convex, _MAX_LOOP_SEGMENTS, _MAX_CHAIN_SEGMENTS).repeat(chain_counts)
    firsts = (positions % sizes == 0).nonzero()[0]
    counts = np.diff(firsts, append=segment_count)
    centres = np.add.reduceat(starts + stops, firsts) / (2 * counts)
    radii = np.maximum.reduceat(np.abs(ends - centres.repeat(counts)).max(axis=0), firsts)
    return Clusters(firsts, counts, centres, radii + _RADIUS_MARGIN, orientations[firsts])
