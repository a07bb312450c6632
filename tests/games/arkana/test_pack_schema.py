import pytest

from tablekeep.files.characters import read_character
from tablekeep.files.documents import BadFileError
from tablekeep.files.game_registry import build_rules_context
from tablekeep.files.packs import read_pack
from tablekeep.games.arkana import GAME

ELF_PACK = {
    "game": "arkana",
    "name": "Elves",
    "races": {
        "name": "Elf",
        "modifiers": {"agility": "+10", "HEA": "−5", "Luck": 10, "beauty": 20, "CHA": 1},
        "Day vision": "200 ft",
        "night-vision": 90,
        "hearing": "15%",
        "smell": -2,
    },
    "weapons": {"name": "Moonblade", "skill": "Sword", "damage": "3d10", "weight": "2 lb"},
}


def test_homebrew_race_and_weapon_apply_to_character(load_character):
    context = build_rules_context(GAME, packs=(read_pack(ELF_PACK, GAME),))
    document = {"game": "arkana", "name": "Ael", "race": "elf", "weapons": "moonblade"}
    document["attributes"] = dict(load_character().character.scores)
    ael = read_character(document, GAME, context).character
    derived = {name: breakdown.value for name, breakdown in GAME.derive(ael, context).items()}
    assert derived.items() >= {
        *{"run": 55, "injury_points": 45, "luck_modifier": 5}.items(),
        *{"hearing": 27, "smell": 10, "day_vision": 200, "night_vision": 90}.items(),
    }
    ael, _ = GAME.sparring.begin_turn(None, ael, context)
    assert GAME.sparring.get_attack_profile(ael, context)[0] == (55, "3d10", 1)


def test_pack_rejects_name_shared_by_two_item_kinds():
    with pytest.raises(BadFileError, match="“Sword” is also among the weapons"):
        read_pack({"game": "arkana", "name": "Odd", "gear": {"name": "Sword"}}, GAME)


def test_homebrew_item_replaces_builtin_item_of_another_kind():
    pack = {"game": "arkana", "name": "Old", "armour": {"name": "Shield", "protection": 1}}
    content = build_rules_context(GAME, packs=(read_pack(pack, GAME),)).content
    assert ("Shield" in content.armour, "Shield" in content.gear) == (True, False)


def test_effect_with_unknown_condition_is_rejected():
    gear = {"name": "Brew", "effect": {"condition": "Poisned"}}
    with pytest.raises(BadFileError, match="Poisoned"):
        read_pack({"game": "arkana", "name": "Odd", "gear": gear}, GAME)
