"""The interface through which the policy and the lab use a game's spells and potions.

As in `CombatModel`, each step is a thin call to a function that the table also uses, and none reads
health. The lab resolves one use as:

    has_worked = roll_use(dice, get_use_profile(ability, user, targets, strain))
    user, strain = pay_for_use(ability, user), strain + ability.strain
    amounts = roll_amounts(dice, ability.effect)  # if it has worked; once for all targets
    for target in targets:
        result = roll_effect(dice, ability.effect, amounts, get_effect_profile(...))
        # apply_effect with result.status_effect, then the healing and the damage
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from typing import Any, Generic, Literal, NamedTuple

from tablekeep.rules.content import P
from tablekeep.rules.context import RulesContext
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.play import Play
from tablekeep.rules.state import C, S


class Ability(NamedTuple):
    """One way to spend an action on a spell or an item. `source` and `effect` are the game's.

    `price` is the worth of what it uses up, in points of health. On a map, it affects everyone
    within `radius` of its target. With no radius or no map, it has up to `max_targets`.
    `range` is 0 for touch, and None for any target in sight. If it `is_delayed`, it takes
    effect as its user's next turn begins.
    """

    name: str
    source: Hashable
    effect: Hashable
    aimed_at: Literal["enemy", "ally", "self"]
    price: float = 0
    range: int | None = 0
    radius: int = 0
    max_targets: int = 1
    strain: int = 0
    is_delayed: bool = False


class AbilityResult(NamedTuple):
    """What reaches one target. A `status_effect` that is not None goes to `apply_effect`."""

    damage: int = 0
    healing: int = 0
    status_effect: Hashable = None


class AbilityModel(ABC, Generic[C, S, P]):
    """Override the hooks, and set it as `CombatModel.abilities`.

    Whatever they both write and read, such as mana, belongs in `CombatModel.get_state_key`. Of
    that, `get_effect_profile` may read only what is in `CombatModel.get_profile_key`, and so may
    `get_use_profile` of its targets.
    """

    measures_in_feet = False
    """Whether an ability's `range` and `radius` are in feet, and not in squares."""

    @abstractmethod
    def list_abilities(self, fighter: C, context: RulesContext[P]) -> Iterable[Ability]:
        """Return what `fighter` can pay for that could change a fight, in any condition."""

    def list_assumptions(self, users: Sequence[C], context: RulesContext[P]) -> Iterable[str]:
        """Return sentences on what the policy leaves out, for `users` who have abilities."""
        return ()

    def get_strain(self, state: S) -> int:
        """Return the counter that all fighters share, to which each use adds `Ability.strain`."""
        return 0

    def set_strain(self, state: S, strain: int) -> S:
        return state

    @abstractmethod
    def get_use_profile(
        self, ability: Ability, user: C, targets: Sequence[C], strain: int, context: RulesContext[P]
    ) -> Hashable:
        """Return the inputs of `roll_use`, or None if the policy must not try `ability` now."""

    @abstractmethod
    def roll_use(self, dice: DiceSource, use_profile: Any) -> bool:
        """Return whether the ability works."""

    @abstractmethod
    def pay_for_use(self, ability: Ability, user: C, context: RulesContext[P]) -> C:
        """Return `user` after spending the action and the ability's cost, even if it failed."""

    def roll_amounts(self, dice: DiceSource, effect: Any) -> Hashable:
        """Return the result of the rolls that all targets share."""
        return None

    @abstractmethod
    def get_effect_profile(
        self, effect: Any, user: C, target: C, context: RulesContext[P]
    ) -> Hashable:
        """Return the inputs of `roll_effect` that depend on `user` or `target`."""

    @abstractmethod
    def roll_effect(
        self, dice: DiceSource, effect: Any, amounts: Any, effect_profile: Any
    ) -> AbilityResult: ...

    @abstractmethod
    def apply_effect(
        self, target: C, effect: Any, status_effect: Any, context: RulesContext[P]
    ) -> C:
        """Return `target` with `status_effect`. A fallen target that is healed must be active."""

    def clear_costs(self, fighter: C) -> C:
        """Return `fighter` with a constant for each value that only `get_use_profile` reads.

        This lets the ratings of effects be shared between a caster's states.
        """
        return fighter

    @abstractmethod
    def mark_fallen(self, fighter: C, context: RulesContext[P]) -> C:
        """Return `fighter` as they are once they have fallen at 0 health."""

    @abstractmethod
    def can_be_revived(self, fighter: C) -> bool:
        """Whether `fighter` is out of the fight, and healing would bring them back."""

    @abstractmethod
    def use_ability(
        self, play: Play[P], state: S, ability: Ability, user_id: str, target_ids: Sequence[str]
    ) -> S:
        """Call the handler of the ability's offer, which ends the action.

        With a radius on a map, `target_ids` has only the centre.
        """
