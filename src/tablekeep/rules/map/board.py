"""What rules can read of the map: token positions, reach, sight, cover and light."""

import math
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property, lru_cache

from tablekeep.geometry.game_map import GameMap
from tablekeep.geometry.model import MAX_MAP_SIDE_SQUARES, Light, Lighting, Point, Square
from tablekeep.rules.copying import replace
from tablekeep.rules.offers import Tone

REACH_SQUARES = 1
UNLIMITED_SQUARES = 2 * MAX_MAP_SIDE_SQUARES
CORNER_INSET_SQUARES = 0.1

_OPEN_MAP = GameMap(MAX_MAP_SIDE_SQUARES, MAX_MAP_SIDE_SQUARES)


@dataclass(frozen=True, slots=True)
class Vision:
    """How far a character sees unlit points, and the radius of the light that it carries."""

    dim_squares: float = UNLIMITED_SQUARES
    dark_squares: float = 0
    light_squares: float = 0

    def get_range(self, lighting: Lighting) -> float:
        if lighting == "bright":
            return UNLIMITED_SQUARES
        return self.dim_squares if lighting == "dim" else self.dark_squares


DEFAULT_VISION = Vision()


@dataclass(frozen=True)
class Board:
    """Tokens by character id, on `game_map`. Without a map, `squares` is empty.

    A token's square is its top left one. A character without a token is obstructed by nothing.
    A player's board has only the tokens, walls and doors that the party knows. Its
    `complete_board` has the rest, and must not influence an offer or a forecast.
    """

    squares: Mapping[str, Square] = field(default_factory=dict)
    feet_per_square: int = 5
    game_map: GameMap | None = None
    _: KW_ONLY
    lighting: Lighting = "bright"
    sizes: Mapping[str, int] = field(default_factory=dict)
    visions: Mapping[str, Vision] = field(default_factory=dict)
    complete_board: "Board | None" = None

    @property
    def actual(self) -> "Board":
        """The board with every wall, door and token, on which an action is resolved."""
        return self.complete_board or self

    @property
    def terrain(self) -> GameMap:
        """`game_map` or, without one, a map with no walls."""
        return self.game_map or _OPEN_MAP

    # Tokens

    def get_size(self, character_id: str) -> int:
        return self.sizes.get(character_id, 1)

    def get_centre(self, character_id: str) -> Point:
        return self.squares[character_id].get_centre(self.get_size(character_id))

    def list_covered_squares(self, character_id: str, square: Square | None = None) -> list[Square]:
        """Return the squares under the token, if it stood on `square` or else where it is."""
        square, size = square or self.squares[character_id], self.sizes.get(character_id, 1)
        if size == 1:
            return [square]
        return [Square(square.x + dx, square.y + dy) for dy in range(size) for dx in range(size)]

    def list_sight_points(self, character_id: str) -> list[Point]:
        """Return the token's centre, and then a point just inside each corner."""
        (x, y), size = self.squares[character_id], self.get_size(character_id)
        offsets = CORNER_INSET_SQUARES, size - CORNER_INSET_SQUARES
        corners = [(x + dx, y + dy) for dx in offsets for dy in offsets]
        return [self.get_centre(character_id), *corners]

    def are_placed(self, character_id: str, other_id: str) -> bool:
        return character_id in self.squares and other_id in self.squares

    def place_token(self, character_id: str, square: Square) -> "Board":
        """Return a board with the token on `square`."""
        return replace(
            self,
            squares={**self.squares, character_id: square},
            complete_board=self.complete_board
            and self.complete_board.place_token(character_id, square),
        )

    def open_door(self, door_id: str) -> "Board":
        """Return a board on which the door is open. An unknown `door_id` changes nothing."""
        door = next((door for door in self.terrain.doors if door.id == door_id), None)
        return replace(
            self,
            game_map=self.terrain.replace_door(replace(door, state="open"))
            if door
            else self.game_map,
            complete_board=self.complete_board and self.complete_board.open_door(door_id),
        )

    # Distance and reach

    def get_distance(self, character_id: str, other_id: str) -> int | None:
        """Return the squares between the tokens' nearest squares, ignoring walls.

        It is None unless both characters are on the map.
        """
        squares, sizes = self.squares, self.sizes
        if character_id not in squares or other_id not in squares:
            return None
        (x, y), (other_x, other_y) = squares[character_id], squares[other_id]
        extent, other_extent = sizes.get(character_id, 1) - 1, sizes.get(other_id, 1) - 1
        dx = other_x - x - extent if other_x > x else x - other_x - other_extent
        dy = other_y - y - extent if other_y > y else y - other_y - other_extent
        distance = dx if dx > dy else dy
        return distance if distance > 0 else 0

    def is_out_of_range(self, character_id: str, other_id: str, max_squares: int) -> bool:
        """Whether both characters are on the map, and over `max_squares` apart."""
        return (self.get_distance(character_id, other_id) or 0) > max_squares

    def is_adjacent(self, character_id: str, other_id: str) -> bool:
        """Whether both characters are on the map and in reach, with no wall or window between."""
        return self.get_distance(character_id, other_id) in (0, REACH_SQUARES) and self.can_reach(
            character_id, self.squares[character_id], other_id
        )

    def can_reach(self, character_id: str, square: Square, other_id: str) -> bool:
        """Whether the character would be adjacent to `other_id` if it stood on `square`."""
        other_squares = self.list_covered_squares(other_id)
        for own in self.list_covered_squares(character_id, square):
            for other in other_squares:
                if self.terrain.can_step(own, other):
                    return True
        return False

    def has_wall_behind(self, character_id: str, origin_id: str) -> bool:
        """Whether a wall, a shut door or the map's edge is right behind the token.

        The direction is from the token of `origin_id`.
        """
        if not self.are_placed(character_id, origin_id):
            return False
        (x, y), (origin_x, origin_y) = self.get_centre(character_id), self.get_centre(origin_id)
        if not (length := max(abs(x - origin_x), abs(y - origin_y))):
            return False
        scale = (self.get_size(character_id) + 1) / 2 / length
        behind = x + (x - origin_x) * scale, y + (y - origin_y) * scale
        return not self.terrain.has_line_of_sight((x, y), behind)

    # Lines of sight

    def has_line_of_sight(self, character_id: str, other_id: str) -> bool:
        """Whether no wall or shut door hides all of `other_id`. Light is ignored."""
        if not (self._has_obstructions and self.are_placed(character_id, other_id)):
            return True
        origin = self.get_centre(character_id)
        return self.is_adjacent(character_id, other_id) or any(
            self.terrain.has_line_of_sight(origin, point)
            for point in self.list_sight_points(other_id)
        )

    def has_cover(self, character_id: str, target_id: str) -> bool:
        """Whether the line between the tokens' centres touches a window, a wall or a shut door."""
        if not (self._has_obstructions and self.are_placed(character_id, target_id)):
            return False
        return not self.is_adjacent(character_id, target_id) and not self.terrain.is_line_clear(
            self.get_centre(character_id), self.get_centre(target_id)
        )

    def list_in_blast(self, character_id: str, radius_squares: int) -> list[str]:
        """Return the other ids within `radius_squares` of the token, unless a wall shields them.

        A window does not stop a blast.
        """
        return [
            other_id
            for other_id in self.squares
            if other_id != character_id
            and self.are_placed(character_id, other_id)
            and not self.is_out_of_range(character_id, other_id, radius_squares)
            and (
                self.is_adjacent(character_id, other_id)
                or self.terrain.has_line_of_sight(
                    self.get_centre(character_id), self.get_centre(other_id)
                )
            )
        ]

    @property
    def _has_obstructions(self) -> bool:
        return bool(self.terrain.walls or self.terrain.doors)

    # Light

    def get_vision(self, character_id: str) -> Vision:
        return self.visions.get(character_id, DEFAULT_VISION)

    def list_lights(self) -> tuple[Light, ...]:
        """Return the fixed lights, and the carried ones, whose ids are their bearers'."""
        return self._lights

    @cached_property
    def _lights(self) -> tuple[Light, ...]:
        carried = (
            Light(character_id, self.get_centre(character_id), vision.light_squares)
            for character_id, vision in self.visions.items()
            if vision.light_squares and character_id in self.squares
        )
        return (*self.terrain.lights, *carried)

    def get_lighting_at(self, point: Point) -> Lighting:
        """Return "bright" if a light reaches `point`, and otherwise the board's `lighting`."""
        board = self.actual
        is_lit = self.lighting == "bright" or any(
            math.dist(light.position, point) <= light.radius
            and board.terrain.has_line_of_sight(light.position, point)
            for light in board.list_lights()
        )
        return "bright" if is_lit else self.lighting

    def is_lit(self, character_id: str) -> bool:
        """Whether light reaches the token. Without a token, any carried light does."""
        if self.lighting == "bright":
            return True
        if character_id not in self.squares:
            return any(vision.light_squares for vision in self.visions.values())
        points = self.list_sight_points(character_id)
        return any(self.get_lighting_at(point) == "bright" for point in points)

    # Sight

    def can_see(self, character_id: str, other_id: str) -> bool:
        """Whether a sight point of `other_id` is in line of sight, and lit or in vision range."""
        if self.lighting == "bright":
            return self.has_line_of_sight(character_id, other_id)
        if not self.are_placed(character_id, other_id):
            vision_range = self.get_vision(character_id).get_range(self.lighting)
            return vision_range > 0 or self.is_lit(other_id)
        origin = self.get_centre(character_id)
        return any(
            self.terrain.has_line_of_sight(origin, point)
            and self._is_discernible(character_id, point)
            for point in self.list_sight_points(other_id)
        )

    def can_perceive(self, character_id: str, other_id: str) -> bool:
        """Whether the character sees `other_id`, or is adjacent to it in any light."""
        return self.is_adjacent(character_id, other_id) or self.can_see(character_id, other_id)

    def list_perceived(self, character_id: str, other_ids: Iterable[str]) -> list[str]:
        """Return the `other_ids` for which `can_perceive` holds, tracing all lines at once."""
        other_ids, squares = list(other_ids), self.squares
        if character_id not in squares or not self._has_obstructions:
            return [other_id for other_id in other_ids if self.can_perceive(character_id, other_id)]
        results = _get_perception_cache(
            self._sight_key,
            squares[character_id],
            self.get_size(character_id),
            self.get_vision(character_id).get_range(self.lighting),
        )
        keys = {i: (squares[i], self.get_size(i)) for i in other_ids if i in squares}
        if new_ids := [other_id for other_id, key in keys.items() if key not in results]:
            seen_ids = self._trace_perceived(character_id, new_ids)
            results.update({keys[other_id]: other_id in seen_ids for other_id in new_ids})
        return [
            other_id
            for other_id in other_ids
            if (
                results[keys[other_id]]
                if other_id in keys
                else self.can_see(character_id, other_id)
            )
        ]

    @cached_property
    def _sight_key(self) -> Hashable:
        """All that sight depends on, apart from the two tokens."""
        if self.lighting == "bright":
            return self.terrain
        actual = self.actual
        lights = tuple((light.position, light.radius) for light in actual.list_lights())
        return self.terrain, actual.terrain, self.lighting, lights

    def _trace_perceived(self, character_id: str, other_ids: list[str]) -> set[str]:
        samples = [
            (other_id, point)
            for other_id in other_ids
            for point in self.list_sight_points(other_id)
        ]
        in_sight = self.terrain.list_points_in_sight(
            self.get_centre(character_id), [point for _, point in samples]
        )
        seen_ids = set()
        for (other_id, point), is_in_sight in zip(samples, in_sight, strict=True):
            if (
                is_in_sight
                and other_id not in seen_ids
                and self._is_discernible(character_id, point)
            ):
                seen_ids.add(other_id)
        return {i for i in other_ids if i in seen_ids or self.is_adjacent(character_id, i)}

    def _is_discernible(self, character_id: str, point: Point) -> bool:
        vision_range = self.get_vision(character_id).get_range(self.lighting)
        return (
            math.dist(self.get_centre(character_id), point) < vision_range
            or self.get_lighting_at(point) == "bright"
        )


@lru_cache(maxsize=4096)
def _get_perception_cache(
    sight_key: Hashable, square: Square, size: int, vision_range: float
) -> dict[tuple[Square, int], bool]:
    """Return a mutable record of whether this observer perceives a token, by square and size."""
    return {}


@dataclass(frozen=True, slots=True)
class Ring:
    """A range overlay: a labelled radius, in `squares`, drawn around a token."""

    label: str
    squares: int
    tone: Tone = "plain"
