from fractions import Fraction

import pytest

from tablekeep.rules.play import RefusalError
from tests.support.arple import (
    create_driver,
    get_probabilities,
    make_caster_document,
)


def test_mana_buys_roll_when_failure_is_automatic():
    driver = create_driver(make_caster_document())
    values = {"skill": "Climb", "successes": 2, "modifier": 1, "force": True}
    assert get_probabilities(driver.get_forecast("hero", "skill", **values))["Pass"] == Fraction(
        1, 4
    )
    driver.take_offer("hero", "skill", faces=[4, 5], **values)
    assert "passes" in driver.list_log_texts()[-1]
    driver.take_offer("hero", "skill", faces=[4], skill="Climb", force=True)
    assert driver.state["hero"].mana == 1
    driver.set_values("hero", mana=0)
    with pytest.raises(RefusalError, match="takes 1 mana"):
        driver.take_offer("hero", "skill", **values)


def test_retry_costs_mana_and_is_offered_once():
    driver = create_driver(make_caster_document(skills={"Climb": 1}))
    driver.take_offer("hero", "skill:Climb", faces=[1, 2], seat="Ann")
    driver.retry_roll("hero", faces=[3, 3], seat="Ann")
    assert driver.list_log_texts("Ann")[-1].endswith("fails.")
    assert (driver.state["hero"].mana, driver.table.history.retries) == (1, ())
