"""View models of offers, and the limit on how many offers with a target a client is sent."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from tablekeep.rules.fields import Field
from tablekeep.rules.map.board import Board
from tablekeep.rules.offers import Forecast, Offer, split_offer_id
from tablekeep.table.offers.table_offer import TableOffer

MAX_LISTED_TARGETS = 20
MAX_NEAREST_TARGET_OFFERS = 6


# Not frozen: that makes construction four times slower, and each action constructs dozens.
@dataclass(slots=True)
class OfferView:
    """An offer for display, with the forecast for its fields' defaults.

    With `is_preview`, that forecast is abbreviated, and the form must request the full one.
    """

    id: str
    actor: str
    label: str
    detail: str
    group: str
    target: str
    fields: tuple[Field, ...]
    forecast: Forecast | None
    refusal: str
    urgent: bool
    rules: tuple[str, ...]
    is_preview: bool = False
    confirmation: str = ""
    wait_reason: str = ""
    """For whose answer it must wait, or "" if it need not."""


@dataclass(frozen=True, slots=True)
class OfferListView:
    """One character's offers. `target_ids` is as `limit_targets` returns it.

    `distances` is as `measure_target_distances` returns it.
    """

    offers: tuple[OfferView, ...]
    target_ids: tuple[str, ...] = ()
    distances: Mapping[str, int] = field(default_factory=dict)
    turn_refusal: str = ""
    """The `refusal` of those offers that only await the character's turn, or "" on that turn."""


def build_offer_views(
    offers: Iterable[Offer], actor: str = "", wait_reasons: Mapping[str, str] | None = None
) -> tuple[OfferView, ...]:
    """`wait_reasons` says, by the id of each held character, for whom it waits."""
    return tuple(
        [
            build_offer_view(offer, actor, wait_reasons)
            for offer in offers
            if not (isinstance(offer, TableOffer) and offer.hide_button)
        ]
    )


def build_offer_view(
    offer: Offer, actor: str = "", wait_reasons: Mapping[str, str] | None = None
) -> OfferView:
    """A game caches its offers, so an offer keeps its last view, which then needs no diff."""
    wait_reason = _find_wait_reason(offer, actor, wait_reasons) if wait_reasons else ""
    attributes = vars(offer)
    view: OfferView | None = attributes.get("_view")
    if view is None or view.actor != actor or view.wait_reason != wait_reason:
        view = attributes["_view"] = _create_offer_view(offer, actor, wait_reason)
    return view


def _create_offer_view(offer: Offer, actor: str, wait_reason: str) -> OfferView:
    return OfferView(
        offer.id,
        actor,
        offer.label,
        offer.detail,
        offer.group,
        offer.target,
        offer.fields,
        offer.default_forecast,
        offer.refusal,
        offer.urgent,
        offer.rules,
        offer.preview_forecast is not None,
        offer.confirmation if isinstance(offer, TableOffer) else "",
        wait_reason,
    )


def measure_target_distances(
    offers: Iterable[Offer], board: Board, actor_id: str
) -> dict[str, int]:
    """Return the distance in squares to each target of `offers` that is on the map."""
    return {
        offer.target: distance
        for offer in offers
        if offer.target and (distance := board.get_distance(actor_id, offer.target)) is not None
    }


def _find_wait_reason(offer: Offer, actor_id: str, wait_reasons: Mapping[str, str]) -> str:
    named_ids = (actor_id, offer.target, *offer.involved_ids, *split_offer_id(offer.id))
    return next(filter(None, map(wait_reasons.get, named_ids)), "")


def limit_targets(
    offers: Iterable[Offer], board: Board, actor_id: str, selected_id: str
) -> tuple[list[Offer], tuple[str, ...]]:
    """Return `(listed_offers, target_ids)`. `target_ids` is empty if every offer is listed.

    A move changes the forecast for every target. So above `MAX_LISTED_TARGETS`, the list keeps
    only `selected_id` and the targets nearest to `actor_id`, and `target_ids` has every target
    for the client to select from.
    """
    offers = list(offers)
    if len(offers) <= MAX_LISTED_TARGETS:
        return offers, ()
    offer_counts = Counter(offer.target for offer in offers if offer.target)
    if len(offer_counts) <= MAX_LISTED_TARGETS:
        return offers, ()

    def get_distance(target_id: str) -> float:
        distance = board.get_distance(actor_id, target_id)
        return math.inf if distance is None else distance

    listed_ids, listed_count = {"", selected_id}, 0
    for target_id in sorted(offer_counts, key=get_distance):
        if listed_count >= MAX_NEAREST_TARGET_OFFERS:
            break
        listed_ids.add(target_id)
        listed_count += offer_counts[target_id]
    return [offer for offer in offers if offer.target in listed_ids], tuple(offer_counts)
