"""The numpy target selector equals the shared targeting policies."""

import numpy as np
import pytest

from tablekeep.lab.engines.target_selection import TargetSelector
from tablekeep.lab.fight_setup import TARGETING_DESCRIPTIONS
from tablekeep.lab.transition_tables import OUT_STATE
from tablekeep.rules.combat.targeting import TargetingPolicy, list_target_candidates
from tablekeep.rules.map.board import Board

FIGHT_COUNT, STRIDE = 12, 8
SAMPLE_COUNT = 420
"""Divisible by every possible number of candidates, so that each gets an equal share."""

EVENLY_SPACED_BITS = ((np.arange(SAMPLE_COUNT) + 0.5) / SAMPLE_COUNT * 2**32).astype(np.uint32)


@pytest.mark.parametrize("policy", map(TargetingPolicy, TARGETING_DESCRIPTIONS))
@pytest.mark.parametrize("sides", [[0, 1], [0, 0, 0, 1, 1, 1, 1, 1], [0, 1, 1, 2, 2, 3, 3]])
def test_selector_gives_each_shared_candidate_an_equal_share(policy, sides):
    rng = np.random.default_rng(0)
    state_ids = np.zeros((FIGHT_COUNT, STRIDE), np.int16)
    state_ids[:, : len(sides)] = 1
    health = rng.integers(1, 4, state_ids.shape, np.int32)
    selector = TargetSelector(np.array(sides), state_ids, health)
    for fight_index in range(FIGHT_COUNT):
        active, first_cell, is_decided = list(range(len(sides))), fight_index * STRIDE, False
        while not is_decided:
            for attacker in active:
                enemies = [index for index in active if sides[index] != sides[attacker]]
                expected = list_target_candidates(
                    policy, attacker, enemies, Board(), health[fight_index].item
                )
                cells = np.full(SAMPLE_COUNT, first_cell + attacker)
                targets = selector.select_targets(cells, policy, EVENLY_SPACED_BITS) - first_cell
                assert sorted(targets) == sorted(expected * (SAMPLE_COUNT // len(expected)))
            if len(active) < len(sides) and rng.random() < 0.3:
                revived = rng.choice([index for index in range(len(sides)) if index not in active])
                active, state_ids[fight_index, revived] = sorted([*active, revived]), 1
                selector.add_targets(np.array([first_cell + revived]))
                continue
            fallen = active.pop(rng.integers(len(active)))
            state_ids[fight_index, fallen] = OUT_STATE
            is_decided = len(selector.remove_targets(np.array([first_cell + fallen]))) > 0
            assert is_decided == (len({sides[index] for index in active}) == 1)
