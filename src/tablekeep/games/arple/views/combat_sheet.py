"""The combat sections of a character sheet, and the combat tags of a status card."""

from collections.abc import Iterator

from tablekeep.games.arple.content_models.items import Weapon
from tablekeep.games.arple.mechanics import combat_stats, conditions, missiles
from tablekeep.games.arple.mechanics.conditions import FRENZIED, is_out
from tablekeep.games.arple.mechanics.missiles import get_loaded_ammunition
from tablekeep.games.arple.pack_schema import ArpleContext
from tablekeep.games.arple.state import (
    DEADLY_AIM,
    DECISIONS_BY_TRAIT,
    DIE_HARD,
    FRENZY,
    ArpleCharacter,
    ArpleViewContext,
)
from tablekeep.games.arple.views.messages import format_with_bonus
from tablekeep.rules.offers import Tone
from tablekeep.rules.views import Block, Row, Tag, Term
from tablekeep.rules.words import counted, format_signed

_CONDITION_TAGS: dict[str, tuple[Tone, str]] = {
    FRENZIED: ("warn", FRENZY),
    conditions.STUNNED: ("bad", "Conditions"),
    conditions.OUT_OF_ACTION: ("bad", "Conditions"),
    conditions.SURPRISED: ("warn", "Surprise"),
    conditions.BURNING: ("bad", "Ammunition"),
    conditions.KNOCKED_DOWN: ("warn", "Ammunition"),
    conditions.PINNED: ("warn", "Ammunition"),
    conditions.PANICKED: ("warn", "Fear"),
    conditions.POISONED: ("bad", "Poison"),
    conditions.FLED: ("plain", "Leaving a fight"),
    conditions.SURRENDERED: ("plain", "Leaving a fight"),
    conditions.DEAD: ("bad", "Falling"),
}
_EFFECT_STYLE: tuple[Tone, str] = ("magic", "Effects")
_REMINDER_STYLE: tuple[Tone, str] = ("plain", "")


def build_combat_tags(character: ArpleCharacter, stats_visible: bool) -> tuple[Tag, ...]:
    """Return a tag for each condition and combat state. Secret ones need `stats_visible`."""
    tags, combat_state = [], character.combat_state
    if character.health <= 0 and not character.has_condition(conditions.DEAD):
        tags.append(Tag("Fallen", "bad", "Falling"))
    for condition in character.conditions:
        timed = condition.turns and condition.name != conditions.SURPRISED
        text = (
            f"{condition.name} ({counted(condition.turns or 0, 'turn')})"
            if timed
            else condition.name
        )
        if (active := character.find_effect(condition.name)) and active.days:
            text = f"{condition.name} ({counted(active.days, 'day')})"
        if stats_visible or condition.name != FRENZIED:
            default_style = _EFFECT_STYLE if active else _REMINDER_STYLE
            tags.append(Tag(text, *_CONDITION_TAGS.get(condition.name, default_style)))
    if combat_state.off_guard and not is_out(character):
        tags.append(Tag("Off guard", "warn", "Surprise"))
    if stats_visible and combat_state.die_hard_active:
        tags.append(Tag("Dying hard", "bad", DIE_HARD))
    if stats_visible and combat_state.aim_rounds:
        tags.append(Tag(f"Aiming {format_signed(combat_state.aim_rounds)}", "good", DEADLY_AIM))
    if stats_visible and combat_state.lodged_arrows:
        tags.append(
            Tag(counted(len(combat_state.lodged_arrows), "lodged arrow"), "warn", "Ammunition")
        )
    if stats_visible:
        tags += (Tag(f"Poisoned {name}", "good", "Poison") for name in character.coatings)
    if character.mounted:
        tags.append(Tag("Mounted", rule="Horses"))
    return tuple(tags)


def build_combat_blocks(
    view_context: ArpleViewContext, character: ArpleCharacter
) -> Iterator[Block]:
    """Yield the combat sections, or nothing if the viewer cannot see the character's stats."""
    if not view_context.viewer.can_see_stats(character):
        return
    context = view_context.context
    yield Block("Combat", "tiles", tuple(_build_stat_rows(character, context)), fixed=True)
    if not character.stat_line:
        rows = (
            _build_weapon_row(character, context, weapon)
            for weapon in combat_stats.list_carried_weapons(character, context)
        )
        yield Block(
            "Weapons", "list", (*rows, *_build_ammunition_rows(character, context)), spare=3
        )
    elif shot := missiles.prepare_equipped_shot(character, context, ""):
        row = Row("Missile", _format_shot_stats(shot), terms=shot.terms, rule="Missiles")
        yield Block("Weapons", "list", (row,))
    orders = tuple(
        Row(label, character.get_standing_order(decision).capitalize(), offer="orders", rule=trait)
        for trait, (decision, label) in DECISIONS_BY_TRAIT.items()
        if character.has_trait(trait)
    )
    if orders:
        yield Block("Standing orders", "list", orders)


def _build_stat_rows(character: ArpleCharacter, context: ArpleContext) -> Iterator[Row]:
    stats = (
        ("Attack dice", combat_stats.derive_attack_dice, "Melee dice"),
        ("Defence dice", combat_stats.derive_defence_dice, "Melee dice"),
        ("Armour", combat_stats.derive_armour, "Armour"),
    )
    for label, derive, rule in stats:
        derived = derive(character, context)
        yield Row(label, str(derived.value), terms=derived.terms, rule=rule)
    damage_profile = combat_stats.build_damage_profile(character, context)
    weapon = combat_stats.get_melee_weapon(character, context)
    source = (
        weapon.name
        if weapon
        else combat_stats.get_unarmed_attack(character, context)[0].capitalize()
    )
    base = Term("Given by the GM" if character.stat_line else source, damage_profile.damage)
    terms = (base, *combat_stats.compute_damage_bonus(character, context).terms)
    note = "ignores armour" if damage_profile.ignores_armour else ""
    yield Row(
        "Damage",
        format_with_bonus(damage_profile.damage, damage_profile.bonus),
        note=note,
        terms=terms,
        rule="Damage",
    )


def _build_weapon_row(character: ArpleCharacter, context: ArpleContext, weapon: Weapon) -> Row:
    is_equipped = weapon.name in character.in_hand
    equipped = character if is_equipped else combat_stats.equip_weapons(character, weapon)
    uses, terms = [], combat_stats.derive_attack_dice(equipped, context).terms
    if not weapon.shoots:
        damage_profile = combat_stats.build_damage_profile(equipped, context)
        attack = combat_stats.derive_attack_dice(equipped, context)
        defence = combat_stats.derive_defence_dice(equipped, context)
        damage = format_with_bonus(damage_profile.damage, damage_profile.bonus)
        uses.append(f"{attack.value} attack, {defence.value} defence, {damage}")
    if shot := missiles.prepare_equipped_shot(equipped, context, ""):
        uses.append(f"{'thrown ' * shot.thrown}{_format_shot_stats(shot)}")
        terms = shot.terms if weapon.shoots else terms
    count = character.weapons.count(weapon.name)
    return Row(
        f"{weapon.name} × {count}" if count > 1 else weapon.name,
        "; ".join(uses) or "nothing to shoot",
        note="in hand" if is_equipped else "",
        terms=terms,
        offer="" if is_equipped else f"take-up:{weapon.name}",
        rule="Weapons",
    )


def _build_ammunition_rows(character: ArpleCharacter, context: ArpleContext) -> Iterator[Row]:
    loaded = get_loaded_ammunition(character, context)
    for name, count in character.ammunition.items():
        note, offer = ("loaded", "") if name == loaded else ("", f"load:{name}")
        yield Row(name, f"× {count}", note=note, offer=offer, rule="Ammunition")


def _format_shot_stats(shot: missiles.Shot) -> str:
    damage = format_with_bonus(shot.damage_profile.damage, shot.damage_profile.bonus)
    return f"{format_with_bonus('d6', shot.to_hit)} to hit, {damage}, range {shot.range}"
