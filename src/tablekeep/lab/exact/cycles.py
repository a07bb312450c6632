"""Cycles in a duel's Markov chain: strongly connected components and expected visit counts."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import as_strided

from tablekeep.lab.exact.array_lookup import FloatArray, IntArray
from tablekeep.lab.exact.graph import Edges, check_duel_size

MAX_MULTIPLICATIONS = 10**11
MAX_ARRAY_ELEMENTS = 10**7


class CycleEdges(NamedTuple):
    """Arrays indexed by cycle and edge. `source` and `target` index the cycle's own nodes.

    The last axis of `a_damage` and `b_damage` has the probability of each amount.
    """

    source: IntArray
    target: IntArray
    probability: FloatArray
    a_damage: FloatArray
    b_damage: FloatArray


def find_cycles(edges: Edges, node_count: int) -> list[list[int]]:
    """Return the nodes of each strongly connected component that has an edge.

    A lethal edge is in none, because it reduces a fighter.
    """
    is_nonlethal = (edges.a_operator | edges.b_operator) & 1 == 0
    sources, targets = _trim_edges(
        edges.source[is_nonlethal], edges.target[is_nonlethal], node_count
    )
    successors: defaultdict[int, list[int]] = defaultdict(list)
    for source, target in zip(sources.tolist(), targets.tolist(), strict=True):
        successors[source].append(target)
    return [
        component
        for component in _find_components(successors)
        if len(component) > 1 or component[0] in successors[component[0]]
    ]


def _trim_edges(sources: IntArray, targets: IntArray, node_count: int) -> tuple[IntArray, IntArray]:
    """Repeatedly remove the edges that have no predecessor or no successor."""
    while True:
        is_source, is_target = np.zeros((2, node_count), bool)
        is_source[sources] = is_target[targets] = True
        is_kept = is_target[sources] & is_source[targets]
        if is_kept.all():
            return sources, targets
        sources, targets = sources[is_kept], targets[is_kept]


def _find_components(successors: Mapping[int, Sequence[int]]) -> Iterator[list[int]]:
    """Yield the strongly connected components, by Tarjan's algorithm."""
    finished = len(successors)
    low_links: dict[int, int] = {}
    stack: list[int] = []
    path: list[tuple[int, int, Iterator[int]]] = []

    def push_node(node: int) -> None:
        low_links[node] = len(stack)
        path.append((node, len(stack), iter(successors[node])))
        stack.append(node)

    for root in successors:
        if root not in low_links:
            push_node(root)
        while path:
            node, stack_index, remaining_successors = path[-1]
            for successor in remaining_successors:
                if successor not in low_links:
                    push_node(successor)
                    break
            else:
                path.pop()
                low_links[node] = min(stack_index, *map(low_links.__getitem__, successors[node]))
                if low_links[node] == stack_index:
                    component = stack[stack_index:]
                    del stack[stack_index:]
                    low_links.update(dict.fromkeys(component, finished))
                    yield component


def compute_expected_visits(edges: CycleEdges, inflow: FloatArray) -> FloatArray:
    """Return the expected visits to each grid cell of each node of a batch of cycles.

    `inflow[cycle, node, row, column]` is the probability that enters from outside the cycle, and
    the result is indexed alike.
    """
    if inflow.shape[2] <= inflow.shape[3]:
        return _solve_by_diagonals(edges, inflow)
    swapped_edges = edges._replace(a_damage=edges.b_damage, b_damage=edges.a_damage)
    return _solve_by_diagonals(swapped_edges, inflow.swapaxes(2, 3)).swapaxes(2, 3)


def _solve_by_diagonals(edges: CycleEdges, inflow: FloatArray) -> FloatArray:
    """Health only decreases, so a diagonal of equal total damage depends only on earlier diagonals,
    and on itself through steps with no damage.

    For each edge, `source_ring` holds its source's last diagonals, and `partial_ring` holds them
    after the damage to a. The first stores each twice, so that any window of it is contiguous.
    """
    cycle_count, node_count, row_count, column_count = inflow.shape
    (*edge_shape, a_length), b_length = edges.a_damage.shape, edges.b_damage.shape[2]
    diagonal_count = row_count + column_count - 1
    cell_count = cycle_count * diagonal_count * row_count
    cell_cost = edge_shape[1] * (a_length + b_length + 2 * node_count)
    check_duel_size(cell_count * cell_cost, MAX_MULTIPLICATIONS, "multiplications")
    check_duel_size(cell_count * node_count, MAX_ARRAY_ELEMENTS, "array elements")

    identity = np.eye(node_count)
    from_sources = identity[edges.source]
    to_targets = (identity[edges.target] * edges.probability[..., None]).swapaxes(1, 2)
    no_a_damage, no_b_damage = edges.a_damage[..., :1], edges.b_damage[..., :1]
    fundamental_matrix = np.linalg.inv(
        identity - to_targets @ (no_a_damage * no_b_damage * from_sources)
    )
    to_visits = fundamental_matrix @ to_targets

    visits = np.zeros((diagonal_count, cycle_count, node_count, row_count))
    diagonal_stride, cycle_stride, node_stride, row_stride = visits.strides
    grids = as_strided(
        visits,
        inflow.shape,
        (cycle_stride, node_stride, diagonal_stride + row_stride, diagonal_stride),
    )
    grids[:] = (fundamental_matrix @ inflow.reshape(*inflow.shape[:2], -1)).reshape(inflow.shape)

    source_ring = np.zeros((*edge_shape, 2 * a_length, a_length + row_count))
    *edge_strides, slot_stride, row_stride = source_ring.strides
    source_windows = as_strided(
        source_ring,
        (a_length, *edge_shape, a_length, row_count),
        (slot_stride, *edge_strides, slot_stride + row_stride, row_stride),
    )
    a_weights = np.roll(edges.a_damage, -1, axis=2)[:, :, None, ::-1].copy()
    a_weights[..., 0] = 0
    partial_ring = np.zeros((*edge_shape, b_length, row_count))
    b_weights = np.tile(edges.b_damage[:, :, None, ::-1], 2)
    for diagonal, diagonal_visits in enumerate(visits):
        a_slot, b_slot = diagonal % a_length, diagonal % b_length
        partial = partial_ring[:, :, b_slot : b_slot + 1]
        np.matmul(a_weights, source_windows[a_slot], out=partial)
        arrivals = b_weights[..., b_length - 1 - b_slot : 2 * b_length - 1 - b_slot] @ partial_ring
        diagonal_visits += to_visits @ arrivals[:, :, 0]
        departures = from_sources @ diagonal_visits
        source_ring[:, :, a_slot::a_length, a_length:] = departures[:, :, None]
        partial[:, :, 0] += no_a_damage * departures
    return grids
