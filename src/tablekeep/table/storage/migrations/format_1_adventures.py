"""Moves format 1's running adventure, which was a structure beside the scenes, into them."""

from collections.abc import Iterator
from typing import Any

from tablekeep.rules.stored_data import to_stored
from tablekeep.rules.words import make_unique_id
from tablekeep.table.model.adventures import SceneVisit
from tablekeep.table.storage.migrations.format_1_json import Json
from tablekeep.table.storage.migrations.format_1_walls import WallAddingConverter

_EMPTY: Any = []
# A patch can set only the fields that both of its worlds have.
_UNPREPARED_SCENE: Json = {
    "adventure_id": "",
    "cast": _EMPTY,
    "handouts": _EMPTY,
    "challenges": _EMPTY,
    "exits": _EMPTY,
    "is_ending": False,
    "visit": None,
}


class AdventureConverter(WallAddingConverter):
    """In format 1, only the NPCs that a scene had added left with it. So the others travel.

    `travelling_ids` is the same in every world, and so is in no patch.
    """

    def __init__(self, game_name: str, current_world: Json) -> None:
        super().__init__(game_name, current_world)
        spawned_ids = (current_world.get("adventure") or {}).get("cast", ())
        self._travelling_ids = [
            character["id"]
            for character in current_world["state"]["characters"]
            if character["npc"] and character["id"] not in spawned_ids
        ]

    def convert_world(self, world: Json) -> Json:
        converted = super().convert_world(world).copy()
        progress = converted.pop("adventure", None)
        scenes = [scene | _UNPREPARED_SCENE for scene in converted.get("scenes", ())]
        converted |= {
            "scenes": scenes,
            "adventures": _EMPTY,
            "adventure_id": "",
            "active_scene_id": converted.get("scene", ""),
            "travelling_ids": self._travelling_ids,
        }
        return converted | _convert_progress(progress, scenes) if progress else converted


def _convert_progress(progress: Json, scenes: list[Json]) -> Json:
    adventure_id = make_unique_id(progress["name"], ())
    setups = {setup["id"]: setup for setup in progress["setups"]}
    scene_ids, current_id = {scene["id"] for scene in scenes}, progress["scene_id"]

    def list_exits(scene_id: str) -> list[str]:
        """Format 1 kept a deleted scene's setup, and followed its exits."""
        queue = list(dict.fromkeys(setups[scene_id]["leads_to"]))
        for exit_id in queue:
            if exit_id not in scene_ids and exit_id in setups:
                queue += [i for i in setups[exit_id]["leads_to"] if i not in queue]
        return [exit_id for exit_id in queue if exit_id in scene_ids]

    def convert_scene(scene: Json) -> Json:
        if (setup := setups.get(scene["id"])) is None:
            return scene
        cast, exits = list(_convert_cast(setup["creatures"])), list_exits(scene["id"])
        visit = SceneVisit(spawned_cast_ids=tuple(entry["id"] for entry in cast))
        return scene | {
            "adventure_id": adventure_id,
            "cast": cast,
            "handouts": setup["handouts"],
            "challenges": setup["challenges"],
            "exits": exits,
            "is_ending": not exits,
            "visit": to_stored(visit) if scene["id"] == current_id else None,
        }

    active_id = current_id if current_id in scene_ids else ""
    adventure = {
        "id": adventure_id,
        **{key: progress[key] for key in ("name", "introduction", "characters")},
        "status": "started",
        "scene_id": active_id or next(iter(list_exits(current_id) if current_id else ()), ""),
    }
    return {
        "scenes": [*map(convert_scene, scenes)],
        "adventures": [adventure],
        "adventure_id": adventure_id,
        "active_scene_id": active_id,
    }


def _convert_cast(groups: list[Json]) -> Iterator[Json]:
    used_ids: set[str] = set()
    for group in groups:
        used_ids.add(entry_id := make_unique_id(group["name"], used_ids))
        yield {"id": entry_id, **group}
