"""A game's combat model as integer transition tables, with each entry computed on first use."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, Generic, TypeVar

from tablekeep.lab.errors import LabError, StateSpaceLimitError
from tablekeep.rules.combat.model import AnyCombatModel
from tablekeep.rules.combat.turn_loop import Combat
from tablekeep.rules.context import RulesContext
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.enumeration import enumerate_uncached, enumerate_weights, to_probabilities
from tablekeep.rules.game import AnyGame
from tablekeep.rules.lazy_dict import LazyDict
from tablekeep.rules.state import Character
from tablekeep.rules.turn_order import Fight

V = TypeVar("V")

OUT_STATE = 0
"""The state id of every fighter who is out of the fight."""

NULL_ID = 0
"""The id of None: no attack, no pending effect, or no status effect."""

MAX_STATES = 20_000
MAX_PROFILES = 2048
MAX_STATUS_EFFECTS = 512
MAX_ATTACKS = 30_000


def get_combat_rules(game: AnyGame) -> tuple[Combat[Any, Any, Any], AnyCombatModel]:
    """Return the turn loop and the combat model of `game`, or raise `LabError` if it has none."""
    if game.combat is None or game.sparring is None:
        raise LabError(f"{game.title} has no fights for the lab to analyse.")
    return game.combat, game.sparring


def can_deal_damage(
    model: AnyCombatModel, attack_profile: Hashable, defence_profile: Hashable
) -> bool:
    """Return whether any outcome of this attack takes health from either fighter."""
    return attack_profile is not None and any(
        effect.damage
        for pending_effects, _ in enumerate_weights(
            model.roll_attack, attack_profile, defence_profile
        ).outcomes
        for pending_effect in pending_effects
        if pending_effect is not None
        for effect, _ in enumerate_weights(model.roll_effect, pending_effect).outcomes
    )


class Interner(Generic[V]):
    """Assigns consecutive ids to distinct keys. The id of None is `NULL_ID`.

    `noun` is the plural name of the keys, for the error message.
    """

    def __init__(self, max_count: int, noun: str) -> None:
        self.values: list[Any] = [None]
        self._ids: dict[Hashable, int] = {None: 0}
        self._max_count = max_count
        self._noun = noun

    def get_id(self, key: Hashable, value: V | None = None) -> int:
        """Return the id of `key`. A new id's entry in `values` is `value`, or else `key`.

        Raises `StateSpaceLimitError` if the id would reach `max_count`.
        """
        value_id = self._ids.setdefault(key, len(self.values))
        if value_id == len(self.values):
            if value_id >= self._max_count:
                raise StateSpaceLimitError(
                    f"This fight needs more than {self._max_count:,} {self._noun}, the lab's limit."
                )
            self.values.append(key if value is None else value)
        return value_id


class ProfileTable(LazyDict[int, int]):
    """Profile ids by state id. Only the values of `representative_ids` are computed."""

    def __init__(
        self, representative_ids: LazyDict[int, int], profile_ids: LazyDict[int, int]
    ) -> None:
        super().__init__(lambda state_id: profile_ids[representative_ids[state_id]])
        self.representative_ids = representative_ids


class TransitionTables:
    """Each table memoises one step of `CombatModel`, with ids in place of values.

    Most tables are keyed by state id. An entry of a `*_outcomes` table lists every outcome of
    the step's dice, as a tuple that ends with its probability. `limit_factor` multiplies the
    limits on their sizes.
    """

    def __init__(self, game: AnyGame, context: RulesContext[Any], limit_factor: int = 1) -> None:
        self.combat, self.model = get_combat_rules(game)
        self.context = context
        self._max_attacks = MAX_ATTACKS * limit_factor
        max_profiles = MAX_PROFILES * limit_factor
        self._states = Interner[tuple[int, Character]](MAX_STATES * limit_factor, "states")
        self._attack_profiles = Interner[Hashable](max_profiles, "attack profiles")
        self._defence_profiles = Interner[Hashable](max_profiles, "defence profiles")
        self._status_effects = Interner[Hashable](
            MAX_STATUS_EFFECTS * limit_factor, "status effects"
        )
        self._pending_effects = Interner[Hashable](self._max_attacks, "pending effects")

        model = self.model
        attacker_ids = self._create_class_table(model.get_profile_key)
        self.opening_attack_ids, self.attack_ids = (
            ProfileTable(attacker_ids, self._create_state_table(step, self._attack_profiles.get_id))
            for step in (model.get_opening_attack, model.get_attack_profile)
        )
        self.defence_ids = ProfileTable(
            self._create_class_table(model.get_defence_key),
            self._create_state_table(model.get_defence_profile, self._defence_profiles.get_id),
        )
        self.can_take_turn = self._create_state_table(
            lambda fighter, _: not self.combat.get_lost_turn_reason(fighter, Fight(), context), int
        )
        self.can_act_again = self._create_state_table(model.can_act_again, int)
        self.survives_fight = self._create_state_table(
            model.after_fight, lambda fighter: int(not self.combat.is_out(fighter))
        )
        self.turn_start_outcomes = LazyDict(self._enumerate_turn_start)
        self.free_action_outcomes = LazyDict(partial(self._enumerate_step, model.take_free_actions))
        self.zero_health_outcomes = LazyDict(
            partial(self._enumerate_step, model.resolve_zero_health)
        )
        self.attack_outcomes = LazyDict(self._enumerate_attack)
        self.effect_outcomes = LazyDict(self._enumerate_effect)
        self.state_after_effect = LazyDict(self._apply_status_effect)
        self.state_after_turn = LazyDict(partial(self._apply_step, model.end_turn))
        self.state_after_round = LazyDict(partial(self._apply_step, model.end_round))

    def get_state_id(self, fighter_index: int, fighter: Character) -> int:
        """Return the id of `fighter`'s state. Different `fighter_index` values never share one."""
        if self.combat.is_out(fighter):
            return OUT_STATE
        return self._states.get_id(
            (fighter_index, self.model.get_state_key(fighter)), (fighter_index, fighter)
        )

    def get_fighter(self, state_id: int) -> Character:
        """Return a fighter in the state `state_id`, with any health."""
        fighter: Character = self._states.values[state_id][1]
        return fighter

    def enumerate_initiative(self, fighter: Character) -> list[tuple[tuple[int, ...], float]]:
        """Return `(rank, probability)` for each initiative rank that `fighter` can roll."""
        return to_probabilities(
            enumerate_uncached(self.combat.roll_initiative, fighter, self.context)
        )

    def can_deal_damage(self, attack_id: int, defence_id: int) -> bool:
        """Return whether any outcome of this attack takes health from either fighter."""
        attack_profile = self._attack_profiles.values[attack_id]
        return can_deal_damage(
            self.model, attack_profile, self._defence_profiles.values[defence_id]
        )

    def _create_state_table(
        self, step: Callable[[Any, RulesContext[Any]], Any], to_integer: Callable[[Any], int]
    ) -> LazyDict[int, int]:
        table = LazyDict[int, int](
            lambda state_id: to_integer(step(self._states.values[state_id][1], self.context))
        )
        table[OUT_STATE] = 0
        return table

    def _create_class_table(self, get_key: Callable[[Any], Hashable]) -> LazyDict[int, int]:
        """Return a map from a state to the first state of its fighter with an equal key."""
        state_by_key: dict[Hashable, int] = {}

        def find_first_state(state_id: int) -> int:
            fighter_index, fighter = self._states.values[state_id]
            return state_by_key.setdefault((fighter_index, get_key(fighter)), state_id)

        table = LazyDict(find_first_state)
        table[OUT_STATE] = OUT_STATE
        return table

    def _enumerate_turn_start(self, state_id: int) -> list[tuple[int, int, float]]:
        if state_id == OUT_STATE:
            return [(OUT_STATE, 0, 1.0)]
        fighter_index, fighter = self._states.values[state_id]

        def begin_turn(dice: DiceSource) -> tuple[int, int]:
            updated, damage = self.model.begin_turn(dice, fighter, self.context)
            return self.get_state_id(fighter_index, updated), damage

        outcomes = to_probabilities(enumerate_uncached(begin_turn))
        return [
            (next_state_id, damage, probability)
            for (next_state_id, damage), probability in outcomes
        ]

    def _enumerate_step(
        self, step: Callable[..., Character], state_id: int
    ) -> list[tuple[int, float]]:
        if state_id == OUT_STATE:
            return [(OUT_STATE, 1.0)]
        fighter_index, fighter = self._states.values[state_id]
        return to_probabilities(
            enumerate_uncached(
                lambda dice: self.get_state_id(fighter_index, step(dice, fighter, self.context))
            )
        )

    def _enumerate_attack(self, ids: tuple[int, int]) -> tuple[tuple[int, int, float], ...]:
        if len(self.attack_outcomes) >= self._max_attacks:
            raise StateSpaceLimitError(
                f"This fight needs more than {self._max_attacks:,} attacks, the lab's limit."
            )
        attack_profile = self._attack_profiles.values[ids[0]]
        defence_profile = self._defence_profiles.values[ids[1]]
        return tuple(
            (
                self._pending_effects.get_id(attacker_effect),
                self._pending_effects.get_id(defender_effect),
                probability,
            )
            for (attacker_effect, defender_effect), probability in to_probabilities(
                enumerate_weights(self.model.roll_attack, attack_profile, defence_profile)
            )
        )

    def _enumerate_effect(self, effect_id: int) -> list[tuple[int, int, float]]:
        if effect_id == NULL_ID:
            return [(0, NULL_ID, 1.0)]
        effects = to_probabilities(
            enumerate_weights(self.model.roll_effect, self._pending_effects.values[effect_id])
        )
        return [
            (damage, self._status_effects.get_id(status_effect), probability)
            for (damage, status_effect), probability in effects
        ]

    def _apply_status_effect(self, ids: tuple[int, int]) -> int:
        state_id, status_id = ids
        if state_id == OUT_STATE or status_id == NULL_ID:
            return state_id
        fighter_index, fighter = self._states.values[state_id]
        updated = self.model.apply_effect(
            fighter, self._status_effects.values[status_id], self.context
        )
        return self.get_state_id(fighter_index, updated)

    def _apply_step(self, step: Callable[..., Character], state_id: int) -> int:
        if state_id == OUT_STATE:
            return OUT_STATE
        fighter_index, fighter = self._states.values[state_id]
        return self.get_state_id(fighter_index, step(fighter, self.context))
