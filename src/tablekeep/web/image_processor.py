"""Serialised image processing, outside the event loop and outside every table's lock."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, TypeVar

from tablekeep.table.map_io.tiles import TileSpec
from tablekeep.table.storage.images import open_image

if TYPE_CHECKING:
    from PIL.Image import Image

T = TypeVar("T")

MAX_TILE_CACHE_BYTES = 32_000_000
DECODED_IMAGE_TTL_SECONDS = 120


class ImageProcessor:
    """Caches recently used tiles, which every seat requests, and one decoded image.

    A decoded image takes up to 100 MB, so it is evicted after `DECODED_IMAGE_TTL_SECONDS`
    without use.
    """

    def __init__(self) -> None:
        self._tile_lock = asyncio.Lock()
        self._upload_lock = asyncio.Lock()
        self._tile_cache: OrderedDict[TileSpec, bytes] = OrderedDict()
        self._image_cache: dict[str, Image] = {}
        self._eviction_timer: asyncio.TimerHandle | None = None

    async def process_upload(self, decode: Callable[[], T]) -> T:
        """Run `decode` in a thread and return its result.

        Calls run one at a time, since concurrent uploads could exhaust memory and the thread
        pool.
        """
        async with self._upload_lock:
            return await asyncio.to_thread(decode)

    async def get_tile(self, spec: TileSpec, fetch_image: Callable[[], Awaitable[bytes]]) -> bytes:
        """Return the encoded tile. `fetch_image` supplies the source image on a cache miss."""
        async with self._tile_lock:
            tile = self._tile_cache.pop(spec, None) or await self._render_tile(spec, fetch_image)
            self._tile_cache[spec] = tile
            while sum(map(len, self._tile_cache.values())) > MAX_TILE_CACHE_BYTES:
                self._tile_cache.popitem(last=False)
            return tile

    async def _render_tile(
        self, spec: TileSpec, fetch_image: Callable[[], Awaitable[bytes]]
    ) -> bytes:
        if (image := self._image_cache.get(spec.picture)) is None:
            image = open_image(await fetch_image())
            self._image_cache.clear()
            self._image_cache[spec.picture] = image
        if self._eviction_timer:
            self._eviction_timer.cancel()
        loop = asyncio.get_running_loop()
        self._eviction_timer = loop.call_later(DECODED_IMAGE_TTL_SECONDS, self._image_cache.clear)
        return await asyncio.to_thread(spec.render_tile, image)
