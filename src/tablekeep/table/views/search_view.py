"""The search box's matches among a viewer's actions, characters, creatures, scenes and pages."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from heapq import nsmallest
from typing import TypeVar

from tablekeep.rules.content import Pack
from tablekeep.rules.offers import Offer
from tablekeep.rules.state import Character
from tablekeep.rules.weak_cache import cache_weakly
from tablekeep.rules.words import has_prefixes, join_words, split_words
from tablekeep.table.engine.offer_registry import list_main_offers, list_secondary_offers
from tablekeep.table.journal.search import search_pages
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.views.offer_view import OfferView, build_offer_view

MAX_MATCHES_PER_KIND = 8

T = TypeVar("T")
_IndexEntry = tuple[T, str, str]
"""An item, and the results of `join_words` for its name and for all of its text."""


@dataclass(frozen=True, slots=True)
class SearchMatch:
    id: str
    name: str
    detail: str = ""


@dataclass(frozen=True, slots=True)
class TableMatches:
    """`creatures` are the bestiary's, and `add_creature` is the offer that adds one, if any."""

    offers: tuple[OfferView, ...]
    characters: tuple[SearchMatch, ...]
    creatures: tuple[SearchMatch, ...]
    add_creature: OfferView | None
    scenes: tuple[SearchMatch, ...]
    pages: tuple[SearchMatch, ...]


def search_table(seat_context: SeatContext, query: str, actor_id: str = "") -> TableMatches:
    """Return the best matches for `query`, among only what the viewer may know.

    The actions are the viewer's own and those of one character: `actor_id` or, for the GM without
    one, the first in the party.
    """
    prefixes, viewer = split_words(query), seat_context.viewer

    def select_matches(matches: Iterable[SearchMatch]) -> tuple[SearchMatch, ...]:
        return _select_best(prefixes, (_index_item(match, match.name) for match in matches))

    characters = [c for c in seat_context.state.characters if viewer.can_see(c)]
    actors = [c for c in characters if viewer.can_control(c)]
    actor = min(actors, key=lambda c: (c.id != actor_id, c.npc), default=None)
    offers = list(_list_offers(seat_context, actor))
    add_creature = next((offer for _, offer in offers if offer.id == "add-creature"), None)
    creatures = (
        _select_best(prefixes, _index_creatures(seat_context.context.content))
        if add_creature
        else ()
    )
    scenes = seat_context.world.scenes if viewer.gm else ()
    pages = search_pages(seat_context.pages, query).matches[:MAX_MATCHES_PER_KIND]
    best_offers = _select_best(
        prefixes,
        (
            _index_item((owner_id, offer), offer.label, offer.group, *offer.rules)
            for owner_id, offer in offers
        ),
    )
    return TableMatches(
        tuple(build_offer_view(offer, owner_id) for owner_id, offer in best_offers),
        select_matches(SearchMatch(c.id, c.name) for c in characters),
        creatures,
        build_offer_view(add_creature) if add_creature and creatures else None,
        select_matches(SearchMatch(scene.id, scene.name) for scene in scenes),
        tuple(SearchMatch(page.id, page.title, page.excerpt) for page in pages),
    )


def _index_item(item: T, name: str, *details: str) -> _IndexEntry[T]:
    name_words = join_words(name)
    return item, name_words, name_words + join_words(" ".join(details))


@cache_weakly
def _index_creatures(content: Pack) -> list[_IndexEntry[SearchMatch]]:
    return [
        _index_item(SearchMatch(t.name, t.name, t.about), t.name, t.about)
        for t in content.creatures.values()
    ]


def _select_best(prefixes: list[str], entries: Iterable[_IndexEntry[T]]) -> tuple[T, ...]:
    """Return the items that match `prefixes`, those that match by their name alone first."""
    matches = (entry for entry in entries if has_prefixes(entry[2], prefixes))
    best = nsmallest(
        MAX_MATCHES_PER_KIND, matches, key=lambda entry: not has_prefixes(entry[1], prefixes)
    )
    return tuple(item for item, _, _ in best)


def _list_offers(seat_context: SeatContext, actor: Character | None) -> Iterator[tuple[str, Offer]]:
    """Yield `(actor_id, offer)` for each offer that has a button."""
    for owner in (None, actor) if actor else (None,):
        for list_offers in list_main_offers, list_secondary_offers:
            for offer in list_offers(seat_context, owner):
                if not (isinstance(offer, TableOffer) and offer.hide_button):
                    yield owner.id if owner else "", offer
