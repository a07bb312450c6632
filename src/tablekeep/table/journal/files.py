"""Converts pages and pins to and from their file models. Who has been shown a page is left out."""

from collections.abc import Callable, Iterable, Sequence
from urllib.parse import quote, unquote

from tablekeep.geometry.model import Square
from tablekeep.rules.adventure.pages import PICTURE_PATTERN, PageSpec, PinSpec
from tablekeep.rules.context import GM
from tablekeep.table.model.pages import Page, Pin
from tablekeep.table.model.scenes import Scene
from tablekeep.table.model.secret_passages import has_secret_passage
from tablekeep.table.model.world import World


def build_page(spec: PageSpec, get_upload_id: Callable[[str], str]) -> Page:
    """Return a page with no id. `get_upload_id` takes a file name, and maps "" to itself."""
    return Page(
        "",
        spec.name,
        PICTURE_PATTERN.sub(lambda match: get_upload_id(unquote(match[0])), spec.text),
        picture=get_upload_id(spec.picture),
        folder=spec.folder,
        quest=spec.quest or "",
        is_markdown=spec.markdown,
        is_editable=spec.players_can_edit and not has_secret_passage(spec.text),
    )


def build_page_spec(page: Page, name_picture: Callable[[str], str]) -> PageSpec:
    """`name_picture` maps an upload id to a file name, and "" to ""."""
    return PageSpec.model_validate(
        {
            "name": page.title,
            "text": PICTURE_PATTERN.sub(lambda match: quote(name_picture(match[0])), page.text),
            "picture": name_picture(page.picture),
            "pictures": [*map(name_picture, page.pictures)],
            "folder": page.folder,
            "quest": page.quest or None,
            "markdown": page.is_markdown,
            "players-can-edit": page.is_editable,
        }
    )


def build_pins(specs: Iterable[PinSpec], get_page_id: Callable[[str], str]) -> tuple[Pin, ...]:
    """`get_page_id` takes a title. Of several pins for one page, the last is kept."""
    squares = {get_page_id(spec.page): Square(*spec.at) for spec in specs}
    return tuple(Pin(page_id, square) for page_id, square in squares.items())


def build_pin_specs(scene: Scene, pages: Iterable[Page]) -> tuple[PinSpec, ...]:
    """Return the pins of `scene` that open one of `pages`."""
    titles = {page.id: page.title for page in pages}
    return tuple(
        PinSpec(page=titles[pin.page_id], at=(pin.square.x, pin.square.y))
        for pin in scene.pins
        if pin.page_id in titles
    )


def list_adventure_pages(world: World, scenes: Sequence[Scene], folder: str = "") -> list[Page]:
    """Return the GM's pages that `scenes` hand out or pin, and those in or below `folder`."""
    used_ids = {page_id for scene in scenes for page_id in scene.handouts}
    used_ids |= {page_id for scene in scenes for page_id in scene.event_page_ids}
    used_ids |= {pin.page_id for scene in scenes for pin in scene.pins}
    return [
        page
        for page in world.pages
        if page.author == GM.seat
        and (page.id in used_ids or (folder and f"{page.folder}/".startswith(f"{folder}/")))
    ]
