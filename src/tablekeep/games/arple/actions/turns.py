"""ARPLE's turn loop: initiative, surprise, opening shots, and whether a character can act."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from tablekeep.games.arple.actions import attacks, effect_timers, effects, health
from tablekeep.games.arple.actions.lights import LIGHT_TIMER
from tablekeep.games.arple.actions.mana import (
    offer_amount_retry,
    offer_mana_retry,
)
from tablekeep.games.arple.actions.spell_effects import play_pending_spells
from tablekeep.games.arple.mechanics import conditions, missiles, positioning, status_effects
from tablekeep.games.arple.mechanics.conditions import (
    BURNING,
    FRENZIED,
    SPELLBOUND,
    TEMPORARY_CONDITIONS,
    clear_aim,
)
from tablekeep.games.arple.mechanics.derived_stats import compute_attribute
from tablekeep.games.arple.pack_schema import ArpleContext, ArplePack
from tablekeep.games.arple.state import (
    DEADLY_AIM,
    DIE_HARD,
    FRENZY,
    LIGHTNING_FAST,
    ArpleCharacter,
    ArplePlay,
    ArpleState,
    ArpleViewContext,
)
from tablekeep.games.arple.views.messages import get_damage_tone
from tablekeep.rules.carried_light import FIGHT_MINUTES
from tablekeep.rules.combat.targeting import list_nearest
from tablekeep.rules.combat.turn_loop import Combat, make_characters_field
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.offers import Answer, Offer, Question
from tablekeep.rules.turn_order import Fight
from tablekeep.rules.words import counted, format_list

HOLD_FIRE = "no"
INITIATIVE_DICE = "1d6"
INITIATIVE_PURPOSE = "turn order"


class ArpleCombat(Combat[ArpleCharacter, ArpleState, ArplePack]):
    def roll_initiative(
        self, dice: DiceSource, fighter: ArpleCharacter, context: ArpleContext
    ) -> tuple[int, ...]:
        dexterity = compute_attribute(fighter, context, "dexterity").value
        modifier = fighter.get_roll_modifier("turn-order")
        return dice.roll(INITIATIVE_DICE, INITIATIVE_PURPOSE) + dexterity + modifier, dexterity

    def is_out(self, fighter: ArpleCharacter) -> bool:
        return conditions.is_out(fighter)

    def get_lost_turn_reason(
        self, fighter: ArpleCharacter, fight: Fight, context: ArpleContext
    ) -> str:
        return conditions.get_lost_turn_reason(fighter)

    def can_pass_enemies(self, fighter: ArpleCharacter) -> bool:
        return fighter.has_trait(LIGHTNING_FAST)

    def make_start_offer(self, view_context: ArpleViewContext) -> Offer:
        offer = super().make_start_offer(view_context)
        surprised = make_characters_field(
            "surprised", "Who is surprised", self.list_eligible_fighters(view_context.state)
        )
        fields = (*offer.fields, replace(surprised, rule="Surprise"))
        return replace(offer, run=self.start_surprise_fight, fields=fields)

    def add_fighters(
        self, play: ArplePlay, state: ArpleState, fighters: Iterable[str]
    ) -> ArpleState:
        after = super().add_fighters(play, state, fighters)
        _offer_initiative_retries(play, after, state.fight.fighters if state.fight else ())
        return after

    def before_fight(self, play: ArplePlay, state: ArpleState) -> ArpleState:
        _offer_initiative_retries(play, state)
        for fighter in self.list_active_fighters(state):
            if not self.is_decided(state):
                play.set_checkpoint(state)
                state = self._play_opening_shot(play, state, state[fighter.id])
        return state

    def begin_turn(self, play: ArplePlay, state: ArpleState, character_id: str) -> ArpleState:
        state = state.replace_characters(status_effects.start_turn(state[character_id]))
        if status_effects.is_die_hard_check_due(state[character_id]):
            state = health.play_zero_health(play, state, character_id)
        if state[character_id].has_condition(BURNING):
            state = _apply_burning(play, state, character_id)
        state = effects.play_turn_effects(play, state, character_id)
        if state[character_id].pending_spells:
            after = play_pending_spells(play, state, character_id)
            state = self.add_revived_fighters(play, state, after)
        fighter = state[character_id]
        has_frenzy_order = fighter.get_standing_order("frenzy") == "always"
        if has_frenzy_order and status_effects.can_frenzy(fighter) and not self.is_out(fighter):
            return begin_frenzy(play, state, character_id)
        return state

    def end_turn(self, play: ArplePlay, state: ArpleState, character_id: str) -> ArpleState:
        before, after = state[character_id], status_effects.finish_turn(state[character_id])
        if not self.is_out(before):
            if before.has_condition(FRENZIED) and not after.has_condition(FRENZIED):
                play.tell_about(before, f"{before.name}’s frenzy burns out.", rules=(FRENZY,))
            if conditions.is_helpless(before) and not conditions.is_helpless(after):
                play.tell(f"{before.name} comes round.", rules=("Conditions",), about=(before,))
            if before.conditions:
                ignored = (name for name in TEMPORARY_CONDITIONS if name != SPELLBOUND)
                effect_timers.log_ended_conditions(play, before, after, *ignored)
        return state.replace_characters(after)

    def end_round(self, state: ArpleState) -> ArpleState:
        fighters = state.fight.fighters if state.fight else ()
        return state.replace_characters(
            *(status_effects.finish_round(state[character_id]) for character_id in fighters)
        )

    def remove_fighter(self, play: ArplePlay, state: ArpleState, character_id: str) -> ArpleState:
        was_fighting = state.is_fighting(character_id)
        state = super().remove_fighter(play, state, character_id)
        return _finish_fight(play, state, [character_id]) if was_fighting else state

    def after_fight(self, play: ArplePlay, state: ArpleState, fight: Fight) -> ArpleState:
        for fighter_id in fight.fighters:
            state = play_pending_spells(play, state, fighter_id)
        state = _finish_fight(play, state, fight.fighters)
        return LIGHT_TIMER.burn_lights(play, state, FIGHT_MINUTES)

    def reconcile_fight(self, play: ArplePlay, state: ArpleState) -> ArpleState:
        """Also end Die Hard where an edit or an effect has changed health, as healing does."""
        stale = [
            character
            for character in state.characters
            if (
                character.health != 1
                if character.combat_state.die_hard_active
                else character.combat_state.die_hard_passes and not state.is_fighting(character.id)
            )
        ]
        if stale:
            state = state.replace_characters(
                *(
                    status_effects.end_die_hard(
                        character, is_fighting=state.is_fighting(character.id)
                    )
                    for character in stale
                )
            )
        return super().reconcile_fight(play, state)

    def start_surprise_fight(
        self, play: ArplePlay, state: ArpleState, fighters: Iterable[str], surprised: Iterable[str]
    ) -> ArpleState:
        fighters = tuple(fighters)
        if surprised_fighters := [
            conditions.surprise_fighter(state[character_id])
            for character_id in surprised
            if character_id in fighters
        ]:
            play.tell_about_group(
                surprised_fighters, _format_surprise, rules=("Surprise",), tone="warn"
            )
        return self.start_fight(play, state.replace_characters(*surprised_fighters), fighters)

    def _play_opening_shot(
        self, play: ArplePlay, state: ArpleState, shooter: ArpleCharacter
    ) -> ArpleState:
        shot = missiles.prepare_opening_shot(shooter, play.context)
        if shot is None or self.is_out(shooter) or conditions.get_lost_turn_reason(shooter):
            return state
        board = play.board.actual
        perceived = [
            enemy
            for enemy in self.list_opponents(state, shooter)
            if (shooter.npc or not enemy.is_secret)
            and (
                not board.are_placed(shooter.id, enemy.id)
                or board.can_perceive(shooter.id, enemy.id)
            )
        ]
        if not (nearest := list_nearest(shooter, perceived, board)):
            return state
        dice = play.dice.by(shooter)
        target_id = dice.pick(nearest, "nearest enemy").id
        if shooter.get_standing_order("opening_shot") == "ask":
            target_id = dice.ask_question(
                DEADLY_AIM, target_id, partial(_build_opening_shot_question, nearest)
            )
        if target_id == HOLD_FIRE and target_id not in state:
            return state
        # The opening shot has no penalty in melee, so adjacent enemies are not passed.
        circumstances = positioning.list_shot_circumstances(
            board, shooter, state[target_id], shot.range, enemies=()
        )
        target = missiles.prepare_target(shooter, state[target_id], play.context, circumstances)
        attack = missiles.RangedAttack(shot, target)
        return attacks.play_ranged_attack(
            play, state, shooter.id, target_id, attack, circumstances, is_opening=True
        )


COMBAT = ArpleCombat()


def get_combat_refusal(state: ArpleState, actor: ArpleCharacter) -> str:
    """Return why `actor` cannot act in their fight now, or "" if they can or are in none."""
    if not state.is_fighting(actor.id):
        return ""
    if conditions.is_out(actor):
        return f"{actor.name} is out of the fight."
    if reason := conditions.get_lost_turn_reason(actor):
        return f"{actor.name} {reason}."
    return COMBAT.get_turn_refusal(state, actor)


def get_action_refusal(state: ArpleState, actor: ArpleCharacter) -> str:
    """Return why `actor` cannot take an action, in or out of a fight, or "" if they can."""
    if not state.is_fighting(actor.id) and COMBAT.is_out(actor):
        return f"{actor.name} is in no state to act."
    return get_combat_refusal(state, actor)


def finish_action(play: ArplePlay, state: ArpleState, character_id: str) -> ArpleState:
    """Clear the character's aim, and end their turn if it is the current one."""
    return COMBAT.end_turn_if_current(
        play, state.replace_characters(clear_aim(state[character_id])), character_id
    )


def finish_effect(
    play: ArplePlay, before: ArpleState, after: ArpleState, actor_id: str = ""
) -> ArpleState:
    """Bring those whom an effect revived into the fight, and finish the action of `actor_id`."""
    state = COMBAT.add_revived_fighters(play, before, after)
    return finish_action(play, state, actor_id) if actor_id else COMBAT.reconcile_fight(play, state)


def begin_frenzy(play: ArplePlay, state: ArpleState, character_id: str) -> ArpleState:
    fighter = status_effects.start_frenzy(play.dice.by(state[character_id]), state[character_id])
    rounds = next(condition.turns for condition in fighter.conditions if condition.name == FRENZIED)
    duration_text = f" for {counted(rounds, 'round')}" if rounds else ""
    text = f"{fighter.name} flies into a frenzy{duration_text}!"
    play.tell_about(fighter, text, rules=(FRENZY,), tone="warn")
    if rounds:
        offer_amount_retry(play, fighter, FRENZY, status_effects.FRENZY_ROUNDS, rounds)
    return state.replace_characters(fighter)


def heal_character(
    play: ArplePlay, state: ArpleState, character_id: str, amount: int
) -> ArpleState:
    """Restore up to `amount` health, in or out of a fight. The caller logs it first."""
    return COMBAT.add_revived_fighters(
        play, state, health.restore_health(play, state, character_id, amount)
    )


def _offer_initiative_retries(
    play: ArplePlay, state: ArpleState, earlier_ids: Sequence[str] = ()
) -> None:
    """Offer a second try to each fighter that is not among `earlier_ids`."""
    for entry in state.fight.order if state.fight else ():
        if entry.fighter_id not in earlier_ids and state[entry.fighter_id].mana:
            fighter, (total, dexterity) = state[entry.fighter_id], entry.rank
            face = total - dexterity - fighter.get_roll_modifier("turn-order")
            offer_amount_retry(play, fighter, INITIATIVE_PURPOSE, INITIATIVE_DICE, face)


def _apply_burning(play: ArplePlay, state: ArpleState, character_id: str) -> ArpleState:
    fighter = state[character_id]
    damage = status_effects.roll_burn_damage(play.dice.by(fighter), fighter, play.context)
    text, public_text = f"{fighter.name} burns for {damage} damage.", f"{fighter.name} burns."
    play.tell_about(
        fighter,
        text,
        redacted_text=public_text,
        rules=("Ammunition",),
        tone=get_damage_tone(fighter),
    )
    if damage > 1:
        offer_mana_retry(play, fighter, status_effects.BURNING_PURPOSE)
    return health.lose_health(play, state, character_id, damage)


def _finish_fight(play: ArplePlay, state: ArpleState, fighters: Iterable[str]) -> ArpleState:
    for fighter in [state[character_id] for character_id in fighters]:
        if fighter.combat_state.die_hard_active:
            rules = ("Falling",) if fighter.stats_hidden else (DIE_HARD,)
            text = f"With the fighting done, {fighter.name} collapses."
            play.tell(text, rules=rules, tone=get_damage_tone(fighter), about=(fighter,))
        state = state.replace_characters(status_effects.finish_fight(fighter))
    return state


def _build_opening_shot_question(nearest: Iterable[ArpleCharacter]) -> Question:
    answers = [Answer(enemy.id, f"Shoot {enemy.name}") for enemy in nearest]
    text = "{who} has a free shot before anyone acts. At whom?"
    return Question(text, (*answers, Answer(HOLD_FIRE, "Hold fire")), (DEADLY_AIM,))


def _format_surprise(fighters: Sequence[ArpleCharacter]) -> str:
    verb = "is" if len(fighters) == 1 else "are"
    return f"{format_list(fighter.name for fighter in fighters)} {verb} taken by surprise!"
