"""Scenes, each with an optional map."""

import hashlib
import math
from collections.abc import Collection, Container, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from itertools import product
from typing import Any

from tablekeep.geometry.game_map import GameMap
from tablekeep.geometry.model import Door, DoorState, Light, Lighting, Point, Square, Wall
from tablekeep.rules.context import Viewer
from tablekeep.rules.copying import replace
from tablekeep.rules.map.terrain import TerrainStyle
from tablekeep.rules.state import Character
from tablekeep.table.model.adventures import CastEntry, SceneCheck, SceneVisit, SuspendedNpc
from tablekeep.table.model.drawings import MapDrawing
from tablekeep.table.model.fog import Fog, is_fogged, resize_fog
from tablekeep.table.model.game_maps import intern_game_map
from tablekeep.table.model.pages import Pin
from tablekeep.table.model.scene_events import SceneEvent
from tablekeep.table.model.treasure import Container as ItemContainer
from tablekeep.table.model.treasure import Shop, reset_containers, reset_shops

_FORMAT_1_MAX_LOSSLESS_PIXELS = 4_000_000
_FORMAT_1_BLOCK_PIXELS = 8


@dataclass(frozen=True, slots=True)
class ImagePlacement:
    """An image spans `column_count` by `row_count` squares, from `(left, top)`."""

    left: float
    top: float
    column_count: float
    row_count: float

    @property
    def grid_size(self) -> tuple[int, int]:
        """The width and height, in squares, of the smallest map that contains the image."""
        right, bottom = round(self.left + self.column_count, 6), round(self.top + self.row_count, 6)
        return math.ceil(right), math.ceil(bottom)


@dataclass(frozen=True, slots=True)
class MissingImage:
    """The image file that an imported map refers to, and where it belongs."""

    name: str
    placement: ImagePlacement


@dataclass(frozen=True, slots=True)
class BackgroundImage:
    """A map's image: `picture` is its upload id, and `pixels` its width and height.

    It spans `column_count` by `row_count` squares, offset by `left` and `top` from the grid's
    origin.
    """

    picture: str
    pixels: tuple[int, int]
    column_count: float
    row_count: float
    left: float = 0
    top: float = 0
    mask_block_pixels: int | None = None
    """Fog is masked in whole blocks of this size. None, from format 1, derives it from `pixels`."""

    @property
    def placement(self) -> ImagePlacement:
        return ImagePlacement(self.left, self.top, self.column_count, self.row_count)

    @property
    def block_size(self) -> int:
        is_lossless = math.prod(self.pixels) <= _FORMAT_1_MAX_LOSSLESS_PIXELS
        return self.mask_block_pixels or (1 if is_lossless else _FORMAT_1_BLOCK_PIXELS)


@dataclass(frozen=True, slots=True)
class AsciiSource:
    """The text of the `AsciiMap` that a map was made from, so that an export can keep that form."""

    rows: str
    labels: Mapping[str, str]
    secrets: Mapping[str, str]
    legend: Mapping[str, TerrainStyle] = field(default_factory=dict)


@dataclass(frozen=True)
class Scene:
    """A location in play. It has no map if `width` or `height` is 0.

    Players get `name` and `text` once it is shown, and never `notes`. `tokens` is keyed by
    character id. When it is shown, party members without a token are placed on `starts`.
    """

    id: str
    name: str
    width: int = 0
    height: int = 0
    tokens: Mapping[str, Square] = field(default_factory=dict)
    _: KW_ONLY
    text: str = ""
    notes: str = ""
    background: BackgroundImage | None = None
    drawings: tuple[MapDrawing, ...] = ()
    fog: Fog = ()
    starts: tuple[Square, ...] = ()
    feet_per_square: int = 5
    walls: tuple[Wall, ...] = ()
    doors: tuple[Door, ...] = ()
    lights: tuple[Light, ...] = ()
    lighting: Lighting = "bright"
    show_grid: bool = True
    lifted: Fog = ()
    """Under sight, players know the `CLEAR` squares without exploring. Empty if there are none."""
    exploration_id: str = ""
    """Replacing it forgets what was explored, in a way that can be undone."""
    missing_image: MissingImage | None = None
    ascii_source: AsciiSource | None = None
    adventure_id: str = ""
    picture: str = ""
    """The upload id of an illustration, which players see if there is no map."""
    cast: tuple[CastEntry, ...] = ()
    handouts: tuple[str, ...] = ()
    pins: tuple[Pin, ...] = ()
    """The ids of the pages that the GM may hand out here."""
    checks: tuple[SceneCheck, ...] = ()
    challenges: tuple[Mapping[str, Any], ...] = ()
    """Each is the JSON data of a `ChallengeModel.spec_class`."""
    exits: tuple[str, ...] = ()
    """Scene ids. With none, the adventure's next scene follows, unless this `is_ending`."""
    is_ending: bool = False
    population: int | None = None
    containers: tuple[ItemContainer, ...] = ()
    shops: tuple[Shop, ...] = ()
    events: tuple[SceneEvent, ...] = ()
    visit: SceneVisit | None = None
    """None until the scene is first shown, and after a reset while it is not active."""
    npcs: tuple[SuspendedNpc, ...] = ()
    """Empty while the scene is active, when its NPCs are in the game's state."""

    def __post_init__(self) -> None:
        for name, fog in ("fog", self.fog), ("lifted", self.lifted):
            if fog and (len(fog) != self.height or any(len(row) != self.width for row in fog)):
                object.__setattr__(self, name, resize_fog(fog, self.width, self.height))

    @property
    def has_map(self) -> bool:
        return self.width > 0 and self.height > 0

    @property
    def limits_sight(self) -> bool:
        return self.has_obstacles or self.lighting != "bright"

    @property
    def has_obstacles(self) -> bool:
        return bool(self.walls or self.doors)

    @property
    def event_page_ids(self) -> list[str]:
        return [i for event in self.events for outcome in event.outcomes for i in outcome.hand_out]

    @property
    def exploration_key(self) -> str:
        return f"{self.id}:{self.exploration_id}"

    @property
    def image_placement(self) -> ImagePlacement | None:
        image = self.background or self.missing_image
        return image.placement if image else None

    @cached_property
    def game_map(self) -> GameMap | None:
        if not self.has_map:
            return None
        return intern_game_map(self.width, self.height, self.walls, self.doors, self.lights)

    def restore_prepared(self) -> "Scene":
        """Return the scene without the results of play: tokens, NPCs, door states and fog."""
        scene = replace(self, tokens={}, npcs=(), visit=None)
        scene = replace(
            scene, containers=reset_containers(self.containers), shops=reset_shops(self.shops)
        )
        if (visit := self.visit) is None:
            return scene
        prepared_doors = {door.id: door for door in visit.prepared_doors}

        def restore_door(door: Door) -> Door:
            if prepared := prepared_doors.get(door.id):
                return replace(door, state=prepared.state, is_secret=prepared.is_secret)
            return replace(door, state="closed") if door.state == "open" else door

        return replace(
            scene,
            doors=tuple(map(restore_door, self.doors)),
            fog=self.fog if visit.prepared_fog is None else visit.prepared_fog,
            lifted=self.lifted if visit.prepared_lifted is None else visit.prepared_lifted,
        )

    def replace_door(self, door: Door) -> "Scene":
        return replace(self, doors=tuple(door if d.id == door.id else d for d in self.doors))

    def contains_square(self, square: Square) -> bool:
        return 0 <= square.x < self.width and 0 <= square.y < self.height

    def is_token_visible(self, viewer: Viewer, character: Character, square: Square) -> bool:
        """Return whether `viewer` sees `character` on `square`. Fog never hides their own."""
        return viewer.can_see(character) and (
            viewer.can_control(character) or not is_fogged(self.fog, *square)
        )

    def place_tokens(self, squares: Mapping[str, Square]) -> "Scene":
        return replace(self, tokens={**self.tokens, **squares})

    def place_party(self, party: Sequence[Character], arriving_ids: Container[str]) -> "Scene":
        """Place the members of `party` in `arriving_ids` that have no token on free `starts`.

        If there are too few `starts`, the others get the free squares nearest to the first.
        """
        unplaced_ids = [c.id for c in party if c.id in arriving_ids and c.id not in self.tokens]
        # Only the party's tokens count, since skipping a square would reveal a hidden token on it.
        occupied = {self.tokens.get(character.id) for character in party}
        starts = [square for square in self.starts if self.contains_square(square)]
        free_squares = [square for square in starts if square not in occupied]
        if starts and len(free_squares) < len(unplaced_ids):
            free_squares += self.iterate_free_squares(starts[0], {*starts, *filter(None, occupied)})
        return self.place_tokens(dict(zip(unplaced_ids, free_squares, strict=False)))

    def remove_token(self, character_id: str) -> "Scene":
        if character_id not in self.tokens:
            return self
        return replace(
            self,
            tokens={
                token_id: square
                for token_id, square in self.tokens.items()
                if token_id != character_id
            },
        )

    def iterate_free_squares(
        self, centre: Square, occupied: Collection[Square]
    ) -> Iterator[Square]:
        """Yield the squares that are not `occupied`: those walkable from `centre`, nearest first,
        and then the rest.
        """
        squares = (Square(x, y) for y, x in product(range(self.height), range(self.width)))
        nearest = sorted(squares, key=lambda square: math.dist(square, centre))
        if self.game_map and self.has_obstacles:
            step_counts = self.game_map.compute_step_counts([centre])
            nearest.sort(key=lambda square: step_counts.get(square, math.inf))
        return (square for square in nearest if square not in occupied)


def get_midpoint(segment: Wall | Door) -> Point:
    return (segment.start[0] + segment.end[0]) / 2, (segment.start[1] + segment.end[1]) / 2


def create_door(
    start: Point, end: Point, state: DoorState = "closed", *, is_secret: bool = False
) -> Door:
    """Return a door whose id is a hash of its position, and so says nothing of other doors."""
    position = repr([round(float(value), 4) for point in sorted((start, end)) for value in point])
    digest = hashlib.blake2s(position.encode(), digest_size=5).hexdigest()
    return Door(f"door-{digest}", start, end, state, is_secret)
