"""Adds observations to an `Exploration`, and moves one to another grid."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from weakref import WeakSet

import numpy as np

from tablekeep.cache_scope import cache_recent
from tablekeep.geometry.model import MAX_MAP_SIDE_SQUARES, Door, DoorState, Wall
from tablekeep.geometry.segments import Booleans
from tablekeep.table.model.drawings import touches_clear_square
from tablekeep.table.model.exploration import Exploration
from tablekeep.table.model.fog import Fog
from tablekeep.table.model.regridding import GridTransform
from tablekeep.table.model.scenes import Scene, get_midpoint
from tablekeep.table.model.wall_lines import (
    MIN_LENGTH_SQUARES,
    Intervals,
    intersect_intervals,
    locate_segment,
    merge_intervals,
)
from tablekeep.table.sight import raster
from tablekeep.table.sight.known_map import LineIndex, index_apparent_walls
from tablekeep.table.sight.observation import Observation


def combine_cells(scene: Scene, patches: Iterable[raster.PackedPatch]) -> Booleans:
    """Return the cells that any of `patches` has, outside the GM's fog."""
    cells = raster.combine_patches(patches, scene.width, scene.height)
    cells &= raster.rasterize_clear_squares(scene.fog, scene.width, scene.height)
    return cells


def add_observations(
    exploration: Exploration, scene: Scene, observations: Sequence[Observation]
) -> Exploration:
    """Return `exploration` with all that `observations` have. Unchanged objects are reused."""
    wall_lines = index_apparent_walls(scene)
    merged = _get_merged_observations(exploration, wall_lines, scene.fog)
    if not (observations := [o for o in observations if o not in merged]):
        return exploration
    updates = {
        "regions": _list_changed_regions(
            exploration.regions, scene, [o.patch for o in observations]
        ),
        "face_regions": _list_changed_regions(
            exploration.face_regions, scene, [o.face_patch for o in observations]
        ),
        "lines": _list_changed_lines(exploration, scene, observations),
        "doors": _list_changed_doors(exploration, scene, observations),
    }
    for name, changed in updates.items():
        if changed:
            exploration = replace(exploration, **{name: getattr(exploration, name) | changed})
    # Cells and walls only accumulate, but an earlier observation may have another door state.
    kept = () if updates["doors"] else merged
    _get_merged_observations(exploration, wall_lines, scene.fog).update([*kept, *observations])
    return exploration


@cache_recent(3)
def _get_merged_observations(
    exploration: Exploration, wall_lines: LineIndex, fog: Fog
) -> WeakSet[Observation]:
    """Return a mutable record of the observations that would add nothing to `exploration`."""
    return WeakSet()


def _list_changed_regions(
    regions: Mapping[str, str], scene: Scene, patches: list[raster.PackedPatch]
) -> dict[str, str]:
    if not any(patch.bits for patch in patches):
        return {}
    cells, changed = combine_cells(scene, patches), {}
    for key, index in raster.iterate_regions(cells):
        if key not in regions:
            changed[key] = raster.encode_region(cells[index])
        elif (cells[index] > (old_cells := raster.decode_region(regions[key]))).any():
            changed[key] = raster.encode_region(cells[index] | old_cells)
    return changed


def _list_changed_lines(
    exploration: Exploration, scene: Scene, observations: Sequence[Observation]
) -> dict[str, Intervals]:
    wall_lines = index_apparent_walls(scene)
    lines, changed = dict(exploration.lines), {}
    for observation in observations:
        for key, seen in observation.find_lines(lines).items():
            if key not in wall_lines:
                continue
            old = lines.get(key, ())
            if seen == old or tuple(intersect_intervals(seen, old)) == seen:
                continue
            if scene.fog:
                seen = wall_lines[key][0].clip_to_fog(seen, scene.fog)
            if (merged := merge_intervals((*old, *seen))) != old:
                changed[key] = lines[key] = merged
    return changed


def _list_changed_doors(
    exploration: Exploration, scene: Scene, observations: Sequence[Observation]
) -> dict[str, DoorState]:
    def is_outdated(door: Door) -> bool:
        old_state = exploration.doors.get(door.id)
        if door.state == "open":
            return old_state != "open"
        return old_state in (None, "open") and not door.is_secret

    outdated = list(filter(is_outdated, scene.doors))
    return {
        door.id: "open" if door.state == "open" else "closed"
        for observation in observations
        for door in observation.filter_doors(outdated)
        if touches_clear_square(get_midpoint(door), scene.fog)
    }


def move_to_grid(exploration: Exploration, scene: Scene) -> Exploration:
    """Return `exploration` in the coordinates of `scene`, at the same position on the image."""
    old_placement, placement = exploration.placement, scene.image_placement
    if old_placement is None or placement is None:
        return replace(exploration, placement=placement)
    inverse = GridTransform.from_placements(placement, old_placement)
    row_count, column_count = raster.create_mask(scene.width, scene.height).shape
    x_edges, y_edges = (
        np.arange(count + 1) * axis.scale + axis.offset * raster.CELLS_PER_SQUARE
        for axis, count in ((inverse.x_axis, column_count), (inverse.y_axis, row_count))
    )

    def move_regions(regions: Mapping[str, str]) -> dict[str, str]:
        old_cells = raster.decode_regions(regions, MAX_MAP_SIDE_SQUARES, MAX_MAP_SIDE_SQUARES)
        cells = raster.resample_mask(old_cells, x_edges, y_edges)
        return {key: raster.encode_region(cells[i]) for key, i in raster.iterate_regions(cells)}

    return Exploration(
        placement,
        move_regions(exploration.regions),
        _move_lines(
            exploration, scene, inverse, GridTransform.from_placements(old_placement, placement)
        ),
        exploration.doors,
        move_regions(exploration.face_regions),
    )


def _move_lines(
    exploration: Exploration, scene: Scene, inverse: GridTransform, forward: GridTransform
) -> dict[str, Intervals]:
    moved = defaultdict(list)
    secret_walls = (Wall(door.start, door.end) for door in scene.doors if door.is_secret)
    for wall in (*scene.walls, *secret_walls):
        old_ends = inverse.transform_point(wall.start), inverse.transform_point(wall.end)
        if min(math.dist(*old_ends), math.dist(wall.start, wall.end)) < MIN_LENGTH_SQUARES:
            continue
        old_line, old_interval = locate_segment(*old_ends, wall.kind)
        line = locate_segment(wall.start, wall.end, wall.kind)[0]
        for seen in intersect_intervals(exploration.lines.get(old_line.key, ()), (old_interval,)):
            ends = (forward.transform_point(old_line.get_point(major)) for major in seen)
            low, high = sorted(point[line.is_steep] for point in ends)
            moved[line.key].append((low, high))
    return {key: merge_intervals(intervals) for key, intervals in moved.items()}
