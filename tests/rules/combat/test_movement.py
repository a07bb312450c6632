"""Walks without a table, as the lab makes them."""

from dataclasses import replace

import pytest

from tablekeep.games.arple import GAME
from tablekeep.geometry.game_map import GameMap
from tablekeep.geometry.model import Door, Square, Wall
from tablekeep.rules.map.board import Board
from tablekeep.rules.play import Play
from tablekeep.rules.replay_dice import RollRecorder
from tests.support.arple_fights import ArpleFightDriver, make_npc_document, make_swordsman_document

TRACKER = GAME.movement_tracker
CORRIDOR_PATH = [Square(x, 0) for x in range(5)]


@pytest.fixture(scope="module")
def fight():
    friend = make_swordsman_document(name="Friend", side="Party")
    return ArpleFightDriver(make_swordsman_document(), make_npc_document(), friend)


def walk_corridor(fight, board, **keywords):
    """Return the hero's column, the squares counted, and the play."""
    play = Play(RollRecorder(int), fight.context, board=board)
    state = TRACKER.walk_path(play, fight.state, fight.hero, CORRIDOR_PATH, **keywords)
    return play.board.squares[fight.hero].x, state[fight.hero].combat_state.squares_moved, play


@pytest.mark.parametrize(
    ("state", "through_doors", "expected"),
    [("closed", True, 4), ("closed", False, 2), ("locked", True, 2)],
)
def test_walk_opens_only_unlocked_doors_when_asked(fight, state, through_doors, expected):
    game_map = GameMap(9, 1, doors=[Door("door", (3, 0), (3, 1), state)])
    board = Board({fight.hero: Square(0, 0)}, 5, game_map)
    column, square_count, play = walk_corridor(fight, board, through_doors=through_doors)
    assert column == square_count == expected
    assert play.board.game_map.doors[0].state == ("open" if expected == 4 else state)


def test_walk_stops_before_unknown_enemy_and_not_on_ally(fight):
    known = Board({fight.hero: Square(0, 0), fight.ids[2]: Square(2, 0)}, 5, GameMap(9, 1))
    assert walk_corridor(fight, known)[:2] == (4, 4)
    board = replace(known, complete_board=known.place_token(fight.foe, Square(3, 0)))
    assert walk_corridor(fight, board)[:2] == (1, 1)


def test_unknown_wall_stops_approach_before_attack(fight):
    known = Board({fight.hero: Square(0, 0), fight.foe: Square(5, 0)}, 5, GameMap(9, 1))
    complete = replace(known, game_map=GameMap(9, 1, [Wall((3, 0), (3, 1))]))
    play = Play(RollRecorder(int), fight.context, board=replace(known, complete_board=complete))
    _, is_in_reach = TRACKER.approach_target(play, fight.state, fight.hero, fight.foe)
    assert (is_in_reach, play.board.squares[fight.hero]) == (False, (2, 0))
    assert play.messages[-1].public.text == "Hero is stopped short of Foe, and can still act."


@pytest.mark.parametrize(("size", "expected"), [(1, (5, 1)), (2, None)])
def test_large_token_does_not_fit_through_narrow_gap(fight, size, expected):
    game_map = GameMap(9, 3, [Wall((3, 0), (3, 1)), Wall((3, 2), (3, 3))])
    squares = {fight.hero: Square(0, 1), fight.foe: Square(6, 1)}
    board = Board(squares, 5, game_map, sizes={fight.hero: size})
    move_range = TRACKER.create_move_range(fight.state, board, fight[fight.hero], 6)
    assert move_range.find_adjacent_square(fight.foe) == expected
