"""The turn order of each fight in a batch, as a doubly linked list of cells."""

import numpy as np

from tablekeep.lab.engines.array_lookup import Array


class TurnLists:
    """Each list is circular, through a sentinel node at index `cell_count + fight_index`."""

    def __init__(self, order: Array, stride: int) -> None:
        """`order` has a row for each fight, with its cells in turn order."""
        fight_count = len(order)
        self._cell_count = cell_count = fight_count * stride
        sentinels = np.arange(cell_count, cell_count + fight_count)[:, None]
        nodes = np.hstack((order, sentinels))
        self._next = np.zeros(cell_count + fight_count, np.int32)
        self._previous = np.zeros_like(self._next)
        links, nodes = nodes.astype(np.int32), nodes.ravel()
        self._next[nodes] = np.roll(links, -1, axis=1).ravel()
        self._previous[nodes] = np.roll(links, 1, axis=1).ravel()
        self._next_by_fight = self._next[:cell_count].reshape(fight_count, stride)

    def get_first_cells(self, fight_indexes: Array) -> Array:
        return self.get_next_cells(fight_indexes + self._cell_count)

    def get_next_cells(self, cells: Array) -> Array:
        """Return the cells that follow `cells`, omitting the fights whose round is over."""
        next_cells = self._next.take(cells)
        return next_cells.compress(next_cells < self._cell_count).astype(np.intp)

    def remove_cells(self, cells: Array) -> None:
        """Unlink `cells`, at most one from each fight. `get_next_cells` still accepts them."""
        next_cells, previous_cells = self._next.take(cells), self._previous.take(cells)
        self._next[previous_cells], self._previous[next_cells] = next_cells, previous_cells

    def end_fights(self, fight_indexes: Array) -> None:
        self._next_by_fight[fight_indexes] = self._cell_count
