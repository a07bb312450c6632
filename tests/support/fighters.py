"""Seeded random ARPLE fighters with traits, for the lab's tests and benchmarks."""

from tablekeep.files.characters import read_character
from tablekeep.files.game_registry import build_rules_context, find_game

MELEE_TRAITS = ("Frenzy", "Dirty Fighting", "Die Hard", "Pick Weakness")
DECISIONS = ("pick-weakness", "knock-out", "die-hard", "frenzy")
ARMOUR_CHOICES = (None, "Leather Armour", "Studded Leather", "Scale Mail", "Ring Mail")


def load_arple(**options):
    """Return the game and a context with a 500-point limit. In `options`, `_` stands for `-`."""
    game = find_game("arple")
    option_values = {name.replace("_", "-"): value for name, value in options.items()}
    return game, build_rules_context(game, {"points": 500, **option_values})


def load_fighter(document, game, context):
    return read_character({"game": game.name, **document}, game, context).character


def load_stat_line_fighter(name="Foe", **stats):
    return load_fighter({"name": name, "npc": stats}, *load_arple())


def make_random_fighter_document(rng, content, name, *, missiles=False, traits=2):
    """Return a document with 1 to `traits` melee traits and random standing orders."""
    weapon = rng.choice([weapon for weapon in content.weapons.values() if not weapon.shoots])
    attributes = ("strength", "intelligence", "dexterity", "charisma", "composure")
    document = {
        "name": name,
        "attributes": {attribute: rng.randint(4, 9) for attribute in attributes},
        "skills": {weapon.skill: rng.randint(1, 4), "Shield": 1},
        "traits": rng.sample(MELEE_TRAITS, rng.randint(1, traits)),
        "weapons": [weapon.name] * (rng.randint(1, 2) if missiles or not weapon.thrown else 1),
        "armour": rng.choice(ARMOUR_CHOICES),
        "shield": rng.choice([None, "Buckler"]),
        "shield-mode": rng.choice(["armour", "dice"]),
        "orders": {name: rng.choice(["always", "ask", "ask", "never"]) for name in DECISIONS},
    }
    if missiles and rng.random() < 0.5:
        bow = rng.choice([weapon for weapon in content.weapons.values() if weapon.shoots])
        kinds = [kind.name for kind in content.ammunition.values() if kind.fits_weapon(bow)]
        document["weapons"].insert(0, bow.name)
        document["skills"][bow.skill] = rng.randint(1, 4)
        document["ammunition"] = {kind: rng.randint(1, 3) for kind in rng.sample(kinds, 2)}
        document["traits"] += rng.choice([[], ["Deadly Aim"]])
    return document
