"""The policy's adapter for Arkana's spells and items. Each step calls the rule that play does."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from tablekeep.games.arkana.actions import turns
from tablekeep.games.arkana.actions.effects import EffectUse
from tablekeep.games.arkana.actions.item_use import use_item
from tablekeep.games.arkana.actions.listed_spells import cast_listed_spell
from tablekeep.games.arkana.content_models.effects import ArkanaEffect, ArkanaSpell, Targeting
from tablekeep.games.arkana.mechanics import casting, effects
from tablekeep.games.arkana.mechanics.derived_stats import compute_stats, get_incapacity_reason
from tablekeep.games.arkana.mechanics.effects import EffectTarget
from tablekeep.games.arkana.mechanics.items import find_usable_gear, remove_item
from tablekeep.games.arkana.pack_schema import ArkanaPack
from tablekeep.games.arkana.state import ArkanaCharacter, ArkanaContext, ArkanaPlay, ArkanaState
from tablekeep.rules.combat.abilities import Ability, AbilityModel, AbilityResult
from tablekeep.rules.copying import replace
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.tactics import FLED

CAST_PRICE = 0.5
"""The worth of the penalty that a cast puts on later ones."""
ITEM_PRICE = 2.0

_CERTAIN_USE = "certain"


class EffectStatus(NamedTuple):
    """What an effect changes apart from injury points."""

    is_damaged: bool
    is_healed: bool
    takes_hold: bool


class ArkanaAbilities(AbilityModel[ArkanaCharacter, ArkanaState, ArkanaPack]):
    """An ability's `source` is "spell" or "item", and its `effect` an `EffectUse` with no bonus."""

    measures_in_feet = True

    def list_abilities(self, fighter: ArkanaCharacter, context: ArkanaContext) -> Iterator[Ability]:
        for name in fighter.inventory:
            gear = find_usable_gear(context.content, name)
            if gear and gear.effect and not gear.coats_weapon:
                yield from _list_aims(EffectUse(name, gear.effect), gear)
        for spell in casting.list_castable_spells(fighter, context):
            yield from _list_aims(EffectUse(spell.name, spell.effect, is_spell=True), spell)

    def get_use_profile(
        self,
        ability: Ability,
        user: ArkanaCharacter,
        targets: Sequence[ArkanaCharacter],
        strain: int,
        context: ArkanaContext,
    ) -> int | str | None:
        """Return a spell's target number, or `_CERTAIN_USE`."""
        if not user.turn.actions or get_incapacity_reason(user, context):
            return None
        if ability.source == "item":
            return _CERTAIN_USE
        return _compute_cast_target(user, context, context.content.spells[ability.name])

    def roll_use(self, dice: DiceSource, use_profile: int | str) -> bool:
        return isinstance(use_profile, str) or casting.roll_cast(dice, use_profile).passed

    def pay_for_use(
        self, ability: Ability, user: ArkanaCharacter, context: ArkanaContext
    ) -> ArkanaCharacter:
        is_item = ability.source == "item"
        user = remove_item(user, ability.name) if is_item else casting.count_cast(user)
        return turns.consume_action(user)

    def get_effect_profile(
        self,
        use: EffectUse,
        user: ArkanaCharacter,
        target: ArkanaCharacter,
        context: ArkanaContext,
    ) -> tuple[int, EffectTarget]:
        return compute_stats(user, context).luck_bonus, use.build_target(user, target, context)

    def roll_effect(
        self, dice: DiceSource, use: EffectUse, amounts: None, profile: tuple[int, EffectTarget]
    ) -> AbilityResult:
        result = effects.roll_effect(dice, use.effect, *profile)
        status = EffectStatus(result.damage > 0, result.healing > 0, result.takes_hold)
        return AbilityResult(result.damage, result.healing, status)

    def apply_effect(
        self, target: ArkanaCharacter, use: EffectUse, status: EffectStatus, context: ArkanaContext
    ) -> ArkanaCharacter:
        if status.is_damaged:
            target = effects.remove_conditions_on_damage(target, context)
        if status.is_healed and not target.injury_points:
            target = replace(target, injury_points=1)
        return (
            effects.apply_conditions(target, use.effect, context) if status.takes_hold else target
        )

    def clear_costs(self, fighter: ArkanaCharacter) -> ArkanaCharacter:
        return replace(fighter, cast_count=0, turn=replace(fighter.turn, actions=0))

    def mark_fallen(self, fighter: ArkanaCharacter, context: ArkanaContext) -> ArkanaCharacter:
        return replace(effects.remove_conditions_on_damage(fighter, context), injury_points=0)

    def can_be_revived(self, fighter: ArkanaCharacter) -> bool:
        return not (fighter.injury_points or fighter.dead or fighter.has_condition(FLED))

    def use_ability(
        self,
        play: ArkanaPlay,
        state: ArkanaState,
        ability: Ability,
        user_id: str,
        target_ids: Sequence[str],
    ) -> ArkanaState:
        targets = tuple(target_ids)
        if ability.source == "item":
            return use_item(play, state, user_id, ability.name, targets=targets)
        return cast_listed_spell(play, state, user_id, ability.name, targets=targets)


def can_change_fight(effect: ArkanaEffect) -> bool:
    has_result = effect.damage or effect.healing or effect.condition or effect.cures
    return effect.special == "dispel" or bool(has_result and not effect.special)


def _list_aims(use: EffectUse, targeting: Targeting) -> Iterator[Ability]:
    """A condition with no save may be meant for either side, so the policy rates both."""
    effect = use.effect
    if not can_change_fight(effect):
        return
    aims: tuple[Literal["enemy", "ally", "self"], ...] = ("ally", "enemy")
    if targeting.self_only:
        aims = ("self",)
    elif effect.is_harmful:
        aims = ("enemy",)
    elif effect.healing or effect.cures:
        aims = ("ally",)
    for aimed_at in aims:
        yield Ability(
            use.name,
            "spell" if use.is_spell else "item",
            use,
            aimed_at,
            price=CAST_PRICE if use.is_spell else ITEM_PRICE,
            range=targeting.range,
            radius=0 if targeting.self_only else targeting.radius,
            max_targets=1 if targeting.self_only else targeting.count,
        )


@cache_by_identity
def _compute_cast_target(
    caster: ArkanaCharacter, context: ArkanaContext, spell: ArkanaSpell
) -> int:
    return casting.compute_cast_target(caster, context, spell.arkana, spell).number
