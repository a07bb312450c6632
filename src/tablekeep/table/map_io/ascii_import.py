"""Converts an `AsciiMap` to a scene's drawings, walls, lights and starting squares."""

from collections.abc import Iterator
from dataclasses import replace

from tablekeep.geometry.model import Light
from tablekeep.rules.map import ascii_map
from tablekeep.rules.map.ascii_map import AsciiMap
from tablekeep.table.map_io.ascii_terrain import RIGHT, draw_terrain, find_runs
from tablekeep.table.model.drawings import MapDrawing
from tablekeep.table.model.fog import CLEAR, make_full_fog
from tablekeep.table.model.scenes import Scene
from tablekeep.table.model.wall_tracing import trace_walls

LIGHT_RADIUS_SQUARES = 6


def build_scene_from_ascii(scene: Scene, source_map: AsciiMap) -> Scene:
    """Return `scene` with its map replaced by `source_map`."""
    width, height = source_map.size
    walls, doors = trace_walls(source_map.signs)
    lights = tuple(
        Light(f"light-{number}", square.get_centre(), LIGHT_RADIUS_SQUARES)
        for number, square in enumerate(source_map.list_squares(ascii_map.LIGHT), 1)
    )
    scene = replace(
        scene,
        width=width,
        height=height,
        drawings=(*draw_terrain(source_map), *_draw_labels(source_map)),
        walls=walls,
        doors=doors,
        lights=lights,
        lighting=source_map.lighting,
        lifted=() if source_map.fog else (CLEAR * width,) * height,
        starts=tuple(source_map.list_squares(ascii_map.START)),
        feet_per_square=source_map.feet_per_square,
    )
    has_nothing_in_view = source_map.fog and not (scene.limits_sight or scene.starts)
    return replace(scene, fog=make_full_fog(width, height) if has_nothing_in_view else ())


def _draw_labels(source_map: AsciiMap) -> Iterator[MapDrawing]:
    for labels, is_secret in ((source_map.labels, False), (source_map.secrets, True)):
        for marker, label in labels.items():
            for (left, y), (right, _) in find_runs(set(source_map.list_squares(marker)), RIGHT):
                yield MapDrawing((((left + right) / 2, y),), label, secret=is_secret)
