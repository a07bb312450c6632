"""The built-in content against an independent copy of the book's tables."""

import re
from functools import reduce

import pytest
import yaml

from tablekeep.files.characters import build_character_document
from tablekeep.files.game_registry import build_rules_context, get_content_directory
from tablekeep.games.arple import GAME
from tablekeep.games.arple.mechanics.training import INSTRUCTORS
from tablekeep.games.arple.pack_schema import ArplePack
from tablekeep.rules.creature_fields import SITES
from tablekeep.table.views.card_view import build_card
from tests.support.arple import create_driver, make_player_document, parse_character

BOOK_FILE_NAMES = ("equipment.yaml", "skills.yaml", "traits.yaml")
CONTENT = reduce(
    ArplePack.merge_pack,
    (
        ArplePack.model_validate(yaml.safe_load((get_content_directory(GAME) / name).read_text()))
        for name in BOOK_FILE_NAMES
    ),
)


SKILLS = """
name              cost  attribute
Sword             2     dexterity
Axe               2     strength
Mace/Club         2     strength
Dagger            1     dexterity
Polearm           2     strength
Shield            1     None
Bow               1     dexterity
Crossbow          2     dexterity
Throwing          1     strength
Herbalism         2     intelligence
Architecture      1     intelligence
History           1     intelligence
Reading/Writing   1     intelligence
Artistic Ability  1     charisma
Seamanship        1     strength
Blacksmithing     2     strength
Etiquette         1     charisma
Rope Use          1     dexterity
Stealth           1     dexterity
Lockpicking       2     dexterity
Trapping          2     dexterity
Haggling          1     charisma
Blend In          1     charisma
Tinkering         1     intelligence
Languages         1     intelligence
Medicine          2     intelligence
Lore: Mythology   1     intelligence
Lore: Mysticism   1     intelligence
Lore: Sociology   1     intelligence
Lore: Biological  1     intelligence
Climb             1     dexterity
"""


TRAITS = """
name                   cost
Frenzy                 3
Dirty Fighting         5
Body Building          2
Specialisation         2
Die Hard               5
Pick Weakness          4
Tools of the Trade     4
Deadly Aim             5
Backstab               3
Lightning Fast         3
Well Informed          5
The Go-To Guy          3
Faerie Blood           5
Infravision            2
Superhuman Resistance  None
Mutation               None
Magically Gifted       10
"""


HAND_WEAPONS = """
name                  skill      level  throwing  attack  defence  damage  cost
Throwing Dagger       Dagger     1      1         1       1        1d6     10
Combat Dagger         Dagger     1      None      2       2        1d6     15
Light Dagger          Dagger     1      None      2       1        1d6-1   12
Short Sword           Sword      1      None      2       2        1d6+1   20
Long Sword            Sword      2      None      3       3        1d8     50
Great Sword           Sword      3      None      4       2        1d10    80
Throwing Axe          Axe        1      2         2       1        1d6     20
Battle Axe            Axe        2      None      4       2        1d8     40
Great Axe             Axe        3      None      4       2        2d6     90
Throwing Club         Mace/Club  1      1         1       2        1d6-1   5
Club                  Mace/Club  1      None      2       2        1d6     10
Footman's Mace        Mace/Club  1      None      3       2        1d6     40
Horseman's Mace       Mace/Club  2      None      3       2        1d8     60
Flail (Morning Star)  Mace/Club  3      None      4       1        1d10    80
Quarterstaff          Polearm    1      None      2       4        1d6     10
Combat Spear          Polearm    2      None      2       4        1d8     40
Throwing Spear        Polearm    1      2         2       3        1d6     30
Halberd               Polearm    3      None      3       4        1d10    90
"""


BOWS = """
name           skill     level  shoots   bonus  range  cost
Long Bow       Bow       2      arrow    2      30     90
Short Bow      Bow       1      arrow    0      20     50
Crossbow       Crossbow  2      quarrel  2      30     150
Hand Crossbow  Crossbow  2      quarrel  0      10     130
"""


SUITS = """
name                     rating  movement  cost
Leather Armour           1       0         50
Studded Leather          2       0         70
Scale Mail               3       -2        100
Brigandine (Gnome Mail)  3       0         140
Chain Mail               4       -1        150
Ring Mail                4       -1        120
Banded Mail              5       -2        200
Splint Mail              6       -3        300
Plate Mail               7       -4        400
Plate Armour             8       -5        500
"""


SHIELDS = """
name           armour  dice  movement  cost
Buckler        1       1     0         50
Medium Shield  2       1     -1        100
Body Shield    3       2     -2        150
"""


AMMUNITION = """
name                 kind     damage  cost
Regular Arrow        arrow    1d6     1
Fire Arrow           arrow    1d6+2   5
Whistler Arrow       arrow    1d6     5
Barbed Arrow         arrow    1d6     5
Hammerhead Arrow     arrow    1d6     5
Sheaf Arrow          arrow    1d8     5
Regular Quarrel      quarrel  1d8     2
Hollow Quarrel       quarrel  1d8     5
Exploding Quarrel    quarrel  1d10    5
Man-Stopper Quarrel  quarrel  1d8     5
Silent Quarrel       quarrel  1d6     5
Hawkeye Quarrel      quarrel  1d6     5
"""


@pytest.mark.parametrize(
    ("kind", "tables"),
    [
        ("skills", [SKILLS]),
        ("traits", [TRAITS]),
        ("weapons", [HAND_WEAPONS, BOWS]),
        ("armour", [SUITS]),
        ("shields", [SHIELDS]),
        ("ammunition", [AMMUNITION]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_catalogue_matches_book_table(kind, tables):
    catalogue, row_count = getattr(CONTENT, kind), 0
    for table in tables:
        columns, *rows = (re.split("  +", line) for line in table.strip().splitlines())
        row_count += len(rows)
        for name, *values in rows:
            assert [str(getattr(catalogue[name], column)) for column in columns[1:]] == values, name
    assert len(catalogue) == row_count


@pytest.mark.parametrize(
    ("kind", "flag", "names"),
    [
        ("skills", "movement", "Seamanship, Rope Use, Stealth, Climb"),
        ("skills", "thievery", "Rope Use, Stealth, Lockpicking, Trapping, Climb"),
        ("skills", "heals", "Herbalism, Medicine"),
        ("traits", "repeats", "Superhuman Resistance, Mutation"),
        ("traits", "secret", "Faerie Blood"),
        (
            "weapons",
            "two_handed",
            "Great Sword, Great Axe, Quarterstaff, Combat Spear, Halberd, "
            "Long Bow, Short Bow, Crossbow",
        ),
        (
            "weapons",
            "ignores_armour",
            "Footman’s Mace, Horseman’s Mace, Flail (Morning Star), Crossbow, Hand Crossbow",
        ),
        ("weapons", "dagger", "Throwing Dagger, Combat Dagger, Light Dagger"),
        ("weapons", "small_club", "Throwing Club, Club"),
        ("weapons", "deadly_aim", "Throwing Dagger, Long Bow, Short Bow"),
        ("armour", "gaps", "Ring Mail"),
        ("armour", "attack", "Plate Armour"),
        ("armour", "spikes", "Studded Leather"),
        ("ammunition", "silent", "Silent Quarrel"),
    ],
)
def test_special_property_is_set_on_expected_items(kind, flag, names):
    matching = (name for name, item in getattr(CONTENT, kind).items() if getattr(item, flag))
    assert ", ".join(matching) == names


def test_thrown_weapons_have_range_6():
    assert {weapon.range for weapon in CONTENT.weapons.values() if weapon.thrown} == {6}


def test_instructors_match_book_table():
    actual = {
        level: (instructor.min_population, instructor.weekly_fee)
        for level, instructor in INSTRUCTORS.items()
    }
    assert actual == {
        1: (100, 50),
        2: (1_000, 100),
        3: (10_000, 200),
        4: (20_000, 500),
        5: (100_000, 1_000),
    }


def test_catalogue_sizes_and_total_costs_match_book():
    content = CONTENT
    kinds = ("skills", "traits", "weapons", "armour", "shields", "ammunition")
    assert [len(getattr(content, kind)) for kind in kinds] == [31, 17, 22, 10, 3, 12]
    assert sum(skill.cost for skill in content.skills.values()) == 31 + 10
    assert sum(trait.cost or 0 for trait in content.traits.values()) == 61


def test_templates_spend_exactly_their_points_and_money():
    content = build_rules_context(GAME).content
    prices = {
        **content.weapons,
        **content.armour,
        **content.shields,
        **content.ammunition,
        **content.gear,
    }
    assert len(content.characters) >= 4
    for template in content.characters.values():
        loaded = parse_character(template.document)
        character = loaded.character
        assert loaded.problems == ()
        owned = [*character.weapons, *filter(None, (character.suit, character.shield))]
        counts = {**character.ammunition, **character.gear}
        supplies_cost = sum(prices[name].cost * count for name, count in counts.items())
        assert character.money + supplies_cost + sum(prices[name].cost for name in owned) == 200


def test_bestiary_has_described_creatures_for_every_site():
    creatures = build_rules_context(GAME).content.creatures.values()
    for site in SITES:
        assert sum(site in creature.sites for creature in creatures) >= 8
    for creature in creatures:
        loaded = parse_character(creature.document)
        assert (loaded.errors, loaded.character.icon) == ((), creature.icon or "missing")
        assert creature.about
        assert "tactics" in creature.document


def test_creature_icon_reaches_a_players_card_and_survives_export():
    driver = create_driver(make_player_document())
    npc_id = driver.add_character(driver.context.content.creatures["Cellar jelly"].document)
    assert (
        build_card(driver.table.vantage(driver.get_seat_id("Ann")), driver.state[npc_id]).icon
        == "ooze"
    )
    assert build_character_document(driver.state[npc_id], GAME, driver.context)["icon"] == "ooze"
