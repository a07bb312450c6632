"""Using an item that has an effect: drinking, throwing, reading, or coating a weapon."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from tablekeep.games.arkana.actions import effect_targets
from tablekeep.games.arkana.actions.effect_targets import TargetSelector
from tablekeep.games.arkana.actions.effects import EffectUse
from tablekeep.games.arkana.actions.map_effects import AWAY
from tablekeep.games.arkana.actions.turns import COMBAT
from tablekeep.games.arkana.content_models.items import ArkanaGear
from tablekeep.games.arkana.mechanics.derived_stats import compute_stats
from tablekeep.games.arkana.mechanics.items import find_usable_gear, remove_item
from tablekeep.games.arkana.state import (
    ArkanaCharacter,
    ArkanaContext,
    ArkanaPlay,
    ArkanaState,
    ArkanaViewContext,
)
from tablekeep.games.arkana.views.effect_descriptions import describe_gear_use
from tablekeep.rules.offers import Forecast, Offer, make_empty_forecast
from tablekeep.rules.words import format_list


def list_item_offers(view_context: ArkanaViewContext, user: ArkanaCharacter) -> Iterator[Offer]:
    selector, context = TargetSelector(view_context, user), view_context.context
    for name, count in user.inventory.items():
        if (gear := find_usable_gear(context.content, name)) is None:
            continue
        assert gear.effect is not None
        offer = Offer(
            f"use:{name}",
            f"Use {name}" if count == 1 else f"Use {name} ({count})",
            partial(use_item, user_id=user.id, item=name),
            detail=describe_gear_use(gear),
            group="Items",
            refusal=COMBAT.get_action_refusal(view_context.state, user, context),
            rules=("Potions and poisons",),
        )
        if not gear.coats_weapon:
            offer = replace(
                offer,
                fields=selector.make_fields(gear, gear.effect),
                forecast=partial(_forecast_item, selector, gear),
                preview_forecast=make_empty_forecast,
            )
        yield offer


def use_item(
    play: ArkanaPlay,
    state: ArkanaState,
    user_id: str,
    item: str,
    target: str = "",
    targets: tuple[str, ...] = (),
    destination: str = AWAY,
) -> ArkanaState:
    """Use up one `item` on `target` or `targets`, or else on the user, and spend an action."""
    gear = find_usable_gear(play.context.content, item)
    assert gear is not None
    rules = ("Potions and poisons",)
    if gear.coats_weapon:
        user = replace(remove_item(state[user_id], item), coating=gear.name)
        text = f"{user.name} coats a weapon with {item}."
        play.tell_about(user, text, redacted_text=f"{user.name} coats a weapon.", rules=rules)
        return COMBAT.spend_action(play, state.replace_characters(user), user_id)
    target_ids = effect_targets.list_target_ids(user_id, target, targets)
    state, is_in_reach = effect_targets.reach_targets(play, state, user_id, gear, target_ids)
    if not is_in_reach:
        return state
    user = state[user_id]
    others = [state[target_id] for target_id in target_ids if target_id != user_id]
    targets_text = f" on {format_list(other.name for other in others)}" if others else ""
    play.tell(f"{user.name} uses {item}{targets_text}.", rules=rules, about=(user, *others))
    state = state.replace_characters(remove_item(user, item))
    use = _make_use(user, play.context, gear)
    state = effect_targets.affect_targets(play, state, user_id, use, gear, target_ids, destination)
    return COMBAT.spend_action(play, state, user_id)


def _make_use(user: ArkanaCharacter, context: ArkanaContext, gear: ArkanaGear) -> EffectUse:
    assert gear.effect is not None
    return EffectUse(gear.name, gear.effect, compute_stats(user, context).luck_bonus)


def _forecast_item(
    selector: TargetSelector,
    gear: ArkanaGear,
    target: str = "",
    targets: tuple[str, ...] = (),
    destination: str = AWAY,
) -> Forecast:
    use = _make_use(selector.user, selector.view_context.context, gear)
    target_ids = effect_targets.list_target_ids(selector.user.id, target, targets)
    return selector.forecast_targets(use, gear, target_ids, Fraction(1))
