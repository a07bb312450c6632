"""Rolls an expression by walking its syntax tree."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from math import floor
from typing import Any, cast

from tablekeep.arguments import convert_argument, create_argument_error
from tablekeep.dice.errors import (
    MAX_DICE,
    MAX_REPEATED_DICE,
    DiceError,
    FacesError,
    LimitError,
)
from tablekeep.dice.manual_faces import (
    PERCENTILE_FACES,
    EnteredFaces,
    distribute_total,
    split_faces,
)
from tablekeep.dice.parser import check_expression_type, parse
from tablekeep.dice.pool import FaceSource, Pool
from tablekeep.dice.result import EnteredTotal, Roll, TermDice
from tablekeep.dice.syntax_tree import (
    FUNCTIONS,
    OPERATORS,
    VALUE_BOUND,
    Clamp,
    DiceNode,
    Explode,
    Expression,
    FunctionCallNode,
    GroupNode,
    Keep,
    LabelNode,
    Node,
    NumberNode,
    OperatorChainNode,
    Reroll,
    Value,
    compute_kept_ranks,
    convert_dice_count,
    create_zero_division_error,
    floor_final_division,
)
from tablekeep.errors import ArgumentError

NodeRoller = Callable[[Any, FaceSource, Roll], Value]
"""Rolls a node, adds its dice to the `Roll`, and returns its value."""

_MULTIPLE_SOURCES_MESSAGE = "Pass only one of `rng`, `faces` and `draw`."


def roll(
    text: str,
    *,
    rng: random.Random | None = None,
    faces: Iterable[int] | str | None = None,
    draw: Callable[[int], int] | None = None,
) -> Roll:
    """Roll the expression `text`, or raise a `DiceError`.

    Pass at most one source of faces. `rng` is a random generator or an integer seed. `faces` are
    the faces of physical dice in rolling order; a string can also be their total. `draw(sides)`
    returns an integer from 1 to `sides`; for a Fate die, 1, 2 and 3 mean -1, 0 and 1.
    """
    if faces is not None:
        return roll_many(text, 1, rng=rng, faces=faces, draw=draw)[0]
    # The checks are inline because `check_arguments` takes longer than a roll.
    if type(text) is not str:
        check_expression_type(text)
    return _roll_once(
        text, _default_source if rng is None and draw is None else _select_source(rng, draw)
    )


def roll_many(
    text: str,
    times: int,
    *,
    rng: random.Random | None = None,
    faces: Iterable[int] | str | None = None,
    draw: Callable[[int], int] | None = None,
) -> list[Roll]:
    """Roll `text` `times` times, as `roll` does. `faces` holds the faces of all the rolls.

    Raises `LimitError` if the rolls use more than `MAX_REPEATED_DICE` dice in total.
    """
    check_expression_type(text)
    if (times := convert_argument("times", times, int)) < 0:
        raise create_argument_error("times", times, "0 or more")
    expression = _parse_for_rolling(text)[0]
    if (dice_count := times * max(1, MAX_DICE - expression.spare_dice)) > MAX_REPEATED_DICE:
        # `times` is unbounded, and Python cannot format an integer of over 4,300 digits.
        raise _create_repeat_limit_error(min(dice_count, VALUE_BOUND))
    if faces is None:
        return _repeat_roll(text, times, _select_source(rng, draw))
    if rng is not None or draw is not None:
        raise ArgumentError(_MULTIPLE_SOURCES_MESSAGE)
    entries = split_faces(faces)
    if isinstance(faces, str) and len(entries) == times == 1:
        dice_total = int(entries[0])
        if substitutes := distribute_total(expression, dice_total):
            return [EnteredTotal(_roll_once(text, EnteredFaces(substitutes)), dice_total)]
    try:
        return _repeat_roll(text, times, EnteredFaces(entries))
    except FacesError:
        if any(term.faces == PERCENTILE_FACES for term in expression.terms):
            with suppress(FacesError):
                return _repeat_roll(text, times, EnteredFaces(entries, paired=True))
        raise


def _repeat_roll(text: str, times: int, source: FaceSource) -> list[Roll]:
    rolls, dice_count = [], 0
    for _ in range(times):
        rolls.append(_roll_once(text, source))
        dice_count += rolls[-1].dice_used
        if dice_count > MAX_REPEATED_DICE:
            raise _create_repeat_limit_error(dice_count)
    if isinstance(source, EnteredFaces):
        source.check_all_used()
    return rolls


def _create_repeat_limit_error(dice_count: int) -> LimitError:
    return LimitError(
        f"Repeated rolls can use at most {MAX_REPEATED_DICE:,} dice in total. "
        f"These need at least {dice_count:,}."
    )


def _roll_once(text: str, source: FaceSource) -> Roll:
    expression, root, roll_root = _parse_for_rolling(text)
    result = Roll()
    result.parsed, result.rolled_terms, result.spare_dice = expression, (), expression.spare_dice
    try:
        value = roll_root(root, source, result)
    except DiceError as error:
        error.text = error.text or text
        raise
    result.total = value if type(value) is int else floor(value)
    return result


def _select_source(rng: random.Random | None, draw: Callable[[int], int] | None) -> FaceSource:
    if draw is None:
        return _default_source if rng is None else _create_uniform_source(convert_rng(rng).random)
    if rng is not None:
        raise ArgumentError(_MULTIPLE_SOURCES_MESSAGE)
    if not callable(draw):
        raise create_argument_error("draw", draw, "a function")
    return _create_callback_source(draw)


def convert_rng(rng: Any) -> Any:
    """Return `rng` if it has a `random` method, or a generator seeded with it if it is an int."""
    if hasattr(rng, "random"):
        return rng
    if type(rng) is not int:
        raise create_argument_error("rng", rng, "a random.Random or an integer seed")
    return random.Random(rng)


def generate_totals(text: str, rng: random.Random) -> Iterator[int]:
    """Yield the totals of independent rolls of `text`, without end."""
    source = _create_uniform_source(rng.random)
    while True:
        yield _roll_once(text, source).total


def _create_uniform_source(uniform: Callable[[], float]) -> FaceSource:
    # `random()` is the only method whose sequence is guaranteed across Python versions.
    def draw_faces(faces: range, count: int) -> list[int]:
        start, side_count = faces.start, len(faces)
        if count == 1:
            return [start + floor(uniform() * side_count)]
        drawn_faces = []
        # For a few dice, this is faster than a comprehension over a `range`.
        while count:
            drawn_faces.append(start + floor(uniform() * side_count))
            count -= 1
        return drawn_faces

    return draw_faces


_default_source = _create_uniform_source(random.random)


def _create_callback_source(draw: Callable[[int], int]) -> FaceSource:
    def draw_face(faces: range) -> int:
        face_number = draw(len(faces))
        if type(face_number) is not int:
            face_number = convert_argument(f"draw({len(faces)})", face_number, int)
        if not 1 <= face_number <= len(faces):
            raise FacesError(
                f"`draw({len(faces)})` must return 1 to {len(faces)}, not {face_number}."
            )
        return faces[face_number - 1]

    return lambda faces, count: [draw_face(faces) for _ in range(count)]


@lru_cache(maxsize=512)
def _parse_for_rolling(text: str) -> tuple[Expression, Node, NodeRoller]:
    """Return the expression, the root to roll, and the function that rolls that root."""
    expression = parse(text)
    root = floor_final_division(expression.root) if "/" in expression.layout else expression.root
    return expression, root, _ROLLER_BY_TYPE[type(root)]


def _roll_node(node: Node, source: FaceSource, result: Roll) -> Value:
    return _ROLLER_BY_TYPE[type(node)](node, source, result)


def _roll_term(term: DiceNode, source: FaceSource, result: Roll) -> Value:
    count = term.count
    if type(count) is int:
        faces = source(term.faces, count)
        if not (term.modifiers or term.success_count or term.sort_order):
            result.rolled_terms += (faces,)
            return faces[0] if count == 1 else sum(faces)
        pool = Pool(faces, term.sort_order)
    else:
        count = convert_dice_count(_roll_node(cast(Node, count), source, result), term.position)
        pool = Pool([], term.sort_order)
        pool.active_indexes = [pool.roll_extra_die(term, source, result) for _ in range(count)]
    result.rolled_terms += (pool,)
    for modifier in term.modifiers:
        if type(modifier) is Keep:
            pool.apply_keep(modifier)
        elif type(modifier) is Reroll:
            pool.apply_reroll(modifier, term, source, result)
        elif type(modifier) is Explode:
            pool.apply_explode(modifier, term, source, result)
        else:
            pool.apply_clamp(cast(Clamp, modifier))
    if term.success_count:
        return pool.count_successes(term.success_count)
    values, total = pool.values, 0
    for index in pool.active_indexes:
        total += values[index]
    return total


def _roll_chain(chain: OperatorChainNode, source: FaceSource, result: Roll) -> Value:
    # The commonest operands and operator are tested first, which is faster than the lookups.
    if type(first := chain.first) is DiceNode:
        total = _roll_term(first, source, result)
    else:
        total = _ROLLER_BY_TYPE[type(first)](first, source, result)
    for symbol, operand, position in chain.steps:
        if type(operand) is NumberNode:
            value = operand.value
        else:
            if type(operand) is LabelNode:
                operand = operand.node
            value = _ROLLER_BY_TYPE[type(operand)](operand, source, result)
        try:
            total = total + value if symbol == "+" else OPERATORS[symbol](total, value)
        except ZeroDivisionError:
            raise create_zero_division_error(position) from None
    return total


def _roll_call(call: FunctionCallNode, source: FaceSource, result: Roll) -> Value:
    arguments = [_roll_node(node, source, result) for node in call.arguments]
    value: Value = FUNCTIONS[call.name](*arguments)
    return value


def _roll_group(group: GroupNode, source: FaceSource, result: Roll) -> Value:
    totals = []
    for member in group.members:
        first_term = len(result.rolled_terms)
        totals.append((_roll_node(member, source, result), first_term, len(result.rolled_terms)))
    totals.sort()
    low, high = compute_kept_ranks(group.keeps, len(totals))
    for _, start, stop in totals[:low] + totals[high:]:
        terms = result.rolled_terms
        result.rolled_terms = (
            *terms[:start],
            *map(_drop_all_dice, terms[start:stop]),
            *terms[stop:],
        )
    if group.success_count:
        return sum([group.success_count.score_total(total) for total, _, _ in totals[low:high]])
    return sum([total for total, _, _ in totals[low:high]])


def _roll_label(label: LabelNode, source: FaceSource, result: Roll) -> Value:
    return _ROLLER_BY_TYPE[type(label.node)](label.node, source, result)


def _drop_all_dice(term_dice: TermDice) -> Pool:
    pool = term_dice if isinstance(term_dice, Pool) else Pool(term_dice, None)
    pool.drop_all()
    return pool


_ROLLER_BY_TYPE: dict[type, NodeRoller] = {
    NumberNode: lambda number, source, result: number.value,
    DiceNode: _roll_term,
    OperatorChainNode: _roll_chain,
    FunctionCallNode: _roll_call,
    GroupNode: _roll_group,
    LabelNode: _roll_label,
}
