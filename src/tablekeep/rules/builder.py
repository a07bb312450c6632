"""The character builder: a game declares its fields in order, and receives each value at once."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from typing import cast

from tablekeep.errors import TablekeepError
from tablekeep.rules.fields import Field, Value
from tablekeep.rules.offers import Offer
from tablekeep.rules.validation.diagnostics import Diagnostic
from tablekeep.rules.validation.models import ensure_list
from tablekeep.rules.views import ResourceBar
from tablekeep.rules.words import format_list


@dataclass(frozen=True, slots=True)
class Preset:
    """A button that sets several fields to `values`."""

    label: str
    values: Mapping[str, Value]


@dataclass(slots=True)
class BuilderStep:
    """One page of the builder.

    With `is_permutation`, its choice fields share one set of values: selecting another field's
    value swaps the two.
    """

    title: str
    help: str
    fields: list[Field] = dataclasses.field(default_factory=list)
    presets: list[Preset] = dataclasses.field(default_factory=list)
    is_permutation: bool = False


class CharacterDraft:
    """One run of `Game.build`: the user's answers, and the steps and errors declared so far.

    `Game.build` runs again whenever an answer changes, so later fields can depend on earlier
    answers. A missing or invalid answer yields the field's default, except that a `many` field
    keeps its valid selections.
    """

    def __init__(self, raw_values: Mapping[str, object]) -> None:
        self._raw_values = raw_values
        self.steps: list[BuilderStep] = []
        self.values: dict[str, Value] = {}
        self.budgets: list[ResourceBar] = []
        self.errors: list[Diagnostic] = []
        """Errors. That of an invalid answer has the field's name as its `key`."""
        self.offers: list[Offer] = []
        self.required_offer: Offer | None = None
        self.defaults: dict[str, Value] = {}
        """Defaults by field name that replace the fields' own, when a character is edited."""
        self.dropped_selection_messages: list[str] = []
        """A message for each selection that was dropped because it is not among the options."""

    def step(self, title: str, help: str = "", *, is_permutation: bool = False) -> None:
        """Begin a new `BuilderStep`. Fields declared after this call belong to it."""
        self.steps.append(BuilderStep(title, help, is_permutation=is_permutation))

    def number(self, field: Field) -> int:
        """Add a number field to the current step, and return its value."""
        return cast(int, self._declare_field(field))

    def text(self, field: Field) -> str:
        """Add a text, prose or choice field to the current step, and return its value."""
        return cast(str, self._declare_field(field))

    def ask_many(self, field: Field) -> tuple[str, ...]:
        return cast(tuple[str, ...], self._declare_field(field))

    def add_preset(self, label: str, values: Mapping[str, Value]) -> None:
        self.steps[-1].presets.append(Preset(label, values))

    def add_budget(self, label: str, spent: int, allowed: int) -> None:
        self.budgets.append(
            ResourceBar(label, spent, allowed, "bad" if spent > allowed else "good")
        )

    def add_error(self, message: str) -> None:
        """Record an error that only applies at creation. `Game.read_character` finds the others."""
        self.errors.append(Diagnostic(message))

    def add_offer(self, offer: Offer, *, required: bool = False) -> None:
        """Add a table action, such as rolling attributes. A `required` one blocks creation."""
        self.offers.append(offer)
        if required:
            self.required_offer = offer

    def _declare_field(self, field: Field) -> Value:
        self.steps[-1].fields.append(field)
        raw_value = self._raw_values.get(field.name, self.defaults.get(field.name, field.default))
        try:
            value = field.parse_value(raw_value)
        except TablekeepError as error:
            value = field.default
            if field.kind == "many" and isinstance(raw_value, list | tuple):
                value = tuple(option.value for option in field.options if option.value in raw_value)
            elif field.kind not in ("choice", "many"):
                self.errors.append(Diagnostic(str(error), key=field.name))
            if field.kind in ("choice", "many"):
                selections = raw_value if isinstance(raw_value, list | tuple) else [raw_value]
                dropped = format_list(
                    f"“{str(selection)[:80]}”"
                    for selection in selections
                    if selection not in ensure_list(value)
                )
                self.dropped_selection_messages.append(
                    f"{field.label}: {dropped} can no longer be chosen."
                )
        self.values[field.name] = value
        return value
