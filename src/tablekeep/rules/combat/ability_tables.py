"""The outcomes of abilities, and the worth of each action in points of health.

Everything is enumerated from the game's `CombatModel` and `AbilityModel`, on first use.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, NamedTuple

from tablekeep.rules.combat.abilities import Ability
from tablekeep.rules.combat.model import AnyCombatModel
from tablekeep.rules.context import RulesContext
from tablekeep.rules.copying import replace
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.enumeration import enumerate_uncached, enumerate_weights, to_probabilities
from tablekeep.rules.lazy_dict import LazyDict

TURN_WEIGHTS = tuple(0.75**index for index in range(6))
"""The weight of each coming turn in the worth of a condition, since the fight may end first."""
FALL_WORTH_ATTACKS = 2
"""Felling or reviving a fighter is worth this many of their attacks, on top of the health."""
URGENT_HEALING_WEIGHT = 1.5
"""The worth of a point of healing at a third of full health or less. Above half, it is 0."""


ProfileCache = dict[Hashable, Any]


class _ProjectedTurn(NamedTuple):
    attack_id: int
    defence_id: int
    start_damage: float


class FighterState:
    """A fighter apart from their health, hashed by identity. Ignore the health of `fighter`.

    The states of one fighter can share `profile_cache`, which is keyed by the model's profile keys.
    """

    def __init__(self, tables: "AbilityTables", fighter: Any, profile_cache: ProfileCache) -> None:
        self._tables, self.fighter, self.profile_cache = tables, fighter, profile_cache

    @cached_property
    def abilities(self) -> tuple[Ability, ...]:
        return tuple(self._tables.abilities.list_abilities(self.fighter, self._tables.context))

    @cached_property
    def max_health(self) -> int:
        model = self._tables.model
        return model.get_health(model.restore_fighter(self.fighter, self._tables.context))

    @cached_property
    def as_target(self) -> "FighterState":
        """The state by which effects are rated: without paid costs, and shared between copies."""
        tables = self._tables
        fighter = tables.model.clear_unrated_values(tables.abilities.clear_costs(self.fighter))
        return tables.get_state(replace(fighter, id=tables.get_original_id(self.fighter)), self)

    @cached_property
    def representative(self) -> "FighterState":
        """The first `as_target` state with this one's profile key, and so with equal profiles."""
        state, model = self.as_target, self._tables.model
        key = model.get_health(state.fighter) > 0, model.get_profile_key(state.fighter)
        first_state: FighterState = state.profile_cache.setdefault(key, state)
        return first_state

    @cached_property
    def as_opponent(self) -> "FighterState":
        """The fighter when fresh, against whom an enemy's conditions are rated.

        A rating reads only its `projected_turns`, so fighters with equal ones share a state.
        """
        tables = self._tables
        if (target := self.as_target) is not self:
            return target.as_opponent
        fresh_fighter = tables.model.restore_fighter(self.fighter, tables.context)
        state = tables.get_state(fresh_fighter).as_target
        return tables.opponents.setdefault(state.projected_turns, state)

    @cached_property
    def as_attacker(self) -> "FighterState":
        """The first state, of any fighter, whose attacks have the same worth as this one's."""
        return self._tables.attackers.setdefault((self.attack_id, self.as_opponent), self)

    @cached_property
    def projected_turns(self) -> tuple[_ProjectedTurn, ...]:
        """One turn for each of `TURN_WEIGHTS`."""
        state, turns = self, []
        for _ in TURN_WEIGHTS:
            turn, state = state.next_turn
            turns.append(turn)
        return tuple(turns)

    @cached_property
    def attack_id(self) -> int:
        model = self._tables.model
        return self._get_profile_id(model.get_attack_profile, model.get_profile_key)

    @cached_property
    def defence_id(self) -> int:
        model = self._tables.model
        return self._get_profile_id(model.get_defence_profile, model.get_defence_key)

    def _get_profile_id(
        self, get_profile: Callable[..., Hashable], get_key: Callable[[Any], Hashable]
    ) -> int:
        tables, fighter = self._tables, self.fighter
        key = get_profile, tables.model.get_health(fighter) > 0, get_key(fighter)
        profile_id: int | None = self.profile_cache.get(key)
        if profile_id is None:
            profile = get_profile(fighter, tables.context)
            profile_id = self.profile_cache[key] = tables.profile_ids[profile]
        return profile_id

    @cached_property
    def next_turn(self) -> tuple[_ProjectedTurn, "FighterState"]:
        """The next turn, by the likeliest outcome of its start, and the state after it."""
        tables = self._tables

        def begin_turn(dice: DiceSource) -> tuple[FighterState, int]:
            fighter, damage = tables.model.begin_turn(dice, self.fighter, tables.context)
            return tables.get_state(fighter, self), damage

        outcomes = to_probabilities(enumerate_uncached(begin_turn))
        (state, _), _ = max(outcomes, key=lambda outcome: outcome[1])
        mean_damage = sum(damage * probability for (_, damage), probability in outcomes)
        turn = _ProjectedTurn(state.attack_id, self.defence_id, mean_damage)
        return turn, tables.get_state(tables.model.end_turn(state.fighter, tables.context), self)


EffectOutcome = tuple[FighterState, int, int, float]
"""The target's new state, its damage, its healing, and the probability."""


class AbilityTables:
    """Valid while its fighters change only in health and in `CombatModel.get_state_key`.

    An id indexes `profiles`. An effect id stands for `(effect, effect_profile)`.
    """

    def __init__(self, model: AnyCombatModel, context: RulesContext[Any]) -> None:
        assert model.abilities is not None
        self.model, self.abilities, self.context = model, model.abilities, context
        self.states: dict[Hashable, FighterState] = {}
        self.attackers: dict[tuple[int, FighterState], FighterState] = {}
        self.opponents: dict[tuple[_ProjectedTurn, ...], FighterState] = {}
        self._profile_caches = defaultdict[str, ProfileCache](dict)
        self._original_ids: dict[str, str] = {}
        self._originals: list[tuple[str, Any]] = []
        self.profiles: list[Any] = []
        self.profile_ids = LazyDict(self._add_profile)
        self.uses = LazyDict(_unpack_key(self.describe_use))
        self.state_after_use = LazyDict(_unpack_key(self._pay_for_use))
        self.effect_ids = LazyDict(_unpack_key(self._get_effect_id))
        self.fallen_states = LazyDict[FighterState, FighterState](
            lambda state: self.get_state(self.abilities.mark_fallen(state.fighter, context))
        )
        self.attack_worths = LazyDict(_unpack_key(self._rate_attack))
        self.effect_worths = LazyDict(_unpack_key(self._rate_effect))
        self._effect_outcomes = LazyDict(_unpack_key(self._enumerate_effect))
        self.state_after_effect = LazyDict(_unpack_key(self._apply_effect))
        self._attack_damage = LazyDict(_unpack_key(self._enumerate_attack_damage))
        self._rated_outcomes = LazyDict(_unpack_key(self._rate_outcomes))
        self._advantages = LazyDict(_unpack_key(self._compute_advantage))

    def get_state(self, fighter: Any, origin: FighterState | None = None) -> FighterState:
        """`origin` is a state from which the models' steps led to `fighter`, if one is known."""
        if origin and fighter is origin.fighter:
            return origin
        key = fighter.id, self.model.get_health(fighter) > 0, self.model.get_state_key(fighter)
        if (state := self.states.get(key)) is None:
            state = self.states[key] = FighterState(self, fighter, self._profile_caches[fighter.id])
        return state

    def get_original_id(self, fighter: Any) -> str:
        """Return the id of the first fighter seen that equals `fighter` when both are fresh."""
        if fighter.id not in self._original_ids:
            fresh = replace(self.model.restore_fighter(fighter, self.context), id="", name="")
            original_id = next((key for key, other in self._originals if other == fresh), None)
            if original_id is None:
                self._originals.append((original_id := fighter.id, fresh))
            self._original_ids[fighter.id] = original_id
        return self._original_ids[fighter.id]

    def _add_profile(self, profile: Hashable) -> int:
        self.profiles.append(profile)
        return len(self.profiles) - 1

    # Outcomes

    def describe_use(
        self, ability: Ability, user: FighterState, targets: tuple[FighterState, ...], strain: int
    ) -> tuple[float, int]:
        """Return the probability that it works, which is 0 if it is barred, and its profile id."""
        profile = self.abilities.get_use_profile(
            ability, user.fighter, [target.fighter for target in targets], strain, self.context
        )
        if profile is None:
            return 0.0, 0
        results, total = enumerate_weights(self.abilities.roll_use, profile)
        working_weight = sum(weight for has_worked, weight in results if has_worked)
        return working_weight / total, self.profile_ids[profile]

    def _pay_for_use(self, ability: Ability, user: FighterState) -> FighterState:
        return self.get_state(self.abilities.pay_for_use(ability, user.fighter, self.context), user)

    def _get_effect_id(self, effect: Hashable, user: FighterState, target: FighterState) -> int:
        profile = self.abilities.get_effect_profile(
            effect, user.fighter, target.fighter, self.context
        )
        return self.profile_ids[effect, profile]

    def _apply_effect(
        self, effect_id: int, status_effect: Hashable, target: FighterState
    ) -> FighterState:
        if status_effect is None:
            return target
        effect, _ = self.profiles[effect_id]
        return self.get_state(
            self.abilities.apply_effect(target.fighter, effect, status_effect, self.context), target
        )

    def _enumerate_effect(self, effect_id: int, target: FighterState) -> list[EffectOutcome]:
        (effect, profile), abilities = self.profiles[effect_id], self.abilities
        merged = defaultdict[tuple[FighterState, int, int], float](float)
        for amounts, p in to_probabilities(enumerate_weights(abilities.roll_amounts, effect)):
            results = enumerate_weights(abilities.roll_effect, effect, amounts, profile)
            for (damage, healing, status_effect), q in to_probabilities(results):
                state = self.state_after_effect[effect_id, status_effect, target]
                merged[state, damage, healing] += p * q
        return [(*outcome, probability) for outcome, probability in merged.items()]

    def _enumerate_attack_damage(
        self, attack_id: int, defence_id: int
    ) -> tuple[dict[int, float], float, float]:
        """Return the distribution of the damage dealt, its mean, and the mean damage taken."""
        attack_profile, model = self.profiles[attack_id], self.model
        if attack_profile is None:
            return {}, 0.0, 0.0
        taken, dealt = defaultdict[int, float](float), defaultdict[int, float](float)
        results = enumerate_weights(model.roll_attack, attack_profile, self.profiles[defence_id])
        for pending_effects, p in to_probabilities(results):
            for distribution, pending in zip((taken, dealt), pending_effects, strict=True):
                if pending is not None:
                    for effect, q in to_probabilities(
                        enumerate_weights(model.roll_effect, pending)
                    ):
                        distribution[effect.damage] += p * q
        return dealt, _compute_mean(dealt), _compute_mean(taken)

    # Worth

    def _rate_attack(self, attacker: FighterState, target: FighterState, health: int) -> float:
        dealt, _, mean_taken = self._attack_damage[attacker.attack_id, target.defence_id]
        fall_worth = health + self._rate_presence(target, attacker.as_opponent)
        worth: float = sum(
            probability * (damage if damage < health else fall_worth)
            for damage, probability in dealt.items()
        )
        return worth - float(mean_taken)

    def _rate_effect(
        self, effect_id: int, target: FighterState, health: int, opponent: FighterState
    ) -> float:
        """Return the mean benefit to `target`, who has fallen if `health` is 0."""
        if not health:
            outcomes: list[EffectOutcome] = self._effect_outcomes[effect_id, target]
            return sum(
                p * (URGENT_HEALING_WEIGHT * healing + self._rate_presence(state, opponent))
                for state, _, healing, p in outcomes
                if healing
            )
        max_health, worth = target.max_health, 0.0
        weight = URGENT_HEALING_WEIGHT if 3 * health <= max_health else 2 * health <= max_health
        presence, rated_outcomes = self._rated_outcomes[effect_id, target, opponent]
        fall_worth, wounds = -health - presence, max_health - health
        for change, damage, healing, probability in rated_outcomes:
            if healing:
                change += weight * min(healing, wounds)
            worth += probability * (
                change if damage < health and change > fall_worth else fall_worth
            )
        return worth

    def _rate_outcomes(
        self, effect_id: int, target: FighterState, opponent: FighterState
    ) -> tuple[float, list[tuple[float, int, int, float]]]:
        """Return the terms of `_rate_effect` that do not depend on health.

        They are the presence of `target`, and each outcome with the worth of its new state and its
        damage in place of that state.
        """
        advantages, outcomes = self._advantages, []
        for state, damage, healing, probability in self._effect_outcomes[effect_id, target]:
            gain = (
                0
                if state is target
                else advantages[state.projected_turns, opponent]
                - advantages[target.projected_turns, opponent]
            )
            outcomes.append((gain - damage, damage, healing, probability))
        return self._rate_presence(target, opponent), outcomes

    def _rate_presence(self, fighter: FighterState, opponent: FighterState) -> float:
        attack_id = fighter.next_turn[0].attack_id
        return FALL_WORTH_ATTACKS * float(self._attack_damage[attack_id, opponent.defence_id][1])

    def _compute_advantage(
        self, turns: tuple[_ProjectedTurn, ...], opponent: FighterState
    ) -> float:
        """Return the damage dealt less the damage taken, if the two trade attacks from now on."""
        advantage = 0.0
        for weight, turn, opposing_turn in zip(
            TURN_WEIGHTS, turns, opponent.projected_turns, strict=True
        ):
            _, dealt, taken = self._attack_damage[turn.attack_id, opposing_turn.defence_id]
            _, suffered, returned = self._attack_damage[opposing_turn.attack_id, turn.defence_id]
            advantage += weight * (dealt - taken + returned - suffered - turn.start_damage)
        return advantage


def _unpack_key(function: Callable[..., Any]) -> Callable[[Any], Any]:
    return lambda key: function(*key)


def _compute_mean(distribution: dict[int, float]) -> float:
    return sum(value * probability for value, probability in distribution.items())
