"""Random play among walls, doors and darkness keeps the table's invariants."""

from collections import Counter
from contextlib import suppress

import pytest

from tablekeep.errors import TablekeepError
from tests.support.maps import build_view
from tests.support.random_dungeon import SECRET_NAME, create_random_dungeon, take_dungeon_step


def assert_dungeon_invariants(driver):
    view, tokens = build_view(driver, "Ann"), driver.table.vantage().scene.tokens
    unseen_ids = {character.id for character in driver.state.characters if character.is_secret}
    assert unseen_ids.isdisjoint([*view.cards, *view.map.tokens])
    assert not view.fight or unseen_ids.isdisjoint([*view.fight.order, view.fight.turn])
    assert set(view.map.tokens) == set(tokens) - unseen_ids
    assert SECRET_NAME not in driver.serialize_views("Ann")
    # Nobody finds the secret door, so nobody passes it or the outer walls.
    assert [x >= 13 for x, _ in tokens.values()].count(True) == 1
    assert all(1 <= x < 18 and 1 <= y < 7 for x, y in tokens.values())
    if fight := driver.state.fight:
        assert fight.turn in fight or driver.pending


def run_dungeon_session(game, seed, step_count):
    driver, step_counts = create_random_dungeon(game, seed), Counter()
    for _ in range(step_count):
        with suppress(TablekeepError):
            step_counts[take_dungeon_step(driver)] += 1
        assert_dungeon_invariants(driver)
    return step_counts


@pytest.mark.parametrize("game", ["arkana", "arple"])
def test_random_play_keeps_tokens_within_walls_and_unseen_creatures_secret(game):
    step_counts = sum((run_dungeon_session(game, seed, 60) for seed in range(3)), Counter())
    assert step_counts.keys() >= {"act", "door", "move", "run-npcs", "start-fight-in-sight", "undo"}
