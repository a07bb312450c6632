"""Packs, catalogues and the content models that all games share, built in or homebrew."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Set, ValuesView
from functools import cached_property, partial
from typing import Annotated, Any, ClassVar, Generic, Literal, Self, TypeVar, get_args

from pydantic import Field, GetCoreSchemaHandler, ValidationInfo, model_serializer, model_validator
from pydantic_core import CoreSchema, core_schema

from tablekeep.rules.adventure.schema import Adventure
from tablekeep.rules.creature_fields import IconField, RankField, SitesField, describe_rank
from tablekeep.rules.random_tables import RandomTable
from tablekeep.rules.validation.deferred_model import Deferred
from tablekeep.rules.validation.diagnostics import Diagnostic, get_line_number
from tablekeep.rules.validation.form_hints import REQUIRED, form_field
from tablekeep.rules.validation.models import (
    DocumentModel,
    LongText,
    Name,
    NamedModel,
    NameIndex,
    OneOrMany,
    ValidationReport,
    accept_names,
)
from tablekeep.rules.words import (
    counted,
    find_closest_name,
    find_name,
    format_list,
    format_unknown_name,
    normalize_name,
)

RuleSource = Literal["book", "ruling", "house"]

N = TypeVar("N", bound=NamedModel, covariant=True)


class Catalogue(Mapping[str, N], NameIndex, Generic[N]):
    """An ordered, read-only mapping of items by name, with normalised lookup.

    In a file it is a list, in which a repeated name is an error.
    """

    _load_items: Callable[[], Iterable[N]]

    def __init__(self, items: Iterable[N] = ()) -> None:
        self._items_by_key = _index_items(items)

    @classmethod
    def defer_items(cls, load_items: Callable[[], Iterable[N]]) -> Self:
        """Return a catalogue that calls `load_items` when it is first read."""
        catalogue = cls.__new__(cls)
        catalogue._load_items = load_items
        return catalogue

    @cached_property
    def _items_by_key(self) -> dict[str, N]:
        return _index_items(self._load_items())

    @property
    def may_have_items(self) -> bool:
        """As `bool(self)`, but true for a deferred catalogue, which it does not load."""
        return bool(vars(self).get("_items_by_key", True))

    def __reduce__(self) -> tuple[type[Self], tuple[list[N]]]:
        return type(self), (list(self.values()),)

    def __getitem__(self, name: str) -> N:
        return self._items_by_key[normalize_name(name)]

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and self.find_name(name) is not None

    def __iter__(self) -> Iterator[str]:
        return (item.name for item in self._items_by_key.values())

    def __len__(self) -> int:
        return len(self._items_by_key)

    def __repr__(self) -> str:
        return f"<Catalogue: {', '.join(self) or 'empty'}>"

    def find_name(self, text: str) -> str | None:
        item = self._items_by_key.get(normalize_name(text))
        return item.name if item else None

    def list_replaced_items(self, newer: "Catalogue[NamedModel]") -> list[N]:
        """Return the items that `newer` lacks, or has with other values."""
        if newer is self:
            return []
        newer_items = newer._items_by_key
        return [
            item
            for key, item in self._items_by_key.items()
            if (newer_item := newer_items.get(key)) is not item and newer_item != item
        ]

    def values(self) -> ValuesView[N]:
        return self._items_by_key.values()

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        items_schema = handler.generate_schema(OneOrMany[Deferred[get_args(source)[0]]])  # type: ignore[misc]
        serialization = core_schema.plain_serializer_function_ser_schema(
            lambda catalogue: [item.as_document for item in catalogue.values()]
        )
        return core_schema.with_info_after_validator_function(
            cls._reject_duplicates,
            items_schema,
            field_name=handler.field_name,
            serialization=serialization,
        )

    @classmethod
    def _reject_duplicates(cls, items: tuple[N, ...], info: ValidationInfo) -> Self:
        normalized_names = set()
        for index, item in enumerate(items):
            if normalize_name(item.name) in normalized_names:
                message = f"“{item.name}” is given twice."
                if not info.context:
                    raise ValueError(message)
                info.context["report"].add_error((info.field_name, index), message)
            normalized_names.add(normalize_name(item.name))
        return cls(items)


def _index_items(items: Iterable[N]) -> dict[str, N]:
    return {normalize_name(item.name): item for item in items}


def default_catalogue() -> Any:
    """Return the pydantic field for a `Pack` attribute that defaults to an empty `Catalogue`."""
    return Field(default_factory=Catalogue)


class RuleParagraph(DocumentModel):
    """One statement of the rules. In a file, its standing is its key: `ruling: ...`.

    Text without a key is a house rule.
    """

    standing: Annotated[RuleSource, accept_names(*get_args(RuleSource))]
    text: LongText

    @model_validator(mode="before")
    @classmethod
    def _expand_short_form(cls, raw_value: object) -> object:
        if isinstance(raw_value, dict) and len(raw_value) == 1:
            ((rule_source, text),) = raw_value.items()
            if rule_source == "standing":  # A form omits a paragraph's empty text.
                return {"standing": text, "text": ""}
            return {"standing": rule_source, "text": text}
        return {"standing": "house", "text": raw_value} if isinstance(raw_value, str) else raw_value

    @model_serializer
    def _serialize_short_form(self) -> str | dict[str, str]:
        return self.text if self.standing == "house" else {self.standing: self.text}


class ReferenceTopic(NamedModel):
    """An entry of the rules reference. `table` names one of the game's `tables` to draw in it."""

    chapter: Name = form_field(
        REQUIRED, "Chapter", "The heading that it is listed under in the rules reference."
    )
    rules: OneOrMany[RuleParagraph] = form_field(REQUIRED, "Rules", "One rule to a line.")
    table: str = form_field(
        "",
        "Table to show",
        "The name of one of the game's tables, drawn under the rules.",
        is_advanced=True,
    )
    keywords: OneOrMany[Name] = form_field(
        (), "Keywords", "Other terms that a search should find it by.", is_advanced=True
    )


class CharacterTemplate(NamedModel, extra="allow"):
    """A ready-made character or a creature: a character file's keys, and a line about it."""

    about: LongText = form_field("", "Description", "A line about them, shown when choosing.")
    rank: RankField = None
    sites: SitesField = ()
    icon: IconField = None

    @model_validator(mode="before")
    @classmethod
    def _canonicalize_keys(cls, raw_value: object, info: ValidationInfo) -> object:
        """Override the base validator, leaving unknown keys for `Game.character_file` to check."""
        if not isinstance(raw_value, dict):
            return raw_value
        report: ValidationReport = info.context["report"] if info.context else ValidationReport({})
        misspelt_name_key = (
            None if find_name("name", raw_value) else find_closest_name("name", raw_value)
        )
        canonical = {}
        for raw_key, value in raw_value.items():
            key, line = find_name(raw_key, cls.model_fields) or raw_key, get_line_number(raw_key)
            if raw_key == misspelt_name_key:
                key = "name"
                message = format_unknown_name("key", raw_key, [key])
                report.add_diagnostic(Diagnostic(message, line=line, key=key))
            elif key in canonical:
                message = f"“{key}” is given twice."
                report.add_diagnostic(Diagnostic(message, line=line, key=str(key)))
            canonical[key] = value
        return {key: value for key, value in canonical.items() if value is not None}

    @property
    def summary(self) -> str:
        """The rank, if there is one, and `about`."""
        return f"{describe_rank(self.rank)}. {self.about}".strip() if self.rank else self.about

    @property
    def portrait_name(self) -> str:
        """The picture file that `portrait` names, or "". Base64, its other form, has no dot."""
        portrait = (self.model_extra or {}).get("portrait")
        return str(portrait) if isinstance(portrait, str) and "." in portrait else ""

    @property
    def document(self) -> dict[str, Any]:
        icon = {"icon": self.icon} if self.icon else {}
        document = {"name": self.name, **icon, **(self.model_extra or {})}
        if self.portrait_name:
            del document["portrait"]
        return document


class Pack(DocumentModel):
    """A file of game content: catalogues of named items.

    A game's subclass adds a catalogue for each kind of item that it has.
    """

    game: Name
    name: Name
    version: Annotated[int, Field(ge=1)] = 1
    about: LongText = ""
    characters: Catalogue[CharacterTemplate] = default_catalogue()
    creatures: Catalogue[CharacterTemplate] = default_catalogue()
    tables: Catalogue[RandomTable] = default_catalogue()
    adventures: Catalogue[Adventure] = default_catalogue()
    reference: Catalogue[ReferenceTopic] = default_catalogue()

    kinds_used_by_name: ClassVar[Set[str]] = frozenset()
    """The game's catalogues in which an item can make another invalid only by being named in it.

    When an item of any other kind changes, a table validates all of its packs again.
    """

    # Packs compare and hash by identity, so that they are cheap cache keys.
    __eq__ = object.__eq__

    def __hash__(self) -> int:
        """Not `object.__hash__`, which pydantic would replace in a subclass."""
        return id(self)

    def __repr__(self) -> str:
        return f"<Pack “{self.name}”: {self.summary}>"

    @property
    def catalogues(self) -> dict[str, Catalogue[NamedModel]]:
        return {name: value for name, value in vars(self).items() if isinstance(value, Catalogue)}

    @property
    def summary(self) -> str:
        """The item counts as text, such as "2 weapons and 1 skill"."""
        phrases = (
            counted(len(catalogue), kind.removesuffix("s"), kind)
            for kind, catalogue in self.catalogues.items()
            if catalogue
        )
        return format_list(phrases) or "nothing"

    @property
    def rule_catalogues(self) -> dict[str, Catalogue[NamedModel]]:
        """The game-specific catalogues of items that a character can have."""
        return {
            kind: catalogue
            for kind, catalogue in self.catalogues.items()
            if kind not in Pack.model_fields
            and not isinstance(next(iter(catalogue.values()), None), RandomTable)
        }

    def merge_pack(self, other: Self) -> Self:
        """Return a copy with the items of `other` added. Each replaces any item of its name."""
        existing, incoming = self.catalogues, other.catalogues
        merged = {
            kind: existing[kind].defer_items(partial(_merge_items, kind, existing, incoming))
            for kind, catalogue in incoming.items()
            if catalogue.may_have_items
        }
        return self.model_copy(update=merged)

    def check_references(self, content: Self, report: ValidationReport) -> None:
        """Report each name that this pack refers to and `content`, which includes it, lacks."""


def _merge_items(
    kind: str,
    existing: Mapping[str, Catalogue[NamedModel]],
    incoming: Mapping[str, Catalogue[NamedModel]],
) -> Iterator[NamedModel]:
    """Yield the `existing` items of `kind`, and then the `incoming` ones with canonical names.

    An item takes the spelling of the one that it replaces. A key such as `skill` takes its
    spelling from the game's catalogue with the plural name, `skills`.
    """
    yield from existing[kind].values()
    kinds_by_key = {
        plural.removesuffix("s"): plural
        for plural in existing
        if plural.endswith("s") and plural not in Pack.model_fields
    }
    for item in incoming[kind].values():
        names = {"name": existing[kind].find_name(item.name)}
        for key in kinds_by_key.keys() & vars(item).keys():
            if isinstance(text := getattr(item, key), str):
                plural = kinds_by_key[key]
                names[key] = existing[plural].find_name(text) or incoming[plural].find_name(text)
        changes = {key: name for key, name in names.items() if name and name != getattr(item, key)}
        yield item.model_copy(update=changes) if changes else item


P = TypeVar("P", bound=Pack)
