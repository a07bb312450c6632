import pytest

from tests.support.tables import TableDriver


@pytest.fixture
def driver():
    driver = TableDriver("arple")
    driver.brenna = driver.add_character("samples/arple/brenna.yaml", seat="Ann")
    driver.get_seat_id("Bo")
    return driver
