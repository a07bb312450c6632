import pytest

from tablekeep.geometry.model import Square
from tablekeep.rules.combat.targeting import TargetingPolicy, list_target_candidates
from tablekeep.rules.map.board import Board
from tablekeep.rules.state import Character

HEALTH = {"a": 5, "b": 2, "c": 2, "d": 9}
ATTACKER, *ENEMIES = (Character(name=name, id=name) for name in ("attacker", *HEALTH))
# "b" has no token.
BOARD = Board({"attacker": Square(0, 0), "a": Square(3, 0), "c": Square(2, 2), "d": Square(0, 2)})


def list_candidate_ids(policy, enemies, board):
    candidates = list_target_candidates(
        policy, ATTACKER, enemies, board, lambda enemy: HEALTH[enemy.id]
    )
    return "".join(candidate.id for candidate in candidates)


@pytest.mark.parametrize(
    ("policy", "expected_ids"),
    [
        (TargetingPolicy.RANDOM, "abcd"),
        (TargetingPolicy.FIRST, "a"),
        (TargetingPolicy.FIRST_WEAKEST, "b"),
        (TargetingPolicy.WEAKEST, "bc"),
        (TargetingPolicy.NEAREST, "cd"),
    ],
)
def test_policy_lists_equally_likely_candidates(policy, expected_ids):
    assert list_candidate_ids(policy, ENEMIES, BOARD) == expected_ids
    assert list_candidate_ids(policy, [], BOARD) == ""


def test_every_enemy_is_nearest_without_map():
    assert list_candidate_ids(TargetingPolicy.NEAREST, ENEMIES, Board()) == "abcd"
