"""The "map" engine: the stepped engine on a map, with `Planner`'s decisions."""

from dataclasses import replace
from typing import Any

from tablekeep.lab.engines.stepped import LIMIT_FACTOR, SteppedFight, SteppedSimulation
from tablekeep.lab.fight_setup import STALEMATE_ROUNDS, FightSetup
from tablekeep.lab.map_tables import MapTransitionTables
from tablekeep.lab.transition_tables import NULL_ID, OUT_STATE
from tablekeep.rules.combat.battlefield import Unit
from tablekeep.rules.combat.planner import Planner, Situation
from tablekeep.rules.map.board import Board
from tablekeep.rules.state import State


class MapSimulation(SteppedSimulation):
    """Each of `setup.fighters` must have a token on `board`.

    `state` supplies the other tokens, the sightings and who has tested their nerve.
    """

    tables: MapTransitionTables

    def __init__(self, setup: FightSetup, state: State[Any], board: Board, seed: int) -> None:
        tables = MapTransitionTables(setup, board.feet_per_square, LIMIT_FACTOR)
        super().__init__(setup, seed, tables, board.feet_per_square)
        self.board = board
        self.situation = tables.policy.create_situation(
            state.replace_characters(*setup.fighters), board, setup.fighters
        )
        self.initial_units = self.situation.units
        self.step_counts = {
            fighter.id: tables.policy.count_steps_taken(fighter, board.feet_per_square)
            for fighter in setup.fighters
        }
        self.nerve_tested_ids = state.fight.nerve_tested_ids if state.fight else ()
        self.player_ids = {fighter.id for fighter in setup.fighters if not fighter.npc}

    def run_fight(self) -> "MapFight":
        fight = MapFight(self)
        fight.run_to_completion()
        return fight


class MapFight(SteppedFight):
    simulation: MapSimulation
    tables: MapTransitionTables

    def __init__(self, simulation: MapSimulation) -> None:
        super().__init__(simulation)
        initial = simulation.situation
        self.situation = Situation(
            initial.battlefield,
            self.active_units,
            initial.bystanders,
            [self.units.get(bearer.id, bearer) for bearer in initial.light_bearers],
            {side: dict(squares) for side, squares in initial.sightings.items()},
        )
        self.step_counts = dict(simulation.step_counts)
        self.nerve_tested_ids = set(simulation.nerve_tested_ids)
        self._has_activity = True
        self._previous_state_ids = dict(self.state_ids)

    def _is_stalemate(self) -> bool:
        is_idle = not (
            self._has_activity
            or self._last_damage_round == self.round
            or self.state_ids != self._previous_state_ids
        )
        self._previous_state_ids, self._has_activity = dict(self.state_ids), False
        return is_idle or self.round - self._last_damage_round >= STALEMATE_ROUNDS

    def _make_opening_attacks(self, order: list[Unit]) -> None:
        for unit in order:
            self.situation.observe_enemies(unit)
        for unit in order:
            attack_id = self.tables.opening_attack_ids[self.state_ids[unit.id]]
            if attack_id == NULL_ID or self.is_decided:
                continue
            if enemies := self.situation.observe_enemies(unit):
                distance = min(map(unit.get_distance, enemies))
                nearest = [enemy for enemy in enemies if unit.get_distance(enemy) == distance]
                self._resolve_attack(unit, self.simulation.rng.choice(nearest), attack_id, distance)

    def _run_turn(self, unit: Unit, has_begun: bool) -> None:
        if not has_begun:
            self.step_counts[unit.id] = 0
        super()._run_turn(unit, has_begun)

    def _take_action(self, unit: Unit) -> bool:
        simulation, situation, tables = self.simulation, self.situation, self.tables
        state_id = self.state_ids[unit.id]
        if unit.id in simulation.player_ids:
            # This stands in for the players' search of the map.
            sightings = situation.sightings[unit.side]
            for enemy in situation.list_enemies(unit):
                sightings[enemy.id] = enemy.square
        planner = Planner(situation, unit, tables.profiles[state_id], self.step_counts[unit.id])
        if unit.id not in self.nerve_tested_ids and (escape_path := planner.find_escape_path()):
            self.nerve_tested_ids.add(unit.id)
            if not self._sample_outcome(tables.nerve_outcomes[state_id])[0]:
                unit.square, self.state_ids[unit.id] = escape_path[-1], OUT_STATE
                self._update_active_units()
                return False
        if abilities := self._get_abilities(unit):
            plan, use = abilities.chooser.plan_action(
                planner, self._list_fallen_allies(unit), self._get_state, self.strain
            )
        else:
            plan, use = planner.plan_attack(), None
        self.step_counts[unit.id] += plan.step_count
        if plan.legs or use:
            self._has_activity = True
        if use:
            situation.reveal_attacker(unit, use.targets)
            return self._use_ability(unit, use)
        if plan.target is None:
            if not plan.is_run:
                self.state_ids[unit.id] = tables.state_after_getting_up[state_id]
            return False
        state_id = tables.state_after_wielding[state_id, plan.is_ranged]
        state_id = self._sample_outcome(tables.free_action_outcomes[state_id])[0]
        self.state_ids[unit.id] = state_id
        if (attack_id := tables.map_attack_ids[state_id, plan.is_ranged]) == NULL_ID:
            return False
        self._resolve_attack(unit, plan.target, attack_id)
        return bool(tables.can_act_again[self.state_ids[unit.id]])

    def _resolve_attack(
        self, attacker: Unit, target: Unit, attack_id: int, distance: int = 0
    ) -> None:
        """`distance` is given only for an opening attack, which may be out of range."""
        tables, situation, state_ids = self.tables, self.situation, self.state_ids
        battlefield, light_bearers = situation.battlefield, situation.light_bearers
        self._has_activity = True
        situation.sightings[target.side][attacker.id] = attacker.square
        target_steps = self.step_counts[target.id]
        key = (
            (attacker.id, attack_id, tables.defence_ids[state_ids[target.id]]),
            (target_steps, distance),
            battlefield.has_cover(attacker, target),
            battlefield.is_lit(target, light_bearers),
            battlefield.can_see(attacker, target, light_bearers),
        )
        if (adjusted_id := tables.adjusted_attack_ids.get(key)) is None:
            adjusted_id = tables.adjusted_attack_ids[key] = tables.adjust_attack(
                attack_id,
                state_ids[attacker.id],
                state_ids[target.id],
                self._build_board(),
                target_steps,
            )
        self._roll_attack(attacker, target, adjusted_id)

    def _build_board(self) -> Board:
        board = self.simulation.board
        return replace(
            board,
            squares={**board.squares, **{unit.id: unit.square for unit in self.units.values()}},
            game_map=self.situation.battlefield.game_map,
        )

    def _update_active_units(self) -> None:
        super()._update_active_units()
        self.situation.units, self._has_activity = self.active_units, True
