from tests.support.arple import make_player_document
from tests.support.arple_fights import (
    FUMBLE,
    HIT,
    ArpleFightDriver,
    make_npc_document,
    make_swordsman_document,
)


def test_rout_applies_to_whole_side_and_ends_fight():
    fight = ArpleFightDriver(
        make_swordsman_document(), make_npc_document(), make_npc_document("Other")
    )
    fight.take_offer(None, "rout", how="Surrendered")
    assert (fight.state.fight, fight.get_tags(fight.ids[2])) == (None, ["Surrendered"])


def test_run_npcs_plays_until_next_player_as_one_undo_step():
    friend = make_player_document("Friend", side="Party", health=9)
    fight = ArpleFightDriver(
        make_swordsman_document(),
        make_npc_document(),
        make_npc_document("Other"),
        friend,
        make_npc_document("Last"),
    )
    friend = fight.ids[3]
    assert "run-npcs" not in fight.list_offers()
    fight.end_turn()
    assert len(fight.get_forecast(None, "run-npcs").chances) == 2
    fight.take_offer(
        None, "run-npcs", target="weakest enemy", faces=[HIT, FUMBLE, 2, HIT, FUMBLE, 3]
    )
    assert (fight[friend].health, fight.turn) == (4, friend)
    fight.undo_action()
    assert (fight[friend].health, fight.turn) == (9, fight.foe)


def test_run_npcs_without_map_shoots_unless_told_not_to():
    fight = ArpleFightDriver(
        make_swordsman_document(), make_npc_document(**{"missile-damage": "1d8"})
    )
    fight.end_turn()
    fight.take_offer(None, "run-npcs", faces=[6, 1, 8])
    assert fight.get_damage_taken(fight.hero, 15) == 8
    fight.undo_action()
    fight.take_offer(None, "run-npcs", shooting=False, faces=[HIT, FUMBLE, FUMBLE, 2])
    assert fight.get_damage_taken(fight.hero, 15) == 2
