"""Edge cases of tools, Die Hard and Backstab, the noise of shots, and the GM's roll modifiers."""

from fractions import Fraction

import pytest

from tablekeep.rules.combat.sightings import read_sightings
from tests.support.arple import create_driver, make_caster_document, make_player_document, pass_days
from tests.support.arple_fights import (
    FUMBLE,
    HIT,
    ArpleFightDriver,
    make_archer_document,
    make_npc_document,
    make_swordsman_document,
)

TOOLS = ["Tools of the Trade"]
TWO_SUCCESSES = {"skill": "Climb", "successes": 2}


def test_tool_lifts_the_bar_on_level_0():
    driver = create_driver(make_player_document(traits=TOOLS))
    expected = Fraction(1, 6) * Fraction(1, 2) + Fraction(4, 6) * Fraction(1, 4)
    assert driver.get_probabilities("hero", "skill", **TWO_SUCCESSES)["Pass"] == expected
    driver.take_offer("hero", "skill", faces=[2, 4, 4], **TWO_SUCCESSES)
    assert "passes" in driver.list_log_texts()[-1]


def test_bad_tool_bars_a_novice_unless_mana_buys_the_roll():
    driver = create_driver(make_caster_document(traits=TOOLS, skills={"Climb": 1}))
    driver.take_offer("hero", "skill", faces=[6], modifier=2, **TWO_SUCCESSES)
    assert "fails" in driver.list_log_texts()[-1]
    driver.take_offer("hero", "skill", faces=[2, 4, 4, 1], force=True, **TWO_SUCCESSES)
    assert driver.state["hero"].mana == 2
    driver.take_offer("hero", "skill", faces=[6, 4, 4, 1], modifier=2, force=True, **TWO_SUCCESSES)
    assert ("passes" in driver.list_log_texts()[-1], driver.state["hero"].mana) == (True, 1)


def test_die_hard_is_tested_outside_a_fight_and_again_at_each_wound():
    driver = create_driver(make_player_document(traits=["Die Hard"]))
    driver.take_offer("hero", "hurt", faces=[2, 3], amount="20")
    assert driver.state["hero"].health == 1
    driver.take_offer("hero", "hurt", faces=[2, 3], amount="1")
    assert driver.state["hero"].health == 0


@pytest.mark.parametrize("cure", ["rest", "potion"])
def test_healing_outside_a_fight_clears_die_hard_passes(cure):
    driver = create_driver(make_player_document(traits=["Die Hard"], gear=["Remedy"]))
    driver.take_offer("hero", "hurt", faces=[2, 3], amount="20")
    if cure == "rest":
        pass_days(driver, 1)
    else:
        driver.take_offer("hero", "use:Remedy", faces=[1])
    driver.take_offer("hero", "hurt", faces=[2, 3], amount="20")
    assert driver.state["hero"].health == 1


def create_ambush(weapon, **stats):
    hero = make_player_document(traits=["Backstab"], skills={"Dagger": 1}, weapons=[weapon])
    return ArpleFightDriver(hero, make_npc_document(**stats), surprised=["npc-foe"])


def test_sap_knocks_out():
    fight = create_ambush("Sap", **{"no-vitals": True})
    fight.take_offer(fight.hero, f"backstab:{fight.foe}", faces=[1, 1, 6])
    assert fight[fight.foe].has_condition("Out of action")


@pytest.mark.parametrize(
    ("weapon", "flag", "attack_faces"),
    [("Sap", "no-knock-out", [HIT]), ("Combat Dagger", "no-vitals", [HIT, HIT])],
)
def test_backstab_on_immune_creature_is_an_ordinary_exchange(weapon, flag, attack_faces):
    fight = create_ambush(weapon, **{flag: True})
    fight.take_offer(fight.hero, f"backstab:{fight.foe}", faces=[*attack_faces, FUMBLE, 3])
    assert (fight.get_damage_taken(fight.foe), fight[fight.foe].conditions) == (3, ())


def test_dart_serves_deadly_aim():
    hero = make_player_document(traits=["Deadly Aim"], skills={"Throwing": 1}, weapons=["Dart"])
    fight = ArpleFightDriver(hero, make_npc_document(), opening_faces=(1, 3, 2))
    assert (fight.get_damage_taken(fight.foe), fight[fight.hero].weapons) == (2 + 4, ())


@pytest.mark.parametrize(
    ("ammunition", "sides"),
    [
        ("Silent Quarrel", set()),
        ("Regular Arrow", {"Enemies"}),
        ("Whistler Arrow", {"Enemies", "Watch"}),
    ],
)
def test_noise_of_a_shot_decides_who_learns_where_the_shooter_is(ammunition, sides):
    bystander = {**make_npc_document("Sentry"), "side": "Watch"}
    fight = ArpleFightDriver(make_archer_document(ammunition), make_npc_document(), bystander)
    fight.place_tokens(dict(zip(fight.ids, [(1, 1), (5, 1), (40, 40)], strict=True)))
    fight.shoot_foe(1, 6)
    assert set(read_sightings(fight.state.fight)) == sides


@pytest.mark.parametrize("is_silent", [True, False])
def test_players_hear_the_direction_of_an_unseen_shot_unless_it_is_silent(is_silent):
    sniper = make_npc_document(
        silent=is_silent, traits=["Infravision"], **{"missile-damage": "1d6"}
    )
    fight = ArpleFightDriver(make_swordsman_document(), sniper, start=False)
    fight.place_tokens({fight.hero: (9, 9), fight.foe: (2, 3)})
    fight.set_lighting("dark")
    fight.start_fight()
    fight.end_turn()
    fight.take_offer(fight.foe, f"shoot:{fight.hero}", faces=[1, 6])
    assert ("Hero hears it come from the north-west." in fight.list_log_texts("Ann")) != is_silent


def test_gm_modifiers_apply_to_rolls_that_have_no_form():
    hero = make_swordsman_document(traits=["Frenzy", "Pick Weakness", "Die Hard"])
    fight = ArpleFightDriver(hero, make_npc_document(), start=False)
    modifiers = {"turn-order": 6, "frenzy": 2, "pick-weakness": 5, "die-hard": 3}
    fight.set_values(fight.hero, **{f"{roll}-modifier": value for roll, value in modifiers.items()})
    fight.take_offer(None, "start-fight", faces=[1, 6])
    fight.take_offer(fight.hero, "frenzy", faces=[1])
    assert fight[fight.hero].conditions[0].turns == 3
    fight.attack_foe(HIT, HIT, HIT, FUMBLE, 5 + 1 + 1 + 5 - 1, 1)
    assert fight.get_damage_taken(fight.foe) == (1 + 1 + 1) * 3
    fight.take_offer(fight.hero, "hurt", faces=[4, 4], amount="20")
    assert fight[fight.hero].health == 1


def test_rumour_takes_a_modifier():
    driver = create_driver(make_player_document(traits=["Well Informed"]))
    assert driver.get_probabilities("hero", "recall", modifier=-2) == {"True": Fraction(7, 10)}
    driver.take_offer("hero", "recall", faces=[8], modifier=-2)
    assert "opposite" in driver.list_log_texts()[-1]
