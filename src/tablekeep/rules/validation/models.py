"""The base model of hand-written documents, and the report that collects their errors."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import cache, lru_cache
from typing import Annotated, Any, ClassVar, NamedTuple, TypeVar, get_origin

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    StringConstraints,
    ValidationError,
    ValidationInfo,
    model_validator,
)

from tablekeep import dice
from tablekeep.dice.exact.cost_budget import CostBudget
from tablekeep.dice.parser import upgrade_notation
from tablekeep.rules.fields import MAX_TEXT_LENGTHS
from tablekeep.rules.validation.diagnostics import (
    MAX_DIAGNOSTICS,
    Diagnostic,
    LocatedString,
    get_line_number,
)
from tablekeep.rules.validation.error_messages import format_validation_error, get_innermost_key
from tablekeep.rules.validation.form_hints import REQUIRED, form_field
from tablekeep.rules.words import (
    MAX_NAME_LENGTH,
    find_closest_name,
    find_name,
    format_unknown_name,
    normalize_name,
)

T = TypeVar("T")
Model = TypeVar("Model", bound="DocumentModel")
KeyPath = tuple[str | int, ...]
"""Mapping keys and list indexes, from the root of a document."""
Document = Mapping[str, Any]

MAX_LIST_ENTRIES = 5_000
MAX_DICE_COST_SECONDS = 1.5
"""The estimated, not measured, time allowed for checking all the dice in one file."""
MAX_FUZZY_COMPARISONS = 30_000
"""Names compared with misspellings in one document. A large pack could cause millions."""
_MAX_VALIDATION_PASSES = 4


class _InferredKey(LocatedString):
    """A valid key that was substituted for a misspelt one."""


class _Location(NamedTuple):
    """A node of a document, as `parent[key]`. The root has no parent."""

    parent: Any
    key: Any
    line: int | None


class NameIndex(ABC):
    """A collection that can look up a name without a linear search."""

    @abstractmethod
    def find_name(self, text: str) -> str | None:
        """Return the name that equals `text` after normalisation, or None."""


class ValidationReport:
    """Validates one document, and collects its errors and warnings with their lines.

    A nested document, such as a creature in a pack, shares the dice `budget` of its `parent`
    report. `is_stored` marks a document that an earlier version accepted, which must still load.
    """

    def __init__(
        self, document: object, parent: "ValidationReport | None" = None, *, is_stored: bool = False
    ) -> None:
        self.is_stored: bool = parent.is_stored if parent else is_stored
        self.budget: CostBudget = parent.budget if parent else CostBudget(MAX_DICE_COST_SECONDS)
        self.document = _copy_document(document)
        self.diagnostics: list[Diagnostic] = []
        self._error_count = 0
        self._comparison_count = 0

    @property
    def errors(self) -> list[Diagnostic]:
        return [diagnostic for diagnostic in self.diagnostics if not diagnostic.notice]

    @property
    def is_full(self) -> bool:
        """Whether further errors are discarded, so that callers can skip formatting them."""
        return self._error_count >= MAX_DIAGNOSTICS

    def add_error(self, path: KeyPath, message: str) -> None:
        """Add an error at the line of `path`."""
        if not self.is_full:
            self._add_at_path(path, Diagnostic(message))

    def add_unknown_name_error(self, path: KeyPath, message: str) -> None:
        """As `add_error`, for a name that the loaded content lacks."""
        if not self.is_full:
            self._add_at_path(path, Diagnostic(message, is_unknown_name=True))

    def notice(self, path: KeyPath, message: str) -> None:
        """Add a warning at the line of `path`. It does not prevent the file from loading."""
        self._add_at_path(path, Diagnostic(message, notice=True))

    def add_nested(self, path: KeyPath, error: Diagnostic, prefix: str = "") -> None:
        """Add an `error` of the document that is nested at `path`, or of the file named there."""
        if error.line:
            self.add_diagnostic(replace(error, message=prefix + error.message))
        elif not self.is_full:
            self._add_at_path(path, replace(error, message=f"{prefix}{error}", file=""))

    def add_diagnostic(self, diagnostic: Diagnostic) -> None:
        """Add `diagnostic`, unless it is a duplicate or `MAX_DIAGNOSTICS` has been reached."""
        count = len(self.diagnostics) if diagnostic.notice else self._error_count
        if count < MAX_DIAGNOSTICS and diagnostic not in self.diagnostics:
            self.diagnostics.append(diagnostic)
            self._error_count += not diagnostic.notice

    def resolve_name(self, path: KeyPath, kind: str, text: str, names: Iterable[str]) -> str | None:
        """Return the canonical spelling of `text` among `names`, or add an error and return None.

        `kind` is the noun for the error message, such as "skill".
        """
        names = names if isinstance(names, Collection) else list(names)
        name = names.find_name(text) if isinstance(names, NameIndex) else find_name(text, names)
        if name is None and not self.is_full:
            candidates = names if self._comparison_count < MAX_FUZZY_COMPARISONS else ()
            self.add_unknown_name_error(path, format_unknown_name(kind, text, candidates))
            self._comparison_count += len(names)
        return name

    def resolve_keys(
        self, path: KeyPath, kind: str, mapping: Mapping[str, T], names: Iterable[str]
    ) -> dict[str, T]:
        """Return `mapping` with `resolve_name` applied to its keys. A repeated key is an error."""
        names = list(names) if mapping and not isinstance(names, Collection) else names
        resolved = {}
        for text, value in mapping.items():
            name = self.resolve_name((*path, text), kind, text, names)
            if name in resolved:
                self.add_error((*path, text), f"“{name}” is given twice.")
            elif name is not None:
                resolved[name] = value
        return resolved

    def validate_document(self, model_class: type[Model]) -> Model | None:
        """Return the document as a `model_class`, or None if too little of it is valid.

        Invalid values are reported and then pruned, so that the remainder can be checked further.
        """
        for pass_index in range(_MAX_VALIDATION_PASSES):
            try:
                return model_class.model_validate(self.document, context={"report": self})
            except ValidationError as validation_error:
                errors = validation_error.errors(include_url=False)
            # The errors of later passes are caused by pruning, so they are not reported.
            for error in errors if pass_index == 0 else ():
                path = error["loc"]
                if not (self.is_full or isinstance(self._locate_path(path).key, _InferredKey)):
                    self.add_error(path, format_validation_error(error))
            if len(errors) > MAX_DIAGNOSTICS:
                break
            locations = (self._locate_path(error["loc"]) for error in errors)
            parents = {(id(parent), key): parent for parent, key, _ in locations}
            # In reverse, so that deleting a list item does not shift an index still to be used.
            for (_, key), parent in reversed(parents.items()):
                if parent is None:
                    return None
                del parent[key]
        return None

    def _add_at_path(self, path: KeyPath, diagnostic: Diagnostic) -> None:
        line, key = self._locate_path(path).line, get_innermost_key(path)
        self.add_diagnostic(replace(diagnostic, line=line, key=key))

    def _locate_path(self, path: KeyPath) -> _Location:
        """Return the deepest node on `path` that exists in the document."""
        parent: Any = None
        node, key, line = self.document, None, get_line_number(self.document)
        for step in path:
            if isinstance(node, dict) and isinstance(step, str):
                matches = [raw_key for raw_key in node if raw_key == step] or [
                    raw_key for raw_key in node if normalize_name(raw_key) == normalize_name(step)
                ]
                if not matches:
                    break
                parent, key, line = node, matches[0], get_line_number(matches[0]) or line
            elif isinstance(node, list) and isinstance(step, int) and step < len(node):
                parent, key, line = node, step, get_line_number(node[step]) or line
            else:
                continue
            node = parent[key]
        return _Location(parent, key, line)


# A subclass's docstring is shown to users, in JSON Schemas and as the help of homebrew forms.
class DocumentModel(BaseModel):
    """A mapping in a file. Keys are matched after normalisation, and an empty one is omitted."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        coerce_numbers_to_str=True,
        populate_by_name=True,
        alias_generator=lambda name: name.replace("_", "-"),
        defer_build=True,
    )

    key_aliases: ClassVar[Mapping[str, str]] = {}
    """Maps each alias of a key to that key, such as `{"dex": "dexterity"}`."""

    @property
    def as_document(self) -> dict[str, Any]:
        """This model as JSON data, without default values and empty collections."""
        document = self.model_dump(mode="json", by_alias=True, exclude_defaults=True)
        return {key: value for key, value in document.items() if value not in ({}, [])}

    @model_validator(mode="before")
    @classmethod
    def _canonicalize_keys(cls, raw_value: object, info: ValidationInfo) -> object:
        if not isinstance(raw_value, dict) or not info.context:
            return raw_value
        report: ValidationReport = info.context["report"]
        valid_keys, keys_by_normalized = _index_keys(cls)
        mapping_keys = _list_plain_mapping_keys(cls)
        canonical: dict[str, object] = {}
        matched_keys = [keys_by_normalized.get(normalize_name(raw_key)) for raw_key in raw_value]
        used_keys = set(matched_keys)
        for key, (raw_key, value) in zip(matched_keys, raw_value.items(), strict=True):
            line, key_class = get_line_number(raw_key), LocatedString
            if key is None and not report.is_full:
                # The closest key gets the value, or it would also be reported as missing.
                unused_keys = (valid_key for valid_key in valid_keys if valid_key not in used_keys)
                key, key_class = find_closest_name(raw_key, unused_keys), _InferredKey
                message = format_unknown_name("key", raw_key, valid_keys)
                report.add_diagnostic(Diagnostic(message, line=line, key=key or str(raw_key)))
            elif key in canonical:
                report.add_diagnostic(Diagnostic(f"“{key}” is given twice.", line=line, key=key))
            if key in mapping_keys and isinstance(value, dict):
                value = {name: item for name, item in value.items() if item is not None}
            if key is not None:
                canonical.setdefault(key_class.at_line(line or 0, key), value)
        # Update in place, so that the paths of later errors resolve to their lines.
        raw_value.clear()
        raw_value.update((key, value) for key, value in canonical.items() if value is not None)
        return raw_value


@cache
def _index_keys(model_class: type[DocumentModel]) -> tuple[list[str], dict[str, str]]:
    """Return the model's file keys, and a mapping to them from normalised keys and aliases."""
    keys = [field.alias or name for name, field in model_class.model_fields.items()]
    keys_by_normalized = {normalize_name(key): key for key in keys}
    return keys, keys_by_normalized | {
        normalize_name(alias): keys_by_normalized[normalize_name(key)]
        for alias, key in model_class.key_aliases.items()
    }


@cache
def _list_plain_mapping_keys(model_class: type[DocumentModel]) -> set[str]:
    """Return the keys of the `dict` fields that have no validator of their own for empty values."""
    return {
        field.alias or name
        for name, field in model_class.model_fields.items()
        if get_origin(field.annotation) is dict
        and not any(isinstance(constraint, BeforeValidator) for constraint in field.metadata)
    }


def accepts_short_form(model_class: type[BaseModel], sample: object) -> bool:
    """Whether a value shaped like `sample`, such as a bare string, can stand for the model."""
    try:
        model_class.model_validate(sample)
    except ValidationError:
        return False
    return True


def ensure_list(value: object) -> list[Any]:
    """Return the items of a list or tuple, or else `[value]`, without any None."""
    items = value if isinstance(value, list | tuple) else [value]
    return [item for item in items if item is not None]


def ensure_bounded_list(value: object) -> list[Any]:
    """As `ensure_list`, but raise `ValueError` above `MAX_LIST_ENTRIES`."""
    if len(items := ensure_list(value)) > MAX_LIST_ENTRIES:
        raise ValueError(
            f"A list can have at most {MAX_LIST_ENTRIES:,} entries, not {len(items):,}."
        )
    return items


def accept_names(*names: str) -> BeforeValidator:
    """Return a validator for a `Literal` of `names` that matches them after normalisation."""

    def canonicalize_name(raw_value: object) -> str:
        if (name := find_name(str(raw_value), names)) is None:
            raise ValueError(format_unknown_name("choice", str(raw_value), names))
        return name

    return BeforeValidator(canonicalize_name)


def _strip_text(text: str) -> str:
    """Strip as a text field does. pydantic's `strip_whitespace` leaves U+001C to U+001F."""
    return text.strip()


def _collapse_whitespace(text: str) -> str:
    if not (line := " ".join(text.split())):
        raise ValueError("This cannot be empty.")
    return line


def _validate_notation(text: str, info: ValidationInfo) -> str:
    if info.context and info.context["report"].is_stored:
        text = upgrade_notation(text)
    _check_notation(text)
    return text


@lru_cache(maxsize=1024)
def _check_notation(text: str) -> None:
    """Raise `DiceError` unless `text` parses. The items of a pack repeat the same few dice."""
    dice.parse(text)


def _copy_document(node: object) -> Any:
    """Return a deep copy made of dicts with string keys and lists."""
    if isinstance(node, str):
        return node
    if isinstance(node, Mapping):
        return {
            key if isinstance(key, str) else str(key): _copy_document(value)
            for key, value in node.items()
        }
    return [_copy_document(item) for item in node] if isinstance(node, list | tuple) else node


OneOrMany = Annotated[tuple[T, ...], BeforeValidator(ensure_bounded_list)]
"""A list, or one item without a list."""
Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME_LENGTH),
    AfterValidator(_collapse_whitespace),
]
FieldText = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_TEXT_LENGTHS["text"]),
    AfterValidator(_collapse_whitespace),
]
"""Any value of a text field, such as the name of a side."""
LongText = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=20_000), AfterValidator(_strip_text)
]
Notation = Annotated[
    str, StringConstraints(strip_whitespace=True), AfterValidator(_validate_notation)
]


class NamedModel(DocumentModel):
    name: Name = form_field(REQUIRED, "Name", "What it is called in lists and on sheets.")

    @property
    def referenced_names(self) -> tuple[str, ...]:
        """The texts by which other items can refer to this one. "" is for a default item."""
        return (self.name,)
