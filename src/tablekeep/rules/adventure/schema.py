"""File models for the adventures in a pack. In Python, each takes its keys as keyword arguments."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import (
    AfterValidator,
    Field,
    SerializerFunctionWrapHandler,
    StringConstraints,
    model_serializer,
    model_validator,
)

from tablekeep.rules.adventure.areas import Rectangle, build_area
from tablekeep.rules.adventure.events import MAX_EVENTS, EventSpec
from tablekeep.rules.adventure.maps import MapSpec, Squares
from tablekeep.rules.adventure.names import NamePositions
from tablekeep.rules.adventure.pages import PageSpec, PinSpec
from tablekeep.rules.adventure.pictures import HandoutPicture, PortraitPicture
from tablekeep.rules.adventure.treasure import MAX_CONTAINERS, MAX_SHOPS, ContainerSpec, ShopSpec
from tablekeep.rules.fields import MAX_TEXT_LENGTHS
from tablekeep.rules.map.ascii_map import MapMarker
from tablekeep.rules.state import ENEMIES, NEUTRAL, PARTY
from tablekeep.rules.validation.field_types import accept_units
from tablekeep.rules.validation.models import (
    DocumentModel,
    FieldText,
    LongText,
    Name,
    NamedModel,
    OneOrMany,
)
from tablekeep.rules.words import find_name

DEFAULT_PARTY_SIZE = 4
"""For an adventure that names no `characters`."""
MAX_SCENES = 200
MAX_ITEMS_PER_SCENE = 100
"""The limit on a scene's creatures, and separately on its challenges and its checks."""

_ShortText = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=MAX_TEXT_LENGTHS["text"])
]


def _canonicalize_side(side: str) -> str:
    return find_name(side, (PARTY, ENEMIES, NEUTRAL)) or side


class CreatureGroupSpec(DocumentModel):
    """NPCs of one kind: a `creature`, a `character` with a file's keys, or only a `name`.

    They stand on the marks `at`, or on `squares`. Unless `visible`, they are hidden until the GM
    reveals them or, with `appears-on-sight`, the party sees them.
    """

    creature: _ShortText = ""
    name: FieldText | None = None
    count: Annotated[int, Field(ge=1, le=MAX_ITEMS_PER_SCENE)] = 1
    side: Annotated[FieldText, AfterValidator(_canonicalize_side)] | None = None
    at: MapMarker | None = None
    squares: Squares = ()
    visible: bool = False
    appears_on_sight: bool = False
    portrait: PortraitPicture = ""
    description: LongText = ""
    secrets: LongText = ""
    character: dict[Any, Any] | None = None

    @model_validator(mode="before")
    @classmethod
    def _expand_bare_name(cls, raw_value: object) -> object:
        return {"creature": raw_value} if isinstance(raw_value, str) else raw_value

    @model_validator(mode="after")
    def _check_exclusive_keys(self) -> Self:
        if not (self.creature or self.name):
            raise ValueError("Give a “creature”, or a “name” for a person.")
        for keys, values in (
            ("“creature” or “character”", (self.creature, self.character)),
            ("“at” or “squares”", (self.at, self.squares)),
            ("“visible” or “appears-on-sight”", (self.visible, self.appears_on_sight)),
        ):
            if all(values):
                raise ValueError(f"Give {keys}, but not both.")
        return self

    @property
    def side_name(self) -> str:
        """`side`, which defaults to the enemies unless there is only a name."""
        return self.side or (ENEMIES if self.creature or self.character else NEUTRAL)

    def build_character_document(self, game_name: str) -> dict[str, Any] | None:
        return {"game": game_name, "name": self.name, **self.character} if self.character else None


class CheckSpec(DocumentModel):
    """A `check` as the game writes one. Players are told the `reason`, and never the `notes`."""

    check: FieldText
    reason: _ShortText = ""
    notes: LongText = ""

    @model_validator(mode="before")
    @classmethod
    def _expand_bare_check(cls, raw_value: object) -> object:
        return {"check": raw_value} if isinstance(raw_value, str) else raw_value


class HandoutSpec(PageSpec):
    """A page to hand out, or only the name of one that is written elsewhere in the adventure."""

    @model_validator(mode="before")
    @classmethod
    def _expand_bare_name(cls, raw_value: object) -> object:
        return {"name": raw_value} if isinstance(raw_value, str) else raw_value

    @property
    def is_reference(self) -> bool:
        return self.model_fields_set == {"name"}

    @model_serializer(mode="wrap")
    def _keep_empty_text(self, serialize: SerializerFunctionWrapHandler) -> Any:
        """An empty page without its `text` would be read back as a reference."""
        document = serialize(self)
        is_ambiguous = len(document) == 1 and not self.is_reference
        return {**document, "text": self.text} if is_ambiguous else document


class SceneSpec(NamedModel):
    """One scene. It `leads-to` the next in the list, unless it names others or is an `ending`.

    Scenes with the same name need an `id` each, which is then what `leads-to` takes. Each of the
    `challenges` has the keys of one of the game's challenges.
    """

    key_aliases: ClassVar[Mapping[str, str]] = {
        "text": "read-aloud",
        "encounter": "creatures",
        "cast": "creatures",
        "exits": "leads-to",
    }

    name: FieldText
    id: FieldText | None = None
    read_aloud: LongText = ""
    notes: LongText = ""
    picture: HandoutPicture = ""
    population: Annotated[int, Field(ge=0), accept_units()] | None = None
    creatures: OneOrMany[CreatureGroupSpec] = ()
    checks: Annotated[OneOrMany[CheckSpec], Field(max_length=MAX_ITEMS_PER_SCENE)] = ()
    challenges: OneOrMany[dict[Any, Any]] = ()
    containers: Annotated[OneOrMany[ContainerSpec], Field(max_length=MAX_CONTAINERS)] = ()
    shops: Annotated[OneOrMany[ShopSpec], Field(max_length=MAX_SHOPS)] = ()
    handouts: OneOrMany[HandoutSpec] = ()
    pins: OneOrMany[PinSpec] = ()
    events: Annotated[OneOrMany[EventSpec], Field(max_length=MAX_EVENTS)] = ()
    leads_to: OneOrMany[FieldText] = ()
    ending: bool = False
    map: MapSpec | None = None

    @property
    def key(self) -> str:
        return self.id or self.name

    @property
    def page_references(self) -> list[str]:
        """The names of the pages that the scene pins or hands out without writing them."""
        return [
            *(h.name for h in self.handouts if h.is_reference),
            *(pin.page for pin in self.pins),
            *(name for e in self.events for o in e.outcomes.values() for name in o.hand_out),
        ]

    @property
    def cast_names(self) -> list[str]:
        return [group.name or group.creature for group in self.creatures]

    @property
    def challenge_names(self) -> list[str]:
        items = (item for challenge in self.challenges for item in challenge.items())
        return [str(value) for key, value in items if find_name(str(key), ["name"])]

    def resolve_area(self, area: str | tuple[Rectangle, ...]) -> tuple[Rectangle, ...]:
        """Return the rectangles of an event's `area`. A mark that the map lacks has none."""
        if not isinstance(area, str):
            return area
        return build_area(self.map.list_squares(area)) if self.map else ()


class Adventure(NamedModel):
    """`about` is a blurb that gives nothing away, and the `introduction` is for the GM.

    `pages` go into the journal. A `tutorial` teaches the rules, and is never the GM's default.
    """

    key_aliases: ClassVar[Mapping[str, str]] = {"blurb": "about"}

    name: FieldText
    about: LongText = ""
    introduction: LongText = ""
    characters: OneOrMany[Name] = ()
    scenes: Annotated[OneOrMany[SceneSpec], Field(min_length=1, max_length=MAX_SCENES)]
    pages: OneOrMany[PageSpec] = ()
    tutorial: bool = False

    @property
    def page_names(self) -> list[str]:
        handouts = (h for scene in self.scenes for h in scene.handouts if not h.is_reference)
        return [page.name for page in (*self.pages, *handouts)]

    def list_next_scenes(self, scene: SceneSpec) -> tuple[SceneSpec, ...]:
        """Return the scenes that can follow `scene`: its `leads_to`, or else the next listed."""
        if scene.leads_to or scene.ending:
            keys = NamePositions(candidate.key for candidate in self.scenes)
            return tuple(self.scenes[index] for index in keys.find_indexes(*scene.leads_to))
        index = next(index for index, candidate in enumerate(self.scenes) if candidate is scene)
        return self.scenes[index + 1 : index + 2]
