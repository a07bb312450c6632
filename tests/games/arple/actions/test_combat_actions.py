import pytest

from tests.support.arple import make_player_document
from tests.support.arple_fights import (
    DAGGERS,
    FUMBLE,
    HIT,
    ArpleFightDriver,
    make_npc_document,
    make_swordsman_document,
)


@pytest.mark.parametrize("offer_id", ["flee", "surrender"])
def test_flee_or_surrender_removes_fighter_and_can_end_fight(offer_id):
    fight = ArpleFightDriver(
        make_swordsman_document(), make_npc_document(), make_npc_document("Other")
    )
    fight.end_turn()
    fight.take_offer(fight.foe, offer_id)
    assert f"attack:{fight.foe}" not in fight.list_offers(fight.hero)
    fight.end_turn()
    fight.take_offer(fight.hero, offer_id, seat="Ann")
    assert (fight.state.fight, fight.get_tags(fight.hero)) == (None, [])
    assert len(fight.get_tags(fight.foe)) == 1


def test_changing_weapons_does_not_end_turn():
    fight = ArpleFightDriver(
        make_player_document(skills={"Dagger": 1}, weapons=["Club", *DAGGERS["weapons"]]),
        make_npc_document(),
    )
    fight.take_offer(fight.hero, "wield:Light Dagger", seat="Ann")
    assert (fight.get_combat_stats(fight.hero)[0], fight.turn) == (3, fight.hero)
    fight.take_offer(fight.hero, "one-hand", seat="Ann")
    assert fight.get_combat_stats(fight.hero)[0] == 2


def test_attack_modifiers_change_dice_and_damage_and_are_logged():
    fight = ArpleFightDriver(make_swordsman_document(), make_npc_document(defence=2))
    fight.attack_foe(HIT, FUMBLE, FUMBLE, FUMBLE, 3, modifier=1, bonus=2, defender_modifier=-1)
    assert fight.get_damage_taken(fight.foe) == 3 + 1 + 2
    expected = (
        "Hero attacks with a modifier of +1, +2 damage and a modifier of −1 for the defender."
    )
    assert expected in fight.list_log_texts("Ann")
