import pytest

from tablekeep.table.views.offer_view import build_offer_view
from tests.support.arple import create_driver, make_player_document
from tests.support.arple_fights import make_npc_document


@pytest.mark.parametrize("offer", ["study", "train", "buy-weapon", "treat"])
def test_offer_is_not_refused_because_of_its_first_option(offer):
    """Sword 3 needs an instructor, Strength is at its limit, and the first weapon costs 10P."""
    driver = create_driver(make_player_document(strength=8, skills={"Sword": 2}, money=5, health=5))
    driver.add_character(make_npc_document())
    driver.take_offer("hero", "treat", faces=[1])
    offer_view = build_offer_view(driver.list_offers("hero", seat="Ann")[offer])
    assert (offer_view.refusal, offer_view.forecast.refusal) == ("", "")
