from fractions import Fraction

from tests.support.arple import make_player_document
from tests.support.arple_fights import (
    ArpleFightDriver,
    make_archer_document,
    make_npc_document,
    make_swordsman_document,
)


def test_melee_forecast_includes_counter_hit_probability():
    fight = ArpleFightDriver(make_swordsman_document(), make_npc_document())
    hit, hit_back = fight.get_forecast(fight.hero, f"attack:{fight.foe}", seat="Ann").chances
    third = Fraction(1, 3)
    assert hit.probability == 2 * third * Fraction(5, 9) + third * Fraction(1, 9)
    assert hit_back.probability == third * Fraction(4, 9)


def test_harmless_attack_warning_requires_visible_armour():
    fight = ArpleFightDriver(make_player_document(), make_npc_document(armour=3))
    attack = (fight.hero, f"attack:{fight.foe}")
    assert "cannot hurt" in fight.get_forecast(*attack).warning
    assert not fight.get_forecast(*attack, seat="Ann").warning
    fight.set_values(fight.foe, armour=2)
    assert not fight.get_forecast(*attack).warning


def test_fire_arrow_has_no_harmless_warning_against_heavy_armour():
    fight = ArpleFightDriver(
        make_archer_document("Regular Arrow", "Fire Arrow"), make_npc_document(armour=9)
    )
    shot = (fight.hero, f"shoot:{fight.foe}")
    assert "cannot hurt" in fight.get_forecast(*shot).warning
    assert not fight.get_forecast(*shot, ammunition="Fire Arrow").warning
