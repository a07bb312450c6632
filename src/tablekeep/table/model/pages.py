"""The journal's pages, and the pins on a map that open them."""

from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import Literal

from tablekeep.geometry.model import Square
from tablekeep.rules.adventure.pages import PICTURE_PATTERN
from tablekeep.rules.context import GM, Viewer
from tablekeep.table.model.secret_passages import remove_secret_passages

QuestStatus = Literal["", "open", "done", "failed"]


@dataclass(frozen=True, slots=True)
class EveningEnd:
    """When the GM ended an evening, in Unix seconds, and the last event in its recap."""

    timestamp: int
    last_event_number: int


@dataclass(frozen=True)
class Page:
    """Visible to the seat `author` and to `seats`, or to everyone if `public`.

    `picture` is the upload id of an image above the text, and `pictures` are those in the text.
    `folder` is a path with "/" between its parts.
    """

    id: str
    title: str
    text: str = ""
    _: KW_ONLY
    picture: str = ""
    pictures: tuple[str, ...] = ()
    folder: str = ""
    quest: QuestStatus = ""
    is_markdown: bool = True
    author: str = GM.seat
    seats: tuple[str, ...] = ()
    public: bool = False
    is_editable: bool = False
    """Whether the players who can read it can edit it."""
    public_id: str = ""
    """The id that players get, set when it is first shared. `id` may reveal other pages' titles."""
    evening_end: EveningEnd | None = None
    """Set if it is a recap."""

    @cached_property
    def public_text(self) -> str:
        return remove_secret_passages(self.text)

    def is_visible_to(self, viewer: Viewer) -> bool:
        """A player's private page is hidden from the GM, even while viewing as that player."""
        is_author = viewer.seat == self.author and not viewer.impersonated
        return is_author or self.public or viewer.seat in self.seats

    def is_editable_by(self, viewer: Viewer) -> bool:
        return self.is_visible_to(viewer) and (viewer.seat == self.author or self.is_editable)

    def get_id(self, viewer: Viewer) -> str:
        return self.id if viewer.gm else self.public_id

    def get_text(self, viewer: Viewer) -> str:
        return self.text if viewer.gm else self.public_text


@dataclass(frozen=True, slots=True)
class Pin:
    """A marker that opens the page `page_id`. It is ignored if that page no longer exists."""

    page_id: str
    square: Square


def list_picture_ids(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(PICTURE_PATTERN.findall(text)))
