"""What follows from the map for an attack: range, sight and cover."""

from typing import Literal

from tablekeep.games.arkana.content_models.items import ArkanaWeapon
from tablekeep.games.arkana.state import ArkanaCharacter
from tablekeep.rules.combat.movement import get_line_of_sight_refusal
from tablekeep.rules.map.board import REACH_SQUARES, Board
from tablekeep.rules.views import Term

Override = Literal["auto", "yes", "no"]

UNSEEN = Term("Cannot see the target", -30)
COVER = Term("Cover", -20)

# Constant tuples, because forecasts are cached by the identity of their arguments.
_TERMS = {
    (False, False): (),
    (True, False): (UNSEEN,),
    (False, True): (COVER,),
    (True, True): (UNSEEN, COVER),
}


def get_shot_refusal(
    board: Board, attacker: ArkanaCharacter, defender: ArkanaCharacter, weapon: ArkanaWeapon
) -> str:
    """Return why the missile `weapon` cannot be used on `defender`, or ""."""
    return get_range_refusal(board, attacker, defender, weapon.range)


def get_range_refusal(
    board: Board, attacker: ArkanaCharacter, defender: ArkanaCharacter, range_feet: int
) -> str:
    """Return why `defender` is beyond `range_feet` or behind a wall, or ""."""
    distance = board.get_distance(attacker.id, defender.id) or 0
    if distance > max(REACH_SQUARES, range_feet // board.feet_per_square):
        feet = distance * board.feet_per_square
        return f"{defender.name} is {feet} ft away, out of range ({range_feet} ft)."
    return get_line_of_sight_refusal(board, attacker, defender)


def list_attack_circumstances(
    board: Board,
    attacker_id: str,
    defender_id: str,
    unseen: Override = "auto",
    cover: Override = "auto",
) -> tuple[Term, ...]:
    """Return the modifiers of an attack. Each one that is "auto" is read from `board`."""
    is_unseen = not board.can_see(attacker_id, defender_id) if unseen == "auto" else unseen == "yes"
    has_cover = board.has_cover(attacker_id, defender_id) if cover == "auto" else cover == "yes"
    return _TERMS[is_unseen, has_cover]
