"""Request models of the Lab page. The server validates a query, and a worker runs it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from tablekeep.files.character_resolver import MAX_GROUP_SIZE
from tablekeep.files.encounters import MAX_FIGHTERS
from tablekeep.lab.open_field import MAX_DISTANCE_SQUARES
from tablekeep.rules.content import Pack
from tablekeep.rules.fields import Value
from tablekeep.rules.map.board import Board
from tablekeep.rules.state import State
from tablekeep.web.validation import ShortString

MAX_QUERY_FIGHTS = 1_000_000

Distance = Annotated[int, Field(ge=1, le=MAX_DISTANCE_SQUARES)]
Budget = Annotated[int, Field(ge=0, le=10**9)]
ChallengeInput = dict[str, ShortString | int]
"""A challenge's file keys. The game's `ChallengeSpec` defines and validates them."""


@dataclass(frozen=True)
class TableSnapshot:
    """The data that a worker needs about a table. Outside a table, `state` is empty."""

    game: str
    options: Mapping[str, Value]
    homebrew: tuple[Pack, ...]
    state: State[Any]
    board: Board | None = None


class FighterReference(BaseModel):
    """`name` is a character id, a template name or an NPC line, according to `source`."""

    source: Literal["table", "template", "line"]
    name: ShortString
    count: Annotated[int, Field(ge=1, le=MAX_GROUP_SIZE)] = 1


FighterList = Annotated[list[FighterReference], Field(max_length=MAX_FIGHTERS)]


class SamplingParameters(BaseModel):
    fights: Annotated[int, Field(ge=1, le=MAX_QUERY_FIGHTS)] | None = None
    seed: int | None = None
    targeting: ShortString = "random"


class DuelQuery(BaseModel):
    kind: Literal["duel"]
    a: FighterReference
    b: FighterReference
    first: Literal["a", "b"] | None = None
    melee: bool = False
    distance: Distance = 1
    surprised: Literal["a", "b"] | None = None


class SimulationQuery(SamplingParameters):
    kind: Literal["simulate"]
    party: FighterList
    foes: FighterList
    distance: Distance = 1
    surprised_side: Literal["party", "foes"] | None = None


class BalanceQuery(SamplingParameters):
    kind: Literal["balance"]
    party: FighterList
    foe: FighterReference
    other_foes: FighterList = []
    percent: Annotated[float, Field(gt=0, lt=100)] = 90


class AdviceQuery(SamplingParameters):
    kind: Literal["advice"]
    character: FighterReference
    opponents: FighterList
    allies: FighterList = []
    points: Budget | None = None
    money: Budget | None = None
    melee: bool = False


class ChapterQuery(BaseModel):
    kind: Literal["chapter"]
    party: FighterList
    challenges: list[ChallengeInput]
    policy: ShortString = ""


LabQuery = DuelQuery | SimulationQuery | BalanceQuery | AdviceQuery | ChapterQuery


class LabRequest(BaseModel):
    """A query about `table` or, if that is empty, about `game` with `options`."""

    table: ShortString = ""
    game: ShortString = ""
    options: dict[str, Any] = {}
    query: Annotated[LabQuery, Field(discriminator="kind")]
