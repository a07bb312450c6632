from fractions import Fraction

import pytest

from tablekeep.games.arkana.state import PendingSpell

MENTAL_CASTER_KEYS = {"INT": 81, "arkana": "Mental", "skills": {"Cast Spells (Mental)": 60}}


def test_casting_requires_arkana_and_casting_skill(driver):
    ada = driver.add_player_character(INT=81, arkana="Mental", skills={"Cast Spells (Power)": 50})
    offers = driver.list_offers(ada)
    assert "cast:Power" not in offers
    assert offers["cast:Mental"].refusal == "That takes the skill Cast Spells (Mental)."


@pytest.mark.parametrize("faces", [[61], [60, 45]])
def test_failed_or_saved_spell_only_spends_action(driver, faces):
    ada, bandit = driver.start_duel(**MENTAL_CASTER_KEYS)
    odds = driver.get_probabilities(ada, "cast:Mental", effect="Sleep", targets=[bandit])
    assert odds == {"Cast": Fraction(3, 5), "Takes hold of Bandit": Fraction(33, 100)}
    driver.take_offer(ada, "cast:Mental", faces=faces, seat="Ann", effect="Sleep", targets=[bandit])
    assert (driver.state.list_requests(PendingSpell), driver.state.fight.turn) == ([], bandit)


def test_turn_ends_only_after_gm_rules_on_spell(driver):
    ada, bandit = driver.start_duel(**MENTAL_CASTER_KEYS)
    driver.take_offer(
        ada, "cast:Mental", faces=[60, 46], seat="Ann", effect="Hold", targets=[bandit]
    )
    assert driver.state.fight.turn == ada
    driver.resolve_request("spell-damage", faces=[3, 4], dice="2d6")
    assert (driver.state[bandit].injury_points, driver.state.fight.turn) == (13, bandit)
    driver.undo_action()
    driver.resolve_request("spell-afflict", condition="Paralysed", turns=2)
    assert (driver.state.fight.turn, driver.state.fight.round) == (ada, 2)
    driver.take_offer(ada, "end-turn")
    driver.take_offer(ada, "end-turn")
    assert (driver.state.fight.turn, driver.state.fight.round) == (bandit, 3)


@pytest.mark.parametrize(("answer", "faces", "spell_count"), [("no", [], 1), ("yes", [50], 0)])
def test_allied_target_player_decides_whether_to_resist(driver, answer, faces, spell_count):
    ada = driver.add_player_character(**MENTAL_CASTER_KEYS)
    bo = driver.add_player_character("Bo", "Bo")
    driver.take_offer(ada, "cast:Mental", faces=[1], seat="Ann", effect="Calm", targets=[bo])
    driver.answer_question(answer, faces=faces, seat="Bo")
    assert len(driver.state.list_requests(PendingSpell)) == spell_count


def test_caster_and_comatose_targets_do_not_save(driver):
    ada, bandit = driver.add_player_character(**MENTAL_CASTER_KEYS), driver.add_npc()
    driver.set_values(bandit, injury_points=0)
    driver.take_offer(ada, "cast:Mental", faces=[1], effect="Calm", targets=[ada, bandit])
    assert driver.state.list_requests(PendingSpell)[0].target_ids == (ada, bandit)


def test_spell_targets_exclude_hidden_and_absent_characters(driver):
    ada = driver.add_player_character(**MENTAL_CASTER_KEYS)
    driver.add_npc(hidden=True)
    driver.take_offer(driver.add_player_character("Bo", "Bo"), "sit-out")
    _, targets, *_ = driver.list_offers(ada)["cast:Mental"].fields
    assert [option.value for option in targets.options] == [ada]
