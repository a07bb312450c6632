from fractions import Fraction

import pytest

from tablekeep.errors import TablekeepError
from tablekeep.games.arple.mechanics.derived_stats import (
    compute_skill_level,
)
from tablekeep.rules.play import RefusalError
from tests.support.arple import (
    create_driver,
    get_probabilities,
    make_player_document,
)


def test_giving_up_specialisation_restores_all_skill_levels():
    driver = create_driver(
        make_player_document(skills={"Bow": 3, "Climb": 2}, traits=[{"Specialisation": "Bow"}])
    )

    def get_levels():
        return [
            compute_skill_level(driver.state["hero"], skill).value for skill in ("Bow", "Climb")
        ]

    assert get_levels() == [5, 1]
    driver.take_offer("hero", "specialise", seat="Ann")
    assert get_levels() == [3, 2]
    with pytest.raises(RefusalError):
        driver.take_offer("hero", "specialise", seat="Ann")


def test_rumour_accuracy_is_hidden_from_player():
    views, gm_lines = [], []
    for face in (9, 10):
        driver = create_driver(make_player_document(traits=["Well Informed"]))
        driver.take_offer("hero", "recall", faces=[face], seat="Ann", topic="the duke")
        views.append(driver.serialize_views("Ann"))
        gm_lines.append(driver.list_log_texts()[-1])
    assert views[0] == views[1]
    assert gm_lines == [
        "Tell Hero the truth about the duke.",
        "Tell Hero the opposite of the truth about the duke.",
    ]
    assert get_probabilities(driver.get_forecast("hero", "recall"))["True"] == Fraction(9, 10)


def test_faerie_sense_succeeds_on_8_and_is_logged_only_to_owner():
    driver = create_driver(
        make_player_document(traits=["Faerie Blood"]), make_player_document("Other")
    )
    before = driver.list_log_texts("Ann")
    driver.take_offer(None, "faerie-sense", faces=[7])
    assert driver.list_log_texts("Ann") == before
    driver.take_offer(None, "faerie-sense", faces=[8])
    assert driver.list_log_texts("Ann")[-1] == "Hero senses something supernatural nearby."
    assert "Faerie" not in driver.serialize_views("Bo")
    assert "senses" not in driver.serialize_views("Bo")


def test_granted_magic_gift_allocates_exactly_5_points():
    driver = create_driver(make_player_document())
    assert "cast" not in driver.list_offers("hero")
    driver.take_offer(None, "award-trait", who="hero", trait="Magically Gifted")
    with pytest.raises(TablekeepError, match="exactly 5"):
        driver.take_offer("hero", "share-gift", passive=5, mana=1)
    driver.take_offer("hero", "share-gift", seat="Ann", passive=4, mana=1)
    assert (driver.state["hero"].houses, driver.state["hero"].mana) == ({"Minor Passive": 4}, 1)
    assert "share-gift" not in driver.list_offers("hero")
