"""The hook through which a scene's events use a game's checks, effects, rests and awards."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic

from tablekeep.rules.content import P
from tablekeep.rules.context import RulesContext
from tablekeep.rules.offers import Forecast
from tablekeep.rules.play import Play
from tablekeep.rules.state import C, S
from tablekeep.rules.validation.models import DocumentModel, KeyPath, ValidationReport
from tablekeep.rules.written_checks import WrittenCheck


class EventRules(Generic[C, S, P]):
    """Assign an instance to `Game.event_rules`. With these defaults, events have no checks or
    effects, and a rest or an award is only announced.
    """

    rolls_checks = False
    """Set it with `forecast_check` and `roll_check`, which take a result of `Game.find_checks`."""
    effect_class: type[DocumentModel] | None = None
    """The model of an outcome's `effect`."""
    award_name = "award"
    """The singular name of what `award_advancement` counts."""

    def can_act(self, state: S, character: C) -> bool:
        """Whether a party member can make choices and roll checks."""
        return True

    def list_checks(self, content: P) -> Mapping[str, tuple[str, ...]]:
        """Return the editor's checks, by skill or attribute. The middle one is the default."""
        return {}

    def forecast_check(self, check: WrittenCheck, roller: C, context: RulesContext[P]) -> Forecast:
        """Return the odds of `roll_check`. The first chance is that of passing."""
        raise NotImplementedError

    def roll_check(
        self, play: Play[P], state: S, check: WrittenCheck, roller_id: str
    ) -> tuple[S, bool]:
        """Roll and log `check`, and return the new state and whether it passed."""
        raise NotImplementedError

    def check_effect(
        self, effect: Any, path: KeyPath, content: P, report: ValidationReport
    ) -> None:
        """Add the unknown names in `effect`, an `effect_class` at `path`, to `report`."""

    def apply_effect(
        self, play: Play[P], state: S, effect: Any, name: str, target_ids: Sequence[str]
    ) -> S:
        """Roll, log and apply `effect`, an `effect_class`, whose source is called `name`."""
        raise NotImplementedError

    def rest_party(self, play: Play[P], state: S) -> S:
        """Return the state after the party has rested for a day and a night."""
        play.tell("The party rests.", tone="good")
        return state

    def award_advancement(self, play: Play[P], state: S, count: int) -> S:
        """Give `count` of `award_name` to each party member who can take them."""
        play.tell("The party has earned an award.", tone="good")
        return state

    def pose_challenge(self, play: Play[P], state: S, name: str) -> S:
        """Pose the prepared challenge `name`, if there is one and it can be posed."""
        return state

    def count_overcome(self, state: S, name: str) -> int:
        """Return how many challenges called `name` the party has overcome."""
        return 0
