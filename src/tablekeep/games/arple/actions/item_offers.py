"""Offers and forecasts for using gear."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import islice

from tablekeep.dice import odds
from tablekeep.games.arple.actions import item_use
from tablekeep.games.arple.actions.fields import MODIFIER, make_character_field
from tablekeep.games.arple.actions.turns import COMBAT, get_action_refusal
from tablekeep.games.arple.content_models.items import Gear
from tablekeep.games.arple.effect_model import Effect
from tablekeep.games.arple.mechanics import damage, effects, missiles
from tablekeep.games.arple.mechanics.checks import roll_attribute_check
from tablekeep.games.arple.mechanics.combat_stats import build_armour_profile
from tablekeep.games.arple.mechanics.conditions import DEAD, is_out
from tablekeep.games.arple.mechanics.derived_stats import compute_max_health
from tablekeep.games.arple.mechanics.item_use import count_item, list_usable_items, prepare_throw
from tablekeep.games.arple.mechanics.poisons import build_venom, list_coatable_items
from tablekeep.games.arple.state import ArpleCharacter, ArpleViewContext
from tablekeep.games.arple.views.effect_descriptions import describe_effect
from tablekeep.rules.enumeration import chance_that, outcomes
from tablekeep.rules.fields import Field, make_choice_field, make_options
from tablekeep.rules.offers import Chance, Forecast, Offer, make_empty_forecast

GROUP = "Items"
MAX_MAIN_OFFERS = 2

_USED_UP = Field("toggle", "used_up", "This uses it up", False)


def list_main_item_offers(view_context: ArpleViewContext, actor: ArpleCharacter) -> Iterator[Offer]:
    """Yield offers for the few items that help now, cures first. The sheet has them all."""
    state, items = view_context.state, list_usable_items(actor, view_context.context)
    if not items or get_action_refusal(state, actor):
        return
    needed = [item for item in items if _find_patient(view_context, actor, item)]
    if state.is_fighting(actor.id):
        needed += [item for item in items if item not in needed and _serves_in_fight(actor, item)]
    offers = (_make_use_offer(view_context, actor, item) for item in needed)
    yield from islice(filter(None, offers), MAX_MAIN_OFFERS)


def list_sheet_item_offers(
    view_context: ArpleViewContext, actor: ArpleCharacter
) -> Iterator[Offer]:
    if not actor.gear:
        return
    for item in list_usable_items(actor, view_context.context):
        if offer := _make_use_offer(view_context, actor, item):
            yield offer
    carried = map(view_context.context.content.gear.get, actor.gear)
    for item in {item.name: item for item in carried if item and item.poison}.values():
        yield from _list_poison_offers(view_context, actor, item)
    yield Offer(
        "use",
        "Use an item",
        partial(item_use.use_any_item, character_id=actor.id),
        fields=(make_choice_field("item", "What", make_options(*actor.gear)), _USED_UP),
        group=GROUP,
        rules=item_use.RULES,
    )


def _serves_in_fight(actor: ArpleCharacter, item: Gear) -> bool:
    effect = item.use_effect
    is_boost = effect and effect.modifiers and not actor.has_condition(effect.condition_name)
    return item.is_thrown or bool(is_boost)


def _list_living(view_context: ArpleViewContext) -> list[ArpleCharacter]:
    return [
        character
        for character in view_context.visible
        if not (character.inactive or character.has_condition(DEAD))
    ]


def _find_patient(
    view_context: ArpleViewContext, actor: ArpleCharacter, item: Gear
) -> ArpleCharacter | None:
    """Return a fallen companion within reach whom `item` heals, or `actor` if it helps them."""
    state, effect = view_context.state, item.use_effect
    if effect is None or item.is_thrown:
        return None
    for member in state.party if effect.healing and not actor.npc else ():
        if (
            member.health <= 0
            and member.side == actor.side
            and not item_use.get_target_refusal(state, view_context.board, actor, member, item)
        ):
            return member
    is_hurt = actor.health < compute_max_health(actor, view_context.context).value
    is_helped = (
        (effect.healing and is_hurt)
        or (effect.mana and actor.mana < actor.max_mana)
        or effects.list_cured_conditions(actor, effect)
    )
    return actor if is_helped else None


def _list_targets(
    view_context: ArpleViewContext, actor: ArpleCharacter, item: Gear
) -> Sequence[ArpleCharacter]:
    """Return the possible targets, with the default first."""
    others = [character for character in _list_living(view_context) if character.id != actor.id]
    if item.is_thrown:
        standing = (character for character in others if not is_out(character))
        return sorted(standing, key=lambda character: character.side == actor.side)
    enemy_ids = {enemy.id for enemy in COMBAT.list_opponents(view_context.state, actor)}
    default = _find_patient(view_context, actor, item) or actor
    willing = (actor, *(character for character in others if character.id not in enemy_ids))
    return sorted(willing, key=lambda character: character.id != default.id)


def _make_use_offer(
    view_context: ArpleViewContext, actor: ArpleCharacter, item: Gear
) -> Offer | None:
    """Return None for thrown gear with nobody to throw it at."""
    if not (item.use_effect and (targets := _list_targets(view_context, actor, item))):
        return None
    target_field = make_character_field("target", "At" if item.is_thrown else "On", targets)
    label = f"Throw {item.name}" if item.is_thrown else f"Use {item.name}"
    if not item.is_thrown and targets[0].id != actor.id:
        label += f" on {targets[0].name}"
    forecast = partial(_forecast_use, view_context, actor, item)
    description = describe_effect(item.use_effect, view_context.context.content)
    count_text = "" if item.reusable else f" · {count_item(actor, item)} left"
    return Offer(
        f"use:{item.name}",
        label,
        partial(item_use.use_item, character_id=actor.id, item=item.name),
        fields=(replace(target_field, tucked=not item.is_thrown), MODIFIER),
        forecast=forecast,
        # The default target's refusal must not stop the choice of another.
        preview_forecast=lambda **values: replace(forecast(**values), refusal=""),
        detail=f"{description[:1].upper()}{description[1:]}{count_text}",
        group=GROUP,
        refusal=get_action_refusal(view_context.state, actor),
        rules=item_use.RULES,
    )


def _forecast_use(
    view_context: ArpleViewContext, user: ArpleCharacter, item: Gear, target: str, modifier: int
) -> Forecast:
    state, board, context = view_context.state, view_context.board, view_context.context
    recipient, chances, hit_probability = state[target], [], Fraction(1)
    if item.is_thrown:
        circumstances = item_use.list_throw_circumstances(state, board, user, recipient)
        attack = prepare_throw(user, recipient, context, circumstances, modifier)
        results = outcomes(missiles.roll_ranged_attack, attack)
        hit_probability, modifier = chance_that(results, lambda result: result.hit), 0
        chances.append(Chance("Hit", hit_probability))
    effect = item_use.get_modified_effect(item, modifier)
    lines = [
        f"{verb} {float(odds(notation).mean):.1f}{unit} on average."
        for verb, notation, unit in (
            ("Heals", effect.healing, ""),
            ("Restores", effect.mana, " mana"),
            ("Does", effect.damage, " damage"),
        )
        if notation
    ]
    warning = ""
    if view_context.viewer.can_see_stats(recipient):
        chances += _list_effect_chances(view_context, recipient, effect, hit_probability)
        if effect.healing and recipient.health >= compute_max_health(recipient, context).value:
            warning = f"{recipient.name} is not hurt."
    refusal = item_use.get_target_refusal(state, board, user, recipient, item)
    return Forecast(tuple(chances), tuple(lines), warning, refusal)


def _list_effect_chances(
    view_context: ArpleViewContext, target: ArpleCharacter, effect: Effect, probability: Fraction
) -> Iterator[Chance]:
    """`probability` is that of `effect` reaching `target`."""
    context = view_context.context
    if effect.save:
        save_target = effects.compute_save_target(target, context, effect).value
        probability *= 1 - chance_that(outcomes(roll_attribute_check, save_target))
        yield Chance("Takes hold", probability)
    if (
        effect.healing
        and (missing := compute_max_health(target, context).value - target.health) > 0
    ):
        healing = odds(effect.healing)
        if full := healing.at_least(missing):
            yield Chance("Full health", probability * full)
        else:
            amount = int(healing.mean)
            yield Chance(f"Heals {amount}+", probability * healing.at_least(amount))


def _list_poison_offers(
    view_context: ArpleViewContext, actor: ArpleCharacter, item: Gear
) -> Iterator[Offer]:
    state = view_context.state
    make_offer = partial(
        Offer, group=GROUP, refusal=get_action_refusal(state, actor), rules=item_use.POISON_RULES
    )
    if weapons := list_coatable_items(actor, view_context.context):
        weapon_field = make_choice_field("weapon", "On", make_options(*weapons))
        yield make_offer(
            f"coat:{item.name}",
            f"Put {item.name} on {f'the {weapons[0]}' if len(weapons) == 1 else 'a weapon'}",
            partial(item_use.coat_weapon, character_id=actor.id, item=item.name),
            fields=(replace(weapon_field, tucked=len(weapons) == 1),),
            detail=f"{item.poison} a turn for {item.poison_turns} turns",
        )
    victims = [
        character
        for character in _list_living(view_context)
        if character.id != actor.id and not is_out(character)
    ]
    if victims and state.fight is None:
        victims.sort(key=lambda victim: not victim.npc)
        modifier = replace(MODIFIER, label="Modifier to their Strength test")
        yield make_offer(
            f"poison:{item.name}",
            f"Slip {item.name} to someone",
            partial(item_use.administer_poison, character_id=actor.id, item=item.name),
            fields=(make_character_field("target", "Who swallows it", victims), modifier),
            forecast=partial(_forecast_poisoning, view_context, item),
            preview_forecast=make_empty_forecast,
        )


def _forecast_poisoning(
    view_context: ArpleViewContext, item: Gear, target: str, modifier: int
) -> Forecast:
    victim, venom = view_context.state[target], build_venom(item)
    if venom is None or not view_context.viewer.can_see_stats(victim):
        return Forecast(lines=("They resist it with a Strength test.",))
    check_target = build_armour_profile(victim, view_context.context).poison_target + modifier
    return damage.forecast_poison_check(venom, check_target)
