"""The opposed roll that decides a spell, and the effect that its house and severity give it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from math import ceil
from typing import Literal

from tablekeep.games.arple.content_models.houses import HOUSES
from tablekeep.games.arple.effect_model import (
    MAX_SEVERITY,
    RESISTANCE_PREFIX,
    Effect,
    PendingSpell,
    Spell,
)
from tablekeep.games.arple.mechanics.active_effects import (
    get_condition_modifiers,
    list_effect_terms,
)
from tablekeep.games.arple.mechanics.conditions import (
    ELIMINATING_CONDITIONS,
    FRENZIED,
    OUT_OF_ACTION,
    SPELLBOUND,
    TEMPORARY_CONDITIONS,
)
from tablekeep.games.arple.mechanics.derived_stats import (
    ItemizedTotal,
    compute_resistance,
    sum_terms,
)
from tablekeep.games.arple.mechanics.effects import MAGIC_KINDS
from tablekeep.games.arple.pack_schema import ArpleContext, ArplePack
from tablekeep.games.arple.state import FAERIE_BLOOD, MAGICALLY_GIFTED, ArpleCharacter
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.views import Term
from tablekeep.rules.words import MAX_NAME_LENGTH, find_name, format_list

SpellOutcome = Literal["works", "fails", "breaks"]

THREAD_BREAK_MARGIN = -6
SPELL_PURPOSE = "spell"
UNNAMED_SPELL = "Spell"
MODIFIER_POINTS_PER_SEVERITY = 2

_POINTS_PER_UNIT = {"dice": Fraction(2), "light": Fraction(1, 4), RESISTANCE_PREFIX: Fraction(1, 2)}
_DISABLING_CONDITION_POINTS = 2


def classify_margin(margin: int) -> SpellOutcome:
    """Return the outcome for `margin`, the caster's total minus the GM's."""
    if margin > 0:
        return "works"
    return "breaks" if margin <= THREAD_BREAK_MARGIN else "fails"


def roll_spell_faces(dice: DiceSource) -> tuple[int, int]:
    """Return the caster's face and the GM's. The GM's is secret, to hide secret modifiers."""
    return dice.roll("1d6", SPELL_PURPOSE), dice.for_opponent.as_secret.roll("1d6", "thread")


def roll_spell(dice: DiceSource, net_modifier: int) -> SpellOutcome:
    """Roll a spell. `net_modifier` is the caster's modifiers minus the GM's."""
    caster_face, gm_face = roll_spell_faces(dice)
    return classify_margin(caster_face - gm_face + net_modifier)


def compute_retry_probabilities(
    net_modifier: int, first_face: int, first_outcome: SpellOutcome
) -> Mapping[SpellOutcome, Fraction]:
    """Return each outcome's probability when only the caster rerolls.

    The GM's face is unknown, so it is conditioned on `first_face` having given `first_outcome`.
    """
    faces = range(1, 7)
    gm_faces = [
        face for face in faces if classify_margin(first_face - face + net_modifier) == first_outcome
    ] or [max(faces)]
    counts = Counter(
        classify_margin(caster_face - face + net_modifier)
        for caster_face in faces
        for face in gm_faces
    )
    return {outcome: Fraction(count, counts.total()) for outcome, count in counts.items()}


def get_max_severity(level: int) -> int:
    """Return the highest severity that a character of `level` can attempt."""
    return min(MAX_SEVERITY, level)


def get_casting_refusal(caster: ArpleCharacter) -> str:
    """Return why `caster` can cast no spell now, or ""."""
    if not caster.has_trait(MAGICALLY_GIFTED):
        return f"{caster.name} is not {MAGICALLY_GIFTED}."
    if caster.has_condition(FRENZIED):
        return f"{caster.name} cannot speak in a frenzy, and so cannot cast."
    return ""


def get_spell_refusal(caster: ArpleCharacter, spell: Spell) -> str:
    """Return why `caster` cannot attempt `spell` now, or "". Any house can be attempted."""
    if spell.severity > get_max_severity(caster.level):
        return f"Severity {spell.severity} is beyond a character of level {caster.level}."
    return get_casting_refusal(caster) or spell.get_definition_error()


def compute_casting_bonus(
    caster: ArpleCharacter, context: ArpleContext, spell: Spell, mana: int = 0, modifier: int = 0
) -> ItemizedTotal:
    """Return what the caster adds to their d6."""
    return sum_terms(
        (
            Term(spell.house, caster.houses.get(spell.house, 0)),
            Term("Mana", mana),
            *list_effect_terms(caster, context.content, "casting"),
            Term("Modifier", modifier),
        )
    )


def compute_opposition(
    spell: Spell, strain: int, target: ArpleCharacter | None, context: ArpleContext
) -> ItemizedTotal:
    """Return what the GM adds to their d6. `target` is the one at whom the spell is aimed."""
    terms = [Term("Severity", spell.severity), Term("Strain", strain)]
    if target:
        terms.append(Term(FAERIE_BLOOD, int(target.has_trait(FAERIE_BLOOD))))
        terms += compute_resistance(target, context, *MAGIC_KINDS).terms
    return sum_terms(terms)


def build_spell_effect(spell: Spell, caster: ArpleCharacter) -> Effect:
    """Return the effect of `spell`, with the size and duration that its house gives."""
    house = HOUSES[spell.house]
    size = spell.size or f"{spell.severity * house.size_multiplier}d6"
    effect = Effect(_name_effect(spell), magical=True)
    match spell.effect:
        case "story":
            return effect
        case "raise":
            return replace(effect, raises_dead=True)
        case "cure":
            return replace(effect, cures=(spell.condition,))
        case "damage":
            effect = replace(effect, damage=size, kind=spell.kind)
        case "healing":
            effect = replace(effect, healing=size)
    condition = OUT_OF_ACTION if spell.effect == "sleep" else spell.condition
    if spell.effect == "lasting" and not (condition or spell.modifiers):
        condition = SPELLBOUND
    effect = replace(
        effect,
        condition=find_name(condition, TEMPORARY_CONDITIONS) or condition,
        modifiers=spell.modifiers,
    )
    if not effect.condition_name:
        return effect
    if spell.size and not (effect.damage or effect.healing):
        return replace(effect, rounds=spell.size)
    if house.delay == "day":
        return replace(effect, permanent=True)
    if house.duration_days:
        return replace(effect, days=min(house.duration_days, spell.days or house.duration_days))
    level = caster.houses.get(house.name, 0)
    return replace(effect, rounds=f"{spell.severity}d4" + f"+{level}" * bool(level))


def _name_effect(spell: Spell) -> str:
    """Name an unsaved spell by what it modifies, so that only like spells replace each other."""
    if spell.name or not spell.modifiers:
        return spell.name or UNNAMED_SPELL
    stats = (key.replace(RESISTANCE_PREFIX, "resisting ") for key, _ in spell.modifiers)
    return f"{UNNAMED_SPELL} on {format_list(stats)}"[:MAX_NAME_LENGTH].rstrip()


def add_pending_spell(caster: ArpleCharacter, pending: PendingSpell) -> ArpleCharacter:
    return replace(caster, pending_spells=(*caster.pending_spells, pending))


def is_hostile(spell: Spell, content: ArplePack) -> bool:
    """Return whether `spell` is one to cast at an enemy."""
    if spell.effect in ("damage", "sleep"):
        return True
    if spell.effect != "lasting":
        return False
    amounts = _list_modifier_amounts(spell, content)
    return _is_disabling(spell.condition, content) or sum(amount for _, amount in amounts) < 0


def remove_recoverable_conditions(character: ArpleCharacter, content: ArplePack) -> ArpleCharacter:
    """Remove every condition except those whose effect is permanent and not harmful."""
    retained_names = {
        active.name
        for active in character.effects
        if active.permanent
        and not (active.damage_per_turn or _is_disabling(active.name, content))
        and sum(dict(get_condition_modifiers(character, content, active.name)).values()) >= 0
    }
    return character.remove_conditions(
        *(item.name for item in character.conditions if item.name not in retained_names)
    )


def get_design_refusal(spell: Spell, content: ArplePack) -> str:
    """Return why `spell` does more than a player may ask of its house and severity, or ""."""
    if spell.size:
        return "Only the GM can set a spell’s size."
    if spell.modifiers and spell.effect != "lasting":
        return "Modifiers need the effect “A condition or modifiers”."
    if spell.condition and spell.effect not in ("lasting", "cure"):
        return "A condition needs the effect “A condition or modifiers”, or “End a condition”."
    if spell.effect != "lasting":
        return ""
    if find_name(spell.condition, ELIMINATING_CONDITIONS):
        return f"Only the GM can give the condition “{spell.condition}”."
    points = _DISABLING_CONDITION_POINTS * _is_disabling(spell.condition, content) + sum(
        ceil(abs(amount) * _POINTS_PER_UNIT.get("".join(key.partition(":")[:2]), 1))
        for key, amount in _list_modifier_amounts(spell, content)
    )
    limit = MODIFIER_POINTS_PER_SEVERITY * spell.severity * HOUSES[spell.house].size_multiplier
    if points <= limit:
        return ""
    return (
        f"That is {points} points of modifiers, and {spell.house} magic of severity "
        f"{spell.severity} allows {limit}."
    )


def _list_modifier_amounts(spell: Spell, content: ArplePack) -> list[tuple[str, int]]:
    definition = content.conditions.get(spell.condition)
    return [*spell.modifiers, *(definition.modifiers.amounts if definition else ())]


def _is_disabling(condition: str, content: ArplePack) -> bool:
    """Return whether `condition` hinders its bearer by a rule other than modifiers."""
    if definition := content.conditions.get(condition):
        return definition.helpless or bool(definition.damage_per_turn)
    return find_name(condition, TEMPORARY_CONDITIONS) not in (None, SPELLBOUND)
