"""The light level, and the GM's secret rolls of the party's senses."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from tablekeep.games.arkana.actions.checks import MODIFIER_FIELD
from tablekeep.games.arkana.mechanics import rolls
from tablekeep.games.arkana.mechanics.derived_stats import compute_stats
from tablekeep.games.arkana.state import (
    ArkanaCharacter,
    ArkanaPlay,
    ArkanaState,
    ArkanaViewContext,
    Light,
)
from tablekeep.geometry.model import Lighting
from tablekeep.rules.enumeration import chance_that, outcomes
from tablekeep.rules.fields import Field, Option
from tablekeep.rules.offers import Chance, Forecast, Offer
from tablekeep.rules.words import format_list

SENSE_LABELS = {"hearing": "Hearing", "smell": "Smell and taste"}
LIGHT_OPTIONS = {
    "day": Option("day", "Daylight", "Everyone has their day vision."),
    "dim": Option("dim", "A little light", "Moon or stars: night vision."),
    "dark": Option("dark", "Total darkness", "Nobody sees anything that is not lit."),
}
LIGHTING_BY_LIGHT: dict[Light, Lighting] = {"day": "bright", "dim": "dim", "dark": "dark"}
LIGHT_FIELD = Field(
    "choice", "light", "Light", "day", options=tuple(LIGHT_OPTIONS.values()), rule="Vision"
)

_SENSE_ROLL_FIELDS = (
    Field(
        "choice",
        "sense",
        "Sense",
        "hearing",
        options=tuple(Option(*item) for item in SENSE_LABELS.items()),
    ),
    Field("text", "text", "Whisper this to whoever notices", "", help="The rest learn nothing."),
    MODIFIER_FIELD,
)


def get_effective_light(view_context: ArkanaViewContext) -> Light:
    """Return the darker of the table's light and the map's."""
    lighting = view_context.board.lighting
    return view_context.state.light if lighting == "bright" else lighting


def list_perception_gm_offers(view_context: ArkanaViewContext) -> Iterator[Offer]:
    def forecast_senses(sense: str, text: str, modifier: int) -> Forecast:
        chances, all_fail_probability = [], Fraction(1)
        for character in _list_conscious_party(view_context.state):
            results = outcomes(
                rolls.roll_sense,
                compute_stats(character, view_context.context).sense_percents[sense] + modifier,
            )
            chances.append(
                Chance(character.name, chance_that(results, lambda result: result.passed), "plain")
            )
            all_fail_probability *= 1 - chances[-1].probability
        return Forecast((Chance("Someone notices", 1 - all_fail_probability), *chances))

    if _list_conscious_party(view_context.state):
        yield Offer(
            "senses",
            "Roll their senses in secret",
            _roll_senses,
            fields=_SENSE_ROLL_FIELDS,
            forecast=forecast_senses,
            group="The party",
            rules=("Hearing and smell",),
        )
    light_field = replace(LIGHT_FIELD, default=view_context.state.light)
    yield Offer(
        "light",
        "Change the light",
        _set_light,
        fields=(light_field,),
        detail="A darker map prevails" if view_context.board.game_map else "",
        group="The party",
        rules=("Vision",),
    )


def _list_conscious_party(state: ArkanaState) -> list[ArkanaCharacter]:
    return [character for character in state.party if not character.is_down]


def _roll_senses(
    play: ArkanaPlay, state: ArkanaState, sense: str, text: str, modifier: int
) -> ArkanaState:
    noticing, calculation = [], []
    for character in _list_conscious_party(state):
        percent = compute_stats(character, play.context).sense_percents[sense] + modifier
        result = rolls.roll_sense(play.dice.by(character).as_secret, percent, sense)
        calculation.append(f"{character.name}: {result.face} against {percent}")
        if result.passed:
            noticing.append(character)
    names = format_list(character.name for character in noticing) or "nobody"
    verb = "notice" if len(noticing) > 1 else "notices"
    summary = f"{SENSE_LABELS[sense]}, in secret: {names} {verb}."
    play.whisper(summary, calculation=calculation, rules=("Hearing and smell",))
    for character in noticing if text else ():
        play.whisper(f"{character.name} notices: {text}", to=(character.id,), tone="warn")
    return state


def _set_light(play: ArkanaPlay, state: ArkanaState, light: Light) -> ArkanaState:
    play.tell(f"{LIGHT_OPTIONS[light].label}. {LIGHT_OPTIONS[light].help}", rules=("Vision",))
    return replace(state, light=light)
