from tablekeep.games.arkana import GAME


def test_template_characters_spend_starting_coins_and_have_no_load_penalty(driver):
    content = driver.context.content
    prices = {**content.weapons, **content.armour, **content.gear}
    for name in content.characters:
        driver.take_offer(None, "ready-made", character=name)
        character = driver.state.characters[-1]
        assert character.coins + sum(prices[item].cost for item in character.inventory) == 100, name
        assert GAME.derive(character, driver.context)["fastest_pace"].value in ("run", "trot"), name
    assert len(driver.state.characters) == 4
