"""A model's keys are described with the limits and defaults that its annotations declare."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from tablekeep.files.model_keys import describe_keys
from tablekeep.rules.validation.field_types import accept_units
from tablekeep.rules.validation.models import DocumentModel, LongText, Name, OneOrMany


class Size(StrEnum):
    SMALL = "small"
    LARGE = "large"


class ItemSpec(DocumentModel):
    name: Name
    hit_bonus: Annotated[int, Field(ge=-2, le=9), accept_units()] | None = None
    weight: Annotated[int, Field(ge=0)] = 3
    grip: Literal["one", "two"] = "one"
    size: Size = Size.LARGE
    notes: OneOrMany[LongText] = ()
    prices: dict[Name, int] = Field(default_factory=dict)


KEYS = describe_keys(ItemSpec)


def test_keys_have_file_spelling_and_defaults():
    assert [(name, key.default, key.is_required) for name, key in KEYS.items()] == [
        ("name", None, True),
        ("hit-bonus", None, False),
        ("weight", 3, False),
        ("grip", "one", False),
        ("size", "large", False),
        ("notes", (), False),
        ("prices", None, False),
    ]


def test_limits_are_read_through_optional_and_list_types():
    bonus, weight = KEYS["hit-bonus"].value_type, KEYS["weight"].value_type
    assert (bonus.base, bonus.get_limit("ge"), bonus.get_limit("le")) == (int, -2, 9)
    assert (weight.get_limit("ge", -1), weight.get_limit("le", 99)) == (0, 99)
    assert KEYS["notes"].value_type.item_type.get_limit("max_length") == 20_000
    assert KEYS["prices"].value_type.item_type is None


def test_literal_and_enum_have_choices():
    choices = [KEYS[name].value_type.choices for name in ("grip", "size", "notes")]
    assert choices == [("one", "two"), ("small", "large"), ()]
