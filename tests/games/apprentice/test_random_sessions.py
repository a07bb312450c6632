import pytest

from tablekeep.games.apprentice.state import FULL_FATE, Proposal
from tests.support.bots import run_random_session


def assert_invariants(driver):
    state = driver.state
    active_ids = {character.id for character in state.active_members}
    open_ids = {challenge.id for challenge in state.challenges}
    for challenge in state.challenges:
        assert set(challenge.helper_ids) <= active_ids
        assert challenge.difficulty >= 1
        assert challenge.simplification is None or challenge.simplification.challenge_id in open_ids
    assert all(
        proposal.asker_id in active_ids and proposal.challenge_id in open_ids
        for proposal in state.list_requests(Proposal)
    )
    assert not (state.ended and state.challenges)
    for character in state.characters:
        stats = character.current_stats
        assert min(stats.body, stats.mind, stats.soul, stats.fate) >= 0
        assert character.base_stats.fate == FULL_FATE


@pytest.mark.parametrize("seed", range(6))
def test_random_session_preserves_invariants(seed):
    assert run_random_session("apprentice", seed, 120, assert_invariants).step_counts.total() == 120
