"""View models that a game returns: plain data that any interface can render."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

from tablekeep.rules.offers import Tone
from tablekeep.rules.words import format_signed

WoundLevel = Literal["", "hurt", "badly hurt"]


@dataclass(frozen=True, slots=True)
class Term:
    """One line of a value's breakdown. `amount` is a signed addend, or text for any other step."""

    label: str
    amount: int | str

    def __str__(self) -> str:
        amount = format_signed(self.amount) if isinstance(self.amount, int) else self.amount
        return f"{self.label} {amount}"


@dataclass(frozen=True, slots=True)
class Derived:
    """A value that the rules compute, with its breakdown in `terms`."""

    value: int | str
    terms: tuple[Term, ...] = ()


@dataclass(frozen=True, slots=True)
class ResourceBar:
    """A meter for a resource such as health. A `maximum` of up to 10 is rendered as pips."""

    label: str
    value: int
    maximum: int
    tone: Tone = "good"


@dataclass(frozen=True, slots=True)
class Tag:
    """A short badge, such as a condition. `rule` names the reference topic that it links to."""

    text: str
    tone: Tone = "plain"
    rule: str = ""


@dataclass(frozen=True, slots=True)
class Row:
    """One line or tile of a sheet section.

    `terms` is the breakdown of `value`, `offer` the id of the character's offer that a tap
    takes, and `rule` the name of a reference topic.
    """

    label: str
    value: str = ""
    _: KW_ONLY
    note: str = ""
    terms: tuple[Term, ...] = ()
    offer: str = ""
    rule: str = ""
    tone: Tone = "plain"


@dataclass(frozen=True, slots=True)
class Block:
    """A titled section of a sheet or of the central panel.

    `style` lays out `rows` as large numbers side by side (`tiles`), one to a line (`list`) or as
    prose (`text`). A `wide` section spans the page. In print, `spare` empty lines follow the
    rows. A `fixed` section has the same rows for every character, so a blank sheet keeps their
    labels.
    """

    title: str
    style: Literal["tiles", "list", "text"]
    rows: tuple[Row, ...]
    _: KW_ONLY
    wide: bool = False
    fixed: bool = False
    spare: int = 0


def compute_wound_level(health: int, max_health: int) -> WoundLevel:
    """Return "badly hurt" at half of `max_health` or less, and "" if unhurt."""
    if 2 * health <= max_health:
        return "badly hurt"
    return "hurt" if health < max_health else ""


@dataclass(frozen=True, slots=True)
class Status:
    """The summary on a character's card. The first of `bars` is also drawn on the map token.

    `stats` maps labels to display values. `down` marks a character that is out of action.
    `wound_level` is public, even where the character's stats are hidden.
    """

    subtitle: str = ""
    bars: tuple[ResourceBar, ...] = ()
    stats: Mapping[str, str] = field(default_factory=dict)
    tags: tuple[Tag, ...] = ()
    down: bool = False
    wound_level: WoundLevel = ""


@dataclass(frozen=True, slots=True)
class AwaitedInput:
    """Input that the table is waiting for.

    `character_id` is "" for the GM. `activity` is an infinitive, such as "to roll".
    """

    character_id: str
    activity: str


@dataclass(frozen=True, slots=True)
class Stage:
    """The view model of the table's central panel: the current situation.

    The table adds the turn order, and adds the current turn to `waiting`.
    """

    title: str
    detail: str = ""
    blocks: tuple[Block, ...] = ()
    waiting: tuple[AwaitedInput, ...] = ()


@dataclass(frozen=True, slots=True)
class ReferenceTable:
    """A table of the rules reference."""

    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
