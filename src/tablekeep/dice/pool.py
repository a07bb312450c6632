"""The rolled dice of one term, and the effect of each modifier on them."""

from collections.abc import Callable
from typing import Protocol

from tablekeep.dice.errors import MAX_DICE, create_dice_limit_error
from tablekeep.dice.syntax_tree import (
    Clamp,
    DiceNode,
    Explode,
    Keep,
    Reroll,
    SortOrder,
    SuccessCount,
)

FaceSource = Callable[[range, int], list[int]]
"""Takes the range of a die's faces and a number of dice, and returns the rolled faces."""

Mark = tuple[str, str]
"""The prefix and the suffix that display an event, around a die's text."""

DROPPED = "~", "~"
REROLLED = "", "r"
EXPLODED = "", "!"
_COMPOUNDED = "+", ""
_MARK_BY_SCORE = {1: ("", "*"), -1: ("", "f")}
_NO_PARENTS: dict[int, int] = {}
# Slicing and looking up are faster than `range` and `str`.
_INDEXES = [*range(MAX_DICE)]
_FACE_TEXTS = {face: str(face) for face in range(-1, 101)}


class DiceBudget(Protocol):
    spare_dice: int


class Pool:
    """A die is identified by its index in `faces`, which is in rolling order.

    `values` holds each die's value after modifiers, and is `faces` itself until one differs.
    `active_indexes` are the dice that count towards the total, in ascending order, and `marks`
    are `(index, mark)` pairs. `parent_indexes` maps an extra die to the die that it was
    compounded into.
    """

    __slots__ = ("active_indexes", "faces", "marks", "parent_indexes", "sort_order", "values")

    def __init__(self, faces: list[int], sort_order: SortOrder | None) -> None:
        self.faces = self.values = faces
        self.active_indexes = _INDEXES[: len(faces)]
        self.marks: list[tuple[int, Mark]] = []
        self.parent_indexes = _NO_PARENTS
        self.sort_order = sort_order

    def roll_extra_die(self, term: DiceNode, source: FaceSource, budget: DiceBudget) -> int:
        """Add a die that is not active yet, deduct it from `budget`, and return its index."""
        budget.spare_dice -= 1
        if budget.spare_dice < 0:
            raise create_dice_limit_error(MAX_DICE + 1, term.position)
        faces = self.faces
        faces += source(term.faces, 1)
        if self.values is not faces:
            self.values.append(faces[-1])
        return len(faces) - 1

    def apply_keep(self, keep: Keep) -> None:
        indexes = self.active_indexes
        indexes.sort(key=self.values.__getitem__)
        low, high = keep.get_kept_ranks(len(indexes))
        while len(indexes) > high:
            self.marks.append((indexes.pop(), DROPPED))
        while low:
            low -= 1
            self.marks.append((indexes.pop(low), DROPPED))
        indexes.sort()

    def apply_reroll(
        self, reroll: Reroll, term: DiceNode, source: FaceSource, budget: DiceBudget
    ) -> None:
        predicate, values, kept_indexes = reroll.predicate, self.values, []
        queue = self.active_indexes
        # Replacements that are not tested again follow the original dice in rolling order.
        replacements = [] if reroll.once else queue
        for index in queue:
            if predicate.low <= values[index] <= predicate.high and (
                len(predicate.comparisons) == 1 or values[index] in predicate
            ):
                self.marks.append((index, REROLLED))
                replacements.append(self.roll_extra_die(term, source, budget))
            else:
                kept_indexes.append(index)
        self.active_indexes = kept_indexes + replacements if reroll.once else kept_indexes

    def apply_explode(
        self, explode: Explode, term: DiceNode, source: FaceSource, budget: DiceBudget
    ) -> None:
        low, high, values = explode.predicate.low, explode.predicate.high, self.values
        queue = [index for index in self.active_indexes if low <= values[index] <= high]
        for index in queue:
            new_index = self.roll_extra_die(term, source, budget)
            face = self.faces[new_index]
            self.marks.append((index, EXPLODED))
            if explode.style == "compound":
                self._compound_die(new_index, self.parent_indexes.get(index, index))
            else:
                self.active_indexes.append(new_index)
                if explode.penalty:
                    self._replace_value(new_index, face - explode.penalty)
            if low <= face <= high and not explode.once:
                queue.append(new_index)

    def apply_clamp(self, clamp: Clamp) -> None:
        low, high = clamp.low, clamp.high
        for index in self.active_indexes:
            if not low <= self.values[index] <= high:
                self._replace_value(index, clamp.clamp_value(self.values[index]))

    def drop_all(self) -> None:
        self.marks += [(index, DROPPED) for index in self.active_indexes]
        self.active_indexes = []

    def count_successes(self, success_count: SuccessCount) -> int:
        total = 0
        for index in self.active_indexes:
            if score := success_count.score_die(self.values[index]):
                total += score
                self.marks.append((index, _MARK_BY_SCORE[score]))
        return total

    def _compound_die(self, index: int, parent_index: int) -> None:
        if not self.parent_indexes:
            self.parent_indexes = {}
        self.parent_indexes[index] = parent_index
        self._set_value(parent_index, self.values[parent_index] + self.faces[index])
        self.marks.append((index, _COMPOUNDED))

    def _replace_value(self, index: int, value: int) -> None:
        self._set_value(index, value)
        self.marks.append((index, ("", f"->{value}")))

    def _set_value(self, index: int, value: int) -> None:
        if self.values is self.faces:
            self.values = self.faces[:]
        self.values[index] = value

    def __str__(self) -> str:
        try:
            texts = [_FACE_TEXTS[face] for face in self.faces]
        except KeyError:
            texts = [*map(str, self.faces)]
        parents = self.parent_indexes
        if not (parents or self.sort_order):
            for index, (prefix, suffix) in self.marks:
                texts[index] = f"{prefix}{texts[index]}{suffix}"
            return f"[{', '.join(texts)}]"
        for index, mark in self.marks:
            parent = parents.get(index, index)
            if mark is _COMPOUNDED:
                texts[parent] += f"+{texts[index]}"
            else:
                texts[parent] = f"{mark[0]}{texts[parent]}{mark[1]}"
        indexes = [index for index in range(len(texts)) if index not in parents]
        if self.sort_order:
            indexes.sort(key=self.values.__getitem__, reverse=self.sort_order == "descending")
        return f"[{', '.join([texts[index] for index in indexes])}]"
