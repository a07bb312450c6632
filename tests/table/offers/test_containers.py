"""Loot piles, chests, the stash and giving."""

from dataclasses import replace

import pytest

from tablekeep.errors import TablekeepError
from tablekeep.rules.adventure.treasure import ContainerSpec
from tablekeep.rules.inventory import ItemStack
from tablekeep.rules.play import RefusalError
from tablekeep.table.treasure.files import read_containers, write_containers
from tablekeep.table.views.table_view import Subscription, build_view
from tests.support.arple import create_driver, make_player_document
from tests.support.tables import TableDriver


def create_party(**hero_keys):
    return create_driver(
        make_player_document(**{"money": 0, **hero_keys}), make_player_document("Other", money=0)
    )


def list_summaries(driver, seat="Ann"):
    return build_view(driver.table, driver.get_seat_id(seat), Subscription()).treasure


def add_container(driver, visibility="visible", **values):
    driver.take_offer(None, "new-container", visibility=visibility, **values)
    return list_summaries(driver, None)[-1].id


@pytest.mark.parametrize("game", ["apprentice", "arkana", "arple"])
def test_item_passes_through_chest_stash_and_floor_and_every_step_undoes(game):
    driver = TableDriver(game)
    for seat in "Ann", "Bo":
        driver.take_offer(None, "ready-made", seat=seat)
    first, second = (character.id for character in driver.state.party)
    chest = add_container(driver, items="2 x Odd idol")
    start = driver.table.history.world
    driver.take_offer(first, f"take:{chest}", seat="Ann", item="Odd idol")
    driver.take_offer(first, "give-item", seat="Ann", item="Odd idol", to=second)
    driver.take_offer(second, "put:stash", seat="Bo", item="Odd idol")
    driver.take_offer(second, f"stash-all:{chest}", seat="Bo")
    driver.take_offer(first, "take-all:stash", seat="Ann")
    driver.take_offer(first, "drop-item", seat="Ann", item="Odd idol")
    driver.take_offer(second, f"take-all:{list_summaries(driver)[-1].id}", seat="Bo")
    count_items = driver.table.game.inventory.count_items
    assert [count_items(member)["Odd idol"] for member in driver.state.party] == [1, 1]
    assert [(item.name, item.is_empty) for item in list_summaries(driver)] == [("Chest", True)]
    for _ in range(7):
        driver.undo_action()
    assert driver.table.history.world == start


def test_second_claim_of_the_same_item_is_refused():
    driver = create_party()
    chest = add_container(driver, items="Club\nTorch x3")
    driver.take_offer("hero", f"take:{chest}", seat="Ann", item="Club")
    driver.take_offer("hero", f"take:{chest}", seat="Ann", item="Torch", count=2)
    with pytest.raises(TablekeepError, match="no choice “Club”"):
        driver.take_offer("other", f"take:{chest}", seat="Bo", item="Club")
    with pytest.raises(TablekeepError, match="has only 1 of Torch"):
        driver.take_offer("other", f"take:{chest}", seat="Bo", item="Torch", count=2)
    driver.take_offer("other", f"take-all:{chest}", seat="Bo")
    assert [(c.weapons, c.gear) for c in driver.state.party] == [
        (("Club",), {"Torch": 2}),
        ((), {"Torch": 1}),
    ]


def test_split_loot_is_income_and_money_from_the_stash_is_not():
    driver = create_party(traits=["Body Building"])
    driver.take_offer("other", f"split-money:{add_container(driver, money=201)}", seat="Bo")
    assert [member.money for member in driver.state.party] == [101 - 10, 100]
    driver.take_offer("other", "put-money:stash", seat="Bo", amount=100)
    driver.take_offer("hero", "take-money:stash", seat="Ann")
    assert [member.money for member in driver.state.party] == [191, 0]


def test_weight_and_enchantment_survive_the_stash():
    driver = create_party(weapons=["Club"], enchanted={"Club": 2})
    driver.take_offer("hero", "put:stash", item="Club")
    driver.take_offer("other", "take-all:stash")
    assert [member.enchanted for member in driver.state.party] == [{}, {"Club": 2}]
    driver = TableDriver("arkana")
    driver.take_offer(None, "ready-made")
    hero_id = driver.state.party[0].id
    driver.take_offer(hero_id, "pick-up", item="Anvil", weight=90)
    driver.take_offer(hero_id, "put:stash", item="Anvil")
    driver.take_offer(hero_id, "take-all:stash")
    assert driver.state[hero_id].weights["Anvil"] == 90


def test_dud_stays_a_dud_in_the_stash():
    driver = create_party(traits=["The Go-To Guy"], money=10)
    driver.take_offer("hero", "procure", item="Map")
    driver.take_offer(None, "quote:hero", price=1)
    driver.take_offer("hero", "pay-for-goods", faces=[10])
    (dud,) = driver.state.duds
    driver.take_offer("hero", "put:stash", item=dud.item)
    assert not driver.state.duds
    driver.take_offer("other", "take-all:stash")
    assert driver.state.duds == (replace(dud, character_id="other"),)


def test_hidden_container_is_out_of_reach_until_revealed():
    driver = create_party()
    chest = add_container(driver, "hidden", items="Ruby")
    assert "Ruby" not in driver.serialize_views("Ann")
    with pytest.raises(TablekeepError, match="not on offer"):
        driver.take_offer("hero", f"take-all:{chest}", seat="Ann")
    driver.take_offer(None, f"reveal-container::{chest}")
    driver.take_offer("hero", f"take-all:{chest}", seat="Ann")
    assert driver.state["hero"].gear == {"Ruby": 1}


@pytest.mark.parametrize("visibility", ["visible", "nearby"])
def test_container_on_a_map_is_not_found_through_a_wall(visibility):
    driver = create_party()
    driver.place_tokens({"hero": (4, 0)})
    driver.add_wall("5,0 5,100")
    chest = add_container(driver, "hidden")
    driver.take_offer(None, f"place-container:test:{chest}", x=5, y=0)
    driver.take_offer(None, f"edit-container:test:{chest}", visibility=visibility)
    assert list_summaries(driver) == ()
    driver.take_offer("hero", "move-token", x=7, y=0)
    assert bool(list_summaries(driver)) == (visibility == "visible")
    driver.take_offer("hero", "move-token", seat="Ann", x=6, y=0)
    assert [item.square for item in list_summaries(driver)] == [(5, 0)]


def test_fallen_foes_become_one_pile_after_the_fight():
    driver = create_party()
    for name in "Thug", "Boss", "Scout":
        driver.add_character({"name": name, "npc": {"health": 5}, "money": 7, "gear": {"Torch": 1}})
    chest = add_container(driver, money=1)
    driver.take_offer(None, "start-fight")
    for npc_id in "npc-thug", "npc-boss":
        driver.set_values(npc_id, health=0)
    assert "loot-fallen" not in driver.list_offers()
    with pytest.raises(RefusalError, match="until the fight is over"):
        driver.take_offer("hero", f"take-all:{chest}", seat="Ann")
    driver.take_offer(None, "end-fight")
    driver.take_offer(None, "loot-fallen")
    contents = driver.table.history.world.containers[-1].contents
    assert (contents.items, contents.money) == ((ItemStack("Torch", 2),), 14)
    assert "loot-fallen" not in driver.list_offers()


def test_reset_and_export_give_the_prepared_containers():
    driver = create_party()
    driver.place_tokens({})
    chest = add_container(driver, "hidden", items="torch x3", money=5)
    prepared = driver.table.vantage().scene.containers
    driver.take_offer(None, f"reveal-container:test:{chest}")
    driver.take_offer("hero", f"take-all:{chest}")
    driver.take_offer("hero", "drop-item", item="Torch")
    scene = driver.table.vantage().scene
    assert scene.restore_prepared().containers == prepared
    specs = write_containers(scene.containers)
    assert specs == (ContainerSpec(name="Chest", items=["Torch"] * 3, money=5),)
    assert read_containers(specs) == prepared


@pytest.mark.parametrize(
    ("items", "message"),
    [("Torch x0", "at least 1"), ("Torch x999999", "limit is 99,999"), ("a" * 61, "limit is 60")],
)
def test_invalid_item_line_is_an_error(items, message):
    with pytest.raises(TablekeepError, match=message):
        add_container(create_party(), items=items)
