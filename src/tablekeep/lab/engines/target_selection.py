"""Vectorised selection of an active enemy in each fight of a batch.

This is the array form of `rules.combat.targeting`, and a test holds the two equal. Calling that
module for each attack makes a simulation over ten times slower.
"""

import numpy as np

from tablekeep.lab.engines.array_lookup import Array
from tablekeep.lab.transition_tables import OUT_STATE
from tablekeep.rules.combat.targeting import TargetingPolicy


class TargetSelector:
    """Keeps a list of the indexes of active enemies for each side of each fight.

    The lists are contiguous in one array, each prefixed by its length. `sides` has each
    fighter's side index. `state_ids` and `health` are the batch's arrays, with a row for each
    fight, and are only read.
    """

    def __init__(self, sides: Array, state_ids: Array, health: Array) -> None:
        fight_count, stride = state_ids.shape
        self._state_ids, self._health = state_ids, health
        self._stride_bits, self._index_mask = stride.bit_length() - 1, stride - 1
        is_enemy = sides != np.arange(sides.max() + 1)[:, None]
        side_count, lengths = len(is_enemy), is_enemy.sum(axis=1)
        self._length_bits = int(lengths.max()).bit_length()
        self._is_enemy = np.pad(is_enemy[sides], ((0, 0), (0, stride - len(sides))))
        is_enemy = np.pad(is_enemy, ((0, 0), (0, stride - len(sides))))

        starts = np.cumsum(lengths + 1) - lengths - 1
        entries = is_enemy.cumsum(axis=1)
        dtype = np.min_scalar_type(-len(sides) - 1)
        self._scale_bits = ((int(lengths.sum()) + side_count - 1) // stride).bit_length()
        lists = np.zeros(stride << self._scale_bits, dtype)
        lists[starts], lists[(starts[:, None] + entries)[is_enemy]] = lengths, is_enemy.nonzero()[1]
        self._lists = np.tile(lists, fight_count)
        # A list starts at `cell << _scale_bits`, plus one of these offsets.
        scaled_indexes = np.arange(len(sides)) << self._scale_bits
        self._own_list_offsets = starts[sides] - scaled_indexes
        # Indexed by `side * cell_count + cell`: the position of that cell in that side's list.
        self._positions = np.tile(entries.astype(dtype), fight_count).ravel()
        other_sides = (sides + np.arange(1, side_count)[:, None]) % side_count
        self._other_list_offsets = starts[other_sides] - scaled_indexes
        self._other_position_offsets = other_sides * state_ids.size

    def select_targets(self, cells: Array, targeting: TargetingPolicy, random_bits: Array) -> Array:
        """Return the cell of a target for each attacker in `cells`.

        For an attacker with no enemy, it is an arbitrary cell of the same fight.
        """
        fighter_indexes = cells & self._index_mask
        targets: Array = cells - fighter_indexes
        if targeting is TargetingPolicy.RANDOM:
            starts = cells << self._scale_bits
            starts += self._own_list_offsets.take(fighter_indexes, mode="clip")
            samples = (random_bits >> self._length_bits + 1).view(np.int32)
            samples *= self._lists.take(starts, mode="clip").astype(np.int32)
            samples >>= 31 - self._length_bits
            starts += samples.astype(np.intp)
            targets += self._lists[1:].take(starts, mode="clip").astype(np.intp)
            return targets
        fight_indexes = cells >> self._stride_bits
        is_candidate = self._is_enemy.take(fighter_indexes, axis=0)
        is_candidate &= self._state_ids.take(fight_indexes, axis=0) != OUT_STATE
        if targeting is TargetingPolicy.FIRST_WEAKEST:
            health = self._health.take(fight_indexes, axis=0)
            targets += np.where(is_candidate, health, np.iinfo(health.dtype).max).argmin(axis=1)
        else:
            targets += is_candidate.argmax(axis=1)
        return targets

    def remove_targets(self, cells: Array) -> Array:
        """Remove `cells` from every list. Return the fights in which a side has no enemy left."""
        starts, offsets = self._locate_lists(cells)
        lengths = self._lists.take(starts)
        last_indexes = self._lists.take(starts + lengths)
        positions = self._positions.take(offsets + cells)
        self._lists[starts + positions] = last_indexes
        self._positions[offsets + (cells & ~self._index_mask) + last_indexes] = positions
        self._lists[starts] = lengths - 1
        emptied = (lengths == 1).ravel().nonzero()[0]
        decided_cells: Array = cells.take(emptied, mode="wrap")
        return decided_cells >> self._stride_bits

    def add_targets(self, cells: Array) -> None:
        """Add `cells`, which have been removed, to their enemies' lists."""
        starts, offsets = self._locate_lists(cells)
        self._lists[starts] = lengths = self._lists.take(starts) + 1
        self._lists[starts + lengths] = cells & self._index_mask
        self._positions[offsets + cells] = lengths

    def _locate_lists(self, cells: Array) -> tuple[Array, Array]:
        """Return the start of each other side's list, and its offset in `_positions`.

        Both have a row for each other side, and a column for each cell.
        """
        fighter_indexes = cells & self._index_mask
        starts = self._other_list_offsets.take(fighter_indexes, axis=1)
        starts += cells << self._scale_bits
        return starts, self._other_position_offsets.take(fighter_indexes, axis=1)
