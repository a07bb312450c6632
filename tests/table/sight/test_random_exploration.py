"""Seeded sessions of edits, moves, fights, undo and redo on a map with slanted walls."""

import contextlib
import math
import random

import pytest

from tablekeep.errors import TablekeepError
from tests.support.maps import add_monster, build_view, create_dungeon_driver


def take_random_step(driver, rng):
    def make_point():
        return f"{rng.uniform(0, 20):.2f},{rng.uniform(0, 10):.2f}"

    table, square = driver.table, {"x": rng.randrange(20), "y": rng.randrange(10)}
    character_id = rng.choice(driver.state.characters).id
    door_id = rng.choice(table.vantage().scene.doors).id
    hero_x, hero_y = table.vantage().scene.tokens[driver.hero]
    nearby = {"x": hero_x + rng.randint(-3, 3), "y": hero_y + rng.randint(-3, 3)}
    steps = [
        *[lambda: driver.take_offer(driver.hero, "move-token", seat="Ann", **nearby)] * 4,
        *[lambda: table.take("move-token", character_id, **square)] * 2,
        lambda: driver.take_offer(driver.hero, "use-door", seat="Ann"),
        lambda: table.take("add-wall:keep", points=f"{make_point()} {make_point()}"),
        lambda: table.take("add-door:keep", at=make_point(), secret=rng.random() < 0.5),
        lambda: table.take("add-window:keep", at=make_point()),
        lambda: table.take("add-light:keep", at=make_point()),
        lambda: table.take("edit-door:keep", door=door_id, state=rng.choice(["open", "closed"])),
        lambda: table.take("lighting:keep", lighting=rng.choice(["bright", "dark"])),
        lambda: table.take("run-npcs" if driver.state.fight else "start-fight-in-sight"),
        lambda: table.take("end-turn", driver.hero),
        table.undo,
        table.redo,
    ]
    with contextlib.suppress(TablekeepError):
        rng.choice(steps)()
    while driver.pending:
        driver.answer_question(driver.pending.question.answers[-1].value)


def is_on_segment(point, segment):
    detour = math.dist(segment.start, point) + math.dist(point, segment.end)
    return detour - math.dist(segment.start, segment.end) < 1e-3


@pytest.mark.parametrize(("game", "seed"), [("arple", 0), ("arkana", 1)])
def test_player_view_always_agrees_with_the_true_map(game, seed):
    driver, rng = create_dungeon_driver(game=game), random.Random(seed)
    for name, x in ("Rat", 4), ("Ogre", 10), ("Dragon", 15):
        add_monster(driver, name, x, 3)
    setup_id, seen_counts = driver.table.history.undo_target.id, set()
    for _ in range(100):
        take_random_step(driver, rng)
        if driver.table.history.undo_target.id < setup_id:
            driver.redo_action()
        gm_context, view = driver.table.vantage(), build_view(driver, "Ann")
        board, scene = gm_context.board, gm_context.scene
        seen_ids = {key for key in board.squares if board.can_perceive(driver.hero, key)}
        assert set(view.map.tokens) == set(view.cards) == seen_ids | {driver.hero}
        seen_counts.add(len(view.cards))
        for wall in (wall for group in view.map.walls.values() for wall in group):
            assert any(is_on_segment(wall.start, true) for true in (*scene.walls, *scene.doors))
        secret_ids = {door.id for door in scene.doors if door.is_secret}
        assert secret_ids.isdisjoint(door.id for door in view.map.doors)
    assert len(seen_counts) > 1
