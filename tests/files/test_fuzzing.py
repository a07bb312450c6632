"""Any input either raises `BadFileError`, or loads to characters that can be rendered and saved."""

import copy
import os
from datetime import timedelta

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tablekeep.files.characters import write_character
from tablekeep.files.documents import BadFileError, parse_document
from tablekeep.files.game_registry import find_game, load_builtin_content
from tablekeep.files.json_schema import build_json_schema
from tablekeep.rules.context import GM, ViewContext
from tablekeep.sheets.standalone_page import render_page
from tablekeep.table.views import table_view
from tests.support.files import FILE_TEXTS, load_file
from tests.support.mutations import EDGE_CASE_STRINGS, iterate_collections

FUZZ_SETTINGS = settings(
    max_examples=int(os.environ.get("TABLEKEEP_FUZZ", 60)),
    derandomize=True,
    database=None,
    deadline=timedelta(seconds=10),
    suppress_health_check=list(HealthCheck),
)


def iterate_schema_keys(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
        schema = list(schema.values())
    for part in schema if isinstance(schema, list) else ():
        yield from iterate_schema_keys(part)


def list_keys_and_item_names(name):
    game = find_game(name)
    keys = {
        key
        for kind in ("pack", "encounter")
        for key in iterate_schema_keys(build_json_schema(game, kind))
    }
    names = {
        name
        for catalogue in load_builtin_content(game).rule_catalogues.values()
        for name in catalogue
    }
    return sorted(keys), sorted(names)


def load_and_render(kind, source):
    try:
        loaded = load_file(kind, source)
    except BadFileError as error:
        assert error.problems
        return
    game, context = loaded.game, loaded.context
    view_context = ViewContext(game.state(), context, GM)
    for character in loaded.characters[-2:]:
        sheet = table_view.build_standalone_sheet(view_context, game, character)
        assert render_page(sheet, game.title)
        assert write_character(character, game, context)
    if kind == "pack":
        assert game.tables(context.content) is not None


@pytest.mark.parametrize(("game", "kind"), FILE_TEXTS)
def test_mutated_document_loads_or_raises_bad_file_error(game, kind):
    original, (keys, names) = (
        parse_document(FILE_TEXTS[game, kind].encode()),
        list_keys_and_item_names(game),
    )
    text = (
        st.sampled_from(EDGE_CASE_STRINGS) | st.sampled_from([*names, *keys]) | st.text(max_size=5)
    )
    key = st.sampled_from(keys) | text
    values = st.recursive(
        text | st.none(),
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(key, inner, max_size=3),
        max_leaves=4,
    )

    @FUZZ_SETTINGS
    @given(st.data())
    def check_mutation(data):
        document = copy.deepcopy(original)
        for _ in range(data.draw(st.integers(1, 2))):
            parent = data.draw(st.sampled_from(list(iterate_collections(document))))
            child_keys = list(parent) if isinstance(parent, dict) else range(len(parent))
            mutation = data.draw(
                st.sampled_from(["change", "add", "drop"] if child_keys else ["add"])
            )
            if mutation == "drop":
                del parent[data.draw(st.sampled_from(child_keys))]
            elif mutation == "change":
                parent[data.draw(st.sampled_from(child_keys))] = data.draw(values)
            elif isinstance(parent, dict):
                parent[data.draw(key)] = data.draw(values)
            else:
                parent.append(data.draw(values))
        load_and_render(kind, document)

    check_mutation()


@FUZZ_SETTINGS
@given(st.binary(max_size=60), st.sampled_from(["character", "encounter", "pack"]))
def test_arbitrary_bytes_load_or_raise_bad_file_error(data, kind):
    load_and_render(kind, data)


YAML_SYNTAX_FRAGMENTS = [
    b"&a ",
    b"*a ",
    b"!!binary ",
    b"? ",
    b"<<: ",
    b"|\n",
    b'"\\ud800"',
    b'"\\UFFFFFFFF"',
    b"\t",
]


@settings(FUZZ_SETTINGS, max_examples=FUZZ_SETTINGS.max_examples * 5)
@given(
    st.sampled_from(list(FILE_TEXTS)),
    st.integers(0, 300),
    st.integers(0, 6),
    st.binary(max_size=3)
    | st.sampled_from([*YAML_SYNTAX_FRAGMENTS, *(bytes([byte]) for byte in b"[]{}:,-#'\"\n%")]),
)
def test_patched_file_loads_or_raises_bad_file_error(file_id, offset, deleted_count, inserted):
    original = FILE_TEXTS[file_id].encode()
    load_and_render(file_id[1], original[:offset] + inserted + original[offset + deleted_count :])
