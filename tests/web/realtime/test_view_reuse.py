"""Views that share and reuse their parts equal views that are built from nothing."""

import json
from collections import Counter
from contextlib import suppress
from functools import partial

import pytest

from tablekeep.cache_scope import CacheScope
from tablekeep.errors import TablekeepError
from tablekeep.table import Table
from tablekeep.table.storage.database import TableDatabase
from tablekeep.table.storage.serialization import encode_json
from tablekeep.table.views.table_view import Subscription, build_view
from tablekeep.web.realtime.connection import ClientConnection
from tablekeep.web.realtime.table_session import HandlerResult, TableSession
from tests.support.random_dungeon import create_random_dungeon, take_dungeon_step
from tests.support.view_patch import apply_patch


def take_step(driver):
    """Take a step of play, or change something else that a view is derived from."""
    rng, friend_id = driver.rng, driver.friend
    x, y = rng.randint(1, 12), rng.randint(1, 6)
    edits = {
        "lay fog": partial(driver.take_offer, None, "lay-fog:keep", left=x, top=y),
        "lift fog": partial(driver.take_offer, None, "lift-fog:keep", left=x // 2),
        "wall": partial(driver.take_offer, None, "add-wall:keep", points=f"{x},{y} {x},{y + 1}"),
        "light": partial(driver.take_offer, None, "add-light:keep", at=f"{x},{y}", radius=2),
        "draw": partial(driver.take_offer, None, "draw:keep", points=f"1,1 {x},{y}"),
        "friend": partial(driver.take_offer, friend_id, "move-token", x=x, y=y),
        "give": partial(driver.take_offer, friend_id, "give", to=rng.choice(["Ann", "Bo"])),
    }
    if rng.random() < 0.6:
        return take_dungeon_step(driver)
    edits[kind := rng.choice(list(edits))]()
    return kind


def build_views_from_nothing(table, connections):
    """Return each view as JSON data, from a copy of `table` that shares no object with it."""
    database = TableDatabase(None, create=True)
    table.database.connection.backup(database.connection)
    with Table(database) as copy:
        builders = [partial(build_view, copy, c.seat, c.subscription) for c in connections]
        return [json.loads(encode_json(CacheScope().run_function(build))) for build in builders]


@pytest.mark.parametrize(("game", "seed"), [("arple", 0), ("arple", 2), ("arkana", 1)])
def test_patched_views_equal_views_built_from_nothing(game, seed):
    driver = create_random_dungeon(game, seed)
    driver.take_offer(None, "ready-made", seat="Bo")
    driver.friend = driver.state.party[-1].id
    session = TableSession("table", driver.table, "host", None, None)
    session.connections = [
        ClientConnection("", driver.get_seat_id(name)) for name in ("Bo", "gm", "Ann", "screen")
    ]
    session.connections[1].subscription = Subscription(driver.hero, selected_id=driver.hero)
    client_views, step_counts = {}, Counter()

    def play_step():
        with suppress(TablekeepError):
            step_counts[take_step(driver)] += 1
        return HandlerResult(None, changed=True)

    for _ in range(50):
        run_handler = partial(session.run_handler, None, "", play_step)
        for connection, text in session.cache_scope.run_function(run_handler)[1]:
            if text:
                update = json.loads(text)
                patched = apply_patch(client_views.get(connection, {}), update["patch"] or {})
                client_views[connection] = update["view"] or patched
        expected_views = build_views_from_nothing(driver.table, session.connections)
        for connection, expected in zip(session.connections, expected_views, strict=True):
            assert {name: client_views[connection][name] for name in expected} == expected
    assert step_counts.keys() >= {"move", "door", "friend", "lay fog"}
