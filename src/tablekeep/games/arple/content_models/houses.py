"""The six houses of magic."""

from dataclasses import dataclass
from typing import Literal

from tablekeep.games.arple.effect_model import (
    MAX_SPELL_DAYS,
)

STARTING_MAGIC_POINTS = 5


@dataclass(frozen=True, slots=True)
class House:
    kind: str
    is_major: bool
    description: str

    @property
    def name(self) -> str:
        return f"{'Major' if self.is_major else 'Minor'} {self.kind}"

    @property
    def file_key(self) -> str:
        """The key of this house under `magic` in a character file."""
        return f"{'major_' if self.is_major else ''}{self.kind.lower()}"

    @property
    def max_level(self) -> int:
        return 3 if self.is_major else 5

    @property
    def delay(self) -> Literal["", "turn", "day"]:
        """When a spell takes effect: at once, at the caster's next turn, or on the next day."""
        if self.kind != "Passive":
            return ""
        return "day" if self.is_major else "turn"

    @property
    def duration_days(self) -> int:
        """How long a spell lasts, or 0 if it is not counted in days."""
        if self.kind != "Creative":
            return 0
        return MAX_SPELL_DAYS if self.is_major else 1

    @property
    def size_multiplier(self) -> int:
        return 2 if self.is_major and self.kind != "Creative" else 1


HOUSES = {
    house.name: house
    for house in (
        House("Passive", False, "Nudges what might happen anyway. Quiet, modest and slow to show."),
        House(
            "Aggressive",
            False,
            "Forces a possibility in or out: sleep, a bolt, flight. Brief and unstable.",
        ),
        House(
            "Creative",
            False,
            "Reworks the thread itself. The hardest and riskiest, and it holds for about a day.",
        ),
        House("Passive", True, "Builds, grows and regrows on a grand scale. Slow, but it lasts."),
        House(
            "Aggressive",
            True,
            "Wonders so unlikely that they suspend plain facts, though only briefly.",
        ),
        House(
            "Creative",
            True,
            "Holds for up to a month, and can rewrite the last day: the one way to raise the dead "
            "or remake a broken artefact.",
        ),
    )
}
MINOR_HOUSES = tuple(house for house in HOUSES.values() if not house.is_major)


HouseName = Literal[
    "Minor Passive",
    "Minor Aggressive",
    "Minor Creative",
    "Major Passive",
    "Major Aggressive",
    "Major Creative",
]
