"""Tactics as a key of a character file, and as values that the GM can edit."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Annotated, get_args

from tablekeep.rules.fields import Field, Option
from tablekeep.rules.game import Dial
from tablekeep.rules.tactics import (
    DEFAULT_TACTICS,
    DoorUse,
    Nerve,
    Style,
    Tactics,
    TargetPreference,
)
from tablekeep.rules.validation.form_hints import form_field
from tablekeep.rules.validation.models import DocumentModel, accept_names

_AUTO = Option("auto", "From its stats")
_OPTIONS_BY_KEY = {
    "style": (
        _AUTO,
        Option("charge", "Charge", "Closes in and fights in melee."),
        Option("skirmish", "Skirmish", "Keeps its distance and shoots."),
        Option("hold", "Hold", "Attacks from where it stands."),
    ),
    "target": (Option("nearest", "Nearest"), Option("weakest", "Weakest")),
    "doors": (_AUTO, Option("opens", "Opens them"), Option("cannot", "Cannot open them")),
    "nerve": (
        _AUTO,
        Option("timid", "Timid", "Tests its nerve at half health."),
        Option("steady", "Steady", "Tests its nerve at a quarter of its health."),
        Option("fearless", "Fearless", "Never flees."),
    ),
}


class TacticsSpec(DocumentModel):
    """How it fights on a map when it plays itself. `auto` is derived from its stats."""

    style: Annotated[Style, accept_names(*get_args(Style))] = form_field(
        DEFAULT_TACTICS.style, "Style", "How it fights.", options=_OPTIONS_BY_KEY["style"]
    )
    target: Annotated[TargetPreference, accept_names(*get_args(TargetPreference))] = form_field(
        DEFAULT_TACTICS.target,
        "Target",
        "Whom it attacks first.",
        options=_OPTIONS_BY_KEY["target"],
    )
    doors: Annotated[DoorUse, accept_names(*get_args(DoorUse))] = form_field(
        DEFAULT_TACTICS.doors,
        "Doors",
        "Whether a shut door stops it.",
        options=_OPTIONS_BY_KEY["doors"],
    )
    nerve: Annotated[Nerve, accept_names(*get_args(Nerve))] = form_field(
        DEFAULT_TACTICS.nerve, "Nerve", "When it may flee.", options=_OPTIONS_BY_KEY["nerve"]
    )


def read_tactics(spec: TacticsSpec) -> Tactics:
    return Tactics(**dict(spec))


def write_tactics(tactics: Tactics) -> dict[str, str]:
    """Return the value of a file's `tactics` key, without defaults."""
    defaults = asdict(DEFAULT_TACTICS)
    return {key: value for key, value in asdict(tactics).items() if value != defaults[key]}


def list_tactics_dials(tactics: Tactics) -> Iterator[Dial]:
    for key, options in _OPTIONS_BY_KEY.items():
        field = Field(
            "choice",
            f"tactics-{key}",
            f"Tactics: {key}",
            getattr(tactics, key),
            options=options,
            rule="Tactics",
            tucked=True,
        )
        yield Dial(("tactics", key), field)
