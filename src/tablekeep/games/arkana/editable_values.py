"""The values that the GM can edit directly."""

from collections.abc import Iterator
from dataclasses import replace

from tablekeep.games.arkana.actions.advancement import shift_injury_points
from tablekeep.games.arkana.actions.perception import LIGHT_FIELD
from tablekeep.games.arkana.content_models.values import (
    ARKANA,
    ATTRIBUTES,
    MAX_COINS,
    MAX_LEVEL,
    MAX_SCORE,
)
from tablekeep.games.arkana.mechanics.derived_stats import compute_stats
from tablekeep.games.arkana.state import (
    MAX_ACTIONS,
    MAX_CAST_COUNT,
    MAX_INJURY_POINTS,
    ArkanaCharacter,
    ArkanaContext,
    ArkanaState,
)
from tablekeep.rules.fields import Field, Option, make_options
from tablekeep.rules.game import Dial, make_number_dial, make_token_size_dial
from tablekeep.rules.tactics_editing import list_tactics_dials
from tablekeep.rules.validation.field_types import validate_damage_dice


def list_character_values(character: ArkanaCharacter, context: ArkanaContext) -> Iterator[Dial]:
    def make_dial(attribute: str, label: str, high: int, name: str = "") -> Dial:
        return make_number_dial((attribute,), label, getattr(character, attribute), high, name=name)

    yield make_dial(
        "injury_points", "Injury points", compute_stats(character, context).max_injury_points
    )
    yield make_dial("accumulated_injury", "Accumulated injury", MAX_INJURY_POINTS, "accumulated")
    yield make_dial("lingering_injury", "Lingering injury", MAX_INJURY_POINTS, "lingering")
    yield Dial(("dead",), Field("toggle", "dead", "Dead", character.dead))
    yield make_number_dial(
        ("turn", "actions"), "Actions left", character.turn.actions, 99, name="actions-left"
    )
    if stat_line := character.stat_line:
        for name, label, low, high in (
            ("injury_points", "Injury points when unhurt", 1, MAX_INJURY_POINTS),
            ("attack", "Attack", 0, MAX_SCORE),
            ("armour", "Armour", 0, 100),
            ("actions", "Actions a round", 1, MAX_ACTIONS),
            ("range", "Range in feet", 0, 10_000),
        ):
            field_name = "full-injury-points" if name == "injury_points" else name
            yield make_number_dial(
                ("stat_line", name), label, getattr(stat_line, name), high, low, name=field_name
            )
        damage_field = Field("dice", "damage", "Damage", stat_line.damage, required=True)
        yield Dial(("stat_line", "damage"), damage_field)
    for attribute, name in ATTRIBUTES.items():
        label = f"{name}, before race"
        yield make_number_dial(
            ("scores", attribute), label, character.scores[attribute], MAX_SCORE, low=1
        )
    yield make_token_size_dial(character)
    race_options = make_options(*context.content.races)
    yield Dial(("race",), Field("choice", "race", "Race", character.race, options=race_options))
    yield Dial(
        ("occupation",),
        Field(
            "choice",
            "occupation",
            "Occupation",
            character.occupation,
            options=_list_occupation_options(character, context),
        ),
    )
    yield make_number_dial(("level",), "Level", character.level, MAX_LEVEL, low=1)
    yield make_dial("cast_count", "Casts since a night’s rest", MAX_CAST_COUNT, "casts")
    first_aid_field = Field("toggle", "had-first-aid", "Has had First Aid", character.had_first_aid)
    yield Dial(("had_first_aid",), first_aid_field)
    yield Dial(
        ("arkana",),
        Field("many", "arkana", "Arkana", character.arkana, options=make_options(*ARKANA)),
    )
    if character.arkana and context.content.spells:
        options = make_options(*context.content.spells)
        help = "With none ticked, they cast every listed spell of their arkana."
        field = Field(
            "many", "spells", "Only these spells", character.spells, options=options, help=help
        )
        yield Dial(("spells",), field)
    for skill, percent in character.skills.items():
        yield make_number_dial(("skills", skill), skill, percent, MAX_SCORE, name=f"skill:{skill}")
    yield make_dial("extra_injury_points", "Injury points awarded", MAX_INJURY_POINTS)
    yield make_dial("extra_actions", "Actions awarded", MAX_ACTIONS)
    yield make_dial("skill_slots", "Skill slots", MAX_SCORE)
    yield make_dial("coins", "Coins", MAX_COINS)
    yield from list_tactics_dials(character.tactics)


def _list_occupation_options(
    character: ArkanaCharacter, context: ArkanaContext
) -> tuple[Option, ...]:
    names = dict.fromkeys(filter(None, (*context.content.occupations, character.occupation)))
    return Option("", "None"), *make_options(*names)


def reconcile_character(
    before: ArkanaCharacter,
    after: ArkanaCharacter,
    previous_context: ArkanaContext,
    context: ArkanaContext,
) -> ArkanaCharacter:
    """Remove each skill that was set to 0, and move injury points with their maximum.

    Injury points that the GM has set in the same change are kept as set.
    """
    if after.skills != before.skills:
        skills = {
            name: percent
            for name, percent in after.skills.items()
            if percent or not before.skills[name]
        }
        after = replace(after, skills=skills)
    if after.injury_points != before.injury_points:
        return replace(after, injury_point_deficit=0)
    previous_maximum = compute_stats(before, previous_context).max_injury_points
    return shift_injury_points(
        after, compute_stats(after, context).max_injury_points - previous_maximum
    )


def list_table_values(state: ArkanaState) -> Iterator[Dial]:
    yield Dial(("light",), replace(LIGHT_FIELD, default=state.light))
    yield make_number_dial(("adventure",), "Adventure", state.adventure, 9999, low=1)
    if state.fight:
        yield make_number_dial(("fight", "round"), "Round", state.fight.round, 9999, low=1)


def reconcile_state(state: ArkanaState, context: ArkanaContext) -> ArkanaState:
    """Validate the damage dice of each stat line, and cap injury points at their maximum."""
    for character in state.characters:
        if character.stat_line:
            validate_damage_dice("Damage", character.stat_line.damage)
        max_points = compute_stats(character, context).max_injury_points
        if character.injury_points > max_points:
            state = state.replace_characters(replace(character, injury_points=max_points))
    return state
