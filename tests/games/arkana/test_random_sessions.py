import pytest

from tablekeep.games.arkana import GAME
from tablekeep.games.arkana.mechanics.derived_stats import compute_stats
from tablekeep.games.arkana.state import ArkanaCheckRequest, PendingSpell
from tests.support.bots import run_random_session, take_random_step


def assert_invariants(driver):
    state = driver.state
    for character in state.characters:
        max_points = compute_stats(character, driver.context).max_injury_points
        assert 0 <= character.injury_points <= max_points
        assert min(character.accumulated_injury, character.lingering_injury) >= 0
        assert min(character.coins, character.skill_slots) >= 0
        referenced_items = {character.weapon, character.armour, *character.weights} - {""}
        assert referenced_items <= set(character.inventory)
        assert all(count > 0 for count in character.inventory.values())
    assert all(request.asked_id in state for request in state.list_requests(ArkanaCheckRequest))
    assert all(
        character_id in state
        for spell in state.list_requests(PendingSpell)
        for character_id in (spell.asker_id, *spell.target_ids)
    )
    if state.fight and not driver.pending:
        assert not state[state.fight.turn].is_down
        assert not GAME.combat.is_decided(state)


@pytest.mark.parametrize("seed", range(6))
def test_random_session_preserves_invariants(seed):
    assert run_random_session("arkana", seed, 120, assert_invariants).step_counts.total() == 120


def test_random_bots_take_spell_item_first_aid_and_dodge_offers(driver):
    skills = {"Cast Spells (Power)": 60, "First Aid": 50}
    potions = {"name": "Healing potion", "count": 9}
    driver.start_duel(INT=81, arkana="Power", skills=skills, carrying=potions, ip=30)
    start_world, taken = driver.table.history.world, set()
    for _ in range(100):
        taken.add(take_random_step(driver))
        assert_invariants(driver)
        if driver.table.history.world.state != start_world.state and not driver.pending:
            driver.undo_action()
    assert taken >= {"spell", "use", "first-aid", "dodge"}
