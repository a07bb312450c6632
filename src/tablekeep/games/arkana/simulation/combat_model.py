"""The lab's model of Arkana's fights. Each step calls the function that play uses."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from tablekeep.games.arkana.actions import attacks, turns
from tablekeep.games.arkana.actions.turns import COMBAT
from tablekeep.games.arkana.content_models.effects import ArkanaEffect
from tablekeep.games.arkana.content_models.items import ArkanaWeapon
from tablekeep.games.arkana.mechanics import effects, rolls
from tablekeep.games.arkana.mechanics.derived_stats import (
    build_attack_profile,
    compute_stats,
    get_incapacity_reason,
    get_usable_weapons,
    get_wielded_weapon,
)
from tablekeep.games.arkana.mechanics.effects import EffectTarget
from tablekeep.games.arkana.mechanics.items import find_usable_gear, find_weapon
from tablekeep.games.arkana.mechanics.rolls import AttackProfile
from tablekeep.games.arkana.pack_schema import ArkanaPack
from tablekeep.games.arkana.simulation.abilities import ArkanaAbilities
from tablekeep.games.arkana.state import (
    MAX_INJURY_POINTS,
    ArkanaCharacter,
    ArkanaContext,
    ArkanaPlay,
    ArkanaState,
    TurnState,
)
from tablekeep.rules.combat.model import AttackEffect, CombatModel
from tablekeep.rules.copying import replace
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.enumeration import outcomes
from tablekeep.rules.identity_cache import cache_by_identity

_ACTION_SPENT = "acted"


_EffectClass = tuple[object, ...]
"""Effects of one class read the same values of a target."""


class WeaponAttack(NamedTuple):
    profile: AttackProfile
    wound_effects: tuple[ArkanaEffect, ...]

    def add_modifier(self, modifier: int) -> "WeaponAttack":
        target_number = self.profile.target_number + modifier
        return self._replace(profile=self.profile._replace(target_number=target_number))


class Defence(NamedTuple):
    """`modifier` is added to attacks. `wakes` is whether damage would end a condition."""

    protection: int
    modifier: int
    wakes: bool
    effect_targets: tuple[tuple[_EffectClass, EffectTarget], ...]


class ArkanaPendingHit(NamedTuple):
    damage_dice: str
    damage_bonus: int
    protection: int
    wakes: bool
    wound_effects: tuple[tuple[ArkanaEffect, EffectTarget], ...]


class Wound(NamedTuple):
    """A hit that dealt damage, and the effects that took hold with it."""

    effects: tuple[ArkanaEffect, ...]


class ArkanaCombatModel(CombatModel[ArkanaCharacter, ArkanaState, ArkanaPack]):
    abilities = ArkanaAbilities()

    def list_assumptions(
        self, fighters: Sequence[ArkanaCharacter], context: ArkanaContext
    ) -> Iterator[str]:
        yield (
            "Everyone fights until in a coma. Nobody dodges, gives First Aid, or puts poison on a "
            "weapon."
        )
        if any(get_wielded_weapon(fighter, context).range for fighter in fighters):
            yield "Missiles are always in range, and never run out."

    def prepare_fighter(
        self, fighter: ArkanaCharacter, context: ArkanaContext, *, missiles: bool
    ) -> ArkanaCharacter:
        """With `missiles`, a fighter who wields nothing draws their best carried weapon."""
        fighter = effects.consume_coating(fighter)
        if missiles:
            weapons = get_usable_weapons(fighter, context).values()
            return fighter if fighter.weapon else wield_best_weapon(fighter, weapons, (), context)
        fighter = _remove_stat_line_range(fighter)
        if get_wielded_weapon(fighter, context).range:
            return self.wield_best_melee_weapon(fighter, (), context)
        return fighter

    def wield_best_melee_weapon(
        self, fighter: ArkanaCharacter, enemies: Sequence[ArkanaCharacter], context: ArkanaContext
    ) -> ArkanaCharacter:
        fighter = _remove_stat_line_range(fighter)
        weapons = (
            weapon for weapon in get_usable_weapons(fighter, context).values() if not weapon.range
        )
        return wield_best_weapon(fighter, weapons, enemies, context)

    def restore_fighter(self, fighter: ArkanaCharacter, context: ArkanaContext) -> ArkanaCharacter:
        return replace(
            fighter,
            injury_points=compute_stats(fighter, context).max_injury_points,
            accumulated_injury=0,
            lingering_injury=0,
            dead=False,
            cast_count=0,
            had_first_aid=False,
            conditions=(),
            turn=TurnState(),
        )

    def get_health(self, fighter: ArkanaCharacter) -> int:
        return fighter.injury_points

    def get_state_key(self, fighter: ArkanaCharacter) -> Hashable:
        return (
            (fighter.turn.actions, fighter.turn.wait_turns, fighter.turn.is_dodging),
            (fighter.conditions, fighter.weapon, fighter.cast_count, *fighter.inventory.items()),
        )

    def get_profile_key(self, fighter: ArkanaCharacter) -> Hashable:
        turn = fighter.turn
        return self.get_defence_key(fighter), fighter.weapon, turn.actions > 0, turn.wait_turns

    def get_defence_key(self, fighter: ArkanaCharacter) -> Hashable:
        """A profile reads neither a condition's duration nor the number of earlier casts."""
        condition_names = tuple([condition.name for condition in fighter.conditions])
        return condition_names, fighter.turn.is_dodging, *fighter.inventory.items()

    def clear_unrated_values(self, fighter: ArkanaCharacter) -> ArkanaCharacter:
        return replace(
            fighter,
            injury_points=min(1, fighter.injury_points),
            accumulated_injury=0,
            had_first_aid=False,
            coins=0,
            turn=replace(fighter.turn, moved_feet=0),
        )

    def begin_turn(
        self, dice: DiceSource, fighter: ArkanaCharacter, context: ArkanaContext
    ) -> tuple[ArkanaCharacter, int]:
        return turns.reset_turn(fighter, context), 0

    def get_attack_profile(
        self, fighter: ArkanaCharacter, context: ArkanaContext
    ) -> WeaponAttack | None:
        if not fighter.turn.actions or get_incapacity_reason(fighter, context):
            return None
        weapon = get_wielded_weapon(fighter, context)
        return WeaponAttack(
            build_attack_profile(fighter, context, weapon),
            tuple(effect for _, effect in effects.list_wound_effects(fighter, context, weapon)),
        )

    def get_defence_profile(self, fighter: ArkanaCharacter, context: ArkanaContext) -> Defence:
        stats = compute_stats(fighter, context)
        return Defence(
            stats.protection,
            sum(int(term.amount) for term in stats.defence_modifiers),
            effects.remove_conditions_on_damage(fighter, context).conditions != fighter.conditions,
            tuple(
                (effect_class, effects.build_effect_target(fighter, context, effect))
                for effect_class, effect in _get_effects_by_class(context.content).items()
            ),
        )

    def roll_attack(
        self, dice: DiceSource, attack: WeaponAttack, defence: Defence
    ) -> tuple[Hashable, Hashable]:
        profile, targets = (
            attack.add_modifier(defence.modifier).profile,
            dict(defence.effect_targets),
        )
        if not rolls.roll_to_hit(dice, profile).passed:
            return _ACTION_SPENT, None
        return _ACTION_SPENT, ArkanaPendingHit(
            profile.damage_dice,
            profile.damage_bonus,
            defence.protection,
            defence.wakes,
            tuple((effect, targets[_classify_effect(effect)]) for effect in attack.wound_effects),
        )

    def roll_effect(self, dice: DiceSource, hit: ArkanaPendingHit | str) -> AttackEffect:
        if not isinstance(hit, ArkanaPendingHit):
            return AttackEffect(status_effect=_ACTION_SPENT)
        damage = rolls.roll_damage(dice, hit.damage_dice, hit.damage_bonus, hit.protection).damage
        if not damage:
            return AttackEffect()
        held_effects = []
        for effect, target in hit.wound_effects:
            result = dice.run_subrule(effects.roll_effect, effect, 0, target)
            damage += result.damage
            if result.takes_hold and (effect.condition or effect.cures or effect.special):
                held_effects.append(effect)
        return AttackEffect(
            damage, Wound(tuple(held_effects)) if held_effects or hit.wakes else None
        )

    def apply_effect(
        self, fighter: ArkanaCharacter, status_effect: Wound | str, context: ArkanaContext
    ) -> ArkanaCharacter:
        if not isinstance(status_effect, Wound):
            return turns.consume_action(fighter)
        fighter = effects.remove_conditions_on_damage(fighter, context)
        for effect in status_effect.effects:
            fighter = effects.apply_conditions(fighter, effect, context)
        return fighter

    def can_act_again(self, fighter: ArkanaCharacter, context: ArkanaContext) -> bool:
        return fighter.turn.actions > 0

    def end_turn(self, fighter: ArkanaCharacter, context: ArkanaContext) -> ArkanaCharacter:
        return turns.finish_turn(fighter)

    def resolve_zero_health(
        self, dice: DiceSource, fighter: ArkanaCharacter, context: ArkanaContext
    ) -> ArkanaCharacter:
        return replace(fighter, injury_points=0)

    def take_turn(
        self, play: ArkanaPlay, state: ArkanaState, fighter_id: str, target_id: str
    ) -> ArkanaState:
        if self.get_attack_profile(state[fighter_id], play.context) is None:
            return COMBAT.pass_turn(play, state)
        weapon = get_wielded_weapon(state[fighter_id], play.context)
        return attacks.resolve_attack(play, state, fighter_id, target_id, weapon.name)


COMBAT_MODEL = ArkanaCombatModel()


def _classify_effect(effect: ArkanaEffect) -> _EffectClass:
    return effect.save, effect.kind, bool(effect.damage) and not effect.ignores_armour


@cache_by_identity
def _get_effects_by_class(content: ArkanaPack) -> dict[_EffectClass, ArkanaEffect]:
    """Return one effect of each class that can come with a wound."""
    items = (*content.weapons.values(), *(find_usable_gear(content, name) for name in content.gear))
    return {_classify_effect(item.effect): item.effect for item in items if item and item.effect}


def _remove_stat_line_range(fighter: ArkanaCharacter) -> ArkanaCharacter:
    """An NPC's stat line has only one attack, so in melee it is used whatever its range."""
    stat_line = fighter.stat_line
    return replace(fighter, stat_line=stat_line and replace(stat_line, range=0))


def wield_best_weapon(
    fighter: ArkanaCharacter,
    weapons: Iterable[ArkanaWeapon],
    enemies: Sequence[ArkanaCharacter],
    context: ArkanaContext,
) -> ArkanaCharacter:
    """Return `fighter` holding whichever of `weapons` does most mean damage to `enemies`."""
    targets = [(compute_stats(enemy, context).protection, enemy.injury_points) for enemy in enemies]

    def compute_mean_damage(weapon: ArkanaWeapon) -> Fraction:
        profile, total = build_attack_profile(fighter, context, weapon), Fraction(0)
        for protection, injury_points in targets or [(0, MAX_INJURY_POINTS)]:
            for (_, hit), probability in outcomes(rolls.roll_attack, profile, protection).items():
                total += probability * min(hit.damage, injury_points) if hit else 0
        return total

    best_name = max(weapons, key=compute_mean_damage).name
    return replace(fighter, weapon=best_name if find_weapon(context.content, best_name) else "")
