import pytest

from tablekeep.games.arple.state import ProcurementRequest
from tests.support.arple import (
    create_driver,
    make_player_document,
)


def procure_crossbow(face):
    driver = create_driver(
        make_player_document(traits=["The Go-To Guy"], money=500), make_player_document("Other")
    )
    driver.take_offer("hero", "procure", seat="Ann", item="Hand Crossbow")
    assert driver.list_offers()["quote:hero"].urgent
    driver.take_offer(None, "quote:hero", price=300)
    driver.take_offer("hero", "pay-for-goods", faces=[face], seat="Ann")
    assert driver.state["hero"].money == 200
    return driver


def test_dud_is_revealed_only_on_use_even_after_transfer():
    control, dud = procure_crossbow(9), procure_crossbow(10)
    for driver in (control, dud):
        driver.take_offer("hero", "give-item", seat="Ann", to="other")
    assert [
        control.serialize_views(seat) == dud.serialize_views(seat) for seat in ("Ann", "Bo")
    ] == [
        True,
        True,
    ]
    for driver in (control, dud):
        driver.take_offer("other", "use", seat="Bo")
    assert control.state["other"].weapons == ("Hand Crossbow",)
    assert (dud.state["other"].weapons, dud.state["other"].gear) == ((), {})
    assert dud.list_log_texts("Bo")[-1] == "Other tries Hand Crossbow, and it is a dud!"


@pytest.mark.parametrize(("face", "weapons"), [(1, ()), (2, ("Hand Crossbow",))])
def test_dud_among_identical_items_is_transferred_randomly(face, weapons):
    driver = procure_crossbow(10)
    driver.take_offer("hero", "procure", item="Hand Crossbow")
    driver.take_offer(None, "quote:hero", price=1)
    driver.take_offer("hero", "pay-for-goods", faces=[9])
    driver.take_offer("hero", "give-item", faces=[face], to="other")
    for character_id in ("other", "hero"):
        driver.take_offer(character_id, "use", faces=[])
    assert driver.state["other"].weapons == weapons
    assert sum(len(character.weapons) for character in driver.state.party) == 1


def test_gm_can_deny_procurement_request():
    driver = create_driver(make_player_document(traits=["The Go-To Guy"]))
    driver.take_offer("hero", "procure", seat="Ann", item="a dragon")
    driver.take_offer(None, "deny:hero")
    assert (driver.state.list_requests(ProcurementRequest), driver.state["hero"].gear) == ([], {})
