from tests.support.arple import (
    create_driver,
    make_player_document,
)


def test_loot_is_split_evenly_with_remainder_to_first_recipient():
    driver = create_driver(make_player_document(), make_player_document("Other"))
    driver.take_offer(None, "loot", amount=7)
    assert driver.list_log_texts("Ann")[-1] == "7P is shared out: 4P to Hero and 3P to Other."


def test_loot_excludes_dead_characters_by_default():
    driver = create_driver(
        make_player_document(), make_player_document("Other", health=0, conditions=["Dead"])
    )
    driver.take_offer(None, "loot", amount=100)
    assert [character.money for character in driver.state.characters] == [100, 0]
