"""A table saved in any released format loads completely, and supports play and undo."""

import shutil

import pytest

from tablekeep.table import Table
from tablekeep.table.storage import images
from tablekeep.table.storage.schema import FORMAT_VERSION
from tablekeep.table.views import table_view
from tests.formats.format_1_mapping import translate_snapshot
from tests.formats.generate import DEVICE_KEY, FIXTURES_DIRECTORY, GAMES, PACK, serialize_table
from tests.formats.scripted_tables import SCRIPTED_TABLES
from tests.formats.snapshots import assert_contains, read_snapshot
from tests.support.data_directories import execute_sql

FIXTURE_NAMES = [f"{version}/{game}" for version in range(1, FORMAT_VERSION + 1) for game in GAMES]
SCRIPTED_NAMES = [f"2/{name}" for name in SCRIPTED_TABLES]


@pytest.fixture(params=FIXTURE_NAMES)
def fixture_name(request):
    return request.param


@pytest.fixture
def table(fixture_name, tmp_path):
    with Table.open(shutil.copy(FIXTURES_DIRECTORY / f"{fixture_name}.sqlite", tmp_path)) as opened:
        yield opened


def test_fixture_loads_without_data_loss(table, fixture_name):
    snapshot = read_snapshot(fixture_name)
    expected = translate_snapshot(snapshot) if fixture_name.startswith("1/") else snapshot
    assert_contains(serialize_table(table), expected)
    assert table.seats.find_by_key(DEVICE_KEY).name == "Ann"
    assert table.vantage().context.content.tables["Weather"].entries == tuple(
        PACK["tables"][0]["entries"]
    )
    (portrait,) = table.history.world.portraits.values()
    assert images.open_image(table.uploads.get_upload(portrait).data).width > 0


def test_sql_schema_equals_that_of_a_new_table(table, tmp_path):
    new_table = Table.create(table.game.name, path=tmp_path / "new.sqlite")
    paths = table.database.path, new_table.database.path
    table.close()
    new_table.close()
    for query in (
        "SELECT type, name, tbl_name, sql FROM sqlite_master ORDER BY name",
        "PRAGMA user_version",
        "PRAGMA application_id",
        "PRAGMA auto_vacuum",
    ):
        actual, expected = (
            [" ".join(str(cell).split()) for row in execute_sql(path, query) for cell in row]
            for path in paths
        )
        assert actual == expected


@pytest.mark.parametrize("fixture_name", FIXTURE_NAMES + SCRIPTED_NAMES)
def test_every_view_and_sheet_can_be_built(table):
    for seat in ("gm", *table.seats.by_id):
        for character in table.vantage(seat).view_context.visible:
            subscription = table_view.Subscription(
                character.id, character.id, tools=True, journal=True
            )
            assert (
                table_view.build_view(table, seat, subscription).sheet.card.name == character.name
            )


def test_pending_roll_can_be_answered(table):
    first_question, line_count = table.pending, len(table.log(count=-1))
    while pending := table.pending:
        ones = " ".join("1" * int(pending.notation.partition("d")[0] or 1))
        table.answer(ones if pending.notation else pending.question.answers[0].value)
    rolls = [roll for line in table.log(count=-1)[line_count:] for roll in line.throws]
    assert (rolls[0].notation, rolls[0].is_manual) == (first_question.notation, True)


@pytest.mark.parametrize("fixture_name", FIXTURE_NAMES + SCRIPTED_NAMES)
def test_all_actions_can_be_undone_and_redone(table, fixture_name):
    world, action_count = table.history.world, 0
    while table.history.undo_target:
        table.undo()
        action_count += 1
    assert action_count > (20 if fixture_name in FIXTURE_NAMES else 5)
    assert table.state == table.game.state()
    for _ in range(action_count):
        table.redo()
    assert table.history.world == world
