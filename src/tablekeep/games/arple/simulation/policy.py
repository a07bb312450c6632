"""The automatic choice of a fighter's weapon and attack, for the lab and for NPCs."""

from collections.abc import Sequence

from tablekeep.games.arple.actions import combat_actions
from tablekeep.games.arple.actions.turns import COMBAT, begin_frenzy
from tablekeep.games.arple.mechanics import (
    combat_stats,
    damage,
    melee,
    missiles,
    positioning,
    status_effects,
)
from tablekeep.games.arple.mechanics.conditions import get_lost_turn_reason, is_open_to_backstab
from tablekeep.games.arple.mechanics.damage import Hit
from tablekeep.games.arple.mechanics.derived_stats import compute_max_health
from tablekeep.games.arple.mechanics.missiles import Shot
from tablekeep.games.arple.pack_schema import ArpleContext
from tablekeep.games.arple.state import ArpleCharacter, ArplePlay, ArpleState, StatLine
from tablekeep.rules.copying import replace
from tablekeep.rules.enumeration import enumerate_weights, outcomes
from tablekeep.rules.identity_cache import cache_by_identity

_REFERENCE_ENEMY = ArpleCharacter(
    name="Reference", health=15, stat_line=StatLine(15, attack=3, defence=3, damage="1d8", armour=2)
)


def should_start_frenzy(fighter: ArpleCharacter) -> bool:
    return status_effects.can_frenzy(fighter) and fighter.get_standing_order("frenzy") != "never"


def choose_replacement_weapon(fighter: ArpleCharacter, context: ArpleContext) -> tuple[str, ...]:
    """Return the `in_hand` that replaces a bow without ammunition, or () for no change."""
    weapon = combat_stats.get_equipped_weapon(fighter, context)
    if (
        not (weapon and weapon.shoots)
        or missiles.list_ammunition(fighter, context, weapon)
        or get_lost_turn_reason(fighter)
    ):
        return ()
    return wield_best_weapon(fighter, context).in_hand


def wield_best_weapon(fighter: ArpleCharacter, context: ArpleContext) -> ArpleCharacter:
    """Return `fighter` holding a bow that has ammunition, or else their best melee weapon."""
    return _wield_loaded_bow(fighter, context) or wield_best_melee_weapon(fighter, (), context)


def _wield_loaded_bow(fighter: ArpleCharacter, context: ArpleContext) -> ArpleCharacter | None:
    for weapon in combat_stats.list_carried_weapons(fighter, context):
        if weapon.shoots and missiles.list_ammunition(fighter, context, weapon):
            return combat_stats.equip_weapons(fighter, weapon)
    return None


def wield_missile_weapon(fighter: ArpleCharacter, context: ArpleContext) -> ArpleCharacter:
    """Return `fighter` holding a loaded bow, unless they have none or can already shoot."""
    if fighter.stat_line or choose_shot(fighter, context):
        return fighter
    return _wield_loaded_bow(fighter, context) or fighter


@cache_by_identity
def wield_melee_weapon(fighter: ArpleCharacter, context: ArpleContext) -> ArpleCharacter:
    """As `wield_best_melee_weapon`, but the choice is independent of health and of the enemies."""
    if fighter.stat_line:
        return fighter
    unhurt = replace(fighter, health=compute_max_health(fighter, context).value)
    return replace(fighter, in_hand=wield_best_melee_weapon(unhurt, (), context).in_hand)


@cache_by_identity
def is_better_at_shooting(fighter: ArpleCharacter, context: ArpleContext) -> bool:
    """Whether a shot, not a throw, does at least the mean damage of a melee attack."""
    shot = choose_shot(wield_missile_weapon(fighter, context), context)
    if shot is None or shot.thrown:
        return False
    enemy = _REFERENCE_ENEMY
    attack = missiles.RangedAttack(shot, missiles.prepare_target(fighter, enemy, context))
    shot_damage = sum(
        probability * _compute_mean_damage(result.hit, enemy.health)
        for result, probability in outcomes(missiles.roll_ranged_attack, attack).items()
    )
    return (
        shot_damage
        >= _compute_exchange_damage(wield_melee_weapon(fighter, context), enemy, context)[0]
    )


def wield_best_melee_weapon(
    fighter: ArpleCharacter, enemies: Sequence[ArpleCharacter], context: ArpleContext
) -> ArpleCharacter:
    """Return `fighter` holding the melee weapon with the best ratio of damage dealt to taken.

    With no `enemies`, weapons are rated against `_REFERENCE_ENEMY`. Empty hands are a candidate
    if no melee weapon is carried, or if spikes or a natural weapon replace fists.
    """
    weapons = [
        weapon
        for weapon in combat_stats.list_carried_weapons(fighter, context)
        if not weapon.shoots
    ]
    weapons.sort(key=lambda weapon: weapon.name not in fighter.in_hand)
    candidates = [combat_stats.equip_weapons(fighter, weapon) for weapon in weapons]
    if (
        not weapons
        or combat_stats.get_unarmed_attack(fighter, context)[1] != combat_stats.UNARMED_DAMAGE
    ):
        candidates.append(combat_stats.equip_weapons(fighter, None))
    if len(candidates) == 1:
        return candidates[0]

    def rate_candidate(candidate: ArpleCharacter) -> tuple[float, float]:
        dealt = taken = 0.0
        for enemy in enemies or (_REFERENCE_ENEMY,):
            by_attack, to_attacker = _compute_exchange_damage(candidate, enemy, context)
            to_defender, by_defence = _compute_exchange_damage(enemy, candidate, context)
            dealt += by_attack + by_defence
            taken += to_attacker + to_defender
        return dealt / (dealt + taken) if dealt else 0.0, dealt - taken

    return max(candidates, key=rate_candidate)


def _compute_exchange_damage(
    attacker: ArpleCharacter, defender: ArpleCharacter, context: ArpleContext
) -> tuple[float, float]:
    """Return the mean damage of one exchange to `defender` and to `attacker`.

    Conditions are ignored, because the weapon is kept after they have expired.
    """
    attack = combat_stats.build_melee_profile(
        replace(attacker, conditions=()), context, "attack", 0
    )
    defence = combat_stats.build_melee_profile(
        replace(defender, conditions=()), context, "defence", 0
    )
    to_defender = to_attacker = 0.0
    results = outcomes(melee.roll_melee_attack, melee.MeleeAttack(attack, defence))
    for result, probability in results.items():
        to_defender += probability * _compute_mean_damage(result.attacker_hit, defender.health)
        to_attacker += probability * _compute_mean_damage(result.defender_hit, attacker.health)
    return to_defender, to_attacker


def _compute_mean_damage(hit: Hit | None, health: int) -> float:
    """Damage beyond `health` is not counted, and a dirty trick counts as the wound it replaces."""
    if hit is None:
        return 0.0
    injuries, total = enumerate_weights(damage.roll_injury, replace(hit, dirty_fighting=None))
    weighted: int = sum(min(injury.damage, health) * weight for injury, weight in injuries)
    return weighted / total


def choose_shot(fighter: ArpleCharacter, context: ArpleContext) -> Shot | None:
    """Return the equipped shot, or None if there is none or it throws the last weapon."""
    shot = missiles.prepare_equipped_shot(fighter, context, "")
    return None if shot and shot.thrown and len(fighter.weapons) == 1 else shot


def take_turn(
    play: ArplePlay, state: ArpleState, character_id: str, target_id: str, *, shooting: bool = True
) -> ArpleState:
    context = play.context
    if should_start_frenzy(state[character_id]):
        state = begin_frenzy(play, state, character_id)
    if in_hand := choose_replacement_weapon(state[character_id], context):
        state = combat_actions.wield_weapons(play, state, character_id, in_hand)
    fighter = state[character_id]
    if get_lost_turn_reason(fighter):
        return COMBAT.pass_turn(play, state)
    if shooting and (shot := choose_shot(fighter, context)):
        enemies = COMBAT.list_opponents(state, fighter)
        circumstances = positioning.list_shot_circumstances(
            play.board, fighter, state[target_id], shot.range, enemies
        )
        return combat_actions.shoot_missile(play, state, character_id, target_id, circumstances)
    if not combat_stats.build_melee_profile(fighter, context, "attack", 0).dice_count:
        play.tell(f"{fighter.name} holds back.")
        return COMBAT.pass_turn(play, state)
    if is_open_to_backstab(state[target_id]) and combat_stats.build_backstab(fighter, context):
        return combat_actions.attempt_backstab(play, state, character_id, target_id)
    return combat_actions.attack_in_melee(play, state, character_id, target_id)
