"""Each side's memory of where it last saw its enemies, as the fight stores it."""

from collections.abc import Iterable, Mapping

from tablekeep.geometry.model import Square
from tablekeep.rules.copying import replace
from tablekeep.rules.map.board import Board
from tablekeep.rules.state import Character, S
from tablekeep.rules.turn_order import Fight, Sighting


def read_sightings(fight: Fight | None) -> dict[str, dict[str, Square]]:
    """Return the last known square of each enemy, by side and then by the enemy's id."""
    squares_by_side: dict[str, dict[str, Square]] = {}
    for sighting in fight.sightings if fight else ():
        squares_by_side.setdefault(sighting.side, {})[sighting.enemy_id] = sighting.square
    return squares_by_side


def write_sightings(state: S, squares_by_side: Mapping[str, Mapping[str, Square]]) -> S:
    sightings = tuple(
        Sighting(side, enemy_id, square)
        for side, squares in squares_by_side.items()
        for enemy_id, square in squares.items()
    )
    if state.fight is None or sightings == state.fight.sightings:
        return state
    return replace(state, fight=replace(state.fight, sightings=sightings))


def record_sightings(state: S, board: Board, observer: Character, enemy_ids: Iterable[str]) -> S:
    """Store the squares of `enemy_ids` for the side of `observer`, if that is an NPC.

    Call it for the target of an attack, since an attack reveals the attacker's square.
    """
    squares = {id_: board.squares[id_] for id_ in enemy_ids if id_ in board.squares}
    if not (observer.npc and squares):
        return state
    squares_by_side = read_sightings(state.fight)
    squares_by_side.setdefault(observer.side, {}).update(squares)
    return write_sightings(state, squares_by_side)


def record_initial_sightings(state: S, board: Board) -> S:
    """Store what each NPC in the fight perceives as it begins."""
    fighter_ids = state.fight.fighters if state.fight else ()
    fighters = [state[fighter_id] for fighter_id in fighter_ids if fighter_id in board.squares]
    for observer in fighters:
        if observer.npc:
            enemy_ids = (enemy.id for enemy in fighters if enemy.side != observer.side)
            perceived_ids = board.list_perceived(observer.id, enemy_ids)
            state = record_sightings(state, board, observer, perceived_ids)
    return state
