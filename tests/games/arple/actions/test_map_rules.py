"""ARPLE's attacks and spells on a map with walls and light."""

from fractions import Fraction

import pytest

from tablekeep.rules.play import RefusalError
from tests.support.arple import make_caster_document
from tests.support.arple_fights import (
    FUMBLE,
    HIT,
    ArpleFightDriver,
    make_archer_document,
    make_npc_document,
    make_swordsman_document,
)

MELEE_HIT_FACES = (HIT, HIT, FUMBLE, 3)
"""Two dice through and a damage roll of 3: a short sword does 4."""
SHOT_HIT_FACES = (6, 1)


def create_fight(hero, foe_square, *others, foe=None, **start_values):
    """Put the hero on (1, 1), and each `(document, square)` of `others` on its square."""
    documents = [document for document, _ in others]
    fight = ArpleFightDriver(hero, foe or make_npc_document(), *documents, **start_values)
    squares = [(1, 1), foe_square, *(square for _, square in others)]
    fight.place_tokens(dict(zip(fight.ids, squares, strict=True)))
    return fight


def get_offer(fight, verb, seat=None):
    return fight.list_offers(fight.hero, seat)[f"{verb}:{fight.foe}"]


def test_attack_walks_into_reach_as_one_undoable_action():
    fight = create_fight(make_swordsman_document(), (8, 1))
    offer = get_offer(fight, "attack", "Ann")
    assert offer.detail == "Walk 6 squares · Short Sword"
    assert offer.default_forecast.chances[0].probability == Fraction(11, 27)
    fight.attack_foe(*MELEE_HIT_FACES, seat="Ann")
    assert (fight.get_token_square(fight.hero), fight.get_damage_taken(fight.foe)) == ((7, 1), 4)
    assert fight.turn == fight.foe
    fight.undo_action()
    assert (fight.get_token_square(fight.hero), fight.get_damage_taken(fight.foe)) == ((1, 1), 0)


def test_attack_beyond_remaining_move_is_refused_unless_overridden():
    fight = create_fight(make_swordsman_document(), (8, 1))
    fight.take_offer(fight.hero, "move-token", x=1, y=2, seat="Ann")
    with pytest.raises(RefusalError, match="no path within the 5 squares that Hero can move"):
        fight.attack_foe(seat="Ann")
    fight.attack_foe(*MELEE_HIT_FACES, override=True)
    assert (fight.get_token_square(fight.hero), fight.get_damage_taken(fight.foe)) == ((1, 2), 4)
    assert fight.list_log_texts("Ann").count("The GM overrides the rules.") == 1


@pytest.mark.parametrize(("wall_end", "expected_detail"), [(3, "Walk 4 squares"), (9, None)])
def test_attack_walks_around_wall(wall_end, expected_detail):
    """Past (2, 3): down to (1, 3), across to (2, 3), and up to (2, 2) is 4 steps."""
    fight = create_fight(make_swordsman_document(), (2, 1))
    fight.add_wall(f"2,0 2,{wall_end}")
    offer = get_offer(fight, "attack")
    if expected_detail:
        assert (offer.detail, offer.refusal) == (f"{expected_detail} · Short Sword", "")
    else:
        assert "out of reach" in offer.refusal


@pytest.mark.parametrize(
    ("blocker_side", "traits", "is_reachable"),
    [("Enemies", [], False), ("Enemies", ["Lightning Fast"], True), ("Party", [], True)],
)
def test_enemy_blocks_corridor_unless_attacker_is_lightning_fast(
    blocker_side, traits, is_reachable
):
    blocker = {**make_npc_document("Blocker"), "side": blocker_side}
    fight = create_fight(make_swordsman_document(traits=traits), (5, 1), (blocker, (3, 1)))
    fight.add_wall("9,1 1,1 1,2 9,2")
    assert (not get_offer(fight, "attack").refusal) == is_reachable


def test_backstab_walks_into_reach():
    thief = make_swordsman_document(
        skills={"Dagger": 1}, weapons=["Combat Dagger"], traits=["Backstab"]
    )
    fight = create_fight(thief, (4, 1), start=False)
    fight.start_fight(surprised=[fight.foe])
    assert get_offer(fight, "backstab").detail == "Walk 2 squares"
    fight.take_offer(fight.hero, f"backstab:{fight.foe}", faces=[1, 1, 2])
    assert (fight.get_token_square(fight.hero), fight.get_damage_taken(fight.foe)) == ((3, 1), 6)


def test_large_token_is_reached_at_its_nearest_square():
    fight = create_fight(
        make_swordsman_document(), (5, 5), foe=make_npc_document(**{"token-size": 2})
    )
    fight.place_tokens({fight.hero: (7, 7), fight.foe: (5, 5)})
    assert get_offer(fight, "attack").detail == "Short Sword"
    fight.set_values(fight.foe, **{"token-size": 1})
    assert get_offer(fight, "attack").detail == "Walk 1 square · Short Sword"


def test_shot_through_wall_is_refused_unless_overridden():
    fight = create_fight(make_archer_document(), (6, 1))
    fight.add_wall("4,0 4,9")
    with pytest.raises(RefusalError, match="A wall or a door is between Hero and Foe"):
        fight.shoot_foe()
    fight.shoot_foe(*SHOT_HIT_FACES, 5, override=True)
    assert fight.get_damage_taken(fight.foe) == 5


def test_window_gives_cover_that_is_named_and_can_be_removed():
    """d6+2 beats d6+1 in 21 of 36 rolls, and d6 in 26."""
    fight = create_fight(make_archer_document(), (6, 1))
    fight.add_wall("4,0 4,9", "window")
    offer = get_offer(fight, "shoot", "Ann")
    assert offer.detail == "Regular Arrow × 3 · cover"
    assert "The target has +1 for cover." in offer.default_forecast.lines
    assert fight.get_probabilities(fight.hero, offer.id) == {"Hit": Fraction(21, 36)}
    assert fight.get_probabilities(fight.hero, offer.id, circumstances=[]) == {
        "Hit": Fraction(26, 36)
    }
    fight.shoot_foe(3, 4, seat="Ann")
    assert "Foe: 5 (d6, +1 for cover)" in fight.table.log()[-1].working


@pytest.mark.parametrize(
    ("keys", "foe_column", "is_dark"),
    [
        ({"gear": ["Torch"]}, 5, True),
        ({"gear": ["Torch"], "lit": "Torch"}, 5, False),
        ({"gear": ["Torch"], "lit": "Torch"}, 6, True),
        ({"traits": ["Infravision"]}, 15, False),
    ],
)
def test_darkness_helps_unlit_target_except_against_infravision(keys, foe_column, is_dark):
    fight = create_fight(make_archer_document(**keys), (foe_column, 1))
    fight.set_lighting("dark")
    expected = Fraction(21 if is_dark else 26, 36)
    assert fight.get_probabilities(fight.hero, f"shoot:{fight.foe}") == {"Hit": expected}


def test_torch_shows_enemy_until_put_out():
    fight = create_fight(make_archer_document(gear=["Torch"]), (4, 1))
    fight.set_lighting("dark")
    shoot_id = f"shoot:{fight.foe}"
    assert shoot_id not in fight.list_offers(fight.hero, "Ann")
    fight.take_offer(fight.hero, "light:Torch", seat="Ann")
    assert shoot_id in fight.list_offers(fight.hero, "Ann")
    fight.take_offer(fight.hero, "put-out-light", seat="Ann")
    assert (shoot_id in fight.list_offers(fight.hero, "Ann"), fight.turn) == (False, fight.hero)


@pytest.mark.parametrize(("row", "expected"), [(3, ""), (4, " · moving")])
def test_target_is_moving_after_three_squares(row, expected):
    fight = create_fight(make_archer_document(), (6, 1))
    fight.end_turn()
    fight.take_offer(fight.foe, "move-token", x=6, y=row)
    fight.end_turn()
    assert get_offer(fight, "shoot").detail == f"Regular Arrow × 3{expected}"


@pytest.mark.parametrize(("wall_column", "expected"), [(7, "Pinned"), (8, "Knocked down")])
def test_man_stopper_pins_target_with_wall_right_behind(wall_column, expected):
    foe = make_npc_document(attack=4, defence=4)
    fight = create_fight(make_archer_document("Man-Stopper Quarrel"), (6, 1), foe=foe)
    fight.add_wall(f"{wall_column},0 {wall_column},9")
    fight.shoot_foe(*SHOT_HIT_FACES, 1)
    assert (fight.get_tags(fight.foe), fight.get_combat_stats(fight.foe)[:2]) == (
        [expected],
        (3, 3),
    )
    refusal = fight.list_offers(fight.foe)[f"attack:{fight.hero}"].refusal
    assert ("cannot move" in refusal) == (expected == "Pinned")
    fight.take_offer(fight.foe, "get-up")
    assert fight.get_tags(fight.foe) == []


def create_blast_fight(hero):
    """Near and Shielded are both beside the foe, and a wall shields the second."""
    others = (make_npc_document("Near"), (6, 0)), (make_npc_document("Shielded"), (6, 2))
    fight = create_fight(hero, (6, 1), *others)
    fight.add_wall("0,2 9,2")
    return fight


def test_wall_stops_exploding_quarrel():
    fight = create_blast_fight(make_archer_document("Exploding Quarrel"))
    fight.shoot_foe(*SHOT_HIT_FACES, 1)
    assert fight.turn == fight.ids[3]
    assert "Near is stunned, and loses the turn." in fight.list_log_texts()


def test_wall_stops_area_spell_and_aimed_spell():
    caster = make_caster_document(advancement={"magic": {"major-aggressive": 1}})
    fight = create_blast_fight(caster)
    values = {"house": "Major Aggressive", "effect": "damage", "area": True}
    with pytest.raises(RefusalError, match="between Hero and Shielded"):
        fight.take_offer(fight.hero, "cast", target=fight.ids[3], **values)
    fight.take_offer(fight.hero, "cast", faces=[6, 1, 2, 3], seat="Ann", target=fight.foe, **values)
    assert [fight.get_damage_taken(npc_id) for npc_id in fight.ids[1:]] == [5, 5, 0]


def test_opening_shot_skips_nearer_enemy_behind_wall():
    archer = make_archer_document(traits=["Deadly Aim"])
    fight = create_fight(archer, (1, 2), (make_npc_document("Far"), (6, 1)), start=False)
    fight.add_wall("0,2 9,2")
    fight.start_fight(opening_faces=(*SHOT_HIT_FACES, 1))
    assert [fight.get_damage_taken(npc_id) for npc_id in fight.ids[1:]] == [0, 5]


def test_players_learn_of_unseen_shot_but_not_of_shooter():
    sniper = make_npc_document("Sniper", traits=["Infravision"], **{"missile-damage": "1d6"})
    fight = create_fight(make_swordsman_document(), (9, 1), foe=sniper, start=False)
    fight.set_lighting("dark")
    line_count = len(fight.list_log_texts("Ann"))
    fight.start_fight()
    fight.end_turn()
    fight.take_offer(fight.foe, f"shoot:{fight.hero}", faces=[*SHOT_HIT_FACES, 4])
    new_lines = fight.table.log(fight.get_seat_id("Ann"), -1)[line_count:]
    assert [line.text for line in new_lines] == [
        "A fight begins. The order is Hero.",
        "Hero’s turn ends.",
        "Someone unseen shoots at Hero, and hits.",
        "Hero hears it come from the east.",
        "The attack hits Hero for 4 damage.",
    ]
    assert "sniper" not in repr(new_lines).lower()
    assert not any(offer.target for offer in fight.list_offers(fight.hero, "Ann").values())


def test_using_up_last_torch_puts_it_out():
    archer = make_archer_document(gear=["Torch"], lit="Torch")
    fight = create_fight(archer, (4, 1), start=False)
    fight.take_offer(fight.hero, "use", item="Torch", used_up=True, seat="Ann")
    assert fight[fight.hero].lit_item == ""
