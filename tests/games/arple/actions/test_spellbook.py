"""Saved spells at the table, in files, in packs and in the builder."""

from collections import Counter
from fractions import Fraction

import pytest

from tablekeep.files.characters import build_character_document
from tablekeep.games.arple import GAME
from tablekeep.games.arple.content_models.houses import HOUSES
from tablekeep.games.arple.mechanics.spells import get_design_refusal
from tablekeep.rules.play import RefusalError
from tablekeep.table import Choice
from tablekeep.table.offers.character_builder import CREATE_OFFER_ID
from tests.support.arple import (
    create_driver,
    list_error_messages,
    make_caster_document,
    make_player_document,
    parse_character,
)
from tests.support.arple_fights import ArpleFightDriver, make_npc_document


def test_hostile_spell_is_one_tap_at_each_enemy_with_exact_odds():
    fight = ArpleFightDriver(make_caster_document(spells=["Hearth Spark"]), make_npc_document())
    offer = fight.list_offers(fight.hero, "Ann")[f"cast:Hearth Spark:{fight.foe}"]
    assert all(field.tucked for field in offer.fields)
    assert (offer.target, offer.detail) == (fight.foe, "1d6 fire damage")
    assert offer.default_forecast.chances[0].probability == Fraction(26, 36)
    fight.take_offer(fight.hero, offer.id, faces=[2, 3, 5], seat="Ann")
    assert (fight.get_damage_taken(fight.foe), fight.turn, fight.state.requests) == (
        5,
        fight.foe,
        (),
    )


def test_healing_spell_defaults_to_most_wounded_ally():
    caster = make_caster_document(magic={"creative": 5}, spells=["Darning"], health=13)
    driver = create_driver(caster, make_player_document("Other", health=4))
    driver.take_offer("hero", "cast:Darning", faces=[6, 1, 5], seat="Ann")
    assert (driver.state["hero"].health, driver.state["other"].health) == (13, 9)


def test_cure_ends_its_condition():
    caster = make_caster_document(magic={"creative": 5}, spells=["Unpick the Venom"])
    driver = create_driver(caster, make_player_document("Other", conditions=["Poisoned"]))
    driver.take_offer("hero", "cast:Unpick the Venom", faces=[6, 1], seat="Ann")
    assert (driver.state["other"].conditions, driver.state["other"].effects) == ((), ())


def test_spell_named_while_casting_is_saved_and_can_be_removed():
    driver = create_driver(make_caster_document())
    spell = {"effect": "lasting", "modifiers": "Stealth +1, resist fire 2", "name": "Soot"}
    driver.take_offer("hero", "cast", faces=[1, 6], seat="Ann", **spell)
    driver.take_offer("hero", "cast:Soot", faces=[6, 1, 2], seat="Ann")
    assert driver.list_log_texts("Ann")[-1] == (
        "Soot: Hero has resist fire +2, Stealth +1 for 5 rounds."
    )
    hero = driver.state["hero"]
    loaded = parse_character(build_character_document(hero, GAME, driver.context)).character
    assert (loaded.spells, loaded.effects) == (hero.spells, hero.effects)
    driver.take_offer("hero", "forget-spells", spells=["Soot"], seat="Ann")
    assert "cast:Soot" not in driver.list_offers("hero", "Ann")


@pytest.mark.parametrize("offer_id", ["cast", "save-spell"])
def test_player_is_limited_to_2_points_of_modifiers_per_severity(offer_id):
    driver = create_driver(make_caster_document())
    spell = {"name": "Ward", "effect": "lasting", "modifiers": "armour +2, attack +1"}
    with pytest.raises(RefusalError, match="3 points.*allows 2"):
        driver.take_offer("hero", offer_id, seat="Ann", **spell)
    driver.take_offer("hero", offer_id, **spell)
    assert [saved.name for saved in driver.state["hero"].spells] == ["Ward"]


def test_pack_spell_can_be_added_and_cast():
    driver = create_driver(make_caster_document())
    frost = {"name": "Frost", "house": "minor aggressive", "effect": "damage", "size": "1d4+1"}
    driver.table.add_pack({"game": "arple", "name": "Mine", "spells": [frost]})
    driver.take_offer("hero", "add-spells", spells=["Frost"], seat="Ann")
    driver.take_offer("hero", "cast:Frost", target="hero", faces=[6, 1, 4], seat="Ann")
    assert driver.state["hero"].health == 15 - 5


@pytest.mark.parametrize(
    ("spells", "message"),
    [
        (["Harth Spark"], "Hearth Spark"),
        (["Darning", "darning"], "given twice"),
        ([{"name": "Zap", "effect": "damage"}], "needs its “house”"),
        ([{"name": "Zap", "house": "Minor Passive", "area": True}], "Only Major Aggressive"),
    ],
)
def test_invalid_spell_in_file_names_its_cause(spells, message):
    (error,) = list_error_messages(make_caster_document(spells=spells))
    assert message in error


def test_builder_offers_spells_of_chosen_houses():
    driver = create_driver()
    values = {"name": "Hero", "traits": ["Magically Gifted"], "aggressive": 3, "mana": 2}
    values |= {"passive": 0, "creative": 0, "spells": ["Small Hours"]}
    driver.table.submit_choice(Choice(CREATE_OFFER_ID, values=values))
    assert [spell.name for spell in driver.state["hero"].spells] == ["Small Hours"]


def test_each_house_has_6_examples_that_a_player_could_have_saved():
    content = create_driver().context.content
    assert Counter(spec.house for spec in content.spells.values()) == dict.fromkeys(HOUSES, 6)
    assert {get_design_refusal(spec.spell, content) for spec in content.spells.values()} == {""}
