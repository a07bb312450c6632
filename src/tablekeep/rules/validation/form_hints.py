"""Declares how a field of a pack model appears in its generated homebrew form."""

from dataclasses import dataclass
from typing import Any

import pydantic
from pydantic_core import PydanticUndefined

from tablekeep.rules.fields import Option

REQUIRED: Any = PydanticUndefined
"""The `default` of a field that has none."""


@dataclass(frozen=True, slots=True)
class FormHints:
    """The metadata that `form_field` adds to a field. It has no effect on validation."""

    usual_range: tuple[int, int] | None = None
    choices_from: str = ""
    options: tuple[Option, ...] = ()
    is_advanced: bool = False


def form_field(
    default: Any,
    title: str,
    description: str,
    *,
    usual_range: tuple[int, int] | None = None,
    choices_from: str = "",
    options: tuple[Option, ...] = (),
    is_advanced: bool = False,
) -> Any:
    """Return a pydantic field with the label `title` and the help text `description`.

    A callable `default` is a factory. `usual_range` narrows a number's range in the form only, so
    files keep the type's limits. `choices_from` is the catalogue, such as "skills", whose names
    are the field's values (or a mapping's keys), or a key of its items, such as "ammunition.kind".
    `options` labels the values of a `Literal`. An `is_advanced` field starts collapsed.
    """
    default_keyword = "default_factory" if callable(default) else "default"
    field = pydantic.Field(title=title, description=description, **{default_keyword: default})
    field.metadata.append(FormHints(usual_range, choices_from, options, is_advanced))
    return field
