"""The "stepped" engine: one fight at a time, with tabulated dice, spells and potions included.

`mapped` extends it with positions.
"""

import random
from collections.abc import Callable, Hashable, Sequence
from itertools import count
from typing import Any, TypeVar

from tablekeep.geometry.model import Square
from tablekeep.lab.ability_transitions import AbilityTransitions
from tablekeep.lab.fight_setup import (
    MAX_STALEMATE_ROUNDS,
    STALEMATE_ROUNDS,
    UNTRACKED_ROUNDS,
    FightSetup,
    SimulationCounters,
)
from tablekeep.lab.transition_tables import NULL_ID, OUT_STATE, TransitionTables
from tablekeep.rules.combat.ability_choice import AbilityUse, Surroundings
from tablekeep.rules.combat.ability_tables import FighterState
from tablekeep.rules.combat.battlefield import Unit
from tablekeep.rules.combat.targeting import TargetingPolicy
from tablekeep.rules.lazy_dict import LazyDict

Outcome = TypeVar("Outcome", bound=tuple[Any, ...])
_PendingUse = tuple[Hashable, list[tuple[Unit, int]]]
"""The rolled amounts of an ability that has worked, and each target with its effect id."""

LIMIT_FACTOR = 10
"""These tables are dicts, so they can be this many times as large as the vectorised engine's."""
_PROGRESS_INTERVAL_FIGHTS = 16


class SteppedSimulation:
    """What all fights of a run share. `action_count` is the number of actions taken so far."""

    batch_size = 100

    def __init__(
        self,
        setup: FightSetup,
        seed: int = 0,
        tables: TransitionTables | None = None,
        feet_per_square: int = 5,
    ) -> None:
        self.setup, fighters = setup, setup.fighters
        self.tables = tables = tables or TransitionTables(setup.game, setup.context, LIMIT_FACTOR)
        self.state_ids = {
            fighter.id: tables.get_state_id(index, fighter)
            for index, fighter in enumerate(fighters)
        }
        self.initial_units = [
            Unit(fighter.id, fighter.side, Square(0, 0), health=tables.model.get_health(fighter))
            for fighter in fighters
        ]
        self.initiative_outcomes = {
            fighter.id: tables.enumerate_initiative(fighter) for fighter in fighters
        }
        self.abilities = (
            AbilityTransitions(tables, list(self.state_ids), feet_per_square)
            if setup.ability_user_ids
            else None
        )
        self.can_deal_damage = LazyDict[tuple[int, int], bool](
            lambda ids: tables.can_deal_damage(*ids)
        )
        self.rng = random.Random(seed)
        self.action_count = 0

    def sample_outcome(self, outcomes: Sequence[Outcome]) -> Outcome:
        """Return one of `outcomes`, each of which ends with its probability."""
        if len(outcomes) > 1:
            remainder = self.rng.random()
            for outcome in outcomes:
                if (remainder := remainder - outcome[-1]) < 0:
                    return outcome
        return outcomes[-1]

    def run_fight(self) -> "SteppedFight":
        """Return a finished fight. Raises `StateSpaceLimitError` if a table is full."""
        fight = SteppedFight(self)
        fight.run_to_completion()
        return fight

    def run_batch(
        self, fight_count: int, seed: int, progress: Callable[[int], object]
    ) -> SimulationCounters:
        counters = SimulationCounters.create_empty(self.setup)
        self.rng.seed(seed)
        for completed_count in range(fight_count):
            if completed_count % _PROGRESS_INTERVAL_FIGHTS == 0:
                progress(completed_count)
            self.run_fight().add_results(counters)
        return counters


class SteppedFight:
    """One fight. `units` has every fighter, and `active_units` only those who are not out."""

    def __init__(self, simulation: SteppedSimulation) -> None:
        self.simulation, self.tables = simulation, simulation.tables
        self.units = {
            u.id: Unit(u.id, u.side, u.square, u.size, u.vision, u.health)
            for u in simulation.initial_units
        }
        self.active_units = list(self.units.values())
        self.state_ids = dict(simulation.state_ids)
        self.strain = simulation.setup.strain
        self.round = 1
        self.is_decided = self.is_endless = False
        self._states = simulation.abilities.states if simulation.abilities else {}
        self._sample_outcome = simulation.sample_outcome
        self._last_damage_round, self._last_threat_round = 0, UNTRACKED_ROUNDS
        self._enemies_by_side: dict[str, list[Unit]] = {}
        self._last_active_state_ids: dict[str, int] = {}
        """For each fighter who has fallen at 0 health, their state id just before."""
        self._pending_uses: dict[str, list[_PendingUse]] = {}

    def run_to_completion(self) -> None:
        self._run_rounds()
        for unit in () if self.is_endless else self.active_units:
            self._apply_pending_uses(unit)

    def _run_rounds(self) -> None:
        resumed_fight, state_ids = self.simulation.setup.fight, self.state_ids
        if resumed_fight:
            order = [self.units[fighter_id] for fighter_id in resumed_fight.fighters]
        else:
            order = self._roll_turn_order()
            self._make_opening_attacks(order)
        resumed_index = (
            resumed_fight.fighters.index(resumed_fight.turn)
            if resumed_fight and resumed_fight.turn
            else -1
        )
        state_after_round = self.tables.state_after_round
        for self.round in count(1):
            for index in range(max(0, resumed_index), len(order)):
                if self.is_decided:
                    return
                if state_ids[order[index].id] != OUT_STATE:
                    self._run_turn(order[index], index == resumed_index)
            if self.is_decided:
                return
            resumed_index = -1
            for unit in self.active_units:
                state_ids[unit.id] = state_after_round[state_ids[unit.id]]
            if self._is_stalemate():
                self.is_endless = True
                return

    def add_results(self, counters: SimulationCounters) -> None:
        if self.is_endless:
            counters.endless_count += 1
        else:
            counters.length_counts[self.round] += 1
            if self.active_units:
                counters.win_counts[self.active_units[0].side] += 1
        for index, fighter in enumerate(self.simulation.setup.fighters):
            if self.tables.survives_fight[self.state_ids[fighter.id]]:
                counters.health_totals[index] += self.units[fighter.id].health
            else:
                counters.fall_counts[index] += 1

    def get_last_active_state_id(self, unit_id: str) -> int:
        """Return the unit's state id or, if it has fallen at 0 health, the one just before."""
        return self.state_ids[unit_id] or self._last_active_state_ids.get(unit_id, OUT_STATE)

    def _is_stalemate(self) -> bool:
        """Called once at the end of each round."""
        return (
            self.round - max(self._last_threat_round, self._last_damage_round) >= STALEMATE_ROUNDS
            or self.round - self._last_damage_round >= MAX_STALEMATE_ROUNDS
        )

    # Turns

    def _roll_turn_order(self) -> list[Unit]:
        simulation = self.simulation
        return sorted(
            self.active_units,
            key=lambda unit: (
                unit.side == simulation.setup.first_side,
                self._sample_outcome(simulation.initiative_outcomes[unit.id])[0],
                simulation.rng.random(),
            ),
            reverse=True,
        )

    def _make_opening_attacks(self, order: list[Unit]) -> None:
        for unit in order:
            attack_id = self.tables.opening_attack_ids[self.state_ids[unit.id]]
            if attack_id != NULL_ID and not self.is_decided:
                target = self.simulation.rng.choice(self._list_enemies(unit))
                self._roll_attack(unit, target, attack_id)

    def _run_turn(self, unit: Unit, has_begun: bool) -> None:
        tables, state_ids, unit_id = self.tables, self.state_ids, unit.id
        if not has_begun:
            previous_state_id = state_ids[unit_id]
            state_ids[unit_id], damage, _ = self._sample_outcome(
                tables.turn_start_outcomes[previous_state_id]
            )
            if damage:
                self._apply_damage(unit, damage)
            if state_ids[unit_id] == OUT_STATE:
                if unit_id not in self._last_active_state_ids:
                    self._record_fall(unit, previous_state_id)
                self._update_active_units()
            elif self._pending_uses:
                self._apply_pending_uses(unit)
        while not self.is_decided and tables.can_take_turn[state_ids[unit_id]]:
            self.simulation.action_count += 1
            if not self._take_action(unit):
                break
        if not self.is_decided:
            state_ids[unit_id] = tables.state_after_turn[state_ids[unit_id]]

    def _take_action(self, unit: Unit) -> bool:
        """Return whether the turn continues."""
        simulation, tables, state_ids = self.simulation, self.tables, self.state_ids
        enemies, targeting = self._list_enemies(unit), simulation.setup.targeting
        if targeting is TargetingPolicy.RANDOM:
            target = enemies[int(simulation.rng.random() * len(enemies))]
        elif targeting is TargetingPolicy.FIRST:
            target = enemies[0]
        else:
            target = min(enemies, key=lambda enemy: enemy.health)
        if abilities := self._get_abilities(unit):
            allies = [ally for ally in self.active_units if ally.side == unit.side]
            if self._last_active_state_ids:
                allies += self._list_fallen_allies(unit)
            surroundings = Surroundings(enemies, allies, self._get_state, self.strain)
            if use := abilities.chooser.choose_use(unit, target, surroundings):
                return self._use_ability(unit, use)
        state_id = self._sample_outcome(tables.free_action_outcomes[state_ids[unit.id]])[0]
        state_ids[unit.id] = state_id
        if (attack_id := tables.attack_ids[state_id]) == NULL_ID:
            return False
        if self.round > UNTRACKED_ROUNDS:
            defence_id = tables.defence_ids[state_ids[target.id]]
            if simulation.can_deal_damage[attack_id, defence_id]:
                self._last_threat_round = self.round
        self._roll_attack(unit, target, attack_id)
        return bool(tables.can_act_again[state_ids[unit.id]])

    def _list_enemies(self, unit: Unit) -> list[Unit]:
        if (enemies := self._enemies_by_side.get(unit.side)) is None:
            enemies = [other for other in self.active_units if other.side != unit.side]
            self._enemies_by_side[unit.side] = enemies
        return enemies

    def _update_active_units(self) -> None:
        state_ids = self.state_ids
        self.active_units = [u for u in self.units.values() if state_ids[u.id] != OUT_STATE]
        self._enemies_by_side = {}
        self.is_decided = len({unit.side for unit in self.active_units}) <= 1

    # Attacks

    def _roll_attack(self, attacker: Unit, target: Unit, attack_id: int) -> None:
        tables, state_ids, sample_outcome = self.tables, self.state_ids, self._sample_outcome
        attacker_effect, target_effect, _ = sample_outcome(
            tables.attack_outcomes[attack_id, tables.defence_ids[state_ids[target.id]]]
        )
        for unit, effect_id in ((attacker, attacker_effect), (target, target_effect)):
            if effect_id != NULL_ID:
                damage, status_id, _ = sample_outcome(tables.effect_outcomes[effect_id])
                if status_id != NULL_ID:
                    state_ids[unit.id] = tables.state_after_effect[state_ids[unit.id], status_id]
                if damage:
                    self._apply_damage(unit, damage)
        if state_ids[attacker.id] == OUT_STATE or state_ids[target.id] == OUT_STATE:
            self._update_active_units()

    def _apply_damage(self, unit: Unit, damage: int) -> None:
        self._last_damage_round = self.round
        unit.health -= damage
        if unit.health <= 0:
            state_id = self.state_ids[unit.id]
            next_state_id = self._sample_outcome(self.tables.zero_health_outcomes[state_id])[0]
            self.state_ids[unit.id], unit.health = next_state_id, 1
            if next_state_id == OUT_STATE != state_id:
                self._record_fall(unit, state_id)

    def _record_fall(self, unit: Unit, last_state_id: int) -> None:
        unit.health, self._last_active_state_ids[unit.id] = 0, last_state_id
        self._pending_uses.pop(unit.id, None)

    # Spells and potions

    def _get_abilities(self, unit: Unit) -> AbilityTransitions | None:
        """Return None if `unit` has nothing to use."""
        abilities = self.simulation.abilities
        if abilities and unit.id in self.simulation.setup.ability_user_ids:
            return abilities if abilities.states[self.state_ids[unit.id]].abilities else None
        return None

    def _get_state(self, unit: Unit) -> FighterState:
        if state_id := self.state_ids[unit.id]:
            return self._states[state_id]
        assert self.simulation.abilities is not None
        active_state = self._states[self._last_active_state_ids[unit.id]]
        return self.simulation.abilities.chooser.tables.fallen_states[active_state]

    def _list_fallen_allies(self, unit: Unit) -> list[Unit]:
        return [
            other
            for other in self.units.values()
            if other.side == unit.side and other.id in self._last_active_state_ids
        ]

    def _use_ability(self, user: Unit, use: AbilityUse) -> bool:
        """Return whether the turn continues."""
        abilities, ability = self.simulation.abilities, use.ability
        assert abilities is not None
        tables, state = abilities.chooser.tables, self._get_state(user)
        has_worked, _ = self._sample_outcome(abilities.use_outcomes[use.profile_id])
        self.state_ids[user.id] = abilities.state_ids[tables.state_after_use[ability, state]]
        self.strain += ability.strain
        if has_worked:
            effects = [
                (
                    target,
                    tables.effect_ids[
                        ability.effect, state.representative, self._get_state(target).representative
                    ],
                )
                for target in use.targets
            ]
            amounts, _ = self._sample_outcome(abilities.amount_outcomes[effects[0][1]])
            if ability.is_delayed:
                self._pending_uses.setdefault(user.id, []).append((amounts, effects))
            else:
                self._apply_ability(amounts, effects)
        return bool(self.tables.can_act_again[self.state_ids[user.id]])

    def _apply_pending_uses(self, unit: Unit) -> None:
        for amounts, effects in self._pending_uses.pop(unit.id, ()):
            self._apply_ability(amounts, effects)

    def _apply_ability(self, amounts: Hashable, effects: list[tuple[Unit, int]]) -> None:
        abilities, state_ids = self.simulation.abilities, self.state_ids
        assert abilities is not None
        has_roster_changed = False
        for target, effect_id in effects:
            result, _ = self._sample_outcome(abilities.result_outcomes[effect_id, amounts])
            was_out = state_ids[target.id] == OUT_STATE
            if was_out and not (result.healing and target.id in self._last_active_state_ids):
                continue
            state = abilities.chooser.tables.state_after_effect[
                effect_id, result.status_effect, self._get_state(target)
            ]
            state_ids[target.id] = abilities.state_ids[state]
            if result.healing:
                self._last_active_state_ids.pop(target.id, None)
                healed = min(state.max_health, target.health + result.healing)
                target.health = max(target.health, healed)
            if result.damage:
                self._apply_damage(target, result.damage)
            has_roster_changed |= was_out or state_ids[target.id] == OUT_STATE
        if has_roster_changed:
            self._update_active_units()
