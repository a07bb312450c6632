import pytest

from tablekeep.files.characters import read_character
from tablekeep.files.documents import BadFileError, parse_document
from tablekeep.files.game_registry import build_rules_context
from tablekeep.files.packs import read_pack
from tablekeep.games.arple import GAME
from tablekeep.games.arple.mechanics.checks import compute_skill_dice
from tablekeep.games.arple.state import CheckModifiers
from tablekeep.rules.builder import CharacterDraft
from tablekeep.rules.context import GM, ViewContext

HOMEBREW = b"""
game: arple
name: Fens
skills: [{name: Sling, cost: 1, attribute: DEX, use: missile}]
weapons: [{name: Staff Sling, skill: sling, shoots: stone, bonus: 1, range: 15, cost: 8P}]
ammunition: [{name: River Stone, kind: Stone, damage: 1d4, cost: 1}]
gear: [{name: Eel Trap, cost: 3}]
traits:
  - {name: Fen Born, cost: 4, modifiers: {health: 2, armor: 1, skills: {stealth: 2}}}
"""


def test_homebrew_applies_in_builder_shop_and_checks():
    context = build_rules_context(GAME, packs=[read_pack(parse_document(HOMEBREW), GAME)])
    answers = {"skill-sling": 2, "traits": ["Fen Born"], "weapon": "Staff Sling"}
    view_context = ViewContext(GAME.state(), context, GM)
    document = GAME.build(
        view_context, CharacterDraft({"name": "Hero", "count-eeltrap": 1, **answers})
    )
    character = read_character({"game": "arple", **document}, GAME, context).character
    assert (character.ammunition, character.gear, character.money) == (
        {"River Stone": 10},
        {"Eel Trap": 1},
        179,
    )
    values = GAME.derive(character, context)
    assert [values[name].value for name in ("points_spent", "health", "armour")] == [31, 17, 1]
    assert compute_skill_dice(character, context, "Stealth", CheckModifiers()).value == 3
    shop = {offer.id: offer for offer in GAME.sheet_offers(view_context, character)}
    assert shop["buy-weapon"].fields[0].parse_value("staff sling") == "Staff Sling"
    assert shop["buy-gear"].fields[0].parse_value("eel trap") == "Eel Trap"


def test_pack_with_unknown_skill_is_rejected():
    with pytest.raises(BadFileError, match="line 5: There is no skill “slung”"):
        read_pack(parse_document(HOMEBREW.replace(b"skill: sling", b"skill: slung")), GAME)
