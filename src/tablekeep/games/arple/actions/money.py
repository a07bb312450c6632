"""Income, payments and loot, and Body Building's upkeep of 10% of income."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tablekeep.games.arple.actions.fields import (
    make_money_field,
    make_party_field,
)
from tablekeep.games.arple.content_models.values import MAX_MONEY
from tablekeep.games.arple.mechanics.inventory import format_money
from tablekeep.games.arple.mechanics.traits import find_body_building, set_body_building
from tablekeep.games.arple.state import (
    BODY_BUILDING,
    ArpleCharacter,
    ArplePlay,
    ArpleState,
    ArpleViewContext,
    BodyBuildingUpkeep,
)
from tablekeep.rules.offers import Forecast, Offer
from tablekeep.rules.play import changing
from tablekeep.rules.wallet import Wallet, split_amount
from tablekeep.rules.words import format_list

WALLET: Wallet[ArpleCharacter] = Wallet(
    get_balance=lambda character: character.money,
    set_balance=lambda character, balance: replace(character, money=balance),
    max_balance=MAX_MONEY,
    format_price=format_money,
    format_balance=format_money,
)


def compute_upkeep(character: ArpleCharacter, income: int) -> int:
    return income // 10 if find_body_building(character) else 0


def earn_income(play: ArplePlay, earner: ArpleCharacter, income: int) -> ArpleCharacter:
    due, upkeep = compute_upkeep(earner, income), earner.upkeep
    if not due:
        return WALLET.add_money(earner, income)
    if upkeep.withholding:
        text = f"{earner.name} withholds the {format_money(due)} that Body Building is due."
        play.tell_about(earner, text, rules=(BODY_BUILDING,), tone="warn")
        owed = min(MAX_MONEY, upkeep.owed + due)
        return replace(WALLET.add_money(earner, income), upkeep=replace(upkeep, owed=owed))
    play.tell_about(
        earner,
        f"Body Building takes {format_money(due)} from {earner.name}.",
        rules=(BODY_BUILDING,),
    )
    return _clear_upkeep_debt(play, WALLET.add_money(earner, income - due))


def _clear_upkeep_debt(play: ArplePlay, payer: ArpleCharacter) -> ArpleCharacter:
    if not payer.has_trait(BODY_BUILDING):
        text = f"{payer.name} is paying again, and has the benefits of Body Building back."
        play.tell_about(payer, text, rules=(BODY_BUILDING,), tone="good")
    return set_body_building(replace(payer, upkeep=BodyBuildingUpkeep()), play.context, active=True)


def _withhold_upkeep(play: ArplePlay, payer: ArpleCharacter) -> ArpleCharacter:
    text = f"{payer.name} will withhold the tenth for Body Building."
    play.tell_about(payer, text, rules=(BODY_BUILDING,), tone="warn")
    return replace(payer, upkeep=replace(payer.upkeep, withholding=True))


def _resume_upkeep(play: ArplePlay, payer: ArpleCharacter) -> ArpleCharacter:
    owed = payer.upkeep.owed
    if owed > payer.money:
        text = (
            f"{payer.name} cannot find the {format_money(owed)} owed, but will pay the next tenth."
        )
        play.tell_about(payer, text, rules=(BODY_BUILDING,))
        return replace(payer, upkeep=replace(payer.upkeep, withholding=False))
    arrears = f", beginning with the {format_money(owed)} owed" if owed else ""
    play.tell_about(
        payer, f"{payer.name} pays for Body Building again{arrears}.", rules=(BODY_BUILDING,)
    )
    return _clear_upkeep_debt(play, WALLET.pay_price(play, payer, owed))


def _spend_money(play: ArplePlay, spender: ArpleCharacter, amount: int) -> ArpleCharacter:
    spender = WALLET.pay_price(play, spender, amount)
    play.tell_about(spender, f"{spender.name} spends {format_money(amount)}.", rules=("Money",))
    return spender


def list_money_offers(view_context: ArpleViewContext, actor: ArpleCharacter) -> Iterator[Offer]:
    make_offer = partial(Offer, group="Money and goods", rules=("Money",))
    amount = make_money_field("amount", "How much, in P", 1, minimum=1)
    if actor.money:
        yield make_offer("spend", "Spend money", changing(actor.id, _spend_money), fields=(amount,))
    if not find_body_building(actor):
        return
    make_offer = partial(Offer, group="Traits", rules=(BODY_BUILDING,))
    if actor.upkeep != BodyBuildingUpkeep():
        owed = f"{format_money(actor.upkeep.owed)} owed"
        yield make_offer(
            "pay-dues", "Pay for Body Building", changing(actor.id, _resume_upkeep), detail=owed
        )
    if not actor.upkeep.withholding:
        yield make_offer(
            "withhold-dues", "Withhold the tenth", changing(actor.id, _withhold_upkeep)
        )


def _distribute_loot(
    play: ArplePlay, state: ArpleState, amount: int, who: tuple[str, ...]
) -> ArpleState:
    shares, recipients = split_amount(amount, who), [state[character_id] for character_id in who]
    parts = format_list(
        f"{format_money(shares[recipient.id])} to {recipient.name}" for recipient in recipients
    )
    text = (
        f"{format_money(amount)} is shared out: {parts}."
        if len(who) > 1
        else f"The GM gives {parts}."
    )
    play.tell(text, rules=("Money",), tone="good", about=recipients)
    play.record_event("loot", f"Paid out: {parts}.", about=recipients)
    return state.replace_characters(
        *(earn_income(play, recipient, shares[recipient.id]) for recipient in recipients)
    )


def _forecast_loot(state: ArpleState, amount: int, who: tuple[str, ...]) -> Forecast:
    lines = []
    for character_id, share in split_amount(amount, who).items():
        recipient = state[character_id]
        due = 0 if recipient.upkeep.withholding else compute_upkeep(recipient, share)
        upkeep_text = f", less {format_money(due)} for Body Building" if due else ""
        lines.append(f"{recipient.name}: {format_money(share)}{upkeep_text}.")
    return Forecast(lines=tuple(lines))


def make_loot_offer(state: ArpleState) -> Offer:
    return Offer(
        "loot",
        "Share out loot or pay",
        _distribute_loot,
        fields=(
            make_money_field("amount", "In all, in P", 100, minimum=1),
            make_party_field(state.characters),
        ),
        forecast=partial(_forecast_loot, state),
        group="Between fights",
        rules=("Money",),
    )
