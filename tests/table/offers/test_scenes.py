from tests.support.maps import (
    build_view,
    create_crypt_driver,
    get_token_squares,
)


def test_party_is_placed_on_starting_squares():
    driver = create_crypt_driver()
    hall = {"name": "Hall", "map": {"rows": ".@@.\n....\n...."}}
    driver.table.add_pack({"name": "Halls", "adventures": [{"name": "Visit", "scenes": [hall]}]})
    driver.take_offer(None, "start-adventure", adventure="Visit")
    assert get_token_squares(driver, "Bo") == {driver.brenna: (1, 0)}


def test_resizing_clamps_tokens_and_fogs_new_squares():
    driver = create_crypt_driver()
    driver.take_offer(None, "grid:crypt", width=12, height=11, feet=10)
    assert get_token_squares(driver)[driver.raider] == (11, 5)
    assert build_view(driver, "Ann").map.fog == ((10, 0, 12, 10), (0, 10, 12, 11))
    assert driver.get_view_context("Ann").board.feet_per_square == 10
