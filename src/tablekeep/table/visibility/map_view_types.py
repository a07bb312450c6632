"""The view model of a map. Coordinates are in squares from its top left corner."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tablekeep.geometry.model import DoorState, Light, Lighting, Point, Square, Wall
from tablekeep.table.map_io.tiles import Tile
from tablekeep.table.model.drawings import MapDrawing
from tablekeep.table.model.exploration import TokenMoves
from tablekeep.table.model.fog import Rectangle
from tablekeep.table.model.scenes import ImagePlacement
from tablekeep.table.sight.sight_view import SightView


@dataclass(frozen=True, slots=True)
class MapGridView:
    width: int
    height: int
    feet_per_square: int
    has_image: bool
    show_grid: bool = True
    image_placement: ImagePlacement | None = None
    missing_image_name: str = ""
    """For the GM, the image file that an imported map refers to and that is not yet uploaded."""
    image_pixels: tuple[int, int] | None = None


@dataclass(frozen=True, slots=True)
class DoorView:
    """`actor_id` is a character of the viewer's that can take `use-door` on it, or ""."""

    id: str
    start: Point
    end: Point
    state: DoorState
    is_secret: bool = False
    actor_id: str = ""


@dataclass(frozen=True, slots=True)
class ReachView:
    """The squares that the token of `character_id` can move to in this turn."""

    character_id: str
    areas: tuple[Rectangle, ...]


@dataclass(frozen=True, slots=True)
class MapView:
    """`fog` covers the squares that the GM has hidden. `tokens` is keyed by character id.

    `sight` is None for a bright scene with no walls or doors.
    """

    grid: MapGridView
    fog: tuple[Rectangle, ...]
    drawings: tuple[MapDrawing, ...]
    tiles: tuple[Tile, ...]
    tokens: Mapping[str, Square]
    sizes: Mapping[str, int] = field(default_factory=dict)
    """The width in squares of each token that is wider than one."""
    walls: Mapping[str, tuple[Wall, ...]] = field(default_factory=dict)
    """Grouped by region, to keep diffs small. Players get only the parts that they have seen."""
    doors: tuple[DoorView, ...] = ()
    lights: tuple[Light, ...] = ()
    """For the GM only."""
    lighting: Lighting = "bright"
    """The scene's setting. The game's state can make `sight.lighting` darker."""
    sight: SightView | None = None
    moves: TokenMoves = field(default_factory=TokenMoves)
    reach: ReachView | None = None
