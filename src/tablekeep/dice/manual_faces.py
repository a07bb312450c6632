"""Parses the faces of physical dice as a user enters them."""

import re
from collections.abc import Iterable, Sequence

from tablekeep.arguments import convert_argument
from tablekeep.dice.errors import FacesError
from tablekeep.dice.syntax_tree import (
    FATE_FACES,
    DiceNode,
    Expression,
    LabelNode,
    Node,
    OperatorChainNode,
    evaluate_constant,
)

PERCENTILE_FACES = range(1, 101)

_FATE_SIGNS = {"+": "1", "-": "-1"}


def split_faces(faces: str | Iterable[int]) -> list[str]:
    """Return the entries of `faces` as integer strings, or raise `FacesError`.

    They stay strings because `00` is a tens die and `0` is a units die.
    """
    if not isinstance(faces, str):
        return list(map(str, convert_argument("faces", faces, Iterable[int])))
    entries = [
        _FATE_SIGNS.get(entry, entry) for entry in re.findall(r"[^,\s]+", faces.replace("−", "-"))
    ]
    for entry in entries:
        if not re.fullmatch(r"[-+]?\d{1,12}", entry):
            raise FacesError(f"Give faces as numbers, such as 4 2 6: {entry[:40]!r} is not a face.")
    return entries


class EnteredFaces:
    """A face source that reads `entries` in order. With `paired`, a d100 takes two entries."""

    def __init__(self, entries: Sequence[str], paired: bool = False) -> None:
        self._entries = entries
        self._paired = paired
        self._used_count = 0

    def __call__(self, faces: range, count: int) -> list[int]:
        return [self._read_face(faces) for _ in range(count)]

    def _read_face(self, faces: range) -> int:
        die_name = "Fate die" if faces == FATE_FACES else f"d{len(faces)}"
        entry = self._read_entry(die_name)
        if self._paired and faces == PERCENTILE_FACES:
            return _combine_percentile_dice(entry, self._read_entry(die_name))
        face = int(entry)
        if face == 0 and faces in (range(1, 11), PERCENTILE_FACES):
            return faces[-1]
        if face not in faces:
            raise FacesError(
                f"Face {self._used_count} is {face}, "
                f"but a {die_name} shows {faces[0]} to {faces[-1]}."
            )
        return face

    def check_all_used(self) -> None:
        if self._used_count < len(self._entries):
            raise FacesError(
                f"Too many faces: the roll uses {self._used_count} of the "
                f"{len(self._entries)} given."
            )

    def _read_entry(self, die_name: str) -> str:
        if self._used_count == len(self._entries):
            raise FacesError(
                f"Too few faces: after {self._used_count}, the roll needs another {die_name}."
            )
        self._used_count += 1
        return self._entries[self._used_count - 1]


def _combine_percentile_dice(first: str, second: str) -> int:
    """Combine a tens die (`70`) with a units die in either order, or two d10s with tens first."""
    for tens, units in ((first, second), (second, first)):
        if match := re.fullmatch(r"(\d)0 (\d)", f"{tens} {units}"):
            return int(match[1] + match[2]) or 100
    if len(first) == len(second) == 1:
        return int(first + second) or 100
    raise FacesError(f"{first} {second} is not a tens die and a units die, such as 70 4.")


def distribute_total(expression: Expression, total: int) -> list[str] | None:
    """Return faces that sum to `total`, or None if the result depends on more than their sum.

    Raises `FacesError` if the dice cannot sum to `total`.
    """
    dice: list[range] = []
    for term in expression.terms:
        if term.modifiers or term.success_count or not isinstance(term.count, int):
            return None
        dice += [term.faces] * term.count
    if len(dice) < 2 or (len(expression.terms) > 1 and not _is_sum_of_terms(expression.root)):
        return None
    min_total, max_total = sum(die[0] for die in dice), sum(die[-1] for die in dice)
    if not min_total <= total <= max_total:
        raise FacesError(
            f"Too few faces: give all {len(dice)}, or their total. "
            f"These dice total {min_total} to {max_total}, not {total}."
        )
    faces, remaining = [], total - min_total
    for die in dice:
        # Proportional to the die's range, so the last die takes exactly the remainder.
        offset = remaining * (len(die) - 1) // max(1, max_total - min_total)
        faces.append(str(die[offset]))
        remaining, max_total = remaining - offset, max_total - (len(die) - 1)
    return faces


def _is_sum_of_terms(node: Node) -> bool:
    """Return whether `node` only adds dice terms, and adds or subtracts constants."""
    if isinstance(node, LabelNode):
        return _is_sum_of_terms(node.node)
    if isinstance(node, OperatorChainNode) and node.steps[0][0] in ("+", "-"):
        return _is_sum_of_terms(node.first) and all(
            _is_sum_of_terms(operand) if symbol == "+" else evaluate_constant(operand) is not None
            for symbol, operand, _ in node.steps
        )
    return isinstance(node, DiceNode) or evaluate_constant(node) is not None
