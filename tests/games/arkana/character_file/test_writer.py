from dataclasses import replace

from tablekeep.files.characters import read_character, write_character
from tablekeep.files.documents import parse_document
from tablekeep.games.arkana import GAME


def test_injury_awards_and_inventory_round_trip(driver):
    ada = driver.add_player_character(weapons=["Dagger", "Dagger", "Bow"], armour="Leather")
    bandit = driver.add_npc()
    driver.take_offer(ada, "pick-up", item="Egg", weight=0, count=12)
    driver.take_offer(None, "award-injury-points", who=["ada"])
    driver.take_offer(None, "award-action", who=["ada"])
    driver.take_offer(None, "award-slots", who=["ada"], slots=2)
    driver.take_offer(None, "afflict", who=[ada, bandit], condition="Afraid")
    driver.take_offer(None, "damage", who=[ada, bandit], dice="99")
    driver.set_values(ada, arkana=["Power"], lingering=4, coins=0, dead=True)
    for character_id in (ada, bandit):
        before = driver.state[character_id]
        text = write_character(before, GAME, driver.context)
        after = read_character(parse_document(text.encode()), GAME, driver.context).character
        assert replace(after, id=character_id, side=before.side, group=before.group) == before


def test_file_text_is_identical_after_round_trip(driver):
    ada = driver.add_player_character(weapons=["Bow", "Dagger", "Dagger"])
    driver.take_offer(ada, "use-weapon", item="Dagger")
    text = write_character(driver.state[ada], GAME, driver.context)
    reloaded = read_character(parse_document(text.encode()), GAME, driver.context).character
    assert write_character(reloaded, GAME, driver.context) == text


def test_wielded_weapon_with_custom_weight_round_trips(driver):
    ada = driver.add_player_character(carrying={"name": "Sword", "weight": 5})
    driver.take_offer(ada, "use-weapon", item="Sword")
    text = write_character(driver.state[ada], GAME, driver.context)
    reloaded = read_character(parse_document(text.encode()), GAME, driver.context).character
    assert replace(reloaded, id=ada) == driver.state[ada]
