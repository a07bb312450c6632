from fractions import Fraction

import pytest

from tests.support.arple import make_player_document
from tests.support.arple_fights import (
    DAGGERS,
    FUMBLE,
    HIT,
    STALEMATE_FACES,
    THICK_SKIN,
    ArpleFightDriver,
    make_npc_document,
    make_swordsman_document,
)


def measure_damage(attacker, defender, damage_face, options=None, dice_through=1):
    """Return the damage dealt with `dice_through` dice through and a roll of `damage_face`."""
    fight = ArpleFightDriver(attacker, defender, options=options)
    before, defence = fight[fight.foe].health, fight.get_combat_stats(fight.foe)[1]
    fumble_count = fight.get_combat_stats(fight.hero)[0] - dice_through
    fight.attack_foe(*[HIT] * dice_through, *[FUMBLE] * (fumble_count + defence), damage_face)
    return before - fight[fight.foe].health


RING_MAIL = make_player_document("Mailed", armour="Ring Mail", shield="Buckler")
MACE = make_player_document(skills={"Mace/Club": 1}, weapons=["Footman's Mace"])
CLAWS = {"Mutation": {"detail": "Claws", "cost": 3, "natural-weapon": "1d8"}}
SCALES = {"Mutation": {"detail": "Scales", "cost": 1, "modifiers": {"armour": 1}}}
SWORD_PROOF = {"Superhuman Resistance": {"detail": "Swords", "cost": 2}}


@pytest.mark.parametrize(
    ("attacker", "defender", "face", "damage"),
    [
        (make_swordsman_document(strength=10), make_npc_document(armour=2), 4, 3),
        (make_swordsman_document(), make_npc_document(armour=9), 6, 0),
        (make_player_document(**DAGGERS), make_npc_document(), 4, 6),
        (make_player_document(**DAGGERS), make_player_document("Shielded", shield="Buckler"), 4, 5),
        (
            make_player_document(**DAGGERS),
            make_player_document("Hidebound", traits=[THICK_SKIN]),
            4,
            1,
        ),
        (make_player_document(**DAGGERS), make_player_document("Scaly", traits=[SCALES]), 4, 2),
        (make_player_document(**DAGGERS), make_npc_document(armour=1), 4, 2),
        (make_player_document(**DAGGERS), RING_MAIL, 4, 2),
        (make_swordsman_document(), RING_MAIL, 6, 2),
        (MACE, RING_MAIL, 2, 2),
        (make_npc_document("Wraith", **{"ignores-armour": True}), RING_MAIL, 2, 2),
        (make_player_document(armour="Studded Leather", spiked=True), make_npc_document(), 4, 4),
        (make_player_document(traits=[CLAWS]), make_npc_document(), 8, 8),
        (make_swordsman_document(enchanted={"Short Sword": 2}), make_npc_document(), 1, 4),
        (make_swordsman_document(), make_player_document("Warded", traits=[SWORD_PROOF]), 5, 4),
    ],
)
def test_melee_damage_applies_armour_bonuses_and_resistance(attacker, defender, face, damage):
    assert measure_damage(attacker, defender, face) == damage


def test_realistic_damage_multiplies_roll_but_not_flat_bonus():
    realistic = {"realistic-damage": True}
    assert (
        measure_damage(
            make_swordsman_document(), make_npc_document(armour=2), 4, realistic, dice_through=2
        )
        == 4 * 2 + 1 - 2
    )
    assert (
        measure_damage(
            make_player_document(**DAGGERS), make_npc_document(), 3, realistic, dice_through=3
        )
        == (3 * 3 - 1) * 2
    )
    assert (
        measure_damage(make_swordsman_document(), make_npc_document(armour=2), 4, dice_through=2)
        == 3
    )


def make_pick_weakness_document(**keys):
    """Return a character whose Pick Weakness succeeds below 5 + 1 + 1."""
    return make_swordsman_document(**{"traits": ["Pick Weakness"], **keys})


@pytest.mark.parametrize(("d20", "damage"), [(6, 5 * 3 - 1), (7, 5 // 3 - 1)])
def test_pick_weakness_multiplies_before_armour(d20, damage):
    fight = ArpleFightDriver(make_pick_weakness_document(), make_npc_document(armour=1))
    fight.attack_foe(HIT, FUMBLE, FUMBLE, d20, 4)
    fight.attack_hero(FUMBLE, HIT, FUMBLE, d20, 4)
    assert fight.get_damage_taken(fight.foe) == 2 * damage


def test_pick_weakness_applies_after_light_dagger_doubling():
    dagger = make_pick_weakness_document(skills={"Dagger": 1}, weapons=["Light Dagger"])
    fight = ArpleFightDriver(dagger, make_npc_document())
    fight.attack_foe(HIT, FUMBLE, FUMBLE, 20, 6)
    assert fight.get_damage_taken(fight.foe) == 5 * 2 // 3


def test_pick_weakness_does_not_apply_to_stalemate_hit():
    fight = ArpleFightDriver(
        make_pick_weakness_document(traits=["Pick Weakness", "Dirty Fighting"]), make_npc_document()
    )
    fight.attack_foe(*STALEMATE_FACES, 4)
    assert fight.get_damage_taken(fight.foe) == 5


def test_pick_weakness_follows_standing_order():
    fight = ArpleFightDriver(make_pick_weakness_document(), make_npc_document())
    fight.take_offer(fight.hero, "orders", seat="Ann", pick_weakness="never")
    fight.attack_foe(HIT, FUMBLE, FUMBLE, 4)
    fight.take_offer(fight.hero, "orders", seat="Ann", pick_weakness="ask")
    fight.attack_hero(FUMBLE, HIT, FUMBLE)
    assert fight.pending.question.answers[0].forecast.chances[0].probability == Fraction(6, 20)
    fight.answer_question("yes", faces=[1, 1])
    assert fight.get_damage_taken(fight.foe) == 5 + 6


@pytest.mark.parametrize(("d20", "offered"), [(6, 0), (7, 1)])
def test_pick_weakness_can_be_retried_only_after_failure(d20, offered):
    gifted = {"traits": ["Pick Weakness", "Magically Gifted"], "magic": {"passive": 4, "mana": 1}}
    fight = ArpleFightDriver(make_pick_weakness_document(**gifted), make_npc_document())
    fight.attack_foe(HIT, FUMBLE, FUMBLE, d20, 6)
    assert len(fight.table.history.retries) == offered
    if offered:
        fight.retry_roll(fight.hero, faces=[6])
    assert fight.get_damage_taken(fight.foe) == 7 * 3
