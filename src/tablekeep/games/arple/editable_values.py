"""The values that the GM can edit, and the normalisation that follows an edit."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from tablekeep.games.arple.content_models.houses import HOUSES
from tablekeep.games.arple.content_models.values import MAX_MONEY
from tablekeep.games.arple.mechanics.derived_stats import (
    MAX_ATTRIBUTE_SCORE,
    MAX_SKILL_LEVEL,
    compute_max_health,
    compute_points_spent,
)
from tablekeep.games.arple.mechanics.training import (
    DAYS_PER_MONTH,
    DAYS_PER_WEEK,
    format_study_goal,
)
from tablekeep.games.arple.pack_schema import ArpleContext
from tablekeep.games.arple.state import (
    AUTOMATIC_ROLLS,
    DIE_HARD,
    FRENZY,
    MAGICALLY_GIFTED,
    MAX_CHARACTER_LEVEL,
    MAX_HEALTH,
    MAX_ITEM_COUNT,
    MAX_MANA,
    ArpleCharacter,
    ArplePlay,
    ArpleState,
)
from tablekeep.rules.fields import Field, Option, make_options
from tablekeep.rules.game import Dial, make_number_dial, make_token_size_dial
from tablekeep.rules.tactics_editing import list_tactics_dials
from tablekeep.rules.validation.field_types import validate_damage_dice
from tablekeep.rules.words import find_name, normalize_name


def _collapse_dial(dial: Dial) -> Dial:
    return replace(dial, field=replace(dial.field, tucked=True))


def list_character_dials(character: ArpleCharacter, context: ArpleContext) -> Iterator[Dial]:
    """Yield the editable values of `character`. Rarely edited ones are collapsed."""
    yield make_number_dial(("health",), "Health", character.health, MAX_HEALTH)
    mana = make_number_dial(("mana",), "Mana", character.mana, MAX_MANA)
    yield mana if character.max_mana else _collapse_dial(mana)
    yield make_number_dial(("money",), "Money", character.money, MAX_MONEY)
    yield from _list_stat_line_dials(character)
    yield from list_tactics_dials(character.tactics)
    for list_dials in (
        _list_ability_dials,
        _list_equipment_dials,
        _list_trait_dials,
        _list_training_dials,
        _list_roll_modifier_dials,
    ):
        yield from map(_collapse_dial, list_dials(character, context))
    yield from _list_combat_dials(character)


def _list_stat_line_dials(character: ArpleCharacter) -> Iterator[Dial]:
    if (stats := character.stat_line) is None:
        return
    yield make_number_dial(
        ("stat_line", "health"), "Full health", stats.health, MAX_HEALTH, 1, "full-health"
    )
    yield make_number_dial(("stat_line", "attack"), "Attack dice", stats.attack, 20)
    yield make_number_dial(("stat_line", "defence"), "Defence dice", stats.defence, 20)
    yield Dial(
        ("stat_line", "damage"), Field("dice", "damage", "Damage", stats.damage, required=True)
    )
    yield make_number_dial(("stat_line", "armour"), "Armour", stats.armour, 100)
    ignores_armour = Field(
        "toggle", "ignores-armour", "Its blows ignore armour", stats.ignores_armour
    )
    missile_damage = Field("dice", "missile-damage", "Missile damage", stats.missile_damage)
    secondary_dials = (
        Dial(("stat_line", "ignores_armour"), ignores_armour),
        Dial(("stat_line", "missile_damage"), missile_damage),
        make_number_dial(("stat_line", "missile"), "Missile bonus", stats.missile, 20, -20),
        make_number_dial(("stat_line", "range"), "Missile range", stats.range, 1000, 1),
        *(
            Dial(("stat_line", name), Field("toggle", name.replace("_", "-"), label, value))
            for name, label, value in (
                ("silent", "Its missiles are silent", stats.silent),
                ("no_vitals", "It has no vitals", stats.no_vitals),
                ("no_knock_out", "It cannot be knocked out", stats.no_knock_out),
            )
        ),
    )
    yield from map(_collapse_dial, secondary_dials)


def _list_ability_dials(character: ArpleCharacter, context: ArpleContext) -> Iterator[Dial]:
    yield make_number_dial(("level",), "Level", character.level, MAX_CHARACTER_LEVEL, 1)
    sizes = make_options("small", "medium", "large")
    yield Dial(("size",), Field("choice", "size", "Size", character.size, options=sizes))
    yield make_token_size_dial(character)
    for name, score in character.attributes.items():
        yield make_number_dial(("attributes", name), name.title(), score, MAX_ATTRIBUTE_SCORE, 1)
    yield make_number_dial(
        ("max_mana",), "Full mana", character.max_mana, MAX_MANA, name="full-mana"
    )
    for name, house in HOUSES.items() if character.has_trait(MAGICALLY_GIFTED) else ():
        yield make_number_dial(
            ("houses", name), name, character.houses.get(name, 0), house.max_level
        )
    for name in context.content.skills:
        level = character.skills.get(name, 0)
        yield make_number_dial(
            ("skills", name), name, level, MAX_SKILL_LEVEL, name=f"skill-{normalize_name(name)}"
        )


def _add_name(names: Iterable[str], name: str) -> list[str]:
    """`name` can be that of an enchanted variant, which no catalogue lists."""
    return list(dict.fromkeys(filter(None, (*names, name))))


def _list_equipment_dials(character: ArpleCharacter, context: ArpleContext) -> Iterator[Dial]:
    content, none_option = context.content, Option("", "None")
    if character.stat_line is None:
        suits = (none_option, *make_options(*_add_name(content.armour, character.suit)))
        shields = (none_option, *make_options(*_add_name(content.shields, character.shield)))
        yield Dial(("suit",), Field("choice", "suit", "Armour", character.suit, options=suits))
        yield Dial(("spiked",), Field("toggle", "spiked", "Spiked", character.spiked))
        yield Dial(
            ("shield",), Field("choice", "shield", "Shield", character.shield, options=shields)
        )
    for name in dict.fromkeys(character.weapons):
        label, bonus = f"Magical bonus of the {name}", character.enchanted.get(name, 0)
        yield make_number_dial(
            ("enchanted", name), label, bonus, 20, -20, f"magic-{normalize_name(name)}"
        )
    for name, count in character.ammunition.items():
        yield make_number_dial(("ammunition", name), name, count, MAX_ITEM_COUNT)
    for index, (name, count) in enumerate(character.gear.items(), 1):
        yield make_number_dial(("gear", name), name, count, MAX_ITEM_COUNT, name=f"gear-{index}")


def _list_trait_dials(character: ArpleCharacter, context: ArpleContext) -> Iterator[Dial]:
    unspent_points = max(
        0, context.get_int_option("points") - compute_points_spent(character, context).value
    )
    for index, trait in enumerate(character.traits):
        if trait.price is not None and not trait.awaiting:
            definition = context.content.traits[trait.name]
            max_cost = (
                definition.most
                if trait.granted
                else min(definition.most, trait.price + unspent_points)
            )
            path, name = ("traits", index, "price"), f"cost-{normalize_name(str(trait))}"
            yield make_number_dial(
                path, f"Cost of {trait}", trait.price, max_cost, definition.least, name
            )
        if context.content.traits[trait.name].mutation:
            name = f"concealed-{normalize_name(str(trait))}"
            field = Field("toggle", name, f"{trait} is concealed", trait.concealed)
            yield Dial(("traits", index, "concealed"), field)
    if character.upkeep.owed:
        yield make_number_dial(
            ("upkeep", "owed"), "Owed for Body Building", character.upkeep.owed, MAX_MONEY
        )


def _list_training_dials(character: ArpleCharacter, context: ArpleContext) -> Iterator[Dial]:
    training = character.training
    if training.attribute:
        yield make_number_dial(
            ("training", "days"), "Days of training", training.days, DAYS_PER_MONTH - 1
        )
    for index, study in enumerate(training.studies):
        goal, key = format_study_goal(character, study.subject), normalize_name(study.subject)
        path = ("training", "studies", index, "days")
        yield make_number_dial(
            path, f"Days of study for {goal}", study.days, DAYS_PER_WEEK - 1, name=f"days-{key}"
        )
        if failures := training.failures.get(goal):
            label, name = f"Failures at {goal}", f"failures-{key}"
            yield make_number_dial(("training", "failures", goal), label, failures, 99, name=name)


def _list_roll_modifier_dials(character: ArpleCharacter, context: ArpleContext) -> Iterator[Dial]:
    for roll, trait in AUTOMATIC_ROLLS.items():
        if character.npc if roll == "nerve" else not trait or character.has_trait(trait):
            label = f"Modifier to {trait or roll.replace('-', ' ')}"
            label += {"frenzy": "’s rounds", "opening-shot": "’s opening shot"}.get(roll, "")
            modifier = character.get_roll_modifier(roll)
            yield make_number_dial(
                ("roll_modifiers", roll), label, modifier, 20, -20, f"{roll}-modifier"
            )


def _list_combat_dials(character: ArpleCharacter) -> Iterator[Dial]:
    """Yield the per-fight values that belong to traits which `character` has."""
    combat_state = character.combat_state
    if character.has_trait(FRENZY):
        spent = Field(
            "toggle", "frenzy-spent", "Frenzy used in this fight", combat_state.frenzy_spent
        )
        yield Dial(("combat_state", "frenzy_spent"), spent)
    if character.has_trait(DIE_HARD):
        passes = Field(
            "number", "passes", "Die Hard tests passed", combat_state.die_hard_passes, high=20
        )
        yield Dial(("combat_state", "die_hard_passes"), passes)
    if combat_state.aim_rounds:
        yield Dial(
            ("combat_state", "aim_rounds"),
            Field("number", "aim", "Rounds of aim", combat_state.aim_rounds),
        )


def list_table_dials(state: ArpleState) -> Iterator[Dial]:
    yield make_number_dial(("day",), "Day", state.day, 10**7, 1)
    yield make_number_dial(("strain",), "Strain on the thread", state.strain, 99)


def normalize_character(play: ArplePlay, character: ArpleCharacter) -> ArpleCharacter:
    """Cap health at its maximum, drop zero counts, and remove spikes that the suit cannot have.

    Raises `InvalidChoiceError` if an NPC's damage notation exceeds the limits.
    """

    def drop_zero_counts(counts: Mapping[str, int]) -> dict[str, int]:
        return {name: count for name, count in counts.items() if count}

    if stats := character.stat_line:
        validate_damage_dice("Damage", stats.damage)
        validate_damage_dice("Missile damage", stats.missile_damage)
    max_health = compute_max_health(character, play.context).value
    if character.health > max_health:
        play.tell_about(
            character,
            f"{character.name}’s health stops at {max_health}, its most.",
            rules=("Health",),
        )
    suit = play.context.content.armour.get(character.suit)
    gear = drop_zero_counts(character.gear)
    normalized = replace(
        character,
        health=min(character.health, max_health),
        skills=drop_zero_counts(character.skills),
        houses=drop_zero_counts(character.houses),
        enchanted=drop_zero_counts(character.enchanted),
        ammunition=drop_zero_counts(character.ammunition),
        gear=gear,
        roll_modifiers=drop_zero_counts(character.roll_modifiers),
        lit_item=character.lit_item if find_name(character.lit_item, gear) else "",
        spiked=bool(character.spiked and suit and suit.spikes),
    )
    return character if normalized == character else normalized
