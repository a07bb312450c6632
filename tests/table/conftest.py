import pytest

from tablekeep.table.data_directory import Shelf


@pytest.fixture()
def shelf(tmp_path):
    return Shelf(tmp_path / "data")
