"""Target selection policies, for NPCs at the table and for every fighter in the lab."""

from collections.abc import Callable, Sequence
from enum import StrEnum

from tablekeep.rules.map.board import Board
from tablekeep.rules.state import C


class TargetingPolicy(StrEnum):
    """The values are public: the lab's `targeting` argument, and the options of `run-npcs`."""

    RANDOM = "random"
    FIRST = "in-order"
    FIRST_WEAKEST = "weakest"
    WEAKEST = "weakest enemy"
    NEAREST = "nearest enemy"


def list_target_candidates(
    policy: TargetingPolicy,
    attacker: C,
    enemies: Sequence[C],
    board: Board,
    get_health: Callable[[C], int],
) -> Sequence[C]:
    """Return the `enemies` that `policy` may target, in their order. Each is equally likely."""
    match policy:
        case TargetingPolicy.RANDOM:
            return enemies
        case TargetingPolicy.FIRST:
            return enemies[:1]
        case TargetingPolicy.FIRST_WEAKEST:
            return _list_weakest(enemies, get_health)[:1]
        case TargetingPolicy.WEAKEST:
            return _list_weakest(enemies, get_health)
        case TargetingPolicy.NEAREST:
            return list_nearest(attacker, enemies, board)


def list_nearest(attacker: C, enemies: Sequence[C], board: Board) -> list[C]:
    """Return the `enemies` at minimum distance from `attacker`, or all if none has a distance."""
    distances = {enemy.id: board.get_distance(attacker.id, enemy.id) for enemy in enemies}
    min_distance = min(
        (squares for squares in distances.values() if squares is not None), default=None
    )
    return [enemy for enemy in enemies if distances[enemy.id] == min_distance]


def _list_weakest(enemies: Sequence[C], get_health: Callable[[C], int]) -> list[C]:
    min_health = min(map(get_health, enemies), default=0)
    return [enemy for enemy in enemies if get_health(enemy) == min_health]
