"""A character's card, as one viewer sees it."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from tablekeep.rules.context import RulesContext
from tablekeep.rules.game import AnyGame
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.state import Character
from tablekeep.rules.views import Status

if TYPE_CHECKING:
    from tablekeep.table.seat_context import SeatContext


@dataclass(frozen=True, slots=True)
class CharacterCardView:
    id: str
    name: str
    side: str
    npc: bool
    hidden: bool
    inactive: bool
    controlled: bool
    player: str
    status: Status
    portrait: str = ""
    """The portrait's upload id, or "" if there is none."""
    out_of_sight: bool = False
    appears_on_sight: bool = False
    """It is hidden only until the party sees its token."""
    conditions: tuple[str, ...] = field(default=(), kw_only=True)
    """The names of its conditions, if the viewer can see its stats."""
    icon: str = field(default="", kw_only=True)


def build_card(seat_context: "SeatContext", character: Character) -> CharacterCardView:
    world, viewer, character_id = seat_context.world, seat_context.viewer, character.id
    seat_ids = seat_context.get_player_seats(character_id) if character_id in world.players else ()
    return _build_cached_card(
        character,
        seat_context.game,
        seat_context.context,
        viewer.can_see_stats(character),
        seat_context.get_side_name(character),
        character_id in viewer.controlled_ids,
        seat_context.services.seats.by_id[seat_ids[-1]].name if seat_ids else "",
        world.portraits.get(character_id, ""),
    )


@cache_by_identity
def _build_cached_card(
    character: Character,
    game: AnyGame,
    context: RulesContext[Any],
    can_see_stats: bool,
    side: str,
    is_controlled: bool,
    player_name: str,
    portrait: str,
) -> CharacterCardView:
    status = game.status(character, context, can_see_stats)
    return CharacterCardView(
        character.id,
        character.name,
        side,
        character.npc,
        character.hidden,
        character.inactive,
        is_controlled,
        player_name,
        status,
        portrait,
        out_of_sight=character.out_of_sight,
        appears_on_sight=character.hidden and character.appears_on_sight,
        conditions=tuple(c.name for c in character.conditions) if can_see_stats else (),
        icon=character.icon,
    )
