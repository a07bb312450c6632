"""Potions, flasks, poisons, tools, torches, horses and enchanted arms."""

from fractions import Fraction

import pytest

from tablekeep.files.documents import parse_document
from tablekeep.files.game_registry import build_rules_context
from tablekeep.files.packs import read_pack
from tablekeep.games.arple import GAME
from tablekeep.games.arple.effect_text import parse_effect
from tablekeep.games.arple.mechanics.inventory import add_item, find_shop_item, list_shop_items
from tablekeep.rules.play import RefusalError
from tablekeep.table import Choice
from tablekeep.table.views.homebrew_view import build_item_form_view
from tests.support.arple import create_driver, make_player_document, parse_character, pass_days
from tests.support.arple_fights import (
    FUMBLE,
    HIT,
    ArpleFightDriver,
    make_archer_document,
    make_npc_document,
    make_swordsman_document,
)

CONTENT = build_rules_context(GAME).content
SWORD_HIT_FACES = (HIT, HIT, FUMBLE)


def merge_homebrew(text):
    pack = read_pack(parse_document(f"game: arple\nname: Mine\n{text}".encode()), GAME)
    return build_rules_context(GAME, packs=[pack]).content


def test_potion_heals_its_roll_and_is_used_up():
    driver = create_driver(make_player_document(health=5, gear={"Healing Potion": 2}))
    offer = driver.list_offers("hero", "Ann")["use:Healing Potion"]
    assert offer.detail == "Heals 2d6 · 2 left"
    assert driver.get_probabilities("hero", offer.id) == {"Full health": Fraction(6, 36)}
    driver.take_offer("hero", offer.id, faces=[3, 4], seat="Ann")
    assert (driver.state["hero"].health, driver.state["hero"].gear) == (12, {"Healing Potion": 1})
    driver.take_offer("hero", offer.id, faces=[1, 2], modifier=-1)
    assert (driver.state["hero"].health, driver.state["hero"].gear) == (14, {})


def test_main_screen_has_only_two_items_that_help():
    gear = ["Troll Marrow", "Fire Flask", "Antidote", "Remedy", "Oakskin Draught"]
    fight = ArpleFightDriver(make_player_document(gear=gear), make_npc_document(), start=False)

    def list_main_item_ids():
        offers = GAME.offers(fight.get_view_context("Ann"), fight[fight.hero])
        return [offer.id for offer in offers if offer.group == "Items"]

    assert list_main_item_ids() == []
    fight.set_values(fight.hero, health=3)
    assert list_main_item_ids() == ["use:Remedy"]
    fight.start_fight()
    assert list_main_item_ids() == ["use:Remedy", "use:Troll Marrow"]


def test_remedy_for_fallen_companion_needs_reach_and_takes_the_action():
    friend = {**make_player_document("Friend"), "side": "Party"}
    fight = ArpleFightDriver(make_player_document(gear=["Remedy"]), make_npc_document(), friend)
    fight.set_values("friend", health=0)
    fight.place_tokens({fight.hero: (1, 1), fight.foe: (9, 9), "friend": (3, 1)})
    with pytest.raises(RefusalError, match="must be next to Friend"):
        fight.take_offer(fight.hero, "use:Remedy", target="friend")
    fight.place_tokens({fight.hero: (2, 1), fight.foe: (9, 9), "friend": (3, 1)})
    fight.take_offer(fight.hero, "use:Remedy", faces=[4])
    assert (fight["friend"].health, fight.turn) == (4, fight.foe)


def test_draught_changes_armour_while_it_lasts():
    fight = ArpleFightDriver(make_swordsman_document(gear=["Oakskin Draught"]), make_npc_document())
    fight.take_offer(fight.hero, "use:Oakskin Draught", faces=[1])
    fight.attack_hero(HIT, FUMBLE, FUMBLE, 5)
    assert fight[fight.hero].health == 15 - (5 - 3)


@pytest.mark.parametrize(("faces", "damage"), [([3, 3, 2, 2, 2], 6), ([2, 3], 0)])
def test_flask_has_its_effect_only_on_a_hit(faces, damage):
    thrower = make_player_document(skills={"Throwing": 1}, gear=["Bottled Thunder"])
    fight = ArpleFightDriver(thrower, make_npc_document(armour=4))
    assert fight.get_probabilities(fight.hero, "use:Bottled Thunder") == {"Hit": Fraction(21, 36)}
    fight.take_offer(fight.hero, "use:Bottled Thunder", faces=faces)
    assert (fight.get_damage_taken(fight.foe), fight[fight.hero].gear) == (damage, {})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Heals 2d6", {"healing": "2d6"}),
        ("Bitter. Restores 1d4 + 1 hit points.", {"healing": "1d4+1"}),
        ("Restores 2 mana", {"mana": "2"}),
        ("Deals 2d6 Fire damage", {"damage": "2d6", "kind": "fire"}),
        ("Does d8 damage", {"damage": "d8"}),
        ("Heals all wounds, they say", {}),
        ("Heals 99d999", {}),
    ],
)
def test_effect_is_read_from_description(text, expected):
    effect = parse_effect("Vial", text)
    values = {key: getattr(effect, key, "") for key in ("healing", "mana", "damage", "kind")}
    assert {key: value for key, value in values.items() if value} == expected


def test_described_homebrew_and_free_text_items_heal():
    content = merge_homebrew("gear: [{name: Red Vial, about: Heals 2d6}]")
    assert content.gear["Red Vial"].use_effect.healing == "2d6"
    driver = create_driver(make_player_document(health=1, gear=["Tonic (heals 1d4)"]))
    driver.take_offer("hero", "use", faces=[3], item="Tonic (heals 1d4)")
    assert (driver.state["hero"].health, driver.state["hero"].gear) == (4, {})


def test_dice_that_are_not_understood_get_a_notice_naming_the_field():
    seat_context = create_driver().table.vantage()

    def get_form_note(about):
        choice = Choice("new-item:gear", "", {"name": "Vial", "about": about})
        return build_item_form_view(seat_context, choice).note

    assert "Fill in “When used”" in get_form_note("Sleep for 1d4 hours")
    assert get_form_note("Heals 2d6") == ""


def test_weapon_named_plus_1_adds_1_to_damage():
    hero = make_player_document(skills={"Sword": 1}, weapons=["short sword +1"])
    fight = ArpleFightDriver(hero, make_npc_document())
    fight.attack_foe(*SWORD_HIT_FACES, 3)
    assert fight[fight.hero].in_hand == ("Short Sword +1",)
    assert fight.get_damage_taken(fight.foe) == 3 + 1 + 1


def test_enchanted_suit_and_shield_add_armour_and_keep_dexterity_bonus():
    keys = {"skills": {"Sword": 1}, "weapons": ["Short Sword"], "shield": "Buckler +1"}
    hero = make_player_document(dexterity=9, armour="Scale Mail +2", **keys)
    fight = ArpleFightDriver(hero, make_npc_document(), start=False)
    assert fight.get_combat_stats(fight.hero) == (3, 3, 3 + 2 + 1 + 1)


def test_enchanted_variant_is_treasure_with_a_price():
    shop_item = find_shop_item(CONTENT, "+2 long sword")
    assert (shop_item.name, shop_item.cost, shop_item.item.treasure) == (
        "Long Sword +2",
        1250,
        True,
    )
    hero = add_item(parse_character(make_player_document()).character, CONTENT, "Club +1")
    assert (hero.in_hand, hero.gear) == (("Club +1",), {})
    assert "Vesper" not in [item.name for item in list_shop_items(CONTENT, "weapon")]


@pytest.mark.parametrize(
    ("text", "damage", "magic"),
    [
        ("gear: [{name: Long Sword +1}]", "1d8", 1),
        ("weapons: [{name: Long Sword +1, skill: Sword, damage: 1d8}]", "1d8", 1),
        ("weapons: [{name: Long Sword +1, skill: Sword, damage: 1d8+1}]", "1d8+1", 0),
    ],
)
def test_homebrew_named_plus_1_has_that_bonus_once(text, damage, magic):
    shop_item = find_shop_item(merge_homebrew(text), "Long Sword +1")
    assert (shop_item.kind, shop_item.item.damage, shop_item.item.magic) == (
        "weapon",
        damage,
        magic,
    )


def test_only_the_best_tool_counts():
    driver = create_driver(make_player_document(gear=["Rope", "Obliging Rope"]))
    driver.take_offer("hero", "skill", faces=[1, 1, 4], skill="Climb")
    assert "passes" in driver.list_log_texts()[-1]


@pytest.mark.parametrize(("test_faces", "tick_faces"), [((3, 3), (4, 1, 2)), ((2, 3), ())])
def test_poisoned_blade_does_1d4_for_three_turns_unless_resisted(test_faces, tick_faces):
    fight = ArpleFightDriver(
        make_swordsman_document(gear=["Poison"]), make_npc_document(), start=False
    )
    fight.take_offer(fight.hero, "coat:Poison", seat="Ann")
    fight.start_fight()
    fight.attack_foe(*SWORD_HIT_FACES, 1, *test_faces, *tick_faces[:1])
    for turn_index in (1, 2, 3):
        fight.end_turn()
        fight.end_turn(*tick_faces[turn_index : turn_index + 1])
    assert fight.get_damage_taken(fight.foe) == 2 + sum(tick_faces)
    assert (fight[fight.hero].coatings, fight[fight.hero].gear) == ({}, {})


def test_hollow_quarrel_spends_its_dose_on_a_miss():
    archer = make_archer_document("Hollow Quarrel", "Regular Quarrel", gear=["Poison"])
    fight = ArpleFightDriver(archer, make_npc_document())
    fight.take_offer(fight.hero, "coat:Poison")
    assert (fight[fight.hero].coatings, fight.turn) == ({"Hollow Quarrel": "Poison"}, fight.foe)
    fight.end_turn()
    fight.shoot_foe(1, 6)
    assert fight[fight.hero].coatings == {}


@pytest.mark.parametrize(("armour", "is_poisoned"), [(None, True), ("Plate Mail", False)])
def test_venom_needs_a_wound(armour, is_poisoned):
    fight = ArpleFightDriver(make_player_document(armour=armour), make_npc_document(venom="poison"))
    fight.end_turn()
    fight.attack_hero(HIT, FUMBLE, 2, 6, 6, *[3] * is_poisoned)
    assert fight[fight.hero].has_condition("Poisoned") == is_poisoned


def test_swallowed_poison_is_resisted_with_strength():
    driver = create_driver(
        make_player_document(gear=["Widow’s Patience"]), make_player_document("Rival")
    )
    offer_id = "poison:Widow’s Patience"
    assert driver.get_probabilities("hero", offer_id) == {"Resist": Fraction(3, 36)}
    driver.take_offer("hero", offer_id, faces=[1, 2])
    assert (driver.state["rival"].health, driver.state["hero"].gear) == (15, {})
    driver.undo_action()
    driver.take_offer("hero", offer_id, faces=[2, 2, 1, 2, 3, 4])
    assert (driver.state["rival"].health, driver.state["rival"].conditions) == (15 - 10, ())


def test_brewing_takes_a_day_at_rest_and_makes_a_dose_per_success():
    driver = create_driver(make_player_document(skills={"Herbalism": 2}))
    driver.take_offer("hero", "brew:Remedy", seat="Ann")
    assert pass_days(driver, 1, pace="road").gear == {}
    assert driver.get_probabilities(None, "pass-days") == {"Hero brews Remedy": Fraction(7, 8)}
    assert pass_days(driver, 3, [4, 3, 6]).gear == {"Remedy": 2}


def test_torch_burns_out_after_60_minutes_and_lantern_does_not():
    torch_bearer = make_player_document(gear={"Torch": 2}, lit="Torch")
    lantern_bearer = make_player_document("Other", gear=["Lantern"], lit="Lantern")
    fight = ArpleFightDriver(torch_bearer, lantern_bearer)
    fight.take_offer(None, "end-fight")
    fight.take_offer(None, "pass-time", minutes=49)
    assert fight["hero"].lit_item == "Torch"
    fight.take_offer(None, "pass-time", minutes=1)
    assert (fight["hero"].lit_item, fight["hero"].gear) == ("", {"Torch": 1})
    fight.take_offer("hero", "light:Torch")
    assert (pass_days(fight, 1).gear, fight["other"].lit_item) == ({}, "Lantern")


def test_mounting_takes_a_horse_which_moves_12_squares():
    fight = ArpleFightDriver(make_swordsman_document(), make_npc_document())
    with pytest.raises(RefusalError, match="has no horse"):
        fight.take_offer(fight.hero, "mount")
    fight = ArpleFightDriver(make_swordsman_document(gear=["Horse"]), make_npc_document())
    fight.take_offer(fight.hero, "mount", seat="Ann")
    fight.place_tokens({fight.hero: (1, 1), fight.foe: (15, 1)})
    with pytest.raises(RefusalError):
        fight.attack_foe()
    fight.place_tokens({fight.hero: (1, 1), fight.foe: (14, 1)})
    fight.attack_foe(*SWORD_HIT_FACES, 1)
    assert fight.get_token_square(fight.hero)[0] == 13
