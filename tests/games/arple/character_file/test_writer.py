from dataclasses import replace

from tablekeep.files.characters import parse_npc_line, write_character
from tablekeep.games.arple import GAME
from tablekeep.games.arple.state import StatLine
from tests.support.arple import make_caster_document, parse_character


def test_fully_populated_character_survives_round_trip():
    claws = {
        "detail": "Claws",
        "cost": 0,
        "natural-weapon": "1d6",
        "modifiers": {"armour": 1, "skills": {"Rope Use": 2}},
    }
    veteran = make_caster_document(
        traits=[{"Mutation": claws}, {"Faerie Blood": {"shown": True}}],
        level=4,
        age=60,
        size="small",
        skills={"Artistic Ability": 2, "Dagger": 1},
        weapons=["Club", "Light Dagger", "Light Dagger"],
        enchanted={"Club": 1},
        ammunition={"Fire Arrow": 2},
        loaded="Fire Arrow",
        armour="Studded Leather",
        spiked=True,
        shield="Buckler",
        mounted=True,
        gear={"No": 3, "Chain Mail": 1},
        health=0,
        mana=0,
        conditions=["Dead"],
        lodged=["1d4"],
        loosed={"Throwing Axe": 1},
        orders={"die-hard": "ask"},
        advancement={
            "attributes": {"charisma": -2},
            "skills": {"Dagger": -1, "Bow": 2},
            "magic": {"major-passive": 1, "mana": 3},
            "traits": [{"Body Building": {"lapsed": True}}, {"Superhuman Resistance": "cold"}],
        },
        training={
            "studies": [{"subject": "Bow", "instructor": 4, "days": 3}],
            "raised": ["strength"],
            "former": {"charisma": 5},
            "failures": {"Bow 3": 2},
        },
        dues={"withholding": True, "owed": 12, "days": 8},
        notes="Two lines:\nof notes",
        **{"in-hand": "nothing", "skill-attributes": {"Artistic Ability": "dexterity"}},
    )
    first = parse_character(veteran)
    reloaded = parse_character(write_character(first.character, GAME, first.context))
    assert first.errors == reloaded.errors == ()
    assert reloaded.character == first.character
    assert (reloaded.character.in_hand, reloaded.character.health) == ((), 0)


def test_npc_line_with_all_fields_survives_round_trip():
    line = (
        "Wight: hp 30, attack 4, defense 2, damage 2d6, armor 1, ignores armour, size large, "
        "str 9, missile 2, missile damage 1d8, traits Frenzy, traits Superhuman Resistance (cold)"
    )
    loaded = parse_character(parse_npc_line(line, GAME)[0])
    wight = loaded.character
    assert wight.stat_line == StatLine(30, 4, 2, "2d6", 1, True, 2, "1d8")
    assert (wight.size, wight.attributes["strength"], wight.attributes["charisma"]) == (
        "large",
        9,
        5,
    )
    assert [str(trait) for trait in wight.traits] == ["Frenzy", "Superhuman Resistance: cold"]
    injured = replace(wight, health=7)
    assert parse_character(write_character(injured, GAME, loaded.context)).character == injured
