import pytest


@pytest.mark.parametrize(("current", "expected"), [(3, 2), (2, 1), (1, 1), (0, 0)])
def test_current_attribute_follows_base_value(driver, current, expected):
    driver.set_values("jack", body=current)
    driver.set_values("jack", full_body=2, full_mind=3)
    assert (driver.state["jack"].current_stats.body, driver.state["jack"].current_stats.mind) == (
        expected,
        3,
    )
