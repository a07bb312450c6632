import pytest

from tablekeep.rules.play import RefusalError


def test_potion_wakes_patient_is_used_up_and_leaves_accumulated_injury(driver):
    ada = driver.add_player_character(LUC=70, carrying="Healing potion")
    bo = driver.add_player_character("Bo", "Bo", ip=0, **{"accumulated-injury": 60})
    driver.take_offer(ada, "use:Healing potion", faces=[3, 4], seat="Ann")
    assert (driver.state[bo].injury_points, driver.state[bo].accumulated_injury) == (9, 60)
    assert not driver.state[ada].inventory


def test_poison_applies_on_next_wounding_hit_only(driver):
    ada, bandit = driver.start_duel(carrying="Adder venom", **{"extra-actions": 2})
    driver.take_offer(ada, "use:Adder venom")
    driver.take_offer(ada, f"attack:{bandit}", faces=[1, 1, 1])
    assert driver.state[ada].coating == "Adder venom"
    driver.take_offer(ada, f"attack:{bandit}", faces=[1, 2, 2, 46, 6])
    assert (driver.state[bandit].injury_points, driver.state[ada].coating) == (20 - 2 - 6, "")
    assert driver.get_probabilities(bandit, f"attack:{ada}")["Hit"] * 100 == 40 - 15


def test_homebrew_description_heals_as_written(driver):
    pack = {"name": "Brews", "gear": {"name": "Red flask", "about": "Heals 2d6."}}
    driver.take_offer(None, "add-pack", files=[driver.upload_file(pack)])
    ada = driver.add_player_character(ip=10, carrying="Red flask")
    driver.take_offer(ada, "use:Red flask", faces=[2, 5], seat="Ann")
    assert driver.state[ada].injury_points == 17


def test_name_with_plus_enchants_weapon_and_only_gm_can_add_it(driver):
    ada, bandit = driver.start_duel()
    with pytest.raises(RefusalError, match="treasure"):
        driver.take_offer(ada, "pick-up", item="Long Sword +2", seat="Ann")
    driver.take_offer(ada, "pick-up", item="Long Sword +2")
    driver.take_offer(ada, f"attack:{bandit}", faces=[60, 3, 3], weapon="Long Sword +2")
    assert driver.state[bandit].injury_points == 20 - (6 + 2 - 2)


def test_enchanted_armour_and_carried_gear_change_values(derive_values):
    values = derive_values(armour="Chain mail +2", carrying="Hare’s-foot charm")
    assert (values["protection"], values["luck_modifier"]) == (6, 5)
