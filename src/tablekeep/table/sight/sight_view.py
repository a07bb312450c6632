"""The view model of the party's sight."""

from collections.abc import Mapping
from dataclasses import dataclass

from tablekeep.geometry.model import Lighting, Point


@dataclass(frozen=True, slots=True)
class LightGlow:
    """A fixed or carried light whose source is in sight."""

    position: Point
    radius: float
    colour: str


@dataclass(frozen=True, slots=True)
class SightView:
    """What the party sees and remembers, as a raster of `cells_per_square` cells to a side.

    `regions` is keyed by `"column,row"`, counted in regions of `region_squares` a side. A missing
    one is unseen. A value is the region's cells in row-major order, run-length encoded as a
    letter and a count: `u` for unseen, `r` for remembered and `v` for visible now. The near
    side of a small obstacle has the level of its wall, though players get nothing from there.
    """

    lighting: Lighting
    cells_per_square: int
    region_squares: int
    regions: Mapping[str, str]
    glows: tuple[LightGlow, ...]
