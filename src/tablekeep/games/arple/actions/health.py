"""Applies and logs damage and healing from any source."""

from collections.abc import Iterable
from functools import partial

from tablekeep.games.arple.actions.mana import offer_amount_retry, offer_mana_retry
from tablekeep.games.arple.mechanics import damage, status_effects
from tablekeep.games.arple.mechanics.conditions import clear_aim, update_combat_state
from tablekeep.games.arple.mechanics.damage import Hit, Injury
from tablekeep.games.arple.mechanics.effects import add_health
from tablekeep.games.arple.state import (
    DEADLY_AIM,
    DIE_HARD,
    PICK_WEAKNESS,
    ArpleCharacter,
    ArplePlay,
    ArpleState,
)
from tablekeep.games.arple.views.messages import (
    format_damage_calculation,
    format_injury,
    get_damage_tone,
)
from tablekeep.rules.copying import replace
from tablekeep.rules.play import SecretText


def play_hit(
    play: ArplePlay,
    striker: ArpleCharacter,
    victim: ArpleCharacter,
    hit: Hit,
    weapon_name: str,
    rules: Iterable[str] = (),
    *,
    is_against_wall: bool = False,
) -> Injury:
    """Roll and log `hit`, offer retries, and return the injury without applying it.

    `rules` are cited only if the striker's stats are public. With `is_against_wall`, a knock-down
    pins the victim instead.
    """
    injury = damage.roll_injury(play.dice.by(striker, victim), hit)
    if injury.knocked_down and is_against_wall:
        injury = replace(injury, knocked_down=False, pinned=True)
    show_striker_stats = not (striker.stats_hidden or striker.is_secret)
    show_victim_stats = not victim.stats_hidden
    hidden_ids = tuple(fighter.id for fighter in (striker, victim) if fighter.stats_hidden)
    subject = f"{striker.name}’s {weapon_name}"
    public_subject = "The attack" if striker.is_secret else subject
    format_sentence = partial(format_injury, victim=victim, injury=injury)
    cited_rules = (*rules, *([PICK_WEAKNESS] if injury.weakness_found is not None else []))
    format_calculation = partial(format_damage_calculation, hit, injury)
    play.tell(
        format_sentence(
            public_subject, show_damage=show_victim_stats, show_weakness=show_striker_stats
        ),
        calculation=format_calculation(
            show_striker_stats=show_striker_stats, show_victim_stats=show_victim_stats
        ),
        secret=SecretText(
            format_sentence(subject, show_damage=True, show_weakness=True),
            tuple(format_calculation(show_striker_stats=True, show_victim_stats=True)),
            # An NPC's controller may read the full text, unless both fighters' stats are hidden.
            hidden_ids if len(hidden_ids) == 1 and not striker.is_secret else (),
        ),
        rules=(*(cited_rules if show_striker_stats else ()), "Damage"),
        tone=get_damage_tone(victim),
        about=(victim,),
    )
    if injury.venom:
        forecast = partial(damage.forecast_poison_check, injury.venom, hit.poison_target)
        offer_mana_retry(play, victim, damage.POISON_CHECK_PURPOSE, forecast)
    if hit.pick_weakness and injury.weakness_found is False:
        forecast = partial(damage.forecast_pick_weakness, hit.pick_weakness)
        offer_mana_retry(play, striker, damage.PICK_WEAKNESS_PURPOSE, forecast)
    if injury.knock_out_rounds:
        rounds = hit.knock_out_rounds or damage.DIRTY_FIGHTING_ROUNDS
        offer_amount_retry(play, striker, damage.KNOCK_OUT_PURPOSE, rounds, injury.knock_out_rounds)
    else:
        if hit.missile_effects.burns and not injury.burns:
            offer_mana_retry(play, striker, damage.CATCH_FIRE_PURPOSE)
        offer_amount_retry(play, striker, damage.DAMAGE_PURPOSE, hit.damage, injury.damage_roll)
    return injury


def apply_injury(
    play: ArplePlay, state: ArpleState, character_id: str, injury: Injury
) -> ArpleState:
    """Apply an `injury` that has already been logged."""
    if (victim := state[character_id]).combat_state.aim_rounds:
        play.tell_about(victim, f"{victim.name}’s aim is spoilt.", rules=(DEADLY_AIM,))
    state = state.replace_characters(status_effects.apply_injury_effects(victim, injury))
    return lose_health(play, state, character_id, injury.damage)


def apply_damage(play: ArplePlay, state: ArpleState, character_id: str, amount: int) -> ArpleState:
    """As `lose_health`, but a positive `amount` also clears the character's aim."""
    if amount > 0:
        state = state.replace_characters(clear_aim(state[character_id]))
    return lose_health(play, state, character_id, amount)


def lose_health(play: ArplePlay, state: ArpleState, character_id: str, amount: int) -> ArpleState:
    victim = state[character_id]
    if amount <= 0 or victim.health <= 0:
        return state
    if amount < victim.health:
        return state.replace_characters(replace(victim, health=victim.health - amount))
    play.set_checkpoint(state.replace_characters(replace(victim, health=0)))
    return play_zero_health(play, state, character_id)


def play_zero_health(play: ArplePlay, state: ArpleState, character_id: str) -> ArpleState:
    before = state[character_id]
    after = status_effects.resolve_zero_health(play.dice.by(before), before, play.context)
    if not state.is_fighting(character_id):
        # No round is in progress, and no fight keeps the count of passes after a fall.
        pass_count = after.combat_state.die_hard_passes if after.health else 0
        after = update_combat_state(after, just_rallied=False, die_hard_passes=pass_count)
    target = status_effects.compute_die_hard_target(before, play.context)
    calculation = [f"Die Hard needs {target} or less on 2d6"]
    if after.health:
        text = f"{before.name} {'still ' * before.combat_state.die_hard_active}refuses to fall."
        play.tell_about(before, text, calculation=calculation, rules=(DIE_HARD,), tone="warn")
        return state.replace_characters(after)
    if play.has_unlogged_roll(character_id, status_effects.DIE_HARD_PURPOSE):
        text = f"{before.name} tries to stay upright, and has nothing left."
        play.tell_about(before, text, calculation=calculation, rules=(DIE_HARD,))
        forecast = partial(status_effects.forecast_die_hard, target)
        offer_mana_retry(play, before, status_effects.DIE_HARD_PURPOSE, forecast)
    _log_fall(play, before)
    return state.replace_characters(after)


def restore_health(
    play: ArplePlay, state: ArpleState, character_id: str, amount: int
) -> ArpleState:
    healed = add_health(state[character_id], play.context, amount)
    if amount > 0:
        healed = status_effects.end_die_hard(healed, is_fighting=state.is_fighting(character_id))
    return state.replace_characters(healed)


def break_aim_by_spell(play: ArplePlay, state: ArpleState, character_id: str) -> ArpleState:
    """Clear the aim of a character who is affected by a hostile spell."""
    target = state[character_id]
    if target.combat_state.aim_rounds:
        play.tell_about(target, f"The spell breaks {target.name}’s aim.", rules=(DEADLY_AIM,))
    return state.replace_characters(clear_aim(target))


def _log_fall(play: ArplePlay, victim: ArpleCharacter) -> None:
    tone = get_damage_tone(victim)
    play.tell(f"{victim.name} falls.", rules=("Falling",), tone=tone, about=(victim,))
