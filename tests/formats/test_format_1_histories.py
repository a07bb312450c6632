"""Migrated tables undo, redo and continue as they did in format 1.

The files in `1-histories` were written by the release at commit ddfa6bf, and are never regenerated.
Each JSON file has what that release read from its table: when `opened`, after each Redo (`redone`),
and then after each Undo (`undone`). `continued` is the result of taking the open second try and
giving every question its first answer, with the dice of `get_middle_face`.
"""

import shutil

import pytest

from tablekeep.table import Table
from tests.formats.format_1_mapping import REQUEST_KINDS, translate_snapshot
from tests.formats.generate import FIXTURES_DIRECTORY, serialize_table
from tests.formats.snapshots import assert_contains, read_snapshot

HISTORY_NAMES = sorted(path.stem for path in FIXTURES_DIRECTORY.glob("1-histories/*.sqlite"))


@pytest.fixture
def table(name, tmp_path):
    path = shutil.copy(FIXTURES_DIRECTORY / f"1-histories/{name}.sqlite", tmp_path)
    with Table.open(path) as opened:
        yield opened


@pytest.fixture
def snapshots(name):
    return read_snapshot(f"1-histories/{name}")


def get_middle_face(sides):
    return (sides + 1) // 2


def assert_matches(table, snapshot):
    assert_contains(serialize_table(table), translate_snapshot(snapshot))


def test_fixtures_have_an_item_in_each_of_the_six_queues():
    snapshots = (read_snapshot(f"1-histories/{name}") for name in HISTORY_NAMES)
    states = [snapshot["opened"]["world"]["state"] for snapshot in snapshots]
    assert [queue for queue in REQUEST_KINDS if not any(s.get(queue) for s in states)] == []


@pytest.mark.parametrize("name", HISTORY_NAMES)
def test_world_and_logs_are_preserved(table, snapshots):
    assert_matches(table, snapshots["opened"])


@pytest.mark.parametrize("name", ["closed-second-try", "mid-action-question", "redo", "second-try"])
def test_redo_and_undo_pass_through_the_same_worlds(table, snapshots):
    for snapshot in snapshots["redone"]:
        table.redo()
        assert_matches(table, snapshot)
    assert table.history.redo_target is None
    worlds = []
    for snapshot in snapshots["undone"]:
        worlds.append(table.history.world)
        table.undo()
        assert_matches(table, snapshot)
    assert table.history.undo_target is None
    for world in reversed(worlds):
        table.redo()
        assert table.history.world == world


@pytest.mark.parametrize("name", ["mid-action-question", "second-try"])
def test_open_question_or_second_try_has_the_same_result(table, snapshots):
    table.random_face = get_middle_face
    line_count = len(table.log(count=-1))
    if not table.pending:
        table.retry_roll(table.history.retries[-1].key)
    while table.pending:
        table.answer(table.pending.question.answers[0].value)
    actual, expected = serialize_table(table), translate_snapshot(snapshots["continued"])
    del actual["logs"]["gm"][:line_count]
    for request in expected["world"]["state"]["requests"]:
        request.pop("id", None)  # New requests no longer take their ids from a counter.
    for data in (actual, expected):
        data["world"]["state"]["requests"].sort(key=lambda request: request["kind"])
    assert_contains(actual, expected)


@pytest.mark.parametrize("name", ["closed-second-try"])
def test_closed_second_try_stays_closed(table):
    assert table.history.retries == ()


@pytest.mark.parametrize("name", ["scenes"])
def test_undo_passes_over_a_players_token_move(table, snapshots):
    table.redo()
    assert_matches(table, *snapshots["redone"])
    table.undo()
    scenes = table.history.world.scenes
    table.undo()
    assert "Moss" not in [character.name for character in table.state.characters]
    assert table.history.world.scenes == scenes
    table.undo()
    # The fifth Undo of format 1 removed the tokens, and so drops the move.
    for snapshot in snapshots["undone"][4:]:
        table.undo()
        assert_matches(table, snapshot)


@pytest.mark.parametrize("name", ["late-amendment"])
def test_amendment_after_an_unlogged_action_is_redone_and_undone(table, snapshots):
    """Twice: a rename, a new map picture, and an amendment of the rename. Three are undone."""
    for _ in snapshots["redone"]:
        table.redo()
    assert_matches(table, snapshots["redone"][-1])
    for index, snapshot in enumerate(snapshots["undone"]):
        table.undo()
        # Each rename now follows its picture, so only the world between those two differs.
        if index not in (1, 4):
            assert_matches(table, snapshot)
    assert table.history.undo_target is None
