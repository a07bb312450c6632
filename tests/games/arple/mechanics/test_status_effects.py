import pytest

from tablekeep.rules.play import RefusalError
from tests.support.arple_fights import (
    FUMBLE,
    HIT,
    ArpleFightDriver,
    make_npc_document,
    make_swordsman_document,
)


def test_frenzy_changes_dice_and_damage_for_rolled_rounds_once_per_fight():
    fight = ArpleFightDriver(
        make_swordsman_document(traits=["Frenzy"], dexterity=9), make_npc_document()
    )
    assert fight.get_combat_stats(fight.hero)[:2] == (3, 3)
    fight.take_offer(fight.hero, "frenzy", faces=[2], seat="Ann")
    assert (fight.get_combat_stats(fight.hero)[:2], fight.turn) == ((3, 1), fight.hero)
    fight.attack_foe(HIT, FUMBLE, FUMBLE, FUMBLE, 3)
    assert (fight.get_damage_taken(fight.foe), fight.get_tags(fight.hero)) == (
        5,
        ["Frenzied (1 turn)"],
    )
    fight.end_turn()
    fight.end_turn()
    fight.end_turn()
    assert fight.get_combat_stats(fight.hero)[:2] == (3, 3)
    assert "frenzy" not in fight.list_offers(fight.hero)


def test_frenzy_starts_by_standing_order_and_ends_with_fight():
    fight = ArpleFightDriver(
        make_swordsman_document(traits=["Frenzy"], orders={"frenzy": "always"}),
        make_npc_document(),
        opening_faces=[6],
    )
    assert fight.get_tags(fight.hero) == ["Frenzied (6 turns)"]
    fight.take_offer(None, "end-fight")
    assert fight.get_tags(fight.hero) == []
    fight.start_fight(opening_faces=[1])


def start_die_hard_fight(**keys):
    """Return a fight in which a hero with Strength 8 and 1 health is about to be attacked."""
    fight = ArpleFightDriver(
        make_swordsman_document(traits=["Die Hard"], strength=8, health=1, **keys),
        make_npc_document(),
    )
    fight.end_turn()
    return fight


WOUND_FACES = (HIT, FUMBLE, FUMBLE, 6)


def test_each_die_hard_pass_lowers_target_and_attack_dice():
    fight = start_die_hard_fight()
    fight.attack_hero(*WOUND_FACES, 4, 4, 4, 3)
    assert (fight[fight.hero].health, fight.get_combat_stats(fight.hero)[:2]) == (1, (0, 2))
    with pytest.raises(RefusalError, match="no attack dice"):
        fight.attack_foe()
    fight.end_turn()
    fight.attack_hero(*WOUND_FACES, 4, 3)
    assert (fight[fight.hero].health, fight.state.fight) == (0, None)


def test_die_hard_check_repeats_only_in_later_rounds():
    fight = ArpleFightDriver(
        make_swordsman_document(), make_npc_document(health=1, traits=["Die Hard"])
    )
    fight.attack_foe(HIT, FUMBLE, FUMBLE, 3, 1, 1)
    assert (fight.turn, fight[fight.foe].combat_state.die_hard_passes) == (fight.foe, 1)
    fight.end_turn()
    # In round 2, a further wound takes a test, and so does the turn that follows it.
    fight.attack_foe(HIT, FUMBLE, FUMBLE, 3, 1, 1, 1, 1)
    assert (fight.turn, fight[fight.foe].combat_state.die_hard_passes) == (fight.foe, 3)


def test_zero_damage_hit_does_not_trigger_die_hard():
    fight = start_die_hard_fight(armour="Leather Armour")
    fight.attack_hero(HIT, FUMBLE, FUMBLE, 1)
    assert not fight[fight.hero].combat_state.die_hard_passes


def test_healing_ends_die_hard_checks_but_passes_last_until_fight_ends():
    fight = start_die_hard_fight(skills={"Sword": 4})
    fight.attack_hero(HIT, *[FUMBLE] * 4, 6, 1, 1, 1, 1)
    fight.take_offer(fight.hero, "restore", amount="2")
    fight.end_turn()
    fight.end_turn()
    assert (fight[fight.hero].health, fight.get_combat_stats(fight.hero)[0]) == (3, 2)
    fight.take_offer(None, "end-fight")
    assert (fight[fight.hero].health, fight.get_combat_stats(fight.hero)[0]) == (3, 4)


def test_die_hard_fighter_falls_when_fight_ends():
    fight = start_die_hard_fight()
    fight.attack_hero(*WOUND_FACES, 1, 1, 1, 1)
    fight.take_offer(None, "end-fight")
    assert fight[fight.hero].health == 0


def test_die_hard_can_be_declined():
    fight = start_die_hard_fight(orders={"die-hard": "ask"})
    fight.attack_hero(*WOUND_FACES)
    fight.answer_question("no", faces=[], seat="Ann")
    assert fight[fight.hero].health == 0
    fight = start_die_hard_fight(orders={"die-hard": "never"})
    fight.attack_hero(*WOUND_FACES)
    assert fight[fight.hero].health == 0
