"""Using gear at the table: potions, thrown flasks, poisons, and anything that is only narrated."""

from dataclasses import replace
from functools import partial

from tablekeep.games.arple.actions import attack_forecasts, effects, procurement, turns
from tablekeep.games.arple.actions.effect_timers import pass_rounds
from tablekeep.games.arple.actions.mana import offer_mana_retry
from tablekeep.games.arple.content_models.items import Gear
from tablekeep.games.arple.effect_model import Effect
from tablekeep.games.arple.mechanics import (
    damage,
    inventory,
    item_use,
    missiles,
    positioning,
    status_effects,
)
from tablekeep.games.arple.mechanics.combat_stats import build_armour_profile
from tablekeep.games.arple.mechanics.conditions import DEAD
from tablekeep.games.arple.mechanics.poisons import build_venom
from tablekeep.games.arple.state import ArpleCharacter, ArplePlay, ArpleState
from tablekeep.games.arple.views.messages import format_shot_calculation
from tablekeep.rules.combat.movement import get_line_of_sight_refusal
from tablekeep.rules.combat.sightings import record_sightings
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.map.board import Board
from tablekeep.rules.validation.field_types import validate_damage_dice

RULES = ("Using items",)
POISON_RULES = ("Poison",)


def get_target_refusal(
    state: ArpleState, board: Board, user: ArpleCharacter, target: ArpleCharacter, item: Gear
) -> str:
    """Return why `item` cannot reach `target`, or "". Distance counts only in a fight."""
    if target.has_condition(DEAD):
        return f"{target.name} is dead."
    if target.id == user.id:
        return ""
    if item.is_thrown:
        return get_line_of_sight_refusal(board, user, target)
    is_apart = board.are_placed(user.id, target.id) and not board.is_adjacent(user.id, target.id)
    if state.is_fighting(user.id) and is_apart:
        return f"{user.name} must be next to {target.name}."
    return ""


def list_throw_circumstances(
    state: ArpleState, board: Board, thrower: ArpleCharacter, target: ArpleCharacter
) -> tuple[str, ...]:
    enemies = turns.COMBAT.list_opponents(state, thrower)
    return positioning.list_shot_circumstances(
        board, thrower, target, item_use.THROW_SQUARES, enemies
    )


def get_modified_effect(item: Gear, modifier: int) -> Effect:
    """Return the effect of `item`, with `modifier` added to the first amount that it rolls."""
    effect = item.use_effect
    assert effect is not None
    for name in ("healing", "damage", "mana", "rounds") if modifier else ():
        if notation := getattr(effect, name):
            modified = validate_damage_dice("Modifier", f"({notation}){modifier:+}")
            return replace(effect, **{name: modified})  # type: ignore[arg-type]
    return effect


def use_item(
    play: ArplePlay, state: ArpleState, character_id: str, item: str, target: str, modifier: int = 0
) -> ArpleState:
    """Use the gear called `item` on the character whose id is `target`, and end the action.

    `modifier` adds to the roll to hit with thrown gear, and otherwise to the effect's amount.
    """
    user, gear = state[character_id], item_use.find_gear(play.context.content, item)
    play.refuse_once(get_target_refusal(state, play.board.actual, user, state[target], gear))
    after = state.replace_characters(item_use.spend_item(user, gear))
    if gear.is_thrown and target != character_id:
        after = record_sightings(after, play.board.actual, state[target], [character_id])
        is_hit, modifier = _play_throw(play, state, user, state[target], gear, modifier), 0
    else:
        recipient = "" if target == character_id else f" on {state[target].name}"
        play.tell(
            f"{user.name} uses {gear.name}{recipient}.", rules=RULES, about=(user, state[target])
        )
        is_hit = True
    if is_hit:
        effect = get_modified_effect(gear, modifier)
        # A secret user's name must not be on a roll that a visible target's message carries.
        roller = None if user.is_secret else user
        after = effects.play_effect(play, after, effect, [target], roller, RULES)
    return turns.finish_effect(play, state, after, character_id)


def _play_throw(
    play: ArplePlay,
    state: ArpleState,
    thrower: ArpleCharacter,
    target: ArpleCharacter,
    gear: Gear,
    modifier: int,
) -> bool:
    """Roll and log the throw, and return whether it hits."""
    circumstances = list_throw_circumstances(state, play.board.actual, thrower, target)
    attack = item_use.prepare_throw(thrower, target, play.context, circumstances, modifier)
    roll = missiles.roll_ranged_attack(play.dice.by(thrower, target), attack).roll
    outcome = "hits" if roll.is_hit else "misses"
    text = f"{thrower.name} throws {gear.name} at {target.name}, and {outcome}."
    play.tell_about(
        target if target.is_secret else thrower,
        text,
        redacted_text=text,
        calculation=format_shot_calculation(thrower, target, attack, roll, circumstances),
        rules=RULES,
    )
    if not roll.is_hit:
        forecast = partial(attack_forecasts.forecast_shot_retry, attack.shot, roll.target_total)
        offer_mana_retry(play, thrower, missiles.SHOT_PURPOSE, forecast)
    elif not attack.target.helpless:
        offer_mana_retry(play, target, missiles.DODGE_PURPOSE)
    return roll.is_hit


def coat_weapon(
    play: ArplePlay, state: ArpleState, character_id: str, item: str, weapon: str
) -> ArpleState:
    user, gear = state[character_id], play.context.content.gear[item]
    user = replace(item_use.spend_item(user, gear), coatings={**user.coatings, weapon: gear.name})
    text = f"{user.name} puts a dose of {gear.name} on the {weapon}."
    play.tell_about(user, text, redacted_text=f"{user.name} readies a weapon.", rules=POISON_RULES)
    return turns.finish_action(play, state.replace_characters(user), character_id)


def administer_poison(
    play: ArplePlay, state: ArpleState, character_id: str, item: str, target: str, modifier: int
) -> ArpleState:
    """Have the character whose id is `target` swallow a dose. `modifier` adds to their test."""
    user, gear = state[character_id], play.context.content.gear[item]
    state = state.replace_characters(item_use.spend_item(user, gear))
    victim, venom = state[target], build_venom(gear)
    assert venom is not None
    play.tell(
        f"{user.name} slips {gear.name} to {victim.name}.", rules=POISON_RULES, about=(user, victim)
    )
    check_target = build_armour_profile(victim, play.context).poison_target + modifier
    is_resisted = damage.roll_poison_check(play.dice.by(victim), venom, check_target)
    text = f"{victim.name} {'shakes it off' if is_resisted else 'is poisoned'}."
    calculation = [f"Strength test: needs {check_target + venom.modifier} or less on 2d6"]
    play.tell_about(victim, text, redacted_text=text, calculation=calculation, rules=POISON_RULES)
    if not is_resisted:
        forecast = partial(damage.forecast_poison_check, venom, check_target)
        offer_mana_retry(play, victim, damage.POISON_CHECK_PURPOSE, forecast)
        state = state.replace_characters(
            status_effects.apply_venom(victim, venom).start_condition_timers()
        )
        # Outside a fight there are no turns, so the poison runs its course at once.
        state = pass_rounds(play, state, target, venom.turns)
    return turns.finish_action(play, state, character_id)


def use_any_item(
    play: ArplePlay, state: ArpleState, character_id: str, item: str, used_up: bool
) -> ArpleState:
    """Handle the `use` offer: use an item on oneself, or log the use of one with no effect."""
    if procurement.is_procured(item):
        return procurement.use_procured_item(play, state, character_id, item)
    user, content = state[character_id], play.context.content
    gear, shop_item = item_use.find_gear(content, item), inventory.find_shop_item(content, item)
    if gear.use_effect and not gear.is_thrown:
        play.refuse_once(turns.get_action_refusal(state, user))
        return use_item(play, state, character_id, gear.name, character_id)
    if (gear.use_effect or gear.poison) and not used_up:
        raise InvalidChoiceError(f"{gear.name} needs a target. Choose its own action on the sheet.")
    if shop_item and shop_item.kind in ("weapon", "ammunition") and not used_up:
        count = user.gear[item]
        user = inventory.add_item(inventory.remove_item(user, item, count), content, item, count)
        play.tell_about(user, f"{user.name} unpacks {shop_item.name}.", rules=RULES)
        return state.replace_characters(user)
    play.tell_about(user, f"{user.name} uses {'up ' if used_up else ''}{item}.", rules=RULES)
    return state.replace_characters(inventory.remove_item(user, item)) if used_up else state
