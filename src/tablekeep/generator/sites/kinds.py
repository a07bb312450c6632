"""The shapes, terrain and rooms of each kind of site, read from `kinds.yaml`."""

from collections.abc import Mapping
from importlib.resources import files
from typing import Literal

import yaml

from tablekeep.generator.sites.model import SiteKind
from tablekeep.geometry.model import Lighting
from tablekeep.rules.map.terrain import FloorStyle, TerrainStyle, WallStyle
from tablekeep.rules.validation.models import DocumentModel

RoomShape = Literal["rectangle", "octagon", "cross", "irregular"]


class RoomTemplate(DocumentModel):
    """`centre` is the main feature, `edge` stands along the walls, and `scatter` lies anywhere."""

    name: str
    text: str
    floor: FloorStyle | None = None
    centre: TerrainStyle | None = None
    edge: tuple[TerrainStyle, ...] = ()
    scatter: tuple[TerrainStyle, ...] = ()
    has_pillars: bool = False


class KindSpec(DocumentModel):
    lighting: Lighting
    floor: FloorStyle
    wall: WallStyle
    shapes: tuple[RoomShape, ...]
    cell_sides: tuple[int, int]
    """The range of a grid cell's width and height, in squares."""
    max_inset: int
    """How much smaller than its cell a room can be. With 0, rooms share walls."""
    door_probability: float
    has_rough_passages: bool = False
    passage: TerrainStyle | None = None
    """What lies in open passages."""
    surroundings: Literal["solid", "moat", "garden"] = "solid"
    entrances: tuple[RoomTemplate, ...]
    goals: tuple[RoomTemplate, ...]
    secret_rooms: tuple[RoomTemplate, ...]
    rooms: tuple[RoomTemplate, ...]


KINDS: Mapping[SiteKind, KindSpec] = {
    kind: KindSpec.model_validate(document)
    for kind, document in yaml.load(
        files(__package__).joinpath("kinds.yaml").read_bytes(), yaml.CBaseLoader
    ).items()
}
