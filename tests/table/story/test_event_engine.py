"""Triggers, choices, checks and outcomes."""

from fractions import Fraction
from functools import partial

import pytest

from tablekeep.geometry.model import Square
from tablekeep.table.scene_triggers import clip_path, get_flags
from tablekeep.table.story import choices, firing
from tests.support.arple import make_caster_document
from tests.support.events import MAP, get_world, list_event_offer_ids, run_step, start_adventure

MARGET = {"name": "Marget", "visible": True}
WOLVES = {"creature": "Wolf", "count": 2}
CLIMB = {
    "name": "Climb",
    "check": "Strength test",
    "then": "Up you go.",
    "success": {"set": "top"},
    "failure": {"effect": {"damage": "1d6"}},
}


def fire_first_event(driver, actor_id, faces):
    event = get_world(driver).active_scene.events[0]
    return run_step(driver, partial(firing.fire_event, event=event, actor_id=actor_id), faces)


def list_choices(driver, actor_id):
    seat_context = driver.table.vantage(driver.get_seat_id("Ann"))
    return list(choices.list_choice_offers(seat_context, driver.state[actor_id]))


def find_npcs(driver, cast_id):
    return [character for character in driver.state.characters if character.cast_id == cast_id]


@pytest.mark.parametrize(
    ("faces", "flags", "health"), [([2, 3], ("top",), 15), ([3, 3, 4], (), 11)]
)
def test_outcome_follows_from_the_roll(faces, flags, health):
    world, texts = fire_first_event(start_adventure(CLIMB), "hero", faces)
    assert texts[:2] == ["Hero: Climb", "Up you go."]
    assert (get_flags(world), world.state["hero"].health) == (flags, health)


@pytest.mark.parametrize(
    ("who", "detail", "expected"),
    [
        ("actor", "Strength test", Fraction(10, 36)),
        ("best", "Other: Strength test", Fraction(26, 36)),
        ("everyone", "Everyone: Strength test", 1 - Fraction(26, 36) * Fraction(10, 36)),
    ],
)
def test_choice_has_exact_odds(who, detail, expected):
    (offer,) = list_choices(start_adventure(CLIMB | {"who": who}), "hero")
    assert (offer.id, offer.detail) == ("choice:climb", detail)
    assert offer.default_forecast.chances[0].probability == expected


def test_group_check_harms_only_the_roller_who_fails():
    driver = start_adventure(CLIMB | {"who": "everyone"})
    world, _ = fire_first_event(driver, "other", [6, 6, 1, 1, 3])
    assert get_flags(world) == ("top",)
    assert world.state["hero"].health == 12
    assert world.state["other"] == driver.state["other"]


def test_arkana_trap_uses_its_check_effect_rest_and_award():
    trap = {"effect": {"damage": "1d6", "ignores-armour": True}, "award": 2}
    driver = start_adventure(
        {"name": "Pit", "check": "AGL check", "failure": trap},
        {"name": "Camp", "then": {"rest": True}},
        game="arkana",
    )
    before = driver.state.party[0]
    driver.take_offer(None, "event:pit", actor=before.id)
    driver.take_offer(None, "event-failure:pit", faces=[4])
    after = driver.state[before.id]
    assert (before.injury_points - after.injury_points, after.skill_slots) == (4, 2)
    driver.take_offer(None, "event:camp", faces=[10])
    assert driver.state[before.id].injury_points == before.injury_points
    world, texts = fire_first_event(driver, before.id, [1])
    assert f"{before.name} passes a check of Agility" in texts[1]
    assert world.state == driver.state


def test_apprentice_check_and_effect_cost_fate():
    event = {"name": "Lift", "check": "Body (6)", "failure": {"effect": {"fate-loss": 2}}}
    driver = start_adventure(event, game="apprentice")
    actor = driver.state.party[0]
    world, texts = fire_first_event(driver, actor.id, [1])
    assert f"{actor.name} rolls 1 against 6, and fails “Lift”." in texts
    assert world.state[actor.id].current_stats.fate == 5 - 1 - 2


def test_overcoming_a_posed_challenge_makes_its_trigger_due():
    driver = start_adventure(
        {"name": "Begin", "when": "arrival", "then": {"pose": ["Broom", "Flood"]}},
        {"name": "One", "when": "overcome", "subject": "Broom"},
        {"name": "All", "when": "overcome"},
        challenges=[{"name": name, "difficulty": 4} for name in ("Broom", "Flood")],
        game="apprentice",
    )
    driver.take_offer(None, "event:begin")
    driver.take_offer(None, "waive:1")
    assert list_event_offer_ids(driver) == ["event:one"]
    driver.take_offer(None, "waive:2")
    assert list_event_offer_ids(driver) == ["event:one", "event:all"]


def test_human_gm_asks_for_the_roll_and_applies_its_outcome():
    driver = start_adventure(CLIMB)
    start = get_world(driver)
    assert "choice:climb" not in driver.list_offers("hero", "Ann")
    driver.take_offer(None, "event:climb", actor="hero")
    assert driver.get_probabilities("hero", "event-roll") == {"Pass": Fraction(10, 36)}
    driver.take_offer("hero", "event-roll", seat="Ann", faces=[6, 6])
    offers = {o.id: o.urgent for o in driver.list_offers().values() if o.id.startswith("event")}
    assert offers == {"event-success:climb": False, "event-failure:climb": True}
    assert driver.state["hero"].health == 15
    driver.take_offer(None, "event-failure:climb", faces=[5])
    assert (driver.state["hero"].health, list_event_offer_ids(driver)) == (10, [])
    for _ in range(3):
        driver.undo_action()
    assert get_world(driver) == start


def test_open_check_is_resolved_with_the_rolls_already_made():
    driver = start_adventure(CLIMB | {"who": "everyone"})
    driver.take_offer(None, "event:climb")
    driver.take_offer("hero", "event-roll", faces=[1, 1])
    world, _ = run_step(driver, firing.resolve_open_checks, [1, 1])
    assert (get_flags(world), world.state.requests) == (("top",), ())


def test_leaving_the_scene_closes_its_open_checks():
    driver = start_adventure(CLIMB)
    driver.take_offer(None, "event:climb")
    driver.take_offer(None, "go-on:yard")
    assert driver.state.requests == ()


def test_region_and_door_become_due_and_fire_nothing_by_themselves():
    driver = start_adventure(
        {
            "name": "Plate",
            "when": "region",
            "at": [[4, 1, 1, 2]],
            "then": {"effect": {"damage": 2}},
        },
        {"name": "Creak", "when": "door", "at": "W"},
        map=MAP,
    )
    path = [Square(x, 1) for x in range(1, 6)]
    assert clip_path(get_world(driver), path) == path[:4]
    assert list_event_offer_ids(driver) == []
    driver.take_offer("other", "move-token", seat="Bo", x=5, y=1)
    driver.take_offer("other", "use-door", seat="Bo")
    assert list_event_offer_ids(driver) == ["event:plate", "event:creak"]
    assert driver.state["other"].health == 21
    driver.take_offer(None, "event:plate")
    driver.take_offer(None, "skip-event")
    assert (driver.state["other"].health, list_event_offer_ids(driver)) == (19, [])


def test_repeating_region_is_due_once_for_each_entry():
    driver = start_adventure({"name": "X", "when": "region", "at": "T", "repeats": True}, map=MAP)
    for _ in range(2):
        driver.take_offer("hero", "move-token", x=4, y=1)
        driver.take_offer(None, "event:x")
        driver.take_offer("other", "move-token", x=1, y=2)
        assert list_event_offer_ids(driver) == []
        driver.take_offer("hero", "move-token", x=3, y=1)


def test_triggers_chain_through_flags_and_a_missed_one_does_not_wait():
    driver = start_adventure(
        {"name": "Second", "when": "arrival", "requires": "a", "then": {"text": "2", "set": "b"}},
        {"name": "First", "when": "arrival", "then": {"text": "1", "set": "A"}},
        {"name": "Missed", "when": "arrival", "requires": "late", "then": "missed"},
        {"name": "Third", "when": "flag", "requires": ["a", "b"], "then": "3"},
        {"name": "Later", "then": {"set": "late"}},
    )
    world, texts = run_step(driver, firing.fire_triggers)
    assert texts == ["1", "2", "3"]
    later = partial(firing.fire_event, event=world.active_scene.events[-1])
    world, _ = run_step(driver, later, world=world)
    assert run_step(driver, firing.fire_triggers, world=world) == (world, [])


def test_cycle_of_triggers_is_stopped():
    flag_trigger = {"when": "flag", "repeats": True}
    driver = start_adventure(
        {"name": "Start", "when": "arrival", "then": {"set": "a"}},
        flag_trigger
        | {"name": "A", "requires": "a", "then": {"text": "A", "set": "b", "clear": "a"}},
        flag_trigger | {"name": "B", "requires": "b", "then": {"set": "a", "clear": "b"}},
    )
    world, texts = run_step(driver, firing.fire_triggers)
    assert (len(texts), world.active_scene.visit.due_events) == (100, ())


def test_choice_needs_its_place_its_speaker_and_its_price():
    driver = start_adventure(
        {"name": "Peer", "at": "W"},
        {"name": "Bribe", "speaker": "Marget", "then": {"text": "Ta.", "money": -15}},
        {"name": "Buy", "then": {"money": -6}},
        {"name": "Insult", "speaker": "Marget", "then": {"fight": "even"}},
        creatures=[MARGET | {"at": "M"}],
        map=MAP,
    )
    driver.take_offer("hero", "move-token", x=5, y=2)
    assert [offer.label for offer in list_choices(driver, "hero")] == ["Bribe", "Buy", "Insult"]
    driver.take_offer("hero", "move-token", x=7, y=2)
    assert list_choices(driver, "hero")[0].label == "Peer"
    driver.take_offer(None, "event:bribe")
    assert [member.money for member in driver.state.party] == [0, 5]
    assert get_world(driver).speech.text == "Ta."
    assert list_choices(driver, "hero")[1].refusal == "The party has less than 6P."
    driver.take_offer(None, "event:insult")
    assert driver.state.is_fighting(find_npcs(driver, "marget")[0].id)
    assert list_choices(driver, "hero") == []
    driver.take_offer(None, "end-fight")
    assert [offer.label for offer in list_choices(driver, "hero")] == ["Peer", "Buy"]


def test_outcome_gives_takes_reveals_opens_and_moves_on():
    found = {"give": {"torch": 2, "Clapper": 1}, "money": 5, "hand-out": "Note", "open": "W"}
    driver = start_adventure(
        {"name": "Search", "then": found | {"reveal": "Chest", "befriend": "Marget"}},
        {"name": "Leave", "then": {"take": "Clapper", "award": 1, "rest": True, "go-to": "Road"}},
        creatures=[{"name": "Marget"}],
        containers=[{"name": "Chest"}],
        pages=[{"name": "Note", "text": "Run."}],
        map=MAP,
    )
    driver.take_offer(None, "event:search", actor="other")
    world = get_world(driver)
    assert driver.state["other"].gear == {"Torch": 2, "Clapper": 1}
    assert [member.money for member in driver.state.party] == [12, 13]
    assert world.pages[0].public
    assert world.active_scene.containers[0].is_found
    assert world.active_scene.doors[0].state == "open"
    driver.take_offer(None, "event:leave")
    assert (driver.state["other"].gear, driver.state["other"].level) == ({"Torch": 2}, 2)
    assert (get_world(driver).scene, driver.state.day) == ("road", world.state.day + 1)
    assert [npc.side for npc in find_npcs(driver, "marget")] == ["Party"]


@pytest.mark.parametrize(("start", "names"), [("ambush", "Hero and Other"), ("surprise", "Wolf")])
def test_fight_surprises_one_side_and_winning_it_makes_the_ending_due(start, names):
    driver = start_adventure(
        {"name": "Howl", "when": "arrival", "then": {"reveal": "Wolf", "fight": start}},
        {"name": "Won", "when": "fight-won", "subject": "Wolf", "then": {"end": "victory"}},
        {"name": "Lost", "when": "fight-lost"},
        creatures=[WOLVES],
    )
    driver.take_offer(None, "event:howl")
    assert any(t.startswith(names) and "by surprise" in t for t in driver.list_log_texts("Ann"))
    for wolf in find_npcs(driver, "wolf"):
        assert list_event_offer_ids(driver) == []
        driver.set_values(wolf.id, health=0)
    assert list_event_offer_ids(driver) == ["event:won"]
    driver.take_offer(None, "event:won")
    assert get_world(driver).find_adventure("bell").status == "finished"


def test_surprised_side_acts_last_in_a_game_without_surprise_rules():
    event = {"name": "Howl", "then": {"fight": "ambush"}}
    driver = start_adventure(event, creatures=[WOLVES], game="arkana")
    driver.take_offer(None, "event:howl")
    assert [driver.state[i].npc for i in driver.state.fight.fighters] == [True, True, False, False]


def test_fallen_party_makes_fight_lost_due():
    driver = start_adventure({"name": "Lost", "when": "fight-lost"})
    for character_id in "hero", "other":
        assert list_event_offer_ids(driver) == []
        driver.set_values(character_id, health=0)
    assert list_event_offer_ids(driver) == ["event:lost"]


@pytest.mark.parametrize(
    ("key", "sides"), [("pacify", ["Neutral"] * 2), ("befriend", ["Party"] * 2), ("dismiss", [])]
)
def test_foes_who_leave_or_change_sides_end_the_fight(key, sides):
    driver = start_adventure(
        {"name": "Howl", "then": {"fight": "even"}},
        {"name": "Calm", "then": {key: "Wolf"}},
        creatures=[WOLVES],
    )
    driver.take_offer(None, "event:howl")
    driver.take_offer(None, "fire-event", event="calm")
    assert driver.state.fight is None
    assert [wolf.side for wolf in find_npcs(driver, "wolf")] == sides


@pytest.mark.parametrize("offer_id", ["reset-scene:hall", "reset-adventure:bell"])
def test_reset_clears_flags_and_arms_events_again(offer_id):
    driver = start_adventure({"name": "Ring", "when": "arrival", "then": {"set": "alarm"}})
    driver.take_offer(None, "event:ring")
    driver.take_offer(None, offer_id)
    if not get_world(driver).scene:
        driver.take_offer(None, "show-scene:hall")
    assert (get_flags(get_world(driver)), list_event_offer_ids(driver)) == ((), ["event:ring"])


def test_arkana_check_uses_the_better_of_a_skill_and_an_attribute():
    events = ({"name": text, "check": text} for text in ("Climbing (+20)", "Climbing or STR (+20)"))
    driver = start_adventure(*events, game="arkana")
    actor = next(member for member in driver.state.party if "Climbing" not in member.skills)
    skill_only, either = (o.default_forecast.chances[0] for o in list_choices(driver, actor.id))
    expected = driver.get_forecast(actor.id, "check", attribute="STR", modifier=20).chances[0]
    assert skill_only.probability < either.probability == expected.probability


def test_gm_rolls_for_those_who_have_not():
    driver = start_adventure(CLIMB | {"who": "everyone"}, {"name": "Wait"})
    driver.take_offer(None, "event:climb")
    driver.take_offer(None, "event-rolls:climb", faces=[6, 6, 1, 1])
    assert list_event_offer_ids(driver) == ["event-success:climb", "event-failure:climb"]
    driver.take_offer(None, "event-success:climb", faces=[2])
    assert (get_flags(get_world(driver)), driver.state["hero"].health) == (("top",), 13)


def test_second_try_and_real_dice_decide_the_outcome_when_the_table_is_the_gm():
    driver = start_adventure(CLIMB)
    driver.add_character(make_caster_document("Mage"), seat="Cy")
    driver.table.set_table_as_gm(True)
    driver.take_offer("mage", "choice:climb", seat="Cy", faces=[6, 6, 4])
    assert (driver.state["mage"].health, get_flags(get_world(driver))) == (11, ())
    driver.retry_roll("mage", faces=[1, 1], seat="Cy")
    mage = driver.state["mage"]
    assert (mage.health, mage.mana, get_flags(get_world(driver))) == (15, 1, ("top",))
    driver.take_offer(None, "reset-scene:hall")
    driver.take_offer("hero", "choice:climb", seat="Ann", real=True)
    assert get_flags(get_world(driver)) == ()
    driver.answer_question("2 3", seat="Ann")
    assert get_flags(get_world(driver)) == ("top",)
