"""The combat offers on a fighter's main screen."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tablekeep.games.arple.actions import attack_forecasts, combat_actions, movement
from tablekeep.games.arple.actions.missile_recovery import make_recovery_offer
from tablekeep.games.arple.actions.turns import COMBAT, begin_frenzy, get_combat_refusal
from tablekeep.games.arple.mechanics import combat_stats, missiles, positioning, status_effects
from tablekeep.games.arple.mechanics.conditions import (
    BURNING,
    PINNED,
    find_grounding_condition,
    is_open_to_backstab,
    is_out,
)
from tablekeep.games.arple.mechanics.inventory import select_in_hand
from tablekeep.games.arple.mechanics.missiles import Shot
from tablekeep.games.arple.pack_schema import ArpleContext
from tablekeep.games.arple.state import (
    BACKSTAB,
    DEADLY_AIM,
    FRENZY,
    ArpleCharacter,
    ArpleViewContext,
)
from tablekeep.rules.combat.movement import ApproachPlan, ApproachPlanner, get_line_of_sight_refusal
from tablekeep.rules.fields import Field, Option, make_options
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.offers import Forecast, Offer
from tablekeep.rules.words import format_list

_make_collapsed_field = partial(Field, tucked=True)
_make_modifier_field = partial(_make_collapsed_field, "number", default=0, low=-10, high=10)
_make_stress_field = partial(
    _make_collapsed_field,
    "number",
    default=0,
    high=10,
    help="A penalty that comes from stress. Composure of 8 or more ignores it.",
    rule="Stress in a fight",
)
MODIFIERS = (
    _make_modifier_field("modifier", "Modifier"),
    _make_stress_field("stress", "Stress"),
    _make_modifier_field("bonus", "Extra damage"),
)
GM_MODIFIERS = (
    *MODIFIERS,
    _make_modifier_field("defender_modifier", "Defender’s modifier"),
    _make_stress_field("defender_stress", "Defender’s stress"),
)
_CIRCUMSTANCES = _make_collapsed_field(
    "many",
    "circumstances",
    "In the target’s favour",
    (),
    options=tuple(Option(name, name.capitalize()) for name in missiles.CIRCUMSTANCES),
    help="Each is +1 for the target. They are filled in from the map.",
    rule="Missiles",
)
_OTHER_MODIFIER = _make_modifier_field("other", "Any other modifier for the target")
_FLAMMABLE = _make_collapsed_field(
    "toggle", "flammable", "The target can burn", True, rule="Ammunition"
)
_POISON = _make_collapsed_field(
    "dice", "poison", "Poison damage, if it holds any", "", rule="Ammunition"
)


def list_combat_offers(view_context: ArpleViewContext, actor: ArpleCharacter) -> Iterator[Offer]:
    state = view_context.state
    if state.fight is None or actor.id not in state.fight:
        if actor.combat_state.spent_missiles and state.fight is None:
            yield make_recovery_offer(actor, view_context.context)
        if actor.combat_state.lodged_arrows:
            yield _make_pull_arrow_offer(actor, "")
        return
    if is_out(actor):
        if state.fight.turn == actor.id:
            yield COMBAT.make_end_turn_offer(state, actor)
        return
    refusal = get_combat_refusal(state, actor)
    enemies = list_enemies(view_context, actor)
    if (
        not refusal
        and status_effects.can_frenzy(actor)
        and actor.get_standing_order("frenzy") != "never"
    ):
        yield make_frenzy_offer(actor, "")
    if not is_shooting(actor, view_context.context):
        yield from list_melee_offers(view_context, actor, enemies, refusal)
    yield from list_shot_offers(view_context, actor, enemies, refusal)
    if state.fight.turn == actor.id:
        yield from list_wield_offers(actor, view_context.context, refusal, "Draw")
        yield from _list_aim_offers(view_context, actor, enemies, refusal)
        yield from _list_condition_removal_offers(actor, refusal)
        yield replace(COMBAT.make_end_turn_offer(state, actor), group="Turn")


def list_enemies(view_context: ArpleViewContext, actor: ArpleCharacter) -> list[ArpleCharacter]:
    """Return the visible opponents in roster order, so that Raider 1 precedes Raider 2."""
    opposing = {enemy.id for enemy in COMBAT.list_opponents(view_context.state, actor)}
    return [character for character in view_context.visible if character.id in opposing]


def is_shooting(actor: ArpleCharacter, context: ArpleContext) -> bool:
    """Return whether `actor` holds a loaded bow. Melee offers then move to the sheet."""
    shot = missiles.prepare_equipped_shot(actor, context, "")
    return bool(shot and shot.ammunition)


def list_melee_offers(
    view_context: ArpleViewContext,
    actor: ArpleCharacter,
    targets: Sequence[ArpleCharacter],
    refusal: str,
) -> Iterator[Offer]:
    state, context, viewer = view_context.state, view_context.context, view_context.viewer
    planner = ApproachPlanner(movement.MOVEMENT_TRACKER, state, context, view_context.board, actor)
    if combat_stats.build_backstab(actor, context):
        for target in filter(is_open_to_backstab, targets):
            approach = planner.plan_approach(target)
            yield _make_backstab_offer(view_context, actor, target, approach, refusal)
    if not combat_stats.build_melee_profile(actor, context, "attack", 0).dice_count:
        refusal = refusal or f"{actor.name} has no attack dice left, and can only defend."
    weapon = combat_stats.get_melee_weapon(actor, context)
    weapon_name = weapon.name if weapon else "" if actor.stat_line else "Unarmed"
    spent_warning = _get_spent_warning(view_context, actor)
    for target in targets:
        approach = planner.plan_approach(target)
        yield _make_melee_offer(
            actor,
            target,
            context,
            viewer.gm,
            viewer.can_see_stats(target),
            approach.format_detail(weapon_name),
            approach.refusal if refusal else spent_warning,
            refusal or approach.refusal,
        )


def list_shot_offers(
    view_context: ArpleViewContext,
    actor: ArpleCharacter,
    targets: Sequence[ArpleCharacter],
    refusal: str,
) -> Iterator[Offer]:
    if shot := missiles.prepare_equipped_shot(actor, view_context.context, ""):
        adjacent_enemies = positioning.list_adjacent(
            view_context.board, actor, COMBAT.list_opponents(view_context.state, actor)
        )
        for target in targets:
            map_circumstances = positioning.list_shot_circumstances(
                view_context.board, actor, target, shot.range, adjacent_enemies
            )
            stats_visible = view_context.viewer.can_see_stats(target)
            yield _make_shot_offer(
                actor,
                target,
                view_context.context,
                stats_visible,
                shot,
                _get_spent_warning(view_context, actor),
                refusal or get_line_of_sight_refusal(view_context.board, actor, target),
                *map_circumstances,
            )


def make_frenzy_offer(actor: ArpleCharacter, refusal: str) -> Offer:
    effect = "+1 attack die, +1 damage, −1 defence die, for 1d6 rounds."
    return Offer(
        "frenzy",
        "Fly into a frenzy",
        partial(begin_frenzy, character_id=actor.id),
        forecast=partial(Forecast, lines=(effect,)),
        detail="Free, and once a fight",
        group="Before you act",
        refusal=refusal,
        rules=(FRENZY,),
    )


def list_wield_offers(
    actor: ArpleCharacter, context: ArpleContext, refusal: str, group: str
) -> Iterator[Offer]:
    for weapon in combat_stats.list_carried_weapons(actor, context):
        in_hand = select_in_hand(weapon, actor.weapons)
        if in_hand != actor.in_hand:
            yield Offer(
                f"wield:{weapon.name}",
                f"Take up {weapon.name}{' × 2' * (len(in_hand) > 1)}",
                partial(combat_actions.wield_weapons, character_id=actor.id, in_hand=in_hand),
                detail="Free",
                group=group,
                refusal=refusal,
                rules=("Weapons",),
            )


@cache_by_identity
def _make_melee_offer(
    actor: ArpleCharacter,
    target: ArpleCharacter,
    context: ArpleContext,
    is_gm: bool,
    stats_visible: bool,
    detail: str,
    warning: str,
    refusal: str,
) -> Offer:
    def build_forecast(is_preview: bool = False, **values: int) -> Forecast:
        attack = combat_stats.prepare_exchange(actor, target, context, **values)
        forecast = attack_forecasts.forecast_exchange(
            actor, target, attack, stats_visible, is_preview
        )
        return _prepend_warning(forecast, warning)

    return Offer(
        f"attack:{target.id}",
        f"Attack {target.name}",
        partial(combat_actions.attack_in_melee, character_id=actor.id, target_id=target.id),
        fields=GM_MODIFIERS if is_gm else MODIFIERS,
        forecast=build_forecast,
        preview_forecast=partial(build_forecast, is_preview=True),
        detail=detail,
        group="Attack",
        target=target.id,
        refusal=refusal,
        rules=("Melee",),
    )


def _make_backstab_offer(
    view_context: ArpleViewContext,
    actor: ArpleCharacter,
    target: ArpleCharacter,
    approach: ApproachPlan,
    refusal: str,
) -> Offer:
    context, stats_visible = view_context.context, view_context.viewer.can_see_stats(target)

    def build_forecast(is_preview: bool = False, **values: int) -> Forecast:
        attack = combat_stats.prepare_backstab(actor, target, context, **values)
        forecast = attack_forecasts.forecast_backstab(
            actor, target, attack, stats_visible, is_preview
        )
        return _prepend_warning(forecast, _get_spent_warning(view_context, actor))

    return Offer(
        f"backstab:{target.id}",
        f"Backstab {target.name}",
        partial(combat_actions.attempt_backstab, character_id=actor.id, target_id=target.id),
        fields=MODIFIERS,
        forecast=build_forecast,
        preview_forecast=partial(build_forecast, is_preview=True),
        detail=approach.format_detail(""),
        group=BACKSTAB,
        target=target.id,
        refusal=refusal or approach.refusal,
        rules=(BACKSTAB,),
    )


@cache_by_identity
def _make_shot_offer(
    actor: ArpleCharacter,
    target: ArpleCharacter,
    context: ArpleContext,
    stats_visible: bool,
    shot: Shot,
    warning: str,
    refusal: str,
    *map_circumstances: str,
) -> Offer:
    """`map_circumstances` become the default of the `circumstances` field."""
    circumstances = (
        replace(_CIRCUMSTANCES, default=map_circumstances) if map_circumstances else _CIRCUMSTANCES
    )

    def build_forecast(is_preview: bool = False, **values: Any) -> Forecast:
        prepared_shot, ranged_target = missiles.prepare_shot(actor, target, context, **values)
        forecast = attack_forecasts.forecast_shot(
            actor, target, prepared_shot, ranged_target, stats_visible, is_preview
        )
        if names := missiles.filter_circumstances(actor, values.get("circumstances", ())):
            line = f"The target has +{len(names)} for {format_list(names)}."
            forecast = replace(forecast, lines=(*forecast.lines, line))
        return _prepend_warning(forecast, warning)

    ammunition_text = (
        f"{shot.ammunition} × {actor.ammunition[shot.ammunition]}" if shot.ammunition else ""
    )
    return Offer(
        f"shoot:{target.id}",
        f"{'Throw at' if shot.thrown else 'Shoot'} {target.name}",
        partial(combat_actions.shoot_missile, character_id=actor.id, target_id=target.id),
        fields=(
            *_make_ammunition_fields(actor, context),
            circumstances,
            _OTHER_MODIFIER,
            *MODIFIERS,
        ),
        forecast=build_forecast,
        preview_forecast=partial(build_forecast, is_preview=True),
        detail=" · ".join(filter(None, (ammunition_text or shot.weapon, *map_circumstances))),
        group="Throw" if shot.thrown else "Shoot",
        target=target.id,
        refusal=refusal,
        rules=("Missiles",),
    )


@cache_by_identity
def _make_ammunition_fields(actor: ArpleCharacter, context: ArpleContext) -> tuple[Field, ...]:
    weapon = combat_stats.get_equipped_weapon(actor, context)
    if not (kinds := missiles.list_ammunition(actor, context, weapon) if weapon else []):
        return ()
    names = make_options(*(kind.name for kind in kinds))
    return (
        _make_collapsed_field("choice", "ammunition", "Ammunition", kinds[0].name, options=names),
        *([_FLAMMABLE] if any(kind.burns for kind in kinds) else []),
        *([_POISON] if any(kind.holds_poison for kind in kinds) else []),
    )


def _list_aim_offers(
    view_context: ArpleViewContext,
    actor: ArpleCharacter,
    enemies: Sequence[ArpleCharacter],
    refusal: str,
) -> Iterator[Offer]:
    shot = missiles.prepare_equipped_shot(actor, view_context.context, "")
    for target in (
        enemies if shot and shot.allows_deadly_aim and actor.has_trait(DEADLY_AIM) else ()
    ):
        yield Offer(
            f"aim:{target.id}",
            f"Aim at {target.name}",
            partial(combat_actions.take_aim, character_id=actor.id, target_id=target.id),
            detail="+1 to hit, +2 damage",
            group="Aim",
            target=target.id,
            refusal=refusal or get_line_of_sight_refusal(view_context.board, actor, target),
            rules=(DEADLY_AIM,),
        )


def _list_condition_removal_offers(actor: ArpleCharacter, refusal: str) -> Iterator[Offer]:
    make_offer = partial(Offer, group="Turn", refusal=refusal, rules=("Ammunition",))
    if condition := find_grounding_condition(actor):
        label = "Get free" if condition == PINNED else "Get up"
        yield make_offer("get-up", label, partial(combat_actions.get_up, character_id=actor.id))
    if actor.has_condition(BURNING):
        yield make_offer(
            "put-out-fire",
            "Put out the fire",
            partial(combat_actions.put_out_fire, character_id=actor.id),
        )
    if actor.combat_state.lodged_arrows:
        yield _make_pull_arrow_offer(actor, refusal)


def _make_pull_arrow_offer(actor: ArpleCharacter, refusal: str) -> Offer:
    cost = f"Gives back an attack die, and does {actor.combat_state.lodged_arrows[0]} damage."
    return Offer(
        "pull-arrow",
        "Pull out an arrow",
        partial(combat_actions.pull_arrow, character_id=actor.id),
        forecast=partial(Forecast, lines=(cost,)),
        group="Turn",
        refusal=refusal,
        rules=("Ammunition",),
    )


def _get_spent_warning(view_context: ArpleViewContext, actor: ArpleCharacter) -> str:
    """A waiting fighter's forecasts are those of their next turn, which has a new move."""
    is_waiting = COMBAT.get_turn_refusal(view_context.state, actor)
    return "" if is_waiting else movement.get_action_spent_warning(actor)


def _prepend_warning(forecast: Forecast, warning: str) -> Forecast:
    return (
        replace(forecast, warning=f"{warning} {forecast.warning}".strip()) if warning else forecast
    )
