"""Expression nodes and modifiers, with the semantics that rolling and odds share."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any, Literal

from tablekeep.dice.errors import MAX_DICE, NotationError, create_dice_limit_error

Value = int | Fraction
SortOrder = Literal["ascending", "descending"]
ExplosionStyle = Literal["explode", "compound", "penetrate"]
Comparison = tuple[str, int]
"""A symbol, such as `>=`, and the number on its right."""

VALUE_BOUND = 10**15
"""Exceeds the magnitude of any die's value, so it serves as an integer infinity."""

FATE_FACES = range(-1, 2)


class FacePredicate:
    """Matches the integers from `low` to `high` that satisfy any of `comparisons`.

    With one comparison that is all of them, so hot loops test only the bounds.
    """

    __slots__ = ("comparisons", "high", "low")

    def __init__(self, comparison: Comparison) -> None:
        self.comparisons: tuple[Comparison, ...] = (comparison,)
        symbol, number = comparison
        self.low = self.high = number
        if symbol[0] == "<":
            self.low, self.high = -VALUE_BOUND, number if symbol == "<=" else number - 1
        elif symbol[0] == ">":
            self.low, self.high = number if symbol == ">=" else number + 1, VALUE_BOUND

    def add_alternative(self, other: FacePredicate) -> None:
        """Also match what `other` matches."""
        self.comparisons += other.comparisons
        self.low, self.high = min(self.low, other.low), max(self.high, other.high)

    def __contains__(self, value: Any) -> bool:
        return self.low <= value <= self.high and (
            len(self.comparisons) == 1 or self.matches_total(value)
        )

    def matches_total(self, total: Value) -> bool:
        return any(COMPARISONS[symbol](total, number) for symbol, number in self.comparisons)

    def matches_all(self, faces: range) -> bool:
        if self.low > faces.start or faces.start not in self:
            return False
        # The lowest face that does not match is at a comparison's boundary.
        boundaries = [number + offset for _, number in self.comparisons for offset in (0, 1)]
        return all(boundary in self for boundary in boundaries if boundary in faces)


# The modifiers and nodes are plain classes because those are the fastest to instantiate and read,
# and importing `dataclasses` takes longer than importing the rest of the roller.


class Keep:
    """Keeps or, with `drop`, discards the `dice_count` highest or lowest dice."""

    __slots__ = ("dice_count", "drop", "highest")

    def __init__(self, drop: bool, highest: bool, dice_count: int) -> None:
        self.drop = drop
        self.highest = highest
        self.dice_count = dice_count

    def get_kept_ranks(self, pool_size: int) -> tuple[int, int]:
        """Return the `(start, stop)` slice that is kept from a pool sorted in ascending order."""
        dice_count = self.dice_count if self.dice_count < pool_size else pool_size
        kept_count = pool_size - dice_count if self.drop else dice_count
        return (0, kept_count) if self.highest is self.drop else (pool_size - kept_count, pool_size)


class Reroll:
    __slots__ = ("once", "predicate")
    __match_args__ = ("predicate", "once")

    def __init__(self, predicate: FacePredicate, once: bool) -> None:
        self.predicate = predicate
        self.once = once


class Explode:
    """With `once`, the extra dice never explode. `penalty` is subtracted from each one's face."""

    __slots__ = ("once", "penalty", "predicate", "style")
    __match_args__ = ("predicate", "style", "once")

    def __init__(self, predicate: FacePredicate, style: ExplosionStyle, once: bool) -> None:
        self.predicate = predicate
        self.style = style
        self.once = once
        self.penalty = 1 if style == "penetrate" else 0


class Clamp:
    __slots__ = ("high", "low")
    __match_args__ = ("low", "high")

    def __init__(self, low: int, high: int) -> None:
        self.low = low
        self.high = high

    def clamp_value(self, value: int) -> int:
        return self.low if value < self.low else self.high if value > self.high else value


Modifier = Keep | Reroll | Explode | Clamp


class SuccessCount:
    """Makes a term's value its number of successes minus its number of failures."""

    __slots__ = ("failure", "success")

    def __init__(self, success: FacePredicate, failure: FacePredicate | None) -> None:
        self.success = success
        self.failure = failure

    def score_die(self, value: int) -> int:
        score = 1 if self.success.low <= value <= self.success.high else 0
        failure = self.failure
        return score - 1 if failure and failure.low <= value <= failure.high else score

    def score_total(self, total: Value) -> int:
        """Like `score_die`, for a group member's total, which may be fractional or unbounded."""
        failed = self.failure is not None and self.failure.matches_total(total)
        return self.success.matches_total(total) - failed


class NumberNode:
    __slots__ = ("value",)
    __match_args__ = ("value",)

    def __init__(self, value: Value) -> None:
        self.value = value


class DiceNode:
    """A dice term, such as `4d6kh3`. `count` is a node if it is rolled, as in `(1d4)d6`."""

    __slots__ = ("count", "faces", "modifiers", "position", "sort_order", "success_count")

    def __init__(self, count: int | Node, faces: range, position: int) -> None:
        self.count = count
        self.faces = faces
        self.position = position
        self.modifiers: tuple[Modifier, ...] = ()
        self.success_count: SuccessCount | None = None
        self.sort_order: SortOrder | None = None


class OperatorChainNode:
    """Operators of one precedence, applied from left to right."""

    __slots__ = ("first", "steps")
    __match_args__ = ("first", "steps")

    def __init__(self, first: Node, steps: list[OperatorStep]) -> None:
        self.first = first
        self.steps = steps


class FunctionCallNode:
    __slots__ = ("arguments", "name")
    __match_args__ = ("name", "arguments")

    def __init__(self, name: str, arguments: tuple[Node, ...]) -> None:
        self.name = name
        self.arguments = arguments


class GroupNode:
    __slots__ = ("keeps", "members", "success_count")
    __match_args__ = ("members", "keeps")

    def __init__(self, members: tuple[Node, ...], keeps: tuple[Keep, ...]) -> None:
        self.members = members
        self.keeps = keeps
        self.success_count: SuccessCount | None = None


class LabelNode:
    __slots__ = ("label", "node")
    __match_args__ = ("node", "label")

    def __init__(self, node: Node, label: str) -> None:
        self.node = node
        self.label = label


Node = NumberNode | DiceNode | OperatorChainNode | FunctionCallNode | GroupNode | LabelNode

OperatorStep = tuple[str, Node, int]
"""An operator, its right operand, and the operator's position in the text."""


class Expression:
    """A parsed and validated expression.

    `terms` are its dice terms in rolling order. `layout` is its normalised text as a format
    string, with a `%s` for each term's dice and one for the total. `spare_dice` is `MAX_DICE`
    minus the constant dice counts: the allowance for rerolls, explosions and rolled counts.
    """

    __slots__ = ("comment", "layout", "root", "spare_dice", "terms", "text")

    def __init__(
        self,
        text: str,
        root: Node,
        comment: str,
        terms: list[DiceNode],
        layout: str,
        spare_dice: int,
    ) -> None:
        self.text = text
        self.root = root
        self.comment = comment
        self.terms = terms
        self.layout = layout
        self.spare_dice = spare_dice

    def __repr__(self) -> str:
        return f"<Expression {self.text!r}>"


COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "<": lambda a, b: 1 if a < b else 0,
    "<=": lambda a, b: 1 if a <= b else 0,
    ">": lambda a, b: 1 if a > b else 0,
    ">=": lambda a, b: 1 if a >= b else 0,
    "=": lambda a, b: 1 if a == b else 0,
    "!=": lambda a, b: 1 if a != b else 0,
}
DIVISIONS: dict[str, Callable[[Any, Any], Any]] = {
    "/": Fraction,
    "//": operator.floordiv,
    "%": operator.mod,
}
OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul} | DIVISIONS | COMPARISONS

FUNCTIONS: dict[str, Callable[..., Any]] = {
    "-": operator.neg,
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda value: (2 * value + 1) // 2,
    "abs": abs,
    "min": min,
    "max": max,
}


def compute_kept_ranks(keeps: Iterable[Keep], pool_size: int) -> tuple[int, int]:
    """Return the `(start, stop)` slice of an ascending pool that remains after all of `keeps`."""
    low, high = 0, pool_size
    for keep in keeps:
        start, stop = keep.get_kept_ranks(high - low)
        low, high = low + start, low + stop
    return low, high


def convert_dice_count(value: Value, position: int) -> int:
    """Return `value`, the bracket of a term such as `(1d4)d6`, rounded down to a dice count.

    Raises `NotationError` if it is negative, and `LimitError` if it exceeds `MAX_DICE`.
    """
    if value < 0:
        raise NotationError(f"The number of dice cannot be negative, such as {value}.", position)
    if value >= MAX_DICE + 1:
        raise create_dice_limit_error(math.floor(value), position)
    return math.floor(value)


def create_zero_division_error(position: int) -> NotationError:
    return NotationError("This can divide by zero.", position)


def floor_final_division(root: Node) -> Node:
    """Return `root` with `//` for a final `/`, or for one to which only integers are added.

    The floored total is the same, and no `Fraction` is constructed.
    """
    if type(root) is not OperatorChainNode:
        return root
    symbol, operand, position = root.steps[-1]
    if symbol == "/":
        return OperatorChainNode(root.first, [*root.steps[:-1], ("//", operand, position)])
    if symbol not in ("+", "-") or type(root.first) is not OperatorChainNode:
        return root
    for _, operand, _ in root.steps:
        is_integer = type(operand) is NumberNode and type(operand.value) is int
        if not (is_integer or type(operand) is DiceNode):
            return root
    return OperatorChainNode(floor_final_division(root.first), root.steps)


def evaluate_constant(node: Node) -> Value | None:
    """Return the value of `node`, or None if it contains dice or a group."""
    if type(node) is NumberNode:
        return node.value
    match node:
        case LabelNode():
            return evaluate_constant(node.node)
        case OperatorChainNode():
            total = evaluate_constant(node.first)
            for symbol, operand, _ in node.steps:
                if total is None or (value := evaluate_constant(operand)) is None:
                    return None
                total = OPERATORS[symbol](total, value)
            return total
        case FunctionCallNode():
            values = [evaluate_constant(argument) for argument in node.arguments]
            return None if None in values else FUNCTIONS[node.name](*values)
    return None
