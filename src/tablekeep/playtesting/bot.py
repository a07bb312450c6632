"""A bot's choices between fights. It reads only its seat's offers and what the party knows."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence

from tablekeep.rules.gm_defaults import STORY_GROUP
from tablekeep.rules.inventory import ItemStack
from tablekeep.rules.offers import Offer
from tablekeep.rules.state import Character
from tablekeep.table.director import party
from tablekeep.table.director.offers import (
    EXPLORE_GROUP,
    EXPLORE_OFFER_ID,
    REST_OFFER_ID,
    list_party_offers,
)
from tablekeep.table.model.action_records import Choice
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.treasure.containers import list_known_containers

_NEW_OFFER_WEIGHT = 10.0
_WEIGHTS_BY_KIND = {EXPLORE_OFFER_ID: 2.0, "walk-to": 4.0, "go-on": 0.5}
_REPEAT_PENALTY = 3


class Bot:
    """Plays one seat that has the whole party, for one playthrough."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._taken_counts = Counter[tuple[str, str]]()

    def list_choices(self, seat_context: SeatContext) -> Iterator[tuple[Choice, Offer | None]]:
        """Yield choices from the best down, each with its offer if that has been listed.

        The caller takes the first that the rules allow, and reads no further.
        """
        if (lead := party.find_lead(seat_context, seat_context.viewer.seat)) is None:
            return
        yield from ((choice, None) for choice in _list_loot_choices(seat_context, lead))
        for suggestion in seat_context.game.list_suggestions(seat_context.view_context):
            yield Choice(suggestion.offer_id, suggestion.actor_id, suggestion.values), None
        offers = [
            offer
            for offer in list_party_offers(seat_context, lead)
            if offer.group in (STORY_GROUP, EXPLORE_GROUP) and not offer.refusal
        ]
        for offer in self._shuffle_offers(seat_context, offers):
            self._taken_counts[seat_context.world.scene, offer.id] += 1
            yield Choice(offer.id, lead.id), offer

    def _shuffle_offers(self, seat_context: SeatContext, offers: Sequence[Offer]) -> list[Offer]:
        """Return a random order that favours what is new. A hurt party rests first."""

        def draw_rank(offer: Offer) -> float:
            if offer.id == REST_OFFER_ID:
                return -1 if _is_party_hurt(seat_context) else float("inf")
            weight = _WEIGHTS_BY_KIND.get(offer.id.partition(":")[0], _NEW_OFFER_WEIGHT)
            if offer.id != EXPLORE_OFFER_ID:
                taken_count = self._taken_counts[seat_context.world.scene, offer.id]
                weight /= (1 + _REPEAT_PENALTY * taken_count) ** 2
            return self._rng.expovariate(weight)

        return sorted(offers, key=draw_rank)


def _is_party_hurt(seat_context: SeatContext) -> bool:
    """Return whether anyone's first bar, which is health or its like, is at half or less."""
    game, context = seat_context.game, seat_context.context
    statuses = (game.status(member, context, True) for member in seat_context.state.party)
    return any(2 * bar.value <= bar.maximum for s in statuses if not s.down for bar in s.bars[:1])


def _list_loot_choices(seat_context: SeatContext, lead: Character) -> Iterator[Choice]:
    """Take the money, all that is in a chest, and what is worth carrying from the fallen."""
    for container in list_known_containers(seat_context):
        if container.contents.money:
            yield Choice(f"split-money:{container.id}", lead.id)
        for stack in container.contents.items:
            if not container.is_temporary or _is_worth_carrying(seat_context, lead, stack):
                values = {"item": stack.name, "count": stack.count}
                yield Choice(f"take:{container.id}", lead.id, values)


def _is_worth_carrying(seat_context: SeatContext, lead: Character, stack: ItemStack) -> bool:
    """Return whether the policy can use the item, or it is a story item with no listing."""
    game, context = seat_context.game, seat_context.context
    assert game.inventory is not None
    if (listing := game.inventory.find_listing(context.content, stack.name)) is None:
        return True
    if not (abilities := game.sparring and game.sparring.abilities):
        return False
    state = game.inventory.add_stack(seat_context.state, context, lead.id, stack)
    return any(a.name == listing.name for a in abilities.list_abilities(state[lead.id], context))
