import pytest

from tablekeep.rules.play import RefusalError
from tests.support.arple import (
    create_driver,
    make_player_document,
    pass_days,
)
from tests.support.arple_fights import (
    make_npc_document,
)


def test_treatment_restores_1_health_per_success_once_per_day():
    driver = create_driver(
        make_player_document(skills={"Herbalism": 2}), make_player_document("Other", health=0)
    )
    driver.take_offer("hero", "treat", faces=[4, 6, 3], seat="Ann")
    assert driver.state["other"].health == 2
    with pytest.raises(RefusalError, match="treated today"):
        driver.take_offer("hero", "treat", seat="Ann", skill="Medicine")
    pass_days(driver, 1, pace="road")
    driver.take_offer("hero", "treat", faces=[5, 4, 4], seat="Ann", difficulty="Hard")
    assert driver.state["other"].health == 3


def test_dead_npc_is_not_a_patient():
    driver = create_driver(make_player_document(skills={"Medicine": 1}))
    driver.take_offer(driver.add_character(make_npc_document()), "mark", condition="Dead")
    assert "treat" not in driver.list_offers("hero", seat="Ann")
