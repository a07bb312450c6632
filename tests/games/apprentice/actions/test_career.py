import pytest

from tablekeep.errors import TablekeepError
from tablekeep.games.apprentice import GAME
from tablekeep.games.apprentice.state import Master, Stats
from tablekeep.lab.chapter import compute_chapter_odds


def finish_chapters(driver, count):
    for _ in range(count):
        driver.take_offer(None, "end-chapter")
        driver.take_offer(None, "begin-chapter")


def test_every_third_chapter_earns_one_attribute_point(driver):
    finish_chapters(driver, 2)
    assert "raise-attribute" not in driver.list_offers("jack")
    finish_chapters(driver, 1)
    driver.take_offer("jack", "raise-attribute", attribute="soul", seat="Ann")
    assert driver.state["jack"].base_stats == driver.state["jack"].current_stats == Stats(3, 2, 3)
    assert "raise-attribute" not in driver.list_offers("jack")


def test_chapter_does_not_count_for_apprentice_who_dropped_out(driver):
    mia = driver.add_apprentice("Mia", 2, 2, 3)
    driver.set_values("jack", mind=0)
    finish_chapters(driver, 1)
    assert (driver.state["jack"].chapter_count, driver.state[mia].chapter_count) == (0, 1)


def test_attribute_cannot_be_raised_above_five(driver):
    ox = driver.add_apprentice("Ox", 5, 1, 1, chapters=2)
    finish_chapters(driver, 1)
    with pytest.raises(TablekeepError, match="body"):
        driver.take_offer(ox, "raise-attribute", attribute="body")


def test_file_keeps_chapters_and_their_points(driver):
    keys = {"chapters": 7, "points-to-spend": 1}
    mia = driver.add_apprentice("Mia", 2, 3, 3, **keys)
    document = GAME.write_character(driver.state[mia], driver.context)
    assert document == {"attributes": {"body": 2, "mind": 3, "soul": 3}, **keys}


def test_master_sets_chore_of_each_chapter(driver):
    driver.take_offer(None, "set-master", name="Umbrage", field="Yeast", faces=[1, 1])
    tables = driver.context.content.tables
    temper, sanctum = tables["Masters’ tempers"].entries[0], tables["Sanctums"].entries[0]
    assert driver.state.master == Master("Umbrage", "Yeast", temper, sanctum)
    driver.take_offer(None, "end-chapter")
    driver.take_offer(None, "begin-chapter", faces=[2])
    assert (
        driver.list_log_texts("Ann")[-1] == f"Umbrage sets a chore: {tables['Chores'].entries[1]}"
    )
    assert sanctum in driver.serialize_views("Ann")


def test_chore_can_be_set_after_challenge_is_prepared(driver):
    driver.take_offer(None, "prepare", name="Catch the goat")
    driver.take_offer(None, "set-chore", chore="Milk the goat.")
    assert driver.state.chore == "Milk the goat."


def test_nuisance_is_posed_with_tactics_for_gm_alone(driver):
    name = "Get past the goose"
    probability = driver.get_probabilities(None, "add-nuisance", nuisance=name)["First try"]
    spec = driver.context.content.nuisances[name]
    odds = compute_chapter_odds(GAME, driver.context, driver.state.party, [spec], "no-spells")
    assert probability == odds.through
    driver.take_offer(None, "add-nuisance", nuisance=name)
    assert (driver.state.challenges[0].name, driver.state.challenges[0].difficulty) == (name, 5)
    assert "curtsey" in driver.serialize_views("gm")
    assert "curtsey" not in driver.serialize_views("Ann")
