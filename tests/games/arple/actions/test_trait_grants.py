import json

import pytest

from tablekeep.errors import TablekeepError
from tablekeep.files.characters import write_character
from tablekeep.games.arple import GAME
from tablekeep.rules.play import RefusalError
from tests.support.arple import (
    create_driver,
    make_player_document,
    parse_character,
)


def test_secret_trait_grant_is_hidden_from_other_players():
    driver = create_driver(make_player_document(), make_player_document("Other"))
    driver.take_offer(None, "award-trait", who="hero", trait="Faerie Blood")
    assert driver.list_log_texts("Ann")[-1] == "Hero gains Faerie Blood."
    assert "Faerie" not in driver.serialize_views("Bo")


def test_resistance_applies_to_checks_only_after_pricing():
    driver = create_driver(make_player_document(traits=[{"Superhuman Resistance": "poison"}]))
    assert not driver.state["hero"].has_trait("Superhuman Resistance")
    assert [
        awaited.character_id for awaited in GAME.stage(driver.get_view_context("Ann")).waiting
    ] == [""]
    driver.take_offer(None, "price:hero:superhumanresistancepoison", cost=3)
    driver.take_offer("hero", "attribute:strength", faces=[4, 4], harm="poison")
    assert driver.list_log_texts()[-1].endswith("passes.")
    driver.take_offer("hero", "attribute:strength", faces=[4, 4])
    assert driver.list_log_texts()[-1].endswith("fails.")
    driver.take_offer("hero", "skill", faces=[6] * 4, skill="Herbalism", harm="poison")
    assert GAME.derive(driver.state["hero"], driver.context)["points_spent"].value == 28


def test_price_beyond_point_limit_is_refused_or_granted_on_override():
    driver = create_driver(make_player_document(traits=[{"Mutation": "Wings"}]), points=27)
    with pytest.raises(RefusalError, match="1 point over the 27"):
        driver.take_offer(None, "price:hero:mutationwings", cost=3)
    driver.take_offer(None, "price:hero:mutationwings", cost=3, override=True)
    assert driver.state["hero"].find_trait("Mutation").granted


def test_mutation_gets_modifiers_set_at_pricing():
    driver = create_driver(make_player_document(traits=[{"Mutation": "Claws"}]))
    values = {"natural_weapon": "1d8", "natural_armour": 2, "adds_to": "climb", "amount": 2}
    driver.take_offer(None, "price:hero:mutationclaws", cost=6, **values)
    assert driver.state["hero"].find_trait("Mutation").natural_weapon == "1d8"
    assert GAME.derive(driver.state["hero"], driver.context)["armour"].value == 2
    driver.take_offer("hero", "skill", faces=[6, 6, 6], skill="Climb")
    assert driver.list_log_texts()[-1].endswith("with 3 successes.")


def test_granted_trait_costs_no_points_but_is_validated():
    driver = create_driver(make_player_document(skills={"Axe": 2}))
    driver.take_offer(None, "award-trait", who="hero", trait="Body Building")
    assert driver.state["hero"].health == 19
    assert GAME.derive(driver.state["hero"], driver.context)["points_spent"].value == 29
    with pytest.raises(TablekeepError, match="only once"):
        driver.take_offer(None, "award-trait", who="hero", trait="Body Building")
    with pytest.raises(RefusalError, match="needs Axe 3"):
        driver.take_offer(None, "award-trait", who="hero", trait="Specialisation", detail="axe")
    driver.take_offer("hero", "take-trait")
    assert (driver.state["hero"].traits, driver.state["hero"].health) == ((), 15)


def test_price_in_player_file_awaits_gm_approval():
    hide = {"detail": "Hide", "cost": 1, "modifiers": {"armour": 4}}
    driver = create_driver()
    upload = driver.table.uploads.add_upload(
        driver.get_seat_id("Ann"),
        "hero.json",
        json.dumps({"game": "arple", **make_player_document(traits=[{"Mutation": hide}])}).encode(),
    )
    driver.take_offer(None, "load", seat="Ann", files=[upload])
    assert GAME.derive(driver.state["hero"], driver.context)["armour"].value == 0
    reloaded = parse_character(write_character(driver.state["hero"], GAME, driver.context))
    assert reloaded.character.traits == driver.state["hero"].traits
    driver.take_offer(None, "price:hero:mutationhide", cost=8)
    assert GAME.derive(driver.state["hero"], driver.context)["armour"].value == 4
