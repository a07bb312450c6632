"""Tactics in character files and in the homebrew form."""

import pytest

from tablekeep import BadFileError
from tablekeep.files.characters import build_character_document, read_character
from tablekeep.files.game_registry import build_rules_context, find_game
from tablekeep.files.item_forms import build_item_forms
from tablekeep.rules.fields import validate_values
from tablekeep.rules.tactics import Tactics


@pytest.fixture(params=["arple", "arkana"])
def game(request):
    return find_game(request.param)


def read_npc(game, **tactics):
    document = {"game": game.name, "name": "Hound", "npc": {"health": 9}, "tactics": tactics}
    return read_character(document, game, build_rules_context(game))


def test_tactics_round_trip_without_defaults(game):
    loaded = read_npc(game, style="Hold", target="nearest", doors="cannot")
    assert loaded.character.tactics == Tactics(style="hold", doors="cannot")
    document = build_character_document(loaded.character, game, loaded.context)
    assert document["tactics"] == {"style": "hold", "doors": "cannot"}


def test_unknown_tactic_is_an_error_that_suggests_a_value(game):
    with pytest.raises(BadFileError, match="fearless"):
        read_npc(game, nerve="fearles")


def test_creature_form_writes_changed_tactics(game):
    form = build_item_forms(game)["creatures"].bind_item(build_rules_context(game).content)
    fields = form.fields
    values = {field.name: field.default for field in fields}
    tactics_fields = [field for field in fields if field.name.startswith("tactics-")]
    values |= validate_values(tactics_fields, {"tactics-nerve": "timid"})
    assert form.build_document(values)["tactics"] == {"nerve": "timid"}
