"""Public rolls of a new character's attributes, and the GM's permission to reroll."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tablekeep.games.arkana.content_models.values import ASSIGNABLE_ATTRIBUTES, ATTRIBUTES
from tablekeep.games.arkana.mechanics.formulas import ATTRIBUTE_DICE
from tablekeep.games.arkana.state import (
    ArkanaCharacter,
    ArkanaPlay,
    ArkanaState,
    ArkanaViewContext,
    AttributeRolls,
)
from tablekeep.rules.builder import CharacterDraft
from tablekeep.rules.context import Viewer
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.enumeration import compute_expected_value, outcomes
from tablekeep.rules.offers import Forecast, Offer
from tablekeep.rules.state import Character, replace_at_path
from tablekeep.rules.words import format_list

_RULE_TOPICS = ("Rolling attributes",)


def roll_attribute(dice: DiceSource, attribute: str) -> int:
    return dice.roll(
        ATTRIBUTE_DICE[attribute],
        "an attribute" if attribute in ASSIGNABLE_ATTRIBUTES else ATTRIBUTES[attribute],
    )


def add_roll_offer(view_context: ArkanaViewContext, draft: CharacterDraft) -> AttributeRolls | None:
    """Add the applicable roll or reroll offer to `draft`. Return the seat's rolls, if any."""
    viewer = view_context.viewer
    rolls = view_context.state.rolls.get(viewer.seat)
    make_roll_offer = partial(
        Offer,
        run=partial(_roll_attributes, viewer=viewer),
        forecast=_forecast_rolls,
        rules=_RULE_TOPICS,
    )
    if rolls is None:
        draft.add_offer(make_roll_offer("roll-attributes", "Roll your attributes"), required=True)
    elif viewer.gm or rolls.reroll_status == "allowed":
        draft.add_offer(make_roll_offer("roll-attributes", "Roll again"))
    else:
        refusal = "The GM has yet to answer." if rolls.reroll_status == "asked" else ""
        request_reroll = partial(_request_reroll, seat=viewer.seat)
        draft.add_offer(
            Offer(
                "ask-to-roll",
                "Ask to roll again",
                request_reroll,
                refusal=refusal,
                rules=_RULE_TOPICS,
            )
        )
    return rolls


def list_reroll_gm_offers(state: ArkanaState) -> Iterator[Offer]:
    for seat, rolls in state.rolls.items():
        if rolls.reroll_status == "asked":
            make_offer = partial(Offer, group=f"{rolls.player} asks to roll again", urgent=True)
            answer_request = partial(_answer_reroll_request, seat=seat)
            totals = ", ".join(map(str, rolls.totals))
            allow_reroll = partial(answer_request, allowed=True)
            yield make_offer(
                f"allow-roll:{seat}", "Allow it", allow_reroll, detail=totals, rules=_RULE_TOPICS
            )
            yield make_offer(
                f"refuse-roll:{seat}", "The dice stand", partial(answer_request, allowed=False)
            )


def get_assigned_totals(character: ArkanaCharacter) -> tuple[int, ...]:
    """Return the scores of the assignable attributes, in descending order."""
    scores = (character.scores[attribute] for attribute in ASSIGNABLE_ATTRIBUTES)
    return tuple(sorted(scores, reverse=True))


def consume_rolls(state: ArkanaState, seat: str, character: ArkanaCharacter) -> ArkanaState:
    """Remove the seat's rolls if `character` was built from them.

    A character from a file or a template leaves them, so that adding one is no way to reroll.
    """
    rolls = state.rolls.get(seat)
    if rolls is None or get_assigned_totals(character) != rolls.totals:
        return state
    remaining = {key: value for key, value in state.rolls.items() if key != seat}
    return replace(state, rolls=remaining)


def _forecast_rolls() -> Forecast:
    def format_mean(attribute: str) -> str:
        return f"{float(compute_expected_value(outcomes(roll_attribute, attribute), int)):g}"

    return Forecast(
        lines=(
            f"Seven totals of {ATTRIBUTE_DICE['AGL']} to place as you like, "
            f"{format_mean('AGL')} on average.",
            *(
                f"{name}: {ATTRIBUTE_DICE[attribute]}, {format_mean(attribute)} on average."
                for attribute, name in ATTRIBUTES.items()
                if attribute not in ASSIGNABLE_ATTRIBUTES
            ),
        )
    )


def _roll_attributes(play: ArkanaPlay, state: ArkanaState, viewer: Viewer) -> ArkanaState:
    dice = play.dice.by(Character(name=viewer.name))
    totals = sorted(
        (roll_attribute(dice, attribute) for attribute in ASSIGNABLE_ATTRIBUTES), reverse=True
    )
    again_text = " again" if viewer.seat in state.rolls else ""
    totals_text = format_list(map(str, totals))
    text = f"{viewer.name} rolls{again_text} for a new character: {totals_text} to place."
    play.tell(text, rules=_RULE_TOPICS)
    fixed_scores = {
        attribute: roll_attribute(dice, attribute)
        for attribute in ATTRIBUTES
        if attribute not in ASSIGNABLE_ATTRIBUTES
    }
    fixed_text = format_list(
        f"{ATTRIBUTES[attribute]} {score}" for attribute, score in fixed_scores.items()
    )
    play.tell(f"{viewer.name} rolls {fixed_text}.", rules=_RULE_TOPICS)
    rolls = AttributeRolls(player=viewer.name, totals=tuple(totals), fixed_scores=fixed_scores)
    return replace(state, rolls={**state.rolls, viewer.seat: rolls})


def _request_reroll(play: ArkanaPlay, state: ArkanaState, seat: str) -> ArkanaState:
    play.tell(
        f"{state.rolls[seat].player} asks to roll their attributes again.", rules=_RULE_TOPICS
    )
    return replace_at_path(state, ("rolls", seat, "reroll_status"), "asked")


def _answer_reroll_request(
    play: ArkanaPlay, state: ArkanaState, seat: str, allowed: bool
) -> ArkanaState:
    player = state.rolls[seat].player
    text = f"The GM lets {player} roll again." if allowed else f"{player}’s rolls stand."
    play.tell(text, rules=_RULE_TOPICS)
    return replace_at_path(state, ("rolls", seat, "reroll_status"), "allowed" if allowed else "no")
