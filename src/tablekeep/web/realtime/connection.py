"""One WebSocket client: its seat, rate limit, last sent view and send queue."""

import asyncio
from dataclasses import dataclass, field
from functools import partial

from tablekeep.rules.context import GM
from tablekeep.table.storage.serialization import encode_json
from tablekeep.table.views.table_view import Subscription
from tablekeep.web.hosting.token_bucket import TokenBucket
from tablekeep.web.realtime.builder_cache import BuilderCache
from tablekeep.web.realtime.protocol import ClientView, Update
from tablekeep.web.realtime.view_patch import ViewDiffer

MAX_QUEUED_BYTES = 4_000_000
MAX_REQUESTS_PER_SECOND = 50
MAX_REQUEST_BURST = 500
_EMPTY_UPDATE = Update()


@dataclass(eq=False)
class ClientConnection:
    """A client with an empty `seat` has a valid invitation, and may join or claim a seat."""

    key: str
    seat: str = ""
    subscription: Subscription = field(default_factory=Subscription)
    device_name: str = ""
    needs_full_sync: bool = True
    """The next update replaces the client's whole view and log."""
    builder_cache: BuilderCache = field(default_factory=BuilderCache)
    _sent_view: ClientView | None = None
    _sequence_number: int = 0
    rate_limit: TokenBucket = field(
        default_factory=partial(TokenBucket, MAX_REQUEST_BURST, MAX_REQUESTS_PER_SECOND)
    )
    _queued_bytes: int = 0
    send_queue: asyncio.Queue[str | None] = field(default_factory=asyncio.Queue)
    dropped: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def is_gm(self) -> bool:
        return self.seat == GM.seat

    def encode_update(
        self, update: Update, view: ClientView | None = None, differ: ViewDiffer | None = None
    ) -> str | None:
        """Number `update`, add the changes from the last `view` to it, and return it as JSON.

        Return None if it has no content, because its arrival would reveal a secret action.
        """
        if view is not None:
            if self.needs_full_sync:
                update.view = view
            else:
                update.patch = (differ or ViewDiffer()).diff_views(self._sent_view, view) or None
            self._sent_view, self.needs_full_sync = view, False
        if update == _EMPTY_UPDATE:
            return None
        update.sequence_number = self._sequence_number = self._sequence_number + 1
        return encode_json(update)

    def enqueue_message(self, message: str | None) -> None:
        """Queue `message` without blocking. Above `MAX_QUEUED_BYTES`, set `dropped` instead."""
        if message is None:
            return
        if self._queued_bytes > MAX_QUEUED_BYTES:
            self.dropped.set()
        else:
            self._queued_bytes += len(message)
            self.send_queue.put_nowait(message)

    def close_with_reason(self, reason: str) -> None:
        self.enqueue_message(self.encode_update(Update(close_reason=reason)))
        self.send_queue.put_nowait(None)

    async def dequeue_message(self) -> str | None:
        """Wait for the next message. Return None after the last one of a closed connection."""
        message = await self.send_queue.get()
        self._queued_bytes -= len(message or "")
        return message
