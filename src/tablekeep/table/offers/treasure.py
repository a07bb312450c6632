"""Lists the offers of containers and shops, for a character or for the GM."""

from collections.abc import Iterator

from tablekeep.rules.offers import Offer
from tablekeep.rules.state import Character
from tablekeep.table.offers import container_editing, shop_editing
from tablekeep.table.offers.looting import ContainerAccess, list_drop_offers
from tablekeep.table.offers.shopping import ShopVisit
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.treasure.containers import list_containers, list_known_containers
from tablekeep.table.treasure.shop_stock import list_open_shops


def can_trade(seat_context: SeatContext, actor: Character) -> bool:
    is_available = seat_context.viewer.can_control(actor) and not actor.inactive
    return is_available and seat_context.game.inventory is not None


def has_money(seat_context: SeatContext) -> bool:
    inventory = seat_context.game.inventory
    return inventory is not None and inventory.wallet is not None


def list_treasure_offers(
    seat_context: SeatContext, actor: Character | None, offer_id: str | None = None
) -> Iterator[Offer]:
    """Yield the offers of `actor` or else the GM's, for the scene in `offer_id` if given."""
    world = seat_context.world
    if actor is None:
        if seat_context.viewer.gm and seat_context.game.inventory:
            scene_ids = ["", *(scene.id for scene in world.scenes)]
            for scene_id in scene_ids:
                if offer_id is None or offer_id.split(":")[1:2] == [scene_id]:
                    yield from _list_scene_offers(seat_context, scene_id)
    elif can_trade(seat_context, actor):
        yield from list_drop_offers(seat_context, actor)
        for container in (world.stash, *list_known_containers(seat_context)):
            yield from ContainerAccess(seat_context, container, actor).list_offers()
        for shop in list_open_shops(world) if has_money(seat_context) else ():
            yield from ShopVisit(seat_context, shop, actor).list_offers()


def list_creation_offers(seat_context: SeatContext, scene_id: str | None = None) -> Iterator[Offer]:
    """Yield the GM's offers to add a container or a shop, by default where the party is."""
    if seat_context.game.inventory is None:
        return
    yield container_editing.make_new_container_offer(seat_context, scene_id)
    scene = seat_context.scene if scene_id is None else seat_context.world.find_scene(scene_id)
    if scene and has_money(seat_context):
        offer_id = "new-shop" if scene_id is None else f"new-shop:{scene_id}"
        yield shop_editing.make_new_shop_offer(seat_context, scene, offer_id)


def _list_scene_offers(seat_context: SeatContext, scene_id: str) -> Iterator[Offer]:
    if scene := seat_context.world.find_scene(scene_id):
        yield from list_creation_offers(seat_context, scene_id)
        for shop in scene.shops:
            yield from shop_editing.list_shop_offers(seat_context, scene, shop)
    for container in list_containers(seat_context.world, scene_id):
        yield from container_editing.list_container_offers(seat_context, scene_id, container)
