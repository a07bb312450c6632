"""ARPLE's hooks for NPCs that play themselves, and the GM's offer to rout a side."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Any

from tablekeep.games.arple.actions import attack_forecasts, combat_actions
from tablekeep.games.arple.actions.movement import MOVEMENT_TRACKER, get_move_squares
from tablekeep.games.arple.actions.turns import COMBAT
from tablekeep.games.arple.mechanics import checks, combat_stats, missiles, positioning
from tablekeep.games.arple.mechanics.conditions import (
    FLED,
    FRENZIED,
    KNOCKED_DOWN,
    PINNED,
    SURRENDERED,
    is_open_to_backstab,
    update_combat_state,
)
from tablekeep.games.arple.mechanics.derived_stats import compute_attribute, is_immune_to_stress
from tablekeep.games.arple.mechanics.missiles import Shot
from tablekeep.games.arple.pack_schema import ArpleContext, ArplePack
from tablekeep.games.arple.simulation import policy
from tablekeep.games.arple.simulation.combat_model import COMBAT_MODEL, build_melee_attack_profile
from tablekeep.games.arple.state import ArpleCharacter, ArplePlay, ArpleState, ArpleViewContext
from tablekeep.rules.combat.policy import Policy
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.fields import Field, Option, make_options
from tablekeep.rules.map.board import Board
from tablekeep.rules.offers import Offer
from tablekeep.rules.tactics import Nerve, Tactics
from tablekeep.rules.words import format_list

MIN_DOOR_INTELLIGENCE = 3
MAX_TIMID_COMPOSURE = 3


class ArplePolicy(Policy[ArpleCharacter, ArpleState, ArplePack]):
    def infer_tactics(self, fighter: ArpleCharacter, context: ArpleContext) -> Tactics:
        nerve: Nerve = "steady"
        if is_immune_to_stress(fighter, context):
            nerve = "fearless"
        elif compute_attribute(fighter, context, "composure").value <= MAX_TIMID_COMPOSURE:
            nerve = "timid"
        intelligence = compute_attribute(fighter, context, "intelligence").value
        return Tactics(
            style="skirmish" if policy.is_better_at_shooting(fighter, context) else "charge",
            doors="opens" if intelligence >= MIN_DOOR_INTELLIGENCE else "cannot",
            nerve=nerve,
        )

    def describe_abilities(
        self, fighter: ArpleCharacter, context: ArpleContext, feet_per_square: int
    ) -> dict[str, Any]:
        shot = policy.choose_shot(policy.wield_missile_weapon(fighter, context), context)
        is_pinned = fighter.has_condition(PINNED)
        return {
            "move_steps": 0 if is_pinned else get_move_squares(fighter),
            "run_steps": 0 if is_pinned else get_move_squares(fighter),
            "missile_range": shot.range if shot else 0,
            "is_missile_ready": bool(shot and not shot.ammunition),
        }

    def count_steps_taken(self, fighter: ArpleCharacter, feet_per_square: int) -> int:
        combat_state = fighter.combat_state
        return max(
            combat_state.squares_moved, get_move_squares(fighter) + 1 if combat_state.ran else 0
        )

    def wield_weapon(
        self, fighter: ArpleCharacter, context: ArpleContext, is_ranged: bool
    ) -> ArpleCharacter:
        if is_ranged:
            return policy.wield_missile_weapon(fighter, context)
        return policy.wield_melee_weapon(fighter, context)

    def roll_nerve(self, dice: DiceSource, fighter: ArpleCharacter, context: ArpleContext) -> bool:
        composure = compute_attribute(fighter, context, "composure").value
        return checks.roll_attribute_check(
            dice, composure + fighter.get_roll_modifier("nerve"), "nerve"
        )

    def can_flee(self, fighter: ArpleCharacter) -> bool:
        return not fighter.has_condition(FRENZIED)

    def begin_run(self, fighter: ArpleCharacter) -> ArpleCharacter:
        return update_combat_state(fighter, ran=True)

    def get_up(self, fighter: ArpleCharacter) -> ArpleCharacter:
        return fighter.remove_conditions(KNOCKED_DOWN, PINNED)

    def draw_weapon(
        self, play: ArplePlay, state: ArpleState, fighter_id: str, is_ranged: bool
    ) -> ArpleState:
        in_hand = self.wield_weapon(state[fighter_id], play.context, is_ranged).in_hand
        if in_hand == state[fighter_id].in_hand:
            return state
        return combat_actions.wield_weapons(play, state, fighter_id, in_hand)

    def take_attack(
        self, play: ArplePlay, state: ArpleState, fighter_id: str, target_id: str, is_ranged: bool
    ) -> ArpleState:
        return policy.take_turn(play, state, fighter_id, target_id, shooting=is_ranged)

    def compute_hit_probability(
        self,
        attacker: ArpleCharacter,
        target: ArpleCharacter,
        context: ArpleContext,
        board: Board,
        is_ranged: bool,
    ) -> Fraction:
        stats_visible = is_preview = True
        if is_ranged and (shot := policy.choose_shot(attacker, context)):
            circumstances = positioning.list_shot_circumstances(
                board, attacker, target, shot.range, ()
            )
            shot, ranged_target = missiles.prepare_shot(
                attacker, target, context, circumstances=circumstances
            )
            forecast = attack_forecasts.forecast_shot(
                attacker, target, shot, ranged_target, stats_visible, is_preview
            )
        elif is_open_to_backstab(target) and combat_stats.build_backstab(attacker, context):
            attack = combat_stats.prepare_backstab(attacker, target, context)
            forecast = attack_forecasts.forecast_backstab(
                attacker, target, attack, stats_visible, is_preview
            )
        else:
            attack = combat_stats.prepare_exchange(attacker, target, context)
            forecast = attack_forecasts.forecast_exchange(
                attacker, target, attack, stats_visible, is_preview
            )
        return next(chance.probability for chance in forecast.chances if chance.label == "Hit")

    def get_attack_profile(
        self, fighter: ArpleCharacter, context: ArpleContext, is_ranged: bool
    ) -> Hashable:
        if is_ranged:
            return policy.choose_shot(fighter, context)
        return build_melee_attack_profile(fighter, context)

    def adjust_attack_profile(
        self,
        attack_profile: Hashable,
        attacker: ArpleCharacter,
        target: ArpleCharacter,
        context: ArpleContext,
        board: Board,
        target_steps: int,
    ) -> Hashable:
        """A circumstance's +1 for the target has the same odds as −1 for the shooter."""
        if not isinstance(shot := attack_profile, Shot):
            return attack_profile
        target = update_combat_state(target, squares_moved=target_steps, ran=False)
        circumstances = positioning.list_shot_circumstances(board, attacker, target, shot.range, ())
        bonus = missiles.prepare_target(attacker, target, context, circumstances).bonus
        return replace(shot, to_hit=shot.to_hit - bonus)


POLICY = ArplePolicy(MOVEMENT_TRACKER, COMBAT_MODEL)


def list_rout_offers(view_context: ArpleViewContext) -> Iterator[Offer]:
    fighters = COMBAT.list_active_fighters(view_context.state)
    sides = dict.fromkeys(fighter.side for fighter in fighters)
    if len(sides) > 1:
        default_side = next((fighter.side for fighter in fighters if fighter.npc), fighters[0].side)
        options = (Option(FLED, "They flee"), Option(SURRENDERED, "They surrender"))
        fields = (
            Field("choice", "side", "Which side", default_side, options=make_options(*sides)),
            Field("choice", "how", "How", FLED, options=options),
        )
        rules = ("Leaving a fight",)
        yield Offer(
            "rout", "A side gives up", _rout_side, fields=fields, group="Fight", rules=rules
        )


def _rout_side(play: ArplePlay, state: ArpleState, side: str, how: str) -> ArpleState:
    routed = [
        fighter.add_condition(how)
        for fighter in COMBAT.list_active_fighters(state)
        if fighter.side == side
    ]
    verb = "flee" if how == FLED else "surrender"
    text = f"{format_list(fighter.name for fighter in routed)} {verb}{'s' * (len(routed) == 1)}!"
    play.tell(text, rules=("Leaving a fight",), tone="warn")
    return COMBAT.reconcile_fight(play, state.replace_characters(*routed))
