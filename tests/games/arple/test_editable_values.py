import pytest

from tablekeep.errors import TablekeepError
from tests.support.arple import (
    create_driver,
    make_player_document,
)


def test_edited_values_are_kept_within_limits():
    driver = create_driver(make_player_document(armour="Studded Leather", spiked=True))
    driver.set_values("hero", strength=2, suit="Chain Mail")
    assert (driver.state["hero"].health, driver.state["hero"].spiked) == (9, False)
    rat = driver.add_character({"name": "Rat", "npc": {"health": 2}})
    with pytest.raises(TablekeepError, match="at most 500"):
        driver.set_values(rat, damage="200d6")
