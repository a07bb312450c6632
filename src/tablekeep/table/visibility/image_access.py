"""Access control for images. Players get a map's image only as tiles with the fog masked out."""

from collections.abc import Iterator

from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.table.model.pages import list_picture_ids
from tablekeep.table.model.uploads import Upload
from tablekeep.table.seat_context import SeatContext


def get_permitted_image(seat_context: SeatContext, upload_id: str) -> Upload:
    """Return an image that the viewer uploaded or is shown. The GM may have any.

    A forbidden id raises the same `InvalidChoiceError` as an unknown one.
    """
    viewer = seat_context.viewer
    not_found_error = InvalidChoiceError("That picture is not here. Choose it again.")
    try:
        upload = seat_context.services.uploads.get_upload(upload_id)
    except InvalidChoiceError:
        raise not_found_error from None
    is_allowed = (
        viewer.gm
        or upload.seat == viewer.seat
        or upload_id in _list_visible_image_ids(seat_context)
    )
    if upload.kind != "picture" or not is_allowed:
        raise not_found_error
    return upload


def _list_visible_image_ids(seat_context: SeatContext) -> Iterator[str]:
    if (scene := seat_context.scene) and not scene.has_map:
        yield scene.picture
    yield from (person.portrait for person in seat_context.world.acquaintances)
    portraits = seat_context.world.portraits
    yield from (portraits[c.id] for c in seat_context.view_context.visible if c.id in portraits)
    for page in seat_context.pages.by_id.values():
        yield page.picture
        yield from list_picture_ids(page.public_text) if page.pictures else ()
