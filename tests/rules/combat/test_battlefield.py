"""The policy's cached queries equal those of `Board` and `GameMap`, on seeded maps."""

import random
from itertools import pairwise, permutations

import pytest

from tablekeep.geometry.game_map import GameMap
from tablekeep.geometry.model import Door, Light, Square, Wall
from tablekeep.rules.combat.battlefield import Battlefield, Unit
from tablekeep.rules.map.board import Board, Vision

WIDTH, HEIGHT = 11, 8


def make_random_board(rng):
    def make_point():
        return rng.randint(0, 2 * WIDTH) / 2, rng.randint(0, 2 * HEIGHT) / 2

    def make_ends():
        x, y = make_point()
        return (x, y), (x + rng.randint(-3, 3), y + rng.randint(-3, 3))

    walls = tuple(Wall(*make_ends(), rng.choice(["wall", "window"])) for _ in range(7))
    doors = tuple(Door(str(index), *make_ends()) for index in range(2))
    game_map = GameMap(WIDTH, HEIGHT, walls, doors, (Light("lamp", make_point(), 2),))
    ids = "abcdefg"
    return Board(
        {id_: Square(rng.randrange(WIDTH - 1), rng.randrange(HEIGHT - 1)) for id_ in ids},
        game_map=game_map,
        lighting=rng.choice(["bright", "dim", "dark"]),
        sizes={id_: rng.choice([1, 1, 2]) for id_ in ids},
        visions={id_: Vision(4, rng.choice([0, 3]), rng.choice([0, 0, 2.5])) for id_ in ids},
    )


@pytest.mark.parametrize("seed", range(20))
def test_queries_equal_those_of_the_board(seed):
    board = make_random_board(random.Random(seed))
    battlefield = Battlefield(board.terrain, board.lighting)
    units = [
        Unit(id_, id_, square, board.get_size(id_), board.get_vision(id_))
        for id_, square in board.squares.items()
    ]
    bearers = [unit for unit in units if unit.vision.light_squares]
    for a, b in permutations(units, 2):
        assert a.get_distance(b) == board.get_distance(a.id, b.id)
        assert battlefield.is_adjacent(a, b) == board.is_adjacent(a.id, b.id)
        assert battlefield.has_cover(a, b) == board.has_cover(a.id, b.id)
        assert battlefield.can_see(a, b, bearers) == board.can_see(a.id, b.id)
        assert battlefield.is_lit(a, bearers) == board.is_lit(a.id)

    mover, enemy, through_doors = units[0], units[1], seed % 2 == 0
    blocked = battlefield.box_sets[mover.size, enemy.square, enemy.size, 0]
    layers = [*battlefield.iterate_layers(mover, blocked, through_doors)]
    options = {
        "size": mover.size,
        "blocked": board.list_covered_squares(enemy.id),
        "through_doors": through_doors,
    }
    assert {
        square: step_count
        for step_count, layer in enumerate(layers)
        for square in battlefield.iterate_squares(layer)
    } == dict(board.terrain.compute_step_counts([mover.square], **options))
    goal = next(battlefield.iterate_squares(layers[-1]))
    path = battlefield.trace_path(mover, layers, goal, through_doors)
    assert (path[0], path[-1], len(path)) == (mover.square, goal, len(layers))
    assert all(board.terrain.find_path(*step, max_steps=1, **options) for step in pairwise(path))
