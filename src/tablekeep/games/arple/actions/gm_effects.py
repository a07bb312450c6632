"""Damage, healing and conditions that the GM applies directly."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from tablekeep.games.arple.actions import health
from tablekeep.games.arple.actions.effect_fields import MODIFIERS
from tablekeep.games.arple.actions.turns import COMBAT
from tablekeep.games.arple.effect_model import Effect
from tablekeep.games.arple.effect_schema import MAX_EFFECT_DAYS
from tablekeep.games.arple.mechanics import combat_stats, conditions, status_effects
from tablekeep.games.arple.mechanics.active_effects import add_lasting_effect
from tablekeep.games.arple.mechanics.conditions import FRENZIED, SURPRISED, update_combat_state
from tablekeep.games.arple.mechanics.damage import DamageProfile, build_hit, compute_damage
from tablekeep.games.arple.mechanics.derived_stats import normalize_damage_types
from tablekeep.games.arple.mechanics.modifier_parser import parse_modifiers
from tablekeep.games.arple.pack_schema import ArpleContext, ArplePack
from tablekeep.games.arple.state import ArpleCharacter, ArplePlay, ArpleState, ArpleViewContext
from tablekeep.games.arple.views.effect_descriptions import describe_effect
from tablekeep.games.arple.views.messages import get_damage_tone
from tablekeep.rules.combat.gm_effects import (
    CUSTOM_CONDITION_FIELD,
    GmEffects,
    format_condition,
    make_who_field,
    resolve_condition_name,
)
from tablekeep.rules.fields import Field, Option, make_options
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.offers import Forecast, Offer
from tablekeep.rules.words import find_name

RULES = ("Conditions",)
GROUP = "GM effects"
TOOLS_GROUP = "Harm and healing"

_CONDITION_OPTIONS = make_options(
    *sorted(conditions.TEMPORARY_CONDITIONS, key=lambda name: name == FRENZIED),
    *conditions.ELIMINATING_CONDITIONS,
)
_TURNS = Field(
    "number", "turns", "For how many turns", 1, high=99, help="0 lasts until it is removed."
)
_DAYS = Field(
    "number", "days", "Or for how many days", 0, high=MAX_EFFECT_DAYS, rule="Effects", tucked=True
)
_FIXED_DURATIONS = {
    **dict.fromkeys(conditions.ELIMINATING_CONDITIONS, 0),
    conditions.BURNING: 0,
    conditions.KNOCKED_DOWN: 0,
    conditions.PINNED: 0,
    SURPRISED: 1,
}
_AMOUNT = Field("dice", "amount", "How much", "1d6", required=True, help="A number, or dice.")
_DAMAGE_FIELDS = (
    _AMOUNT,
    Field("toggle", "armour", "Armour counts", False),
    Field("text", "harm", "Kind of harm", "", help="Such as fire, for Superhuman Resistance."),
)


class ArpleGmEffects(GmEffects[ArpleCharacter, ArpleState, ArplePack]):
    def apply_damage(
        self,
        play: ArplePlay,
        state: ArpleState,
        victim: ArpleCharacter,
        total: int,
        values: Mapping[str, Any],
    ) -> ArpleState:
        harm = values["harm"]
        damage_profile = DamageProfile(
            str(total),
            damage_types=normalize_damage_types(harm) if harm else (),
            ignores_armour=not values["armour"],
        )
        hit = build_hit(damage_profile, combat_stats.build_armour_profile(victim, play.context))
        damage = compute_damage(hit, total, weakness_found=None)
        text = f"{victim.name} takes {damage} damage{f' from {harm}' * bool(harm)}."
        public_text = f"{victim.name} is struck."
        play.tell_about(
            victim, text, redacted_text=public_text, rules=("Damage",), tone=get_damage_tone(victim)
        )
        return health.apply_damage(play, state, victim.id, damage)

    def apply_healing(
        self, play: ArplePlay, state: ArpleState, patient: ArpleCharacter, points: int
    ) -> ArpleState:
        state = health.restore_health(play, state, patient.id, points)
        text = f"{patient.name} regains {state[patient.id].health - patient.health} health."
        play.tell_about(patient, text, rules=("Falling",), tone="good")
        return state

    def apply_condition(
        self, state: ArpleState, character: ArpleCharacter, condition: str, turns: int
    ) -> ArpleState:
        character = conditions.clear_aim(character)
        if condition == conditions.DEAD:
            character = replace(status_effects.mark_fallen(character), days_dead=0)
        turns = _FIXED_DURATIONS.get(condition, turns)
        return super().apply_condition(state, character, condition, turns)

    def log_condition_added(
        self, play: ArplePlay, character: ArpleCharacter, condition: str, turns: int
    ) -> None:
        verb = "has" if condition in (conditions.FLED, conditions.SURRENDERED) else "is"
        phrase = format_condition(condition, 0 if condition in _FIXED_DURATIONS else turns)
        _log_condition(play, character, condition, f"{character.name} {verb} {phrase}.")

    def log_condition_removed(
        self, play: ArplePlay, character: ArpleCharacter, condition: str
    ) -> None:
        text = f"The GM takes “{condition}” off {character.name}."
        _log_condition(play, character, condition, text)


GM_EFFECTS = ArpleGmEffects(COMBAT)


def list_group_effect_offers(view_context: ArpleViewContext) -> Iterator[Offer]:
    """Yield the offers that apply one effect to a selection of characters."""
    candidates = [
        character for character in view_context.state.characters if not character.inactive
    ]
    if not candidates:
        return
    make_offer = partial(Offer, group=TOOLS_GROUP)
    who_field, dice_field = make_who_field(candidates), replace(_AMOUNT, name="dice")
    yield make_offer(
        "damage",
        "Deal damage",
        lambda play, state, who, dice, **values: GM_EFFECTS.deal_damage(
            play, state, who, dice, **values
        ),
        fields=(who_field, dice_field, *_DAMAGE_FIELDS[1:]),
        forecast=lambda dice, **_: _forecast_amount(dice),
        rules=("Damage",),
    )
    yield make_offer(
        "heal",
        "Restore health",
        lambda play, state, who, dice: GM_EFFECTS.restore_health(play, state, who, dice),
        fields=(who_field, dice_field),
        forecast=lambda dice, **_: _forecast_amount(dice),
        rules=("Falling",),
    )
    fields = (who_field, *_make_condition_fields(view_context.context))
    yield make_offer("afflict", "Add a condition", _add_condition, fields=fields, rules=RULES)
    yield from GM_EFFECTS.list_group_removal_offers(candidates, TOOLS_GROUP, RULES)


def list_gm_effect_offers(fighter: ArpleCharacter, context: ArpleContext) -> Iterator[Offer]:
    make_offer = partial(Offer, group=GROUP, rules=RULES)
    who = (fighter.id,)
    yield make_offer(
        "hurt",
        "Deal damage",
        lambda play, state, amount, **values: GM_EFFECTS.deal_damage(
            play, state, who, amount, **values
        ),
        fields=_DAMAGE_FIELDS,
        forecast=_forecast_amount,
        rules=("Damage",),
    )
    yield make_offer(
        "restore",
        "Restore health",
        lambda play, state, amount: GM_EFFECTS.restore_health(play, state, who, amount),
        fields=(_AMOUNT,),
        forecast=_forecast_amount,
        rules=("Falling",),
    )
    yield make_offer(
        "mark",
        "Add a condition",
        partial(_add_condition, who=who),
        fields=_make_condition_fields(context),
    )
    yield from GM_EFFECTS.list_removal_offers(fighter, "clear", GROUP, RULES)
    if fighter.combat_state.lodged_arrows:
        yield make_offer(
            "clear-barbs",
            "Remove the lodged arrows",
            partial(_remove_lodged_arrows, character_id=fighter.id),
        )


@cache_by_identity
def _make_condition_fields(context: ArpleContext) -> tuple[Field, ...]:
    built_in_names = [option.value for option in _CONDITION_OPTIONS]
    homebrew = (
        Option(definition.name, definition.name, definition.about)
        for definition in context.content.conditions.values()
        if not find_name(definition.name, built_in_names)
    )
    options = (*_CONDITION_OPTIONS, *homebrew)
    condition_field = Field("choice", "condition", "Condition", conditions.STUNNED, options=options)
    custom_field = replace(CUSTOM_CONDITION_FIELD, help="It changes rolls by its modifiers.")
    return condition_field, custom_field, _TURNS, MODIFIERS, _DAYS


def _add_condition(
    play: ArplePlay,
    state: ArpleState,
    who: tuple[str, ...],
    condition: str,
    custom: str,
    turns: int,
    modifiers: str,
    days: int,
) -> ArpleState:
    known_names = [option.value for option in _make_condition_fields(play.context)[0].options]
    condition = resolve_condition_name(condition, custom, known_names)
    content, turns = play.context.content, 0 if days else turns
    effect = Effect(
        condition, condition=condition, modifiers=parse_modifiers(modifiers, content), days=days
    )
    if condition not in conditions.ELIMINATING_CONDITIONS:
        rounds = _FIXED_DURATIONS.get(condition, turns)
        state = state.replace_characters(
            *(add_lasting_effect(state[key], content, effect, rounds) for key in who)
        )
        if effect.modifiers or days:
            text = f"The GM gives a condition: {describe_effect(effect, content)}."
            play.tell(text, rules=("Effects",), about=map(state.__getitem__, who))
    return GM_EFFECTS.add_condition(play, state, who, condition, turns)


def _forecast_amount(amount: str, **_: object) -> Forecast:
    return Forecast(lines=(f"Rolls {amount}.",))


def _remove_lodged_arrows(play: ArplePlay, state: ArpleState, character_id: str) -> ArpleState:
    fighter = state[character_id]
    play.tell_about(fighter, f"The arrows are eased out of {fighter.name}.", rules=("Ammunition",))
    return state.replace_characters(update_combat_state(fighter, lodged_arrows=()))


def _log_condition(play: ArplePlay, fighter: ArpleCharacter, condition: str, text: str) -> None:
    if condition == FRENZIED:
        play.tell_about(fighter, text, rules=RULES)
    else:
        play.tell(text, rules=RULES, about=(fighter,))
