"""Offers for Well Informed, Faerie Blood, Specialisation, and magic gained after creation."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tablekeep.games.arple.actions.fields import MODIFIER
from tablekeep.games.arple.content_models.houses import MINOR_HOUSES, STARTING_MAGIC_POINTS
from tablekeep.games.arple.mechanics.conditions import is_fallen
from tablekeep.games.arple.mechanics.traits import (
    is_secret,
    replace_trait,
    roll_faerie_sense,
    roll_rumour_accuracy,
)
from tablekeep.games.arple.state import (
    FAERIE_BLOOD,
    MAGICALLY_GIFTED,
    SPECIALISATION,
    WELL_INFORMED,
    ArpleCharacter,
    ArplePlay,
    ArpleState,
    ArpleViewContext,
    CharacterTrait,
)
from tablekeep.games.arple.views.messages import list_modifier_lines
from tablekeep.rules.combat.turn_loop import make_characters_field
from tablekeep.rules.enumeration import chance_that, outcomes
from tablekeep.rules.fields import Field, InvalidChoiceError, Option, make_choice_field
from tablekeep.rules.offers import Chance, Forecast, Offer
from tablekeep.rules.play import changing

GROUP = "Traits"

_TOPIC = Field("text", "topic", "About what", "", help="News and rumour, not book learning.")
_SIGN_PHRASES = {
    "supernatural": "something supernatural nearby",
    "feelings": "what someone here is feeling",
}


def _recall_rumour(
    play: ArplePlay, character: ArpleCharacter, topic: str, modifier: int
) -> ArpleCharacter:
    topic_text = f" about {topic.rstrip('.?')}" if topic else ""
    play.tell_about(
        character, f"{character.name} thinks back to the talk{topic_text}.", rules=(WELL_INFORMED,)
    )
    truth = (
        "the truth" if roll_rumour_accuracy(play.dice, modifier) else "the opposite of the truth"
    )
    play.whisper(
        f"Tell {character.name} {truth}{topic_text}.",
        calculation=list_modifier_lines(modifier),
        rules=(WELL_INFORMED,),
        tone="warn",
    )
    return character


def _forecast_rumour(topic: str, modifier: int) -> Forecast:
    return Forecast((Chance("True", chance_that(outcomes(roll_rumour_accuracy, modifier))),))


def _roll_faerie_senses(
    play: ArplePlay, state: ArpleState, who: tuple[str, ...], sign: str, modifier: int
) -> ArpleState:
    """Log a failure only to the GM, because it would reveal that there is something to sense."""
    for character in (state[character_id] for character_id in who):
        if roll_faerie_sense(play.dice, f"{character.name}’s senses", modifier):
            text = f"{character.name} senses {_SIGN_PHRASES[sign]}."
            play.tell_about(character, text, rules=(FAERIE_BLOOD,), tone="magic", private=True)
        else:
            play.whisper(f"{character.name} senses nothing.", rules=(FAERIE_BLOOD,))
    return state


def _forecast_faerie_sense(who: tuple[str, ...], sign: str, modifier: int) -> Forecast:
    return Forecast(
        (
            Chance(
                "Each senses it", chance_that(outcomes(roll_faerie_sense, FAERIE_BLOOD, modifier))
            ),
        )
    )


def _reveal_trait(
    play: ArplePlay, character: ArpleCharacter, trait: CharacterTrait
) -> ArpleCharacter:
    play.tell_about(
        character,
        f"{character.name} lets the others know: {trait}.",
        rules=("Traits",),
        tone="magic",
    )
    return replace_trait(character, trait, replace(trait, shown=True))


def _toggle_specialisation(
    play: ArplePlay, character: ArpleCharacter, trait: CharacterTrait
) -> ArpleCharacter:
    verb = "takes up" if trait.lapsed else "gives up"
    play.tell_about(
        character,
        f"{character.name} {verb} specialising in {trait.detail}.",
        rules=(SPECIALISATION,),
    )
    return replace_trait(character, trait, replace(trait, lapsed=not trait.lapsed))


def _allocate_magic_points(
    play: ArplePlay, caster: ArpleCharacter, mana: int, **levels: int
) -> ArpleCharacter:
    if (point_count := mana + sum(levels.values())) != STARTING_MAGIC_POINTS:
        raise InvalidChoiceError(
            f"Share exactly {STARTING_MAGIC_POINTS} points, not {point_count}."
        )
    play.tell_about(
        caster, f"{caster.name}’s gift takes shape.", rules=(MAGICALLY_GIFTED,), tone="magic"
    )
    houses = {
        house.name: levels[house.file_key] for house in MINOR_HOUSES if levels[house.file_key]
    }
    return replace(caster, houses=houses, mana=mana, max_mana=mana)


def list_magic_point_fields() -> Iterator[Field]:
    make_field = partial(Field, "number", high=STARTING_MAGIC_POINTS)
    for house in MINOR_HOUSES:
        yield make_field(house.file_key, house.name, 0, help=house.description, rule="Houses")
    help_text = "A daily pool. A point adds 1 to a spell, or buys a second try at any roll."
    yield make_field("mana", "Mana", 0, help=help_text, rule="Mana")


def list_ability_offers(view_context: ArpleViewContext, actor: ArpleCharacter) -> Iterator[Offer]:
    if actor.has_trait(WELL_INFORMED):
        yield Offer(
            "recall",
            "Recall a rumour",
            changing(actor.id, _recall_rumour),
            fields=(_TOPIC, MODIFIER),
            forecast=_forecast_rumour,
            group=GROUP,
            rules=(WELL_INFORMED,),
        )
    if actor.has_trait(MAGICALLY_GIFTED) and not (actor.houses or actor.max_mana):
        yield Offer(
            "share-gift",
            f"Share {STARTING_MAGIC_POINTS} points of magic",
            changing(actor.id, _allocate_magic_points),
            fields=tuple(list_magic_point_fields()),
            group="Magic",
            rules=(MAGICALLY_GIFTED,),
        )


def list_ability_sheet_offers(
    view_context: ArpleViewContext, actor: ArpleCharacter
) -> Iterator[Offer]:
    for trait in actor.traits:
        if is_secret(trait, view_context.context.content):
            run = changing(actor.id, partial(_reveal_trait, trait=trait))
            yield Offer(
                f"show:{trait}", f"Tell the others of {trait}", run, group=GROUP, rules=("Traits",)
            )
        if trait.name == SPECIALISATION:
            needs_gm = trait.lapsed and not view_context.viewer.gm
            yield Offer(
                "specialise",
                f"{'Take up' if trait.lapsed else 'Give up'} Specialisation",
                changing(actor.id, partial(_toggle_specialisation, trait=trait)),
                group=GROUP,
                refusal="Taking it up again is the GM’s call." if needs_gm else "",
                rules=(SPECIALISATION,),
            )


def list_faerie_sense_offers(view_context: ArpleViewContext) -> Iterator[Offer]:
    conscious = (
        character
        for character in view_context.state.characters
        if not (character.inactive or is_fallen(character))
    )
    candidates = [character for character in conscious if character.has_trait(FAERIE_BLOOD)]
    if candidates:
        signs = make_choice_field(
            "sign", "They may sense", (Option(*sign) for sign in _SIGN_PHRASES.items())
        )
        yield Offer(
            "faerie-sense",
            "Roll for Faerie Blood",
            _roll_faerie_senses,
            fields=(
                make_characters_field("who", "Who", candidates, select_all=True),
                signs,
                MODIFIER,
            ),
            forecast=_forecast_faerie_sense,
            group="Tests",
            rules=(FAERIE_BLOOD,),
        )
