"""Trait eligibility and secrecy, and the rules of the traits that apply outside combat."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tablekeep.games.arple.mechanics.derived_stats import follow_max_health
from tablekeep.games.arple.pack_schema import ArpleContext, ArplePack
from tablekeep.games.arple.state import BODY_BUILDING, FAERIE_BLOOD, ArpleCharacter, CharacterTrait
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.words import normalize_name

SPECIALIST_LEVEL = 3


def list_trait_errors(
    trait: CharacterTrait, existing_traits: Sequence[CharacterTrait], content: ArplePack
) -> Iterator[str]:
    """Yield each reason why `trait` is invalid, alone or together with `existing_traits`."""
    definition = content.traits[trait.name]
    duplicates = [existing for existing in existing_traits if existing.name == trait.name]
    if duplicates and not definition.repeats:
        yield f"{trait.name} can be taken only once."
    elif trait.detail and any(
        normalize_name(existing.detail) == normalize_name(trait.detail) for existing in duplicates
    ):
        yield f"{trait} is taken twice."
    if definition.asks and not trait.detail:
        yield f"{trait.name} needs its {definition.asks.lower()}, as in “{trait.name}: …”."
    if trait.detail and not definition.asks:
        yield f"{trait.name} takes no detail such as “{trait.detail}”."
    if trait.price is not None and definition.cost is not None:
        yield f"{trait.name} always costs {definition.cost}, so it takes no cost of its own."
    elif trait.price is not None and not definition.least <= trait.price <= definition.most:
        yield f"{trait.name} costs from {definition.least} to {definition.most}, not {trait.price}."
    if (trait.modifiers or trait.natural_weapon) and not definition.mutation:
        yield f"Only a mutation has modifiers or a natural weapon of its own, not {trait.name}."


def is_secret(trait: CharacterTrait, content: ArplePack) -> bool:
    """Return whether `trait` is hidden from the other players."""
    definition = content.traits.get(trait.name)
    return definition is not None and definition.secret and not trait.shown


def replace_trait(
    character: ArpleCharacter, old: CharacterTrait, new: CharacterTrait | None
) -> ArpleCharacter:
    """Replace `old` with `new`, or remove it if `new` is None. Granted traits sort last."""
    traits = filter(None, (new if trait == old else trait for trait in character.traits))
    return replace(character, traits=tuple(sorted(traits, key=lambda trait: trait.granted)))


def find_body_building(character: ArpleCharacter) -> CharacterTrait | None:
    """Return the Body Building trait, even if it has lapsed, or None."""
    return next((trait for trait in character.traits if trait.name == BODY_BUILDING), None)


def set_body_building(
    character: ArpleCharacter, context: ArpleContext, *, active: bool
) -> ArpleCharacter:
    """Restore or suspend the benefits of Body Building, and adjust health to match."""
    if (trait := find_body_building(character)) is None or trait.lapsed != active:
        return character
    changed = replace_trait(character, trait, replace(trait, lapsed=not active))
    return follow_max_health(character, changed, context)


def roll_rumour_accuracy(dice: DiceSource, modifier: int = 0) -> bool:
    """Return whether a Well Informed rumour is true. A positive `modifier` favours that."""
    return dice.as_secret.roll_and_classify("1d10", "rumour", lambda face: face - modifier < 10)


def roll_faerie_sense(dice: DiceSource, purpose: str = FAERIE_BLOOD, modifier: int = 0) -> bool:
    """Return whether Faerie Blood senses something."""
    return dice.as_secret.roll_and_classify("1d8", purpose, lambda face: face + modifier >= 8)


def roll_goods_quality(dice: DiceSource, modifier: int = 0) -> bool:
    """Return True if The Go-To Guy's goods work, and False for a dud, as for a rumour."""
    return dice.as_secret.roll_and_classify("1d10", "goods", lambda face: face - modifier < 10)
