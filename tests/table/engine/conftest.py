import pytest

from tests.support.tables import TableDriver


@pytest.fixture()
def driver(tmp_path):
    driver = TableDriver("tumble", path=tmp_path / "table.sqlite")
    driver.add_character({"name": "Zita", "poise": 2}, seat="Ann")
    driver.add_character({"name": "Ilo", "poise": 1}, seat="Bo")
    yield driver
    driver.table.close()
