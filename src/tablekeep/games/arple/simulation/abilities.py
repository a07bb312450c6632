"""The policy's adapter for ARPLE's spells and items. Each step calls the rule that play does."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from tablekeep.games.arple.actions.casting import CastAttempt, play_cast
from tablekeep.games.arple.actions.item_use import use_item
from tablekeep.games.arple.content_models.houses import HOUSES
from tablekeep.games.arple.effect_model import Effect, EffectRoll, Spell, SpellEffectType
from tablekeep.games.arple.mechanics import effects, item_use, missiles, spells, status_effects
from tablekeep.games.arple.mechanics.conditions import ELIMINATING_CONDITIONS, clear_aim
from tablekeep.games.arple.mechanics.effects import EffectDefence
from tablekeep.games.arple.mechanics.missiles import RangedAttack
from tablekeep.games.arple.mechanics.spell_areas import AREA_SQUARES
from tablekeep.games.arple.pack_schema import ArpleContext, ArplePack
from tablekeep.games.arple.simulation.policy import should_start_frenzy
from tablekeep.games.arple.state import MAGICALLY_GIFTED, ArpleCharacter, ArplePlay, ArpleState
from tablekeep.rules.combat.abilities import Ability, AbilityModel, AbilityResult
from tablekeep.rules.copying import replace
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.enumeration import outcomes
from tablekeep.rules.identity_cache import cache_by_identity

MANA_PRICE = 0.35
STRAIN_PRICE = 0.2
ITEM_PRICE = 1.0
MAX_MANA_PER_CAST = 10

_CERTAIN_USE = "certain"
_IMPROVISED_EFFECTS: tuple[SpellEffectType, ...] = ("damage", "healing")


class SpellSource(NamedTuple):
    spell: Spell
    mana: int


class ArpleAbilities(AbilityModel[ArpleCharacter, ArpleState, ArplePack]):
    """An ability's `source` is a `SpellSource` or the name of an item."""

    def list_abilities(self, fighter: ArpleCharacter, context: ArpleContext) -> Iterator[Ability]:
        for item in item_use.list_usable_items(fighter, context):
            if (effect := item.use_effect) and can_change_fight(effect):
                yield Ability(
                    item.name,
                    item.name,
                    effect,
                    "enemy" if item.is_thrown else "ally",
                    price=0 if item.reusable else ITEM_PRICE,
                    range=item_use.THROW_SQUARES if item.is_thrown else 0,
                )
        for spell in _list_spells(fighter, context):
            effect = spells.build_spell_effect(spell, fighter)
            is_hostile = spells.is_hostile(spell, context.content)
            for mana in range(min(fighter.mana, MAX_MANA_PER_CAST) + 1):
                yield Ability(
                    spell.name or f"{spell.house} {spell.effect}",
                    SpellSource(spell, mana),
                    effect,
                    "enemy" if is_hostile else "ally",
                    price=STRAIN_PRICE + MANA_PRICE * mana,
                    range=None,
                    radius=AREA_SQUARES if spell.area else 0,
                    strain=1,
                    is_delayed=bool(HOUSES[spell.house].delay),
                )

    def list_assumptions(
        self, users: Sequence[ArpleCharacter], context: ArpleContext
    ) -> Iterator[str]:
        if any(_list_spells(user, context) for user in users):
            yield (
                "Casters share the strain, and never risk breaking the thread. They put mana into "
                "spells, and spend none on second tries."
            )

    def get_strain(self, state: ArpleState) -> int:
        return state.strain + state.hidden_strain

    def set_strain(self, state: ArpleState, strain: int) -> ArpleState:
        return replace(state, strain=strain, hidden_strain=0)

    def get_use_profile(
        self,
        ability: Ability,
        user: ArpleCharacter,
        targets: Sequence[ArpleCharacter],
        strain: int,
        context: ArpleContext,
    ) -> int | RangedAttack | str | None:
        """Return a spell's net modifier, a throw, or `_CERTAIN_USE`."""
        if should_start_frenzy(user):
            return None
        if not isinstance(ability.source, SpellSource):
            is_thrown = ability.aimed_at == "enemy"
            return item_use.prepare_throw(user, targets[0], context) if is_thrown else _CERTAIN_USE
        spell, mana = ability.source
        net_modifier = _compute_casting_bonus(user, context, spell, mana) - _compute_opposition(
            spell, strain, targets[0], context
        )
        is_safe = "breaks" not in outcomes(spells.roll_spell, net_modifier)
        return net_modifier if is_safe and not spells.get_spell_refusal(user, spell) else None

    def roll_use(self, dice: DiceSource, use_profile: int | RangedAttack | str) -> bool:
        if isinstance(use_profile, RangedAttack):
            return missiles.roll_ranged_attack(dice, use_profile).roll.is_hit
        return isinstance(use_profile, str) or spells.roll_spell(dice, use_profile) == "works"

    def pay_for_use(
        self, ability: Ability, user: ArpleCharacter, context: ArpleContext
    ) -> ArpleCharacter:
        if isinstance(ability.source, SpellSource):
            return replace(clear_aim(user), mana=user.mana - ability.source.mana)
        item = item_use.find_gear(context.content, ability.name)
        return item_use.spend_item(clear_aim(user), item)

    def roll_amounts(self, dice: DiceSource, effect: Effect) -> EffectRoll:
        return effects.roll_effect(dice, effect)

    def get_effect_profile(
        self, effect: Effect, user: ArpleCharacter, target: ArpleCharacter, context: ArpleContext
    ) -> EffectDefence:
        return effects.build_effect_defence(target, context, effect)

    def roll_effect(
        self, dice: DiceSource, effect: Effect, amounts: EffectRoll, defence: EffectDefence
    ) -> AbilityResult:
        if (result := effects.resolve_effect(dice, amounts, defence)) is None:
            return AbilityResult()
        # Any healing ends Die Hard or a fall alike, so 1 stands for every amount.
        status_effect = replace(result, damage=0, healing=min(1, result.healing))
        has_status = status_effect != EffectRoll() or effect.condition_name or effect.cures
        return AbilityResult(result.damage, result.healing, status_effect if has_status else None)

    def apply_effect(
        self,
        target: ArpleCharacter,
        effect: Effect,
        status_effect: EffectRoll,
        context: ArpleContext,
    ) -> ArpleCharacter:
        return effects.apply_effect_result(target, context, effect, status_effect)

    def clear_costs(self, fighter: ArpleCharacter) -> ArpleCharacter:
        return replace(fighter, mana=0)

    def mark_fallen(self, fighter: ArpleCharacter, context: ArpleContext) -> ArpleCharacter:
        return status_effects.mark_fallen(fighter)

    def can_be_revived(self, fighter: ArpleCharacter) -> bool:
        return fighter.health <= 0 and not any(map(fighter.has_condition, ELIMINATING_CONDITIONS))

    def use_ability(
        self,
        play: ArplePlay,
        state: ArpleState,
        ability: Ability,
        user_id: str,
        target_ids: Sequence[str],
    ) -> ArpleState:
        if isinstance(source := ability.source, SpellSource):
            attempt = CastAttempt(source.spell, target_ids[0], source.mana)
            return play_cast(play, state, user_id, attempt)
        return use_item(play, state, user_id, ability.name, target_ids[0])


def can_change_fight(effect: Effect) -> bool:
    return bool(effect.damage or effect.healing or effect.condition_name or effect.cures)


def is_usable_in_fight(spell: Spell, caster: ArpleCharacter) -> bool:
    """Whether `caster` has the house and level for `spell`, and it acts before a fight is over."""
    return bool(
        caster.houses.get(spell.house)
        and spell.severity <= spells.get_max_severity(caster.level)
        and HOUSES[spell.house].delay != "day"
        and can_change_fight(spells.build_spell_effect(spell, caster))
    )


@cache_by_identity
def _list_spells(caster: ArpleCharacter, context: ArpleContext) -> list[Spell]:
    """Return the saved spells, and then plain damage and healing in each house and severity.

    An NPC who has saved spells keeps to them.
    """
    if not caster.has_trait(MAGICALLY_GIFTED):
        return []
    candidates = list(caster.spells)
    if not (caster.npc and caster.spells):
        candidates += [
            _improvise_spell(house, severity, effect)
            for house in caster.houses
            for severity in range(1, spells.get_max_severity(caster.level) + 1)
            for effect in _IMPROVISED_EFFECTS
        ]
    return [spell for spell in candidates if is_usable_in_fight(spell, caster)]


@cache
def _improvise_spell(house: str, severity: int, effect: SpellEffectType) -> Spell:
    """Return one object for all casters, so that they share `_compute_opposition`'s cache."""
    return Spell(house, severity=severity, effect=effect)


@cache_by_identity
def _compute_casting_bonus(
    caster: ArpleCharacter, context: ArpleContext, spell: Spell, mana: int
) -> int:
    return spells.compute_casting_bonus(caster, context, spell, mana).value


@cache_by_identity
def _compute_opposition(
    spell: Spell, strain: int, target: ArpleCharacter, context: ArpleContext
) -> int:
    return spells.compute_opposition(spell, strain, target, context).value
