"""The interface through which the lab steps a game's fights. The lab itself has no rules.

Each step should be a thin call to a function that the table also uses. The lab enumerates each
step once for each distinct input, and caches the results. It runs a turn as:

    fighter, damage = begin_turn(dice, fighter)        # then applies the damage
    fighter = take_free_actions(dice, fighter)
    while (attack := get_attack_profile(fighter)) is not None:  # the lab selects an enemy
        for pending_effect in roll_attack(dice, attack, get_defence_profile(enemy)):
            damage, status_effect = roll_effect(dice, pending_effect)
            # apply_effect with status_effect, then the damage
        if not can_act_again(fighter):
            break
    fighter = end_turn(fighter)

The turn order comes from `Combat.roll_initiative`, rolled once, and `end_round` follows its last
turn. A fighter for which `Combat.is_out` is true takes no more steps. A fight ends as soon as at
most one side is active.

The lab tracks health itself, so that the size of its tables is independent of health. No step may
read or reduce a fighter's health. When damage leaves none, the lab calls `resolve_zero_health`.
Everything else that changes (conditions, ammunition, actions left) belongs in `get_state_key`.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, Generic, NamedTuple

from tablekeep.rules.combat.abilities import AbilityModel
from tablekeep.rules.content import P
from tablekeep.rules.context import RulesContext
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.play import Play
from tablekeep.rules.state import C, S


class AttackEffect(NamedTuple):
    """Health lost, which is never negative, and any other change for `apply_effect`."""

    damage: int = 0
    status_effect: Hashable = None


class CombatModel(ABC, Generic[C, S, P]):
    """The steps of a fight in which each fighter follows a fixed, documented policy.

    Profiles, pending effects and status effects are small hashable values that the game defines.
    The lab builds a table for each distinct value, so leave names and ids out of them.
    """

    abilities: AbilityModel[C, S, P] | None = None
    """The spells and items that a fighter may use in place of an attack."""
    has_surprise = False

    @abstractmethod
    def list_assumptions(self, fighters: Sequence[C], context: RulesContext[P]) -> Iterable[str]:
        """Return sentences that describe the policy of these prepared `fighters`."""

    def prepare_fighter(self, fighter: C, context: RulesContext[P], *, missiles: bool) -> C:
        """Return `fighter` as it enters the fight. If `missiles` is false, it uses only melee."""
        return fighter

    def surprise_fighter(self, fighter: C) -> C:
        """Return `fighter` taken by surprise. It is called only if `has_surprise`."""
        return fighter

    def wield_best_melee_weapon(
        self, fighter: C, enemies: Sequence[C], context: RulesContext[P]
    ) -> C:
        """Return `fighter` holding the carried melee weapon that does best against `enemies`.

        `enemies` may be empty. `prepare_fighter` must keep this choice when `missiles` is false.
        """
        return fighter

    def restore_fighter(self, fighter: C, context: RulesContext[P]) -> C:
        """Return `fighter` with full health, no conditions and all consumables restored.

        The lab makes copies of a character from this. The default only removes conditions.
        """
        return replace(fighter, conditions=())

    def describe_state(self, fighter: C, context: RulesContext[P]) -> Iterator[str]:
        """Yield a phrase, such as "4 of 11 health", for each value that restoring would change."""
        health, full_health = map(
            self.get_health, (fighter, self.restore_fighter(fighter, context))
        )
        if health != full_health:
            yield f"{health} of {full_health} health"
        yield from (condition.name for condition in fighter.conditions)

    @abstractmethod
    def get_health(self, fighter: C) -> int: ...

    @abstractmethod
    def get_state_key(self, fighter: C) -> Hashable:
        """Return every value of `fighter` that the steps both write and read, except health.

        Two active states of one fighter with equal keys are merged. The set of keys must be
        finite: a counter that grows each round would keep an exact duel from terminating.
        """

    def get_profile_key(self, fighter: C) -> Hashable:
        """Return the part of `get_state_key` that the attack and defence profiles read.

        The lab computes the profiles, the opening attack's included, once for each key.
        """
        return self.get_state_key(fighter)

    def get_defence_key(self, fighter: C) -> Hashable:
        """Return the part of `get_profile_key` that the defence profile reads."""
        return self.get_profile_key(fighter)

    def get_transition_key(self, fighter: C, context: RulesContext[P]) -> Hashable:
        """Return what an upgrade could change that any step reads, apart from the profiles.

        Upgraded versions of a fighter with equal keys share their states in exact duels, so no
        step may write a field in which they differ. With None, nothing is shared.
        """
        return None

    def clear_unrated_values(self, fighter: C) -> C:
        """Return `fighter` with at most 1 health, and a constant for each value that no step reads.

        The policy shares its ratings between fighters that are then equal. The default shares
        fewer of them, and gives the same choices.
        """
        return fighter

    def get_opening_attack(self, fighter: C, context: RulesContext[P]) -> Hashable:
        """Return the profile of an attack made before the first turn, or None.

        Opening attacks are made in turn order, each on a random enemy.
        """
        return None

    def begin_turn(self, dice: DiceSource, fighter: C, context: RulesContext[P]) -> tuple[C, int]:
        """Return `fighter` after `Combat.begin_turn`, and the damage that this deals to it."""
        return fighter.start_condition_timers(), 0

    def take_free_actions(self, dice: DiceSource, fighter: C, context: RulesContext[P]) -> C:
        """Return `fighter` after the policy's free actions, such as drawing another weapon."""
        return fighter

    @abstractmethod
    def get_attack_profile(self, fighter: C, context: RulesContext[P]) -> Hashable:
        """Return the inputs of the attack that `fighter` would make now, or None for no attack."""

    @abstractmethod
    def get_defence_profile(self, fighter: C, context: RulesContext[P]) -> Hashable:
        """Return the inputs of the fighter's defence against any attack."""

    @abstractmethod
    def roll_attack(
        self, dice: DiceSource, attack_profile: Any, defence_profile: Any
    ) -> tuple[Hashable, Hashable]:
        """Return the pending effects on the attacker and on the defender. None is no effect.

        In a one-sided attack, the attacker's is None or the attack's cost: an arrow, an action.
        """

    @abstractmethod
    def roll_effect(self, dice: DiceSource, pending_effect: Any) -> AttackEffect:
        """Resolve one fighter's `pending_effect`, such as a hit's damage less armour."""

    def apply_effect(self, fighter: C, status_effect: Any, context: RulesContext[P]) -> C:
        """Return `fighter` with an `AttackEffect.status_effect` applied. It is never None."""
        return fighter

    def can_act_again(self, fighter: C, context: RulesContext[P]) -> bool:
        """Whether the turn continues after an attack. Decrement actions with a status effect."""
        return False

    def end_turn(self, fighter: C, context: RulesContext[P]) -> C:
        """Return `fighter` after `Combat.end_turn`. It is also called for a lost turn."""
        return fighter.decrement_conditions()

    def has_round_effects(self, fighter: C) -> bool:
        """Whether `end_round` could ever change `fighter`. If so, a duel takes twice the work."""
        return False

    def end_round(self, fighter: C, context: RulesContext[P]) -> C:
        """Return `fighter` after `Combat.end_round`."""
        return fighter

    @abstractmethod
    def resolve_zero_health(self, dice: DiceSource, fighter: C, context: RulesContext[P]) -> C:
        """Return `fighter` after damage has left no health: either out, or active at 1 health.

        If it is active, its new state key must never lead back to the current one.
        """

    def after_fight(self, fighter: C, context: RulesContext[P]) -> C:
        """Return a survivor after the fight ends. If it is then out, it counts as fallen."""
        return fighter

    @abstractmethod
    def take_turn(self, play: Play[P], state: S, fighter_id: str, target_id: str) -> S:
        """Apply the policy to a real state: `take_free_actions`, then one offer's handler.

        The turn has already begun. This is called again, with a new target, until the turn
        passes.
        """


AnyCombatModel = CombatModel[Any, Any, Any]
