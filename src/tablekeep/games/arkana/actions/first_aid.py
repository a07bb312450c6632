"""First Aid: a skill check that heals, once for each patient in a fight."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tablekeep.games.arkana.actions import effect_targets, health
from tablekeep.games.arkana.actions.checks import MODIFIER_FIELD
from tablekeep.games.arkana.actions.effect_targets import TargetSelector
from tablekeep.games.arkana.actions.effects import EffectUse
from tablekeep.games.arkana.actions.map_effects import AWAY
from tablekeep.games.arkana.actions.turns import COMBAT
from tablekeep.games.arkana.content_models.effects import ArkanaEffect, Targeting
from tablekeep.games.arkana.mechanics import rolls
from tablekeep.games.arkana.mechanics.derived_stats import (
    TargetNumber,
    compute_stats,
    compute_target_number,
)
from tablekeep.games.arkana.state import (
    ArkanaCharacter,
    ArkanaContext,
    ArkanaPlay,
    ArkanaState,
    ArkanaViewContext,
)
from tablekeep.games.arkana.views.messages import format_terms, log_check
from tablekeep.rules.fields import Field, Option
from tablekeep.rules.offers import Chance, Forecast, Offer
from tablekeep.rules.views import Term

FIRST_AID = "First Aid"
FIRST_AID_EFFECT = ArkanaEffect(healing="1d10")

_TOUCH = Targeting()


def list_first_aid_offers(
    view_context: ArkanaViewContext, healer: ArkanaCharacter
) -> Iterator[Offer]:
    """Yield `first-aid` if `healer` has the skill, and an ally or a fallen foe is untreated."""
    if FIRST_AID not in healer.skills:
        return
    selector, context = TargetSelector(view_context, healer), view_context.context
    patients = [
        character
        for character in selector.candidates
        if not character.had_first_aid and health.count_lost_points(character, context)
    ]
    if not any(patient.side == healer.side or patient.is_down for patient in patients):
        return
    default = min(patients, key=lambda c: (c.side != healer.side, c is not selector.most_hurt_ally))
    options = tuple(Option(patient.id, patient.name) for patient in patients)
    yield Offer(
        "first-aid",
        "Give First Aid",
        partial(_give_first_aid, healer_id=healer.id),
        fields=(Field("choice", "target", "Patient", default.id, options=options), MODIFIER_FIELD),
        forecast=partial(_forecast_first_aid, selector),
        preview_forecast=partial(_forecast_check, healer, context),
        detail=f"Heals {FIRST_AID_EFFECT.healing} · one try for each patient in a fight",
        group="Healing",
        refusal=COMBAT.get_action_refusal(view_context.state, healer, context),
        rules=(FIRST_AID,),
    )


def _compute_target(healer: ArkanaCharacter, context: ArkanaContext, modifier: int) -> TargetNumber:
    base_term = Term(FIRST_AID, healer.skills[FIRST_AID])
    return compute_target_number(healer, context, base_term, modifier)


def _make_use(healer: ArkanaCharacter, context: ArkanaContext) -> EffectUse:
    return EffectUse(FIRST_AID, FIRST_AID_EFFECT, compute_stats(healer, context).luck_bonus)


def _forecast_check(
    healer: ArkanaCharacter, context: ArkanaContext, target: str, modifier: int
) -> Forecast:
    target_number = _compute_target(healer, context, modifier)
    chance = Chance("Pass", rolls.compute_pass_probability(target_number.number))
    return Forecast((chance,), (f"{format_terms(target_number)}.",))


def _forecast_first_aid(selector: TargetSelector, target: str, modifier: int) -> Forecast:
    healer, context = selector.user, selector.view_context.context
    check = _forecast_check(healer, context, target, modifier)
    forecast = selector.forecast_targets(
        _make_use(healer, context), _TOUCH, (target,), check.chances[0].probability
    )
    return replace(
        forecast, chances=(*check.chances, *forecast.chances), lines=(*check.lines, *forecast.lines)
    )


def _give_first_aid(
    play: ArkanaPlay, state: ArkanaState, healer_id: str, target: str, modifier: int
) -> ArkanaState:
    state, is_in_reach = effect_targets.reach_targets(play, state, healer_id, _TOUCH, (target,))
    if not is_in_reach:
        return state
    healer, patient = state[healer_id], state[target]
    target_number = _compute_target(healer, play.context, modifier)
    result = rolls.roll_check(play.dice.by(healer), target_number.number)
    outcome = f"{healer.name} {'gives' if result.passed else 'fails at'} First Aid"
    outcome += f" {'to' if result.passed else 'on'} {patient.name}" if target != healer_id else ""
    log_check(play, healer, outcome, target_number, result, FIRST_AID, about=(patient,))
    state = state.replace_characters(replace(patient, had_first_aid=True))
    if result.passed:
        use = _make_use(healer, play.context)
        state = effect_targets.affect_targets(play, state, healer_id, use, _TOUCH, (target,), AWAY)
    return COMBAT.spend_action(play, state, healer_id)
