"""A character sheet's view model. `tablekeep sheet` imports it without the table's engine."""

from dataclasses import dataclass, replace
from typing import Any

from tablekeep.rules.context import ViewContext
from tablekeep.rules.game import AnyGame
from tablekeep.rules.state import Character
from tablekeep.rules.views import Block
from tablekeep.table.views.card_view import CharacterCardView
from tablekeep.table.views.offer_view import OfferView, build_offer_views


@dataclass(frozen=True, slots=True)
class ProfileView:
    """`secrets` and `edit_offer` are for the GM only."""

    description: str
    secrets: str = ""
    edit_offer: OfferView | None = None


@dataclass(frozen=True, slots=True)
class SheetView:
    """`offers` are those that rows refer to, and the character's secondary offers.

    `target_ids` is as `limit_targets` returns it.
    """

    card: CharacterCardView
    blocks: tuple[Block, ...]
    offers: tuple[OfferView, ...]
    editable: bool = False
    target_ids: tuple[str, ...] = ()
    profile: ProfileView | None = None
    has_inventory: bool = False


def build_standalone_sheet(
    view_context: ViewContext[Any, Any, Any], game: AnyGame, character: Character
) -> SheetView:
    """Return the sheet, with forecasts, of a character outside any table: a draft or a file."""
    character = replace(character, id="draft")
    viewer = replace(view_context.viewer, gm=False, controlled_ids=frozenset({character.id}))
    standalone_context: ViewContext[Any, Any, Any] = ViewContext(
        game.state(characters=(character,)), view_context.context, viewer
    )
    blocks = tuple(game.sheet(standalone_context, character))
    row_offer_ids = {row.offer for block in blocks for row in block.rows}
    offers = (
        *game.offers(standalone_context, character),
        *game.sheet_offers(standalone_context, character),
    )
    status = game.status(character, view_context.context, True)
    card = CharacterCardView(
        "draft", character.name, "", character.npc, False, False, True, "", status
    )
    return SheetView(
        card,
        blocks,
        build_offer_views({o.id: o for o in offers if o.id in row_offer_ids}.values(), "draft"),
    )
