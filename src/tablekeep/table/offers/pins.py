"""The GM's offers for pins, which open a journal page from a map."""

from collections.abc import Iterator
from dataclasses import replace

from tablekeep.geometry.model import Square
from tablekeep.rules.fields import Field, InvalidChoiceError
from tablekeep.table.model.pages import Pin
from tablekeep.table.model.scenes import Scene
from tablekeep.table.model.world import World
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.seat_context import SeatContext

_PAGE_FIELD = Field("text", "page", "The page’s id", "", required=True)


def list_pin_offers(seat_context: SeatContext, scene: Scene) -> Iterator[TableOffer]:
    """A page has at most one pin on each map, so placing it again moves it."""

    def replace_pin(world: World, page_id: str, *new_pins: Pin) -> World:
        pins = (*(pin for pin in scene.pins if pin.page_id != page_id), *new_pins)
        return world.replace_scene(replace(scene, pins=pins))

    def place_pin(play: TablePlay, world: World, page: str, x: int, y: int) -> World:
        if page not in seat_context.pages.by_id:
            raise InvalidChoiceError(f"There is no page with the id “{page}”.")
        return replace_pin(world, page, Pin(page, Square(x, y)))

    def remove_pin(play: TablePlay, world: World, page: str) -> World:
        if all(pin.page_id != page for pin in scene.pins):
            raise InvalidChoiceError(f"“{scene.name}” has no pin for a page with the id “{page}”.")
        return replace_pin(world, page)

    if scene.has_map:
        column = Field("number", "x", "Column", 0, high=scene.width - 1)
        row = Field("number", "y", "Row", 0, high=scene.height - 1)
        fields = _PAGE_FIELD, column, row
        yield TableOffer(
            f"place-pin:{scene.id}", "Pin a page", place_pin, fields=fields, hide_button=True
        )
    if scene.pins:
        yield TableOffer(
            f"remove-pin:{scene.id}",
            "Remove a pin",
            remove_pin,
            fields=(_PAGE_FIELD,),
            hide_button=True,
        )
