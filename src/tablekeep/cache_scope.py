"""Caches with separate entries for each `CacheScope`.

A server gives each table a scope, so tables do not evict each other's entries, and closing one
frees them. Code that runs in no scope shares one set of entries.
"""

from collections.abc import Callable
from contextvars import Context, ContextVar
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])
T = TypeVar("T")

_shared_caches: dict[object, Any] = {}
_caches = ContextVar("caches", default=_shared_caches)

get_caches = _caches.get
"""Return the current scope's caches, by the function that each belongs to."""


class CacheScope:
    def __init__(self) -> None:
        self._context = Context()
        self._context.run(_caches.set, {})

    def run_function(self, function: Callable[[], T]) -> T:
        """Call `function` with this scope's entries. Calls must not be concurrent."""
        return self._context.run(function)


class _IdentityKey(tuple[int, ...]):
    """The ids of `arguments`. Holding those keeps their ids from being reused."""

    arguments: tuple[object, ...]


def cache_recent_values(max_size: int) -> Callable[[Function], Function]:
    """As `lru_cache` for positional arguments, with `max_size` entries in each scope."""

    def decorate_function(function: Function) -> Function:
        @wraps(function)
        def call_cached(*arguments: object) -> object:
            return _get_cache(function, max_size)(*arguments)

        return cast(Function, call_cached)

    return decorate_function


def cache_recent(max_size: int) -> Callable[[Function], Function]:
    """As `cache_recent_values`, but comparing the arguments by identity."""

    def decorate_function(function: Function) -> Function:
        def call_with_key(key: _IdentityKey) -> object:
            return function(*key.arguments)

        @wraps(function)
        def call_cached(*arguments: object) -> object:
            key = _IdentityKey(map(id, arguments))
            key.arguments = arguments
            return _get_cache(call_with_key, max_size)(key)

        return cast(Function, call_cached)

    return decorate_function


def _get_cache(function: Callable[..., Any], max_size: int) -> Callable[..., Any]:
    caches = get_caches()
    cache: Callable[..., Any] = caches.get(function) or caches.setdefault(
        function, lru_cache(max_size)(function)
    )
    return cache
