"""Finds and renames the references to a homebrew item, in a pack and in a table's world.

Characters refer to items by name, in whatever shape their game stores them. So a reference is any
string or mapping key that equals the name, unless its position says that it is something else.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, get_type_hints

from tablekeep.files.characters import iterate_strings
from tablekeep.rules.content import Pack
from tablekeep.rules.state import State
from tablekeep.rules.stored_data import parse_stored, to_stored
from tablekeep.rules.words import normalize_name
from tablekeep.table.model.event_references import map_outcomes
from tablekeep.table.model.scenes import Scene
from tablekeep.table.model.world import World

_FREE_TEXT_KEYS = frozenset(
    ("id", "side", "group", "about", "notes", "description", "secrets", "text", "title", "label")
) | {"read-aloud", "introduction", "reason", "map", "leads-to", "portrait", "picture", "icon"}
_OWN_KEY_KINDS = ("skills", "traits", "conditions", "races", "spells", "creatures", "characters")
"""References to these are under a key with the kind's name, unlike a weapon's, under `in_hand`."""
_SCENE_FIELDS = ("cast", "npcs", "containers", "shops")
_OUTCOME_FIELDS = ("give", "take", "effect")
_WORLD_FIELDS = ("adventures", "stash", "containers")
_ENCHANTMENT_SUFFIX = re.compile(r" [-+−]\d+$")


@dataclass(frozen=True)
class ItemRenamer:
    """Replaces references to the item `old_name` of `kind`, which is in `content`."""

    content: Pack
    kind: str
    old_name: str
    new_name: str
    _other_kinds: list[str] = field(init=False)

    def __post_init__(self) -> None:
        catalogues = self.content.catalogues.items()
        kinds = [k for k, items in catalogues if k != self.kind and self.old_name in items]
        object.__setattr__(self, "_other_kinds", kinds)

    def rename_in_document(self, document: Mapping[str, Any]) -> dict[str, Any]:
        """Return the JSON data of a character or an item, whose own name is left as it is."""
        renamed: dict[str, Any] = self._rename_value(document, "", is_entity=True)
        return renamed

    def rename_in_world(self, world: World) -> World:
        state = self._rename_fields(world.state, tuple(to_stored(world.state)))
        scenes = tuple(map(self._rename_in_scene, world.scenes))
        world = replace(world, state=state, scenes=scenes)
        renamed: World = self._rename_fields(world, _WORLD_FIELDS)
        return renamed

    def _rename_in_scene(self, scene: Scene) -> Scene:
        rename_in_outcome = partial(self._rename_fields, names=_OUTCOME_FIELDS)
        events = tuple(map_outcomes(event, rename_in_outcome) for event in scene.events)
        scene = scene if events == scene.events else replace(scene, events=events)
        renamed: Scene = self._rename_fields(scene, _SCENE_FIELDS)
        if renamed is scene or self.kind != "creatures":
            return renamed
        cast = (
            replace(entry, name=self.new_name)
            if (entry.creature, entry.name) == (self.new_name, self.old_name)
            else entry
            for entry in renamed.cast
        )
        return replace(renamed, cast=tuple(cast))

    def _rename_fields(self, instance: Any, names: tuple[str, ...]) -> Any:
        """Return the dataclass `instance` with these fields renamed, or itself if none changes."""
        old = {
            name: to_stored(getattr(instance, name)) for name in names if hasattr(instance, name)
        }
        new = {name: self._rename_value(value, "") for name, value in old.items()}
        if isinstance(instance, State):
            # Its field types depend on the type arguments of its class.
            return instance if new == old else parse_stored(type(instance), new)
        types = get_type_hints(type(instance))
        changes = {
            name: parse_stored(types[name], new[name]) for name in new if new[name] != old[name]
        }
        return replace(instance, **changes) if changes else instance

    def _rename_value(self, value: Any, key_kind: str, *, is_entity: bool = False) -> Any:
        """`key_kind` is the catalogue that the innermost such key above `value` is named after."""
        if isinstance(value, str):
            return self._rename_text(value, key_kind)
        if isinstance(value, list | tuple):
            return [self._rename_value(item, key_kind) for item in value]
        if not isinstance(value, Mapping):
            return value
        is_entity = is_entity or "id" in value or "npc" in value or "attributes" in value
        renamed = {}
        for key, child in value.items():
            if key in _FREE_TEXT_KEYS or (is_entity and key == "name"):
                renamed[key] = child
            else:
                # Keys in lower case are field names, such as `shield`, and the others are names.
                new_key = (
                    key
                    if key.islower() and key != self.old_name
                    else self._rename_text(key, key_kind)
                )
                child_kind = self._find_key_kind(key) or ("" if is_entity else key_kind)
                renamed[new_key] = self._rename_value(child, child_kind)
        return renamed

    def _find_key_kind(self, key: str) -> str:
        kinds = (self.kind, *self._other_kinds)
        return next((kind for kind in kinds if key.islower() and kind.removesuffix("s") in key), "")

    def _rename_text(self, text: str, key_kind: str) -> str:
        is_exact = normalize_name(text) == normalize_name(self.old_name)
        name = text if is_exact else _ENCHANTMENT_SUFFIX.sub("", text)
        if normalize_name(name) != normalize_name(self.old_name):
            return text
        needs_own_key = self.kind in ("creatures", "characters") or (
            bool(self._other_kinds) and self.kind in _OWN_KEY_KINDS
        )
        if key_kind != self.kind and (key_kind or needs_own_key):
            return text
        return self.new_name + text[len(name) :]


def find_item_users(
    world: World, content: Pack, items: Iterable[tuple[str, str]]
) -> dict[str, list[str]]:
    """Return the names among `items` that each part of `world` refers to, by a label for the part.

    Each of `items` is a kind and a name in `content`.
    """
    if not (items := list(items)):
        return {}
    parts = [(character.name, character) for character in world.state.characters]
    parts.append(("What is going on at the table", replace(world.state, characters=())))
    parts.append(("The party’s treasure", (world.stash, world.containers)))
    parts += [
        (f"The scene “{scene.name}”", [getattr(scene, name, ()) for name in _SCENE_FIELDS])
        for scene in world.scenes
    ]
    parts += [
        (f"The scene “{scene.name}”", {name: getattr(outcome, name) for name in _OUTCOME_FIELDS})
        for scene in world.scenes
        for event in scene.events
        for outcome in event.outcomes
    ]
    users: dict[str, list[str]] = {}
    for label, part in parts:
        document = {"part": to_stored(part)}
        names = {normalize_item_name(text) for text in iterate_strings(document)}
        for kind, name in items:
            if (
                normalize_item_name(name) in names
                and ItemRenamer(content, kind, name, "").rename_in_document(document) != document
            ):
                users.setdefault(label, []).append(name)
    return {label: sorted(set(names)) for label, names in users.items()}


def normalize_item_name(text: str) -> str:
    """Return the comparison key of `text` without an enchantment, as in "Long Sword +1"."""
    return normalize_name(_ENCHANTMENT_SUFFIX.sub("", text))
