"""The "tables" engine: steps many fights at once through the transition tables, in numpy.

A cell is one fighter in one fight: `fight_index * stride + fighter_index`. The stride is a power
of two, so a shift and a mask split a cell. Each step takes an array of cells, at most one from
each fight. `vectorized_abilities` extends it with spells and potions.
"""

import random
from collections.abc import Callable, Sequence
from itertools import count

import numpy as np

from tablekeep.lab.engines.array_lookup import Array, find_nonzero
from tablekeep.lab.engines.array_sampling import RANDOM_BITS, KeyedSampler, draw_random_bits
from tablekeep.lab.engines.array_tables import VectorizedTransitions, unpack_pair
from tablekeep.lab.engines.target_selection import TargetSelector
from tablekeep.lab.engines.turn_lists import TurnLists
from tablekeep.lab.fight_setup import (
    MAX_STALEMATE_ROUNDS,
    STALEMATE_ROUNDS,
    UNTRACKED_ROUNDS,
    FightSetup,
    SimulationCounters,
)
from tablekeep.lab.transition_tables import NULL_ID, OUT_STATE, TransitionTables
from tablekeep.rules.combat.targeting import TargetingPolicy
from tablekeep.rules.state import Character

MAX_BATCH_CELLS = 2**19
"""Large enough to amortise numpy's call overhead. It also bounds the memory of a run."""
_FIBONACCI_MULTIPLIER = np.uint32(0x9E3779B9)

RandomSource = Callable[[Array], Array]
"""Returns a uniform integer of `RANDOM_BITS` bits for each of an array of distinct cells."""


class VectorizedSimulation:
    """What all batches of a run share: the tables and the initial state.

    `roster` is the fighters and then `variants`, any of which can replace the first fighter.
    """

    def __init__(self, setup: FightSetup, variants: Sequence[Character] = ()) -> None:
        self.setup, fighters = setup, setup.fighters
        self.roster = roster = (*fighters, *variants)
        self.tables = tables = TransitionTables(setup.game, setup.context)
        self.transitions = VectorizedTransitions(tables)
        self.stride = 1 << (len(fighters) - 1).bit_length()
        self.batch_size = MAX_BATCH_CELLS // len(fighters) // max(1, len(setup.sides) // 4)
        self.state_ids = np.zeros(self.stride, np.int16)
        self.health = np.zeros(self.stride, np.int32)
        self.roster_state_ids = np.array([*map(tables.get_state_id, count(), roster)])
        self.roster_health = np.array([*map(tables.model.get_health, roster)])
        self.state_ids[: len(fighters)] = self.roster_state_ids[: len(fighters)]
        self.health[: len(fighters)] = self.roster_health[: len(fighters)]
        self.sides = np.array([setup.sides.index(fighter.side) for fighter in fighters])
        self.has_opening_attacks = (
            setup.fight is None and self.transitions.get_opening_attack(self.roster_state_ids).any()
        )
        has_round_effects = [*map(tables.model.has_round_effects, fighters)]
        has_round_effects[0] |= any(map(tables.model.has_round_effects, variants))
        self.round_effect_indexes = np.flatnonzero(has_round_effects)
        ranks = [
            [((f.side == setup.first_side, rank), p) for rank, p in tables.enumerate_initiative(f)]
            for f in roster
        ]
        descending_ranks = sorted({rank for row in ranks for rank, _ in row}, reverse=True)
        index_by_rank = {rank: index for index, rank in enumerate(descending_ranks)}
        self._sample_initiative = KeyedSampler(
            lambda fighter_index: [(index_by_rank[rank], p) for rank, p in ranks[fighter_index]], 1
        )

    def run_batch(
        self, fight_count: int, seed: int, progress: Callable[[int], object]
    ) -> SimulationCounters:
        rng = np.random.SFC64(random.Random(seed).getrandbits(128))
        batch = self.create_batch(
            np.zeros(fight_count, np.intp), lambda cells: draw_random_bits(rng, len(cells))
        )
        batch.run_to_completion(progress)
        return batch.count_results()

    def create_batch(self, roster_indexes: Array, draw_bits: RandomSource) -> "FightBatch":
        """`roster_indexes` has the first fighter of each fight."""
        return FightBatch(self, roster_indexes, draw_bits)

    def sample_turn_orders(self, roster_indexes: Array, draw_bits: RandomSource) -> Array:
        """Return a row for each fight, with its fighter indexes in turn order."""
        ids, fight_count = [fighter.id for fighter in self.setup.fighters], len(roster_indexes)
        if fight := self.setup.fight:
            return np.tile([*map(ids.index, fight.fighters)], (fight_count, 1))
        indexes = np.tile(np.arange(len(ids)), fight_count)
        cells = indexes + (np.arange(fight_count) * self.stride).repeat(len(ids))
        keys = indexes.copy()
        keys[:: len(ids)] = roster_indexes
        (ranks,) = self._sample_initiative(keys, draw_bits(cells))
        sort_keys = ranks.astype(np.int64) << RANDOM_BITS
        sort_keys |= draw_bits(cells)
        sort_keys <<= self.stride.bit_length()
        sort_keys |= indexes
        sort_keys = sort_keys.reshape(fight_count, len(ids))
        sort_keys.sort()
        return sort_keys & self.stride - 1


class FightBatch:
    """Fights that are stepped together, round by round.

    When a fight ends, its state ids move to `final_state_ids` and are replaced by `OUT_STATE`,
    for which every step does nothing. Its entry in `end_rounds` is 0 until then.
    """

    def __init__(
        self, simulation: VectorizedSimulation, roster_indexes: Array, draw_bits: RandomSource
    ) -> None:
        self.simulation, self.transitions = simulation, simulation.transitions
        self.draw_bits, fight_count = draw_bits, len(roster_indexes)
        self.stride = stride = simulation.stride
        self.state_ids_by_fight = np.tile(simulation.state_ids, (fight_count, 1))
        self.health_by_fight = np.tile(simulation.health, (fight_count, 1))
        self.state_ids_by_fight[:, 0] = simulation.roster_state_ids.take(roster_indexes)
        self.health_by_fight[:, 0] = simulation.roster_health.take(roster_indexes)
        self.state_ids, self.health = self.state_ids_by_fight.ravel(), self.health_by_fight.ravel()
        self.final_state_ids = np.zeros_like(self.state_ids_by_fight)
        self.end_rounds = np.zeros(fight_count, np.int32)
        self.is_endless = np.zeros(fight_count, bool)
        self.is_damage_possible = np.zeros(fight_count, bool)
        self.stalemate_rounds = np.zeros(fight_count, np.int32)
        self.round = 1
        self.target_selector = TargetSelector(
            simulation.sides, self.state_ids_by_fight, self.health_by_fight
        )
        order = simulation.sample_turn_orders(roster_indexes, draw_bits)
        self.turn_lists = TurnLists(order + np.arange(fight_count)[:, None] * stride, stride)

    def run_to_completion(self, progress: Callable[[int], object]) -> None:
        """`progress` is called before each round, with the number of fights that have ended."""
        simulation, fight_count = self.simulation, len(self.end_rounds)
        active_fights = np.arange(fight_count)
        previous_health = simulation.health[1:].sum() + self.health_by_fight[:, 0].astype(np.int64)
        for self.round in count(1):
            progress(fight_count - len(active_fights))
            if self.round == 1:
                cells = self._begin_fights(active_fights)
            else:
                cells = self.turn_lists.get_first_cells(active_fights)
            while len(cells):
                self._run_turn(cells, has_begun=False)
                cells = self.turn_lists.get_next_cells(cells)
            for index in simulation.round_effect_indexes:
                cells = active_fights * self.stride + index
                self.state_ids[cells] = self.transitions.end_round(self.state_ids.take(cells))
            if self.round % STALEMATE_ROUNDS == 0:
                self._end_stalemates(self._filter_unfinished(active_fights), previous_health)
            if not len(active_fights := self._filter_unfinished(active_fights)):
                return

    def count_results(self) -> SimulationCounters:
        setup, sides = self.simulation.setup, self.simulation.sides
        state_ids = np.ascontiguousarray(self.final_state_ids.T[: len(sides)])
        survives = self.transitions.survives_fight(state_ids)
        counters = SimulationCounters(
            (len(self.end_rounds) - survives.sum(axis=1)).tolist(),
            (self.health_by_fight.T[: len(sides)] * survives).sum(axis=1, dtype=np.int64).tolist(),
            endless_count=np.count_nonzero(self.is_endless),
        )
        for index, side in enumerate(setup.sides):
            counters.win_counts[side] = np.count_nonzero(self.find_wins(index))
        lengths = np.bincount(self.end_rounds[~self.is_endless]).tolist()
        counters.length_counts.update(
            {rounds: fight_count for rounds, fight_count in enumerate(lengths) if fight_count}
        )
        return counters

    def find_wins(self, side_index: int) -> Array:
        """Return whether the side has won each fight."""
        state_ids = self.final_state_ids.T[np.flatnonzero(self.simulation.sides == side_index)]
        has_won: Array = (state_ids != OUT_STATE).any(axis=0) & ~self.is_endless
        return has_won

    # Turns

    def _begin_fights(self, fight_indexes: Array) -> Array:
        """Make the opening attacks, or finish a resumed turn. Return the cells that act next."""
        setup, turn_lists = self.simulation.setup, self.turn_lists
        if setup.fight and setup.fight.turn:
            index = [fighter.id for fighter in setup.fighters].index(setup.fight.turn)
            cells = fight_indexes * self.stride + index
            self._run_turn(cells, has_begun=True)
            return turn_lists.get_next_cells(cells)
        cells = turn_lists.get_first_cells(fight_indexes)
        while self.simulation.has_opening_attacks and len(cells):
            attack_ids = self.transitions.get_opening_attack(self.state_ids.take(cells))
            shooters = find_nonzero(attack_ids)
            self._make_attacks(
                cells.take(shooters), attack_ids.take(shooters), TargetingPolicy.RANDOM
            )
            cells = turn_lists.get_next_cells(cells)
        return turn_lists.get_first_cells(self._filter_unfinished(fight_indexes))

    def _run_turn(self, cells: Array, *, has_begun: bool) -> None:
        """Most turns are one attack, so the other steps run only where they are needed."""
        transitions, targeting = self.transitions, self.simulation.setup.targeting
        state_ids = self.state_ids.take(cells)
        attack_ids = transitions.get_plain_attack(state_ids)
        if len(others := (attack_ids == NULL_ID).nonzero()[0]):
            ready_state_ids = self._prepare_to_attack(cells.take(others), has_begun=has_begun)
            attack_ids[others] = transitions.get_attack(ready_state_ids)
            state_ids[others] = OUT_STATE
        self._make_attacks(cells, attack_ids, targeting)
        unfinished = (self.state_ids.take(cells) != state_ids).nonzero()[0]
        cells, attack_ids = cells.take(unfinished), attack_ids.take(unfinished)
        while len(cells := self._finish_action(cells, attack_ids != NULL_ID)):
            attack_ids = transitions.get_attack(self.state_ids.take(cells))
            self._make_attacks(cells, attack_ids, targeting)

    def _prepare_to_attack(self, cells: Array, *, has_begun: bool) -> Array:
        """Run the turn's start, unless it `has_begun`, and free actions. Return the state ids."""
        if has_begun:
            return self._take_free_actions(cells)
        state_ids = self.transitions.get_ready_state(self.state_ids.take(cells))
        if len(sampled := (state_ids == OUT_STATE).nonzero()[0]):
            sampled_cells = cells.take(sampled)
            self._begin_turn(sampled_cells)
            state_ids[sampled] = self._take_free_actions(sampled_cells)
        self.state_ids[cells] = state_ids
        return state_ids

    def _begin_turn(self, cells: Array) -> None:
        self.state_ids[cells], damage = self.transitions.begin_turn(
            previous_state_ids := self.state_ids.take(cells), self.draw_bits(cells)
        )
        self._apply_damage(cells, damage)
        self._remove_fallen(self._filter_fallen(cells.compress(previous_state_ids != OUT_STATE)))

    def _take_free_actions(self, cells: Array) -> Array:
        """Return the new state ids."""
        (state_ids,) = self.transitions.take_free_actions(
            self.state_ids.take(cells), self.draw_bits(cells)
        )
        self.state_ids[cells] = state_ids
        return state_ids

    def _finish_action(self, cells: Array, has_acted: Array) -> Array:
        """Return the cells that act again, and end the turn of the others."""
        state_ids = self.state_ids.take(cells)
        acts_again = has_acted & self.transitions.can_act_again(state_ids).view(bool)
        if len(repeating := cells.compress(acts_again)):
            cells, state_ids = cells.compress(~acts_again), state_ids.compress(~acts_again)
        self.state_ids[cells] = self.transitions.end_turn(state_ids)
        return repeating

    # Attacks

    def _make_attacks(self, cells: Array, attack_ids: Array, targeting: TargetingPolicy) -> None:
        targets, random_bits = self._select_targets(cells, targeting)
        self._resolve_attacks(cells, targets, attack_ids, random_bits)

    def _select_targets(self, cells: Array, targeting: TargetingPolicy) -> tuple[Array, Array]:
        """Return the targets, and the random numbers for the attacks on them.

        A target comes from its number's Fibonacci hash, whose high bits are equidistributed
        over any range of numbers. That saves half of the draws.
        """
        random_bits = self.draw_bits(cells)
        hashes = random_bits * _FIBONACCI_MULTIPLIER
        return self.target_selector.select_targets(cells, targeting, hashes), random_bits

    def _resolve_attacks(
        self, cells: Array, targets: Array, attack_ids: Array, random_bits: Array
    ) -> None:
        defence_ids = self.transitions.get_defence(self.state_ids.take(targets))
        if self.round > UNTRACKED_ROUNDS:
            is_damaging = self.transitions.can_deal_damage(attack_ids, defence_ids)
            self.is_damage_possible[cells.compress(is_damaging) // self.stride] = True
        attacker_effects, defender_effects = self.transitions.roll_attack(
            attack_ids, defence_ids, random_bits
        )
        self._remove_fallen(
            self._apply_effects(cells, attacker_effects),
            self._apply_effects(targets, defender_effects),
        )

    def _apply_effects(self, cells: Array, effects: Array) -> Array:
        """Apply packed `effects` to `cells`, and return the cells that are now out."""
        if not len(affected := find_nonzero(effects)):
            return affected
        cells, (damage, status_ids) = cells.take(affected), unpack_pair(effects.take(affected))
        if len(with_status := (status_ids != NULL_ID).nonzero()[0]):
            status_cells = cells.take(with_status)
            state_ids = self.transitions.apply_effect(
                self.state_ids.take(status_cells), status_ids.take(with_status)
            )
            self.state_ids[status_cells] = state_ids
            if np.count_nonzero(state_ids) < len(state_ids):
                # A status effect can put a fighter out at any health.
                self._apply_damage(cells, damage)
                return self._filter_fallen(cells)
        return self._apply_damage(cells, damage)

    def _apply_damage(self, cells: Array, damage: Array) -> Array:
        """Subtract `damage`, and return the cells that are out at 0 health."""
        remaining_health = self.health.take(cells)
        remaining_health -= damage
        self.health[cells] = remaining_health
        depleted = cells.compress(remaining_health <= 0)
        return self._resolve_zero_health(depleted) if len(depleted) else depleted

    def _resolve_zero_health(self, cells: Array) -> Array:
        """Return the cells that are out."""
        (state_ids,) = self.transitions.resolve_zero_health(
            self.state_ids.take(cells), self.draw_bits(cells)
        )
        self.state_ids[cells], self.health[cells] = state_ids, 1
        return cells.compress(state_ids == OUT_STATE)

    # The end of a fight

    def _filter_fallen(self, cells: Array) -> Array:
        return cells.compress(self.state_ids.take(cells) == OUT_STATE)

    def _filter_unfinished(self, fight_indexes: Array) -> Array:
        return fight_indexes.compress(self.end_rounds.take(fight_indexes) == 0)

    def _remove_fallen(self, *fallen: Array) -> None:
        """Remove each array of `fallen` cells from the lists, and end the decided fights."""
        decided = [self._remove_cells(cells) for cells in fallen if len(cells)]
        if decided and len(fight_indexes := np.concatenate(decided)):
            self._end_fights(fight_indexes)

    def _remove_cells(self, cells: Array) -> Array:
        """Return the fights that are decided."""
        self.turn_lists.remove_cells(cells)
        return self.target_selector.remove_targets(cells)

    def _end_fights(self, fight_indexes: Array) -> None:
        self.final_state_ids[fight_indexes] = self.state_ids_by_fight.take(fight_indexes, axis=0)
        self.state_ids_by_fight[fight_indexes] = OUT_STATE
        self.end_rounds[fight_indexes] = self.round
        self.turn_lists.end_fights(fight_indexes)

    def _end_stalemates(self, fight_indexes: Array, previous_health: Array) -> None:
        is_active = self.state_ids_by_fight[fight_indexes] != OUT_STATE
        health = (self.health_by_fight[fight_indexes] * is_active).sum(axis=1)
        is_unchanged = health == previous_health[fight_indexes]
        elapsed_rounds = self.stalemate_rounds[fight_indexes] + STALEMATE_ROUNDS
        self.stalemate_rounds[fight_indexes] = elapsed_rounds * is_unchanged
        limits = np.where(
            self.is_damage_possible[fight_indexes], MAX_STALEMATE_ROUNDS, STALEMATE_ROUNDS
        )
        stalemates = fight_indexes[self.stalemate_rounds[fight_indexes] >= limits]
        previous_health[fight_indexes] = health
        self.is_damage_possible[:] = False
        self.is_endless[stalemates] = True
        self._end_fights(stalemates)
