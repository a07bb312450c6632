"""The effect of each step of a duel on one fighter, as tables with integer keys.

A fighter node is `2 * state_id + is_reduced`. A reduced fighter has run out of health, and so has
exactly 1 if they are still active.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import fields
from typing import Any, NamedTuple

from tablekeep.lab.exact.array_lookup import IntArray, OutcomeTable, map_keys
from tablekeep.lab.exact.damage_operators import IDENTITY_OPERATOR, DamageDistribution
from tablekeep.lab.transition_tables import (
    NULL_ID,
    OUT_STATE,
    Interner,
    ProfileTable,
    TransitionTables,
)
from tablekeep.rules.copying import replace
from tablekeep.rules.lazy_dict import LazyDict
from tablekeep.rules.state import Character

ID_BITS = 22
"""The width of a fighter node or another id, where several are packed into one key."""
ID_MASK = (1 << ID_BITS) - 1

WAITING, BEGINNING, ACTING, PASSING = range(4)
"""A fighter's role in a step: not their turn, its start, an attack in it, or its end with none."""
UNCERTAIN_START = -1


class Variant(NamedTuple):
    """One fighter. Variants with equal `CombatModel.get_transition_key` share their states.

    `variant_id` is the variant's own, and `state_id` is that of the first of those variants.
    """

    variant_id: int
    state_id: int
    health: int


class _DamageOutcome(NamedTuple):
    """The part of a step's outcomes that has one status effect or next state, `change_id`."""

    change_id: int
    distribution_id: int
    no_damage_probability: float
    damage_probability: float


class StepTables:
    """`distributions.values` is indexed by the distribution id in an operator id."""

    def __init__(self, tables: TransitionTables) -> None:
        self.tables = tables
        self.distributions = Interner[DamageDistribution](ID_MASK, "damage distributions")
        self.node_after_start = LazyDict(self._find_certain_start)
        self.node_after_round = LazyDict[int, int](
            lambda node: 2 * tables.state_after_round[node >> 1] + (node & 1)
        )
        self.attacks = OutcomeTable(self._list_attack_outcomes, 2)
        self._branches = OutcomeTable(self._list_branches, 4)
        self._effects = LazyDict[int, list[_DamageOutcome]](
            lambda effect_id: self._group_damage(
                (status_id, damage, probability)
                for damage, status_id, probability in tables.effect_outcomes[effect_id]
            )
        )
        self._variant_changes: list[dict[str, Any]] = []
        self._latest_variants: dict[int, tuple[Character, Variant]] = {}
        self._variant_states = LazyDict(self._create_variant_state)
        self._state_by_transition_key: dict[Hashable, int] = {}

    def add_variant(self, side: int, fighter: Character) -> Variant:
        """Register `fighter`. The variants of one `side` must be versions of one character."""
        if side in self._latest_variants and self._latest_variants[side][0] == fighter:
            return self._latest_variants[side][1]
        tables, index = self.tables, len(self._variant_changes)
        key = tables.model.get_transition_key(fighter, tables.context)
        state_id = tables.get_state_id(index, fighter)
        if key is not None:
            state_id = self._state_by_transition_key.setdefault((side, key), state_id)
        original = tables.get_fighter(state_id)
        self._variant_changes.append(
            {
                field.name: value
                for field in fields(fighter)
                if (value := getattr(fighter, field.name)) != getattr(original, field.name)
            }
        )
        variant = Variant(index, state_id, tables.model.get_health(fighter))
        self._latest_variants[side] = fighter, variant
        return variant

    def get_profile_ids(
        self, table: ProfileTable, variant_ids: IntArray, nodes: IntArray
    ) -> IntArray:
        """Look up each variant at its node in `table`, one of those of `TransitionTables`."""
        keys = variant_ids << ID_BITS | map_keys(table.representative_ids, nodes >> 1)
        return map_keys(table, map_keys(self._variant_states, keys))

    def expand_branches(
        self, nodes: IntArray, effect_ids: IntArray, roles: IntArray | int
    ) -> tuple[IntArray, IntArray, Any]:
        """Return the outcomes of pending effects, as `OutcomeTable.expand_keys` does.

        The columns are the node after the damage, the node for the next step, whether the
        fighter attacks in that step, and the id of the damage operator.
        """
        return self._branches.expand_keys((effect_ids << 2 | roles) << ID_BITS | nodes)

    def _create_variant_state(self, key: int) -> int:
        index, state_id = key >> ID_BITS, key & ID_MASK
        if not (changes := self._variant_changes[index]):
            return state_id
        fighter = replace(self.tables.get_fighter(state_id), **changes)
        return self.tables.get_state_id(index, fighter)

    def _find_certain_start(self, node: int) -> int:
        """Return the node after a turn's start and free actions, if neither depends on dice."""
        (state_id, damage, _), *others = self.tables.turn_start_outcomes[node >> 1]
        if others or damage:
            return UNCERTAIN_START
        (state_id, _), *other_actions = self.tables.free_action_outcomes[state_id]
        is_certain = state_id != OUT_STATE and not other_actions
        return 2 * state_id + (node & 1) if is_certain else UNCERTAIN_START

    def _list_attack_outcomes(self, key: int) -> tuple[tuple[int, int, float], ...]:
        attack_id, defence_id = key >> ID_BITS, key & ID_MASK
        if attack_id == NULL_ID:
            return ((NULL_ID, NULL_ID, 1.0),)
        return self.tables.attack_outcomes[attack_id, defence_id]

    def _group_damage(self, changes: Iterable[tuple[int, int, float]]) -> list[_DamageOutcome]:
        """Group `(change_id, damage, probability)` outcomes by `change_id`."""
        amounts_by_change: defaultdict[int, list[tuple[int, float]]] = defaultdict(list)
        for change_id, damage, probability in changes:
            amounts_by_change[change_id].append((damage, probability))
        return [
            _DamageOutcome(
                change_id,
                self.distributions.get_id(tuple(amounts)),
                sum([probability for damage, probability in amounts if not damage]),
                sum([probability for damage, probability in amounts if damage]),
            )
            for change_id, amounts in amounts_by_change.items()
        ]

    def _list_branches(self, key: int) -> list[tuple[float, ...]]:
        tables, role = self.tables, key >> ID_BITS & 3
        initial_state_id, is_reduced = (key & ID_MASK) >> 1, key & 1
        if role == BEGINNING:
            outcomes = self._group_damage(tables.turn_start_outcomes[initial_state_id])
        else:
            outcomes = self._effects[key >> ID_BITS + 2]
        branches: list[tuple[float, ...]] = []
        for state_id, distribution_id, no_damage_probability, damage_probability in outcomes:
            if role != BEGINNING:
                state_id = tables.state_after_effect[initial_state_id, state_id]
            if damage_probability and not is_reduced:
                nonlethal, lethal = (2 * distribution_id, 1.0), (2 * distribution_id + 1, 1.0)
            else:
                nonlethal = IDENTITY_OPERATOR, no_damage_probability
                lethal = IDENTITY_OPERATOR, damage_probability
            if nonlethal[1]:
                self._add_branches(branches, 2 * state_id + is_reduced, role, *nonlethal)
            if lethal[1]:
                for next_state_id, p in tables.zero_health_outcomes[state_id]:
                    self._add_branches(
                        branches, 2 * next_state_id + 1, role, lethal[0], lethal[1] * p
                    )
        return branches

    def _add_branches(
        self,
        branches: list[tuple[float, ...]],
        node: int,
        role: int,
        operator_id: int,
        probability: float,
    ) -> None:
        """Append a branch for each node that follows `node`, the one after damage."""
        tables, state_id, is_reduced = self.tables, node >> 1, node & 1
        if role == BEGINNING:
            for next_state_id, p in tables.free_action_outcomes[state_id]:
                next_node = 2 * next_state_id + is_reduced
                branches.append((node, next_node, True, operator_id, probability * p))
            return
        acts_again = role == ACTING and tables.can_act_again[state_id]
        if role != WAITING and not acts_again:
            state_id = tables.state_after_turn[state_id]
        branches.append((node, 2 * state_id + is_reduced, acts_again, operator_id, probability))
