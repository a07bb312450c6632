import pytest

from tablekeep.rules.play import RefusalError
from tests.support.arple import make_player_document
from tests.support.arple_fights import (
    FUMBLE,
    HIT,
    ArpleFightDriver,
    make_long_sword_document,
    make_npc_document,
    make_swordsman_document,
)


def test_ally_can_be_attacked_from_sheet():
    fight = ArpleFightDriver(
        make_swordsman_document(), make_npc_document(), make_player_document("Friend", side="Party")
    )
    fight.take_offer(fight.hero, f"attack:{fight.ids[2]}", faces=[HIT, HIT, FUMBLE, 1], seat="Ann")
    assert fight.get_damage_taken(fight.ids[2], 15) == 2


def test_shield_mode_change_requires_own_turn_and_shield_skill():
    fight = ArpleFightDriver(
        make_long_sword_document(2, shield="Buckler", skills={"Shield": 1}),
        make_long_sword_document(2, shield="Buckler"),
    )
    fight.take_offer(fight.hero, "shield-mode", seat="Ann")
    assert fight.get_combat_stats(fight.hero) == (3, 4, 0)
    fight.end_turn()
    with pytest.raises(RefusalError, match="turn"):
        fight.take_offer(fight.hero, "shield-mode", seat="Ann")
    with pytest.raises(RefusalError, match="Shield 1"):
        fight.take_offer(fight.foe, "shield-mode")
