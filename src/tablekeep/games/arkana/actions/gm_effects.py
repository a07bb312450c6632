"""Damage, healing and conditions that the GM applies, for a spell or any other cause."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from operator import le
from typing import Any

from tablekeep.games.arkana.actions import health
from tablekeep.games.arkana.actions.turns import COMBAT
from tablekeep.games.arkana.content_models.values import MAX_CONDITION_TURNS
from tablekeep.games.arkana.mechanics import rolls
from tablekeep.games.arkana.mechanics.derived_stats import compute_stats
from tablekeep.games.arkana.pack_schema import ArkanaPack
from tablekeep.games.arkana.state import (
    ArkanaCharacter,
    ArkanaContext,
    ArkanaPlay,
    ArkanaState,
    ArkanaViewContext,
)
from tablekeep.games.arkana.views.effect_descriptions import describe_modifiers
from tablekeep.rules.combat.gm_effects import (
    CUSTOM_CONDITION_FIELD,
    GmEffects,
    format_condition,
    make_who_field,
    resolve_condition_name,
    roll_healing,
)
from tablekeep.rules.enumeration import chance_that, compute_expected_value, outcomes
from tablekeep.rules.fields import Field, Option, make_choice_field
from tablekeep.rules.offers import Chance, Forecast, Offer
from tablekeep.rules.validation.field_types import validate_damage_dice

CharacterIds = tuple[str, ...]

_DICE_FIELD = Field(
    "dice", "dice", "Dice", "2d10", required=True, help="One roll serves for everyone."
)
_ARMOUR_FIELD = Field("toggle", "armour", "Armour protects", False)
_TURNS_FIELD = Field(
    "number",
    "turns",
    "For how many turns",
    3,
    high=MAX_CONDITION_TURNS,
    help="0 lasts until you lift it.",
)


class ArkanaGmEffects(GmEffects[ArkanaCharacter, ArkanaState, ArkanaPack]):
    def apply_damage(
        self,
        play: ArkanaPlay,
        state: ArkanaState,
        victim: ArkanaCharacter,
        total: int,
        values: Mapping[str, Any],
    ) -> ArkanaState:
        hit = rolls.apply_armour(total, _get_protection(victim, play.context, values["armour"]))
        return state.replace_characters(health.apply_damage(play, victim, hit))

    def apply_healing(
        self, play: ArkanaPlay, state: ArkanaState, patient: ArkanaCharacter, points: int
    ) -> ArkanaState:
        return state.replace_characters(health.apply_healing(play, patient, points))

    def log_condition_added(
        self, play: ArkanaPlay, character: ArkanaCharacter, condition: str, turns: int
    ) -> None:
        text = f"{character.name} is {format_condition(condition, turns)}."
        play.tell(text, rules=("Conditions",), tone="magic", about=(character,))

    def log_condition_removed(
        self, play: ArkanaPlay, character: ArkanaCharacter, condition: str
    ) -> None:
        text = f"{character.name} is no longer {condition.lower()}."
        play.tell(text, rules=("Conditions",), about=(character,))


def list_effect_offers(
    view_context: ArkanaViewContext,
    candidates: Sequence[ArkanaCharacter],
    default_ids: CharacterIds,
    finish_action: Callable[[ArkanaPlay, ArkanaState], ArkanaState] = COMBAT.reconcile_fight,
    luck_bonus: int = 0,
) -> Iterator[Offer]:
    """Yield the offers to damage, heal or add a condition to a selection of `candidates`.

    `default_ids` is the initial selection. `finish_action` runs after the effect is applied.
    `luck_bonus`, which is the caster's, is added to the dice.
    """
    state, context = view_context.state, view_context.context
    who_field = make_who_field(candidates, default_ids)
    effects = ArkanaGmEffects(COMBAT, finish_action)

    def add_luck(dice: str) -> str:
        dice = validate_damage_dice("Dice", dice)
        return f"({dice}){luck_bonus:+}" if luck_bonus else dice

    yield Offer(
        "damage",
        "Deal damage",
        lambda play, state, who, dice, armour: effects.deal_damage(
            play, state, who, add_luck(dice), armour=armour
        ),
        fields=(who_field, _DICE_FIELD, _ARMOUR_FIELD),
        forecast=lambda who, dice, armour: _forecast_damage(
            state, context, who, add_luck(dice), armour
        ),
        rules=("Injury points",),
    )
    yield Offer(
        "heal",
        "Heal by magic",
        lambda play, state, who, dice: effects.restore_health(play, state, who, add_luck(dice)),
        fields=(who_field, _DICE_FIELD),
        forecast=lambda who, dice: _forecast_healing(state, context, who, add_luck(dice)),
        rules=("Magical healing",),
    )
    options = tuple(
        Option(definition.name, definition.name, describe_modifiers(definition) or definition.about)
        for definition in context.content.conditions.values()
    )
    condition_field = make_choice_field("condition", "Condition", options)
    yield Offer(
        "afflict",
        "Add a condition",
        lambda play, state, who, condition, custom, turns: effects.add_condition(
            play,
            state,
            who,
            resolve_condition_name(condition, custom, context.content.conditions),
            turns,
        ),
        fields=(who_field, condition_field, CUSTOM_CONDITION_FIELD, _TURNS_FIELD),
        rules=("Conditions",),
    )


def list_effect_tools(view_context: ArkanaViewContext) -> Iterator[Offer]:
    characters, group = view_context.state.characters, "Harm and healing"
    if candidates := [character for character in characters if not character.inactive]:
        for offer in list_effect_offers(view_context, candidates, ()):
            yield replace(offer, group=group)
        yield from ArkanaGmEffects(COMBAT).list_group_removal_offers(
            candidates, group, ("Conditions",)
        )


def list_condition_removal_offers(character: ArkanaCharacter) -> Iterator[Offer]:
    return ArkanaGmEffects(COMBAT).list_removal_offers(character, "lift", "Conditions")


def _get_protection(
    character: ArkanaCharacter, context: ArkanaContext, armour_applies: bool
) -> int:
    return compute_stats(character, context).protection if armour_applies else 0


def _forecast_damage(
    state: ArkanaState, context: ArkanaContext, who: CharacterIds, dice: str, armour: bool
) -> Forecast:
    chances, lines = [], []
    for victim in map(state.__getitem__, who):
        hits = outcomes(
            rolls.roll_damage,
            dice,
            0,
            _get_protection(victim, context, armour),
        )
        damage_probabilities = {hit.damage: probability for hit, probability in hits.items()}
        incapacitation_probability = chance_that(
            damage_probabilities, partial(le, victim.injury_points)
        )
        chances.append(Chance(f"{victim.name} falls", incapacitation_probability, "bad"))
        mean_damage = float(compute_expected_value(damage_probabilities, int))
        lines.append(f"{victim.name} takes {mean_damage:.1f} on average.")
    return Forecast(tuple(chances), tuple(lines))


def _forecast_healing(
    state: ArkanaState, context: ArkanaContext, who: CharacterIds, dice: str
) -> Forecast:
    healing_probabilities = outcomes(roll_healing, dice)
    chances = (
        Chance(
            f"{character.name} regains all IP",
            chance_that(
                healing_probabilities, partial(le, health.count_lost_points(character, context))
            ),
        )
        for character in map(state.__getitem__, who)
        if not character.dead
    )
    mean_points = float(compute_expected_value(healing_probabilities, int))
    return Forecast(tuple(chances), (f"{mean_points:.1f} IP on average.",))
