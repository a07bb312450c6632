"""Builder values for a random legal character ("Surprise me")."""

from collections.abc import Mapping

from tablekeep.games.arkana.content_models.backgrounds import Occupation, Race
from tablekeep.games.arkana.content_models.items import ArkanaItem
from tablekeep.games.arkana.content_models.values import (
    ARKANA,
    DEFAULT_RACE,
    STARTING_SKILL_PERCENTS,
)
from tablekeep.games.arkana.creation.builder import (
    ARCHETYPES,
    NO_ITEM,
    assign_occupation_totals,
    assign_totals,
    count_allowed_arkana,
    list_occupation_items,
)
from tablekeep.games.arkana.mechanics import formulas
from tablekeep.games.arkana.mechanics.derived_stats import apply_racial_modifiers
from tablekeep.games.arkana.mechanics.formulas import PACES
from tablekeep.games.arkana.pack_schema import ArkanaPack, list_casting_skills
from tablekeep.games.arkana.state import (
    STARTING_COINS,
    ArkanaViewContext,
    AttributeRolls,
)
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.fields import Value


def generate_random_answers(
    view_context: ArkanaViewContext, dice: DiceSource
) -> Mapping[str, Value]:
    """Return builder values for a random legal character; only a name until the seat has rolled."""
    content = view_context.context.content
    rolls = view_context.state.rolls.get(view_context.viewer.seat)
    answers: dict[str, Value] = {"name": dice.pick(content.ideas["name"].entries, "name")}
    if rolls is None:
        return answers
    if occupation_answers := _pick_occupation(content, rolls, dice):
        return {**answers, **occupation_answers}
    return {**answers, **_pick_archetype(content, rolls, dice)}


def _pick_occupation(
    content: ArkanaPack, rolls: AttributeRolls, dice: DiceSource
) -> dict[str, Value]:
    """Pick an occupation, and a race that can cast its spells and carry its gear, or return {}."""

    def is_suited(occupation: Occupation, race: Race) -> bool:
        own_scores = {**assign_occupation_totals(rolls.totals, occupation), **rolls.fixed_scores}
        scores = apply_racial_modifiers(own_scores, race)
        pounds = sum(item.weight for item in list_occupation_items(occupation, content))
        return pounds <= formulas.compute_max_pounds(PACES[1], scores["STR"], scores["HEA"]) and (
            not occupation.arkana or count_allowed_arkana(scores) > 0
        )

    races_by_occupation = {
        name: races
        for name, occupation in content.occupations.items()
        if (races := [race.name for race in content.races.values() if is_suited(occupation, race)])
    }
    if not races_by_occupation:
        return {}
    occupation = content.occupations[dice.pick(tuple(races_by_occupation), "occupation")]
    totals = assign_occupation_totals(rolls.totals, occupation)
    return {
        "occupation": occupation.name,
        "race": dice.pick(races_by_occupation[occupation.name], "race"),
        **{attribute: str(total) for attribute, total in totals.items()},
        **({"arkana": (occupation.arkana,)} if occupation.arkana else {}),
    }


def _pick_archetype(
    content: ArkanaPack, rolls: AttributeRolls, dice: DiceSource
) -> dict[str, Value]:
    def compute_scores(archetype_name: str, race: str) -> dict[str, int]:
        scores = {**assign_totals(rolls.totals, archetype_name), **rolls.fixed_scores}
        return apply_racial_modifiers(scores, content.races[race])

    caster_races = [
        race for race in content.races if count_allowed_arkana(compute_scores("Caster", race))
    ]
    archetype_name = dice.pick(
        [candidate for candidate in ARCHETYPES if candidate != "Caster" or caster_races], "calling"
    )
    archetype = ARCHETYPES[archetype_name]
    race = caster_races[0] if archetype_name == "Caster" else DEFAULT_RACE
    scores = compute_scores(archetype_name, race)
    weapon_names = [name for name in archetype.weapons if name in content.weapons]
    weapon = content.weapons[dice.pick(weapon_names, "weapon")]
    skills = [weapon.skill_name, *archetype.skills]
    del skills[dice.pick(range(1, len(skills)), "skill")]
    arkana = (dice.pick(tuple(ARKANA), "arkana"),) if count_allowed_arkana(scores) else ()
    skills = list_casting_skills(arkana) + skills

    # Buy while the coins last and the load carries no action penalty.
    max_pounds = formulas.compute_max_pounds(PACES[1], scores["STR"], scores["HEA"])
    bought: list[ArkanaItem] = []

    def try_purchase(item: ArkanaItem) -> bool:
        cost = sum(purchase.cost for purchase in (*bought, item))
        weight = sum(purchase.weight for purchase in (*bought, item))
        if item.treasure or cost > STARTING_COINS or weight > max_pounds:
            return False
        bought.append(item)
        return True

    armour_by_protection = sorted(content.armour.values(), key=lambda armour: -armour.protection)
    return {
        **{
            attribute: str(total)
            for attribute, total in assign_totals(rolls.totals, archetype_name).items()
        },
        **{
            f"skill-{percent}": skill
            for percent, skill in zip(STARTING_SKILL_PERCENTS, skills, strict=False)
        },
        **({"arkana": arkana} if arkana else {}),
        "race": race,
        "weapon": weapon.name if try_purchase(weapon) else NO_ITEM,
        "armour": next(
            (armour.name for armour in armour_by_protection if try_purchase(armour)), NO_ITEM
        ),
        "gear": tuple(item.name for item in list(content.gear.values())[:4] if try_purchase(item)),
    }
