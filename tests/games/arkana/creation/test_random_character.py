from tablekeep.games.arkana.mechanics.derived_stats import compute_stats
from tests.support import bots


def test_random_characters_are_armed_unencumbered_and_have_casting_skills(driver):
    character_ids = [bots.create_random_character(driver, "gm") for _ in range(25)]
    characters = [driver.state[character_id] for character_id in character_ids]
    assert all(
        character.weapon
        and not compute_stats(character, driver.context).fastest_pace.action_penalty
        for character in characters
    )
    casters = [character for character in characters if character.arkana]
    assert casters
    assert all(f"Cast Spells ({character.arkana[0]})" in character.skills for character in casters)
