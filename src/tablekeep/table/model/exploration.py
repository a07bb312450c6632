"""What the party has seen of each map. Undo does not take it back, so it is in no patch."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from tablekeep.geometry.model import DoorState, Square
from tablekeep.table.model.scenes import ImagePlacement
from tablekeep.table.model.wall_lines import Intervals


@dataclass(frozen=True, slots=True)
class TokenMove:
    """`path` has both ends. Its squares are not adjacent if the token was put down directly."""

    character_id: str
    path: tuple[Square, ...]


@dataclass(frozen=True, slots=True)
class TokenMoves:
    """The moves of the last action that had any, in order. `number` changes with each action."""

    number: int = 0
    items: tuple[TokenMove, ...] = ()


@dataclass(frozen=True, slots=True)
class Exploration:
    """The party's memory of one map, in the coordinates that it had with `placement`."""

    placement: ImagePlacement | None = None
    regions: Mapping[str, str] = field(default_factory=dict)
    """The explored cells, run-length encoded as in `SightView.regions`."""
    lines: Mapping[str, Intervals] = field(default_factory=dict)
    """By the key of a `WallLine`, the parts of it that were seen."""
    doors: Mapping[str, DoorState] = field(default_factory=dict)
    """By door id, the state last seen. It is "locked" only once the door has been tried."""
    face_regions: Mapping[str, str] = field(default_factory=dict)
    """The near sides of obstacles, encoded as `regions` are. These are shown, but not explored."""


@dataclass(frozen=True, slots=True)
class MapMemory:
    """`explorations` is keyed by `Scene.exploration_key`."""

    explorations: Mapping[str, Exploration] = field(default_factory=dict)
    gm_moves: TokenMoves = field(default_factory=TokenMoves)
    public_moves: TokenMoves = field(default_factory=TokenMoves)
    """The parts of moves that the party saw."""
    shown_image: str = ""
    """The upload id of the image that the players were last shown."""
    shown_image_number: int = 0
    """Identifies `shown_image` in players' tile keys, since its id is a hash of unseen pixels."""

    def replace_exploration(self, key: str, exploration: Exploration) -> "MapMemory":
        if self.explorations.get(key) is exploration:
            return self
        return replace(self, explorations={**self.explorations, key: exploration})
