"""The rows of a character sheet for saved spells and for effects in force."""

from collections.abc import Iterator

from tablekeep.games.arple.effect_model import ActiveEffect, Effect
from tablekeep.games.arple.mechanics.active_effects import get_condition_modifiers
from tablekeep.games.arple.pack_schema import ArplePack
from tablekeep.games.arple.state import ArpleCharacter
from tablekeep.games.arple.views.effect_descriptions import (
    DELAY_PHRASES,
    describe_effect,
    describe_spell,
)
from tablekeep.rules.views import Row
from tablekeep.rules.words import counted


def build_spell_rows(
    character: ArpleCharacter, content: ArplePack, can_control: bool
) -> Iterator[Row]:
    """Yield the saved spells and then the delayed ones. Other players see neither."""
    if not can_control:
        return
    for spell in character.spells:
        description = describe_spell(spell, character, content)
        yield Row(
            spell.name,
            spell.house + f", severity {spell.severity}" * (spell.severity > 1),
            note=f"{description[0].upper()}{description[1:]}. {spell.about}".rstrip(),
            offer=f"cast:{spell.name}",
            rule="Saved spells",
        )
    for pending in character.pending_spells:
        note = f"It takes effect {DELAY_PHRASES[pending.delay]}."
        yield Row(pending.effect.name, "cast", note=note, rule="Houses", tone="magic")


def build_effect_rows(character: ArpleCharacter, content: ArplePack) -> Iterator[Row]:
    """Yield a row for each condition that carries modifiers or damage, or that lasts for days."""
    for condition in character.conditions:
        active = character.find_effect(condition.name) or ActiveEffect(condition.name)
        modifiers = get_condition_modifiers(character, content, condition.name)
        effect = Effect(
            "", modifiers=modifiers, damage_per_turn=active.damage_per_turn, kind=active.kind
        )
        note = "; ".join(
            filter(None, ("helpless" * active.helpless, describe_effect(effect, content)))
        )
        if condition.turns:
            duration = counted(condition.turns, "turn")
        else:
            duration = counted(active.days, "day") if active.days else "for good" * active.permanent
        if note or active.days or active.permanent:
            yield Row(condition.name, duration, note=note, rule="Effects")
