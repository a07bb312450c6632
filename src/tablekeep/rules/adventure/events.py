"""File models for a scene's events: choices, checks, triggers, traps, dialogue and endings."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, ClassVar, Literal, Self, get_args

from pydantic import AfterValidator, Field, model_validator

from tablekeep.rules.adventure.areas import AREA_HINT, AreaSpec
from tablekeep.rules.adventure.treasure import MAX_PRICE, MONEY_UNITS, ItemCounts
from tablekeep.rules.validation.models import (
    DocumentModel,
    FieldText,
    LongText,
    OneOrMany,
    accept_names,
)

MAX_EVENTS = 200
MAX_AWARD = 20
MAX_NAMES = 100

EventTrigger = Literal[
    "choice", "arrival", "region", "door", "fight-won", "fight-lost", "overcome", "flag"
]
CheckRoller = Literal["actor", "best", "everyone"]
EffectTarget = Literal["actor", "party"]
FightStart = Literal["even", "ambush", "surprise"]
AdventureOutcome = Literal["victory", "defeat"]


def normalize_flags(flags: Iterable[str]) -> tuple[str, ...]:
    """Return `flags` in lower case, without repeats."""
    return tuple(dict.fromkeys(" ".join(flag.lower().split()) for flag in flags))


_Names = Annotated[OneOrMany[FieldText], Field(max_length=MAX_NAMES)]
_Flags = Annotated[_Names, AfterValidator(normalize_flags)]


class OutcomeSpec(DocumentModel):
    """What happens, in the order of these keys, or only a `text` that everyone reads.

    `effect` has the keys of one of the game's effects, and applies to the `target`. `reveal`
    names creatures or containers, `open` doors as an event's `at` does, and `pose` challenges.
    In an `ambush` the party is surprised, and with `surprise` its foes are.
    """

    text: LongText = ""
    set: _Flags = ()
    clear: _Flags = ()
    effect: dict[Any, Any] | None = None
    target: Annotated[EffectTarget, accept_names(*get_args(EffectTarget))] = "actor"
    give: ItemCounts = Field(default_factory=dict)
    money: Annotated[int, Field(ge=-MAX_PRICE, le=MAX_PRICE), MONEY_UNITS] = 0
    take: ItemCounts = Field(default_factory=dict)
    hand_out: _Names = ()
    reveal: _Names = ()
    dismiss: _Names = ()
    befriend: _Names = ()
    pacify: _Names = ()
    open: AreaSpec = ()
    fight: Annotated[FightStart, accept_names(*get_args(FightStart))] | None = None
    pose: _Names = ()
    rest: bool = False
    award: Annotated[int, Field(ge=0, le=MAX_AWARD)] = 0
    go_to: FieldText | None = None
    end: Annotated[AdventureOutcome, accept_names(*get_args(AdventureOutcome))] | None = None

    @model_validator(mode="before")
    @classmethod
    def _expand_bare_text(cls, raw_value: object) -> object:
        return {"text": raw_value} if isinstance(raw_value, str) else raw_value


class EventSpec(DocumentModel):
    """Something that happens `when` a player chooses it, or when its trigger occurs.

    It needs the flags that it `requires`, and none of those under `unless`. `then` always
    applies, followed by `success` or `failure` if there is a `check`.
    """

    key_aliases: ClassVar[Mapping[str, str]] = {"trigger": "when"}

    name: FieldText
    when: Annotated[EventTrigger, accept_names(*get_args(EventTrigger))] = "choice"
    at: AreaSpec = ()
    subject: FieldText | None = None
    speaker: FieldText | None = None
    requires: _Flags = ()
    unless: _Flags = ()
    repeats: bool = False
    check: FieldText | None = None
    who: Annotated[CheckRoller, accept_names(*get_args(CheckRoller))] = "actor"
    then: OutcomeSpec | None = None
    success: OutcomeSpec | None = None
    failure: OutcomeSpec | None = None

    @model_validator(mode="after")
    def _check_trigger_keys(self) -> Self:
        if self.when in ("region", "door") and not self.at:
            raise ValueError(f"“when: {self.when}” needs “at”. {AREA_HINT}")
        if self.at and self.when not in ("choice", "region", "door"):
            raise ValueError(f"“at” does not go with “when: {self.when}”.")
        if self.subject and self.when not in ("fight-won", "overcome"):
            raise ValueError("“subject” needs “when: fight-won” or “when: overcome”.")
        if self.when == "flag" and not self.requires:
            raise ValueError("“when: flag” needs the flags under “requires”.")
        if (self.success or self.failure) and not self.check:
            raise ValueError("“success” and “failure” need a “check”. Without one, use “then”.")
        return self

    @property
    def marks(self) -> list[str]:
        """The marks of the map that it names."""
        areas = self.at, *(outcome.open for outcome in self.outcomes.values())
        return [area for area in areas if isinstance(area, str)]

    @property
    def outcomes(self) -> dict[str, OutcomeSpec]:
        """The outcomes that are given, by key."""
        outcomes = {"then": self.then, "success": self.success, "failure": self.failure}
        return {key: outcome for key, outcome in outcomes.items() if outcome}
