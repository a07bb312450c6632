"""Kronecker substitution: a polynomial as one integer, with a slot of fixed width per coefficient.

Adding, scaling and multiplying such integers does the same to the polynomials, in C. Intermediate
coefficients may be negative or overflow, provided that those of the unpacked result fit.
"""

import struct
from collections.abc import Mapping, Sequence

from tablekeep.dice.syntax_tree import Value

_STRUCT_CODE_BY_SIZE = {1: "B", 2: "H", 4: "I", 8: "Q"}


def compute_slot_bytes(bits: int) -> int:
    """Return the size of a slot for coefficients of up to `bits` bits."""
    size = (bits + 7) // 8
    return size if size > 8 else 1 << (size - 1).bit_length()


def pack_weights(weights: Mapping[Value, int], values: range, slot_bytes: int) -> int:
    """Return the polynomial whose coefficient `i` is the weight of `values[i]`."""
    coefficients = [weights.get(value, 0) for value in values]
    if code := _STRUCT_CODE_BY_SIZE.get(slot_bytes):
        data = struct.pack(f"<{len(coefficients)}{code}", *coefficients)
    else:
        data = b"".join([weight.to_bytes(slot_bytes, "little") for weight in coefficients])
    return int.from_bytes(data, "little")


def unpack_weights(polynomial: int, values: range, slot_bytes: int) -> dict[Value, int]:
    """The inverse of `pack_weights`. Values of zero weight are omitted."""
    data = polynomial.to_bytes(len(values) * slot_bytes, "little")
    coefficients: Sequence[int]
    if code := _STRUCT_CODE_BY_SIZE.get(slot_bytes):
        coefficients = struct.unpack(f"<{len(values)}{code}", data)
    else:
        coefficients = [
            int.from_bytes(data[offset : offset + slot_bytes], "little")
            for offset in range(0, len(data), slot_bytes)
        ]
    return {value: weight for value, weight in zip(values, coefficients) if weight}  # noqa: B905
