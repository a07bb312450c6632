"""Combat offers on a character's sheet: equipment, standing orders and the less common actions."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any, get_args

from tablekeep.games.arple.actions import combat_actions, combat_offers
from tablekeep.games.arple.actions.gm_effects import list_gm_effect_offers
from tablekeep.games.arple.actions.movement import get_move_squares
from tablekeep.games.arple.actions.turns import COMBAT, get_combat_refusal
from tablekeep.games.arple.mechanics import combat_stats, status_effects
from tablekeep.games.arple.mechanics.conditions import is_out
from tablekeep.games.arple.mechanics.inventory import has_mount
from tablekeep.games.arple.mechanics.missiles import get_loaded_ammunition
from tablekeep.games.arple.pack_schema import ArpleContext
from tablekeep.games.arple.state import (
    DECISIONS_BY_TRAIT,
    ArpleCharacter,
    ArplePlay,
    ArpleState,
    ArpleViewContext,
)
from tablekeep.games.arple.views.messages import format_with_article
from tablekeep.rules.dice_source import StandingOrder
from tablekeep.rules.fields import Field, Option
from tablekeep.rules.offers import Offer

_ORDER_OPTIONS = tuple(Option(order, order.capitalize()) for order in get_args(StandingOrder))


def list_combat_sheet_offers(
    view_context: ArpleViewContext, actor: ArpleCharacter
) -> Iterator[Offer]:
    state = view_context.state
    refusal = get_combat_refusal(state, actor)
    yield from _list_equipment_offers(actor, view_context.context, refusal)
    if fields := _make_order_fields(actor):
        run = partial(_set_standing_orders, character_id=actor.id)
        rules = ("Standing orders",)
        yield Offer("orders", "Standing orders", run, fields=fields, group="Combat", rules=rules)
    if state.is_fighting(actor.id) and not is_out(actor):
        yield from _list_fight_offers(view_context, actor, refusal)
    if view_context.viewer.gm:
        yield from list_gm_effect_offers(actor, view_context.context)


def _list_equipment_offers(
    actor: ArpleCharacter, context: ArpleContext, refusal: str
) -> Iterator[Offer]:
    make_offer = partial(Offer, group="Combat", refusal=refusal, rules=("Weapons",))
    wield = partial(combat_actions.wield_weapons, character_id=actor.id)
    for wield_offer in combat_offers.list_wield_offers(actor, context, refusal, "Combat"):
        yield replace(wield_offer, id=wield_offer.id.replace("wield", "take-up", 1))
    if len(actor.in_hand) > 1:
        yield make_offer("one-hand", "Free one hand", partial(wield, in_hand=actor.in_hand[:1]))
    if actor.in_hand:
        yield make_offer("unarmed", "Put weapons away", partial(wield, in_hand=()))
    for name in actor.ammunition:
        if name != get_loaded_ammunition(actor, context):
            load = _make_update_handler(
                actor, f"reaches for {format_with_article(name)}", "Ammunition", loaded=name
            )
            yield make_offer(
                f"load:{name}", f"Load {name}", load, refusal="", rules=("Ammunition",)
            )
    if actor.shield:
        yield _make_shield_offer(actor, refusal)
    label, action_text = ("Dismount", "dismounts") if actor.mounted else ("Mount up", "mounts up")
    if not (actor.mounted or has_mount(actor, context.content)):
        refusal = refusal or f"{actor.name} has no horse."
    if not actor.stat_line:
        yield make_offer(
            "mount",
            label,
            _make_update_handler(actor, action_text, "Horses", mounted=not actor.mounted),
            refusal=refusal,
            rules=("Horses",),
        )


def _make_shield_offer(actor: ArpleCharacter, refusal: str) -> Offer:
    if actor.shield_mode == "dice":
        label = "Use the shield as armour"
        run = _make_update_handler(
            actor, "shelters behind the shield", "Shields", shield_mode="armour"
        )
    else:
        label = "Use the shield for defence dice"
        run = _make_update_handler(
            actor, "readies the shield to parry", "Shields", shield_mode="dice"
        )
        if not combat_stats.can_parry_with_shield(actor):
            refusal = refusal or "Taking the dice needs Shield 1."
    return Offer("shield-mode", label, run, group="Combat", refusal=refusal, rules=("Shields",))


def _list_fight_offers(
    view_context: ArpleViewContext, actor: ArpleCharacter, refusal: str
) -> Iterator[Offer]:
    state = view_context.state
    make_offer = partial(Offer, group="In this fight", refusal=refusal, rules=("Leaving a fight",))
    run = partial(combat_actions.take_run_action, character_id=actor.id)
    yield make_offer("run", f"Run {get_move_squares(actor)} more squares", run, rules=("Moving",))
    yield make_offer("flee", "Flee", partial(combat_actions.flee_fight, character_id=actor.id))
    yield make_offer(
        "surrender", "Surrender", partial(combat_actions.surrender_fight, character_id=actor.id)
    )
    if status_effects.can_frenzy(actor) and (
        refusal or actor.get_standing_order("frenzy") == "never"
    ):
        yield replace(combat_offers.make_frenzy_offer(actor, refusal), group="In this fight")
    enemies = combat_offers.list_enemies(view_context, actor)
    if combat_offers.is_shooting(actor, view_context.context):
        for attack in combat_offers.list_melee_offers(view_context, actor, enemies, refusal):
            yield replace(attack, group="Fight bare-handed")
    excluded_ids = {actor.id, *(enemy.id for enemy in enemies)}
    allies = [
        fighter
        for fighter in COMBAT.list_active_fighters(state)
        if fighter.id not in excluded_ids and view_context.viewer.can_see(fighter)
    ]
    for list_attack_offers in (combat_offers.list_melee_offers, combat_offers.list_shot_offers):
        for attack in list_attack_offers(view_context, actor, allies, refusal):
            yield replace(attack, group="Turn on a friend")


def _make_order_fields(actor: ArpleCharacter) -> tuple[Field, ...]:
    options = _ORDER_OPTIONS[:2] if actor.npc else _ORDER_OPTIONS
    return tuple(
        Field(
            "choice",
            decision,
            label,
            actor.get_standing_order(decision),
            options=options,
            rule=trait,
        )
        for trait, (decision, label) in DECISIONS_BY_TRAIT.items()
        if actor.has_trait(trait)
    )


def _set_standing_orders(
    play: ArplePlay, state: ArpleState, character_id: str, **orders: StandingOrder
) -> ArpleState:
    actor = replace(state[character_id], orders=replace(state[character_id].orders, **orders))
    calculation = [f"{field.label}: {field.default}" for field in _make_order_fields(actor)]
    text = f"{actor.name}’s standing orders change."
    play.whisper(text, to=(character_id,), calculation=calculation, rules=("Standing orders",))
    return state.replace_characters(actor)


def _make_update_handler(
    actor: ArpleCharacter, action_text: str, rule: str, **changes: object
) -> partial[ArpleState]:
    return partial(
        _update_character,
        character_id=actor.id,
        action_text=action_text,
        rule=rule,
        changes=changes,
    )


def _update_character(
    play: ArplePlay,
    state: ArpleState,
    character_id: str,
    action_text: str,
    rule: str,
    changes: dict[str, Any],
) -> ArpleState:
    play.tell_about(
        state[character_id], f"{state[character_id].name} {action_text}.", rules=(rule,)
    )
    return state.replace_characters(replace(state[character_id], **changes))
