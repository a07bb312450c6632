"""Offers that edit a map's fog and drawings."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import get_args

from tablekeep.rules.fields import Field, InvalidChoiceError, make_options
from tablekeep.rules.map.terrain import InkStyle
from tablekeep.table.model.drawings import MapDrawing, Point
from tablekeep.table.model.fog import CLEAR, HIDDEN, Rectangle, make_full_fog, set_fog_area
from tablekeep.table.model.scenes import Scene
from tablekeep.table.offers.scenes import make_scene_edit_offer
from tablekeep.table.offers.table_offer import TableOffer

MAX_DRAWING_POINTS = 20_000
MAX_DRAWING_LENGTH_SQUARES = 20_000
"""Both limits apply to a scene's drawings together. Each character of a label is one point."""
ERASER_RADIUS_SQUARES = 0.75

POINTS_FIELD = Field("prose", "points", "Points", "", required=True, help="Such as: 2,3 8,3 8,7.5")
POSITION_FIELD = Field("text", "at", "Where", "", required=True, help="Such as: 4.5,3.5")
_LABEL_FIELD = Field("text", "label", "Label", "", required=True)
_STYLE_FIELD = Field("choice", "ink", "Ink", "wall", options=make_options(*get_args(InkStyle)))
_SECRET_FIELD = Field("toggle", "secret", "For your eyes only", False)


def list_map_editing_offers(scene: Scene) -> Iterator[TableOffer]:
    if not scene.has_map:
        return
    make_offer = partial(make_scene_edit_offer, scene)
    corner_fields = (
        Field("number", "left", "First column", 0, high=scene.width - 1),
        Field("number", "top", "First row", 0, high=scene.height - 1),
        Field("number", "right", "Last column", scene.width - 1, high=scene.width - 1),
        Field("number", "bottom", "Last row", scene.height - 1, high=scene.height - 1),
    )
    yield make_offer(
        "lift-fog",
        "Reveal an area",
        partial(_set_fog, CLEAR),
        *corner_fields,
        undo_summary="The fog lifts.",
    )
    yield make_offer(
        "lay-fog",
        "Hide an area",
        partial(_set_fog, HIDDEN),
        *corner_fields,
        undo_summary="The fog closes in.",
    )
    yield make_offer(
        "draw",
        "Draw a line",
        _draw_line,
        POINTS_FIELD,
        _STYLE_FIELD,
        _SECRET_FIELD,
        undo_summary="A line is drawn.",
    )
    yield make_offer(
        "label",
        "Add a label",
        _add_label,
        POSITION_FIELD,
        _LABEL_FIELD,
        _STYLE_FIELD,
        _SECRET_FIELD,
        undo_summary="A label appears.",
    )
    yield make_offer(
        "erase",
        "Erase a drawing",
        _erase_drawing,
        POSITION_FIELD,
        undo_summary="A drawing is erased.",
    )


def _set_fog(cell: str, scene: Scene, left: int, top: int, right: int, bottom: int) -> Scene:
    (left, right), (top, bottom) = sorted((left, right)), sorted((top, bottom))
    area = Rectangle(left, top, right + 1, bottom + 1)
    size = scene.width, scene.height
    lifted = scene.lifted
    if scene.limits_sight and (lifted or cell == CLEAR):
        all_clear = (CLEAR * scene.width,) * scene.height
        lifted = set_fog_area(lifted or make_full_fog(*size), *size, area, cell) or all_clear
    return replace(scene, fog=set_fog_area(scene.fog, *size, area, cell), lifted=lifted)


def _draw_line(scene: Scene, points: str, ink: InkStyle, secret: bool) -> Scene:
    drawing = MapDrawing(
        tuple(parse_point(scene, pair) for pair in points.split()), "", ink, secret
    )
    if not drawing.length:
        raise InvalidChoiceError("A line needs two different points.")
    return _add_drawing(scene, drawing)


def _add_label(scene: Scene, at: str, label: str, ink: InkStyle, secret: bool) -> Scene:
    return _add_drawing(scene, MapDrawing((parse_point(scene, at),), label, ink, secret))


def _add_drawing(scene: Scene, drawing: MapDrawing) -> Scene:
    drawings = (*scene.drawings, drawing)
    point_count = sum(len(item.points) + len(item.label) for item in drawings)
    length = sum(item.length for item in drawings)
    if point_count > MAX_DRAWING_POINTS or length > MAX_DRAWING_LENGTH_SQUARES:
        raise InvalidChoiceError(
            f"The map’s drawings would have {point_count:,} points and {length:,.0f} squares "
            f"of line; the limits are {MAX_DRAWING_POINTS:,} and {MAX_DRAWING_LENGTH_SQUARES:,}. "
            "Erase some first."
        )
    return replace(scene, drawings=drawings)


def _erase_drawing(scene: Scene, at: str) -> Scene:
    point = parse_point(scene, at)
    nearest = min(reversed(scene.drawings), key=lambda s: s.get_distance(point), default=None)
    if nearest is None or nearest.get_distance(point) > ERASER_RADIUS_SQUARES:
        raise InvalidChoiceError("There is no drawing there. Pick a line or a label’s middle.")
    return replace(scene, drawings=tuple(s for s in scene.drawings if s is not nearest))


def parse_point(scene: Scene, text: str) -> Point:
    try:
        x, y = (round(float(number), 2) for number in text.split(","))
    except ValueError:
        raise InvalidChoiceError(f"“{text[:40]}” is not a point. Write one as 4,7.5.") from None
    if not (0 <= x <= scene.width and 0 <= y <= scene.height):
        raise InvalidChoiceError(
            f"The point {text[:40]} is off the map, which is {scene.width} by {scene.height}."
        )
    return x, y
