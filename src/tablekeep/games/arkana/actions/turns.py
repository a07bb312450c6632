"""Turns in a fight: initiative, actions per turn, and the effect of encumbrance on them."""

from tablekeep.games.arkana.mechanics import formulas, rolls
from tablekeep.games.arkana.mechanics.derived_stats import compute_stats, get_incapacity_reason
from tablekeep.games.arkana.mechanics.items import remove_item
from tablekeep.games.arkana.pack_schema import ArkanaPack
from tablekeep.games.arkana.state import (
    ArkanaCharacter,
    ArkanaContext,
    ArkanaPlay,
    ArkanaState,
    PendingSpell,
    TurnState,
)
from tablekeep.rules.carried_light import FIGHT_MINUTES, LightTimer
from tablekeep.rules.combat.turn_loop import Combat
from tablekeep.rules.copying import replace
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.offers import Offer
from tablekeep.rules.tactics import FLED
from tablekeep.rules.turn_order import Fight
from tablekeep.rules.words import format_signed

FLYING = "Flying"


def _get_burn_minutes(name: str, context: ArkanaContext) -> int:
    gear = context.content.gear.get(name)
    return gear.burn_minutes if gear else 0


LIGHT_TIMER = LightTimer(_get_burn_minutes, remove_item, ("Vision",))


def reset_turn(fighter: ArkanaCharacter, context: ArkanaContext) -> ArkanaCharacter:
    """Return `fighter` at the start of their turn, with the actions that their load allows."""
    stats, fighter = compute_stats(fighter, context), fighter.start_condition_timers()
    if stats.fastest_pace is None or stats.helpless_condition:
        return replace(fighter, turn=TurnState(wait_turns=max(0, fighter.turn.wait_turns - 1)))
    action_count = stats.action_count - stats.fastest_pace.action_penalty
    if action_count < 1 and fighter.turn.wait_turns:
        return replace(fighter, turn=TurnState(wait_turns=fighter.turn.wait_turns - 1))
    wait_turns = formulas.compute_rounds_per_action(action_count) - 1
    return replace(fighter, turn=TurnState(max(1, action_count), wait_turns=wait_turns))


def consume_action(fighter: ArkanaCharacter) -> ArkanaCharacter:
    return replace(fighter, turn=replace(fighter.turn, actions=max(0, fighter.turn.actions - 1)))


def finish_turn(fighter: ArkanaCharacter) -> ArkanaCharacter:
    """Return `fighter` at the end of their turn, with condition timers decremented."""
    turn = TurnState(wait_turns=fighter.turn.wait_turns, is_dodging=fighter.turn.is_dodging)
    return replace(fighter.decrement_conditions(), turn=turn)


def start_dodging(fighter: ArkanaCharacter) -> ArkanaCharacter:
    return replace(fighter, turn=replace(fighter.turn, is_dodging=True))


def _clear_fight_state(fighter: ArkanaCharacter) -> ArkanaCharacter:
    """A player character who fled loses that condition."""
    fighter = fighter if fighter.npc else fighter.remove_conditions(FLED)
    return replace(fighter.remove_timed_conditions(), turn=TurnState())


class ArkanaCombat(Combat[ArkanaCharacter, ArkanaState, ArkanaPack]):
    def roll_initiative(
        self, dice: DiceSource, fighter: ArkanaCharacter, context: ArkanaContext
    ) -> tuple[int, ...]:
        stats = compute_stats(fighter, context)
        return (rolls.roll_initiative(dice, stats.scores["AGL"], stats.luck_bonus),)

    def can_pass_enemies(self, fighter: ArkanaCharacter) -> bool:
        return fighter.has_condition(FLYING)

    def is_out(self, fighter: ArkanaCharacter) -> bool:
        return fighter.is_down or fighter.has_condition(FLED)

    def get_lost_turn_reason(
        self, fighter: ArkanaCharacter, fight: Fight, context: ArkanaContext
    ) -> str:
        return get_incapacity_reason(fighter, context)

    def begin_turn(self, play: ArkanaPlay, state: ArkanaState, fighter_id: str) -> ArkanaState:
        fighter = reset_turn(state[fighter_id], play.context)
        if not (fighter.turn.actions or get_incapacity_reason(fighter, play.context)):
            is_slowed = compute_stats(fighter, play.context).action_count < 1
            cause_text = "" if is_slowed else " by their load"
            text = f"{fighter.name} is slowed{cause_text}, and can only move this round."
            play.tell_about(fighter, text, rules=("Encumbrance",), tone="warn")
        return state.replace_characters(fighter)

    def end_turn(self, play: ArkanaPlay, state: ArkanaState, fighter_id: str) -> ArkanaState:
        return state.replace_characters(finish_turn(state[fighter_id]))

    def before_fight(self, play: ArkanaPlay, state: ArkanaState) -> ArkanaState:
        return state.replace_characters(
            *(
                replace(character, turn=TurnState(), had_first_aid=False)
                for character in state.characters
            )
        )

    def after_fight(self, play: ArkanaPlay, state: ArkanaState, fight: Fight) -> ArkanaState:
        state = state.replace_characters(
            *(_clear_fight_state(state[fighter_id]) for fighter_id in fight.fighters)
        )
        return LIGHT_TIMER.burn_lights(play, state, FIGHT_MINUTES)

    def remove_fighter(self, play: ArkanaPlay, state: ArkanaState, fighter_id: str) -> ArkanaState:
        was_fighting = state.is_fighting(fighter_id)
        state = super().remove_fighter(play, state, fighter_id)
        if was_fighting:
            return state.replace_characters(_clear_fight_state(state[fighter_id]))
        return state

    def get_action_refusal(
        self, state: ArkanaState, fighter: ArkanaCharacter, context: ArkanaContext
    ) -> str:
        """Return why `fighter` cannot spend an action now, or "" if they can."""
        if reason := get_incapacity_reason(fighter, context):
            return f"{fighter.name} {reason}."
        if state.fight is None:
            return ""
        if refusal := self.get_turn_refusal(state, fighter):
            return refusal
        return "" if fighter.turn.actions else "No action is left."

    def spend_action(
        self, play: ArkanaPlay, state: ArkanaState, fighter_id: str, *, move_on: bool = False
    ) -> ArkanaState:
        """With `move_on`, the fighter keeps the turn even after their last action."""
        state = state.replace_characters(consume_action(state[fighter_id]))
        if move_on:
            return self.reconcile_fight(play, state)
        return self.end_turn_if_finished(play, state, fighter_id)

    def end_turn_if_finished(
        self, play: ArkanaPlay, state: ArkanaState, fighter_id: str
    ) -> ArkanaState:
        """End the turn if the fighter has no action and no pending spell.

        Waiting for the spell's ruling keeps its target from acting before the effect applies.
        """
        has_pending_spell = any(
            spell.asker_id == fighter_id for spell in state.list_requests(PendingSpell)
        )
        if state[fighter_id].turn.actions or has_pending_spell:
            return self.reconcile_fight(play, state)
        if state.fight is not None and self.is_decided(state):
            return self.end_fight(play, state)
        return self.end_turn_if_current(play, state, fighter_id)

    def make_dodge_offer(
        self, state: ArkanaState, fighter: ArkanaCharacter, context: ArkanaContext
    ) -> Offer:
        def take_dodge_action(play: ArkanaPlay, state: ArkanaState) -> ArkanaState:
            play.tell(f"{fighter.name} dodges.", rules=("Dodge",), about=(fighter,))
            state = state.replace_characters(start_dodging(state[fighter.id]))
            return self.spend_action(play, state, fighter.id)

        modifier = formulas.compute_dodge_modifier(compute_stats(fighter, context).scores["AGL"])
        return Offer(
            "dodge",
            "Dodge",
            take_dodge_action,
            detail=f"Attacks on you are at {format_signed(modifier)} until your next turn.",
            group="The turn",
            refusal=self.get_action_refusal(state, fighter, context)
            or (f"{fighter.name} is already dodging." if fighter.turn.is_dodging else ""),
            rules=("Dodge",),
        )

    def make_other_action_offer(
        self, state: ArkanaState, fighter: ArkanaCharacter, context: ArkanaContext
    ) -> Offer:
        def spend_other_action(play: ArkanaPlay, state: ArkanaState) -> ArkanaState:
            text = f"{fighter.name} spends an action on something else."
            play.tell(text, rules=("Turn order",), about=(fighter,))
            return self.spend_action(play, state, fighter.id)

        return Offer(
            "other-action",
            "Do something else",
            spend_other_action,
            detail="It takes an action.",
            group="The turn",
            refusal=self.get_action_refusal(state, fighter, context),
            rules=self.rules,
        )


COMBAT = ArkanaCombat()
