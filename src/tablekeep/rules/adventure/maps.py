"""The file model of a scene's map: rows of text, a picture, explicit geometry, or any mix."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Literal, Self, get_args

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainSerializer,
    StringConstraints,
    WithJsonSchema,
    model_validator,
)

from tablekeep.geometry.model import (
    MAX_COORDINATE,
    MAX_DOORS,
    MAX_LIGHTS,
    MAX_MAP_SIDE_SQUARES,
    MAX_WALLS,
    DoorState,
    Point,
    Square,
)
from tablekeep.rules.adventure.pictures import MapPicture
from tablekeep.rules.map.ascii_map import AsciiMap, MapRows, TerrainName
from tablekeep.rules.map.terrain import InkStyle
from tablekeep.rules.validation.models import DocumentModel, OneOrMany, accept_names, ensure_list
from tablekeep.rules.words import normalize_name

MapLayer = Literal["walls", "doors", "lights", "drawings", "starts"]

# An offset picture can make a map one square larger than the limit.
_MAX_SIDE_SQUARES = MAX_MAP_SIDE_SQUARES + 1
_POINTS_HINT = "Write points as “x,y x,y”, with quotes around them inside brackets or braces."


def _iterate_numbers(raw_value: object) -> Iterator[float]:
    if isinstance(raw_value, list | tuple):
        for item in raw_value:
            yield from _iterate_numbers(item)
        return
    for text in filter(None, re.split(r"[\s,;()x×]+", str(raw_value).replace("−", "-"))):
        try:
            number = float(text)
        except ValueError:
            raise ValueError(f"“{text[:40]}” is not a number. {_POINTS_HINT}") from None
        if not abs(number) <= MAX_COORDINATE:
            raise ValueError(f"A coordinate is {text[:40]}; the limit is {MAX_COORDINATE:,}.")
        yield number


def _parse_points(raw_value: object) -> list[Point]:
    numbers = list(_iterate_numbers(raw_value))
    if len(numbers) % 2:
        raise ValueError(f"A point needs two numbers, and this has {len(numbers)}. {_POINTS_HINT}")
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _parse_squares(raw_value: object) -> list[Square]:
    points = _parse_points(raw_value)
    for x, y in points:
        if not (x.is_integer() and y.is_integer()):
            raise ValueError(f"A square’s column and row are whole numbers, not {x:g},{y:g}.")
    return [Square(int(x), int(y)) for x, y in points]


def format_points(points: tuple[Point, ...]) -> str:
    """Return `points` as "x,y x,y", with every digit that is needed to read them back."""
    return " ".join(",".join(repr(float(n)).removesuffix(".0") for n in point) for point in points)


def _require_point_count(low: int, high: float) -> AfterValidator:
    def check_count(points: tuple[Point, ...]) -> tuple[Point, ...]:
        if not low <= len(points) <= high:
            expected = f"{low}" if low == high else f"at least {low}"
            raise ValueError(f"This has {len(points)} points, and needs {expected}. {_POINTS_HINT}")
        return points

    return AfterValidator(check_count)


def _parse_size(raw_value: object) -> tuple[int, ...]:
    numbers = list(_iterate_numbers(raw_value))
    if len(numbers) != 2 or not all(
        n.is_integer() and 1 <= n <= _MAX_SIDE_SQUARES for n in numbers
    ):
        raise ValueError(
            f"Give the columns and rows, such as 30x20, each from 1 to {MAX_MAP_SIDE_SQUARES}. "
            f"The value was “{str(raw_value)[:40]}”."
        )
    return tuple(map(int, numbers))


_TEXT_SCHEMA = WithJsonSchema({"type": ["string", "array"]})
_WRITE_POINTS = PlainSerializer(format_points, return_type=str)
Points = Annotated[tuple[Point, ...], BeforeValidator(_parse_points), _WRITE_POINTS, _TEXT_SCHEMA]
"""In squares from the map's top left corner, as "x,y x,y" or as lists of numbers."""
Squares = Annotated[
    tuple[tuple[int, int], ...], BeforeValidator(_parse_squares), _WRITE_POINTS, _TEXT_SCHEMA
]
"""Columns and rows from 0, written as `Points` are."""
_Polyline = Annotated[Points, _require_point_count(2, float("inf"))]
_Polylines = Annotated[tuple[_Polyline, ...], BeforeValidator(ensure_list)]
_Rectangles = Annotated[
    tuple[Annotated[Squares, _require_point_count(2, 2)], ...], BeforeValidator(ensure_list)
]
_Size = Annotated[
    tuple[int, int],
    BeforeValidator(_parse_size),
    PlainSerializer(lambda size: f"{size[0]}x{size[1]}", return_type=str),
    _TEXT_SCHEMA,
]
_Offset = Annotated[float, Field(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
_Length = Annotated[float, Field(gt=0, le=MAX_COORDINATE)]


class DoorSpec(DocumentModel):
    """A door between the two points `at`, or only those points."""

    at: Annotated[Points, _require_point_count(2, 2)]
    state: Annotated[DoorState, accept_names(*get_args(DoorState))] = "closed"
    secret: bool = False

    @model_validator(mode="before")
    @classmethod
    def _expand_bare_points(cls, raw_value: object) -> object:
        return {"at": raw_value} if isinstance(raw_value, str) else raw_value


def _normalize_colour(text: str) -> str:
    if not re.fullmatch("#?[0-9a-fA-F]{6}", text):
        raise ValueError(f"Give six hex digits, such as “ffd9a0”. The value was “{text[:40]}”.")
    return f"#{text[-6:]}"


class LightSpec(DocumentModel):
    """A light at one point. Its `radius` is in squares."""

    key_aliases: ClassVar[Mapping[str, str]] = {"color": "colour"}

    at: Annotated[Points, _require_point_count(1, 1)]
    radius: Annotated[float, Field(ge=0, le=MAX_COORDINATE)] = 6
    colour: Annotated[str, AfterValidator(_normalize_colour)] = "#ffd9a0"

    @model_validator(mode="before")
    @classmethod
    def _reject_empty_colour(cls, raw_value: object) -> object:
        items = raw_value.items() if isinstance(raw_value, dict) else ()
        if any(
            value is None and normalize_name(key) in ("colour", "color") for key, value in items
        ):
            raise ValueError("The colour is empty. A # starts a comment, so leave it out: ff8800.")
        return raw_value


class DrawingSpec(DocumentModel):
    """A line through the points `at`, or a `label` on the first. A `fill` is one square wide."""

    at: Annotated[Points, _require_point_count(1, float("inf"))]
    label: Annotated[str, StringConstraints(max_length=200)] = ""
    style: TerrainName = "wall"
    secret: bool = False
    fill: bool = False

    @model_validator(mode="after")
    def _check_style(self) -> Self:
        if self.style not in get_args(InkStyle) and (self.label or not self.fill):
            raise ValueError(f"The style “{self.style}” needs “fill: yes”, and no “label”.")
        return self


class PlacementSpec(DocumentModel):
    """The picture spans `columns` by `rows` squares, from `left` and `top`."""

    columns: _Length
    rows: _Length
    left: _Offset = 0
    top: _Offset = 0


class MapSpec(AsciiMap):
    """A map has `rows` or a `size`. The `picture` covers it, unless it has a `placement`.

    `walls` and `windows` are lines through points. They, `doors`, `lights`, `drawings` and
    `starts` add to what `rows` shows, or replace it if they are listed under `replace`.
    `covered` and `revealed` are rectangles, each given by two corner squares: those under fog,
    and those that players know without exploring.
    """

    key_aliases: ClassVar[Mapping[str, str]] = {"image": "picture"}

    rows: MapRows = ""
    fog: bool | None = None  # type: ignore[assignment]
    grid_size: _Size | None = Field(default=None, alias="size")
    picture: MapPicture = ""
    missing_picture: Annotated[str, StringConstraints(max_length=200)] = ""
    placement: PlacementSpec | None = None
    show_grid: bool = True
    replace: OneOrMany[Annotated[MapLayer, accept_names(*get_args(MapLayer))]] = ()
    starts: Squares = ()
    covered: _Rectangles | None = None
    revealed: _Rectangles | None = None
    doors: Annotated[OneOrMany[DoorSpec], Field(max_length=MAX_DOORS)] = ()
    lights: Annotated[OneOrMany[LightSpec], Field(max_length=MAX_LIGHTS)] = ()
    walls: _Polylines = ()
    windows: _Polylines = ()
    drawings: Annotated[tuple[DrawingSpec, ...], BeforeValidator(ensure_list)] = ()

    @model_validator(mode="after")
    def _check_size(self) -> Self:
        if bool(self.rows) == bool(self.grid_size):
            raise ValueError("A map needs either “rows” or a “size” in squares, such as 30x20.")
        if (count := sum(len(line) - 1 for line in (*self.walls, *self.windows))) > MAX_WALLS:
            raise ValueError(f"The map has {count:,} wall segments; the limit is {MAX_WALLS:,}.")
        return self

    @property
    def size(self) -> tuple[int, int]:
        return self.grid_size or super().size
