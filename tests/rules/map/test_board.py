import random

import pytest

from tablekeep.geometry.game_map import GameMap
from tablekeep.geometry.model import Door, Light, Square, Wall
from tablekeep.rules.map.board import Board, Vision


def create_board(other, *walls, doors=(), lights=(), **keywords):
    """Return a board with "a" on (2, 2), and "b" on `other`."""
    game_map = GameMap(20, 20, walls, doors, lights)
    return Board({"a": Square(2, 2), "b": Square(*other)}, 5, game_map, **keywords)


@pytest.mark.parametrize(
    ("other", "sizes", "expected"),
    [((5, 3), {}, 3), ((5, 3), {"a": 3}, 1), ((0, 0), {"b": 2}, 1), ((3, 3), {"a": 2}, 0)],
)
def test_distance_is_between_nearest_squares(other, sizes, expected):
    board = create_board(other, sizes=sizes)
    assert board.get_distance("a", "b") == board.get_distance("b", "a") == expected


@pytest.mark.parametrize(("kind", "is_in_sight"), [("wall", False), ("window", True)])
def test_wall_and_window_block_reach(kind, is_in_sight):
    board = create_board((3, 2), Wall((3, 0), (3, 5), kind))
    assert (board.is_adjacent("a", "b"), board.has_line_of_sight("a", "b")) == (False, is_in_sight)


def test_end_of_wall_blocks_diagonal_reach_and_gives_cover():
    board = create_board((3, 3), Wall((3, 0), (3, 3)))
    assert not board.is_adjacent("a", "b")
    assert board.has_line_of_sight("a", "b")
    assert board.has_cover("a", "b")


def test_opening_door_updates_known_and_complete_boards():
    doors = (Door("door", (3, 1), (3, 4)),)
    board = create_board((3, 2), doors=doors, complete_board=create_board((3, 2), doors=doors))
    assert not board.is_adjacent("a", "b")
    opened = board.open_door("door")
    assert opened.is_adjacent("a", "b")
    assert opened.actual.is_adjacent("a", "b")


def test_wall_stops_light():
    lights = (Light("lamp", (8.5, 4.5), 3),)
    assert create_board((8, 2), lights=lights, lighting="dark").can_see("a", "b")
    wall = Wall((6, 4), (12, 4))
    assert not create_board((8, 2), wall, lights=lights, lighting="dark").can_see("a", "b")


def test_adjacent_token_is_perceived_but_not_seen_in_darkness():
    board = create_board((3, 2), lighting="dark")
    assert (board.can_perceive("a", "b"), board.can_see("a", "b")) == (True, False)


@pytest.mark.parametrize("lighting", ["bright", "dim", "dark"])
def test_list_perceived_agrees_with_can_perceive(lighting):
    rng = random.Random(1)
    squares = {str(index): Square(rng.randrange(18), rng.randrange(18)) for index in range(25)}
    starts = [(rng.randrange(16), rng.randrange(16)) for _ in range(10)]
    walls = [Wall((x, y), (x + rng.randrange(5), y + rng.randrange(5))) for x, y in starts]
    visions = {key: Vision(5, rng.choice((0, 3)), rng.choice((0, 0, 2))) for key in squares}
    board = Board(
        squares, 5, GameMap(20, 20, walls), lighting=lighting, sizes={"0": 2}, visions=visions
    )
    for key in squares:
        expected = [other for other in squares if board.can_perceive(key, other)]
        assert board.list_perceived(key, squares) == expected
        assert len(expected) < len(squares)
