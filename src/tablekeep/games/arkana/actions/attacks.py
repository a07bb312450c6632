"""Attacks: a check on the weapon's skill or DEX, then its damage dice less armour."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from tablekeep.dice import odds
from tablekeep.games.arkana.actions import health
from tablekeep.games.arkana.actions.checks import MODIFIER_FIELD
from tablekeep.games.arkana.actions.effects import EffectUse, apply_effect
from tablekeep.games.arkana.actions.movement import MOVEMENT_TRACKER
from tablekeep.games.arkana.actions.turns import COMBAT
from tablekeep.games.arkana.content_models.items import UNARMED, ArkanaWeapon
from tablekeep.games.arkana.mechanics import effects, rolls
from tablekeep.games.arkana.mechanics.derived_stats import (
    build_attack_profile,
    compute_attack_target,
    compute_stats,
    get_usable_weapons,
    list_damage_terms,
)
from tablekeep.games.arkana.mechanics.items import find_weapon
from tablekeep.games.arkana.mechanics.positioning import (
    COVER,
    UNSEEN,
    Override,
    get_shot_refusal,
    list_attack_circumstances,
)
from tablekeep.games.arkana.pack_schema import ArkanaPack
from tablekeep.games.arkana.state import (
    ArkanaCharacter,
    ArkanaContext,
    ArkanaPlay,
    ArkanaState,
    ArkanaViewContext,
)
from tablekeep.games.arkana.views.effect_descriptions import describe_wound_effect
from tablekeep.games.arkana.views.messages import format_terms, log_check
from tablekeep.rules.combat.movement import ApproachPlan, ApproachPlanner
from tablekeep.rules.combat.sightings import record_sightings
from tablekeep.rules.fields import Field, Option, make_options
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.offers import Chance, Forecast, Offer
from tablekeep.rules.views import Term
from tablekeep.rules.words import UNSEEN_NAME, format_signed

_BONUS_FIELD = replace(MODIFIER_FIELD, name="bonus", label="Extra damage")
_MOVE_ON_FIELD = Field("toggle", "move_on", "Keep the turn, to move afterwards", False, tucked=True)
_OVERRIDE_OPTIONS = (Option("auto", "From the map"), Option("yes", "Yes"), Option("no", "No"))
_CIRCUMSTANCE_FIELDS = tuple(
    Field("choice", name, str(term), "auto", options=_OVERRIDE_OPTIONS, rule="Attacks", tucked=True)
    for name, term in (("unseen", UNSEEN), ("cover", COVER))
)

_Planner = ApproachPlanner[ArkanaCharacter, ArkanaState, ArkanaPack]


def list_attack_offers(
    view_context: ArkanaViewContext, attacker: ArkanaCharacter, defenders: Iterable[ArkanaCharacter]
) -> Iterator[Offer]:
    state, context = view_context.state, view_context.context
    planner = ApproachPlanner(MOVEMENT_TRACKER, state, context, view_context.board, attacker)
    refusal = COMBAT.get_action_refusal(state, attacker, context)
    for defender in defenders:
        yield _make_attack_offer(view_context, planner, attacker, defender, refusal)


def _make_attack_offer(
    view_context: ArkanaViewContext,
    planner: _Planner,
    attacker: ArkanaCharacter,
    defender: ArkanaCharacter,
    refusal: str,
) -> Offer:
    """The default weapon is the wielded one or, if that cannot reach, a carried one that can."""
    context, board = view_context.context, view_context.board
    weapons = get_usable_weapons(attacker, context)
    can_see_stats = view_context.viewer.can_see_stats(defender)
    known_defence = _list_defence_terms(defender, context, include_secret=can_see_stats)

    def plan_attack(weapon: ArkanaWeapon) -> ApproachPlan:
        if weapon.range:
            return ApproachPlan(refusal=get_shot_refusal(board, attacker, defender, weapon))
        return planner.plan_approach(defender)

    def list_circumstances(approach: ApproachPlan, *overrides: Override) -> tuple[Term, ...]:
        moved_board = board.place_token(attacker.id, approach.square) if approach.square else board
        terms = list_attack_circumstances(moved_board, attacker.id, defender.id, *overrides)
        return (*terms, *known_defence) if known_defence else terms

    def build_forecast(
        weapon: str, modifier: int, bonus: int, move_on: bool, unseen: Override, cover: Override
    ) -> Forecast:
        approach = plan_attack(weapons[weapon])
        visible_defender = defender if can_see_stats else None
        circumstances = list_circumstances(approach, unseen, cover)
        forecast = _forecast_attack(
            attacker, visible_defender, context, weapon, modifier, bonus, circumstances
        )
        if defender.turn.is_dodging and not can_see_stats:
            warning = f"{defender.name} is dodging, which these odds leave out."
            forecast = replace(forecast, warning=warning)
        return replace(forecast, refusal=approach.refusal) if approach.refusal else forecast

    default_weapon, *others = weapons.values()
    approach = plan_attack(default_weapon)
    for weapon in others if approach.refusal else ():
        if weapon is not UNARMED and not (alternative := plan_attack(weapon)).refusal:
            default_weapon, approach = weapon, alternative
            break
    terms = () if approach.refusal else list_circumstances(approach)
    details = (f"{default_weapon.name}, {default_weapon.damage}", *map(str, terms))
    return Offer(
        f"attack:{defender.id}",
        f"Attack {defender.name}",
        partial(resolve_attack, attacker_id=attacker.id, defender_id=defender.id),
        fields=_make_attack_fields(attacker, context, default_weapon.name),
        forecast=build_forecast,
        detail=approach.format_detail(" · ".join(details)),
        group="Attack",
        target=defender.id,
        refusal=refusal or approach.refusal,
        rules=("Attacks",),
    )


def resolve_attack(
    play: ArkanaPlay,
    state: ArkanaState,
    attacker_id: str,
    defender_id: str,
    weapon: str,
    modifier: int = 0,
    bonus: int = 0,
    move_on: bool = False,
    unseen: Override = "auto",
    cover: Override = "auto",
) -> ArkanaState:
    """Roll and log an attack with the weapon named `weapon`, and spend an action.

    A melee attack first walks into reach. `bonus` is added to the damage. For `move_on`, see
    `ArkanaCombat.spend_action`.
    """
    context = play.context
    attack_weapon = get_usable_weapons(state[attacker_id], context)[weapon]
    if attack_weapon.range:
        play.refuse_once(
            get_shot_refusal(
                play.board.actual, state[attacker_id], state[defender_id], attack_weapon
            )
        )
    else:
        state, is_in_reach = MOVEMENT_TRACKER.approach_target(play, state, attacker_id, defender_id)
        if not is_in_reach:
            return state
    attacker, defender = state[attacker_id], state[defender_id]
    circumstances = list_attack_circumstances(
        play.board.actual, attacker_id, defender_id, unseen, cover
    )
    defence = _list_defence_terms(defender, context, include_secret=True)
    circumstances += defence
    check, hit = rolls.roll_attack(
        play.dice.by(attacker, defender),
        build_attack_profile(attacker, context, attack_weapon, modifier, bonus, circumstances),
        compute_stats(defender, context).protection,
    )
    is_carried = weapon in attacker.inventory and find_weapon(context.content, weapon) is not None
    weapon_text = f" ({weapon})" if is_carried or not attacker.stat_line else ""
    weapon_text += f", for {format_signed(bonus)} damage" if bonus and hit else ""
    outcome = f"{attacker.name} {'hits' if hit else 'misses'} {defender.name}{weapon_text}"
    target = compute_attack_target(attacker, context, attack_weapon, modifier, circumstances)
    # The target number would reveal the defender's hidden stats, such as AGL when dodging.
    has_secret_terms = (
        defender.stats_hidden
        and not attacker.is_secret
        and defence != _list_defence_terms(defender, context, include_secret=False)
    )
    subject = defender if has_secret_terms else attacker
    log_check(play, subject, outcome, target, check, "Attacks", about=(defender,))
    if attacker.is_secret and not defender.is_secret:
        play.tell(
            f"{UNSEEN_NAME} attacks {defender.name}, and {'hits' if hit else 'misses'}.",
            rules=("Attacks",),
        )
    state = record_sightings(state, play.board.actual, defender, [attacker_id])
    state = state.replace_characters(replace(attacker, weapon=weapon if is_carried else ""))
    if hit:
        terms = () if attacker.stats_hidden else list_damage_terms(attacker, context, attack_weapon)
        calculation = (", ".join((attack_weapon.damage, *map(str, terms))),) if terms else ()
        state = state.replace_characters(health.apply_damage(play, defender, hit, calculation))
    if hit and hit.damage:
        for name, effect in effects.list_wound_effects(attacker, context, attack_weapon):
            if not state[defender_id].is_down:
                state = apply_effect(play, state, EffectUse(name, effect), attacker_id, defender_id)
        state = state.replace_characters(effects.consume_coating(state[attacker_id]))
    return COMBAT.spend_action(play, state, attacker_id, move_on=move_on)


def _list_defence_terms(
    defender: ArkanaCharacter, context: ArkanaContext, *, include_secret: bool
) -> tuple[Term, ...]:
    """Only the terms of conditions are public. Those of a dodge or of gear are stats."""
    terms = compute_stats(defender, context).defence_modifiers
    return tuple(term for term in terms if include_secret or defender.has_condition(term.label))


@cache_by_identity
def _make_attack_fields(
    character: ArkanaCharacter, context: ArkanaContext, default_weapon: str
) -> tuple[Field, ...]:
    names = tuple(get_usable_weapons(character, context))
    weapon_field = Field(
        "choice", "weapon", "With", default_weapon, options=make_options(*names), tucked=True
    )
    return (weapon_field, MODIFIER_FIELD, _BONUS_FIELD, _MOVE_ON_FIELD, *_CIRCUMSTANCE_FIELDS)


@cache_by_identity
def _forecast_attack(
    attacker: ArkanaCharacter,
    defender: ArkanaCharacter | None,
    context: ArkanaContext,
    weapon: str,
    modifier: int,
    bonus: int,
    circumstances: tuple[Term, ...],
) -> Forecast:
    """`defender` is None if the viewer may not see the defender's stats."""
    attack_weapon = get_usable_weapons(attacker, context)[weapon]
    target = compute_attack_target(attacker, context, attack_weapon, modifier, circumstances)
    protection = compute_stats(defender, context).protection if defender else 0
    profile = build_attack_profile(attacker, context, attack_weapon, modifier, bonus, circumstances)
    bonus = profile.damage_bonus
    wound_lines = tuple(
        f"{name}. {describe_wound_effect(effect)}."
        for name, effect in effects.list_wound_effects(attacker, context, attack_weapon)
    )
    chances = [Chance("Hit", rolls.compute_pass_probability(profile.target_number))]
    damage_text = f"{weapon}: {attack_weapon.damage}{' ' + format_signed(bonus) if bonus else ''}"
    if defender is None:
        return Forecast(
            tuple(chances),
            (f"{damage_text}, less any armour.", f"{format_terms(target)}.", *wound_lines),
        )
    weights = odds(profile.damage_dice).weights
    total_weight, damage_sum, felling_weight = sum(weights.values()), 0, 0
    for total, weight in weights.items():
        damage = rolls.apply_armour(total + bonus, protection).damage
        damage_sum += damage * weight
        felling_weight += weight * (damage >= defender.injury_points)
    incapacitation_probability = chances[0].probability * Fraction(felling_weight, total_weight)
    if incapacitation_probability:
        chances.append(
            Chance(
                "Fell them by the blow alone" if wound_lines else "Fell them",
                incapacitation_probability,
            )
        )
    mean_damage = damage_sum / total_weight
    armour_text = f" less armour {protection}" if protection else ""
    lines = (
        f"{damage_text}{armour_text}, {mean_damage:.1f} on an average hit.",
        f"{format_terms(target)}.",
        *wound_lines,
    )
    return Forecast(tuple(chances), lines)
