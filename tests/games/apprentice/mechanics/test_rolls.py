import pytest

from tablekeep.games.apprentice.mechanics.rolls import compute_score
from tablekeep.games.apprentice.state import Stats


@pytest.mark.parametrize(
    ("bodies", "expected"), [((3,), 3), ((2, 2), 4), ((3, 2), 5), ((3, 3), 7), ((5, 1, 2), 5)]
)
def test_group_score_adds_member_bonuses_to_minimum(bodies, expected):
    assert compute_score(tuple(Stats(body, 1, 1) for body in bodies), "body") == expected
