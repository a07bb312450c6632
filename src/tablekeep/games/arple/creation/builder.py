"""The character builder's steps, and the character document that the answers produce."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tablekeep.games.arple.actions.fields import ATTRIBUTE_OPTIONS
from tablekeep.games.arple.actions.spellbook import list_example_options
from tablekeep.games.arple.actions.trait_abilities import list_magic_point_fields
from tablekeep.games.arple.content_models.abilities import Skill, Trait
from tablekeep.games.arple.content_models.houses import MINOR_HOUSES, STARTING_MAGIC_POINTS
from tablekeep.games.arple.content_models.values import ATTRIBUTES
from tablekeep.games.arple.mechanics.derived_stats import (
    MAX_ATTRIBUTE_SCORE,
    MAX_SKILL_LEVEL,
    compute_max_health,
    compute_point_cost,
    shift_health,
)
from tablekeep.games.arple.mechanics.inventory import (
    ShopItem,
    find_shop_item,
    format_money,
    list_shop_items,
)
from tablekeep.games.arple.pack_schema import ArpleContext, ArplePack
from tablekeep.games.arple.state import (
    AVERAGE_SCORE,
    MAGICALLY_GIFTED,
    MAX_SPELL_COUNT,
    SPECIALISATION,
    ArpleCharacter,
    CharacterTrait,
    PointAllocation,
)
from tablekeep.games.arple.views.item_descriptions import (
    describe_item,
    format_modifiers,
    make_shop_option,
)
from tablekeep.rules.builder import CharacterDraft
from tablekeep.rules.fields import Field, Option, Value, make_choice_field, make_options
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.validation.models import Document
from tablekeep.rules.words import counted, normalize_name

_ATTRIBUTE_HELP = {
    "strength": "Muscle and toughness. Health is twice this, plus 5.",
    "intelligence": "Wits, and knowing the world.",
    "dexterity": "Quick hands and feet. It decides who goes first in a fight.",
    "charisma": "Looks, and a way with people.",
    "composure": "Keeping your head. At 8 or more, stress costs you no dice.",
}
_SKILL_LEVEL_HELP = "0 is unskilled, 1 novice, 2 competent, 3 skilled, 4 expert and 5 elite."
_ATTRIBUTE_PRESETS = {
    "Fighter": (8, 4, 6, 4, 5),
    "Rogue": (4, 6, 9, 5, 5),
    "Scholar": (4, 8, 5, 5, 6),
    "Average": (AVERAGE_SCORE,) * 5,
}
_NONE_OPTION = Option("", "None")


def make_field_name(kind: str, name: str) -> str:
    """Return the name of the builder field for one skill, trait or item."""
    return f"{kind}-{normalize_name(name)}"


def build_character_document(context: ArpleContext, draft: CharacterDraft) -> Document:
    content = context.content
    document = (
        _ask_identity(draft) | {"attributes": _ask_attributes(draft)} | _ask_skills(content, draft)
    )
    traits = _ask_traits(context, draft, document["skills"])
    document["traits"] = [
        {trait.name: trait.detail} if trait.detail else trait.name for trait in traits
    ]
    spent = compute_point_cost(
        PointAllocation(document["attributes"], document["skills"]), traits, content
    )
    draft.add_budget("Points", spent.value, context.get_int_option("points"))
    if MAGICALLY_GIFTED in document["traits"]:
        document["magic"] = _ask_magic(draft)
        document["spells"] = list(_ask_spells(content, draft, document["magic"]))
    document |= _ask_equipment(context, draft)
    return {name: value for name, value in document.items() if value}


def edit_character(
    context: ArpleContext, draft: CharacterDraft, character: ArpleCharacter
) -> ArpleCharacter:
    """Change what was bought with points. Advancement, granted traits and equipment stay."""
    content, old = context.content, character.point_allocation
    draft.defaults = _get_answers(character)
    identity = _ask_identity(draft)
    attributes = _ask_attributes(draft)
    skills = _ask_skills(content, draft)
    traits = _keep_trait_state(_ask_traits(context, draft, skills["skills"]), character, content)
    houses, mana = {}, 0
    if any(trait.name == MAGICALLY_GIFTED and not trait.granted for trait in traits):
        shares = _ask_magic(draft)
        houses = {
            house.name: shares[house.file_key] for house in MINOR_HOUSES if house.file_key in shares
        }
        mana = shares.get("mana", 0)
    new = PointAllocation(attributes, skills["skills"], houses, mana)
    draft.add_budget(
        "Points", compute_point_cost(new, traits, content).value, context.get_int_option("points")
    )
    mana_change = new.mana - old.mana
    edited = replace(
        character,
        name=identity["name"],
        age=identity["age"] or None,
        notes=identity["notes"],
        point_allocation=new,
        attributes=_shift_levels(character.attributes, old.attributes, new.attributes),
        skills=_shift_levels(character.skills, old.skills, new.skills),
        skill_attributes={
            **{
                skill: attribute
                for skill, attribute in character.skill_attributes.items()
                if skill not in new.skills
            },
            **skills["skill-attributes"],
        },
        traits=traits,
        houses=_shift_levels(character.houses, old.houses, new.houses),
        max_mana=max(0, character.max_mana + mana_change),
        mana=max(0, character.mana + mana_change),
    )
    change = (
        compute_max_health(edited, context).value - compute_max_health(character, context).value
    )
    return shift_health(edited, change)


def _get_answers(character: ArpleCharacter) -> dict[str, Value]:
    build, bought = (
        character.point_allocation,
        [trait for trait in character.traits if not trait.granted],
    )
    return {
        "name": character.name,
        "age": character.age or 0,
        "notes": character.notes,
        **build.attributes,
        **{make_field_name("skill", name): level for name, level in build.skills.items()},
        **{
            make_field_name("uses", name): uses for name, uses in character.skill_attributes.items()
        },
        "traits": tuple(dict.fromkeys(trait.name for trait in bought)),
        **{
            make_field_name("trait", trait.name): _join_details(bought, trait.name)
            for trait in bought
        },
        **{house.file_key: build.houses.get(house.name, 0) for house in MINOR_HOUSES},
        "mana": build.mana,
    }


def _join_details(traits: Iterable[CharacterTrait], name: str) -> str:
    return ", ".join(trait.detail for trait in traits if trait.name == name)


def _keep_trait_state(
    chosen: Sequence[CharacterTrait], character: ArpleCharacter, content: ArplePack
) -> tuple[CharacterTrait, ...]:
    """Return the traits that remain, with their prices and modifiers, and then the new ones."""
    bought = [trait for trait in character.traits if not trait.granted]
    # A detail can hold a comma, where the builder's field would split it.
    unchanged_names = {
        trait.name
        for trait in chosen
        if _join_details(chosen, trait.name) == _join_details(bought, trait.name)
    } & {trait.name for trait in bought}
    remaining = [
        trait
        for trait in character.traits
        if trait.granted or trait.name in unchanged_names or str(trait) in map(str, chosen)
    ]
    added = (
        replace(trait, awaiting=content.traits[trait.name].cost is None)
        for trait in chosen
        if trait.name not in unchanged_names and str(trait) not in map(str, bought)
    )
    return (*remaining, *added)


def _shift_levels(
    current: Mapping[str, int], old: Mapping[str, int], new: Mapping[str, int]
) -> dict[str, int]:
    """Return `current` moved by the difference from `old` to `new`, without those at 0."""
    levels = {
        name: current.get(name, 0) + new.get(name, 0) - old.get(name, 0)
        for name in {**current, **new}
    }
    return {name: level for name, level in levels.items() if level > 0}


def _ask_identity(draft: CharacterDraft) -> dict[str, Any]:
    draft.step("Who", "Name your character. The rest of this step is up to you.")
    return {
        "name": draft.text(Field("text", "name", "Name", "")),
        "age": draft.number(Field("number", "age", "Age", 0, high=999, help="0 leaves it unsaid.")),
        "notes": draft.text(
            Field("prose", "notes", "Looks and story", "", help="All can read it.")
        ),
    }


def _ask_attributes(draft: CharacterDraft) -> dict[str, int]:
    draft.step(
        "Attributes",
        "Each point costs 1, so five average 5s cost 25. An attribute of 9 or more adds a die to "
        "the skills that use it.",
    )
    for label, scores in _ATTRIBUTE_PRESETS.items():
        draft.add_preset(label, dict(zip(ATTRIBUTES, scores, strict=True)))
    make_field = partial(
        Field, "number", default=AVERAGE_SCORE, low=1, high=MAX_ATTRIBUTE_SCORE, rule="Attributes"
    )
    return {
        name: draft.number(make_field(name, name.title(), help=_ATTRIBUTE_HELP[name]))
        for name in ATTRIBUTES
    }


@cache_by_identity
def _make_skill_field(skill: Skill) -> Field:
    uses = f" Uses {skill.attribute.title()}." if skill.attribute and not skill.varies else ""
    help_text = f"{counted(skill.cost, 'point')} a level. {skill.about}{uses}"
    name = make_field_name("skill", skill.name)
    return Field("number", name, skill.name, 0, high=MAX_SKILL_LEVEL, help=help_text, rule="Skills")


def _ask_skills(content: ArplePack, draft: CharacterDraft) -> dict[str, Any]:
    steps = {
        "Fighting skills": (
            f"{_SKILL_LEVEL_HELP} Each melee level above 2 adds an attack and a defence die."
        ),
        "Other skills": "A test rolls one die, and one more for each level. Anyone may try any.",
    }
    levels, attributes = {}, {}
    for (title, help_text), is_combat_step in zip(steps.items(), (True, False), strict=True):
        draft.step(title, help_text)
        for skill in content.skills.values():
            if (skill.use != "test") == is_combat_step and (
                level := draft.number(_make_skill_field(skill))
            ):
                levels[skill.name] = level
                if (
                    skill.varies
                    and (chosen := _ask_skill_attribute(skill, draft)) != skill.attribute
                ):
                    attributes[skill.name] = chosen
    return {"skills": levels, "skill-attributes": attributes}


def _ask_skill_attribute(skill: Skill, draft: CharacterDraft) -> str:
    options = sorted(ATTRIBUTE_OPTIONS, key=lambda option: option.value != skill.attribute)
    help_text = "Such as Charisma for acting, or Dexterity for dance."
    return draft.text(
        make_choice_field(
            make_field_name("uses", skill.name),
            f"{skill.name} uses",
            options,
            help=help_text,
            rule="Skills",
        )
    )


def _make_trait_option(trait: Trait, content: ArplePack) -> Option:
    cost = "the GM’s price" if trait.cost is None else counted(trait.cost, "point")
    help_text = trait.about or format_modifiers(trait.modifiers.amounts, content)
    return Option(trait.name, f"{trait.name} ({cost})", help_text)


def _ask_traits(
    context: ArpleContext, draft: CharacterDraft, skills: Mapping[str, int]
) -> list[CharacterTrait]:
    content = context.content
    draft.step("Traits", "What sets you apart. Leave points spare for any that the GM prices.")
    allowed = (
        trait
        for trait in content.traits.values()
        if context.is_option_enabled("mutations") or not trait.mutation
    )
    options = tuple(_make_trait_option(trait, content) for trait in allowed)
    selected = []
    for name in draft.ask_many(
        Field("many", "traits", "Traits", (), options=options, rule="Traits")
    ):
        trait = content.traits[name]
        details = _ask_trait_details(trait, content, draft, skills) if trait.asks else [""]
        selected += [CharacterTrait(name, detail) for detail in details]
    return selected


def _ask_trait_details(
    trait: Trait, content: ArplePack, draft: CharacterDraft, skills: Mapping[str, int]
) -> list[str]:
    name = make_field_name("trait", trait.name)
    label = trait.name if trait.asks == trait.name else f"{trait.name}: {trait.asks}"
    if trait.name == SPECIALISATION:
        ranked_skills = sorted(content.weapon_skills, key=lambda skill: -skills.get(skill, 0))
        help_text = "It must be at level 3 or more."
        options = make_options(*ranked_skills)
        return [
            draft.text(make_choice_field(name, label, options, help=help_text, rule=SPECIALISATION))
        ]
    help_text = "To take it more than once, put commas between." if trait.repeats else ""
    text = draft.text(Field("text", name, label, "", help=help_text))
    parts = text.split(",") if trait.repeats else [text]
    return [part.strip() for part in parts if part.strip()] or [""]


def _ask_magic(draft: CharacterDraft) -> dict[str, int]:
    draft.step(
        "Magic", f"Share exactly {STARTING_MAGIC_POINTS} points. They are apart from the others."
    )
    draft.add_preset("Battle weaver", {"passive": 0, "aggressive": 3, "creative": 0, "mana": 2})
    draft.add_preset("A little of each", {"passive": 2, "aggressive": 1, "creative": 1, "mana": 1})
    shares = {field.name: draft.number(field) for field in list_magic_point_fields()}
    draft.add_budget("Magic", sum(shares.values()), STARTING_MAGIC_POINTS)
    return {name: share for name, share in shares.items() if share}


def _ask_spells(
    content: ArplePack, draft: CharacterDraft, shares: Mapping[str, int]
) -> tuple[str, ...]:
    houses = {house.name: shares.get(house.file_key, 0) for house in MINOR_HOUSES}
    options = tuple(list_example_options(ArpleCharacter(name="", houses=houses), content))
    help_text = "They are free, and you can always try any other effect."
    field = Field(
        "many",
        "spells",
        "Spells to cast in one tap",
        (),
        options=options,
        help=help_text,
        rule="Saved spells",
    )
    return draft.ask_many(field)[:MAX_SPELL_COUNT] if options else ()


def _ask_equipment(context: ArpleContext, draft: CharacterDraft) -> dict[str, Any]:
    budget = context.get_int_option("starting-money")
    draft.step("Equipment", f"You have {format_money(budget)}, and keep what you don’t spend.")
    bought = list(_ask_purchases(context, draft))
    spent = sum(shop_item.cost * count for shop_item, count in bought)
    draft.add_budget("Money", spent, budget)
    if spent > budget:
        draft.add_error(
            f"This equipment costs {format_money(spent)}, {format_money(spent - budget)} too much."
        )
    document: dict[str, Any] = {"weapons": [], "ammunition": {}, "gear": {}}
    for shop_item, count in bought:
        if shop_item.kind == "weapon":
            document["weapons"] += [shop_item.name] * count
        elif shop_item.kind in ("ammunition", "gear"):
            document[shop_item.kind][shop_item.name] = count
        else:
            document |= {shop_item.kind: shop_item.item.name} | (
                {"spiked": True} if shop_item.spiked else {}
            )
    return document | {"money": max(0, budget - spent)}


@cache_by_identity
def _make_count_field(shop_item: ShopItem, default: int, minimum: int) -> Field:
    label = f"{shop_item.name} ({format_money(shop_item.cost)} each)"
    help_text = describe_item(shop_item.item)
    name = make_field_name("count", shop_item.name)
    maximum = 12 if shop_item.kind == "weapon" else 999
    return Field("number", name, label, default, low=minimum, high=maximum, help=help_text)


def _ask_purchases(context: ArpleContext, draft: CharacterDraft) -> Iterator[tuple[ShopItem, int]]:
    content = context.content

    def ask_item(
        name: str, label: str, shop_items: list[ShopItem], help_text: str, rule: str
    ) -> list[ShopItem]:
        selected_name = draft.text(
            make_choice_field(
                name,
                label,
                (_NONE_OPTION, *map(make_shop_option, shop_items)),
                help=help_text,
                rule=rule,
            )
        )
        return [shop_item for shop_item in shop_items if shop_item.name == selected_name]

    def ask_count(shop_item: ShopItem, default: int, minimum: int = 0) -> int:
        return draft.number(_make_count_field(shop_item, default, minimum))

    shop_weapons = list_shop_items(content, "weapon")
    help_text = "Each level of skill that you are short costs you dice."
    chosen = ask_item("weapon", "Weapon in hand", shop_weapons, help_text, "Weapons")
    chosen_names = {shop_item.name for shop_item in chosen}
    spare_options = tuple(
        make_shop_option(shop_item)
        for shop_item in shop_weapons
        if shop_item.name not in chosen_names
    )
    spare_names = draft.ask_many(
        Field("many", "spares", "Other weapons", (), options=spare_options, rule="Weapons")
    )
    chosen += filter(None, (find_shop_item(content, name) for name in spare_names))
    weapons = [content.weapons[shop_item.name] for shop_item in chosen]
    for shop_item, weapon in zip(chosen, weapons, strict=True):
        yield (
            shop_item,
            ask_count(shop_item, 1, minimum=1) if weapon.thrown or weapon.paired_attack else 1,
        )

    supplied_kinds: set[str] = set()
    for shop_item in list_shop_items(content, "ammunition"):
        ammunition = content.ammunition[shop_item.name]
        if any(map(ammunition.fits_weapon, weapons)):
            if count := ask_count(shop_item, 0 if ammunition.kind in supplied_kinds else 10):
                yield shop_item, count
            supplied_kinds.add(ammunition.kind)

    help_text = "Its rating comes off the damage of every hit."
    worn = ask_item("armour", "Armour", list_shop_items(content, "armour"), help_text, "Armour")
    worn += ask_item(
        "shield", "Shield", list_shop_items(content, "shield"), "It needs a free hand.", "Shields"
    )
    yield from ((shop_item, 1) for shop_item in worn)
    # Torches and homebrew always have a counter. The rest get one when they are picked.
    homebrew_gear = [pack.catalogues["gear"] for pack in context.homebrew]
    other_gear = []
    for shop_item in list_shop_items(content, "gear"):
        if shop_item.name != "Torch" and not any(
            shop_item.name in catalogue for catalogue in homebrew_gear
        ):
            other_gear.append(shop_item)
        elif count := ask_count(shop_item, 0):
            yield shop_item, count
    gear_options = tuple(map(make_shop_option, other_gear))
    gear_names = draft.ask_many(
        Field("many", "gear", "Other gear", (), options=gear_options, rule="Gear")
    )
    for shop_item in other_gear:
        if shop_item.name in gear_names:
            yield shop_item, ask_count(shop_item, 1, minimum=1)
