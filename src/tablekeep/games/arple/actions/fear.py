"""The GM's call for a test of fear."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from tablekeep.games.arple.actions.fields import MODIFIER, make_party_field
from tablekeep.games.arple.actions.mana import offer_harm_retry, offer_mana_retry
from tablekeep.games.arple.mechanics.conditions import OUT_OF_ACTION, PANICKED, clear_aim, is_out
from tablekeep.games.arple.mechanics.fear import (
    FEAR_PURPOSE,
    FEAR_ROUNDS,
    compute_fear_target,
    roll_fear,
)
from tablekeep.games.arple.state import ArplePlay, ArpleState, ArpleViewContext
from tablekeep.games.arple.views.messages import format_attribute_target
from tablekeep.rules.enumeration import outcomes
from tablekeep.rules.offers import Chance, Forecast, Offer, make_empty_forecast
from tablekeep.rules.words import counted

RULES = ("Fear",)
ROUNDS_PURPOSE = "rounds of fear"


def _forecast_fear(target: int) -> Forecast:
    probabilities = outcomes(roll_fear, target)
    return Forecast(
        (
            Chance("Stand firm", probabilities.get("steady", Fraction(0))),
            Chance("Faint", probabilities.get("faint", Fraction(0)), "bad"),
        )
    )


def _forecast_group(
    view_context: ArpleViewContext, who: tuple[str, ...], modifier: int
) -> Forecast:
    chances = []
    for character in (view_context.state[character_id] for character_id in who):
        target = compute_fear_target(character, view_context.context, modifier)
        chance = _forecast_fear(target.value).chances[0]
        chances.append(replace(chance, label=f"{character.name} stands firm"))
    return Forecast(tuple(chances))


def _test_fear(
    play: ArplePlay, state: ArpleState, who: tuple[str, ...], modifier: int
) -> ArpleState:
    for character in [state[character_id] for character_id in who]:
        dice, target = (
            play.dice.by(character),
            compute_fear_target(character, play.context, modifier),
        )
        outcome, text = roll_fear(dice, target.value), f"{character.name} stands firm."
        if outcome != "steady":
            rounds = dice.roll(FEAR_ROUNDS, ROUNDS_PURPOSE)
            condition, verb = (
                (PANICKED, "panics") if outcome == "panic" else (OUT_OF_ACTION, "faints")
            )
            text = f"{character.name} {verb}, for {counted(rounds, 'round')}."
            state = state.add_condition(clear_aim(character), condition, rounds)
        play.tell_about(
            character,
            text,
            redacted_text=text,
            calculation=[format_attribute_target(target)],
            rules=RULES,
            tone="good" if outcome == "steady" else "bad",
        )
        if outcome != "steady":
            offer_harm_retry(play, character, ROUNDS_PURPOSE, FEAR_ROUNDS, rounds)
            offer_mana_retry(play, character, FEAR_PURPOSE, partial(_forecast_fear, target.value))
    return state


def list_fear_offers(view_context: ArpleViewContext) -> Iterator[Offer]:
    if standing := [
        character for character in view_context.state.characters if not is_out(character)
    ]:
        yield Offer(
            "test-fear",
            "Call for a test of fear",
            _test_fear,
            fields=(make_party_field(standing), MODIFIER),
            forecast=partial(_forecast_group, view_context),
            preview_forecast=make_empty_forecast,
            detail="Composure, against panic or a faint",
            group="Tests",
            rules=RULES,
        )
