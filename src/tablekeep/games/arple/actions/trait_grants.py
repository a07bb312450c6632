"""GM offers to price, grant and remove traits."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tablekeep.games.arple.actions.fields import make_character_field
from tablekeep.games.arple.content_models.modifiers import MODIFIABLE_STATS
from tablekeep.games.arple.mechanics.derived_stats import compute_points_spent, follow_max_health
from tablekeep.games.arple.mechanics.traits import (
    SPECIALIST_LEVEL,
    is_secret,
    list_trait_errors,
    replace_trait,
)
from tablekeep.games.arple.pack_schema import ArpleContext, ArplePack
from tablekeep.games.arple.state import (
    BODY_BUILDING,
    MAGICALLY_GIFTED,
    MAX_TRAIT_COUNT,
    SPECIALISATION,
    ArpleCharacter,
    ArplePlay,
    ArpleState,
    ArpleViewContext,
    BodyBuildingUpkeep,
    CharacterTrait,
)
from tablekeep.games.arple.views.item_descriptions import format_modifiers, get_modifier_label
from tablekeep.rules.fields import (
    Field,
    InvalidChoiceError,
    Option,
    check_length,
    make_choice_field,
)
from tablekeep.rules.offers import Forecast, Offer, make_empty_forecast
from tablekeep.rules.play import changing
from tablekeep.rules.validation.field_types import validate_damage_dice
from tablekeep.rules.views import AwaitedInput
from tablekeep.rules.words import counted, find_name, format_unknown_name, normalize_name

RULES = ("Traits",)
MAX_DETAIL_LENGTH = 60


def _apply_trait_change(
    play: ArplePlay,
    character: ArpleCharacter,
    old: CharacterTrait,
    new: CharacterTrait | None,
    text: str,
) -> ArpleCharacter:
    private = is_secret(old, play.context.content)
    play.tell_about(character, text, rules=RULES, private=private)
    return follow_max_health(character, replace_trait(character, old, new), play.context)


def _get_overspend_refusal(
    character: ArpleCharacter, context: ArpleContext, trait: CharacterTrait, cost: int
) -> str:
    spent = compute_points_spent(
        replace_trait(character, trait, replace(trait, price=cost)), context
    ).value
    excess = spent - context.get_int_option("points")
    if excess <= 0 or trait.granted:
        return ""
    limit = context.get_int_option("points")
    return f"That puts {character.name} {counted(excess, 'point')} over the {limit}."


def _set_trait_price(
    play: ArplePlay,
    character: ArpleCharacter,
    trait: CharacterTrait,
    cost: int,
    natural_weapon: str = "",
    natural_armour: int = 0,
    adds_to: str = "",
    amount: int = 0,
) -> ArpleCharacter:
    """Price `trait`. If the GM overrides the point limit, it becomes granted, to stay valid."""
    if reason := _get_overspend_refusal(character, play.context, trait, cost):
        play.refuse(reason)
    validate_damage_dice("Natural weapon", natural_weapon)
    modifiers = {**trait.modifiers, "armour": natural_armour} | (
        {adds_to: amount} if adds_to else {}
    )
    priced = replace(
        trait,
        price=cost,
        awaiting=False,
        granted=trait.granted or bool(reason),
        natural_weapon=natural_weapon,
        modifiers={key: value for key, value in modifiers.items() if value},
    )
    text = f"The GM prices {character.name}’s {trait} at {counted(cost, 'point')}."
    return _apply_trait_change(play, character, trait, priced, text)


def _list_price_fields(trait: CharacterTrait, content: ArplePack) -> Iterator[Field]:
    definition = content.traits[trait.name]
    cost = min(definition.most, max(1, definition.least)) if trait.price is None else trait.price
    yield Field(
        "number", "cost", "Cost in points", cost, low=definition.least, high=definition.most
    )
    if not definition.mutation:
        return
    keys = (
        *(key for key in MODIFIABLE_STATS if key != "armour"),
        *map(normalize_name, content.skills),
    )
    targets = (Option(key, get_modifier_label(key, content)) for key in keys)
    weapon, armour = trait.natural_weapon, trait.modifiers.get("armour", 0)
    yield Field("dice", "natural_weapon", "Natural weapon’s damage", weapon, help="Such as 1d6.")
    yield Field("number", "natural_armour", "Natural armour", armour, low=min(0, armour), high=20)
    yield make_choice_field("adds_to", "It modifies", (Option("", "Nothing else"), *targets))
    yield Field("number", "amount", "By", 1, low=-20, high=20)


def _remove_trait(
    play: ArplePlay, character: ArpleCharacter, trait: CharacterTrait
) -> ArpleCharacter:
    character = _apply_trait_change(
        play, character, trait, None, f"{character.name} no longer has {trait}."
    )
    if trait.name == MAGICALLY_GIFTED:
        return replace(
            character, point_allocation=replace(character.point_allocation, houses={}, mana=0)
        )
    return (
        replace(character, upkeep=BodyBuildingUpkeep())
        if trait.name == BODY_BUILDING
        else character
    )


def _list_unpriced_traits(
    view_context: ArpleViewContext,
) -> Iterator[tuple[ArpleCharacter, CharacterTrait]]:
    return (
        (character, trait)
        for character in view_context.visible
        for trait in character.traits
        if trait.awaiting
    )


def mark_trait_prices_pending(play: ArplePlay, character: ArpleCharacter) -> ArpleCharacter:
    """Mark the prices in a file that a player loads as awaiting the GM's approval."""
    if play.viewer.gm or all(trait.price is None for trait in character.traits):
        return character
    traits = (
        replace(trait, awaiting=True) if trait.price is not None else trait
        for trait in character.traits
    )
    return follow_max_health(character, replace(character, traits=tuple(traits)), play.context)


def _forecast_price(
    character: ArpleCharacter,
    context: ArpleContext,
    trait: CharacterTrait,
    cost: int,
    **other_values: object,
) -> Forecast:
    return Forecast(refusal=_get_overspend_refusal(character, context, trait, cost))


def list_pricing_offers(view_context: ArpleViewContext) -> Iterator[Offer]:
    make_offer = partial(Offer, group="Requests")
    for character, trait in _list_unpriced_traits(view_context):
        key, subject = f"{character.id}:{normalize_name(str(trait))}", f"{character.name}’s {trait}"
        yield make_offer(
            f"price:{key}",
            f"Price {subject}",
            changing(character.id, partial(_set_trait_price, trait=trait)),
            fields=tuple(_list_price_fields(trait, view_context.context.content)),
            forecast=partial(_forecast_price, character, view_context.context, trait),
            preview_forecast=make_empty_forecast,
            detail=format_modifiers(trait.modifiers, view_context.context.content),
            urgent=True,
            rules=RULES,
        )
        run = changing(character.id, partial(_remove_trait, trait=trait))
        yield make_offer(f"refuse:{key}", f"Refuse {subject}", run, rules=RULES)


def list_awaited_prices(view_context: ArpleViewContext) -> Iterator[AwaitedInput]:
    viewer = view_context.viewer
    for character, trait in _list_unpriced_traits(view_context):
        is_public = viewer.can_see_stats(character) and not is_secret(
            trait, view_context.context.content
        )
        if is_public or viewer.can_control(character):
            yield AwaitedInput("", f"to set the cost of {character.name}’s {trait}")


def _grant_trait(
    play: ArplePlay, state: ArpleState, who: str, trait: str, detail: str
) -> ArpleState:
    character, content = state[who], play.context.content
    definition = content.traits[trait]
    check_length("The detail", detail, MAX_DETAIL_LENGTH)
    if len(character.traits) >= MAX_TRAIT_COUNT:
        raise InvalidChoiceError(
            f"{character.name} has {len(character.traits)} traits; the limit is {MAX_TRAIT_COUNT}."
        )
    if trait == SPECIALISATION and detail:
        if not (skill := find_name(detail, content.weapon_skills)):
            raise InvalidChoiceError(
                format_unknown_name("weapon skill", detail, content.weapon_skills)
            )
        detail = skill
        if character.skills.get(skill, 0) < SPECIALIST_LEVEL:
            play.refuse(f"Specialisation needs {skill} {SPECIALIST_LEVEL}.")
    granted_trait = CharacterTrait(
        trait, detail if definition.asks else "", awaiting=definition.cost is None, granted=True
    )
    if message := next(list_trait_errors(granted_trait, character.traits, content), ""):
        raise InvalidChoiceError(message)
    if definition.mutation and not play.context.is_option_enabled("mutations"):
        play.refuse("This table plays without mutations.")
    text = f"{character.name} gains {granted_trait}."
    play.tell_about(
        character, text, rules=RULES, tone="good", private=is_secret(granted_trait, content)
    )
    if not is_secret(granted_trait, content):
        play.record_award(character, f"{character.name} gained {granted_trait}.")
    updated = replace(character, traits=(*character.traits, granted_trait))
    return state.replace_characters(follow_max_health(character, updated, play.context))


def make_grant_offer(view_context: ArpleViewContext) -> Offer:
    traits = view_context.context.content.traits.values()
    fields = (
        make_character_field("who", "Who", view_context.state.characters),
        make_choice_field(
            "trait", "Trait", (Option(trait.name, trait.name, trait.about) for trait in traits)
        ),
        Field("text", "detail", "Detail", "", help="The weapon skill, harm or mutation, if any."),
    )
    return Offer(
        "award-trait", "Grant a trait", _grant_trait, fields=fields, group="Awards", rules=RULES
    )


def _remove_trait_by_label(
    play: ArplePlay, character: ArpleCharacter, trait: str
) -> ArpleCharacter:
    return _remove_trait(
        play,
        character,
        next(candidate for candidate in character.traits if str(candidate) == trait),
    )


def list_trait_removal_offers(
    view_context: ArpleViewContext, actor: ArpleCharacter
) -> Iterator[Offer]:
    if view_context.viewer.gm and actor.traits:
        trait_field = make_choice_field(
            "trait", "Trait", (Option(str(trait), str(trait)) for trait in actor.traits)
        )
        run = changing(actor.id, _remove_trait_by_label)
        yield Offer(
            "take-trait",
            "Take a trait away",
            run,
            fields=(trait_field,),
            group="Traits",
            rules=RULES,
        )
