"""The size of updates at large tables, and that the smaller updates lose nothing."""

import pytest

from tests.support import traffic
from tests.support.server import Client, RequestRefusedError


@pytest.mark.parametrize("is_fighting", [False, True], ids=["no fight", "fight"])
@pytest.mark.parametrize("sample", ["arple/corvin.yaml", "arple/isaude.yaml", "arkana/odo.yaml"])
def test_token_move_among_200_foes_is_small_for_every_seat(server, sample, is_fighting):
    byte_counts = traffic.measure_moves(server, sample, is_fighting)
    assert 0 < min(byte_counts) <= max(byte_counts) <= traffic.MAX_MOVE_BYTES


@pytest.mark.parametrize("game", ["arple", "arkana"])
def test_builder_change_with_10000_items_is_small(server, game):
    byte_counts = traffic.measure_builder_changes(server, game)
    assert len(byte_counts) > 10
    assert max(byte_counts.values()) <= traffic.MAX_BUILDER_CHANGE_BYTES


@pytest.mark.parametrize("sample", ["arple/corvin.yaml", "arkana/odo.yaml"])
def test_nearest_and_selected_targets_have_offers(server, sample):
    def list_targets():
        return {offer["target"] for offer in player.view["offers"][hero_id]["offers"]} - {""}

    gm, player, hero_id = traffic.create_battle(server, sample)
    traffic.start_fight(gm, hero_id)
    _, near_id, far_id, *_ = gm.view["roster"]
    gm.act(near_id, "move-token", x=31, y=30)
    gm.act(far_id, "move-token", x=59, y=59)
    offer_list = player.sync_client().view["offers"][hero_id]
    assert sorted(offer_list["target_ids"]) == sorted(gm.view["roster"][1:])
    assert near_id in list_targets()
    assert far_id not in list_targets()

    player.send_request("subscribe", subscription={"selected_id": far_id})
    assert {near_id, far_id} <= list_targets()
    player.send_request("subscribe", subscription={})
    with pytest.raises(RequestRefusedError, match=f"{gm.view['cards'][far_id]['name']} is out of"):
        player.act(hero_id, f"attack:{far_id}")
    assert player.view == Client(server, gm.table, player.key).view


def test_open_builder_follows_homebrew_without_a_request(server):
    def list_weapons():
        steps = player.sync_client().view["builder"]["steps"]
        (field,) = (f for step in steps for f in step["fields"] if f["name"] == "weapon")
        return [option["value"] for option in field["options"]]

    gm = server.connect_gm(server.create_table("arple"))
    player = server.connect_player(gm, "Ann")
    traffic.set_builder_values(player, {"name": "Wright"})
    original_weapons = list_weapons()
    gm.act(None, "new-item:weapons", name="Adze", skill="Axe", damage="1d4")
    assert sorted(list_weapons()) == sorted([*original_weapons, "Adze"])
    gm.undo_action()
    assert list_weapons() == original_weapons
