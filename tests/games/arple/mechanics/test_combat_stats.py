import pytest

from tests.support.arple import make_player_document
from tests.support.arple_fights import (
    DAGGERS,
    FUMBLE,
    HIT,
    THICK_SKIN,
    ArpleFightDriver,
    make_long_sword_document,
    make_npc_document,
)

WEAPONS = {
    "Throwing Dagger": ("Dagger", 1, 1, 1, [6], 6),
    "Combat Dagger": ("Dagger", 1, 2, 2, [6], 6),
    "Light Dagger": ("Dagger", 1, 2, 1, [6], 5),
    "Short Sword": ("Sword", 1, 2, 2, [6], 7),
    "Long Sword": ("Sword", 2, 3, 3, [8], 8),
    "Great Sword": ("Sword", 3, 5, 3, [10], 10),
    "Throwing Axe": ("Axe", 1, 2, 1, [6], 6),
    "Battle Axe": ("Axe", 2, 4, 2, [8], 8),
    "Great Axe": ("Axe", 3, 5, 3, [6, 6], 12),
    "Throwing Club": ("Mace/Club", 1, 1, 2, [6], 5),
    "Club": ("Mace/Club", 1, 2, 2, [6], 6),
    "Footman's Mace": ("Mace/Club", 1, 3, 2, [6], 6),
    "Horseman's Mace": ("Mace/Club", 2, 3, 2, [8], 8),
    "Flail (Morning Star)": ("Mace/Club", 3, 5, 2, [10], 10),
    "Quarterstaff": ("Polearm", 1, 2, 4, [6], 6),
    "Combat Spear": ("Polearm", 2, 2, 4, [8], 8),
    "Throwing Spear": ("Polearm", 1, 2, 3, [6], 6),
    "Halberd": ("Polearm", 3, 4, 5, [10], 10),
    "Long Bow": ("Bow", 5, 1, 1, [3], 3),
    "Short Bow": ("Bow", 5, 1, 1, [3], 3),
    "Crossbow": ("Crossbow", 5, 1, 1, [3], 3),
    "Hand Crossbow": ("Crossbow", 5, 1, 1, [3], 3),
}


@pytest.mark.parametrize("weapon", WEAPONS)
def test_melee_dice_and_damage_match_book_for_each_weapon(weapon):
    skill, level, attack, defence, faces, damage = WEAPONS[weapon]
    fight = ArpleFightDriver(
        make_player_document(skills={skill: level}, weapons=[weapon]), make_npc_document(armour=1)
    )
    assert fight.get_combat_stats(fight.hero)[:2] == (attack, defence)
    fight.attack_foe(*[HIT] * attack, FUMBLE, *faces)
    assert fight.get_damage_taken(fight.foe) == damage - (
        "Mace" not in weapon and "Flail" not in weapon
    )


PARRYING = {"skills": {"Shield": 1}, "shield-mode": "dice"}


@pytest.mark.parametrize(
    ("fighter", "expected"),
    [
        (make_player_document(), (1, 1, 0)),
        (make_long_sword_document(5), (6, 6, 0)),
        (make_long_sword_document(1), (2, 2, 0)),
        (make_player_document(weapons=["Flail (Morning Star)"]), (1, 1, 0)),
        (make_long_sword_document(2, dexterity=9, armour="Scale Mail"), (4, 4, 3)),
        (
            make_long_sword_document(2, dexterity=9, armour="Scale Mail", shield="Body Shield"),
            (4, 4, 6),
        ),
        (make_long_sword_document(2, dexterity=9, armour="Chain Mail"), (3, 3, 4)),
        (
            make_player_document(
                strength=9, skills={"Axe": 2}, weapons=["Battle Axe"], armour="Splint Mail"
            ),
            (5, 3, 6),
        ),
        (make_long_sword_document(2, armour="Plate Armour"), (2, 3, 8)),
        (make_long_sword_document(3, traits=[{"Specialisation": "Sword"}]), (7, 7, 0)),
        (
            make_long_sword_document(2, skills={"Axe": 3}, traits=[{"Specialisation": "Axe"}]),
            (2, 2, 0),
        ),
        (make_long_sword_document(2, shield="Medium Shield", **PARRYING), (3, 4, 0)),
        (make_long_sword_document(2, shield="Body Shield", **PARRYING), (3, 5, 0)),
        (
            make_player_document(skills={"Polearm": 1}, weapons=["Quarterstaff"], shield="Buckler"),
            (2, 4, 0),
        ),
        (make_player_document(**DAGGERS, shield="Buckler"), (3, 1, 0)),
        (make_player_document(weapons=["Short Bow"], shield="Buckler"), (1, 1, 0)),
        (make_player_document(weapons=["Hand Crossbow"], shield="Buckler"), (1, 1, 1)),
        (
            make_player_document(
                skills={"Mace/Club": 2}, weapons=["Horseman's Mace"], mounted=True
            ),
            (4, 2, 0),
        ),
        (make_long_sword_document(2, traits=[THICK_SKIN]), (4, 3, 2)),
    ],
)
def test_dice_and_armour_follow_equipment_skills_and_traits(fighter, expected):
    fight = ArpleFightDriver(fighter, make_npc_document(), start=False)
    assert fight.get_combat_stats(fight.hero) == expected


@pytest.mark.parametrize(("outnumbering", "dice"), [(True, [3, 2, 1, 3]), (False, [3, 3, 3, 3])])
def test_outnumbering_reduces_defence_dice_until_own_turn(outnumbering, dice):
    fight = ArpleFightDriver(
        make_long_sword_document(2),
        make_npc_document(),
        make_npc_document("Other"),
        options={"outnumbering": outnumbering},
    )
    fight.end_turn()
    defence_dice = [fight.get_combat_stats(fight.hero)[1]]
    fight.attack_hero(FUMBLE, *[FUMBLE] * defence_dice[-1])
    defence_dice.append(fight.get_combat_stats(fight.hero)[1])
    fight.attack_hero(FUMBLE, *[FUMBLE] * defence_dice[-1], override=True)
    defence_dice.append(fight.get_combat_stats(fight.hero)[1])
    fight.end_turn()
    assert [*defence_dice, fight.get_combat_stats(fight.hero)[1]] == dice


@pytest.mark.parametrize(("composure", "dice"), [(7, 2), (8, 4)])
def test_high_composure_ignores_stress_but_not_other_penalties(composure, dice):
    fight = ArpleFightDriver(make_long_sword_document(4, composure=composure), make_npc_document())
    fight.attack_foe(*[FUMBLE] * dice, FUMBLE, modifier=-1, stress=2)
    fight.attack_hero(FUMBLE, *[FUMBLE] * dice, defender_modifier=-1, defender_stress=2)
