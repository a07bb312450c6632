"""Gives a scene the map that a `MapSpec` describes."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import Any

from tablekeep.geometry.model import Light, Square, Wall, check_map_limits
from tablekeep.rules.adventure.maps import MapSpec
from tablekeep.table.map_io.ascii_import import build_scene_from_ascii
from tablekeep.table.model.drawings import MapDrawing
from tablekeep.table.model.fog import CLEAR, HIDDEN, Fog, make_full_fog
from tablekeep.table.model.scenes import (
    AsciiSource,
    BackgroundImage,
    ImagePlacement,
    MissingImage,
    Scene,
    create_door,
)
from tablekeep.table.model.uploads import Upload
from tablekeep.table.storage.images import get_block_size, open_image


def read_map_spec(scene: Scene, spec: MapSpec, picture: Upload | None = None) -> Scene:
    """Return `scene` with the map `spec`. `picture` is the stored copy of `spec.picture`."""
    width, height = spec.size
    if spec.rows:
        source = AsciiSource(spec.rows, spec.labels, spec.secrets, spec.legend)
        scene = replace(build_scene_from_ascii(scene, spec), ascii_source=source)
    scene = replace(
        _add_layers(scene, spec),
        width=width,
        height=height,
        lighting=spec.lighting,
        feet_per_square=spec.feet_per_square,
        show_grid=spec.show_grid,
    )
    fog, lifted = derive_fog(scene, spec.fog)
    if spec.covered is not None:
        fog = _fill_rectangles(spec.covered, width, height, HIDDEN, CLEAR)
    if spec.revealed is not None:
        lifted = _fill_rectangles(spec.revealed, width, height, CLEAR, HIDDEN)
    return _add_picture(replace(scene, fog=fog, lifted=lifted), spec, picture)


def derive_fog(scene: Scene, has_fog: bool | None) -> tuple[Fog, Fog]:
    """Return `(fog, lifted)` for a map's `fog` key.

    Without the key, a map of rows is known from the start, and any other is explored by sight.
    """
    if has_fog is False or (has_fog is None and scene.ascii_source):
        return (), (CLEAR * scene.width,) * scene.height
    has_nothing_in_view = has_fog and not (scene.limits_sight or scene.starts)
    return (make_full_fog(scene.width, scene.height) if has_nothing_in_view else ()), ()


def _add_layers(scene: Scene, spec: MapSpec) -> Scene:
    emptied_layers: dict[str, Any] = {layer: () for layer in spec.replace}
    scene = replace(scene, **emptied_layers)
    walls = (
        *(Wall(*segment) for line in spec.walls for segment in pairwise(line)),
        *(Wall(*segment, "window") for line in spec.windows for segment in pairwise(line)),
    )
    doors = (create_door(d.at[0], d.at[1], d.state, is_secret=d.secret) for d in spec.doors)
    lights = (
        Light(f"light-{number}", light.at[0], light.radius, light.colour)
        for number, light in enumerate(spec.lights, len(scene.lights) + 1)
    )
    drawings = (MapDrawing(d.at, d.label, d.style, d.secret, d.fill) for d in spec.drawings)
    scene = replace(
        scene,
        walls=(*scene.walls, *walls),
        doors=tuple({door.id: door for door in (*scene.doors, *doors)}.values()),
        lights=(*scene.lights, *lights),
        drawings=(*scene.drawings, *drawings),
        starts=(*scene.starts, *(Square(*square) for square in spec.starts)),
    )
    check_map_limits(len(scene.walls), len(scene.doors), len(scene.lights))
    return scene


def _add_picture(scene: Scene, spec: MapSpec, picture: Upload | None) -> Scene:
    box = ImagePlacement(0, 0, scene.width, scene.height)
    if placement := spec.placement:
        box = ImagePlacement(placement.left, placement.top, placement.columns, placement.rows)
    if picture is None:
        name = spec.missing_picture or spec.picture
        return replace(scene, missing_image=MissingImage(name, box)) if name else scene
    image = open_image(picture.data)
    background = BackgroundImage(
        picture.id,
        image.size,
        box.column_count,
        box.row_count,
        box.left,
        box.top,
        get_block_size(image),
    )
    return replace(scene, background=background)


def _fill_rectangles(
    rectangles: Iterable[tuple[tuple[int, int], ...]],
    width: int,
    height: int,
    inside: str,
    outside: str,
) -> Fog:
    """Return a mask with `inside` in `rectangles`, or an empty one if they cover nothing."""
    rows = [outside * width] * height
    for (x1, y1), (x2, y2) in rectangles:
        left, right = max(0, min(x1, x2)), min(width, max(x1, x2) + 1)
        for y in range(max(0, min(y1, y2)), min(height, max(y1, y2) + 1)) if left < right else ():
            rows[y] = rows[y][:left] + inside * (right - left) + rows[y][right:]
    return tuple(rows) if any(inside in row for row in rows) else ()
