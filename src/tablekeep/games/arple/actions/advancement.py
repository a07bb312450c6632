"""GM awards of levels, Intelligence and mana, and the loss of attribute points."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tablekeep.games.arple.actions.fields import (
    ATTRIBUTE_OPTIONS,
    make_character_field,
    make_party_field,
)
from tablekeep.games.arple.mechanics.derived_stats import (
    MAX_ATTRIBUTE_SCORE,
    compute_max_health,
    follow_max_health,
)
from tablekeep.games.arple.mechanics.training import get_former_score, set_attribute
from tablekeep.games.arple.state import (
    MAGICALLY_GIFTED,
    MAX_CHARACTER_LEVEL,
    MAX_MANA,
    ArpleCharacter,
    ArplePlay,
    ArpleViewContext,
)
from tablekeep.rules.fields import Field, InvalidChoiceError, make_choice_field
from tablekeep.rules.offers import Offer
from tablekeep.rules.play import make_group_handler

RULES = ("Awards",)


def award_level(play: ArplePlay, character: ArpleCharacter) -> ArpleCharacter:
    if character.level == MAX_CHARACTER_LEVEL:
        raise InvalidChoiceError(
            f"{character.name} is already at the maximum level, {MAX_CHARACTER_LEVEL}."
        )
    character = follow_max_health(
        character, replace(character, level=character.level + 1), play.context
    )
    max_health = compute_max_health(character, play.context).value
    text = f"{character.name} reaches level {character.level}, with a full health of {max_health}."
    play.tell_about(character, text, rules=RULES, tone="good")
    play.record_award(character, f"{character.name} reached level {character.level}.")
    return character


def _award_intelligence(play: ArplePlay, character: ArpleCharacter) -> ArpleCharacter:
    score = character.attributes["intelligence"] + 1
    if score > MAX_ATTRIBUTE_SCORE:
        raise InvalidChoiceError(
            f"{character.name}’s Intelligence is already at the maximum, {MAX_ATTRIBUTE_SCORE}."
        )
    play.tell_about(
        character, f"{character.name}’s Intelligence grows to {score}.", rules=RULES, tone="good"
    )
    play.record_award(character, f"{character.name}’s Intelligence grew to {score}.")
    return set_attribute(character, "intelligence", score, play.context)


def _award_mana(play: ArplePlay, character: ArpleCharacter, points: int) -> ArpleCharacter:
    if not character.has_trait(MAGICALLY_GIFTED):
        play.refuse(f"{character.name} is not Magically Gifted.")
    max_mana = min(MAX_MANA, character.max_mana + points)
    play.tell_about(
        character,
        f"{character.name}’s pool of mana grows to {max_mana}.",
        rules=RULES,
        tone="magic",
    )
    play.record_award(character, f"{character.name}’s pool of mana grew to {max_mana}.")
    return replace(character, max_mana=max_mana, mana=min(MAX_MANA, character.mana + points))


def _lower_attribute(
    play: ArplePlay, character: ArpleCharacter, attribute: str, points: int
) -> ArpleCharacter:
    score = max(1, character.attributes[attribute] - points)
    former = {
        **character.training.former,
        attribute: min(MAX_ATTRIBUTE_SCORE, get_former_score(character, attribute)),
    }
    text = f"{character.name}’s {attribute.title()} drops to {score}."
    play.tell_about(character, text, rules=("Training an attribute",), tone="bad")
    character = replace(character, training=replace(character.training, former=former))
    return set_attribute(character, attribute, score, play.context)


def list_award_offers(view_context: ArpleViewContext) -> Iterator[Offer]:
    state = view_context.state
    make_offer = partial(Offer, group="Awards", rules=RULES)
    character_field = make_character_field("who", "Who", state.characters)
    points = Field("number", "points", "Points", 1, low=1, high=9)
    recipients = replace(make_party_field(state.characters), default=())
    casters = sorted(
        state.characters, key=lambda character: not character.has_trait(MAGICALLY_GIFTED)
    )
    yield make_offer(
        "award-level", "Award a level", make_group_handler(award_level), fields=(recipients,)
    )
    yield make_offer(
        "award-intelligence",
        "Award a point of Intelligence",
        make_group_handler(_award_intelligence),
        fields=(character_field,),
    )
    fields = (make_character_field("who", "Who", casters), points)
    yield make_offer("award-mana", "Award mana", make_group_handler(_award_mana), fields=fields)
    yield make_offer(
        "lower-attribute",
        "Take attribute points away",
        make_group_handler(_lower_attribute),
        fields=(
            character_field,
            make_choice_field("attribute", "Attribute", ATTRIBUTE_OPTIONS),
            points,
        ),
        detail="They can be trained back",
    )
