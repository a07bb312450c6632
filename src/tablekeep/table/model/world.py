"""A table's whole current state: the game's state, options, packs, scenes and pages."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property, lru_cache
from operator import attrgetter, indexOf
from typing import Any, Literal, TypeVar

from tablekeep.rules.adventure.pictures import PicturePurpose
from tablekeep.rules.copying import replace
from tablekeep.rules.fields import Value
from tablekeep.rules.game import AnyGame
from tablekeep.rules.stored_data import parse_stored, to_stored
from tablekeep.table.model.adventures import StoredAdventure
from tablekeep.table.model.director import DirectorState
from tablekeep.table.model.exploration import MapMemory
from tablekeep.table.model.pages import Page
from tablekeep.table.model.people import Acquaintance, Speech
from tablekeep.table.model.scenes import Scene
from tablekeep.table.model.treasure import EMPTY_STASH, Container

_Item = TypeVar("_Item", bound=Scene | StoredAdventure)


@dataclass(frozen=True, slots=True)
class PackPicture:
    """The picture that a pack calls `name`, stored for `purpose` with the id `upload`."""

    name: str
    purpose: PicturePurpose
    upload: str


@dataclass(frozen=True, slots=True)
class PackReference:
    """A pack at the table. `upload` is the id of its stored copy.

    `is_custom` marks the table's custom pack, which has the items that the GM created in forms.
    """

    name: str
    upload: str
    is_custom: bool = False
    pictures: tuple[PackPicture, ...] = ()


@dataclass(frozen=True)
class World:
    """Everything about a table but its log, seats and uploads. Each field is a section."""

    state: Any
    options: Mapping[str, Value]
    packs: tuple[PackReference, ...] = ()
    players: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """By character id, the owner's seat id, followed by the borrower's if there is one."""
    portraits: Mapping[str, str] = field(default_factory=dict)
    """By character id, an upload id. It is kept after a removal, which can be undone."""
    scenes: tuple[Scene, ...] = ()
    scene: str = ""
    """The id of the scene that the players are shown."""
    pages: tuple[Page, ...] = ()
    adventures: tuple[StoredAdventure, ...] = ()
    adventure_id: str = ""
    """The id of the running adventure, or ""."""
    active_scene_id: str = ""
    """The scene that the state's NPCs belong to: the last one shown, even if it is now closed."""
    flags: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """By adventure id, or "" for scenes in none, the flags that events have set."""
    travelling_ids: tuple[str, ...] = ()
    """The NPCs that the GM takes from scene to scene."""
    stash: Container = EMPTY_STASH
    containers: tuple[Container, ...] = ()
    """The containers that are within reach while no scene is shown."""
    acquaintances: tuple[Acquaintance, ...] = field(default=(), compare=False)
    """Those who have spoken or left the players' view. Like `map_memory`, it only accumulates."""
    speech: Speech | None = field(default=None, compare=False)
    gm_reads_whispers: bool = False
    manual_dice_seats: tuple[str, ...] = ()
    """Seats whose players roll physical dice in other characters' actions too."""
    proposed_edits: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)
    """By character id, the builder's changed answers that await the GM's approval."""
    director: DirectorState = field(default_factory=DirectorState)
    map_memory: MapMemory = field(default_factory=MapMemory, compare=False)
    """It only accumulates, so a world that undo has restored equals the earlier one without it."""

    @cached_property
    def shown_scene(self) -> Scene | None:
        return self.find_scene(self.scene)

    @cached_property
    def active_scene(self) -> Scene | None:
        return self.find_scene(self.active_scene_id)

    @property
    def running_adventure(self) -> StoredAdventure | None:
        return self.find_adventure(self.adventure_id)

    def find_scene(self, scene_id: str) -> Scene | None:
        index = _find_index(self.scenes, scene_id)
        return None if index is None else self.scenes[index]

    def get_scene(self, scene_id: str) -> Scene:
        """Raises `KeyError` if no scene has that id."""
        if (scene := self.find_scene(scene_id)) is None:
            raise KeyError(scene_id)
        return scene

    def find_adventure(self, adventure_id: str) -> StoredAdventure | None:
        index = _find_index(self.adventures, adventure_id)
        return None if index is None else self.adventures[index]

    def list_adventure_scenes(self, adventure_id: str) -> list[Scene]:
        """Return the adventure's scenes in order or, for "", those that belong to none."""
        return [scene for scene in self.scenes if scene.adventure_id == adventure_id]

    def find_adjacent_scene(self, scene: Scene, step: Literal[-1, 1]) -> Scene | None:
        """Return the scene before or after `scene` in its adventure."""
        index = _find_index(self.scenes, scene.id)
        if index is None or not 0 <= index + step < len(self.scenes):
            return None
        adjacent = self.scenes[index + step]
        return adjacent if adjacent.adventure_id == scene.adventure_id else None

    def replace_scene(self, scene: Scene) -> "World":
        """Return a copy in which `scene` replaces the scene with the same id."""
        return replace(self, scenes=_replace_item(self.scenes, scene))

    def update_director(self, **changes: Any) -> "World":
        return replace(self, director=replace(self.director, **changes))

    def replace_adventure(self, adventure: StoredAdventure) -> "World":
        return replace(self, adventures=_replace_item(self.adventures, adventure))


@lru_cache(maxsize=1024)
def _get_index_hint(type_name: str, item_id: str) -> list[int]:
    """Return a mutable cell with the index at which such an item was last found."""
    return [0]


def _find_index(items: tuple[Scene | StoredAdventure, ...], item_id: str) -> int | None:
    """Takes constant time unless the item has moved, since every action looks up its scene."""
    if not (items and item_id):
        return None
    hint = _get_index_hint(type(items[0]).__name__, item_id)
    if (index := hint[0]) >= len(items) or items[index].id != item_id:
        try:
            index = hint[0] = indexOf(map(attrgetter("id"), items), item_id)
        except ValueError:
            return None
    return index


def _replace_item(items: tuple[_Item, ...], item: _Item) -> tuple[_Item, ...]:
    index = _find_index(items, item.id)
    return items if index is None else (*items[:index], item, *items[index + 1 :])


WORLD_SECTIONS = tuple(section.name for section in fields(World))
SECTIONS_OUTSIDE_UNDO = (
    "portraits",
    "gm_reads_whispers",
    "manual_dice_seats",
    "map_memory",
    "acquaintances",
    "speech",
)


def deserialize_world(
    sections: Mapping[str, Any], game: AnyGame, base: World | None = None
) -> World:
    """Validate `sections`, which are JSON data. Those that are missing are taken from `base`."""
    section_types: dict[str, Any] = _SECTION_TYPES | {"state": game.state}
    empty, restored = World(game.state(), {}), {}
    for name, data in sections.items():
        # A section's validator takes milliseconds to build, and most sections are unused.
        section_type, default = section_types[name], getattr(empty, name)
        restored[name] = default if data == to_stored(default) else parse_stored(section_type, data)
    return replace(base, **restored) if base else World(**restored)


_SECTION_TYPES: dict[str, Any] = {section.name: section.type for section in fields(World)}
