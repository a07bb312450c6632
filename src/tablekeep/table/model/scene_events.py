"""A scene's events as a table stores them. `rules.adventure.events` documents their meaning."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from tablekeep.geometry.model import Square
from tablekeep.rules.adventure.areas import Rectangle
from tablekeep.rules.adventure.events import (
    AdventureOutcome,
    CheckRoller,
    EffectTarget,
    EventTrigger,
    FightStart,
)
from tablekeep.rules.requests import Request

Area = tuple[Rectangle, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class EventOutcome:
    """Cast entries, containers, pages and scenes are given by id, and the rest by name.

    `effect` is a document of the game's effect model.
    """

    text: str = ""
    set_flags: tuple[str, ...] = ()
    clear_flags: tuple[str, ...] = ()
    effect: Mapping[str, Any] | None = None
    target: EffectTarget = "actor"
    give: Mapping[str, int] = field(default_factory=dict)
    money: int = 0
    take: Mapping[str, int] = field(default_factory=dict)
    hand_out: tuple[str, ...] = ()
    reveal: tuple[str, ...] = ()
    reveal_containers: tuple[str, ...] = ()
    dismiss: tuple[str, ...] = ()
    befriend: tuple[str, ...] = ()
    pacify: tuple[str, ...] = ()
    open: Area = ()
    fight: FightStart | None = None
    pose: tuple[str, ...] = ()
    rest: bool = False
    award: int = 0
    go_to: str = ""
    end: AdventureOutcome | None = None


NO_OUTCOME = EventOutcome()


@dataclass(frozen=True, slots=True)
class SceneEvent:
    """`id` is unique in its scene. `speaker` is a cast entry's id.

    `subject` is a cast entry's id if `when` is "fight-won", and a challenge's name if "overcome".
    """

    id: str
    name: str
    _: KW_ONLY
    when: EventTrigger = "choice"
    at: Area = ()
    subject: str = ""
    speaker: str = ""
    requires: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    repeats: bool = False
    check: str = ""
    who: CheckRoller = "actor"
    then: EventOutcome = NO_OUTCOME
    success: EventOutcome = NO_OUTCOME
    failure: EventOutcome = NO_OUTCOME

    @property
    def outcomes(self) -> tuple[EventOutcome, EventOutcome, EventOutcome]:
        return self.then, self.success, self.failure


@dataclass(frozen=True, slots=True)
class DueEvent:
    """A trigger that has occurred and not yet finished. `actor_id` is who caused it, or ""."""

    event_id: str
    actor_id: str = ""
    has_begun: bool = False


@dataclass(frozen=True, kw_only=True)
class EventRoll(Request):
    """The check of an event of the active scene, which a human GM has asked a character to roll."""

    kind: str = "table.event_roll"
    event_id: str


@dataclass(frozen=True, kw_only=True)
class EventRuling(Request):
    """A check whose outcome a human GM has yet to apply. `results` is by character id."""

    kind: str = "table.event_ruling"
    event_id: str
    roller_ids: tuple[str, ...]
    results: Mapping[str, bool] = field(default_factory=dict)


def is_in_area(area: Area, square: Square) -> bool:
    return any(x <= square.x < x + w and y <= square.y < y + h for x, y, w, h in area)
