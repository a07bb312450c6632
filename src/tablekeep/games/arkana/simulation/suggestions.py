"""What a sensible Arkana party does between fights."""

from collections.abc import Iterator, Mapping

from tablekeep.games.arkana.actions.first_aid import FIRST_AID
from tablekeep.games.arkana.actions.health import count_lost_points
from tablekeep.games.arkana.content_models.effects import Targeting
from tablekeep.games.arkana.mechanics import casting
from tablekeep.games.arkana.mechanics.derived_stats import get_light_radii
from tablekeep.games.arkana.mechanics.items import find_usable_gear
from tablekeep.games.arkana.state import ArkanaCharacter, ArkanaViewContext
from tablekeep.rules.fields import Value
from tablekeep.rules.suggestions import Suggestion, suggest_light

MIN_CAST_TARGET = 40
"""Below it, a caster keeps their remaining casts for the next fight."""


def list_suggestions(view_context: ArkanaViewContext) -> Iterator[Suggestion]:
    """Light a lamp, give First Aid, and heal anyone at half their injury points or less."""
    context, party = view_context.context, view_context.state.party
    members = [member for member in party if not member.is_down]
    yield from suggest_light(view_context.board, members, lambda m: get_light_radii(m, context))
    medics = sorted(
        (member for member in members if FIRST_AID in member.skills),
        key=lambda member: -member.skills[FIRST_AID],
    )
    for patient in sorted(party, key=lambda member: member.injury_points):
        if patient.dead or not (lost_points := count_lost_points(patient, context)):
            continue
        for medic in () if patient.had_first_aid else medics:
            yield Suggestion(medic.id, "first-aid", {"target": patient.id})
        if lost_points >= patient.injury_points:
            remedies = (s for m in members for s in _list_remedies(view_context, m, patient))
            yield from sorted(remedies, key=lambda remedy: remedy.offer_id.startswith("use:"))


def _list_remedies(
    view_context: ArkanaViewContext, healer: ArkanaCharacter, patient: ArkanaCharacter
) -> Iterator[Suggestion]:
    context, is_self = view_context.context, healer.id == patient.id
    for spell in casting.list_castable_spells(healer, context):
        if spell.effect.healing and (is_self or not spell.self_only):
            target = casting.compute_cast_target(healer, context, spell.arkana, spell)
            if target.number >= MIN_CAST_TARGET:
                yield Suggestion(healer.id, f"spell:{spell.name}", _aim_at(spell, patient))
    for name in healer.inventory:
        gear = find_usable_gear(context.content, name)
        if gear and gear.effect and gear.effect.healing and (is_self or not gear.self_only):
            yield Suggestion(healer.id, f"use:{name}", _aim_at(gear, patient))


def _aim_at(targeting: Targeting, patient: ArkanaCharacter) -> Mapping[str, Value]:
    if targeting.self_only:
        return {}
    return {"targets": (patient.id,)} if targeting.count > 1 else {"target": patient.id}
