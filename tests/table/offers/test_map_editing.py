import pytest

from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.table import Table
from tests.support.maps import (
    build_view,
    create_crypt_driver,
)


def test_line_is_clipped_at_fog_but_kept_along_its_edge():
    driver = create_crypt_driver()
    driver.take_offer(None, "draw:crypt", points="8,1 14,1 14,4 6,8")
    driver.take_offer(None, "draw:crypt", points="10,0 10,3")
    lines = [drawing.points for drawing in build_view(driver, "Ann").map.drawings]
    assert lines == [((8, 1), (10, 1)), ((10, 6), (6, 8)), ((10, 0), (10, 3))]
    driver.take_offer(None, "erase:crypt", at="13.6,2.5")
    assert len(build_view(driver).map.drawings) == 1
    with pytest.raises(InvalidChoiceError, match="no drawing there"):
        driver.take_offer(None, "erase:crypt", at="1,9")


@pytest.mark.parametrize("points", ["1,1", "1,1 1,1", "1,1 nan,2", "1,1 99,2", "1 2", "1,2,3 4,5"])
def test_invalid_line_is_rejected(points):
    with pytest.raises(InvalidChoiceError):
        create_crypt_driver().take_offer(None, "draw:crypt", points=points)


def test_map_edits_and_their_undo_survive_reopening(tmp_path):
    driver = create_crypt_driver(tmp_path / "table.sqlite")
    before = driver.table.history.world
    driver.take_offer(None, "draw:crypt", points="0,0 2.5,3")
    driver.take_offer(None, "lift-fog:crypt", top=4)
    after = driver.table.history.world
    driver.table.close()
    with Table.open(tmp_path / "table.sqlite") as table:
        assert table.history.world == after
        table.undo()
        table.undo()
        assert table.history.world == before
