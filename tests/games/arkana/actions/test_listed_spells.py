from fractions import Fraction
from types import SimpleNamespace

import pytest

from tablekeep.games.arkana import GAME
from tablekeep.games.arkana.content_models.values import ARKANA
from tablekeep.rules.play import RefusalError

CASTER_KEYS = {
    "INT": 150,
    "arkana": list(ARKANA),
    "skills": {f"Cast Spells ({arkana})": 50 for arkana in ARKANA},
}


def get_durations(driver, character_id):
    return {condition.name: condition.turns for condition in driver.state[character_id].conditions}


@pytest.mark.parametrize(("save_face", "damage"), [(46, 15), (45, 7)])
def test_lightning_ignores_armour_and_save_halves_it(driver, save_face, damage):
    ada, bandit = driver.start_duel(**CASTER_KEYS)
    driver.take_offer(ada, "spell:Lightning", faces=[60, save_face, 4, 5, 6], seat="Ann")
    assert (driver.state[bandit].injury_points, driver.state.fight.turn) == (20 - damage, bandit)


def test_each_cast_penalises_later_casts_until_night_rest(driver):
    ada = driver.add_player_character(**CASTER_KEYS)
    driver.take_offer(ada, "spell:Witchlight", faces=[80])
    driver.take_offer(ada, "cast:Mental", faces=[46], effect="Calm")
    assert driver.get_probabilities(ada, "spell:Witchlight") == {"Cast": Fraction(70, 100)}
    driver.take_offer(None, "night-rest")
    assert driver.get_probabilities(ada, "spell:Witchlight") == {"Cast": Fraction(80, 100)}


def test_forecast_uses_target_save_only_if_viewer_sees_stats(driver):
    ada, _ = driver.start_duel(**CASTER_KEYS)
    expected = {"Cast": Fraction(3, 5), "Takes hold of Bandit": Fraction(33, 100)}
    assert driver.get_probabilities(ada, "spell:Hold Fast") == expected
    assert driver.get_probabilities(ada, "spell:Hold Fast", seat="Ann") == {"Cast": Fraction(3, 5)}


def test_sleep_ends_on_damage_and_spares_immune_target(driver):
    ada = driver.add_player_character(**CASTER_KEYS)
    bandit, skeleton = driver.add_npc(), driver.add_npc("Skeleton", immune="mind")
    driver.take_offer(ada, "spell:Slumber", faces=[1, 100], targets=[bandit, skeleton])
    assert (get_durations(driver, bandit), get_durations(driver, skeleton)) == ({"Asleep": 3}, {})
    driver.take_offer(None, "damage", who=[bandit], dice="1")
    assert get_durations(driver, bandit) == {}


def test_permanence_keeps_one_spell_until_it_is_dispelled(driver):
    ada = driver.add_player_character(**CASTER_KEYS)
    for spell in ("Flight", "Permanence", "Ox’s Strength", "Permanence"):
        driver.take_offer(ada, f"spell:{spell}", faces=[1])
    driver.take_offer(None, "night-rest")
    assert get_durations(driver, ada) == {"Strengthened": None}
    assert driver.get_probabilities(ada, "check:STR") == {"Pass": Fraction(80, 100)}
    driver.take_offer(ada, "spell:Unbind", faces=[1])
    assert get_durations(driver, ada) == {}


def test_recovery_between_adventures_retains_only_permanent_benefits(driver):
    ada = driver.add_player_character(conditions=["Blinded"], **CASTER_KEYS)
    driver.take_offer(ada, "spell:Flight", faces=[1])
    recovered = GAME.recover_party(SimpleNamespace(context=driver.context), driver.state)
    assert recovered[ada].conditions == ()
    driver.take_offer(ada, "spell:Permanence", faces=[1])
    recovered = GAME.recover_party(SimpleNamespace(context=driver.context), driver.state)
    assert [condition.name for condition in recovered[ada].conditions] == ["Flying"]


def test_luck_adds_to_check_and_healing_of_listed_spell(driver):
    ada = driver.add_player_character(LUC=70, ip=10, **CASTER_KEYS)
    # Skill 50, +20 for the spell and +10 for Luck.
    driver.take_offer(ada, "spell:Mend Flesh", faces=[80, 3, 4])
    assert driver.state[ada].injury_points == 10 + 7 + 2


def test_explosion_reaches_radius_and_range_is_enforced(driver):
    ada = driver.add_player_character(**CASTER_KEYS)
    first, second, third = (driver.add_npc(name) for name in ("Al", "Bert", "Cy"))
    driver.place_tokens({ada: (0, 0), first: (18, 0), second: (20, 0), third: (21, 0)})
    with pytest.raises(RefusalError, match="out of range"):
        driver.take_offer(ada, "spell:Explosion", targets=[second])
    driver.take_offer(ada, "spell:Explosion", faces=[1, 99, 4, 4, 4, 1, 4, 4, 4], targets=[first])
    assert [driver.state[key].injury_points for key in (first, second, third)] == [10, 16, 20]


def test_teleport_moves_token_beside_destination(driver):
    ada, bandit = driver.add_player_character(**CASTER_KEYS), driver.add_npc()
    driver.place_tokens({ada: (0, 5), bandit: (10, 5)})
    driver.take_offer(ada, "spell:Teleport", faces=[1], destination=bandit, seat="Ann")
    assert driver.get_token_square(ada) == (9, 5)


def test_crumble_lock_opens_nearest_door(driver):
    ada = driver.add_player_character(**CASTER_KEYS)
    driver.place_tokens({ada: (2, 2)})
    driver.add_wall("3,0 3,5")
    driver.take_offer(None, "add-door:test", at="3,2.5")
    driver.take_offer(ada, "spell:Crumble Lock", faces=[1], seat="Ann")
    assert [door.state for door in driver.get_view_context().board.terrain.doors] == ["open"]


def test_every_spell_changes_state_or_map_and_has_odds(driver):
    ada = driver.add_player_character(ip=1, conditions="Poisoned", **CASTER_KEYS)
    driver.add_npc(**{"injury-points": 999})
    driver.take_offer(None, "afflict", who=[ada], condition="Enchanted")
    driver.table.random_face = lambda sides: min(sides, 99)
    driver.set_values(ada, LUC=300)

    def get_outcome():
        return [(c.injury_points, c.conditions) for c in driver.state.characters]

    before, unchanged = get_outcome(), []
    for name in driver.context.content.spells:
        assert driver.list_offers(ada)[f"spell:{name}"].default_forecast.chances
        driver.take_offer(ada, f"spell:{name}")
        unchanged += [name] * (get_outcome() == before)
        driver.undo_action()
    assert unchanged == ["Crumble Lock"]


def test_area_spell_neither_hurts_nor_reveals_hidden_npc(driver):
    ada = driver.add_player_character(**CASTER_KEYS)
    bandit, lurker = driver.add_npc(), driver.add_npc("Lurker", hidden=True)
    driver.place_tokens({ada: (0, 0), bandit: (9, 0), lurker: (10, 0)})
    assert "Lurker" not in repr(driver.get_forecast(ada, "spell:Explosion", seat="Ann"))
    driver.take_offer(ada, "spell:Explosion", faces=[1, 99, 4, 4, 4], seat="Ann")
    assert [driver.state[key].injury_points for key in (bandit, lurker)] == [10, 20]
    assert not any("Lurker" in text for text in driver.list_log_texts("Ann"))
