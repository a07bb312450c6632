"""What the table stores while it is the GM."""

from dataclasses import dataclass, field

from tablekeep.geometry.model import Square
from tablekeep.rules.adventure.events import AdventureOutcome


@dataclass(frozen=True, slots=True)
class Ending:
    """How the adventure named `adventure` ended. Every player may read all of it."""

    adventure: str
    outcome: AdventureOutcome
    text: str = ""
    awards: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class FightWatch:
    """The last rounds of the fight `fight_id` in which health changed, and an enemy was seen."""

    fight_id: str
    total_health: int = 0
    health_round: int = 1
    contact_round: int = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class SceneProgress:
    """What the party has done since it entered the scene whose `exploration_key` is `key`."""

    key: str = ""
    used_offer_ids: tuple[str, ...] = ()
    """The default offers that can be taken once, and were."""
    evaded_ids: tuple[str, ...] = ()
    """The enemies that start no fight until the party moves or engages them."""
    walked_squares: tuple[Square, ...] = ()
    impassable_squares: tuple[Square, ...] = ()
    """Where a walk was stopped by a wall that the party could not see."""


@dataclass(frozen=True, slots=True, kw_only=True)
class DirectorState:
    is_on: bool = False
    auto_ids: tuple[str, ...] = ()
    """The party members that the table plays."""
    ending: Ending | None = None
    """It is kept until the next adventure starts."""
    fight: FightWatch | None = None
    progress: SceneProgress = field(default_factory=SceneProgress)
