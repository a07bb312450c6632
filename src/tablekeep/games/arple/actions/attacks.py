"""Attacks at the table: logs the rolls that `mechanics` makes, offers retries, applies injuries."""

from collections.abc import Collection
from functools import partial

from tablekeep.games.arple.actions import attack_forecasts, health
from tablekeep.games.arple.actions.mana import offer_mana_retry
from tablekeep.games.arple.mechanics import melee, missiles, status_effects
from tablekeep.games.arple.mechanics.conditions import clear_aim, is_out
from tablekeep.games.arple.mechanics.damage import Hit, Injury
from tablekeep.games.arple.mechanics.melee import Backstab, ExchangeRoll, MeleeAttack
from tablekeep.games.arple.mechanics.missiles import RangedAttack
from tablekeep.games.arple.mechanics.poisons import remove_coating
from tablekeep.games.arple.state import (
    BACKSTAB,
    DEADLY_AIM,
    DIRTY_FIGHTING,
    ArpleCharacter,
    ArplePlay,
    ArpleState,
)
from tablekeep.games.arple.views import messages
from tablekeep.rules.combat.sightings import record_sightings

BLAST_SQUARES = 1


def play_melee_attack(
    play: ArplePlay, state: ArpleState, attacker_id: str, defender_id: str, attack: MeleeAttack
) -> ArpleState:
    """Roll, log and apply `attack`, without ending the turn."""
    attacker, defender = state[attacker_id], state[defender_id]
    state = record_sightings(state, play.board.actual, defender, [attacker_id])
    if attack.backstab and melee.is_immune_to_backstab(
        attack.defender.armour_profile, attack.backstab
    ):
        text = f"{attacker.name} slips behind {defender.name}, and finds no weak spot."
        play.tell(text, rules=(BACKSTAB,), about=(attacker, defender))
    log_backstab_check = partial(_log_backstab_check, play, attacker, defender)
    result = melee.roll_melee_attack(play.dice.by(attacker, defender), attack, log_backstab_check)
    if roll := result.roll:
        play.tell(
            messages.format_exchange(attacker, defender, play.context, roll),
            calculation=messages.format_exchange_calculation(attacker, defender, roll),
            rules=("Melee",),
            about=(attacker, defender),
        )
    # Both hits are rolled before either is applied, because they are simultaneous.
    injuries = {}
    for striker, victim, profile, hit in (
        (attacker, defender, attack.attacker, result.attacker_hit),
        (defender, attacker, attack.defender, result.defender_hit),
    ):
        if roll:
            _offer_pool_retry(play, striker, profile.dice_count, roll, striker is attacker)
        if hit:
            injuries[victim.id] = _play_melee_hit(play, striker, victim, hit, roll)
    state = state.replace_characters(clear_aim(attacker))
    if result.defended:
        state = state.replace_characters(status_effects.record_defence(defender, play.context))
    for striker, hit in ((attacker, result.attacker_hit), (defender, result.defender_hit)):
        if hit and hit.venom and striker.in_hand:
            state = state.replace_characters(remove_coating(state[striker.id], striker.in_hand[0]))
    for victim_id, injury in injuries.items():
        state = health.apply_injury(play, state, victim_id, injury)
    return state


def play_ranged_attack(
    play: ArplePlay,
    state: ArpleState,
    shooter_id: str,
    victim_id: str,
    attack: RangedAttack,
    circumstances: Collection[str] = (),
    *,
    is_opening: bool = False,
) -> ArpleState:
    """Roll, log and apply `attack`, without ending the turn.

    `circumstances` are only named in the log: `attack` already includes their bonus.
    """
    shooter, victim, shot = state[shooter_id], state[victim_id], attack.shot
    result = missiles.roll_ranged_attack(play.dice.by(shooter, victim), attack)
    roll = result.roll
    text = messages.format_shot(play.context, shooter, victim, shot, roll.is_hit, is_opening)
    calculation = messages.format_shot_calculation(shooter, victim, attack, roll, circumstances)
    rules = ("Missiles", *([DEADLY_AIM] if is_opening and not shooter.stats_hidden else []))
    subject = victim if victim.is_secret else shooter
    play.tell_about(subject, text, redacted_text=text, calculation=calculation, rules=rules)
    if shooter.is_secret and not victim.is_secret:
        play.tell(messages.format_unseen_shot(victim, roll.is_hit), rules=("Missiles",))
    state = state.replace_characters(
        missiles.spend_missile(shooter, play.context, shot.weapon, shot.ammunition)
    )
    state = _apply_shot_noise(play, state, state[shooter_id], victim, shot)
    if result.hit is None:
        forecast = partial(attack_forecasts.forecast_shot_retry, shot, roll.target_total)
        offer_mana_retry(play, shooter, missiles.SHOT_PURPOSE, forecast)
        return state
    if not attack.target.helpless:
        forecast = partial(attack_forecasts.forecast_dodge_retry, attack.target, roll.shooter_total)
        if shooter.stats_hidden:  # The forecast would reveal the shooter's total.
            offer_mana_retry(play, victim, missiles.DODGE_PURPOSE)
        else:
            offer_mana_retry(play, victim, missiles.DODGE_PURPOSE, forecast)
    missile_name = (shot.ammunition or shot.weapon or "shot").lower()
    is_against_wall = play.board.actual.has_wall_behind(victim_id, shooter_id)
    injury = health.play_hit(
        play, shooter, victim, result.hit, missile_name, is_against_wall=is_against_wall
    )
    state = health.apply_injury(play, state, victim_id, injury)
    return _apply_blast(play, state, victim_id, injury.stun_turns) if injury.stun_turns else state


def _apply_shot_noise(
    play: ArplePlay,
    state: ArpleState,
    shooter: ArpleCharacter,
    victim: ArpleCharacter,
    shot: missiles.Shot,
) -> ArpleState:
    """Give the shooter away to the victim's side, to every side for a whistler, or to none."""
    ammunition = play.context.content.ammunition.get(shot.ammunition)
    if (ammunition and ammunition.silent) or (shooter.stat_line and shooter.stat_line.silent):
        return state
    listeners = [victim]
    if ammunition and ammunition.shrieks:
        listeners = [listener for listener in state.characters if listener.side != shooter.side]
        if shooter.is_secret or victim.is_secret:
            play.tell("A shriek cuts the air, and everyone here hears it.", rules=("Ammunition",))
    for listener in listeners:
        state = record_sightings(state, play.board.actual, listener, [shooter.id])
    squares = play.board.actual.squares
    if shooter.is_secret and shooter.id in squares and victim.id in squares:
        direction = messages.format_direction(squares[victim.id], squares[shooter.id])
        text = f"{victim.name} hears it come from the {direction}."
        play.tell(text, rules=("Ammunition",), about=(victim,))
    return state


def _log_backstab_check(
    play: ArplePlay,
    attacker: ArpleCharacter,
    defender: ArpleCharacter,
    backstab: Backstab,
    passed: bool,
) -> None:
    calculation = [f"Dexterity test: needs {backstab.dexterity} or less on 2d6"]
    outcome_text = "who never sees it coming" if passed else "who turns just in time"
    text = f"{attacker.name} slips behind {defender.name}, {outcome_text}."
    play.tell_about(attacker, text, calculation=calculation, rules=(BACKSTAB,))
    if not passed:
        forecast = partial(attack_forecasts.forecast_backstab_check, backstab)
        offer_mana_retry(play, attacker, melee.BACKSTAB_PURPOSE, forecast)


def _offer_pool_retry(
    play: ArplePlay, fighter: ArpleCharacter, dice_count: int, roll: ExchangeRoll, is_attacker: bool
) -> None:
    """Offer a retry of `fighter`'s pool, unless they hit and were not hit."""
    if is_attacker:
        purpose, opposing = melee.ATTACK_PURPOSE, roll.defence
        dealt, taken = roll.attacker_dice_through, roll.defender_dice_through
    else:
        purpose, opposing = melee.DEFENCE_PURPOSE, roll.attack
        dealt, taken = roll.defender_dice_through, roll.attacker_dice_through
    if dice_count and (taken or not dealt):
        forecast = partial(
            attack_forecasts.forecast_exchange_retry, dice_count, opposing, taken > 0
        )
        offer_mana_retry(play, fighter, purpose, forecast)


def _play_melee_hit(
    play: ArplePlay,
    striker: ArpleCharacter,
    victim: ArpleCharacter,
    hit: Hit,
    roll: ExchangeRoll | None,
) -> Injury:
    """Roll and log `hit`, which comes from the exchange `roll` or, if that is None, a Backstab."""
    if roll is None:
        rules = [BACKSTAB]
    elif roll.attacker_dice_through or roll.defender_dice_through:
        rules = [DIRTY_FIGHTING] if hit.dirty_fighting else []
    else:
        rules = [DIRTY_FIGHTING]
        if not striker.stats_hidden:
            play.tell(f"{striker.name} breaks the deadlock with a dirty trick.", about=(striker,))
    weapon_name = messages.get_melee_weapon_name(striker, play.context)
    return health.play_hit(play, striker, victim, hit, weapon_name, rules)


def _apply_blast(play: ArplePlay, state: ArpleState, target_id: str, turns: int) -> ArpleState:
    """Stun everyone beside `target_id` whom no wall shields. Without a map, ask the GM to."""
    board = play.board.actual
    if target_id not in board.squares:
        text = f"Anyone beside {state[target_id].name} is stunned too: mark them on their sheets."
        play.whisper(text, rules=("Ammunition",), tone="warn")
    for neighbour_id in board.list_in_blast(target_id, BLAST_SQUARES):
        if neighbour_id in state and not is_out(neighbour := state[neighbour_id]):
            text = f"{neighbour.name} is caught in the blast, and stunned."
            play.tell(text, rules=("Ammunition",), tone="warn", about=(neighbour,))
            # A character outside the fight has no turns, so the condition would never expire.
            if state.is_fighting(neighbour_id):
                state = health.apply_injury(play, state, neighbour_id, Injury(stun_turns=turns))
    return state
