"""The GM's offers that create, fill, place, reveal and delete containers."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from tablekeep.geometry.model import Square
from tablekeep.rules.adventure.treasure import MAX_PRICE, MAX_STACK_COUNT
from tablekeep.rules.fields import Field, Option
from tablekeep.rules.giving import make_item_field
from tablekeep.table.model.event_references import replace_reference
from tablekeep.table.model.treasure import Container, ContainerVisibility, Contents
from tablekeep.table.model.world import World
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.treasure import containers

_NAME_FIELD = Field("text", "name", "Name", "Chest", required=True)
_ITEMS_FIELD = Field("prose", "items", "Items", "", help="One to a line, such as Rope or Torch x3.")
_MONEY_FIELD = Field("number", "money", "Money", 0, high=MAX_PRICE)
_VISIBILITY_FIELD = Field(
    "choice",
    "visibility",
    "Players see it",
    "hidden",
    options=(
        Option("hidden", "When you reveal it"),
        Option("nearby", "When a token is next to it", "It needs a square on the map."),
        Option("visible", "At once", "On a map, once they have seen its square."),
    ),
)


def make_new_container_offer(seat_context: SeatContext, scene_id: str | None = None) -> TableOffer:
    """Without `scene_id`, the container is added where the party is."""

    def add_container(
        play: TablePlay,
        world: World,
        name: str,
        items: str,
        visibility: ContainerVisibility,
        money: int = 0,
    ) -> World:
        return containers.add_pile(
            seat_context,
            play,
            world,
            name,
            _split_lines(items),
            money,
            scene_id=scene_id,
            visibility=visibility,
        )

    return TableOffer(
        "new-container" if scene_id is None else f"new-container:{scene_id}",
        "Add a chest or loot pile",
        add_container,
        fields=(_NAME_FIELD, _ITEMS_FIELD, *_list_money_fields(seat_context), _VISIBILITY_FIELD),
        group="Awards",
    )


def list_container_offers(
    seat_context: SeatContext, scene_id: str, container: Container
) -> Iterator[TableOffer]:
    """Yield offers whose ids are `KIND:SCENE_ID:CONTAINER_ID`."""

    def make_offer(
        kind: str, label: str, update: Callable[..., Container], *fields: Field
    ) -> TableOffer:
        def update_container(play: TablePlay, world: World, /, **values: object) -> World:
            updated = update(seat_context, container, play, **values)
            return containers.store_container(world, scene_id, updated)

        return TableOffer(
            f"{kind}:{scene_id}:{container.id}", label, update_container, fields=fields
        )

    contents, scene = container.contents, seat_context.world.find_scene(scene_id)
    if scene_id == seat_context.world.scene:
        if containers.is_known(seat_context, container):
            yield make_offer("hide-container", "Hide", _hide_container)
        else:
            yield make_offer("reveal-container", "Reveal", reveal_container)
    yield make_offer(
        "fill-container", "Add items", _add_items, replace(_ITEMS_FIELD, required=True)
    )
    if contents.items:
        item_field = make_item_field(stack.name for stack in contents.items)
        count_field = Field("number", "count", "How many are left", 0, high=MAX_STACK_COUNT)
        yield make_offer(
            "set-item-count", "Change a count", _set_item_count, item_field, count_field
        )
    yield make_offer(
        "edit-container",
        "Edit",
        _edit_container,
        replace(_NAME_FIELD, default=container.name),
        *(replace(field, default=contents.money) for field in _list_money_fields(seat_context)),
        replace(_VISIBILITY_FIELD, default=container.visibility),
    )
    if scene and scene.has_map:
        x, y = container.square or (0, 0)
        x_field = Field("number", "x", "Column", min(x, scene.width - 1), high=scene.width - 1)
        y_field = Field("number", "y", "Row", min(y, scene.height - 1), high=scene.height - 1)
        yield make_offer("place-container", "Place on the map", _place_container, x_field, y_field)
    if container.square:
        yield make_offer("unplace-container", "Remove from the map", _place_container)
    run = partial(_delete_container, scene_id, container)
    yield TableOffer(f"delete-container:{scene_id}:{container.id}", "Delete", run)


def _list_money_fields(seat_context: SeatContext) -> list[Field]:
    return [_MONEY_FIELD] if containers.get_inventory(seat_context).wallet else []


def _split_lines(text: str) -> list[str]:
    return [line for line in text.splitlines() if line.strip()]


def reveal_container(seat_context: SeatContext, container: Container, play: TablePlay) -> Container:
    play.tell(f"The party finds {container.name}.", tone="good")
    return replace(container, is_found=True)


def _hide_container(seat_context: SeatContext, container: Container, play: TablePlay) -> Container:
    play.whisper(f"“{container.name}” is hidden.")
    return replace(container, is_found=False, visibility="hidden")


def _add_items(
    seat_context: SeatContext, container: Container, play: TablePlay, items: str
) -> Container:
    stacks = tuple(containers.parse_stack(seat_context, line) for line in _split_lines(items))
    text = containers.describe_contents(containers.get_inventory(seat_context), Contents(stacks))
    play.whisper(f"Added to “{container.name}”: {text}.")
    return replace(
        container,
        contents=containers.add_contents(container.contents, stacks),
        prepared=container.prepared and containers.add_contents(container.prepared, stacks),
    )


def _set_item_count(
    seat_context: SeatContext, container: Container, play: TablePlay, item: str, count: int
) -> Container:
    play.whisper(f"“{container.name}” has {count} of {item}.")
    items = tuple(
        replace(stack, count=count, dud_count=min(count, stack.dud_count))
        if stack.name == item
        else stack
        for stack in container.contents.items
        if count or stack.name != item
    )
    return replace(container, contents=replace(container.contents, items=items))


def _edit_container(
    seat_context: SeatContext,
    container: Container,
    play: TablePlay,
    name: str,
    visibility: ContainerVisibility,
    money: int = 0,
) -> Container:
    play.whisper(f"“{name}” is changed.")
    deposited_money = min(money, container.contents.deposited_money)
    return replace(
        container,
        name=containers.validate_name(name),
        contents=replace(container.contents, money=money, deposited_money=deposited_money),
        visibility=visibility,
        is_found=container.is_found and visibility == container.visibility,
    )


def _place_container(
    seat_context: SeatContext,
    container: Container,
    play: TablePlay,
    x: int | None = None,
    y: int = 0,
) -> Container:
    play.whisper(f"“{container.name}” is {'off the map' if x is None else 'on the map'}.")
    return replace(container, square=None if x is None else Square(x, y))


def _delete_container(scene_id: str, container: Container, play: TablePlay, world: World) -> World:
    play.whisper(f"“{container.name}” is deleted.")
    if scene := world.find_scene(scene_id):
        world = world.replace_scene(replace_reference(scene, "container", container.id))
    others = (c for c in containers.list_containers(world, scene_id) if c.id != container.id)
    return containers.set_containers(world, scene_id, others)
