"""Log sentences and calculation lines. They omit stats that the GM has not revealed."""

from collections.abc import Collection
from math import atan2, pi

from tablekeep.games.arple.mechanics import combat_stats
from tablekeep.games.arple.mechanics.damage import Hit, Injury, get_flat_bonus
from tablekeep.games.arple.mechanics.derived_stats import ItemizedTotal
from tablekeep.games.arple.mechanics.melee import ExchangeRoll
from tablekeep.games.arple.mechanics.missiles import (
    RangedAttack,
    Shot,
    ShotRoll,
    filter_circumstances,
)
from tablekeep.games.arple.mechanics.training import STUDY_TARGET
from tablekeep.games.arple.pack_schema import ArpleContext
from tablekeep.games.arple.state import ArpleCharacter
from tablekeep.geometry.model import Square
from tablekeep.rules.offers import Tone
from tablekeep.rules.words import UNSEEN_NAME, counted, format_list, format_signed

_COMPASS_POINTS = (
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
    "north",
    "north-east",
)
_ATTACK_VERBS = {"Sword": "cuts", "Axe": "hacks", "Mace/Club": "swings", "Dagger": "stabs"}


def format_breakdown(label: str, amount: ItemizedTotal) -> str:
    terms = ", ".join(map(str, amount.terms))
    return f"{label}: {terms}." if terms else f"{label}."


def format_attribute_target(target: ItemizedTotal) -> str:
    return format_breakdown(f"2d6, for {target.value} or less", target)


def list_modifier_lines(modifier: int) -> list[str]:
    return [f"Modifier {format_signed(modifier)}"] if modifier else []


def format_with_article(noun: str) -> str:
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun.lower()}"


def format_with_bonus(notation: str, bonus: int) -> str:
    return f"{notation}{format_signed(bonus)}" if bonus else notation


def format_study_calculation(modifier: ItemizedTotal) -> str:
    return format_breakdown(
        f"d6 {format_signed(modifier.value)}, for {STUDY_TARGET} or more", modifier
    )


def get_damage_tone(victim: ArpleCharacter) -> Tone:
    return "good" if victim.npc else "bad"


def get_melee_weapon_name(fighter: ArpleCharacter, context: ArpleContext) -> str:
    """Return the lower-case name of the melee weapon, or "blow" if there is none."""
    if weapon := combat_stats.get_melee_weapon(fighter, context):
        return weapon.name.lower()
    return "blow"


def format_exchange(
    attacker: ArpleCharacter, defender: ArpleCharacter, context: ArpleContext, roll: ExchangeRoll
) -> str:
    weapon = combat_stats.get_melee_weapon(attacker, context)
    verb = _ATTACK_VERBS.get(weapon.skill, "lunges") if weapon else "strikes"
    opening = f"{attacker.name} {verb} at {defender.name}"
    attack, defence = roll.attack, roll.defence
    if roll.attacker_dice_through and roll.defender_dice_through:
        return f"{opening}, who strikes back in the same breath. Both blows land!"
    if roll.attacker_dice_through:
        phrase = "breaks clean through" if roll.attacker_dice_through > 2 else "finds an opening"
        return f"{opening} and {phrase}."
    if roll.defender_dice_through:
        return f"{opening}, who turns the attack and strikes back!"
    if attack.offensive and defence.offensive:
        return f"{opening}. Blow meets parry on both sides, and neither gives ground."
    if attack.offensive:
        return f"{opening}, who turns it aside."
    if defence.offensive:
        return f"{opening}, misses, and barely wards off the reply."
    return f"{opening}, but the blow goes wide."


def format_exchange_calculation(
    attacker: ArpleCharacter, defender: ArpleCharacter, roll: ExchangeRoll
) -> list[str]:
    attack, defence = roll.attack, roll.defence
    sides = (
        (attacker, attack, defence, roll.attacker_dice_through),
        (defender, defence, attack, roll.defender_dice_through),
    )
    return [
        f"{fighter.name}: {manoeuvres.offensive} offensive against {opposing.defensive} defensive, "
        + (f"{counted(dice_through, 'die', 'dice')} through" if dice_through else "none through")
        for fighter, manoeuvres, opposing, dice_through in sides
    ]


def format_shot(
    context: ArpleContext,
    shooter: ArpleCharacter,
    target: ArpleCharacter,
    shot: Shot,
    is_hit: bool,
    is_opening: bool,
) -> str:
    ammunition = context.content.ammunition.get(shot.ammunition)
    if shot.thrown:
        action_text = f"hurls {format_with_article(shot.weapon)}"
    else:
        action_text = f"looses {format_with_article(shot.ammunition)}" if ammunition else "shoots"
    noise_text = ""
    if ammunition and (ammunition.shrieks or ammunition.silent):
        noise_text = (
            " It shrieks as it flies, for all to hear."
            if ammunition.shrieks
            else " It makes no sound."
        )
    prefix = "Before anyone can move, " if is_opening else ""
    outcome_text = "and it flies true" if is_hit else "and misses"
    return f"{prefix}{shooter.name} {action_text} at {target.name}, {outcome_text}.{noise_text}"


def format_unseen_shot(target: ArpleCharacter, is_hit: bool) -> str:
    return f"{UNSEEN_NAME} shoots at {target.name}, and {'hits' if is_hit else 'misses'}."


def format_direction(origin: Square, destination: Square) -> str:
    """Return the nearest of the eight compass points, with north at the top of the map."""
    angle = atan2(destination[1] - origin[1], destination[0] - origin[0])
    return _COMPASS_POINTS[round(4 * angle / pi) % len(_COMPASS_POINTS)]


def format_shot_calculation(
    shooter: ArpleCharacter,
    victim: ArpleCharacter,
    attack: RangedAttack,
    roll: ShotRoll,
    circumstances: Collection[str],
) -> tuple[str, str]:
    shot, target = attack
    shooter_terms = "".join(f", {term}" for term in shot.terms)
    target_terms = "helpless" if target.helpless else "d6"
    if target.bonus:
        reasons = format_list(filter_circumstances(shooter, circumstances)) or "circumstances"
        target_terms += f", {format_signed(target.bonus)} for {reasons}"
    return (
        f"{shooter.name}: {roll.shooter_total} (d6{shooter_terms})",
        f"{victim.name}: {roll.target_total} ({target_terms})",
    )


def format_injury(
    subject: str, victim: ArpleCharacter, injury: Injury, *, show_damage: bool, show_weakness: bool
) -> str:
    """Return the log sentence for `injury`. `subject` is such as "Pell’s light dagger"."""
    if injury.knock_out_rounds:
        rounds = counted(injury.knock_out_rounds, "round")
        return f"{subject} puts {victim.name} out of action for {rounds}."
    phrases = []
    if show_weakness and injury.weakness_found is not None:
        phrases.append("finds a weak spot" if injury.weakness_found else "misses the weak spot")
    if not show_damage:
        phrases.append(f"hits {victim.name}")
    elif injury.damage:
        phrases.append(f"hits {victim.name} for {injury.damage} damage")
    else:
        phrases.append(f"glances off {victim.name} without a wound")
    effects = {
        "stunned": injury.stun_turns,
        "knocked down": injury.knocked_down,
        "pinned to the wall": injury.pinned,
        "set alight": injury.burns,
        "poisoned": injury.venom,
        "left with the barb lodged deep": injury.barb and show_damage,
    }
    effect_text = format_list(effect for effect, applies in effects.items() if applies)
    return f"{subject} {format_list(phrases)}." + (
        f" {victim.name} is {effect_text}." if effect_text else ""
    )


def format_damage_calculation(
    hit: Hit, injury: Injury, *, show_striker_stats: bool, show_victim_stats: bool
) -> list[str]:
    """Return the calculation lines, without the terms of a fighter whose stats are hidden."""
    if injury.knock_out_rounds:
        return []
    flat_bonus = get_flat_bonus(hit.damage) if hit.dice_multiplier > 1 else 0
    steps = [f"Rolled {injury.damage_roll - flat_bonus}"]
    if hit.dice_multiplier > 1:
        steps.append(f"× {hit.dice_multiplier} dice through")
    if bonus := flat_bonus + (hit.bonus if show_striker_stats else 0):
        steps.append(f"{format_signed(bonus)} bonus")
    if show_striker_stats and show_victim_stats and hit.total_multiplier > 1:
        steps.append(f"× {hit.total_multiplier}")
    if show_striker_stats and injury.weakness_found is not None:
        steps.append(f"{'× 3' if injury.weakness_found else '÷ 3'} for Pick Weakness")
    if show_victim_stats:
        adjustments = {
            "armour": -hit.armour,
            "resistance": -hit.resistance,
            "poison": injury.poison,
        }
        steps += [
            f"{format_signed(amount)} {label}" for label, amount in adjustments.items() if amount
        ]
    line = ", ".join(steps)
    return [f"{line}: {injury.damage} damage" if show_striker_stats and show_victim_stats else line]
