"""Spending mana, including 1 mana for a retry (a "second try") of a character's own roll."""

from collections.abc import Callable
from dataclasses import replace

from tablekeep.dice import odds
from tablekeep.games.arple.state import ArpleCharacter, ArplePlay, ArpleState
from tablekeep.rules.offers import Chance, Forecast


def offer_mana_retry(
    play: ArplePlay,
    roller: ArpleCharacter,
    purpose: str,
    forecast: Callable[[], Forecast] = Forecast,
) -> None:
    """Offer a retry of the last roll for `purpose`, if `roller` has mana.

    The first chance of `forecast()` must be that of an improvement. If it is 0, nothing is
    offered.
    """
    if roller.mana <= 0:
        return
    retry_forecast = forecast()
    if not retry_forecast.chances or retry_forecast.chances[0].probability:
        play.offer_retry(
            roller.id, purpose, f"Second try at the {purpose} (1 mana)", retry_forecast, ("Mana",)
        )


def offer_amount_retry(
    play: ArplePlay, roller: ArpleCharacter, purpose: str, notation: str, rolled: int
) -> None:
    """Offer a retry of `notation`, unless `rolled` is already its maximum."""
    if roller.mana and (probability := odds(notation).at_least(rolled + 1)):
        offer_mana_retry(
            play, roller, purpose, lambda: Forecast((Chance("A higher roll", probability),))
        )


def offer_harm_retry(
    play: ArplePlay, roller: ArpleCharacter, purpose: str, notation: str, rolled: int
) -> None:
    """Offer a retry of `notation`, which harms `roller`, unless `rolled` is its minimum."""
    if roller.mana and (probability := odds(notation).at_most(rolled - 1)):
        offer_mana_retry(
            play, roller, purpose, lambda: Forecast((Chance("A lower roll", probability),))
        )


def pay_for_retry(play: ArplePlay, state: ArpleState, character_id: str) -> ArpleState:
    roller = state[character_id]
    play.tell_about(
        roller,
        f"{roller.name} spends a point of mana on a second try.",
        redacted_text=f"{roller.name} has a second try.",
        rules=() if roller.stats_hidden else ("Mana",),
        tone="magic",
    )
    return state.replace_characters(replace(roller, mana=max(0, roller.mana - 1)))


def withhold_retry_mana(
    play: ArplePlay, before: ArpleCharacter, after: ArpleCharacter
) -> ArpleCharacter:
    """Return `after` without the mana that paid for second tries at this action.

    Payment precedes the action, so an action that refills the pool would otherwise refund it.
    """
    limit = max(before.mana, after.max_mana - play.paid_retry_counts[after.id])
    return replace(after, mana=limit) if after.mana > limit else after


def spend_mana(play: ArplePlay, spender: ArpleCharacter, amount: int) -> ArpleCharacter:
    if amount > spender.mana:
        play.refuse(f"That takes {amount} mana, and {spender.name} has {spender.mana}.")
    return replace(spender, mana=max(0, spender.mana - amount)) if amount else spender
