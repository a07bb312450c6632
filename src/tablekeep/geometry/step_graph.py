"""Shortest paths over the squares of a map, for a token of one size."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from heapq import heappop, heappush

import numpy as np

from tablekeep.geometry.model import Square
from tablekeep.geometry.obstacles import DIRECTIONS, compute_open_directions
from tablekeep.geometry.segments import Booleans

_STEP_COST = 1 << 20
"""A diagonal step costs 1 more, which breaks ties towards the path that is shortest as drawn."""
_ENCLOSURE_CHECK_EXPANSIONS = 100
"""A search this long checks whether tokens surround its goal, before it floods the whole map."""
_MAX_ENCLOSURE_STEPS = 8
_DIRECTION_BITS = {direction: 1 << bit for bit, direction in enumerate(DIRECTIONS)}


class StepGraph:
    """Each square's open directions. A square's index is `y * width + x`."""

    def __init__(self, obstacles: Booleans, size: int) -> None:
        fits, masks = compute_open_directions(obstacles, size)
        self._height, self._width = fits.shape
        self._size = size
        self._fits = fits.tobytes()
        self._masks = masks.tobytes()

    def can_occupy(self, square: Square) -> bool:
        return self._contains_square(square) and bool(self._fits[self._get_index(square)])

    def can_step(self, start: Square, goal: Square) -> bool:
        """Return whether `goal` is `start` and fits the token, or is one open step from it."""
        (x, y), (goal_x, goal_y) = start, goal
        if not (0 <= x < self._width and 0 <= y < self._height):
            return False
        if start == goal:
            return bool(self._fits[y * self._width + x])
        bit = _DIRECTION_BITS.get((goal_x - x, goal_y - y), 0)
        return bool(self._masks[y * self._width + x] & bit)

    @cached_property
    def bitsets(self) -> dict[tuple[int, int], int]:
        masks = np.frombuffer(self._masks, dtype=np.uint8)
        return {
            direction: int.from_bytes(
                np.packbits(masks >> bit & 1, bitorder="little").tobytes(), "little"
            )
            for bit, direction in enumerate(DIRECTIONS)
        }

    def compute_step_counts(
        self, starts: Iterable[Square], blocked: Iterable[Square], max_steps: int
    ) -> dict[Square, int]:
        """Return the fewest steps from any of `starts` to each square, nearest first."""
        masks, offsets = self._masks, _list_offsets(self._width)
        squares = _list_squares(self._width, self._height)
        is_closed = self._mark_blocked(blocked)
        frontier = sorted({self._get_index(s) for s in starts if self._contains_square(s)})
        step_counts = {squares[index]: 0 for index in frontier}
        for index in frontier:
            is_closed[index] = True
        for step_count in range(1, max_steps + 1):
            next_frontier = []
            for index in frontier:
                for offset in offsets[masks[index]]:
                    if not is_closed[neighbour := index + offset]:
                        is_closed[neighbour] = True
                        next_frontier.append(neighbour)
                        step_counts[squares[neighbour]] = step_count
            if not (frontier := next_frontier):
                break
        return step_counts

    def find_path(
        self, start: Square, goal: Square, blocked: frozenset[Square], max_steps: int
    ) -> list[Square] | None:
        """Return a path with the fewest steps, and of those the fewest diagonals, by A* search."""
        if not (self._contains_square(start) and self._contains_square(goal)):
            return None
        start_index, goal_index = self._get_index(start), self._get_index(goal)
        if self._components[start_index] != self._components[goal_index]:
            return None
        masks, moves = self._masks, _list_moves(self._width)
        squares = _list_squares(self._width, self._height)
        is_closed = self._mark_blocked(blocked)
        is_closed[start_index] = False
        if is_closed[goal_index]:
            return None
        goal_x, goal_y = goal
        cost_limit = (max_steps + 1) * _STEP_COST
        costs, parents = {start_index: 0}, {start_index: start_index}
        queue, expansion_count = [(0, 0, start_index)], 0
        while queue:
            index = heappop(queue)[2]
            if index == goal_index:
                path = [goal]
                while index != start_index:
                    index = parents[index]
                    path.append(squares[index])
                return path[::-1]
            if is_closed[index]:
                continue
            is_closed[index] = True
            expansion_count += 1
            if expansion_count == _ENCLOSURE_CHECK_EXPANSIONS and self._is_enclosed(
                goal, start, blocked
            ):
                return None
            base_cost = costs[index]
            for offset, move_cost in moves[masks[index]]:
                neighbour, cost = index + offset, base_cost + move_cost
                if is_closed[neighbour] or cost >= costs.get(neighbour, cost_limit):
                    continue
                x, y = squares[neighbour]
                dx, dy = abs(x - goal_x), abs(y - goal_y)
                estimate = dx * _STEP_COST + dy if dx > dy else dy * _STEP_COST + dx
                if cost + estimate < cost_limit:
                    costs[neighbour], parents[neighbour] = cost, index
                    heappush(queue, (cost + estimate, estimate, neighbour))
        return None

    def _is_enclosed(self, goal: Square, start: Square, blocked: frozenset[Square]) -> bool:
        """Return whether `blocked` shuts `goal` in a small area that `start` is not next to."""
        area = self.compute_step_counts([goal], blocked, _MAX_ENCLOSURE_STEPS)
        return max(area.values()) < _MAX_ENCLOSURE_STEPS and min(map(start.get_distance, area)) > 1

    @cached_property
    def _components(self) -> list[int]:
        """A label for each square, equal for squares that a path connects."""
        masks = np.frombuffer(self._masks, dtype=np.uint8)
        # Each horizontal run of connected squares is one node, and the other steps are edges.
        runs = ((masks & (1 << DIRECTIONS.index((-1, 0)))) == 0).cumsum() - 1
        edges = []
        for direction in range(1, 4):
            indices = (masks & (1 << direction)).nonzero()[0]
            edges.append((runs[indices], runs[indices + DIRECTIONS[direction][0] + self._width]))
        first, second = np.concatenate(edges, axis=1)
        labels = np.arange(runs[-1] + 1)
        while len(first):
            labels[np.maximum(first, second)] = np.minimum(first, second)
            while ((roots := labels[labels]) != labels).any():
                labels = roots
            first, second = labels[first], labels[second]
            is_unmerged = first != second
            first, second = first[is_unmerged], second[is_unmerged]
        components: list[int] = labels[runs].tolist()
        return components

    def _mark_blocked(self, blocked: Iterable[Square]) -> bytearray:
        """Return a flag for each square: whether the token would cover one of `blocked` there."""
        width, height, size = self._width, self._height, self._size
        if size > 1:
            offsets = [(dx, dy) for dx in range(size) for dy in range(size)]
            blocked = [Square(x - dx, y - dy) for x, y in blocked for dx, dy in offsets]
        flags = bytearray(width * height)
        for x, y in blocked:
            if 0 <= x < width and 0 <= y < height:
                flags[y * width + x] = True
        return flags

    def _contains_square(self, square: Square) -> bool:
        return 0 <= square[0] < self._width and 0 <= square[1] < self._height

    def _get_index(self, square: Square) -> int:
        return square[1] * self._width + square[0]


@lru_cache(maxsize=8)
def _list_squares(width: int, height: int) -> list[Square]:
    return [Square(x, y) for y in range(height) for x in range(width)]


@lru_cache(maxsize=8)
def _list_moves(width: int) -> list[list[tuple[int, int]]]:
    """Return the index offset and cost of each open direction, for each mask."""
    moves = [(dy * width + dx, _STEP_COST + abs(dx * dy)) for dx, dy in DIRECTIONS]
    return [[move for bit, move in enumerate(moves) if mask >> bit & 1] for mask in range(256)]


@lru_cache(maxsize=8)
def _list_offsets(width: int) -> list[list[int]]:
    return [[offset for offset, _ in moves] for moves in _list_moves(width)]
