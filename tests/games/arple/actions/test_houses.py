"""When each house takes effect, how long it lasts and its size."""

from fractions import Fraction
from types import SimpleNamespace

import pytest

from tablekeep.games.arple import GAME
from tablekeep.rules.play import RefusalError
from tests.support.arple import create_driver, make_caster_document, make_player_document, pass_days
from tests.support.arple_fights import ArpleFightDriver, make_npc_document

WORKS = (6, 1)


def make_master_document(**keys):
    """Return a level 3 caster with 15 + 4 health, Minor Passive 2 and 3 in every other house."""
    houses = ("creative", "major-passive", "major-aggressive", "major-creative")
    advancement = {"magic": {**dict.fromkeys(houses, 3), "passive": 2}}
    return make_caster_document(level=3, advancement=advancement, **keys)


def get_turns(character):
    return {condition.name: condition.turns for condition in character.conditions}


def test_minor_passive_takes_effect_as_casters_next_turn_begins():
    fight = ArpleFightDriver(make_master_document(), make_npc_document())
    spell = {"house": "Minor Passive", "effect": "damage", "target": fight.foe}
    fight.take_offer(fight.hero, "cast", faces=[*WORKS, 4], **spell)
    assert (fight.turn, fight.get_damage_taken(fight.foe)) == (fight.foe, 0)
    fight.end_turn()
    assert (fight.turn, fight.get_damage_taken(fight.foe)) == (fight.hero, 4)


def test_delayed_spell_that_fells_last_enemy_ends_fight():
    fight = ArpleFightDriver(make_master_document(), make_npc_document(health=4))
    spell = {"house": "Minor Passive", "effect": "damage", "target": fight.foe}
    fight.take_offer(fight.hero, "cast", faces=[*WORKS, 4], **spell)
    fight.end_turn()
    assert fight.state.fight is None


def test_minor_passive_is_lost_if_caster_falls_first():
    fight = ArpleFightDriver(make_master_document(), make_npc_document())
    spell = {"house": "Minor Passive", "effect": "damage", "target": fight.foe}
    fight.take_offer(fight.hero, "cast", faces=[*WORKS, 4], **spell)
    fight.take_offer(fight.hero, "hurt", amount="99")
    assert (fight.state.fight, fight.get_damage_taken(fight.foe)) == (None, 0)


def test_onlookers_do_not_see_who_cast_minor_passive():
    driver = create_driver(make_master_document(), make_player_document("Other"))
    line_count = len(driver.list_log_texts("Bo"))
    spell = {"house": "Minor Passive", "effect": "damage", "target": "other"}
    driver.take_offer("hero", "cast", faces=[*WORKS, 4], seat="Ann", **spell)
    (line,) = driver.table.log(driver.get_seat_id("Bo"), -1)[line_count:]
    assert (line.text, line.throws) == ("Spell: Other takes 4 damage.", ())
    assert "Nobody sees Hero cast a spell. It works." in driver.list_log_texts("Ann")


@pytest.mark.parametrize(
    ("house", "severity", "faces", "expected_rounds"),
    [
        ("Minor Passive", 1, [3], 3 + 2),
        ("Minor Aggressive", 2, [1, 4], 1 + 4 + 3),
        ("Major Aggressive", 1, [2], 2 + 3),
    ],
)
def test_brief_houses_last_d4_rounds_per_severity_plus_level(
    house, severity, faces, expected_rounds
):
    driver = create_driver(make_master_document())
    spell = {"house": house, "severity": severity, "effect": "lasting", "target": "hero"}
    driver.take_offer("hero", "cast", faces=[*WORKS, *faces], **spell)
    assert get_turns(driver.state["hero"]) == {"Under a spell": expected_rounds}


@pytest.mark.parametrize(
    ("values", "days"),
    [
        ({"house": "Minor Creative"}, 1),
        ({"house": "Major Creative"}, 28),
        ({"house": "Major Creative", "days": 5}, 5),
    ],
)
def test_creative_houses_outlast_a_fight_and_end_on_their_day(values, days):
    fight = ArpleFightDriver(make_master_document(), make_npc_document())
    spell = {"effect": "lasting", "modifiers": "armour +2", "target": fight.hero, **values}
    fight.take_offer(fight.hero, "cast", faces=WORKS, **spell)
    fight.take_offer(None, "end-fight")
    if days > 1:
        pass_days(fight, days - 1)
    assert fight.get_combat_stats(fight.hero)[2] == 2
    assert pass_days(fight, 1).effects == ()
    assert fight.get_combat_stats(fight.hero)[2] == 0


def test_effect_applies_until_its_last_day_when_several_days_pass():
    driver = create_driver(make_master_document())
    spell = {"house": "Major Creative", "effect": "lasting", "modifiers": "dexterity +3", "days": 8}
    driver.take_offer("hero", "cast", faces=WORKS, target="hero", **spell)
    driver.take_offer("hero", "study", subject="Climb")
    # On day 7, Dexterity 8 cancels the −1 for level 1.
    student = pass_days(driver, 10, [4])
    assert (student.skills["Climb"], student.conditions) == (1, ())
    assert "“Spell on dexterity” ends for Hero." in driver.list_log_texts()


def test_major_passive_takes_effect_next_day_and_for_good():
    driver = create_driver(make_master_document())
    spell = {"house": "Major Passive", "effect": "lasting", "modifiers": "armour +4"}
    driver.take_offer("hero", "cast", faces=WORKS, seat="Ann", target="hero", **spell)
    assert driver.get_status("hero").stats["Armour"] == "0"
    for days in (1, 3650):
        pass_days(driver, days)
        assert driver.get_status("hero").stats["Armour"] == "4"


def test_major_passive_takes_effect_after_first_of_several_days():
    driver = create_driver(make_master_document(), make_player_document("Other"))
    spell = {"house": "Major Passive", "effect": "damage", "target": "other"}
    driver.take_offer("hero", "cast", faces=[*WORKS, 5, 5], **spell)
    pass_days(driver, 3)
    # Strength 5 heals 3 on each of the two days after the damage.
    assert driver.state["other"].health == 15 - 10 + 2 * 3


@pytest.mark.parametrize(
    ("house", "values", "expected_count"),
    [
        ("Major Passive", {"effect": "lasting", "modifiers": "armour +2"}, 1),
        ("Major Passive", {"effect": "lasting", "modifiers": "armour -2"}, 0),
        ("Major Passive", {"effect": "sleep"}, 0),
        ("Major Creative", {"effect": "lasting", "modifiers": "armour +2"}, 0),
    ],
)
def test_recovery_between_adventures_retains_only_permanent_benefits(house, values, expected_count):
    driver = create_driver(make_master_document())
    driver.take_offer("hero", "cast", faces=WORKS, house=house, target="hero", **values)
    assert len(pass_days(driver, 1).conditions) == 1
    hero = GAME.recover_party(SimpleNamespace(context=driver.context), driver.state)["hero"]
    assert (len(hero.conditions), len(hero.effects)) == (expected_count, expected_count)


@pytest.mark.parametrize(
    ("house", "dice"),
    [
        ("Minor Passive", "2d6"),
        ("Minor Aggressive", "2d6"),
        ("Minor Creative", "2d6"),
        ("Major Passive", "4d6"),
        ("Major Aggressive", "4d6"),
        ("Major Creative", "2d6"),
    ],
)
def test_size_is_doubled_in_major_passive_and_major_aggressive(house, dice):
    driver = create_driver(make_master_document())
    forecast = driver.get_forecast("hero", "cast", house=house, severity=2, effect="healing")
    assert f"If it works: heals {dice}." in forecast.lines


@pytest.mark.parametrize(("centre", "expected_damage"), [("", [7, 0]), ("east", [7, 7])])
def test_area_takes_all_within_1_square_of_a_point(centre, expected_damage):
    fight = ArpleFightDriver(
        make_master_document(), make_npc_document("Near"), make_npc_document("Far")
    )
    fight.place_tokens(dict(zip(fight.ids, [(0, 0), (5, 0), (7, 1)], strict=True)))
    spell = {"house": "Major Aggressive", "effect": "damage", "area": True, "centre": centre}
    fight.take_offer(fight.hero, "cast", faces=[*WORKS, 3, 4], target=fight.foe, **spell)
    assert [fight.get_damage_taken(key) for key in fight.ids[1:]] == expected_damage


def test_area_forecast_warns_of_allies_in_it():
    fight = ArpleFightDriver(make_master_document(), make_npc_document())
    fight.place_tokens({fight.hero: (0, 0), fight.foe: (1, 0)})
    spell = {"house": "Major Aggressive", "effect": "damage", "area": True, "target": fight.foe}
    assert fight.get_forecast(fight.hero, "cast", **spell).warning == "It also hits Hero."
    assert fight.get_forecast(fight.hero, "cast", centre="east", **spell).warning == ""


RAISE = {"house": "Major Creative", "severity": 3, "effect": "raise", "target": "other"}


def create_driver_with_corpse():
    driver = create_driver(make_master_document(), make_player_document("Other"))
    driver.take_offer("other", "mark", condition="Dead")
    return driver


def test_major_creative_raises_one_who_died_within_a_day():
    driver = create_driver_with_corpse()
    pass_days(driver, 1)
    driver.take_offer("hero", "cast", faces=WORKS, seat="Ann", **RAISE)
    assert (driver.state["other"].health, driver.state["other"].conditions) == (1, ())


@pytest.mark.parametrize(
    ("days", "values", "message"),
    [
        (2, {}, "dead for 2 days"),
        (1, {"severity": 2}, "severity 3"),
        (1, {"house": "Minor Creative"}, "Only Major Creative"),
        (1, {"target": "hero"}, "someone who is dead"),
    ],
)
def test_raising_is_refused_outside_its_limits(days, values, message):
    driver = create_driver_with_corpse()
    pass_days(driver, days)
    with pytest.raises(RefusalError, match=message):
        driver.take_offer("hero", "cast", seat="Ann", **RAISE | values)


def test_resistance_to_magic_adds_to_gm_roll():
    trait = {"Superhuman Resistance": {"harm": "Magic", "cost": 2}}
    driver = create_driver(make_caster_document(), make_player_document("Other", traits=[trait]))
    # d6 + 3 against d6 + 1 + 2 needs the higher die.
    assert driver.get_probabilities("hero", "cast", target="other")["Works"] == Fraction(15, 36)
    driver.take_offer("hero", "cast", faces=[4, 4], target="other")
    assert driver.list_log_texts()[-1].endswith("It fails.")


@pytest.mark.parametrize(("kind", "expected_damage"), [("Fire", 6 - 3), ("cold", 6)])
def test_resistance_applies_to_spell_damage_of_its_kind(kind, expected_damage):
    npc = make_npc_document(
        armour=5, traits=[{"Superhuman Resistance": {"harm": "fire", "cost": 3}}]
    )
    fight = ArpleFightDriver(make_caster_document(), npc)
    spell = {"effect": "damage", "kind": kind, "target": fight.foe}
    fight.take_offer(fight.hero, "cast", faces=[*WORKS, 6], **spell)
    assert fight.get_damage_taken(fight.foe) == expected_damage


def test_frenzy_refuses_casting():
    caster = make_caster_document(traits=["Frenzy"], spells=["Hearth Spark"])
    fight = ArpleFightDriver(caster, make_npc_document())
    fight.take_offer(fight.hero, "frenzy", faces=[3])
    for offer_id in ("cast", f"cast:Hearth Spark:{fight.foe}"):
        with pytest.raises(RefusalError, match="frenzy"):
            fight.take_offer(fight.hero, offer_id, seat="Ann")
