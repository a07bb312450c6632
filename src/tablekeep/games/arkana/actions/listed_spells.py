"""Casting a listed spell, which carries its own dice and needs no ruling."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tablekeep.games.arkana.actions import effect_targets
from tablekeep.games.arkana.actions.checks import MODIFIER_FIELD
from tablekeep.games.arkana.actions.effect_targets import TargetSelector
from tablekeep.games.arkana.actions.effects import EffectUse
from tablekeep.games.arkana.actions.map_effects import AWAY
from tablekeep.games.arkana.actions.spells import (
    SAVE_MODIFIER_FIELD,
    get_casting_refusal,
    roll_casting,
)
from tablekeep.games.arkana.actions.turns import COMBAT
from tablekeep.games.arkana.content_models.effects import ArkanaSpell
from tablekeep.games.arkana.mechanics import casting, effects, rolls
from tablekeep.games.arkana.mechanics.derived_stats import compute_stats
from tablekeep.games.arkana.state import (
    ArkanaCharacter,
    ArkanaContext,
    ArkanaPlay,
    ArkanaState,
    ArkanaViewContext,
)
from tablekeep.games.arkana.views.effect_descriptions import describe_condition, describe_use
from tablekeep.games.arkana.views.messages import format_terms
from tablekeep.rules.offers import Chance, Forecast, Offer


def list_listed_spell_offers(
    view_context: ArkanaViewContext, caster: ArkanaCharacter, *, is_sheet: bool = False
) -> Iterator[Offer]:
    """Outside a fight, harmful spells are on the sheet, and not on the main screen."""
    is_fighting = view_context.state.is_fighting(caster.id)
    selector, context = TargetSelector(view_context, caster), view_context.context
    for spell in casting.list_castable_spells(caster, context):
        if is_sheet != (spell.effect.is_harmful and not is_fighting):
            continue
        forecast = partial(_forecast_spell, selector, spell)
        yield Offer(
            f"spell:{spell.name}",
            spell.name,
            partial(cast_listed_spell, caster_id=caster.id, spell_name=spell.name),
            fields=(
                *selector.make_fields(spell, spell.effect),
                MODIFIER_FIELD,
                SAVE_MODIFIER_FIELD,
            ),
            forecast=forecast,
            preview_forecast=partial(_forecast_cast, caster, context, spell),
            detail=describe_use(spell, spell.effect, is_spell=True),
            group="Magic",
            refusal=get_casting_refusal(view_context.state, caster, context),
            rules=("Listed spells",),
        )


def cast_listed_spell(
    play: ArkanaPlay,
    state: ArkanaState,
    caster_id: str,
    spell_name: str,
    target: str = "",
    targets: tuple[str, ...] = (),
    destination: str = AWAY,
    modifier: int = 0,
    save_modifier: int = 0,
) -> ArkanaState:
    """Cast at the id `target` or the ids `targets`, or else at the caster, and spend an action."""
    context, spell = play.context, play.context.content.spells[spell_name]
    target_ids = effect_targets.list_target_ids(caster_id, target, targets)
    play.refuse_once(_get_effect_refusal(state, context, spell, target_ids))
    state, is_in_reach = effect_targets.reach_targets(play, state, caster_id, spell, target_ids)
    if not is_in_reach:
        return state
    caster = state[caster_id]
    target_number = casting.compute_cast_target(caster, context, spell.arkana, spell, modifier)
    named_ids = () if spell.self_only else target_ids
    state, is_cast = roll_casting(play, state, caster, spell.name, named_ids, target_number)
    if is_cast:
        use = _make_use(caster, context, spell, save_modifier)
        state = effect_targets.affect_targets(
            play, state, caster_id, use, spell, target_ids, destination
        )
    return COMBAT.spend_action(play, state, caster_id)


def _make_use(
    caster: ArkanaCharacter, context: ArkanaContext, spell: ArkanaSpell, save_modifier: int
) -> EffectUse:
    luck_bonus = compute_stats(caster, context).luck_bonus
    return EffectUse(spell.name, spell.effect, luck_bonus, True, save_modifier)


def _get_effect_refusal(
    state: ArkanaState, context: ArkanaContext, spell: ArkanaSpell, target_ids: tuple[str, ...]
) -> str:
    """Refuse to dispel, or make permanent, a spell that no target is under."""
    if spell.effect.special not in ("dispel", "permanence"):
        return ""
    has_spell = any(
        condition.turns or spell.effect.special == "dispel"
        for target_id in target_ids
        for condition in effects.list_magical_conditions(state[target_id], context)
    )
    return "" if has_spell else f"{state[target_ids[0]].name} is under no spell for it to work on."


def _forecast_cast(
    caster: ArkanaCharacter, context: ArkanaContext, spell: ArkanaSpell, modifier: int, **_: object
) -> Forecast:
    target_number = casting.compute_cast_target(caster, context, spell.arkana, spell, modifier)
    chance = Chance("Cast", rolls.compute_pass_probability(target_number.number), "magic")
    return Forecast((chance,), (f"{format_terms(target_number)}.",))


def _forecast_spell(
    selector: TargetSelector,
    spell: ArkanaSpell,
    modifier: int,
    save_modifier: int,
    target: str = "",
    targets: tuple[str, ...] = (),
    destination: str = AWAY,
) -> Forecast:
    caster, state = selector.user, selector.view_context.state
    context = selector.view_context.context
    target_ids = effect_targets.list_target_ids(caster.id, target, targets)
    cast = _forecast_cast(caster, context, spell, modifier)
    use = _make_use(caster, context, spell, save_modifier)
    forecast = selector.forecast_targets(use, spell, target_ids, cast.chances[0].probability)
    condition = context.content.conditions.get(spell.effect.condition or "")
    lines = (spell.about, describe_condition(condition) if condition else "", *cast.lines)
    return replace(
        forecast,
        chances=(*cast.chances, *forecast.chances),
        lines=(*filter(None, lines), *forecast.lines),
        refusal=forecast.refusal or _get_effect_refusal(state, context, spell, target_ids),
    )
