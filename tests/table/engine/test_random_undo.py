"""Compares undo and redo with a list of snapshots, over random actions and restarts."""

from contextlib import suppress
from dataclasses import replace

import pytest

from tablekeep.errors import TablekeepError
from tablekeep.table import Choice, Table
from tablekeep.table.engine.offer_registry import list_all_offers
from tests.support import bots
from tests.support.tables import TableDriver


def make_random_choice(driver, actor, amending=False):
    """Choose among all of the GM's offers, including those for maps and documents."""
    offers = list(list_all_offers(driver.table.vantage(amending=amending), actor))
    offer = driver.rng.choice(offers[:6] if driver.rng.random() < 0.3 else offers)
    values = {field.name: bots.make_random_value(field, driver.rng) for field in offer.fields}
    return Choice(offer.id, actor, values, override=driver.rng.random() < 0.2)


def take_mixed_step(driver):
    table, rng = driver.table, driver.rng
    actor_id, sample = rng.choice(["", *(c.id for c in table.state.characters)]), rng.random()
    if sample < 0.2 and (last_action := table.history.amend_target):
        table.amend_action(make_random_choice(driver, last_action.choice.actor, amending=True))
    elif sample < 0.35:
        table.take("move-token", actor_id, x=rng.randrange(9), y=rng.randrange(9))
    elif sample < 0.4:
        table.take("new-note", title="Plot")
    elif sample < 0.45:
        table.add_pack({"name": rng.choice("AB"), "about": str(sample)})
    elif sample < 0.6:
        table.submit_choice(make_random_choice(driver, actor_id))
    elif table.pending:
        table.answer(rng.choice(table.pending.question.answers).value)
    elif sample < 0.8 and (retries := table.history.retries):
        table.retry_roll(rng.choice(retries).key)
    elif choices := list(bots.list_open_choices(driver, secondary=False)):
        seat, actor, offer = rng.choice(choices)
        values = {field.name: bots.make_random_value(field, rng) for field in offer.fields}
        table.submit_choice(Choice(offer.id, actor, values), seat)


def get_undoable_state(driver):
    action_lines = [line for line in driver.table.log(count=-1) if line.kind == "action"]
    active_line_ids = [
        line.id
        for line in action_lines
        if not line.undone and line.id not in driver.permanent_line_ids
    ]
    # Writing is outside undo, so a written page counts only once the GM has changed its status.
    world = driver.table.history.world
    driver.written_ids |= {page.id for page in world.pages if page.id == page.public_id}
    statuses = {
        page.id: status
        for page in world.pages
        if (status := (page.public, page.seats, page.quest)) != (bool(page.evening_end), (), "")
        or page.id not in driver.written_ids
    }
    return (replace(world, pages=()), statuses), active_line_ids


def reopen_table(driver):
    old_table = driver.table
    expected = driver.serialize_views("gm"), driver.serialize_views("Ann"), old_table.history.world
    old_table.close()
    driver.table = Table.open(old_table.database.path)
    driver.table.random_face, driver.table.clock = old_table.random_face, old_table.clock
    assert (
        driver.serialize_views("gm"),
        driver.serialize_views("Ann"),
        driver.table.history.world,
    ) == expected


@pytest.mark.parametrize("game", ["apprentice", "arkana", "arple"])
@pytest.mark.parametrize("seed", range(2))
def test_undo_and_redo_restore_every_recorded_snapshot(game, seed, tmp_path):
    driver = TableDriver(game, seed=seed, path=tmp_path / "table.sqlite")
    driver.permanent_line_ids, driver.written_ids = set(), set()
    bots.seat_players(driver)
    driver.take_offer(None, "new-scene", name="Yard")
    driver.take_offer(None, "grid:yard")
    driver.take_offer(None, "show-scene:yard")
    snapshots, index = [get_undoable_state(driver)], 0
    for step in range(120):
        sample, previous_action = driver.rng.random(), driver.table.history.undo_target
        if sample < 0.12 and index:
            driver.undo_action()
            index -= 1
        elif sample < 0.4 and index < len(snapshots) - 1:
            driver.redo_action()
            index += 1
        else:
            with suppress(TablekeepError):
                take_mixed_step(driver)
            if (current_action := driver.table.history.undo_target) == previous_action:
                driver.permanent_line_ids |= set(get_undoable_state(driver)[1]) - set(
                    snapshots[index][1]
                )
            else:
                index += current_action.id != previous_action.id
                snapshots[index:] = [get_undoable_state(driver)]
        assert get_undoable_state(driver) == snapshots[index]
        if step % 40 == 39:
            reopen_table(driver)
    for snapshot in reversed(snapshots[:index]):
        driver.undo_action()
        assert get_undoable_state(driver) == snapshot
    assert index > 20
    assert {page.id for page in driver.table.history.world.pages} == driver.written_ids
    driver.table.close()
