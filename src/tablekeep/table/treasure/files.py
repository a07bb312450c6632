"""Converts a scene's containers and shops between their file models and their stored form."""

from collections.abc import Iterable

from tablekeep.geometry.model import Square
from tablekeep.rules.adventure.treasure import ContainerSpec, ShopSpec, StockSpec
from tablekeep.rules.inventory import ItemStack, merge_stacks
from tablekeep.table.model.treasure import (
    Container,
    Contents,
    Shop,
    StockEntry,
    create_public_id,
    reset_containers,
    reset_shops,
)


def read_containers(specs: Iterable[ContainerSpec]) -> tuple[Container, ...]:
    containers: dict[str, Container] = {}
    for spec in specs:
        is_hidden = spec.visibility != "visible"
        container_id = create_public_id("container", spec.name, containers, is_hidden=is_hidden)
        containers[container_id] = Container(
            container_id,
            spec.name,
            Contents(merge_stacks(ItemStack(*item) for item in spec.items.items()), spec.money),
            square=Square(*spec.square) if spec.square else None,
            visibility=spec.visibility,
        )
    return tuple(containers.values())


def write_containers(containers: Iterable[Container]) -> tuple[ContainerSpec, ...]:
    """Return the containers as they were prepared."""
    return tuple(
        ContainerSpec(
            name=container.name,
            items={stack.name: stack.count for stack in container.contents.items},
            money=container.contents.money,
            square=(container.square.x, container.square.y) if container.square else None,
            visibility=container.visibility,
        )
        for container in reset_containers(containers)
    )


def read_shops(specs: Iterable[ShopSpec]) -> tuple[Shop, ...]:
    shops: dict[str, Shop] = {}
    for spec in specs:
        shop_id = create_public_id("shop", spec.name, shops, is_hidden=spec.hidden)
        shops[shop_id] = Shop(
            shop_id,
            spec.name,
            keeper=spec.keeper or "",
            stock=tuple(StockEntry(entry.name, entry.count, entry.price) for entry in spec.stock),
            sells_common_gear=spec.common_gear,
            price_percent=spec.price_percent,
            resale_percent=spec.resale_percent,
            is_hidden=spec.hidden,
        )
    return tuple(shops.values())


def write_shops(shops: Iterable[Shop]) -> tuple[ShopSpec, ...]:
    """Return the shops with their prepared stock."""
    return tuple(
        ShopSpec(
            name=shop.name,
            keeper=shop.keeper or None,
            stock=tuple(StockSpec(name=e.name, count=e.count, price=e.price) for e in shop.stock),
            common_gear=shop.sells_common_gear,
            price_percent=shop.price_percent,
            resale_percent=shop.resale_percent,
            hidden=shop.is_hidden,
        )
        for shop in reset_shops(shops)
    )
