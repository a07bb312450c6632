import pytest

from tablekeep.errors import TablekeepError
from tablekeep.table.offers import character_builder

# Totals of 16, 24, 32, 40, 48, 64 and 72; then Beauty 27, Charisma 42 and Luck 63.
ATTRIBUTE_FACES = (
    [face for face in (2, 3, 4, 5, 6, 8, 9) for _ in range(8)] + [3] * 9 + [7] + [7] * 9
)


def build_draft(driver, **values):
    return character_builder.run_builder(driver.table.vantage(driver.get_seat_id("Ann")), values)[0]


@pytest.fixture()
def driver(driver):
    """The base driver, after Ann has rolled `ATTRIBUTE_FACES`."""
    assert build_draft(driver).required_offer.id == "roll-attributes"
    driver.take_offer(None, "roll-attributes", seat="Ann", faces=ATTRIBUTE_FACES)
    return driver


def test_attribute_rolls_are_logged_publicly(driver):
    assert driver.list_log_texts("Bo")[-2:] == [
        "Ann rolls for a new character: 72, 64, 48, 40, 32, 24 and 16 to place.",
        "Ann rolls Beauty 27, Charisma 42 and Luck 63.",
    ]
    assert build_draft(driver).required_offer is None


def test_each_reroll_requires_gm_permission(driver):
    ann = driver.get_seat_id("Ann")
    for answer in ("refuse-roll", "allow-roll"):
        with pytest.raises(TablekeepError):
            driver.take_offer(None, "roll-attributes", seat="Ann")
        driver.take_offer(None, "ask-to-roll", seat="Ann")
        driver.take_offer(None, f"{answer}:{ann}")
    driver.take_offer(None, "roll-attributes", seat="Ann", faces=[1] * len(ATTRIBUTE_FACES))
    assert driver.state.rolls[ann].totals == (8,) * 7
    assert [offer.id for offer in build_draft(driver).offers] == ["ask-to-roll"]


def test_adding_template_character_keeps_existing_rolls(driver):
    driver.take_offer(None, "ready-made", seat="Ann", character="Sable Wren")
    assert build_draft(driver).required_offer is None
