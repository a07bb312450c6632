"""Seeded fights at a real table, one for each combat trait, missile effect and Arkana rule."""

import random
from typing import NamedTuple

from tablekeep.games.arple.mechanics.conditions import SURPRISED
from tests.support.arple_fights import THICK_SKIN
from tests.support.fighters import load_arple, make_random_fighter_document
from tests.support.tables import TableDriver


class FightSpec(NamedTuple):
    """`hero` and each of `enemies` are keys that override those of a seeded random character."""

    game: str
    hero: dict
    enemies: tuple[dict, ...] = ({},)
    options: tuple[str, ...] = ()
    surprises_enemies: bool = False


def make_weapon_keys(skill, *weapons, **keys):
    return {"skills": {skill: 3}, "weapons": list(weapons), "shield": None, **keys}


def make_archer_keys(ammunition, **keys):
    bow, skill = ("Crossbow",) * 2 if "Quarrel" in ammunition else ("Short Bow", "Bow")
    return make_weapon_keys(skill, bow, "Club", ammunition={ammunition: 2}, **keys)


FIRE_RESISTANCE = {"Superhuman Resistance": {"detail": "fire", "cost": 2}}
SMALL_NPC = {"npc": {"health": 9, "damage": "1d3", "size": "small"}}

FIGHT_SPECS = {
    **{
        trait: FightSpec("arple", {"traits": [trait]}, ({"traits": [trait]},))
        for trait in ("Frenzy", "Dirty Fighting", "Pick Weakness", "Body Building")
    },
    "Die Hard": FightSpec("arple", {"traits": ["Die Hard"], "health": 2}),
    "Mutation": FightSpec("arple", {"traits": [THICK_SKIN]}, options=("mutations",)),
    "Specialisation": FightSpec(
        "arple", make_weapon_keys("Sword", "Short Sword", traits=[{"Specialisation": "Sword"}])
    ),
    "Backstab with a dagger": FightSpec(
        "arple",
        make_weapon_keys("Dagger", "Light Dagger", traits=["Backstab"]),
        surprises_enemies=True,
    ),
    "Backstab with a club": FightSpec(
        "arple",
        make_weapon_keys("Mace/Club", "Club", traits=["Backstab"]),
        (SMALL_NPC,),
        surprises_enemies=True,
    ),
    "surprised archer": FightSpec(
        "arple",
        {},
        (make_archer_keys("Regular Arrow", traits=["Deadly Aim"]),),
        surprises_enemies=True,
    ),
    "Deadly Aim": FightSpec(
        "arple", make_archer_keys("Sheaf Arrow", traits=["Deadly Aim"]), ({}, SMALL_NPC)
    ),
    "Superhuman Resistance": FightSpec(
        "arple", make_archer_keys("Fire Arrow"), ({"traits": [FIRE_RESISTANCE]},)
    ),
    **{
        name: FightSpec("arple", make_archer_keys(name))
        for name in ("Barbed Arrow", "Exploding Quarrel", "Man-Stopper Quarrel", "Hollow Quarrel")
    },
    "thrown weapons": FightSpec("arple", make_weapon_keys("Axe", *["Throwing Axe"] * 2)),
    "outnumbering": FightSpec("arple", {}, (SMALL_NPC, SMALL_NPC), ("outnumbering",)),
    "realistic damage": FightSpec("arple", {}, (SMALL_NPC,), ("realistic-damage",)),
    "Arkana melee": FightSpec("arkana", {}),
    "Arkana missiles": FightSpec("arkana", {"weapons": ["Bow", "Dagger"]}, ({}, {})),
    "Arkana extra actions": FightSpec(
        "arkana", {}, ({"npc": {"ip": 30, "attack": 40, "damage": "1d8", "actions": 3}},)
    ),
    "Arkana encumbrance": FightSpec("arkana", {"carrying": [{"name": "Sack", "weight": 50}]}),
    "Arkana conditions": FightSpec(
        "arkana",
        {"conditions": [{"name": "Paralysed", "turns": 1}, {"name": "Blinded", "turns": 3}]},
        ({"conditions": ["Heartened"]},),
    ),
}


def make_arple_document(rng, name):
    document = make_random_fighter_document(rng, load_arple()[1].content, name, traits=1)
    orders = {decision: rng.choice(["always", "ask"]) for decision in document["orders"]}
    return document | {"orders": orders}


def make_arkana_document(rng, name):
    names = ("AGL", "AWA", "CHA", "DEX", "HEA", "INT", "STR", "WIL", "BEA", "LUC")
    return {
        "name": name,
        "attributes": {name: rng.randint(30, 90) for name in names} | {"STR": 50},
        "weapons": [rng.choice(["Sword", "Mace", "Spear", "Dagger"])],
        "armour": rng.choice(["Padded jacket", "Leather"]),
    }


def set_up_fight(spec, seed):
    """Return a table before its fight, the values of `start-fight`, and the lab's sides."""
    rng, is_arple = random.Random(seed), spec.game == "arple"
    options = {"points": 500} | dict.fromkeys(spec.options, True) if is_arple else {}
    driver = TableDriver(spec.game, options)
    make_document = make_arple_document if is_arple else make_arkana_document
    for index, keys in enumerate((spec.hero, *spec.enemies)):
        name = f"Fighter {index}"
        document = {"name": name} if "npc" in keys else make_document(rng, name)
        driver.add_character(document | keys, side="Enemies" if index else "Party")
    hero, *enemies = driver.state.characters
    start_values = {}
    if spec.surprises_enemies:
        start_values = {"surprised": [enemy.id for enemy in enemies]}
        enemies = [enemy.add_condition(SURPRISED, 1) for enemy in enemies]
    return driver, start_values, {"Party": [hero], "Enemies": enemies}
