"""The rules reference, through `tablekeep rules`, over HTTP and in the docs."""

import json
import weakref
from dataclasses import replace

import pytest
from click.testing import CliRunner

from tablekeep.cli import main
from tablekeep.files.game_registry import build_rules_context, find_game, load_builtin_content
from tablekeep.reference import build_reference
from tablekeep.table.data_directory import Shelf
from tablekeep.table.model.world import PackReference
from tablekeep.table.storage.world_store import write_world
from tests.support.server import Server
from tests.support.tables import PROJECT_ROOT

GAMES = "arple", "arkana", "apprentice"
PACK_TEXT = """
game: arple
name: Cheese
skills: [{name: Cheesemaking, cost: 1}]
reference:
  - {name: Rinds, chapter: Dairy, rules: [{house: "Never *eat* a <b>rind</b> | ever."}]}
"""


def invoke_rules(*arguments):
    arguments = ["rules", *map(str, arguments)]
    return CliRunner(mix_stderr=False).invoke(main, arguments, catch_exceptions=False)


def list_entries(*arguments):
    return json.loads(invoke_rules(*arguments, "--json").stdout)["entries"]


@pytest.mark.parametrize("game", GAMES)
def test_rules_docs_equal_command_output(game):
    page = (PROJECT_ROOT / "docs" / "rules" / f"{game}.md").read_text(encoding="utf-8")
    failure_hint = f"Run: tablekeep rules {game} --markdown > docs/rules/{game}.md"
    assert page == invoke_rules(game, "--markdown").stdout, failure_hint


@pytest.mark.parametrize(
    ("game", "authors"),
    [
        ("arple", ["Altin Gavranovic"]),
        ("arkana", ["J.K. Wykowski", "Trey Coonrod"]),
        ("apprentice", ["Jonathan Palmer"]),
    ],
)
def test_output_credits_authors_and_explains_rule_sources(game, authors):
    output = " ".join(invoke_rules(game).stdout.split())
    assert all(author in output for author in authors)
    assert "unofficial" in output
    assert "Ruling: The book is unclear" in output


@pytest.mark.parametrize("game", GAMES)
def test_every_topic_is_listed_with_its_table(game):
    topics = load_builtin_content(find_game(game)).reference
    has_table = {entry["name"]: entry["table"] is not None for entry in list_entries(game)}
    assert has_table == {topic.name: bool(topic.table) for topic in topics.values()}


def test_each_paragraph_keeps_its_rule_source():
    harm = list_entries("apprentice", "harm")[0]
    assert harm["name"] == "Harm"
    assert [passage["standing"] for passage in harm["passages"]] == ["book", "ruling"]


def test_search_matches_normalised_word_prefixes():
    assert list_entries("arple", "ARMOR")[0]["name"] == "Armour"
    assert list_entries("apprentice", "togeth", "work")[0]["name"] == "Working together"


def test_search_filters_table_rows():
    tables = [entry["table"] for entry in list_entries("arple", "scale", "mail") if entry["table"]]
    assert ["Scale Mail"] in [[row[0] for row in table["rows"]] for table in tables]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [(["arpel"], "Did you mean “arple”?"), (["apprentice", "spels"], "Did you mean “Spells”?")],
)
def test_no_match_is_an_error_with_suggestion(arguments, expected):
    result = invoke_rules(*arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    assert expected in result.stderr


def test_homebrew_appears_in_tables_and_names_its_pack(tmp_path):
    (pack := tmp_path / "cheese.yaml").write_text(PACK_TEXT)
    page = invoke_rules("arple", "--pack", pack, "--markdown").stdout
    assert "| Cheesemaking |" in page
    assert "Homebrew, from the pack “Cheese”." in page
    assert r"- **House:** Never \*eat\* a \<b\>rind\</b\> \| ever." in page


def create_table_with_homebrew(data_directory):
    table_id, table = Shelf(data_directory).create("arple", "Test", {})
    with table:
        pack_reference = PackReference(
            "Cheese", table.uploads.add_upload("gm", "cheese.yaml", PACK_TEXT.encode())
        )
        with table.database.open_transaction() as connection:
            write_world(connection, replace(table.history.world, packs=(pack_reference,)))
    return table_id


def test_only_table_reference_requires_a_key(tmp_path):
    table_id = create_table_with_homebrew(tmp_path)
    with Server(tmp_path) as server:

        def search_reference(path, key):
            response = server.send_http_request("GET", f"api/{path}?words=rinds", key)
            return response.json().get("topics", response.status_code)

        assert search_reference("rules/arple", "") == []
        assert search_reference(f"tables/{table_id}/rules", "") == 403
        assert [
            entry["pack"] for entry in search_reference(f"tables/{table_id}/rules", server.host_key)
        ] == ["Cheese"]
        assert search_reference("rules/nothing", "") == 400


def test_cached_reference_does_not_keep_its_content_alive():
    game = find_game("apprentice")
    context = build_rules_context(game)
    reference = build_reference(game, context)
    assert build_reference(game, context) is reference
    assert reference.filter_entries("fate").topics
    weak_references = weakref.ref(context), weakref.ref(reference)
    del context, reference
    assert [get_value() for get_value in weak_references] == [None, None]
