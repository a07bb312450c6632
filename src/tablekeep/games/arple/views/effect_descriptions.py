"""Effects, modifiers and durations as short text."""

from dataclasses import replace

from tablekeep.games.arple.content_models.houses import HOUSES, House
from tablekeep.games.arple.effect_model import RESISTANCE_PREFIX, Effect, ModifierAmounts, Spell
from tablekeep.games.arple.mechanics.spells import build_spell_effect
from tablekeep.games.arple.pack_schema import ArplePack
from tablekeep.games.arple.state import ArpleCharacter
from tablekeep.rules.words import counted, format_list, format_signed

DELAY_PHRASES = {"": "at once", "turn": "as the caster’s next turn begins", "day": "the next day"}


def format_damage(amount: int | str, kind: str) -> str:
    return f"{amount} {kind.lower()} damage" if kind else f"{amount} damage"


def format_effect_modifiers(modifiers: ModifierAmounts, content: ArplePack) -> str:
    """Return text such as "attack +1, resist fire +3", which `parse_modifiers` reads back."""

    def format_key(key: str) -> str:
        if key.startswith(RESISTANCE_PREFIX):
            return f"resist {key.removeprefix(RESISTANCE_PREFIX)}"
        return content.skills.find_name(key) or key

    return ", ".join(f"{format_key(key)} {format_signed(amount)}" for key, amount in modifiers)


def format_duration(effect: Effect, rounds: int = 0) -> str:
    """Return a phrase such as "for 3 rounds", or "". Without `rounds`, it gives the dice."""
    if effect.permanent:
        return "for good"
    if effect.days:
        return f"for {counted(effect.days, 'day')}"
    if rounds or effect.rounds.isdecimal():
        return f"for {counted(rounds or int(effect.rounds), 'round')}"
    return effect.rounds and f"for {effect.rounds} rounds"


def describe_effect(effect: Effect, content: ArplePack) -> str:
    """Return text such as "1d6 fire damage; stunned for 1 round", or "" if it has no numbers."""
    lasting_parts = (
        effect.condition.lower(),
        format_effect_modifiers(effect.modifiers, content),
        effect.damage_per_turn and f"{format_damage(effect.damage_per_turn, effect.kind)} a turn",
    )
    lasting = ", ".join(filter(None, lasting_parts))
    parts = (
        effect.raises_dead and "raises one who died within a day",
        effect.damage
        and format_damage(effect.damage, effect.kind) + ", less armour" * effect.armour_applies,
        effect.healing and f"heals {effect.healing}",
        effect.mana and f"restores {effect.mana} mana",
        effect.cures and f"ends {format_list(f'“{name}”' for name in effect.cures)}",
        lasting and f"{lasting} {format_duration(effect)}".rstrip(),
        effect.save and f"a {effect.save.title()} test avoids it",
    )
    return "; ".join(part for part in parts if isinstance(part, str) and part)


def describe_spell(spell: Spell, caster: ArpleCharacter, content: ArplePack) -> str:
    """Return what `spell` does when `caster` casts it, as a phrase for a button."""
    parts = (
        describe_effect(build_spell_effect(spell, caster), content) or "as the GM narrates",
        "in an area" * spell.area,
        {"turn": "from next turn", "day": "from tomorrow"}.get(HOUSES[spell.house].delay),
    )
    return ", ".join(filter(None, parts))


def describe_example(spell: Spell, content: ArplePack) -> str:
    """Return what `spell` does for any caster, without the duration that its house gives."""
    effect = build_spell_effect(spell, ArpleCharacter(name=""))
    effect = replace(effect, rounds="", days=0, permanent=False)
    return (describe_effect(effect, content) or "as the GM narrates") + ", in an area" * spell.area


def format_house_duration(house: House) -> str:
    if house.delay == "day":
        return "for good"
    if house.duration_days:
        return "a day" if house.duration_days == 1 else f"up to {house.duration_days} days"
    return "1d4 rounds per severity, plus the house’s level"
