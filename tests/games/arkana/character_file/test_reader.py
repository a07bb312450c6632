import pytest

from tablekeep.files.characters import parse_npc_line, read_character
from tablekeep.files.documents import BadFileError, parse_document
from tablekeep.files.game_registry import build_rules_context
from tablekeep.games.arkana import GAME


@pytest.mark.parametrize(
    ("scores", "notice_count"),
    [
        ({"AGL": 8, "STR": 80, "BEA": 9, "LUC": 90, "CHA": 36}, 0),
        ({"AGL": 7, "STR": 81, "BEA": 8, "LUC": 91, "CHA": 35}, 5),
        ({"CHA": 45}, 0),
        ({"CHA": 46, "AWA": 1}, 2),
    ],
)
def test_score_outside_dice_range_produces_notice(load_character, scores, notice_count):
    assert len(load_character(**scores).notices) == notice_count


@pytest.mark.parametrize(
    ("keys", "expected_error"),
    [
        ({"AGL": 0}, "“AGL” should be at least 1"),
        ({"race": "Humman"}, "Did you mean “Human”"),
        ({"arkana": "Mental"}, "INT \\+ WIL of 100 allows no arkana"),
        ({"INT": 81, "arkana": ["Mental", "Power"]}, "allows 1 arkana, not 2"),
        ({"INT": 81, "arkana": ["Mental", "mental"]}, "given twice"),
        ({"skills": {"Cast Spells (Mentol)": 50}}, "Did you mean “Cast Spells \\(Mental\\)”"),
        ({"skills": {"Juggling": 50, "juggling": 40}}, "given twice"),
        ({"weapons": "Swrod"}, "Did you mean “Sword”"),
        ({"carrying": "Lanturn"}, "Did you mean “Lantern”.*give its weight"),
        ({"carrying": {"name": "Sack", "weight": "nan"}}, "weight"),
        ({"carrying": {"name": "Sack", "weight": "2,5"}}, "should be a number"),
        ({"injury-points": 51}, "at most 50"),
        ({"npc": {"ip": 5}}, "not both"),
        ({"attributes": None}, "“attributes” is missing"),
        ({"attributes": None, "npc": {"ip": 5, "damage": "100d100"}}, "at most 500"),
    ],
)
def test_invalid_file_raises_error_naming_cause(load_character, keys, expected_error):
    with pytest.raises(BadFileError, match=expected_error):
        load_character(**keys)


def test_spelling_variants_load_as_canonical_file(load_character):
    variant_text = """\ufeffGame: Arkana\r
Name: Ada\r
Race:\r
Attributes: {Agility: "50", awa: 50, dexterity: 50, Health: 50, int: 81, Str: 50, WIL: 50,\r
             beauty: 50, cha: 40, luck: 50}\r
arkana: mental\r
skills: {cast spells mental: 50%, herb-lore: 40}\r
weapon: short-sword\r
Armor: LEATHER\r
carrying: [lantern, {Name: Sack, Weight: 3 lbs}]\r
coins: 1,200 coins\r
"""
    canonical = load_character(
        INT=81,
        arkana=["Mental"],
        skills={"Cast Spells (Mental)": 50, "Herb Lore": 40},
        weapons=["Short sword"],
        armour="Leather",
        carrying=["Lantern", {"name": "Sack", "weight": 3}],
        coins=1200,
    )
    reloaded = read_character(parse_document(variant_text.encode()), GAME, canonical.context)
    assert reloaded.character == canonical.character


def test_npc_line_loads_as_stat_line():
    document, _ = parse_npc_line("Orc: health 25, attack 45%, damage 2d8+1, armor 3, WIL 20", GAME)
    orc = read_character(document, GAME, build_rules_context(GAME)).character
    assert (orc.npc, orc.injury_points, orc.scores["WIL"], orc.scores["LUC"]) == (True, 25, 20, 50)
    assert (orc.stat_line.attack, orc.stat_line.damage, orc.stat_line.armour) == (45, "2d8+1", 3)
