"""Every character that play can produce is equal after saving to text and loading."""

from dataclasses import replace

import pytest

from tablekeep.files.characters import read_character, write_character
from tablekeep.files.documents import parse_document
from tablekeep.files.game_registry import list_game_names
from tablekeep.games.arkana.state import ArkanaCharacter, TurnState
from tablekeep.games.arple.state import ArpleCharacter
from tests.support import bots

TABLE_FIELDS = ("id", "side", "group", "hidden", "appears_on_sight", "stats_revealed", "inactive")


def remove_fight_state(character):
    """Reset the counters that mean nothing outside the fight in progress."""
    character = character.start_condition_timers()
    if isinstance(character, ArkanaCharacter):
        return replace(character, turn=TurnState())
    if isinstance(character, ArpleCharacter):
        burns = character.combat_state.burn_damage if character.has_condition("Burning") else ""
        return replace(
            character,
            combat_state=replace(character.combat_state.reset_after_fight(), burn_damage=burns),
        )
    return character


def assert_round_trip(character, driver):
    game, context = driver.table.game, driver.context
    if "points" in context.options:
        # The bots change these options, which only limit what a new character may have.
        context = replace(context, options={**context.options, "points": 500, "mutations": True})
    text = write_character(character, game, context)
    loaded = read_character(parse_document(text.encode()), game, context).character
    table_values = {name: getattr(character, name) for name in TABLE_FIELDS}
    assert replace(loaded, **table_values) == remove_fight_state(character), text


def assert_session_round_trips(game_name, seed, step_count=150):
    """Check every version of every character, and return how many there were."""
    checked_versions = []

    def check_new_versions(driver):
        for character in driver.state.characters:
            if not any(character is version for version in checked_versions):
                assert_round_trip(character, driver)
                checked_versions.append(character)

    bots.run_random_session(game_name, seed, step_count, check_new_versions)
    return len(checked_versions)


@pytest.mark.parametrize("game_name", list_game_names())
@pytest.mark.parametrize("seed", range(3))
def test_characters_from_random_session_round_trip(game_name, seed):
    assert assert_session_round_trips(game_name, seed) > len(bots.PLAYER_NAMES)
