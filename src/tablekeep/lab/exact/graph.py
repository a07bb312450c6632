"""The Markov chains of a batch of duels, as one graph that is expanded breadth first."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

import numpy as np

from tablekeep.lab.errors import StateSpaceLimitError
from tablekeep.lab.exact.array_lookup import FloatArray, IntArray, map_keys
from tablekeep.lab.exact.step_tables import (
    ACTING,
    BEGINNING,
    ID_BITS,
    ID_MASK,
    PASSING,
    UNCERTAIN_START,
    WAITING,
    StepTables,
    Variant,
)
from tablekeep.lab.transition_tables import NULL_ID, OUT_STATE

MAX_NODES = 250_000
MAX_GRID_CELLS = 30_000_000
NO_LAST_TURN = -1

TURN_START, ATTACK, FIRST_OPENING, SECOND_OPENING, ENDED, ENDED_IN_OPENING = range(6)
"""A node's phase: what the fighter whose turn it is does next. Opening attacks precede turns."""
_NEXT_PHASES = np.array([TURN_START, TURN_START, SECOND_OPENING, TURN_START])

FALLS_AFTER_FIGHT, SURVIVES = OUT_STATE + 1, OUT_STATE + 2
"""With `OUT_STATE`, the only state ids of a node that has ended."""


class Chain(NamedTuple):
    """A duel of `a` and `b`. `turn_probabilities` are those of each having the first turn.

    `last_turn` is the fighter whose turn ends a round, or `NO_LAST_TURN` if neither has round
    effects.
    """

    a: Variant
    b: Variant
    turn_probabilities: tuple[float, float]
    last_turn: int
    initial_phase: int


class Nodes(NamedTuple):
    """Columns with an item for each node. `a` and `b` are fighter nodes; `turn` is 0 for a."""

    chain: IntArray
    phase: IntArray
    turn: IntArray
    a: IntArray
    b: IntArray

    def pack_keys(self) -> IntArray:
        return (
            ((self.chain << 3 | self.phase) << 1 | self.turn) << ID_BITS | self.a
        ) << ID_BITS | self.b

    @classmethod
    def unpack_keys(cls, keys: IntArray) -> "Nodes":
        high = keys >> 2 * ID_BITS
        return cls(high >> 4, high >> 1 & 7, high & 1, keys >> ID_BITS & ID_MASK, keys & ID_MASK)


class Edges(NamedTuple):
    """Columns with an item for each edge, sorted by `source`. The operators act on health."""

    source: IntArray
    target: IntArray
    probability: FloatArray
    a_operator: IntArray
    b_operator: IntArray


def check_duel_size(count: int, max_count: int, noun: str) -> None:
    """Raise `StateSpaceLimitError` if `count` exceeds `max_count`. `noun` is their unit."""
    if count > max_count:
        raise StateSpaceLimitError(
            f"This duel is too large to solve exactly: it needs at least {count:,} {noun}, and "
            f"the limit is {max_count:,}."
        )


class DuelGraph:
    """The first nodes are the initial ones, with `initial_probabilities`.

    Only the first `expanded_count` nodes have edges. A node's grid has `grid_shape`, or length 1
    on the axis of a reduced fighter. With `only_a_wins`, the edges on which a falls are left
    out, and every winner `SURVIVES`.
    """

    def __init__(self, steps: StepTables, chains: Sequence[Chain], *, only_a_wins: bool) -> None:
        self.steps, self.chains = steps, chains
        self.grid_shape = max(c.a.health for c in chains), max(c.b.health for c in chains)
        self.expanded_count = self.cell_count = 0
        self._only_a_wins = only_a_wins
        self._variant_ids = np.array([(chain.a.variant_id, chain.b.variant_id) for chain in chains])
        self._last_turns = np.array([chain.last_turn for chain in chains])
        self._index_by_key: defaultdict[int, int] = defaultdict(count().__next__)
        self._key_levels: list[IntArray] = []
        self._edge_levels: list[Edges] = []
        *columns, self.initial_probabilities = zip(
            *(
                (index, chain.initial_phase, turn, 2 * chain.a.state_id, 2 * chain.b.state_id, p)
                for index, chain in enumerate(chains)
                for turn, p in enumerate(chain.turn_probabilities)
                if p
            ),
            strict=True,
        )
        self._add_level(Nodes(*np.array(columns)))

    def get_nodes(self) -> Nodes:
        return Nodes.unpack_keys(np.concatenate(self._key_levels))

    def get_edges(self) -> Edges:
        return Edges(*map(np.concatenate, zip(*self._edge_levels, strict=True)))

    def expand_levels(self, depth: int) -> None:
        for _ in range(depth):
            if not len(keys := self._key_levels[-1]):
                return
            nodes = Nodes.unpack_keys(keys)
            active = np.flatnonzero(nodes.phase < ENDED)
            parents, targets, probabilities, operators = self._list_successors(
                Nodes(*(column[active] for column in nodes))
            )
            sources = self.expanded_count + active[parents]
            self.expanded_count += len(keys)
            self._edge_levels.append(
                Edges(sources, self._add_level(targets), probabilities, *operators)
            )

    def _add_level(self, nodes: Nodes) -> IntArray:
        """Return the index of each of `nodes`. Those that are new form the next level."""
        keys, previous_count = nodes.pack_keys(), len(self._index_by_key)
        indexes = map_keys(self._index_by_key, keys)
        new_keys = np.empty(len(self._index_by_key) - previous_count, np.int64)
        is_new = indexes >= previous_count
        new_keys[indexes[is_new] - previous_count] = keys[is_new]
        self._key_levels.append(new_keys)
        row_counts = np.where(new_keys >> ID_BITS & 1, 1, self.grid_shape[0])
        self.cell_count += int(row_counts @ np.where(new_keys & 1, 1, self.grid_shape[1]))
        check_duel_size(self.cell_count, MAX_GRID_CELLS, "grid cells")
        check_duel_size(len(self._index_by_key), MAX_NODES, "states")
        return indexes

    def _list_successors(
        self, nodes: Nodes
    ) -> tuple[IntArray, Nodes, FloatArray, tuple[IntArray, IntArray]]:
        """Return each edge's index in `nodes`, its target, its probability and its operators."""
        steps = self.steps
        actors, opponents = _swap_where(nodes.turn, nodes.a, nodes.b)
        roles = self._begin_turns(nodes.phase, actors)
        attack_keys = self._get_attack_keys(nodes, roles, actors, opponents)
        roles[(roles == ACTING) & (attack_keys == 0)] = PASSING

        parents, (actor_effects, opponent_effects), probabilities = steps.attacks.expand_keys(
            attack_keys
        )
        outcomes, actor_columns, actor_probabilities = steps.expand_branches(
            actors[parents], actor_effects, roles[parents]
        )
        parents = parents[outcomes]
        actor_probabilities *= probabilities[outcomes]
        outcomes, opponent_columns, probabilities = steps.expand_branches(
            opponents[parents], opponent_effects[outcomes], WAITING
        )
        if self._only_a_wins:
            a_nodes = np.where(
                nodes.turn[parents[outcomes]], opponent_columns[0], actor_columns[0, outcomes]
            )
            kept = np.flatnonzero(a_nodes >> 1 != OUT_STATE)
            outcomes, probabilities = outcomes[kept], probabilities[kept]
            opponent_columns = opponent_columns.take(kept, axis=1)
        parents = parents[outcomes]
        probabilities *= actor_probabilities[outcomes]
        damaged_actors, actors, continues, actor_operators = actor_columns.take(outcomes, axis=1)
        _, opponents, _, opponent_operators = opponent_columns

        chains, phases, turns = nodes.chain[parents], nodes.phase[parents], nodes.turn[parents]
        has_ended = np.minimum(damaged_actors, opponents) >> 1 == OUT_STATE
        is_opening = phases >= FIRST_OPENING
        ends_round = (turns == self._last_turns[chains]) > (has_ended | is_opening | continues)
        if len(indexes := np.flatnonzero(ends_round)):
            actors[indexes] = map_keys(steps.node_after_round, actors[indexes])
            opponents[indexes] = map_keys(steps.node_after_round, opponents[indexes])
        next_phases = np.where(continues, ATTACK, _NEXT_PHASES[phases])
        next_turns = turns ^ continues ^ 1
        if len(indexes := np.flatnonzero(has_ended)):
            actors[indexes] = self._get_final_nodes(damaged_actors[indexes])
            opponents[indexes] = self._get_final_nodes(opponents[indexes])
            next_phases[indexes], next_turns[indexes] = ENDED + is_opening[indexes], 0
        targets = Nodes(chains, next_phases, next_turns, *_swap_where(turns, actors, opponents))
        operators = _swap_where(turns, actor_operators, opponent_operators)
        return parents, targets, probabilities, operators

    def _begin_turns(self, phases: IntArray, actors: IntArray) -> IntArray:
        """Return the actors' roles. A start with one outcome is applied to `actors` in place."""
        roles = np.where(phases >= FIRST_OPENING, WAITING, ACTING)
        indexes = np.flatnonzero(phases == TURN_START)
        started = map_keys(self.steps.node_after_start, actors[indexes])
        is_certain = started != UNCERTAIN_START
        actors[indexes[is_certain]] = started[is_certain]
        roles[indexes[~is_certain]] = BEGINNING
        return roles

    def _get_attack_keys(
        self, nodes: Nodes, roles: IntArray, actors: IntArray, opponents: IntArray
    ) -> IntArray:
        """Return each node's key in `StepTables.attacks`, which is 0 if it has no attack."""
        steps, tables = self.steps, self.steps.tables
        keys = np.zeros(len(roles), np.int64)
        for role, attack_ids in ((ACTING, tables.attack_ids), (WAITING, tables.opening_attack_ids)):
            if len(indexes := np.flatnonzero(roles == role)):
                variants = self._variant_ids[nodes.chain[indexes], nodes.turn[indexes]]
                keys[indexes] = steps.get_profile_ids(attack_ids, variants, actors[indexes])
        indexes = np.flatnonzero(keys != NULL_ID)
        variants = self._variant_ids[nodes.chain[indexes], 1 - nodes.turn[indexes]]
        keys <<= ID_BITS
        keys[indexes] |= steps.get_profile_ids(tables.defence_ids, variants, opponents[indexes])
        return keys

    def _get_final_nodes(self, fighter_nodes: IntArray) -> IntArray:
        state_ids = fighter_nodes >> 1
        final_ids = np.where(state_ids == OUT_STATE, OUT_STATE, SURVIVES)
        if not self._only_a_wins:
            falls = map_keys(self.steps.tables.survives_fight, state_ids) == 0
            final_ids[falls & (state_ids != OUT_STATE)] = FALLS_AFTER_FIGHT
        return 2 * final_ids + (fighter_nodes & 1)


def _swap_where(mask: IntArray, first: IntArray, second: IntArray) -> tuple[IntArray, IntArray]:
    return np.where(mask, second, first), np.where(mask, first, second)
