"""Image upload and download. The body of an upload is the image file."""

from dataclasses import dataclass

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tablekeep.table.storage import images
from tablekeep.table.visibility.image_access import get_permitted_image
from tablekeep.web.routes.base import JsonRoute, get_app_state, read_body, require_seat

_IMAGE_PURPOSES: dict[str, images.ImagePurpose] = {"portrait": "portrait", "handout": "handout"}


@dataclass(frozen=True, slots=True)
class UploadedImage:
    """`width` and `height` are in pixels, after any resizing."""

    id: str
    width: int
    height: int


async def upload_image(request: Request) -> UploadedImage:
    """The query parameter `use` is `handout`, or `portrait` for a smaller image."""
    session, seat = await require_seat(request)
    use = request.query_params.get("use", "handout")
    if (purpose := _IMAGE_PURPOSES.get(use)) is None:
        raise HTTPException(400, f"“use” must be “portrait” or “handout”; got “{use[:40]}”.")
    data = await read_body(request, images.MAX_IMAGE_BYTES)
    image = await get_app_state(request).image_processor.process_upload(
        lambda: images.sanitize_image(data, purpose)
    )
    upload_id = await session.run_locked(
        lambda: session.table.uploads.add_upload(seat, purpose, image.data, "picture")
    )
    return UploadedImage(upload_id, image.width, image.height)


async def download_image(request: Request) -> Response:
    session, seat = await require_seat(request, allow_screen=True)
    upload_id = request.path_params["picture"]
    upload = await session.run_locked(
        lambda: get_permitted_image(session.table.vantage(seat), upload_id)
    )
    return make_image_response(upload.data, images.get_media_type(upload.data))


def make_image_response(data: bytes, media_type: str) -> Response:
    # An explicit encoding stops the middleware from compressing the image on the event loop.
    return Response(data, media_type=media_type, headers={"Content-Encoding": "identity"})


ROUTES = [
    JsonRoute("POST", "/api/tables/{table}/pictures", upload_image, status_code=201),
    Route("/api/tables/{table}/pictures/{picture}", download_image),
]
