"""Transition tables for a fight on a map: those of `TransitionTables`, and `Policy`'s hooks."""

from collections.abc import Hashable
from functools import partial

from tablekeep.lab.fight_setup import FightSetup
from tablekeep.lab.transition_tables import TransitionTables
from tablekeep.rules.combat.planner import TacticalProfile
from tablekeep.rules.enumeration import enumerate_uncached, to_probabilities
from tablekeep.rules.lazy_dict import LazyDict
from tablekeep.rules.map.board import Board


class MapTransitionTables(TransitionTables):
    """`state_after_wielding` and `map_attack_ids` are keyed by `(state_id, is_ranged)`.

    `adjusted_attack_ids` is the engine's cache of `adjust_attack`. `game.policy` must be set.
    """

    def __init__(self, setup: FightSetup, feet_per_square: int, limit_factor: int) -> None:
        super().__init__(setup.game, setup.context, limit_factor)
        assert setup.game.policy is not None
        self.policy = policy = setup.game.policy
        self._missiles = setup.missiles

        def build_profile(state_id: int) -> TacticalProfile:
            fighter = self.get_fighter(state_id)
            profile = policy.build_profile(fighter, setup.context, feet_per_square)
            return profile if setup.missiles else profile.remove_missiles()

        self.profiles = LazyDict(build_profile)
        self.nerve_outcomes = LazyDict(self._enumerate_nerve)
        self.state_after_wielding = LazyDict(self._wield_weapon)
        self.state_after_getting_up = LazyDict(
            partial(self._apply_step, lambda fighter, _: policy.get_up(fighter))
        )
        self.map_attack_ids = LazyDict(self._get_attack_id)
        self.adjusted_attack_ids: dict[Hashable, int] = {}

    def adjust_attack(
        self, attack_id: int, state_id: int, target_state_id: int, board: Board, target_steps: int
    ) -> int:
        """Return the id of the attack after `Policy.adjust_attack_profile`."""
        attack_profile = self.policy.adjust_attack_profile(
            self._attack_profiles.values[attack_id],
            self.get_fighter(state_id),
            self.get_fighter(target_state_id),
            self.context,
            board,
            target_steps,
        )
        return self._attack_profiles.get_id(attack_profile)

    def _enumerate_nerve(self, state_id: int) -> list[tuple[bool, float]]:
        fighter = self.get_fighter(state_id)
        return to_probabilities(enumerate_uncached(self.policy.roll_nerve, fighter, self.context))

    def _wield_weapon(self, key: tuple[int, bool]) -> int:
        state_id, is_ranged = key
        if not self._missiles:  # The melee weapon was chosen before the fight.
            return state_id
        return self._apply_step(
            lambda fighter, context: self.policy.wield_weapon(fighter, context, is_ranged), state_id
        )

    def _get_attack_id(self, key: tuple[int, bool]) -> int:
        state_id, is_ranged = key
        return self._attack_profiles.get_id(
            self.policy.get_attack_profile(self.get_fighter(state_id), self.context, is_ranged)
        )
