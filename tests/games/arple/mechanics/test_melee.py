from fractions import Fraction

import pytest

from tests.support.arple import make_player_document
from tests.support.arple_fights import (
    FUMBLE,
    HIT,
    PARRY,
    STALEMATE_FACES,
    ArpleFightDriver,
    make_npc_document,
    make_swordsman_document,
)


@pytest.mark.parametrize(
    ("faces", "dealt", "taken"),
    [
        ([5, 2, 1, 4], 5, 0),
        ([6, 2, 3], 0, 0),
        ([6, 5, 4, 2], 3, 0),
        ([1, 2, 5, 3], 0, 3),
        ([4, 2, 6], 0, 0),
        ([6, 1, 5, 1, 6], 2, 6),
        ([1, 2, 2], 0, 0),
    ],
)
def test_attack_offer_resolves_both_sides_of_exchange(faces, dealt, taken):
    fight = ArpleFightDriver(make_swordsman_document(), make_npc_document())
    fight.attack_foe(*faces, seat="Ann")
    assert (fight.get_damage_taken(fight.foe), fight.get_damage_taken(fight.hero, 15)) == (
        dealt,
        taken,
    )
    assert fight.turn == fight.foe


def test_both_fighters_can_fall_in_one_exchange():
    fight = ArpleFightDriver(make_swordsman_document(health=2), make_npc_document(health=2))
    fight.attack_foe(HIT, HIT, HIT, 1, 2)
    assert fight[fight.hero].health == fight[fight.foe].health == 0
    assert fight.state.fight is None


def make_dirty_fighter_document(order, **keys):
    return make_swordsman_document(traits=["Dirty Fighting"], orders={"knock-out": order}, **keys)


def test_dirty_fighter_wins_stalemates_in_both_roles_without_knock_out():
    fight = ArpleFightDriver(
        make_dirty_fighter_document("always"),
        make_npc_document(),
        options={"realistic-damage": True},
    )
    fight.attack_foe(*STALEMATE_FACES, 2)
    fight.attack_hero(*STALEMATE_FACES, 4)
    assert (fight.get_damage_taken(fight.foe), fight.get_tags(fight.foe)) == (3 + 5, [])


def test_stalemate_between_dirty_fighters_deals_no_damage():
    fight = ArpleFightDriver(
        make_dirty_fighter_document("always"), make_npc_document(traits=["Dirty Fighting"])
    )
    fight.attack_foe(*STALEMATE_FACES)
    assert fight.get_damage_taken(fight.foe) == fight.get_damage_taken(fight.hero, 15) == 0


def test_knock_out_requires_unopposed_hit_and_works_once_per_opponent():
    fight = ArpleFightDriver(make_dirty_fighter_document("always"), make_npc_document())
    fight.attack_foe(HIT, FUMBLE, HIT, 1, 1)
    assert (fight.get_damage_taken(fight.foe), fight.get_tags(fight.foe)) == (2, [])
    fight.end_turn()
    fight.attack_foe(HIT, FUMBLE, FUMBLE, 2)
    assert (fight.get_damage_taken(fight.foe), fight.turn) == (2, fight.hero)
    assert fight.get_tags(fight.foe) == ["Out of action (1 turn)"]
    fight.attack_foe(HIT, FUMBLE, 5)
    assert (fight.get_damage_taken(fight.foe), fight.turn, fight.get_tags(fight.foe)) == (
        8,
        fight.hero,
        [],
    )


def test_helpless_dirty_fighter_does_not_win_stalemate():
    fight = ArpleFightDriver(
        make_swordsman_document(), make_npc_document(traits=["Dirty Fighting"])
    )
    fight.take_offer(fight.foe, "mark", condition="Stunned")
    fight.attack_foe(FUMBLE, FUMBLE)
    assert fight.get_damage_taken(fight.hero, 15) == 0


@pytest.mark.parametrize(("answer", "lost", "tags"), [("yes", 0, 1), ("no", 4, 0)])
def test_knock_out_asks_player_when_order_is_ask(answer, lost, tags):
    fight = ArpleFightDriver(make_dirty_fighter_document("ask"), make_npc_document())
    fight.attack_foe(HIT, FUMBLE, FUMBLE, seat="Ann")
    assert fight.pending.asked_id == fight.hero
    fight.answer_question(answer, faces=[3], seat="Ann")
    assert (fight.get_damage_taken(fight.foe), len(fight.get_tags(fight.foe))) == (lost, tags)


def start_backstab_fight(weapon, target):
    skills = {"Dagger": 1, "Mace/Club": 1, "Sword": 1}
    thief = make_player_document(
        traits=["Backstab", "Pick Weakness"], skills=skills, weapons=[weapon], dexterity=7
    )
    fight = ArpleFightDriver(thief, target, start=False)
    fight.start_fight(surprised=[fight.foe])
    return fight, f"backstab:{fight.foe}"


@pytest.mark.parametrize(
    ("weapon", "armour", "damage"), [("Combat Dagger", 5, 12), ("Light Dagger", 0, 18)]
)
def test_backstab_triples_damage_and_ignores_armour(weapon, armour, damage):
    fight, backstab = start_backstab_fight(weapon, make_npc_document(armour=armour))
    assert fight.get_forecast(fight.hero, backstab).chances[0].probability == Fraction(21, 36)
    fight.take_offer(fight.hero, backstab, faces=[3, 4, 4])
    assert (fight.get_damage_taken(fight.foe), fight.turn) == (damage, fight.hero)
    assert backstab not in fight.list_offers(fight.hero)


@pytest.mark.parametrize(("size", "sides"), [("small", 8), ("medium", 6), ("large", 4)])
def test_club_backstab_duration_die_depends_on_target_size(size, sides):
    fight, backstab = start_backstab_fight("Club", make_npc_document(size=size))
    rolled = []
    fight.table.random_face = lambda die: rolled.append(die) or 3
    fight.take_offer(fight.hero, backstab)
    assert rolled == [6, 6, sides]
    assert (fight.get_damage_taken(fight.foe), fight.get_tags(fight.foe)) == (
        0,
        ["Out of action (2 turns)"],
    )


def test_failed_backstab_falls_back_to_exchange():
    fight, backstab = start_backstab_fight("Combat Dagger", make_npc_document())
    fight.take_offer(fight.hero, backstab, faces=[4, 4, FUMBLE, FUMBLE, HIT, 2])
    assert fight.get_damage_taken(fight.hero, 15) == 2


def test_stress_applies_to_backstab_check_and_following_exchange():
    fight, backstab = start_backstab_fight("Combat Dagger", make_npc_document())
    fight.take_offer(fight.hero, backstab, faces=[3, 4, FUMBLE, HIT, 2], stress=1)
    assert (fight.get_damage_taken(fight.foe), fight.get_damage_taken(fight.hero, 15)) == (0, 2)


def test_knock_out_duration_can_be_retried():
    gifted = {"traits": ["Dirty Fighting", "Magically Gifted"], "magic": {"passive": 4, "mana": 1}}
    fight = ArpleFightDriver(make_dirty_fighter_document("always") | gifted, make_npc_document())
    fight.attack_foe(HIT, FUMBLE, FUMBLE, 2)
    fight.retry_roll(fight.hero, faces=[5])
    assert fight.get_tags(fight.foe) == ["Out of action (4 turns)"]


def test_backstab_is_not_offered_with_sword():
    fight, backstab = start_backstab_fight("Short Sword", make_npc_document())
    assert backstab not in fight.list_offers(fight.hero)
    fight.attack_foe(HIT, FUMBLE, PARRY)


def test_forecast_includes_knock_out_probability_and_alternative_damage():
    def get_forecast_lines(order):
        fight = ArpleFightDriver(make_dirty_fighter_document(order), make_npc_document())
        return fight.get_forecast(fight.hero, f"attack:{fight.foe}").lines

    # Of the 27 outcomes of three dice, 11 hit, and in 3 of those the defender hits too.
    assert "A clean win, 30%" in get_forecast_lines("ask")[0]
    assert (
        get_forecast_lines("ask")[1]
        == get_forecast_lines("never")[1]
        != get_forecast_lines("always")[1]
    )
