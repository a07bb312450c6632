"""Conditions and modifiers change rolls, and end on time in and out of fights."""

from fractions import Fraction

import pytest

from tablekeep.rules.fields import InvalidChoiceError
from tests.support.arple import create_driver, make_caster_document, make_player_document, pass_days
from tests.support.arple_fights import (
    ArpleFightDriver,
    make_archer_document,
    make_npc_document,
    make_swordsman_document,
)


def test_typed_modifiers_change_melee_until_their_turns_are_over():
    fight = ArpleFightDriver(make_swordsman_document(), make_npc_document())
    modifiers = "+2 attack dice, defence −1, Armor: 3"
    fight.take_offer(fight.foe, "mark", custom="blessed", turns=1, modifiers=modifiers)
    assert fight.get_combat_stats(fight.foe) == (1 + 2, 1, 3)
    fight.end_turn()
    assert fight.get_combat_stats(fight.foe) == (3, 1, 3)
    fight.end_turn()
    assert fight.get_combat_stats(fight.foe) == (1, 1, 0)
    assert "“Blessed” ends for Foe." in fight.list_log_texts("Ann")


def test_only_largest_bonus_counts_and_all_penalties_do():
    fight = ArpleFightDriver(make_swordsman_document(), make_npc_document(attack=5))
    for name, amount in (("A", 1), ("B", 3), ("C", -1), ("D", -1)):
        fight.take_offer(fight.foe, "mark", custom=name, modifiers=f"attack {amount}")
    assert fight.get_combat_stats(fight.foe)[0] == 5 + 3 - 1 - 1


def test_removed_condition_does_not_regain_its_modifiers():
    fight = ArpleFightDriver(make_swordsman_document(), make_npc_document())
    fight.take_offer(fight.foe, "mark", custom="Warded", turns=0, modifiers="armour 3")
    fight.take_offer(fight.foe, "clear:Warded")
    fight.take_offer(fight.foe, "mark", custom="Warded")
    assert fight.get_combat_stats(fight.foe)[2] == 0


def test_longer_of_two_like_effects_stays():
    fight = ArpleFightDriver(make_swordsman_document(), make_npc_document())
    fight.take_offer(fight.foe, "mark", custom="Warded", days=2, modifiers="armour 1")
    fight.take_offer(fight.foe, "mark", custom="Warded", turns=9, modifiers="armour 5")
    assert (fight.get_tags(fight.foe), fight.get_combat_stats(fight.foe)[2]) == (
        ["Warded (2 days)"],
        1,
    )


def test_typed_sleep_makes_bearer_helpless():
    fight = ArpleFightDriver(make_swordsman_document(), make_npc_document(defence=4))
    fight.take_offer(fight.foe, "mark", custom="asleep", turns=1)
    assert fight.get_combat_stats(fight.foe)[1] == 0
    fight.end_turn()
    assert (fight.turn, fight.get_combat_stats(fight.foe)[1]) == (fight.hero, 4)


def test_penalty_on_everything_changes_tests_and_casting():
    driver = create_driver(make_caster_document(skills={"History": 2}))
    driver.take_offer("hero", "mark", condition="Panicked", turns=3)
    assert driver.get_probabilities("hero", "skill:History")["Pass"] == Fraction(3, 4)
    assert driver.get_probabilities("hero", "attribute:strength")["Pass"] == Fraction(6, 36)
    assert driver.get_probabilities("hero", "cast")["Works"] == Fraction(21, 36)


def test_dodge_modifier_adds_to_targets_roll():
    fight = ArpleFightDriver(make_archer_document(), make_npc_document())
    fight.take_offer(fight.foe, "mark", custom="Blurred", modifiers="dodge +2")
    fight.shoot_foe(4, 4)
    assert fight.get_damage_taken(fight.foe) == 0


def test_light_modifier_lights_the_map():
    driver = create_driver(make_caster_document(spells=["Borrowed Noon"]))
    near, far = (driver.add_character(make_npc_document(name)) for name in ("Near", "Far"))
    driver.place_tokens({"hero": (0, 0), near: (7, 0), far: (12, 0)})
    driver.set_lighting("dark")
    assert not driver.get_view_context().board.is_lit(near)
    driver.take_offer("hero", "cast:Borrowed Noon", faces=[6, 1, 1], seat="Ann")
    assert [driver.get_view_context().board.is_lit(key) for key in (near, far)] == [True, False]


def test_each_test_outside_a_fight_counts_as_a_turn():
    driver = create_driver(make_player_document())
    driver.take_offer("hero", "mark", custom="Lucky", turns=2, modifiers="History +1")
    for faces in ([1, 1], [1, 1], [1]):
        driver.take_offer("hero", "skill", skill="History", faces=faces)
    assert driver.state["hero"].conditions == ()


def test_poison_outlasts_the_fight_and_runs_as_rounds_pass():
    fight = ArpleFightDriver(make_swordsman_document(), make_npc_document())
    fight.take_offer(fight.foe, "mark", condition="Poisoned", turns=3)
    fight.end_turn(4)
    fight.end_turn()
    fight.take_offer(None, "end-fight")
    fight.take_offer(None, "pass-rounds", faces=[1, 2])
    assert (fight.get_damage_taken(fight.foe), fight[fight.foe].conditions) == (4 + 1 + 2, ())
    assert "pass-rounds" not in fight.list_offers()


def test_poison_runs_its_course_when_a_day_passes():
    driver = create_driver(make_player_document())
    driver.take_offer("hero", "mark", condition="Poisoned", turns=2)
    assert pass_days(driver, 1, faces=[4, 3], pace="road").health == 15 - 7


def test_resistance_from_a_condition_reduces_damage_of_its_kind():
    driver = create_driver(make_player_document())
    driver.take_offer("hero", "mark", custom="Damp", turns=0, modifiers="resist fire 3")
    driver.take_offer("hero", "hurt", amount="5", harm="Fire")
    assert driver.state["hero"].health == 15 - 2


@pytest.mark.parametrize(
    ("text", "message"),
    [("atack +1", "attack"), ("attack", "a name and a number"), ("armour 21", "-20 to 20")],
)
def test_invalid_modifiers_name_their_cause(text, message):
    driver = create_driver(make_player_document())
    with pytest.raises(InvalidChoiceError, match=message):
        driver.take_offer("hero", "mark", modifiers=text)
