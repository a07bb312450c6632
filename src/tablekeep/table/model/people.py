"""The NPCs that the party has met, and the one as whom the GM speaks."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Acquaintance:
    """An NPC as the players last saw it. `portrait` is an upload id, or ""."""

    id: str
    name: str
    description: str = ""
    portrait: str = ""
    scene_name: str = ""


@dataclass(frozen=True, slots=True)
class Speech:
    """The GM's last words as an NPC, which are shown while the scene `scene_id` is."""

    character_id: str
    scene_id: str
    text: str
