"""An adventure, and what a GM prepares in each of its scenes besides the map."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal

from tablekeep.geometry.model import Door, Square
from tablekeep.rules.state import ENEMIES
from tablekeep.table.model.fog import Fog
from tablekeep.table.model.scene_events import DueEvent

AdventureStatus = Literal["prepared", "started", "finished"]
CastVisibility = Literal["visible", "hidden", "on_sight"]


@dataclass(frozen=True, slots=True)
class StoredAdventure:
    """The scenes whose `adventure_id` is `id`, which are contiguous in `World.scenes`.

    `about` reveals nothing, `introduction` is for the GM, and `characters` names the ready-made
    party's templates. `scene_id` is the last of its scenes that was shown.
    """

    id: str
    name: str
    _: KW_ONLY
    about: str = ""
    introduction: str = ""
    characters: tuple[str, ...] = ()
    status: AdventureStatus = "prepared"
    scene_id: str = ""


@dataclass(frozen=True, slots=True)
class CastEntry:
    """The definition of `count` NPCs called `name`. `id` is unique in its scene.

    They are made from the template `creature`, or else from `document`, a character file without
    its portrait, or else from the name alone. `portrait` (an upload id), `description` and
    `secrets` override the definition's unless they are empty. Copy `i` starts on `squares[i]`.
    """

    id: str
    name: str
    _: KW_ONLY
    creature: str = ""
    document: Mapping[str, Any] | None = None
    count: int = 1
    side: str = ENEMIES
    visibility: CastVisibility = "hidden"
    squares: tuple[Square, ...] = ()
    portrait: str = ""
    description: str = ""
    secrets: str = ""


@dataclass(frozen=True, slots=True)
class SceneCheck:
    """`text` is a check as `Game.find_checks` reads it. `id` is unique in its scene.

    Players are told the `reason` when they are asked, and never the `notes`.
    """

    id: str
    text: str
    reason: str = ""
    notes: str = ""


@dataclass(frozen=True, slots=True)
class SuspendedNpc:
    """An NPC of a scene that is not active. `character` is the game's character as stored JSON."""

    id: str
    character: Mapping[str, Any]
    square: Square | None = None
    portrait: str = ""


@dataclass(frozen=True, slots=True)
class SceneVisit:
    """What a scene has used of its preparation, and the values that resetting it restores.

    `prepared_fog` and `prepared_lifted` are None if they are unknown.
    """

    spawned_cast_ids: tuple[str, ...] = ()
    posed_challenge_names: tuple[str, ...] = ()
    prepared_doors: tuple[Door, ...] = ()
    prepared_fog: Fog | None = None
    prepared_lifted: Fog | None = None
    fired_event_ids: tuple[str, ...] = ()
    due_events: tuple[DueEvent, ...] = ()
    trigger_signals: Mapping[str, int] = field(default_factory=dict)
    """By event id. See `scene_triggers`."""
    previous_flags: Mapping[str, bool] = field(default_factory=dict)
    """Whether each flag that its events have changed was set before that."""
