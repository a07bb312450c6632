"""Memoisation for functions of immutable state, which is slow to hash or unhashable."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from tablekeep.cache_scope import get_caches

Function = TypeVar("Function", bound=Callable[..., Any])
_Generation = dict[tuple[object, ...], tuple[object, object]]

MAX_GENERATION_ENTRIES = 8192
MAX_IDLE_ENTRIES = 12


class _Generations:
    __slots__ = "current", "previous"

    def __init__(self) -> None:
        self.current: _Generation = {}
        self.previous: _Generation = {}

    def evict_previous(self) -> None:
        self.current, self.previous = {}, self.current


def cache_by_identity(function: Function) -> Function:
    """Memoise `function`, comparing string arguments by value and all others by identity.

    Each `CacheScope` has two generations of `MAX_GENERATION_ENTRIES`. When the current one fills,
    the previous one is evicted. Unlike LRU, this needs no lock and no bookkeeping on a hit.
    """

    @wraps(function)
    def call_cached(*arguments: object) -> object:
        try:
            cache = get_caches()[function]
        except KeyError:
            cache = get_caches()[function] = _Generations()
        key = tuple([argument if type(argument) is str else id(argument) for argument in arguments])
        if (entry := cache.current.get(key)) is None:
            # The entry references the arguments, so that their ids cannot be reused.
            entry = cache.previous.get(key) or (function(*arguments), arguments)
            if len(cache.current) >= MAX_GENERATION_ENTRIES:
                cache.evict_previous()
            cache.current[key] = entry
        return entry[0]

    vars(call_cached)["cache_clear"] = lambda: get_caches().pop(function, None)
    return cast(Function, call_cached)


def evict_unused_entries() -> None:
    """Start a new generation in each of the scope's caches that is over `MAX_IDLE_ENTRIES`.

    Called after every action, it keeps little more than the entries that the views use.
    """
    for cache in tuple(get_caches().values()):
        if type(cache) is _Generations and len(cache.current) > MAX_IDLE_ENTRIES:
            cache.evict_previous()
