"""Moves probability through a `DuelGraph` in topological order, a batch of edges at a time."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import batched, pairwise
from typing import NamedTuple

import numpy as np

from tablekeep.lab.exact.array_lookup import FloatArray, IntArray, expand_offsets
from tablekeep.lab.exact.cycles import CycleEdges, compute_expected_visits, find_cycles
from tablekeep.lab.exact.damage_operators import IDENTITY_OPERATOR, DamageOperators
from tablekeep.lab.exact.graph import ENDED, ENDED_IN_OPENING, SURVIVES, TURN_START, DuelGraph
from tablekeep.lab.transition_tables import OUT_STATE

CHUNK_ELEMENTS = 2**17
"""The size at which temporary arrays are aimed, so that they stay in the processor's cache."""
_MAX_CYCLE_CHUNK_CELLS = 2**20
_MIN_LOOPED_CELLS = 500
"""From this grid size, a Python loop over grids is faster than indexing each cell."""

_IDENTITY, _NONLETHAL, _LETHAL = range(3)
_EDGE_KINDS = tuple(np.ndindex(4, 3, 3))
"""The shape index of an edge's source, and the kind of each fighter's operator."""


class ChainTotals(NamedTuple):
    """Probabilities, and each fighter's final health and the rounds as probability-weighted sums.

    `rounds` is valid only for a chain with one turn order.
    """

    a_wins: float
    b_wins: float
    both_fall: float
    never_ends: float
    a_health: float
    b_health: float
    rounds: float


class _Cycle(NamedTuple):
    """A strongly connected component. `damage_lengths` bounds the damage of its inner `edges`."""

    damage_lengths: tuple[int, int]
    nodes: list[int]
    edges: IntArray


def propagate_probability(graph: DuelGraph) -> tuple[FloatArray, float]:
    """Return an array indexed by field of `ChainTotals` and by chain.

    The second result is the probability of reaching a node that is not expanded.
    """
    return _Propagation(graph).compute_totals()


class _Propagation:
    """A node's grid is `grids[shape_indexes[node]][slots[node]]`, and ends as its expected visits.

    Cell 0 of an axis is the highest health in the batch, so a weaker fighter begins further on.
    """

    def __init__(self, graph: DuelGraph) -> None:
        self.graph, self.nodes, self.edges = graph, graph.get_nodes(), graph.get_edges()
        row_count, column_count = graph.grid_shape
        distributions = graph.steps.distributions.values
        self.a_operators = DamageOperators(distributions, self.edges.a_operator, row_count)
        self.b_operators = DamageOperators(distributions, self.edges.b_operator, column_count)
        self.shape_indexes = 2 * (self.nodes.a & 1) + (self.nodes.b & 1)
        self.slots = np.empty_like(self.shape_indexes)
        self.grids: list[FloatArray] = []
        for shape in ((row_count, column_count), (row_count, 1), (1, column_count), (1, 1)):
            members = np.flatnonzero(self.shape_indexes == len(self.grids))
            self.slots[members] = np.arange(len(members))
            self.grids.append(np.zeros((len(members), *shape)))
        for node, probability in enumerate(graph.initial_probabilities):
            chain = graph.chains[self.nodes.chain[node]]
            self.grids[0][node, -chain.a.health, -chain.b.health] = probability
        self.is_endless = np.zeros(len(self.slots), bool)

    def compute_totals(self) -> tuple[FloatArray, float]:
        edges, components = self.edges, find_cycles(self.edges, len(self.slots))
        roots = np.arange(len(self.slots))
        if components:
            first_nodes = [component[0] for component in components]
            roots[np.concatenate(components)] = np.repeat(first_nodes, [*map(len, components)])
        source_roots, target_roots = roots[edges.source], roots[edges.target]
        outer_edges = np.flatnonzero(source_roots != target_roots)
        levels = _compute_levels(source_roots[outer_edges], target_roots[outer_edges], len(roots))

        cycles_by_level: defaultdict[int, list[_Cycle]] = defaultdict(list)
        has_exit = np.bincount(source_roots[outer_edges], minlength=len(roots))
        for cycle in self._list_cycles(components, source_roots, target_roots):
            if has_exit[cycle.nodes[0]]:
                cycles_by_level[levels[cycle.nodes[0]]].append(cycle)
            else:
                self.is_endless[cycle.nodes] = True
        for level, kind, edge_indexes in self._group_edges(outer_edges, levels[source_roots]):
            if cycles := cycles_by_level.pop(level, None):
                self._solve_cycles(cycles)
            self._follow_edges(edge_indexes, *kind)
        return self._sum_by_chain()

    def _list_cycles(
        self, components: list[list[int]], source_roots: IntArray, target_roots: IntArray
    ) -> Iterator[_Cycle]:
        inner_edges = np.flatnonzero(source_roots == target_roots)
        order, bounds = _sort_into_groups(source_roots[inner_edges])
        inner_edges = inner_edges[order]
        a_lengths, b_lengths = (
            np.maximum.reduceat(
                operators.nonlethal_lengths[operators.row_indexes[inner_edges]], bounds[:-1]
            ).tolist()
            if components
            else []
            for operators in (self.a_operators, self.b_operators)
        )
        for nodes, a_length, b_length, (start, stop) in zip(
            sorted(components), a_lengths, b_lengths, pairwise(bounds), strict=True
        ):
            yield _Cycle((a_length, b_length), nodes, inner_edges[start:stop])

    def _group_edges(
        self, indexes: IntArray, edge_levels: IntArray
    ) -> Iterator[tuple[int, tuple[int, ...], IntArray]]:
        """Yield `(level, kind, indexes)` by ascending level. `kind` is one of `_EDGE_KINDS`."""
        keys = edge_levels[indexes] * 4 + self.shape_indexes[self.edges.source[indexes]]
        for operators in (self.edges.a_operator[indexes], self.edges.b_operator[indexes]):
            keys = 3 * keys + (operators != IDENTITY_OPERATOR) + (operators & 1)
        order, bounds = _sort_into_groups(keys)
        for start, stop in pairwise(bounds):
            level, kind_index = divmod(int(keys[order[start]]), len(_EDGE_KINDS))
            yield level, _EDGE_KINDS[kind_index], indexes[order[start:stop]]

    def _follow_edges(self, indexes: IntArray, shape_index: int, a_kind: int, b_kind: int) -> None:
        edges, source_grids = self.edges, self.grids[shape_index]
        target_grids = self.grids[shape_index | 2 * (a_kind == _LETHAL) | (b_kind == _LETHAL)]
        operations = [(a_kind, 1, self.a_operators), (b_kind, 2, self.b_operators)]
        if b_kind == _LETHAL:  # It shrinks the grid.
            operations.reverse()
        matrix_sizes = [item.matrix_size for kind, _, item in operations if kind == _NONLETHAL]
        chunk_size = max(1, CHUNK_ELEMENTS // max([source_grids[0].size, *matrix_sizes]))
        for start in range(0, len(indexes), chunk_size):
            chunk = indexes[start : start + chunk_size]
            flow = source_grids.take(self.slots[edges.source[chunk]], axis=0)
            for kind, axis, operators in operations:
                if kind != _IDENTITY:
                    rows = operators.row_indexes[chunk]
                    flow = operators.apply_operators(flow, axis, rows, is_lethal=kind == _LETHAL)
            flow *= edges.probability[chunk, None, None]
            _accumulate_grids(target_grids, self.slots[edges.target[chunk]], flow)

    def _solve_cycles(self, cycles: list[_Cycle]) -> None:
        """Replace each cycle's inflow with its expected visits. Similar ones are solved at once."""
        groups: defaultdict[tuple[int, int, int], list[_Cycle]] = defaultdict(list)
        for cycle in sorted(cycles, key=lambda cycle: cycle.damage_lengths):
            key = self.shape_indexes[cycle.nodes[0]], len(cycle.nodes), len(cycle.edges)
            groups[key].append(cycle)
        for (shape_index, node_count, edge_count), group in groups.items():
            grids = self.grids[shape_index]
            # The arrays for one diagonal depend only on the grid's shorter side.
            chunk_size = min(
                CHUNK_ELEMENTS // (min(grids[0].shape) ** 2 * edge_count),
                _MAX_CYCLE_CHUNK_CELLS // (grids[0].size * node_count),
            )
            for chunk in batched(group, max(1, chunk_size)):
                members = np.array([cycle.nodes for cycle in chunk])
                slots = self.slots[members]
                grids[slots] = compute_expected_visits(
                    self._get_edges(chunk, members), grids[slots]
                )

    def _get_edges(self, cycles: tuple[_Cycle, ...], members: IntArray) -> CycleEdges:
        edges, indexes = self.edges, np.array([cycle.edges for cycle in cycles])
        order = members.argsort(axis=None)
        sources, targets = (
            order[members.ravel().searchsorted(ends[indexes], sorter=order)] % members.shape[1]
            for ends in (edges.source, edges.target)
        )
        a_damage, b_damage = (
            operators.nonlethal_probabilities[operators.row_indexes[indexes], :length]
            for operators, length in zip(
                (self.a_operators, self.b_operators),
                np.max([cycle.damage_lengths for cycle in cycles], axis=0),
                strict=True,
            )
        )
        return CycleEdges(sources, targets, edges.probability[indexes], a_damage, b_damage)

    def _sum_by_chain(self) -> tuple[FloatArray, float]:
        nodes, chains = self.nodes, self.graph.chains
        visits, a_health, b_health = np.zeros((3, len(self.slots)))
        has_ended = nodes.phase >= ENDED
        for shape_index, grids in enumerate(self.grids):
            is_member = self.shape_indexes == shape_index
            visits[is_member] = grids.sum(axis=(1, 2))
            ended = np.flatnonzero(is_member & has_ended)
            for health, other_axis in ((a_health, 2), (b_health, 1)):
                marginals = grids[self.slots[ended]].sum(axis=other_axis)
                health[ended] = marginals @ np.arange(marginals.shape[1], 0, -1)
        a_states, b_states = nodes.a >> 1, nodes.b >> 1
        first_turns = np.array([chain.turn_probabilities[0] == 0 for chain in chains])
        begins_round = (nodes.phase == TURN_START) & (nodes.turn == first_turns[nodes.chain])
        node_totals = (
            visits * (has_ended & (a_states != OUT_STATE)),
            visits * (has_ended & (b_states != OUT_STATE)),
            visits * (has_ended & (a_states == OUT_STATE) & (b_states == OUT_STATE)),
            visits * self.is_endless,
            a_health * (a_states == SURVIVES),
            b_health * (b_states == SURVIVES),
            # A duel that an opening attack decides lasts one round.
            visits * (begins_round | (nodes.phase == ENDED_IN_OPENING)),
        )
        totals = np.array([np.bincount(nodes.chain, weights) for weights in node_totals])
        return totals, float((visits * ~has_ended)[self.graph.expanded_count :].sum())


def _accumulate_grids(targets: FloatArray, slots: IntArray, grids: FloatArray) -> None:
    """Add each of `grids` to the item of `targets` at its slot. `slots` may repeat."""
    if (cell_count := grids[0].size) >= _MIN_LOOPED_CELLS:
        for slot, grid in zip(slots.tolist(), grids, strict=True):
            targets[slot] += grid
    else:
        cells = slots[:, None] * cell_count + np.arange(cell_count)
        np.add.at(targets.ravel(), cells.ravel(), grids.ravel())


def _compute_levels(sources: IntArray, targets: IntArray, node_count: int) -> IntArray:
    """Return the length of the longest path to each node of an acyclic graph."""
    targets = targets[sources.argsort(kind="stable")]
    offsets = np.bincount(sources + 1, minlength=node_count + 1).cumsum()
    in_degrees = np.bincount(targets, minlength=node_count)
    levels = np.zeros(node_count, np.int64)
    ready, level = np.flatnonzero(in_degrees == 0), 0
    while len(ready):
        levels[ready] = level
        successors = targets[expand_offsets(offsets, ready)[1]]
        np.subtract.at(in_degrees, successors, 1)
        ready, level = np.unique(successors[in_degrees[successors] == 0]), level + 1
    return levels


def _sort_into_groups(keys: IntArray) -> tuple[IntArray, list[int]]:
    """Return the order that sorts non-negative `keys`, and the bounds of each run of one key."""
    order = keys.argsort(kind="stable")
    return order, [*np.flatnonzero(np.diff(keys[order], prepend=-1)).tolist(), len(keys)]
