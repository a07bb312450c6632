"""Random sides with spells and potions."""

import random

from tablekeep.lab.fight_sources import create_resolver
from tests.support.fighters import load_fighter, make_random_fighter_document


def make_arple_document(rng, content, name, is_caster):
    document = make_random_fighter_document(rng, content, name, missiles=True)
    document["gear"] = rng.sample([item.name for item in content.gear.values() if item.effect], 2)
    if is_caster:
        examples = [spell.name for spell in content.spells.values() if "Minor" in spell.house]
        levels = rng.choice([(3, 0, 0, 2), (0, 3, 0, 2), (0, 0, 4, 1), (2, 2, 0, 1)])
        document |= {
            "traits": ["Magically Gifted"],
            "magic": dict(zip(("passive", "aggressive", "creative", "mana"), levels, strict=True)),
            "spells": rng.sample(examples, 9),
        }
    return document


def make_arkana_document(rng, content, name, is_caster):
    attributes = "AGL AWA DEX HEA INT STR WIL BEA CHA LUC".split()
    document = {
        "name": name,
        "attributes": {attribute: rng.randint(40, 65) for attribute in attributes},
        "weapons": [rng.choice(list(content.weapons))],
        "carrying": rng.sample([item.name for item in content.gear.values() if item.effect], 2),
    }
    if is_caster:
        arkana = rng.choice(["Physical", "Mental", "Energy", "Power"])
        document["attributes"] |= {"INT": 75, "WIL": 60}
        document |= {"arkana": [arkana], "skills": {f"Cast Spells ({arkana})": rng.randint(50, 80)}}
    return document


def make_random_sides(game_name, seed, size):
    """The first fighter of side "a" is a caster, and each other may be."""
    rng, options = random.Random(seed), {"points": 500} if game_name == "arple" else None
    resolver = create_resolver([], game_name, options)
    game, context = resolver.game, resolver.context
    make_document = make_arple_document if game_name == "arple" else make_arkana_document
    fighters = [
        load_fighter(
            make_document(rng, context.content, f"F{index}", not index or rng.random() < 0.4),
            game,
            context,
        )
        for index in range(2 * size)
    ]
    return game, context, {"a": fighters[:size], "b": fighters[size:]}
