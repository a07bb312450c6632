"""NPC stats and secret traits must not affect what a player receives."""

import pytest

from tests.support.arple import (
    create_driver,
    make_caster_document,
    make_player_document,
)
from tests.support.arple_fights import (
    FUMBLE,
    HIT,
    ArpleFightDriver,
    make_archer_document,
    make_npc_document,
    make_swordsman_document,
)

RESISTANT = [{"Superhuman Resistance": {"detail": "Fire", "cost": 3}}]


NPCS_WITH_SECRETS = [
    make_npc_document(health=50),
    make_npc_document(armour=4),
    make_npc_document(armour=40),
    make_npc_document(traits=RESISTANT),
    make_npc_document(traits=[{"Superhuman Resistance": {"detail": "Magic", "cost": 3}}]),
    make_npc_document(
        traits=["Dirty Fighting", "Die Hard", "Pick Weakness", "Lightning Fast", "Infravision"]
    ),
]


def attack_with_dagger(enemy):
    fight = ArpleFightDriver(
        make_player_document(skills={"Dagger": 1}, weapons=["Light Dagger"]), enemy
    )
    fight.attack_foe(HIT, FUMBLE, FUMBLE, 3, seat="Ann")
    return fight


def shoot_fire_arrow(enemy):
    fight = ArpleFightDriver(make_archer_document("Fire Arrow"), enemy)
    fight.shoot_foe(6, 1, 3, 6, 4, seat="Ann")
    return fight


def cast_fire_spell(enemy):
    fight = ArpleFightDriver(make_caster_document(spells=["Hearth Spark"]), enemy)
    fight.take_offer(fight.hero, f"cast:Hearth Spark:{fight.foe}", faces=[6, 1, 3], seat="Ann")
    return fight


def deal_gm_damage(enemy):
    fight = ArpleFightDriver(make_swordsman_document(), enemy)
    fight.take_offer(fight.foe, "hurt", amount="7", armour=True, harm="fire")
    return fight


@pytest.mark.parametrize(
    "run_scenario", [attack_with_dagger, shoot_fire_arrow, cast_fire_spell, deal_gm_damage]
)
@pytest.mark.parametrize("npc", NPCS_WITH_SECRETS)
def test_npc_health_armour_and_traits_affect_only_wound_level(run_scenario, npc, monkeypatch):
    monkeypatch.setattr("tablekeep.games.arple.views.sheet.compute_wound_level", lambda *_: "")
    control, with_secrets = run_scenario(make_npc_document()), run_scenario(npc)
    assert control.serialize_views("Ann") == with_secrets.serialize_views("Ann")
    assert control.serialize_views(None) != with_secrets.serialize_views(None)


def test_hidden_caster_is_not_named_by_the_roll_of_its_effect():
    driver = create_driver(make_player_document())
    witch = driver.add_character(
        driver.context.content.creatures["Winter hag"].document, hidden=True
    )
    driver.take_offer(witch, "cast:Dead of Winter", target="hero", faces=[6, 1, 2, 2])
    assert driver.state["hero"].health == 11
    assert "Winter hag" not in driver.serialize_views("Ann")


def test_npc_die_hard_is_indistinguishable_from_spare_health():
    with_die_hard = ArpleFightDriver(
        make_swordsman_document(), make_npc_document(health=1, traits=["Die Hard"])
    )
    with_die_hard.attack_foe(HIT, FUMBLE, FUMBLE, 3, 1, 1)
    control = ArpleFightDriver(make_swordsman_document(), make_npc_document())
    control.attack_foe(HIT, FUMBLE, FUMBLE, 3)
    assert with_die_hard.list_log_texts("Ann") == control.list_log_texts("Ann")
    assert "Die Hard" not in with_die_hard.serialize_views("Ann")
    assert "Die Hard" in with_die_hard.serialize_views(None)


@pytest.mark.parametrize(
    ("trait", "opening_faces", "faces"),
    [
        ("Pick Weakness", [], [HIT, FUMBLE, FUMBLE, 1, 2]),
        ("Dirty Fighting", [], [FUMBLE, FUMBLE, FUMBLE, 2]),
        ("Frenzy", [4], [HIT, FUMBLE, FUMBLE, FUMBLE, 2]),
    ],
)
def test_npc_trait_is_not_named_to_players_when_used(trait, opening_faces, faces):
    fight = ArpleFightDriver(make_swordsman_document(), make_npc_document(traits=[trait]))
    fight.end_turn(*opening_faces)
    fight.attack_hero(*faces)
    assert fight[fight.hero].health < 15
    for word in ("weak", "dirty", "frenz"):
        assert word not in fight.serialize_views("Ann").lower()


def test_revealed_npc_shows_damage_and_lethality_forecast():
    fight = ArpleFightDriver(make_swordsman_document(), make_npc_document(armour=2, health=5))
    attack = (fight.hero, f"attack:{fight.foe}")
    assert fight.get_forecast(*attack, seat="Ann") != fight.get_forecast(*attack)
    fight.take_offer(fight.foe, "show")
    assert fight.get_forecast(*attack, seat="Ann") == fight.get_forecast(*attack)
    assert "0 health" in fight.get_forecast(*attack).lines[1]
    fight.attack_foe(HIT, FUMBLE, FUMBLE, 4)
    assert "for 3 damage" in fight.list_log_texts("Ann")[-1]


def test_npc_controller_reads_damage_to_npc():
    fight = ArpleFightDriver(make_swordsman_document(), make_npc_document(armour=2))
    fight.take_offer(fight.foe, "give", to=fight.get_seat_id("Bo"))
    fight.attack_foe(HIT, FUMBLE, FUMBLE, 4)
    assert "for 3 damage" in fight.list_log_texts("Bo")[-1]
    assert "damage" not in fight.list_log_texts("Ann")[-1]


@pytest.mark.parametrize("armour", [0, 20])
def test_poison_is_rolled_even_when_armour_stops_quarrel(armour):
    fight = ArpleFightDriver(
        make_archer_document("Hollow Quarrel"), make_npc_document(armour=armour)
    )
    fight.shoot_foe(6, 1, 2, 3, poison="1d4")
    assert fight.get_damage_taken(fight.foe) == (0 if armour else 7)


def test_price_override_does_not_name_hidden_npc():
    driver = create_driver(make_player_document())
    lurker = driver.add_character(make_npc_document("Lurker"), hidden=True)
    driver.take_offer(None, "supply", who=lurker, item="Rope", price=5, override=True)
    assert "Lurker" not in driver.serialize_views("Ann")
    assert (
        "The GM overrides the rules: That costs 5P, and Lurker has 0P." in driver.list_log_texts()
    )


def test_point_limit_override_does_not_reveal_faerie_blood():
    def get_other_players_log(*traits):
        resistant = make_player_document(traits=[*traits, "Superhuman Resistance: Fire"])
        driver = create_driver(resistant, make_player_document("Other"))
        driver.take_offer(None, "options", points=26)
        price = next(offer for offer in driver.list_offers() if offer.startswith("price:"))
        driver.take_offer(None, price, cost=3, override=True)
        return driver.list_log_texts("Bo")

    assert get_other_players_log() == get_other_players_log("Faerie Blood")
    assert "The GM overrides the rules." in get_other_players_log()


def test_npc_tool_roll_is_secret():
    driver = create_driver(make_player_document())
    thief = driver.add_character(make_npc_document("Thief", traits=["Tools of the Trade"]))
    driver.take_offer(thief, "skill", skill="Stealth", tools=True, faces=[2, 4, 4])
    assert '"purpose":"tool"' in driver.serialize_views(None)
    assert '"purpose":"tool"' not in driver.serialize_views("Ann")


WITCH = {
    **make_npc_document("Witch", traits=["Magically Gifted"]),
    "magic": {"aggressive": 1, "mana": 1},
}


def test_npc_retry_does_not_mention_mana_to_players():
    fight = ArpleFightDriver(make_swordsman_document(), WITCH)
    fight.attack_foe(HIT, FUMBLE, FUMBLE, 3)
    fight.retry_roll(fight.foe, faces=[FUMBLE])
    assert "Witch spends a point of mana on a second try." in fight.list_log_texts()
    assert "Witch has a second try." in fight.list_log_texts("Ann")
    assert not any("mana" in line for line in fight.list_log_texts("Ann"))


def test_npc_missing_house_level_is_hidden_from_players():
    driver = create_driver(make_player_document())
    witch = driver.add_character(WITCH)
    driver.take_offer(witch, "cast", house="Minor Creative", faces=[])
    assert (
        driver.list_log_texts("Ann")[-1] == "Witch tries Minor Creative magic, and nothing stirs."
    )
    assert "no level" in driver.list_log_texts()[-1]


@pytest.mark.parametrize(("shown", "added"), [(False, "+1"), (True, "+2")])
def test_faerie_blood_appears_in_spell_calculation_only_when_shown(shown, added):
    driver = create_driver(
        make_caster_document(), make_player_document("Fay", traits=["Faerie Blood"])
    )
    if shown:
        driver.take_offer("fay", "show:Faerie Blood", seat="Bo")
    driver.take_offer("hero", "cast", seat="Ann", target="fay", faces=[6, 1])
    calculation = driver.table.log(driver.get_seat_id("Ann"), -1)[-1].working
    assert calculation[1].startswith(f"The GM rolls d6 {added}:")


def test_faerie_blood_does_not_affect_other_players_views():
    views = []
    for traits in (["Faerie Blood"], []):
        driver = create_driver(make_player_document(traits=traits), make_caster_document("Other"))
        forecast = driver.get_forecast("other", "cast", seat="Bo", target="hero")
        driver.take_offer("other", "cast", faces=[1, 6], seat="Bo", target="hero")
        views.append((forecast, driver.serialize_views("Bo"), driver.serialize_views("screen")))
    assert views[0] == views[1]
