"""The transition tables as functions on numpy arrays, for a batch of fights."""

from collections import defaultdict
from typing import TypeVar

import numpy as np

from tablekeep.lab.engines.array_lookup import Array, LazyLookupTable
from tablekeep.lab.engines.array_sampling import MAX_BUCKETS, AliasSampler, KeyedSampler
from tablekeep.lab.errors import StateSpaceLimitError
from tablekeep.lab.transition_tables import (
    MAX_PROFILES,
    MAX_STATES,
    NULL_ID,
    OUT_STATE,
    TransitionTables,
)
from tablekeep.rules.lazy_dict import LazyDict

N = TypeVar("N", int, Array)

_LOW_BITS = (MAX_PROFILES - 1).bit_length()
_MAX_DAMAGE = 2 ** (31 - _LOW_BITS) - 1
_NO_ATTACK_OUTCOMES = ((NULL_ID, NULL_ID, 1.0),)


class VectorizedTransitions:
    """The steps of `TransitionTables`, as functions on arrays of ids.

    `get_plain_attack` is `NULL_ID` unless the turn is one attack, with no change at its start or
    end. `get_ready_state` is the state after the turn's start and free actions. It is `OUT_STATE`
    if they are random, deal damage or put the fighter out.
    """

    def __init__(self, tables: TransitionTables) -> None:
        self._tables = tables
        self.get_opening_attack = LazyLookupTable(tables.opening_attack_ids.__getitem__, np.int32)
        self.get_attack = LazyLookupTable(tables.attack_ids.__getitem__, np.int32)
        self.get_defence = LazyLookupTable(tables.defence_ids.__getitem__, np.int32)
        self.end_turn = LazyLookupTable(tables.state_after_turn.__getitem__)
        self.end_round = LazyLookupTable(tables.state_after_round.__getitem__)
        self.can_take_turn = LazyLookupTable(tables.can_take_turn.__getitem__)
        self.survives_fight = LazyLookupTable(tables.survives_fight.__getitem__)
        self.get_ready_state = LazyLookupTable(self._find_ready_state)
        self.get_plain_attack = LazyLookupTable(self._find_plain_attack, np.int32)
        self.can_act_again = LazyLookupTable(tables.can_act_again.__getitem__, np.int8)
        self.begin_turn = KeyedSampler(tables.turn_start_outcomes.__getitem__, 2)
        self.take_free_actions = KeyedSampler(tables.free_action_outcomes.__getitem__, 1)
        self.resolve_zero_health = KeyedSampler(tables.zero_health_outcomes.__getitem__, 1)
        self._attack_sampler = AliasSampler(2)
        self._packed_effects = LazyDict(self._pack_effects)
        handles = LazyDict(self._add_attack_row)
        self._get_attack_handle = LazyLookupTable(
            lambda key: handles[
                tables.attack_outcomes[unpack_pair(key)]
                if key >> _LOW_BITS
                else _NO_ATTACK_OUTCOMES
            ],
            np.int32,
        )
        self._can_deal_damage = LazyLookupTable(
            lambda key: tables.can_deal_damage(*unpack_pair(key)), np.int8
        )
        self._apply_effect = LazyLookupTable(
            lambda key: tables.state_after_effect[key % MAX_STATES, key // MAX_STATES]
        )

    def roll_attack(self, attack_ids: Array, defence_ids: Array, random_bits: Array) -> list[Array]:
        """Sample whole attacks. Return packed `(damage, status_id)` for attackers and defenders.

        An attack id of `NULL_ID` has no effect on either.
        """
        handles = self._get_attack_handle(pack_pair(attack_ids, defence_ids))
        return self._attack_sampler.sample_rows(handles, random_bits)

    def can_deal_damage(self, attack_ids: Array, defence_ids: Array) -> Array:
        return self._can_deal_damage(pack_pair(attack_ids, defence_ids))

    def apply_effect(self, state_ids: Array, status_ids: Array) -> Array:
        return self._apply_effect(status_ids * MAX_STATES + state_ids)

    def _find_plain_attack(self, state_id: int) -> int:
        tables = self._tables
        is_plain = (
            self._find_ready_state(state_id) == state_id
            and not tables.can_act_again[state_id]
            and tables.state_after_turn[state_id] == state_id
        )
        return tables.attack_ids[state_id] if is_plain else NULL_ID

    def _find_ready_state(self, state_id: int) -> int:
        (started_id, damage, _), *other_outcomes = self._tables.turn_start_outcomes[state_id]
        if damage or other_outcomes:
            return OUT_STATE
        outcomes = self._tables.free_action_outcomes[started_id]
        return outcomes[0][0] if len(outcomes) == 1 else OUT_STATE

    def _pack_effects(self, effect_id: int) -> list[tuple[int, float]]:
        return [
            (pack_pair(min(damage, _MAX_DAMAGE), status_id), probability)
            for damage, status_id, probability in self._tables.effect_outcomes[effect_id]
        ]

    def _add_attack_row(self, attack_outcomes: tuple[tuple[int, int, float], ...]) -> int:
        effects = self._packed_effects
        outcome_count = sum(
            len(effects[attacker_effect]) * len(effects[defender_effect])
            for attacker_effect, defender_effect, _ in attack_outcomes
        )
        if outcome_count > MAX_BUCKETS:
            raise StateSpaceLimitError(
                f"An attack has {outcome_count:,} outcomes; the lab's limit is {MAX_BUCKETS:,}."
            )
        probabilities: defaultdict[tuple[int, int], float] = defaultdict(float)
        for attacker_effect, defender_effect, probability in attack_outcomes:
            for to_attacker, p in effects[attacker_effect]:
                for to_defender, q in effects[defender_effect]:
                    probabilities[to_attacker, to_defender] += probability * p * q
        return self._attack_sampler.add_row([(a, b, p) for (a, b), p in probabilities.items()])


def pack_pair(high: N, low: N) -> N:
    """Pack two integers into one. `low` is a defence id or a status id, so it fits `_LOW_BITS`."""
    return high << _LOW_BITS | low


def unpack_pair(pair: N) -> tuple[N, N]:
    return pair >> _LOW_BITS, pair & (2**_LOW_BITS - 1)
