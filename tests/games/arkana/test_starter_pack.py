from collections import Counter

import pytest

from tablekeep.errors import TablekeepError
from tablekeep.games.arkana.content_models.values import ARKANA, ATTRIBUTES
from tablekeep.games.arkana.mechanics import formulas
from tablekeep.games.arkana.mechanics.derived_stats import apply_racial_modifiers, compute_stats
from tablekeep.games.arkana.pack_schema import get_item_catalogue
from tests.support import bots


def test_races_reach_every_row_of_action_and_aptitude_tables(driver):
    # The totals stop at 65, well short of the 80 that 8d10 can give.
    score_sets = [
        apply_racial_modifiers(dict.fromkeys(ATTRIBUTES, total), race)
        for race in driver.context.content.races.values()
        for total in range(30, 66)
    ]
    assert {formulas.count_initial_arkana(s["INT"], s["WIL"]) for s in score_sets} == {*range(5)}
    assert {formulas.compute_actions_per_round(s["AGL"], s["DEX"]) for s in score_sets} == {1, 2}
    paces = {formulas.find_fastest_pace(41, s["STR"], s["HEA"]) for s in score_sets}
    assert paces == {*formulas.PACES, None}


def test_content_meets_required_counts_and_occupations_are_affordable(driver):
    content = driver.context.content
    items = get_item_catalogue(content)
    spell_counts = Counter(spell.arkana for spell in content.spells.values())
    assert min(spell_counts[arkana] for arkana in ARKANA) >= 6
    assert len(content.races) >= 6
    assert len(content.occupations) >= 8
    assert len(content.creatures) >= 40
    assert len(items) >= 50
    for occupation in content.occupations.values():
        assert sum(items[name].cost for name in occupation.gear) <= 100, occupation.name


def test_levels_bring_slots_injury_points_and_actions_up_to_ten(driver):
    ada = driver.add_player_character(LUC=60)
    for level in range(2, 11):
        driver.take_offer(None, "award-level", who=[ada], faces=[] if level % 2 else [4])
        stats = compute_stats(driver.state[ada], driver.context)
        assert driver.state[ada].skill_slots == 3 * (level - 1)
        assert stats.max_injury_points == 50 + level // 2 * (4 + 5 + 1)
        assert stats.action_count == 1 + level // 5
    with pytest.raises(TablekeepError, match="highest"):
        driver.take_offer(None, "award-level", who=[ada])


def test_starter_pack_can_be_turned_off_only_when_unused(driver):
    ada = driver.add_player_character(race="Elf")
    with pytest.raises(TablekeepError, match="Ada needs Elf"):
        driver.take_offer(None, "options", **{"starter-pack": False})
    driver.set_values(ada, race="Human")
    driver.take_offer(None, "options", **{"starter-pack": False})
    content = driver.context.content
    assert list(content.races) == ["Human", "Gifted human"]
    assert not (content.spells or content.occupations or content.levels)
    character_id = bots.create_random_character(driver, "gm")
    assert driver.state[character_id].weapon
