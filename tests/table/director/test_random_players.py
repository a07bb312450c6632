"""Random players must reach an ending of every built-in adventure. Run it with a count for more."""

import sys

import pytest

from tablekeep.files.game_registry import find_game, load_builtin_content
from tests.support.solo_tables import PLAYER, create_solo_table, take_random_step

MAX_STEPS = 1500
ADVENTURES = [
    (game, adventure)
    for game in ("arple", "arkana", "apprentice")
    for adventure in load_builtin_content(find_game(game)).adventures.values()
]


def play_to_ending(game, adventure, seed):
    """With an odd `seed`, a second player takes over a companion."""
    driver = create_solo_table(game, adventure.characters, seed=seed)
    table, seats = driver.table, [driver.get_seat_id(PLAYER)]
    if seed % 2:
        seats.append(driver.get_seat_id("Bob"))
        table.take(f"take-over:{table.state.party[-1].id}", seat=seats[1])
    table.take("start-adventure", adventure=adventure.name)
    for _ in range(MAX_STEPS):
        if table.ending:
            break
        take_random_step(driver, seats)
        assert table.pending or not [r for r in table.state.requests if not r.asked_id]
    assert table.ending, driver.list_log_texts()[-10:]
    return table.ending


@pytest.mark.parametrize(("game", "adventure"), ADVENTURES, ids=[a.name for _, a in ADVENTURES])
def test_random_players_reach_an_ending(game, adventure):
    assert play_to_ending(game, adventure, seed=1).adventure == adventure.name


if __name__ == "__main__":
    for seed in range(int(sys.argv[1])):
        for game, adventure in ADVENTURES:
            print(seed, adventure.name, play_to_ending(game, adventure, seed).outcome)
