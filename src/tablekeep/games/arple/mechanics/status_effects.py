"""Changes to one fighter during a fight: injury effects, Frenzy, burning and Die Hard."""

from fractions import Fraction
from functools import partial

from tablekeep.games.arple.effect_model import ActiveEffect, PendingSpell
from tablekeep.games.arple.mechanics.active_effects import end_fight_conditions
from tablekeep.games.arple.mechanics.checks import roll_attribute_check
from tablekeep.games.arple.mechanics.conditions import (
    BURNING,
    FLED,
    FRENZIED,
    KNOCKED_DOWN,
    OUT_OF_ACTION,
    PINNED,
    POISONED,
    STUNNED,
    SURPRISED,
    SURRENDERED,
    TEMPORARY_CONDITIONS,
    clear_aim,
    get_lost_turn_reason,
    update_combat_state,
)
from tablekeep.games.arple.mechanics.damage import Injury, Venom
from tablekeep.games.arple.mechanics.derived_stats import compute_attribute, compute_resistance
from tablekeep.games.arple.pack_schema import ArpleContext
from tablekeep.games.arple.state import DIE_HARD, FRENZY, ArpleCharacter
from tablekeep.rules.copying import replace
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.enumeration import outcomes
from tablekeep.rules.offers import Answer, Chance, Forecast, Question

DIE_HARD_PURPOSE = f"{DIE_HARD} test"
BURNING_PURPOSE = "burning"
FRENZY_ROUNDS = "1d6"


def apply_injury_effects(fighter: ArpleCharacter, injury: Injury) -> ArpleCharacter:
    """Apply every effect of `injury` except its damage."""
    fighter, combat_state = clear_aim(fighter), fighter.combat_state
    if injury.knock_out_rounds:
        fighter = fighter.add_condition(OUT_OF_ACTION, injury.knock_out_rounds)
    if injury.tricked_by:
        fighter = update_combat_state(
            fighter, knocked_out_by=(*sorted({*combat_state.knocked_out_by, injury.tricked_by}),)
        )
    if injury.stun_turns:
        fighter = fighter.add_condition(STUNNED, injury.stun_turns)
    if injury.knocked_down:
        fighter = fighter.add_condition(KNOCKED_DOWN)
    if injury.pinned:
        fighter = fighter.add_condition(PINNED)
    if injury.burns:
        fighter = update_combat_state(fighter.add_condition(BURNING), burn_damage=injury.burns)
    if injury.venom:
        fighter = apply_venom(fighter, injury.venom)
    if injury.barb:
        fighter = update_combat_state(
            fighter, lodged_arrows=(*combat_state.lodged_arrows, injury.barb)
        )
    return fighter


def apply_venom(fighter: ArpleCharacter, venom: Venom) -> ArpleCharacter:
    poisoned = fighter.add_condition(POISONED, venom.turns)
    if poisoned is fighter:
        return fighter
    other_effects = (active for active in fighter.effects if active.name != POISONED)
    poison = ActiveEffect(POISONED, damage_per_turn=venom.damage, kind="poison")
    return replace(poisoned, effects=(*other_effects, poison))


def record_defence(fighter: ArpleCharacter, context: ArpleContext) -> ArpleCharacter:
    if not context.is_option_enabled("outnumbering"):
        return fighter
    return update_combat_state(fighter, defence_count=fighter.combat_state.defence_count + 1)


def start_turn(fighter: ArpleCharacter) -> ArpleCharacter:
    fighter, combat_state = fighter.start_condition_timers(), fighter.combat_state
    if not (combat_state.defence_count or combat_state.squares_moved or combat_state.ran):
        return fighter
    return update_combat_state(fighter, defence_count=0, squares_moved=0, ran=False)


def finish_turn(fighter: ArpleCharacter) -> ArpleCharacter:
    """Decrement the durations of conditions. Surprise that expires sets `off_guard`."""
    after = fighter.decrement_conditions()
    if fighter.has_condition(SURPRISED) and not after.has_condition(SURPRISED):
        return update_combat_state(after, off_guard=True)
    return after


def finish_round(fighter: ArpleCharacter) -> ArpleCharacter:
    if not (fighter.combat_state.just_rallied or fighter.combat_state.off_guard):
        return fighter
    return update_combat_state(fighter, just_rallied=False, off_guard=False)


def is_die_hard_check_due(fighter: ArpleCharacter) -> bool:
    """Return whether the turn begins with a Die Hard check, as it does in later rounds."""
    return fighter.combat_state.die_hard_active and not fighter.combat_state.just_rallied


def mark_fallen(fighter: ArpleCharacter) -> ArpleCharacter:
    combat_state = replace(
        fighter.combat_state, die_hard_active=False, aim_rounds=0, aim_target_id="", burn_damage=""
    )
    timed_effects = (
        condition.name
        for condition in fighter.conditions
        if condition.turns and fighter.find_effect(condition.name)
    )
    return replace(
        end_fight_conditions(fighter, *TEMPORARY_CONDITIONS, *timed_effects),
        health=0,
        combat_state=combat_state,
        pending_spells=_keep_next_day_spells(fighter),
    )


def resolve_zero_health(
    dice: DiceSource, fighter: ArpleCharacter, context: ArpleContext
) -> ArpleCharacter:
    """Return `fighter` fallen or, after a passed Die Hard check, at 1 health.

    Called when damage leaves no health, and when `is_die_hard_check_due` holds.
    """
    if not fighter.has_trait(DIE_HARD):
        return mark_fallen(fighter)
    target = compute_die_hard_target(fighter, context)
    order = (
        "always" if fighter.combat_state.die_hard_active else fighter.get_standing_order("die_hard")
    )
    attempts_check = dice.decide(order, DIE_HARD, True, partial(_build_die_hard_question, target))
    if not (
        attempts_check
        and roll_attribute_check(_get_trait_dice(dice, fighter), target, DIE_HARD_PURPOSE)
    ):
        return mark_fallen(fighter)
    just_rallied = not is_die_hard_check_due(fighter)
    combat_state = replace(
        fighter.combat_state,
        die_hard_active=True,
        just_rallied=just_rallied,
        die_hard_passes=fighter.combat_state.die_hard_passes + 1,
    )
    return replace(fighter, health=1, combat_state=combat_state)


def end_die_hard(fighter: ArpleCharacter, *, is_fighting: bool) -> ArpleCharacter:
    """Return `fighter` after healing. Passed tests count until the end of a fight."""
    pass_count = fighter.combat_state.die_hard_passes if is_fighting else 0
    return update_combat_state(fighter, die_hard_active=False, die_hard_passes=pass_count)


def compute_die_hard_target(fighter: ArpleCharacter, context: ArpleContext) -> int:
    strength = compute_attribute(fighter, context, "strength").value
    return strength + fighter.get_roll_modifier("die-hard") - fighter.combat_state.die_hard_passes


def forecast_die_hard(target: int) -> Forecast:
    return Forecast(
        (Chance("Fight on", outcomes(roll_attribute_check, target).get(True, Fraction(0))),)
    )


def roll_burn_damage(dice: DiceSource, fighter: ArpleCharacter, context: ArpleContext) -> int:
    """Return one turn's fire damage, less resistance. Armour does not apply."""
    rolled = dice.roll(fighter.combat_state.burn_damage or "1d4", BURNING_PURPOSE)
    return max(0, rolled - compute_resistance(fighter, context, "fire").value)


def can_frenzy(fighter: ArpleCharacter) -> bool:
    return fighter.has_trait(FRENZY) and not (
        fighter.combat_state.frenzy_spent or get_lost_turn_reason(fighter)
    )


def start_frenzy(dice: DiceSource, fighter: ArpleCharacter) -> ArpleCharacter:
    rounds = _get_trait_dice(dice, fighter).roll(FRENZY_ROUNDS, FRENZY)
    rounds = max(1, rounds + fighter.get_roll_modifier("frenzy"))
    frenzied = fighter.add_condition(FRENZIED, rounds, count_current_turn=True)
    return update_combat_state(frenzied, frenzy_spent=True)


def finish_fight(fighter: ArpleCharacter) -> ArpleCharacter:
    """Clear per-fight state. A fighter kept up by Die Hard falls.

    A player character who fled or surrendered loses that condition. Conditions that are counted in
    turns end, except those that still do damage each turn.
    """
    if fighter.combat_state.die_hard_active:
        fighter = mark_fallen(fighter)
    ended_conditions = (
        TEMPORARY_CONDITIONS if fighter.npc else (*TEMPORARY_CONDITIONS, FLED, SURRENDERED)
    )
    damaging = {active.name for active in fighter.effects if active.damage_per_turn}
    timed = (item.name for item in fighter.conditions if item.turns and item.name not in damaging)
    return replace(
        end_fight_conditions(fighter, *ended_conditions, *timed).start_condition_timers(),
        combat_state=fighter.combat_state.reset_after_fight(),
        pending_spells=_keep_next_day_spells(fighter),
    )


def _keep_next_day_spells(fighter: ArpleCharacter) -> tuple[PendingSpell, ...]:
    return tuple(spell for spell in fighter.pending_spells if spell.delay == "day")


def _get_trait_dice(dice: DiceSource, fighter: ArpleCharacter) -> DiceSource:
    """Return secret dice if `fighter`'s stats are hidden, because the roll reveals a trait."""
    return dice.as_secret if fighter.stats_hidden else dice


def _build_die_hard_question(target: int) -> Question:
    answers = (Answer("yes", "Fight on", forecast_die_hard(target)), Answer("no", "Fall"))
    return Question("{who} is out of health. Try to fight on?", answers, (DIE_HARD,))
