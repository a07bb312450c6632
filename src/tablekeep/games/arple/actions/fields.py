"""Input fields that several offers share."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tablekeep.games.arple.content_models.values import ATTRIBUTES, MAX_MONEY
from tablekeep.games.arple.mechanics.conditions import DEAD
from tablekeep.games.arple.state import ArpleCharacter
from tablekeep.rules.combat.turn_loop import make_characters_field
from tablekeep.rules.fields import Field, Option, make_choice_field

ATTRIBUTE_OPTIONS = tuple(Option(name, name.title()) for name in ATTRIBUTES)
MODIFIER = Field("number", "modifier", "Modifier", 0, low=-20, high=20, tucked=True)


def make_character_field(name: str, label: str, characters: Iterable[ArpleCharacter]) -> Field:
    return make_choice_field(
        name, label, (Option(character.id, character.name) for character in characters)
    )


def make_party_field(characters: Sequence[ArpleCharacter], label: str = "Who") -> Field:
    """Return a multiple-choice `who` field that defaults to the living party members."""
    present = [character for character in characters if not character.inactive]
    field = make_characters_field("who", label, present or characters, select_all=True)
    party_ids = tuple(
        character.id
        for character in characters
        if character.in_party and not character.has_condition(DEAD)
    )
    return replace(field, default=party_ids or field.default)


def make_money_field(name: str, label: str, default: int = 0, minimum: int = 0) -> Field:
    return Field("number", name, label, default, low=minimum, high=MAX_MONEY)
