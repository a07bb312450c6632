"""A creature's tactics: the stored data that steers the policy in a fight on a map."""

from dataclasses import dataclass
from typing import Literal

FLED = "Fled"
SURRENDERED = "Surrendered"
"""The condition of a fighter whose nerve has failed. `Combat.is_out` must hold for it."""

Style = Literal["auto", "charge", "skirmish", "hold"]
TargetPreference = Literal["nearest", "weakest"]
DoorUse = Literal["auto", "opens", "cannot"]
Nerve = Literal["auto", "timid", "steady", "fearless"]


@dataclass(frozen=True, slots=True)
class Tactics:
    """A value of "auto" is derived from the character's stats, by `Policy.build_profile`."""

    style: Style = "auto"
    target: TargetPreference = "nearest"
    doors: DoorUse = "auto"
    nerve: Nerve = "auto"


DEFAULT_TACTICS = Tactics()
