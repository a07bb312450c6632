"""A faster `dataclasses.replace`, for the large frozen dataclasses that every turn copies."""

import dataclasses
from functools import cache
from typing import TYPE_CHECKING, Any


@cache
def _get_field_names(cls: Any) -> frozenset[str]:
    """Return the fields of `cls`, or none if only its `__init__` can make a valid copy."""
    has_slots = any(vars(base).get("__slots__") for base in cls.__mro__)
    if has_slots or hasattr(cls, "__post_init__"):
        return frozenset()
    return frozenset(field.name for field in dataclasses.fields(cls))


def _copy_with_changes(instance: Any, /, **changes: Any) -> Any:
    """As `dataclasses.replace`. It copies the instance's dict, without its cached properties."""
    cls: Any = type(instance)
    names = _get_field_names(cls)
    if not (names and changes.keys() <= names):
        return dataclasses.replace(instance, **changes)
    copy = object.__new__(cls)
    values = vars(copy)
    values.update(vars(instance), **changes)
    if len(values) > len(names):
        for name in values.keys() - names:
            del values[name]
    return copy


if TYPE_CHECKING:
    # mypy checks the keywords only of the original.
    from dataclasses import replace as replace
else:
    replace = _copy_with_changes
