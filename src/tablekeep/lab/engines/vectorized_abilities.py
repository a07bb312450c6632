"""The "tables" engine for fights with spells or potions.

An application is a column `(user cell, target cell, result id)`: one use's effect on one target.
"""

from collections.abc import Callable, Sequence

import numpy as np

from tablekeep.lab.engines.array_abilities import FALLEN_OFFSET, VectorizedAbilities
from tablekeep.lab.engines.array_choice import Decisions, VectorizedChooser
from tablekeep.lab.engines.array_lookup import Array, find_nonzero
from tablekeep.lab.engines.vectorized import FightBatch, RandomSource, VectorizedSimulation
from tablekeep.lab.fight_setup import FightSetup
from tablekeep.lab.transition_tables import NULL_ID, OUT_STATE
from tablekeep.rules.state import Character

_BATCH_DIVISOR = 4
"""A choice needs several arrays with an entry for every cell, so batches are smaller."""


class AbilitySimulation(VectorizedSimulation):
    def __init__(self, setup: FightSetup, variants: Sequence[Character] = ()) -> None:
        super().__init__(setup, variants)
        self.batch_size = max(1, self.batch_size // _BATCH_DIVISOR)
        self.abilities = VectorizedAbilities(setup, self.tables, self.roster)
        self.chooser = VectorizedChooser(self.abilities, self.sides)
        user_sides = {f.side for f in setup.fighters if f.id in setup.ability_user_ids}
        self.is_revivable = np.array([fighter.side in user_sides for fighter in setup.fighters])

    def create_batch(self, roster_indexes: Array, draw_bits: RandomSource) -> FightBatch:
        return AbilityBatch(self, roster_indexes, draw_bits)


class AbilityBatch(FightBatch):
    """A cell that has fallen at 0 health has its state key in `fallen_keys`. Others have 0."""

    simulation: AbilitySimulation

    def __init__(
        self, simulation: AbilitySimulation, roster_indexes: Array, draw_bits: RandomSource
    ) -> None:
        super().__init__(simulation, roster_indexes, draw_bits)
        self.abilities = simulation.abilities
        self.strain = np.full(len(roster_indexes), simulation.setup.strain, np.int32)
        self.fallen_keys = np.zeros(len(self.state_ids), np.int32)
        self.delayed_applications = np.zeros((3, 0), np.intp)

    def run_to_completion(self, progress: Callable[[int], object]) -> None:
        super().run_to_completion(progress)
        self.state_ids_by_fight[:] = self.final_state_ids
        users = self.delayed_applications[0]
        is_due = (self.state_ids[users] != OUT_STATE) & ~self.is_endless[users // self.stride]
        due = self.delayed_applications[:, is_due]
        self._apply_results(due[:, due[0].argsort(kind="stable")])  # In fighter order.
        self.final_state_ids = self.state_ids_by_fight

    def _run_turn(self, cells: Array, *, has_begun: bool) -> None:
        cells = cells.take(find_nonzero(self.state_ids.take(cells)))
        if not has_begun:
            previous_state_ids = self.state_ids.take(cells)
            self._begin_turn(cells)
            is_out = self.state_ids.take(cells) == OUT_STATE
            self._record_falls(cells, previous_state_ids, is_out)
            if self.delayed_applications.size:
                self._apply_delayed(cells.compress(~is_out))
        while len(cells):
            cells = self._finish_action(cells, self._take_action(cells))

    def _take_action(self, cells: Array) -> Array:
        """Return whether each fighter attacked or used an ability."""
        targets, random_bits = self._select_targets(cells, self.simulation.setup.targeting)
        has_acted = np.zeros(len(cells), bool)
        if len(users := find_nonzero(self.abilities.can_use_ability(self.state_ids.take(cells)))):
            has_acted[users] = self._try_abilities(cells.take(users), targets.take(users))
        if len(attackers := (~has_acted).nonzero()[0]):
            cells = cells.take(attackers)
            attack_ids = self.transitions.get_attack(self._take_free_actions(cells))
            self._resolve_attacks(
                cells, targets.take(attackers), attack_ids, random_bits.take(attackers)
            )
            has_acted[attackers] = attack_ids != NULL_ID
        return has_acted

    def _try_abilities(self, cells: Array, attack_targets: Array) -> Array:
        """Use each ability that beats the attack. Return whether each fighter used one."""
        users = cells & self.stride - 1
        first_cells = cells - users
        all_cells = first_cells + np.arange(len(self.simulation.sides))[:, None]
        decisions = Decisions(
            users,
            attack_targets - first_cells,
            self.strain.take(cells // self.stride),
            self._get_state_keys(all_cells),
            self.health.take(all_cells),
        )
        use_ids, targets = self.simulation.chooser.choose_uses(decisions)
        if len(chosen := find_nonzero(use_ids)):
            self._use_abilities(cells.take(chosen), use_ids.take(chosen), targets[:, chosen])
        return np.not_equal(use_ids, NULL_ID)

    def _use_abilities(self, cells: Array, use_ids: Array, targets: Array) -> None:
        """`targets` is as in `ChosenUses`."""
        abilities, state_ids = self.abilities, self.state_ids.take(cells)
        (has_worked,) = abilities.roll_use(use_ids, self.draw_bits(cells))
        self.state_ids[cells] = abilities.pay_for_use(use_ids, state_ids)
        self.strain[cells // self.stride] += abilities.get_strain(use_ids)
        positions, columns = ((targets >= 0) & (has_worked != 0)).nonzero()
        if not len(columns):
            return
        users, use_ids = cells.take(columns), use_ids.take(columns)
        target_cells = (users & -self.stride) + targets[positions, columns]
        effect_ids = abilities.get_effect_id(
            abilities.get_effect(use_ids),
            state_ids.take(columns),
            self._get_state_keys(target_cells),
        )
        # All targets of a use share its amounts.
        amounts_ids, is_first = np.zeros(len(cells), np.int32), positions == 0
        (amounts_ids[columns[is_first]],) = abilities.roll_amounts(
            effect_ids[is_first], self.draw_bits(users[is_first])
        )
        result_ids = abilities.get_result_id(effect_ids, amounts_ids.take(columns))
        applications = np.array((users, target_cells, result_ids))
        if (is_delayed := abilities.is_delayed(use_ids).view(bool)).any():
            delayed = self.delayed_applications, applications[:, is_delayed]
            self.delayed_applications = np.hstack(delayed)
            applications = applications[:, ~is_delayed]
        self._end_fights(self._apply_results(applications))

    def _apply_delayed(self, cells: Array) -> None:
        is_acting = np.zeros(len(self.state_ids), bool)
        is_acting[cells] = True
        is_due = is_acting.take(self.delayed_applications[0])
        due = self.delayed_applications[:, is_due]
        self.delayed_applications = self.delayed_applications[:, ~is_due]
        self._end_fights(self._apply_results(due))

    def _apply_results(self, applications: Array) -> Array:
        """Apply each fight's `applications` in order. Return the fights that are decided."""
        decided = [np.zeros(0, np.intp)]
        while applications.size:
            _, firsts = np.unique(applications[0] // self.stride, return_index=True)
            decided.append(self._apply_result(*applications[1:, firsts]))
            if len(firsts) == applications.shape[1]:
                break
            applications = np.delete(applications, firsts, axis=1)
        return np.concatenate(decided)

    def _apply_result(self, cells: Array, result_ids: Array) -> Array:
        """Return the fights that are decided."""
        damage, healing, status_ids = self.abilities.roll_results(result_ids, self.draw_bits(cells))
        state_keys = self._get_state_keys(cells)
        is_affected = np.where(state_keys > FALLEN_OFFSET, healing, state_keys) != 0
        cells, state_keys, damage, healing, status_ids = (
            values.compress(is_affected)
            for values in (cells, state_keys, damage, healing, status_ids)
        )
        self.state_ids[cells] = state_ids = self.abilities.apply_status(status_ids, state_keys)
        self.fallen_keys[cells] = 0
        health = self.health.take(cells)
        healed = np.minimum(health + healing, self.abilities.get_max_health(state_ids))
        self.health[cells] = np.maximum(health, healed)
        self._apply_damage(cells, damage)
        was_out, is_out = state_keys > FALLEN_OFFSET, self.state_ids.take(cells) == OUT_STATE
        if len(revived := cells.compress(was_out & ~is_out)):
            self.target_selector.add_targets(revived)
        fallen = cells.compress(is_out & ~was_out)
        return self._remove_cells(fallen) if len(fallen) else fallen

    def _get_state_keys(self, cells: Array) -> Array:
        return np.add(self.state_ids.take(cells), self.fallen_keys.take(cells))

    def _resolve_zero_health(self, cells: Array) -> Array:
        previous_state_ids = self.state_ids.take(cells)
        fallen = super()._resolve_zero_health(cells)
        self._record_falls(cells, previous_state_ids, self.state_ids.take(cells) == OUT_STATE)
        return fallen

    def _record_falls(self, cells: Array, previous_state_ids: Array, is_out: Array) -> None:
        if not len(indexes := (is_out & (previous_state_ids != OUT_STATE)).nonzero()[0]):
            return
        cells, keys = cells.take(indexes), previous_state_ids.take(indexes).astype(np.int32)
        is_new = self.fallen_keys.take(cells) == 0
        self.fallen_keys[cells[is_new]], self.health[cells] = keys[is_new] + FALLEN_OFFSET, 0
        if (delayed := self.delayed_applications).size:
            self.delayed_applications = delayed[:, self.fallen_keys.take(delayed[0]) == 0]

    def _remove_cells(self, cells: Array) -> Array:
        """Those who may be revived keep their place in the turn order."""
        is_revivable = self.simulation.is_revivable.take(cells & self.stride - 1)
        self.turn_lists.remove_cells(cells.compress(~is_revivable))
        return self.target_selector.remove_targets(cells)
