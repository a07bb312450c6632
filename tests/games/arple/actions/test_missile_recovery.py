from tests.support.arple import make_player_document
from tests.support.arple_fights import (
    ArpleFightDriver,
    make_archer_document,
    make_npc_document,
)


def test_thrown_weapon_keeps_enchantment_when_another_weapon_is_sold():
    fight = ArpleFightDriver(
        make_player_document(weapons=["Throwing Axe", "Club"], enchanted={"Throwing Axe": 1}),
        make_npc_document(),
    )
    fight.shoot_foe(1, 6)
    fight.take_offer(None, "end-fight")
    fight.take_offer(fight.hero, "sell", item="Club")
    fight.take_offer(fight.hero, "recover")
    assert fight[fight.hero].enchanted == {"Throwing Axe": 1}


def test_recovery_returns_half_of_arrows_and_no_fire_arrows():
    fight = ArpleFightDriver(
        make_archer_document("Regular Arrow", "Fire Arrow"), make_npc_document()
    )
    for kind in ("Fire Arrow", *["Regular Arrow"] * 3):
        fight.shoot_foe(1, 6, ammunition=kind)
        fight.end_turn()
    fight.take_offer(None, "end-fight")
    fight.take_offer(fight.hero, "recover", seat="Ann")
    assert fight[fight.hero].ammunition == {"Regular Arrow": 2, "Fire Arrow": 2}
