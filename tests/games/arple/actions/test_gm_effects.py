from tests.support.arple import make_player_document
from tests.support.arple_fights import (
    ArpleFightDriver,
    make_npc_document,
)


def test_gm_damage_subtracts_armour_and_resistance_when_requested():
    resistance = [{"Superhuman Resistance": {"detail": "Cold", "cost": 2}}]
    fight = ArpleFightDriver(
        make_player_document(armour="Scale Mail", traits=resistance),
        make_npc_document(),
        start=False,
    )
    fight.take_offer(fight.hero, "hurt", amount="2d6", faces=[4, 5], armour=True, harm="cold")
    assert fight.get_damage_taken(fight.hero, 15) == 4
