"""NPCs that play themselves on a map. Unless a test says otherwise, the game is ARPLE."""

import pytest

from tests.support.arple_fights import (
    FUMBLE,
    HIT,
    STALEMATE_FACES,
    make_npc_document,
    make_swordsman_document,
)
from tests.support.map_fights import MapFightDriver

HERO = make_swordsman_document()
FRIEND = make_swordsman_document(name="Friend", health=9)
BOW = {"missile-damage": "1d8", "missile": 2, "range": 20}
MISSED_SHOT = (1, 6)
ADA = {
    "name": "Ada",
    "attributes": dict.fromkeys("AGL AWA DEX HEA INT STR WIL BEA CHA LUC".split(), 50),
}
HALL = """
    ..................
    .a...............H
    ..................
"""
CORNER = """
    #########
    #a....H.#
    #######.#
    #.......#
    #########
"""
DOORWAY = """
    ##########
    #a..H+...#
    ##########
"""


def make_foe(name="Foe", tactics=None, **stats):
    return {**make_npc_document(name, **stats), "tactics": tactics or {}}


def make_bandit(tactics=None, **stats):
    npc = {"injury-points": 20, "attack": 40, "damage": "5", **stats}
    return {"name": "Bandit", "npc": npc, "tactics": tactics or {}}


def start_fight(rows, foe=None, lighting="bright", **others):
    return MapFightDriver(
        "arple", rows, {"a": foe or make_foe(), "H": HERO, **others}, lighting=lighting
    )


def test_npc_walks_around_a_window_and_attacks_as_previewed_and_one_undo_reverts_it():
    fight = start_fight("""
        .......
        .a.:.H.
        ...:...
        ...:...
    """)
    # One attack die hits on a 5 or 6 (1/3) if neither defence die shows a 3 or 4 (4/9).
    assert fight.preview_npcs() == ["Foe: moves 3 squares, attacks Hero, 15% to hit."]
    fight.run_npcs(HIT, FUMBLE, FUMBLE, 4)
    assert (fight.get_square("a"), fight["H"].health) == ((4, 1), 11)
    assert fight.state.fight.turn == fight.ids["H"]
    fight.undo_action()
    assert (fight.get_square("a"), fight["H"].health) == ((1, 1), 15)


def test_npc_out_of_reach_runs_and_does_not_attack():
    fight = start_fight(HALL)
    assert fight.preview_npcs() == ["Foe: runs 12 squares."]
    fight.run_npcs()
    assert fight.get_square("a") == (13, 1)
    assert fight.list_log_texts()[-1] == "Foe runs."


def test_npc_that_the_gm_has_moved_has_only_the_rest_of_its_move():
    fight = start_fight(HALL)
    fight.take_offer(fight.ids["a"], "move-token", x=5, y=1)
    fight.run_npcs()
    assert fight.get_square("a") == (13, 1)


def test_npc_that_has_seen_nobody_waits_until_the_gm_names_a_target():
    fight = start_fight("""
        ######
        #a.#H#
        #..#.#
        #....#
        ######
    """)
    assert fight.preview_npcs() == ["Foe: waits."]
    fight.run_npcs(*STALEMATE_FACES, target=fight.ids["H"])
    assert fight.get_square("a") == (4, 2)


def test_npc_follows_a_sighting_and_no_farther():
    fight = start_fight(CORNER)
    fight.put_token("H", 1, 3)
    fight.run_npcs()
    assert fight.get_square("a") == (6, 1)
    fight.give_turn("a")
    assert fight.preview_npcs() == ["Foe: waits."]


def test_npc_goes_to_where_an_ally_saw_the_enemy():
    rows = """
        #######
        #b...H#
        #.#####
        #..a..#
        #######
    """
    fight = start_fight(rows, b=make_foe("Sentry", {"style": "hold"}))
    fight.run_npcs(*STALEMATE_FACES)
    assert fight.get_square("a") == (4, 1)


@pytest.mark.parametrize(
    ("traits", "expected"), [([], "Foe: waits."), (["Infravision"], "Foe: runs 12 squares.")]
)
def test_npc_in_darkness_needs_vision(traits, expected):
    assert start_fight(HALL, make_foe(traits=traits), "dark").preview_npcs() == [expected]


def test_shot_from_darkness_reveals_the_shooter_to_its_target():
    archer = make_swordsman_document(
        traits=["Infravision"], weapons=["Short Bow"], ammunition={"Regular Arrow": 3}
    )
    fight = MapFightDriver("arple", HALL, {"H": archer, "a": make_foe()}, lighting="dark")
    fight.take_offer(fight.ids["H"], f"shoot:{fight.ids['a']}", faces=MISSED_SHOT)
    assert fight.preview_npcs() == ["Foe: runs 12 squares."]


def test_npc_opens_a_door_in_mid_move():
    fight = start_fight(DOORWAY)
    fight.put_token("H", 7, 1)
    assert fight.preview_npcs(target=fight.ids["H"]) == [
        "Foe: moves 5 squares, opens a door, attacks Hero, 15% to hit."
    ]
    fight.run_npcs(*STALEMATE_FACES, target=fight.ids["H"])
    assert (fight.get_square("a"), fight.list_door_states()) == ((6, 1), ["open"])
    assert "Foe opens a door." in fight.list_log_texts("Ann")
    fight.undo_action()
    assert fight.list_door_states() == ["closed"]


@pytest.mark.parametrize(
    ("sign", "foe"), [("+", "Wolf"), ("+", make_foe(intelligence=2)), ("&", None), ("$", None)]
)
def test_door_stops_an_animal_and_a_locked_or_secret_one_stops_anyone(sign, foe):
    fight = start_fight(DOORWAY.replace("+", sign), foe)
    fight.put_token("H", 7, 1)
    fight.run_npcs(target=fight.ids["H"])
    assert "open" not in fight.list_door_states()


def test_npc_queues_behind_an_ally_in_a_corridor():
    rows = """
        #######
        #a..bH#
        #######
    """
    fight = start_fight(rows, b=make_foe("Other"))
    fight.run_npcs()
    assert fight.get_square("a") == (3, 1)


@pytest.mark.parametrize(("traits", "victim"), [([], "Hero"), (["Lightning Fast"], "Friend")])
def test_weakest_target_must_be_reachable(traits, victim):
    rows = """
        #######
        #a.H.F#
        #######
    """
    fight = start_fight(rows, make_foe(tactics={"target": "weakest"}, traits=traits), F=FRIEND)
    assert f"attacks {victim}" in fight.preview_npcs()[0]
    assert "attacks Hero" in fight.preview_npcs(target="nearest enemy")[0]


def test_large_npc_does_not_enter_a_narrow_gap():
    rows = """
        ##########
        #a..######
        #.......H#
        ##########
    """
    assert "attacks Hero" in start_fight(rows).preview_npcs()[0]
    fight = start_fight(rows, "Ogre")
    fight.run_npcs(target=fight.ids["H"])
    assert fight.get_square("a").x <= 2


def test_archer_retreats_to_a_safe_distance_and_shoots():
    fight = start_fight(HALL, make_foe(**BOW))
    fight.put_token("a", 14, 1)
    fight.run_npcs(6, 1, 8)
    assert (fight.get_square("a").x, fight["H"].health) == (9, 7)


def test_archer_retreats_only_as_far_as_it_has_a_shot():
    fight = start_fight(CORNER, make_foe(**BOW))
    fight.put_token("a", 5, 1)
    fight.put_token("H", 2, 1)
    fight.run_npcs(*MISSED_SHOT)
    assert fight.get_square("a") == (7, 1)


def test_cornered_archer_fights_in_melee():
    fight = start_fight(CORNER, make_foe(**BOW))
    fight.put_token("H", 2, 1)
    assert fight.preview_npcs() == ["Foe: attacks Hero, 15% to hit."]


def test_archer_closes_to_its_range_or_charges_if_forbidden_to_shoot():
    fight = start_fight(HALL, make_foe(**BOW | {"range": 12}))
    # d6 + 2 beats d6 in 26 of 36 cases.
    assert fight.preview_npcs() == ["Foe: moves 4 squares, shoots at Hero, 72% to hit."]
    assert fight.preview_npcs(shooting=False) == ["Foe: runs 12 squares."]


def test_pinned_npc_spends_its_action_to_get_free():
    fight = start_fight(HALL, {**make_foe(), "conditions": ["Pinned"]})
    assert fight.preview_npcs() == ["Foe: gets up."]
    fight.run_npcs()
    assert (fight.get_square("a"), fight["a"].conditions) == ((1, 1), ())


def test_set_values_changes_tactics():
    fight = start_fight(HALL)
    fight.set_values(fight.ids["a"], **{"tactics-style": "hold"})
    assert fight.preview_npcs() == ["Foe: waits."]


def start_wounded_fight(health, **keys):
    fight = start_fight(HALL, make_foe(**keys))
    fight.put_token("a", 16, 1)
    fight.set_values(fight.ids["a"], health=health)
    return fight


def test_failed_nerve_moves_away_and_ends_the_fight():
    fight = start_wounded_fight(7)
    assert fight.preview_npcs() == ["Foe: 72% to flee, or else attacks Hero, 15% to hit."]
    fight.run_npcs(3, 3)
    assert (fight.get_square("a").x, fight["a"].has_condition("Fled")) == (10, True)
    assert fight.state.fight is None


def test_nerve_is_tested_once_a_fight_and_in_secret():
    fight = start_wounded_fight(7)
    fight.run_npcs(3, 2, *STALEMATE_FACES)
    fight.give_turn("a")
    fight.run_npcs(*STALEMATE_FACES)
    assert not any("nerve" in text for text in fight.list_log_texts("Ann"))


@pytest.mark.parametrize(
    ("health", "keys", "is_tested"),
    [
        (8, {}, False),
        (15, {"composure": 3}, True),
        (16, {"composure": 3}, False),
        (1, {"composure": 8}, False),
        (1, {"tactics": {"nerve": "fearless"}}, False),
        (1, {"traits": ["Frenzy"]}, False),
    ],
)
def test_nerve_threshold(health, keys, is_tested):
    assert ("to flee" in start_wounded_fight(health, **keys).preview_npcs()[0]) == is_tested


def test_cornered_npc_makes_no_test_of_nerve():
    fight = start_fight(CORNER)
    fight.put_token("H", 2, 1)
    fight.set_values(fight.ids["a"], health=1)
    fight.run_npcs(*STALEMATE_FACES)


def test_gm_runs_one_npc_or_its_group_or_all_and_never_a_players_npc():
    fight = MapFightDriver("arple", HALL, {"H": HERO}, start=False)
    for line in "Rat x2: health 4", "Bat: health 4", "Pet: health 4":
        fight.take_offer(None, "add-npc", line=line)
    npc_ids = [character.id for character in fight.state.characters if character.npc]
    fight.ids = dict(zip("abcd", npc_ids, strict=True)) | fight.ids
    for index, mark in enumerate("abcd"):
        fight.put_token(mark, index, 0)
    fight.take_offer(fight.ids["d"], "give", to=fight.get_seat_id("Ann"))
    fight.start_fight()
    for offer, next_mark in ("run-npc", "b"), ("run-npc-group", "c"), ("run-npcs", "d"):
        fight.run_npcs(offer=offer)
        assert fight.state.fight.turn == fight.ids[next_mark]
        fight.undo_action()
    fight.give_turn("d")
    assert "run-npcs" not in fight.list_offers()


def test_question_in_mid_run_suspends_after_the_moves_so_far_and_resumes():
    rows = """
        a...H...b
        .........
    """
    fighters = {"a": make_foe(), "b": make_foe("Other"), "H": HERO}
    fight = MapFightDriver("arple", rows, fighters)
    fight.take_offer(None, "real-defence", seat="Ann", enabled=True)
    fight.run_npcs(HIT)
    assert (fight.get_square("a"), fight.get_square("b")) == ((3, 0), (8, 0))
    fight.answer_question("1 1", faces=[4, HIT], seat="Ann")
    assert (fight.get_square("b"), fight["H"].health) == ((5, 0), 11)
    fight.answer_question("1 1", faces=[2], seat="Ann")
    assert (fight["H"].health, fight.state.fight.turn) == (9, fight.ids["H"])
    assert [fight[mark].combat_state.squares_moved for mark in "ab"] == [3, 3]
    fight.undo_action()
    assert (fight.get_square("a"), fight.get_square("b"), fight["H"].health) == ((0, 0), (8, 0), 15)


def test_npc_out_of_sight_is_never_named_to_players():
    fight = start_fight(HALL, make_foe("Lurker", traits=["Infravision"], **BOW), "dark")
    fight.put_token("a", 12, 1)
    fight.take_offer(None, "real-defence", seat="Ann", enabled=True)
    line_count = len(fight.list_log_texts("Ann"))
    fight.run_npcs(6)
    assert "Lurker" not in fight.pending.question.text
    fight.answer_question("1", faces=[8], seat="Ann")
    texts = fight.list_log_texts("Ann")[line_count:]
    assert (fight["a"].out_of_sight, fight["H"].health) == (True, 7)
    assert texts and not any("Lurker" in text for text in texts)


def test_turn_of_npc_out_of_sight_and_its_undo_leave_no_name_in_a_players_view():
    fight = start_fight(CORNER, make_foe("Lurker"))
    fight.put_token("H", 1, 3)
    name_count = fight.serialize_views("Ann").lower().count("lurker")
    fight.run_npcs()
    assert fight["a"].out_of_sight and fight.get_square("a") == (6, 1)
    assert fight.serialize_views("Ann").lower().count("lurker") == name_count
    fight.undo_action()
    assert fight.serialize_views("Ann").lower().count("lurker") == name_count


def test_arkana_npc_moves_at_its_pace_and_spends_every_action():
    fight = MapFightDriver("arkana", HALL, {"a": make_bandit(actions=2), "H": ADA})
    # AGL 45 and HEA 45 give a run of 45 ft.
    assert fight.preview_npcs() == ["Bandit: moves 9 squares."]
    fight.run_npcs()
    fight.give_turn("a")
    assert fight.preview_npcs() == ["Bandit: moves 6 squares, attacks Ada, 40% to hit."]
    fight.run_npcs(40, 40)
    assert (fight.get_square("a"), fight["H"].injury_points) == ((16, 1), 40)
    assert fight.state.fight.turn == fight.ids["H"]


def test_arkana_npc_draws_a_bow_at_range_and_a_sword_in_melee():
    bandit = {**make_bandit({"style": "hold"}, DEX=60), "carrying": ["Sword", "Bow"]}
    fight = MapFightDriver("arkana", HALL, {"a": bandit, "H": ADA})
    fight.run_npcs(100)
    assert fight["a"].weapon == "Bow"
    fight.put_token("H", 2, 1)
    fight.give_turn("a")
    fight.run_npcs(100)
    assert fight["a"].weapon == "Sword"


def test_arkana_npc_in_darkness_attacks_an_adjacent_enemy_at_minus_30():
    fight = MapFightDriver("arkana", "aH\n..", {"a": make_bandit(), "H": ADA}, lighting="dark")
    assert fight.preview_npcs() == ["Bandit: attacks Ada, 10% to hit."]


@pytest.mark.parametrize(("faces", "has_fled"), [((46,), True), ((45, 100), False)])
def test_arkana_nerve_is_a_check_of_willpower(faces, has_fled):
    fight = MapFightDriver("arkana", "..aH\n....", {"a": make_bandit(), "H": ADA})
    fight.set_values(fight.ids["a"], **{"injury-points": 5})
    fight.run_npcs(*faces)
    assert (fight["a"].has_condition("Fled"), fight.state.fight is None) == (has_fled, has_fled)


def test_arkana_npc_without_map_attacks():
    fight = MapFightDriver("arkana", HALL, {"a": make_bandit(), "H": ADA})
    fight.take_offer(fight.ids["a"], "lift-token")
    fight.run_npcs(40)
    assert fight["H"].injury_points == 45
