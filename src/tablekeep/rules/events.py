"""Notable events, from which the recap of an evening is built."""

from dataclasses import dataclass
from typing import Literal

EventKind = Literal["place", "fight", "loot", "quest", "award"]


@dataclass(frozen=True, slots=True)
class Event:
    """`text` is plain text that every player may read."""

    kind: EventKind
    text: str
