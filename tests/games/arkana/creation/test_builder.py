import pytest

from tablekeep.errors import TablekeepError
from tablekeep.games.arkana.content_models.values import ASSIGNABLE_ATTRIBUTES
from tablekeep.table.offers import character_builder

# Totals of 16, 24, 32, 40, 48, 64 and 72; then Beauty 27, Charisma 42 and Luck 63.
ATTRIBUTE_FACES = (
    [face for face in (2, 3, 4, 5, 6, 8, 9) for _ in range(8)] + [3] * 9 + [7] + [7] * 9
)


def build_draft(driver, **values):
    return character_builder.run_builder(driver.table.vantage(driver.get_seat_id("Ann")), values)[0]


def create_character(driver, **values):
    driver.take_offer(
        None, character_builder.CREATE_OFFER_ID, seat="Ann", **{"name": "Ada", **values}
    )
    return driver.state.characters[-1]


def get_presets(driver):
    return {
        preset.label: preset.values for step in build_draft(driver).steps for preset in step.presets
    }


@pytest.fixture()
def driver(driver):
    """The base driver, after Ann has rolled `ATTRIBUTE_FACES`."""
    assert build_draft(driver).required_offer.id == "roll-attributes"
    driver.take_offer(None, "roll-attributes", seat="Ann", faces=ATTRIBUTE_FACES)
    return driver


def test_builder_requires_each_total_assigned_once(driver):
    scores = dict(zip(ASSIGNABLE_ATTRIBUTES, (16, 24, 32, 40, 48, 64, 72), strict=True))
    with pytest.raises(TablekeepError, match="used 72 again, and not 16"):
        create_character(driver, **{**scores, "AGL": 72})
    ada = create_character(driver, **scores)
    assert ada.scores == scores | {"BEA": 27, "CHA": 42, "LUC": 63}
    assert (sorted(ada.skills.values()), ada.coins) == ([30, 40, 50], 100)
    assert build_draft(driver).required_offer


def test_presets_assign_best_totals_and_step_shows_derived_values(driver):
    best_attributes = {
        archetype: {attribute for attribute, total in values.items() if int(total) > 60}
        for archetype, values in get_presets(driver).items()
    }
    assert best_attributes == {
        "Fighter": {"HEA", "DEX"},
        "Scout": {"AGL", "DEX"},
        "Caster": {"INT", "WIL"},
    }
    step = build_draft(driver, **get_presets(driver)["Caster"]).steps[2]
    assert step.help.endswith("run 40 ft, 1 action a round, carry up to 72 lb, 1 arkana.")


def test_arkana_limit_includes_race_and_casting_skills_are_defaults(driver):
    caster = get_presets(driver)["Caster"] | {"arkana": ["Mental", "Energy"]}
    with pytest.raises(TablekeepError, match="allows 1 arkana"):
        create_character(driver, **caster)
    ada = create_character(driver, **caster, race="Gifted human")
    assert ada.skills == {"Cast Spells (Mental)": 50, "Cast Spells (Energy)": 40, "Sword": 30}


def test_builder_accepts_custom_skill_and_rejects_duplicates_and_overspending(driver):
    with pytest.raises(TablekeepError, match="costs 130 coins"):
        create_character(driver, weapon="Greatsword", armour="Chain mail")
    with pytest.raises(TablekeepError, match="chosen twice"):
        create_character(driver, **{"skill-50": "Stealth", "skill-40": "Stealth"})
    custom_skill = {"skill-50": "own", "own-skill-50": "Juggling"}
    ada = create_character(driver, weapon="Sword", armour="Leather", gear=["Rope"], **custom_skill)
    assert (ada.skills["Juggling"], ada.coins, ada.weapon) == (50, 42, "Sword")


def test_magical_occupation_sets_attributes_arkana_skills_and_gear(driver):
    ada = create_character(driver, occupation="Stormcaller", gear=["Rope"])
    assert (ada.scores["INT"], ada.scores["WIL"], ada.arkana) == (72, 64, ("Energy",))
    assert ada.skills == {"Cast Spells (Energy)": 50, "Old Lore": 40, "Survival": 30}
    assert (ada.weapon, ada.armour, ada.coins) == ("Staff", "Padded jacket", 100 - 40 - 3)
    assert ada.inventory["Healing potion"] == 1


def test_magical_occupation_without_aptitude_is_rejected(driver):
    with pytest.raises(TablekeepError, match="needs the Energy arkana"):
        create_character(driver, occupation="Stormcaller", race="Hill troll")
