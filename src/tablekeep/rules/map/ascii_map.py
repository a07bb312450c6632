"""The file model of a map written as rows of text, with one character for each square."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, get_args

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StringConstraints,
    WithJsonSchema,
    model_validator,
)

from tablekeep.geometry.model import Lighting, Square
from tablekeep.rules.map.terrain import FLOOR_STYLES, TERRAIN_STYLES, WALL_STYLES, TerrainStyle
from tablekeep.rules.validation.field_types import accept_units
from tablekeep.rules.validation.models import DocumentModel, Name, accept_names

FLOOR, WALL, DOOR, SECRET_DOOR, START = ".", "#", "+", "$", "@"
WATER, PLANTS, WOOD, DANGER, PIT = "~", "*", "=", "!", "%"
LOCKED_DOOR, WINDOW, LIGHT = "&", ":", "^"
SIGNS = FLOOR + WALL + DOOR + SECRET_DOOR + START + WATER + PLANTS + WOOD + DANGER + PIT
SIGNS += LOCKED_DOOR + WINDOW + LIGHT

MAX_SIDE_SQUARES = 60
_INDENT_HINT = "If the first row starts with spaces, write those as dots."


def _join_rows(raw_value: object) -> object:
    """Accept a list of rows, which is how JSON has them."""
    if not isinstance(raw_value, list):
        return raw_value
    if not all(isinstance(row, str) for row in raw_value):
        raise ValueError("Put each row of a list in quotes, or write the rows under `rows: |`.")
    return "\n".join(raw_value)


def _pad_rows(text: str) -> str:
    """Return the rows padded with floor to equal width."""
    lines = text.rstrip().lstrip("\r\n").splitlines()
    rows = [re.sub("[ \N{NO-BREAK SPACE}]", FLOOR, line.rstrip()) for line in lines]
    width = max(map(len, rows), default=0)
    if not (0 < width <= MAX_SIDE_SQUARES and len(rows) <= MAX_SIDE_SQUARES):
        raise ValueError(
            f"A map is 1 to {MAX_SIDE_SQUARES} squares a side, not {width} by {len(rows)}."
        )
    return "\n".join(row.ljust(width, FLOOR) for row in rows)


def _check_marker(text: str) -> str:
    if len(text) != 1 or not text.isalnum():
        raise ValueError(f"A mark is one letter or digit, not “{text[:40]}”.")
    return text


def _check_line_breaks(text: str) -> str:
    """Reject a single line, which is what YAML makes of a multi-line scalar without `|`."""
    if "\n" not in text.strip():
        raise ValueError(
            f"Write `rows: |`, and then two or more rows, each on a line of its own. {_INDENT_HINT}"
        )
    return text


def _check_legend(legend: dict[str, TerrainStyle]) -> dict[str, TerrainStyle]:
    for sign, style in legend.items():
        if sign not in (FLOOR, WALL):
            _check_marker(sign)
        other_styles = [other for other in TERRAIN_STYLES if other not in WALL_STYLES]
        allowed = {FLOOR: FLOOR_STYLES, WALL: WALL_STYLES}.get(sign, other_styles)
        if style not in allowed:
            raise ValueError(f"“{sign}” cannot be {style}. It can be: {', '.join(allowed)}.")
    return legend


TerrainName = Annotated[TerrainStyle, accept_names(*TERRAIN_STYLES)]
MapMarker = Annotated[str, StringConstraints(strip_whitespace=True), AfterValidator(_check_marker)]
MapRows = Annotated[
    str,
    StringConstraints(max_length=20_000),
    BeforeValidator(_join_rows),
    WithJsonSchema({"type": ["string", "array"]}),
    AfterValidator(_check_line_breaks),
    AfterValidator(_pad_rows),
]


class AsciiMap(DocumentModel):
    """Besides the `SIGNS`, letters and digits mark squares for labels and for creatures.

    `secrets` are labels that only the GM sees. With `fog`, players know only what they
    have seen, and otherwise the whole map. `legend` has the style of the floor, of the walls
    and of any mark.
    """

    rows: MapRows
    labels: dict[MapMarker, Name] = Field(default_factory=dict)
    secrets: dict[MapMarker, Name] = Field(default_factory=dict)
    legend: Annotated[dict[str, TerrainName], AfterValidator(_check_legend)] = Field(
        default_factory=dict
    )
    fog: bool = False
    lighting: Annotated[Lighting, accept_names(*get_args(Lighting))] = "bright"
    feet_per_square: Annotated[int, Field(ge=1, le=5280), accept_units("ft", "feet")] = 5

    @model_validator(mode="before")
    @classmethod
    def _expand_bare_rows(cls, raw_value: object) -> object:
        return {"rows": raw_value} if isinstance(raw_value, str | list) else raw_value

    @cached_property
    def signs(self) -> Mapping[Square, str]:
        rows = enumerate(self.rows.split("\n"))
        return {Square(x, y): sign for y, row in rows for x, sign in enumerate(row)}

    def list_squares(self, sign: str) -> list[Square]:
        """Return the squares of `sign` in row-major order, without building the other squares."""
        stride = self.rows.find("\n") + 1
        offsets = (match.start() for match in re.finditer(re.escape(sign), self.rows))
        return [Square(offset % stride, offset // stride) for offset in offsets]

    def group_marked_squares(self) -> dict[str, tuple[Square, ...]]:
        """Return the squares of each letter and digit, in row-major order."""
        marks = filter(str.isalnum, dict.fromkeys(self.rows))
        return {mark: tuple(self.list_squares(mark)) for mark in marks}

    @property
    def size(self) -> tuple[int, int]:
        return self.rows.find("\n"), self.rows.count("\n") + 1
