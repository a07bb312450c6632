from dataclasses import replace
from fractions import Fraction

import pytest
import tumble

from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.play import RefusalError


def test_forecast_depends_on_field_values(driver):
    assert driver.get_forecast("zita", "stunt").chances[0].probability == Fraction(5, 9)
    assert driver.get_forecast("zita", "stunt", help=1).chances[0].probability == Fraction(19, 27)


def test_override_is_gm_only_and_logged(driver, monkeypatch):
    offers = tumble.Tumble.offers
    monkeypatch.setattr(
        tumble.Tumble, "offers", lambda *a: [replace(o, refusal="No net.") for o in offers(*a)]
    )
    with pytest.raises(RefusalError, match="No net"):
        driver.take_offer("zita", "stunt")
    with pytest.raises(InvalidChoiceError, match="Only the GM"):
        driver.take_offer("zita", "stunt", seat="Ann", override=True)
    driver.take_offer("zita", "stunt", faces=[1, 1], override=True)
    assert driver.list_log_texts()[-2] == "The GM overrides the rules: No net."
    assert driver.list_log_texts("Bo")[-2] == "The GM overrides the rules."


def test_exception_in_handler_leaves_table_unchanged(driver, monkeypatch):
    before = driver.serialize_views("gm")
    with monkeypatch.context() as patch:
        patch.setattr(tumble, "perform", lambda *_, **__: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            driver.take_offer("zita", "stunt")
    assert driver.serialize_views("gm") == before
    driver.take_offer("zita", "stunt", faces=[1, 1])
    assert driver.list_log_texts()[-1] == "Zita earns 0 cheers."


def test_set_value_is_logged_in_detail_only_for_owner(driver):
    driver.set_values("zita", cheers=7)
    assert driver.list_log_texts("Ann")[-1] == "The GM sets Zita’s Cheers from 0 to 7."
    assert driver.list_log_texts("Bo")[-1] == "The GM sets Zita’s values."
