"""The Go-To Guy: a player requests an item, the GM prices it, and 1 purchase in 10 is a dud."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tablekeep.games.arple.actions.fields import MODIFIER, make_money_field
from tablekeep.games.arple.actions.money import WALLET
from tablekeep.games.arple.mechanics import inventory
from tablekeep.games.arple.mechanics.inventory import format_money
from tablekeep.games.arple.mechanics.item_use import UNTRIED_SUFFIX
from tablekeep.games.arple.mechanics.traits import roll_goods_quality
from tablekeep.games.arple.state import (
    GO_TO_GUY,
    ArpleCharacter,
    ArplePlay,
    ArpleState,
    ArpleViewContext,
    Dud,
    ProcurementRequest,
)
from tablekeep.games.arple.views.messages import list_modifier_lines
from tablekeep.rules.enumeration import chance_that, outcomes
from tablekeep.rules.fields import Field
from tablekeep.rules.inventory import draw_dud_count
from tablekeep.rules.offers import Chance, Forecast, Offer
from tablekeep.rules.views import AwaitedInput
from tablekeep.rules.words import find_name

RULES = (GO_TO_GUY,)


def is_procured(item: str) -> bool:
    """Return whether `item` is untried. Duds and working goods both end in the suffix."""
    return item.endswith(UNTRIED_SUFFIX)


def use_procured_item(
    play: ArplePlay, state: ArpleState, character_id: str, item: str
) -> ArpleState:
    user, name = inventory.remove_item(state[character_id], item), item.removesuffix(UNTRIED_SUFFIX)
    after = discard_duds(play, state, character_id, item, 1)
    if after.duds != state.duds:
        play.tell_about(
            user, f"{user.name} tries {name}, and it is a dud!", rules=RULES, tone="bad"
        )
        return after.replace_characters(user)
    play.tell_about(user, f"{user.name} tries {name}, and it works.", rules=RULES, tone="good")
    return state.replace_characters(inventory.add_item(user, play.context.content, name))


def discard_duds(
    play: ArplePlay, state: ArpleState, character_id: str, item: str, count: int
) -> ArpleState:
    """Discard the duds among `count` of `item`. Call this before the items are removed."""
    duds, dud = list(state.duds), Dud(character_id, item)
    owned_count = state[character_id].gear.get(item, 0)
    for _ in range(draw_dud_count(play.dice, owned_count, duds.count(dud), count)):
        duds.remove(dud)
    return replace(state, duds=tuple(duds))


def _request_item(play: ArplePlay, state: ArpleState, character_id: str, item: str) -> ArpleState:
    inventory.validate_item_name(item)
    play.tell_about(
        state[character_id], f"{state[character_id].name} asks around for {item}.", rules=RULES
    )
    return play.open_request(state, ProcurementRequest(asker_id=character_id, item=item))


def _set_price(
    play: ArplePlay, state: ArpleState, request: ProcurementRequest, price: int
) -> ArpleState:
    buyer = state[request.asker_id]
    play.tell_about(
        buyer, f"{buyer.name} can have {request.item} for {format_money(price)}.", rules=RULES
    )
    return state.replace_request(replace(request, asked_id=buyer.id, price=price))


def _cancel_request(play: ArplePlay, state: ArpleState, request: ProcurementRequest) -> ArpleState:
    buyer = state[request.asker_id]
    play.tell_about(buyer, f"{buyer.name} comes away without {request.item}.", rules=RULES)
    return state.close_requests([request])


def _pay_for_item(
    play: ArplePlay, state: ArpleState, request: ProcurementRequest, price: int, modifier: int
) -> ArpleState:
    buyer, item = (
        WALLET.pay_price(play, state[request.asker_id], price),
        request.item + UNTRIED_SUFFIX,
    )
    item = find_name(item, buyer.gear) or item
    buyer = inventory.add_item(buyer, play.context.content, item)
    play.tell_about(
        buyer, f"{buyer.name} pays {format_money(price)} for {request.item}.", rules=RULES
    )
    if roll_goods_quality(play.dice, modifier):
        text = f"{buyer.name}’s {request.item} is sound."
        play.whisper(text, calculation=list_modifier_lines(modifier), rules=RULES)
    else:
        text = f"{buyer.name}’s {request.item} is a dud, as will show when it is used."
        play.whisper(text, calculation=list_modifier_lines(modifier), rules=RULES, tone="warn")
        state = replace(state, duds=(*state.duds, Dud(buyer.id, item)))
    return state.replace_characters(buyer).close_requests([request])


def _forecast_purchase(modifier: int) -> Forecast:
    return Forecast((Chance("Not a dud", chance_that(outcomes(roll_goods_quality, modifier))),))


def list_procurement_offers(
    view_context: ArpleViewContext, actor: ArpleCharacter
) -> Iterator[Offer]:
    make_offer = partial(Offer, group="Traits", rules=RULES)
    request = next(
        (
            request
            for request in view_context.state.list_requests(ProcurementRequest)
            if request.asker_id == actor.id
        ),
        None,
    )
    if request is None:
        if actor.has_trait(GO_TO_GUY) and view_context.state.fight is None:
            item = Field("text", "item", "What you are after", "", required=True)
            yield make_offer(
                "procure",
                "Find rare goods",
                partial(_request_item, character_id=actor.id),
                fields=(item,),
            )
        return
    if request.price is not None:
        yield make_offer(
            "pay-for-goods",
            f"Pay {format_money(request.price)} for {request.item}",
            partial(_pay_for_item, request=request, price=request.price),
            fields=(MODIFIER,),
            forecast=_forecast_purchase,
            refusal=WALLET.get_payment_refusal(actor, request.price),
            urgent=True,
        )
    yield make_offer(
        "drop-errand", f"Do without {request.item}", partial(_cancel_request, request=request)
    )


def list_gm_procurement_offers(view_context: ArpleViewContext) -> Iterator[Offer]:
    make_offer = partial(Offer, group="Requests", rules=RULES)
    help_text = "Make it steep enough that more than two errands an adventure would hurt."
    price = replace(make_money_field("price", "Price in P", 100), help=help_text)
    for request in view_context.state.list_requests(ProcurementRequest):
        if request.price is None:
            subject = f"{request.item} for {view_context.state[request.asker_id].name}"
            run = partial(_set_price, request=request)
            yield make_offer(
                f"quote:{request.asker_id}", f"Price {subject}", run, fields=(price,), urgent=True
            )
            yield make_offer(
                f"deny:{request.asker_id}",
                f"Refuse {subject}",
                partial(_cancel_request, request=request),
            )


def list_awaited_purchases(view_context: ArpleViewContext) -> Iterator[AwaitedInput]:
    for request in view_context.state.list_requests(ProcurementRequest):
        buyer = view_context.state[request.asker_id]
        if view_context.viewer.can_see(buyer) and view_context.viewer.can_see_stats(buyer):
            if request.price is None:
                yield AwaitedInput("", f"to name a price for {request.item}")
            else:
                yield AwaitedInput(request.asker_id, f"to decide on {request.item}")
