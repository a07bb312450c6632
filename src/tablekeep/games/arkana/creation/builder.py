"""The builder's steps, and the editing of an existing character."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from math import ceil
from typing import Any, NamedTuple

from tablekeep.games.arkana.character_file.schema import DEFAULT_SCORES
from tablekeep.games.arkana.content_models.backgrounds import Occupation, Race
from tablekeep.games.arkana.content_models.items import ArkanaItem
from tablekeep.games.arkana.content_models.values import (
    ARKANA,
    ASSIGNABLE_ATTRIBUTES,
    ATTRIBUTES,
    DEFAULT_RACE,
    STARTING_SKILL_PERCENTS,
)
from tablekeep.games.arkana.creation import attribute_rolls
from tablekeep.games.arkana.mechanics import formulas
from tablekeep.games.arkana.mechanics.derived_stats import apply_racial_modifiers
from tablekeep.games.arkana.mechanics.formulas import PACES
from tablekeep.games.arkana.pack_schema import (
    ArkanaPack,
    canonicalize_skill_name,
    get_item_catalogue,
    list_casting_skills,
    list_weapon_skills,
)
from tablekeep.games.arkana.state import (
    STARTING_COINS,
    ArkanaCharacter,
    ArkanaPlay,
    ArkanaViewContext,
    AttributeRolls,
)
from tablekeep.games.arkana.views.messages import (
    describe_occupation,
    describe_race,
    make_item_option,
)
from tablekeep.rules.builder import CharacterDraft
from tablekeep.rules.fields import Field, Option
from tablekeep.rules.offers import Offer
from tablekeep.rules.play import changing
from tablekeep.rules.validation.models import Document
from tablekeep.rules.words import counted, format_list, normalize_name

_STARTING_SKILL_SLOTS = {f"skill-{percent}": percent for percent in STARTING_SKILL_PERCENTS}
NO_ITEM = "none"
_CUSTOM_SKILL = "own"

_ATTRIBUTE_HELP = {
    "AGL": "Grace and speed of foot. Sets your paces, and your place in a fight.",
    "AWA": "Noticing things. Sets your hearing and smell.",
    "DEX": "Hand and eye. You attack with this, unless your weapon skill is higher.",
    "HEA": "Fitness. Sets your injury points and healing, and helps you run and carry.",
    "INT": "Reasoning and memory. With Willpower, it opens the way to magic.",
    "STR": "Raw power. With Health, it sets what you can carry.",
    "WIL": "Nerve. You save against fear and spells with it.",
}


class ArkanaArchetype(NamedTuple):
    """A template for presets and random characters. The first attribute gets the best total."""

    attribute_priority: tuple[str, ...]
    weapons: tuple[str, ...]
    skills: tuple[str, ...]


ARCHETYPES = {
    "Fighter": ArkanaArchetype(
        ("HEA", "DEX", "STR", "AGL", "WIL", "AWA", "INT"),
        ("Sword", "Battle axe", "Spear", "Mace"),
        ("Riding", "Climbing", "Swimming", "First Aid"),
    ),
    "Scout": ArkanaArchetype(
        ("AGL", "DEX", "AWA", "HEA", "STR", "WIL", "INT"),
        ("Bow", "Short sword"),
        ("Stealth", "Tracking", "Climbing", "Picking Locks"),
    ),
    "Caster": ArkanaArchetype(
        ("INT", "WIL", "HEA", "DEX", "AGL", "STR", "AWA"),
        ("Staff", "Dagger"),
        ("Old Lore", "Herb Lore", "Persuasion", "First Aid"),
    ),
}


def assign_totals(totals: tuple[int, ...], archetype_name: str) -> dict[str, int]:
    """Map each assignable attribute to one of `totals`, which must be in descending order."""
    return dict(zip(ARCHETYPES[archetype_name].attribute_priority, totals, strict=True))


def assign_occupation_totals(
    totals: tuple[int, ...], occupation: Occupation | None
) -> dict[str, int]:
    """As `assign_totals`, with the occupation's best attributes first."""
    archetype_name = "Caster" if occupation and occupation.arkana else "Fighter"
    priority = (
        *(occupation.attributes if occupation else ()),
        *ARCHETYPES[archetype_name].attribute_priority,
    )
    attributes = (name for name in dict.fromkeys(priority) if name in ASSIGNABLE_ATTRIBUTES)
    return dict(zip(attributes, totals, strict=True))


def list_occupation_items(occupation: Occupation, content: ArkanaPack) -> list[ArkanaItem]:
    return list(filter(None, map(get_item_catalogue(content).get, occupation.gear)))


def build_character_document(view_context: ArkanaViewContext, draft: CharacterDraft) -> Document:
    """Add the builder's steps to `draft`, and return the character document that it describes."""
    content = view_context.context.content
    draft.step("Name", "The table rolls your attributes where everyone can see.")
    name = draft.text(Field("text", "name", "Name", ""))
    if (rolls := attribute_rolls.add_roll_offer(view_context, draft)) is None:
        return {"name": name, "attributes": DEFAULT_SCORES}
    occupation = _ask_occupation(draft, content)
    document = _ask_abilities(draft, rolls, _STARTING_SKILL_SLOTS, content, occupation=occupation)
    racial_scores = apply_racial_modifiers(document["attributes"], content.races[document["race"]])
    return {"name": name, **document, **_ask_gear(draft, racial_scores, content, occupation)}


def edit_character(
    draft: CharacterDraft, character: ArkanaCharacter, content: ArkanaPack
) -> ArkanaCharacter:
    """Let the player reassign the existing totals and skill percentages. Gear is unchanged."""
    slots = {f"skill-{index}": percent for index, percent in enumerate(character.skills.values())}
    draft.defaults = {
        "name": character.name,
        "race": character.race,
        **{attribute: str(character.scores[attribute]) for attribute in ASSIGNABLE_ATTRIBUTES},
        **({"arkana": character.arkana} if character.arkana else {}),
    }
    listed_skills = _describe_skills(character.arkana, content)
    for key, skill in zip(slots, character.skills, strict=True):
        draft.defaults |= (
            {key: skill} if skill in listed_skills else {key: _CUSTOM_SKILL, f"own-{key}": skill}
        )
    draft.step("Name")
    name = draft.text(Field("text", "name", "Name", ""))
    rolls = AttributeRolls(
        player="",
        totals=attribute_rolls.get_assigned_totals(character),
        fixed_scores={
            attribute: score
            for attribute, score in character.scores.items()
            if attribute not in ASSIGNABLE_ATTRIBUTES
        },
    )
    racial_scores = apply_racial_modifiers(character.scores, content.races[character.race])
    awarded_count = max(0, len(character.arkana) - count_allowed_arkana(racial_scores))
    document = _ask_abilities(draft, rolls, slots, content, awarded_count)
    return replace(
        character,
        name=name,
        race=document["race"],
        scores=document["attributes"],
        arkana=tuple(document["arkana"]),
        skills=document["skills"],
    )


def make_notes_offer(character: ArkanaCharacter) -> Offer:
    notes_field = Field("prose", "notes", "Notes", character.notes)
    handler = changing(character.id, _set_notes)
    return Offer("notes", "Write notes", handler, fields=(notes_field,), group="Gear")


def _set_notes(play: ArkanaPlay, character: ArkanaCharacter, notes: str) -> ArkanaCharacter:
    play.tell_about(character, f"{character.name}’s notes change.", private=character.npc)
    return replace(character, notes=notes)


def _ask_occupation(draft: CharacterDraft, content: ArkanaPack) -> Occupation | None:
    if not content.occupations:
        return None
    draft.step("Occupation", "An occupation gives you your three skills, and your gear.")
    options = (
        Option(NO_ITEM, "None", "Choose your own skills and gear."),
        *(
            Option(occupation.name, occupation.name, describe_occupation(occupation))
            for occupation in content.occupations.values()
        ),
    )
    field = Field(
        "choice", "occupation", "Occupation", NO_ITEM, options=options, rule="Occupations"
    )
    name = draft.text(field)
    return None if name == NO_ITEM else content.occupations[name]


def _ask_abilities(
    draft: CharacterDraft,
    rolls: AttributeRolls,
    slots: Mapping[str, int],
    content: ArkanaPack,
    awarded_arkana_count: int = 0,
    occupation: Occupation | None = None,
) -> Document:
    scores = {**_ask_attributes(draft, rolls, occupation), **rolls.fixed_scores}
    attributes_step = draft.steps[-1]
    required_arkana = occupation.arkana if occupation else None
    race = _ask_race(draft, rolls, content, scores, is_caster=bool(required_arkana))
    racial_scores = apply_racial_modifiers(scores, race)
    attributes_step.help += f" As they stand: {_summarize_scores(racial_scores)}"
    arkana = _ask_arkana(draft, racial_scores, awarded_arkana_count, required_arkana)
    document = {"race": race.name, "attributes": scores, "arkana": list(arkana)}
    if occupation is None:
        return document | {"skills": _ask_skills(draft, arkana, slots, content)}
    if required_arkana and required_arkana not in arkana:
        draft.add_error(
            f"A {occupation.name.lower()} needs the {required_arkana} arkana, "
            f"and so INT + WIL of at least {formulas.APTITUDE_THRESHOLDS[0]}."
        )
    skills = (canonicalize_skill_name(skill, content) for skill in occupation.skills)
    return document | {
        "occupation": occupation.name,
        "skills": dict(zip(skills, STARTING_SKILL_PERCENTS, strict=False)),
    }


def count_allowed_arkana(scores: Mapping[str, int]) -> int:
    return formulas.count_initial_arkana(scores["INT"], scores["WIL"])


def _summarize_scores(scores: Mapping[str, int]) -> str:
    run_feet = formulas.compute_feet_per_round(PACES[0], scores["AGL"], scores["HEA"])
    actions_text = counted(
        formulas.compute_actions_per_round(scores["AGL"], scores["DEX"]), "action"
    )
    max_pounds = formulas.compute_max_pounds(PACES[-1], scores["STR"], scores["HEA"])
    arkana_count = count_allowed_arkana(scores) or "no"
    return (
        f"run {run_feet} ft, {actions_text} a round, carry up to {max_pounds} lb, "
        f"{arkana_count} arkana."
    )


def _ask_attributes(
    draft: CharacterDraft, rolls: AttributeRolls, occupation: Occupation | None
) -> dict[str, int]:
    draft.step(
        "Attributes",
        f"Place {format_list(map(str, rolls.totals))}, one on each.",
        is_permutation=True,
    )
    options = tuple(Option(str(total), str(total)) for total in dict.fromkeys(rolls.totals))
    default_scores, scores = assign_occupation_totals(rolls.totals, occupation), {}
    for attribute in ASSIGNABLE_ATTRIBUTES:
        field = Field(
            "choice",
            attribute,
            ATTRIBUTES[attribute],
            str(default_scores[attribute]),
            options=options,
            help=_ATTRIBUTE_HELP[attribute],
            rule="Attributes",
        )
        scores[attribute] = int(draft.text(field))
    for archetype_name in ARCHETYPES:
        preset_scores = assign_totals(rolls.totals, archetype_name)
        draft.add_preset(
            archetype_name, {attribute: str(total) for attribute, total in preset_scores.items()}
        )
    used_counts, rolled_counts = Counter(scores.values()), Counter(rolls.totals)
    if unused := rolled_counts - used_counts:
        repeated_text, unused_text = (
            format_list(map(str, counts.elements()))
            for counts in (used_counts - rolled_counts, unused)
        )
        draft.add_error(
            "Each total goes on one attribute: "
            f"you have used {repeated_text} again, and not {unused_text}."
        )
    return scores


def _ask_race(
    draft: CharacterDraft,
    rolls: AttributeRolls,
    content: ArkanaPack,
    scores: Mapping[str, int],
    *,
    is_caster: bool,
) -> Race:
    """For a caster, the default is the first race that gives `scores` an arkana."""
    fixed_text = format_list(
        f"{ATTRIBUTES[attribute]} {score}" for attribute, score in rolls.fixed_scores.items()
    )
    draft.step(
        "Race", f"You also rolled {fixed_text}, which stay where they fell. A race can change any."
    )
    options = tuple(
        Option(race.name, race.name, describe_race(race)) for race in content.races.values()
    )
    caster_races = (
        race
        for race in content.races.values()
        if is_caster and count_allowed_arkana(apply_racial_modifiers(scores, race))
    )
    default = next(caster_races, content.races[DEFAULT_RACE])
    field = Field("choice", "race", "Race", default.name, options=options, rule="Races")
    return content.races[draft.text(field)]


def _ask_arkana(
    draft: CharacterDraft, scores: Mapping[str, int], awarded_count: int, default_arkana: str | None
) -> tuple[str, ...]:
    max_arkana, total = count_allowed_arkana(scores) + awarded_count, scores["INT"] + scores["WIL"]
    if not max_arkana:
        min_total = formulas.APTITUDE_THRESHOLDS[0]
        draft.step(
            "Arkana",
            f"Magic takes INT + WIL of {min_total}, and you have {total}. To cast, place your best "
            "totals there, and choose a race that adds to them.",
        )
        return ()
    draft.step("Arkana", f"With INT + WIL of {total} you may choose up to {max_arkana}.")
    options = tuple(Option(name, name, about) for name, about in ARKANA.items())
    default = (default_arkana,) if default_arkana else ()
    chosen = draft.ask_many(
        Field("many", "arkana", "Arkana", default, options=options, rule="The four arkana")
    )
    draft.add_budget("Arkana", len(chosen), max_arkana)
    if len(chosen) > max_arkana:
        limit_text = counted(max_arkana, "arkana", "arkana")
        draft.add_error(f"INT + WIL of {total} allows {limit_text}, not {len(chosen)}.")
    return chosen


def _describe_skills(arkana: tuple[str, ...], content: ArkanaPack) -> dict[str, str]:
    """Return the help text of each skill that the builder lists."""
    casting_skills = list_casting_skills(arkana)
    return {
        **dict.fromkeys(casting_skills, "You cannot cast in this arkana without it."),
        **dict.fromkeys(
            list_weapon_skills(content), "A weapon skill. It counts if it is above DEX."
        ),
        **{skill.name: skill.about for skill in content.skills.values()},
    }


def _ask_skills(
    draft: CharacterDraft, arkana: tuple[str, ...], slots: Mapping[str, int], content: ArkanaPack
) -> dict[str, int]:
    """`slots` maps each field's name to the percentage that its skill gets."""
    draft.step(
        "Skills",
        "Choose from the list, or agree others with your GM. Roll a skill or under to pass.",
    )
    casting_skills = list_casting_skills(arkana)
    help_by_skill = _describe_skills(arkana, content)
    options = (
        *(Option(skill, skill, help) for skill, help in help_by_skill.items()),
        Option(_CUSTOM_SKILL, "Something else"),
    )
    default_skills = (*casting_skills, list_weapon_skills(content)[0], *content.skills)
    skills: dict[str, int] = {}
    for key, percent in slots.items():
        label = f"At {percent}%"
        default = next((skill for skill in default_skills if skill not in skills), _CUSTOM_SKILL)
        name = draft.text(Field("choice", key, label, default, options=options, rule="Skills"))
        if name == _CUSTOM_SKILL:
            name = draft.text(Field("text", f"own-{key}", f"Your skill at {percent}%", ""))
        if not name:
            draft.add_error(f"Name your skill at {percent}%.")
        elif normalize_name(name) in map(normalize_name, skills):
            draft.add_error(f"“{name}” is chosen twice.")
        else:
            skills[name] = percent
    return skills


def _list_common_options(items: Iterable[ArkanaItem]) -> tuple[Option, ...]:
    return tuple(make_item_option(item) for item in items if not item.treasure)


def _ask_gear(
    draft: CharacterDraft,
    scores: Mapping[str, int],
    content: ArkanaPack,
    occupation: Occupation | None,
) -> dict[str, Any]:
    pound_limits = [
        formulas.compute_max_pounds(pace, scores["STR"], scores["HEA"]) for pace in PACES
    ]
    package = list_occupation_items(occupation, content) if occupation else []
    package_cost = min(STARTING_COINS, sum(item.cost for item in package))
    package_text = f"{format_list(item.name for item in package)}, and " if package else ""
    draft.step(
        "Gear",
        f"You have {package_text}{STARTING_COINS - package_cost} coins. You can run with "
        f"{pound_limits[0]} lb, and above {pound_limits[1]} lb the load costs you actions.",
    )

    def ask_item(key: str, rule: str, items: Mapping[str, ArkanaItem]) -> list[str]:
        if given := next((item for item in package if item.name in items), None):
            return [given.name]
        options = (Option(NO_ITEM, "None"), *_list_common_options(items.values()))
        name = draft.text(Field("choice", key, key.title(), NO_ITEM, options=options, rule=rule))
        return [] if name == NO_ITEM else [name]

    weapons = ask_item("weapon", "Weapons", content.weapons)
    armour = ask_item("armour", "Armour", content.armour)
    spare_weapons = (weapon for weapon in content.weapons.values() if weapon.name not in weapons)
    options = _list_common_options((*content.gear.values(), *spare_weapons))
    gear = draft.ask_many(Field("many", "gear", "Anything else", (), options=options, rule="Gear"))
    unequipped = Counter(item.name for item in package) - Counter((*weapons, *armour))
    gear = (*unequipped.elements(), *gear)
    bought = [get_item_catalogue(content)[name] for name in (*weapons, *armour, *gear)]
    cost = package_cost + sum(item.cost for item in bought) - sum(item.cost for item in package)
    draft.add_budget("Coins", cost, STARTING_COINS)
    draft.add_budget(
        "Pounds", ceil(round(sum(item.weight for item in bought), 2)), pound_limits[-1]
    )
    if cost > STARTING_COINS:
        draft.add_error(f"That gear costs {cost} coins, and you have {STARTING_COINS}.")
    return {
        "weapons": weapons,
        **({"armour": armour[0]} if armour else {}),
        "carrying": list(gear),
        "coins": max(0, STARTING_COINS - cost),
    }
