"""Looks up, stores, creates and finds containers. A `scene_id` of "" means outside any scene."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from tablekeep.geometry.model import Square
from tablekeep.rules.adventure.treasure import MAX_CONTAINERS, MAX_ITEM_KINDS, MAX_PRICE
from tablekeep.rules.fields import InvalidChoiceError, check_length
from tablekeep.rules.inventory import AnyInventory, ItemStack, merge_stacks
from tablekeep.rules.play import Play
from tablekeep.rules.quantities import split_name_and_count
from tablekeep.rules.words import MAX_NAME_LENGTH, format_list
from tablekeep.table.model.fog import is_fogged
from tablekeep.table.model.treasure import (
    STASH_ID,
    Container,
    ContainerVisibility,
    Contents,
    create_public_id,
)
from tablekeep.table.model.world import World
from tablekeep.table.seat_context import SeatContext, TableServices


def get_inventory(seat_context: SeatContext) -> AnyInventory:
    """Raises `InvalidChoiceError` if the game has no `inventory`."""
    if (inventory := seat_context.game.inventory) is None:
        raise InvalidChoiceError(f"{seat_context.game.title} has no items or money.")
    return inventory


def list_containers(world: World, scene_id: str) -> tuple[Container, ...]:
    scene = world.find_scene(scene_id) if scene_id else None
    return scene.containers if scene else world.containers


def set_containers(world: World, scene_id: str, containers: Iterable[Container]) -> World:
    if scene := world.find_scene(scene_id):
        return world.replace_scene(replace(scene, containers=tuple(containers)))
    return replace(world, containers=tuple(containers))


def store_container(world: World, scene_id: str, container: Container) -> World:
    """Replace the container with the same id. An empty temporary one is removed."""
    if container.id == STASH_ID:
        return replace(world, stash=replace(container, prepared=None))
    containers = (
        container if c.id == container.id else c for c in list_containers(world, scene_id)
    )
    return set_containers(
        world, scene_id, (c for c in containers if not (c.is_temporary and c.contents.is_empty))
    )


def is_known(seat_context: SeatContext, container: Container) -> bool:
    """Return whether the party knows of `container`, which is in the shown scene or in none."""
    if container.is_found or container.is_hidden:
        return container.is_found
    scene, square = seat_context.scene, container.square
    if scene is None or square is None or not scene.contains_square(square):
        return True
    sight = seat_context.map_knowledge.sight
    return not is_fogged(scene.fog, *square) and (
        sight is None or sight.known_map.contains_squares([square])
    )


def list_known_containers(seat_context: SeatContext) -> list[Container]:
    containers = list_containers(seat_context.world, seat_context.world.scene)
    return [container for container in containers if is_known(seat_context, container)]


def validate_name(name: str) -> str:
    check_length("The name", name, MAX_NAME_LENGTH)
    return name


def parse_stack(seat_context: SeatContext, text: str) -> ItemStack:
    """Parse `Torch`, `Torch x3` or `3 x Torch`, with the catalogue's spelling of the name."""
    name, count = split_name_and_count(text)
    if count < 1 or not name:
        raise InvalidChoiceError(f"“{text[:80]}” needs a name, and a count of at least 1.")
    content, name = seat_context.context.content, " ".join(name.split())
    return ItemStack(get_inventory(seat_context).resolve_item_name(content, name), count)


def add_contents(contents: Contents, stacks: Iterable[ItemStack], money: int = 0) -> Contents:
    """Raises `InvalidChoiceError` above `MAX_ITEM_KINDS` or `MAX_PRICE`."""
    items, money = merge_stacks((*contents.items, *stacks)), contents.money + money
    if len(items) > MAX_ITEM_KINDS:
        raise InvalidChoiceError(
            f"That makes {len(items)} kinds of item; the limit is {MAX_ITEM_KINDS}."
        )
    if money > MAX_PRICE:
        raise InvalidChoiceError(f"That makes {money:,} in money; the limit is {MAX_PRICE:,}.")
    return replace(contents, items=items, money=money)


def describe_contents(inventory: AnyInventory, contents: Contents) -> str:
    wallet = inventory.wallet
    money = [wallet.format_price(contents.money)] if wallet and contents.money else []
    return format_list([*map(str, contents.items), *money]) or "nothing"


def insert_container(world: World, scene_id: str, container: Container) -> World:
    """Append `container` under a new id."""
    containers = list_containers(world, scene_id)
    if len(containers) >= MAX_CONTAINERS:
        raise InvalidChoiceError(f"A scene can have at most {MAX_CONTAINERS} containers.")
    used_ids, name = [c.id for c in containers], validate_name(container.name)
    new_id = create_public_id("container", name, used_ids, is_hidden=container.is_hidden)
    return set_containers(world, scene_id, (*containers, replace(container, id=new_id)))


def add_pile(
    seat_context: SeatContext,
    play: Play[Any],
    world: World,
    name: str,
    item_names: Iterable[str] = (),
    money: int = 0,
    *,
    scene_id: str | None = None,
    square: Square | None = None,
    visibility: ContainerVisibility = "visible",
    is_temporary: bool = False,
) -> World:
    """Add a container called `name` to the scene `scene_id`, by default the shown one, and log it.

    Each of `item_names` is as `parse_stack` reads it. Raises `InvalidChoiceError` for an invalid
    name or count, or for `money` in a game that has none.
    """
    inventory = get_inventory(seat_context)
    if money < 0 or (money and inventory.wallet is None):
        raise InvalidChoiceError(f"A pile in {seat_context.game.title} cannot have {money} money.")
    stacks = [parse_stack(seat_context, text) for text in item_names]
    contents = add_contents(Contents(), stacks, money)
    container = Container(
        "", name, contents, square=square, visibility=visibility, is_temporary=is_temporary
    )
    scene_id = world.scene if scene_id is None else scene_id
    if scene_id == world.scene and is_known(seat_context, container):
        play.tell(f"{name}: {describe_contents(inventory, contents)}.", tone="good")
    else:
        play.whisper(f"Prepared “{name}”: {describe_contents(inventory, contents)}.")
    return insert_container(world, scene_id, container)


def find_nearby_containers(services: TableServices, play: Play[Any], world: World) -> World:
    """Reveal each `nearby` container that a party token is next to, with no wall between."""
    scene = world.shown_scene
    for container in scene.containers if scene else ():
        if (
            container.visibility != "nearby"
            or container.is_found
            or not (square := container.square)
        ):
            continue
        knowledge = services.get_map_knowledge(world)
        board = knowledge.board
        finder_ids = (
            observer_id
            for observer_id in knowledge.observer_ids
            for own in board.list_covered_squares(observer_id)
            if own.get_distance(square) <= 1
            and board.terrain.is_line_clear(own.get_centre(), square.get_centre())
        )
        if finder_id := next(finder_ids, ""):
            play.tell(f"{world.state[finder_id].name} finds {container.name}.", tone="good")
            world = store_container(world, world.scene, replace(container, is_found=True))
    return world
