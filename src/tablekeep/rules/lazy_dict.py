"""A dict that fills itself, for tables that are too large to compute in advance."""

from collections.abc import Callable, Hashable
from typing import TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class LazyDict(dict[K, V]):
    """A dict that computes and stores a missing key's value with `compute_value(key)`."""

    def __init__(self, compute_value: Callable[[K], V]) -> None:
        self.compute_value = compute_value

    def __missing__(self, key: K) -> V:
        value = self[key] = self.compute_value(key)
        return value
