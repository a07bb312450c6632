"""ARPLE's House defaults for the GM's decisions."""

from collections.abc import Collection, Iterator

from tablekeep.games.arple.actions import (
    check_requests,
    effect_timers,
    health,
    mishaps,
    procurement,
    trait_grants,
)
from tablekeep.games.arple.actions.event_rules import ArpleEventRules
from tablekeep.games.arple.actions.possessions import INVENTORY
from tablekeep.games.arple.content_models.values import MAX_MONEY
from tablekeep.games.arple.mechanics.conditions import DEAD, FLED, SURRENDERED, is_out
from tablekeep.games.arple.pack_schema import ArplePack
from tablekeep.games.arple.state import (
    ArpleCharacter,
    ArplePlay,
    ArpleState,
    ArpleViewContext,
    ProcurementRequest,
)
from tablekeep.rules.gm_defaults import RULES, GmDefaults, Ruling, make_ruling

RARE_GOODS_PRICE_FACTOR = 2
MIN_RARE_GOODS_PRICE = 100


class ArpleGmDefaults(GmDefaults[ArpleCharacter, ArpleState, ArplePack]):
    def list_rulings(
        self, view_context: ArpleViewContext, auto_ids: Collection[str]
    ) -> Iterator[Ruling]:
        state = view_context.state
        yield from _list_price_rulings(view_context)
        if not state.requests:
            return
        for offer in mishaps.list_mishap_offers(view_context):
            if offer.id.startswith("mishap:"):
                yield make_ruling(offer)
        quotes = {offer.id: offer for offer in procurement.list_gm_procurement_offers(view_context)}
        for request in state.list_requests(ProcurementRequest):
            if request.price is None:
                price = _get_rare_goods_price(view_context.context.content, request.item)
                yield make_ruling(quotes[f"quote:{request.asker_id}"], price=price)
        for key in auto_ids:
            yield from map(
                make_ruling, check_requests.list_request_offers(view_context, state[key])
            )

    def award_advancement(self, play: ArplePlay, state: ArpleState) -> ArpleState:
        return ArpleEventRules().award_advancement(play, state, 1)

    def conclude_fight(self, play: ArplePlay, state: ArpleState) -> ArpleState:
        for character in state.characters:
            if character.in_party or not is_out(character):
                state = effect_timers.pass_rounds(
                    play, state, character.id, effect_timers.MAX_ROUNDS
                )
        return state

    def revive_party(self, play: ArplePlay, state: ArpleState) -> ArpleState:
        for member in state.party:
            if is_out(member) and not member.has_condition(DEAD):
                state = state.replace_characters(member.remove_conditions(FLED, SURRENDERED))
                text = f"{member.name} rejoins the party."
                if member.health <= 0:
                    state = health.restore_health(play, state, member.id, 1 - member.health)
                    text = f"{member.name} comes round, with 1 health."
                play.tell(text, rules=RULES)
        return state


def _list_price_rulings(view_context: ArpleViewContext) -> Iterator[Ruling]:
    """Accept each trait at its suggested cost, or refuse it if the character cannot pay that."""
    offers = list(trait_grants.list_pricing_offers(view_context))
    for price_offer, refuse_offer in zip(offers[::2], offers[1::2], strict=True):
        assert price_offer.forecast is not None
        forecast = price_offer.forecast(**{f.name: f.default for f in price_offer.fields})
        yield make_ruling(refuse_offer if forecast.refusal else price_offer)


def _get_rare_goods_price(content: ArplePack, item: str) -> int:
    listing = INVENTORY.find_listing(content, item)
    price = RARE_GOODS_PRICE_FACTOR * (listing.price or 0) if listing else 0
    return min(MAX_MONEY, max(MIN_RARE_GOODS_PRICE, price))
