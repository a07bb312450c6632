"""Memoisation of large results, which are freed with the object that they are derived from."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar, cast
from weakref import WeakKeyDictionary

Function = TypeVar("Function", bound=Callable[..., Any])


def cache_weakly(function: Function) -> Function:
    """Memoise `function` for as long as its first argument lives, which the result must not hold.

    That argument must be immutable and quick to hash, as a `Pack` is.
    """
    results_by_owner: WeakKeyDictionary[object, dict[Hashable, object]] = WeakKeyDictionary()

    @wraps(function)
    def call_cached(owner: object, *arguments: Hashable) -> object:
        results = results_by_owner.setdefault(owner, {})
        if arguments not in results:
            results[arguments] = function(owner, *arguments)
        return results[arguments]

    return cast(Function, call_cached)
