"""Any text in any text field of a character, an encounter or a pack is equal after saving."""

import json
import random
from dataclasses import replace
from unicodedata import normalize

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablekeep import Table, TablekeepError
from tablekeep.files.characters import write_character
from tablekeep.files.documents import BadFileError, parse_document, write_document
from tablekeep.files.encounters import build_encounter, write_encounter
from tablekeep.files.game_registry import find_game, load_builtin_content
from tablekeep.files.packs import read_pack, write_pack
from tablekeep.rules.words import normalize_name
from tablekeep.table import saving
from tablekeep.table.engine.offer_registry import list_main_offers, list_secondary_offers
from tests.support.files import FILE_TEXTS, load_file

GAMES = ["apprentice", "arkana", "arple"]
FRAGMENTS = [
    *"a1 ?:-#,[]{}'\"!&*|>%@`\\\n\r\t=~.\x00\x1c\x7f\x85\xa0\u2028\ufeff\ufffe🎲李",
    *("Brave? Not really.", ": ", " #", "- ", "---", "...", "<<", "null", "No", "007", "1e3"),
    *("e\u0301", "\\ud83c\\udfb2", "\n\n", "\n  ", "2024-01-01", "long " * 14),
]


def generate_text(rng):
    return "".join(rng.choices(FRAGMENTS, k=rng.randint(1, 5)))


def generate_name(rng):
    """Return a text that is valid as a name. The number keeps it distinct from other names."""
    parts = [generate_text(rng)[:50], str(rng.randrange(10**6))]
    return "".join(parts if rng.random() < 0.8 else reversed(parts))


def build_character(game, rng):
    document = parse_document(FILE_TEXTS[game, "character"].encode()) | {"name": generate_name(rng)}
    if game == "apprentice":
        keys = "temperament", "appearance", "first-meeting", "master", "family", "dark-arts"
        return document | {
            "answers": {key: generate_text(rng) for key in rng.sample(keys, rng.randint(1, 6))},
            "details": [generate_text(rng), generate_text(rng)],
            "why-out": generate_text(rng),
        }
    if game == "arkana":
        return document | {
            "skills": {generate_name(rng): 40},
            "carrying": [{"name": generate_name(rng), "weight": 0.5}],
            "notes": generate_text(rng),
        }
    return document | {
        "advancement": {"traits": [{"Mutation": {"detail": generate_name(rng), "cost": 1}}]},
        "gear": {generate_name(rng): 2},
        "notes": generate_text(rng),
    }


def build_pack(game, rng):
    """Return a pack with a renamed copy of one item from each of the game's catalogues."""
    character = build_character(game, rng)
    document = {"game": game, "name": generate_name(rng), "about": generate_text(rng)}
    for kind, catalogue in load_builtin_content(find_game(game)).catalogues.items():
        if catalogue and kind not in ("adventures", "reference"):
            item = next(iter(catalogue.values()))
            about = {"about": generate_text(rng)} if hasattr(item, "about") else {}
            document[kind] = [item.as_document | {"name": generate_name(rng)} | about]
    scene = {
        "name": generate_name(rng),
        "read-aloud": generate_text(rng),
        "notes": generate_text(rng),
        "handouts": [{"name": generate_name(rng), "text": generate_text(rng)}],
    }
    rules = [generate_text(rng), {"ruling": generate_text(rng)}]
    return document | {
        "characters": [character | {"about": generate_text(rng)}],
        "tables": [{"name": generate_name(rng), "entries": [generate_text(rng)]}],
        "adventures": [
            {"name": generate_name(rng), "introduction": generate_text(rng), "scenes": [scene]}
        ],
        "reference": [{"name": generate_name(rng), "chapter": generate_name(rng), "rules": rules}],
    }


def load_pack(game, text):
    return read_pack(parse_document(text.encode()), find_game(game))


@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=3), max_size=5))
def test_text_round_trips_in_every_yaml_position(fragments):
    text = normalize("NFC", "".join(fragments))
    document = {"value": text, "list": [text, text], "map": {text: text}}
    document["nested"] = [text, {text: {text: [text]}}]
    assert parse_document(write_document(document).encode()) == document


@pytest.mark.parametrize("game", GAMES)
def test_character_round_trips(game):
    rng = random.Random(0)
    for _ in range(100):
        original = load_file("character", json.dumps(build_character(game, rng)))
        text = write_character(original.characters[0], original.game, original.context)
        assert load_file("character", text) == original, text


@pytest.mark.parametrize("game", GAMES)
def test_encounter_round_trips(game):
    rng = random.Random(0)
    for _ in range(30):
        single = {"character": build_character(game, rng), "group": generate_name(rng)}
        group = {"character": build_character(game, rng), "count": 2}
        sides = {generate_name(rng): [single], generate_name(rng): [group]}
        document = {"game": game, "name": generate_name(rng), "sides": sides}
        original = load_file("encounter", json.dumps(document))
        encounter = build_encounter(
            original.characters, original.name, original.game, original.context
        )
        text = write_encounter(encounter)
        assert load_file("encounter", text) == original, text


@pytest.mark.parametrize("game", GAMES)
def test_pack_round_trips(game):
    rng = random.Random(0)
    for _ in range(20):
        original = load_pack(game, json.dumps(build_pack(game, rng)))
        text = write_pack(original)
        loaded = load_pack(game, text)
        assert (loaded.name, loaded.about) == (original.name, original.about), text
        assert loaded.as_document == original.as_document, text


def generate_field_text(field, rng):
    if rng.random() < 0.8:
        return generate_text(rng)
    return "line\n" * 150 if field.kind == "prose" else "x" * rng.choice([80, 200])


def take_offers_with_text(table, rng):
    """Take each offer that has a text field, and return the ids of those that were accepted."""
    accepted_ids = []
    for character in (None, *table.state.characters):
        seat_context = table.vantage()
        for offer in [
            *list_main_offers(seat_context, character),
            *list_secondary_offers(seat_context, character),
        ]:
            values = {
                field.name: generate_field_text(field, rng)
                for field in offer.fields
                if field.kind in ("text", "prose") and (not field.default or rng.random() < 0.7)
            }
            if "trait" in (field.name for field in offer.fields):
                values["trait"] = "Mutation"
            if values and not offer.id.startswith("new-item"):
                try:
                    table.take(offer.id, character.id if character else "", **values)
                except TablekeepError:
                    continue
                accepted_ids.append(offer.id)
                while table.pending:
                    table.answer(table.pending.usual)
    return accepted_ids


def get_texts(table):
    """Return each character's texts. Saving merges sides whose names are equal when normalised."""
    keys = "notes answers details why_out traits skills gear carrying".split()
    return {
        (character.name, normalize_name(character.side), character.group): [
            getattr(character, key, None) for key in keys
        ]
        for character in table.state.characters
    }


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(8))
def test_text_entered_through_offers_round_trips(game, seed):
    rng = random.Random(seed)
    table, reloaded = Table.create(game), Table.create(game)
    table.seed(seed)
    table.add(parse_document(FILE_TEXTS[game, "character"].encode()))
    assert take_offers_with_text(table, rng)
    reloaded.add(parse_document(saving.encounter_file(table.vantage()).encode()), override=True)
    assert get_texts(reloaded) == get_texts(table)


@pytest.mark.parametrize("game", GAMES)
def test_item_is_unchanged_by_submitting_its_form_unedited(game):
    rng = random.Random(0)
    for _ in range(4):
        document = build_pack(game, rng)
        document["tables"][0]["entries"].append(f"one{rng.choice('\r\x85\u2028')}two")
        pack, table = load_pack(game, json.dumps(document)), Table.create(game)
        table.add_pack(pack)
        for kind in ("tables", "reference"):
            (item,) = pack.catalogues[kind].values()
            table.take(f"edit-item:{kind}:{item.name}")
            assert table.vantage().context.content.catalogues[kind][item.name] == item


def test_longest_side_and_numbered_name_round_trip():
    table = Table.create("arple")
    table.add("x" * 80 + " x2: health 9", side="s" * 200)
    loaded = load_file("encounter", saving.encounter_file(table.vantage())).characters
    assert loaded == [replace(character, id="") for character in table.state.characters]


def test_flow_scalars_saved_by_version_0_1_are_loaded():
    text = FILE_TEXTS["apprentice", "character"].replace("In a ditch.", "Brave? Not really.")
    (apprentice,) = load_file("character", text.replace("A toad", "What?, Tea at 4:30")).characters
    assert apprentice.answers == {"first-meeting": "Brave? Not really."}
    assert apprentice.details == ("What?", "Tea at 4:30")


def test_leading_indicator_is_quoted():
    assert write_document({"details": ["?why", ":-)"]}) == "details: ['?why', ':-)']\n"


def test_flow_pair_without_a_space_keeps_its_value():
    canonical_text = FILE_TEXTS["arple", "character"]
    assert load_file("character", canonical_text.replace("Use: 1", "Use:1")) == load_file(
        "character", canonical_text
    )


def test_control_character_is_reported_with_its_line():
    with pytest.raises(BadFileError, match=r"line 2: The control character U\+0007"):
        parse_document(b"game: arple\nname: \x07\n")


def test_name_of_separator_characters_is_rejected():
    with pytest.raises(BadFileError, match="line 2: “name”: This cannot be empty"):
        load_file("character", FILE_TEXTS["arple", "npc"].replace("Grum", '"\\x1c"'))


def test_document_too_large_to_load_is_not_written():
    with pytest.raises(BadFileError, match="the limit for loading is 2,000,000"):
        write_document({"notes": ["x" * 20_000] * 101})


def test_unpaired_surrogate_is_rejected():
    table = Table.create("arple")
    table.add("Wolf")
    with pytest.raises(TablekeepError, match="Name: .* unpaired surrogate"):
        table.take("rename", "Wolf", name="Wolf \ud83c")
