import pytest

from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.table.offers import scenes
from tests.support.maps import create_crypt_driver


def test_seat_cannot_take_offers_of_other_seats_or_gm(driver):
    for offer in ("stunt", "set", "remove"):
        with pytest.raises(InvalidChoiceError, match="not on offer"):
            driver.take_offer("zita", offer, seat="Bo")
    with pytest.raises(InvalidChoiceError, match="not on offer"):
        driver.take_offer("zita", "set", seat="Ann", cheers=99)
    with pytest.raises(InvalidChoiceError, match="Only the GM"):
        driver.table.undo("seat-ann")


def test_borrower_has_character_offers_until_loan_ends(driver):
    driver.take_offer("zita", "lend", seat="Ann", to="Bo")
    driver.take_offer("zita", "stunt", faces=[1, 1], seat="Bo")
    driver.take_offer("zita", "take-back", seat="Ann")
    assert "stunt" not in driver.list_offers("zita", seat="Bo")


def test_map_offer_is_found_without_game_menus_or_other_scenes(monkeypatch):
    def fail_if_called(*_):
        raise AssertionError("A game's menu was built.")

    def record_scene(seat_context, scene):
        listed_scene_ids.append(scene.id)
        return list_scene_offers(seat_context, scene)

    driver, listed_scene_ids, list_scene_offers = (
        create_crypt_driver(),
        [],
        scenes.list_scene_offers,
    )
    driver.take_offer(None, "new-scene", name="Lair")
    driver.take_offer(None, "grid:lair")
    for hook in "offers", "sheet_offers", "gm_offers", "gm_tools":
        monkeypatch.setattr(type(driver.table.game), hook, fail_if_called)
    monkeypatch.setattr(scenes, "list_scene_offers", record_scene)
    driver.take_offer(None, "place:lair", characters=[driver.raider], x=1, y=1)
    driver.take_offer(driver.brenna, "move-token", seat="Ann", x=3, y=3)
    assert listed_scene_ids == ["lair"]
    crypt, lair = driver.table.history.world.scenes
    assert (crypt.tokens[driver.brenna], lair.tokens) == ((3, 3), {driver.raider: (1, 1)})
