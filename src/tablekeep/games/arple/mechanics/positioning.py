"""What follows from the map: vision, and the circumstances of a shot."""

from collections.abc import Iterable

from tablekeep.games.arple.mechanics import missiles
from tablekeep.games.arple.mechanics.active_effects import sum_effect_modifiers
from tablekeep.games.arple.mechanics.conditions import is_helpless
from tablekeep.games.arple.pack_schema import ArpleContext
from tablekeep.games.arple.state import INFRAVISION, ArpleCharacter
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.map.board import UNLIMITED_SQUARES, Board, Vision

DIM_VISION_SQUARES = 12
MIN_MOVING_SQUARES = 3


def get_light_radii(character: ArpleCharacter, context: ArpleContext) -> dict[str, int]:
    """Return the radius, in squares, of each carried item that can be lit."""
    carried = filter(None, map(context.content.gear.get, character.gear))
    return {item.name: item.light for item in carried if item.light}


@cache_by_identity
def compute_vision(character: ArpleCharacter, context: ArpleContext) -> Vision:
    light_squares = max(
        get_light_radii(character, context).get(character.lit_item, 0),
        sum_effect_modifiers(character, context.content, "light"),
    )
    if character.has_trait(INFRAVISION):
        return Vision(UNLIMITED_SQUARES, UNLIMITED_SQUARES, light_squares)
    return Vision(DIM_VISION_SQUARES, 0, light_squares)


def list_adjacent(
    board: Board, fighter: ArpleCharacter, candidates: Iterable[ArpleCharacter]
) -> list[ArpleCharacter]:
    return [candidate for candidate in candidates if board.is_adjacent(fighter.id, candidate.id)]


def list_shot_circumstances(
    board: Board,
    shooter: ArpleCharacter,
    target: ArpleCharacter,
    max_range: int,
    enemies: Iterable[ArpleCharacter],
) -> tuple[str, ...]:
    """Return the circumstances in the target's favour that follow from `board`.

    The shooter is in melee if any of `enemies` is adjacent.
    """
    applicability = {
        missiles.COVER: board.has_cover(shooter.id, target.id),
        missiles.DARKNESS: not (shooter.has_trait(INFRAVISION) or board.is_lit(target.id)),
        missiles.MOVING: _is_moving(target),
        missiles.IN_MELEE: any(board.is_adjacent(shooter.id, enemy.id) for enemy in enemies),
        missiles.OUT_OF_RANGE: board.is_out_of_range(shooter.id, target.id, max_range),
    }
    return tuple(name for name, applies in applicability.items() if applies)


def _is_moving(fighter: ArpleCharacter) -> bool:
    combat_state = fighter.combat_state
    has_moved = combat_state.ran or combat_state.squares_moved >= MIN_MOVING_SQUARES
    return has_moved and not is_helpless(fighter)
