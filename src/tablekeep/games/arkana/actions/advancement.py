"""The GM's awards, and spending skill slots."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from tablekeep.games.arkana.actions.checks import ATTRIBUTE_FIELD, MODIFIER_FIELD
from tablekeep.games.arkana.content_models.backgrounds import Level
from tablekeep.games.arkana.content_models.values import (
    ASSIGNABLE_ATTRIBUTES,
    ATTRIBUTES,
    MAX_SCORE,
)
from tablekeep.games.arkana.mechanics import rolls
from tablekeep.games.arkana.mechanics.derived_stats import compute_stats
from tablekeep.games.arkana.pack_schema import (
    canonicalize_skill_name,
    get_casting_skill_error,
    list_weapon_skills,
)
from tablekeep.games.arkana.state import (
    MAX_ACTIONS,
    MAX_INJURY_POINTS,
    MAX_NAME_LENGTH,
    MAX_SKILLS,
    ArkanaCharacter,
    ArkanaContext,
    ArkanaPlay,
    ArkanaViewContext,
)
from tablekeep.games.arkana.views.messages import describe_level
from tablekeep.rules.combat.turn_loop import make_characters_field
from tablekeep.rules.enumeration import compute_expected_value, outcomes
from tablekeep.rules.fields import (
    Field,
    InvalidChoiceError,
    check_length,
    make_choice_field,
    make_options,
)
from tablekeep.rules.offers import Forecast, Offer
from tablekeep.rules.play import changing, make_group_handler
from tablekeep.rules.state import adjust_count, adjust_health_to_maximum, replace_at_path
from tablekeep.rules.words import counted, find_name, format_signed

SKILL_PERCENT_PER_SLOT = 5
NEW_SKILL_PERCENT = 20


def list_award_gm_tools(view_context: ArkanaViewContext) -> Iterator[Offer]:
    state = view_context.state
    if not (living := [character for character in state.party if not character.dead]):
        return

    who_field = replace(make_characters_field("who", "To whom", living), required=True)

    def make_award_offer(
        offer_id: str, label: str, update: Callable[..., ArkanaCharacter], *fields: Field
    ) -> Offer:
        handler = make_group_handler(update)
        return Offer(
            offer_id, label, handler, fields=(who_field, *fields), group="Awards", rules=("Awards",)
        )

    def forecast_rise(who: tuple[str, ...], modifier: int) -> Forecast:
        lines = []
        for character in map(state.__getitem__, who):
            stats = compute_stats(character, view_context.context)
            rises = outcomes(
                rolls.roll_recovery, stats.own_scores["HEA"], modifier + stats.luck_bonus
            )
            average = float(compute_expected_value(rises, int))
            lines.append(
                f"{character.name} gains {min(rises)} to {max(rises)}, {average:g} on average."
            )
        return Forecast(lines=tuple(lines))

    slots_field = Field("number", "slots", "How many", 1, low=1, high=100)
    change_field = Field("number", "change", "Up, or minus for down, by", 1, low=-100, high=100)
    if view_context.context.content.levels:
        yield replace(
            make_award_offer("award-level", "Award a level", _award_level),
            forecast=partial(_forecast_levels, view_context),
            rules=("Levels",),
        )
    yield make_award_offer("award-slots", "Award skill slots", award_skill_slots, slots_field)
    yield replace(
        make_award_offer(
            "award-injury-points",
            "Award a rise in injury points",
            _award_injury_points,
            MODIFIER_FIELD,
        ),
        forecast=forecast_rise,
    )
    yield make_award_offer("award-action", "Award another action", _award_action)
    yield make_award_offer("award-charisma", "Change Charisma", _change_charisma, change_field)


def list_skill_slot_offers(character: ArkanaCharacter) -> Iterator[Offer]:
    if not character.skill_slots or character.dead:
        return

    def make_offer(
        offer_id: str, label: str, update: Callable[..., ArkanaCharacter], field: Field
    ) -> Offer:
        handler = changing(character.id, update)
        group = f"Spend a skill slot ({character.skill_slots} left)"
        return Offer(offer_id, label, handler, fields=(field,), group=group, rules=("Skill slots",))

    raisable_skills = [
        name
        for name, percent in character.skills.items()
        if percent + SKILL_PERCENT_PER_SLOT <= MAX_SCORE
    ]
    if raisable_skills:
        skill_field = make_choice_field("skill", "Skill", make_options(*raisable_skills))
        yield make_offer(
            "raise-skill", f"Raise a skill by {SKILL_PERCENT_PER_SLOT}", _raise_skill, skill_field
        )
    help = (
        f"It begins at {NEW_SKILL_PERCENT}, or at DEX + {SKILL_PERCENT_PER_SLOT} "
        "if it is a weapon’s skill."
    )
    skill_field = Field("text", "skill", "Skill", "", required=True, help=help)
    yield make_offer("learn-skill", "Begin a new skill", _learn_skill, skill_field)
    attribute_field = replace(
        ATTRIBUTE_FIELD,
        options=ATTRIBUTE_FIELD.options[: len(ASSIGNABLE_ATTRIBUTES)],
        default=ASSIGNABLE_ATTRIBUTES[0],
    )
    yield make_offer(
        "raise-attribute", "Raise an attribute by 1", _raise_attribute, attribute_field
    )


def make_set_skill_offer(character: ArkanaCharacter) -> Offer:
    """Return the GM's offer to set any skill to any percentage without spending a slot."""

    def set_skill(
        play: ArkanaPlay, character: ArkanaCharacter, skill: str, percent: int
    ) -> ArkanaCharacter:
        existing_skill = find_name(skill, character.skills)
        skill = existing_skill or _validate_new_skill_name(character, skill, play.context)
        character = replace(
            character, skills=adjust_count({**character.skills, skill: 0}, skill, percent)
        )
        return _log_advancement(
            play, character, f"The GM sets {character.name}’s {skill} at {percent}.", "Skills"
        )

    fields = (
        Field("text", "skill", "Skill", "", required=True),
        Field(
            "number",
            "percent",
            "Percent",
            NEW_SKILL_PERCENT,
            high=MAX_SCORE,
            help="0 takes it away.",
        ),
    )
    handler = changing(character.id, set_skill)
    return Offer(
        "set-skill", "Set any skill", handler, fields=fields, group="Awards", rules=("Skills",)
    )


def compute_starting_percent(character: ArkanaCharacter, skill: str, context: ArkanaContext) -> int:
    """Return the percentage at which `skill` starts when a slot is spent to learn it."""
    if skill in list_weapon_skills(context.content):
        return min(
            MAX_SCORE, compute_stats(character, context).own_scores["DEX"] + SKILL_PERCENT_PER_SLOT
        )
    return NEW_SKILL_PERCENT


def set_attribute_score(
    character: ArkanaCharacter, attribute: str, score: int, context: ArkanaContext
) -> ArkanaCharacter:
    """Set the score before racial modifiers, and move injury points with their maximum."""
    return follow_max_injury_points(
        character, replace_at_path(character, ("scores", attribute), score), context
    )


def follow_max_injury_points(
    before: ArkanaCharacter, after: ArkanaCharacter, context: ArkanaContext
) -> ArkanaCharacter:
    """Return `after` with injury points moved as their maximum has. This never ends a coma."""
    previous_maximum = compute_stats(before, context).max_injury_points
    maximum = compute_stats(after, context).max_injury_points
    return shift_injury_points(after, maximum - previous_maximum)


def shift_injury_points(character: ArkanaCharacter, change: int) -> ArkanaCharacter:
    """Return `character` after their maximum injury points have moved by `change`."""
    if not change:
        return character
    points, deficit = adjust_health_to_maximum(
        character.injury_points, character.injury_point_deficit, change
    )
    return replace(character, injury_points=points, injury_point_deficit=deficit)


def _validate_new_skill_name(character: ArkanaCharacter, text: str, context: ArkanaContext) -> str:
    """Return the canonical name for `text`, or raise `InvalidChoiceError` if it can't be added."""
    skill = canonicalize_skill_name(text, context.content)
    check_length("The skill’s name", skill, MAX_NAME_LENGTH)
    if len(character.skills) >= MAX_SKILLS:
        raise InvalidChoiceError(
            f"{character.name} has {len(character.skills)} skills; the limit is {MAX_SKILLS}."
        )
    if find_name(skill, character.skills):
        raise InvalidChoiceError(f"{character.name} has {skill} already. Raise it instead.")
    if error := get_casting_skill_error(skill):
        raise InvalidChoiceError(error)
    return skill


def _log_advancement(
    play: ArkanaPlay, character: ArkanaCharacter, text: str, rule: str, *calculation: str
) -> ArkanaCharacter:
    play.tell_about(character, text, calculation=calculation, rules=(rule,), tone="good")
    return character


def _find_next_level(character: ArkanaCharacter, context: ArkanaContext) -> Level | None:
    levels = reversed(list(context.content.levels.values()))
    return next((level for level in levels if level.number == character.level + 1), None)


def _format_level_refusal(character: ArkanaCharacter) -> str:
    return f"{character.name} is at level {character.level}, which is the highest."


def _forecast_levels(view_context: ArkanaViewContext, who: tuple[str, ...]) -> Forecast:
    lines = []
    for character in map(view_context.state.__getitem__, who):
        if (level := _find_next_level(character, view_context.context)) is None:
            return Forecast(refusal=_format_level_refusal(character))
        lines.append(f"{character.name} reaches level {level.number}: {describe_level(level)}.")
    return Forecast(lines=tuple(lines))


def award_progress(play: ArkanaPlay, character: ArkanaCharacter) -> ArkanaCharacter:
    """Award the next level or, if there is none, one skill slot."""
    if _find_next_level(character, play.context):
        return _award_level(play, character)
    return award_skill_slots(play, character, 1)


def _award_level(play: ArkanaPlay, character: ArkanaCharacter) -> ArkanaCharacter:
    if (level := _find_next_level(character, play.context)) is None:
        raise InvalidChoiceError(_format_level_refusal(character))
    character = replace(character, level=level.number)
    play.record_award(character, f"{character.name} reached level {level.number}.")
    _log_advancement(play, character, f"{character.name} reaches level {level.number}.", "Levels")
    if level.skill_slots:
        character = award_skill_slots(play, character, level.skill_slots)
    if level.injury_points:
        character = _award_injury_points(play, character, 0)
    for _ in range(level.actions):
        character = _award_action(play, character)
    return character


def award_skill_slots(play: ArkanaPlay, character: ArkanaCharacter, slots: int) -> ArkanaCharacter:
    character = replace(character, skill_slots=min(MAX_SCORE, character.skill_slots + slots))
    play.record_award(character, f"{character.name} earned {counted(slots, 'skill slot')}.")
    return _log_advancement(
        play, character, f"{character.name} earns {counted(slots, 'skill slot')}.", "Skill slots"
    )


def _award_injury_points(
    play: ArkanaPlay, character: ArkanaCharacter, modifier: int
) -> ArkanaCharacter:
    stats = compute_stats(character, play.context)
    health, bonus = stats.own_scores["HEA"], modifier + stats.luck_bonus
    rise = rolls.roll_recovery(play.dice.by(character), health, bonus, "injury points")
    extra_points = min(MAX_INJURY_POINTS, character.extra_injury_points + rise)
    character = follow_max_injury_points(
        character, replace(character, extra_injury_points=extra_points), play.context
    )
    max_points = compute_stats(character, play.context).max_injury_points
    modifier_text = f", modifier {format_signed(modifier)}" if modifier else ""
    luck_text = f", Luck {format_signed(stats.luck_bonus)}" if stats.luck_bonus else ""
    calculation = f"1d10 + {health // 10}{luck_text}{modifier_text}"
    text = f"{character.name}’s injury points rise by {rise}, to {max_points}."
    play.record_award(character, f"{character.name}’s injury points rose to {max_points}.")
    return _log_advancement(play, character, text, "Injury points", calculation)


def _award_action(play: ArkanaPlay, character: ArkanaCharacter) -> ArkanaCharacter:
    character = replace(character, extra_actions=min(MAX_ACTIONS, character.extra_actions + 1))
    actions_text = counted(compute_stats(character, play.context).action_count, "action")
    play.record_award(character, f"{character.name} gained an action, for {actions_text} a round.")
    return _log_advancement(
        play, character, f"{character.name} now has {actions_text} a round.", "Actions"
    )


def _change_charisma(play: ArkanaPlay, character: ArkanaCharacter, change: int) -> ArkanaCharacter:
    character = replace_at_path(
        character, ("scores", "CHA"), min(MAX_SCORE, max(1, character.scores["CHA"] + change))
    )
    charisma = compute_stats(character, play.context).scores["CHA"]
    play.record_award(character, f"{character.name}’s Charisma became {charisma}.")
    return _log_advancement(
        play, character, f"{character.name}’s Charisma is now {charisma}.", "Awards"
    )


def _spend_skill_slot(
    play: ArkanaPlay, character: ArkanaCharacter, purchase_text: str
) -> ArkanaCharacter:
    character = replace(character, skill_slots=character.skill_slots - 1)
    return _log_advancement(
        play, character, f"{character.name} spends a skill slot: {purchase_text}.", "Skill slots"
    )


def _raise_skill(play: ArkanaPlay, character: ArkanaCharacter, skill: str) -> ArkanaCharacter:
    percent = character.skills[skill] + SKILL_PERCENT_PER_SLOT
    return _spend_skill_slot(
        play, replace_at_path(character, ("skills", skill), percent), f"{skill} rises to {percent}"
    )


def _learn_skill(play: ArkanaPlay, character: ArkanaCharacter, skill: str) -> ArkanaCharacter:
    skill = _validate_new_skill_name(character, skill, play.context)
    percent = compute_starting_percent(character, skill, play.context)
    return _spend_skill_slot(
        play, replace_at_path(character, ("skills", skill), percent), f"{skill} begins at {percent}"
    )


def _raise_attribute(
    play: ArkanaPlay, character: ArkanaCharacter, attribute: str
) -> ArkanaCharacter:
    if character.scores[attribute] >= MAX_SCORE:
        raise InvalidChoiceError(f"{ATTRIBUTES[attribute]} is already at the limit of {MAX_SCORE}.")
    character = set_attribute_score(
        character, attribute, character.scores[attribute] + 1, play.context
    )
    score = compute_stats(character, play.context).own_scores[attribute]
    return _spend_skill_slot(play, character, f"{ATTRIBUTES[attribute]} rises to {score}")
