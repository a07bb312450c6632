"""Describes a scene's map as a `MapSpec`. A map that came from rows of text keeps them."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any, get_args

from tablekeep.geometry.model import Point, Wall
from tablekeep.rules.adventure.maps import MapLayer, MapSpec
from tablekeep.rules.map.ascii_map import AsciiMap
from tablekeep.table.map_io.ascii_terrain import infer_terrain
from tablekeep.table.model.fog import CLEAR, HIDDEN, Fog, fog_to_rectangles
from tablekeep.table.model.scenes import ImagePlacement, Scene
from tablekeep.table.pack_io.map_reader import derive_fog, read_map_spec

MAX_POLYLINE_POINTS = 12

_INVERT_MASK = str.maketrans(CLEAR + HIDDEN, HIDDEN + CLEAR)


def find_ascii_map(scene: Scene) -> AsciiMap | None:
    """Return the rows that the map was made from, unless its size has changed since."""
    if (source := scene.ascii_source) is None:
        return None
    ascii_map = AsciiMap(
        rows=source.rows,
        labels=dict(source.labels),
        secrets=dict(source.secrets),
        legend=dict(source.legend),
    )
    return ascii_map if ascii_map.size == (scene.width, scene.height) else None


def build_map_spec(scene: Scene, picture_name: str, cast_markers: Collection[str]) -> MapSpec:
    """Return the map of `scene`. Its rows keep the marks of labels, and `cast_markers`."""
    keys: dict[str, Any] = {"size": (scene.width, scene.height)}
    if ascii_map := find_ascii_map(scene):
        keys = _describe_rows(scene, ascii_map, cast_markers)
    base = read_map_spec(Scene("", ""), MapSpec.model_validate(keys))
    keys |= _describe_layers(scene, base)
    keys |= _describe_fog(replace(scene, ascii_source=base.ascii_source))
    box = scene.image_placement
    if box and box != ImagePlacement(0, 0, scene.width, scene.height):
        keys["placement"] = {
            "columns": box.column_count,
            "rows": box.row_count,
            "left": box.left,
            "top": box.top,
        }
    return MapSpec.model_validate(
        keys
        | {
            "picture": picture_name,
            "missing_picture": scene.missing_image.name if scene.missing_image else "",
            "lighting": scene.lighting,
            "feet_per_square": scene.feet_per_square,
            "show_grid": scene.show_grid,
        }
    )


def _describe_rows(
    scene: Scene, ascii_map: AsciiMap, cast_markers: Collection[str]
) -> dict[str, Any]:
    drawn_labels = {drawing.label for drawing in scene.drawings}
    labels = {mark: text for mark, text in ascii_map.labels.items() if text in drawn_labels}
    secrets = {mark: text for mark, text in ascii_map.secrets.items() if text in drawn_labels}
    used_markers = {*cast_markers, *labels, *secrets, *ascii_map.legend}
    rows = [list(row) for row in ascii_map.rows.split("\n")]
    for square, sign in ascii_map.signs.items():
        if sign.isalnum() and sign not in used_markers:
            rows[square.y][square.x] = infer_terrain(ascii_map, square)
    return {
        "rows": "\n".join(map("".join, rows)),
        "labels": labels,
        "secrets": secrets,
        "legend": ascii_map.legend,
    }


def _describe_layers(scene: Scene, base: Scene) -> dict[str, Any]:
    """Return the keys for what `scene` has beyond `base`, which is what its rows give."""
    added: dict[str, Sequence[Any]] = {}
    replaced = []
    for layer in get_args(MapLayer):
        items, base_items = _list_layer(scene, layer), _list_layer(base, layer)
        if layer == "walls" and not Counter(base_items) - Counter(items):
            added[layer] = list((Counter(items) - Counter(base_items)).elements())
        elif items[: len(base_items)] == base_items:
            added[layer] = items[len(base_items) :]
        else:
            added[layer] = items
            replaced.append(layer)
    return {
        "replace": replaced,
        "starts": added["starts"],
        "walls": _join_segments(wall for wall in added["walls"] if wall.kind == "wall"),
        "windows": _join_segments(wall for wall in added["walls"] if wall.kind == "window"),
        "doors": [
            {"at": (d.start, d.end), "state": d.state, "secret": d.is_secret}
            for d in added["doors"]
        ],
        "lights": [
            {"at": light.position, "radius": light.radius, "colour": light.colour}
            for light in added["lights"]
        ],
        "drawings": [
            {
                "at": d.points,
                "label": d.label,
                "style": d.style,
                "secret": d.secret,
                "fill": d.is_fill,
            }
            for d in added["drawings"]
        ],
    }


def _list_layer(scene: Scene, layer: MapLayer) -> list[Any]:
    items = getattr(scene, layer)
    return [replace(item, id="") for item in items] if layer in ("doors", "lights") else list(items)


def _join_segments(walls: Iterable[Wall]) -> list[list[Point]]:
    polylines: list[list[Point]] = []
    for wall in walls:
        if (
            polylines
            and polylines[-1][-1] == wall.start
            and len(polylines[-1]) < MAX_POLYLINE_POINTS
        ):
            polylines[-1].append(wall.end)
        else:
            polylines.append([wall.start, wall.end])
    return polylines


def _describe_fog(scene: Scene) -> dict[str, Any]:
    """Return the fewest keys that give the scene's `fog` and `lifted`."""

    def describe_masks(has_fog: bool | None) -> dict[str, Any]:
        fog, lifted = derive_fog(scene, has_fog)
        keys: dict[str, Any] = {"fog": has_fog}
        if (covered := _list_corners(scene.fog)) != _list_corners(fog):
            keys["covered"] = covered
        if (revealed := _list_corners(_invert_mask(scene.lifted))) != _list_corners(
            _invert_mask(lifted)
        ):
            keys["revealed"] = revealed
        return keys

    return min(map(describe_masks, (None, True, False)), key=len)


def _invert_mask(mask: Fog) -> Fog:
    return tuple(row.translate(_INVERT_MASK) for row in mask)


def _list_corners(mask: Fog) -> list[tuple[int, int, int, int]]:
    return [(r.left, r.top, r.right - 1, r.bottom - 1) for r in fog_to_rectangles(mask)]
