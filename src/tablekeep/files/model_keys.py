"""Introspects a pydantic model: the type, limits and default of each of its file keys."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from tablekeep.rules.validation.field_types import Damage
from tablekeep.rules.validation.form_hints import FormHints


@dataclass(frozen=True, slots=True)
class ValueType:
    """An annotation with `Annotated` and `None` removed. A union is reduced to its first member.

    `base` is a class without type arguments, or `Literal`. `constraints` is the metadata of every
    `Annotated` around it.
    """

    base: Any
    arguments: tuple[Any, ...]
    constraints: tuple[object, ...]

    @property
    def model_class(self) -> type[BaseModel] | None:
        return self.base if self.is_subclass(BaseModel) else None

    @property
    def choices(self) -> tuple[Any, ...]:
        """The values of a `Literal` or an `Enum`. Any other type has none."""
        if self.is_subclass(Enum):
            return tuple(member.value for member in self.base)
        return self.arguments if self.base is Literal else ()

    @property
    def item_type(self) -> "ValueType | None":
        """The type of the items, if this is a list, tuple or set."""
        is_list = self.base in (list, tuple, set, frozenset) and self.arguments
        return unwrap_annotation(self.arguments[0]) if is_list else None

    @property
    def is_damage(self) -> bool:
        """Whether this is `Damage`, whose exact odds are cheap."""
        return get_args(Damage)[-1] in self.constraints

    def is_subclass(self, parent_class: type) -> bool:
        return isinstance(self.base, type) and issubclass(self.base, parent_class)

    def get_limit(self, name: Literal["ge", "le", "max_length"], default: Any = None) -> Any:
        """Return the outermost constraint with this pydantic keyword, or `default`."""
        limits = (getattr(constraint, name, None) for constraint in reversed(self.constraints))
        return next((limit for limit in limits if limit is not None), default)


@dataclass(frozen=True, slots=True)
class ModelKey:
    """One file key. `default` is None if the key is required or has a default factory."""

    name: str
    value_type: ValueType
    default: Any
    is_required: bool
    title: str = ""
    description: str = ""

    @property
    def hints(self) -> FormHints:
        constraints = self.value_type.constraints
        return next((item for item in constraints if isinstance(item, FormHints)), FormHints())


def describe_keys(model_class: type[BaseModel]) -> dict[str, ModelKey]:
    """Return the model's keys by their names in a file, in declaration order."""
    # With `defer_build`, pydantic assigns generated aliases only when it builds the model.
    model_class.model_rebuild()
    keys = (
        ModelKey(
            field.alias or name,
            unwrap_annotation(field.annotation, field.metadata),
            _get_default(field),
            field.is_required(),
            field.title or "",
            field.description or "",
        )
        for name, field in model_class.model_fields.items()
    )
    return {key.name: key for key in keys}


def unwrap_annotation(annotation: Any, outer_constraints: Iterable[object] = ()) -> ValueType:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        constraints = [
            constraint
            for item in arguments[1:]
            for constraint in (item.metadata if isinstance(item, FieldInfo) else [item])
        ]
        return unwrap_annotation(arguments[0], (*constraints, *outer_constraints))
    if origin in (Union, UnionType):
        first_member = next(member for member in arguments if member is not NoneType)
        return unwrap_annotation(first_member, outer_constraints)
    return ValueType(origin or annotation, arguments, tuple(outer_constraints))


def _get_default(field: FieldInfo) -> Any:
    if field.is_required() or field.default_factory:
        return None
    return field.default.value if isinstance(field.default, Enum) else field.default
