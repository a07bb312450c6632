"""A game's defaults for the decisions that its rules leave to the GM."""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from typing import Any, Generic

from tablekeep.rules.content import P
from tablekeep.rules.context import ViewContext
from tablekeep.rules.fields import validate_values
from tablekeep.rules.offers import Offer
from tablekeep.rules.play import Play
from tablekeep.rules.state import C, S

RULES = ("The table as GM",)
STORY_GROUP = "Story"

Ruling = Callable[[Play[Any], Any], Any]
"""Takes the play and the state, and returns the new state."""


class GmDefaults(Generic[C, S, P]):
    """The hooks that a table calls while it is the GM. `auto_ids` are the characters that it plays.

    A request for the GM that no ruling closes is dropped.
    """

    def list_rulings(
        self, view_context: ViewContext[C, S, P], auto_ids: Collection[str]
    ) -> Iterable[Ruling]:
        """List a ruling for each thing that waits for the GM, or for one of `auto_ids`.

        The table applies the first and asks again, so a ruling must remove its own cause.
        """
        return ()

    def adapt_offer(self, view_context: ViewContext[C, S, P], offer: Offer) -> Offer:
        """Return a character's `offer` with the odds or the limits of its default ruling."""
        return offer

    def list_team_offers(
        self, view_context: ViewContext[C, S, P], actor: C, auto_ids: Collection[str]
    ) -> Iterable[Offer]:
        """List the offers that `actor` takes together with the companions `auto_ids`."""
        return ()

    def is_party_busy(self, state: S) -> bool:
        """Whether something other than a fight keeps the party in its scene."""
        return False

    def begin_scene_play(self, play: Play[P], state: S) -> S:
        """Return a state in which the party can act, or else `state` itself."""
        return state

    def conclude_fight(self, play: Play[P], state: S) -> S:
        return state

    def revive_party(self, play: Play[P], state: S) -> S:
        """Return the state with the fallen able to act again, or `state` itself if none can be."""
        return state

    def award_advancement(self, play: Play[P], state: S) -> S:
        """Return the state with the party's reward for winning an adventure."""
        return state

    def conclude_adventure(self, play: Play[P], state: S) -> S:
        """Return the state after an adventure, whether it was won or lost."""
        return state


def make_ruling(offer: Offer, **values: object) -> Ruling:
    """Return a ruling that takes `offer` with `values`, and its other fields' defaults."""
    return partial(offer.run, **validate_values(offer.fields, values))
