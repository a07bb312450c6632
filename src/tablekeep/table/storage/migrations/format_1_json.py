"""Converts format 1's JSON: its field names, and the games' queues, which become requests."""

from collections.abc import Callable, Iterator
from itertools import chain, repeat
from typing import Any, TypeAlias

from tablekeep.table.storage.migrations.format_1_pages import PageConverter

Json: TypeAlias = dict[str, Any]  # noqa: UP040 - mypy 1.10 lacks `type`

Renames: TypeAlias = dict[str, Any]  # noqa: UP040
"""By old key: the new key, the `Renames` of its value, or a tuple of both. "*" is any key."""

_Conversion: TypeAlias = tuple[Any, Any]  # noqa: UP040
"""A format 1 value, and the same with its keys renamed."""

_ROLL: Renames = {
    "who": "roller_id",
    "why": "purpose",
    "real": "is_manual",
    "dice": {"faint": "dimmed"},
}
_MESSAGE: Renames = {"working": "calculation", "throws": ("rolls", _ROLL)}
_ENTRY: Renames = {
    "public": _MESSAGE,
    "private": _MESSAGE,
    "readers": "recipient_seats",
    "by": "author",
    "at": "timestamp",
    "struck": "undone",
}
_WORLD: Renames = {
    "packs": {"own": "is_custom"},
    "scenes": {
        "backdrop": ("background", {"across": "column_count", "down": "row_count"}),
        "sketches": ("drawings", {"ink": "style", "wash": "is_fill"}),
    },
    "adventure": {"cues": "setups", "at": "scene_id", "cast": "spawned_ids"},
}
_CHARACTER: Renames = {"shown": "stats_revealed", "away": "inactive"}
_STATE: Renames = {"characters": _CHARACTER, "fight": {"order": {"who": "fighter_id"}}}

_ARPLE_COMBAT_STATE: Renames = {
    "clinging": "die_hard_active",
    "passes": "die_hard_passes",
    "tricked_by": "knocked_out_by",
    "defended": "defence_count",
    "moved": "squares_moved",
    "aim": "aim_rounds",
    "aim_at": "aim_target_id",
    "burns": "burn_damage",
    "barbs": "lodged_arrows",
    "loosed": "spent_missiles",
}
_CHALLENGE: Renames = {
    "helpers": "helper_ids",
    "failures": {"approach": "approach_index", "members": "member_ids"},
    "resisted": "has_failed_attempt",
    "eases": ("simplification", {"challenge": "challenge_id", "by": "reduction"}),
    "approach_before_easing": "last_approach_index",
}
_GAME_STATES: dict[str, Renames] = {
    "arple": {
        "characters": _CHARACTER
        | {
            "stats": "stat_line",
            "full_mana": "max_mana",
            "bout": ("combat_state", _ARPLE_COMBAT_STATE),
            "build": "point_allocation",
            "dues": "upkeep",
        },
        "unseen_strain": "hidden_strain",
        "strain_elsewhere": "strain_by_scene",
        "treated": "treated_ids",
        "duds": {"who": "character_id"},
    },
    "arkana": {
        "characters": _CHARACTER
        | {
            "carrying": "inventory",
            "accumulated": "accumulated_injury",
            "lingering": "lingering_injury",
            "turn": {"moved": "moved_feet", "wait": "wait_turns"},
        },
        "rolls": {"*": {"in_place": "fixed_scores", "again": "reroll_status"}},
    },
    "apprentice": {
        "characters": _CHARACTER
        | {"fresh": "base_stats", "now": "current_stats", "why_out": "dropout_reason"},
        "challenges": _CHALLENGE,
        "prepared": _CHALLENGE,
        "last_challenge": "last_challenge_id",
        "last_prepared": "last_prepared_id",
    },
}


def convert_entry(entry: Json) -> Any:
    return _rename_keys(entry, _ENTRY)


def convert_roll(roll: Json) -> Any:
    return _rename_keys(roll, _ROLL)


def convert_retry(retry: Json) -> Any:
    return _rename_keys(retry, {"who": "character_id"})


class WorldConverter:
    """Converts one table's worlds, in time proportional to the difference from the previous one.

    The objects that two successive worlds share, their conversions share, so they diff fast.
    """

    def __init__(self, game_name: str) -> None:
        self._renames = _WORLD | {"state": _STATE | _GAME_STATES.get(game_name, {})}
        self._pop_requests = _QUEUE_CONVERTERS.get(game_name)
        self._previous: _Conversion = None, None
        self._page_converter = PageConverter()

    def convert_world(self, world: Json) -> Json:
        converted: Json = _rename_keys(world, self._renames, self._previous)
        self._previous = world, converted
        state = converted["state"].copy()
        requests = list(self._pop_requests(state)) if self._pop_requests else []
        converted = self._page_converter.convert_world(converted)
        return converted | {"state": {"requests": requests} | state}


def _rename_keys(value: Any, renames: Renames, previous: _Conversion = (None, None)) -> Any:
    """Return `value` with new keys, reusing the result for any part that `previous` shares."""
    source, result = previous
    if value is None:
        return None
    if value is source:
        return result
    if isinstance(value, list):
        pairs = list(zip(source or (), result or (), strict=True))
        by_identity = {id(pair[0]): pair for pair in pairs}
        by_index = chain(pairs, repeat((None, None)))
        return [
            _rename_keys(item, renames, by_identity.get(id(item), pair))
            for item, pair in zip(value, by_index, strict=False)
        ]
    renamed = {}
    for key, child in value.items():
        rename = renames.get(key, renames.get("*", key))
        if isinstance(rename, str):
            renamed[rename] = child
        else:
            new_key, child_renames = rename if isinstance(rename, tuple) else (key, rename)
            pair = (source.get(key), result.get(new_key)) if source else (None, None)
            renamed[new_key] = _rename_keys(child, child_renames, pair)
    return renamed


def _pop_arple_requests(state: Json) -> Iterator[Json]:
    for check in state.pop("requests"):
        yield {
            "kind": "arple.check",
            "id": f"check-{check['who']}-{check['test']}",
            "asked_id": check["who"],
            "test": check["test"],
            "modifiers": check["circumstances"],
            "reason": check["reason"],
        }
    for errand in state.pop("errands"):
        yield {
            "kind": "arple.procurement",
            "id": f"procurement-{errand['who']}",
            "asked_id": "" if errand["price"] is None else errand["who"],
            "asker_id": errand["who"],
            "item": errand["item"],
            "price": errand["price"],
        }


def _pop_arkana_requests(state: Json) -> Iterator[Json]:
    del state["last_spell"]
    for call in state.pop("calls"):
        yield {
            "kind": "arkana.check",
            "id": f"check-{call['who']}-{call['attribute']}",
            "asked_id": call["who"],
            "attribute": call["attribute"],
            "modifier": call["modifier"],
            "reason": call["reason"],
        }
    for spell in state.pop("spells"):
        yield {
            "kind": "arkana.spell",
            "id": str(spell["id"]),
            "asker_id": spell["caster"],
            "effect": spell["effect"],
            "target_ids": spell["targets"],
        }


def _pop_apprentice_requests(state: Json) -> Iterator[Json]:
    del state["last_request"]
    for proposal in state.pop("proposals"):
        yield {
            "kind": "apprentice.proposal",
            "id": str(proposal["id"]),
            "asker_id": proposal["who"],
            "category": proposal["kind"],
            "challenge_id": proposal["challenge"],
            "text": proposal["text"],
            "attribute": proposal["attribute"],
        }
    for effect in state.pop("side_effects"):
        yield {
            "kind": "apprentice.side_effect",
            "id": str(effect["id"]),
            "caster_name": effect["caster"],
            "disastrous": effect["disastrous"],
            "ideas": effect["ideas"],
        }


_QUEUE_CONVERTERS: dict[str, Callable[[Json], Iterator[Json]]] = {
    "arple": _pop_arple_requests,
    "arkana": _pop_arkana_requests,
    "apprentice": _pop_apprentice_requests,
}
