"""The actions that a game makes available, their odds, and questions asked during one."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import PlainValidator

from tablekeep.rules.fields import Field
from tablekeep.rules.words import format_percent

Tone = Literal["plain", "good", "bad", "warn", "magic"]


@dataclass(frozen=True, slots=True)
class Chance:
    """The exact probability of the event that `label` names.

    `share` is `probability` as a float, and `percent` is its display text. Both are derived.
    """

    label: str
    probability: Annotated[Fraction, PlainValidator(lambda stored: Fraction(stored))]
    tone: Tone = "good"
    share: float = field(default=0.0, kw_only=True, compare=False, repr=False)
    percent: str = field(default="", kw_only=True, compare=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "share", float(self.probability))
        object.__setattr__(self, "percent", format_percent(self.probability))


@dataclass(frozen=True, slots=True)
class Forecast:
    """The predicted result of an action, computed from what the viewer may know.

    The first of `chances` is the headline. `lines` are explanatory text. A non-empty `refusal`
    is the reason that these field values would be refused.
    """

    chances: tuple[Chance, ...] = ()
    lines: tuple[str, ...] = ()
    warning: str = ""
    refusal: str = ""

    def __str__(self) -> str:
        return self.refusal or ", ".join(
            f"{chance.percent} {chance.label}" for chance in self.chances
        )


@dataclass(frozen=True)
class Offer:
    """An available action. A table executes only actions that it offers to the requesting seat.

    `run(play, state, **values)` returns the new state, and `forecast(**values)` the odds. Both
    receive a validated value for each of `fields`, by name. `run` should refer to characters by
    id, and look them up in its `state` argument.

    `id` is unique among one character's offers and stable over time, such as
    `attack:npc-raider`. With a `refusal`, the offer is shown but only the GM can take it.
    `urgent` marks an offer that the table is waiting for. `rules` are names of topics in the
    game's reference.

    It waits while an open question holds its actor, its `target` or any of `involved_ids`.
    `preview_forecast` replaces `forecast` on the button, where that is too slow or misleading.
    """

    id: str
    label: str
    run: Callable[..., Any]
    _: KW_ONLY
    fields: tuple[Field, ...] = ()
    forecast: Callable[..., Forecast] | None = None
    preview_forecast: Callable[..., Forecast] | None = None
    detail: str = ""
    group: str = ""
    target: str = ""
    refusal: str = ""
    involved_ids: tuple[str, ...] = ()
    urgent: bool = False
    rules: tuple[str, ...] = ()

    @cached_property
    def default_forecast(self) -> Forecast | None:
        """The forecast shown on the button, with each field at its default."""
        forecast = self.preview_forecast or self.forecast
        return forecast and forecast(**{field.name: field.default for field in self.fields})

    def __repr__(self) -> str:
        parameters = f" ({', '.join(field.name for field in self.fields)})" if self.fields else ""
        refusal = f" Refused: {self.refusal}" if self.refusal else ""
        return f"<Offer {self.id}{parameters}: {self.label}{refusal}>"


def make_empty_forecast(**_: object) -> Forecast:
    """A `preview_forecast` with no odds, for when those of the default option would mislead."""
    return Forecast()


@dataclass(frozen=True, slots=True)
class Answer:
    """One option of a `Question`. The rule receives `value`, and the player sees `label`."""

    value: str
    label: str
    forecast: Forecast = field(default_factory=Forecast)


@dataclass(frozen=True, slots=True)
class Question:
    """A prompt that suspends an action. Only the deciding player and the GM can read it.

    In `text`, `{who}` and `{opponent}` are replaced by the names of the roller and the opponent.
    """

    text: str
    answers: tuple[Answer, ...]
    rules: tuple[str, ...] = ()


def split_offer_id(offer_id: str) -> list[str]:
    """Return the parts of an id such as `attack:npc-raider`, any of which may be a character's."""
    return offer_id.split(":")
