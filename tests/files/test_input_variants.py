"""Every kind of file of every game tolerates variant spellings and encodings, and reports typos."""

import json
import re
import unicodedata

import pytest
import yaml

from tablekeep.files.documents import BadFileError
from tests.support.files import FILE_TEXTS, load_file

for_each_file = pytest.mark.parametrize(("game", "kind"), FILE_TEXTS)

KEY_PATTERN = r"(?<![\w/’-])([A-Za-z][A-Za-z-]*)(?=:)"
SIDE_NAMES = ("party", "raiders", "wild", "rivals")
NAME_PATTERN = (
    "Die Hard|Rope Use|Leather Armour|Footman’s Mace|Gifted human|Short sword|Herb Lore|Wolf"
)


def transform_keys(transform):
    return lambda text: re.sub(
        KEY_PATTERN, lambda match: match[0] if match[0] in SIDE_NAMES else transform(match[0]), text
    )


def transform_names(transform):
    return lambda text: re.sub(
        f"{NAME_PATTERN}|Polearm|Mental|Blinded", lambda match: transform(match[0]), text
    )


def convert_to_json(text, **style):
    return json.dumps(yaml.safe_load(text), **style)


INPUT_VARIANTS = {
    "keys in capitals": transform_keys(str.upper),
    "keys in lower case": transform_keys(str.lower),
    "keys with spaces": transform_keys(lambda key: key.replace("-", " ").title()),
    "keys with underscores": transform_keys(lambda key: key.replace("-", "_")),
    "names in capitals": transform_names(str.upper),
    "names with hyphens": transform_names(lambda name: name.lower().replace(" ", "-")),
    "the game in capitals": lambda text: text[:16].upper() + text[16:],
    "armor": lambda text: text.replace("rmour", "rmor"),
    "defense": lambda text: text.replace("defence", "defense"),
    "DEX": lambda text: text.replace("dexterity", "DEX"),
    "Dexterity": lambda text: text.replace("DEX", "Dexterity"),
    "a straight apostrophe": lambda text: text.replace("’", "'"),
    "CRLF and a UTF-8 BOM": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "CRLF and UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "quoted numbers": lambda text: re.sub(r"(?<=: )(\d+)(?=[,}\n])", r'"\1"', text),
    "10P": lambda text: re.sub(r"(money|cost): 10\b", r"\1: 10P", text)
    if "arple" in text
    else text,
    "one item without a list": lambda text: re.sub(r"\[([^],{]+|\{.*\})\]", r"\1", text),
    "JSON": lambda text: convert_to_json(text, indent=2),
    "JSON on one line": lambda text: convert_to_json(
        text, separators=(",", ":"), ensure_ascii=False
    ),
    "JSON with tabs and a BOM": lambda text: convert_to_json(text, indent="\t").encode("utf-8-sig"),
}


@pytest.mark.parametrize("variant", INPUT_VARIANTS)
def test_input_variant_loads_like_the_original(variant):
    variant_texts = {
        file_id: INPUT_VARIANTS[variant](original) for file_id, original in FILE_TEXTS.items()
    }
    changed = {
        file_id: text for file_id, text in variant_texts.items() if text != FILE_TEXTS[file_id]
    }
    assert len(changed) >= 2
    for (game, kind), text in changed.items():
        assert load_file(kind, text) == load_file(kind, FILE_TEXTS[game, kind]), (game, kind)


@for_each_file
def test_empty_key_equals_omitted_key(game, kind):
    original = load_file(kind, FILE_TEXTS[game, kind])
    model_class = {"pack": original.game.pack}.get(kind, original.game.character_file)
    absent = [
        key for key in model_class.model_fields if f"\n{key}:" not in f"\n{FILE_TEXTS[game, kind]}"
    ]
    empty = "packs:\n" if kind == "encounter" else "".join(f"{key}:\n" for key in absent)
    assert load_file(kind, FILE_TEXTS[game, kind] + empty) == original


def test_empty_nested_key_equals_omitted_key():
    for file_id, anchor_text, empty_key in [
        (("arple", "character"), "Rope Use: 1", ", Climb: "),
        (("arple", "npc"), "health: 17", ", attack: "),
        (("arple", "encounter"), "count: 4", ", creature: "),
        (("arple", "encounter"), "[brenna.yaml]", "\n  bystanders:"),
        (("arple", "pack"), "rating: 1", ", spikes: "),
        (("arple", "pack"), "name: Lurker", ", about: , traits: "),
        (("arkana", "character"), "Herb Lore: 40", ", Riding: "),
        (("arkana", "pack"), "DEX: 5", ", STR: "),
        (("apprentice", "character"), "In a ditch.", ", master: "),
    ]:
        modified = FILE_TEXTS[file_id].replace(anchor_text, anchor_text + empty_key)
        _, kind = file_id
        assert load_file(kind, modified) == load_file(kind, FILE_TEXTS[file_id]), modified


@for_each_file
@pytest.mark.parametrize("name", ["No", "007", "1.50", "True", "Null", "d’Évreux"])
def test_name_is_not_coerced_to_another_type(game, kind, name):
    assert load_file(kind, FILE_TEXTS[game, kind].replace("Grum", name)).name == name


@for_each_file
def test_text_is_normalised_to_nfc(game, kind):
    modified = FILE_TEXTS[game, kind].replace("Grum", unicodedata.normalize("NFD", "Zoë"))
    assert load_file(kind, modified).name == unicodedata.normalize("NFC", "Zoë")


def list_error_lines(kind, text):
    with pytest.raises(BadFileError) as exc_info:
        load_file(kind, text)
    return str(exc_info.value).splitlines()


def get_line_at(text, offset):
    return text.count("\n", 0, offset) + 1


@for_each_file
def test_misspelt_key_is_reported_with_line_and_suggestion(game, kind):
    text = FILE_TEXTS[game, kind]
    key_matches = [
        match
        for match in re.finditer(KEY_PATTERN, text)
        if match[0] not in (*SIDE_NAMES, "Lore", "Use")
    ]
    for key in key_matches:
        misspelt = key[0] + key[0][-1]
        errors = list_error_lines(kind, text[: key.start()] + misspelt + text[key.end() :])
        location = f"f.yaml, line {get_line_at(text, key.start())}: "
        hint = f"“{misspelt}”. Did you mean “{key[0]}”?"
        assert len(errors) == 1, errors
        assert errors[0].startswith(location), (misspelt, errors)
        assert errors[0].endswith(hint), (misspelt, errors)


@for_each_file
def test_duplicate_key_is_reported_with_line(game, kind):
    text = FILE_TEXTS[game, kind]
    pairs = list(re.finditer(r"(?<=[{,] )[\w-]+: \w+(?=[,}])|(?<={)[\w-]+: \w+(?=[,}])", text))
    assert pairs
    for pair in pairs:
        for duplicate in (pair[0], pair[0].swapcase()):
            errors = list_error_lines(
                kind, f"{text[: pair.end()]}, {duplicate}{text[pair.end() :]}"
            )
            location = f"f.yaml, line {get_line_at(text, pair.start())}: "
            assert errors[0].startswith(location), (duplicate, errors)
            assert errors[0].endswith("is given twice."), (duplicate, errors)


@pytest.mark.parametrize(
    ("game", "kind", "canonical"),
    [
        ("arple", "character", "Rope Use"),
        ("arple", "character", "Die Hard"),
        ("arple", "character", "Footman’s Mace"),
        ("arple", "character", "Leather Armour"),
        ("arple", "npc", "Die Hard"),
        ("arple", "pack", "Polearm"),
        ("arple", "pack", "Footman’s Mace"),
        ("arkana", "character", "Gifted human"),
        ("arkana", "character", "Mental"),
        ("arkana", "character", "Short sword"),
        ("arkana", "npc", "Blinded"),
        ("arkana", "encounter", "Wolf"),
        ("arkana", "pack", "Short sword"),
        ("apprentice", "character", "apprentice"),
    ],
)
def test_misspelt_name_is_reported_with_line_and_suggestion(game, kind, canonical):
    text = FILE_TEXTS[game, kind]
    error = list_error_lines(kind, text.replace(canonical, canonical[:2] + canonical[3:]))[0]
    assert error.startswith(f"f.yaml, line {get_line_at(text, text.index(canonical))}: ")
    assert f"Did you mean “{canonical}”?" in error


def test_duplicate_item_or_side_is_reported_at_second_occurrence():
    pack = FILE_TEXTS["arple", "pack"].replace(
        "creatures:", "  - {name: OILSKINS, rating: 2}\ncreatures:"
    )
    assert list_error_lines("pack", pack) == ["f.yaml, line 8: “OILSKINS” is given twice."]
    encounter = FILE_TEXTS["arple", "encounter"] + "  Party: [pell.yaml]\n"
    assert list_error_lines("encounter", encounter) == ["f.yaml, line 8: “Party” is given twice."]


@pytest.mark.parametrize("game", ["arple", "arkana", "apprentice"])
@pytest.mark.parametrize(
    ("actual_kind", "expected_kind"),
    [("pack", "character"), ("character", "pack"), ("encounter", "character")],
)
def test_wrong_document_kind_is_named_in_error(game, actual_kind, expected_kind):
    (error,) = list_error_lines(expected_kind, FILE_TEXTS[game, actual_kind])
    assert re.search(
        f"This is an? .*{actual_kind}, and a .*{expected_kind} is expected here", error
    )


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("```yaml\n{}```\n", "line 1: Take out the lines with ```"),
        ("{}notes:\u00a0Hello\n", "line 9: There is a non-breaking space"),
    ],
)
def test_paste_artefact_is_named_in_error(template, expected):
    text = template.format(FILE_TEXTS["arple", "character"])
    assert expected in list_error_lines("character", text)[0]


def test_wrongly_inferred_key_causes_no_second_error():
    with pytest.raises(BadFileError) as exc_info:
        load_file("character", FILE_TEXTS["arple", "character"] + "remarks: checked\n")
    (error,) = exc_info.value.problems
    assert error.message.startswith("There is no key “remarks”.")
