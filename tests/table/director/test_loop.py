"""The table as GM in fights and on maps."""

from fractions import Fraction

import pytest

from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.table import Table
from tablekeep.table.offers.seat_settings import MANUAL_DICE_OFFER
from tests.support.solo_tables import PLAYER, create_solo_table, list_player_offers

HEDDA, FINCH = "hedda-stonebrook", "finch"
PARTY = ["Hedda Stonebrook", "Finch"]
ROOMS = """\
###############
#...#....#....#
#@@.+....+..r.#
#...#....#....#
###############"""
FIELD = """\
@@..........r.
..............
.............."""
HOME = {"name": "Home"}


def make_foe(health=1, attack=0, damage="1", armour=0, **keys):
    numbers = {"health": health, "attack": attack, "defence": 0, "damage": damage, "armour": armour}
    return {"name": "Rat", "character": {"npc": numbers, "money": 7}, **keys}


def make_scene(rows, *cast, **keys):
    return {
        "name": "Cellar",
        "map": {"rows": rows, "fog": rows != FIELD},
        "creatures": list(cast),
        **keys,
    }


def create_duel(foe, party=PARTY[:1], scene_keys=(), **keys):
    scene = {"name": "Pit", "creatures": [{**foe, "visible": True}], **dict(scene_keys)}
    return create_solo_table("arple", party, [scene, HOME], **keys)


def take_offer(driver, offer, actor=HEDDA, **values):
    driver.take_offer(actor, offer, seat=PLAYER, **values)


def list_story_ids(driver):
    entries = list_player_offers(driver.table, driver.get_seat_id(PLAYER))
    return [offer.id for _, offer in entries if offer.group in ("Story", "Explore", "Adventure")]


def test_plain_adventure_is_explored_fought_looted_and_won():
    rat = make_foe(at="r", **{"appears-on-sight": True})
    scene = make_scene(ROOMS, rat, handouts=[{"name": "Note", "text": "Rats."}])
    driver = create_solo_table("arple", PARTY, [scene, HOME])
    driver.table.set_auto_play(HEDDA)
    assert list_story_ids(driver) == ["explore"]
    take_offer(driver, "explore")
    log = driver.list_log_texts(PLAYER)
    assert log.count("Hedda Stonebrook opens a door.") == 2
    assert log.index("Enter Rat.") < log.index("Rat falls.") < log.index("The fallen leave 7P.")
    assert driver.get_token_square(FINCH).x > 5
    while "explore" in list_story_ids(driver):
        take_offer(driver, "explore")
    assert "The GM hands everyone “Note”." in driver.list_log_texts(PLAYER)
    take_offer(driver, "go-on:home")
    take_offer(driver, "go-on:end")
    assert driver.table.ending.outcome == "victory"
    assert driver.table.ending.awards == tuple(f"{name} reached level 2." for name in PARTY)
    assert list_story_ids(driver) == ["play-adventure"]


def test_one_undo_reverses_a_tap_and_all_that_the_table_did():
    driver = create_solo_table("arple", PARTY, [make_scene(FIELD, make_foe(at="r")), HOME])
    driver.table.set_auto_play(HEDDA)
    before, seat = driver.table.history.world, driver.get_seat_id(PLAYER)
    take_offer(driver, "go-on:home")
    assert {"It is an ambush!", "Rat falls."} <= set(driver.list_log_texts(PLAYER))
    assert driver.table.history.world.scene == "cellar"
    driver.table.undo(seat)
    assert driver.table.history.world == before
    with pytest.raises(InvalidChoiceError, match="Only the GM"):
        driver.table.undo(seat)


def test_hidden_enemy_attacks_when_the_party_comes_within_three_squares():
    driver = create_solo_table("arple", PARTY, [make_scene(FIELD, make_foe(99, at="r")), HOME])
    take_offer(driver, "move-token", x=8, y=0)
    assert driver.state.fight is None
    assert driver.get_token_square(FINCH) == (7, 0)
    take_offer(driver, "move-token", x=9, y=0)
    assert driver.state.fight.turn == HEDDA


def test_player_views_do_not_depend_on_unseen_rooms_creatures_or_traps():
    def play_first_room(rows, cast, extra_events):
        sign = {"name": "Sign", "when": "region", "at": [[6, 1, 1, 3]], "then": "A sign."}
        scene = make_scene(rows, *cast, events=[sign, *extra_events])
        driver = create_solo_table("arple", PARTY, [scene, HOME])
        views = [driver.serialize_views(PLAYER)]
        take_offer(driver, "explore")
        assert driver.list_log_texts(PLAYER)[-1] == "A sign."
        return [*views, driver.serialize_views(PLAYER)]

    secrets = [
        {"name": "Pit", "when": "region", "at": [11, 1], "then": "A pit!"},
        {"name": "Pull the lever", "at": [13, 3], "then": "Click."},
    ]
    rat = make_foe(squares="12,2", **{"appears-on-sight": True})
    rows = ROOMS.replace("r", ".")
    other_rows = rows.replace("#....#....#", "#....#.##.#")
    assert play_first_room(rows, [], []) == play_first_room(other_rows, [rat], secrets)


def test_walk_stops_on_a_trap_and_leads_to_a_choice_that_was_seen():
    events = [
        {"name": "Pit", "when": "region", "at": [[6, 1, 1, 3]], "then": "A pit!"},
        {"name": "Pull the lever", "at": [13, 3], "then": {"end": "victory"}},
    ]
    driver = create_solo_table("arple", PARTY, [make_scene(ROOMS.replace("r", "."), events=events)])
    take_offer(driver, "explore")
    assert driver.get_token_square(HEDDA).x == 6
    assert list_story_ids(driver) == ["explore"]
    take_offer(driver, "explore")
    (walk_id,) = (key for key in list_story_ids(driver) if key.startswith("walk-to:"))
    take_offer(driver, walk_id)
    take_offer(driver, "choice:pull-the-lever")
    assert driver.table.ending.outcome == "victory"


def test_locked_door_is_tried_and_then_forced_in_a_scene_without_events():
    rows = ROOMS.replace("+", "&", 1).replace("r", ".")
    driver = create_solo_table("arple", PARTY, [make_scene(rows), HOME])
    take_offer(driver, "explore")
    assert driver.list_log_texts(PLAYER)[-1] == "Hedda Stonebrook tries a door. It is locked."
    assert driver.list_offers(HEDDA, PLAYER)["explore"].label == "Force the locked door"
    take_offer(driver, "explore")
    assert list_story_ids(driver) == ["go-on:home"]


def test_rooms_that_are_shown_from_the_start_are_still_searched():
    rat = make_foe(99, at="r", **{"appears-on-sight": True})
    scene = {**make_scene(ROOMS, rat), "map": {"rows": ROOMS}}
    driver = create_solo_table("arple", PARTY, [scene, HOME])
    assert list_story_ids(driver) == ["explore"]
    take_offer(driver, "explore")
    assert driver.state.fight.turn == HEDDA


def test_walk_that_a_question_suspends_follows_the_same_route_after_a_reload(tmp_path):
    path, rat = tmp_path / "solo.db", make_foe(99, at="r", **{"appears-on-sight": True})
    driver = create_solo_table("arple", PARTY, [make_scene(ROOMS, rat), HOME], path=path)
    driver.table.take(MANUAL_DICE_OFFER.id, seat=driver.get_seat_id(PLAYER), enabled=True)
    take_offer(driver, "explore")
    square = driver.get_token_square(HEDDA)
    assert (driver.pending.asked_id, driver.pending.notation) == (HEDDA, "1d6")
    driver.table.close()
    driver.table = Table.open(path)
    driver.table.random_face = lambda sides: 1
    driver.answer_question("6", seat=PLAYER)
    assert driver.get_token_square(HEDDA) == square
    assert driver.list_log_texts(PLAYER).count("Enter Rat.") == 1
    assert driver.state.fight.turn == HEDDA
    driver.table.close()


def test_switch_can_be_turned_off_and_on_in_a_fight():
    driver = create_duel(make_foe(99))
    driver.table.set_table_as_gm(False)
    take_offer(driver, "end-turn")
    assert driver.state[driver.state.fight.turn].name == "Rat"
    assert "oracle" not in driver.list_offers(HEDDA, PLAYER)
    driver.table.set_table_as_gm()
    assert driver.state.fight.turn == HEDDA


def test_companion_is_played_by_the_table_until_a_player_takes_it():
    driver = create_duel(make_foe(999), PARTY)
    take_offer(driver, "end-turn")
    assert driver.state.fight.turn == HEDDA
    assert f"take-over:{HEDDA}" not in driver.list_offers(seat="Bob")
    driver.take_offer(None, f"take-over:{FINCH}", seat="Bob")
    take_offer(driver, "end-turn")
    assert driver.state.fight.turn == FINCH
    driver.take_offer(FINCH, "auto-play", seat="Bob")
    assert driver.state.fight.turn == HEDDA


def test_fleeing_ends_the_fight_without_winning_it():
    won = {"name": "Won", "when": "fight-won", "then": "Hurrah."}
    driver = create_duel(make_foe(99), scene_keys={"events": [won]})
    assert driver.get_probabilities(HEDDA, "flee")["Escape"] == Fraction(2, 3)
    take_offer(driver, "flee", faces=[3, 2])
    assert driver.state.fight is None
    assert "Hurrah." not in driver.list_log_texts()
    assert list_story_ids(driver) == ["engage"]
    take_offer(driver, "engage")
    assert driver.state.fight.turn == HEDDA


def test_failed_flight_loses_the_turn():
    driver = create_duel(make_foe(99))
    first_round, driver.table.random_face = driver.state.fight.round, lambda sides: 2
    take_offer(driver, "flee")
    assert "Hedda Stonebrook loses the turn." in driver.list_log_texts(PLAYER)
    assert (driver.state.fight.turn, driver.state.fight.round) == (HEDDA, first_round + 1)


def test_enemy_withdraws_from_a_stalemate():
    driver = create_duel(make_foe(99))
    driver.table.random_face = lambda sides: 1
    driver.table.set_auto_play(HEDDA)
    assert "Neither side can win, and the enemy withdraws." in driver.list_log_texts(PLAYER)
    assert "go-on:home" in list_story_ids(driver)


def test_party_that_falls_is_defeated_and_recovers_for_the_next_adventure():
    driver = create_duel(make_foe(999, attack=20, damage="99"), is_on=False)
    driver.table.set_auto_play(HEDDA)
    driver.table.set_table_as_gm()
    assert (driver.table.ending.outcome, driver.table.ending.awards) == ("defeat", ())
    assert driver.state[HEDDA].health == 0
    options = driver.list_offers(HEDDA, PLAYER)["play-adventure"].fields[0].options
    assert "Trial" not in [option.value for option in options]
    take_offer(driver, "play-adventure")
    assert (driver.table.ending, driver.state[HEDDA].health) == (None, 25)


def test_event_for_a_lost_fight_replaces_the_defeat():
    lost = {"name": "Lost", "when": "fight-lost", "then": {"go-to": "Home"}}
    foe = make_foe(999, attack=20, damage="99")
    driver = create_duel(foe, scene_keys={"events": [lost]}, is_on=False)
    driver.table.set_auto_play(HEDDA)
    driver.table.set_table_as_gm()
    assert (driver.table.history.world.scene, driver.state[HEDDA].health) == ("home", 1)
    assert driver.table.ending is None


def test_plain_scene_offers_each_check_and_a_rest_once():
    scene = {"name": "Wall", "checks": [{"check": "Stealth (Medium)", "reason": "Creep past"}]}
    driver = create_solo_table("arple", PARTY, [scene, HOME])
    check_id, exit_id = list_story_ids(driver)
    offer = driver.list_offers(HEDDA, PLAYER)[check_id]
    assert (offer.label, offer.detail) == ("Creep past", "Finch: Stealth (Medium)")
    take_offer(driver, check_id)
    assert driver.list_log_texts(PLAYER)[-1].startswith("Finch tests Stealth")
    driver.set_values(HEDDA, health=5)
    take_offer(driver, "rest-here")
    assert driver.state[HEDDA].health > 5
    assert list_story_ids(driver) == [exit_id]


def test_dead_end_offers_only_to_give_up():
    shut = {"name": "Leave", "requires": ["key"], "then": {"go-to": "Home"}}
    unreachable = {"name": "Key", "requires": ["key"], "then": {"set": "key"}}
    driver = create_solo_table(
        "arple", PARTY, [{"name": "Cell", "events": [shut, unreachable]}, HOME]
    )
    assert list_story_ids(driver) == ["give-up"]
    take_offer(driver, "give-up")
    assert driver.table.ending.outcome == "defeat"


def test_fight_won_fires_for_foes_who_were_visible_from_the_start():
    scene = {
        "name": "Cellar",
        "creatures": [{"name": "Rat", "character": {"npc": {"health": 1}}, "visible": True}],
        "events": [{"name": "Won", "when": "fight-won", "then": {"end": "victory"}}],
    }
    table = create_solo_table("arple", ["Hedda Stonebrook"], [scene]).table
    table.set_auto_play("Hedda Stonebrook")
    assert table.ending.outcome == "victory"
