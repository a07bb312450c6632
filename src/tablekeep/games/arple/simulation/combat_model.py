"""The lab's adapter for ARPLE combat. Each step calls the same rule function as play does."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from tablekeep.games.arple.mechanics import (
    combat_stats,
    damage,
    effects,
    melee,
    missiles,
    status_effects,
)
from tablekeep.games.arple.mechanics.conditions import (
    BURNING,
    FRENZIED,
    clear_aim,
    get_lost_turn_reason,
    is_open_to_backstab,
    is_out,
    surprise_fighter,
)
from tablekeep.games.arple.mechanics.damage import Hit, Injury
from tablekeep.games.arple.mechanics.derived_stats import (
    compute_max_health,
    list_resistance_terms,
    sum_trait_modifiers,
)
from tablekeep.games.arple.mechanics.inventory import select_default_in_hand
from tablekeep.games.arple.mechanics.melee import Backstab, MeleeAttack, MeleeProfile
from tablekeep.games.arple.mechanics.missiles import RangedAttack, RangedTarget, Shot
from tablekeep.games.arple.pack_schema import ArpleContext, ArplePack
from tablekeep.games.arple.simulation import policy
from tablekeep.games.arple.simulation.abilities import ArpleAbilities
from tablekeep.games.arple.state import (
    DEADLY_AIM,
    DECISIONS_BY_TRAIT,
    DIE_HARD,
    FRENZY,
    ArpleCharacter,
    ArplePlay,
    ArpleState,
    CombatState,
)
from tablekeep.rules.combat.model import AttackEffect, CombatModel
from tablekeep.rules.copying import replace
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.words import counted, format_list

_NO_INJURY = Injury()


class MeleeAttackProfile(NamedTuple):
    melee_profile: MeleeProfile
    backstab: Backstab | None


class DefenceProfile(NamedTuple):
    """A defender's inputs to any attack.

    `backstab_size` is their size rank if they are open to Backstab, and otherwise None.
    `counts_defences` is the outnumbering option.
    """

    melee_profile: MeleeProfile
    backstab_size: int | None
    counts_defences: bool


class StatusEffect(NamedTuple):
    """The non-health effects of an attack. `spent_missile` is `(weapon, ammunition)`."""

    injury: Injury = _NO_INJURY
    defended: bool = False
    spent_missile: tuple[str, str] | None = None


class PendingHit(NamedTuple):
    hit: Hit | None
    status_effect: StatusEffect = StatusEffect()


class ArpleCombatModel(CombatModel[ArpleCharacter, ArpleState, ArplePack]):
    abilities = ArpleAbilities()
    has_surprise = True

    def list_assumptions(
        self, fighters: Sequence[ArpleCharacter], context: ArpleContext
    ) -> Iterator[str]:
        def format_names(selected: Iterator[ArpleCharacter]) -> str:
            return format_list(dict.fromkeys(fighter.name for fighter in selected))

        yield "Nobody flees, aims, or puts poison on a weapon."
        if shooters := format_names(
            fighter for fighter in fighters if self.get_opening_attack(fighter, context)
        ):
            yield f"{DEADLY_AIM} gives {shooters} a shot before the first turn of a new fight."
        if any(policy.choose_shot(fighter, context) for fighter in fighters):
            yield (
                "Whoever has a missile in hand looses it, with no circumstance in the target’s "
                "favour, and draws another weapon when they run out. Nobody throws their last "
                "weapon, a blast catches only its target, and nobody stops to get up, douse fire "
                "or pull an arrow."
            )
        if archers := format_names(
            fighter for fighter in fighters if _has_only_an_empty_bow(fighter, context)
        ):
            yield f"A bow is no better than fists in melee, and is all that {archers} can use here."
        if any(fighter.has_trait(trait) for fighter in fighters for trait in DECISIONS_BY_TRAIT):
            yield "Standing orders are followed, and an order to ask is taken as a yes."
        if any(fighter.has_trait(DIE_HARD) for fighter in fighters):
            yield "Whoever is last up by Die Hard has won, and then falls with no health left."

    def prepare_fighter(
        self, fighter: ArpleCharacter, context: ArpleContext, *, missiles: bool
    ) -> ArpleCharacter:
        fighter = replace(clear_aim(fighter), coatings={})
        if missiles:
            return fighter if fighter.in_hand else policy.wield_best_weapon(fighter, context)
        return replace(
            fighter,
            weapons=fighter.in_hand[:1],  # The last weapon is never thrown.
            ammunition={},
            orders=replace(fighter.orders, opening_shot="never"),
            stat_line=fighter.stat_line and replace(fighter.stat_line, missile_damage=""),
        )

    def surprise_fighter(self, fighter: ArpleCharacter) -> ArpleCharacter:
        return surprise_fighter(fighter)

    def wield_best_melee_weapon(
        self, fighter: ArpleCharacter, enemies: Sequence[ArpleCharacter], context: ArpleContext
    ) -> ArpleCharacter:
        return policy.wield_best_melee_weapon(fighter, enemies, context)

    def restore_fighter(self, fighter: ArpleCharacter, context: ArpleContext) -> ArpleCharacter:
        if spent_missiles := Counter(fighter.combat_state.spent_missiles):
            thrown = [name for name in spent_missiles.elements() if name in context.content.weapons]
            ammunition = {
                name: count for name, count in spent_missiles.items() if name not in thrown
            }
            weapons = (*thrown, *fighter.weapons)
            fighter = replace(
                fighter,
                weapons=weapons,
                in_hand=select_default_in_hand(weapons, context.content),
                ammunition=dict(Counter(fighter.ammunition) + Counter(ammunition)),
            )
        health = compute_max_health(fighter, context).value
        return replace(
            fighter, health=health, mana=fighter.max_mana, conditions=(), combat_state=CombatState()
        )

    def describe_state(self, fighter: ArpleCharacter, context: ArpleContext) -> Iterator[str]:
        yield from super().describe_state(fighter, context)
        combat_state = fighter.combat_state
        if combat_state.spent_missiles:
            yield f"{counted(sum(combat_state.spent_missiles.values()), 'missile')} spent"
        if combat_state.lodged_arrows:
            yield counted(len(combat_state.lodged_arrows), "lodged arrow")
        if combat_state.frenzy_spent and not fighter.has_condition(FRENZIED):
            yield f"{FRENZY} used"
        if combat_state.die_hard_passes:
            yield f"{counted(combat_state.die_hard_passes, f'{DIE_HARD} test')} passed"

    def get_health(self, fighter: ArpleCharacter) -> int:
        return fighter.health

    def get_state_key(self, fighter: ArpleCharacter) -> Hashable:
        combat_state = fighter.combat_state
        return (
            frozenset(fighter.conditions),
            (
                combat_state.frenzy_spent,
                combat_state.die_hard_active,
                combat_state.die_hard_passes,
                combat_state.knocked_out_by,
                combat_state.defence_count,
            ),
            (
                combat_state.just_rallied,
                combat_state.off_guard,
                combat_state.burn_damage,
                len(combat_state.lodged_arrows),
            ),
            (fighter.weapons, fighter.in_hand, *fighter.ammunition.items()),
            (fighter.mana, frozenset(fighter.effects), *fighter.gear.items()),
        )

    def get_profile_key(self, fighter: ArpleCharacter) -> Hashable:
        """A profile reads neither a condition's duration nor how much ammunition remains."""
        return (
            self.get_defence_key(fighter),
            fighter.combat_state.die_hard_passes,
            len(fighter.combat_state.lodged_arrows),
            fighter.weapons,
            *filter(fighter.ammunition.get, fighter.ammunition),
        )

    def get_defence_key(self, fighter: ArpleCharacter) -> Hashable:
        combat_state = fighter.combat_state
        return (
            frozenset([condition.name for condition in fighter.conditions]),
            frozenset(fighter.effects),
            (combat_state.knocked_out_by, combat_state.defence_count, combat_state.off_guard),
            fighter.in_hand,
            *fighter.gear.items(),
        )

    def get_transition_key(self, fighter: ArpleCharacter, context: ArpleContext) -> Hashable:
        """It is None for an archer with a choice of melee weapons, which any upgrade may sway."""
        weapon = combat_stats.get_equipped_weapon(fighter, context)
        changes_weapons = (
            (weapon and weapon.shoots)
            or policy.choose_shot(fighter, context)
            or missiles.prepare_opening_shot(fighter, context)
        )
        if changes_weapons and _may_choose_melee_weapon(fighter, context):
            return None
        supplies = fighter.weapons, fighter.in_hand, *fighter.ammunition.items()
        strength_modifier = sum_trait_modifiers(fighter, context, "strength").value
        return (
            fighter.has_trait(DIE_HARD) and (fighter.attributes["strength"] + strength_modifier,),
            supplies if changes_weapons else None,
            fighter.has_trait(FRENZY),
            fighter.orders,
            tuple(list_resistance_terms(fighter, context)),
        )

    def clear_unrated_values(self, fighter: ArpleCharacter) -> ArpleCharacter:
        """A rating covers one action, so it reads whether a supply remains, and not its count."""
        spent = fighter.combat_state.spent_missiles.items()
        combat_state = replace(
            fighter.combat_state,
            squares_moved=0,
            ran=False,
            spent_missiles={
                name: count for name, count in spent if not fighter.ammunition.get(name)
            },
        )
        return replace(
            fighter,
            health=min(1, fighter.health),
            money=0,
            ammunition={name: min(1, count) for name, count in fighter.ammunition.items()},
            combat_state=combat_state,
        )

    def get_opening_attack(self, fighter: ArpleCharacter, context: ArpleContext) -> Shot | None:
        return (
            None
            if get_lost_turn_reason(fighter)
            else missiles.prepare_opening_shot(fighter, context)
        )

    def begin_turn(
        self, dice: DiceSource, fighter: ArpleCharacter, context: ArpleContext
    ) -> tuple[ArpleCharacter, int]:
        fighter = status_effects.start_turn(fighter)
        if status_effects.is_die_hard_check_due(fighter):
            fighter = status_effects.resolve_zero_health(dice, fighter, context)
        is_burning = fighter.has_condition(BURNING)
        lost_health = status_effects.roll_burn_damage(dice, fighter, context) if is_burning else 0
        for effect in effects.list_turn_effects(fighter):
            defence = effects.build_effect_defence(fighter, context, effect)
            if result := effects.resolve_effect(dice, effects.roll_effect(dice, effect), defence):
                lost_health += result.damage
        return fighter, lost_health

    def take_free_actions(
        self, dice: DiceSource, fighter: ArpleCharacter, context: ArpleContext
    ) -> ArpleCharacter:
        if policy.should_start_frenzy(fighter):
            fighter = status_effects.start_frenzy(dice, fighter)
        in_hand = policy.choose_replacement_weapon(fighter, context)
        return replace(fighter, in_hand=in_hand) if in_hand else fighter

    def get_attack_profile(
        self, fighter: ArpleCharacter, context: ArpleContext
    ) -> Shot | MeleeAttackProfile | None:
        if get_lost_turn_reason(fighter):
            return None
        return policy.choose_shot(fighter, context) or build_melee_attack_profile(fighter, context)

    def get_defence_profile(self, fighter: ArpleCharacter, context: ArpleContext) -> DefenceProfile:
        size = combat_stats.get_size_rank(fighter) if is_open_to_backstab(fighter) else None
        return DefenceProfile(
            combat_stats.build_melee_profile(fighter, context, "defence", 0),
            size,
            context.is_option_enabled("outnumbering"),
        )

    def roll_attack(
        self, dice: DiceSource, offence: Shot | MeleeAttackProfile, defence: DefenceProfile
    ) -> tuple[PendingHit | None, PendingHit | None]:
        defender, size = defence.melee_profile, defence.backstab_size
        if isinstance(offence, Shot):
            target = RangedTarget(defender.armour_profile, defender.helpless)
            hit = missiles.roll_ranged_attack(dice, RangedAttack(offence, target)).hit
            spent = StatusEffect(spent_missile=(offence.weapon, offence.ammunition))
            to_shooter = PendingHit(None, spent) if offence.weapon else None
            return to_shooter, PendingHit(hit) if hit else None
        backstab = None if size is None else offence.backstab
        attack = MeleeAttack(offence.melee_profile, defender, backstab, size or 0)
        result = melee.roll_melee_attack(dice, attack)
        to_attacker = PendingHit(result.defender_hit) if result.defender_hit else None
        if result.defended and defence.counts_defences:
            return to_attacker, PendingHit(result.attacker_hit, StatusEffect(defended=True))
        return to_attacker, PendingHit(result.attacker_hit) if result.attacker_hit else None

    def roll_effect(self, dice: DiceSource, pending_hit: PendingHit) -> AttackEffect:
        injury = damage.roll_injury(dice, pending_hit.hit) if pending_hit.hit else _NO_INJURY
        status_effect = pending_hit.status_effect._replace(injury=replace(injury, damage=0))
        return AttackEffect(
            injury.damage, None if status_effect == StatusEffect() else status_effect
        )

    def apply_effect(
        self, fighter: ArpleCharacter, status_effect: StatusEffect, context: ArpleContext
    ) -> ArpleCharacter:
        if status_effect.spent_missile:
            fighter = missiles.spend_missile(fighter, context, *status_effect.spent_missile)
        if status_effect.defended:
            fighter = status_effects.record_defence(fighter, context)
        return status_effects.apply_injury_effects(fighter, status_effect.injury)

    def end_turn(self, fighter: ArpleCharacter, context: ArpleContext) -> ArpleCharacter:
        return status_effects.finish_turn(fighter)

    def has_round_effects(self, fighter: ArpleCharacter) -> bool:
        return fighter.has_trait(DIE_HARD) or is_open_to_backstab(fighter)

    def end_round(self, fighter: ArpleCharacter, context: ArpleContext) -> ArpleCharacter:
        return status_effects.finish_round(fighter)

    def resolve_zero_health(
        self, dice: DiceSource, fighter: ArpleCharacter, context: ArpleContext
    ) -> ArpleCharacter:
        return status_effects.resolve_zero_health(dice, fighter, context)

    def after_fight(self, fighter: ArpleCharacter, context: ArpleContext) -> ArpleCharacter:
        return status_effects.finish_fight(fighter)

    def take_turn(
        self, play: ArplePlay, state: ArpleState, character_id: str, target_id: str
    ) -> ArpleState:
        return policy.take_turn(play, state, character_id, target_id)


COMBAT_MODEL = ArpleCombatModel()


def build_melee_attack_profile(
    fighter: ArpleCharacter, context: ArpleContext
) -> MeleeAttackProfile | None:
    """Return None if `fighter` has no attack dice."""
    melee_profile = combat_stats.build_melee_profile(fighter, context, "attack", 0)
    if not melee_profile.dice_count:
        return None
    return MeleeAttackProfile(melee_profile, combat_stats.build_backstab(fighter, context))


def _may_choose_melee_weapon(fighter: ArpleCharacter, context: ArpleContext) -> bool:
    """Whether `fighter` carries a bow, and more than one alternative to it."""
    weapons = combat_stats.list_carried_weapons(fighter, context)
    bow_count = sum(bool(weapon.shoots) for weapon in weapons)
    _, unarmed_damage = combat_stats.get_unarmed_attack(fighter, context)
    has_natural_weapon = unarmed_damage != combat_stats.UNARMED_DAMAGE
    return bow_count > 0 and len(weapons) - bow_count + has_natural_weapon > 1


def _has_only_an_empty_bow(fighter: ArpleCharacter, context: ArpleContext) -> bool:
    weapon = combat_stats.get_equipped_weapon(fighter, context)
    shot = policy.choose_shot(fighter, context)
    has_alternative = shot or policy.choose_replacement_weapon(fighter, context)
    return bool(
        weapon
        and weapon.shoots
        and not (has_alternative or is_out(fighter) or get_lost_turn_reason(fighter))
    )
