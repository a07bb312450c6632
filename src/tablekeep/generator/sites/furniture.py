"""Places a `RoomTemplate`'s furniture in a room."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from random import Random

from tablekeep.generator.sites.floor_plan import count_sides_in, expand_squares
from tablekeep.generator.sites.kinds import RoomTemplate
from tablekeep.generator.sites.model import Rectangle
from tablekeep.geometry.model import Square
from tablekeep.rules.map.terrain import TerrainStyle

_FEATURE_SIZES: Mapping[TerrainStyle, tuple[int, int]] = {
    "table": (3, 1),
    "carpet": (3, 3),
    "water": (3, 2),
    "shadow": (2, 2),
    "tent": (2, 2),
    "plant": (2, 2),
}
_FLAT_STYLES = frozenset(("bones", "carpet", "rails", "rubble", "web"))
"""A creature can start on these."""
_MIN_PILLARED_SIDE = 7


@dataclass(frozen=True)
class Furniture:
    objects: dict[Square, TerrainStyle]
    pillars: frozenset[Square]
    """These squares become wall."""
    chest_square: Square
    free_squares: tuple[Square, ...]


def furnish_room(
    squares: frozenset[Square], doorways: Collection[Square], template: RoomTemplate, rng: Random
) -> Furniture:
    """Return furniture that leaves the squares beside `doorways` clear."""
    box = Rectangle.from_squares(squares)
    centre = box.x + (box.width - 1) / 2, box.y + (box.height - 1) / 2
    reserved = expand_squares(doorways)

    def get_doorway_distance(square: Square) -> float:
        return min(math.dist(square, doorway) for doorway in doorways)

    pillars = _place_pillars(squares, box) if template.has_pillars else frozenset()
    edge = [square for square in sorted(squares) if count_sides_in(square, squares) < 4]
    chest_square = max(edge, key=get_doorway_distance)
    available = squares - pillars - reserved - {chest_square}
    objects: dict[Square, TerrainStyle] = {}
    if template.centre:
        feature = _place_feature(template.centre, box, squares - pillars - {chest_square})
        if template.centre == "water" and len(squares) < box.width * box.height:
            shore = sorted(s for s in available - set(edge) if count_sides_in(s, feature) == 1)
            feature += rng.sample(shore, min(len(shore), 3))
        objects |= dict.fromkeys(feature, template.centre)
    for style in template.edge:
        candidates = [s for s in edge if s in available and s not in objects]
        if style == "stairs":
            # A flight must be in one piece: its second square adjoins the first or is omitted.
            stairs = [square for square, other in objects.items() if other == style]
            paired = [s for s in candidates if count_sides_in(s, stairs or candidates)]
            candidates = paired if paired or stairs else candidates
        if candidates:
            objects[_choose_edge_square(style, candidates, objects, box, rng)] = style
    for style in template.scatter:
        if candidates := sorted(available - expand_squares(objects) or available - objects.keys()):
            objects[rng.choice(candidates)] = style
    free_squares = [
        square
        for square in sorted(squares - pillars - {chest_square})
        if objects.get(square, "carpet") in _FLAT_STYLES
    ]
    # Alternate squares come first, so that a group is spread out.
    free_squares.sort(
        key=lambda s: (
            s in reserved,
            math.dist(s, centre) - get_doorway_distance(s) / 2 + sum(s) % 2,
        )
    )
    return Furniture(objects, pillars, chest_square, tuple(free_squares))


def _place_pillars(squares: frozenset[Square], box: Rectangle) -> frozenset[Square]:
    """Return four free-standing pillars, or none if the room is too small."""
    for inset in (1, 2):
        pillars = frozenset(
            Square(x, y)
            for x in (box.x + inset, box.x + box.width - 1 - inset)
            for y in (box.y + inset, box.y + box.height - 1 - inset)
        )
        is_large = min(box.width, box.height) >= _MIN_PILLARED_SIDE + 2 * (inset - 1)
        if is_large and expand_squares(pillars) <= squares:
            return pillars
    return frozenset()


def _place_feature(
    style: TerrainStyle, box: Rectangle, available: frozenset[Square]
) -> list[Square]:
    length, breadth = _FEATURE_SIZES.get(style, (1, 1))
    width, height = (length, breadth) if box.width >= box.height else (breadth, length)
    if style == "carpet":
        width, height = (side - 4 if side > 6 else side - 2 for side in box[2:])
    feature = Rectangle(
        box.x + (box.width - width) // 2, box.y + (box.height - height) // 2, width, height
    )
    return [square for square in feature.list_squares() if square in available]


def _choose_edge_square(
    style: TerrainStyle,
    candidates: list[Square],
    objects: Mapping[Square, TerrainStyle],
    box: Rectangle,
    rng: Random,
) -> Square:
    """Return a square beside the like objects for stores, and otherwise one that mirrors them."""
    like_squares = [square for square, other in objects.items() if other == style]
    if style in ("barrel", "crate", "shelves", "logs", "plant"):
        preferred = [square for square in candidates if count_sides_in(square, like_squares)]
    else:
        mirror_x, mirror_y = 2 * box.x + box.width - 1, 2 * box.y + box.height - 1
        preferred = [
            square
            for square in candidates
            if (mirror_x - square.x, square.y) in like_squares
            or (square.x, mirror_y - square.y) in like_squares
        ]
    isolated = [square for square in candidates if not count_sides_in(square, objects)]
    return rng.choice(preferred or isolated or candidates)
