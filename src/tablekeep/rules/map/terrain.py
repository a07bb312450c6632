"""The styles in which a map's squares are painted. The client has a picture for each."""

from typing import Literal, TypeAlias, get_args

InkStyle = Literal["wall", "door", "water", "plant", "danger", "shadow"]
"""The styles of lines and labels. As fills they are masonry, wood, water, bushes, fire and pits."""
FloorStyle = Literal["flagstones", "tiles", "boards", "earth", "grass", "snow"]
WallStyle = Literal["wall", "rock", "thicket"]
ObjectStyle = Literal[
    "altar",
    "barrel",
    "bed",
    "bones",
    "brazier",
    "campfire",
    "carpet",
    "cart",
    "coffin",
    "crate",
    "crystals",
    "logs",
    "mushrooms",
    "pillar",
    "rails",
    "rubble",
    "shelves",
    "stairs",
    "stalagmites",
    "statue",
    "table",
    "tent",
    "tree",
    "web",
    "well",
]
TerrainStyle: TypeAlias = Literal[InkStyle, FloorStyle, WallStyle, ObjectStyle]  # noqa: UP040

FLOOR_STYLES: tuple[FloorStyle, ...] = get_args(FloorStyle)
WALL_STYLES: tuple[WallStyle, ...] = get_args(WallStyle)
TERRAIN_STYLES: tuple[TerrainStyle, ...] = get_args(TerrainStyle)
