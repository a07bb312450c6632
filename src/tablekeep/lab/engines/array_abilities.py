"""The tables of spells and potions as functions on numpy arrays, for a batch of fights."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from tablekeep.lab.ability_transitions import AbilityTransitions
from tablekeep.lab.engines.array_lookup import MAX_HASHED_ID, HashedLookupTable, LazyLookupTable
from tablekeep.lab.engines.array_sampling import KeyedSampler, Outcomes
from tablekeep.lab.fight_setup import FightSetup
from tablekeep.lab.transition_tables import MAX_STATES, Interner, TransitionTables
from tablekeep.rules.combat.abilities import Ability
from tablekeep.rules.combat.ability_tables import FighterState
from tablekeep.rules.state import Character

FALLEN_OFFSET = MAX_STATES
"""A state key is a state id or, for a fighter who fell at 0 health, the last one plus this."""

_MAX_AMOUNT = 2**30


class VectorizedAbilities:
    """The steps of `AbilityTransitions`. A use id stands for `(ability, use profile id)`.

    `roll_results` returns the damage, the healing and a status id for `apply_status`.
    """

    def __init__(
        self, setup: FightSetup, tables: TransitionTables, roster: Sequence[Character]
    ) -> None:
        fighter_ids = [fighter.id for fighter in roster]
        self._transitions = transitions = AbilityTransitions(tables, fighter_ids)
        self.chooser = transitions.chooser
        self._uses = uses = Interner[Any](MAX_HASHED_ID, "uses of abilities")
        self._values = values = Interner[Any](MAX_HASHED_ID, "results of abilities")
        self.can_use_ability = LazyLookupTable(
            lambda state_id: tables.can_take_turn[state_id]
            and tables.get_fighter(state_id).id in setup.ability_user_ids
            and bool(transitions.states[state_id].abilities)
        )
        self.get_max_health = LazyLookupTable(
            lambda state_id: state_id and transitions.states[state_id].max_health, np.int32
        )
        self.get_strain = LazyLookupTable(lambda use_id: uses.values[use_id][0].strain)
        self.is_delayed = LazyLookupTable(lambda use_id: uses.values[use_id][0].is_delayed, np.int8)
        self.get_effect = LazyLookupTable(
            lambda use_id: values.get_id(("effect", uses.values[use_id][0].effect)), np.int32
        )
        self.roll_use = KeyedSampler(
            lambda use_id: transitions.use_outcomes[uses.values[use_id][1]], 1
        )
        self.pay_for_use = HashedLookupTable(self._pay_for_use)
        self.get_effect_id = HashedLookupTable(self._get_effect_id)
        self.roll_amounts = KeyedSampler(self._list_amounts, 1)
        self.get_result_id = HashedLookupTable(
            lambda effect_id, amounts_id, _: values.get_id(("result", effect_id, amounts_id))
        )
        self.roll_results = KeyedSampler(self._list_results, 3)
        self.apply_status = HashedLookupTable(self._apply_status)

    def get_state(self, state_key: int) -> FighterState:
        state = self._transitions.states[state_key % FALLEN_OFFSET]
        return self.chooser.tables.fallen_states[state] if state_key > FALLEN_OFFSET else state

    def get_use_id(self, ability: Ability, profile_id: int) -> int:
        return self._uses.get_id((ability, profile_id))

    def _pay_for_use(self, use_id: int, state_id: int, _: int) -> int:
        key = self._uses.values[use_id][0], self.get_state(state_id)
        return self._transitions.state_ids[self.chooser.tables.state_after_use[key]]

    def _get_effect_id(self, effect_index: int, user_key: int, target_key: int) -> int:
        _, effect = self._values.values[effect_index]
        user, target = (self.get_state(key).representative for key in (user_key, target_key))
        return int(self.chooser.tables.effect_ids[effect, user, target])

    def _list_amounts(self, effect_id: int) -> Outcomes:
        return [
            (self._values.get_id(("amounts", amounts)), probability)
            for amounts, probability in self._transitions.amount_outcomes[effect_id]
        ]

    def _list_results(self, result_id: int) -> Outcomes:
        _, effect_id, amounts_id = self._values.values[result_id]
        outcomes = self._transitions.result_outcomes[effect_id, self._values.values[amounts_id][1]]
        return [
            (
                min(damage, _MAX_AMOUNT),
                min(healing, _MAX_AMOUNT),
                self._values.get_id(("status", effect_id, status_effect)),
                probability,
            )
            for (damage, healing, status_effect), probability in outcomes
        ]

    def _apply_status(self, status_id: int, state_key: int, _: int) -> int:
        _, effect_id, status_effect = self._values.values[status_id]
        key = effect_id, status_effect, self.get_state(state_key)
        return self._transitions.state_ids[self.chooser.tables.state_after_effect[key]]
