"""Converting between dataclasses and the JSON data that a table stores."""

from functools import cache
from typing import Any

from pydantic import ConfigDict, TypeAdapter
from pydantic_core import to_jsonable_python


def parse_stored(annotation: Any, data: object) -> Any:
    """Return `data` as an instance of `annotation`.

    Raises `ValueError` for a key that no dataclass has, since ignoring one would lose its data.
    """
    return _get_adapter(annotation).validate_python((data,))[0]


def to_stored(value: object) -> Any:
    """Return `value` as JSON data: dicts, lists, strings, numbers, booleans and None."""
    return to_jsonable_python(value, fallback=str)


@cache
def _get_adapter(annotation: Any) -> TypeAdapter[Any]:
    # Pydantic takes no config for a dataclass itself, but passes a container's down to it.
    return TypeAdapter(tuple[annotation], config=ConfigDict(extra="forbid"))
