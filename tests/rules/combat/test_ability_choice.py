"""NPCs that cast spells and use potions at the table."""

from tests.support.arple_fights import make_npc_document, make_swordsman_document
from tests.support.map_fights import MapFightDriver

HERO = make_swordsman_document()
HALL = """
    ..........
    .a..b....H
    ..........
"""


def make_caster(*spells, mana=0):
    return {
        **make_npc_document("Witch", health=12, attack=1, defence=1, traits=["Magically Gifted"]),
        "magic": {"aggressive": 3, "mana": mana},
        "spells": list(spells),
    }


def start_fight(**fighters):
    return MapFightDriver("arple", HALL, {**fighters, "H": HERO})


def set_health(fight, mark, health):
    fight.set_values(fight.ids[mark], health=health)


def test_npc_casts_from_where_it_stands_as_previewed():
    fight = start_fight(a=make_caster("Hearth Spark"))
    health = fight["H"].health
    # d6 + 3 beats d6 + 1 in 26 cases of 36.
    assert fight.preview_npcs() == ["Witch: uses Hearth Spark on Hero, 72% to work."]
    fight.run_npcs(3, 3, 5)
    assert (fight["H"].health, fight.state.strain) == (health - 5, 1)
    assert fight.get_square("a") == (1, 1)


def test_npc_puts_in_mana_and_stops_casting_before_the_thread_could_break():
    fight = start_fight(a=make_caster("Hearth Spark", mana=1))
    for _ in range(3):
        fight.run_npcs(1, 6)
        fight.give_turn("a")
    assert (fight["a"].mana, fight.state.strain) == (0, 3)
    # At a net modifier of -1, a 1 against a 6 would be a margin of -6.
    assert "Hearth Spark" not in fight.preview_npcs()[0]


def test_npc_drinks_a_potion_only_when_badly_hurt():
    foe = make_npc_document("Foe", health=20, attack=2, defence=2)
    fight = start_fight(a={**foe, "gear": ["Healing Potion"]})
    set_health(fight, "a", 11)
    assert "Potion" not in fight.preview_npcs()[0]
    set_health(fight, "a", 6)
    fight.run_npcs(4, 3)
    assert (fight["a"].health, fight["a"].gear) == (13, {})


def test_npc_walks_to_a_fallen_ally_and_revives_them():
    healer = {**make_npc_document("Healer"), "gear": ["Healing Potion"]}
    friend = make_npc_document("Friend", health=10)
    fight = MapFightDriver("arple", HALL, {"a": healer, "H": HERO, "b": friend})
    set_health(fight, "b", 0)
    fight.run_npcs(2, 2)
    assert (fight.get_square("a"), fight["b"].health) == ((3, 1), 4)


def test_arkana_npc_casts_a_listed_spell():
    fight = MapFightDriver("arkana", HALL, {"a": "Hedge sorcerer", "H": "Berrin Holt"})
    fight.run_npcs(100)
    assert (fight["a"].cast_count, fight.get_square("a")) == (1, (1, 1))
