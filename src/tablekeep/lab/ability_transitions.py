"""The tables from which the engines sample spells and potions, beside `TransitionTables`."""

from collections.abc import Hashable
from typing import Any

from tablekeep.lab.transition_tables import TransitionTables
from tablekeep.rules.combat.ability_choice import AbilityChooser
from tablekeep.rules.combat.ability_tables import FighterState
from tablekeep.rules.enumeration import enumerate_weights, to_probabilities
from tablekeep.rules.lazy_dict import LazyDict

Outcomes = list[tuple[Any, float]]


class AbilityTransitions:
    """`states` and `state_ids` convert between a state id and the chooser's `FighterState`.

    The `*_outcomes` tables are keyed by the chooser's profile ids.
    """

    def __init__(
        self, tables: TransitionTables, fighter_ids: list[str], feet_per_square: int = 5
    ) -> None:
        self.chooser = AbilityChooser(tables.model, tables.context, feet_per_square)
        ability_tables = self.chooser.tables
        model, profiles = ability_tables.abilities, ability_tables.profiles
        self.states = LazyDict[int, FighterState](
            lambda state_id: ability_tables.get_state(tables.get_fighter(state_id))
        )
        self.state_ids = LazyDict[FighterState, int](
            lambda state: tables.get_state_id(fighter_ids.index(state.fighter.id), state.fighter)
        )
        self.use_outcomes = LazyDict[int, Outcomes](
            lambda use_id: to_probabilities(enumerate_weights(model.roll_use, profiles[use_id]))
        )
        self.amount_outcomes = LazyDict[int, Outcomes](
            lambda effect_id: to_probabilities(
                enumerate_weights(model.roll_amounts, profiles[effect_id][0])
            )
        )

        def enumerate_results(key: tuple[int, Hashable]) -> Outcomes:
            (effect, profile), amounts = profiles[key[0]], key[1]
            return to_probabilities(enumerate_weights(model.roll_effect, effect, amounts, profile))

        self.result_outcomes = LazyDict(enumerate_results)
