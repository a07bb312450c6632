"""The effects that act on the map: teleporting a token, and opening a door."""

import math

from tablekeep.games.arkana.actions.turns import COMBAT
from tablekeep.games.arkana.state import (
    ArkanaCharacter,
    ArkanaPlay,
    ArkanaState,
    ArkanaViewContext,
)
from tablekeep.geometry.model import Door, Square
from tablekeep.rules.fields import Field, Option
from tablekeep.rules.map.board import Board

AWAY = "away"

_DOOR_OFFSET_SQUARES = 0.1


def make_destination_field(view_context: ArkanaViewContext, mover: ArkanaCharacter) -> Field:
    options = (
        Option(other.id, f"Beside {other.name}")
        for other in view_context.visible
        if other.id != mover.id and view_context.board.are_placed(mover.id, other.id)
    )
    return Field(
        "choice", "destination", "To", AWAY, options=(Option(AWAY, "Away from enemies"), *options)
    )


def teleport_token(
    play: ArkanaPlay, state: ArkanaState, mover_id: str, range_feet: int, destination: str
) -> ArkanaState:
    """Move the token to a free square in sight and in range, at no cost in movement.

    It is the one nearest the character `destination`, or for `AWAY` the farthest from any enemy.
    """
    board, mover = play.board.actual, state[mover_id]
    if mover_id not in board.squares:
        text = f"{mover.name} vanishes, and appears up to {range_feet} ft away."
        play.tell(text, rules=("Effects",), tone="magic", about=(mover,))
        return state
    start = board.squares[mover_id]
    enemy_squares = [
        square
        for key, square in play.board.squares.items()
        if state[key].side != mover.side and not COMBAT.is_out(state[key])
    ]

    def get_cost(square: Square) -> tuple[float, float]:
        if destination in board.squares:
            return math.dist(square, board.squares[destination]), math.dist(square, start)
        threats = enemy_squares or [start]
        return -min(math.dist(square, threat) for threat in threats), math.dist(square, start)

    squares = _list_free_squares(state, board, mover, range_feet // board.feet_per_square)
    end = min(squares, key=get_cost, default=start)
    feet = start.get_distance(end) * board.feet_per_square
    text = f"{mover.name} vanishes, and appears {feet} ft away."
    play.tell(text, rules=("Effects",), tone="magic", about=(mover,))
    return play.move_token(state, mover_id, (start, end)) if end != start else state


def find_shut_door(board: Board, user_id: str, range_feet: int) -> Door | None:
    """Return the nearest door in sight and in range that is neither open nor secret."""
    if user_id not in board.squares:
        return None
    origin = board.get_centre(user_id)
    max_squares = max(1.5, range_feet / board.feet_per_square)
    distances = {}
    for door in board.terrain.doors:
        x, y = (door.start[0] + door.end[0]) / 2, (door.start[1] + door.end[1]) / 2
        distance = math.dist(origin, (x, y))
        if door.state == "open" or door.is_secret or not 0 < distance <= max_squares:
            continue
        # A line to the door's own midpoint would be blocked by the door.
        scale = _DOOR_OFFSET_SQUARES / distance
        near_point = x + (origin[0] - x) * scale, y + (origin[1] - y) * scale
        if board.terrain.has_line_of_sight(origin, near_point):
            distances[door] = distance
    return min(distances, key=distances.__getitem__) if distances else None


def open_nearest_door(
    play: ArkanaPlay, state: ArkanaState, user_id: str, range_feet: int
) -> ArkanaState:
    door = find_shut_door(play.board.actual, user_id, range_feet)
    text = (
        "The lock crumbles to dust, and the door swings open."
        if door
        else "A lock, a chain or a bar crumbles to dust. The GM says which."
    )
    play.tell(text, rules=("Effects",), tone="magic", about=(state[user_id],))
    return play.open_door(state, door.id) if door else state


def _list_free_squares(
    state: ArkanaState, board: Board, mover: ArkanaCharacter, radius: int
) -> list[Square]:
    terrain, start = board.terrain, board.squares[mover.id]
    size, occupied = board.get_size(mover.id), COMBAT.find_obstacles(state, board, mover).occupied
    squares = [
        Square(x, y)
        for x in range(max(0, start.x - radius), min(terrain.width - size, start.x + radius) + 1)
        for y in range(max(0, start.y - radius), min(terrain.height - size, start.y + radius) + 1)
        if occupied.isdisjoint(board.list_covered_squares(mover.id, Square(x, y)))
    ]
    centres = [square.get_centre(size) for square in squares]
    in_sight = terrain.list_points_in_sight(board.get_centre(mover.id), centres)
    return [square for square, is_seen in zip(squares, in_sight, strict=True) if is_seen]
