from fractions import Fraction

import pytest

from tablekeep.rules.fields import InvalidChoiceError
from tests.support.arple import make_caster_document, make_player_document
from tests.support.arple_fights import (
    FUMBLE,
    HIT,
    ArpleFightDriver,
    make_archer_document,
    make_npc_document,
)


def test_shot_requires_higher_total_and_always_spends_ammunition():
    fight = ArpleFightDriver(make_archer_document(), make_npc_document(armour=1))
    fight.shoot_foe(2, 4)
    fight.end_turn()
    fight.shoot_foe(3, 4, 5)
    assert (fight.get_damage_taken(fight.foe), fight[fight.hero].ammunition) == (
        4,
        {"Regular Arrow": 1},
    )
    fight.end_turn()
    fight.shoot_foe(3, 4, circumstances=["cover"])
    assert f"shoot:{fight.foe}" not in fight.list_offers(fight.hero)


def compute_win_probability(margin):
    """Return the probability that d6 + `margin` is higher than another d6."""
    faces = range(1, 7)
    return Fraction(
        sum(shooter_face + margin > target_face for shooter_face in faces for target_face in faces),
        36,
    )


def get_hit_probability(fight, **values):
    return fight.get_forecast(fight.hero, f"shoot:{fight.foe}", **values).chances[0].probability


AXE = {"weapons": ["Throwing Axe"]}


@pytest.mark.parametrize(
    ("shooter", "values", "margin"),
    [
        (make_archer_document(), {"circumstances": ["cover", "darkness"], "other": 1}, -1),
        (make_archer_document(traits=["Infravision"]), {"circumstances": ["cover", "darkness"]}, 1),
        (make_archer_document(), {"modifier": 1, "stress": 2}, 1),
        (make_archer_document(), {"other": -1}, 3),
        (make_archer_document(composure=8), {"stress": 2}, 2),
        (make_archer_document(dexterity=9), {}, 3),
        (make_archer_document(dexterity=9, armour="Chain Mail"), {}, 2),
        (make_archer_document(enchanted={"Short Bow": 1}), {}, 3),
        (make_archer_document(skills={}, weapons=["Long Bow"]), {}, -2),
        (
            make_archer_document(skills={"Bow": 3}, traits=[{"Specialisation": "Bow"}]),
            {"other": 3},
            2,
        ),
        (make_archer_document("Sheaf Arrow"), {}, 1),
        (make_archer_document("Hawkeye Quarrel"), {}, 3),
        (make_player_document(skills={"Axe": 1, "Throwing": 2}, strength=9, **AXE), {}, 3),
        (make_player_document(skills={"Throwing": 1}, **AXE), {}, -1),
    ],
)
def test_hit_probability_includes_each_modifier(shooter, values, margin):
    assert get_hit_probability(
        ArpleFightDriver(shooter, make_npc_document()), **values
    ) == compute_win_probability(margin)


HIT_FACES = (6, 1)
CHAIN_MAIL_TARGET = make_player_document(
    "Mailed", strength=10, armour="Chain Mail", shield="Buckler"
)
RING_MAIL_TARGET = make_player_document("Ringed", strength=10, armour="Ring Mail", shield="Buckler")


@pytest.mark.parametrize(
    ("shooter", "target", "face", "damage"),
    [
        (make_archer_document(), CHAIN_MAIL_TARGET, 6, 1),
        (make_archer_document(weapons=["Long Bow"]), CHAIN_MAIL_TARGET, 6, 3),
        (make_archer_document(), RING_MAIL_TARGET, 6, 5),
        (make_archer_document("Whistler Arrow"), make_npc_document(), 6, 6),
        (make_archer_document("Hammerhead Arrow"), CHAIN_MAIL_TARGET, 6, 6),
        (make_archer_document("Sheaf Arrow"), make_npc_document(), 8, 8),
        (make_archer_document("Regular Quarrel"), CHAIN_MAIL_TARGET, 8, 10),
        (
            make_archer_document("Regular Quarrel", weapons=["Hand Crossbow"]),
            CHAIN_MAIL_TARGET,
            8,
            8,
        ),
        (make_archer_document("Silent Quarrel"), make_npc_document(), 6, 8),
        (make_archer_document("Hawkeye Quarrel"), make_npc_document(), 6, 8),
        (make_archer_document("Hollow Quarrel"), make_npc_document(armour=3), 8, 4),
        (make_archer_document("Hollow Quarrel"), CHAIN_MAIL_TARGET, 8, 0),
        (make_archer_document("Hollow Quarrel"), RING_MAIL_TARGET, 8, 8),
    ],
)
def test_missile_damage_follows_ammunition_and_armour(shooter, target, face, damage):
    fight = ArpleFightDriver(shooter, target, options={"realistic-damage": True})
    before = fight[fight.foe].health
    fight.shoot_foe(*HIT_FACES, face)
    assert before - fight[fight.foe].health == damage


def test_bonus_field_changes_shot_damage():
    fight = ArpleFightDriver(make_archer_document(), make_npc_document())
    fight.shoot_foe(*HIT_FACES, 4, bonus=-1)
    assert fight.get_damage_taken(fight.foe) == 3


def test_ammunition_is_selected_by_field_or_load_offer():
    fight = ArpleFightDriver(
        make_archer_document("Regular Arrow", "Whistler Arrow"), make_npc_document()
    )
    fight.shoot_foe(1, 6, ammunition="Whistler Arrow")
    assert "shrieks" in fight.list_log_texts("Ann")[-1]
    fight.take_offer(fight.hero, "load:Whistler Arrow", seat="Ann")
    fight.end_turn()
    fight.shoot_foe(1, 6)
    assert fight[fight.hero].ammunition == {"Regular Arrow": 3, "Whistler Arrow": 1}


def test_burning_ignores_armour_each_turn_until_extinguished():
    fight = ArpleFightDriver(make_archer_document("Fire Arrow"), make_npc_document(armour=5))
    fight.shoot_foe(*HIT_FACES, 4, 3)
    assert (fight.get_damage_taken(fight.foe), fight.get_tags(fight.foe)) == (1, [])
    fight.end_turn()
    fight.shoot_foe(*HIT_FACES, 1, 4, 4)
    assert (fight.get_damage_taken(fight.foe), fight.get_tags(fight.foe)) == (5, ["Burning"])
    fight.take_offer(fight.foe, "put-out-fire")
    fight.shoot_foe(*HIT_FACES, 1, flammable=False)
    assert (fight.get_damage_taken(fight.foe), fight.get_tags(fight.foe)) == (5, [])


def test_fire_resistance_reduces_arrow_and_burning_damage():
    resistant = make_npc_document(traits=[{"Superhuman Resistance": {"detail": "Fire", "cost": 3}}])
    fight = ArpleFightDriver(make_archer_document("Fire Arrow"), resistant)
    fight.shoot_foe(*HIT_FACES, 4, 6, 4)
    assert fight.get_damage_taken(fight.foe) == (4 + 2 - 3) + (4 - 3)


def test_each_wounding_barb_costs_attack_die_until_pulled():
    fight = ArpleFightDriver(
        make_archer_document("Barbed Arrow"), make_npc_document(attack=4, armour=2)
    )
    for face in (2, 3, 3):
        fight.shoot_foe(*HIT_FACES, face)
        fight.end_turn()
    assert fight.get_combat_stats(fight.foe)[0] == 2
    fight.end_turn()
    fight.take_offer(fight.foe, "pull-arrow", faces=[2])
    assert (
        fight.get_combat_stats(fight.foe)[0],
        fight.get_damage_taken(fight.foe),
        fight.turn,
    ) == (3, 4, fight.hero)


def test_man_stopper_knocks_down_without_damage_and_does_not_stack():
    resistant = [{"Superhuman Resistance": {"detail": "Quarrels", "cost": 5}}]
    fight = ArpleFightDriver(
        make_archer_document("Man-Stopper Quarrel"),
        make_npc_document(attack=4, defence=4, traits=resistant),
    )
    fight.shoot_foe(*HIT_FACES, 1)
    fight.end_turn()
    fight.shoot_foe(*HIT_FACES, 1)
    assert (fight.get_damage_taken(fight.foe), fight.get_combat_stats(fight.foe)[:2]) == (0, (3, 3))
    fight.take_offer(fight.foe, "get-up")
    assert (fight.get_combat_stats(fight.foe)[:2], fight.turn) == ((4, 4), fight.hero)


def test_exploding_quarrel_stuns_fighters_adjacent_to_target():
    friend = make_player_document("Friend", side="Party")
    fight = ArpleFightDriver(
        make_archer_document("Exploding Quarrel"),
        make_npc_document(),
        make_npc_document("Far"),
        friend,
    )
    far, friend = fight.ids[2:]
    fight.place_tokens({fight.hero: (0, 0), fight.foe: (5, 5), far: (7, 5), friend: (6, 6)})
    fight.shoot_foe(*HIT_FACES, 10)
    assert (fight.get_damage_taken(fight.foe), fight.turn) == (12, far)
    assert (fight.get_tags(friend), fight[friend].health) == (["Stunned (1 turn)"], 15)


def test_helpless_target_does_not_roll_dodge():
    fight = ArpleFightDriver(make_archer_document(), make_npc_document())
    fight.take_offer(fight.foe, "mark", condition="Stunned")
    assert get_hit_probability(fight) == 1
    fight.shoot_foe(1, 4)
    assert fight.get_damage_taken(fight.foe) == 4


def test_poison_is_rejected_unless_quarrel_is_hollow():
    fight = ArpleFightDriver(
        make_archer_document("Hollow Quarrel", "Regular Quarrel"), make_npc_document()
    )
    with pytest.raises(InvalidChoiceError, match="cannot hold"):
        fight.shoot_foe(ammunition="Regular Quarrel", poison="1d4")
    fight.shoot_foe(*HIT_FACES, 1, 4, poison="1d4")
    assert fight.get_damage_taken(fight.foe) == 3 + 4


def test_thrown_weapon_is_unequipped_and_recoverable():
    fight = ArpleFightDriver(
        make_player_document(skills={"Axe": 1}, weapons=["Throwing Axe", "Club"]),
        make_npc_document(),
    )
    fight.shoot_foe(*HIT_FACES, 5)
    assert (fight.get_damage_taken(fight.foe), fight[fight.hero].in_hand) == (5, ("Club",))
    fight.take_offer(None, "end-fight")
    fight.take_offer(fight.hero, "recover", seat="Ann")
    assert sorted(fight[fight.hero].weapons) == ["Club", "Throwing Axe"]
    assert "recover" not in fight.list_offers(fight.hero)


def test_npc_shot_uses_stat_line():
    fight = ArpleFightDriver(
        RING_MAIL_TARGET, make_npc_document(missile=1, **{"missile-damage": "1d8"})
    )
    fight.end_turn()
    fight.take_offer(fight.foe, f"shoot:{fight.hero}", faces=[3, 3, 8])
    assert fight.get_damage_taken(fight.hero, 25) == 7


def make_marksman_document(**keys):
    return make_archer_document(traits=["Deadly Aim"], **keys)


def test_opening_shot_is_free_and_targets_nearest_enemy_even_in_melee():
    fight = ArpleFightDriver(
        make_marksman_document(weapons=["Club", "Short Bow"]),
        make_npc_document(),
        make_npc_document("Near"),
        start=False,
    )
    near = fight.ids[2]
    fight.place_tokens({fight.hero: (0, 0), fight.foe: (4, 0), near: (1, 1)})
    fight.start_fight(opening_faces=[1, 4, 2])
    assert (fight.get_damage_taken(near), fight.get_damage_taken(fight.foe), fight.turn) == (
        6,
        0,
        fight.hero,
    )
    assert fight[fight.hero].ammunition == {"Regular Arrow": 2}


def test_opening_shot_asks_for_target_when_order_is_ask():
    fight = ArpleFightDriver(
        make_marksman_document(orders={"opening-shot": "ask"}),
        make_npc_document(),
        make_npc_document("Other"),
        opening_faces=[1],
    )
    fight.answer_question(fight.ids[2], faces=[*HIT_FACES, 1], seat="Ann")
    assert fight.get_damage_taken(fight.ids[2]) == 5


def test_opening_shot_is_skipped_with_crossbow_or_when_surprised():
    ArpleFightDriver(
        make_archer_document("Regular Quarrel", traits=["Deadly Aim"]), make_npc_document()
    )
    fight = ArpleFightDriver(make_marksman_document(), make_npc_document(), start=False)
    fight.start_fight(surprised=[fight.hero])
    assert fight[fight.hero].ammunition == {"Regular Arrow": 3}


def start_fight_and_aim(rounds, *extra_fighters, **keys):
    fight = ArpleFightDriver(
        make_marksman_document(orders={"opening-shot": "never"}, **keys),
        make_npc_document(),
        *extra_fighters,
    )
    for _ in range(rounds):
        fight.take_offer(fight.hero, f"aim:{fight.foe}", seat="Ann")
        while fight.turn != fight.hero:
            fight.end_turn()
    return fight


def test_each_aim_round_adds_to_next_shot_at_same_target():
    fight = start_fight_and_aim(2, make_npc_document("Other"))
    assert get_hit_probability(fight) == compute_win_probability(4)
    assert fight.get_forecast(fight.hero, f"shoot:{fight.ids[2]}").chances[
        0
    ].probability == compute_win_probability(2)
    fight.shoot_foe(*HIT_FACES, 1)
    assert (fight.get_damage_taken(fight.foe), get_hit_probability(fight)) == (
        5,
        compute_win_probability(2),
    )


def test_aim_is_lost_to_zero_damage_hit_but_not_to_miss():
    fight = start_fight_and_aim(1, armour="Plate Mail")
    fight.attack_hero(FUMBLE, FUMBLE, override=True)
    assert get_hit_probability(fight) == compute_win_probability(3)
    fight.attack_hero(HIT, FUMBLE, 1, override=True)
    assert get_hit_probability(fight) == compute_win_probability(2)


@pytest.mark.parametrize(
    ("side", "effect", "lost"),
    [
        ("Enemies", "story", True),
        ("Enemies", "healing", False),
        ("Party", "story", False),
        ("Party", "damage", True),
    ],
)
def test_aim_is_lost_to_hostile_spell_even_without_damage(side, effect, lost):
    fight = start_fight_and_aim(1, make_caster_document("Witch", side=side))
    spell = {"target": fight.hero, "effect": effect, "size": "0"}
    fight.take_offer(fight.ids[2], "cast", faces=[6, 1], override=True, **spell)
    assert fight.get_damage_taken(fight.hero, 15) == 0
    assert get_hit_probability(fight) == compute_win_probability(2 if lost else 3)


@pytest.mark.parametrize(("amount", "tags"), [("0", ["Aiming +1"]), ("1", []), ("15", ["Fallen"])])
def test_aim_is_lost_to_non_zero_gm_damage(amount, tags):
    fight = start_fight_and_aim(1, make_player_document("Friend", side="Party"))
    fight.take_offer(fight.hero, "hurt", amount=amount)
    assert fight.get_tags(fight.hero) == tags


def test_aim_is_lost_on_move():
    fight = start_fight_and_aim(1)
    fight.place_tokens({fight.hero: (0, 0)})
    fight.take_offer(fight.hero, "move-token", x=1, y=0)
    assert get_hit_probability(fight) == compute_win_probability(2)


def test_blast_does_not_stun_character_outside_fight():
    fight = ArpleFightDriver(
        make_archer_document("Exploding Quarrel"),
        make_npc_document(),
        make_npc_document("Bystander"),
        start=False,
    )
    fight.take_offer(None, "start-fight", fighters=fight.ids[:2], faces=[6, 1])
    fight.place_tokens(dict(zip(fight.ids, [(0, 0), (5, 0), (6, 0)], strict=True)))
    fight.shoot_foe(6, 1, 3)
    assert "Bystander is caught in the blast, and stunned." in fight.list_log_texts("Ann")
    assert fight.get_tags(fight.ids[2]) == []
