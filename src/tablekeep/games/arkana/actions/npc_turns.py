"""Arkana's hooks for NPCs that play themselves."""

from collections.abc import Hashable
from dataclasses import replace
from fractions import Fraction
from typing import Any

from tablekeep.games.arkana.actions.movement import MOVEMENT_TRACKER
from tablekeep.games.arkana.mechanics import positioning, rolls
from tablekeep.games.arkana.mechanics.derived_stats import (
    build_attack_profile,
    compute_stats,
    compute_target_number,
    get_attribute_term,
    get_usable_weapons,
    get_wielded_weapon,
)
from tablekeep.games.arkana.pack_schema import ArkanaPack
from tablekeep.games.arkana.simulation.combat_model import (
    COMBAT_MODEL,
    WeaponAttack,
    wield_best_weapon,
)
from tablekeep.games.arkana.state import (
    ArkanaCharacter,
    ArkanaContext,
    ArkanaPlay,
    ArkanaState,
    TurnState,
)
from tablekeep.rules.combat.policy import Policy
from tablekeep.rules.combat.shared_ratings import intern_fighter
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.map.board import REACH_SQUARES, Board
from tablekeep.rules.tactics import Nerve, Tactics

MIN_DOOR_INTELLECT = 15
MAX_TIMID_WILLPOWER = 30
MIN_FEARLESS_WILLPOWER = 70


@cache_by_identity
def _choose_weapon(fighter: ArkanaCharacter, context: ArkanaContext, is_ranged: bool) -> str:
    usable = get_usable_weapons(fighter, context).values()
    weapons = [weapon for weapon in usable if weapon.range or not is_ranged]
    if len(usable) == 1 or not weapons:
        return fighter.weapon
    weapons.sort(key=lambda weapon: (-weapon.range, weapon.name))
    return wield_best_weapon(fighter, weapons, (), context).weapon


class ArkanaPolicy(Policy[ArkanaCharacter, ArkanaState, ArkanaPack]):
    def infer_tactics(self, fighter: ArkanaCharacter, context: ArkanaContext) -> Tactics:
        scores = compute_stats(fighter, context).scores
        nerve: Nerve = "steady"
        if scores["WIL"] >= MIN_FEARLESS_WILLPOWER:
            nerve = "fearless"
        elif scores["WIL"] <= MAX_TIMID_WILLPOWER:
            nerve = "timid"
        best_weapon = get_wielded_weapon(self.wield_weapon(fighter, context, False), context)
        return Tactics(
            style="skirmish" if best_weapon.range else "charge",
            doors="opens" if scores["INT"] >= MIN_DOOR_INTELLECT else "cannot",
            nerve=nerve,
        )

    def describe_abilities(
        self, fighter: ArkanaCharacter, context: ArkanaContext, feet_per_square: int
    ) -> dict[str, Any]:
        """Changing weapons costs nothing, and a bow defends as well as a sword."""
        weapon = get_wielded_weapon(self.wield_weapon(fighter, context, True), context)
        range_squares = weapon.range // feet_per_square
        rested, board = replace(fighter, turn=TurnState()), Board(feet_per_square=feet_per_square)
        return {
            "move_steps": self.tracker.get_remaining_steps(ArkanaState(), rested, context, board),
            "missile_range": range_squares if range_squares > REACH_SQUARES else 0,
            "is_missile_ready": True,
        }

    def count_steps_taken(self, fighter: ArkanaCharacter, feet_per_square: int) -> int:
        return fighter.turn.moved_feet // feet_per_square

    def wield_weapon(
        self, fighter: ArkanaCharacter, context: ArkanaContext, is_ranged: bool
    ) -> ArkanaCharacter:
        """Any weapon serves against an adjacent enemy. Of equal ones, the longer range wins."""
        weapon = _choose_weapon(intern_fighter(self.model, fighter), context, is_ranged)
        return fighter if weapon == fighter.weapon else replace(fighter, weapon=weapon)

    def roll_nerve(
        self, dice: DiceSource, fighter: ArkanaCharacter, context: ArkanaContext
    ) -> bool:
        target = compute_target_number(
            fighter, context, get_attribute_term(fighter, context, "WIL")
        )
        return rolls.roll_check(dice, target.number, "nerve").passed

    def take_attack(
        self, play: ArkanaPlay, state: ArkanaState, fighter_id: str, target_id: str, is_ranged: bool
    ) -> ArkanaState:
        return self.model.take_turn(play, state, fighter_id, target_id)

    def compute_hit_probability(
        self,
        attacker: ArkanaCharacter,
        target: ArkanaCharacter,
        context: ArkanaContext,
        board: Board,
        is_ranged: bool,
    ) -> Fraction:
        profile = build_attack_profile(attacker, context, get_wielded_weapon(attacker, context))
        attack = self.adjust_attack_profile(
            WeaponAttack(profile, ()), attacker, target, context, board, 0
        )
        modifier = COMBAT_MODEL.get_defence_profile(target, context).modifier
        return rolls.compute_pass_probability(attack.profile.target_number + modifier)

    def adjust_attack_profile(
        self,
        attack_profile: Hashable,
        attacker: ArkanaCharacter,
        target: ArkanaCharacter,
        context: ArkanaContext,
        board: Board,
        target_steps: int,
    ) -> WeaponAttack:
        assert isinstance(attack_profile, WeaponAttack)
        circumstances = positioning.list_attack_circumstances(board, attacker.id, target.id)
        return attack_profile.add_modifier(sum(int(term.amount) for term in circumstances))


POLICY = ArkanaPolicy(MOVEMENT_TRACKER, COMBAT_MODEL)
