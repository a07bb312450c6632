"""What a sensible ARPLE party does between fights."""

from collections.abc import Iterator

from tablekeep.games.arple.actions.medicine import is_treatment_needed
from tablekeep.games.arple.effect_model import Effect
from tablekeep.games.arple.mechanics.conditions import is_out
from tablekeep.games.arple.mechanics.derived_stats import compute_max_health
from tablekeep.games.arple.mechanics.positioning import get_light_radii
from tablekeep.games.arple.simulation.abilities import ArpleAbilities, SpellSource
from tablekeep.games.arple.state import ArpleCharacter, ArpleViewContext
from tablekeep.rules.suggestions import Suggestion, suggest_light

MAX_STRAIN_FOR_HEALING = 2
"""Above it, casters keep the thread for the next fight."""

_ABILITIES = ArpleAbilities()


def list_suggestions(view_context: ArpleViewContext) -> Iterator[Suggestion]:
    """Recover missiles, light a lamp, treat wounds, and heal anyone at half health or less."""
    context = view_context.context
    members = [member for member in view_context.state.party if not is_out(member)]
    yield from (Suggestion(m.id, "recover") for m in members if m.combat_state.spent_missiles)
    yield from suggest_light(view_context.board, members, lambda m: get_light_radii(m, context))
    yield from (Suggestion(m.id, "treat") for m in members if is_treatment_needed(view_context, m))
    for patient in sorted(members, key=lambda member: member.health):
        if 2 * patient.health <= compute_max_health(patient, context).value:
            remedies = (s for m in members for s in _list_remedies(view_context, m, patient))
            yield from sorted(remedies, key=lambda remedy: remedy.offer_id.startswith("use:"))


def _list_remedies(
    view_context: ArpleViewContext, healer: ArpleCharacter, patient: ArpleCharacter
) -> Iterator[Suggestion]:
    """Yield the healing items, and the healing spells that are safe to cast with no mana."""
    context, strain = view_context.context, view_context.state.strain
    for ability in _ABILITIES.list_abilities(healer, context):
        effect, source, values = ability.effect, ability.source, {"target": patient.id}
        if not (isinstance(effect, Effect) and effect.healing and ability.aimed_at == "ally"):
            continue
        if not isinstance(source, SpellSource):
            yield Suggestion(healer.id, f"use:{ability.name}", values)
        elif (
            not source.mana
            and strain <= MAX_STRAIN_FOR_HEALING
            and _ABILITIES.get_use_profile(ability, healer, [patient], strain, context) is not None
        ):
            if (spell := source.spell).name:
                yield Suggestion(healer.id, f"cast:{spell.name}", values)
            else:
                design = {"house": spell.house, "severity": str(spell.severity)}
                yield Suggestion(healer.id, "cast", values | design | {"effect": spell.effect})
