"""Translates snapshots that format 1's release wrote into the current field names.

It shares nothing with the migration, so that a mistake there cannot cancel out here.
"""

# By "parent.key" in the old names, the new key. List indexes are not part of a path.
_NEW_KEYS = {
    "packs.own": "is_custom",
    "scenes.backdrop": "background",
    "backdrop.across": "column_count",
    "backdrop.down": "row_count",
    "scenes.sketches": "drawings",
    "sketches.ink": "style",
    "sketches.wash": "is_fill",
    "adventure.at": "scene_id",
    "adventure.cast": "spawned_ids",
    "adventure.cues": "setups",
    "order.who": "fighter_id",
    "characters.away": "inactive",
    "characters.shown": "stats_revealed",
    "throws.who": "roller_id",
    "throws.why": "purpose",
    "throws.real": "is_manual",
    "dice.faint": "dimmed",
    "pending.key": "replay_key",
    "pending.who": "asked_id",
    # ARPLE
    "state.strain_elsewhere": "strain_by_scene",
    "state.treated": "treated_ids",
    "state.unseen_strain": "hidden_strain",
    "duds.who": "character_id",
    "characters.bout": "combat_state",
    "characters.build": "point_allocation",
    "characters.dues": "upkeep",
    "characters.full_mana": "max_mana",
    "characters.stats": "stat_line",
    "bout.aim": "aim_rounds",
    "bout.aim_at": "aim_target_id",
    "bout.barbs": "lodged_arrows",
    "bout.burns": "burn_damage",
    "bout.clinging": "die_hard_active",
    "bout.defended": "defence_count",
    "bout.loosed": "spent_missiles",
    "bout.moved": "squares_moved",
    "bout.passes": "die_hard_passes",
    "bout.tricked_by": "knocked_out_by",
    "requests.who": "asked_id",
    "requests.circumstances": "modifiers",
    "errands.who": "asker_id",
    # Arkana
    "characters.accumulated": "accumulated_injury",
    "characters.carrying": "inventory",
    "characters.lingering": "lingering_injury",
    "turn.moved": "moved_feet",
    "turn.wait": "wait_turns",
    "rolls.again": "reroll_status",
    "rolls.in_place": "fixed_scores",
    "calls.who": "asked_id",
    "spells.caster": "asker_id",
    "spells.targets": "target_ids",
    # Apprentice
    "state.last_challenge": "last_challenge_id",
    "state.last_prepared": "last_prepared_id",
    "characters.fresh": "base_stats",
    "characters.now": "current_stats",
    "characters.why_out": "dropout_reason",
    "challenges.eases": "simplification",
    "challenges.helpers": "helper_ids",
    "challenges.resisted": "has_failed_attempt",
    "prepared.eases": "simplification",
    "prepared.helpers": "helper_ids",
    "prepared.resisted": "has_failed_attempt",
    "eases.by": "reduction",
    "eases.challenge": "challenge_id",
    "failures.approach": "approach_index",
    "failures.members": "member_ids",
    "proposals.who": "asker_id",
    "proposals.kind": "category",
    "proposals.challenge": "challenge_id",
    "side_effects.caster": "caster_name",
}
REQUEST_KINDS = {
    "requests": "arple.check",
    "errands": "arple.procurement",
    "calls": "arkana.check",
    "spells": "arkana.spell",
    "proposals": "apprentice.proposal",
    "side_effects": "apprentice.side_effect",
}
"""By the name of a queue in format 1's state, the kind of request that replaces its items."""

_ID_COUNTERS = "last_spell", "last_request"


def translate_snapshot(snapshot):
    """Return the `world`, `pending` and any `logs` of a format 1 snapshot in the current form."""
    world, pending = _rename(snapshot["world"], "world"), _rename(snapshot["pending"], "pending")
    state = {key: value for key, value in world["state"].items() if key not in _ID_COUNTERS}
    requests = [
        _translate_request(item, kind)
        for queue, kind in REQUEST_KINDS.items()
        for item in state.pop(queue, ())
    ]
    state["requests"] = [*requests, {"kind": "question", **pending}] if pending else requests
    scenes = [*map(_translate_scene, world["scenes"])]
    notes = [note | {"id": f"note--{note['id']}"} for note in world.pop("notes")]
    world["pages"] = [page | {"is_markdown": False} for page in (*notes, *world.pop("handouts"))]
    world = _translate_adventure(world | {"state": state, "scenes": scenes})
    translated = {"world": world, "pending": pending}
    if "logs" in snapshot:
        translated["logs"] = {
            seat: [
                [author, text, _rename(rolls, "throws"), undone]
                for author, text, rolls, undone in lines
            ]
            for seat, lines in snapshot["logs"].items()
        }
    return translated


def _translate_scene(scene):
    """In each fixture's typed maps with stone, doors become real and sight replaces the fog."""
    if not any(d["is_fill"] and d["style"] == "wall" for d in scene["drawings"]):
        return scene
    doors = [d for d in scene["drawings"] if d["style"] == "door" and not d["is_fill"]]
    return scene | {
        "drawings": [drawing for drawing in scene["drawings"] if drawing not in doors],
        "doors": [
            {"start": door["points"][0], "end": door["points"][1], "is_secret": door["secret"]}
            for door in sorted(doors, key=lambda door: [int(v) for v in door["points"][0][::-1]])
        ],
        "fog": [],
        "lifted": scene["fog"] or ["." * scene["width"]] * scene["height"],
    }


def _translate_adventure(world):
    """No fixture has deleted a scene of its running adventure."""
    if not (progress := world.pop("adventure")):
        return world | {"adventures": [], "adventure_id": "", "active_scene_id": world["scene"]}
    prepared = {
        setup["id"]: {
            "cast": [group | {"visibility": "hidden"} for group in setup["creatures"]],
            "challenges": setup["challenges"],
            "handouts": setup["handouts"],
            "exits": setup["leads_to"],
            "is_ending": not setup["leads_to"],
        }
        for setup in progress["setups"]
    }
    keys = "name", "introduction", "characters", "scene_id"
    return world | {
        "adventures": [{key: progress[key] for key in keys} | {"status": "started"}],
        "active_scene_id": progress["scene_id"],
        "scenes": [scene | prepared.get(scene["id"], {}) for scene in world["scenes"]],
    }


def _translate_request(item, kind):
    request = {"asked_id": "", "asker_id": "", "held_ids": [], **item, "kind": kind}
    if "id" in item:
        request["id"] = str(item["id"])
    if item.get("price") is not None:
        request["asked_id"] = item["asker_id"]
    return request


def _rename(value, parent):
    if isinstance(value, list):
        return [_rename(item, parent) for item in value]
    if not isinstance(value, dict):
        return value
    if parent == "state" and "rolls" in value:
        # Arkana's attribute rolls are keyed by seat id, which is not part of a path either.
        rolls = {seat: _rename(item, "rolls") for seat, item in value["rolls"].items()}
        return _rename({k: v for k, v in value.items() if k != "rolls"}, parent) | {"rolls": rolls}
    return {_NEW_KEYS.get(f"{parent}.{k}", k): _rename(v, k) for k, v in value.items()}
